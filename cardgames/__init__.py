"""501 and 500, two family card games. What is named here is public; submodules are internal."""

from cardgames.bots import bot, hint
from cardgames.engine.errors import BadRecord, IllegalMove
from cardgames.engine.match import Match

__all__ = ["BadRecord", "IllegalMove", "Match", "bot", "hint"]

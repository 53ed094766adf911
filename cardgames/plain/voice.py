"""What plain mode asks of each game, and the registry of games for it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.engine.match import MAX_NOTATION
from cardgames.storage.settings import Settings
from cardgames.table.guide import Option

_MODULES = {"501": "cardgames.plain.briscola501", "500": "cardgames.plain.rummy500"}


class Voice(ABC):
    help: tuple[str, ...]

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @abstractmethod
    def describe(self, view: Any, names: Sequence[str], *, whole: bool) -> list[str]:
        """The position, for the player to move. `whole` repeats what has not changed."""

    @abstractmethod
    def read(self, view: Any, words: list[str]) -> list[Option] | None:
        """What a line may mean, or None if it is notation.

        An empty list asks for the position again. Raises IllegalMove to explain a refusal.
        """


def is_for_the_rules(line: str, parse_move: Callable[[str], Move]) -> bool:
    """Notation, a deal or an overlong line, which the rules play or refuse as it stands."""
    if len(line) > MAX_NOTATION or line.partition(" ")[0] == "deal":
        return True
    try:
        parse_move(line)
    except IllegalMove:
        return False
    return True


def voice_for(game: str, settings: Settings) -> Voice:
    voice: Voice = import_module(_MODULES[game]).VOICE(settings)
    return voice

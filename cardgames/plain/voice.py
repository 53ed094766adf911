"""What plain mode asks of each game, and the registry of games for it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib import import_module
from typing import Any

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
        """What some letters or a digit would play, or None if the line is notation.

        An empty list asks for the position again. Raises IllegalMove to explain a refusal.
        """


def voice_for(game: str, settings: Settings) -> Voice:
    voice: Voice = import_module(_MODULES[game]).VOICE(settings)
    return voice

"""What plain mode asks of each game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic

from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.engine.match import MAX_NOTATION
from cardgames.language import Language, Message, Sayable
from cardgames.presenters.board import BoardPresenter
from cardgames.words.guide import Option, V
from cardgames.words.names import Names


class PlainBoard(ABC, Generic[V]):
    """A game's table in words: it describes the game's board presenter, and reads typed moves."""

    help: tuple[Message, ...]

    def __init__(self, presenter: BoardPresenter[V], language: Language) -> None:
        self.presenter, self.language = presenter, language

    @property
    def view(self) -> V:
        return self.presenter.view

    @abstractmethod
    def describe(self, names: Names, *, whole: bool) -> list[Sayable]:
        """The position, with the seat's duty if any. `whole` repeats what has not changed."""

    def read(self, words: list[str]) -> list[Option] | None:
        """What a line may mean, or None if it is notation.

        An empty list asks for the position again. Raises IllegalMove to explain a refusal.
        """
        return None

    def read_question(self, words: list[str]) -> list[Option] | None:
        """As `read`, for the words after `why`."""
        return self.read(words)


def is_for_the_rules(line: str, parse_move: Callable[[str], Move]) -> bool:
    """Notation, a deal or an overlong line, which the rules play or refuse as it stands."""
    if len(line) > MAX_NOTATION or line.partition(" ")[0] == "deal":
        return True
    try:
        parse_move(line)
    except IllegalMove:
        return False
    return True

"""What a front end needs to know of a game, beyond its rules."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cardgames.engine.events import Event
from cardgames.engine.game import Move


class Option(NamedTuple):
    """Moves that go together, and what they do in words."""

    moves: tuple[Move, ...]
    label: str


class Tip(NamedTuple):
    """One rule in one line, and a test of whether it matters to the player about to move."""

    key: str
    matters: Callable[[Any], object]
    text: str


class Words(NamedTuple):
    """`event` gives a sentence; `move` an order, as in a hint; `moment` says when a view is.

    `warning` says what a legal move would cost, if the player should think twice.
    """

    event: Callable[[Event, Sequence[str]], str | None]
    move: Callable[[Move], str]
    moment: Callable[[Any], str]
    warning: Callable[[Any, Move], str | None]
    tips: tuple[Tip, ...]


class Guide(NamedTuple):
    """`feat` is the event that the statistics count, by its name, and the heading for it."""

    game: str
    about: str
    deal_word: str
    bot_names: tuple[str, ...]
    feat: tuple[str, str]
    load_words: Callable[[], Words]

    @property
    def words(self) -> Words:
        return self.load_words()

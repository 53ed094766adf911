"""Events that both games have. Every event is public: it tells no hidden card."""

from dataclasses import dataclass

from cardgames.engine.cards import BaseCard


class Event:
    """Something that everyone at the table sees happen."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    """The cards were dealt."""

    number: int
    dealer: int


@dataclass(frozen=True, slots=True)
class DealEnded(Event):
    """A deal's result. `parts` is its make-up: a heading, and the points of each seat under it.

    `left` has each seat's remaining cards, in a game where they are shown to be counted.
    """

    number: int
    parts: tuple[tuple[str, tuple[int, ...]], ...]
    totals: tuple[int, ...]
    left: tuple[tuple[BaseCard, ...], ...] = ()

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*(points for _, points in self.parts), strict=True)))


@dataclass(frozen=True, slots=True)
class MatchWon(Event):
    """A seat won the match."""

    seat: int

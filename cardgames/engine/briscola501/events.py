"""What everyone at a table of 501 sees happen."""

from dataclasses import dataclass

from cardgames.engine.briscola501.cards import Card, Suit
from cardgames.engine.events import Event


@dataclass(frozen=True, slots=True)
class Played(Event):
    """A card was played."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class TrickTaken(Event):
    """A trick was taken. `cards` are in the order played, starting with the leader's."""

    seat: int
    leader: int
    cards: tuple[Card, ...]
    points: int


@dataclass(frozen=True, slots=True)
class Married(Event):
    """A marriage was declared. `trick` is how many tricks had been taken in the deal by then."""

    seat: int
    suit: Suit
    points: int
    trick: int


@dataclass(frozen=True, slots=True)
class Changed(Event):
    """The 7 of trumps was changed for the face-up card.

    `card` is the one gained; `trick` is how many tricks had been taken by then.
    """

    seat: int
    card: Card
    trick: int

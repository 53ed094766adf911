"""What everyone at a table of 500 sees happen. Melds are numbered from 1."""

from dataclasses import dataclass

from cardgames.engine.events import Event
from cardgames.engine.rummy500.cards import Card, Face


@dataclass(frozen=True, slots=True)
class Drew(Event):
    """A player drew from the stock."""

    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class TookPile(Event):
    """A player took the discard pile."""

    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Melded(Event):
    """A new meld was laid."""

    seat: int
    meld: int
    faces: tuple[Face, ...]


@dataclass(frozen=True, slots=True)
class Added(Event):
    """A card was added to a meld."""

    seat: int
    meld: int
    face: Face


@dataclass(frozen=True, slots=True)
class Swapped(Event):
    """A card was swapped for a joker in a meld.

    `owner` scores for the card: who had laid the joker, or `seat` by the house rule `swap`.
    """

    seat: int
    meld: int
    card: Card
    owner: int


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    """A card was discarded."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Penalised(Event):
    """A player was fined for taking the pile and laying no new meld."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class WentOut(Event):
    """A player got rid of their last card."""

    seat: int


@dataclass(frozen=True, slots=True)
class CaughtWithQueen(Event):
    """The round ended with the Queen of spades in a player's hand."""

    seat: int

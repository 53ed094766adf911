"""What everyone at a table of 500 sees happen. Melds are numbered from 1."""

from dataclasses import dataclass

from cardgames.engine.events import Event
from cardgames.engine.rummy500.cards import Card, Face


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class TookPile(Event):
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Melded(Event):
    seat: int
    meld: int
    faces: tuple[Face, ...]


@dataclass(frozen=True, slots=True)
class Added(Event):
    seat: int
    meld: int
    face: Face


@dataclass(frozen=True, slots=True)
class Swapped(Event):
    """`owner` scores for the card: who had laid the joker, or `seat` by the house rule `swap`."""

    seat: int
    meld: int
    card: Card
    owner: int


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Penalised(Event):
    """For taking the pile and laying no new meld."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class WentOut(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class CaughtWithQueen(Event):
    seat: int

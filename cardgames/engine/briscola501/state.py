"""A position in 501."""

from typing import NamedTuple, Protocol

from cardgames.engine.briscola501.cards import Card
from cardgames.engine.briscola501.events import Changed, Married, TrickTaken
from cardgames.engine.house_rules import HouseRule

PLAYERS = 3
TRICKS = 13

HOUSE_RULES = (
    HouseRule("target", 501),
    HouseRule("marriage", "any-turn", ("any-turn", "after-trick")),
    HouseRule("finish", "at-once", ("at-once", "end-of-deal")),
)


class Rules(NamedTuple):
    """The house rules of a match of 501."""

    target: int
    marriage: str
    finish: str


class State(NamedTuple):
    """A position in 501, hidden cards included."""

    rules: Rules
    deal: int
    scores: tuple[int, ...]
    hands: tuple[tuple[Card, ...], ...]
    face_up: Card
    turn: int | None = None
    leader: int = 0
    trick: tuple[Card, ...] = ()
    tricks: tuple[TrickTaken, ...] = ()
    marriages: tuple[Married, ...] = ()
    change: Changed | None = None
    winner: int | None = None


class Public(Protocol):
    """The face-up facts that a `State` and a `View` share. With a hand, they decide the moves."""

    @property
    def rules(self) -> Rules: ...

    @property
    def face_up(self) -> Card: ...

    @property
    def trick(self) -> tuple[Card, ...]: ...

    @property
    def tricks(self) -> tuple[TrickTaken, ...]: ...

    @property
    def marriages(self) -> tuple[Married, ...]: ...

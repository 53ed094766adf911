"""A position in 500."""

from enum import StrEnum
from typing import NamedTuple, Protocol

from cardgames.engine.house_rules import HouseRule
from cardgames.engine.rummy500.cards import Card
from cardgames.engine.rummy500.melds import TableMeld

PILE_PENALTY = 50

HOUSE_RULES = (
    HouseRule("target", 500),
    HouseRule("draw", "refill", ("refill", "one")),
    HouseRule("empty-stock", "play-on", ("play-on", "end-round")),
    HouseRule("pile", "hidden", ("hidden", "open")),
    HouseRule("add", "own-meld", ("own-meld", "all-melded")),
    HouseRule("swap", "owner", ("owner", "swapper")),
)


class Rules(NamedTuple):
    """The house rules of a match of 500."""

    target: int
    draw: str
    empty_stock: str
    pile: str
    add: str = "own-meld"
    swap: str = "owner"

    def __repr__(self) -> str:
        """Without `add` and `swap` at their defaults, which must not alter a seeded bot's luck."""
        chosen = self._asdict().items()
        shown = (f"{k}={v!r}" for k, v in chosen if v != self._field_defaults.get(k))
        return f"Rules({', '.join(shown)})"


class Phase(StrEnum):
    """The part of a turn that the player is in."""

    OPENING = "opening"
    DRAW = "draw"
    LAY = "lay"


class State(NamedTuple):
    """A position in 500, hidden cards included.

    The stock has its top card first, and the pile has its top card last.
    """

    rules: Rules
    deal: int
    scores: tuple[int, ...]
    hands: tuple[tuple[Card, ...], ...]
    known: tuple[tuple[Card, ...], ...]
    discarded: tuple[tuple[Card, ...], ...]
    has_meld: tuple[bool, ...]
    penalties: tuple[int, ...]
    stock: tuple[Card, ...] = ()
    pile: tuple[Card, ...] = ()
    melds: tuple[TableMeld, ...] = ()
    turn: int | None = None
    phase: Phase = Phase.OPENING
    must_meld: bool = False
    turns_played: int = 0
    winner: int | None = None
    starters: tuple[int, ...] = ()
    """The seat that began each meld."""


class Public(Protocol):
    """The face-up facts that a `State` and a `View` share. With a hand, they decide the moves."""

    @property
    def rules(self) -> Rules: ...

    @property
    def phase(self) -> Phase: ...

    @property
    def melds(self) -> tuple[TableMeld, ...]: ...

    @property
    def starters(self) -> tuple[int, ...]: ...

    @property
    def has_meld(self) -> tuple[bool, ...]: ...

"""A position in 500."""

from enum import StrEnum
from typing import NamedTuple

from cardgames.engine.house_rules import HouseRule
from cardgames.engine.rummy500.cards import Card
from cardgames.engine.rummy500.melds import TableMeld

PILE_PENALTY = 50

HOUSE_RULES = (
    HouseRule("target", 500),
    HouseRule(
        "draw",
        "refill",
        (
            ("refill", "A draw fills your hand to seven, or six once you have melded"),
            ("one", "A draw is one card, within the same limits"),
        ),
    ),
    HouseRule(
        "empty-stock",
        "play-on",
        (
            ("play-on", "With the stock empty, play goes on until someone is out"),
            ("end-round", "The round ends after the turn that empties the stock"),
        ),
    ),
    HouseRule(
        "pile",
        "hidden",
        (
            ("hidden", "Only the top card of the pile shows: remember the rest"),
            ("open", "The whole pile shows"),
        ),
    ),
)


class Rules(NamedTuple):
    target: int
    draw: str
    empty_stock: str
    pile: str


class Phase(StrEnum):
    OPENING = "opening"
    DRAW = "draw"
    LAY = "lay"


class State(NamedTuple):
    """The stock has its top card first, and the pile has its top card last."""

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

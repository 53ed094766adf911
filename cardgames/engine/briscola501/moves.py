"""The moves of 501, and their notation."""

from dataclasses import dataclass
from functools import lru_cache

from cardgames.engine.briscola501.cards import Card, Suit, parse_card, parse_suit
from cardgames.engine.errors import IllegalMove, quoted
from cardgames.engine.game import Move
from cardgames.language import (
    msg,
)


@dataclass(frozen=True, slots=True)
class Play(Move):
    """The move that plays a card."""

    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"


@dataclass(frozen=True, slots=True)
class Marriage(Move):
    """The move that declares the King and Knight of a suit."""

    suit: Suit

    def __str__(self) -> str:
        return f"marriage {self.suit!s}"


@dataclass(frozen=True, slots=True)
class Change(Move):
    """The move that changes the 7 of trumps for the face-up card."""

    def __str__(self) -> str:
        return "change"


@lru_cache(maxsize=128)
def parse_move(text: str) -> Move:
    match text.lower().split():
        case ["play", card]:
            return Play(parse_card(card))
        case ["marriage", suit]:
            return Marriage(parse_suit(suit))
        case ["change"]:
            return Change()
        case ["deal", *_]:
            raise IllegalMove(msg("It is not time to deal."))
    raise IllegalMove(
        msg(
            '{typed} is not a move in 501. Try "play AD", "marriage C" or "change".',
            typed=quoted(text),
        )
    )

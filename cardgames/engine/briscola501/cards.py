"""The Italian pack of forty."""

from enum import IntEnum

from cardgames.engine.cards import BaseCard
from cardgames.engine.errors import IllegalMove, quoted
from cardgames.language import (
    Message,
    msg,
    term,
)

ACE, JACK, KNIGHT, KING = 1, 8, 9, 10

_RANKS = (2, 4, 5, 6, 7, JACK, KNIGHT, KING, 3, ACE)  # Weakest first.
_POINTS = (0, 0, 0, 0, 0, 2, 3, 4, 10, 11)
_RANK_TERMS = (
    term("rank of 501", "Ace"),
    term("rank of 501", "2"),
    term("rank of 501", "Three"),
    term("rank of 501", "4"),
    term("rank of 501", "5"),
    term("rank of 501", "6"),
    term("rank of 501", "7"),
    term("rank of 501", "Jack"),
    term("rank of 501", "Knight"),
    term("rank of 501", "King"),
)
_SUIT_TERMS = (
    term("suit of 501", "coins"),
    term("suit of 501", "cups"),
    term("suit of 501", "swords"),
    term("suit of 501", "sticks"),
)


def rank_term(rank: int) -> Message:
    return _RANK_TERMS[rank - 1]


class Suit(IntEnum):
    """A suit of the Italian pack."""

    COINS = 0
    CUPS = 1
    SWORDS = 2
    STICKS = 3

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def term(self) -> Message:
        return _SUIT_TERMS[self]

    @property
    def italian(self) -> str:
        return ("denari", "coppe", "spade", "bastoni")[self]

    def __str__(self) -> str:
        return "DCSB"[self]

    __repr__ = __str__


SUITS = tuple(Suit)


class Card(BaseCard):
    """An Italian card, numbered `10 * suit + strength`: within a suit the greater wins."""

    __slots__ = ()

    @property
    def suit(self) -> Suit:
        return SUITS[self // 10]

    @property
    def strength(self) -> int:
        """From 0 for the 2, up to 9 for the Ace."""
        return self % 10

    @property
    def rank(self) -> int:
        """As in the notation, with 1 for the Ace."""
        return _RANKS[self % 10]

    @property
    def points(self) -> int:
        return _POINTS[self % 10]

    @property
    def name(self) -> str:
        return str(self.term)

    @property
    def term(self) -> Message:
        return term("card of 501", "{rank:*} of {suit}", rank=rank_term(self.rank), suit=self.suit)

    def __repr__(self) -> str:
        return f"{'A' if self.rank == ACE else self.rank}{self.suit!s}"


PACK = tuple(map(Card, range(40)))


def card_of(rank: int, suit: Suit) -> Card:
    return PACK[10 * suit + _RANKS.index(rank)]


COUPLES = tuple((card_of(KING, suit), card_of(KNIGHT, suit)) for suit in SUITS)
SEVENS = tuple(card_of(7, suit) for suit in SUITS)

_CARDS = {str(card): card for card in PACK}
_SUITS = {str(suit): suit for suit in SUITS}


def parse_card(text: str) -> Card:
    if text.isascii() and text.upper() in _CARDS:
        return _CARDS[text.upper()]
    raise IllegalMove(
        msg(
            "{typed} is no card. Write a rank (A, or 2 to 10) and a suit (D, C, S or B).",
            typed=quoted(text),
        )
    )


def parse_suit(text: str) -> Suit:
    if text.isascii() and text.upper() in _SUITS:
        return _SUITS[text.upper()]
    raise IllegalMove(
        msg("{typed} is no suit. Write D coins, C cups, S swords or B sticks.", typed=quoted(text))
    )

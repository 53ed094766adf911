"""The French pack with three jokers, and what a card stands for once it is laid."""

from enum import IntEnum
from typing import NamedTuple

from cardgames.engine.cards import BaseCard
from cardgames.engine.errors import IllegalMove, quoted
from cardgames.language import (
    Message,
    msg,
    term,
)

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)
QUEEN_IN_HAND = 200

_RANK_LETTERS = {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}
_RANK_TERMS = (
    term("rank of 500", "Ace"),
    term("rank of 500", "2"),
    term("rank of 500", "3"),
    term("rank of 500", "4"),
    term("rank of 500", "5"),
    term("rank of 500", "6"),
    term("rank of 500", "7"),
    term("rank of 500", "8"),
    term("rank of 500", "9"),
    term("rank of 500", "10"),
    term("rank of 500", "Jack"),
    term("rank of 500", "Queen"),
    term("rank of 500", "King"),
)
_SUIT_TERMS = (
    term("suit of 500", "spades"),
    term("suit of 500", "hearts"),
    term("suit of 500", "diamonds"),
    term("suit of 500", "clubs"),
)


def rank_letter(rank: int) -> str:
    return _RANK_LETTERS.get(rank, str(rank))


def rank_term(rank: int) -> Message:
    return _RANK_TERMS[(rank - 1) % 13]


class Suit(IntEnum):
    """A suit of the French pack."""

    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def term(self) -> Message:
        return _SUIT_TERMS[self]

    def __str__(self) -> str:
        return self.name[0]

    __repr__ = __str__


SUITS = tuple(Suit)


class Card(BaseCard):
    """A French card, numbered `13 * suit + rank - 1`. The three jokers are all 52."""

    __slots__ = ()

    @property
    def suit(self) -> Suit | None:
        return None if self == JOKER else SUITS[self // 13]

    @property
    def rank(self) -> int:
        """From 1 for the Ace to 13 for the King. A joker has 0."""
        return 0 if self == JOKER else self % 13 + 1

    @property
    def points(self) -> int:
        """What it scores on the table."""
        if self == JOKER:
            return 15
        if self == EVIL_QUEEN:
            return 50
        return 25 if self.rank == ACE else 10 if self.rank >= 10 else 5

    @property
    def penalty(self) -> int:
        """What it costs if it is left in the hand."""
        return QUEEN_IN_HAND if self == EVIL_QUEEN else self.points

    @property
    def name(self) -> str:
        return str(self.term)

    @property
    def term(self) -> Message:
        if self == JOKER:
            return term("card of 500", "joker")
        return term("card of 500", "{rank:*} of {suit}", rank=rank_term(self.rank), suit=self.suit)

    def __repr__(self) -> str:
        return "*" if self == JOKER else f"{rank_letter(self.rank)}{self.suit!s}"


JOKER = Card(52)
PACK = (*map(Card, range(52)), JOKER, JOKER, JOKER)


def card_of(rank: int, suit: Suit) -> Card:
    """Rank 14 is the high Ace."""
    return PACK[13 * suit + (rank - 1) % 13]


EVIL_QUEEN = card_of(QUEEN, Suit.SPADES)


class Face(NamedTuple):
    """A card as it lies in a meld. A real card stands for itself.

    A joker has a rank and a suit in a run, a rank alone in a set, and neither among three jokers.
    """

    card: Card
    rank: int = 0
    suit: Suit | None = None

    @property
    def name(self) -> str:
        return str(self.term)

    @property
    def term(self) -> Message:
        if self.card != JOKER or not self.rank:
            return self.card.term
        if self.suit is not None:
            card = card_of(self.rank, self.suit)
            return term("card of 500", "{joker:*} as the {card}", joker=JOKER, card=card)
        rank = rank_term(self.rank)
        if self.rank in (ACE, 8):
            return term("card of 500", "{joker:*} as an {rank}", joker=JOKER, rank=rank)
        return term("card of 500", "{joker:*} as a {rank}", joker=JOKER, rank=rank)

    def __repr__(self) -> str:
        if self.card != JOKER or not self.rank:
            return str(self.card)
        return f"*={rank_letter(self.rank)}{'' if self.suit is None else self.suit!s}"


FACES = tuple(Face(card, card.rank, card.suit) for card in PACK[:53])
"""Each card standing for itself, by card number."""

_CARDS = {str(card): card for card in PACK}
_JOKER_FACES = [Face(JOKER, rank, suit) for rank in RANKS for suit in (*SUITS, None)]
_FACES = {str(face): face for face in (*FACES, *_JOKER_FACES)}


def parse_card(text: str) -> Card:
    if text.isascii() and text.upper() in _CARDS:
        return _CARDS[text.upper()]
    raise IllegalMove(
        msg(
            "{typed} is no card. Write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D,"
            " C), or * for a joker.",
            typed=quoted(text),
        )
    )


def parse_face(text: str) -> Face:
    if not text.startswith("*="):
        return FACES[parse_card(text)]
    if text.isascii() and text.upper() in _FACES:
        return _FACES[text.upper()]
    raise IllegalMove(
        msg("{typed} is no joker. Write *=3H in a run, or *=A in a set.", typed=quoted(text))
    )

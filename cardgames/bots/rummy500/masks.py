"""Sets of real cards as bitmasks. Each function takes one mask, or a NumPy array of them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeVar

from cardgames.engine.rummy500.cards import ACE, EVIL_QUEEN, JOKER, KING, PACK, Card

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

M = TypeVar("M", int, "NDArray[np.int64]")


def mask_of(cards: Iterable[Card]) -> int:
    """Jokers are left out: there are three alike, so they are counted apart."""
    return sum({1 << card for card in cards if card != JOKER})


ALL = mask_of(PACK)
ACES = mask_of(card for card in PACK if card.rank == ACE)
TENS = mask_of(card for card in PACK if card.points == 10)
THE_QUEEN = mask_of([EVIL_QUEEN])
_KINGS = mask_of(card for card in PACK if card.rank == KING)


def above(cards: M) -> M:
    """The next card up in the suit of each. The Ace follows the King."""
    return (cards & ~_KINGS) << 1 | (cards & _KINGS) >> 12


def below(cards: M) -> M:
    return (cards & ~ACES) >> 1 | (cards & ACES) << 12


def beside(cards: M) -> M:
    return above(cards) | below(cards)


def same_rank(cards: M) -> M:
    """The cards that share a rank with some other card, which is one of these."""
    return _suits_on(cards, 1) | _suits_on(cards, 2) | _suits_on(cards, 3)


def partners(cards: M) -> M:
    """The cards that could lie in a meld of three with one of these."""
    up, down = above(cards), below(cards)
    return same_rank(cards) | up | down | above(up & ~ACES) | below(down & ~ACES)


def outs(cards: M) -> M:
    """The cards that make a meld with two of these. They may be among these themselves."""
    one, two, three = _suits_on(cards, 1), _suits_on(cards, 2), _suits_on(cards, 3)
    up, down, middles = above(cards), below(cards), cards & ~ACES
    in_sets = one & two | (one | two) & three
    return in_sets | up & down & ~ACES | above(middles & up) | below(middles & down)


def _suits_on(cards: M, suits: int) -> M:
    shift = KING * suits
    return (cards & ALL >> shift) << shift | cards >> 52 - shift

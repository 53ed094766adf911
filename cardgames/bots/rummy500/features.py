"""What the expert notices about a position, as numbers of about the size of one."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardgames.bots.rummy500.masks import (
    ACES,
    TENS,
    THE_QUEEN,
    Ints,
    beside,
    outs,
    partners,
    same_rank,
)
from cardgames.bots.rummy500.positions import Positions
from cardgames.engine.rummy500.cards import JOKER, QUEEN_IN_HAND

Floats = NDArray[np.float32]


def features(at: Positions) -> Floats:
    """A row for each position. Any change here calls for new weights."""
    groups = np.stack([*_own_cards(at), *_pile_cards(at), *_rival_cards(at), *_unseen_cards(at)])
    counts = np.bitwise_count(groups).astype(np.float32)
    columns = [
        np.sqrt(counts) / 2,
        _plain_points(groups) / 50,
        np.stack(_whereabouts_of_the_queen(at)) & THE_QUEEN != 0,
        np.array(_state_of_play(at), np.float32),
    ]
    return np.concatenate(columns, dtype=np.float32).T


def left_in_hand(at: Positions) -> Floats:
    """What the seat would lose if the round ended now, and what a rival would on average."""
    known, known_jokers = at.next_known | at.later_known, at.next_jokers + at.later_jokers
    unseen = _count(at.unseen) + at.unseen_jokers
    share_in_hands = (unseen - at.stock) / np.maximum(unseen, 1)
    theirs = _penalty(known, known_jokers) + share_in_hands * _penalty(at.unseen, at.unseen_jokers)
    return np.stack([_penalty(at.hand, at.jokers), theirs / at.rivals], axis=1, dtype=np.float32)


def _count(cards: Ints) -> Ints:
    return np.bitwise_count(cards).astype(np.int64)


def _plain_points(cards: Ints) -> Floats:
    """With the Queen of Spades as a card of 5 points, since she has features of her own."""
    count = np.bitwise_count
    fives = count(cards) + count(cards & TENS) + 4 * count(cards & ACES)
    points: Floats = fives * np.float32(5)
    return points


def _penalty(cards: Ints, jokers: Ints) -> NDArray[np.floating[Any]]:
    queen: Ints = (QUEEN_IN_HAND - 5) * (cards & THE_QUEEN != 0)
    return _plain_points(cards) + queen + JOKER.points * jokers


def _layable(at: Positions, cards: Ints) -> Ints:
    return cards & (outs(cards) | at.fits | at.swaps | beside(cards & at.run_ends))


def _drawing_to(cards: Ints, others: Ints, unseen: Ints) -> Ints:
    """Those of the cards that lack one unseen card for a meld with one of the others."""
    return cards & partners(others) & outs(others | unseen & outs(others))


def _own_cards(at: Positions) -> list[Ints]:
    hand, reach = at.hand, at.hand | at.pile
    return [
        hand,
        hand & outs(hand),
        hand & at.fits,
        hand & at.swaps,
        hand & ~_layable(at, hand),
        hand & ~_layable(at, reach),
        hand & outs(reach),
        hand & partners(hand),
        hand & same_rank(hand),
        _drawing_to(hand, hand, at.unseen),
        _drawing_to(hand, reach, at.unseen),
        hand & outs(reach | at.unseen),
        hand & ~outs(reach | at.unseen | at.next_known | at.later_known) & ~at.fits,
        hand & beside(at.run_ends & (at.unseen | at.pile)),
        hand & outs(at.pile | at.next_known),
        hand & ~partners(at.pile | at.next_known) & ~at.fits,
        hand & ACES,
    ]


def _pile_cards(at: Positions) -> list[Ints]:
    pile, discard = at.pile, at.discard
    return [
        pile,
        pile & outs(pile),
        pile & (at.fits | at.swaps),
        pile & at.swaps,
        pile & outs(pile | at.hand),
        pile & ~_layable(at, pile | at.hand),
        pile & partners(pile | at.hand),
        pile & outs(at.unseen),
        discard,
        discard & outs(at.unseen),
        discard & at.next_thrown | discard & partners(at.next_thrown),
    ]


def _rival_cards(at: Positions) -> list[Ints]:
    nexts, laters = at.next_known | at.pile, at.later_known | at.pile
    # With the stock gone, whatever is unseen is in a rival's hand.
    surely_held = at.next_known | at.later_known | at.unseen * (at.stock == 0)
    return [
        at.next_known,
        nexts & outs(nexts),
        nexts & partners(nexts),
        at.next_known & _layable(at, at.next_known),
        at.later_known,
        laters & outs(laters),
        surely_held & outs(surely_held),
        at.pile & outs(surely_held | at.pile),
        surely_held & ~_layable(at, surely_held),
        (surely_held | at.pile) & ~_layable(at, surely_held | at.pile),
    ]


def _unseen_cards(at: Positions) -> list[Ints]:
    unseen, nexts, laters = at.unseen, at.next_known | at.pile, at.later_known | at.pile
    feeds_next = unseen & outs(nexts) & ~outs(at.next_known)
    newly_feeds_next = feeds_next & ~outs(nexts & ~at.discard)
    return [
        unseen,
        unseen & outs(at.hand),
        unseen & outs(at.hand | at.pile),
        unseen & partners(at.hand),
        unseen & at.fits,
        unseen & at.swaps & ~at.own_swaps,
        unseen & at.own_swaps,
        unseen & outs(at.next_known),
        unseen & outs(laters),
        feeds_next,
        newly_feeds_next,
        newly_feeds_next & ~partners(at.next_thrown),
        unseen & same_rank(at.discard),
        unseen & beside(at.discard),
        unseen & partners(at.discard) & outs(unseen | at.discard),
        unseen & partners(at.pile),
    ]


def _whereabouts_of_the_queen(at: Positions) -> list[Ints]:
    hand, pile, reach = at.hand, at.pile, at.hand | at.pile
    wanted, theirs = at.fits | at.swaps, at.next_known | at.later_known
    return [
        hand,
        _layable(at, hand),
        _layable(at, reach),
        hand & partners(hand),
        _drawing_to(hand, hand, at.unseen),
        _drawing_to(reach, reach, at.unseen),
        hand & outs(reach | at.unseen),
        pile,
        at.discard,
        pile & wanted,
        pile & outs(pile | theirs),
        pile & partners(pile | theirs),
        pile & outs(pile | theirs | at.unseen),
        at.next_known,
        at.later_known,
        theirs & (wanted | outs(theirs | pile)),
        at.unseen,
        at.unseen & wanted,
        at.unseen & at.own_swaps,
        at.unseen & outs(hand),
        at.unseen & outs(at.unseen),
    ]


def _state_of_play(at: Positions) -> list[NDArray[Any]]:
    held = _count(at.hand) + at.jokers
    stuck = _count(at.hand & ~_layable(at, at.hand))
    room = np.clip(7 - at.has_meld - held, 0, np.where(at.draws_one, 1, 7))
    next_room = np.clip(7 - at.next_has_meld - at.next_size, 0, np.where(at.draws_one, 1, 7))
    stock_each = at.stock / (at.rivals + 1)
    mine, theirs = left_in_hand(at).T
    return [
        at.about_to_draw,
        at.draws_one,
        at.ends_with_stock,
        at.has_meld,
        at.next_has_meld,
        at.later_have_meld / at.rivals,
        1 / at.rivals,
        at.rivals / 4,
        at.jokers,
        at.jokers > 0,
        at.pile_jokers,
        at.next_jokers,
        at.later_jokers,
        at.unseen_jokers / 2,
        at.fits != 0,
        at.stock / 20,
        at.stock == 0,
        at.stock <= next_room,
        np.minimum(stock_each, 2) / 2,
        np.minimum(stock_each, 5) / 5,
        np.minimum(room, at.stock) / 3,
        np.minimum(next_room, at.stock) / 3,
        held == 1,
        held == 2,
        held >= 3,
        stuck == 0,
        stuck <= 1,
        np.clip(stuck - at.jokers - at.shortest_hand, -3, 3) / 3,
        np.sqrt(at.next_size) / 2,
        at.next_size == 1,
        at.next_size == 2,
        np.sqrt(at.later_size / at.rivals) / 2,
        np.sqrt(at.last_size) / 2,
        np.minimum(at.shortest_hand, 7) / 4,
        at.shortest_hand == 1,
        at.shortest_hand == 2,
        (at.next_size - _count(at.next_known) - at.next_jokers) / 4,
        mine / 100,
        theirs / 100,
    ]

"""What the expert notices about a position, as numbers of about the size of one."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardgames.bots.rummy500.expert.positions import Ints, Positions
from cardgames.bots.rummy500.masks import (
    ACES,
    TENS,
    THE_QUEEN,
    beside,
    outs,
    partners,
    same_rank,
)
from cardgames.engine.rummy500.cards import JOKER, QUEEN_IN_HAND

Floats = NDArray[np.float32]


def features(at: Positions) -> Floats:
    """A row for each position. Rename a feature whose meaning changes: it needs new weights."""
    groups = np.stack([*_groups(at).values()])
    counts = np.bitwise_count(groups).astype(np.float32)
    columns = [
        np.sqrt(counts) / 2,
        _plain_points(groups) / 50,
        np.stack([*_whereabouts_of_the_queen(at).values()]) & THE_QUEEN != 0,
        np.array([*_state_of_play(at).values()], np.float32),
    ]
    return np.concatenate(columns, dtype=np.float32).T


def feature_names() -> list[str]:
    """A name for each column of `features`."""
    at = Positions(*np.ones((len(Positions._fields), 1), np.int64))
    return [
        *(f"{measure}: {group}" for measure in ("count", "points") for group in _groups(at)),
        *(f"queen: {place}" for place in _whereabouts_of_the_queen(at)),
        *_state_of_play(at),
    ]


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


def _groups(at: Positions) -> dict[str, Ints]:
    return _own_cards(at) | _pile_cards(at) | _rival_cards(at) | _unseen_cards(at)


def _own_cards(at: Positions) -> dict[str, Ints]:
    hand, reach = at.hand, at.hand | at.pile
    return {
        "hand": hand,
        "hand, in a meld": hand & outs(hand),
        "hand, fitting the table": hand & at.fits,
        "hand, swappable": hand & at.swaps,
        "hand, stuck": hand & ~_layable(at, hand),
        "hand, stuck even with the pile": hand & ~_layable(at, reach),
        "hand, in a meld with the pile": hand & outs(reach),
        "hand, with a partner": hand & partners(hand),
        "hand, paired": hand & same_rank(hand),
        "hand, drawing to a meld": _drawing_to(hand, hand, at.unseen),
        "hand, drawing to a meld with the pile": _drawing_to(hand, reach, at.unseen),
        "hand, with hope of a meld": hand & outs(reach | at.unseen),
        "hand, dead": hand & ~outs(reach | at.unseen | at.next_known | at.later_known) & ~at.fits,
        "hand, one off a run's end": hand & beside(at.run_ends & (at.unseen | at.pile)),
        "hand, feeding the next player": hand & outs(at.pile | at.next_known),
        "hand, safe to throw": hand & ~partners(at.pile | at.next_known) & ~at.fits,
        "hand, aces": hand & ACES,
    }


def _pile_cards(at: Positions) -> dict[str, Ints]:
    pile, discard = at.pile, at.discard
    return {
        "pile": pile,
        "pile, in a meld": pile & outs(pile),
        "pile, wanted on the table": pile & (at.fits | at.swaps),
        "pile, swappable": pile & at.swaps,
        "pile, in a meld with the hand": pile & outs(pile | at.hand),
        "pile, stuck": pile & ~_layable(at, pile | at.hand),
        "pile, with a partner": pile & partners(pile | at.hand),
        "pile, in a meld with unseen cards": pile & outs(at.unseen),
        "discard": discard,
        "discard, in a meld with unseen cards": discard & outs(at.unseen),
        "discard, like the next player's": discard & at.next_thrown
        | discard & partners(at.next_thrown),
    }


def _rival_cards(at: Positions) -> dict[str, Ints]:
    nexts, laters = at.next_known | at.pile, at.later_known | at.pile
    # With the stock gone, whatever is unseen is in a rival's hand.
    surely_held = at.next_known | at.later_known | at.unseen * (at.stock == 0)
    return {
        "next player's": at.next_known,
        "next player's and pile, in a meld": nexts & outs(nexts),
        "next player's and pile, with a partner": nexts & partners(nexts),
        "next player's, layable": at.next_known & _layable(at, at.next_known),
        "later players'": at.later_known,
        "later players' and pile, in a meld": laters & outs(laters),
        "rivals', in a meld": surely_held & outs(surely_held),
        "pile, in a meld with rivals'": at.pile & outs(surely_held | at.pile),
        "rivals', stuck": surely_held & ~_layable(at, surely_held),
        "rivals' and pile, stuck": (surely_held | at.pile) & ~_layable(at, surely_held | at.pile),
    }


def _unseen_cards(at: Positions) -> dict[str, Ints]:
    unseen, nexts, laters = at.unseen, at.next_known | at.pile, at.later_known | at.pile
    feeds_next = unseen & outs(nexts) & ~outs(at.next_known)
    newly_feeds_next = feeds_next & ~outs(nexts & ~at.discard)
    return {
        "unseen": unseen,
        "unseen, melding with the hand": unseen & outs(at.hand),
        "unseen, melding with hand and pile": unseen & outs(at.hand | at.pile),
        "unseen, partnering the hand": unseen & partners(at.hand),
        "unseen, fitting the table": unseen & at.fits,
        "unseen, for a rival's joker": unseen & at.swaps & ~at.own_swaps,
        "unseen, for an own joker": unseen & at.own_swaps,
        "unseen, melding for the next player": unseen & outs(at.next_known),
        "unseen, melding for later players": unseen & outs(laters),
        "unseen, feeding the next player": feeds_next,
        "unseen, newly feeding": newly_feeds_next,
        "unseen, newly feeding, unlike their discards": newly_feeds_next
        & ~partners(at.next_thrown),
        "unseen, of the discard's rank": unseen & same_rank(at.discard),
        "unseen, beside the discard": unseen & beside(at.discard),
        "unseen, melding with the discard": unseen
        & partners(at.discard)
        & outs(unseen | at.discard),
        "unseen, partnering the pile": unseen & partners(at.pile),
    }


def _whereabouts_of_the_queen(at: Positions) -> dict[str, Ints]:
    hand, pile, reach = at.hand, at.pile, at.hand | at.pile
    wanted, theirs = at.fits | at.swaps, at.next_known | at.later_known
    return {
        "in hand": hand,
        "in hand, layable": _layable(at, hand),
        "in reach, layable": _layable(at, reach),
        "in hand, with a partner": hand & partners(hand),
        "in hand, drawing to a meld": _drawing_to(hand, hand, at.unseen),
        "in reach, drawing to a meld": _drawing_to(reach, reach, at.unseen),
        "in hand, with hope of a meld": hand & outs(reach | at.unseen),
        "in the pile": pile,
        "discarded": at.discard,
        "in the pile, wanted on the table": pile & wanted,
        "in the pile, in a meld for rivals": pile & outs(pile | theirs),
        "in the pile, with a partner for rivals": pile & partners(pile | theirs),
        "in the pile, with hope for rivals": pile & outs(pile | theirs | at.unseen),
        "with the next player": at.next_known,
        "with a later player": at.later_known,
        "with a rival, layable": theirs & (wanted | outs(theirs | pile)),
        "unseen": at.unseen,
        "unseen, wanted on the table": at.unseen & wanted,
        "unseen, for an own joker": at.unseen & at.own_swaps,
        "unseen, melding with the hand": at.unseen & outs(hand),
        "unseen, in a meld of unseen cards": at.unseen & outs(at.unseen),
    }


def _state_of_play(at: Positions) -> dict[str, NDArray[Any]]:
    held = _count(at.hand) + at.jokers
    stuck = _count(at.hand & ~_layable(at, at.hand))
    room = np.clip(7 - at.has_meld - held, 0, np.where(at.draws_one, 1, 7))
    next_room = np.clip(7 - at.next_has_meld - at.next_size, 0, np.where(at.draws_one, 1, 7))
    stock_each = at.stock / (at.rivals + 1)
    mine, theirs = left_in_hand(at).T
    return {
        "about to draw": at.about_to_draw,
        "draws one": at.draws_one,
        "ends with the stock": at.ends_with_stock,
        "has a meld": at.has_meld,
        "next player has a meld": at.next_has_meld,
        "later players with a meld": at.later_have_meld / at.rivals,
        "one over the rivals": 1 / at.rivals,
        "rivals": at.rivals / 4,
        "jokers": at.jokers,
        "any joker": at.jokers > 0,
        "jokers in the pile": at.pile_jokers,
        "next player's jokers": at.next_jokers,
        "later players' jokers": at.later_jokers,
        "unseen jokers": at.unseen_jokers / 2,
        "anything fits": at.fits != 0,
        "stock": at.stock / 20,
        "stock is empty": at.stock == 0,
        "next player can empty the stock": at.stock <= next_room,
        "stock each, up to 2": np.minimum(stock_each, 2) / 2,
        "stock each, up to 5": np.minimum(stock_each, 5) / 5,
        "own draw": np.minimum(room, at.stock) / 3,
        "next player's draw": np.minimum(next_room, at.stock) / 3,
        "holds one": held == 1,
        "holds two": held == 2,
        "holds three or more": held >= 3,
        "none stuck": stuck == 0,
        "one stuck at most": stuck <= 1,
        "stuck beyond the shortest hand": np.clip(stuck - at.jokers - at.shortest_hand, -3, 3) / 3,
        "next hand's size": np.sqrt(at.next_size) / 2,
        "next player holds one": at.next_size == 1,
        "next player holds two": at.next_size == 2,
        "later hands' size": np.sqrt(at.later_size / at.rivals) / 2,
        "last hand's size": np.sqrt(at.last_size) / 2,
        "shortest hand": np.minimum(at.shortest_hand, 7) / 4,
        "shortest hand is one": at.shortest_hand == 1,
        "shortest hand is two": at.shortest_hand == 2,
        "next player's unknown cards": (at.next_size - _count(at.next_known) - at.next_jokers) / 4,
        "own loss if it ends": mine / 100,
        "rivals' loss if it ends": theirs / 100,
    }

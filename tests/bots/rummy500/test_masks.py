import random

import numpy as np

from cardgames.bots.rummy500 import card_sense, masks
from cardgames.engine.rummy500.cards import PACK
from cardgames.engine.rummy500.legal import threes

REAL = PACK[:52]
HANDS = [random.Random(seed).sample(REAL, 1 + seed % 20) for seed in range(100)]


def melds_with(card, hand):
    return any(card in card_sense.cards_of(meld) for meld in threes(list({card, *hand})))


def test_outs_are_the_cards_that_the_engine_would_let_meld():
    for hand in HANDS:
        expected = [card for card in REAL if melds_with(card, hand)]
        assert masks.outs(masks.mask_of(hand)) == masks.mask_of(expected)
        assert [card for card in REAL if card_sense.completes_meld(card, hand)] == expected


def test_partners_are_the_cards_that_share_some_meld():
    melds = [set(card_sense.cards_of(meld)) for meld in threes(REAL)]
    for card in REAL:
        expected = set().union(*(meld for meld in melds if card in meld)) - {card}
        assert masks.partners(1 << card) == masks.mask_of(expected)
        assert set(card_sense.partners(card, PACK)) == expected


def test_an_array_of_masks_gives_what_each_mask_gives():
    each = [masks.mask_of(hand) for hand in HANDS]
    for function in (masks.outs, masks.partners, masks.beside):
        assert function(np.array(each, np.int64)).tolist() == [function(mask) for mask in each]

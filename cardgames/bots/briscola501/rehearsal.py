"""A batch of deals with players seated at it, who play by instinct."""

from typing import NamedTuple, Self

import numpy as np

from cardgames.bots.briscola501 import instinct
from cardgames.bots.briscola501.batch import Batch, Ints, Options
from cardgames.bots.briscola501.instinct import ENTRIES, UNIT, Weights

LUCKS = 1 << 14
_MARRIAGE_TIE = 6 * UNIT
# With Gumbel noise added, the best-liked card comes up as often as `instinct.chances` says.
_WHIMS = np.rint(np.random.default_rng(0).gumbel(0, UNIT, 2 * LUCKS)).astype(np.int32)


class Rehearsal(NamedTuple):
    """`styles` has one for each seat and deal.

    A deal's `luck`, below LUCKS, settles every whim of its players. Copies of a deal share it,
    so that two cards are compared under the same whims.
    """

    batch: Batch
    styles: Ints
    luck: Ints

    def pick(self, deals: Ints) -> Self:
        return type(self)(self.batch.pick(deals), self.styles.take(deals, axis=1), self.luck[deals])

    def likings(self, options: Options, weights: Weights) -> Weights:
        """How much each option is liked by the player to move."""
        rows = (self.batch.of_player(self.styles) * ENTRIES)[options.deals]
        liking = np.zeros(len(rows), np.int32)
        for places in instinct.entries(self.batch, options):
            liking += weights.take(rows + places)
        if (knights := self.batch.couples()).any():
            liking -= _MARRIAGE_TIE * ((knights | knights << 1)[options.deals] >> options.cards & 1)
        return liking

    def next_cards(self, weights: Weights) -> Ints:
        deals, cards, starts = options = self.batch.options()
        whims = _WHIMS[64 * self.batch.played :].take(self.luck[deals] + cards)
        ranked: Ints = (self.likings(options, weights) + whims) << 6 | cards
        return np.maximum.reduceat(ranked, starts) & 63

    def play_out(self, weights: Weights) -> None:
        while not self.batch.over:
            self.batch.declare()
            self.batch.play(self.next_cards(weights))

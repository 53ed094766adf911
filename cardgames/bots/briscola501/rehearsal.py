"""A batch of deals with players seated at it, who play by instinct."""

from typing import NamedTuple, Self

import numpy as np

from cardgames.bots.briscola501 import book, instinct
from cardgames.bots.briscola501.batch import Batch, Ints, Options
from cardgames.bots.briscola501.instinct import ENTRIES, UNIT, Style, Weights

BY_THE_BOOK = len(Style)
"""One more style than instinct knows: that of `normal` to the letter."""
LUCKS = 1 << 14
_MARRIAGE_TIE = 6 * UNIT
_CERTAIN = np.int32(100 * UNIT)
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
        legal = self.batch.legal()
        cards = np.bitwise_count(legal - 1).astype(np.int64)  # Right where there is only one.
        choosing = legal & legal - 1 != 0
        bookish = self.batch.of_player(self.styles) == BY_THE_BOOK
        if (deals := np.flatnonzero(choosing & bookish)).size:
            batch = self.batch.pick(deals)
            options = batch.options()
            cards[deals] = self._best(deals, options, _CERTAIN * book.favourites(batch, options))
        if (deals := np.flatnonzero(choosing & ~bookish)).size:
            some = self.pick(deals)
            options = some.batch.options()
            cards[deals] = self._best(deals, options, some.likings(options, weights))
        return cards

    def _best(self, deals: Ints, options: Options, likings: Weights) -> Ints:
        whims = _WHIMS[64 * self.batch.played :].take(
            self.luck[deals][options.deals] + options.cards
        )
        ranked: Ints = (likings + whims) << 6 | options.cards
        return np.maximum.reduceat(ranked, options.starts) & 63

    def play_out(self, weights: Weights) -> None:
        while not self.batch.over:
            self.batch.declare()
            self.batch.play(self.next_cards(weights))

"""A batch of deals with players seated at it, each playing in some style."""

from typing import NamedTuple, Self

import numpy as np

from cardgames.bots.briscola501.expert import opponent_model, rollout_network, vectorised_normal
from cardgames.bots.briscola501.expert.batch import Batch, Ints, Options
from cardgames.bots.briscola501.expert.opponent_model import BY_THE_BOOK, ENTRIES, UNIT, Weights
from cardgames.bots.networks import Network

WITH_FLAIR = BY_THE_BOOK + 1
"""The style of the expert's own seat. It has no whims."""
LUCKS = 1 << 14
_MARRIAGE_TIE = 6 * UNIT
_CERTAIN = np.int32(100 * UNIT)
_STEPS_A_POINT = 1024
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

    def _likings(self, options: Options, weights: Weights) -> Weights:
        """How much each option is liked by the player to move."""
        rows = (self.batch.of_player(self.styles) * ENTRIES)[options.deals]
        liking = np.zeros(len(rows), np.int32)
        for places in opponent_model.entries(self.batch, options):
            liking += weights.take(rows + places)
        if (knights := self.batch.couples()).any():
            liking -= _MARRIAGE_TIE * ((knights | knights << 1)[options.deals] >> options.cards & 1)
        return liking

    def next_cards(self, weights: Weights, network: Network) -> Ints:
        legal = self.batch.legal()
        cards = np.bitwise_count(legal - 1).astype(np.int64)  # Right where there is only one.
        choosing, styles = legal & legal - 1 != 0, self.batch.of_player(self.styles)
        for kind in (styles < BY_THE_BOOK, styles == BY_THE_BOOK, styles == WITH_FLAIR):
            if (deals := np.flatnonzero(choosing & kind)).size:
                cards[deals] = self.pick(deals)._choices(styles[deals[0]], weights, network)
        return cards

    def _choices(self, style: int, weights: Weights, network: Network) -> Ints:
        """For movers who all choose in the same way as one of this style."""
        batch, options = self.batch, self.batch.options()
        if style == WITH_FLAIR:
            likings = (_STEPS_A_POINT * rollout_network.merits(network, batch, self.styles)).astype(
                np.int32
            )
        elif style == BY_THE_BOOK:
            likings = _CERTAIN * vectorised_normal.favourites(batch, options) + self._whims(options)
        else:
            likings = self._likings(options, weights) + self._whims(options)
        ranked: Ints = likings << 6 | options.cards
        return np.maximum.reduceat(ranked, options.starts) & 63

    def _whims(self, options: Options) -> Weights:
        return _WHIMS[64 * self.batch.played :].take(self.luck[options.deals] + options.cards)

    def play_out(self, weights: Weights, network: Network) -> None:
        while not self.batch.over:
            self.batch.declare()
            self.batch.play(self.next_cards(weights, network))

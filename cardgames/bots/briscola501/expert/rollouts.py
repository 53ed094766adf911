"""Rollouts: a batch of deals that are played to the end, each seat in some style."""

from typing import NamedTuple, Self

import numpy as np

from cardgames.bots.briscola501.expert import opponent_model, rollout_network, vectorised_normal
from cardgames.bots.briscola501.expert.batch import Batch, Ints, Options
from cardgames.bots.briscola501.expert.opponent_model import AS_NORMAL, ENTRIES, UNIT, Weights
from cardgames.bots.networks import Network

BY_NETWORK = AS_NORMAL + 1
"""The style of the expert's own seat. It plays with no noise."""
LUCKS = 1 << 14
_MARRIAGE_TIE = 6 * UNIT
_CERTAIN = np.int32(100 * UNIT)
_STEPS_A_POINT = 1024
# With Gumbel noise added, each card comes up as often as `opponent_model.chances` says.
_NOISE = np.rint(np.random.default_rng(0).gumbel(0, UNIT, 2 * LUCKS)).astype(np.int32)


class Rollouts(NamedTuple):
    """A batch of deals that are being played out, with one of the `styles` for each seat and deal.

    A deal's `luck`, below LUCKS, settles the noise in its players' choices. Copies of a deal share
    it, so that two cards are compared under the same noise.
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
        for kind in (styles < AS_NORMAL, styles == AS_NORMAL, styles == BY_NETWORK):
            if (deals := np.flatnonzero(choosing & kind)).size:
                cards[deals] = self.pick(deals)._choices(styles[deals[0]], weights, network)
        return cards

    def _choices(self, style: int, weights: Weights, network: Network) -> Ints:
        """For movers who all choose in the same way as one of this style."""
        batch, options = self.batch, self.batch.options()
        if style == BY_NETWORK:
            likings = (_STEPS_A_POINT * rollout_network.merits(network, batch, self.styles)).astype(
                np.int32
            )
        elif style == AS_NORMAL:
            likings = _CERTAIN * vectorised_normal.favourites(batch, options) + self._noise(options)
        else:
            likings = self._likings(options, weights) + self._noise(options)
        ranked: Ints = likings << 6 | options.cards
        return np.maximum.reduceat(ranked, options.starts) & 63

    def _noise(self, options: Options) -> Weights:
        return _NOISE[64 * self.batch.played :].take(self.luck[options.deals] + options.cards)

    def play_out(self, weights: Weights, network: Network) -> None:
        while not self.batch.over:
            self.batch.declare()
            self.batch.play(self.next_cards(weights, network))

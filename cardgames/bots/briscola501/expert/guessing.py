"""Guesses at the hidden hands, and at how their holders play.

Many splits of the unseen cards are drawn, or all if they are few, and the deal so far is replayed
in each. A split is believed as far as some style of player, holding those cards, would have done
what was done.
"""

from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np

from cardgames.bots.briscola501.counting import Count
from cardgames.bots.briscola501.expert import opponent_model, vectorised_normal
from cardgames.bots.briscola501.expert.batch import NOBODY, Batch, Floats, Ints, Options
from cardgames.bots.briscola501.expert.opponent_model import UNIT
from cardgames.bots.briscola501.expert.rollouts import BY_NETWORK, LUCKS, Rollouts
from cardgames.engine.briscola501.cards import COUPLES, Card
from cardgames.engine.briscola501.state import PLAYERS
from cardgames.engine.briscola501.view import View

SPLITS = 2500
_USUAL = np.array([0.12, 0.13, 0.15, 0.3, 0.3])
"""How common each style is taken to be, with AS_NORMAL last."""
_NOISE = np.array([[0.05], [0.05], [0.05], [0.05], [0.003]])
"""How often each is taken to play any legal card, so that no odd play rules a hand out."""
_FIRMNESS = np.array([[1], [1], [0.4], [0.6]], np.float32)
"""How closely a rival keeps to each style. Players who think are the least alike."""
_OVERSIGHT = 0.02
"""How likely a rival is to have passed over a marriage or a change."""


class Belief(NamedTuple):
    """The present position under each split, and how well each style fits each seat's play."""

    seat: int
    batch: Batch
    fits: Floats
    complete: bool = False
    """Whether it has every split that is possible."""

    def sample(self, size: int, rng: np.random.Generator) -> tuple[Rollouts, Ints]:
        """Equally likely guesses, and the split behind each, since a likely split recurs."""
        ladder = self.fits.sum(axis=0).prod(axis=0).cumsum()
        splits = ladder[:-1].searchsorted((np.arange(size) + rng.random()) * (ladder[-1] / size))
        shares = self.fits.take(splits, axis=-1).cumsum(axis=0)
        styles = (shares < rng.random((PLAYERS, size)) * shares[-1]).sum(axis=0)
        styles[self.seat] = BY_NETWORK
        return Rollouts(self.batch.pick(splits), styles, rng.integers(LUCKS, size=size)), splits


def guess(view: View, rng: np.random.Generator, splits: int = SPLITS) -> Belief:
    assert view.seat is not None
    count = Count(view)
    complete = comb(len(count.loose), count.room(count.rivals[0])) <= splits
    batch = _as_dealt(count, _every_draw(count) if complete else _draws(count, rng, splits))
    fits = np.tile(_USUAL[:, None, None], (1, PLAYERS, len(batch)))
    overlooked = np.zeros((PLAYERS, len(batch)), np.bool_)
    for seat, card, _ in view.plays():
        batch.shown |= _shown(view, seat, batch.played // PLAYERS)
        if seat != view.seat:
            options = batch.options()
            if len(options.cards) > len(batch):
                fits[:, seat] *= chances_by_style(batch, options)[:, options.cards == card]
            overlooked[seat] |= batch.gains_by_change()
            if batch.may_marry():
                overlooked[seat] |= batch.couples() != 0
        batch.play(np.full(len(batch), card))
    batch.shown |= _mask(*view.known(view.seat))
    batch.scores[:] = np.array(view.scores)[:, None]
    batch.winner[:] = NOBODY
    return Belief(view.seat, batch, fits * np.where(overlooked, _OVERSIGHT, 1), complete)


def any_guess(view: View, rng: np.random.Generator) -> Belief:
    """One split, with no thought for how likely it is. Its scores are not kept."""
    assert view.seat is not None
    count = Count(view)
    batch = _as_dealt(count, _draws(count, rng, 1))
    for _, card, _ in view.plays():
        batch.play(np.full(1, card))
    return Belief(view.seat, batch, np.ones((len(_USUAL), PLAYERS, 1)))


def chances_by_style(batch: Batch, options: Options) -> Floats:
    """How likely a player of each style is to play each option."""
    likings = opponent_model.likings_by_style(batch, options)
    odds = np.vstack(
        (np.exp(likings * (_FIRMNESS / UNIT)), vectorised_normal.favourites(batch, options))
    )
    totals = np.array([np.bincount(options.deals, row) for row in odds])
    anyhow = _NOISE / np.bincount(options.deals)
    chances: Floats = odds * ((1 - _NOISE) / totals).take(options.deals, axis=1)
    chances += anyhow.take(options.deals, axis=1)
    return chances


def _every_draw(count: Count) -> Ints:
    bits = [1 << card for card in count.loose]
    return np.array([sum(some) for some in combinations(bits, count.room(count.rivals[0]))])


def _draws(count: Count, rng: np.random.Generator, splits: int) -> Ints:
    """The loose cards that go to the next player. Each draw is as likely as any other."""
    loose = np.tile(1 << np.array(count.loose, np.int64), (splits, 1))
    drawn: Ints = rng.permuted(loose, axis=1)[:, : count.room(count.rivals[0])].sum(axis=1)
    return drawn


def _as_dealt(count: Count, drawn: Ints) -> Batch:
    """A card gained by the change counts as dealt."""
    view, (after, before) = count.view, count.rivals
    hands = np.full((PLAYERS, len(drawn)), _mask(*view.hand))
    hands[after] = drawn | _mask(*count.certain[after])
    hands[before] = hands[after] ^ _mask(*count.unseen)
    for seat, card, _ in view.plays():
        hands[seat] |= 1 << card
    first_leader = view.tricks[0].leader if view.tricks else view.leader
    batch = Batch(hands, view.face_up, first_leader, view.rules)
    batch.married |= _mask(*(COUPLES[married.suit][1] for married in view.marriages))
    return batch


def _shown(view: View, seat: int, trick: int) -> int:
    """The cards that a seat showed before it played to a trick."""
    suits = [one.suit for one in view.marriages if (one.seat, one.trick) == (seat, trick)]
    shown = _mask(*(card for suit in suits for card in COUPLES[suit]))
    if view.change and (view.change.seat, view.change.trick) == (seat, trick):
        shown |= _mask(view.change.card)
    return shown


def _mask(*cards: Card) -> int:
    return sum(1 << card for card in cards)

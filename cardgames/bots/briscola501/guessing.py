"""Guesses at the hidden hands, and at how their holders play.

Many splits of the unseen cards are drawn, and the deal so far is replayed in each. A split is
believed as far as some style of player, holding those cards, would have done what was done.
"""

from typing import NamedTuple

import numpy as np

from cardgames.bots.briscola501 import instinct
from cardgames.bots.briscola501.batch import NOBODY, Batch, Floats, Ints
from cardgames.bots.briscola501.counting import Count
from cardgames.bots.briscola501.instinct import Style
from cardgames.bots.briscola501.rehearsal import LUCKS, Rehearsal
from cardgames.engine.briscola501.cards import COUPLES, Card
from cardgames.engine.briscola501.state import PLAYERS
from cardgames.engine.briscola501.view import View

SPLITS = 2500
_WHIM = 0.05
"""How often a rival is taken to play any legal card, so that no odd play rules a hand out."""
_OVERSIGHT = 0.02
"""How likely a rival is to have passed over a marriage or a change."""


class Belief(NamedTuple):
    """The present position under each split, and how well each style fits each seat's play."""

    seat: int
    batch: Batch
    fits: Floats

    def halves(self) -> tuple["Belief", "Belief"]:
        """Two beliefs that share no draw, so that one can check what the other suggests."""
        first, second = (
            Belief(self.seat, self.batch.pick(splits), self.fits.take(splits, axis=-1))
            for splits in np.array_split(np.arange(len(self.batch)), 2)
        )
        return first, second

    def sample(self, size: int, rng: np.random.Generator) -> tuple[Rehearsal, Ints]:
        """Equally likely guesses, and the split behind each, since a likely split recurs."""
        ladder = self.fits.sum(axis=0).prod(axis=0).cumsum()
        splits = ladder[:-1].searchsorted((np.arange(size) + rng.random()) * (ladder[-1] / size))
        shares = self.fits.take(splits, axis=-1).cumsum(axis=0)
        styles = (shares < rng.random((PLAYERS, size)) * shares[-1]).sum(axis=0)
        styles[self.seat] = Style.SHARP
        return Rehearsal(self.batch.pick(splits), styles, rng.integers(LUCKS, size=size)), splits


def guess(view: View, rng: np.random.Generator, splits: int = SPLITS) -> Belief:
    assert view.seat is not None
    batch = _as_dealt(view, rng, splits)
    fits = np.ones((len(Style), PLAYERS, splits))
    overlooked = np.zeros((PLAYERS, splits), np.bool_)
    for seat, card, _ in view.plays():
        if seat != view.seat:
            fits[:, seat] *= _chances_of(card, batch)
            overlooked[seat] |= batch.gains_by_change()
            if batch.may_marry():
                overlooked[seat] |= batch.couples() != 0
        batch.play(np.full(splits, card))
    batch.scores[:] = np.array(view.scores)[:, None]
    batch.winner[:] = NOBODY
    return Belief(view.seat, batch, fits * np.where(overlooked, _OVERSIGHT, 1))


def any_guess(view: View, rng: np.random.Generator) -> Belief:
    """One split, with no thought for how likely it is. Its scores are not kept."""
    assert view.seat is not None
    batch = _as_dealt(view, rng, 1)
    for _, card, _ in view.plays():
        batch.play(np.full(1, card))
    return Belief(view.seat, batch, np.ones((len(Style), PLAYERS, 1)))


def _as_dealt(view: View, rng: np.random.Generator, splits: int) -> Batch:
    first_leader = view.tricks[0].leader if view.tricks else view.leader
    batch = Batch(_hands_as_dealt(view, rng, splits), view.face_up, first_leader, view.rules)
    batch.married |= _mask(*(COUPLES[married.suit][1] for married in view.marriages))
    return batch


def _hands_as_dealt(view: View, rng: np.random.Generator, splits: int) -> Ints:
    """Each split is as likely as any other. A card gained by the change counts as dealt."""
    count = Count(view)
    after, before = count.rivals
    loose = np.tile(1 << np.array(count.loose, np.int64), (splits, 1))
    drawn = rng.permuted(loose, axis=1)[:, : count.room(after)].sum(axis=1)
    hands = np.full((PLAYERS, splits), _mask(*view.hand))
    hands[after] = drawn | _mask(*count.certain[after])
    hands[before] = hands[after] ^ _mask(*count.unseen)
    for seat, card, _ in view.plays():
        hands[seat] |= 1 << card
    return hands


def _chances_of(card: Card, batch: Batch) -> Floats:
    options = batch.options()
    entries = instinct.entries(batch, options).astype(np.intp)
    played = np.flatnonzero(options.cards == card)
    by_style = [
        instinct.chances(weights.take(entries).sum(axis=0), options)[played]
        for weights in instinct.learnt()
    ]
    chances: Floats = (1 - _WHIM) * np.array(by_style) + _WHIM / np.bincount(options.deals)
    return chances


def _mask(*cards: Card) -> int:
    return sum(1 << card for card in cards)

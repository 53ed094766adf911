"""The last tricks, searched exactly: every split of the unseen cards, and every way to play it.

What a card is worth depends on the rivals, so the one tree is read in two ways. In the first they
go on in the styles that they have shown, and the seat chooses without seeing their cards. In the
second all three see every card and play their best, as good players nearly do by now.
"""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from cardgames.bots.briscola501.expert.batch import Batch, Floats, Ints, Options
from cardgames.bots.briscola501.expert.guessing import Belief, chances_by_style
from cardgames.bots.briscola501.expert.worth import worth
from cardgames.engine.briscola501.cards import COUPLES, PACK, Card
from cardgames.engine.briscola501.state import PLAYERS, TRICKS
from cardgames.engine.briscola501.view import View

LAST_TRICKS = 4
RESPECT = 0.75
"""How much the second reading counts."""
MOST_LINES = 150_000
"""Where nobody can follow suit there may be a million. Then only the likeliest splits are kept."""
_SURVEYED = 40_000


class Lines(NamedTuple):
    """Finished deals. Each began with the card at its place in `firsts`, after which it has this
    chance of coming about. `draws` are all 0, unless splits were left out: then they number them.
    """

    batch: Batch
    firsts: Ints
    chances: Floats
    draws: Ints


class _Turn(NamedTuple):
    """One level of the tree. `stories` number what the seat has seen on the way to each option."""

    options: Options
    movers: Ints
    stories: Ints


def solve(view: View, belief: Belief, cards: Sequence[Card]) -> Lines:
    kept = _affordable(belief, cards)
    splits, firsts = np.tile(kept, len(cards)), np.repeat(np.arange(len(cards)), len(kept))
    batch, fits = belief.batch.pick(splits), belief.fits.take(splits, axis=-1)
    batch.play(np.array(cards)[firsts])
    turns, stories = [], firsts
    while not batch.over:
        batch.declare()
        options = batch.options()
        deals, movers = options.deals, batch.turn[options.deals]
        stories = _numbered(stories, batch)[deals] * len(PACK) + options.cards
        if len(deals) > len(batch):
            fits, rivals = fits.take(deals, axis=-1), np.flatnonzero(movers != belief.seat)
            fits[:, movers[rivals], rivals] *= chances_by_style(batch, options)[:, rivals]
            turns.append(_Turn(options, movers, stories))
            batch, firsts, splits = batch.pick(deals), firsts[deals], splits[deals]
        batch.play(options.cards)
    likely = fits.sum(axis=0).prod(axis=0)
    shown = _against_styles(view, turns, likely * worth(view, batch.scores)) * likely
    perfect = _with_open_cards(view, turns, batch)
    shown, perfect = (way / np.bincount(firsts, way)[firsts] for way in (shown, perfect))
    chances = (1 - RESPECT) * shown + RESPECT * perfect
    return Lines(batch, firsts, chances, splits * (len(kept) < len(belief.batch)))


def _affordable(belief: Belief, cards: Sequence[Card]) -> Ints:
    """Counts each split's lines while they are few, and takes the rest at their most."""
    splits = np.tile(np.arange(len(belief.batch)), len(cards))
    batch = belief.batch.pick(splits)
    batch.play(np.repeat(cards, len(belief.batch)))
    while True:
        cards_held = (TRICKS - turn // PLAYERS for turn in range(batch.played, TRICKS * PLAYERS))
        lines = np.bincount(splits) * prod(cards_held)
        if lines.sum() <= MOST_LINES or len(batch) > _SURVEYED or batch.over:
            break
        batch.declare()
        options = batch.options()
        batch, splits = batch.pick(options.deals), splits[options.deals]
        batch.play(options.cards)
    likeliest = np.argsort(-belief.fits.sum(axis=0).prod(axis=0), kind="stable")
    return np.sort(likeliest[lines[likeliest].cumsum() <= MOST_LINES])


def _numbered(stories: Ints, batch: Batch) -> Ints:
    """Equal numbers for the deals with the same story so far, and the same declarations."""
    married = sum((batch.married >> knight & 1) << knight.suit for _, knight in COUPLES)
    facts = (stories * len(PACK) + batch.face_up) << len(COUPLES) | married
    return np.unique(facts, return_inverse=True)[1]


def _against_styles(view: View, turns: list[_Turn], values: Floats) -> Floats:
    """1 for each line that the seat keeps to, doing its best over the hands that it cannot see."""
    followed = []
    for options, movers, stories in reversed(turns):
        totals = np.bincount(stories, values).astype(float)[stories]
        kept = np.where(movers == view.seat, _first_best(totals, options), 1)
        values = np.add.reduceat(values * kept, options.starts)
        followed.append(kept)
    return _along(turns, followed[::-1], len(values))


def _with_open_cards(view: View, turns: list[_Turn], batch: Batch) -> Floats:
    """The chance of each line, if every player picks by chance among the cards best for it."""
    values = np.array([worth(view._replace(seat=seat), batch.scores) for seat in range(PLAYERS)])
    followed = []
    for options, movers, _ in reversed(turns):
        own = values[movers, np.arange(len(movers))]
        best = own >= np.maximum.reduceat(own, options.starts)[options.deals] - 1e-9
        shares = best / np.bincount(options.deals, best)[options.deals]
        values = np.add.reduceat(values * shares, options.starts, axis=1)
        followed.append(shares)
    return _along(turns, followed[::-1], values.shape[1])


def _first_best(values: Floats, options: Options) -> Floats:
    places = np.arange(len(values))
    best = values == np.maximum.reduceat(values, options.starts)[options.deals]
    chosen = np.zeros(len(values))
    chosen[np.minimum.reduceat(np.where(best, places, len(values)), options.starts)] = 1
    return chosen


def _along(turns: list[_Turn], shares: list[Floats], roots: int) -> Floats:
    chances = np.ones(roots)
    for turn, share in zip(turns, shares, strict=True):
        chances = chances[turn.options.deals] * share
    return chances

"""The strongest player, who guesses the hidden hands and plays the deal out after each card."""

import random
from math import ceil, sqrt

import numpy as np

from cardgames.bots.advice import Measure
from cardgames.bots.briscola501.declaring import declaration
from cardgames.bots.briscola501.endings import sound_moves
from cardgames.bots.briscola501.expert import endgame, rollout_network
from cardgames.bots.briscola501.expert.batch import Floats, Ints
from cardgames.bots.briscola501.expert.guessing import SPLITS, any_guess, guess
from cardgames.bots.briscola501.expert.lookahead import generator, guesses_for, try_cards, twins
from cardgames.bots.briscola501.expert.rollouts import Rollouts
from cardgames.bots.briscola501.expert.worth import measure, points, worth
from cardgames.engine.briscola501.cards import Card
from cardgames.engine.briscola501.moves import Play
from cardgames.engine.briscola501.view import View
from cardgames.engine.game import Move

PASSES = (8_000, 16_000)
"""How many tricks each comparison may play. It is these, and no clock, that bound a decision."""
_FINALISTS = 3
_CLEAR = 2.0
"""A card that trails by this many standard errors is given up."""
_TRUST, _TRUST_IN_DOUBT = 0.1, 1.5
"""The network's weight beside the search: always, and for each unit of the search's variance."""
_IMPRESSIONS = 8
_THRIFT = 0.1
"""Near the target, what a point adds to a chance in a hundred: it settles close calls."""
# A pass has a cost however few its guesses, so less effort also means fewer passes.
_EFFORT_FOR_TWO_PASSES = 0.5
_EFFORT_FOR_ONE_PASS = 0.1


def choose(view: View, rng: random.Random, effort: float = 1.0) -> Move:
    moves = sound_moves(view)
    if move := declaration(view, moves):
        return move
    alike = twins(view, [move.card for move in moves if isinstance(move, Play)])
    cards = sorted(set(alike.values()))
    if len(cards) == 1:
        return Play(cards[0])
    if effort < _EFFORT_FOR_ONE_PASS:
        return Play(_by_network(cards, view, generator(rng)))
    if len(view.hand) <= endgame.LAST_TRICKS:
        return Play(_by_search(cards, view, generator(rng)))
    return Play(_best_of(cards, view, generator(rng), effort))


def _by_network(cards: list[Card], view: View, rng: np.random.Generator) -> Card:
    guesses, _ = any_guess(view, rng).sample(_IMPRESSIONS, rng)
    return cards[int(_first_impressions(cards, guesses).argmax())]


def _by_search(cards: list[Card], view: View, rng: np.random.Generator) -> Card:
    batch, firsts, chances, _ = endgame.solve(view, guess(view, rng), cards)
    values = np.bincount(firsts, chances * _merit(view, batch.scores)).round(9)
    return max(zip(values, cards, strict=True), key=lambda one: (one[0], -one[1].strength))[1]


def _best_of(cards: list[Card], view: View, rng: np.random.Generator, effort: float) -> Card:
    """Tries every card, and then again the few that are still in the running."""
    belief = guess(view, rng, ceil(SPLITS * effort))
    results = np.zeros((len(cards), 0))
    for tricks in PASSES if effort >= _EFFORT_FOR_TWO_PASSES else PASSES[-1:]:
        guesses, _ = belief.sample(guesses_for(view, len(cards), tricks * effort), rng)
        totals = try_cards(guesses, cards).scores
        values = _merit(view, totals)
        a_point = max(values.std(), 1e-9) / max(points(view, totals).std(), 1e-9)
        results = np.hstack((results, values.reshape(len(cards), -1)))
        doubt = (results - results.mean(axis=0)).var(axis=1).sum() / (len(cards) - 1)
        trust = _TRUST * a_point + _TRUST_IN_DOUBT * doubt / results.shape[1] / a_point
        merits = results.mean(axis=1) + trust * _first_impressions(cards, guesses)
        order = np.argsort(-merits, kind="stable")[:_FINALISTS]
        errors = (results - results[order[0]]).std(axis=1) / sqrt(results.shape[1])
        kept = order[(merits + _CLEAR * errors >= merits.max())[order]]
        cards, results = [cards[place] for place in kept], results[kept]
        if len(cards) == 1:
            break
    return cards[0]


def _merit(view: View, totals: Ints) -> Floats:
    thrift = _THRIFT if measure(view) is Measure.CHANCE else 0
    return worth(view, totals) + thrift * points(view, totals)


def _first_impressions(cards: list[Card], guesses: Rollouts) -> Floats:
    """The network reads no hidden card, so the guesses differ only in their rivals' styles."""
    some = guesses.pick(np.linspace(0, len(guesses.batch) - 1, _IMPRESSIONS).astype(np.int64))
    merits = rollout_network.merits(rollout_network.trained(), some.batch, some.styles).reshape(
        _IMPRESSIONS, -1
    )
    legal = some.batch.options().cards[: merits.shape[1]]
    impressions: Floats = merits.mean(axis=0, dtype=np.float64)[legal.searchsorted(cards)]
    return impressions

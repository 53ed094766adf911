"""The strongest player, who guesses the hidden hands and plays the deal out after each card."""

import random
from math import ceil

import numpy as np

from cardgames.bots.briscola501 import instinct
from cardgames.bots.briscola501.batch import Floats
from cardgames.bots.briscola501.declaring import declaration
from cardgames.bots.briscola501.guessing import SPLITS, any_guess, guess
from cardgames.bots.briscola501.lookahead import distinct_cards, generator, guesses_for, try_cards
from cardgames.bots.briscola501.rehearsal import Rehearsal
from cardgames.engine.briscola501.cards import Card
from cardgames.engine.briscola501.moves import Play
from cardgames.engine.briscola501.view import View
from cardgames.engine.game import Move

_FINALISTS = 3
_TRUST = 0.15
"""The points that instinct adds for each UNIT of liking: enough to settle what is too close."""
# A pass has a cost however few its guesses, so less effort also means fewer passes.
_EFFORT_FOR_TWO_PASSES = 0.5
_EFFORT_FOR_ONE_PASS = 0.1


def choose(view: View, rng: random.Random, effort: float = 1.0) -> Move:
    if move := declaration(view):
        return move
    cards = distinct_cards(view)
    if len(cards) == 1:
        return Play(cards[0])
    if effort < _EFFORT_FOR_ONE_PASS:
        return Play(_by_instinct(cards, view, generator(rng)))
    return Play(_best_of(cards, view, generator(rng), effort))


def _by_instinct(cards: list[Card], view: View, rng: np.random.Generator) -> Card:
    guesses, _ = any_guess(view, rng).sample(1, rng)
    return cards[int(_first_impressions(cards, guesses).argmax())]


def _best_of(cards: list[Card], view: View, rng: np.random.Generator, effort: float) -> Card:
    """Tries every card, and then spends as long again on the few that did best."""
    belief = guess(view, rng, ceil(SPLITS * effort))
    passes = (_FINALISTS, 1) if effort >= _EFFORT_FOR_TWO_PASSES else (1,)
    totals, tries = np.zeros(len(cards)), 0
    for keep in passes:
        size = ceil(guesses_for(view, len(cards)) * effort)
        guesses, _ = belief.sample(size, rng)
        totals += try_cards(guesses, cards, view).worth.sum(axis=1)
        tries += size
        merits = totals / tries + _TRUST * _first_impressions(cards, guesses)
        kept = np.argsort(-merits, kind="stable")[:keep]
        cards, totals = [cards[place] for place in kept], totals[kept]
    return cards[0]


def _first_impressions(cards: list[Card], guesses: Rehearsal) -> Floats:
    """Instinct reads no hidden card, so any one guess will do."""
    one = guesses.pick(np.array([0]))
    options = one.batch.options()
    return (
        one.likings(options, instinct.learnt())[options.cards.searchsorted(cards)] / instinct.UNIT
    )

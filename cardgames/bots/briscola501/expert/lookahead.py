"""Compares cards by playing the deal out after each, over the same guesses."""

import random
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from cardgames.bots.briscola501.expert import opponent_model, rollout_network
from cardgames.bots.briscola501.expert.batch import Batch
from cardgames.bots.briscola501.expert.rollouts import Rollouts
from cardgames.engine.briscola501.cards import SEVENS, Card
from cardgames.engine.briscola501.view import View

_MOST_GUESSES = 1500


def generator(rng: random.Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))


def twins(view: View, cards: Sequence[Card]) -> dict[Card, Card]:
    """For each of some cards in order, the lowest of them that can do all that it can."""
    seven, live = SEVENS[view.trumps], [*view.hand, *view.trick, *view.unseen()]
    if seven in live:
        live.append(view.face_up)  # The change may yet bring it into play.
    below = {card: lower for lower, card in pairwise(sorted(live)) if lower.suit == card.suit}
    lowest: dict[Card, Card] = {}
    for card in cards:
        alike = card.points == 0 and card in below
        lowest[card] = lowest.get(below[card], card) if alike else card
    return lowest


def guesses_for(view: View, cards: int, tricks: float) -> int:
    """As many as allow each card a try in each, within a budget of tricks played."""
    return max(2, min(_MOST_GUESSES, int(tricks) // (cards * len(view.hand))))


def try_cards(guesses: Rollouts, cards: Sequence[Card]) -> Batch:
    """The finished deals: every guess after the first card, then after the second, and so on."""
    size = len(guesses.batch)
    trials = guesses.pick(np.tile(np.arange(size), len(cards)))
    trials.batch.play(np.repeat(cards, size))
    trials.play_out(opponent_model.learnt(), rollout_network.trained())
    return trials.batch

"""Compares cards by playing the deal out after each, over the same guesses."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardgames.bots.briscola501 import instinct
from cardgames.bots.briscola501.batch import NOBODY, Batch, Floats, Ints
from cardgames.bots.briscola501.rehearsal import Rehearsal
from cardgames.engine.briscola501.cards import Card
from cardgames.engine.briscola501.rules import playable
from cardgames.engine.briscola501.state import PLAYERS
from cardgames.engine.briscola501.view import View

TRICKS_A_PASS = 24_000
"""How many tricks one comparison may play. It is this, and no clock, that bounds a decision."""
_MOST_GUESSES = 1000

_MATCH_POINTS = 100
"""What winning the match is worth, beside the lead gained in points."""
_POINTS_A_DEAL = 55
_SWING_A_DEAL = 27
"""With one deal to go, a lead of this size makes a player e times as likely to win."""


class Outcomes(NamedTuple):
    """A row for each card tried, and a column for each guess."""

    points: Ints
    worth: Floats


def generator(rng: random.Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))


def distinct_cards(view: View) -> list[Card]:
    """The playable cards, less any that can do nothing that a lower one in the hand cannot."""
    live = sorted((*view.hand, *view.trick, *view.unseen()))
    below = dict(zip(live[1:], live, strict=False))

    def has_twin(card: Card) -> bool:
        lower = below.get(card)
        return lower in view.hand and lower.suit == card.suit and card.points == 0

    return [card for card in playable(view.hand, view.trick, view.trumps) if not has_twin(card)]


def guesses_for(view: View, cards: int) -> int:
    return min(_MOST_GUESSES, TRICKS_A_PASS // (cards * len(view.hand)))


def try_cards(guesses: Rehearsal, cards: Sequence[Card], seat: int) -> Outcomes:
    size = len(guesses.batch)
    trials = guesses.pick(np.tile(np.arange(size), len(cards)))
    trials.batch.play(np.repeat(cards, size))
    trials.play_out(instinct.learnt())
    points, worth = trials.batch.scores[seat], worth_to(seat, trials.batch)
    return Outcomes(points.reshape(-1, size), worth.reshape(-1, size))


def worth_to(seat: int, finished: Batch) -> Floats:
    """The seat's lead over the others' mean, and a bonus for its chance of winning the match."""
    scores = finished.scores
    lead = scores[seat] - (scores.sum(axis=0) - scores[seat]) / (PLAYERS - 1)
    best = scores.max(axis=0)
    deals_left = np.maximum((finished.rules.target - best) / _POINTS_A_DEAL, 0.25)
    odds = np.exp((scores - best) / (_SWING_A_DEAL * np.sqrt(deals_left)))
    undecided = finished.winner == NOBODY
    chance = np.where(undecided, odds[seat] / odds.sum(axis=0), finished.winner == seat)
    worth: Floats = lead + _MATCH_POINTS * chance
    return worth

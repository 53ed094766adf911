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
"""What winning the match is worth beside a lead in points, until the last two deals or so."""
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


def try_cards(guesses: Rehearsal, cards: Sequence[Card], view: View) -> Outcomes:
    assert view.seat is not None
    size = len(guesses.batch)
    trials = guesses.pick(np.tile(np.arange(size), len(cards)))
    trials.batch.play(np.repeat(cards, size))
    trials.play_out(instinct.learnt())
    scores = trials.batch.scores
    points = scores[view.seat]
    lead = points - (scores.sum(axis=0) - points) / (PLAYERS - 1)
    worth = lead + _match_points(view) * _winning_chances(trials.batch)[view.seat]
    return Outcomes(points.reshape(-1, size), worth.reshape(-1, size))


def _match_points(view: View) -> float:
    """As the target comes within reach, points matter less and less for their own sake."""
    to_go = max(view.rules.target - max(view.scores), 5)
    return _MATCH_POINTS * max(2 * _POINTS_A_DEAL / to_go, 1) ** 2


def _winning_chances(finished: Batch) -> Floats:
    """For each seat and deal: certain where the match was won, and else judged by the scores."""
    best = finished.scores.max(axis=0)
    deals_left = np.maximum((finished.rules.target - best) / _POINTS_A_DEAL, 0.25)
    odds = np.exp((finished.scores - best) / (_SWING_A_DEAL * np.sqrt(deals_left)))
    won = finished.winner == np.arange(PLAYERS)[:, None]
    chances: Floats = np.where(finished.winner == NOBODY, odds / odds.sum(axis=0), won)
    return chances

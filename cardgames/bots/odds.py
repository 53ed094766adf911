"""The chance of winning a match, judged from the totals between two deals."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

_NEAR = 2
"""With this many deals to go or fewer, a coach speaks of the match rather than of points."""
_LEAST_DEALS = 0.25


class ScoringPace(NamedTuple):
    """How the totals of a game move."""

    points: float
    """How much nearer the target a deal brings the leader. Above 0."""
    swing: float
    """With one deal to go, a lead of this size makes a player e times as likely to win."""


def winning_chances(totals: ArrayLike, target: int, pace: ScoringPace) -> NDArray[np.float64]:
    """From 0 to 1, in the shape of `totals`, whose first axis is the seats.

    A seat that leads alone at or past the target has won.
    """
    scores = np.asarray(totals, np.float64)
    best = scores.max(axis=0)
    deals_left = np.maximum((target - best) / pace.points, _LEAST_DEALS)
    odds = np.exp((scores - best) / (pace.swing * np.sqrt(deals_left)))
    leads = scores == best
    won = (best >= target) & (leads.sum(axis=0) == 1)
    chances: NDArray[np.float64] = np.where(won, leads, odds / odds.sum(axis=0))
    return chances


def near_target(totals: Sequence[int], target: int, pace: ScoringPace) -> bool:
    return target - max(totals) <= _NEAR * pace.points

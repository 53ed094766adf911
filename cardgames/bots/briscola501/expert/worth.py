"""What the end of a deal is worth to a seat: points, or near the target its chance of the match."""

import numpy as np

from cardgames.bots.advice import Measure
from cardgames.bots.briscola501.expert.batch import Floats, Ints
from cardgames.bots.odds import ScoringPace, near_target, winning_chances
from cardgames.engine.briscola501.state import PLAYERS
from cardgames.engine.briscola501.view import View

PACE = ScoringPace(points=55, swing=27)
_TIE_BREAK = 0.002
"""A point's worth beside a chance, so that a match as good as decided is still played well."""


def measure(view: View) -> Measure:
    near = near_target(view.scores, view.rules.target, PACE)
    return Measure.CHANCE if near else Measure.POINTS


def worth(view: View, totals: Ints) -> Floats:
    """For each column of totals, in the view's measure."""
    if measure(view) is Measure.POINTS:
        return points(view, totals)
    chances: Floats = winning_chances(totals, view.rules.target, PACE)[view.seat]
    return 100 * chances + _TIE_BREAK * points(view, totals)


def points(view: View, totals: Ints) -> Floats:
    """The seat's lead, scaled so that a point which it takes from its rivals counts as one.

    The rival who is likelier to win the match weighs more, by up to three to one.
    """
    threats = winning_chances(view.scores, view.rules.target, PACE) + 1e-12
    threats[view.seat] = 0
    shares = -0.25 - 0.5 * threats / threats.sum()
    shares[view.seat] = 1
    gains = totals - np.array(view.scores)[:, None]
    lead: Floats = (shares[:, None] * gains).sum(axis=0)
    return lead * (PLAYERS - 1) / PLAYERS

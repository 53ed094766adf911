"""What a position is worth: points for most of a match, and the chance of winning near its end."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from cardgames.bots.advice import Measure
from cardgames.bots.odds import ScoringPace, near_target, winning_chances
from cardgames.bots.rummy500.card_sense import own_seat, rivals
from cardgames.bots.rummy500.expert.features import Floats
from cardgames.bots.rummy500.totals import booked, rivals_totals
from cardgames.engine.rummy500.view import View

Values = NDArray[np.float64]

CERTAIN = 100.0

# By `draw` and then players, from two. tests/bench/length500.py measures them.
_PACES = {
    "refill": (
        ScoringPace(155, 68),
        ScoringPace(102, 68),
        ScoringPace(73, 64),
        ScoringPace(54, 60),
        ScoringPace(35, 57),
    ),
    "one": (
        ScoringPace(66, 60),
        ScoringPace(44, 58),
        ScoringPace(37, 55),
        ScoringPace(31, 54),
        ScoringPace(22, 55),
    ),
}
_SAMPLES = 192
_GRID = 40
# Where the match is as good as settled, points still tell one move from another.
_CHANCE_A_POINT = 0.01


def pace_of(view: View) -> ScoringPace:
    return _PACES[view.rules.draw][len(view.scores) - 2]


def chance_in(worth: float, edge: float) -> float:
    return worth - _CHANCE_A_POINT * edge


class Stakes:
    """The yardstick of one decision. It also serves for the positions that follow in a turn."""

    def __init__(self, view: View, *, near: bool | None = None) -> None:
        self.view, self.pace = view, pace_of(view)
        if near is None:
            near = near_target(booked(view), view.rules.target, self.pace)
        self.near = near
        self.dread = 0.0
        """Points to take off a turn that keeps the Queen, once a trial has shown the danger."""
        self.measure = Measure.CHANCE if self.near else Measure.POINTS
        self._grid: dict[tuple[int, int], float] = {}

    def worth(self, scores: Floats, over: NDArray[np.bool_]) -> Values:
        """`scores` has a row for each position: the seat's round, and its rivals' mean."""
        edges = (scores[:, 0] - scores[:, 1]).astype(np.float64)
        if not self.near:
            return edges
        chances = np.empty(len(scores))
        if over.any():
            ends, which = np.unique(scores[over].round(), axis=0, return_inverse=True)
            chances[over] = self._chances(ends, self._hands)[which.ravel()]
        if not over.all():
            chances[~over] = self._between_grid_lines(scores[~over])
        return chances + _CHANCE_A_POINT * edges

    @cached_property
    def a_point(self) -> float:
        """About what one more point of edge is worth."""
        view = self.view
        laid = np.subtract(booked(view), view.scores)
        own, theirs = laid[own_seat(view)], laid[rivals(view)].mean()
        scores = np.array([(own - _GRID, theirs), (own + _GRID, theirs)], np.float32)
        low, high = self.worth(scores, np.zeros(2, np.bool_))
        return float(high - low) / (2 * _GRID)

    def of_totals(self, totals: tuple[int, ...]) -> tuple[float, float]:
        """The worth of a round that has ended, and the seat's edge in it."""
        view, seat = self.view, own_seat(self.view)
        scored = np.subtract(totals, view.scores)
        edge = float(scored[seat] - scored[rivals(view)].mean())
        if not self.near:
            return edge, edge
        chance = float(winning_chances(totals, view.rules.target, self.pace)[seat])
        return CERTAIN * chance + _CHANCE_A_POINT * edge, edge

    def _between_grid_lines(self, scores: Floats) -> Values:
        """A few samples make a ragged curve, so it is worked out on a grid and joined up."""
        corner, part = np.divmod(scores.astype(np.float64), _GRID)
        cells, which = np.unique(corner.astype(np.int64), axis=0, return_inverse=True)
        steps = ((0, 0), (0, 1), (1, 0), (1, 1))
        around = [[(own + a, their + b) for a, b in steps] for own, their in cells.tolist()]
        if new := sorted({point for four in around for point in four} - self._grid.keys()):
            found = self._chances(np.array(new, np.float32) * _GRID, self._rest_of_round)
            self._grid.update(zip(new, found.tolist(), strict=True))
        values = np.array([[self._grid[point] for point in four] for four in around])[which.ravel()]
        own, their = part.T / _GRID
        shares = [(1 - own) * (1 - their), (1 - own) * their, own * (1 - their), own * their]
        joined: Values = (values.T * shares).sum(axis=0)
        return joined

    def _chances(self, scores: Floats, luck: Values) -> Values:
        """`luck` is by seat and sample, the seat first: how far each ends from the foreseen."""
        view = self.view
        before = np.array([view.scores[seat] for seat in (own_seat(view), *rivals(view))])
        foreseen = scores.T[[0] + [1] * (len(before) - 1)]
        totals = (before[:, None] + foreseen)[:, :, None] + luck[:, None, :]
        chances = winning_chances(totals.round(), view.rules.target, self.pace)
        mean: Values = CERTAIN * chances[0].mean(axis=1)
        return mean

    @cached_property
    def _hands(self) -> Values:
        """If the round ends now, the only luck is in which hidden cards each rival holds."""
        view = self.view
        unseen = np.array([card.penalty for card in view.unseen()], np.float64)
        dealt = np.random.default_rng(0).permuted(np.tile(unseen, (_SAMPLES, 1)), axis=1)
        rounds, means, start = [], [], 0
        for seat, (total, hidden) in zip(rivals(view), rivals_totals(view), strict=True):
            rounds.append(total - view.scores[seat] - dealt[:, start : start + hidden].sum(axis=1))
            means.append(total - view.scores[seat] - hidden * unseen.sum() / max(len(unseen), 1))
            start += hidden
        return np.vstack([np.zeros(_SAMPLES), np.array(rounds) - np.mean(means)])

    @cached_property
    def _rest_of_round(self) -> Values:
        """A rival keeps its lead in points laid, and all have the luck of the cards to come."""
        view = self.view
        laid = np.subtract(booked(view), view.scores)[rivals(view)]
        leads = np.array([0, *(laid - laid.mean())])
        to_lay = view.stock_size + len(view.pile) + sum(view.hand_sizes)
        spread = self.pace.swing * np.sqrt(to_lay / 55)
        luck = np.random.default_rng(0).standard_normal((len(leads), _SAMPLES // 2))
        shifted: Values = leads[:, None] + spread * np.hstack([luck, -luck])
        return shifted

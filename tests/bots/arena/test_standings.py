"""The arena's arithmetic, against figures small enough to check on paper."""

from statistics import stdev

import pytest

from cardgames.bots.arena.rotation import Result
from cardgames.bots.arena.standings import report


def test_the_edge_is_points_a_deal_less_the_opponents_mean():
    found = report("abc", [[Result((100, 40, 20), 2, 0), Result((50, 80, 20), 3, None)]])
    assert (found.matches, found.unfinished, found.deals) == (2, 1, 5)
    assert [one.edge for one in found.standings] == [70 / 5, 25 / 5, -95 / 5]
    assert [one.win_rate for one in found.standings] == [0.5, 0, 0]


def test_the_standard_error_is_taken_over_rotations_and_not_matches():
    leads = [(30, -10), (50, 30), (-20, -40), (5, 15)]
    rotations = [[Result((lead, 0), 1, int(lead < 0)) for lead in pair] for pair in leads]
    first, _ = report("ab", rotations).standings
    assert first.edge_error == pytest.approx(stdev([10, 40, -30, 10]) / 2)
    assert first.win_rate_error == pytest.approx(stdev([0.5, 1, 0, 1]) / 2)


def test_a_longer_rotation_weighs_more():
    first, _ = report("ab", [[Result((10, 0), 1, 0)], [Result((90, 0), 3, 0)]]).standings
    assert (first.edge, first.edge_error) == (25, 7.5)

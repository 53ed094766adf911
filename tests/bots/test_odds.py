import numpy as np
import pytest

from cardgames.bots.odds import ScoringPace, near_target, winning_chances

PACE = ScoringPace(points=50, swing=25)


def test_level_players_have_equal_chances():
    assert winning_chances([80] * 4, 500, PACE) == pytest.approx([0.25] * 4)


def test_a_lead_counts_for_more_near_the_target():
    early, late = (winning_chances([base + 30, base], 500, PACE)[0] for base in (0, 440))
    assert 0.5 < early < late < 1


def test_only_a_lone_leader_past_the_target_has_won():
    chances = winning_chances(np.array([[510, 510], [509, 510], [0, 0]]), 500, PACE)
    assert pytest.approx(np.array([[1, 0, 0], [0.5, 0.5, 0]])) == chances.T


def test_the_target_is_near_with_two_deals_to_go():
    assert near_target([0, 400], 500, PACE)
    assert not near_target([399, 399], 500, PACE)

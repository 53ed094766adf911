from itertools import islice
from statistics import fmean

import numpy as np
import pytest

from cardgames import bot
from cardgames.bots.briscola501 import endgame
from cardgames.bots.briscola501.guessing import guess
from tests.bench.endgame501 import choices, losses, possible_states, values
from tests.bots.briscola501.positions import mask


def late_views(count):
    return islice((view for view in choices(20, seed=5) if len(view.hand) <= 3), count)


def test_the_search_covers_each_possible_split_once():
    for view in choices(3, seed=5):
        hands = guess(view, np.random.default_rng(0)).batch.hands.T.tolist()
        assert sorted(hands) == sorted([*map(mask, one.hands)] for one in possible_states(view))


def test_with_open_cards_it_finds_what_the_engine_does(monkeypatch):
    monkeypatch.setattr(endgame, "RESPECT", 1)
    monkeypatch.setattr(endgame, "worth", lambda view, totals: totals[view.seat].astype(float))
    for view in late_views(20):
        expected = values(view)
        cards = [move.card for move in expected]
        ends, firsts, chances = endgame.solve(view, guess(view, np.random.default_rng(0)), cards)
        found = np.bincount(firsts, chances * ends.scores[view.seat])
        assert found.tolist() == pytest.approx(list(expected.values()))


def test_the_expert_gives_little_away_in_the_last_tricks():
    assert fmean(losses(bot("501", "expert", seed=1), late_views(60))) < 0.05

from itertools import islice
from statistics import fmean

import numpy as np
import pytest

from cardgames import bot
from cardgames.bots.briscola501.expert import endgame
from cardgames.bots.briscola501.expert.guessing import guess
from cardgames.engine.briscola501.moves import Play
from tests.bench.endgame501 import choices, losses, possible_states, values
from tests.bots.briscola501.positions import arranged, mask, seen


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
        ends, firsts, chances, _ = endgame.solve(view, guess(view, np.random.default_rng(0)), cards)
        found = np.bincount(firsts, chances * ends.scores[view.seat])
        assert found.tolist() == pytest.approx(list(expected.values()))


def with_free_discards():
    """No rival can follow or trump, so there are 967,680 ways to play the last four tricks."""
    hands = (
        "10C 9D 5S 7D 10S 7B 5C 4S AB 2S 6S 7S 8B / AD 3S 10D 6C 2D 6B 8D 3B 4D 4B 9B 4C 5B"
        " / 9C 10B 3D AC 7C 3C 9S 8S 6D 5D 8C AS 2C / 2B"
    )
    played = "7D AD 5D 4B 10B AB 5C 4C AC AS 2S 3S 3D 9D 2D 3C 10C 6C 8S 10S 5B 9B 2C 7B 3B 6D 8B"
    return seen(arranged(hands, ",".join(f"play {card}" for card in played.split())))


def test_a_huge_search_keeps_the_likeliest_splits_that_fit():
    view = with_free_discards()
    belief = guess(view, np.random.default_rng(0))
    ends, firsts, chances, draws = endgame.solve(view, belief, view.hand)
    assert (len(belief.batch), len(ends)) == (70, 10 * 24**3)
    assert np.bincount(firsts, chances).tolist() == pytest.approx([1] * 4)
    likely = belief.fits.sum(axis=0).prod(axis=0)
    assert likely[draws].min() >= np.delete(likely, draws).max()


def test_an_ordinary_search_leaves_out_no_split():
    for view in choices(2, seed=5):
        cards = [move.card for move in view.legal_moves() if isinstance(move, Play)]
        assert not endgame.solve(view, guess(view, np.random.default_rng(0)), cards).draws.any()


def test_no_search_passes_its_limit(monkeypatch):
    monkeypatch.setattr(endgame, "MOST_LINES", 24**3)
    monkeypatch.setattr(endgame, "_SURVEYED", 2000)
    thinned = 0
    for view in choices(10, seed=5):
        cards = [move.card for move in view.legal_moves() if isinstance(move, Play)]
        lines = endgame.solve(view, guess(view, np.random.default_rng(0)), cards)
        assert 0 < len(lines.batch) <= 24**3
        thinned += lines.draws.any()
    assert thinned


def test_the_expert_gives_little_away_in_the_last_tricks():
    assert fmean(losses(bot("501", "expert", seed=1), late_views(60))) < 0.05

from itertools import product
from statistics import median

import pytest

from cardgames.words.briscola501.length import usual_deals
from cardgames.words.rummy500.length import usual_rounds
from tests.bench import length501
from tests.bench.length500 import whole_match
from tests.support.app import app_in, press, text


@pytest.mark.parametrize(("draw", "stock"), product(("refill", "one"), ("play-on", "end-round")))
def test_a_match_grows_with_the_target_and_the_players(draw, stock):
    rules = {"draw": draw, "empty-stock": stock}
    targets = (1, 99, 100, 101, 400, 500, 7777, 10_000)
    table = [[usual_rounds(players, t, rules) for t in targets] for players in range(2, 7)]
    for rounds in (*table, *map(list, zip(*table, strict=True))):
        assert rounds == sorted(rounds)
    assert {rounds[0] for rounds in table} == {1}


@pytest.mark.parametrize(("players", "rules"), [(2, {}), (4, {}), (2, {"draw": "one"})])
def test_the_figure_is_near_what_whole_matches_take(players, rules):
    rounds = median(whole_match(players, {**rules, "target": 400}, seed) for seed in range(11))
    assert abs(usual_rounds(players, 400, rules) - rounds) <= 0.35 * rounds + 0.5


@pytest.mark.parametrize("rules", [{}, {"marriage": "after-trick", "finish": "end-of-deal"}])
def test_the_figure_of_501_is_near_what_whole_matches_take(rules):
    deals = median(length501.whole_match({**rules, "target": 400}, seed) for seed in range(7))
    assert abs(usual_deals(3, 400, rules) - deals) <= 1


async def test_the_set_up_follows_the_players_and_the_target(home):
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot, "a")
        assert "about 9 deals" in text(app)
        await press(pilot, "d", "1", "enter", "escape", "b")
        assert "about 7 rounds" in text(app)
        await press(pilot, "d", "d")
        assert "about 13 rounds" in text(app)
        await press(pilot, "e", "1", "enter")
        assert "about 1 round\n" in text(app)

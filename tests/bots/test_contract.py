"""What holds for every level of bot, in every game."""

import os
import pickle
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgames import Match, bot
from cardgames.bots import Bot
from cardgames.engine.games import GAME_NAMES
from tests.engine.helpers import ENDLESS, TABLES, after, house_rules, kinds
from tests.engine.positions import REPEATABLE, matches, rearranged

MOVES_A_DEAL = 600


def assert_blind_to_hidden_cards(level, match):
    seat = match.turn
    twin = rearranged(match, seat)
    moves = [bot(match.to_record()["game"], level, seed=1)(one.view(seat)) for one in (match, twin)]
    assert moves[0] == moves[1]
    assert match.play(moves[0])


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.parametrize("level", ["easy", "normal"])
@settings(REPEATABLE, max_examples=6)
@given(data=st.data())
def test_rearranging_hidden_cards_does_not_change_a_move(game, players, level, data):
    unfinished = matches(game, players, most_moves=120).filter(lambda match: match.winner is None)
    assert_blind_to_hidden_cards(level, data.draw(unfinished))


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("least_moves", [2, 9])
def test_rearranging_hidden_cards_does_not_change_the_experts_move(game, least_moves):
    positions = (after(moves, game, seed=1, rules=ENDLESS) for moves in range(least_moves, 30))
    match = next(one for one in positions if len(one.legal_moves()) > 1)
    assert rearranged(match, match.turn).to_record() != match.to_record()
    assert_blind_to_hidden_cards("expert", match)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_matches_between_easy_and_normal_end_under_every_house_rule(game, players):
    for seed, rules in enumerate(house_rules(game)):
        match = Match(game, players=players, rules={**rules, "target": 100}, seed=seed)
        # Counting in binary seats the levels differently for each set of rules.
        levels = [("easy", "normal")[seed >> seat % 3 & 1] for seat in range(players)]
        bots = [bot(game, level, seed=seed) for level in levels]
        deals = moves = 0
        while match.turn is not None:
            events = match.play(bots[match.turn](match.view(match.turn)))
            deals, moves = (deals + 1, 0) if "DealEnded" in kinds(events) else (deals, moves + 1)
            assert deals < 100, (rules, levels)
            assert moves < MOVES_A_DEAL, (rules, levels)
        assert match.scores[match.winner] == max(match.scores) >= 100


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_has_no_memory_so_the_order_of_questions_does_not_matter(game, level):
    positions = (after(moves, game, rules=ENDLESS) for moves in range(20))
    views = [match.view(match.turn) for match in positions]
    player = bot(game, level)
    answers = [player(view) for view in views]
    sent = pickle.loads(pickle.dumps(player))
    assert [sent(view) for view in reversed(views)] == answers[::-1]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_bot_refuses_a_view_in_which_it_has_no_move(game):
    other = next(name for name in GAME_NAMES if name != game)
    with pytest.raises(ValueError, match="not this seat's turn"):
        bot(game, "easy")(Match(game).view(1))
    with pytest.raises(ValueError, match=f"a view of {game}"):
        bot(game, "easy")(Match(other).view(0))


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("effort", [0.1, 1e-9])
def test_an_expert_in_a_hurry_still_outscores_beginners(game, effort):
    edge = 0
    for seat in range(3):
        match = Match(game, players=3, seed=1)
        while match.turn is not None and (view := match.view(match.turn)).deal <= 3:
            match.play(Bot(game, "expert" if view.seat == seat else "easy", 1, effort)(view))
        edge += 3 * match.scores[seat] - sum(match.scores)
    assert edge > 0


@pytest.mark.parametrize("effort", [0, -1, 1.5, float("nan")])
def test_an_effort_out_of_range_is_refused(effort):
    with pytest.raises(ValueError, match="effort must be above 0 and at most 1"):
        Bot("501", "expert", 1, effort)


TRANSCRIPT = """
import sys
from cardgames import Match, bot

for game in sys.argv[1:]:
    match = Match(game, seed=1, rules={"target": 10_000})
    for level in ["easy", "normal", "normal"] * 30 + ["expert"] * 2:
        print(*match.legal_moves())
        print(match.play(bot(game, level, seed=1)(match.view(match.turn))))
"""


@pytest.mark.parametrize("game", GAME_NAMES)
def test_deals_move_order_and_seeded_bots_do_not_depend_on_the_hash_seed(game):
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", TRANSCRIPT, game], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    )
    assert one == other
    assert len(one.splitlines()) == 92 * 2

import random
import subprocess
import sys

import pytest

from cardgames.bots.briscola501 import easy, normal
from cardgames.bots.briscola501.expert import expert
from cardgames.bots.briscola501.expert.lookahead import twins
from cardgames.engine.briscola501.cards import parse_card
from tests.bench.yardsticks501 import greedy
from tests.bots.briscola501.positions import (
    COURTING,
    SHORT_OF_CUPS,
    SHOWN,
    after,
    arranged,
    positions,
    seen,
    shuffled,
)

LEVELS = [easy, normal, expert]


def choice(level, state, seed=0):
    return str(level.choose(seen(state), random.Random(seed)))


def edge(player, rival, deals):
    total = 0
    for deal in range(deals):
        for seat in range(3):
            state = shuffled(deal)
            while state.turn is not None:
                state = after(state, (player if state.turn == seat else rival)(seen(state)))
            total += 1.5 * state.scores[seat] - sum(state.scores) / 2
    return total / (3 * deals)


def seeded(level):
    rng = random.Random(0)
    return lambda view: level.choose(view, rng)


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_is_legal_and_repeats_under_every_house_rule(level):
    for state in positions(4)[::13]:
        move = choice(level, state)
        assert move in map(str, seen(state).legal_moves())
        assert move == choice(level, state)


@pytest.mark.parametrize("level", LEVELS)
def test_marriages_and_the_change_come_before_a_card(level):
    assert choice(level, arranged(COURTING)) == "marriage C"
    assert choice(level, arranged(COURTING, "marriage C")) == "change"


@pytest.mark.parametrize("level", LEVELS)
def test_the_seven_is_not_changed_for_a_weaker_trump(level):
    assert choice(level, arranged(SHORT_OF_CUPS, "play 2C, play 5C")) != "change"


@pytest.mark.parametrize("level", [normal, expert])
def test_an_ace_is_kept_from_a_player_who_will_trump_it(level):
    assert choice(level, arranged(SHORT_OF_CUPS, SHOWN)) != "play AC"


def test_easy_forgets_who_has_run_out_of_a_suit():
    state = arranged(SHORT_OF_CUPS, SHOWN)
    assert "play AC" in {choice(easy, state, seed) for seed in range(10)}


@pytest.mark.parametrize("level", [normal, expert])
def test_a_marriage_is_kept_until_it_can_be_declared(level):
    state = arranged(COURTING, "play 2B, play 7B, play 8B, play 4C, change", marriage="after-trick")
    assert choice(level, state) == "play 2C"


def test_the_expert_cashes_a_sure_trick_that_wins_the_match():
    state = arranged(SHORT_OF_CUPS, "play 2C, play 5C, marriage D")
    assert choice(expert, state) != "play AS"
    assert choice(expert, state._replace(scores=(500, 500, 490))) == "play AS"


def test_touching_plain_cards_are_tried_only_once():
    view = seen(arranged(COURTING))
    hand = twins(view, view.hand).values()
    assert set(hand) == set(map(parse_card, ["AD", "4D", "10C", "9C", "2C", "7S", "2S", "2B"]))


def test_normal_beats_greedy_and_easy():
    assert edge(seeded(normal), greedy, deals=30) > 7
    assert edge(seeded(easy), seeded(normal), deals=30) < -2


def test_only_the_expert_needs_numpy():
    code = "import sys; from cardgames.bots.briscola501 import easy, normal; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "numpy" not in modules

import random
import statistics

import pytest

from cardgames.bots.briscola501 import coach, expert
from cardgames.engine.briscola501.moves import parse_move
from tests.bots.briscola501.positions import (
    COURTING,
    SHORT_OF_CUPS,
    SHOWN,
    arranged,
    positions,
    seen,
)


def judged(state, move, seed=0):
    return coach.judge(seen(state), parse_move(move), random.Random(seed))


def test_a_hint_is_the_experts_move():
    for view in map(seen, positions(4)[::23]):
        assert coach.hint(view, random.Random(3)).move == expert.choose(view, random.Random(3))


def test_a_hint_names_the_danger():
    hint = coach.hint(seen(arranged(SHORT_OF_CUPS, SHOWN)), random.Random(0))
    assert str(hint.reason) == "The next player has no cups, so your Ace could be trumped."


def test_a_forced_move_gets_a_hint_and_no_blame():
    view = next(view for view in map(seen, positions(4)) if len(view.legal_moves()) == 1)
    (move,) = view.legal_moves()
    assert coach.hint(view, random.Random(0)).move == move
    assert coach.judge(view, move, random.Random(0)) is None


def test_a_verdict_names_another_legal_move():
    rng = random.Random(0)
    turns = [(view, rng.choice(view.legal_moves())) for view in map(seen, positions(4)[::13])]
    verdicts = [(view, move, v) for view, move in turns if (v := coach.judge(view, move, rng))]
    assert verdicts
    for view, move, verdict in verdicts:
        assert verdict.better in set(view.legal_moves()) - {move}
        assert verdict.gain > 0


def test_an_ace_thrown_to_a_trump_is_a_clear_mistake_with_an_honest_error():
    state = arranged(SHORT_OF_CUPS, SHOWN)
    verdicts = [judged(state, "play AC", seed) for seed in range(8)]
    assert all(verdict.gain > 2 * verdict.error for verdict in verdicts)
    spread = statistics.stdev(verdict.gain for verdict in verdicts)
    assert 0.4 < spread / statistics.mean(verdict.error for verdict in verdicts) < 2.5


def test_the_hinted_move_is_no_mistake():
    for view in map(seen, positions(4)[::23]):
        verdict = coach.judge(view, coach.hint(view, random.Random(0)).move, random.Random(1))
        assert verdict is None or verdict.gain < 1 + 2 * verdict.error


def test_a_broken_marriage_costs_exactly_its_points():
    verdict = judged(arranged(COURTING), "play 9C")
    assert (str(verdict.better), verdict.gain, verdict.error) == ("marriage C", 20, 0)


@pytest.mark.parametrize("before", ["", "marriage C"])
def test_a_seven_played_with_the_ace_face_up_should_have_been_changed(before):
    verdict = judged(arranged(COURTING, before), "play 7S")
    assert str(verdict.better) == "change"
    assert verdict.gain > 10


def test_a_marriage_put_off_is_a_mistake_only_where_the_chance_may_not_return():
    moves = "change, play AD, play 9D, play 2D"
    verdict = judged(arranged(COURTING, moves, marriage="after-trick"), "play 2B")
    assert str(verdict.better) == "marriage C"
    verdict = judged(arranged(COURTING, moves), "play 2B")
    assert verdict is None or str(verdict.better) != "marriage C"

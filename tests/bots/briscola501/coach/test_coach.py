import random
import statistics
from textwrap import wrap

import pytest

from cardgames import IllegalMove
from cardgames.bots.briscola501.coach import coach
from cardgames.bots.briscola501.expert import expert
from cardgames.engine.briscola501.cards import SEVENS, parse_card
from cardgames.engine.briscola501.moves import Change, parse_move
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


def test_a_hint_ranks_every_sensible_move_with_a_reason_that_fits_three_lines():
    for view in map(seen, positions(4)[::11]):
        hint = coach.hint(view, random.Random(0))
        is_gain = view.face_up > SEVENS[view.trumps]
        sensible = [move for move in view.legal_moves() if is_gain or move != Change()]
        assert sorted(map(str, sensible)) == sorted(str(o.move) for o in hint.options)
        costs = [option.cost for option in hint.options]
        assert costs == sorted(costs)
        assert costs[0] == 0
        assert all(len(wrap(str(option.reason), 78)) <= 3 for option in hint.options[1:])


def test_why_not_names_the_danger_and_agrees_with_the_hint():
    view = seen(arranged(SHORT_OF_CUPS, SHOWN))
    answer = coach.why_not(view, parse_card("AC"), random.Random(0))
    danger = "The next player has no cups, so your Ace of cups could be trumped."
    assert (str(answer.asked.reason), answer.as_good) == (danger, False)
    hint = coach.hint(view, random.Random(0))
    assert answer.asked == hint.options[-1]
    assert answer.best == hint.move
    assert coach.why_not(view, hint.move, random.Random(0)).asked == hint.options[0]


def test_a_change_for_a_weaker_card_is_spoken_of_only_when_asked():
    views = (view for view in map(seen, positions(20)) if Change() in view.legal_moves())
    view = next(view for view in views if view.face_up < SEVENS[view.trumps])
    hint = coach.hint(view, random.Random(0))
    assert all(option.move != Change() for option in hint.options)
    answer = coach.why_not(view, Change(), random.Random(0))
    assert (answer.asked.move, answer.best) == (Change(), hint.move)
    assert "Your 7 is a stronger trump" in str(answer.asked.reason)


def test_why_not_a_forbidden_card_gives_the_rule():
    with pytest.raises(IllegalMove, match="you must play cups"):
        coach.why_not(seen(arranged(SHORT_OF_CUPS, SHOWN)), parse_card("AD"), random.Random(0))


def test_touching_plain_cards_are_called_as_good():
    view = seen(arranged(SHORT_OF_CUPS, "play 2C, play 5C, play 7S, play AB, play 2B"))
    hint = coach.hint(view, random.Random(0))
    assert (hint.as_good, hint.runner_up.cost) == (True, 0)
    assert str(hint.runner_up.reason) == "The 6 of sticks is as good as the 5 of sticks."
    assert "King of sticks" not in str(hint.reason)


def test_near_the_target_costs_are_chances_of_the_match():
    state = arranged(SHORT_OF_CUPS, SHOWN)
    assert coach.hint(seen(state), random.Random(0)).measure == "points"
    near = state._replace(scores=(440, 440, 440))
    answer = coach.why_not(seen(near), parse_card("AC"), random.Random(0))
    assert answer.measure == judged(near, "play AC").measure == "chance"
    assert "the match" not in str(answer.asked.reason)


def test_a_verdict_on_the_best_move_tells_what_the_choice_was_worth():
    verdict = judged(
        arranged(SHORT_OF_CUPS, "play 2C, play 5C, play 7S, play AB, play 2B"), "play 5B"
    )
    assert (str(verdict.better), verdict.gain) == ("play 5B", 0)
    assert str(verdict.runner_up.move) == "play 10B"
    assert verdict.runner_up.cost > 2 * verdict.error > 0


def test_a_forced_move_gets_a_hint_and_no_blame():
    view = next(view for view in map(seen, positions(4)) if len(view.legal_moves()) == 1)
    (move,) = view.legal_moves()
    assert coach.hint(view, random.Random(0)).move == move
    assert coach.judge(view, move, random.Random(0)) is None


def test_a_verdict_sets_the_move_against_another_legal_one():
    rng = random.Random(0)
    turns = [(view, rng.choice(view.legal_moves())) for view in map(seen, positions(4)[::13])]
    verdicts = [(view, move, v) for view, move in turns if (v := coach.judge(view, move, rng))]
    assert verdicts
    for view, move, verdict in verdicts:
        other = verdict.better if verdict.gain > 0 else verdict.runner_up.move
        assert other in set(view.legal_moves()) - {move}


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

import random

from cardgames.bots.rummy500 import coach, expert
from cardgames.engine.rummy500.moves import Take, parse_move
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import view_of

MELDS = [(0, "2C 3C 4C"), (1, "7H 8H 9H")]


def judge(state, played):
    return coach.judge(view_of(state, 0), parse_move(played), random.Random(0))


def test_a_hint_is_the_experts_move_and_that_move_is_no_mistake(states):
    for seed, state in enumerate(states[::20]):
        view = view_of(state, state.turn)
        move = expert.choose(view, random.Random(seed))
        assert coach.hint(view, random.Random(seed)).move == move
        assert coach.judge(view, move, random.Random(seed)) is None


def test_a_forced_move_has_a_hint(position):
    view = view_of(position("KD", melds=MELDS), 0)
    assert [coach.hint(view, random.Random(0)).move] == view.legal_moves()


def test_taking_the_pile_for_nothing_costs_about_the_penalty(position):
    verdict = judge(position("2C 6D 9H KS 4S JH", pile="8C", phase=Phase.DRAW), "take")
    assert str(verdict.better) == "draw"
    assert abs(verdict.gain - 50) < 20 + 2 * verdict.error
    assert verdict.gain > 2 * verdict.error


def test_passing_over_the_queen_that_completes_a_meld_is_a_mistake(position):
    verdict = judge(position("QH QD 2C 6D 9H 4S", pile="QS", phase=Phase.DRAW), "draw")
    assert verdict.better == Take()
    assert verdict.gain > 0


def test_feeding_the_next_player_is_a_mistake_with_its_own_reason(position):
    state = position("AD 5S 9C", rival="AS AH 3D 10C", pile="JD", melds=MELDS)
    verdict = judge(state, "discard AD")
    assert verdict.gain > 2 * verdict.error
    assert (
        str(verdict.reason)
        == "The Ace of diamonds gave the next player a meld for taking the pile."
    )


def test_the_order_of_a_turns_lays_is_no_mistake(position):
    state = position("5C 10H JS JD JH 2D 8S", pile="KD", melds=MELDS, must_meld=True)
    for played in ("add 1 5C", "add 2 10H", "meld JS JH JD"):
        assert judge(state, played) is None


def test_a_long_meld_is_judged_like_its_three_and_additions(position):
    state = position("9S 10S JS QS KS 2D 6H", pile="KD", must_meld=True)
    assert judge(state, "meld 9S 10S JS QS KS") is None

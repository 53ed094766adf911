import random

import pytest

from cardgames import IllegalMove
from cardgames.bots.advice import Measure
from cardgames.bots.rummy500.coach import coach
from cardgames.bots.rummy500.expert import expert
from cardgames.engine.rummy500.cards import EVIL_QUEEN, parse_card
from cardgames.engine.rummy500.moves import Discard, Take, parse_move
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
        verdict = coach.judge(view, move, random.Random(seed))
        assert (verdict is None) == (len(view.legal_moves()) == 1)
        assert verdict is None or verdict.better == move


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
        == "The Ace of diamonds is a riskier discard: the next player could make a meld with it."
    )


def test_the_order_of_a_turns_lays_is_no_mistake(position):
    state = position("5C 10H JS JD JH 2D 8S", pile="KD", melds=MELDS, must_meld=True)
    for played in ("add 1 5C", "add 2 10H", "meld JS JH JD"):
        assert judge(state, played).gain == 0


def test_a_long_meld_is_judged_like_its_three_and_additions(position):
    state = position("9S 10S JS QS KS 2D 6H", pile="KD", must_meld=True)
    assert judge(state, "meld 9S 10S JS QS KS").gain == 0


def hint(state):
    return coach.hint(view_of(state, 0), random.Random(0))


def test_options_are_legal_and_ranked_and_why_not_agrees_with_them(states):
    for state in states[::45]:
        view = view_of(state, state.turn)
        options = coach.hint(view, random.Random(0)).options
        moves, costs = [option.move for option in options], [option.cost for option in options]
        assert len(set(moves)) == len(moves)
        assert set(moves) <= set(view.legal_moves())
        assert costs == sorted(costs)
        assert costs[0] == 0
        if state.phase is not Phase.DRAW:
            assert {Discard(card) for card in view.hand} <= set(moves)
        for option in (options[0], options[-1]):
            assert coach.why_not(view, option.move, random.Random(0)).asked == option


def test_why_not_takes_any_card_in_hand_and_no_other(position):
    state = position("AD 5C 9C 6S", rival="AS AH 3D 10C", pile="JD", melds=MELDS)

    def ask(card, state=state):
        return coach.why_not(view_of(state, 0), parse_card(card), random.Random(0))

    assert ask("5C").asked.move == ask("5C").best == parse_move("add 1 5C")
    assert ask("AD").asked.cost > ask("6S").asked.cost > 0
    with pytest.raises(IllegalMove, match="do not hold the King"):
        ask("KH")
    with pytest.raises(IllegalMove, match="First draw"):
        ask("AD", state._replace(phase=Phase.DRAW))


def test_two_discards_alike_are_said_to_be_as_good(position):
    found = hint(position("8S 8H 5D 5C", melds=[(0, "JH QH KH")]))
    assert found.as_good
    assert str(found.runner_up.reason) == "It is as good as the best move."


@pytest.mark.parametrize("hand", ["6S 7S 8S 4H JD 5C KC", "8S 6H 7H 8H JH 9D QD"])
def test_keeping_a_meld_comes_with_a_word_on_the_discard(position, hand):
    found = hint(position(hand, pile="2H"))
    sentences, cards = str(found.reason).split(". "), map(parse_card, hand.split())
    assert isinstance(found.move, Discard)
    assert sorted(sentence.startswith("Keep your meld") for sentence in sentences) == [False, True]
    assert any(card.name in str(found.reason) for card in cards), str(found.reason)


def test_near_the_target_the_measure_is_the_match(position):
    state = position("AD 5S 9C", rival="AS AH 3D 10C", pile="JD", melds=MELDS)
    near = state._replace(scores=(420, 400))
    assert (hint(state).measure, hint(near).measure) == (Measure.POINTS, Measure.CHANCE)
    assert "match" not in str(hint(near).reason)
    assert judge(near, "discard AD").measure == Measure.CHANCE


@pytest.mark.parametrize(
    ("scores", "warning"),
    [
        ((300, 540), "Going out now would lose you the match, whatever the others hold."),
        ((400, 470), "Ending the round now would lower your chance of winning the match."),
    ],
)
@pytest.mark.parametrize("hand", ["5C 10H 6H KD", "JS JD JH 2D"])
def test_one_who_could_go_out_is_told_once_why_not_to(position, hand, scores, warning):
    state = position(hand, rival="3D 9S", pile="4S", melds=MELDS, scores=scores)
    said = str(hint(state).reason)
    assert said.endswith((warning, "you would lose for certain."))
    assert said.count("match") == 1


def test_a_winning_move_is_never_a_mistake_and_passing_it_up_is(position):
    state = position("5C 10H 6H", rival="2D 9S", pile="JS", melds=MELDS, scores=(480, 470))
    for played in ("add 1 5C", "add 2 10H", "add 2 6H"):
        assert judge(state, played).gain == 0
    verdict = judge(state, "discard 5C")
    assert verdict.is_proven
    assert "wins you the match" in str(verdict.reason)


def test_keeping_the_queen_before_a_rivals_last_card_is_flagged(position):
    state = position("QS 5S 9C", rival="5C", pile="JD", melds=MELDS)
    verdict = judge(state._replace(rules=state.rules._replace(draw="one")), "discard 5S")
    assert verdict.better == Discard(EVIL_QUEEN)
    assert verdict.is_proven


def test_a_gamble_on_the_queen_comes_with_the_safe_way_out(position):
    state = position("QS 5S 9C", rival="5C", pile="JD", melds=MELDS)
    state = state._replace(rules=state.rules._replace(draw="one"))
    warning, safer = judge(state, "discard 5S").gamble
    assert safer == Discard(EVIL_QUEEN)
    assert "Queen of spades will almost surely be left" in str(warning)
    assert judge(state, "discard QS").gamble is None


def test_the_queen_is_no_gamble_while_nobody_is_near_going_out(position):
    state = position("QS QH 5S 9C 2D 7H KC", rival="2S 4H 6D 8C 10S AH", pile="JD")
    assert judge(state, "discard 5S").gamble is None
    assert "gamble" not in str(hint(state).reason)


def test_a_hint_that_keeps_the_queen_at_a_risk_says_so(position, monkeypatch):
    monkeypatch.setattr("cardgames.bots.rummy500.expert.queen._risk", lambda *_: 0.31)
    state = position("QS QH 5S 9C 2D 7H KC", rival="2S 4H 6D 8C 10S AH", pile="JD")
    assert str(hint(state).reason).endswith("she is left in your hand is about 30%.")


def test_a_meld_in_the_pile_does_not_tempt_the_expert_to_be_caught_with_the_queen(position):
    state = position("QS QH 9C", rival="5C", pile="QC 4D", melds=MELDS)
    view = view_of(state._replace(rules=state.rules._replace(draw="one")), 0)
    assert expert.choose(view, random.Random(0)) == Discard(EVIL_QUEEN)
    found = coach.hint(view, random.Random(0))
    assert (found.move, found.as_good) == (Discard(EVIL_QUEEN), False)
    assert "lose 200 points" in str(found.reason)
    verdict = coach.judge(view, found.runner_up.move, random.Random(0))
    assert verdict.gain > 150
    assert abs(verdict.gain - found.runner_up.cost) < 30

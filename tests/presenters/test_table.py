"""The flow of a turn, which every front end gets from this one presenter."""

import pytest

from cardgames import IllegalMove, bot
from cardgames.coach.practice import Unsaved
from cardgames.plain.streams import BlockingThinker
from cardgames.play.seat import Seat
from cardgames.play.table import Table
from cardgames.presenters.table import TablePresenter
from cardgames.presenters.turn import State
from cardgames.storage.profile import Folders, Profile
from tests.support import positions
from tests.support.app import new_match, played_until
from tests.support.front_end import Watcher


@pytest.fixture
def sit(tmp_path):
    def at(match, **settings):
        profile = Profile(Folders.under(tmp_path))
        for key, value in settings.items():
            profile.settings.override(key, value)
        table = Table(match, Unsaved(), BlockingThinker())
        front = Watcher(TablePresenter(Seat(table, table.humans), profile))
        return front.presenter, front

    return at


def last_move(match):
    return str(match.steps[-1].move)


def test_a_warning_waits_for_an_answer_and_cancelling_plays_nothing(sit):
    table, front = sit(match := positions.with_marriages())
    front.do("play 10D")
    assert table.state is State.ASKING
    assert "breaks up your marriage" in str(table.question.warning)
    option = table.question.to_confirm
    table.cancel()
    with pytest.raises(IllegalMove, match="moved on"):
        table.answer(option)
    assert (table.state, len(match.steps)) == (State.IN_TURN, 1)
    front.do("play 10D")
    table.answer(option)
    assert str(match.steps[1].move) == "play 10D"


def test_taking_the_pile_and_failing_to_meld_both_warn_first(sit):
    match = positions.rummy(["2S 5H 8D JC KD 4C", "2C 3C 4H 5C 6C 7C 9S"], "", ["discard 9S"])
    table, front = sit(match)
    for move, warning in (("take", "gives you no meld"), ("discard 2S", "you lose 50 points")):
        front.do(move)
        assert warning in str(table.question.warning)
        table.answer(table.question.to_confirm)
    assert table.board.view.penalties[0] == 50


@pytest.mark.parametrize(
    ("start", "move", "asks"),
    [
        (positions.with_marriages, "play AD", True),
        (positions.with_marriages, "change", False),
        (positions.with_a_swap, "discard QS", True),
        (positions.with_a_swap, "add 1 7H", False),
    ],
)
@pytest.mark.parametrize("confirm", ["on", "off"])
def test_confirm_asks_before_a_card_is_parted_with(sit, start, move, asks, confirm):
    table, front = sit(start(), confirm=confirm)
    front.do(move)
    assert (table.state is State.ASKING) == (asks and confirm == "on")


def test_an_illegal_card_is_refused_and_not_asked_about(sit):
    table, _ = sit(positions.mid_501(), confirm="on")
    with pytest.raises(IllegalMove, match="must play swords"):
        table.act(lambda: table.board.play("B"))


def test_one_of_several_ways_is_chosen_and_then_warned_of_like_any_move(sit):
    table, front = sit(match := positions.with_marriages())
    front.do("play AD", "play 10D")
    assert table.question.to_confirm is None
    table.answer(table.question.options[1])
    assert (table.question.warning is not None, len(match.steps)) == (True, 1)


def test_a_bot_is_held_back_and_a_finished_trick_rests_until_it_is_skipped(sit):
    table, front = sit(positions.with_marriages(), speed="slow")
    front.do("play AD")
    assert (table.state, table.may_skip, len(front.moves)) == (State.RESTING, False, 1)
    with pytest.raises(IllegalMove, match="not your turn"):
        front.do("play 2D")
    while not table.may_skip or table.resting.rest.banner:
        front.end_the_rest()
    assert "trick 1 of 13" in str(table.deal_and_turn)
    table.skip()
    assert "trick 2 of 13" in str(table.deal_and_turn)


def test_a_player_is_still_in_turn_during_their_own_marriage(sit):
    table, front = sit(match := positions.with_marriages(), speed="slow")
    front.do("marriage D")
    assert (table.state, table.in_turn) == (State.RESTING, True)
    front.do("change")
    assert (last_move(match), table.state, front.turns) == ("change", State.IN_TURN, 1)


def test_nothing_is_shown_and_no_bot_moves_while_the_table_is_out_of_sight(sit):
    table, front = sit(match := positions.with_marriages())
    front.can_see_table = False
    front.do("play AD")
    assert (last_move(match), front.moves) == ("play AD", [])
    front.can_see_table = True
    front.catch_up()
    assert (table.state, front.turns) == (State.IN_TURN, 2)


def test_a_deals_result_waits_for_the_player(sit):
    table, front = sit(positions.about_to_be_caught())
    front.do("discard 4H")
    assert (table.state, table.is_over, table.board.view.deal) == (State.DEAL_OVER, False, 1)
    table.go_on()
    assert table.board.view.deal == 2


@pytest.mark.parametrize(("forced", "is_played"), [("ask", False), ("play", True)])
def test_a_forced_card_is_played_after_a_rest_for_a_player_who_wants_that(sit, forced, is_played):
    match = positions.mid_501()
    played_until(match, lambda it: it.turn == 0 and len(it.legal_moves()) == 1)
    already = len(match.steps)
    table, front = sit(match, forced=forced, speed="slow")
    assert (len(match.steps), table.in_turn) == (already, not is_played)
    if is_played:
        front.end_the_rest()
        assert match.steps[already].seat == 0


def test_at_one_keyboard_a_hand_shows_only_to_its_owner(sit):
    table, front = sit(match := new_match("500", players=3, people=("Ann", "Bo"), target=1))
    seen = set()
    while not table.is_over:
        seen.add((table.state, table.board.view.seat))
        if table.in_turn:
            assert table.board.view.seat == match.turn
            table.play([bot("500", "normal", seed=1)(table.board.view)])
        elif table.state is State.CURTAIN:
            table.lift_curtain()
        else:
            table.go_on()
        front.catch_up()
    assert seen >= {(State.CURTAIN, None), (State.IN_TURN, 0), (State.IN_TURN, 1)}
    assert {seat for state, seat in seen if state is State.CURTAIN} == {None}


def test_undo_during_a_rest_brings_back_the_turn(sit):
    table, front = sit(match := positions.with_marriages(), speed="slow")
    front.do("play AD")
    table.undo()
    assert (table.state, len(match.steps), table.may_undo) == (State.IN_TURN, 1, False)
    assert "hint or undo used" in str(table.match_kind)


def test_a_tip_is_used_up_only_when_it_is_asked_for(sit):
    sit(positions.with_marriages())
    table, _ = sit(positions.with_marriages())
    assert "are a marriage" in str(table.tip()) == str(table.tip())
    assert "are a marriage" not in str(sit(positions.with_marriages())[0].tip())


async def test_a_hint_marks_its_move_which_then_needs_no_question(sit):
    table, _ = sit(match := positions.with_a_swap())
    already = len(match.steps)
    await table.advice.ask()()
    hinted = table.advice.move
    assert (table.board.picked != [], table.board.to_ask_about()) == (True, None)
    others = [move for move in match.legal_moves() if move != hinted]
    table.act(lambda: [table.board.option(move) for move in (others[0], hinted)])
    assert (match.steps[already].move, table.advice.words) == (hinted, None)


async def test_a_hint_that_comes_after_the_move_is_dropped(sit):
    table, front = sit(positions.with_marriages())
    consult = table.advice.ask()
    front.do("change")
    await consult()
    assert (table.advice.words, table.board.raised) == (None, None)

"""Trying a deal again."""

import pytest

from cardgames import IllegalMove, bot
from cardgames.coach.practice import Practice
from cardgames.coach.review import Reviewer
from cardgames.engine.games import GAME_NAMES
from cardgames.engine.one_deal import OneDeal
from cardgames.play.thinking import Thinker
from tests.support import positions
from tests.support.app import new_match, played_until
from tests.support.findings import in_deal


def practice_of(match, deal, before=None, seat=0):
    return Practice(Reviewer(match, seat, 1, Thinker()), deal, before)


def play_out(seat, level):
    table = seat.table
    while table.match.turn is not None:
        if not table.move_bot():
            table.match.play(bot(seat.guide.game, level, seed=1)(table.match.view(seat.number)))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_deal_cut_out_of_its_match_has_the_same_states(game):
    match = in_deal(game, 4)
    for deal in (1, 2, 3):
        cut = OneDeal.from_record(OneDeal.of(match, deal).to_record())
        assert cut.steps == [step for step in match.steps if step.state.deal == deal]
        assert cut.turn is None
        assert not cut.legal_moves()
        assert "seed" not in cut.to_record()


@pytest.mark.parametrize("game", GAME_NAMES)
def test_practice_ends_with_its_deal_and_leaves_the_match_alone(game):
    match = in_deal(game, 3)
    record, practice = match.to_record(), practice_of(match, 2)
    seat = practice.sit_down()
    assert seat.view == game_view(match, next(s for s in match.steps if s.state.deal == 2))
    play_out(seat, "normal")
    assert {step.state.deal for step in seat.table.match.steps} == {2}
    with pytest.raises(IllegalMove):
        seat.table.match.play(str(match.steps[-1].move))
    seat.table.match.rewind(len(seat.table.match.steps))
    assert seat.table.match.steps[-1].state.deal == 2
    assert match.to_record() == record
    before, after = (OneDeal.of(match, deal).steps[0].state.scores for deal in (2, 3))
    own = practice.lines(seat)[0]
    assert own.then == after[0] - before[0]
    assert own.now == seat.table.match.scores[0] - before[0]


def game_view(match, step):
    return match.game.view(step.state, 0)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_position_is_as_the_player_saw_it(game):
    match = in_deal(game, 3)
    for one in Reviewer(match, 0, 1, Thinker()).decisions(2):
        assert practice_of(match, 2, one.number).sit_down().view == one.view


@pytest.mark.parametrize("deal", [0, 2, 3])
def test_a_deal_that_is_not_finished_cannot_be_practised(deal):
    with pytest.raises(IllegalMove, match="finished"):
        practice_of(in_deal("501", 2), deal)


def test_the_same_moves_get_the_same_answers():
    match = played_until(new_match("501"), lambda match: match.view(0).deal == 2)
    practice = practice_of(match, 1)
    play_out(seat := practice.sit_down(), "normal")
    assert seat.table.match.steps == match.steps[:-1]
    assert str(practice.verdict(seat)) == "You scored the same as the first time."


def test_bots_keep_their_levels_and_take_other_peoples_seats():
    match = in_deal("500", 2, people=("Ann", "Bo"), level="easy")
    players = practice_of(match, 1, seat=1).sit_down().table.match.players
    assert [player.bot for player in players] == ["normal", None, "easy", "easy"]
    assert match.players[0].bot is None


def test_a_match_that_was_won_in_the_middle_of_a_deal_is_compared():
    match = positions.with_marriages(target=20)
    match.play("marriage D")
    practice = practice_of(match, 1)
    seat = practice.sit_down()
    seat.play(["marriage D"])
    assert practice.lines(seat)[0][2:] == (20, 20)

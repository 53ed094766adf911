"""A table with friends, as every front end gets it from its presenter and the host."""

import pytest

from cardgames.host.errors import Refused
from cardgames.host.tables.rematches import rematch
from cardgames.host.tables.table_actions import TableActions
from cardgames.presenters.guest.table import SharedTablePresenter
from cardgames.presenters.turn import State
from tests.support import positions
from tests.support.front_end import Watcher
from tests.support.lobby import Rigged, finish_the_deal, host_in, move, play_out, started, visitor


@pytest.fixture
def host(tmp_path):
    return host_in(tmp_path, Rigged(positions.with_marriages))


def sit(host, visit):
    front = Watcher(SharedTablePresenter(host, visit, visit.at))
    return front.presenter, front


async def three_friends(host, **rules):
    """Ann is to lead."""
    visits = [visitor(host, name) for name in ("Ann", "Bo", "Cy")]
    return await started(host, *visits, **rules), *visits


def until_turn_of(seat, hosted):
    while hosted.table.match.turn != seat:
        move(hosted.table)


async def test_a_refusal_goes_when_it_stops_being_true(host):
    hosted, ann, bo, _ = await three_friends(host)
    table, front = sit(host, bo)

    def refusal_after(change):
        with table.noting_refusals():
            front.do("play AS")
        front.catch_up()
        refusal = str(table.notice.words)
        change()
        front.catch_up()
        assert not table.notice.words
        return refusal

    actions = TableActions(host.lobby, ann)
    actions.act("pause")
    assert refusal_after(lambda: actions.act("resume")) == "The table is paused."
    assert refusal_after(lambda: until_turn_of(1, hosted)) == "It is not your turn."


async def test_a_player_whose_time_ran_out_has_one_caption(host):
    hosted, _, bo, _ = await three_friends(host)
    table, front = sit(host, bo)
    front.can_see_table = False
    hosted.run_out_of_time()
    assert list(map(str, table.captions)) == ["computer", "", ""]


async def test_a_pause_withdraws_a_question(host):
    _, ann, bo, _ = await three_friends(host)
    table, front = sit(host, ann)
    front.do("play 10D")
    TableActions(host.lobby, bo).act("pause")
    front.catch_up()
    assert (table.state, table.question) == (State.WAITING, None)


@pytest.mark.parametrize("can_see", [True, False])
@pytest.mark.parametrize(("bell", "rings"), [("on", 1), ("off", 0)])
async def test_the_bell_rings_once_for_a_turn_that_friends_wait_for(host, can_see, bell, rings):
    hosted, _, bo, _ = await three_friends(host)
    bo.profile.settings.override("bell", bell)
    _, front = sit(host, bo)
    front.can_see_table = can_see
    assert front.bells == 0
    until_turn_of(1, hosted)
    front.catch_up()
    front.catch_up()
    assert front.bells == rings


async def test_an_onlooker_cannot_call_a_rematch_but_may_follow_one(host):
    hosted, ann, *_ = await three_friends(host, target=20)
    await host.lobby.join(onlooker := visitor(host, "Di"), hosted)
    with pytest.raises(Refused, match="once this match is over"):
        await rematch(host.lobby, ann, hosted)
    play_out(hosted.table)
    table, _ = sit(host, onlooker)
    with pytest.raises(Refused, match="Only a player"):
        await rematch(host.lobby, onlooker, hosted)
    assert not table.may_rematch
    await rematch(host.lobby, ann, hosted)
    assert table.may_rematch
    await rematch(host.lobby, onlooker, hosted)
    assert onlooker.at is ann.at


async def test_a_seat_that_is_claimed_from_the_score_sheet_is_given_in_the_deal_that_was_said(host):
    hosted = await started(host, visitor(host, "Ann"), visitor(host, "Bo"))
    await host.lobby.join(late := visitor(host, "Cy"), hosted)
    (table, front), actions = sit(host, late), TableActions(host.lobby, late)
    finish_the_deal(hosted.table)
    front.catch_up()
    assert (table.state, table.board.view.deal) == (State.DEAL_OVER, 1)
    (offer,) = actions.seats_on_offer()
    actions.act(offer.key)
    assert "from deal 3" in str(offer.label)
    assert str(actions.status()) == str(actions.lines()[-1].words) == "You play from deal 3."
    finish_the_deal(hosted.table)
    for hand_size in (0, 13):
        table.go_on()
        assert table.board.view.seat == (2 if hand_size else None)
    assert (table.board.view.deal, len(table.board.view.hand)) == (3, 13)

"""Matches that take days, with the players seldom there together."""

import asyncio

import pytest

from cardgames.engine.events import DealEnded
from cardgames.host.errors import Refused
from cardgames.host.tables import bot_timer, lobby
from cardgames.host.tables.guest_seat import GuestSeat
from cardgames.host.tables.rematches import rematch
from cardgames.host.tables.table_actions import TableActions
from cardgames.play.setup import Setup
from cardgames.presenters.guest.matches import (
    go_to_first_table,
    matches_in_a_line,
    own_matches,
    table_to_offer,
)
from cardgames.presenters.guest.table import SharedTablePresenter
from cardgames.presenters.turn import State
from tests.support.front_end import Watcher
from tests.support.lobby import (
    finish_the_deal,
    host_in,
    move,
    open_table,
    play_out,
    started,
    visitor,
)

DAY = 24 * 3600


def listed(host, name):
    return [(str(one.status), one.waits) for one in own_matches(host, visitor(host, name))]


async def returning(host, name):
    await go_to_first_table(host, visit := visitor(host, name))
    return visit


async def until(host, name, is_met):
    """For as long as it takes the host to tell that person."""
    told = asyncio.Event()
    visitor(host, name, told.set)
    while not is_met():
        await told.wait()
        told.clear()


async def test_twenty_tables_are_the_most_and_an_offered_seat_is_not_one_of_them(tmp_path):
    host = host_in(tmp_path)
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo")
    play_out((old := await started(host, ann, bo, target=10)).table)
    await rematch(host.lobby, ann, old)
    elsewhere = visitor(host, "Bo")
    for _ in range(20):
        open_table(host, elsewhere, Setup("500", 4))
    with pytest.raises(Refused, match="already sit at 20 tables"):
        await rematch(host.lobby, bo, old)
    assert ("a rematch is offered · with Ann", False) in listed(host, "Bo")


async def test_matches_that_wait_come_first_and_only_a_single_seat_is_returned_to(tmp_path):
    host = host_in(tmp_path)
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo")
    first = await started(host, bo, ann, clock=0)
    assert (await returning(host, "Ann")).at is first
    await started(host, ann, bo, clock=0)
    open_table(host, ann, Setup("500", 2), clock=0)
    host = host_in(tmp_path)
    assert (await returning(host, "Ann")).at is None
    waits, *others = listed(host, "Ann")
    assert waits == ("your turn · with Bo", True)
    assert sorted(others) == [("waiting for Bo · with Bo", False), ("waiting for players", False)]
    assert (
        str(matches_in_a_line(own_matches(host, visitor(host, "Ann"))))
        == "1 match is waiting for you"
    )


async def test_a_table_fills_over_days_and_then_any_of_its_players_deals(tmp_path):
    host = host_in(tmp_path, grace=0)
    open_table(host, ann := visitor(host, "Ann"), Setup("501", 3), clock=0)
    host.lobby.leave(ann)
    for name in ("Bo", "Cy"):
        visit = visitor(host := host_in(tmp_path, grace=0), name)
        await host.lobby.join(visit, hosted := table_to_offer(host, visit))
        assert hosted.may_deal(visit.person) == (name == "Cy")
        host.depart(visit)
        await asyncio.sleep(0)
    assert listed(host, "Bo") == [("ready to deal · with Ann and Cy", True)]
    host.lobby.deal(await returning(host, "Bo"))
    assert [player.name for player in hosted.table.match.players] == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize(("days", "is_open"), [(13.9, True), (14.1, False)])
async def test_a_waiting_table_lasts_fourteen_days(tmp_path, monkeypatch, days, is_open):
    host = host_in(tmp_path)
    opened_at = open_table(host, visitor(host, "Ann"), Setup("501", 3)).state.opened_at
    monkeypatch.setattr(lobby, "time", lambda: opened_at + days * DAY)
    (host := host_in(tmp_path)).lobby.close_stale_tables()
    assert bool(host.lobby.tables) == bool(list(tmp_path.glob("waiting/*"))) == is_open


@pytest.mark.parametrize("way", ["all leave", "a restart", "someone reads the score sheet"])
async def test_bots_play_on_unwatched_up_to_a_persons_turn(tmp_path, monkeypatch, way):
    monkeypatch.setattr(bot_timer, "_SECONDS_FOR_A_SCREEN", 0 if "score" in way else DAY)
    host = host_in(tmp_path)
    hosted = await started(host, ann := visitor(host, "Ann"), clock=0)
    while not hosted.is_bots_turn:
        move(hosted.table)
    if way == "all leave":
        host.depart(ann)
    elif way == "a restart":
        await (host := host_in(tmp_path)).lobby.wake_bots()
        hosted = host.lobby.find(hosted.code)
    await until(host, "Ann", lambda: hosted.is_turn_of(host.people.named("Ann")))
    assert (hosted.record.load().turn, hosted.table is None) == (0, "score" not in way)


async def ann_away_after_a_move(host, **options):
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo")
    table = (await started(host, ann, bo, **options)).table
    while table.match.turn == 0:
        move(table)
    host.depart(ann)
    return table


def frames_for(visit):
    return list(iter(GuestSeat(visit.at, visit.person).next_frame, None))


@pytest.mark.parametrize("game", ["501", "500"])
async def test_a_returning_player_is_shown_the_moves_since_their_turn_once(tmp_path, game):
    table = await ann_away_after_a_move(host_in(tmp_path), game=game, clock=0)
    left_at = len(table.match.steps)
    while table.match.turn != 0:
        move(table)
    frames = frames_for(ann := await returning(host := host_in(tmp_path), "Ann"))
    assert [one.events for one in frames] == [one.events for one in table.match.steps[left_at:]]
    assert {one.view.seat for one in frames} == {0}
    host.depart(ann)
    assert frames_for(await returning(host_in(tmp_path), "Ann")) == []


async def test_each_score_sheet_that_a_bot_played_through_is_shown_and_no_other_old_move(tmp_path):
    table = await ann_away_after_a_move(host := host_in(tmp_path), target=900)
    while table.match.view(0).deal < 3 or table.match.turn != 0:
        table.stood_in = {0}
        if not table.move_bot():
            move(table)
    *ends, latest = frames_for(await returning(host, "Ann"))
    assert [e.number for one in ends for e in one.events if isinstance(e, DealEnded)] == [1, 2]
    assert (len(ends), latest.view) == (2, table.match.view(0))


@pytest.mark.parametrize("restarts", [False, True])
async def test_the_end_of_a_match_waits_for_a_player_who_missed_it(tmp_path, restarts):
    table = await ann_away_after_a_move(host := host_in(tmp_path), clock=0, target=30)
    secret = table.saver.state.link.secret
    play_out(table)
    await (host := host_in(tmp_path) if restarts else host).read_results()
    assert listed(host, "Ann") == [("over: see how it ended · with Bo", True)]
    assert listed(host, "Bo") == []
    ann = await returning(host, "Ann")
    assert (ann.at.table.match.scores, listed(host, "Ann")) == (table.match.scores, [])
    assert not restarts or ann.at.state.link.secret != secret
    await rematch(host.lobby, ann, ann.at)
    assert ann.at.is_waiting


async def test_a_score_sheet_goes_on_when_its_player_has_moved_on_another_device(tmp_path):
    host = host_in(tmp_path)
    hosted = await started(host, ann := visitor(host, "Ann"), visitor(host, "Bo"), target=900)
    Watcher(phone := SharedTablePresenter(host, ann, hosted))
    finish_the_deal(hosted.table)
    while hosted.table.match.turn != 0:
        move(hosted.table)
    phone.advance()
    assert phone.state is State.DEAL_OVER
    move(hosted.table)
    phone.advance()
    assert phone.board.view.deal == 2


async def test_someone_whom_a_rematch_left_behind_is_told(tmp_path):
    host, told = host_in(tmp_path), []
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo", lambda: told.append(news()))

    def news():
        return str(TableActions(host.lobby, bo).rematch_news())

    play_out((old := await started(host, ann, bo, target=10)).table)
    await rematch(host.lobby, ann, old)
    assert "a seat is held for you" in told[-1]
    host.lobby.deal(ann)
    assert "has begun without you" in told[-1]


async def test_the_call_to_move_names_another_table(tmp_path):
    host = host_in(tmp_path)
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo")
    waiting = await started(host, ann, bo)
    await started(host, ann)
    assert str(TableActions(host.lobby, ann).call()) == f"Your turn at table {waiting.code}."

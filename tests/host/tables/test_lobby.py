"""Seats and tables."""

import asyncio
import json

import pytest

from cardgames.host.errors import Refused
from cardgames.host.people.person import Ticket
from cardgames.host.tables.rematches import rematch
from cardgames.play.setup import Setup
from cardgames.storage.matches import read_all
from tests.support import positions
from tests.support.files import SAMPLES
from tests.support.lobby import (
    guest,
    host_in,
    move,
    open_table,
    play_out,
    started,
    visitor,
)


def copies(host, guest_id):
    return read_all(host.folders.profile(host.people[guest_id]).matches.listing())


async def test_with_every_player_away_no_bot_stands_in_and_the_match_leaves_memory(tmp_path):
    host = host_in(tmp_path)
    ann, bo, onlooker = (visitor(host, name) for name in ("Ann", "Bo", "Di"))
    hosted = await started(host, ann, bo)
    await host.lobby.join(onlooker, hosted)
    hosted.run_out_of_time()
    assert hosted.table.stood_in == {0}
    host.depart(bo)
    host.depart(ann)
    assert hosted.table.stood_in == set()
    host.depart(onlooker)
    assert hosted.table is None
    assert host.lobby.table_of(ann.person) is hosted


async def test_only_the_first_in_line_who_is_here_may_deal(tmp_path):
    host = host_in(tmp_path)
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo")
    hosted = open_table(host, ann, Setup("501", 3), private=False)
    await host.lobby.join(bo, hosted)
    with pytest.raises(Refused, match="Someone else must deal"):
        host.lobby.deal(bo)
    host.depart(ann)
    host.lobby.deal(bo)
    assert [one.name for one in hosted.table.match.players[:2]] == ["Ann", "Bo"]
    with pytest.raises(Refused):
        host.lobby.deal(bo)


async def test_an_onlooker_at_a_full_table_gets_a_seat_that_comes_free(tmp_path):
    host = host_in(tmp_path, max_name=40)
    ann, bo, cy = (visitor(host, name) for name in ("A" * 40, "Bo", "C" * 40))
    hosted = open_table(host, ann, Setup("500", 2), private=False)
    for visit in (bo, cy):
        await host.lobby.join(visit, hosted)
    host.lobby.leave(bo)
    host.lobby.deal(ann)
    assert [player.name for player in hosted.table.match.players] == ["A" * 40, "C" * 40]


async def test_a_seat_in_the_waiting_room_is_kept_only_for_the_grace_period(tmp_path):
    host, told = host_in(tmp_path, grace=0), asyncio.Event()
    ann, bo = visitor(host, "Ann", told.set), visitor(host, "Bo")
    hosted = open_table(host, ann, Setup("501", 3), private=False)
    await host.lobby.join(bo, hosted)
    host.depart(bo)
    assert [one.name for one in hosted.seated] == ["Ann", "Bo"]
    told.clear()
    await told.wait()
    assert [one.name for one in hosted.seated] == ["Ann"]


async def test_a_seat_that_was_given_up_stays_so_after_a_restart(tmp_path):
    host = host_in(tmp_path)
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo")
    await started(host, ann, bo)
    host.depart(ann)
    host.lobby.step_out(bo)
    await host.lobby.give_up_seat(bo.person)
    lobby = host_in(tmp_path).lobby
    assert (lobby.table_of(bo.person), lobby.table_of(ann.person).seats[1]) == (None, None)


async def test_a_match_is_said_to_be_saved_only_where_there_is_one(tmp_path):
    host = host_in(tmp_path)
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo")
    hosted = open_table(host, ann, Setup("501", 3), private=False)
    assert host.save_status(ann) is None
    host.lobby.deal(ann)
    await host.lobby.join(bo, hosted)
    assert (str(host.save_status(ann)), host.save_status(bo)) == ("Your match is saved.", None)


async def test_a_player_is_told_once_of_a_second_connection_to_their_seat(tmp_path):
    host = host_in(tmp_path)
    hosted = await started(host, ann := visitor(host, "Ann"), bo := visitor(host, "Bo"))
    await host.lobby.join(other := visitor(host, "Ann"), hosted)
    assert ("on another device" in str(ann.notice), other.notice, bo.notice) == (True, None, None)
    ann.notice = None
    host.lobby.step_out(other)
    await host.lobby.join(other, hosted)
    assert ann.notice is None


async def test_a_seat_given_up_in_format_1_is_a_bots(tmp_path):
    match = positions.with_marriages(people=("Ann", "Bo"), target=60)
    ann, bo = guest("Ann").id, guest("Bo").id
    sittings = [[ann, "Ann", 0, 1, None], [bo, "Bo", 1, 1, 1]]
    match.notes["table"] = {"code": "ABCDE", "private": False, "guests": [ann, None]}
    match.notes["table"] |= {"opener": ann, "removed": [], "sittings": sittings}
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "a.json").write_text(json.dumps(match.to_record()))
    host = host_in(tmp_path)
    await host.lobby.join(visitor(host, "Ann"), hosted := host.lobby.find("ABCDE"))
    assert (hosted.table.level_of(1), hosted.table.allows_help) == ("normal", False)
    play_out(hosted.table)
    (result,) = host.results.known.values()
    assert [(part.name, part.total is None) for part in result.parts] == [("Ann", False)]


async def test_a_table_of_format_1_opens_whole(tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "a.json").write_bytes((SAMPLES / "host" / "table.json").read_bytes())
    (tmp_path / "tables" / "b.json").write_text("{damaged")
    host = host_in(tmp_path)
    bo = host.arrive(Ticket(host.people.with_code("abcd-efgh-jkmn")), lambda: None)
    hosted = host.lobby.table_of(bo.person)
    await host.lobby.join(bo, hosted)
    assert hosted.seat_of(guest("Ann")) == 0
    assert (hosted.code, hosted.private, hosted.seat_of(bo.person)) == ("K7P2Q", True, 1)
    assert (hosted.table.match.scores, hosted.table.match.turn) == ((20, 0, 0), 1)


async def test_a_match_that_ended_as_the_server_died_still_reaches_its_players(tmp_path):
    match = positions.with_marriages(target=20)
    match.play("marriage D")
    match.notes["table"] = {"code": "ABCDE", "private": False, "guests": ["ann"]}
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "a.json").write_text(json.dumps(match.to_record()))
    (saved,) = copies(host_in(tmp_path), "ann")
    assert saved.summary.winner == 0
    assert not list((tmp_path / "tables").iterdir())


async def test_each_players_copy_counts_for_their_own_seat(tmp_path):
    host = host_in(tmp_path)
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo")
    play_out((await started(host, ann, bo, target=10)).table)
    assert [copies(host, one.person.id)[0].summary.seat for one in (ann, bo)] == [0, 1]


async def test_the_tables_record_stays_until_every_copy_is_written(tmp_path, disk):
    host = host_in(tmp_path)
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo")
    hosted = await started(host, ann, bo, target=10)
    disk.full = ann.person.id
    play_out(hosted.table)
    assert (hosted.record.path.exists(), copies(host, ann.person.id)) == (True, [])
    assert "not saved: no space left" in str(host.save_status(ann))
    bo.profile.matches.delete(copies(host, bo.person.id)[0].path)
    disk.full = None
    host.retry_queue.retry()
    assert [len(copies(host, one.person.id)) for one in (ann, bo)] == [1, 0]
    assert (hosted.record.path.exists(), str(host.save_status(ann))) == (
        False,
        "Your match is saved.",
    )


async def test_an_unsaved_table_outlives_its_guests_and_is_saved_at_the_end(tmp_path, disk, caplog):
    host = host_in(tmp_path)
    hosted = await started(host, ann := visitor(host, "Ann"))
    disk.full = ""
    move(hosted.table)
    host.depart(ann)
    await host.lobby.join(ann := visitor(host, "Ann"), hosted)
    assert len(hosted.table.match.steps) == 2
    host.depart(ann)
    assert not host.save_for_the_last_time()
    assert "changes are lost" in caplog.text
    disk.full = None
    assert host.save_for_the_last_time()
    assert len(hosted.record.load().steps) == 2


async def test_waiting_for_others_is_not_idling(tmp_path, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("cardgames.host.tables.hosted_table.monotonic", lambda: now[0])
    host = host_in(tmp_path)
    visits = ann, bo, onlooker = [visitor(host, name) for name in ("Ann", "Bo", "Di")]
    hosted = await started(host, ann, bo)
    await host.lobby.join(onlooker, hosted)
    ann.note_key()
    now[0] = 100
    assert [visit.seconds_idle for visit in visits] == [100, 0, 0]
    while hosted.table.match.turn == 0:
        move(hosted.table)
    now[0] = 130
    assert [visit.seconds_idle for visit in visits] == [0, 30, 0]


async def test_a_rematch_holds_a_seat_for_as_long_as_its_guest_is_at_the_old_table(tmp_path):
    host, told = host_in(tmp_path, grace=0), asyncio.Event()
    ann, bo, cy = visitor(host, "Ann", told.set), visitor(host, "Bo"), visitor(host, "Cy")
    play_out((old := await started(host, ann, bo, cy, target=10)).table)
    await rematch(host.lobby, ann, old)
    host.depart(cy)
    while len(old.rematch.seated) == 3:
        told.clear()
        await told.wait()
    assert [one.name for one in old.rematch.seated] == ["Ann", "Bo"]


async def test_nobody_is_seated_at_a_waiting_table_that_has_closed(tmp_path, monkeypatch):
    monkeypatch.setattr("cardgames.host.tables.lobby.MOST_TABLES", 1)
    host = host_in(tmp_path)
    ann, bo, cy, di = (visitor(host, name) for name in ("Ann", "Bo", "Cy", "Di"))
    await started(host, cy, di)
    hosted = open_table(host, ann, Setup("500", 2), private=False)
    for visit in (bo, cy, di):
        await host.lobby.join(visit, hosted)
    for visit in (ann, bo):
        host.lobby.leave(visit)
    await host.lobby.give_up_seat(cy.person)
    host.depart(di)
    assert (host.lobby.is_open(hosted), hosted.seated) == (False, [])

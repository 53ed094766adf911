"""Limits on guests and their space."""

import logging
from datetime import date

import pytest

from cardgames.daily.tries import DailyTry
from cardgames.host.errors import Refused
from cardgames.host.people.person import Ticket
from cardgames.language import Problem
from cardgames.play.setup import Setup
from cardgames.play.table import Table
from cardgames.storage.first_tries import FirstTry
from cardgames.storage.stored_folder import MOST_UNSAVED
from tests.support import positions
from tests.support.app import new_match
from tests.support.lobby import host_in, move, open_table, play_out, started, visitor


def alone(visit, match=None):
    match = match or new_match("501")
    return Table.saved_in(visit.profile.matches.new_file(match), match)


async def test_the_longest_absent_guest_with_nothing_to_lose_makes_room(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    host = host_in(tmp_path, max_guests=8)
    names = ("regular", "pad", "pair 1", "pair 2", "at a table", "here", "older", "newer")
    visits = {name: visitor(host, name) for name in names}
    alone(visits["regular"], positions.mid_501())
    await started(host, visits["pair 1"], visits["pair 2"])
    long_table = (await started(host, visits["at a table"])).table
    while long_table.match.steps[-1].state.deal == 1:
        move(long_table)
    abandoned = await started(host, visits["older"])
    for name in ("pad", "here", "newer"):
        alone(visits[name])
    (pads := visits["pad"].profile.folders.data / "pads").mkdir(parents=True)
    (pads / "a.json").write_text("{}")
    for age, (name, visit) in enumerate(visits.items()):
        if name != "here":
            host.depart(visit)
        visit.person.last_seen = age

    def forgotten():
        return [name for name in names if not host.people.named(name)]

    await started(host, visitor(host, "first"))
    assert (forgotten(), abandoned.record.path.exists()) == (["older"], False)
    assert "forgot 'older'" in caplog.text
    await started(host, visitor(host, "second"))
    with pytest.raises(Refused, match="no room for new players"):
        await started(host, visitor(host, "third"))
    assert forgotten() == ["older", "newer"]


def test_guests_who_arrive_together_still_count_against_the_limit(tmp_path):
    host = host_in(tmp_path, max_guests=2)
    visits = [visitor(host, f"guest {number}") for number in range(8)]
    tables = [alone(visit) for visit in visits]
    for visit in visits:
        visit.profile.settings.update({"theme": "dark"})
        visit.profile.matches.remember(visit.profile.matches.listing())
    assert len(list(host.folders.folder.iterdir())) == 2
    assert ["no room for new players" in str(table.warning) for table in tables].count(True) == 6
    for visit in visits[2:]:
        host.depart(visit)
    assert host.retry_queue.unsaved() == []


def test_a_guest_who_is_told_that_their_space_is_full_gets_no_seat_and_loses_nothing(tmp_path):
    host = host_in(tmp_path, max_disk=2)
    ann = visitor(host, "Ann")
    old, table = alone(ann, positions.mid_501()), alone(ann)
    while not table.warning:
        move(table)
    move(table)
    with pytest.raises(Refused, match="space here is full"):
        open_table(host, ann, Setup("501", 3), private=False)
    host.depart(ann)
    (ann := visitor(host, "Ann")).profile.matches.delete(old.saver.path)
    assert host.retry_queue.unsaved() == []
    assert ann.profile.matches.file(table.saver.path).load().to_record() == table.match.to_record()


def test_a_host_holds_only_so_many_unsaved_matches_and_saves_them_as_it_stops(tmp_path):
    host = host_in(tmp_path, max_disk=1)
    ann = visitor(host, "Ann")
    for _ in range(MOST_UNSAVED):
        alone(ann, positions.mid_501())
    with pytest.raises(Problem, match="Too many"):
        alone(ann)
    assert host.save_for_the_last_time()
    assert len(list(ann.profile.matches.path.iterdir())) == MOST_UNSAVED


async def test_nobody_is_forgotten_while_their_finished_table_can_still_be_seen(tmp_path):
    host = host_in(tmp_path, max_guests=1)
    host.web_url, bo = "http://cards.example/", visitor(host, "Bo")
    play_out((await started(host, bo, target=20)).table)
    bo.profile.matches.delete(bo.profile.matches.listing()[0].path)
    host.depart(bo)
    host.rename(visitor(host, "Cy").person, "Di")
    assert bo.person in host.people


def test_a_host_remembers_only_so_many_for_whom_it_has_no_room(tmp_path):
    host = host_in(tmp_path, max_guests=1, max_connections=3)
    visitor(host, "Ann")
    for number in range(9):
        host.depart(visitor(host, f"Stranger {number}"))
    assert [len(list(one.people)) for one in (host, host_in(tmp_path))] == [4, 1]


def test_drafts_that_a_kill_left_are_swept_at_the_start_or_when_their_person_comes(tmp_path):
    places = ("tables", "guests/a", "guests/a/matches", "guests/a/cache")
    for place in places:
        (tmp_path / place).mkdir(parents=True, exist_ok=True)
        (tmp_path / place / ".0123456789abcdef.tmp").touch()
    (tmp_path / "tables" / ".mine.tmp").touch()
    (host := host_in(tmp_path)).arrive(Ticket(host.people["a"]), lambda: None)
    assert [path.name for path in tmp_path.rglob("*.tmp")] == [".mine.tmp"]


@pytest.mark.parametrize("finishes", [False, True])
async def test_a_daily_deal_keeps_its_guest_only_once_it_is_finished(tmp_path, finishes):
    host = host_in(tmp_path, max_guests=1)
    ann = visitor(host, "Ann")
    await DailyTry.at(ann.profile, "501", ann.thinker)
    if finishes:
        ann.profile.first_tries.put("500", date(2026, 1, 1), FirstTry("Ann", [], points=0))
    host.depart(ann)
    assert (visitor(host, "Bo").person in host.people.unkept) == finishes


def test_a_match_that_is_opened_again_while_unsaved_still_says_so(tmp_path, disk):
    host = host_in(tmp_path)
    table = alone(ann := visitor(host, "Ann"))
    disk.full = ""
    move(table)
    (file := ann.profile.matches.file(table.saver.path)).load()
    assert "Not saved: no space left" in str(file.warning)
    disk.full = None
    host.retry_queue.retry()
    assert file.warning is None

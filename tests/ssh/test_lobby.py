"""The host's insides, in this process."""

import asyncio
import gc
import json
import sys
import weakref

import pytest

from cardgames.ssh import guests
from cardgames.ssh.app import GuestApp
from cardgames.ssh.entry import Entry
from cardgames.ssh.host import Host
from cardgames.ssh.hosted import Visit
from cardgames.ssh.limits import Limits, Refused
from cardgames.table.setup import Setup
from cardgames.table.thinking import Thinker
from cardgames.tui.terminal.abilities import Abilities
from tests.support import positions
from tests.support.app import press, text
from tests.support.files import SAMPLES


def host_in(folder, **limits):
    chosen = Limits(**limits)
    return Host(folder, chosen, Entry(chosen, None, None), Thinker())


def visitor(host, name):
    visit = Visit(guests.by_key(name.encode(), name), lambda: None)
    host.lobby.arrive(visit)
    return visit


def started(host, *visits):
    hosted = host.lobby.open(visits[0], Setup("501", 3), private=False)
    for visit in visits[1:]:
        host.lobby.join(visit, hosted)
    host.lobby.start(hosted)
    return hosted


async def test_with_every_player_away_no_bot_stands_in_and_the_match_leaves_memory(tmp_path):
    host = host_in(tmp_path, grace=0)
    ann, bo, onlooker = (visitor(host, name) for name in ("Ann", "Bo", "Di"))
    hosted = started(host, ann, bo)
    host.lobby.join(onlooker, hosted)
    changed = asyncio.Event()
    host.lobby.depart(bo)
    hosted.table.watch(changed.set)
    await changed.wait()
    assert hosted.table.stood_in == {1}
    host.lobby.depart(ann)
    assert hosted.table.stood_in == set()
    host.lobby.depart(onlooker)
    assert hosted.table is None
    assert host.lobby.table_of(ann.guest) is hosted


async def test_a_guest_has_one_seat_at_a_time(tmp_path):
    host = host_in(tmp_path)
    started(host, ann := visitor(host, "Ann"))
    with pytest.raises(Refused, match="Give it up first"):
        host.lobby.open(ann, Setup("500", 4), private=False)


async def test_an_onlooker_at_a_full_table_gets_a_seat_that_comes_free(tmp_path):
    host = host_in(tmp_path, max_name=40)
    ann, bo, cy = (visitor(host, name) for name in ("A" * 40, "Bo", "a" * 40))
    hosted = host.lobby.open(ann, Setup("500", 2), private=False)
    for visit in (bo, cy):
        host.lobby.join(visit, hosted)
    host.lobby.go(bo, None)
    host.lobby.give_up_seat(bo.guest)
    host.lobby.start(hosted)
    assert [player.name for player in hosted.table.match.players] == ["A" * 40, "a" * 38 + " 2"]


async def test_a_table_of_format_1_opens_whole(tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "a.json").write_bytes((SAMPLES / "host" / "table.json").read_bytes())
    (tmp_path / "tables" / "b.json").write_text("{damaged")
    host = host_in(tmp_path)
    bo = Visit(guests.by_code("Bo", "abcd-efgh-jkmn"), lambda: None)
    hosted = host.lobby.table_of(bo.guest)
    host.lobby.join(bo, hosted)
    assert hosted.seat_of(guests.by_key(b"Ann", "Ann")) == 0
    assert (hosted.code, hosted.private, hosted.seat_of(bo.guest)) == ("K7P2Q", True, 1)
    assert (hosted.table.match.scores, hosted.table.match.turn) == ((20, 0, 0), 1)


async def test_a_match_that_ended_as_the_server_died_still_reaches_its_players(tmp_path):
    match = positions.with_marriages(target=20)
    match.play("marriage D")
    match.notes["table"] = {"code": "ABCDE", "private": False, "guests": ["ann"]}
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "a.json").write_text(json.dumps(match.to_record()))
    (saved,) = host_in(tmp_path).guests.profile("ann").matches.scan()
    assert saved.summary.winner == 0
    assert not list((tmp_path / "tables").iterdir())


async def test_a_guest_cannot_replay_a_match_that_is_not_over(tmp_path):
    host = host_in(tmp_path)
    with GuestApp(host, guests.by_key(b"Ann", "Ann"), Abilities()) as app:
        async with app.run_test() as pilot:
            app.call_later(app.start, positions.mid_501())
            for keys in (["tab", "1"], ["0", "e", "1"]):
                await press(pilot, *keys)
                assert "replay" not in text(app).lower()


async def test_a_guests_app_leaves_the_hosts_tasks_as_they_were(tmp_path, monkeypatch):
    def eager(loop, coroutine, **options):
        return asyncio.Task(coroutine, loop=loop, **options)

    async def leave(pilot):
        pilot.app.exit()

    monkeypatch.setattr(asyncio, "eager_task_factory", eager, raising=False)
    with GuestApp(host_in(tmp_path), guests.by_key(b"Ann", "Ann"), Abilities()) as app:
        await app.run_async(headless=True, auto_pilot=leave)
    assert asyncio.get_running_loop().get_task_factory() is None


async def test_a_departed_guests_app_is_freed_and_never_took_the_hosts_output(tmp_path):
    host, stdout = host_in(tmp_path), sys.stdout

    async def visit():
        with GuestApp(host, guests.by_key(b"Ann", "Ann"), Abilities()) as app:
            async with app.run_test() as pilot:
                await press(pilot, "h", "a", "a", "enter")
                assert sys.stdout is stdout
        return weakref.ref(app)

    departed = await asyncio.create_task(visit())
    await asyncio.create_task(visit())
    gc.collect()
    assert departed() is None


@pytest.mark.parametrize(
    "keys",
    ["", "h", "h b", "h b a", "h d", "h e"],
    ids=["menu", "lobby", "open", "waiting", "watching", "joined"],
)
def test_snapshot(snap_compare, tmp_path, monkeypatch, keys):
    codes = iter(["K7P2Q", "M4XWD", "R9TBE"])
    monkeypatch.setattr("cardgames.ssh.lobby.new_code", lambda _: next(codes))
    monkeypatch.setattr(
        "cardgames.ssh.lobby.Match", lambda *_, **__: positions.with_marriages(people=("Ann", "Bo"))
    )
    host = host_in(tmp_path)
    app = GuestApp(host, guests.by_code("Di", "ABCDEFGHJKMN"), Abilities())

    async def script(pilot):
        started(host, visitor(host, "Ann"), visitor(host, "Bo"))
        setup = Setup.usual("500", app.settings)
        host.lobby.open(visitor(host, "Cy"), setup, private=False)
        host.lobby.arrive(app.visit)
        await press(pilot, *keys.split())

    assert snap_compare(app, run_before=script)

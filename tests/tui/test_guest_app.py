"""A guest's app, in this process."""

import asyncio
import gc
import sys
import weakref

import pytest

from cardgames.host.people import guests
from cardgames.play.setup import Setup
from cardgames.tui.guest.app import GuestApp
from cardgames.tui.terminal.abilities import Abilities
from tests.support import positions
from tests.support.app import press, text
from tests.support.lobby import Rigged, host_in, open_table, started, visitor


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
def test_snapshot(snap_compare, tmp_path, keys):
    host = host_in(tmp_path, Rigged(positions.with_marriages, "K7P2Q", "M4XWD", "R9TBE"))
    app = GuestApp(host, guests.by_code("Di", "ABCDEFGHJKMN"), Abilities())

    async def script(pilot):
        await started(host, visitor(host, "Ann"), visitor(host, "Bo"))
        setup = Setup.usual("500", app.viewer.profile.settings)
        open_table(host, visitor(host, "Cy"), setup, private=False)
        host.lobby.visits.sort(key=lambda visit: visit.guest.name)
        await press(pilot, *keys.split())

    assert snap_compare(app, run_before=script)

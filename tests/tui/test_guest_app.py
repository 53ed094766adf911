"""A guest's app, in this process."""

import asyncio
import gc
import sys
import weakref

import pytest

from cardgames.host.access.policy import Policy
from cardgames.language import language_named
from cardgames.play.setup import Setup
from cardgames.tui.guest.app import GuestApp
from cardgames.tui.terminal.abilities import Abilities
from tests.support import positions
from tests.support.app import press, text
from tests.support.lobby import (
    Rigged,
    by_key,
    host_in,
    keyless,
    open_table,
    owner_of,
    started,
    ticket,
    visitor,
)


async def test_a_guest_cannot_replay_a_match_that_is_not_over(tmp_path):
    host = host_in(tmp_path)
    with GuestApp(host, ticket(host, "Ann"), Abilities()) as app:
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
    with GuestApp(host := host_in(tmp_path), ticket(host, "Ann"), Abilities()) as app:
        await app.run_async(headless=True, auto_pilot=leave)
    assert asyncio.get_running_loop().get_task_factory() is None


async def test_a_departed_guests_app_is_freed_and_never_took_the_hosts_output(tmp_path):
    host, stdout = host_in(tmp_path), sys.stdout

    async def visit():
        with GuestApp(host, ticket(host, "Ann"), Abilities()) as app:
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
    app = GuestApp(host, keyless(host, "Di"), Abilities())

    async def script(pilot):
        await started(host, visitor(host, "Ann"), visitor(host, "Bo"))
        setup = Setup.usual("500", app.viewer.profile.settings)
        open_table(host, visitor(host, "Cy"), setup, private=False)
        host.lobby.visits.sort(key=lambda visit: visit.person.name)
        await press(pilot, *keys.split())

    assert snap_compare(app, run_before=script)


def owners_app(tmp_path, language="en"):
    host = host_in(tmp_path, policy=Policy.INVITED)
    host.web_url = "http://cards.example.org:8080/"
    host.people.make_owner((di := keyless(host, "Di")).person)
    app = GuestApp(host, di, Abilities(language=language_named(language)))
    app.visit.profile.settings.override("speed", "instant")
    return app


@pytest.mark.parametrize(
    ("language", "keys"),
    [("en", ""), ("fi", "o"), ("en", "p"), ("it", "p d"), ("fi", "p d d")],
    ids=["menu", "code", "people", "person", "question"],
)
def test_the_owners_snapshot(snap_compare, tmp_path, language, keys):
    app = owners_app(tmp_path, language)

    async def script(pilot):
        for name in ("Aino", "Bo", "Nonna Carmelina", *(f"Serkku {n}" for n in range(8))):
            visitor(app.host, name)
        await press(pilot, *keys.split())

    assert snap_compare(app, run_before=script)


async def test_the_owner_renames_and_merges_by_keys(tmp_path):
    with owners_app(tmp_path) as app:
        for name in ("Al", "Bo"):
            visitor(app.host, name)
        async with app.run_test() as pilot:
            await press(pilot, "p", "d", "a", "backspace", "backspace", "b", "o", "enter")
            assert "already called bo" in text(app)
            await press(pilot, "b", "enter", "c", "a")
            assert "Bo and bob become one player" in text(app)
            await press(pilot, "enter")
            assert [one.name for one in app.host.people] == ["Di", "bob"]
            assert "Let a device in" in text(app)


async def test_rejoining_from_a_history_asks_first_and_then_leads_to_the_seat(tmp_path):
    with owners_app(tmp_path) as app:
        await started(app.host, bo := visitor(app.host, "Bo"))
        code = app.host.people.code_of(bo.person).replace("-", "").lower()
        async with app.run_test() as pilot:
            await press(pilot, "i", *code, "enter")
            assert "ABCD-EFGH-JKMN" in text(app)
            await press(pilot, "escape")
            assert "Welcome, Di" in text(app)
            await press(pilot, "i", *code, "enter", "enter")
            assert (app.visit.person, "trick 1" in text(app)) == (bo.person, True)


async def test_on_a_shared_key_the_owners_code_can_be_typed_at_once(tmp_path):
    host = host_in(tmp_path)
    ann, _ = owner_of(host)
    (entrance := by_key(host, "Bo", "Ann")).choose(None)
    entrance.enter()
    code = host.people.code_of(ann.person).replace("-", "").lower()
    with GuestApp(host, ann.ticket, Abilities()) as app:
        async with app.run_test() as pilot:
            await press(pilot, "p", *code, "enter")
            assert "Let a device in" in text(app)

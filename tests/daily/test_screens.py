"""The daily deal in the app, in plain mode and on a host."""

import io
from types import SimpleNamespace

import pytest

from cardgames.daily import deal
from cardgames.plain.console import Console
from cardgames.plain.guest.words import all_standings
from cardgames.plain.menu import Menu
from cardgames.plain.streams import BlockingThinker, Streams
from cardgames.tui.guest.app import GuestApp
from cardgames.tui.terminal.abilities import Abilities
from cardgames.web.pages.standings import StandingsPage
from cardgames.words.games import GUIDES
from tests.support.app import app_in, at_result, play_by_keys, press, text
from tests.support.daily import DAY, played
from tests.support.files import records
from tests.support.lobby import host_in, keyless, visitor

pytestmark = pytest.mark.usefixtures("profile")


async def test_from_the_menu_to_the_result_and_back_to_it(home):
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot, "m", "b")
        assert "This try counts" in text(app)
        await play_by_keys(pilot, at_result)
        result = text(app)
        assert "Your first try counts. Streak: 1 day." in result
        await press(pilot, "!")
        assert type(app.screen).__name__ == "ReviewScreen"
        assert [one.cost for one in app.viewer.profile.findings.load().deals] == [None]
        await press(pilot, "0")
        assert "No unfinished match" in text(app)
        await press(pilot, "m", "b")
        assert (text(app), len(records(home))) == (result, 1)
        await press(pilot, "enter")
        assert f"practice {DAY}" in text(app)


async def test_in_plain_mode_playing_as_the_expert_does_matches_it(profile, home):
    twin = await played(app_in(home / "twin").viewer.profile, moves=0)
    match, expert = twin.match, deal.Bot("501", deal.LEVEL, twin.match.seed)
    while match.turn is not None:
        match.play(expert(match.view(match.turn)))
    typed = "".join(f"{step.move}\n" for step in match.steps if step.seat == 0)
    console = Console(
        Streams(io.StringIO(f"m\n501\n{typed}"), said := io.StringIO()), ascii_only=True
    )
    await Menu(profile, console, BlockingThinker()).run()
    assert "You matched the expert." in said.getvalue()
    assert f"me {twin.points}, expert {twin.points}, streak 1\n" in said.getvalue()


async def test_a_host_keeps_the_days_results_through_deleting_and_a_restart(tmp_path, monkeypatch):
    host = host_in(tmp_path)
    ann, bo, cy = (visitor(host, name) for name in ("Ann", "Bo", "Cy"))
    assert host.daily.rows("501", cy) == []
    made = (await played(ann.profile)).points
    await played(bo.profile)
    await played(cy.profile, moves=5)
    for saved in ann.profile.matches.listing():
        ann.profile.matches.delete(saved.path)
    await played(ann.profile, level="easy")
    for one in (host, host_in(tmp_path)):
        rows = one.daily.rows("501", visitor(one, "Bo"))
        assert rows == [(1, "Ann", False, made, 1), (1, "Bo", True, made, 1)]
    assert f"1. Ann: {made} points, streak 1." in map(str, all_standings(host, cy, "501"))
    assert host.daily.rows("500", bo) == []
    page = StandingsPage(SimpleNamespace(host=host, visit=cy))
    assert all(f"'{name}'" in repr(list(page._daily(GUIDES[0]))) for name in ("Ann", "Bo"))
    bo.ticket = bo.ticket._replace(is_confined=True)
    assert [row.name for row in host.daily.rows("501", bo)] == ["Bo"]
    monkeypatch.setattr(deal, "today", lambda: DAY.replace(day=2))
    assert host.daily.rows("501", ann) == []


@pytest.mark.parametrize(
    ("keys", "language", "size"),
    [
        ("m", "en", (80, 24)),
        ("m a", "en", (80, 24)),
        ("m b", "it", (80, 24)),
        ("m b", "fi", (120, 36)),
    ],
    ids=["choice", "501", "500", "large"],
)
def test_snapshot(snap_compare, home, profile, keys, language, size):
    async def script(pilot):
        await played(profile, "501", level="easy")
        if keys != "m":
            await played(profile, "500")
        await press(pilot, *keys.split())

    assert snap_compare(app_in(home, language=language), terminal_size=size, run_before=script)


def test_snapshot_of_the_standings(snap_compare, tmp_path):
    host = host_in(tmp_path)
    app = GuestApp(host, keyless(host, "Di"), Abilities())

    async def script(pilot):
        await host.read_results()
        await played(visitor(host, "Väinö").profile, level="easy")
        await played(app.visit.profile)
        await press(pilot, "k")

    assert snap_compare(app, run_before=script)

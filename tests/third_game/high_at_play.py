"""Run by test_adding.py, in the copy of the package that has the game."""

import json

import pytest

from cardgames import IllegalMove, Match, bot, hint
from cardgames.language import ENGLISH, codes
from cardgames.storage.profile import Folders, Profile
from cardgames.tui.guest.app import GuestApp
from cardgames.tui.terminal.abilities import Abilities
from cardgames.web.session import BrowserSession
from tests.support.app import app_in, at_result, at_winner, press, text
from tests.support.command import cardgames
from tests.support.lobby import host_in, play_out, started, ticket, visitor
from tests.support.web import nodes_in, text_of


async def play_to_the_winner(pilot):
    while not at_winner(pilot.app.screen):
        await press(pilot, "enter" if at_result(pilot.app.screen) else "b")


def test_a_program_plays_it():
    match = Match("high", seed=1)
    with pytest.raises(IllegalMove, match="1 to 12"):
        match.play("play 13")
    while match.turn is not None:
        view = match.view(match.turn)
        match.play(hint(view).move if match.turn else bot("high", "easy")(view))
    assert match.scores[match.winner] >= 30


def test_the_arena_ranks_its_levels(home):
    run = cardgames(home, "arena", "high", "easy", "expert", "--matches", 20, "--seed", 1, "--json")
    assert run.returncode == 0, run.stderr
    wins = {one["bot"]: one["wins"] for one in json.loads(run.stdout)["bots"]}
    assert wins["expert"] > wins["easy"]


def test_the_plain_menu_leads_to_a_winner(home):
    every_card = "".join(f"play {number}\n" for number in range(1, 13))
    run = cardgames(home, "--plain", typed="high\nhelp\nhint\n" + every_card * 40)
    assert (run.returncode, run.stderr) == (0, "")
    for words in ("high, The highest card wins", "like play 7", "higher card", "won the match!"):
        assert words in run.stdout


def test_it_is_offered_no_score_pad(home):
    run = cardgames(home, "pad", "high", "Ann", "Bo")
    assert (run.returncode, "'501', '500'" in run.stderr) == (2, True)
    offer = cardgames(home, "--plain", typed="j\n").stdout.partition("real cards")[2]
    assert ("500" in offer, "high" in offer) == (True, False)


async def test_the_apps_menu_leads_to_a_winner_who_is_in_the_statistics(home):
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot)
        assert "The highest card wins" in text(app)
        await press(pilot, "t", "?")
        assert "dealt two cards" in text(app)
        await press(pilot, "escape", "a")
        await play_to_the_winner(pilot)
        deals = app.screen.seat.view.deal
        await press(pilot, "0", "f", "pagedown", "pagedown")
        normal = text(app).partition("Cards played")[2].partition("normal")[2].splitlines()[0]
        assert (normal.split()[0], normal.split()[-1]) == ("1", str(deals))
        await press(pilot, "escape", "e")
        assert "high" in text(app)
        await press(pilot, "escape", "g")
        assert "each change is kept" in text(app)
    settings = Profile(Folders.under(home)).settings
    assert (settings.get("high.target", 0, int), settings.problems) == (30, [])


@pytest.mark.parametrize("language", codes())
async def test_the_help_has_room_for_its_page(home, language):
    async with (app := app_in(home, language=language)).run_test() as pilot:
        await press(pilot, "d")
        assert "G high" in text(app)


async def test_a_host_seats_guests_at_it_and_ranks_them(home):
    await (host := host_in(home)).read_results()
    play_out((await started(host, visitor(host, "Ann"), visitor(host, "Bo"), game="high")).table)
    with GuestApp(host, ticket(host, "Cy"), Abilities()) as app:
        app.viewer.profile.settings.override("speed", "instant")
        async with app.run_test() as pilot:
            await press(pilot, "k")
            for words in ("Cards played", "Ann", "Bo"):
                assert words in text(app)
            await press(pilot, "escape", "h")
            (entry,) = (one for one in app.screen.entries() if "high" in f"{one.label}{one.value}")
            await press(pilot, entry.letter, "a", "enter")
            await play_to_the_winner(pilot)


async def test_a_browser_plays_it_to_a_winner(home):
    host = host_in(home)
    with BrowserSession(host, ticket(host, "Di"), ENGLISH, []) as browser:
        browser.settings.override("speed", "instant")
        await browser.go("")
        assert "The highest card wins" in text_of(json.loads(await browser.next_frame())["body"])
        match = (await started(host, browser.visit, game="high")).table.match
        while "won" not in text_of(page := json.loads(await browser.next_frame())["body"]):
            buttons = (node[1].get("data-do", "") for node in nodes_in(page))
            if name := next((one for one in buttons if one.startswith(("play ", "next"))), None):
                await browser.press({"do": name})
        assert match.winner is not None

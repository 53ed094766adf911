"""Talk, the table's menu, the clock, latecomers and standings, on a guest's screen."""

from contextlib import asynccontextmanager

import pytest
from textual import events

from cardgames.host.access.invitation import Address
from cardgames.host.tables.table_actions import TableActions
from cardgames.play.setup import Setup
from cardgames.storage.stored_folder import MOST_UNSAVED
from cardgames.tui.guest.app import GuestApp
from cardgames.tui.terminal.abilities import Abilities
from tests.support import positions
from tests.support.app import click, press, see, text
from tests.support.lobby import (
    Rigged,
    guest,
    host_in,
    keyless,
    move,
    open_table,
    play_out,
    started,
    ticket,
    visitor,
)


@pytest.fixture
def host(tmp_path):
    host = host_in(tmp_path, Rigged(positions.with_marriages, *["K7P2Q"] * 4))
    host.ssh_address = Address("cards.example.org", 2222)
    return host


def app_of(host, name, **settings):
    app = GuestApp(host, ticket(host, name), Abilities())
    for key, value in ({"speed": "instant", "tips": "off"} | settings).items():
        app.visit.profile.settings.override(key, value)
    return app


@asynccontextmanager
async def screen_of(host, name, **settings):
    with app_of(host, name, **settings) as app:
        async with app.run_test() as pilot:
            await press(pilot)
            yield app, pilot


async def ann_and_bo(host, **rules):
    """Ann is to lead. Returns the table, and what each of them can do from elsewhere."""
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo")
    hosted = await started(host, ann, bo, **rules)
    return hosted, TableActions(host.lobby, ann), TableActions(host.lobby, bo)


def said(actions):
    return [str(line.term) for line in actions.lines()]


async def test_while_the_line_is_open_no_key_or_click_plays_even_when_the_turn_comes(host):
    hosted, anns, _ = await ann_and_bo(host)
    async with screen_of(host, "Bo") as (_, pilot):
        await press(pilot, "/", "H", "e")
        while hosted.table.match.turn == 0:
            move(hosted.table)
        await press(pilot, "i", "1", "0", "?", "5", "!", "<", "a", "b")
        await click(pilot, "Trumps")
        assert hosted.table.match.turn == 1
        await press(pilot, "enter")
    assert (said(anns), hosted.table.match.turn) == (["Bo: Hei10?5!<ab"], 1)


async def test_a_line_that_is_open_in_the_waiting_room_stays_open_at_the_deal(host):
    bo = visitor(host, "Bo")
    async with screen_of(host, "Ann") as (app, pilot):
        await press(pilot, "h", "a", "a")
        assert "ssh -p 2222 name+K7P2Q@cards.example.org" in text(app)
        await host.lobby.join(bo, hosted := app.visit.at)
        await press(pilot, "/", "h")
        host.lobby.deal(app.visit)
        await press(pilot, "e", "i", "enter")
        assert "Lead any card" in text(app)
    assert (said(TableActions(host.lobby, bo)), len(hosted.table.match.steps)) == (["Ann: hei"], 1)


async def test_the_latest_message_hides_no_card_and_earlier_ones_scroll(host):
    hosted, _, bos = await ann_and_bo(host)
    async with screen_of(host, "Ann") as (app, pilot):
        before = text(app).splitlines()
        for number in range(4):
            bos.say(f"[b]number {number}[/b] " + "long " * 20)
        await press(pilot)
        title, *table = text(app).splitlines()
        assert ("Bo: [b]number 3[/b] long" in title, table) == (True, before[1:])
        await press(pilot, "tab", "/")
        assert "number 0" not in text(app)
        await press(pilot, "up", "up", "up")
        assert "number 0" in text(app)
    assert len(hosted.table.match.steps) == 1


async def test_each_reader_gets_a_stock_phrase_in_their_own_language_and_a_nudge_rings(host):
    *_, bos = await ann_and_bo(host)
    async with screen_of(host, "Ann", language="it") as (app, pilot):
        rings, app.bell = [], lambda: rings.append(1)
        await press(pilot, "/", "tab", "enter")
        assert (said(bos), "Ann: Ciao" in text(app)) == (["Ann: Hello!"], True)
        await press(pilot, "?")
        bos.say_phrase("nudge")
        await press(pilot)
        assert rings == [1]


async def test_a_refused_message_says_why_and_keeps_its_text(host):
    _, anns, _ = await ann_and_bo(host)
    async with screen_of(host, "Ann") as (app, pilot):
        for _ in range(5):
            anns.say("again")
        await press(pilot, "/", *"kept", "enter")
        assert ("Too many messages" in text(app), "kept" in text(app)) == (True, True)


async def test_the_menu_pauses_and_removes_after_asking(host):
    hosted, _, _ = await ann_and_bo(host)
    async with (
        screen_of(host, "Bo") as (_, bos_pilot),
        screen_of(host, "Ann") as (app, pilot),
    ):
        await press(pilot, "5", "1", "a")
        assert ("Press 5 to continue" in text(app), len(hosted.table.match.steps)) == (True, 1)
        await press(pilot, "5", "1", "5", "4")
        assert "Remove Bo from this table for good?" in text(app)
        await press(pilot, "escape")
        assert hosted.seat_of(guest("Bo")) == 1
        await press(pilot, "5", "4", "enter", "a")
        await see(bos_pilot, "You have been removed")
        assert len(hosted.table.match.steps) > 1


async def test_the_clock_shows_and_a_bot_plays_the_turn_that_it_ends(host):
    hosted, _, _ = await ann_and_bo(host, clock=20)
    async with screen_of(host, "Ann") as (app, pilot):
        assert "Your time: " in text(app)
        hosted.run_out_of_time()
        await press(pilot)
        assert ("Time for Bo" in text(app), hosted.table.match.turn) == (True, 1)


async def test_a_latecomer_takes_a_seat_and_is_dealt_in(host):
    hosted, _, _ = await ann_and_bo(host)
    async with screen_of(host, "Cy") as (app, pilot):
        await press(pilot, "h", "d")
        assert "5 take a seat" in text(app)
        await press(pilot, "5", "1")
        assert "You play from deal 2" in text(app)
        while hosted.table.match.steps[-1].state.deal == 1:
            assert app.screen.board.view.hand == ()
            move(hosted.table)
        await press(pilot, "enter")
        assert app.screen.board.view == hosted.table.match.view(2)


async def test_the_winners_screen_has_the_tally_and_the_standings_follow(host):
    hosted, _, _ = await ann_and_bo(host, target=20)
    async with screen_of(host, "Ann") as (app, pilot):
        await press(pilot, "1")
        assert "Wins this evening: Ann 1, Bo 0" in text(app)
        await press(pilot, "0", "k")
        assert "2. Bo 1 0 L 1 - 0" in " ".join(text(app).split())
    assert hosted.is_over


@pytest.mark.parametrize(
    ("language", "keys"),
    [("en", "/ tab"), ("it", "5"), ("fi", "0 k"), ("en", "")],
    ids=["talk", "menu", "standings", "latest"],
)
def test_snapshot(snap_compare, host, language, keys):
    app = app_of(host, "Ann", language=language)

    async def script(pilot):
        await host.read_results()
        bo, cy = visitor(host, "Bo"), visitor(host, "Väinö")
        for first, second in ((bo, cy), (cy, app.visit), (bo, app.visit)):
            play_out((await started(host, first, second, target=20)).table)
        await press(pilot, "0")
        hosted = open_table(host, app.visit, Setup("501", 3), private=False)
        for visit in (bo, cy):
            await host.lobby.join(visit, hosted)
        host.lobby.deal(app.visit)
        await press(pilot, "h", "a")
        TableActions(host.lobby, cy).say(
            "Hei kaikki! Laitan vain kahvin tippumaan ja tulen heti takaisin pöytään."
        )
        TableActions(host.lobby, bo).say_phrase("nudge")
        await press(pilot, *keys.split())

    assert snap_compare(app, run_before=script)


async def test_a_name_as_wide_as_the_window_leaves_room_for_what_is_said(host):
    wide = visitor(host, "語" * 40)
    await started(host, visitor(host, "Ann"), wide)
    async with screen_of(host, "Ann") as (app, pilot):
        await press(pilot, "/")
        TableActions(host.lobby, wide).say("good evening")
        await press(pilot)
        assert "good evening" in "".join(text(app).splitlines()[1:])


@pytest.mark.parametrize("keys", ["a a", "m a"], ids=["match", "daily deal"])
async def test_a_guest_with_too_many_unsaved_matches_is_told_so(host, disk, keys):
    disk.full, matches = "", visitor(host, "Ann").profile.matches
    for _ in range(MOST_UNSAVED):
        matches.new_file(match := positions.with_marriages()).save(match)
    async with screen_of(host, "Ann") as (app, pilot):
        await press(pilot, *keys.split())
        assert "Too many of your matches are not saved" in text(app)


@pytest.mark.parametrize("pasted", ["see you\nsoon", "see you soon\n", "see\tyou\r\n\r\nsoon\r"])
async def test_a_paste_waits_in_the_talk_line_with_its_lines_joined(host, pasted):
    _, anns, _ = await ann_and_bo(host)
    async with screen_of(host, "Bo") as (app, pilot):
        await press(pilot, "/")
        app.post_message(events.Paste(pasted))
        await press(pilot)
        assert said(anns) == []
        await press(pilot, "enter")
        assert said(anns) == ["Bo: see you soon"]


@pytest.mark.parametrize("keys", ["tab", "?", "0", "0 h", "0 a enter"])
async def test_the_call_and_the_countdown_show_on_every_screen(host, keys):
    hosted, *_ = await ann_and_bo(host, clock=20)
    async with screen_of(host, "Bo") as (app, pilot):
        await press(pilot, *keys.split())
        assert "Your time" not in text(app)
        hosted.table.play(0, ["play AD"], hosted.table.match.steps[-1])
        await see(pilot, "Your turn. Your time: ")


async def test_the_rejoin_code_shows_only_on_request(host):
    host.web_url = "http://cards.example.org/"
    code = "ABCD-EFGH-JKMN"
    with GuestApp(host, keyless(host, "Di"), Abilities()) as app:
        app.visit.profile.settings.override("speed", "instant")
        async with app.run_test() as pilot:
            for keys in ([], ["h", "a", "a"], ["1"], ["1", "5"], ["escape", "enter"], ["5"]):
                await press(pilot, *keys)
                assert code not in text(app)
            await press(pilot, "3")
            assert code in text(app)
            await press(pilot, "escape")
            assert code not in text(app)
            await press(pilot, "0")
            assert code not in text(app)
            await press(pilot, "o")
            assert code in text(app)


async def test_the_title_bar_does_not_say_the_same_thing_twice(host):
    hosted, _, _ = await ann_and_bo(host)
    async with screen_of(host, "Cy") as (app, pilot):
        await press(pilot, "h", "d", "5", "1")
        assert hosted.state.claims
        assert text(app).splitlines()[0].count("You play from") == 1

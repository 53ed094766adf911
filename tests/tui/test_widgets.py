"""Typing, clicking and scrolling, as Textual's widgets do them here."""

import json
import os

import pytest
from textual import events

from cardgames.tui.terminal.driver import Burst, key_event
from cardgames.words.sentences import how_long_ago
from tests.support import positions
from tests.support.app import app_in, click, lines, new_match, press, settle, text, wheel
from tests.support.files import plant, records


async def paste(pilot, pasted):
    pilot.app.post_message(events.Paste(pasted))
    await settle(pilot)


def many_matches(home, count):
    (home / "matches").mkdir(parents=True)
    record = json.dumps(new_match("501").to_record())
    for number in range(count):
        (path := home / "matches" / f"{number}.json").write_text(record)
        os.utime(path, (1e9 - number,) * 2)


async def test_text_can_be_edited_in_the_middle(home):
    async with app_in(home).run_test() as pilot:
        await press(pilot, "a", "b", *"A山x", "left", "left", *"Nn", "end", "backspace")
        await press(pilot, "home", "delete", "enter", "a")
    assert records(home)[0]["players"][0] == {"name": "Nn山"}


async def test_a_refusal_keeps_the_text_to_be_corrected(home):
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot, "a", "d", *"25000", "enter")
        assert "not 25000" in text(app)
        await press(pilot, "backspace", "enter", "a")
    assert records(home)[0]["rules"]["target"] == 2500


async def test_a_paste_loses_its_control_characters_and_what_does_not_fit(home):
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot, "a", "b")
        await paste(pilot, "[/]\x1b" + "x" * 30 + "\r")
        assert "At most 16 characters" in text(app)
        await press(pilot, "enter")
        assert "[/]" + "x" * 13 in text(app)
        await press(pilot, "d")
        pilot.app.post_message(Burst("300\r"))
        await press(pilot, "a")
    assert records(home)[0]["rules"]["target"] == 300


async def test_keys_typed_ahead_reach_the_screens_that_they_were_meant_for(home):
    async with (app := app_in(home)).run_test() as pilot:
        for key in ("B", "b", *"Zoë", "enter", "down", "right", "a", "tab"):
            app.post_message(key_event(key))
        await settle(pilot)
        assert "No round is finished" in text(app)
    assert records(home)[0]["players"][:2] == [{"name": "Zoë"}, {"name": "Aino", "bot": "expert"}]


@pytest.mark.parametrize("entry", ["Italian tricks", "B  500", "Settings", "Saved matches"])
async def test_a_double_click_does_no_more_than_one(home, entry):
    plant(home, positions.mid_501())
    seen = []
    for times in (1, 2):
        async with (app := app_in(home)).run_test() as pilot:
            await click(pilot, entry, times=times)
            seen.append(text(app))
    assert seen[0] == seen[1]
    assert "Q quit" not in seen[0]


async def test_a_click_steps_an_entry_and_the_footer_can_be_clicked(home):
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot, "g")
        await click(pilot, "Theme", times=2)
        assert app.look.theme == "light"
        await click(pilot, "? help")
        assert text(app).startswith(" Help")


async def test_the_wheel_scrolls_the_help_and_moves_through_a_form(home):
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot, "d")
        top = text(app)
        await wheel(pilot, 2)
        assert text(app).splitlines()[3:6] == top.splitlines()[7:10]
        await press(pilot, "escape", "g")
        await wheel(pilot, 2)
        assert "▶ C  ASCII" in text(app)


async def test_a_long_list_scrolls_and_its_letters_name_the_matches_in_sight(home):
    many_matches(home, 60)
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot, "e", "pagedown", "c")
        assert "21 of 60" in text(app)
        await wheel(pilot, 3)
        assert "25 of 60" in text(app)
        await press(pilot, "2", "enter")
    assert not (home / "matches" / "24.json").exists()
    assert len(records(home)) == 59


@pytest.mark.parametrize("keys", ["d down", "e down", "a b é", "f", "g"])
async def test_no_widget_brings_a_colour_or_a_character_that_the_terminal_lacks(home, keys):
    many_matches(home, 30)
    async with (app := app_in(home, colours="none", ascii="on")).run_test() as pilot:
        await press(pilot, *keys.split())
        styles = {segment.style for line in lines(app) for segment in line}
        assert {(style.color, style.bgcolor) for style in styles} == {(None, None)}
        assert text(app).isascii()
        if "down" in keys:
            assert any(list(line)[-1].style.reverse for line in lines(app)[1:-1]), "no scrollbar"


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (-5, "just now"),
        (61, "1 minute ago"),
        (7300, "2 hours ago"),
        (86400 * 60, "60 days ago"),
        (86400 * 61, "2 months ago"),
        (86400 * 800, "2 years ago"),
    ],
)
def test_a_match_is_dated_by_its_age(seconds, words):
    assert str(how_long_ago(seconds)) == words

"""The screens away from the table, by real key presses."""

from textual.geometry import Size

from cardgames.storage.settings import Settings
from tests.support import positions
from tests.support.app import app_in, new_match, press, text
from tests.support.files import plant, records, sample


async def test_the_set_up_is_used_and_remembered(home):
    async with app_in(home).run_test() as pilot:
        await press(pilot, "b", "b", *"Zoë", "enter", "c", "d", "left", "left")
        await press(pilot, "e", *"250", "enter", "h", "a")
    async with app_in(home).run_test() as pilot:
        await press(pilot, "b", "enter")
    for record in records(home):
        assert record["players"] == [
            {"name": "Zoë"},
            {"name": "Aino", "bot": "expert"},
            {"name": "Eero", "bot": "expert"},
        ]
        assert (record["rules"]["target"], record["rules"]["pile"]) == (250, "open")
    assert len(records(home)) == 2


async def test_a_bad_target_is_refused_with_the_range(home):
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot, "a", "d", "0", "enter")
        assert "Target must be a whole number from 1 to 10,000, not 0." in text(app)
        await press(pilot, "escape", "a")
    assert records(home)[0]["rules"]["target"] == 501


async def test_a_damaged_record_and_a_bad_setting_do_not_stop_the_menu(home):
    plant(home, new_match("501")).write_text("{oops")
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot)
        assert "Cannot open match.json: it is not valid JSON" in text(app)
    (home / "settings.conf").write_text("theme = pink\n")
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot)
        assert "theme must be felt, dark, light or high-contrast, not 'pink'" in text(app)
    assert (home / "matches" / "match.json").read_text() == "{oops"


async def test_a_setting_takes_effect_at_once_and_is_kept(home):
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot, "g", "b")
        assert "◀▶ change" in text(app)
        await press(pilot, "c")
        assert (app.look.theme, text(app).isascii()) == ("dark", True)
    assert Settings(home / "settings.conf").choice("theme") == "dark"


async def test_a_saved_match_is_resumed_from_the_list(home):
    plant(home, positions.mid_501())
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot, "e", "enter")
        assert "deal 3 · trick 6 of 13" in text(app)


async def test_a_match_is_deleted_only_after_enter(home):
    plant(home, positions.mid_501())
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot, "e", "2", "escape")
        assert len(records(home)) == 1
        await press(pilot, "2", "enter", "escape")
        assert (records(home), "No unfinished match" in text(app)) == ([], True)


async def test_a_replay_steps_forwards_and_back(home, short_reviews):
    plant(home, sample("501-finished"))
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot, "e", "enter")
        first = text(app)
        await press(pilot, "right", "right")
        assert "move 2 of" in text(app)
        await press(pilot, "left", "left", "left")
        assert text(app) == first
        await press(pilot, *["down"] * 12)
        assert "won the match!" in text(app)


async def test_every_page_of_the_help_scrolls_to_its_end(home):
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot, "?")
        for letter in "abcdef":
            await press(pilot, letter, "end")
            assert text(app).splitlines()[0].endswith("100%")
        await press(pilot, "escape")
        assert "Saved matches" in text(app)


async def test_the_language_is_switched_from_the_menu_at_once_and_kept(home):
    async with (app := app_in(home)).run_test() as pilot:
        seen = []
        for _ in range(2):
            await press(pilot, "l")
            assert "English · Suomi · Italiano" in text(app)
            await press(pilot, "d")
            seen.append(text(app))
            await press(pilot, "escape")
    assert ("Näppäimet" in seen[0], "Tasti" in seen[1], "Keys" in "".join(seen)) == (
        True,
        True,
        False,
    )
    assert Settings(home / "settings.conf").choice("language") == "it"


async def test_the_window_may_shrink_just_as_the_app_closes(home):
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot)
        screen = app.screen
        app.exit()
        app._size = Size(40, 10)
        screen.redraw()
        screen.on_idle()
        assert not screen.is_showing
    assert app.crash is None

"""Practice, puzzles and the trend, by keys and by typed lines."""

import io

import pytest

from cardgames.plain.console import Console
from cardgames.plain.menu import Menu
from cardgames.plain.play import PlainMatch
from cardgames.plain.streams import BlockingThinker, Streams, run
from cardgames.play.table import Table
from cardgames.tui.screens.practice import ComparisonScreen
from tests.support import positions
from tests.support.app import app_in, at_result, play_by_keys, press, text
from tests.support.files import InMemory, plant, records
from tests.support.findings import plant_findings, profile_in, with_a_history
from tests.support.keys import keys_for


def typed_at(front_end, typed):
    screen = io.StringIO()
    run(front_end(Console(Streams(io.StringIO(typed), screen), ascii_only=False)).run())
    return screen.getvalue()


def at_the_menu(home, typed):
    return typed_at(lambda console: Menu(profile_in(home), console, BlockingThinker()), typed)


async def test_a_deal_is_tried_again_and_nothing_is_saved(home):
    async with (app := app_in(home, positions.about_to_be_caught())).run_test() as pilot:
        await play_by_keys(pilot, at_result)
        await press(pilot, "!")
        kept = records(home), profile_in(home).findings.load()
        assert len(kept[1].deals) == 1
        await press(pilot, "6", "!", "tab")
        assert "practice" in text(app).splitlines()[0]
        await play_by_keys(pilot, lambda screen: isinstance(screen, ComparisonScreen))
        assert "First time" in text(app)
        await press(pilot, "6", "0")
        assert "Review" in text(app).splitlines()[0]
        assert (records(home), profile_in(home).findings.load()) == kept


async def test_puzzles_are_counted_asked_and_judged(home):
    plant_findings(home, lambda record: record.update(puzzles=record["puzzles"][:1]))
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot)
        assert "1 puzzle to try" in text(app)
        await press(pilot, "n")
        await press(pilot, *keys_for(app.screen.puzzle.played, app.screen.board))
        assert "Not this time." in text(app)
        await press(pilot, "enter")
        assert "You solved 0 of 1." in text(app)
        await press(pilot, "enter")
        assert "No puzzle now, and 1 later" in text(app)
    assert not records(home)


@pytest.mark.parametrize("key", ["n", "f"])
async def test_a_damaged_file_is_one_line_on_the_screen(home, key):
    (path := plant_findings(home)).write_text("{")
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot, key, "!")
        assert "Cannot open coach/reviews.json: it is not valid JSON" in text(app)
    assert path.read_text() == "{"


async def test_statistics_reviews_the_recent_deals(home):
    plant(home, positions.caught_with_the_queen())
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot, "f")
        assert text(app).count("No reviewed deal yet.") == 2
        await press(pilot, "!")
        assert "1 deal was reviewed." in text(app)
        await press(pilot, "x")
        assert "Last deal: " in text(app)


def test_practice_is_left_for_the_match_in_plain_mode(home):
    match, saved = positions.caught_with_the_queen(), InMemory()
    table, record = Table(match, saved, BlockingThinker()), match.to_record()
    typed = "review\nagain\n1\nsave\nback\n"
    said = typed_at(lambda console: PlainMatch.at(table, profile_in(home), console), typed)
    practice = said[said.index("This is practice") : said.index("The practice is over.")]
    assert "Saved" not in practice
    assert "From the very start" in said
    assert match.to_record() == record


def test_practice_ends_in_a_comparison_in_plain_mode(home):
    match = positions.with_marriages(target=20)
    match.play("marriage D")
    table, screen = Table(match, saved := InMemory(), BlockingThinker()), io.StringIO()
    console = Console(Streams(io.StringIO("marriage D\n"), screen), ascii_only=False)
    run(PlainMatch.at(table, profile_in(home), console).obey("again"))
    assert "You: 20 the first time, 20 now.\n" in screen.getvalue()
    assert not saved


def test_puzzles_in_plain_mode(home):
    plant_findings(home)
    said = at_the_menu(home, "n\nhint\nwhy AC\nplay AD\nplay 6S\nplay 2D\nback\n")
    assert "Hint" not in said
    assert "Solved: play the 6 of swords." in said
    assert "Not this time. Better: " in said
    assert said.index("4 puzzles to try") < said.index("2 puzzles to try")


def test_the_trend_in_plain_mode(home):
    plant_findings(home, with_a_history)
    said = at_the_menu(home, "trend\ny\n")
    assert "501. Last 7 deals: 3.1 points a deal. The 7 before: 9.9 points a deal." in said
    assert "oldest first: 42, 0, 25, 60, 12." in said
    assert "No recent deal is left to review." in said

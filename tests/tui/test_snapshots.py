"""Every screen as a picture, reached by real key presses."""

import os
import time

import pytest

from tests.support import positions
from tests.support.app import (
    app_in,
    at_result,
    at_winner,
    new_match,
    play_by_keys,
    played_until,
    press,
)
from tests.support.files import plant, sample
from tests.support.findings import plant_findings, with_a_history

SMALL, MEDIUM, LARGE, HUGE = (80, 24), (100, 30), (120, 36), (170, 52)


@pytest.fixture
def snap(snap_compare, home, still):
    def compare(match=None, keys="", *, size=SMALL, until=None, **settings):
        async def script(pilot):
            if until:
                await play_by_keys(pilot, until)
            await press(pilot, *keys.split())

        return snap_compare(app_in(home, match, **settings), terminal_size=size, run_before=script)

    return compare


@pytest.fixture
def loader(home):
    """A few saved matches, of fixed ages."""
    names = ("500-finished", "501-finished", "500-unfinished", "501-unfinished")
    paths = [plant(home, sample(name), f"{name}.json") for name in names]
    (damaged := home / "matches" / "damaged.json").write_text("{")
    for hours, path in zip((2500, 300, 30, 2.5, 0.21), [damaged, *paths], strict=True):
        os.utime(path, (time.time() - 3600 * hours,) * 2)


@pytest.mark.parametrize(
    "keys",
    [
        "",
        "a",
        "b i",
        "a d 0 enter",
        "d",
        "e",
        "e enter",
        "e c enter right right right",
        "e d enter end left",
        "f",
        "g",
    ],
    ids=[
        "menu",
        "501",
        "500",
        "refused",
        "help",
        "saved",
        "resumed",
        "replay 501",
        "replay 500",
        "stats",
        "settings",
    ],
)
def test_from_the_menu(snap, loader, keys):
    assert snap(keys=keys)


@pytest.mark.parametrize("size", [SMALL, MEDIUM, LARGE, HUGE], ids=["s", "m", "l", "xl"])
def test_501(snap, size):
    assert snap(positions.mid_501(), "right", size=size)


@pytest.mark.parametrize("size", [SMALL, MEDIUM, LARGE], ids=["s", "m", "l"])
def test_500(snap, size):
    assert snap(positions.mid_500(), "space b", size=size)


@pytest.mark.parametrize("theme", ["dark", "light", "high-contrast"])
def test_theme(snap, theme):
    assert snap(positions.with_a_swap(), "c d", theme=theme)


@pytest.mark.parametrize("language", ["it", "fi"])
@pytest.mark.parametrize(
    ("start", "keys"),
    [
        (None, ""),
        (None, "b"),
        (positions.mid_501, ""),
        (positions.mid_500, "space b"),
        (positions.mid_500, "tab"),
    ],
    ids=["menu", "set-up", "501", "500", "scores"],
)
def test_in_another_language(snap, language, start, keys):
    assert snap(start and start(), keys, language=language)


def test_monochrome_ascii(snap):
    assert snap(positions.mid_501(), colours="none", ascii="on")


def test_six_players_and_sixteen_melds(snap):
    assert snap(positions.crowded(), "a")


def test_a_hand_of_over_forty_cards(snap):
    assert snap(positions.huge_pile(), "3 enter a . s t")


def test_an_open_pile(snap):
    assert snap(positions.huge_pile(pile="open"))


def test_a_tip(snap):
    assert snap(positions.with_marriages(), tips="on")


def test_a_warning(snap):
    assert snap(positions.with_marriages(), "c")


def test_a_question(snap):
    assert snap(positions.with_a_swap(), "c enter")


def test_a_hint(snap):
    assert snap(positions.with_marriages(), "!")


def test_why_not(snap):
    assert snap(positions.mid_500(), "space a !")


def test_a_comment_in_a_replay(snap):
    assert snap(positions.marriage_thrown_away(), "1 !")


def test_the_curtain(snap):
    assert snap(positions.with_marriages(people=("Ann", "Bo")), "enter a")


def test_a_trick_taken(snap):
    assert snap(positions.mid_501(), "f", speed="slow")


def test_a_marriage(snap):
    assert snap(positions.with_marriages(), "1", speed="slow")


def test_a_joker_swapped(snap):
    hands = ["4H 5H 6H 7S QS 9H", "5S 6S * KD 2D 9C 9D"]
    theirs = ["discard 9D", "draw", "discard 2C", "draw", "meld 5S 6S *=7S", "discard 3D"]
    match = positions.rummy(hands, "2C 3D 8C", theirs)
    assert snap(match, "space c d e enter a enter", speed="slow")


def test_caught_with_the_queen(snap):
    hands = ["2C 3C 4C 5C 6C 7C", "QS 2H 5D 8C JH KD 9D"]
    match = positions.rummy(hands, "10S", ["discard 9D"])
    assert snap(match, "space a b c d e f enter g space", speed="slow", size=LARGE)


def test_the_scores_on_tab(snap):
    assert snap(positions.mid_500(players=6), "tab")


def test_the_sheet_after_a_deal(snap):
    assert snap(positions.mid_501(), until=at_result)


def test_the_winner(snap):
    assert snap(new_match("500", players=2, target=30), until=at_winner)


@pytest.mark.parametrize(
    "keys", ["", "1", "1 6", "6 1"], ids=["list", "position", "practice", "comparison"]
)
def test_a_review(snap, keys):
    match = positions.with_marriages(target=15)
    match.play("play 10D")
    assert snap(match, f"! {keys}", until=at_result)


def test_a_gamble_in_a_review(snap, monkeypatch):
    """No gap counts as a mistake here, which leaves room for the gamble."""
    monkeypatch.setattr("cardgames.bots.advice.Verdict.is_proven", False)
    match = played_until(new_match("500", seed=62), lambda match: len(match.steps) >= 44)
    assert snap(match, "!", until=at_result)


@pytest.mark.parametrize("keys", ["n", "n a", "f"], ids=["puzzle", "answer", "trend"])
def test_what_reviews_found(snap, loader, home, keys):
    plant_findings(home, with_a_history)
    assert snap(keys=keys)


def test_the_menu_in_a_large_window(snap):
    assert snap(size=LARGE)


def test_the_set_up_in_a_large_window(snap):
    assert snap(keys="b", size=LARGE)


def test_a_window_too_small(snap):
    assert snap(positions.mid_501(), size=(50, 12))


def test_the_scores_in_the_middle_of_a_deal(snap):
    assert snap(positions.mid_501(), "tab")

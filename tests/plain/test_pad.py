"""`cardgames pad`, through pipes and in plain mode."""

import json
import signal
import sys

import pytest

from tests.support.command import cardgames
from tests.support.disk import WITH_A_DISK
from tests.support.terminal import ENTER, environment


def pad(home, *arguments, lines=()):
    return cardgames(home, "pad", *arguments, typed="".join(f"{line}\n" for line in lines))


def test_one_line_for_each_player_in_turn_and_no_names_goes_on(home):
    first = pad(home, "500", "Äiti", "Bo", "Cy", lines=["3D 4D 5D / QS 7H / 50", 0])
    assert "Round 1. Dealer: Cy." in first.stdout
    assert "(On the table +15, Left in hand -205, Pile penalty -50)" in first.stdout
    second = pad(home, "500", "--rule", "target=100", lines=[123])
    assert "steps of 5" in second.stdout
    assert "Scores: Äiti -240, Bo 0, Cy 123.\nCy won the match!" in second.stdout
    assert (first.returncode, second.returncode, second.stderr) == (0, 0, "")


def test_a_doubt_is_answered_with_yes_no_or_another_entry(home):
    lines = ["/ QS", "/ QS", "n", "/ QS", "/ QH", "/ QS", "y"]
    said = pad(home, "500", "Ann", "Bo", "Cy", lines=lines).stdout
    assert said.count("Write it down anyway?") == 3
    assert "Scores: Ann -200, Bo -10, Cy -200." in said


def test_entries_are_corrected_and_undone(home):
    lines = [5, 10, 15, "correct 1 bo", 20, "correct ann", "", "correct 7 Bo", "undo", "scores"]
    said = pad(home, "500", "Ann, Bo", lines=lines).stdout
    assert "The entry is now 15." in said
    assert "Nothing is entered there yet." in said
    assert "Round 1: Ann +5, Bo +20.\nScores: Ann 5, Bo 20." in said


@pytest.mark.parametrize("answer", ["cy", "2"])
def test_who_got_there_first_is_asked_even_after_a_break(home, answer):
    pad(home, "501", "Ann", "Bo", "Cy", "--rule=target=50", lines=[60, 5, 55])
    said = pad(home, "501", lines=["bo", answer]).stdout
    assert said.count("Who reached 50 first?") == 2
    assert "Cy won the match!" in said


def test_the_menu_opens_a_pad(home):
    said = cardgames(home, typed="pad\n500\nAnn\nMary Ann, Bo\n5\n10\n").stdout
    assert "takes 2 to 6 players" in said
    assert "Scores: Mary Ann 5, Bo 10." in said
    assert "Scores: Mary Ann 20, Bo 20." in cardgames(home, typed="j\n500\n\n15\n10\n").stdout


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        (["500"], 1, "no pad of 500 yet"),
        (["501", "Ann", "Bo"], 2, "exactly 3 players"),
        (["500", "Ann", "ann"], 2, "two players are called"),
        (["500", "Ann", "Bo", "--rule", "target=0"], 2, "target must be"),
    ],
)
def test_an_error_is_one_line(home, arguments, status, reason):
    done = pad(home, *arguments)
    assert (done.returncode, done.stderr.count("\n")) == (status, 1)
    assert reason in done.stderr
    assert not list(home.rglob("*.json"))


def test_a_damaged_pad_is_named_and_left_as_it_is(home):
    (home / "pads").mkdir(parents=True)
    (path := home / "pads" / "500-cut.json").write_text('{"format": 1, "ga')
    done = pad(home, "500", lines=[5])
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "500-cut.json: it is not valid JSON" in done.stderr
    assert path.read_text() == '{"format": 1, "ga'


def test_leaving_with_a_full_disk_leaves_a_copy(terminal, home, tmp_path):
    (tmp_path / "full").touch()
    env = environment(home, FULL=str(tmp_path / "full"), TMPDIR=str(tmp_path))
    game = terminal([sys.executable, "-c", WITH_A_DISK, "pad", "500", "A", "B", "--plain"], env)
    game.wait("Not saved: no space left")
    game.press("25" + ENTER, "Total 25")
    game.process.send_signal(signal.SIGTERM)
    assert game.exit_status() == 1
    assert b"To continue with the score pad" in game.raw
    (copy,) = tmp_path.glob("500-*.json")
    assert json.loads(copy.read_bytes())["deals"] == [{"entries": [25]}]

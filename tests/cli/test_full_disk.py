"""Leaving while the disk is full."""

import json
import signal
import sys

import pytest

from tests.support import positions
from tests.support.disk import WITH_A_DISK
from tests.support.files import plant, saved_moves
from tests.support.terminal import CTRL_C, ENTER, PATIENCE, environment


@pytest.fixture(params=["app", "plain"])
def unsaved(request, terminal, home, tmp_path):
    """A game with a marriage that the disk has refused."""
    plant(home, positions.with_marriages())
    (tmp_path / "full").touch()
    flags = ["--plain"] if request.param == "plain" else []
    env = environment(home, FULL=str(tmp_path / "full"), TMPDIR=str(tmp_path))
    game = terminal([sys.executable, "-c", WITH_A_DISK, "resume", "--speed=instant", *flags], env)
    game.wait("Lead any card")
    game.press("1" + ENTER * len(flags), "Not saved: no space left")
    return game


def test_the_match_is_saved_by_itself_once_there_is_room(unsaved, home, tmp_path):
    (tmp_path / "full").unlink()
    unsaved.wait(lambda _: saved_moves(home)[1:] == ["marriage D"])


def test_on_the_way_out_the_player_can_make_room(unsaved, home, tmp_path):
    unsaved.press(CTRL_C, "another folder")
    (tmp_path / "full").unlink()
    unsaved.send(ENTER)
    assert (unsaved.exit_status(), saved_moves(home)[1:]) == (0, ["marriage D"])


def test_on_the_way_out_the_player_can_save_elsewhere(unsaved, tmp_path):
    unsaved.press(CTRL_C, "another folder")
    unsaved.send(f"{tmp_path}/stick{ENTER}")
    assert unsaved.exit_status() == 0
    assert json.loads((tmp_path / "stick" / "match.json").read_text())["moves"][1] == "marriage D"


def test_with_nobody_to_ask_a_copy_is_left_and_the_status_is_1(unsaved, tmp_path):
    unsaved.process.send_signal(signal.SIGTERM)
    assert unsaved.exit_status() == 1
    assert b"Your last moves are not saved" in unsaved.raw
    assert b"is saved" not in unsaved.raw
    assert json.loads((tmp_path / "match.json").read_text())["moves"][1] == "marriage D"


def test_a_copy_is_left_though_the_terminal_has_been_closed(unsaved, tmp_path):
    unsaved.hang_up()
    assert unsaved.process.wait(PATIENCE) != 0
    assert json.loads((tmp_path / "match.json").read_text())["moves"][1] == "marriage D"


def test_a_copy_is_left_if_the_terminal_is_closed_at_the_question(unsaved, tmp_path):
    unsaved.press(CTRL_C, "another folder")
    unsaved.hang_up()
    assert unsaved.process.wait(PATIENCE) != 0
    assert json.loads((tmp_path / "match.json").read_text())["moves"][1] == "marriage D"

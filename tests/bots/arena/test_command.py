"""`cardgames arena`, as a user runs it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cardgames import Match

FAILING = "--matches 30 --seed 1 --jobs"


@pytest.fixture
def arena(tmp_path):
    """Runs the command in a folder that has the user's own bots, as the module `my`."""
    shutil.copy(Path(__file__).with_name("visitors.py"), tmp_path / "my.py")
    env = os.environ | dict.fromkeys(["TMPDIR", "CARDGAMES_HOME"], str(tmp_path))

    def run(arguments):
        # As for the installed command, -P keeps the working folder off the module path.
        command = [sys.executable, "-P", "-m", "cardgames", "arena", *arguments.split()]
        return subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=120
        )

    return run


def result(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def complaint(done, status):
    assert (done.returncode, done.stdout) == (status, "")
    (line,) = done.stderr.splitlines()
    assert len(line) < 600
    return line


def test_a_bot_plays_every_deal_from_every_seat(arena):
    done = arena("501 my:reporter my:last my:last --matches 1 --max-deals 1 --seed 0 --json")
    dealt = Match("501", seed=0)
    hands = [" ".join(map(str, (seat, *dealt.view(seat).hand))) for seat in range(3)]
    assert done.stderr.splitlines() == hands
    assert result(done)["matches"] == 3


def test_bots_that_play_alike_share_the_wins_and_have_no_edge(arena):
    found = result(arena("501 my:first my:first my:first --matches 6 --jobs 1 --json"))
    for one in found["bots"]:
        assert (one["wins"], one["edge"], one["edge_error"]) == (2, 0, 0)


def test_a_seed_gives_the_same_results_on_any_number_of_cores(arena):
    contest = "501 easy random my:whim --matches 102 --rule target=30 --json --seed"
    one, many, reseeded = (
        result(arena(f"{contest} {rest}")) for rest in ("7 --jobs 1", "7 --jobs 2", "8 --jobs 1")
    )
    assert one == many
    assert one["bots"] != reseeded["bots"]
    assert (one["game"], one["seed"], one["rules"]["target"]) == ("501", 7, 30)
    assert [entry["bot"] for entry in one["bots"]] == ["easy", "random", "my:whim"]
    assert sum(entry["wins"] for entry in one["bots"]) == one["matches"] == 102
    assert sum(entry["edge"] for entry in one["bots"]) == pytest.approx(0)
    assert all(entry["edge_error"] > 0 for entry in one["bots"])


def test_the_table_credits_the_better_bot_in_whichever_seat(arena):
    done = arena("500 random normal --matches 4 --rule target=100 --seed 1 --jobs 1")
    heading, _, _, worse, better, *_ = done.stdout.splitlines()
    assert heading.startswith("500: 4 matches")
    assert worse.split()[:3] == ["random", "0", "0.0%"]
    assert better.split()[:3] == ["normal", "4", "100.0%"]
    assert float(better.split()[4]) == -float(worse.split()[4]) > 0


def test_a_match_that_hits_the_cap_on_deals_is_unfinished(arena):
    contest = "500 random random --matches 2 --max-deals 2 --seed 1"
    found = result(arena(f"{contest} --json"))
    assert (found["unfinished"], found["deals"]) == (2, 4)
    assert [(one["wins"], one["edge_error"]) for one in found["bots"]] == [(0, None)] * 2
    assert arena(contest).stdout.endswith("2 unfinished: stopped at 2 deals.\n")


def test_what_a_bot_prints_on_import_stays_out_of_the_report(arena, tmp_path):
    (tmp_path / "noisy.py").write_text("from my import first\nprint('loading')\n")
    done = arena("501 noisy:first random random --matches 1 --max-deals 1 --json")
    assert (result(done)["matches"], done.stderr) == (3, "loading\n")


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_illegal_move_names_the_bot_and_saves_the_position(arena, jobs):
    line = complaint(arena(f"501 my:last my:cheat my:last {FAILING} {jobs}"), 1)
    match = Match.from_record(json.loads(Path(line.partition(" saved in ")[2]).read_text()))
    view = match.view(match.turn)
    assert f"my:cheat in seat 1, holding {' '.join(map(str, view.hand))}," in line
    assert f"illegal move, 'play {view.face_up}': You do not hold" in line
    assert "deal 1, move 3" in line


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("my:crash", "crashed with KeyError("),
        ("my:leave", "crashed with SystemExit(0) at my.py:"),
        ("my:silent", "illegal move, None"),
    ],
)
def test_a_bot_that_fails_is_named_with_the_position(arena, name, fault):
    line = complaint(arena(f"500 random {name} {FAILING} 1"), 1)
    assert f"{name} in seat 1, holding" in line
    assert fault in line
    assert "deal 1, move 2" in line


def test_a_bot_that_ends_its_worker_process_is_reported(arena):
    assert "my:vanish" in complaint(arena(f"500 random my:vanish {FAILING} 2"), 1)


def test_a_round_that_never_ends_names_the_bots_and_the_position(arena):
    line = complaint(arena(f"500 my:hoard my:last {FAILING} 1"), 1)
    assert "my:hoard in seat 0, my:last in seat 1" in line
    assert "had not ended after 2,000 moves (deal 1" in line


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("502 easy easy", "502"),
        ("501", "BOT"),
        ("501 easy easy", "exactly 3 players"),
        ("500 easy hard", "not 'hard'"),
        ("500 easy nowhere:bot", "No module named 'nowhere'"),
        ("500 easy my:nobody", "no attribute 'nobody'"),
        ("500 easy my:NOT_A_BOT", "not callable"),
        ("500 easy easy --matches 0", "--matches"),
        ("500 easy easy --rule target", "KEY=VALUE"),
        ("500 easy easy --rule finish=at-once", "no house rule 'finish'"),
    ],
)
def test_a_wrong_call_gets_one_line_and_status_2(arena, arguments, cause):
    assert cause in complaint(arena(arguments), 2)

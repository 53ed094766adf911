import json

import pytest

from tests.support import positions
from tests.support.command import cardgames
from tests.support.files import SAMPLES, plant, records, sample


def assert_one_line(result, status, words):
    assert (result.returncode, result.stdout) == (status, "")
    (line,) = result.stderr.splitlines()
    assert words in line


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("deal", "No such command"),
        ("play", "Missing argument"),
        ("play 502", "'502' is not one of"),
        ("play 501 --players 4", "exactly 3 players"),
        ("play 500 --players 7", "2 to 6 players"),
        ("play 500 --humans 5", "1 to 4 humans"),
        ("play 500 --humans 0", "1 to 4 humans"),
        ("play 500 --level grand", "'grand' is not one of"),
        ("play 500 --rule target", "KEY=VALUE"),
        ("play 500 --rule target=0", "1 to 10,000"),
        ("play 500 --rule marriage=any-turn", "no house rule 'marriage'"),
        ("serve --port 70000", "not in the range"),
    ],
)
def test_a_wrong_call_gets_one_line_and_status_2(home, arguments, words):
    assert_one_line(cardgames(home, *arguments.split()), 2, words)
    assert records(home) == []


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["resume"], "no unfinished match"),
        (["resume", "absent\x1b.json"], "absent?.json: no such file"),
        (["resume", SAMPLES / "501-finished.json"], "that match is over"),
        (["replay", SAMPLES], "not an ordinary file"),
        (["replay", SAMPLES / "settings.conf", "--json"], "not valid JSON"),
    ],
)
def test_any_other_failure_gets_one_line_and_status_1(home, arguments, words):
    assert_one_line(cardgames(home, *arguments), 1, words)


def test_play_passes_on_every_choice(home):
    flags = "--players 5 --humans 2 --level EASY --rule Target=200 --rule pile=open --seed 7"
    assert cardgames(home, "play", "500", *flags.split()).returncode == 0
    (record,) = records(home)
    assert [player.get("bot") for player in record["players"]] == [None, None, *["easy"] * 3]
    assert (record["rules"]["target"], record["rules"]["pile"], record["seed"]) == (200, "open", 7)


def test_resume_goes_on_in_the_file_that_it_is_given(home, tmp_path):
    path = plant(tmp_path / "elsewhere", positions.with_marriages())
    cardgames(home, "resume", path, typed="change\n")
    assert json.loads(path.read_text())["moves"][1:] == ["change"]


def test_replay_as_json_counts_only_the_moves_in_the_file(home):
    record = positions.caught_with_the_queen().to_record()
    del record["moves"][-1]
    (path := plant(home, sample("501-finished"))).write_text(json.dumps(record))
    outcome = json.loads(cardgames(home, "replay", path, "--json").stdout)
    assert (outcome["scores"], outcome["winner"], outcome["moves"]) == ([-235, 30], None, 7)
    assert json.loads(path.read_text()) == record


def test_replay_shows_all_hands_of_finished_deals_only(home):
    said = cardgames(home, "replay", plant(home, positions.caught_with_the_queen())).stdout
    assert "Aino: 9 of diamonds, 2 of clubs" in said
    assert "Round 2" not in said
    assert_one_line(cardgames(home, "replay", plant(home, positions.with_a_swap())), 1, "No deal")

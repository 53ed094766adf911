"""What a record holds, and the samples that every later version must still load."""

import json
from pathlib import Path

import pytest

from cardgames import Match
from tests.engine.helpers import after, deals, record, texts

SAMPLES = Path(__file__).parents[1] / "samples" / "format-1"

# Never regenerate these files: they stand for the matches that players have saved.
EXPECTED = {
    "501-finished": ((286, 346, 508), None, 2, "2B 2S 5B 5S 6D 6S 7B 8B 8C 9D AB AC AS"),
    "501-unfinished": ((79, 175, 86), 1, None, "10B 2C 4C 5B 5C 6B"),
    "500-finished": ((35, 205, 640, 50), None, 2, ""),
    "500-unfinished": ((95, -100, -20), 0, None, "10S 2H 5H 6H 8H KS"),
    "501-minimal": ((22, 20, 0), 1, None, "10C 10D 10S 2B 3D 4C 5B 6D 8B 8C 9S"),
}


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text(encoding="utf-8"))


def test_every_sample_has_its_expected_result():
    assert {path.stem for path in SAMPLES.glob("*.json")} == set(EXPECTED)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_of_format_1_loads_to_the_same_position_for_ever(name):
    match = Match.from_record(sample(name))
    hand = " ".join(sorted(texts(match.view(0).hand)))
    assert (match.scores, match.turn, match.winner, hand) == EXPECTED[name]
    assert match.to_record()["moves"] == sample(name)["moves"]


def test_a_record_writes_every_house_rule_and_no_seed_that_it_lacks():
    written = Match.from_record(record("500", 2, rules={"Draw": " ONE "})).to_record()
    assert list(written) == ["format", "game", "rules", "players", "moves"]
    assert written["rules"] == {
        "target": 500,
        "draw": "one",
        "empty-stock": "play-on",
        "pile": "hidden",
        "add": "own-meld",
        "swap": "owner",
    }
    assert Match("501", seed=0).to_record()["seed"] == 0


def test_a_deal_that_is_due_is_dealt_on_loading():
    written = after(60, "501", seed=4).to_record()
    second = written["moves"].index(deals(Match.from_record(written))[1])
    for cut in (0, second):
        loaded = Match.from_record(written | {"moves": written["moves"][:cut]})
        assert loaded.to_record()["moves"] == written["moves"][: cut + 1]


def test_the_deals_written_count_and_not_the_seed():
    written = after(60, "501", seed=4).to_record()
    assert Match.from_record(written | {"seed": 5}).to_record()["moves"] == written["moves"]


def test_unknown_keys_are_kept_exactly_as_they_are():
    extras = {"assisted": True, "playedAt": "Nonna's", "PLAYEDAT": [1, {"A": None}]}
    written = Match("501").to_record() | extras
    assert Match.from_record(written).to_record() == written


def test_known_keys_are_read_in_either_case():
    written = Match("501", seed=1).to_record()
    shouted = {key.upper(): value for key, value in written.items()}
    assert Match.from_record(shouted).to_record() == written


def test_changing_a_record_does_not_change_its_match():
    match = after(5, "500")
    before, written = json.dumps(match.to_record()), match.to_record()
    for part in (written["moves"], written["rules"], written["players"][0]):
        part.clear()
    assert json.dumps(match.to_record()) == before

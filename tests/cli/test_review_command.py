import json

import pytest

from cardgames import Match
from cardgames.engine.events import DealEnded
from tests.cli.test_commands import assert_one_line
from tests.support import positions
from tests.support.app import new_match, played_until
from tests.support.command import cardgames
from tests.support.files import SAMPLES, plant


def test_json_names_each_mistake_by_its_place_in_the_record_in_english(home):
    match = positions.marriage_thrown_away()
    result = cardgames(home, "review", plant(home, match), "--json", "--lang", "fi")
    assert (result.returncode, result.stderr) == (0, "")
    first = json.loads(result.stdout)["mistakes"][0]
    assert (first["deal"], first["move"], first["played"]) == (1, 2, "play 10D")
    assert first["better"].startswith("marriage")
    assert first["cost"] > 0
    assert "match" in first["reason"]


def test_every_finished_deal_is_reviewed_and_not_the_one_in_play(home):
    match = played_until(new_match("500", players=2), lambda match: match.view(0).deal == 3)
    found = json.loads(cardgames(home, "review", plant(home, match), "--seat", 1, "--json").stdout)
    assert (found["seat"], [one["deal"] for one in found["deals"]]) == (1, [1, 2])
    ends = [event for step in match.steps for event in step.events if isinstance(event, DealEnded)]
    for deal, (theirs, own) in zip(found["deals"], (end.points for end in ends), strict=True):
        assert deal["skill"] == -deal["cost"] < 0
        assert deal["skill"] + deal["luck"] == pytest.approx(own - theirs, abs=0.02)


def test_the_words_follow_the_language(home):
    path = plant(home, positions.marriage_thrown_away())
    said = cardgames(home, "review", path, "--lang", "it").stdout
    assert all(
        words in said for words in ("Analisi", "Meglio: ", "La fortuna ", "media degli altri")
    )


@pytest.mark.parametrize("seat", ["3", "-1", "x"])
def test_a_seat_that_is_not_there_is_a_wrong_call(home, seat):
    path = plant(home, new_match("501"))
    assert_one_line(cardgames(home, "review", path, "--seat", seat), 2, "--seat")


def test_other_failures_are_one_line(home):
    bots = Match("501", players=[{"name": name, "bot": "easy"} for name in "ABC"])
    assert_one_line(cardgames(home, "review", plant(home, bots)), 2, "only bots")
    assert_one_line(cardgames(home, "review", plant(home, new_match("501"))), 1, "No deal")
    assert_one_line(cardgames(home, "review", SAMPLES / "settings.conf", "--json"), 1, "JSON")

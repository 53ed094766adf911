"""Worked examples, each a record and what must hold once it is loaded."""

import json
from pathlib import Path

import pytest

from cardgames import Match
from tests.engine.helpers import refusal

SCENARIOS = json.loads(Path(__file__).with_name("scenarios.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["name"])
def test_worked_example(scenario):
    expected = dict(scenario["expect"])
    legal, illegal = expected.pop("legal", []), expected.pop("illegal", [])
    match = Match.from_record(scenario["record"])
    found = {"scores": list(match.scores), "turn": match.turn, "winner": match.winner}

    assert {key: found[key] for key in expected} == expected
    for move in illegal:
        assert refusal(match, move)
    for move in legal:
        assert Match.from_record(scenario["record"]).play(move)

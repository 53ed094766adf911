"""The manual's pages on the engine: their examples run, and their tables are true."""

import re
from importlib.resources import files

import pytest

from cardgames import Match
from cardgames.engine.games import game_named
from tests.engine.helpers import CHOICES, wander


def page(name):
    return (files("cardgames") / "manual" / f"{name}.md").read_text(encoding="utf-8")


def examples(name):
    return re.findall(r"^```python\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)


def rows(name, heading):
    """For each row of the table under a heading, the things that it sets as code."""
    section = page(name).partition(f"# {heading}\n")[2].partition("\n#")[0]
    lines = [line for line in section.splitlines() if line.startswith("| `")]
    assert lines
    return [re.findall(r"`(.*?)`", line) for line in lines]


@pytest.mark.parametrize("name", ["python", "records"])
def test_the_python_examples_run(name):
    assert examples(name)
    for example in examples(name):
        exec(example, {})


def test_the_bot_of_ten_lines_plays_a_whole_match():
    (example,), module = examples("arena"), {}
    exec(example, module)
    match = Match("501", seed=0)
    while match.turn is not None:
        match.play(module["choose"](match.view(match.turn)))
    assert len(example.splitlines()) <= 10
    assert match.scores[match.winner] >= 501


@pytest.mark.parametrize("game", ["501", "500"])
def test_each_move_in_the_manual_is_written_as_the_engine_writes_it(game):
    for move, *_ in rows("records", game):
        assert str(game_named(game).parse_move(move)) == move


@pytest.mark.parametrize("game", ["501", "500"])
def test_the_manual_lists_every_field_of_a_view(game):
    view = Match(game).view(0)
    listed = {row[0].partition("(")[0] for row in rows("python", "In both games")}
    listed |= {row[0].partition("(")[0] for row in rows("python", f"In {game}")}
    assert listed == {name for name in dir(view) if name[0] != "_"} - set(dir(tuple))


def test_the_manual_lists_every_event_with_its_fields():
    found = {}
    for game in ("501", "500"):
        for events in wander(Match(game, seed=1), 3000):
            for event in events:
                found[type(event).__name__] = {name for name in dir(event) if name[0] != "_"}
    assert {kind: set(fields) for kind, *fields in rows("python", "Events")} == found


@pytest.mark.parametrize("game", ["501", "500"])
def test_every_house_rule_is_explained_and_tested(game):
    choices = {rule.key: list(rule.choices) for rule in game_named(game).house_rules}
    assert choices == {"target": [], **CHOICES[game]}
    for key, values in choices.items():
        assert all(f"- `{word}`" in page(game) for word in (key, *values))

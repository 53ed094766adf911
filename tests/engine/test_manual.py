"""The manual's pages: their examples run, their tables are true, and their links lead somewhere."""

import re
from importlib.resources import files
from pathlib import Path

import pytest

from cardgames import Match, manual
from cardgames.engine.games import game_named
from cardgames.language import codes, language_named
from cardgames.storage.setting_values import SETTINGS
from cardgames.words.games import guide_for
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
def test_every_house_rule_is_tested(game):
    choices = {rule.key: list(rule.choices) for rule in game_named(game).house_rules}
    assert choices == {"target": [], **CHOICES[game]}


@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize("game", ["501", "500"])
def test_a_page_of_rules_names_the_house_rules_as_the_set_up_does(game, code):
    say = language_named(code)
    text = manual.read(game, say)
    names = []
    for rule in guide_for(game).words.rules.values():
        names += [say(rule.label), *(say(value.name) for value in rule.choices.values())]
    assert [name for name in names if f"- **{name}**" not in text] == []
    assert "`" not in text


@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize("game", ["501", "500"])
def test_the_commands_come_with_every_house_rules_key(game, code):
    text = manual.read("playing", language_named(code))
    for rule in game_named(game).house_rules:
        assert all(f"`{rule.key}={value}`" in text for value in rule.choices)


@pytest.mark.parametrize("code", codes())
def test_every_setting_is_explained_under_its_name(code):
    say = language_named(code)
    text = manual.read("settings", say)
    names = [say(setting.label) for setting in SETTINGS.values()]
    assert [name for name in names if f"- **{name}**" not in text] == []


def test_the_page_for_scripts_lists_the_values_of_every_setting():
    listed = {key: tuple(values) for key, *values in rows("scripts", "The settings file")}
    assert listed == {key: setting.values for key, setting in SETTINGS.items()}


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_to_a_heading_finds_it():
    for path in Path(manual.__file__).parent.rglob("*.md"):
        text = path.read_text(encoding="utf-8")
        for name, anchor in re.findall(r"\]\(([\w./]*)#([^)]+)\)", text):
            assert anchor in anchors(path.parent / name if name else path), (path, name)

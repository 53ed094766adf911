"""Finds the messages in the source, and the calls that no catalogue could serve.

It reads syntax trees rather than tokens, as xgettext would, to compare places with arguments.
"""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardgames.language.messages import PLACE

_TEXTS = {"msg": 1, "plural": 2, "term": 2}
_NOTE = "Translators:"


class Key(NamedTuple):
    """A message as a catalogue knows it."""

    text: str
    many: str | None = None
    context: str | None = None


@dataclass
class Uses:
    """The files in which a message is used, and their notes for translators."""

    files: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class Sources(NamedTuple):
    """The messages that were found in the source, and what is wrong with any."""

    messages: dict[Key, Uses]
    faults: list[str]


def read_sources(package: Path) -> Sources:
    """The messages come in the order of their first use, so that a screen's stay together."""
    found = Sources({}, [])
    for name in sorted(path.relative_to(package).as_posix() for path in package.rglob("*.py")):
        _read(f"{package.name}/{name}", (package / name).read_text(encoding="utf-8"), found)
    plurals: dict[tuple[str, str | None], str | None] = {}
    for key, uses in found.messages.items():
        if plurals.setdefault((key.text, key.context), key.many) != key.many:
            found.faults.append(f"{uses.files[0]}: {key.text!r} has another plural elsewhere")
    return found


def _read(file: str, source: str, found: Sources) -> None:
    lines = source.split("\n")
    calls = sorted(_calls(ast.parse(source), 1), key=lambda one: (one[0].lineno, one[0].col_offset))
    for call, maker, statement in calls:
        try:
            key = _key(call, maker)
        except ValueError as fault:
            found.faults.append(f"{file}:{call.lineno}: {fault}")
            continue
        uses = found.messages.setdefault(key, Uses())
        if file not in uses.files:
            uses.files.append(file)
        note = _note_above(lines, call.lineno) or _note_above(lines, statement)
        if note and note not in uses.notes:
            uses.notes.append(note)


def _calls(node: ast.AST, statement: int) -> Iterator[tuple[ast.Call, str, int]]:
    """Each call that makes a message, with its function and the first line of its statement."""
    if isinstance(node, ast.stmt):
        statement = node.lineno
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _TEXTS:
        yield node, node.func.id, statement
    for child in ast.iter_child_nodes(node):
        yield from _calls(child, statement)


def _key(call: ast.Call, maker: str) -> Key:
    texts = [
        argument.value
        for argument in call.args[: _TEXTS[maker]]
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str) and argument.value
    ]
    if len(texts) != _TEXTS[maker]:
        raise ValueError(f"{maker} needs literal texts")
    key = Key(texts[1], context=texts[0]) if maker == "term" else Key(*texts)
    given = {keyword.arg or "**" for keyword in call.keywords}
    for text in filter(None, (key.text, key.many)):
        places = {place["name"] for place in PLACE.finditer(text)}
        if places - ({"count"} if key.many else set()) != given:
            raise ValueError(f"{text!r} is given the arguments {sorted(given)}")
    return key


def _note_above(lines: Sequence[str], number: int) -> str:
    """What a `# Translators:` comment says, if one ends just above the line of this number."""
    note = ""
    for line in map(str.strip, reversed(lines[: number - 1])):
        if not line.startswith("#"):
            break
        note = f"{line[1:].strip()} {note}"
        if note.startswith(_NOTE):
            return note.removeprefix(_NOTE).strip()
    return ""

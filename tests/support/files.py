"""Saved matches, as tests plant and inspect them."""

import json
import sys
from pathlib import Path

import pytest

from cardgames import Match

SAMPLES = Path(__file__).parent.parent / "samples" / "format-1"


def plant(home, match, name="match.json"):
    path = home / "matches" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(match.to_record()))
    return path


def records(home):
    return [json.loads(path.read_text()) for path in sorted(home.glob("matches/*.json"))]


def saved_moves(home):
    (record,) = records(home)
    return record["moves"]


def sample(name):
    return Match.from_record(json.loads((SAMPLES / f"{name}.json").read_text()))


class InMemory(list):
    """A table's saver, which keeps each record that it is given."""

    warning = None

    def save(self, match):
        self.append(match.to_record())


unix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such files")

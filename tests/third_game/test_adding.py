"""Adds a game to a copy of the package as the architecture page says, and tests the copy."""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from tests.third_game.registrations import REGISTRATIONS

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
TRIALS = [
    "tests/engine/test_contract.py",
    "tests/engine/test_match.py",
    "tests/bots/test_contract.py",
    "tests/bots/test_hint.py",
    "tests/third_game/high_at_play.py",
]


def register(path, registry, loaders, entry):
    """The loaders go above the registry, and the entry before its closing bracket."""
    source = path.read_text(encoding="utf-8")
    statements = (ast.get_source_segment(source, node) for node in ast.parse(source).body)
    (old,) = (one for one in statements if re.match(rf"{registry}\b", one))
    new = f"{dedent(loaders)}\n{old[:-1].rstrip().rstrip(',')}, {entry}{old[-1]}"
    path.write_text(source.replace(old, new), encoding="utf-8")


def copy_with_the_game(root):
    for folder in ("cardgames", "tests"):
        shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("*.svg"))
    shutil.copy(ROOT / "pyproject.toml", root)
    shutil.copytree(HERE / "files", root / "cardgames", dirs_exist_ok=True)
    for (name, registry), addition in REGISTRATIONS.items():
        register(root / "cardgames" / name, registry, *addition)


def test_the_game_is_registered_just_where_the_page_says():
    page = (ROOT / "cardgames/README.md").read_text(encoding="utf-8")
    section = page.partition("## Adding a game")[2].partition("\n## ")[0]
    places = re.findall(r"`([^`]+)` \|$", section, re.MULTILINE)
    assert places == [name for name, _ in REGISTRATIONS]


def test_a_third_game_keeps_the_contracts_and_plays_everywhere(tmp_path):
    copy_with_the_game(tmp_path)
    command = [sys.executable, "-m", "pytest", "-q", "-rp", "-k", "high", *TRIALS]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
    assert [trial for trial in TRIALS if f"PASSED {trial}::" not in run.stdout] == []

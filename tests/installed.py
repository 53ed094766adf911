"""Checks the game as installed outside the checkout: python -m tests.installed

It installs the last commit by its git URL, and then a built wheel. That needs a package index,
which is why it is no part of the tests proper.
"""

import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tests.support.terminal import CTRL_C, ENTER, ESCAPE, Terminal, environment
from tests.support.web import WebServer

ROOT = Path(__file__).parent.parent


def play(command, home):
    with closing(Terminal([command], environment(home))) as terminal:
        terminal.wait("Saved matches")
        terminal.press("?", "Keys in 501")
        terminal.press(ESCAPE, "Saved matches")
        terminal.press("a", "Start")
        terminal.press(ENTER, "Lead any card")
        terminal.send(CTRL_C)
        assert terminal.exit_status() == 0
    for game, seats in (("501", 3), ("500", 2)):  # The experts need their data files.
        arena = [command, "arena", game, *["expert"] * seats, "--matches=1", "--max-deals=1"]
        subprocess.run([*arena, "--rule=target=1"], check=True, capture_output=True, cwd=home)
    server = WebServer(home, command=[command])  # So does the page.
    try:
        for name in ("", "main.js", "table.css", "drawings.svg"):
            with build_opener(ProxyHandler({})).open(server.url + name) as answer:
                assert answer.read()
    finally:
        server.stop()


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def pip(*arguments):
            subprocess.run([folder / "venv/bin/pip", "-q", *arguments], check=True, cwd=folder)

        subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
        pip("install", f"git+{ROOT.as_uri()}")
        play(folder / "venv/bin/cardgames", folder / "from-git")
        pip("wheel", "--no-deps", ROOT)
        pip("install", "--force-reinstall", "--no-deps", *folder.glob("*.whl"))
        play(folder / "venv/bin/cardgames", folder / "from-wheel")
    print("The game runs when installed from a git URL, and from a wheel.")


if __name__ == "__main__":
    main()

"""Runs the command through pipes."""

import subprocess

from tests.support.terminal import CARDGAMES, PATIENCE, environment


def cardgames(home, *arguments, typed="", **env):
    return subprocess.run(
        [*CARDGAMES, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
        env=environment(home, **env),
        timeout=PATIENCE,
    )

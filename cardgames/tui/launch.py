"""Runs the app in this process's own terminal."""

import os
import sys

from cardgames.storage.profile import Profile
from cardgames.tui.app import CardGamesApp, Opening
from cardgames.tui.terminal.abilities import Abilities


def run(profile: Profile, *, unicode: bool, opening: Opening | None = None) -> int:
    """Returns the exit status."""
    app = CardGamesApp(profile, Abilities.detect(os.environ, unicode=unicode), opening=opening)
    if sys.platform != "win32":
        from cardgames.tui.terminal.local import LocalDriver

        app.driver_class = LocalDriver
    app.run()
    if app.crash:
        print(f"{app.crash}cardgames: stopped by a fault of its own, shown above", file=sys.stderr)
    return app.return_code or 0

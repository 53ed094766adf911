"""Runs an app in this process's own terminal."""

import sys
from typing import Any

from cardgames.tui.app import CardGamesApp


def fit_to_own_terminal(app: CardGamesApp) -> dict[str, Any]:
    """Returns the options to run it with. Windows has Textual's own driver, which needs one."""
    if sys.platform != "win32":
        from cardgames.tui.terminal.local import LocalDriver

        app.driver_class = LocalDriver
    return {"mouse": app.viewer.profile.settings.choice("mouse") == "on"}


def status_of(app: CardGamesApp) -> int:
    """After its run. Any crash is printed."""
    if app.crash:
        print(f"{app.crash}cardgames: stopped by a fault of its own, shown above", file=sys.stderr)
    return app.return_code or 0

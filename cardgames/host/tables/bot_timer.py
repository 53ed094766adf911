"""Has the bots at a shared table move when no screen asks them to."""

import asyncio

from cardgames.host.tables import clocks
from cardgames.play.table import Table

_SECONDS_FOR_A_SCREEN = 10
"""A screen that follows the match asks sooner, at its own pace. One at the score sheet does not."""


class BotTimer:
    """The timer for a table's next move by a bot."""

    def __init__(self) -> None:
        self._timer: asyncio.TimerHandle | None = None
        self._set_for: object = None

    def keep_time(self, table: Table | None, is_visited: bool) -> None:
        """The `table` is None unless it is a bot's turn."""
        wanted = table and (table, len(table.match.steps), is_visited)
        if wanted == self._set_for:
            return
        if self._timer:
            self._timer.cancel()
        self._timer, self._set_for = None, wanted

        def prompt() -> None:
            self._set_for = None
            assert table is not None
            table.prompt_bot()

        if table:
            self._timer = clocks.later(_SECONDS_FOR_A_SCREEN * is_visited, prompt)

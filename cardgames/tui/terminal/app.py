"""An app that is fit for a slow link, and for sharing its process with other apps.

Textual's private names are used here and in driver.py alone, each with its reason. They are why
its version is pinned.
"""

import asyncio
import sys
import traceback
from collections.abc import Iterator, Sequence
from typing import Any

from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.app import App
from textual.cache import LRUCache
from textual.filter import LineFilter
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from cardgames.tui.paint.ink import Look
from cardgames.tui.terminal.driver import CellDriver
from cardgames.tui.terminal.palette import VARIABLES, Palette

_PARSED_STYLES: LRUCache[Any, Any] = LRUCache(128)


class TerminalApp(App[None], inherit_bindings=False):
    """An app that is fit for a slow link, and for sharing its process.

    `crash` holds the traceback if it ended with one.
    """

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.crash: str | None = None
        self.wants_mouse = True
        self.animation_level = "none"
        self._palette = Palette(look)
        # Private: each screen would mount two more widgets, for things that the game never shows.
        self._disable_tooltips = self._disable_notifications = True
        # Private: every guest would parse and hold their own copy of the same stylesheets.
        self.stylesheet._parse_cache = _PARSED_STYLES

    @property
    def look(self) -> Look:
        return self._palette.look

    @look.setter
    def look(self, look: Look) -> None:
        if look != self.look:
            self._palette = Palette(look)
            for screen in self.screen_stack:
                screen.refresh()

    @property
    def has_mail(self) -> bool:
        # Private: the next message is taken off the queue before the present one is handled.
        return self.message_queue_size > 0 or self._pending_message is not None

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return VARIABLES

    def get_line_filters(self) -> Sequence[LineFilter]:
        """In place of those for this process's NO_COLOR, which is not a guest's."""
        return (self._palette,)

    def on_load(self) -> None:
        # From Python 3.12, Textual makes the whole loop's tasks eager, which hangs asyncssh.
        asyncio.get_running_loop().set_task_factory(None)

    def leave_streams_alone(self) -> None:
        """Private: Textual redirects the process's output, which goes wrong when apps overlap."""
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]

    def refresh_part(self, widget: Widget, region: Region) -> None:
        """Private: `Widget.refresh` would cost a round of messages before the screen knew of it.

        Refreshing that part of the screen is no way round: Textual then forgets the other widgets
        that wait to be drawn.
        """
        screen = widget.screen
        widget._repaint_regions.add(region)
        screen._dirty_widgets.add(widget)
        screen.check_idle()

    def show_now(self, screen: Screen[Any]) -> None:
        """Private: Textual's frame timer would cost a host two more wakings for every frame."""
        screen._on_timer_update()

    def _display(self, screen: Screen[Any], renderable: Any) -> None:
        """Private: a driver is otherwise given escape codes, in which it cannot find the cells.

        As in Textual's own, nothing is shown during a batch of updates.
        """
        if not isinstance(self._driver, CellDriver):
            super()._display(screen, renderable)
        elif renderable is not None and self.is_running and not self._batch_count:
            self._driver.show(screen.outer_size, _pieces(renderable), mouse=self.wants_mouse)

    def _set_pointer_shape(self, shape: str) -> None:
        """Private: a terminal that does not know this code shows it as text, and beeps."""

    def _handle_exception(self, error: Exception) -> None:
        """Private: Textual would print every local variable, and those hold hidden cards."""
        if self._exception is None:
            self._exception = error
            self._exception_event.set()
            self.crash = "".join(traceback.format_exception(getattr(error, "error", error)))
        self._return_code = 1
        self._close_messages_no_wait()


def _pieces(update: LayoutUpdate | ChopsUpdate) -> Iterator[tuple[int, int, Strip]]:
    if isinstance(update, LayoutUpdate):
        for y, line in enumerate(update.strips):
            x = 0
            for piece in line:
                yield x, y, piece
                x += piece.cell_length
        return
    for y, start, end in update.spans:
        for (x, strip), right in zip(update.chops[y].items(), update.chop_ends[y], strict=True):
            if strip is not None and x < end and right > start:
                yield x, y, strip

"""Joins Textual to a terminal that is sent whole canvases.

This is the only module that touches Textual's private parts.
"""

import asyncio
import sys
import traceback
from abc import abstractmethod
from typing import Any

from rich.segment import Segment
from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.keys import _character_to_key
from textual.message import Message
from textual.screen import Screen
from textual.strip import Strip

from cardgames.tui.paint.canvas import Canvas
from cardgames.tui.paint.themes import style
from cardgames.tui.terminal import wire
from cardgames.tui.terminal.keys import ESCAPE_WAIT, Click, Input, KeyDecoder, Paste, Press

InputEvent = events.Key | events.MouseDown | events.Paste

LARGEST_WINDOW = Size(500, 200)

# Only what the game needs, since a dropped link leaves these on: no motion, focus or kitty reports.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"
_LEAVE = "\x1b[0m\x1b[?2004l\x1b[?7h\x1b[2J\x1b[H\x1b[?1049l\x1b[?25h"
_MOUSE = {True: "\x1b[?1000h\x1b[?1006h", False: "\x1b[?1006l\x1b[?1000l"}


def now() -> float:
    """The time by the clock that stamps key events."""
    return Message().time


class CanvasDriver(Driver):
    """Subclasses supply the bytes of one terminal, and write to it."""

    largest = LARGEST_WINDOW

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self.app = app
        self._decoder = KeyDecoder()
        self._escape_timer: asyncio.TimerHandle | None = None
        self._wanted: Canvas | None = None
        self._on_screen: Canvas | None = None
        self._live = self._stalled = self._mouse_on = self._mouse_wanted = False

    @abstractmethod
    def window(self) -> tuple[int, int]: ...

    def start_application_mode(self) -> None:
        self._live = True
        self.write(_ENTER)
        self.resized()

    def disable_input(self) -> None:
        self._stop_escape_timer()

    def _stop_escape_timer(self) -> None:
        if self._escape_timer:
            self._escape_timer.cancel()

    def stop_application_mode(self) -> None:
        if self._live:
            self.write((_MOUSE[False] if self._mouse_on else "") + _LEAVE)
        self._live = self._mouse_on = False

    def resized(self) -> None:
        width, height = self.window()
        size = Size(min(width or 80, self.largest.width), min(height or 24, self.largest.height))
        self._size, self._on_screen = size, None
        self._post(events.Resize(size, size))

    def show(self, canvas: Canvas, *, mouse: bool) -> None:
        self._wanted, self._mouse_wanted = canvas, mouse
        self._send()

    def stall(self, stalled: bool) -> None:
        """While a link is stalled no frames are sent. Afterwards it gets only the latest."""
        self._stalled = stalled
        self._send()

    def repaint(self) -> None:
        self._on_screen = None
        self._send()

    def _send(self) -> None:
        if self._stalled or not self._live or self._wanted is None:
            return
        data = wire.changes(self._on_screen, self._wanted)
        if self._mouse_on != self._mouse_wanted:
            self._mouse_on = self._mouse_wanted
            data += _MOUSE[self._mouse_on]
        self._on_screen = self._wanted
        if data:
            self.write(data)

    def feed(self, data: bytes) -> None:
        self._stop_escape_timer()
        self.deliver(self._decoder.feed(data, self._loop.time()))
        if self._decoder.holds_escape:
            self._escape_timer = self._loop.call_later(
                ESCAPE_WAIT, lambda: self.deliver(self._decoder.release_escape())
            )

    def deliver(self, inputs: list[Input]) -> None:
        for one in inputs:
            match one:
                case Press("ctrl+l"):
                    self.repaint()
                case Press(key) if len(key) == 1:
                    self._post(events.Key(_character_to_key(key), key))
                case Press(key):
                    self._post(events.Key(key, None))
                case Click(x, y):
                    self._post(events.MouseDown(None, x, y, 0, 0, 1, False, False, False, x, y))
                case Paste(text):
                    self._post(events.Paste(text))

    def _post(self, event: events.Event) -> None:
        self.app.post_message(event.set_sender(self.app))


class CanvasScreen(Screen[None], inherit_bindings=False):
    """The app's one Textual screen. It is rendered only where no CanvasDriver is in use."""

    canvas: Canvas | None = None

    def render_line(self, y: int) -> Strip:
        if self.canvas is None or y >= self.canvas.height:
            return Strip.blank(self.size.width)
        look = self.canvas.look
        return Strip([Segment(text, style(look, ink)) for text, ink in self.canvas.runs(y)])

    def _compositor_refresh(self) -> None:
        if isinstance(self.app._driver, CanvasDriver):
            self._dirty_widgets.clear()
            self._compositor._dirty_regions.clear()
        else:
            super()._compositor_refresh()


class CanvasApp(App[None], inherit_bindings=False):
    """An app that shows one canvas at a time. `crash` holds the traceback if it ended with one."""

    ENABLE_COMMAND_PALETTE = False

    def __init__(self) -> None:
        super().__init__(ansi_color=True)
        self.crash: str | None = None
        self.canvas: Canvas | None = None
        # The filters come from this process's environment, which is not a guest's.
        self._filters.clear()
        self._disable_tooltips = self._disable_notifications = True

    def get_default_screen(self) -> Screen[None]:
        return CanvasScreen()

    def on_load(self) -> None:
        # From Python 3.12, Textual makes the whole loop's tasks eager, which hangs asyncssh.
        asyncio.get_running_loop().set_task_factory(None)

    def receive(self, event: InputEvent) -> None:
        raise NotImplementedError

    def wake_page(self) -> None:
        raise NotImplementedError

    def present(self, canvas: Canvas, *, mouse: bool) -> None:
        self.canvas = canvas
        if isinstance(self._driver, CanvasDriver):
            self._driver.show(canvas, mouse=mouse)
        elif self.screen_stack and isinstance(self.screen, CanvasScreen):
            self.screen.canvas = canvas
            self.screen.refresh()

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, InputEvent):
            await super().on_event(event)
            if isinstance(event, events.Resize):
                self.wake_page()
        elif isinstance(event, events.Key) and event.key in ("ctrl+c", "ctrl+q"):
            self.exit()
        else:
            self.receive(event)
            await asyncio.sleep(0)  # A queue of one guest's keys must not hold up the others.

    def leave_streams_alone(self) -> None:
        """Textual redirects the process's output, which goes wrong when apps overlap in time."""
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]

    def _display(self, screen: Screen[Any], renderable: Any) -> None:
        if not isinstance(self._driver, CanvasDriver):
            super()._display(screen, renderable)

    def _set_pointer_shape(self, shape: str) -> None:
        """Not sent: a terminal that does not know the code shows it as text, and beeps."""

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print every local variable, and those hold hidden cards."""
        self._return_code = 1
        if self._exception is None:
            self._exception = error
            self._exception_event.set()
            self.crash = "".join(traceback.format_exception(getattr(error, "error", error)))
        self._close_messages_no_wait()

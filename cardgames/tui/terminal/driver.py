"""Joins Textual to a terminal: its bytes become events, and it is sent the cells that changed."""

import asyncio
from abc import abstractmethod
from collections.abc import Iterable
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.keys import _character_to_key
from textual.message import Message
from textual.strip import Strip

from cardgames.tui.terminal.keys import ESCAPE_WAIT, Click, Input, KeyDecoder, Paste, Press, Wheel
from cardgames.tui.terminal.screen_diff import ScreenDiff

LARGEST_WINDOW = Size(500, 200)

# Only what the game needs, since a dropped link leaves these on: no motion, focus or kitty reports.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"
_LEAVE = "\x1b[0m\x1b[?2004l\x1b[?7h\x1b[2J\x1b[H\x1b[?1049l\x1b[?25h"
_MOUSE = {True: "\x1b[?1000h\x1b[?1006h", False: "\x1b[?1006l\x1b[?1000l"}


def now() -> float:
    """The time by the clock that stamps key events."""
    return Message().time


def key_event(key: str) -> events.Key:
    """For a character, or a name such as "enter"."""
    if key == "space":
        key = " "
    # Private: bindings know a character by the name that this gives it.
    return events.Key(_character_to_key(key), key) if len(key) == 1 else events.Key(key, None)


def board_key(event: events.Key) -> str:
    """What `key_event` would be given for it."""
    return event.character or "" if event.is_printable and event.key != "space" else event.key


def mouse_event(kind: type[events.MouseEvent], x: int, y: int) -> events.MouseEvent:
    return kind(None, x, y, 0, 0, 1, False, False, False, x, y)


class Burst(events.Paste):
    """A paste that may be fast typing over a slow link, with its Enter at the end."""


class CellDriver(Driver):
    """A driver that sends a terminal only the cells that changed.

    Subclasses supply the bytes of one terminal, and write to it.
    """

    largest = LARGEST_WINDOW

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self.app = app
        self._decoder = KeyDecoder()
        self._escape_timer: asyncio.TimerHandle | None = None
        self._diff = ScreenDiff(0, 0)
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
        # Private: the app reads its first size here, and would else go by COLUMNS and LINES.
        self._size = size
        if size == (self._diff.width, self._diff.height):
            self.repaint()
        self._post(events.Resize(size, size))

    def show(self, size: Size, pieces: Iterable[tuple[int, int, Strip]], *, mouse: bool) -> None:
        """Takes the parts of a screen that Textual has composed anew, each with its place."""
        if size != (self._diff.width, self._diff.height):
            self._diff = ScreenDiff(*size)
        for x, y, strip in pieces:
            self._diff.put(x, y, strip)
        self._mouse_wanted = mouse
        self._send()

    def stall(self, stalled: bool) -> None:
        """While a link is stalled no frames are sent. Afterwards it gets only the latest."""
        self._stalled = stalled
        self._send()

    def repaint(self) -> None:
        self._diff.forget()
        self._send()

    def _send(self) -> None:
        if self._stalled or not self._live:
            return
        data = self._diff.changes()
        if self._mouse_on != self._mouse_wanted:
            self._mouse_on = self._mouse_wanted
            data += _MOUSE[self._mouse_on]
        if data:
            self.write(data)

    def feed(self, data: bytes) -> None:
        self._stop_escape_timer()
        loop = asyncio.get_running_loop()
        self.deliver(self._decoder.feed(data, loop.time()))
        if self._decoder.holds_escape:
            self._escape_timer = loop.call_later(
                ESCAPE_WAIT, lambda: self.deliver(self._decoder.release_escape())
            )

    def deliver(self, inputs: list[Input]) -> None:
        for one in inputs:
            match one:
                case Press("ctrl+l"):
                    self.repaint()
                case Press(key):
                    self._post(key_event(key))
                case Click(x, y):
                    self._post(mouse_event(events.MouseDown, x, y))
                    self._post(mouse_event(events.MouseUp, x, y))
                case Wheel(x, y, is_down):
                    kind = events.MouseScrollDown if is_down else events.MouseScrollUp
                    self._post(mouse_event(kind, x, y))
                case Paste(text, may_be_typed):
                    self._post(Burst(text) if may_be_typed else events.Paste(text))

    def _post(self, event: events.Event) -> None:
        self.app.post_message(event.set_sender(self.app))

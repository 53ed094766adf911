"""This process's own input, for a player whom guests must not have to wait for."""

import asyncio
import threading
from contextlib import suppress
from typing import TextIO

from cardgames.engine.match import MAX_NOTATION
from cardgames.plain.guest.line_io import LineIO

_LINES_A_SECOND = 1000


class OwnInput:
    """A console's link whose lines are read on a thread, from now until the program ends."""

    def __init__(self, reader: TextIO, writer: TextIO) -> None:
        self.is_live = reader.isatty()
        self._reader, self._writer = reader, writer
        self._may_read = threading.Event()
        self._may_read.set()
        self.io = LineIO(self._send, self._hold, has_terminal=False, lines_a_second=_LINES_A_SECOND)
        self.io.is_echoed = self.is_live
        threading.Thread(target=self._pump, args=[asyncio.get_running_loop()], daemon=True).start()

    def write(self, text: str) -> None:
        self.io.write(text)

    async def read(self, prompt: str) -> str:
        return await self.io.read(prompt)

    def forget_history(self) -> None:
        """None is kept."""

    def _send(self, text: str) -> None:
        with suppress(OSError):  # The window may have been closed, and the host has yet to save.
            self._writer.write(text)
            self._writer.flush()

    def _hold(self, is_held: bool) -> None:
        (self._may_read.clear if is_held else self._may_read.set)()

    def _pump(self, loop: asyncio.AbstractEventLoop) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            with suppress(OSError):
                while self._may_read.wait() and (text := self._reader.readline(MAX_NOTATION + 2)):
                    loop.call_soon_threadsafe(self.io.feed, text)
            loop.call_soon_threadsafe(self.io.end_input)

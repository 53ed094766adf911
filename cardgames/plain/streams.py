"""Plain mode on this machine, where nobody else is waiting and so everything may block."""

import asyncio
import os
import signal
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from types import ModuleType
from typing import TextIO, TypeVar

from cardgames.engine.match import MAX_NOTATION
from cardgames.plain.console import EndOfInput
from cardgames.play.thinking import Thinker

T = TypeVar("T")

_SECONDS_TO_NOTICE = 0.1


def run(playing: Awaitable[T]) -> T:
    """`asyncio.run` would make Ctrl+C a cancellation, which a blocked read never notices."""
    with closing(asyncio.new_event_loop()) as loop:
        return loop.run_until_complete(playing)


@contextmanager
def heeding_signals() -> Iterator[None]:
    """Wakes a blocked read now and then, so that Python can act on a signal that it has noted.

    Ctrl+C interrupts a read only if it comes during the read, and to that thread. One that came
    just as the prompt was shown would wait for the next Enter.
    """
    if sys.platform == "win32":
        yield
        return
    handler = signal.signal(signal.SIGALRM, lambda *_: None)
    try:
        signal.setitimer(signal.ITIMER_REAL, _SECONDS_TO_NOTICE, _SECONDS_TO_NOTICE)
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, handler)


class BlockingThinker(Thinker):
    """A thinker that runs its jobs on the main thread, where Ctrl+C can interrupt them."""

    blocks = True

    async def think(self, job: Callable[[], T], *, hard: bool = False) -> T:
        return job()


class Streams:
    """A console's link to this process's own input and output."""

    def __init__(self, reader: TextIO, writer: TextIO) -> None:
        self._reader, self._writer = reader, writer
        self._editor = _line_editor(reader, writer)

    @property
    def is_live(self) -> bool:
        return self._reader.isatty()

    def write(self, text: str) -> None:
        self._writer.write(text)
        self._writer.flush()

    async def read(self, prompt: str) -> str:
        with heeding_signals():
            line = self._edit_line(prompt) if self._editor else self._read_line(prompt)
        if not self.is_live or not line:
            self.write("\n")
        if not line:
            raise EndOfInput
        return line

    def forget_history(self) -> None:
        if self._editor:
            self._editor.clear_history()

    def _edit_line(self, prompt: str) -> str:
        try:
            return f"{input(prompt)}\n"[: MAX_NOTATION + 1]
        except EOFError:
            return ""

    def _read_line(self, prompt: str) -> str:
        self.write(prompt)
        line = rest = self._reader.readline(MAX_NOTATION + 1)
        while rest and not rest.endswith("\n"):
            rest = self._reader.readline(1 << 16)
        return line


def _line_editor(reader: TextIO, writer: TextIO) -> ModuleType | None:
    """Importing readline gives `input` editing and history, at the price of escape codes."""
    is_terminal = (
        (reader, writer) == (sys.stdin, sys.stdout) and reader.isatty() and writer.isatty()
    )
    if not is_terminal or os.environ.get("TERM", "").lower() in ("", "dumb", "unknown"):
        return None
    try:
        return import_module("readline")
    except ImportError:
        return None

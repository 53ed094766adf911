"""The driver for the terminal that the game was started in."""

import asyncio
import os
import select
import signal
import termios
import tty
from contextlib import suppress
from typing import Any

from textual.app import App

from cardgames.tui.terminal.driver import CellDriver
from cardgames.tui.terminal.keys import Input, Press

_INPUT, _OUTPUT = 0, 1
_ENDING_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGTERM, signal.SIGQUIT)


class LocalDriver(CellDriver):
    """The driver for the terminal that the game was started in."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._modes = termios.tcgetattr(_INPUT)
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGWINCH, self.resized)
        loop.add_signal_handler(signal.SIGTSTP, self._suspend)
        loop.add_signal_handler(signal.SIGCONT, self.start_application_mode)
        for number in _ENDING_SIGNALS:
            loop.add_signal_handler(number, self._end, number)

    def window(self) -> tuple[int, int]:
        # Asked of the terminal itself: exported COLUMNS and LINES would freeze the size.
        with suppress(OSError):
            width, height = os.get_terminal_size(_OUTPUT)
            return width, height
        return 0, 0

    def write(self, data: str) -> None:
        rest = data.encode()
        while rest:
            try:
                rest = rest[os.write(_OUTPUT, rest) :]
            except BlockingIOError:
                select.select([], [_OUTPUT], [])
            except OSError:
                return  # The terminal has gone, which the next read finds out.

    def start_application_mode(self) -> None:
        with suppress(termios.error):
            tty.setraw(_INPUT, termios.TCSANOW)
        asyncio.get_running_loop().add_reader(_INPUT, self._read)
        super().start_application_mode()

    def disable_input(self) -> None:
        asyncio.get_running_loop().remove_reader(_INPUT)
        super().disable_input()

    def stop_application_mode(self) -> None:
        self.disable_input()
        super().stop_application_mode()
        with suppress(termios.error):
            termios.tcflush(_INPUT, termios.TCIFLUSH)
            termios.tcsetattr(_INPUT, termios.TCSANOW, self._modes)

    def deliver(self, inputs: list[Input]) -> None:
        super().deliver(inputs)
        if Press("ctrl+z") in inputs:
            self._suspend()

    def _read(self) -> None:
        try:
            data = os.read(_INPUT, 4096)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self.feed(data)
        else:
            self._end(signal.SIGHUP)

    def _end(self, number: int) -> None:
        self.disable_input()
        self.app.exit(return_code=128 + number)

    def _suspend(self) -> None:
        """The system ignores this signal where no shell could resume us, as under `ssh -t`."""
        self.stop_application_mode()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
        self.start_application_mode()

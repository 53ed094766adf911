"""A guest's SSH channel, and the limits on what passes through it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import asyncssh

from cardgames.host.limits import RateLimit
from cardgames.tui.terminal.encoding import speaks_utf8

_BYTES_A_SECOND = 32 << 10
_UNSENT_BYTES = 32 << 10
_SECONDS_TO_CLOSE = 3.0


class Channel:
    """A guest's SSH channel, with limits on what passes through it."""

    def __init__(self, channel: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = channel
        self._loop = asyncio.get_running_loop()
        self._bytes = RateLimit(_BYTES_A_SECOND)
        self._holds: set[str] = set()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        channel.set_write_buffer_limits(_UNSENT_BYTES)

    @property
    def has_command(self) -> bool:
        return self._channel.get_command() is not None

    @property
    def term(self) -> str | None:
        """None if the guest has asked for no terminal."""
        return self._channel.get_terminal_type()

    @property
    def can_draw(self) -> bool:
        return (self.term or "").lower() not in ("", "dumb", "unknown")

    @property
    def environment(self) -> dict[str, str]:
        return {
            key.decode(errors="replace"): value.decode(errors="replace")
            for key, value in self._channel.get_environment_bytes().items()
        }

    @property
    def speaks_utf8(self) -> bool:
        """Many clients send no locale at all, and nearly all of those speak UTF-8."""
        return speaks_utf8(self.environment, if_unset=True)

    def window(self) -> tuple[int, int]:
        return self._channel.get_terminal_size()[:2]

    def send(self, data: bytes) -> None:
        with suppress(OSError):
            self._channel.write(data)

    def write(self, text: str) -> None:
        """With line ends as a terminal needs them, if there is one."""
        self.send(
            (text if self.term is None else text.replace("\n", "\r\n")).encode(errors="replace")
        )

    def note_received(self, count: int) -> None:
        if ahead := self._bytes.spend(count, self._loop.time()):
            self.hold_input("rate", True)
            self.later("rate", ahead, lambda: self.hold_input("rate", False))

    def hold_input(self, reason: str, is_held: bool) -> None:
        if is_held:
            self._holds.add(reason)
            self._channel.pause_reading()
        elif reason in self._holds:
            self._holds.remove(reason)
            # Not at once, since resuming delivers data to whoever is calling.
            self.later("resume", 0, self._resume)

    def later(self, name: str, seconds: float, action: Callable[[], object]) -> None:
        """Does nothing if a timer of that name is running."""

        def run() -> None:
            del self._timers[name]
            action()

        if name not in self._timers:
            self._timers[name] = self._loop.call_later(seconds, run)

    def stop_timers(self) -> None:
        for timer in self._timers.values():
            timer.cancel()

    def close(self, status: int) -> None:
        connection = self._channel.get_extra_info("connection")
        with suppress(OSError):
            self._channel.exit(status)
        if connection:
            self._loop.call_later(_SECONDS_TO_CLOSE, connection.abort)

    def _resume(self) -> None:
        if not self._holds:
            self._channel.resume_reading()

"""Plain mode over a guest's channel, with a terminal or without."""

import asyncio
import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from cardgames.host.host import Host
from cardgames.host.people.guests import Guest
from cardgames.plain.guest.context import Caller, GuestConsole
from cardgames.plain.guest.line_io import Wire
from cardgames.plain.guest.menu import GuestMenu
from cardgames.ssh.channel import Channel
from cardgames.ssh.mode import Way

_QUITTING = b"\x03\x11"


@contextmanager
def plain_lines(host: Host, guest: Guest, channel: Channel) -> Iterator[Way]:
    wire = Wire(
        channel.write,
        partial(channel.hold_input, "lines"),
        has_terminal=channel.term is not None,
        lines_a_second=host.limits.max_keys,
    )
    console = GuestConsole(wire, ascii_only=not channel.speaks_utf8, locale=channel.environment)
    visit = host.arrive(guest, wire.wake)
    caller = Caller(host, visit, wire, console)
    wire.is_spent, wire.tell_own_news = visit.note_key, caller.tell_own_news
    try:
        yield _PlainLines(caller)
    finally:
        wire.leave_prompt()
        host.depart(visit)


class _PlainLines:
    def __init__(self, caller: Caller) -> None:
        self.visit, self._wire = caller.visit, caller.wire
        self._menu = GuestMenu(caller)
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._playing: asyncio.Task[None] | None = None
        self._is_stopped = False

    async def run(self) -> None:
        if not self._is_stopped:
            self._playing = asyncio.create_task(self._menu.run())
            await asyncio.wait([self._playing])
            if not self._playing.cancelled():
                self._playing.result()

    def stop(self) -> None:
        self._is_stopped = True
        if self._playing:
            self._playing.cancel()

    def feed(self, data: bytes) -> None:
        if self._wire.is_live and any(key in data for key in _QUITTING):
            self.stop()
        else:
            self._wire.feed(self._decoder.decode(data))

    def end_input(self) -> None:
        self._wire.end_input()

    def resized(self) -> None:
        """Lines wrap by themselves."""

    def stall(self, is_stalled: bool) -> None:
        self._wire.stall(is_stalled)

"""Plain mode over a guest's channel, with a terminal or without."""

import asyncio
import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from cardgames.host.host import Host
from cardgames.host.people.guests import Guest
from cardgames.plain.guest.context import GuestConsole, GuestContext
from cardgames.plain.guest.line_io import LineIO
from cardgames.plain.guest.menu import GuestMenu
from cardgames.ssh.channel import Channel
from cardgames.ssh.mode import SessionMode

_QUITTING = b"\x03\x11"


@contextmanager
def plain_lines(host: Host, guest: Guest, channel: Channel) -> Iterator[SessionMode]:
    line_io = LineIO(
        channel.write,
        partial(channel.hold_input, "lines"),
        has_terminal=channel.term is not None,
        lines_a_second=host.limits.max_keys,
    )
    console = GuestConsole(line_io, ascii_only=not channel.speaks_utf8, locale=channel.environment)
    visit = host.arrive(guest, line_io.wake)
    context = GuestContext(host, visit, line_io, console)
    line_io.is_spent, line_io.tell_own_news = visit.note_key, context.tell_own_news
    try:
        yield _PlainLines(context)
    finally:
        line_io.leave_prompt()
        host.depart(visit)


class _PlainLines:
    def __init__(self, context: GuestContext) -> None:
        self.visit, self._line_io = context.visit, context.line_io
        self._menu = GuestMenu(context)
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
        if self._line_io.is_live and any(key in data for key in _QUITTING):
            self.stop()
        else:
            self._line_io.feed(self._decoder.decode(data))

    def end_input(self) -> None:
        self._line_io.end_input()

    def resized(self) -> None:
        """Lines wrap by themselves."""

    def stall(self, is_stalled: bool) -> None:
        self._line_io.stall(is_stalled)

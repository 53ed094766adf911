"""Plain mode over a guest's channel, with a terminal or without."""

import asyncio
import codecs
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import partial

from cardgames.host.host import Host
from cardgames.host.limits import Limits
from cardgames.host.people.person import Ticket
from cardgames.host.tables.hosted_table import Visit
from cardgames.language import AUTO, chosen
from cardgames.plain.guest.context import GuestConsole, GuestContext
from cardgames.plain.guest.line_io import LineIO
from cardgames.plain.guest.menu import GuestMenu
from cardgames.ssh.channel import Channel
from cardgames.ssh.mode import SessionMode

_QUITTING = b"\x03\x11"


class Lines:
    """A channel as lines of text. The entrance and plain mode share it, so no line is lost."""

    def __init__(self, limits: Limits, channel: Channel) -> None:
        self.io = LineIO(
            channel.write,
            partial(channel.hold_input, "lines"),
            has_terminal=channel.term is not None,
            lines_a_second=limits.max_keys,
        )
        locale, is_ascii = channel.environment, not channel.speaks_utf8
        language = chosen(None, AUTO, locale)
        self.console = GuestConsole(self.io, ascii_only=is_ascii, language=language, locale=locale)
        self.decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")

    def running(self, dialogue: Callable[[], Coroutine[None, None, None]]) -> SessionMode:
        return _PlainLines(self, dialogue)


@contextmanager
def plain_lines(host: Host, ticket: Ticket, lines: Lines) -> Iterator[tuple[Visit, SessionMode]]:
    visit = host.arrive(ticket, lines.io.wake)
    context = GuestContext(host, visit, lines.io, lines.console)
    with context.listening():
        yield visit, lines.running(GuestMenu(context).run)


class _PlainLines:
    def __init__(self, lines: Lines, dialogue: Callable[[], Coroutine[None, None, None]]) -> None:
        self._line_io, self._decoder, self._dialogue = lines.io, lines.decoder, dialogue
        self._playing: asyncio.Task[None] | None = None
        self._is_stopped = False

    async def run(self) -> None:
        if not self._is_stopped:
            self._playing = asyncio.create_task(self._dialogue())
            await asyncio.wait([self._playing])
            self._line_io.leave_prompt()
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

"""The app in a guest's terminal."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from cardgames.host.host import Host
from cardgames.host.people.person import Ticket
from cardgames.host.tables.hosted_table import Visit
from cardgames.ssh.channel import Channel
from cardgames.ssh.driver import GuestDriver
from cardgames.ssh.mode import SessionMode
from cardgames.tui.guest.app import GuestApp
from cardgames.tui.terminal.abilities import Abilities


@contextmanager
def full_screen(
    host: Host, ticket: Ticket, channel: Channel
) -> Iterator[tuple[Visit, SessionMode]]:
    sent = channel.environment | {"TERM": channel.term or ""}
    with GuestApp(host, ticket, Abilities.detect(sent, unicode=channel.speaks_utf8)) as app:
        yield app.visit, _FullScreen(app, channel)


class _FullScreen:
    def __init__(self, app: GuestApp, channel: Channel) -> None:
        self._app, self._channel = app, channel
        self._driver: GuestDriver | None = None
        self._is_stopped = False
        app.driver_class = self._make_driver  # type: ignore[assignment]

    async def run(self) -> object:
        if not self._is_stopped:
            await self._app.run_async()
        return self._app.crash

    def stop(self) -> None:
        self._is_stopped = True
        self._app.exit()

    def feed(self, data: bytes) -> None:
        self._app.visit.note_key()
        if self._driver:
            self._driver.feed(data)

    def end_input(self) -> None:
        self.stop()

    def resized(self) -> None:
        if self._driver:
            self._driver.resized()

    def stall(self, is_stalled: bool) -> None:
        if self._driver:
            self._driver.stall(is_stalled)

    def _make_driver(self, app: GuestApp, **options: Any) -> GuestDriver:
        channel = self._channel
        self._driver = GuestDriver(
            app, send=channel.send, window=channel.window, limits=app.host.limits, **options
        )
        return self._driver

"""A guest's one SSH session: a terminal with the game in it, and nothing else."""

import asyncio
import contextvars
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import asyncssh

from cardgames.host.gate import Gate
from cardgames.host.guests import Guest
from cardgames.host.host import Host
from cardgames.host.limits import Allowance
from cardgames.language import Sayable, joined, msg, plural
from cardgames.ssh.app import GuestApp
from cardgames.ssh.driver import GuestDriver
from cardgames.ssh.password import PasswordPrompt
from cardgames.tui.terminal.abilities import Abilities
from cardgames.tui.terminal.encoding import speaks_utf8

log = logging.getLogger(__name__)

_BYTES_A_SECOND = 32 << 10
_UNSENT_BYTES = 32 << 10
_RESIZE_WAIT = 0.05
_SECONDS_TO_CLOSE = 3.0

_NO_COMMANDS = msg("This host offers a card game and nothing else. Connect again with no command.")
_NO_TERMINAL = msg("The game needs a terminal that can draw. Connect from one, with ssh -t.")
_CRASHED = msg("The game stopped by a fault of its own. Please connect again.")


class Session(asyncssh.SSHServerSession[bytes]):
    _channel: asyncssh.SSHServerChannel[bytes]

    def __init__(self, host: Host, guest: Guest, address: str, gate: Gate | None) -> None:
        """With a `gate`, the guest has yet to give its password."""
        self._host, self._guest, self._address = host, guest, address
        self._gate = gate
        self._loop = asyncio.get_running_loop()
        self._bytes = Allowance(_BYTES_A_SECOND)
        self._stalls: set[str] = set()
        self._prompt: PasswordPrompt | None = None
        self._app: GuestApp | None = None
        self._driver: GuestDriver | None = None
        self._farewell: tuple[Sayable, int] | None = None
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._last_input = self._loop.time()
        self.task: asyncio.Task[None] | None = None

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        chan.set_write_buffer_limits(_UNSENT_BYTES)
        self._check_idle()

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Accepted only so that the refusal can be put in words. Nothing is ever run."""
        return True

    def session_started(self) -> None:
        if self._channel.get_command() is not None:
            self.end(_NO_COMMANDS, 1)
        elif self._channel.get_terminal_type() in (None, "", "dumb", "unknown"):
            self.end(_NO_TERMINAL, 1)
        elif self._gate:
            self._prompt = PasswordPrompt(self._gate, self._address, self._send)
        else:
            self._open_app()

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self._last_input = now = self._loop.time()
        self._host.janitor.note_key()
        if self._app:
            self._app.visit.note_key()
        if self._driver:
            self._driver.feed(data)
        elif self._prompt and (admitted := self._prompt.feed(data)) is not None:
            self._prompt = None
            if admitted:
                self._open_app()
            else:
                self.end(msg("That is not the password."), 1)
        if ahead := self._bytes.spend(len(data), now):
            self._channel.pause_reading()
            self._later("read", ahead, self._channel.resume_reading)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if "resize" not in self._timers:
            self._later("resize", _RESIZE_WAIT, self._resize)

    def _resize(self) -> None:
        if self._driver:
            self._driver.resized()

    def eof_received(self) -> bool:
        self.end("", 0)
        return True

    def pause_writing(self) -> None:
        self.stall("channel", True)

    def resume_writing(self) -> None:
        self.stall("channel", False)

    def stall(self, where: str, stalled: bool) -> None:
        (self._stalls.add if stalled else self._stalls.discard)(where)
        if self._driver:
            self._loop.call_soon(self._driver.stall, bool(self._stalls))

    def connection_lost(self, exc: Exception | None) -> None:
        self.end("", 0)
        for timer in self._timers.values():
            timer.cancel()

    def end(self, words: Sayable, status: int) -> None:
        if self._farewell is None:
            self._farewell = (words, status)
            if self.task is None:
                self._close()
            elif self._app:
                self._app.exit()

    def _open_app(self) -> None:
        # A fresh context, or this app's widgets could take another guest's app for their own.
        self.task = asyncio.create_task(self._run_app(), context=contextvars.Context())

    async def _run_app(self) -> None:
        host, crash = self._host, None
        log.info("%r came from %s", self._guest.name, self._address)
        try:
            with GuestApp(host, self._guest, self._abilities()) as app:
                self._app, app.driver_class = app, self._make_driver  # type: ignore[assignment]
                if self._farewell is None:
                    await app.run_async()
                crash, self._guest = app.crash, app.visit.guest
                last_words = self._last_words(is_sent_away=bool(crash or self._words))
        except Exception:
            log.exception("the app of %r could not run", self._guest.name)
            self._farewell, last_words = (_CRASHED, 1), self._last_words(is_sent_away=True)
        if crash:
            log.error("the app of %r stopped:\n%s", self._guest.name, crash)
            self._farewell = (_CRASHED, 1)
        words, status = self._farewell or ("", 0)
        self._farewell = (joined(filter(None, (words, *last_words)), "\r\n"), status)
        self._app = self._driver = None
        self._close()
        self._loop.call_soon(host.janitor.note_departure, context=contextvars.Context())
        log.info("%r left", self._guest.name)

    @property
    def _words(self) -> Sayable:
        return self._farewell[0] if self._farewell else ""

    def _last_words(self, *, is_sent_away: bool) -> list[Sayable]:
        host, guest = self._host, self._guest
        words: list[Sayable] = []
        if is_sent_away or host.has_unsaved(guest):
            words.append(host.assurance(guest))
        if reminder := host.reminder(guest):
            words.append(reminder)
        return words

    def _make_driver(self, app: GuestApp, **options: Any) -> GuestDriver:
        self._driver = GuestDriver(
            app,
            send=self._send,
            window=lambda: self._channel.get_terminal_size()[:2],
            limits=self._host.limits,
            **options,
        )
        return self._driver

    def _abilities(self) -> Abilities:
        """Many clients send no locale at all, and nearly all of those speak UTF-8."""
        sent = {
            key.decode(errors="replace"): value.decode(errors="replace")
            for key, value in self._channel.get_environment_bytes().items()
        }
        term = self._channel.get_terminal_type() or ""
        return Abilities.detect(sent | {"TERM": term}, unicode=speaks_utf8(sent, if_unset=True))

    def _send(self, data: bytes) -> None:
        with suppress(OSError):
            self._channel.write(data)

    def _close(self) -> None:
        words, status = self._farewell or ("", 0)
        if words := str(words):
            self._send(f"{words}\r\n".encode())
        connection = self._channel.get_extra_info("connection")
        with suppress(OSError):
            self._channel.exit(status)
        if connection:
            self._loop.call_later(_SECONDS_TO_CLOSE, connection.abort)

    def _check_idle(self) -> None:
        limit = self._host.limits.max_idle
        if self._gate and self.task is None:
            limit = min(limit, PasswordPrompt.SECONDS)
        idle = self._app.visit.seconds_idle if self._app else self._loop.time() - self._last_input
        if idle < limit:
            self._later("idle", limit - idle, self._check_idle)
        else:
            goodbye = plural(
                "No key for {count} second, so goodbye for now.",
                "No key for {count} seconds, so goodbye for now.",
                limit,
            )
            self.end(goodbye, 0)

    def _later(self, name: str, seconds: float, action: Callable[[], object]) -> None:
        def run() -> None:
            self._timers.pop(name, None)
            action()

        self._timers[name] = self._loop.call_later(seconds, run)

"""A guest's one SSH session: the password if one is owed, the game, and a farewell."""

import asyncio
import contextvars
import logging

import asyncssh

from cardgames.host.access.gate import PasswordGate
from cardgames.host.host import Host
from cardgames.host.people.guests import Guest
from cardgames.host.tables.hosted_table import Visit
from cardgames.language import AUTO, Sayable, chosen, joined, msg, plural
from cardgames.plain.console import in_ascii
from cardgames.ssh.channel import Channel
from cardgames.ssh.full_screen import full_screen
from cardgames.ssh.mode import SessionMode
from cardgames.ssh.password import PasswordPrompt
from cardgames.ssh.plain_lines import plain_lines
from cardgames.storage.settings import Settings

log = logging.getLogger(__name__)

_RESIZE_WAIT = 0.05

_NO_COMMANDS = msg("This host offers a card game and nothing else. Connect again with no command.")
_NOT_THE_PASSWORD = msg("That is not the password.")
_CRASHED = msg("The game stopped by a fault of its own. Please connect again.")


class Session(asyncssh.SSHServerSession[bytes]):
    """A guest's SSH session: the password if one is owed, the game, and a goodbye."""

    _channel: Channel

    def __init__(
        self, host: Host, guest: Guest, address: str, gate: PasswordGate | None, has_terminal: bool
    ) -> None:
        """With a `gate`, the guest has yet to give its password."""
        self._host, self._guest, self._address = host, guest, address
        self._gate, self._has_terminal = gate, has_terminal
        self._loop = asyncio.get_running_loop()
        self._settings: Settings = host.guests.profile(guest.id).settings
        self._stalls: set[str] = set()
        self._prompt: PasswordPrompt | None = None
        self._mode: SessionMode | None = None
        self._early = b""
        self._has_input_ended = False
        self._farewell: tuple[Sayable, int] | None = None
        self._last_input = self._loop.time()
        self.task: asyncio.Task[None] | None = None

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = Channel(chan)
        self._check_idle()

    def pty_requested(self, term_type: str, term_size: object, term_modes: object) -> bool:
        """A key that may have none is played with in plain mode."""
        return self._has_terminal

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Accepted only so that the refusal can be put in words. Nothing is ever run."""
        return True

    def session_started(self) -> None:
        if self._channel.has_command:
            self.end(_NO_COMMANDS, 1)
        elif self._gate is None or self._gate.spares(self._guest.id, self._address):
            self._let_in()
        elif refusal := self._gate.shuts_out(self._address):
            self.end(refusal, 1)
        else:
            is_hidden = self._channel.term is not None
            self._prompt = PasswordPrompt(self._gate, self._address, self._say, is_hidden=is_hidden)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self._last_input = self._loop.time()
        self._host.garbage_collector.note_key()
        if self._mode:
            self._mode.feed(data)
        elif self._prompt:
            self._take_password(self._prompt, data)
        elif self._farewell is None:
            self._early += data
        self._channel.note_received(len(data))

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._channel.later("resize", _RESIZE_WAIT, self._resize)

    def eof_received(self) -> bool:
        self._has_input_ended = True
        if self._mode:
            self._mode.end_input()
        elif self._prompt:
            self.end(joined(["", _NOT_THE_PASSWORD], "\n"), 1)
        return True

    def pause_writing(self) -> None:
        self.stall("channel", True)

    def resume_writing(self) -> None:
        self.stall("channel", False)

    def stall(self, where: str, stalled: bool) -> None:
        (self._stalls.add if stalled else self._stalls.discard)(where)
        if self._mode:
            self._loop.call_soon(self._mode.stall, bool(self._stalls))

    def connection_lost(self, exc: Exception | None) -> None:
        self.end("", 0)
        self._channel.stop_timers()

    def end(self, words: Sayable, status: int) -> None:
        if self._farewell is None:
            self._farewell, self._prompt = (words, status), None
            if self.task is None:
                self._close()
            elif self._mode:
                self._mode.stop()

    def _take_password(self, prompt: PasswordPrompt, data: bytes) -> None:
        assert self._gate is not None
        if admitted := prompt.feed(data):
            self._gate.trust(self._guest.id)
            self._prompt, self._early = None, prompt.unread
            self._let_in()
        elif admitted is not None:
            self.end(self._gate.shuts_out(self._address) or _NOT_THE_PASSWORD, 1)

    def _let_in(self) -> None:
        # A fresh context, or this app's widgets could take another guest's app for their own.
        self.task = asyncio.create_task(self._run_the_game(), context=contextvars.Context())

    async def _run_the_game(self) -> None:
        host, crash, mode = self._host, None, None
        is_plain = not self._channel.can_draw or self._settings.choice("plain") == "on"
        enter = plain_lines if is_plain else full_screen
        log.info("%r came from %s", self._guest.name, self._address)
        try:
            with enter(host, self._guest, self._channel) as mode:
                crash = await self._run(mode)
                last_words = self._last_words(mode.visit, is_sent_away=bool(crash or self._words))
        except Exception:
            log.exception("the app of %r could not run", self._guest.name)
            self._farewell, last_words = (
                (_CRASHED, 1),
                self._last_words(mode.visit if mode else None),
            )
        if crash:
            log.error("the app of %r stopped:\n%s", self._guest.name, crash)
            self._farewell = (_CRASHED, 1)
        words, status = self._farewell or ("", 0)
        self._farewell = (joined(filter(None, (words, *last_words)), "\n"), status)
        self._close()
        self._loop.call_soon(host.garbage_collector.note_departure, context=contextvars.Context())
        log.info("%r left", self._guest.name)

    async def _run(self, mode: SessionMode) -> object:
        self._mode = mode
        try:
            mode.feed(self._early)
            if self._has_input_ended:
                mode.end_input()
            if self._farewell:
                mode.stop()
            return await mode.run()
        finally:
            # By a rejoin code, they may have become another guest.
            self._guest, self._settings = mode.visit.guest, mode.visit.profile.settings
            self._mode = None

    @property
    def _words(self) -> Sayable:
        return self._farewell[0] if self._farewell else ""

    def _last_words(self, visit: Visit | None, *, is_sent_away: bool = True) -> list[Sayable]:
        host, guest = self._host, self._guest
        is_owed_assurance = is_sent_away or host.has_unsaved(guest)
        save_status = host.save_status(visit) if visit and is_owed_assurance else None
        return list(filter(None, [save_status, host.reminder(guest)]))

    def _in_words(self, said: Sayable) -> str:
        channel, settings = self._channel, self._settings
        text = chosen(None, settings.choice("language"), channel.environment)(said)
        wanted = settings.choice("ascii")
        is_ascii = wanted == "on" or (wanted == AUTO and not channel.speaks_utf8)
        return in_ascii(text) if is_ascii else text

    def _say(self, said: Sayable) -> None:
        self._channel.write(self._in_words(said))

    def _close(self) -> None:
        words, status = self._farewell or ("", 0)
        if text := self._in_words(words):
            self._channel.write(f"{text}\n")
        self._channel.close(status)

    def _resize(self) -> None:
        if self._mode:
            self._mode.resized()

    def _check_idle(self) -> None:
        limit, idle = self._host.limits.max_idle, self._loop.time() - self._last_input
        if self._gate and self.task is None:
            limit = min(limit, PasswordPrompt.SECONDS)
        if self._mode:
            idle = min(idle, self._mode.visit.seconds_idle)
        if idle < limit:
            self._channel.later("idle", limit - idle, self._check_idle)
        else:
            goodbye = plural(
                "No key for {count} second, so goodbye for now.",
                "No key for {count} seconds, so goodbye for now.",
                limit,
            )
            self.end(goodbye, 0)

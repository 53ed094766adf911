"""A guest's one SSH session: the password if one is owed, the entrance, the game, a farewell."""

import asyncio
import contextvars
import logging
import traceback

import asyncssh

from cardgames.host.access.device_requests import SECONDS as SECONDS_FOR_THE_OWNER
from cardgames.host.access.entrance import Caller, Entrance, Step
from cardgames.host.access.gate import Gate
from cardgames.host.host import Host
from cardgames.host.people.person import Ticket
from cardgames.host.tables.hosted_table import Farewell, Visit
from cardgames.language import AUTO, Sayable, chosen, joined, msg, plural
from cardgames.plain.console import in_ascii
from cardgames.plain.guest.entrance import PlainEntrance
from cardgames.ssh.channel import Channel
from cardgames.ssh.full_screen import full_screen
from cardgames.ssh.mode import SessionMode
from cardgames.ssh.password import PasswordPrompt
from cardgames.ssh.plain_lines import Lines, plain_lines
from cardgames.storage.settings import Settings

log = logging.getLogger(__name__)

_RESIZE_WAIT = 0.05
_SECONDS_FOR_A_STRANGER = 180

_NO_COMMANDS = msg("This host offers a card game and nothing else. Connect again with no command.")
_NOT_THE_PASSWORD = msg("That is not the password.")
_NOT_LET_IN = msg("You were not let in. Ask whoever invited you.")
_CRASHED = msg("The game stopped because of an error. Please connect again.")


class Session(asyncssh.SSHServerSession[bytes]):
    """A guest's SSH session: the password if one is owed, the entrance, the game, and a goodbye."""

    _channel: Channel

    def __init__(self, host: Host, caller: Caller, gate: Gate | None, has_terminal: bool) -> None:
        """With a `gate`, the guest has yet to give its password."""
        self._host, self._caller, self._address = host, caller, caller.address
        self._gate, self._has_terminal = gate, has_terminal
        self._loop = asyncio.get_running_loop()
        self._entrance = Entrance(host, caller)
        self._settings: Settings | None = None
        if known := self._entrance.holder:
            self._settings = host.folders.profile(known).settings
        self._visit: Visit | None = None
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
        elif self._gate is None or self._gate.spares(self._caller.id, self._address):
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
            self._gate.trust(self._caller.id)
            self._prompt, self._early = None, prompt.unread
            self._let_in()
        elif admitted is not None:
            self.end(self._gate.shuts_out(self._address) or _NOT_THE_PASSWORD, 1)

    def _let_in(self) -> None:
        # A fresh context, or this app's widgets could take another guest's app for their own.
        self.task = asyncio.create_task(self._run_the_game(), context=contextvars.Context())

    async def _run_the_game(self) -> None:
        crash: object = None
        last_words: list[Sayable] = []
        try:
            lines = Lines(self._host.limits, self._channel)
            if ticket := await self._ask_who(lines):
                crash, last_words = await self._play(ticket, lines)
        except Exception:
            crash, last_words = traceback.format_exc(), self._last_words()
        if crash:
            log.error("the app of %r stopped:\n%s", self._name, crash)
            self._farewell = (_CRASHED, 1)
        words, status = self._farewell or ("", 0)
        self._farewell = (joined(filter(None, (words, *last_words)), "\n"), status)
        self._close()
        if self._visit:
            collector = self._host.garbage_collector
            self._loop.call_soon(collector.note_departure, context=contextvars.Context())
            log.info("%r left", self._name)

    async def _ask_who(self, lines: Lines) -> Ticket | None:
        entrance = self._entrance
        if entrance.step is not Step.DONE:
            if self._settings:
                lines.console.adopt(self._settings)
            await self._run(
                lines.running(PlainEntrance(entrance, self._host, lines.console, lines.io).run)
            )
            self._host.device_requests.withdraw(entrance.request)
        if entrance.step is Step.DONE and not self._farewell:
            return entrance.enter()
        log.info("%r was not let in from %s", self._name, self._address)
        self._farewell = self._farewell or (_NOT_LET_IN, 1)
        return None

    async def _play(self, ticket: Ticket, lines: Lines) -> tuple[object, list[Sayable]]:
        """Returns the report of any crash, and the last words."""
        host, channel = self._host, self._channel
        log.info("%r came from %s", ticket.person.name, self._address)
        self._settings = host.folders.profile(ticket.person).settings
        is_plain = not channel.can_draw or self._settings.choice("plain") == "on"
        entering = (
            plain_lines(host, ticket, lines) if is_plain else full_screen(host, ticket, channel)
        )
        with entering as (self._visit, mode):
            self._visit.on_put_out = self._put_out
            crash = await self._run(mode)
            # By a rejoin code, they may have become another person.
            self._settings = self._visit.profile.settings
            return crash, self._last_words(is_sent_away=bool(crash or self._words))

    async def _run(self, mode: SessionMode) -> object:
        self._mode = mode
        try:
            early, self._early = self._early, b""
            mode.feed(early)
            if self._has_input_ended:
                mode.end_input()
            if self._farewell:
                mode.stop()
            return await mode.run()
        finally:
            self._mode = None

    def _put_out(self, farewell: Farewell) -> None:
        self.end(farewell.words, 1)

    @property
    def _name(self) -> str:
        return self._visit.person.name if self._visit else self._caller.label

    @property
    def _words(self) -> Sayable:
        return self._farewell[0] if self._farewell else ""

    def _last_words(self, *, is_sent_away: bool = True) -> list[Sayable]:
        if (visit := self._visit) is None:
            return []
        host = self._host
        is_owed_assurance = is_sent_away or host.folders.unsaved(visit.person)
        save_status = host.save_status(visit) if is_owed_assurance else None
        return list(filter(None, [save_status, host.reminder(visit)]))

    def _in_words(self, said: Sayable) -> str:
        channel, settings = self._channel, self._settings
        language, wanted = (
            settings.choice(one) if settings else AUTO for one in ("language", "ascii")
        )
        text = chosen(None, language, channel.environment)(said)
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

    @property
    def _seconds_at_the_door(self) -> int:
        if self._gate and self.task is None:
            return PasswordPrompt.SECONDS
        is_a_stranger = self._entrance.step is Step.ADMISSION
        return _SECONDS_FOR_A_STRANGER if is_a_stranger else 2 * SECONDS_FOR_THE_OWNER

    def _check_idle(self) -> None:
        limit, idle = self._host.limits.max_idle, self._loop.time() - self._last_input
        if self._visit:
            idle = min(idle, self._visit.seconds_idle)
        else:
            limit = min(limit, self._seconds_at_the_door)
        if idle < limit:
            self._channel.later("idle", limit - idle, self._check_idle)
        else:
            goodbye = plural(
                "You pressed no key for {count} second, so the connection is closed.",
                "You pressed no key for {count} seconds, so the connection is closed.",
                limit,
            )
            self.end(goodbye, 0)

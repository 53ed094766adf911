"""Chooses between the full-screen app and plain mode, and opens it."""

import gc
import io
import logging
import os
import signal
import sys
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, TextIO

import click

from cardgames.engine.match import Match
from cardgames.language import AUTO, Language, Problem, Sayable, chosen, codes
from cardgames.storage.files import printable
from cardgames.storage.log_file import LogFile
from cardgames.storage.match_file import MatchFile
from cardgames.storage.profile import Folders, Profile
from cardgames.storage.setting_values import SETTINGS
from cardgames.tui.terminal.encoding import own_terminal_speaks_utf8

if TYPE_CHECKING:
    from cardgames.cli.with_friends import LocalHost
    from cardgames.plain.console import Console
    from cardgames.scorepad.pad import Pad
    from cardgames.tui.app import CardGamesApp, Opening

_BY_SIGNAL = 128


def display_options(command: Callable[..., None]) -> Callable[..., None]:
    speeds = click.Choice(SETTINGS["speed"].values, case_sensitive=False)
    for option in (
        click.option(
            "--plain", is_flag=True, help="Lines of text, for screen readers and scripts."
        ),
        click.option("--ascii", "ascii_only", is_flag=True, help="Draw with ASCII alone."),
        click.option("--speed", type=speeds, help="How fast the computer plays."),
        click.option(
            "--lang",
            metavar="|".join((AUTO, *codes())),
            callback=_checked_language,
            help="The language to play in.",
        ),
    ):
        command = option(command)
    return command


def _checked_language(_: click.Context, __: click.Parameter, flag: str | None) -> str | None:
    try:
        return None if flag is None else chosen(flag, AUTO, _locale()).code
    except ValueError as error:
        raise click.UsageError(f"--lang: {error}") from None


def _locale() -> Mapping[str, str]:
    """A script that reads the output gets English, wherever it is run."""
    return _environment() if os.isatty(1) else {}


def _environment() -> Mapping[str, str]:
    """Windows keeps the user's language elsewhere."""
    if sys.platform == "win32":
        import ctypes
        import locale

        language = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
        return {"LANG": language, **os.environ}
    return os.environ


class FrontEnd:
    """The front end that a command opens: the full-screen app, or plain mode.

    It takes the display options of a command, and those given before the command's name.
    """

    def __init__(self, **options: Any) -> None:
        earlier = click.get_current_context().find_root().params
        flags = {key: value or earlier.get(key) for key, value in options.items()}
        self.profile = Profile(folders := Folders.of_user())
        self.profile.sweep()
        logging.getLogger("cardgames").addHandler(LogFile(folders.cache / "faults.log"))
        if flags["speed"]:
            self.profile.settings.override("speed", flags["speed"])
        if flags["ascii_only"]:
            self.profile.settings.override("ascii", "on")
        if flags["lang"]:
            self.profile.settings.override("language", flags["lang"])
        self._local_host: LocalHost | None = None
        self._is_plain = flags["plain"] or not _has_screen() or self._prefers_plain()

    def _prefers_plain(self) -> bool:
        return self.profile.settings.choice("plain") == "on"

    @property
    def language(self) -> Language:
        return chosen(None, self.profile.settings.choice("language"), _locale())

    def say(self, *lines: Sayable) -> None:
        self._console().say(*lines)

    def tell(self, news: Sayable) -> None:
        """One line on standard error, in the player's language."""
        line = printable(" ".join(self.language(news).split()))
        self._console_on(sys.stderr).say(f"cardgames: {line}")

    @contextmanager
    def telling_problems(self) -> Iterator[None]:
        """A problem is told, and ends the program with status 1."""
        try:
            yield
        except Problem as problem:
            self.tell(problem.message)
            sys.exit(1)

    def menu(self) -> None:
        if self._is_plain:
            self._run_plain(self._plain_menu)
        else:
            self._run_app(None)

    async def _plain_menu(self, console: "Console") -> None:
        from cardgames.plain.menu import Menu, WithFriends
        from cardgames.plain.streams import BlockingThinker

        with suppress(WithFriends):
            await Menu(self.profile, console, BlockingThinker()).run()
            return
        from cardgames.cli.with_friends import in_plain_mode

        await in_plain_mode(self.profile, console)

    def play(self, match: Match, file: MatchFile) -> None:
        if self._is_plain and match.day:
            from cardgames.daily.tries import DailyTry
            from cardgames.plain.daily import PlainDaily
            from cardgames.plain.streams import BlockingThinker

            daily = DailyTry.resumed(self.profile, match, file, BlockingThinker())
            self._run_plain(lambda console: PlainDaily.of(daily, self.profile, console).run())
        elif self._is_plain:
            from cardgames.plain.play import PlainMatch
            from cardgames.plain.streams import BlockingThinker
            from cardgames.play.table import Table

            table = Table.saved_in(file, match, BlockingThinker())
            self._run_plain(lambda console: PlainMatch.at(table, self.profile, console).run())
        else:
            self._run_app(lambda app: app.resume(match, file))

    def replay(self, match: Match) -> None:
        from cardgames.play.replay import NOTHING_TO_REPLAY, Replay

        if not (replay := Replay(match)):
            raise Problem(NOTHING_TO_REPLAY)
        if self._is_plain:
            from cardgames.plain.replay import replay_in_words
            from cardgames.plain.streams import BlockingThinker, run

            run(replay_in_words(replay, self._console(), BlockingThinker()))
        else:
            self._run_app(lambda app: app.open_replay(match))

    def pad(self, pad: "Pad") -> None:
        if self._is_plain:
            from cardgames.plain.pad import PlainPad

            self._run_plain(lambda console: PlainPad(pad, console).run())
        else:
            from cardgames.tui.requests import OpenPad

            self._run_app(lambda app: app.on_open_pad(OpenPad(pad)))

    def _run_app(self, opening: "Opening | None") -> None:
        # Loading Textual makes many objects that stay. Looking through them only delays the start.
        gc.disable()
        from cardgames.tui.app import CardGamesApp
        from cardgames.tui.launch import fit_to_own_terminal, status_of
        from cardgames.tui.terminal.abilities import Abilities

        gc.freeze()
        gc.enable()
        abilities = Abilities.detect(_environment(), unicode=own_terminal_speaks_utf8())
        status = None
        while status is None:
            app = CardGamesApp(self.profile, abilities, opening=opening)
            app.with_friends, self._local_host = self._ask_to_host, None
            app.run(**fit_to_own_terminal(app))
            status, opening = status_of(app), None
            if self._local_host and self._local_host.is_ready and not status:
                status = self._host(self._local_host, app)
        self._leave(status)

    def _ask_to_host(self, app: "CardGamesApp") -> None:
        from cardgames.cli.with_friends import ask_on_screen

        self._local_host = ask_on_screen(app)

    def _host(self, local: "LocalHost", app: "CardGamesApp") -> int | None:
        from cardgames.cli.with_friends import host_on_screen

        status = host_on_screen(local, app)
        if local.trouble:
            self.tell(local.trouble)
        return 1 if local.trouble else status

    def _run_plain(self, play: "Callable[[Console], Awaitable[object]]") -> None:
        from cardgames.plain.streams import run

        for name in ("SIGTERM", "SIGHUP"):
            if number := getattr(signal, name, None):
                signal.signal(number, lambda number, _: sys.exit(_BY_SIGNAL + number))
        status = 0
        try:
            with self.profile.retry_queue.trying_meanwhile():
                run(play(self._console()))
        except SystemExit as stop:
            status = int(stop.code or 0)
        finally:
            self._leave(status)

    def _leave(self, status: int) -> None:
        if hangup := getattr(signal, "SIGHUP", None):
            signal.signal(hangup, signal.SIG_IGN)  # Closing the window must not stop the last save.
        if self.profile.retry_queue.finish():
            from cardgames.cli.last_save import save_what_is_left

            may_ask = status < _BY_SIGNAL and os.isatty(0) and os.isatty(2)
            if not save_what_is_left(self.profile, self.language, may_ask=may_ask):
                status = 1
        if status:
            sys.exit(status)

    def _console(self) -> "Console":
        for problem in self.profile.settings.take_problems():
            self.tell(problem)
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        return self._console_on(sys.stdout)

    def _console_on(self, writer: TextIO) -> "Console":
        from cardgames.plain.console import Console
        from cardgames.plain.streams import Streams

        wanted = self.profile.settings.choice("ascii")
        ascii_only = wanted == "on" or (wanted == "auto" and not own_terminal_speaks_utf8())
        streams = Streams(sys.stdin or io.StringIO(), writer or io.StringIO())
        return Console(streams, ascii_only=ascii_only, language=self.language, locale=_locale())


def _has_screen() -> bool:
    is_dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    return os.isatty(0) and os.isatty(1) and not is_dumb

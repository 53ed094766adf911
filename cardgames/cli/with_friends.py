"""`With friends` in the local menu: a host in this process, with its player as the first guest."""

import asyncio
import logging
import signal
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import (
    ExitStack,
    asynccontextmanager,
    contextmanager,
    redirect_stderr,
    redirect_stdout,
)
from ipaddress import ip_network
from pathlib import Path
from typing import TYPE_CHECKING

from cardgames.host import serving
from cardgames.host.access.policy import Policy
from cardgames.host.errors import CannotHost, FolderInUse, Refused
from cardgames.host.home_addresses import HomeAddresses
from cardgames.host.host import Host
from cardgames.host.limits import Limits
from cardgames.host.people.person import Ticket
from cardgames.host.pool import Pool
from cardgames.language import Message, Sayable, msg
from cardgames.plain.console import Console, EndOfInput
from cardgames.plain.guest.context import GuestConsole, GuestContext
from cardgames.plain.guest.dialogue import follow
from cardgames.plain.guest.hosting import HostingMenu
from cardgames.plain.guest.own_input import OwnInput
from cardgames.plain.menu import Menu, WithFriends
from cardgames.play.thinking import Thinker
from cardgames.presenters.guest.dialogue import Dialogue
from cardgames.presenters.guest.hosting import FirstTime, another_server
from cardgames.ssh.access import SshAccess
from cardgames.ssh.server import SshServer
from cardgames.storage.log_file import LogFile
from cardgames.storage.profile import Profile
from cardgames.tui.guest.dialogue import DialogueScreen
from cardgames.tui.guest.hosting import HostingApp
from cardgames.tui.launch import fit_to_own_terminal, status_of
from cardgames.web.server import WebServer

if TYPE_CHECKING:
    from cardgames.tui.app import CardGamesApp

_BY_SIGNAL = 128
_OWN_TUNNELS = [ip_network("127.0.0.1")]


class LocalHost:
    """A host on the player's own folder. It `is_ready` once its `questions` have been answered.

    Nothing listens until then. `close` lets go of the folder.
    """

    def __init__(self, profile: Profile, on_ready: Callable[[], object] = lambda: None) -> None:
        self.profile, self._on_ready = profile, on_ready
        self.is_ready = False
        self.trouble: Message | None = None
        """What the player must be told after the host has stopped."""
        self._held = ExitStack()
        folder = profile.folders.data / "host"
        try:
            self._held.enter_context(serving.claimed(folder, ""))
            self._held.enter_context(_logging_to(profile.folders.cache / "host.log"))
            self._pool, self._access = Pool(), SshAccess(Limits(), None, None)
            self._held.callback(self._pool.close)
            self.host = Host(
                folder,
                self._access.gate.limits,
                self._pool.thinker_for,
                policy=Policy.INVITED,
                gate=self._access.gate,
                local=profile.folders,
            )
            self.questions = FirstTime(self.host, profile.settings, self._listen).dialogue
        except FolderInUse:
            self.questions = another_server(*serving.how_to_join(folder))
        except (CannotHost, Refused) as error:
            self.questions = Dialogue()
            self.questions.done = _cannot_host(error)

    def close(self) -> None:
        self._held.close()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Ticket]:
        """Whatever the guests' code prints meanwhile goes to the log, and not to the screen."""
        assert self.host.people.local is not None
        log = LogFile(self.profile.folders.cache / "host.log")
        try:
            with self._held, redirect_stdout(log), redirect_stderr(log):
                async with serving.running(self.host, self._servers):
                    self.addresses.tell(self.host)
                    yield Ticket(self.host.people.local, is_local=True)
        except CannotHost:
            self.trouble = msg("Some of the host's last changes could not be saved.")

    def _listen(self) -> None:
        """Raises Refused."""
        self.addresses = addresses = HomeAddresses(self.profile.settings)
        for listening in (addresses.ssh, addresses.web):
            self._held.enter_context(listening)
        try:
            self._servers: list[serving.Server] = [
                SshServer(self.host.folder, addresses.ssh, self._access, addresses.chosen_at_home),
                WebServer(addresses.web, addresses.chosen_at_home.name, None, _OWN_TUNNELS),
            ]
        except CannotHost as error:
            raise Refused(_cannot_host(error)) from None
        self.is_ready = True
        self._on_ready()


def _cannot_host(error: CannotHost | Refused) -> Sayable:
    if isinstance(error, Refused):
        return error.message
    return msg("The game cannot host: {cause}.", cause=str(error))


@contextmanager
def _logging_to(path: Path) -> Iterator[None]:
    """With no handler at the root, a library's warnings would go to the terminal."""
    root, own, handler = logging.getLogger(), logging.getLogger("cardgames"), LogFile(path)
    handler.setLevel(logging.INFO)
    root.addHandler(handler)
    own.setLevel(logging.INFO)
    try:
        yield
    finally:
        own.setLevel(logging.NOTSET)
        root.removeHandler(handler)


def ask_on_screen(app: "CardGamesApp") -> LocalHost:
    """The app exits once the host is ready."""
    local = LocalHost(app.viewer.profile, app.exit)

    def after_questions() -> None:
        if not local.is_ready:
            local.close()

    if len(local.questions):
        app.push_screen(DialogueScreen(app.viewer, local.questions, on_close=after_questions))
    else:
        after_questions()
        app.say(local.questions.take_done())
    return local


def host_on_screen(local: LocalHost, first: "CardGamesApp") -> int | None:
    """Returns the exit status, or None if the player has stopped hosting and goes on alone."""

    async def host() -> HostingApp:
        async with local.running() as ticket:
            abilities = first.viewer.abilities
            with HostingApp(local.host, ticket, abilities, local.profile, local.addresses) as app:
                await app.run_async(**fit_to_own_terminal(app))
        return app

    app = asyncio.run(host())
    return None if app.has_stopped else status_of(app)


async def in_plain_mode(profile: Profile, first: Console) -> None:
    """Hosts, and then goes on with the local menu, until the player quits."""
    own = OwnInput(sys.stdin, sys.stdout)
    console = first.with_link(own, Console)
    while True:
        local = LocalHost(profile)
        try:
            await follow(local.questions, console)
            if local.is_ready and not await _host_in_lines(local, own, console):
                return
            local.close()
            await Menu(profile, console, Thinker()).run()
        except WithFriends:
            continue
        except EndOfInput:
            pass
        finally:
            local.close()
        return


async def _host_in_lines(local: LocalHost, own: OwnInput, console: Console) -> bool:
    """Returns whether the player goes on alone."""
    ended_by: list[int] = []
    async with local.running() as ticket:
        visit = local.host.arrive(ticket, own.io.wake, local.profile)
        context = GuestContext(local.host, visit, own.io, console.with_link(own, GuestConsole))
        menu = asyncio.create_task(HostingMenu(context, local.addresses).until_stopped())

        def on_signal(number: int) -> None:
            if number == signal.SIGINT:
                own.io.feed("quit\n")
            else:
                ended_by.append(number)
                menu.cancel()

        with context.listening(), serving.on_ending_signals(on_signal):
            await asyncio.wait([menu])
        if status := local.host.save_status(visit):
            console.say(status)
    console.adopt(local.profile.settings)
    console.say(*filter(None, [local.trouble]))
    if ended_by:
        sys.exit(_BY_SIGNAL + ended_by[0])
    return menu.result()

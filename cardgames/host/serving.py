"""A host's run, from the lock on its folder to its last save, with whichever servers it has."""

import asyncio
import errno
import ipaddress
import signal
import socket
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from typing import Protocol

from filelock import FileLock, Timeout

from cardgames.host.access.gate import Gate
from cardgames.host.access.home_network import home_addresses, local_name
from cardgames.host.access.policy import Policy
from cardgames.host.errors import CannotHost, FolderInUse
from cardgames.host.host import Host
from cardgames.host.people.codes import in_groups
from cardgames.host.people.people import People
from cardgames.host.pool import Pool
from cardgames.language import ENGLISH, Message, msg
from cardgames.storage.files import cause, printable, read_text, write_atomically
from cardgames.storage.profile import Folders
from cardgames.storage.retry_queue import RetryQueue

_SECONDS_TO_STOP = 3.0
_HOW_TO_JOIN = "how-to-join.txt"
_GOODBYE = msg("The host has been switched off.")


class Server(Protocol):
    """A server for ssh or for browsers, which is bound to its port already."""

    listening: socket.socket

    async def open(self, host: Host) -> list[str]:
        """Returns what the person hosting should tell the guests."""

    def close(self, goodbye: Message) -> "Sequence[asyncio.Task[None]]":
        """Takes no more guests, and returns the tasks of those who are leaving."""


async def serve(
    folder: Path,
    servers: Sequence[Server],
    say: Callable[[str], None],
    gate: Gate,
    policy: Policy,
    *,
    owner: str | None,
    is_local: bool,
) -> None:
    """Raises CannotHost if it cannot start, or if it stops with changes that it cannot save.

    A host `is_local` if only this machine can connect.
    """
    stop = asyncio.Event()
    with (
        claimed(folder, "set CARDGAMES_HOME"),
        closing(Pool()) as pool,
        on_ending_signals(lambda _: stop.set()),
    ):
        local = Folders.of_user()
        host = Host(folder, gate.limits, pool.thinker_for, policy=policy, gate=gate, local=local)
        async with running(host, servers) as welcome:
            note_how_to_join(host)
            welcome += [*_who_may_come(host, is_local=is_local), *_who_owns(host, owner)]
            for line in (*welcome, "Ctrl+C stops the server."):
                say(line)
            await stop.wait()


@asynccontextmanager
async def running(host: Host, servers: Sequence[Server]) -> AsyncIterator[list[str]]:
    """Gives what to tell the guests. Raises CannotHost if it ends with changes unsaved."""
    welcome = [line for server in servers for line in await server.open(host)]
    housekeeping = asyncio.create_task(host.run())
    try:
        yield welcome
    finally:
        housekeeping.cancel()
        host.retry_queue.retry(is_last=True)  # First, so that each guest is told the truth.
        if leaving := [task for server in servers for task in server.close(_GOODBYE)]:
            await asyncio.wait(leaving, timeout=_SECONDS_TO_STOP)
        host.stop()
        is_all_saved = host.save_for_the_last_time()
    if not is_all_saved:
        raise CannotHost("stopped with changes that could not be saved; the log names the files")


@contextmanager
def on_ending_signals(act: Callable[[int], object]) -> Iterator[None]:
    """The loop's own way to hear signals is not on every system."""
    loop, earlier = asyncio.get_running_loop(), {}
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"):
        number = getattr(signal, name, None)
        # Under nohup, a hangup is meant to be ignored.
        if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
            earlier[number] = signal.signal(
                number, lambda got, _: loop.call_soon_threadsafe(act, got)
            )
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


def note_how_to_join(host: Host) -> None:
    """For someone on this machine who finds the folder in use."""
    ways = (host.web_url, host.ssh_address and host.ssh_address.ssh_line(ENGLISH))
    with suppress(OSError):
        write_atomically(host.folder / _HOW_TO_JOIN, "\n".join(filter(None, ways)).encode())


def how_to_join(folder: Path) -> tuple[list[str], str | None]:
    """The running server's addresses, and its invitation code, as far as they can be read."""
    ways, code = [], None
    with suppress(OSError, CannotHost):
        ways = list(map(printable, read_text(folder / _HOW_TO_JOIN, 1 << 12).splitlines()))
        if not (people := People(folder, RetryQueue())).is_new:
            code = in_groups(people.invitation.code)
    return ways, code


def _who_may_come(host: Host, *, is_local: bool) -> Iterator[str]:
    if host.policy is Policy.INVITED:
        yield "Newcomers need the invitation. Give it only to people whom you want here."
        yield f"Invitation code: {host.invitation_code}"
        if link := host.link_with(host.people.invitation.secret):
            yield f"Invitation link: {link}"
    elif is_local:
        yield "Only this machine can connect. For others, add --host 0.0.0.0."
    elif host.policy is Policy.ANYONE:
        yield "Anyone who can reach this host may play, because of --open."


def _who_owns(host: Host, wanted: str | None) -> Iterator[str]:
    people = host.people
    if people.owner:
        is_another = wanted is not None and people.named(wanted) is not people.owner
        advice = ' To change that, stop the server and run "cardgames owner NAME".' * is_another
        yield f"The owner is {people.owner.name}.{advice}"
    elif wanted is None:
        yield "This host has no owner. To manage its people, add --owner NAME."
    elif len(namesakes := dict.fromkeys(people.earlier_namesakes(wanted))) > 1:
        names = ", ".join(person.name for person in namesakes)
        yield f"There is no owner yet, as several earlier guests were called {wanted}: {names}."
        yield 'Connect to see which you are. Then stop the server, and run "cardgames owner NAME".'
    else:
        owner = people.named(wanted) or people.add(wanted)
        owner.needs_invitation = False
        people.make_owner(owner)
        yield f"The owner is now {owner.name}, whose rejoin code is {people.code_of(owner)}"


def is_loopback(bound: socket.socket) -> bool:
    return ipaddress.ip_address(bound.getsockname()[0]).is_loopback


def bind(address: str, port: int, flag: str) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return socket.create_server(
            (address, port), family=family, backlog=128, dualstack_ipv6=address == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise CannotHost(f"port {port} is already in use: choose another with {flag}") from None
        why = "there is no such address"
        if isinstance(error, OSError) and number > 0 and not isinstance(error, socket.gaierror):
            why = (error.strerror or "").partition(" (while")[0].lower()
        raise CannotHost(f"cannot listen on {address}, port {port}: {why}") from None


def names_for_guests(address: str, bound: socket.socket) -> list[str]:
    """The likeliest first. A phone often cannot find a machine by its bare name."""
    is_everywhere = ipaddress.ip_address(bound.getsockname()[0]).is_unspecified
    return [*home_addresses(), local_name()] if is_everywhere else [address]


@contextmanager
def claimed(folder: Path, advice: str) -> Iterator[None]:
    """Two servers would each think the same tables their own. A kill ends the lock too."""
    try:
        lock = FileLock(folder / ".lock", blocking=False).acquire()
    except Timeout:
        raise FolderInUse(f"another server is using {folder}: {advice}") from None
    except OSError as error:
        raise CannotHost(f"cannot lock {folder}: {cause(error)}") from None
    with lock:
        yield

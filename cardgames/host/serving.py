"""A host's run, from the lock on its folder to its last save, with whichever servers it has."""

import asyncio
import errno
import fcntl
import ipaddress
import os
import signal
import socket
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Protocol

from cardgames.host.access.gate import Gate
from cardgames.host.access.policy import Policy
from cardgames.host.errors import CannotHost
from cardgames.host.host import Host
from cardgames.host.pool import Pool
from cardgames.language import Message, msg
from cardgames.storage.files import cause

_SECONDS_TO_STOP = 3.0
_GOODBYE = msg("The host has stopped the server.")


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
    claim(folder, "set CARDGAMES_HOME")
    pool = Pool()
    host = Host(folder, gate.limits, pool.thinker_for, policy=policy, gate=gate)
    welcome = [line for server in servers for line in await server.open(host)]
    welcome += [*_who_may_come(host, is_local=is_local), *_who_owns(host, owner)]
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
        # Under nohup, a hangup is meant to be ignored.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    housekeeping = asyncio.create_task(host.run())
    for line in (*welcome, "Ctrl+C stops the server."):
        say(line)
    await stop.wait()

    housekeeping.cancel()
    host.retry_queue.retry(is_last=True)  # First, so that each guest is told the truth.
    if leaving := [task for server in servers for task in server.close(_GOODBYE)]:
        await asyncio.wait(leaving, timeout=_SECONDS_TO_STOP)
    is_all_saved = host.save_for_the_last_time()
    pool.close()
    if not is_all_saved:
        raise CannotHost("stopped with changes that could not be saved; the log names the files")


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
        why = os.strerror(number).lower() if number > 0 else "there is no such address"
        raise CannotHost(f"cannot listen on {address}, port {port}: {why}") from None


def name_for_guests(address: str, bound: socket.socket) -> str:
    is_everywhere = ipaddress.ip_address(bound.getsockname()[0]).is_unspecified
    return socket.gethostname() if is_everywhere else address


def claim(folder: Path, advice: str) -> None:
    """Two servers would each think the same tables their own. The lock ends with the process."""
    try:
        fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise CannotHost(f"another server is using {folder}: {advice}") from None
    except OSError as error:
        raise CannotHost(f"cannot lock {folder}: {cause(error)}") from None

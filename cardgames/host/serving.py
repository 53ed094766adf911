"""A host's run, from the lock on its folder to its last save, with whichever servers it has."""

import asyncio
import errno
import fcntl
import ipaddress
import os
import signal
import socket
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from cardgames.host.host import Host
from cardgames.host.limits import Limits
from cardgames.host.pool import Pool
from cardgames.language import Message, msg
from cardgames.storage.files import cause

_SECONDS_TO_STOP = 3.0
_GOODBYE = msg("The host has stopped the server.")


class CannotHost(Exception):
    """The failure to start or to stop cleanly, in one line for whoever hosts."""


class Server(Protocol):
    """A server for ssh or for browsers, which is bound to its port already."""

    listening: socket.socket

    async def open(self, host: Host) -> list[str]:
        """Returns what the person hosting should tell the guests."""

    def close(self, goodbye: Message) -> "Sequence[asyncio.Task[None]]":
        """Takes no more guests, and returns the tasks of those who are leaving."""


async def serve(
    folder: Path,
    limits: Limits,
    servers: Sequence[Server],
    say: Callable[[str], None],
    *,
    is_closed: bool,
    is_forwarded: bool,
) -> None:
    """Raises CannotHost if it cannot start, or if it stops with moves that it cannot save.

    A host `is_forwarded` if a proxy or a tunnel brings guests to it from elsewhere.
    """
    _claim(folder)
    pool = Pool()
    host = Host(folder, limits, pool.thinker_for)
    host.is_closed = is_closed
    welcome = [line for server in servers for line in await server.open(host)]
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
        # Under nohup, a hangup is meant to be ignored.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    housekeeping = asyncio.create_task(host.run())
    is_loopback = ipaddress.ip_address(servers[0].listening.getsockname()[0]).is_loopback
    if is_loopback and not is_forwarded:
        welcome.append("Only this machine can connect. For others, add --host 0.0.0.0.")
    elif not is_closed:
        way = "the proxy or tunnel" if is_loopback else "this port"
        welcome.append(
            f"Anyone who can reach {way} may play: see --password-file and --authorized-keys."
        )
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
        raise CannotHost("stopped with moves that could not be saved; the log names the matches")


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


def _claim(folder: Path) -> None:
    """Two servers would each think the same tables their own. The lock ends with the process."""
    try:
        fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise CannotHost(f"another server is using {folder}: set CARDGAMES_HOME") from None
    except OSError as error:
        raise CannotHost(f"cannot lock {folder}: {cause(error)}") from None

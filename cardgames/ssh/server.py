"""Listens for guests until it is told to stop."""

import asyncio
import errno
import fcntl
import ipaddress
import os
import signal
import socket
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

import asyncssh

from cardgames.host.host import Host
from cardgames.host.invitation import Address
from cardgames.host.limits import Limits
from cardgames.host.pool import Pool
from cardgames.language import ENGLISH, msg
from cardgames.ssh.door import Porch, open_door
from cardgames.ssh.entry import CannotHost, Entry, host_key
from cardgames.storage.files import cause
from cardgames.table.games import GUIDES
from cardgames.tui.boards.games import board_class

_SECONDS_TO_STOP = 3.0
_GOODBYE = msg("The host has stopped the server.")


async def serve(
    folder: Path,
    address: str,
    port: int,
    limits: Limits,
    entry: Entry,
    say: Callable[[str], None],
    public: Address | None = None,
) -> None:
    """Raises CannotHost if it cannot start, or if it stops with moves that it cannot save."""
    key = host_key(folder / "host_key")
    listening = _bind(address, port)
    _claim(folder)
    pool = Pool()
    host = Host(folder, limits, pool.thinker_for)
    host.ssh_address = _as_told(public, address, listening)
    porch = Porch(host, entry)
    _import_ahead()
    server = await open_door(porch, listening, key)
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
        # Under nohup, a hangup is meant to be ignored.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    housekeeping = asyncio.create_task(host.run())
    for line in _welcome(host.ssh_address, listening, key, entry):
        say(line)
    await stop.wait()

    server.close()
    housekeeping.cancel()
    host.keeper.retry(is_last=True)  # First, so that each guest is told the truth.
    sessions = list(porch.sessions)
    for session in sessions:
        session.end(_GOODBYE, 0)
    if apps := [session.task for session in sessions if session.task]:
        await asyncio.wait(apps, timeout=_SECONDS_TO_STOP)
    is_all_saved = host.save_for_the_last_time()
    pool.close()
    if not is_all_saved:
        raise CannotHost("stopped with moves that could not be saved; the log names the matches")


def _bind(address: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return socket.create_server(
            (address, port), family=family, backlog=128, dualstack_ipv6=address == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise CannotHost(f"port {port} is already in use: choose another with --port") from None
        why = os.strerror(number).lower() if number > 0 else "there is no such address"
        raise CannotHost(f"cannot listen on {address}, port {port}: {why}") from None


def _claim(folder: Path) -> None:
    """Two servers would each think the same tables their own. The lock ends with the process."""
    try:
        fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise CannotHost(f"another server is using {folder}: set CARDGAMES_HOME") from None
    except OSError as error:
        raise CannotHost(f"cannot lock {folder}: {cause(error)}") from None


def _import_ahead() -> None:
    """An import in the middle of play would hold up every guest."""
    for guide in GUIDES:
        board_class(guide.game)
    for screen in ("manual", "saved", "settings", "statistics"):
        import_module(f"cardgames.tui.screens.{screen}")


def _as_told(public: Address | None, address: str, bound: socket.socket) -> Address:
    found, port = bound.getsockname()[:2]
    if public:
        return Address(public.name, public.port or port)
    is_everywhere = ipaddress.ip_address(found).is_unspecified
    return Address(socket.gethostname() if is_everywhere else address, port)


def _welcome(told: Address, bound: socket.socket, key: asyncssh.SSHKey, entry: Entry) -> list[str]:
    ip = ipaddress.ip_address(bound.getsockname()[0])
    lines = [
        f"Guests type:  {told.ssh_line(ENGLISH)}",
        f"Host key:     {key.get_fingerprint()} (ED25519)",
    ]
    if ip.is_loopback:
        lines.append("Only this machine can connect. For others, add --host 0.0.0.0.")
    elif entry.is_open:
        lines.append("Anyone who can reach this port may play: see --authorized-keys.")
    return [*lines, "Ctrl+C stops the server."]

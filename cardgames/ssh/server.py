"""The SSH server, as the host starts and stops it."""

import asyncio
import socket
from pathlib import Path

from cardgames.host.access.invitation import Address
from cardgames.host.host import Host
from cardgames.language import ENGLISH, Message
from cardgames.ssh.access import SshAccess, host_key
from cardgames.ssh.connection import ServerState, listen
from cardgames.tui.boards.games import board_class
from cardgames.words.games import GUIDES


class SshServer:
    """The SSH server."""

    def __init__(
        self, folder: Path, listening: socket.socket, access: SshAccess, public: Address
    ) -> None:
        """Raises CannotHost. Guests are told the `public` name, and its port if it has one."""
        self._access, self._key = access, host_key(folder / "host_key")
        self.listening = listening
        self._told = Address(public.name, public.port or listening.getsockname()[1])

    async def open(self, host: Host) -> list[str]:
        host.ssh_address = self._told
        _import_ahead()
        self._shared = ServerState(host, self._access)
        self._server = await listen(self._shared, self.listening, self._key)
        return [
            f"Guests type:  {self._told.ssh_line(ENGLISH)}",
            f"Host key:     {self._key.get_fingerprint()} (ED25519)",
        ]

    def close(self, goodbye: Message) -> list[asyncio.Task[None]]:
        self._server.close()
        sessions = list(self._shared.sessions)
        for session in sessions:
            session.end(goodbye, 0)
        for connection in list(self._shared.without_session):
            connection.close()
        return [session.task for session in sessions if session.task]


def _import_ahead() -> None:
    """An import in the middle of play would hold up every guest."""
    for guide in GUIDES:
        board_class(guide.game)
    from cardgames.tui.screens import manual, replay, review, settings, statistics  # noqa: F401
    from cardgames.tui.widgets import text_field  # noqa: F401

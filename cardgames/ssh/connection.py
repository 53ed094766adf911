"""One SSH connection, up to the point where it gets a session.

Forwarding, sftp and the rest are refused by asyncssh unless a method here allows them.
"""

import asyncio
import socket
from dataclasses import dataclass, field

import asyncssh

from cardgames.host.access.entrance import Caller
from cardgames.host.access.gate import plain_address
from cardgames.host.access.invitation import split_login
from cardgames.host.host import Host
from cardgames.host.people.codes import hash_of_key
from cardgames.host.people.person import DeviceKind, checked_name
from cardgames.language import Message, msg
from cardgames.ssh import credentials
from cardgames.ssh.access import SshAccess
from cardgames.ssh.key_line import KeyTerms
from cardgames.ssh.session import Session

SECONDS_A_KEY_CHECK = 10.0

_KEY_IS_GONE = msg("This host no longer lets in your SSH key.")
_SECONDS_TO_REFUSE = 5.0
_MOST_BEING_REFUSED = 32
_CHANNEL_WINDOW = 8 << 10


@dataclass
class ServerState:
    """What the SSH server's connections share."""

    host: Host
    access: SshAccess
    sessions: set[Session] = field(default_factory=set)
    without_session: set[asyncssh.SSHServerConnection] = field(default_factory=set)
    being_refused: int = 0


async def listen(
    shared: ServerState, listening: socket.socket, key: asyncssh.SSHKey
) -> asyncssh.SSHAcceptor:
    return await asyncssh.listen(
        sock=listening,
        config=None,
        server_factory=lambda: SshConnection(shared),
        server_host_keys=[key],
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        x11_forwarding=False,
        gss_host=None,
        # Dropbear opens with a guess at this one, and asyncssh misjudges a guess at any but its
        # own first. Other clients still get the method that they prefer.
        kex_algs="^curve25519-sha256",
        # Every client has AES, and ChaCha20 costs asyncssh several times as much for a frame.
        encryption_algs="-chacha20-poly1305@openssh.com",
        # A small window, and no compression, keep what one guest can send at once small.
        window=_CHANNEL_WINDOW,
        max_pktsize=_CHANNEL_WINDOW,
        compression_algs=["none"],
        login_timeout=60,
        keepalive_interval=10,
        keepalive_count_max=3,
    )


class SshConnection(asyncssh.SSHServer):
    """One SSH connection, from its handshake until it gets a session."""

    _connection: asyncssh.SSHServerConnection

    def __init__(self, shared: ServerState) -> None:
        self._shared, self._host = shared, shared.host
        self._access, self._gate = shared.access, shared.access.gate
        self._address = ""
        self._refusal: Message | None = None
        self._key: asyncssh.SSHKey | None = None
        self._owes_password, self._has_terminal = False, True
        self._session: Session | None = None
        self._key_check: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._shared.without_session.add(conn)
        credentials.keep_as_typed(conn)
        self._address = plain_address((conn.get_extra_info("peername") or ("",))[0])
        self._refusal = self._gate.connect(self._address)
        if self._refusal:
            # A reason can be given only after the handshake, and a crowd gets not even that.
            self._shared.being_refused += 1
            crowded = self._shared.being_refused > _MOST_BEING_REFUSED
            asyncio.get_running_loop().call_later(0 if crowded else _SECONDS_TO_REFUSE, conn.abort)
        # asyncssh ignores a full socket, and would buffer a whole window for a stalled link.
        conn.pause_writing = lambda: self._stall(True)  # type: ignore[method-assign]
        conn.resume_writing = lambda: self._stall(False)  # type: ignore[method-assign]

    def connection_lost(self, exc: Exception | None) -> None:
        self._shared.sessions.discard(self._session)
        self._shared.without_session.discard(self._connection)
        if self._key_check:
            self._key_check.cancel()
        if self._refusal:
            self._shared.being_refused -= 1
        else:
            self._gate.disconnect(self._address)

    def begin_auth(self, username: str) -> bool:
        if self._refusal:
            self._connection.disconnect(asyncssh.DISC_TOO_MANY_CONNECTIONS, str(self._refusal))
        elif problem := self._problem_with(credentials.typed(username)):
            self._connection.disconnect(asyncssh.DISC_ILLEGAL_USER_NAME, problem)
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Where there is a list an unlisted key is refused, so that the client tries its next."""
        self._key, listed = key, self._access.keys
        self._owes_password = self._gate.has_password and listed is None
        terms = KeyTerms() if listed is None else listed.terms_for(key, self._address)
        self._has_terminal = terms is not None and terms.has_terminal
        return terms is not None

    def kbdint_auth_supported(self) -> bool:
        return not self._access.has_checks

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Lets in a guest with no key, and asks nothing."""
        self._forget_key()
        return not self._access.has_checks

    def password_auth_supported(self) -> bool:
        return not self._access.has_checks or self._gate.has_password

    def validate_password(self, username: str, password: str) -> bool:
        self._forget_key()
        if refusal := self._gate.shuts_out(self._address):
            self._connection.disconnect(asyncssh.DISC_AUTH_CANCELLED_BY_USER, str(refusal))
        typed = credentials.typed(password)
        return not self._access.has_checks or self._gate.is_password(typed, self._address)

    def auth_completed(self) -> None:
        limit = self._host.limits.max_idle
        asyncio.get_running_loop().call_later(min(limit, 30), self._close_if_unused)
        if self._key and self._access.keys:
            self._check_key_later(was_listed=True)

    def session_requested(self) -> Session | bool:
        name = credentials.typed(self._connection.get_extra_info("username"))
        if self._session or self._refusal or self._problem_with(name):
            return False
        name, table_code = split_login(name)
        name = checked_name(name, self._host.limits.max_name)
        caller = Caller(self._address, label=name, table_code=table_code)
        if self._key:
            caller = caller._replace(kind=DeviceKind.KEY, id=hash_of_key(self._key.public_data))
        owed_to = self._gate if self._owes_password else None
        self._session = Session(self._host, caller, owed_to, self._has_terminal)
        self._shared.sessions.add(self._session)
        self._shared.without_session.discard(self._connection)
        return self._session

    def _check_key_later(self, *, was_listed: bool) -> None:
        """A key must be missing twice running, since an editor may empty the file as it saves."""

        def check() -> None:
            assert self._key is not None
            assert self._access.keys is not None
            is_listed = self._access.keys.terms_for(self._key, self._address) is not None
            if is_listed or was_listed:
                self._check_key_later(was_listed=is_listed)
            elif self._session:
                self._session.end(_KEY_IS_GONE, 1)
            else:
                self._connection.close()

        self._key_check = asyncio.get_running_loop().call_later(SECONDS_A_KEY_CHECK, check)

    def _forget_key(self) -> None:
        """Anyone can offer a public key. It counts only if it was the way in."""
        self._key, self._owes_password, self._has_terminal = None, False, True

    def _problem_with(self, name: str) -> str | None:
        try:
            checked_name(split_login(name)[0], self._host.limits.max_name)
        except ValueError as error:
            return f"Choose another user name: {error}."
        return None

    def _stall(self, stalled: bool) -> None:
        if self._session:
            self._session.stall("socket", stalled)

    def _close_if_unused(self) -> None:
        if self._session is None:
            self._connection.close()

"""Who may come in, and the host's own key."""

import hashlib
import hmac
import stat
import time
from collections import Counter
from pathlib import Path

import asyncssh

from cardgames.ssh.limits import Limits
from cardgames.storage.files import cause, decode, read_bytes, write_atomically

_MAX_FILE = 1 << 20
_WRONG_PASSWORDS = 10
_PASSWORD_MEMORY = 600.0


class CannotHost(Exception):
    """The message is one line for whoever started the server."""


def read_text(path: Path) -> str:
    try:
        return decode(read_bytes(path, _MAX_FILE))
    except OSError as error:
        raise CannotHost(f"cannot read {path}: {cause(error)}") from None
    except UnicodeError:
        raise CannotHost(f"cannot read {path}: it is not UTF-8 text") from None


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made on the first run, and readable by its owner only."""
    try:
        if not path.exists():
            write_atomically(
                path, asyncssh.generate_private_key("ssh-ed25519").export_private_key()
            )
        elif stat.S_IMODE(path.stat().st_mode) & 0o077:
            path.chmod(0o600)
        return asyncssh.import_private_key(read_text(path))
    except OSError as error:
        raise CannotHost(f"cannot keep the host key in {path}: {cause(error)}") from None
    except ValueError as error:
        raise CannotHost(f"the host key in {path} is damaged: {error}") from None


class Entry:
    """With neither a list of keys nor a password, anyone may come in. With both, either will do."""

    def __init__(self, limits: Limits, authorized_keys: Path | None, password: str | None) -> None:
        self._limits = limits
        self._keys_file = authorized_keys
        self._password = None if password is None else _digest(password)
        self._connections: Counter[str] = Counter()
        self._wrong: Counter[str] = Counter()
        self._wrong_since = time.monotonic()
        if authorized_keys:
            self._listed_keys(authorized_keys)

    @property
    def is_open(self) -> bool:
        return self._keys_file is None and self._password is None

    @property
    def has_password(self) -> bool:
        return self._password is not None

    @property
    def has_list(self) -> bool:
        return self._keys_file is not None

    def lists(self, key: asyncssh.SSHKey, address: str) -> bool:
        """The file is read each time, so that a host can add or remove a friend while it runs."""
        try:
            keys = self._listed_keys(self._keys_file) if self._keys_file else None
        except CannotHost:
            return False
        return keys is not None and keys.validate(key, address, address) is not None

    def is_password(self, typed: str, address: str) -> bool:
        if self._password is None or self.has_guessed_too_often(address):
            return False
        is_right = hmac.compare_digest(_digest(typed), self._password)
        self._wrong[address] += not is_right
        return is_right

    def has_guessed_too_often(self, address: str) -> bool:
        if time.monotonic() - self._wrong_since > _PASSWORD_MEMORY:
            self._wrong, self._wrong_since = Counter(), time.monotonic()
        return self._wrong[address] >= _WRONG_PASSWORDS

    def connect(self, address: str) -> str | None:
        """Counts a connection, or returns why there is no room for it."""
        limits = self._limits
        if self.has_guessed_too_often(address):
            return "Too many wrong passwords from your address. Try again in ten minutes."
        if self._connections[address] >= limits.max_per_address:
            return f"This host takes {limits.max_per_address} connections from one address at most."
        if self._connections.total() >= limits.max_connections:
            return f"This host is full, with {limits.max_connections} guests. Try again later."
        self._connections[address] += 1
        return None

    def disconnect(self, address: str) -> None:
        self._connections -= Counter([address])

    @staticmethod
    def _listed_keys(path: Path) -> asyncssh.SSHAuthorizedKeys:
        try:
            return asyncssh.import_authorized_keys(read_text(path))
        except ValueError:
            raise CannotHost(f"{path} has no public key in it") from None


def _digest(password: str) -> bytes:
    return hashlib.sha256(password.encode(errors="replace")).digest()

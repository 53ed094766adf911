"""Who may come in over SSH, and the host's own key."""

import re
import stat
from pathlib import Path

import asyncssh
import webencodings

from cardgames.host.access.gate import Gate, normalised
from cardgames.host.errors import CannotHost
from cardgames.host.limits import Limits
from cardgames.ssh.keys_file import KeysFile
from cardgames.storage.files import cause, read_bytes, write_atomically

_MAX_BYTES = 1 << 20


def read_password(path: Path) -> str:
    """Its encoding is not guessed at, since a wrong guess would be another password."""
    try:
        text, _ = webencodings.decode(read_bytes(path, _MAX_BYTES), "utf-8", errors="strict")
        return re.split("[\r\n]", text)[0]
    except UnicodeError:
        raise CannotHost(f"cannot read {path}: it is not UTF-8 text. Save it as UTF-8") from None
    except OSError as error:
        raise CannotHost(f"cannot read {path}: {cause(error)}") from None


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made on the first run, and readable by its owner only."""
    try:
        if not path.exists():
            write_atomically(
                path, asyncssh.generate_private_key("ssh-ed25519").export_private_key()
            )
        elif stat.S_IMODE(path.stat().st_mode) & 0o077:
            path.chmod(0o600)
        return asyncssh.import_private_key(
            webencodings.decode(read_bytes(path, _MAX_BYTES), "utf-8")[0]
        )
    except OSError as error:
        raise CannotHost(f"cannot keep the host key in {path}: {cause(error)}") from None
    except ValueError as error:
        raise CannotHost(f"the host key in {path} is damaged: {error}") from None


class SshAccess:
    """The keys and the password by which guests come in over SSH.

    With both, either will do. With neither, anyone gets as far as the host's entrance.
    """

    def __init__(self, limits: Limits, authorized_keys: Path | None, password: str | None) -> None:
        if password is not None and not normalised(password):
            raise CannotHost("the password is empty")
        self.gate = Gate(limits, password)
        try:
            self.keys = KeysFile(authorized_keys) if authorized_keys else None
        except OSError as error:
            raise CannotHost(f"cannot read {authorized_keys}: {cause(error)}") from None
        except ValueError as error:
            raise CannotHost(str(error)) from None

    @property
    def has_checks(self) -> bool:
        return self.keys is not None or self.gate.has_password

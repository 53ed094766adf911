"""Who may come in over SSH, and the host's own key."""

import stat
from pathlib import Path

import asyncssh

from cardgames.host.access.gate import PasswordGate, normalised
from cardgames.host.limits import Limits
from cardgames.host.serving import CannotHost
from cardgames.ssh.keys_file import KeysFile
from cardgames.ssh.text_files import lines_of
from cardgames.storage.files import cause, write_atomically


def read_password(path: Path) -> str:
    try:
        return lines_of(path)[0]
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
        return asyncssh.import_private_key("\n".join(lines_of(path)))
    except OSError as error:
        raise CannotHost(f"cannot keep the host key in {path}: {cause(error)}") from None
    except ValueError as error:
        raise CannotHost(f"the host key in {path} is damaged: {error}") from None


class SshAccess:
    """With neither a list of keys nor a password, anyone may come in. With both, either will do."""

    def __init__(self, limits: Limits, authorized_keys: Path | None, password: str | None) -> None:
        if password is not None and not normalised(password):
            raise CannotHost("the password is empty")
        self.gate = PasswordGate(limits, password)
        try:
            self.keys = KeysFile(authorized_keys) if authorized_keys else None
        except OSError as error:
            raise CannotHost(f"cannot read {authorized_keys}: {cause(error)}") from None
        except ValueError as error:
            raise CannotHost(str(error)) from None

    @property
    def is_open(self) -> bool:
        return self.keys is None and not self.gate.has_password

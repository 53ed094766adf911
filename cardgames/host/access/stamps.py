"""The marks by which a host knows that the password was given in a browser."""

import hmac
import secrets
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from cardgames.host.access.gate import Gate
from cardgames.storage.files import read_bytes, write_atomically

_KEY_BYTES = 32


class Stamps:
    """The maker and checker of stamps.

    A new password ends every stamp, and without the key none is of use for guessing it.
    """

    def __init__(self, gate: Gate, key_file: Path) -> None:
        self._gate, self._key_file = gate, key_file

    def stamp_for(self, holder_id: str) -> str:
        return hmac.new(self._key, self._gate.seal(holder_id), "sha256").hexdigest()[:32]

    def is_good(self, stamp: str, holder_id: str) -> bool:
        if not (stamp and self._gate.has_password):
            return False
        return hmac.compare_digest(stamp.encode(), self.stamp_for(holder_id).encode())

    @cached_property
    def _key(self) -> bytes:
        """If it cannot be kept, the password is only asked again after a restart."""
        with suppress(OSError):
            if len(key := read_bytes(self._key_file, _KEY_BYTES)) == _KEY_BYTES:
                return key
        key = secrets.token_bytes(_KEY_BYTES)
        with suppress(OSError):
            write_atomically(self._key_file, key)
        return key

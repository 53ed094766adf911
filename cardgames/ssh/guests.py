"""Who a guest is. Never their user name: that is only what the others call them."""

import hashlib
import os
import secrets
from pathlib import Path
from typing import NamedTuple

from cardgames.ssh.limits import Limits, Refused
from cardgames.storage.profile import Folders, Profile

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # No I, L, O, 0 or 1, which get misread.
_REJOIN_LENGTH = 12


def new_code(length: int) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


def tidy_code(typed: str) -> str:
    return "".join(char for char in typed.upper() if char in _CODE_LETTERS)


class Guest(NamedTuple):
    """`id` is a hash of their public key, or of their rejoin `code` if they have no key."""

    id: str
    name: str
    code: str | None = None


def by_key(public_key: bytes, name: str) -> Guest:
    return Guest(_hashed(b"key", public_key), name)


def by_code(name: str, typed: str | None = None) -> Guest:
    code = new_code(_REJOIN_LENGTH) if typed is None else tidy_code(typed)
    shown = "-".join(code[start : start + 4] for start in range(0, len(code), 4))
    return Guest(_hashed(b"code", code.encode()), name, shown)


def _hashed(kind: bytes, secret: bytes) -> str:
    return hashlib.sha256(kind + b":" + secret).hexdigest()[:32]


class GuestBook:
    """The guests' folders. One is made only when its guest first has something to keep."""

    def __init__(self, folder: Path, limits: Limits) -> None:
        self._folder, self._limits = folder, limits

    def knows(self, guest_id: str) -> bool:
        return (self._folder / guest_id).is_dir()

    def has_room_for(self, guest_id: str) -> bool:
        if self.knows(guest_id) or not self._folder.is_dir():
            return True
        with os.scandir(self._folder) as entries:
            return sum(1 for _ in entries) < self._limits.max_guests

    def sign(self, guest_id: str) -> None:
        """Makes a guest known, so that their rejoin code will work."""
        if not self.has_room_for(guest_id):
            raise Refused("This host keeps no more new guests, so you can only play alone.")
        if self.profile(guest_id).matches.is_full:
            raise Refused("Your space here is full. Delete some saved matches first.")
        try:
            (self._folder / guest_id).mkdir(parents=True, exist_ok=True)
        except OSError:
            return  # Play goes on with a full disk, and the table warns that it is not saved.

    def profile(self, guest_id: str) -> Profile:
        # Not flushed: waiting for the disk after each move would stall every guest.
        folders = Folders.under(self._folder / guest_id)
        return Profile(folders, flush=False, quota=self._limits.max_disk << 10)

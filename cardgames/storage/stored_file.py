"""A file whose failed writes are tried again."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cardgames.language import Message, msg
from cardgames.storage.files import cause, locked, read_bytes
from cardgames.storage.quota import Quota
from cardgames.storage.retry_queue import NotSaved

MAX_FILE_BYTES = 4 << 20


def new_path(folder: Path, game: str) -> Path:
    return folder / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}.json"


class StoredFile:
    """A file whose failed writes are tried again.

    It saves over its own last version only, and never over another copy's. No lock is held between
    saves, because the copy behind a dropped link may linger for hours and must not keep its owner
    from resuming. `room` tells what a quota leaves for a file.
    """

    def __init__(
        self, path: Path, quota: Quota | None = None, room: Callable[[Path], int] | None = None
    ) -> None:
        self.path = path
        self.quota = quota or Quota()
        self.unsaved: bytes | None = None
        self.changed_at = 0
        self._measure_room, self._room = room, 0
        self._on_disk: bytes | None = None
        self._game = ""
        self._has_forked = False

    @property
    def folders(self) -> tuple[Path, ...]:
        return (self.path.parent,)

    @property
    def warning(self) -> Message | None:
        if self._has_forked and self.unsaved is None:
            return msg(
                "This match is open in another window too, so this copy is saved separately."
            )
        return self.quota.retry_queue.warning(self if self.unsaved else self._held() or self)

    def read(self) -> bytes:
        """The latest version, which may be one that is still waiting to be written."""
        with self.quota.retry_queue.lock:
            if (held := self._held()) and held.unsaved:
                self._on_disk = held.unsaved
                return held.unsaved
        self._on_disk = read_bytes(self.path, MAX_FILE_BYTES)
        return self._on_disk

    def write(self, data: bytes, game: str) -> None:
        retry_queue = self.quota.retry_queue
        with retry_queue.lock:
            for other in retry_queue.unsaved():
                if isinstance(other, StoredFile) and other is not self:
                    self._take_over_from(other)
            self.unsaved, self._game, self.changed_at = data, game, time.time_ns()
            self._has_forked = False
            retry_queue.keep(self)

    def replace(self, data: bytes, game: str) -> None:
        """Writes over whichever version is the latest."""
        with self.quota.retry_queue.lock:
            with suppress(OSError):
                self.read()
            self.write(data, game)

    def attempt(self, *, is_last: bool) -> None:
        if (data := self.unsaved) is None:
            return
        if len(data) > MAX_FILE_BYTES:
            raise NotSaved(msg("the match is too long to save"))
        self.quota.claim()
        if self._measure_room and len(data) > self._room and not is_last:
            self._room = self._measure_room(self.path)
            if len(data) > self._room:
                raise NotSaved(msg("your space here is full; delete an old match"))
        try:
            with locked(self.quota.lock_file):
                data = self._settled(data)
                self.quota.write(self.path, data)
        except OSError as error:
            raise NotSaved(cause(error)) from None
        self._on_disk, self.unsaved = data, None

    def merged(self, base: bytes | None, ours: bytes, theirs: bytes) -> bytes | None:
        """One version for two that both began from `base`, or None to keep them apart."""
        return None

    def _settled(self, data: bytes) -> bytes:
        """What to write, given that another copy of the game may have written meanwhile."""
        try:
            theirs = self.path.read_bytes()
        except FileNotFoundError:
            return data
        if theirs == self._on_disk:
            return data
        if (both := self.merged(self._on_disk, data, theirs)) is None:
            self.path, self._on_disk = new_path(self.path.parent, self._game), None
            self._has_forked = True
        return both or data

    def _held(self) -> "StoredFile | None":
        """Whichever copy has a version of this file waiting to be written."""
        files = (one for one in self.quota.retry_queue.unsaved() if isinstance(one, StoredFile))
        return next((one for one in files if one.path == self.path), None)

    def _take_over_from(self, other: "StoredFile") -> None:
        """A version that was read while it waited, and played on from, need not be written."""
        if other.path == self.path and other.unsaved == self._on_disk:
            self._on_disk, other.unsaved = other._on_disk, None
            self.quota.retry_queue.give_up(other)

"""A folder of files whose failed writes are tried again."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgames.storage.quota import Quota
from cardgames.storage.stored_file import StoredFile

MOST_UNSAVED = 5
"""How many matches a host holds in memory for one guest, and how many pads."""


class Stored(NamedTuple):
    """A file in a folder, or one that is waiting to be written there."""

    path: Path
    changed: int
    size: int
    is_on_disk: bool = True


class StoredFolder:
    """A folder's files, and those that wait for it. It shares a quota with those `beside` it."""

    def __init__(self, path: Path, quota: Quota, beside: Sequence[Path] = ()) -> None:
        self.path, self.quota, self.beside = path, quota, tuple(beside)

    @property
    def used(self) -> int:
        """The bytes that count against the quota. A file that is waiting for room does."""
        files = (one for folder in (self.path, *self.beside) for one in self._stored_in(folder))
        return sum(one.size for one in files)

    @property
    def is_full(self) -> bool:
        return self.quota.limit is not None and self.used >= self.quota.limit

    @property
    def holds_too_many(self) -> bool:
        return self.quota.limit is not None and len(self._held_in(self.path)) >= MOST_UNSAVED

    @property
    def room(self) -> Callable[[Path], int] | None:
        """Tells what the quota leaves for a file, if there is one."""
        return None if self.quota.limit is None else self._room_for

    def newest_first(self) -> list[Stored]:
        return sorted(self._stored_in(self.path), key=lambda one: one[1:3], reverse=True)

    def delete(self, path: Path) -> None:
        with self.quota.retry_queue.lock:
            if os.path.lexists(path):
                path.unlink()
            for held in self._held_in(self.path):
                if held.path == path:
                    self.quota.retry_queue.give_up(held)
        self.quota.retry_queue.retry()

    def _held_in(self, folder: Path) -> list[StoredFile]:
        waiting = self.quota.retry_queue.unsaved(folder)
        return [one for one in waiting if isinstance(one, StoredFile) and one.path.parent == folder]

    def _stored_in(self, folder: Path) -> list[Stored]:
        held = (
            Stored(one.path, one.changed_at, len(one.unsaved or b""), is_on_disk=False)
            for one in self._held_in(folder)
        )
        return list({one.path.name: one for one in (*_on_disk(folder), *held)}.values())

    def _room_for(self, path: Path) -> int:
        files = (one for folder in (self.path, *self.beside) for one in _on_disk(folder))
        return (self.quota.limit or 0) - sum(one.size for one in files if one.path != path)


def _on_disk(folder: Path) -> Iterator[Stored]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.lower().endswith(".json") and not entry.name.startswith("."):
                with suppress(OSError):
                    status = entry.stat()
                    yield Stored(folder / entry.name, status.st_mtime_ns, status.st_size)

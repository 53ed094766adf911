"""One player's share of the disk. Every write for them goes through it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from cardgames.storage.files import write_atomically
from cardgames.storage.retry_queue import RetryQueue


@dataclass(frozen=True)
class Quota:
    """One player's share of the disk.

    `limit` is in bytes of kept files. `claim` raises NotSaved if nothing may be kept.
    """

    retry_queue: RetryQueue = field(default_factory=RetryQueue)
    limit: int | None = None
    claim: Callable[[], object] = lambda: None
    lock_file: Path | None = None
    """For files that other copies of the game may write too. A guest's have one writer."""

    def write(self, path: Path, data: bytes) -> None:
        write_atomically(path, data, flush=not self.retry_queue.flushes_later)
        self.retry_queue.wrote(path)

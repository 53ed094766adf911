"""One player's place on the disk. Every write for them goes through it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from cardgames.storage.files import write_atomically
from cardgames.storage.retry_queue import Keeper


@dataclass(frozen=True)
class Space:
    """`quota` is in bytes of kept files. `claim` raises NotSaved if nothing may be kept."""

    keeper: Keeper = field(default_factory=Keeper)
    quota: int | None = None
    claim: Callable[[], object] = lambda: None

    def write(self, path: Path, data: bytes) -> None:
        write_atomically(path, data, flush=not self.keeper.flushes_later)
        self.keeper.wrote(path)

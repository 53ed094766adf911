"""The retry queue, which owns whatever is not on disk yet."""

import logging
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from cardgames.language import Message, Problem, Sayable, msg
from cardgames.storage.files import flush_to_disk

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.5


class NotSaved(Problem):
    """The failure of a write. Its message is the cause, such as "no space left on device"."""


class PendingWrite(Protocol):
    """A write still to be made. It holds its own bytes, so it needs no table and no player."""

    @property
    def path(self) -> Path: ...

    @property
    def folders(self) -> Collection[Path]:
        """The folders of the players who would lose by it."""

    def attempt(self, *, is_last: bool) -> None:
        """Raises NotSaved. A last attempt may go over a quota."""


class RetryQueue:
    """The writes that have failed.

    It tries each write until it succeeds. It outlives every screen and guest. With `flushes_later`,
    writing does not wait for the disk, and `keep_trying` flushes it.
    """

    def __init__(self, *, flushes_later: bool = False) -> None:
        self.flushes_later = flushes_later
        self.lock = threading.RLock()
        self._causes: dict[PendingWrite, Sayable] = {}
        self._unflushed: set[Path] = set()
        self._watchers: list[Callable[[], object]] = []

    def keep(self, write: PendingWrite, *, is_last: bool = False) -> None:
        with self.lock:
            try:
                write.attempt(is_last=is_last)
            except NotSaved as failure:
                if write not in self._causes:
                    log.warning("cannot save %s: %s", write.path, failure)
                self._causes[write] = failure.message
            else:
                if self._causes.pop(write, None) is not None:
                    log.info("saved %s after all", write.path)

    def give_up(self, write: PendingWrite) -> None:
        with self.lock:
            self._causes.pop(write, None)

    def wrote(self, path: Path) -> None:
        if self.flushes_later:
            self._unflushed.add(path)

    def unsaved(self, folder: Path | None = None) -> list[PendingWrite]:
        """All that is waiting, or what is waiting for one player."""
        return [one for one in list(self._causes) if folder is None or folder in one.folders]

    def cause(self, write: PendingWrite) -> Sayable | None:
        return self._causes.get(write)

    def warning(self, write: PendingWrite) -> Message | None:
        if (cause := self.cause(write)) is None:
            return None
        return msg("Not saved: {cause}. You can play on, and the game will try again.", cause=cause)

    def save_status(self, folder: Path, *, briefly: bool = False) -> Message:
        """What a player who is leaving may truly be told."""
        for write in self.unsaved(folder):
            if cause := self.cause(write):
                return msg("Your last moves are not saved: {cause}.", cause=cause)
        return msg("Saved.") if briefly else msg("Your match is saved.")

    def watch(self, watcher: Callable[[], object]) -> None:
        """It is called when a retry has saved something."""
        self._watchers.append(watcher)

    def unwatch(self, watcher: Callable[[], object]) -> None:
        self._watchers.remove(watcher)

    def retry(self, *, is_last: bool = False) -> None:
        with self.lock:
            waiting = self.unsaved()
            for write in waiting:
                if write in self._causes:
                    self.keep(write, is_last=is_last)
        if len(self._causes) < len(waiting):
            for watcher in list(self._watchers):
                watcher()

    def finish(self) -> list[PendingWrite]:
        """A last attempt, before the program ends. Returns what is still not saved."""
        self.retry(is_last=True)
        flush_to_disk(self._take_unflushed())
        return self.unsaved()

    async def keep_trying(self) -> None:
        import asyncio

        while True:
            await asyncio.sleep(RETRY_SECONDS)
            self.retry()
            if written := self._take_unflushed():
                await asyncio.to_thread(flush_to_disk, written)

    @contextmanager
    def trying_meanwhile(self) -> Iterator[None]:
        """For a front end that has no event loop."""
        done = threading.Event()

        def run() -> None:
            while not done.wait(RETRY_SECONDS):
                self.retry()

        threading.Thread(target=run, daemon=True).start()
        try:
            yield
        finally:
            done.set()

    def _take_unflushed(self) -> set[Path]:
        written, self._unflushed = self._unflushed, set()
        return written

"""A folder of saved matches."""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.language import Problem, Sayable, msg
from cardgames.storage.files import write_atomically
from cardgames.storage.kept_file import KeptFile, new_path
from cardgames.storage.match_file import MatchFile
from cardgames.storage.space import Space
from cardgames.storage.summary import Summary, summarise

MOST_UNSAVED = 5
"""How many matches a host holds in memory for one guest."""


class Saved(NamedTuple):
    """A match in the folder. Once read, it has a summary or the reason why it cannot be opened."""

    path: Path
    changed: int
    size: int
    summary: Summary | None = None
    problem: Sayable | None = None
    is_on_disk: bool = True

    @property
    def saved_at(self) -> float:
        return self.changed / 1e9

    @property
    def is_read(self) -> bool:
        return self.summary is not None or self.problem is not None


def read_all(entries: Sequence[Saved], space: Space | None = None) -> list[Saved]:
    """Each takes a whole replay. Without a space, it can be done in another process."""
    read = []
    for saved in entries:
        try:
            read.append(saved._replace(summary=summarise(MatchFile(saved.path, space).load())))
        except BadRecord as error:
            read.append(saved._replace(problem=error.message))
    return read


class MatchFolder:
    """It includes the matches that the keeper holds. The cache of summaries may be deleted."""

    def __init__(self, path: Path, cache: Path, space: Space) -> None:
        self.path, self.space = path, space
        self._cache_path = cache

    def file(self, path: Path) -> MatchFile:
        return MatchFile(path, self.space, None if self.space.quota is None else self._room_for)

    def new_file(self, match: Match) -> MatchFile:
        """Raises Problem where a host would have to hold too many."""
        if self.space.quota is not None and len(self._held()) >= MOST_UNSAVED:
            raise Problem(msg("Too many of your matches are not saved. Delete some first."))
        return self.file(new_path(self.path, match.game.name))

    @property
    def is_full(self) -> bool:
        """A match that is waiting for room counts as well."""
        quota = self.space.quota
        return quota is not None and sum(saved.size for saved in self._entries()) >= quota

    def delete(self, path: Path) -> None:
        with self.space.keeper.lock:
            if os.path.lexists(path):
                path.unlink()
            for held in self._held():
                if held.path == path:
                    self.space.keeper.give_up(held)
        self.space.keeper.retry()

    def listing(self) -> list[Saved]:
        """Every match, newest first, with such summaries as the cache has. It reads no record."""
        cache = self._read_cache()
        entries = sorted(self._entries(), key=lambda one: (one.changed, one.size), reverse=True)
        return [one._replace(summary=_cached(cache.get(one.path.name), one)) for one in entries]

    def remember(self, listing: Iterable[Saved]) -> None:
        cache = {
            one.path.name: [[one.changed, one.size], one.summary._asdict()]
            for one in listing
            if one.summary and one.is_on_disk
        }
        if self.path.is_dir():
            with suppress(OSError):
                write_atomically(self._cache_path, json.dumps(cache).encode(), flush=False)

    def _held(self) -> list[KeptFile]:
        return [one for one in self.space.keeper.unsaved(self.path) if isinstance(one, KeptFile)]

    def _entries(self) -> list[Saved]:
        held = (
            Saved(one.path, one.changed_at, len(one.unsaved or b""), is_on_disk=False)
            for one in self._held()
        )
        return list({one.path.name: one for one in (*self._on_disk(), *held)}.values())

    def _room_for(self, path: Path) -> int:
        used = sum(one.size for one in self._on_disk() if one.path.name != path.name)
        return (self.space.quota or 0) - used

    def _on_disk(self) -> Iterator[Saved]:
        with suppress(OSError), os.scandir(self.path) as entries:
            for entry in entries:
                if entry.name.lower().endswith(".json") and not entry.name.startswith("."):
                    with suppress(OSError):
                        status = entry.stat()
                        yield Saved(self.path / entry.name, status.st_mtime_ns, status.st_size)

    def _read_cache(self) -> dict[str, Any]:
        try:
            cache = json.loads(self._cache_path.read_bytes())
        except (OSError, ValueError, RecursionError):
            return {}
        return cache if isinstance(cache, dict) else {}


def _cached(entry: Any, saved: Saved) -> Summary | None:
    try:
        return Summary(**entry[1]) if entry[0] == [saved.changed, saved.size] else None
    except (TypeError, LookupError):
        return None

"""A folder of saved matches."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.language import Problem, Sayable, msg
from cardgames.storage.files import write_atomically
from cardgames.storage.match_file import MatchFile
from cardgames.storage.quota import Quota
from cardgames.storage.stored_file import new_path
from cardgames.storage.stored_folder import StoredFolder
from cardgames.storage.summary import Summary, summarise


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


def read_all(entries: Sequence[Saved], quota: Quota | None = None) -> list[Saved]:
    """Each takes a whole replay. Without a space, it can be done in another process."""
    read = []
    for saved in entries:
        try:
            read.append(saved._replace(summary=summarise(MatchFile(saved.path, quota).load())))
        except BadRecord as error:
            read.append(saved._replace(problem=error.message))
    return read


class MatchFolder(StoredFolder):
    """A player's saved matches, with a cache of their summaries that may be deleted."""

    def __init__(self, path: Path, cache: Path, quota: Quota, beside: Sequence[Path] = ()) -> None:
        super().__init__(path, quota, beside)
        self._cache_path = cache

    def file(self, path: Path) -> MatchFile:
        return MatchFile(path, self.quota, self.room)

    def new_file(self, match: Match, name: str | None = None) -> MatchFile:
        """Raises Problem where a host would have to hold too many."""
        if self.holds_too_many:
            raise Problem(msg("Too many of your matches are not saved. Delete some first."))
        return self.file(self.path / name if name else new_path(self.path, match.game.name))

    def listing(self) -> list[Saved]:
        """Every match, newest first, with such summaries as the cache has. It reads no record."""
        cache = self._read_cache()
        entries = (Saved(**one._asdict()) for one in self.newest_first())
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

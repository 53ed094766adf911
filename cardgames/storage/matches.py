"""A folder of saved matches."""

import json
import os
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.storage.files import write_atomically
from cardgames.storage.match_file import MatchFile, new_path
from cardgames.storage.summary import Summary, summarise


class Saved(NamedTuple):
    """A file in the folder: either its summary, or the reason why it cannot be opened."""

    path: Path
    saved_at: float
    summary: Summary | None
    problem: str | None = None


class MatchFolder:
    """Summaries are cached, since each takes a whole replay. The cache may be deleted freely."""

    def __init__(
        self, path: Path, cache: Path, *, flush: bool = True, quota: int | None = None
    ) -> None:
        self.path = path
        self._cache_path = cache
        self._flush = flush
        self._quota = quota

    def file(self, path: Path) -> MatchFile:
        if self._quota is None:
            return MatchFile(path, flush=self._flush)
        used = sum(size for _, size, name in self._files() if name != path.name)
        return MatchFile(path, flush=self._flush, room=self._quota - used)

    @property
    def is_full(self) -> bool:
        return self._quota is not None and sum(size for _, size, _ in self._files()) >= self._quota

    def new_file(self, match: Match) -> MatchFile:
        return self.file(new_path(self.path, match.game.name))

    def scan(self, stop: Event | None = None) -> Generator[Saved, None, None]:
        """Every saved match, newest first. Each is read only when its turn comes, until `stop`."""
        files = sorted(self._files(), reverse=True)
        old = self._read_cache()
        cache = {name: old[name] for _, _, name in files if name in old}
        try:
            for changed, size, name in files:
                if stop and stop.is_set():
                    return
                path, stamp = self.path / name, [changed, size]
                try:
                    if (summary := _cached(cache.get(name), stamp)) is None:
                        summary = summarise(MatchFile(path).load())
                        cache[name] = [stamp, summary._asdict()]
                except BadRecord as error:
                    yield Saved(path, changed / 1e9, None, str(error))
                else:
                    yield Saved(path, changed / 1e9, summary)
        finally:
            if cache != old:
                with suppress(OSError):
                    write_atomically(self._cache_path, json.dumps(cache).encode(), flush=False)

    def latest_unfinished(self, stop: Event | None = None) -> tuple[Saved | None, list[str]]:
        """The match to continue, and what is wrong with any newer files."""
        problems = []
        with closing(self.scan(stop)) as newest_first:
            for saved in newest_first:
                if saved.problem:
                    problems.append(saved.problem)
                elif saved.summary and saved.summary.winner is None:
                    return saved, problems
        return None, problems

    def _files(self) -> Iterator[tuple[int, int, str]]:
        with suppress(OSError), os.scandir(self.path) as entries:
            for entry in entries:
                if entry.name.lower().endswith(".json") and not entry.name.startswith("."):
                    with suppress(OSError):
                        status = entry.stat()
                        yield status.st_mtime_ns, status.st_size, entry.name

    def _read_cache(self) -> dict[str, Any]:
        try:
            cache = json.loads(self._cache_path.read_bytes())
        except (OSError, ValueError, RecursionError):
            return {}
        return cache if isinstance(cache, dict) else {}


def _cached(entry: Any, stamp: list[int]) -> Summary | None:
    try:
        return Summary(**entry[1]) if entry[0] == stamp else None
    except (TypeError, LookupError):
        return None

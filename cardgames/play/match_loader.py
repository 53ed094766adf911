"""A player's saved matches, read in the background, however many there are."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import aclosing
from functools import partial
from pathlib import Path

from cardgames.engine.match import Match
from cardgames.language import Message, Sayable, msg
from cardgames.play.thinking import Thinker
from cardgames.storage.match_file import MatchFile
from cardgames.storage.matches import MatchFolder, Saved, read_all
from cardgames.storage.profile import Profile

_BATCH_BYTES = 32 << 10
"""About a twentieth of a second of replaying."""
_SECONDS_BETWEEN_CACHES = 5.0
_SECONDS_TO_FIRST_NEWS, _SECONDS_BETWEEN_NEWS = 0.3, 3.0

Latest = tuple[Saved | None, list[Sayable]]


class MatchLoader:
    """The loader of a player's saved matches.

    `saved` is None until it has been listed. Its entries then gain their summaries.
    """

    def __init__(self, folder: MatchFolder, thinker: Thinker | None = None) -> None:
        self.folder, self._thinker = folder, thinker or Thinker()
        self.saved: list[Saved] | None = None

    @property
    def progress(self) -> Message | None:
        """None once every match has been read."""
        if self.saved is None:
            return msg("Reading your matches…")
        done, total = sum(one.is_read for one in self.saved), len(self.saved)
        if done == total:
            return None
        return msg("Reading your matches: {done:,} of {total:,}", done=done, total=total)

    async def fill(self) -> AsyncGenerator[None, None]:
        """Yields once the list is there, and whenever more of it has been read, newest first."""
        self.saved = await self._thinker.think(self.folder.listing)
        yield
        remembered, has_news = time.monotonic(), False
        try:
            for number, batch in enumerate(_batches(self.saved)):
                # The first is usually all that there is, and not worth starting a process for.
                is_hard = number > 0 and all(one.is_on_disk for one in batch)
                job = partial(read_all, batch, None if is_hard else self.folder.quota)
                read = {one.path.name: one for one in await self._thinker.think(job, hard=is_hard)}
                self.saved = [read.get(one.path.name, one) for one in self.saved]
                has_news = has_news or any(one.summary for one in read.values())
                if time.monotonic() - remembered > _SECONDS_BETWEEN_CACHES:
                    await self._thinker.think(partial(self.folder.remember, self.saved))
                    remembered, has_news = time.monotonic(), False
                yield
        finally:
            if has_news:
                self.folder.remember(self.saved)

    async def latest_unfinished(self, on_progress: Callable[[], object] = lambda: None) -> Latest:
        """The match to continue, and what is wrong with any newer files."""
        async with aclosing(self.fill()) as filling:
            async for _ in filling:
                if (found := _latest_in(self.saved or [])) is not None:
                    return found
                on_progress()
        return None, []

    async def search_aloud(self, tell: Callable[[Message], object]) -> Latest:
        """As `latest_unfinished`, and a long search is told of now and then."""
        next_news = time.monotonic() + _SECONDS_TO_FIRST_NEWS

        def on_progress() -> None:
            nonlocal next_news
            if time.monotonic() > next_news and (progress := self.progress):
                next_news = time.monotonic() + _SECONDS_BETWEEN_NEWS
                tell(progress)

        return await self.latest_unfinished(on_progress)

    async def open(self, path: Path) -> tuple[Match, MatchFile]:
        """Raises BadRecord."""
        file = self.folder.file(path)
        return await self._thinker.load(file.load), file

    def delete(self, path: Path) -> None:
        """Raises OSError."""
        self.folder.delete(path)
        self.saved = [one for one in self.saved or () if one.path != path]


def latest_unfinished(profile: Profile, tell: Callable[[Message], object]) -> Latest:
    """For a front end with no event loop."""
    return asyncio.run(MatchLoader(profile.matches).search_aloud(tell))


def _batches(listing: list[Saved]) -> Iterator[list[Saved]]:
    batch, size = [], 0
    for saved in listing:
        if not saved.is_read:
            batch.append(saved)
            size += saved.size
        if size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _latest_in(listing: list[Saved]) -> Latest | None:
    """None if that depends on a match that has not been read."""
    problems = []
    for saved in listing:
        if saved.problem is not None:
            problems.append(saved.problem)
        elif saved.summary is None:
            return None
        elif not saved.summary.is_over and saved.summary.day is None:
            return saved, problems
    return None, problems

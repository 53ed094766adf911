"""The host's own copy of each shared match that has a result, which no guest can delete."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.host.results.outcomes import Outcome
from cardgames.host.tables.table_state import Sitting
from cardgames.language import Message, msg
from cardgames.play.thinking import Thinker
from cardgames.storage.files import read_bytes, sweep_drafts
from cardgames.storage.match_file import MatchFile, as_bytes, parsed
from cardgames.storage.quota import Quota
from cardgames.storage.stored_file import MAX_FILE_BYTES
from cardgames.storage.summary import deeds, is_assisted

log = logging.getLogger(__name__)

_KEY = "result"
_BATCH = 8


class Part(NamedTuple):
    """One person's win or loss in a match. One who gave up has no `total`."""

    guest: str
    name: str
    won: bool
    total: int | None
    best_deal: int | None
    feats: dict[str, int]
    sets_records: bool = True


class Result(NamedTuple):
    """What a match counts as. It is written into the copy, so that the standings need no replay.

    It `is_won` once a person or the computer has a win from it. `others` sat in it, and have no
    part.
    """

    game: str
    finished_at: float
    private: bool
    assisted: bool
    parts: list[Part]
    others: Sequence[str] = ()
    is_won: bool = True

    @property
    def people(self) -> set[str]:
        return {*self.others, *(part.guest for part in self.parts)}

    def is_visible_to(self, guest_id: str) -> bool:
        return not self.private or guest_id in self.people


def result_of(
    match: Match, outcomes: Iterable[Outcome], people: Iterable[str], *, private: bool, at: float
) -> Result:
    parts, is_won = [], match.winner is not None
    for (guest, name, seat, first, last, _), won, sets_records, _why, is_void in outcomes:
        is_won = is_won and not is_void
        if won is not None:
            total = match.scores[seat] if last is None else None
            parts.append(
                Part(guest, name, won, total, *deeds(match, seat, first, last), sets_records)
            )
    others = sorted(set(people) - {part.guest for part in parts})
    return Result(match.game.name, at, private, is_assisted(match), parts, others, is_won)


class Results:
    """`known` grows while `read` runs, and as matches end."""

    def __init__(self, folder: Path, guests_folder: Path) -> None:
        self.folder, self._guests_folder = folder, guests_folder
        self.known: dict[str, Result] = {}
        self.progress: Message | None = msg("Reading the results…")

    def add(self, name: str, match: Match, result: Result) -> bytes:
        """Returns the copy, for the caller to keep in `folder` under that name."""
        self.known[name] = result
        return _copy(match, result)

    async def read(self, thinker: Thinker, quota: Quota) -> None:
        """The host's copies, and then any shared match that only guests have a copy of."""
        copies = await thinker.think(self._read_copies)
        self.known = copies | self.known  # A match that has ended meanwhile is known better.
        strays = list((await thinker.think(self._find_strays)).items())
        for done in range(0, len(strays), _BATCH):
            self.progress = msg(
                "Gathering older matches: {done:,} of {total:,}", done=done, total=len(strays)
            )
            job = partial(_gather, strays[done : done + _BATCH])
            for name, result, copy in await thinker.think(job, hard=True):
                if self.known.setdefault(name, result) is result:
                    with suppress(OSError):  # It is gathered again at the next start.
                        quota.write(self.folder / name, copy)
        self.progress = None

    def _read_copies(self) -> dict[str, Result]:
        sweep_drafts(self.folder)
        found = {}
        for path in self.folder.glob("*.json"):
            try:
                found[path.name] = _read(parsed(read_bytes(path, MAX_FILE_BYTES))[_KEY])
            except (OSError, ValueError, TypeError, KeyError):
                log.warning("passed over a finished match: %s cannot be read", path.name)
        return found

    def _find_strays(self) -> dict[str, list[Path]]:
        strays = defaultdict(list)
        for path in self._guests_folder.glob("*/matches/*.json"):
            with suppress(OSError):
                if path.name not in self.known and b'"table"' in read_bytes(path, MAX_FILE_BYTES):
                    strays[path.name].append(path)
        return strays


def _copy(match: Match, result: Result) -> bytes:
    written = result._asdict() | {"parts": [part._asdict() for part in result.parts]}
    return as_bytes(match.to_record() | {_KEY: written})


def _read(written: Any) -> Result:
    result = Result(**written)._replace(parts=[Part(**part) for part in written["parts"]])
    result = result._replace(others=list(map(str, result.others)))
    figures = [result.finished_at]
    for part in result.parts:
        figures += [part.total or 0, part.best_deal or 0, *dict(part.feats).values()]
        if not (isinstance(part.guest, str) and isinstance(part.name, str)):
            raise TypeError(part)
    if not all(isinstance(figure, int | float) for figure in figures):
        raise TypeError(figures)
    return result


def _gather(strays: list[tuple[str, list[Path]]]) -> list[tuple[str, Result, bytes]]:
    """Nothing says whether these tables were private, so they count as private."""
    gathered = []
    for name, paths in strays:
        with suppress(BadRecord, OSError):
            match = MatchFile(paths[0]).load()
            if match.winner is not None and (sittings := list(_sittings_in(match, paths))):
                outcomes = (Outcome(one, match.winner == one.seat) for one in sittings)
                result = result_of(match, outcomes, (), private=True, at=paths[0].stat().st_mtime)
                gathered.append((name, result, _copy(match, result)))
    return gathered


def _sittings_in(match: Match, copies: list[Path]) -> Iterator[Sitting]:
    """Each guest's copy says which seat was theirs. Anyone who has none is known by name alone."""
    owners = {}
    for path in copies:
        with suppress(BadRecord, OSError):
            match parsed(read_bytes(path, MAX_FILE_BYTES)):
                case {"table": {"seat": int(seat)}}:
                    owners[seat] = path.parent.parent.name
    for seat, player in enumerate(match.players):
        if owners and player.bot is None:
            yield Sitting(owners.get(seat, f"called {player.name}"), player.name, seat)

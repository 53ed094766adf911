"""The host's own copy of each shared match that has a result, which no guest can delete."""

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardgames.engine.match import Match
from cardgames.host.results.outcomes import Outcome
from cardgames.language import Message, msg
from cardgames.play.thinking import Thinker
from cardgames.storage.files import read_bytes, sweep_drafts
from cardgames.storage.match_file import as_bytes, parsed
from cardgames.storage.stored_file import MAX_FILE_BYTES
from cardgames.storage.summary import deeds, is_assisted

log = logging.getLogger(__name__)

_KEY = "result"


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
    """Every result on a host, by its file's name. Until all are `known`, there is `progress`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.known: dict[str, Result] = {}
        self.progress: Message | None = msg("Reading the results…")

    def add(self, name: str, match: Match, result: Result) -> bytes:
        """Returns the copy, for the caller to keep in `folder` under that name."""
        self.known[name] = result
        return copy_with(match, result)

    async def read(self, thinker: Thinker) -> None:
        copies = await thinker.think(self._read_copies)
        self.known = copies | self.known  # A match that has ended meanwhile is known better.

    def _read_copies(self) -> dict[str, Result]:
        sweep_drafts(self.folder)
        found = {}
        for path in self.folder.glob("*.json"):
            try:
                found[path.name] = _read(parsed(read_bytes(path, MAX_FILE_BYTES))[_KEY])
            except (OSError, ValueError, TypeError, KeyError):
                log.warning("passed over a finished match: %s cannot be read", path.name)
        return found


def copy_with(match: Match, result: Result) -> bytes:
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

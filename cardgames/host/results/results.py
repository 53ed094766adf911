"""The host's own copy of each shared match that has a result, which no guest can delete."""

import logging
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.host.people.people import People
from cardgames.host.results.outcomes import Outcome
from cardgames.language import Message, msg
from cardgames.play.thinking import Thinker
from cardgames.storage.files import read_bytes, sweep_drafts, write_atomically
from cardgames.storage.match_file import as_bytes, parsed
from cardgames.storage.own_copy import voided
from cardgames.storage.stored_file import MAX_FILE_BYTES
from cardgames.storage.summary import deeds, is_assisted

log = logging.getLogger(__name__)

_KEY = "result"


class Part(msgspec.Struct, frozen=True):
    """One person's win or loss in a match. One who gave up has no `total`.

    `name` is only for someone whom the host no longer knows.
    """

    person: str = msgspec.field(name="guest")
    name: str
    won: bool
    total: int | None
    best_deal: int | None
    feats: dict[str, int]
    sets_records: bool = True

    @property
    def place(self) -> tuple[bool, bool, int]:
        """Higher for a better result."""
        return self.won, self.total is not None, self.total or 0


class Result(msgspec.Struct, frozen=True):
    """What a match counts as. It is written into the copy, so that the standings need no replay.

    It `is_won` once a person or the computer has a win from it. `others` sat in it, and have no
    part.
    """

    game: str
    finished_at: float
    private: bool
    assisted: bool
    parts: list[Part]
    others: list[str] = []
    is_won: bool = True

    @property
    def people(self) -> set[str]:
        return {*self.others, *(part.person for part in self.parts)}

    def is_visible_to(self, person_id: str) -> bool:
        return not self.private or person_id in self.people

    def without_parts(self, kept: Iterable[Part] = ()) -> "Result":
        return replace(self, parts=list(kept), others=sorted(self.people), is_won=False)

    def after_merges(self, merged_ids: Mapping[str, str]) -> "Result":
        """Someone who sat twice in it has the worse result. No result is worse than a win."""
        if merged_ids.keys().isdisjoint(self.people):
            return self
        parts: dict[str, Part] = {}
        without_result = {merged_ids.get(one, one) for one in self.others}
        for part in sorted(self.parts, key=lambda part: part.place):
            person = merged_ids.get(part.person, part.person)
            if not (part.won and person in without_result):
                parts.setdefault(person, replace(part, person=person))
        others = sorted(without_result - parts.keys())
        keeps_win = any(one.won for one in parts.values()) == any(one.won for one in self.parts)
        return replace(
            self, parts=list(parts.values()), others=others, is_won=self.is_won and keeps_win
        )


class _Copy(msgspec.Struct):
    result: Result


def result_of(
    match: Match, outcomes: Iterable[Outcome], people: Iterable[str], *, private: bool, at: float
) -> Result:
    parts, is_won = [], match.winner is not None
    for (person, name, seat, first, last, _), won, sets_records, _why, is_void in outcomes:
        is_won = is_won and not is_void
        if won is not None:
            total = match.scores[seat] if last is None else None
            parts.append(
                Part(person, name, won, total, *deeds(match, seat, first, last), sets_records)
            )
    others = sorted(set(people) - {part.person for part in parts})
    return Result(match.game.name, at, private, is_assisted(match), parts, others, is_won)


class Results:
    """Every result on a host, by its file's name. Until all are `known`, there is `progress`.

    The files keep the ids that people had when they played.
    """

    def __init__(self, folder: Path, people: People) -> None:
        self.folder, self._people = folder, people
        self.known: dict[str, Result] = {}
        self.version = 0
        """It grows whenever `known` changes."""
        self.progress: Message | None = msg("Reading the results…")

    def add(self, name: str, result: Result) -> None:
        """The caller keeps its copy in `folder`, under that name."""
        self.known[name] = result.after_merges(self._people.merged_ids)
        self.version += 1

    async def read(self, thinker: Thinker) -> None:
        copies = await thinker.think(self._read_copies)
        self.known = copies | self.known  # A match that has ended meanwhile is known better.
        self.follow_merges()

    def follow_merges(self) -> None:
        merged_ids = self._people.merged_ids
        self.known = {name: one.after_merges(merged_ids) for name, one in self.known.items()}
        self.version += 1

    def void(self, name: str, players_copies: Iterable[Path]) -> None:
        """The match is kept, and counts for nobody. Raises OSError."""
        result = self.known[name].without_parts()
        for path in players_copies:
            with suppress(FileNotFoundError, BadRecord):
                played_at = path.stat().st_mtime
                write_atomically(path, as_bytes(voided(parsed(read_bytes(path, MAX_FILE_BYTES)))))
                os.utime(path, (played_at, played_at))
        record = parsed(read_bytes(self.folder / name, MAX_FILE_BYTES))
        write_atomically(self.folder / name, as_bytes(record | {_KEY: msgspec.to_builtins(result)}))
        self.add(name, result)

    def _read_copies(self) -> dict[str, Result]:
        sweep_drafts(self.folder)
        found = {}
        for path in self.folder.glob("*.json"):
            try:
                text = read_bytes(path, MAX_FILE_BYTES).decode("utf-8-sig")
                found[path.name] = msgspec.json.decode(text, type=_Copy).result
            except (OSError, ValueError, msgspec.DecodeError, RecursionError):
                log.warning("passed over a finished match: %s cannot be read", path.name)
        return found


def copy_with(match: Match, result: Result) -> bytes:
    return as_bytes(match.to_record() | {_KEY: msgspec.to_builtins(result)})

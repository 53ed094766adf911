"""What a player's reviews have found: the cost of each deal, and the puzzles that wait."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardgames.engine.errors import BadRecord, described
from cardgames.engine.one_deal import unfit_key
from cardgames.engine.players import fold_keys
from cardgames.language import Message, Problem, Sayable, msg
from cardgames.storage.files import cause
from cardgames.storage.match_file import as_bytes, parsed
from cardgames.storage.retry_queue import NotSaved
from cardgames.storage.stored_file import StoredFile
from cardgames.storage.stored_folder import StoredFolder

FORMAT = 1
NAME = "reviews.json"
MOST_DEALS = 300
"""Of each game."""
MOST_PUZZLES = 40

_LARGEST_NUMBER = 10**12


class Reviewed(NamedTuple):
    """A deal that has been reviewed.

    `cost` is in points, or None for one that is left out of the trend. Unless it `is_total`, it
    has only the clear mistakes.
    """

    id: str
    game: str
    time: int
    deal: int
    cost: float | None
    is_total: bool = False


class Pending(NamedTuple):
    """A puzzle. Its `position` is the record of one deal, up to the move that was `played`.

    It may be asked from the time when it is `due`, and is done with once `to_solve` is 0.
    """

    id: str
    position: dict[str, Any]
    played: str
    better: str
    due: int
    to_solve: int = 1


@dataclass
class Findings:
    """What a player's reviews have found: each deal's cost, and the puzzles."""

    deals: list[Reviewed] = field(default_factory=list)
    puzzles: list[Pending] = field(default_factory=list)

    def add(self, deal: Reviewed, puzzles: list[Pending]) -> None:
        """A deal counts once. The oldest deals and puzzles make room, and missed puzzles last."""
        for place, known in enumerate(self.deals):
            if known.id == deal.id:
                if deal.is_total and not known.is_total:
                    self.deals[place] = deal._replace(time=known.time)
                return
        self.deals = sorted([*self.deals, deal], key=lambda one: (one.time, one.deal))
        dropped = set([one for one in self.deals if one.game == deal.game][:-MOST_DEALS])
        self.deals = [one for one in self.deals if one not in dropped]
        if deal not in dropped:
            self.puzzles = sorted([*self.puzzles, *puzzles], key=lambda one: one.to_solve)
            del self.puzzles[:-MOST_PUZZLES]

    def take_changes(self, before: "Findings", after: "Findings") -> None:
        """Does here what another window did to an older version."""
        for deal in after.deals:
            if deal not in before.deals:
                self.add(deal, [])
        fresh = [one for one in after.puzzles if one not in before.puzzles]
        changed = {
            one.id for one in (*fresh, *(o for o in before.puzzles if o not in after.puzzles))
        }
        kept = [one for one in self.puzzles if one.id not in changed]
        self.puzzles = sorted([*kept, *fresh], key=lambda one: one.to_solve)[-MOST_PUZZLES:]

    def to_record(self) -> dict[str, object]:
        return {
            "format": FORMAT,
            "deals": [one._asdict() for one in self.deals],
            "puzzles": [one._asdict() for one in self.puzzles],
        }


class FindingsFile(StoredFile):
    """The one file of findings, which several windows may change."""

    def merged(self, base: bytes | None, ours: bytes, theirs: bytes) -> bytes:
        try:
            findings = _findings(parsed(theirs))
        except Problem as error:
            raise NotSaved(error.message) from None
        before = _findings(parsed(base)) if base else Findings()
        findings.take_changes(before, _findings(parsed(ours)))
        return as_bytes(findings.to_record())


class FindingsFolder(StoredFolder):
    """The folder of a player's findings."""

    def load(self) -> Findings:
        """Raises BadRecord with one line that names the file and the cause."""
        return _load(self._file())

    @contextmanager
    def changing(self) -> Iterator[Findings]:
        """Raises Problem, and leaves the file alone, if it is damaged or there is no room.

        A full disk is no reason to: the retry queue holds the change.
        """
        file = self._file()
        findings = _load(file)
        before = findings.to_record()
        yield findings
        if (after := findings.to_record()) == before:
            return
        data = as_bytes(after)
        try:
            self.quota.claim()
        except NotSaved as refusal:
            raise Problem(not_kept(refusal.message)) from None
        # What takes no more room is always let through, so that puzzles can be worked off.
        has_grown = len(data) > len(as_bytes(before))
        if self.room and has_grown and len(data) > self.room(file.path):
            raise Problem(not_kept(msg("your space here is full; delete an old match")))
        file.write(data, "reviews")

    def _file(self) -> FindingsFile:
        return FindingsFile(self.path / NAME, self.quota)


def not_kept(why: Sayable) -> Message:
    return msg("Your puzzles and trend are not saved: {cause}.", cause=why)


def damaged(why: Sayable) -> BadRecord:
    return BadRecord(
        msg(
            "Cannot open {file}: {problem}. You have no puzzles or trend until you "
            "correct or delete that file.",
            file=f"coach/{NAME}",
            problem=why,
        )
    )


def _load(file: FindingsFile) -> Findings:
    try:
        return _findings(parsed(file.read()))
    except (FileNotFoundError, NotADirectoryError):
        return Findings()
    except OSError as error:
        raise damaged(cause(error)) from None
    except Problem as error:
        raise damaged(error.message) from None


def _is_whole(value: object) -> bool:
    return type(value) is int and 0 <= value < _LARGEST_NUMBER


def _is_cost(value: Any) -> bool:
    return value is None or (type(value) in (int, float) and 0 <= value < _LARGEST_NUMBER)


def _is_a(kind: type) -> Callable[[object], bool]:
    return lambda value: isinstance(value, kind)


_CHECKS: dict[str, Callable[[object], bool]] = {
    **dict.fromkeys(("id", "game", "played", "better"), _is_a(str)),
    **dict.fromkeys(("format", "time", "deal", "due", "to_solve"), _is_whole),
    **dict.fromkeys(("deals", "puzzles"), _is_a(list)),
    "position": _is_a(dict),
    "cost": _is_cost,
    "is_total": _is_a(bool),
}


def _values(entry: object, *keys: str) -> list[Any]:
    fields = {"is_total": False} | (fold_keys(entry) if isinstance(entry, Mapping) else {})
    for key in keys:
        if key not in fields or not _CHECKS[key](fields[key]):
            raise unfit_key(key)
    return [fields[key] for key in keys]


def _findings(record: object) -> Findings:
    (number,) = _values(record, "format")
    if number > FORMAT:
        newer = msg(
            "a newer cardgames wrote format {typed}; upgrade to open it", typed=described(number)
        )
        raise BadRecord(newer)
    deals, puzzles = _values(record, "deals", "puzzles")
    return Findings(
        [Reviewed(*_values(one, *Reviewed._fields)) for one in deals],
        [Pending(*_values(one, *Pending._fields)) for one in puzzles],
    )

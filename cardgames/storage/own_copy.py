"""A guest's own copy of a match at a shared table, and the host's note in it."""

from typing import Any, NamedTuple

from cardgames.engine.match import Match
from cardgames.storage.seating import record_until

_KEY = "table"


class CopyNote(NamedTuple):
    """The host's note in a guest's copy of a match.

    Whose copy it is. It may not count as a win or a loss, or towards their records.
    """

    seat: int | None = None
    left: bool = False
    counts: bool = True
    records: bool = True


def copy_for(match: Match, note: CopyNote, last_move: int | None) -> dict[str, Any]:
    """Someone who left gets only the deals that were finished then, which hide no card in play."""
    record = match.to_record() if last_move is None else record_until(match, last_move)
    return record | {_KEY: note._asdict()}


def voided(copy: dict[str, Any]) -> dict[str, Any]:
    """It no longer counts as a win or a loss, or towards any record."""
    return copy | {_KEY: copy.get(_KEY, {}) | {"counts": False, "records": False}}


def note_in(match: Match) -> CopyNote:
    noted = match.notes.get(_KEY)
    if not isinstance(noted, dict):
        return CopyNote()
    seat = noted.get("seat")
    return CopyNote(
        seat if type(seat) is int else None,
        noted.get("left") is True,
        noted.get("counts") is not False,
        noted.get("records") is not False,
    )

"""Makes people of the guests in a host's folder of format 1.

It moves and changes no file. Its one write is that of `people.json`, so it is done whole or not at
all, and gives the same people when it runs again.
"""

import logging
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardgames.engine.players import MAX_NAME
from cardgames.host.people.people import EarlierGuest, People
from cardgames.host.people.person import checked_name
from cardgames.storage.files import read_bytes, sweep_drafts
from cardgames.storage.match_file import parsed
from cardgames.storage.retry_queue import RetryQueue
from cardgames.storage.settings import Settings
from cardgames.storage.stored_file import MAX_FILE_BYTES

log = logging.getLogger(__name__)

_UNREADABLE = (OSError, ValueError, TypeError, LookupError)


def open_people(folder: Path, retry_queue: RetryQueue) -> People:
    """For whoever has claimed the folder. Raises CannotHost.

    A guest's folder that nobody owns is from format 1, or was made while a full disk refused
    `people.json`.
    """
    sweep_drafts(folder)
    people, guests = People(folder, retry_queue), folder / "guests"
    seen = {
        one.name: one.stat().st_mtime for one in _subfolders(guests) if not people.get(one.name)
    }
    if seen or people.is_new:
        names = _names_at_tables(folder)
        found = [
            EarlierGuest(
                old_id,
                names.get(old_id) or _own_name(guests / old_id),
                seen.get(old_id, 0.0),
                _passes(guests / old_id),
            )
            for old_id in dict.fromkeys((*names, *sorted(seen)))
            if not people.get(old_id)
        ]
        people.add_earlier_guests(found)
        if found:
            log.info("made people of %d earlier guests", len(found))
    return people


def _names_at_tables(folder: Path) -> dict[str, str | None]:
    """The latest of each guest, in the order in which they first played."""
    names: dict[str, str | None] = {}
    for record in _records(folder / "finished", folder / "tables"):
        with suppress(*_UNREADABLE):
            for old_id, name in _people_in(record):
                if old_id.isascii() and old_id.isalnum():
                    names[old_id] = _fit(name) or names.get(old_id)
    return names


def _passes(folder: Path) -> list[str]:
    with suppress(OSError):
        return read_bytes(folder / ".pass", 1 << 12).decode(errors="replace").split()
    return []


def _subfolders(folder: Path) -> Iterator[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir() and entry.name.isascii() and entry.name.isalnum():
                yield entry


def _records(*folders: Path) -> Iterator[Any]:
    """Oldest first, since a name has its date after the game."""
    for folder in folders:
        for path in sorted(folder.glob("*.json"), key=lambda path: path.name.partition("-")[2]):
            with suppress(*_UNREADABLE):
                yield parsed(read_bytes(path, MAX_FILE_BYTES))


def _people_in(record: Any) -> Iterable[tuple[str, object]]:
    if "result" in record:
        return [(str(part["guest"]), part["name"]) for part in record["result"]["parts"]]
    if "sittings" in (table := record["table"]):
        return [(str(old_id), name) for old_id, name, *_ in table["sittings"]]
    names = (player["name"] for player in record["players"] if "bot" not in player)
    return [(str(one), name) for one, name in zip(table["guests"], names, strict=True) if one]


def _own_name(folder: Path) -> str | None:
    """That of their latest match, or else the one that their settings remember."""
    for record in reversed(list(_records(folder / "matches"))):
        with suppress(*_UNREADABLE):
            seat = record["table"]["seat"] if "table" in record else 0
            return _fit(record["players"][seat]["name"])
    return _fit(Settings(folder / "settings.conf").get("name", "", str))


def _fit(name: object) -> str | None:
    try:
        return checked_name(name, MAX_NAME) if isinstance(name, str) else None
    except ValueError:
        return None

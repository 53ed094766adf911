"""One saved match."""

import json
import os
import time
from pathlib import Path
from typing import Any

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.storage.files import cause, decode, locked, printable, read_bytes, write_atomically

MAX_RECORD_BYTES = 4 << 20


def new_path(folder: Path, game: str) -> Path:
    return folder / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}.json"


class MatchFile:
    """Saves a match over its own last version only, and never over another copy's.

    No lock is held between saves, because the copy behind a dropped link may linger for hours
    and must not keep its owner from resuming.
    """

    def __init__(self, path: Path, *, flush: bool = True, room: int | None = None) -> None:
        """`room` is what a quota leaves for this file, in bytes."""
        self.path = path
        self._room = room
        self.recorded_moves = 0
        self._flush = flush
        self._seen: bytes | None = None

    def load(self) -> Match:
        """Raises BadRecord with one line that names the file and the cause."""
        try:
            self._seen = read_bytes(self.path, MAX_RECORD_BYTES)
            record = _parse(self._seen)
            match = Match.from_record(record)
        except OSError as error:
            raise BadRecord(f"{printable(self.path.name)}: {cause(error)}") from None
        except BadRecord as error:
            raise BadRecord(f"{printable(self.path.name)}: {error}") from None
        moves = (value for key, value in record.items() if key.strip().lower() == "moves")
        self.recorded_moves = len(list(moves)[-1])
        return match

    def save(self, match: Match) -> str | None:
        """Returns a warning for the player, if there is anything to warn of."""
        data = json.dumps(match.to_record()).encode() + b"\n"
        if len(data) > MAX_RECORD_BYTES:
            return "Not saved: the match has grown too long for a record. Play goes on."
        if self._room is not None and len(data) > self._room:
            return "Not saved: your space here is full. Delete some saved matches."
        try:
            with locked(self.path.parent):
                forked = self._changed_by_another()
                if forked:
                    self.path, self._seen = new_path(self.path.parent, match.game.name), None
                write_atomically(self.path, data, flush=self._flush)
        except OSError as error:
            return f"Not saved: {cause(error)}. Play goes on."
        self._seen = data
        return "This match is open in another window too, so it is saved apart." if forked else None

    def _changed_by_another(self) -> bool:
        try:
            return self.path.read_bytes() != self._seen
        except FileNotFoundError:
            return False


def _parse(data: bytes) -> Any:
    if not data.strip():
        raise BadRecord("the file is empty")
    try:
        return json.loads(decode(data))
    except UnicodeError:
        raise BadRecord("it is not UTF-8 text") from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(
            f"it is not valid JSON ({error.msg.removesuffix(' at')}, {where})"
        ) from None
    except (ValueError, RecursionError):
        raise BadRecord("it has a number too long or lists nested too deeply") from None

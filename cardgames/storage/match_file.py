"""One saved match."""

import json
from typing import Any

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.language import Sayable, msg
from cardgames.storage.files import cause, printable
from cardgames.storage.own_copy import note_in
from cardgames.storage.stored_file import StoredFile


class MatchFile(StoredFile):
    """The file of one saved match."""

    recorded_moves = 0

    def load(self) -> Match:
        """Raises BadRecord with one line that names the file and the cause."""
        try:
            record = parsed(self.read())
            match = Match.from_record(record)
        except OSError as error:
            raise self._unreadable(cause(error)) from None
        except BadRecord as error:
            raise self._unreadable(error.message) from None
        moves = (value for key, value in record.items() if key.strip().lower() == "moves")
        self.recorded_moves = len(list(moves)[-1])
        if note_in(match).left and self.recorded_moves:
            # The match went on without its owner, so no deal follows those in the record.
            match.last_deal = match.steps[self.recorded_moves - 1].state.deal
            match.rewind(self.recorded_moves)
        match.to_record()  # Spells every move now, so that the first save need not.
        return match

    def save(self, match: Match) -> None:
        self.write(as_bytes(match.to_record()), match.game.name)

    def _unreadable(self, why: Sayable) -> BadRecord:
        return BadRecord(msg("{file}: {problem}", file=printable(self.path.name), problem=why))


def as_bytes(record: object) -> bytes:
    return json.dumps(record).encode() + b"\n"


def parsed(data: bytes) -> Any:
    if not data.strip():
        raise BadRecord(msg("the file is empty"))
    try:
        return json.loads(data)
    except UnicodeError:
        raise BadRecord(msg("it is not UTF-8 text")) from None
    except json.JSONDecodeError as error:
        line, column = error.lineno, error.colno
        raise BadRecord(
            msg("it is not valid JSON (line {line}, column {column})", line=line, column=column)
        ) from None
    except (ValueError, RecursionError):
        raise BadRecord(msg("it has a number too long or lists nested too deeply")) from None

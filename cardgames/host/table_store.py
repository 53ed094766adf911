"""The records of the host's shared tables. No guest can reach one until its match is over."""

import logging
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.host.guest_book import GuestBook
from cardgames.host.results import Results
from cardgames.host.table_notes import TableNotes
from cardgames.language import Message
from cardgames.storage.files import cause, sweep_drafts
from cardgames.storage.keeper import NotSaved
from cardgames.storage.kept_file import new_path
from cardgames.storage.match_file import MatchFile, as_bytes
from cardgames.storage.space import Space

log = logging.getLogger(__name__)


class TableRecord:
    """One table's record, as an errand for the keeper.

    A finished match is written here first, then copied to the results and to each player, and only
    then removed, so that whenever the host dies the next one can go on from there.
    """

    def __init__(self, path: Path, guests: GuestBook, results: Results, space: Space) -> None:
        self.path, self._guests, self._results, self._space = path, guests, results, space
        self.notes = TableNotes("", private=True)
        self.version = 0
        self._unwritten: bytes | None = None
        self._copies: dict[Path, bytes] = {}
        self._is_done = False

    @property
    def folders(self) -> list[Path]:
        return [self._guests.matches_of(guest.id) for guest in self.notes.seats if guest]

    @property
    def warning(self) -> Message | None:
        return self._space.keeper.warning(self)

    def load(self) -> Match:
        return MatchFile(self.path).load()

    def save(self, match: Match) -> None:
        if self._is_done:
            return
        notes, name = self.notes, self.path.name
        match.notes["table"] = notes.written(match)
        record = match.to_record()
        self._unwritten, self.version = as_bytes(record), self.version + 1
        if match.winner is not None:
            self._is_done = True
            own = self._results.add(name, match, notes.sittings, private=notes.private)
            self._copies = {self._results.folder / name: own}
            for seat, guest in enumerate(notes.seats):
                if guest:
                    copy = as_bytes(record | {"table": {"seat": seat}})
                    self._copies[self._guests.matches_of(guest.id) / name] = copy
        self._space.keeper.keep(self)

    def discard(self) -> None:
        if not self._is_done:
            self._is_done, self._unwritten = True, None
            self._space.keeper.keep(self)

    def attempt(self, *, is_last: bool) -> None:
        try:
            if self._unwritten is not None:
                self._space.write(self.path, self._unwritten)
                self._unwritten = None
            self._hand_out()
            if self._is_done:
                self.path.unlink(missing_ok=True)
        except OSError as error:
            raise NotSaved(cause(error)) from None

    def _hand_out(self) -> None:
        """A copy may take a player over their quota, which was checked when they sat down."""
        failure = None
        for path, data in list(self._copies.items()):
            try:
                if not path.exists():
                    self._space.write(path, data)
                del self._copies[path]
            except OSError as error:
                failure = error
        if failure:
            raise failure


class TableStore:
    def __init__(self, folder: Path, guests: GuestBook, results: Results, space: Space) -> None:
        self._folder = folder
        self._record = partial(TableRecord, guests=guests, results=results, space=space)

    def new_record(self, game: str) -> TableRecord:
        return self._record(new_path(self._folder, game))

    def left_over(self) -> Iterator[tuple[TableRecord, Match]]:
        """The tables that an earlier run left. One that cannot be read is left as it is."""
        sweep_drafts(self._folder)
        for path in sorted(self._folder.glob("*.json")):
            record = self._record(path)
            try:
                yield record, record.load()
            except BadRecord as error:
                log.warning("passed over a table: %s", error)

"""The records of the host's shared tables. No guest can reach one until its match is over."""

import logging
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.host.guest_book import GuestBook
from cardgames.language import Message
from cardgames.storage.files import cause, sweep_drafts
from cardgames.storage.keeper import NotSaved
from cardgames.storage.kept_file import new_path
from cardgames.storage.match_file import MatchFile, as_bytes
from cardgames.storage.space import Space

log = logging.getLogger(__name__)


class TableRecord:
    """One table's record, as an errand for the keeper.

    A finished match is written here first, then copied to each player, and only then removed, so
    that whenever the host dies the next one can go on from there.
    """

    def __init__(self, path: Path, guests: GuestBook, space: Space) -> None:
        self.path, self._guests, self._space = path, guests, space
        self.notes: Callable[[], dict[str, Any]] = dict
        """What the record must hold for the table to outlive the server."""
        self.version = 0
        self._players: list[str | None] = []
        self._unwritten: bytes | None = None
        self._copies: dict[str, bytes] = {}
        self._is_done = False

    @property
    def folders(self) -> list[Path]:
        return [self._guests.matches_of(guest) for guest in self._players if guest]

    @property
    def warning(self) -> Message | None:
        return self._space.keeper.warning(self)

    def load(self) -> Match:
        return MatchFile(self.path).load()

    def save(self, match: Match) -> None:
        if self._is_done:
            return
        match.notes["table"] = notes = self.notes()
        record, self._players = match.to_record(), notes["guests"]
        self._unwritten, self.version = as_bytes(record), self.version + 1
        if match.winner is not None:
            self._is_done = True
            self._copies = {
                guest: as_bytes(record | {"table": {"seat": seat}})
                for seat, guest in enumerate(self._players)
                if guest
            }
        self._space.keeper.keep(self)

    def discard(self) -> None:
        if not self._is_done:
            self._is_done, self._unwritten, self._players = True, None, []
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
        for guest, data in list(self._copies.items()):
            try:
                if not (path := self._guests.matches_of(guest) / self.path.name).exists():
                    self._space.write(path, data)
                del self._copies[guest]
            except OSError as error:
                failure = error
        if failure:
            raise failure


class TableStore:
    def __init__(self, folder: Path, guests: GuestBook, space: Space) -> None:
        self._folder, self._guests, self._space = folder, guests, space

    def new_record(self, game: str) -> TableRecord:
        return TableRecord(new_path(self._folder, game), self._guests, self._space)

    def left_over(self) -> Iterator[tuple[TableRecord, Match]]:
        """The tables that an earlier run left. One that cannot be read is left as it is."""
        sweep_drafts(self._folder)
        for path in sorted(self._folder.glob("*.json")):
            record = TableRecord(path, self._guests, self._space)
            try:
                yield record, record.load()
            except BadRecord as error:
                log.warning("passed over a table: %s", error)

"""The records of the host's shared tables. No guest can reach one."""

import logging
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from cardgames.engine.match import Match
from cardgames.host.people.folders import PersonFolders
from cardgames.host.results.outcomes import outcomes
from cardgames.host.results.results import Results, copy_with, result_of
from cardgames.host.tables.table_state import KEY, TableState, read_state, state_of
from cardgames.language import Message
from cardgames.storage.files import cause, read_bytes, sweep_drafts
from cardgames.storage.match_file import MatchFile, as_bytes, parsed
from cardgames.storage.own_copy import CopyNote, copy_for
from cardgames.storage.quota import Quota
from cardgames.storage.retry_queue import NotSaved
from cardgames.storage.stored_file import MAX_FILE_BYTES, new_path

log = logging.getLogger(__name__)


class TableRecord:
    """The record of a table that has been dealt, as a pending write.

    Whatever ends is written here first, then copied to the results and to the players, and only
    then crossed off or removed. So whenever the host dies, the next one can go on from there.
    """

    def __init__(
        self,
        path: Path,
        state: TableState,
        folders: PersonFolders,
        results: Results,
        quota: Quota,
        is_done: bool = False,
    ) -> None:
        self.path, self.state = path, state
        self._folders, self._results, self._quota = folders, results, quota
        self.version = 0
        self._unwritten: bytes | None = None
        self._result: bytes | None = None
        self._copies: dict[str, bytes] = {}
        self._is_done = is_done

    @property
    def folders(self) -> list[Path]:
        ids = {*self._copies, *filter(None, self.state.seats)}
        return list(map(self._folders.matches_of, ids))

    @property
    def warning(self) -> Message | None:
        return self._quota.retry_queue.warning(self)

    def load(self) -> Match:
        return MatchFile(self.path).load()

    def save(self, match: Match) -> None:
        if self._is_done:
            return
        state = self.state
        match.notes[KEY] = state.written()
        self._unwritten, self.version = as_bytes(match.to_record()), self.version + 1
        self._is_done = match.winner is not None or not any(state.seats)
        owed = state.copies_owed - self._copies.keys()
        if match.winner is not None:
            owed |= set(filter(None, state.seats))
        if owed:
            self._prepare_copies(match, owed)
        self._quota.retry_queue.keep(self)

    def save_state(self) -> None:
        """For a table whose match is not in memory."""
        if self._is_done:
            return
        try:
            record = parsed(self._unwritten or read_bytes(self.path, MAX_FILE_BYTES))
            self._unwritten = as_bytes(record | {KEY: self.state.written()})
        except (OSError, ValueError, TypeError) as error:
            log.warning("cannot update the table in %s: %s", self.path.name, error)
        else:
            self._quota.retry_queue.keep(self)

    def discard(self) -> None:
        if not self._is_done:
            self._is_done, self._unwritten = True, None
            self._quota.retry_queue.keep(self)

    def attempt(self, *, is_last: bool) -> None:
        try:
            if self._unwritten is not None:
                self._quota.write(self.path, self._unwritten)
                self._unwritten = None
            if self._result is not None:
                self._quota.write(self._results.folder / self.path.name, self._result)
                self._result = None
            self._hand_out()
            if self._is_done:
                self.path.unlink(missing_ok=True)
        except OSError as error:
            raise NotSaved(cause(error)) from None

    def _prepare_copies(self, match: Match, owed: set[str]) -> None:
        state = self.state
        found, people = outcomes(match, state), (one.person for one in state.sittings)
        result = result_of(match, found, people, private=state.private, at=time.time())
        self._results.add(self.path.name, result)
        self._result = copy_with(match, result)
        for sitting, won, sets_records, *_ in found:
            if sitting.person in owed:
                note = CopyNote(
                    sitting.seat, sitting.last is not None, won is not None, sets_records
                )
                self._copies[sitting.person] = as_bytes(copy_for(match, note, sitting.last))

    def _hand_out(self) -> None:
        """A copy may take a player over their quota, which was checked when they sat down."""
        failure = None
        for person_id, data in list(self._copies.items()):
            path = self._folders.matches_of(person_id) / self.path.name
            try:
                if not path.exists():
                    self._quota.write(path, data)
                del self._copies[person_id]
                self.state.copies_owed.discard(person_id)
            except OSError as error:
                failure = error
        if failure:
            raise failure


class WaitingFile:
    """The file of a table that has not been dealt, as a pending write."""

    folders = ()

    def __init__(self, path: Path, quota: Quota) -> None:
        self.path, self._quota = path, quota
        self._data: bytes | None = None

    def save(self, state: TableState) -> None:
        self._data = as_bytes(state.written())
        self._quota.retry_queue.keep(self)

    def discard(self) -> None:
        self._data = None
        self._quota.retry_queue.keep(self)

    def attempt(self, *, is_last: bool) -> None:
        try:
            if self._data is None:
                self.path.unlink(missing_ok=True)
            else:
                self._quota.write(self.path, self._data)
        except OSError as error:
            raise NotSaved(cause(error)) from None


class TableStore:
    """The folders `tables` and `waiting` of a host. A file that cannot be read is left as it is."""

    def __init__(
        self, folder: Path, folders: PersonFolders, results: Results, quota: Quota
    ) -> None:
        self._dealt, self._waiting, self._quota = folder / "tables", folder / "waiting", quota
        self._finished = results.folder
        self._record = partial(TableRecord, folders=folders, results=results, quota=quota)

    def new_record(self, state: TableState) -> TableRecord:
        return self._record(new_path(self._dealt, state.setup.game), state)

    def new_waiting_file(self, state: TableState) -> WaitingFile:
        return WaitingFile(new_path(self._waiting, state.setup.game), self._quota)

    def finished(self, name: str) -> tuple[TableRecord, Match]:
        """The host's copy of a match that is over, which is never written. Raises ValueError."""
        match = MatchFile(path := self._finished / name).load()
        if match.winner is None:
            raise ValueError(f"{name} is not over")
        return self._record(path, state_of(match, 0), is_done=True), match

    def left_dealt(self, usual_clock: int) -> Iterator[tuple[TableRecord, Match]]:
        """The matches that an earlier run left."""
        for path in _files_in(self._dealt):
            try:
                match = MatchFile(path).load()
                yield self._record(path, state_of(match, usual_clock)), match
            except ValueError as error:
                log.warning("passed over the table in %s: %s", path.name, error)

    def left_waiting(self) -> Iterator[tuple[WaitingFile, TableState]]:
        for path in _files_in(self._waiting):
            try:
                state = read_state(parsed(read_bytes(path, MAX_FILE_BYTES)))
                state.setup.new_match()  # Its checks are those of the choices.
                yield WaitingFile(path, self._quota), state
            except (OSError, ValueError) as error:
                log.warning("passed over the table in %s: %s", path.name, error)


def _files_in(folder: Path) -> list[Path]:
    sweep_drafts(folder)
    return sorted(folder.glob("*.json"))

"""The guests' folders, and who makes room when there are too many."""

import logging
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from cardgames.engine.errors import BadRecord
from cardgames.host.limits import Limits, Refused
from cardgames.language import msg
from cardgames.storage.first_tries import FirstTries
from cardgames.storage.match_file import MatchFile
from cardgames.storage.profile import Folders, Profile
from cardgames.storage.quota import Quota
from cardgames.storage.retry_queue import NotSaved, RetryQueue

log = logging.getLogger(__name__)

_WORTH_LITTLE = {"settings.conf", "cache", "matches", "daily"}


class GuestFolders:
    """The folders in which guests' matches and settings are kept.

    A guest is entered when they first have something to keep. The lobby sets `is_needed`, which
    says whether it has a reason to keep a guest, and `on_forgotten`.
    """

    def __init__(self, folder: Path, limits: Limits, retry_queue: RetryQueue) -> None:
        self.folder, self._limits, self._retry_queue = folder, limits, retry_queue
        self.is_needed: Callable[[str], bool] = lambda _: False
        self.on_forgotten: Callable[[str], object] = lambda _: None
        self._without_folder: set[str] = set()
        self._regulars: set[str] = set()

    def knows(self, guest_id: str) -> bool:
        return guest_id in self._without_folder or (self.folder / guest_id).is_dir()

    def entered(self) -> set[str]:
        with suppress(OSError), os.scandir(self.folder) as entries:
            return {entry.name for entry in entries if entry.is_dir()} | self._without_folder
        return set(self._without_folder)

    def has_room_for(self, guest_id: str) -> bool:
        if self.knows(guest_id) or len(self.entered()) < self._limits.max_guests:
            return True
        return self._first_to_go() is not None

    def register(self, guest_id: str) -> None:
        """Before a guest takes a seat. It makes their rejoin code work."""
        try:
            self._enter(guest_id)
        except NotSaved:
            log.warning("refused a newcomer a seat: --max-guests is reached, and none can go")
            raise Refused(
                msg("This host keeps no more new guests, so you can only play alone.")
            ) from None
        if self.profile(guest_id).matches.is_full:
            raise Refused(msg("Your space here is full. Delete some saved matches first."))

    def note_visit(self, guest_id: str) -> None:
        with suppress(OSError):
            os.utime(self.folder / guest_id)

    def sweep(self, guest_id: str) -> None:
        Folders.under(self.folder / guest_id).sweep()

    def matches_of(self, guest_id: str) -> Path:
        return self.folder / guest_id / "matches"

    def first_tries(self, guest_id: str) -> FirstTries:
        """For reading."""
        return FirstTries(self.folder / guest_id, Quota(self._retry_queue))

    def profile(self, guest_id: str) -> Profile:
        quota = Quota(
            self._retry_queue, self._limits.max_disk << 10, partial(self._enter, guest_id)
        )
        return Profile(Folders.under(self.folder / guest_id), quota, is_guest=True)

    def _enter(self, guest_id: str) -> None:
        while not self.knows(guest_id) and len(self.entered()) >= self._limits.max_guests:
            if (leaver := self._first_to_go()) is None:
                raise NotSaved(msg("this host keeps no more new guests"))
            self._forget(leaver)
        self._without_folder.add(guest_id)  # If the disk is full, the place is still theirs.
        with suppress(OSError):
            (self.folder / guest_id).mkdir(parents=True, exist_ok=True)
            self._without_folder.discard(guest_id)

    def _first_to_go(self) -> str | None:
        """The longest absent of those who have nothing to lose but an unfinished first deal."""
        for guest_id in sorted(self.entered() - self._regulars, key=self._last_seen):
            if not self.is_needed(guest_id) and not self._retry_queue.unsaved(
                self.matches_of(guest_id)
            ):
                if not self._keeps_something(guest_id):
                    return guest_id
                self._regulars.add(guest_id)
        return None

    def _last_seen(self, guest_id: str) -> float:
        with suppress(OSError):
            return (self.folder / guest_id).stat().st_mtime
        return 0.0

    def _keeps_something(self, guest_id: str) -> bool:
        if guest_id in self._without_folder:
            return False
        try:
            kept = [path for path in (self.folder / guest_id).iterdir() if path.name[0] != "."]
            others = (path for path in kept if path.name not in _WORTH_LITTLE)
            if any(not path.is_dir() or any(path.iterdir()) for path in others):
                return True
            if self.profile(guest_id).first_tries.has_a_result:
                return True
            records = self.matches_of(guest_id).glob("[!.]*")
            return any(has_finished_a_deal(MatchFile(path)) for path in records)
        except OSError:
            return True

    def _forget(self, guest_id: str) -> None:
        self.on_forgotten(guest_id)
        self._without_folder.discard(guest_id)
        shutil.rmtree(self.folder / guest_id, ignore_errors=True)
        if self.knows(guest_id):
            self._regulars.add(guest_id)
        else:
            log.info("forgot guest %s, who never finished a deal, to make room", guest_id)


def has_finished_a_deal(file: MatchFile) -> bool:
    """A record that cannot be read may have. A long one need not be replayed to tell."""
    try:
        if file.read().count(b'"deal ') > 1:
            return True
        match = file.load()
    except (OSError, BadRecord):
        return True
    return match.turn is None or match.steps[-1].state.deal > 1

"""People's folders, and who makes room when there are too many."""

import logging
import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from cardgames.engine.errors import BadRecord
from cardgames.host.errors import Refused
from cardgames.host.limits import Limits
from cardgames.host.people.people import People
from cardgames.host.people.person import Person
from cardgames.language import msg
from cardgames.storage.first_tries import FirstTries
from cardgames.storage.match_file import MatchFile
from cardgames.storage.profile import Folders, Profile
from cardgames.storage.quota import Quota
from cardgames.storage.retry_queue import NotSaved, PendingWrite, RetryQueue

log = logging.getLogger(__name__)

_WORTH_LITTLE = {"settings.conf", "cache", "matches", "daily"}
_HISTORY = ("matches", "pads", "daily", "coach")


class PersonFolders:
    """The folders in which people's matches and settings are kept.

    The host sets `is_needed`, which says whether it has a reason to keep a person, and
    `on_forgotten`.
    """

    def __init__(
        self,
        folder: Path,
        people: People,
        limits: Limits,
        retry_queue: RetryQueue,
        local: Folders | None,
    ) -> None:
        self.folder, self._people, self._local = folder, people, local
        self._limits, self._retry_queue = limits, retry_queue
        self.is_needed: Callable[[Person], bool] = lambda _: False
        self.on_forgotten: Callable[[Person], object] = lambda _: None
        self._regulars: set[Person] = set()

    def add(self, name: str, wanted_id: str = "") -> Person:
        """A newcomer for whom there is no room is known only for a while, and only in memory."""
        people = self._people
        people.unkept.append(person := people.add(name, wanted_id))
        with suppress(NotSaved):
            self._keep(person)
        for earlier in people.unkept[: -self._limits.max_connections]:
            if not self.is_needed(earlier):
                people.forget(earlier)
        return person

    def check_room(self, person: Person) -> None:
        """Before someone takes a seat. Raises Refused."""
        try:
            self._keep(person)
        except NotSaved:
            log.warning("refused a newcomer a seat: --max-guests is reached, and none can go")
            raise Refused(
                msg("There is no room for new players here, so you can only play the computer.")
            ) from None
        if self.profile(person).matches.is_full:
            raise Refused(
                msg("Your space here is full. Go to the menu, and delete some old matches.")
            )

    def folders_of(self, person_id: str) -> Folders:
        if self._local and self._people.local and self._people.local.id == person_id:
            return self._local
        return Folders.under(self.folder / person_id)

    def matches_of(self, person_id: str) -> Path:
        return self.folders_of(person_id).data / "matches"

    def unsaved(self, person: Person) -> list[PendingWrite]:
        return self._retry_queue.unsaved(self.matches_of(person.id))

    def has_history(self, person: Person) -> bool:
        folders = (self.folders_of(person.id).data / name for name in _HISTORY)
        return bool(self.unsaved(person)) or any(any(one.glob("[!.]*")) for one in folders)

    def first_tries(self, person: Person) -> FirstTries:
        """For reading."""
        return FirstTries(self.folders_of(person.id).data, Quota(self._retry_queue))

    def profile(self, person: Person) -> Profile:
        folders = self.folders_of(person.id)
        quota = Quota(self._retry_queue, self._limits.max_disk << 10, partial(self._keep, person))
        if folders is self._local:
            quota = Quota(self._retry_queue, lock_file=folders.lock_file)
        return Profile(folders, quota, is_guest=True)

    def forget(self, person: Person) -> None:
        self.on_forgotten(person)
        shutil.rmtree(self.folder / person.id, ignore_errors=True)
        self._people.forget(person)

    def _keep(self, person: Person) -> None:
        people = self._people
        if person not in people.unkept:
            return
        while len(list(people)) - len(people.unkept) >= self._limits.max_guests:
            if (leaver := self._first_to_go()) is None:
                raise NotSaved(msg("there is no room for new players here"))
            self.forget(leaver)
            log.info("forgot %r, who never finished a deal, to make room", leaver.name)
        people.unkept.remove(person)
        people.save()

    def _first_to_go(self) -> Person | None:
        """The longest absent of those who have nothing to lose but an unfinished first deal."""
        people = self._people
        candidates = set(people) - self._regulars - {people.owner, people.local, *people.unkept}
        for person in sorted(candidates, key=lambda one: (one.last_seen, one.id)):
            if not self.is_needed(person) and not self.unsaved(person):
                if not self._keeps_something(person):
                    return person
                self._regulars.add(person)
        return None

    def _keeps_something(self, person: Person) -> bool:
        if person.former_ids:
            return True
        try:
            kept = (self.folder / person.id).glob("[!.]*")
            others = (path for path in kept if path.name not in _WORTH_LITTLE)
            if any(not path.is_dir() or any(path.iterdir()) for path in others):
                return True
            if self.first_tries(person).has_a_result:
                return True
            records = self.matches_of(person.id).glob("[!.]*")
            return any(has_finished_a_deal(MatchFile(path)) for path in records)
        except OSError:
            return True


def has_finished_a_deal(file: MatchFile) -> bool:
    """A record that cannot be read may have. A long one need not be replayed to tell."""
    try:
        if file.read().count(b'"deal ') > 1:
            return True
        match = file.load()
    except (OSError, BadRecord):
        return True
    return match.turn is None or match.steps[-1].state.deal > 1

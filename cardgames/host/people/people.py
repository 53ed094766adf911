"""Everyone whom a host knows, its owner and its invitation: the file `people.json`."""

import secrets
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from time import time
from typing import NamedTuple

import msgspec

from cardgames.engine.players import MAX_NAME
from cardgames.host.errors import CannotHost, Refused
from cardgames.host.people import codes
from cardgames.host.people.person import Device, DeviceKind, Person, checked_name
from cardgames.language import Problem, msg
from cardgames.storage.files import cause, read_bytes, write_atomically
from cardgames.storage.retry_queue import NotSaved, RetryQueue
from cardgames.words.sentences import as_sentence

FORMAT = 2
"""Of the host's folder. One of format 1 has no such file."""
NO_KNOWN_NAME = "Guest"

_MAX_BYTES = 1 << 30


@dataclass
class HostInvitation:
    """The invitation to a host: a code to type, and the secret in its link."""

    code: str = field(default_factory=lambda: codes.new_code(codes.INVITATION_LENGTH))
    secret: str = field(default_factory=codes.new_secret)

    def is_given_by(self, text: str) -> bool:
        is_code = secrets.compare_digest(codes.tidy_code(text), self.code)
        return is_code or codes.is_link_to(text, self.secret)


class EarlierGuest(NamedTuple):
    """A guest of format 1, whose `id` is the hash of their key or of their rejoin code."""

    id: str
    name: str | None
    last_seen: float = 0.0
    passes: Sequence[str] = ()


@dataclass
class _Version:
    format: int


@dataclass
class _Stored(_Version):
    owner: str | None
    invitation: HostInvitation
    people: list[Person]
    local: str | None = None


class People:
    """The people of a host. Iterating leaves out those who were removed.

    Whoever changes a person calls `save`. It is a pending write, so a full disk only delays it.
    """

    folders = ()

    def __init__(self, folder: Path, retry_queue: RetryQueue) -> None:
        """Raises CannotHost, and leaves the file alone, if it cannot be read."""
        self.path, self._retry_queue = folder / "people.json", retry_queue
        self.is_new = not self.path.exists()
        stored = _Stored(FORMAT, None, HostInvitation(), []) if self.is_new else _read(self.path)
        self.invitation = stored.invitation
        self.unkept: list[Person] = []
        """Those for whom the host has no room on disk."""
        self._all = {person.id: person for person in stored.people}
        self._merged = {old: person for person in stored.people for old in person.former_ids}
        self.owner = self.get(stored.owner or "")
        self.local = self._all.get(stored.local or "")
        """Whoever plays on this machine. Their history is in its own folders."""
        self.version = 0
        """It grows with each change."""
        self._has_unsaved_visits = False

    def __iter__(self) -> Iterator[Person]:
        return (person for person in self._all.values() if not person.is_removed)

    def __contains__(self, person: Person) -> bool:
        return self._all.get(person.id) is person and not person.is_removed

    def __getitem__(self, person_id: str) -> Person:
        return self._merged.get(person_id) or self._all[person_id]

    def get(self, person_id: str) -> Person | None:
        """By any id that they have had, even if they were removed."""
        return self._merged.get(person_id) or self._all.get(person_id)

    @property
    def merged_ids(self) -> dict[str, str]:
        """The id that each former one has given way to."""
        return {old: person.id for old, person in self._merged.items()}

    def name_of(self, person_id: str, otherwise: str = NO_KNOWN_NAME) -> str:
        return person.name if (person := self.get(person_id)) else otherwise

    def named(self, name: str) -> Person | None:
        folded = name.casefold()
        return next((person for person in self if person.name.casefold() == folded), None)

    def earlier_namesakes(self, name: str) -> list[Person]:
        """The guests of format 1 who had that name, and have not been here since."""
        return [
            person
            for person in self
            for device in person.devices
            if device.kind is DeviceKind.EARLIER and device.label.casefold() == name.casefold()
        ]

    def with_code(self, typed: str) -> Person | None:
        code, hashed = codes.tidy_code(typed), codes.hash_of_code(typed)
        for person in self:
            if hashed in person.other_codes or secrets.compare_digest(code, person.code or "-"):
                return person
        return None

    def users_of(self, device_id: str) -> list[tuple[Person, Device]]:
        """Those who were removed too."""
        return [
            (person, device)
            for person in self._all.values()
            for device in person.devices
            if device.id == device_id
        ]

    def add(self, name: str, wanted_id: str = "") -> Person:
        """The name must be free."""
        is_free = wanted_id and self.get(wanted_id) is None
        person = Person(wanted_id if is_free else secrets.token_hex(16), name)
        self._all[person.id] = person
        return person

    def add_earlier_guests(self, guests: Iterable[EarlierGuest]) -> None:
        """Those who share a name are numbered."""
        taken = {person.name.casefold() for person in self}
        for old_id, name, when, passes in guests:
            person = self.add(numbered(name or NO_KNOWN_NAME, taken), old_id)
            taken.add(person.name.casefold())
            person.devices = [Device(DeviceKind.EARLIER, old_id, name or "", when, when)]
            person.devices[0].passes = list(passes)
            person.other_codes, person.last_seen = [old_id], when
            person.is_unnamed, person.needs_invitation = name is None, True
        self.save()

    def rename(self, person: Person, name: str) -> None:
        """Raises Refused."""
        if self.named(name) not in (None, person):
            raise Refused(msg("Someone here is already called {name}.", name=name))
        person.name, person.is_unnamed = name, False
        self.save()

    def code_of(self, person: Person) -> str:
        if person.code is None:
            person.code = codes.new_code(codes.REJOIN_LENGTH)
            self.save()
        return codes.in_groups(person.code)

    def renew_code(self, person: Person) -> None:
        person.code, person.other_codes = codes.new_code(codes.REJOIN_LENGTH), []
        self.save()

    def renew_invitation(self) -> None:
        self.invitation = HostInvitation()
        self.save()

    def make_owner(self, person: Person) -> None:
        self.owner = person
        self.save()

    def merge(self, kept: Person, gone: Person, name: str) -> None:
        """Raises NotSaved, and changes nothing, if it cannot be written: files move after it."""
        both = Person(
            kept.id,
            name,
            kept.code,
            [*kept.other_codes, *gone.other_codes],
            [*kept.devices, *gone.devices],
            [*kept.former_ids, gone.id, *gone.former_ids],
            max(kept.last_seen, gone.last_seen),
            kept.untold | gone.untold,
            kept.codes_seen | gone.codes_seen,
            list(dict.fromkeys([*kept.missed_ends, *gone.missed_ends])),
            needs_invitation=kept.needs_invitation and gone.needs_invitation,
        )
        if gone.code:
            both.other_codes.append(codes.hash_of_code(gone.code))
        self._write([both if one is kept else one for one in self._kept if one is not gone])
        vars(kept).update(vars(both))
        del self._all[gone.id]
        self.owner = kept if self.owner is gone else self.owner
        self._merged |= dict.fromkeys(kept.former_ids, kept)
        gone.name, self.version = name, self.version + 1

    def remove(self, person: Person) -> None:
        """Their name stays for the standings, and their keys so that those are known again."""
        person.is_removed, person.code, person.other_codes = True, None, []
        for device in person.devices:
            device.subscription = None
        self.unkept = [one for one in self.unkept if one is not person]
        self.renew_invitation()

    def forget(self, person: Person) -> None:
        del self._all[person.id]
        if person in self.unkept:
            self.unkept.remove(person)
        else:
            self.save()

    def note_seen(self, person: Person, device: Device | None) -> None:
        """It is written with the next change, or by `save_visits`."""
        person.last_seen = time()
        if device:
            device.last_seen = person.last_seen
        self._has_unsaved_visits = True

    def save_visits(self) -> None:
        if self._has_unsaved_visits:
            try:
                self._write(self._kept)
            except NotSaved:
                return  # Nobody loses anything by it, and the next call tries again.

    def save(self) -> None:
        self.version += 1
        self._retry_queue.keep(self)

    def attempt(self, *, is_last: bool) -> None:
        self._write(self._kept)

    @property
    def _kept(self) -> list[Person]:
        return [person for person in self._all.values() if person not in self.unkept]

    def _write(self, people: list[Person]) -> None:
        owner, local = (one.id if one else None for one in (self.owner, self.local))
        stored = _Stored(FORMAT, owner, self.invitation, people, local)
        try:
            write_atomically(self.path, msgspec.json.encode(stored))
        except OSError as error:
            raise NotSaved(cause(error)) from None
        self._has_unsaved_visits = False


def numbered(name: str, taken: Container[str]) -> str:
    """The name, or else "Ann 2" or the like. Those that are `taken` are given in lower case."""
    names = (name if n == 1 else f"{name[: MAX_NAME - 8]} {n}" for n in count(1))
    return next(one for one in names if one.casefold() not in taken)


def fit_name(typed: str, limit: int) -> str:
    """Raises Refused."""
    if not typed.strip():
        raise Refused(msg("Type a name first."))
    try:
        return checked_name(typed, limit)
    except Problem as error:
        raise Refused(as_sentence(error.message)) from None


def _read(path: Path) -> _Stored:
    try:
        data = read_bytes(path, _MAX_BYTES).decode("utf-8-sig")
        if (version := msgspec.json.decode(data, type=_Version).format) > FORMAT:
            raise CannotHost(f"a newer cardgames wrote {path}, in format {version}: upgrade")
        return msgspec.json.decode(data, type=_Stored)
    except OSError as error:
        raise CannotHost(f"cannot read {path}: {cause(error)}") from None
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise CannotHost(f"{path} is damaged ({error}): restore it from a backup") from None

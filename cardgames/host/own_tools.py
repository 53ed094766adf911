"""What a person can do about their own name, rejoin code, devices and space."""

from contextlib import suppress

from cardgames.host.access.entrance import WRONG_CODE
from cardgames.host.errors import Refused
from cardgames.host.host import Host
from cardgames.host.people.person import Device
from cardgames.host.tables.hosted_table import Visit
from cardgames.language import msg
from cardgames.storage.stored_folder import Stored

LOCKED = msg("Other people can use this SSH key, so type your rejoin code first.")

_SHARE_TO_FREE = 0.1


class OwnTools:
    """A guest's tools for themself. Its methods raise Refused.

    On a key that several people use, the owner's are locked, since they lead to the owner's code.
    """

    def __init__(self, host: Host, visit: Visit) -> None:
        self._host, self._visit = host, visit

    @property
    def is_locked(self) -> bool:
        return self._host.is_locked(self._visit)

    def unlock(self, typed: str) -> None:
        host, visit = self._host, self._visit
        is_right = host.people.with_code(typed) is visit.person
        host.gate.count_guess(visit.address, WRONG_CODE, is_right=is_right)
        visit.has_given_code = True

    def check(self) -> None:
        if self._visit.farewell:
            raise Refused(self._visit.farewell.words)
        if self.is_locked:
            raise Refused(LOCKED)

    def code(self) -> str:
        self.check()
        return self._host.people.code_of(self._visit.person)

    def renew_code(self) -> None:
        self.check()
        self._host.devices.renew_code(self._visit.person, self._visit)

    def rename(self, typed: str) -> None:
        self.check()
        self._host.rename(self._visit.person, typed)

    def sign_out(self, device: Device) -> None:
        self.check()
        self._host.devices.sign_out(self._visit.person, device, self._visit)

    def matches_to_delete(self) -> list[Stored]:
        """The oldest, as many as free a tenth of a space that is full."""
        matches = self._visit.profile.matches
        if not matches.is_full:
            return []
        oldest, excess = [], matches.used - (1 - _SHARE_TO_FREE) * (matches.quota.limit or 0)
        for stored in reversed(matches.newest_first()):
            if excess > 0:
                oldest.append(stored)
                excess -= stored.size
        return oldest

    def delete(self, matches: list[Stored]) -> None:
        for stored in matches:
            with suppress(OSError):
                self._visit.profile.matches.delete(stored.path)

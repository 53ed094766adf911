"""What a host's owner can do about its people. Whatever changes something is logged."""

import logging

from cardgames.host.access.device_requests import DeviceRequest
from cardgames.host.errors import Refused
from cardgames.host.host import Host
from cardgames.host.own_tools import OwnTools
from cardgames.host.people.person import Device, OwnersDeed, Person
from cardgames.host.results.results import Result
from cardgames.host.tables.hosted_table import Farewell, Visit
from cardgames.language import msg
from cardgames.storage.files import cause
from cardgames.storage.retry_queue import NotSaved

log = logging.getLogger(__name__)

GONE = msg("That is no longer possible.")

_REMOVED = Farewell(msg("The owner has removed you from this host."))


class OwnerTools:
    """The owner's tools. Each method raises Refused for anyone else."""

    def __init__(self, host: Host, visit: Visit) -> None:
        self._host, self._visit, self._people = host, visit, host.people

    def check(self, *people: Person) -> None:
        if not self._host.is_owner(self._visit):
            raise Refused(msg("Only the owner of this host can do that."))
        OwnTools(self._host, self._visit).check()
        if not all(person in self._people for person in people):
            raise Refused(GONE)

    def rename(self, person: Person, typed: str) -> None:
        self.check(person)
        self._host.rename(person, typed)

    def give_new_code(self, person: Person) -> str:
        self.check(person)
        self._host.devices.renew_code(person, self._visit)
        log.info("the owner gave %r a new rejoin code", person.name)
        return self._hand_out_code(person)

    def sign_out(self, person: Person, device: Device) -> str:
        """Returns their new rejoin code."""
        self.check(person)
        self._host.devices.sign_out(person, device, self._visit)
        log.info("the owner signed out a device of %r", person.name)
        return self._hand_out_code(person)

    def request_numbered(self, typed: str) -> DeviceRequest:
        self.check()
        if (request := self._host.device_requests.find(typed)) is None:
            raise Refused(msg("No device shows that number. A number lasts for ten minutes."))
        return request

    def let_in(self, request: DeviceRequest) -> None:
        self.check(request.person)
        if self._host.device_requests.find(request.number) is not request:
            raise Refused(GONE)
        request.is_granted, request.person.needs_invitation = True, False
        self._tell(request.person, OwnersDeed.DEVICE_LET_IN)
        log.info("the owner let in a new device of %r", request.person.name)
        request.on_granted()

    def renew_invitation(self) -> None:
        self.check()
        self._people.renew_invitation()
        self._host.lobby.tell_everyone()
        log.info("the owner renewed the invitation")

    def check_may_merge(self, kept: Person, gone: Person) -> None:
        self.check(kept, gone)
        if kept is gone or {kept, gone} & {*self._people.unkept}:
            raise Refused(GONE)
        self._host.reseating.check_may_merge(kept, gone)

    def merge(self, kept: Person, gone: Person) -> Person:
        """Returns the one person, who has the name of `kept`."""
        self.check_may_merge(kept, gone)
        host, name, other_name = self._host, kept.name, gone.name
        # The local player's files are not the host's to move.
        if gone is self._people.local or (
            gone is self._people.owner and kept is not self._people.local
        ):
            kept, gone = gone, kept
        try:
            for write in (*host.folders.unsaved(kept), *host.folders.unsaved(gone)):
                write.attempt(is_last=True)
                host.retry_queue.give_up(write)
            self._people.merge(kept, gone, name)
        except NotSaved as failure:
            raise Refused(msg("Nothing was merged: {cause}.", cause=failure.message)) from None
        log.info("the owner merged %r into %r", other_name, name)
        host.note_merged(kept, gone)
        return kept

    def key_sharers(self, person: Person) -> list[Person]:
        """The others who use one of this person's SSH keys."""
        users = (one for key in person.devices for one, _ in self._people.users_of(key.id))
        return [one for one in dict.fromkeys(users) if one is not person and one in self._people]

    def codes_known_to(self, person: Person) -> list[Person]:
        """The others whose rejoin codes this person could have seen."""
        seen = filter(None, map(self._people.get, sorted(person.codes_seen)))
        others = dict.fromkeys((*self.key_sharers(person), *seen))
        return [one for one in others if one is not person and one in self._people]

    async def remove(self, person: Person) -> None:
        """Their folder stays on disk, and their results in the standings."""
        self.check(person)
        host = self._host
        if person is self._people.owner:
            raise Refused(msg("The owner cannot be removed."))
        if person is self._people.local:
            raise Refused(msg("Whoever plays on the host's own machine cannot be removed."))
        await host.reseating.prepare_removal(person)
        self.check(person)
        with host.lobby.putting_out(host.lobby.visits_of(person), _REMOVED):
            host.reseating.remove(person, self._visit.person)
        for other in self.codes_known_to(person):
            host.devices.renew_code(other, self._visit)
            self._tell(other, OwnersDeed.NEW_CODE)
        self._people.remove(person)
        host.lobby.tell_everyone()
        log.info("the owner removed %r, and renewed all links and codes", person.name)

    def results(self) -> dict[str, Result]:
        """Those that can be voided, newest first, by their files' names."""
        self.check()
        under_way = {one.record.path.name for one in self._host.lobby.tables.values() if one.record}
        known = sorted(self._host.results.known.items(), key=lambda one: -one[1].finished_at)
        return {name: one for name, one in known if name not in under_way and one.parts}

    def void(self, name: str) -> None:
        if (result := self.results().get(name)) is None:
            raise Refused(GONE)
        copies = [self._host.folders.matches_of(one) / name for one in result.people]
        try:
            self._host.results.void(name, copies)
        except OSError as error:
            raise Refused(msg("The result still counts: {cause}.", cause=cause(error))) from None
        self._host.lobby.tell_everyone()
        log.info("the owner voided the result in %s", name)

    def _hand_out_code(self, person: Person) -> str:
        person.needs_invitation = False
        self._tell(person, OwnersDeed.NEW_CODE)
        return self._people.code_of(person)

    def _tell(self, person: Person, deed: OwnersDeed) -> None:
        if person is not self._visit.person:
            person.note(deed)
            self._host.tell_owners_deeds(self._host.lobby.visits_of(person))
        self._people.save()

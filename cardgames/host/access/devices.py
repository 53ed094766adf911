"""Devices that change hands, and the connections that must end when they do."""

from cardgames.host.errors import Refused
from cardgames.host.people import codes
from cardgames.host.people.people import People
from cardgames.host.people.person import Device, DeviceKind, Person, Ticket
from cardgames.host.tables.hosted_table import Farewell, Visit
from cardgames.host.tables.lobby import Lobby
from cardgames.language import msg

_MOST_DEVICES = 20

_MOVED = Farewell(msg("This device has just been given to another player."), may_return=True)
_RENEWED = Farewell(msg("Your rejoin code has been replaced. Connect again with the new code."))
_SIGNED_OUT = Farewell(msg("This device has been signed out. To come back you need a rejoin code."))


class Devices:
    """The giving and taking of people's devices. A device has one person, and shows only theirs."""

    def __init__(self, people: People, lobby: Lobby) -> None:
        self._people, self._lobby = people, lobby

    def give(self, device: Device, person: Person, *, but_for: Visit | None) -> None:
        """Its other connections end, if it was another's. The caller saves."""
        for holder, held in self._people.users_of(device.id):
            if held.kind is DeviceKind.EARLIER:
                held.kind = device.kind
            if held is device and holder is not person:
                self._take(holder, device, _MOVED, but_for)
                device.untold = set()
        if device not in person.devices:
            person.devices.append(device)
        if len(person.devices) > _MOST_DEVICES:
            self._take(person, min(person.devices, key=lambda one: one.last_seen), _SIGNED_OUT)
        users = self._people.users_of(device.id)
        if len({holder for holder, _ in users}) > 1 or any(held.is_shared for _, held in users):
            for _, held in users:
                held.is_shared = True

    def drop_earlier(self, ticket: Ticket, code: str) -> None:
        """A hash from format 1 that has turned out to be of a rejoin code is no device."""
        person, old_id = ticket.person, codes.hash_of_code(code)
        for earlier in [one for one in person.devices if one.id == old_id]:
            (ticket.device or person).untold |= earlier.untold
            if ticket.is_confined or not earlier.passes:
                person.devices.remove(earlier)

    def renew_code(self, person: Person, by: Visit) -> None:
        """It ends the other visits that came by the old code alone."""
        others = (one for one in self._lobby.visits_of(person) if one is not by)
        keyless = [one for one in others if not (one.device or one.ticket.is_local)]
        with self._lobby.putting_out(keyless, _RENEWED):
            self._people.renew_code(person)

    def sign_out(self, person: Person, device: Device, by: Visit) -> None:
        """A key goes under all of its login names. The code is renewed, since it could show it.

        Raises Refused if that would leave whoever asks with no way in.
        """
        if device not in person.devices:
            raise Refused(msg("That is no longer possible."))
        self.check_may_sign_out(device, by)
        for same in [one for one in person.devices if one.id == device.id]:
            self._take(person, same, _SIGNED_OUT)
        self.renew_code(person, by)

    @staticmethod
    def check_may_sign_out(device: Device, by: Visit) -> None:
        own = by.person.devices
        if by.device and device in own and {one.id for one in own} == {by.device.id}:
            raise Refused(
                msg("This is your only device. If you sign it out, you cannot come back.")
            )

    def note_merged(self, person: Person) -> None:
        for device in person.devices:
            users = self._people.users_of(device.id)
            if len(users) > 1 and all(holder is person for holder, _ in users):
                device.is_shared = False

    def take_pass(self, person: Person, series: str) -> None:
        for device in person.devices:
            device.passes = [one for one in device.passes if one != series]
        self._people.save()

    def _take(
        self, person: Person, device: Device, farewell: Farewell, but_for: Visit | None = None
    ) -> None:
        visits = [one for one in self._lobby.visits if one.device is device and one is not but_for]
        with self._lobby.putting_out(visits, farewell):
            person.devices.remove(device)
            device.subscription = None

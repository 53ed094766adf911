"""Devices that change hands, and the connections that must end when they do."""

from cardgames.host.people import codes
from cardgames.host.people.people import People
from cardgames.host.people.person import Device, DeviceKind, Person
from cardgames.host.tables.hosted_table import Farewell, Visit
from cardgames.host.tables.lobby import Lobby
from cardgames.language import msg

_MOST_DEVICES = 20

_MOVED = Farewell(msg("This device has just been given to another player."), may_return=True)
_SIGNED_OUT = Farewell(msg("This device has been signed out."))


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
        if len({holder for holder, _ in users}) > 1:
            for _, held in users:
                held.is_shared = True

    def drop_earlier(self, person: Person, code: str, *, has_moved_passes: bool) -> None:
        """A hash from format 1 that has turned out to be of a rejoin code is no device."""
        old_id = codes.hash_of_code(code)
        person.devices = [
            one
            for one in person.devices
            if one.id != old_id or (one.passes and not has_moved_passes)
        ]

    def sign_out(self, person: Person, device: Device) -> None:
        """The rejoin code is renewed, since the device could show it."""
        self._take(person, device, _SIGNED_OUT)
        self._people.renew_code(person)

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

"""Devices in words."""

from time import time

from cardgames.host.people.person import Device, DeviceKind, Person
from cardgames.host.tables.lobby import Lobby
from cardgames.language import Sayable, joined, msg, term
from cardgames.words.sentences import how_long_ago

HERE_NOW = msg("here now")
SIGN_OUT = term("button", "Sign it out")


def device_name(kind: DeviceKind | None, label: str) -> Sayable:
    if kind is DeviceKind.KEY:
        return msg("SSH key, as {login}", login=label)
    if kind is DeviceKind.BROWSER:
        return label or msg("A browser")
    return msg("A device from before the upgrade") if kind else msg("SSH with no key")


def when_seen(last_seen: float) -> Sayable:
    return how_long_ago(time() - last_seen) if last_seen else ""


def when_used(device: Device, lobby: Lobby) -> Sayable:
    is_here = any(visit.device is device for visit in lobby.visits)
    return HERE_NOW if is_here else when_seen(device.last_seen)


def with_age(used: Sayable, device: Device) -> Sayable:
    """A lost phone and its replacement may have the same name."""
    if device.kind is DeviceKind.EARLIER:
        return used
    return joined([used, msg("added {when}", when=when_seen(device.first_seen))], " · ")


def signing_out(device: Device) -> Sayable:
    return msg("Sign out this device: {device}?", device=device_name(device.kind, device.label))


def key_of(device: Device, person: Person) -> str:
    """It tells a person's devices apart on a screen, which must not be sent their ids."""
    return f"device {person.devices.index(device)} {device.first_seen}"

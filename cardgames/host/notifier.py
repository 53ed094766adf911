"""Who is sent a notification, and when: a match waits for them, and they are away."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from cardgames.host.errors import Refused
from cardgames.host.people.people import People
from cardgames.host.people.person import Device, DeviceKind, Person
from cardgames.host.people.subscription import Subscription
from cardgames.host.tables import clocks
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.host.tables.lobby import Lobby
from cardgames.language import ENGLISH, Message, codes, language_named, msg

CANNOT_NOTIFY = msg("This browser cannot get notifications from the game.")

_SECONDS_TO_COME_BACK = 3.0
"""A page that is reloaded, or a phone that changes its network, is not away."""
_SECONDS_AFTER_A_START = 15.0
_SECONDS_KEPT_WITH_NO_CLOCK = 3 * 24 * 3600

_YOUR_TURN = msg("Your turn.")
_YOUR_DEAL = msg("Every seat is taken. You can deal the cards.")


class Notification(NamedTuple):
    """Words for a locked screen, and for how many `seconds` they are worth delivering."""

    title: str
    body: str
    language: str
    seconds: int


class Sender(Protocol):
    """What takes notifications to the push services. Browsers subscribe with its `public_key`."""

    public_key: str

    def send(
        self, subscription: Subscription, notification: Notification, on_gone: Callable[[], object]
    ) -> None:
        """Returns at once."""


class Notifier:
    """The keeper of subscriptions, which notifies each person once a turn at most.

    It has a `sender` only while browsers are served.
    """

    def __init__(self, people: People, lobby: Lobby) -> None:
        self._people, self._lobby = people, lobby
        self.sender: Sender | None = None
        self._timers: dict[Person, asyncio.TimerHandle] = {}

    def start(self, sender: Sender) -> None:
        self.sender = sender
        for person in self._people:
            self._look_later(person, _SECONDS_AFTER_A_START)

    def stop(self) -> None:
        self.sender = None
        while self._timers:
            self._timers.popitem()[1].cancel()

    def key_for(self, visit: Visit) -> str | None:
        """The key to subscribe with, if this guest can."""
        is_browser = visit.device is not None and visit.device.kind is DeviceKind.BROWSER
        return self.sender.public_key if self.sender and is_browser else None

    def subscribe(self, visit: Visit, subscription: Subscription) -> None:
        """Raises Refused."""
        device, is_sound = visit.device, subscription.service and subscription.has_keys
        if not (device and device in visit.person.devices and self.key_for(visit) and is_sound):
            raise Refused(CANNOT_NOTIFY)
        device.subscription = subscription
        self._people.save()

    def unsubscribe(self, device: Device) -> None:
        if device.subscription:
            device.subscription = None
            self._people.save()

    def unsubscribe_everyone(self) -> None:
        for person in self._people:
            for device in person.devices:
                self.unsubscribe(device)

    def note_change(self, person: Person) -> None:
        """They have come or gone, or a table may have begun to wait for them."""
        if not self._lobby.visits_of(person):
            self._look_later(person, _SECONDS_TO_COME_BACK)
        elif timer := self._timers.pop(person, None):
            timer.cancel()

    def _look_later(self, person: Person, seconds: float) -> None:
        is_wanted = any(device.subscription for device in person.devices)
        if self.sender and is_wanted and person not in self._timers:
            self._timers[person] = clocks.later(seconds, partial(self._look, person))

    def _look(self, person: Person) -> None:
        del self._timers[person]
        if self._lobby.visits_of(person):
            return
        for hosted in self._lobby.tables_of(person):
            if (call := _call_to(person, hosted)) and hosted.note_notified(person):
                for device in person.devices:
                    self._send(device, call, person, hosted)

    def _send(self, device: Device, call: Message, person: Person, hosted: HostedTable) -> None:
        if self.sender and (subscription := device.subscription):
            notification = _notification(call, person, hosted, subscription.language)
            self.sender.send(subscription, notification, partial(self._drop, device, subscription))

    def _drop(self, device: Device, gone: Subscription) -> None:
        if device.subscription is gone:
            self.unsubscribe(device)


def _call_to(person: Person, hosted: HostedTable) -> Message | None:
    if len(hosted.seated) < 2:
        return None
    if hosted.is_waiting:
        is_ready = hosted.is_full and not hosted.state.invited
        return _YOUR_DEAL if is_ready and hosted.may_deal(person) else None
    if hosted.table:
        return _YOUR_TURN if hosted.waits_for(person) else None
    # Nobody is at a match that has left memory, so no bot stands in there.
    return _YOUR_TURN if hosted.is_turn_of(person) and not hosted.state.paused_by else None


def _notification(call: Message, person: Person, hosted: HostedTable, code: str) -> Notification:
    """It may be read on a locked screen, so it has no card and no table's code."""
    language = language_named(code) if code in codes() else ENGLISH
    others = ", ".join(one.name for one in hosted.seated if one is not person)
    seconds = hosted.clock.seconds or _SECONDS_KEPT_WITH_NO_CLOCK
    return Notification(language(call), f"{hosted.setup.game}: {others}", language.code, seconds)

"""New devices that wait for the owner to let them in as someone."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic

from cardgames.host.people.person import DeviceKind, Person

SECONDS = 600

_DIGITS = 6
_MOST_WAITING = 200


@dataclass(eq=False)
class DeviceRequest:
    """A device's claim to be a person's. It shows its `number`, which the owner types."""

    number: str
    person: Person
    kind: DeviceKind | None
    label: str
    on_granted: Callable[[], object]
    is_granted: bool = False
    made_at: float = field(default_factory=lambda: monotonic())

    @property
    def is_open(self) -> bool:
        return not self.is_granted and monotonic() - self.made_at < SECONDS


class DeviceRequests:
    """The requests of the last ten minutes."""

    def __init__(self) -> None:
        self._requests: list[DeviceRequest] = []

    def __len__(self) -> int:
        return sum(request.is_open for request in self._requests)

    def make(
        self, person: Person, kind: DeviceKind | None, label: str, on_granted: Callable[[], object]
    ) -> DeviceRequest:
        self._requests = [one for one in self._requests if one.is_open][-_MOST_WAITING:]
        while self.find(number := str(secrets.randbelow(10**_DIGITS)).zfill(_DIGITS)):
            pass
        self._requests.append(request := DeviceRequest(number, person, kind, label, on_granted))
        return request

    def withdraw(self, request: DeviceRequest | None) -> None:
        if request in self._requests:
            self._requests.remove(request)

    def find(self, typed: str) -> DeviceRequest | None:
        number = "".join(filter(str.isdigit, typed))
        return next((one for one in self._requests if one.is_open and one.number == number), None)

"""A person, and the devices that they play on."""

from dataclasses import dataclass, field
from enum import StrEnum
from time import time
from typing import Annotated, NamedTuple

import msgspec

from cardgames.engine.players import check_name
from cardgames.host.access.gate import normalised
from cardgames.host.people.subscription import Subscription
from cardgames.language import Problem, msg
from cardgames.words.names import NO_NAME

PersonId = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9]+\Z")]
"""It names a folder."""
FileName = Annotated[str, msgspec.Meta(pattern=r"\A[^/\\]+\Z")]


class DeviceKind(StrEnum):
    """What a device shows to be known by."""

    KEY = "key"
    BROWSER = "browser"
    EARLIER = "earlier"
    """The hash of a key or a rejoin code from a folder of format 1, which does not say which."""


class OwnersDeed(StrEnum):
    """Something that the owner did for a person, and that the person must hear of."""

    NEW_CODE = "new code"
    DEVICE_LET_IN = "device let in"


@dataclass(eq=False)
class Device:
    """An SSH key under one login name, or a browser.

    `id` is a hash of the public key or of the browser's token. `label` is the login name, or the
    kind of browser.
    """

    kind: DeviceKind
    id: str
    label: str = ""
    first_seen: float = field(default_factory=time)
    last_seen: float = field(default_factory=time)
    is_shared: bool = False
    """Whether someone else has used this key too."""
    stamp: str = ""
    """Shows that the password was given in this browser."""
    passes: list[str] = field(default_factory=list)
    """On a host with keys or a password: the series of tables that links let this browser into."""
    untold: set[OwnersDeed] = field(default_factory=set)
    subscription: Subscription | None = None
    """If its person has asked for notifications in this browser."""


@dataclass(eq=False)
class Person:
    """Someone whom the host knows: one name, one history, and any number of devices.

    There is one such object for each, so whatever holds it shows a new name at once.
    """

    id: PersonId
    name: str
    code: str | None = field(default=None, repr=False)
    """The rejoin code. It is made when it is first shown."""
    other_codes: list[str] = field(default_factory=list)
    """The hashes of more codes that work until a renewal: from format 1, and from merges."""
    devices: list[Device] = field(default_factory=list)
    former_ids: list[PersonId] = field(default_factory=list)
    """Those of the people who were merged into this one."""
    last_seen: float = field(default_factory=time)
    untold: set[OwnersDeed] = field(default_factory=set)
    """For a visit with no device."""
    codes_seen: set[PersonId] = field(default_factory=set)
    """Those whose rejoin code they were shown or typed, when a device moved between the two."""
    missed_ends: list[FileName] = field(default_factory=list)
    """The host's copies of matches that ended while they were away, and that they have not seen."""
    is_unnamed: bool = False
    """A folder of format 1 had no name for them, so they take the first that they give."""
    needs_invitation: bool = False
    """They are from format 1, and may have been a passer-by."""
    is_removed: bool = False

    def __str__(self) -> str:
        """A message that is given the person has the name of the time when it is read."""
        return self.name

    def note(self, deed: OwnersDeed) -> None:
        """For each device that they have now, since a new one may be a stranger's."""
        self.untold.add(deed)
        for device in self.devices:
            device.untold.add(deed)


class Ticket(NamedTuple):
    """Leave to come in. Someone who came by ssh with no key has no `device`.

    A browser with only links, on a host with keys or a password, `is_confined` to their tables.
    """

    person: Person
    device: Device | None = None
    address: str = ""
    is_confined: bool = False
    shows_code: bool = False
    is_local: bool = False
    """Whether this is the terminal of whoever hosts from the menu."""
    table_code: str = ""
    """Of the table that an ssh guest was invited to."""


def checked_name(typed: str, limit: int) -> str:
    """In the one spelling by which names are compared. Raises Problem."""
    name = " ".join(filter(None, normalised(typed).split(" ")))
    if name.casefold() == NO_NAME.casefold():
        raise Problem(msg("each player is called {name} on their own screen", name=NO_NAME))
    return check_name(name, limit)

"""One device's way in: whether it is admitted, and whose it is. Front ends only ask and answer."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple, Self

from cardgames.host.access.device_requests import DeviceRequest
from cardgames.host.access.policy import Policy
from cardgames.host.errors import Refused
from cardgames.host.host import Host
from cardgames.host.people import codes
from cardgames.host.people.people import fit_name
from cardgames.host.people.person import Device, DeviceKind, Person, Ticket
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.language import msg

WRONG_CODE = msg("That code is not right, or it has been replaced by a new one.")

_MOST_PASSES = 50


class Caller(NamedTuple):
    """A device at the door, as in `Device`. Someone who comes by ssh with no key has no `kind`."""

    address: str
    kind: DeviceKind | None = None
    id: str = ""
    label: str = ""
    table_code: str = ""


class Step(Enum):
    """What an entrance is waiting for."""

    ADMISSION = auto()
    """The invitation, a rejoin code, the password or a table's link, as the host's policy says."""
    WHO = auto()
    """Which of a key's people this is, if any."""
    NAME = auto()
    NAME_IN_USE = auto()
    """Whether this is the person who has that name."""
    PROOF = auto()
    """That person's rejoin code, or the owner."""
    MOVE = auto()
    """Leave to take the device from someone who has a history."""
    DONE = auto()


class Entrance:
    """What a caller has shown so far. Its methods raise Refused, with words for the caller.

    It keeps what was given and checks it afresh at each step, so a renewal ends a half-used code.
    An ssh caller has passed any check of keys and password by now.
    """

    def __init__(self, host: Host, caller: Caller) -> None:
        self._host, self._people, self.caller = host, host.people, caller
        self.name = "" if caller.kind is DeviceKind.BROWSER else caller.label
        self.request: DeviceRequest | None = None
        self.on_granted: Callable[[], object] = lambda: None
        self._link = self._invitation = self._code = ""
        self._inside: Visit | None = None
        self._chosen: Person | None = None
        self._has_password = self._is_someone_else = self._claims_name = self._may_move = False

    @classmethod
    def from_inside(cls, host: Host, visit: Visit) -> Self:
        """For someone who is here already, and has another person's rejoin code."""
        device = visit.device
        known = (device.kind, device.id, device.label) if device else ()
        entrance = cls(host, Caller(visit.address, *known))
        entrance._inside = visit
        return entrance

    @property
    def step(self) -> Step:
        if not self._is_admitted:
            return Step.ADMISSION
        if person := self._person:
            holder = self.holder
            is_a_loss = holder and holder is not person and self._host.has_history(holder)
            return Step.MOVE if is_a_loss and not self._may_move else Step.DONE
        if self.key_users and not self._is_someone_else:
            return Step.WHO
        if not self.name:
            return Step.NAME
        if not self.namesake:
            return Step.DONE
        return Step.PROOF if self._claims_name else Step.NAME_IN_USE

    @property
    def holder(self) -> Person | None:
        """Whose device this is so far."""
        if self._inside:
            return self._inside.person
        return known[0] if (known := self._known) else None

    @property
    def key_users(self) -> list[Person]:
        users = self._people.users_of(self.caller.id)
        return list(dict.fromkeys(person for person, _ in users if not person.is_removed))

    @property
    def namesake(self) -> Person | None:
        return self._people.named(self.name)

    @property
    def table(self) -> HostedTable | None:
        """The one that the caller has a link to."""
        return self._host.links.table_behind(self._link) if self._link else None

    @property
    def by_code(self) -> Person | None:
        """Whose rejoin code was given, while it is current."""
        return self._people.with_code(self._code) if self._code else None

    @property
    def has_person(self) -> bool:
        return self._person is not None

    @property
    def has_shown_something(self) -> bool:
        return bool(self._link or self._invitation or self._code or self._has_password)

    @property
    def is_from_format_1(self) -> bool:
        """Whether the caller is someone who needs the invitation once."""
        return any(one and one.needs_invitation for one in (self._person, *self.key_users))

    @property
    def holders_code(self) -> str:
        """For the question before a move."""
        assert self.holder is not None
        return self._people.code_of(self.holder)

    def follow_link(self, link: str) -> bool:
        """Returns whether it is of any use. A secret is too long to guess, so none is counted."""
        if code := codes.rejoin_code_in(link):
            self.give_code(code)
        elif codes.is_link_to(link, self._people.invitation.secret):
            self._invitation = link
        elif self._host.links.table_behind(link):
            self._link = link
        else:
            return False
        return True

    def give_code(self, typed: str) -> None:
        """A rejoin code, or the invitation in any form."""
        host, typed = self._host, typed.strip()
        code = codes.rejoin_code_in(typed) or typed
        is_rejoin = self._people.with_code(code) is not None
        is_invitation = not self._inside and self._people.invitation.is_given_by(typed)
        is_link = not self._inside and host.links.table_behind(typed) is not None
        host.gate.count_guess(
            self.caller.address, WRONG_CODE, is_right=is_rejoin or is_invitation or is_link
        )
        if is_rejoin:
            self._code, self._may_move = code, False
        elif is_invitation:
            self._invitation = typed
        else:
            self._link = typed

    def give_password(self, typed: str) -> None:
        gate, address = self._host.gate, self.caller.address
        if not gate.is_password(typed, address):
            raise Refused(gate.shuts_out(address) or msg("That is not the password."))
        self._has_password = True

    def give_earlier_cookie(self, code: str, stamp: str, name: str) -> None:
        """That of format 1 has the rejoin code, and a stamp for its hash."""
        if refusal := self._host.gate.shuts_out(self.caller.address):
            raise Refused(refusal)
        old_id = codes.hash_of_code(code)
        with suppress(Refused):
            self.give_name(name)
        try:
            self.give_code(code)
        except Refused:
            # A guest who never played has no folder. Anyone else's code has been renewed since.
            if self._people.get(old_id):
                return
        self._has_password = self._host.stamps.is_good(stamp, old_id)

    def give_name(self, typed: str) -> None:
        self.go_back()
        self.name = fit_name(typed, self._host.limits.max_name)

    def choose(self, person: Person | None) -> None:
        """One of the `key_users`, or someone else."""
        self._chosen, self._is_someone_else = person, person is None

    def claim_name(self) -> None:
        """There is a `request` with a number to show, if the host has an owner to type it."""
        self._claims_name, caller = True, self.caller
        self._host.device_requests.withdraw(self.request)
        if (person := self.namesake) and self._people.owner:
            self.request = self._host.device_requests.make(
                person, caller.kind, caller.label, lambda: self.on_granted()
            )

    def agree_to_move(self) -> None:
        self._may_move = True

    def go_back(self) -> None:
        """Takes back the name, and what would have moved or refused a known device."""
        if self.holder:
            self._code = self._link = ""
        self._host.device_requests.withdraw(self.request)
        self.name, self.request, self._claims_name = "", None, False

    def enter(self, new_id: str = "") -> Ticket:
        """Once it is done. A browser that is not known yet becomes the device with the `new_id`."""
        assert self.step is Step.DONE
        host, caller, known = self._host, self.caller, self._known
        holder, passes = self.holder, self._passes
        # A key's hash names the folder, as in format 1, so it is found again with no people.json.
        wanted_id = caller.id if caller.kind is DeviceKind.KEY else ""
        person = self._person or host.folders.add(self.name, wanted_id)
        if self._link and host.policy is Policy.LISTED and self._is_confined and self.table:
            host.lobby.check_welcome(person, self.table)
        device = known[1] if known else None
        if caller.kind and not device:
            device = Device(caller.kind, new_id or caller.id, caller.label)
        ticket = Ticket(person, device, caller.address, self._is_confined)
        if holder and holder is not person:
            holder.codes_seen.add(person.id)
            person.codes_seen.add(holder.id)
        is_routine = known is not None and known[0] is person and known[1].kind is caller.kind
        if not is_routine or person.needs_invitation or self._has_password or self._link:
            self._settle(ticket, passes)
        if holder and holder is not person:
            host.forget_if_blank(holder)
        host.device_requests.withdraw(self.request)
        table_code = self.table.code if self.table else caller.table_code
        return ticket._replace(shows_code=not device and not self._code, table_code=table_code)

    def _settle(self, ticket: Ticket, passes: list[str]) -> None:
        host, (person, device, *_) = self._host, ticket
        person.needs_invitation = False
        if self.by_code is person and person.code is None:
            person.code = codes.tidy_code(self._code)
        if device and self.caller.kind:
            if device.kind is DeviceKind.EARLIER:
                device.kind, device.label = self.caller.kind, self.caller.label
            if self._has_password:
                device.stamp = host.stamps.stamp_for(device.id)
            device.passes = passes if ticket.is_confined else []
            host.devices.give(device, person, but_for=self._inside)
        host.devices.drop_earlier(ticket, self._code)
        if person.is_unnamed and self.name and not self.namesake and not self._inside:
            host.rename(person, self.name)
        self._people.save()

    @property
    def _known(self) -> tuple[Person, Device] | None:
        """A key of format 1 with no name is known under any login name."""
        caller = self.caller
        for person, device in self._people.users_of(caller.id):
            is_same_login = device.label.casefold() in ("", caller.label.casefold())
            if not person.is_removed and (is_same_login or device.kind is DeviceKind.BROWSER):
                return person, device
        return None

    @property
    def _person(self) -> Person | None:
        """Whom the caller has shown themself to be."""
        people, request = self._people, self.request
        claims = (
            self.by_code,
            people.get(request.person.id) if request and request.is_granted else None,
            self._chosen if self._chosen in self.key_users else None,
            self.holder,
        )
        return next((one for one in claims if one and one in people), None)

    @property
    def _is_admitted(self) -> bool:
        policy = self._host.policy
        if policy is Policy.ANYONE or self._inside:
            return True
        if self.caller.kind is DeviceKind.BROWSER and policy is Policy.LISTED:
            if not self._is_confined:
                return True
            # A link and a code must not stand in for a regular's password.
            is_regular = self.by_code and not any(one.passes for one in self.by_code.devices)
            return bool(self._passes) and not (is_regular and self._host.gate.has_password)
        if self.table or self._people.invitation.is_given_by(self._invitation):
            return True
        was_removed = any(one.is_removed for one, _ in self._people.users_of(self.caller.id))
        if policy is Policy.LISTED and not was_removed:
            return True
        sponsors = [self._person, self.holder, *([] if was_removed else self.key_users)]
        return any(
            one and (policy is Policy.LISTED or not one.needs_invitation) for one in sponsors
        )

    @property
    def _is_confined(self) -> bool:
        """Whether this is a browser that has only links, on a host with keys or a password."""
        if self._host.policy is not Policy.LISTED or self.caller.kind is not DeviceKind.BROWSER:
            return False
        known = self._known
        is_stamped = known and self._host.stamps.is_good(known[1].stamp, known[1].id)
        return not (self._has_password or is_stamped)

    @property
    def _passes(self) -> list[str]:
        """The device's own, those that a rejoin code brings from others, and that of the link."""
        known, by_code = self._known, self.by_code
        devices = [*(by_code.devices if by_code else ()), *([known[1]] if known else ())]
        passes = [series for device in devices for series in device.passes]
        if table := self.table:
            passes.append(table.state.link.series)
        return list(dict.fromkeys(passes))[-_MOST_PASSES:]

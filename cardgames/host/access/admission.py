"""Who may come in with no SSH key to show, and how far a table's link takes them."""

import hmac
import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgames.host.access.gate import PasswordGate, normalised
from cardgames.host.host import Host
from cardgames.host.limits import Refused
from cardgames.host.people import guests
from cardgames.host.people.guests import Guest
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.language import Problem, msg
from cardgames.storage.files import read_bytes, write_atomically
from cardgames.words.sentences import as_sentence

_KEY_BYTES = 32

NEEDS_A_LINK = msg("You need a link to a table. Ask whoever invited you.")
NEEDS_THE_PASSWORD = msg("This host asks for a password.")
DEAD_LINK = msg("That link no longer leads to a table. Ask for a new one.")


class Ticket(NamedTuple):
    """What a guest's device keeps. A `stamp` shows that the password was given on it."""

    guest: Guest
    stamp: str = ""


class Admission:
    """Decides who may enter by browser. Its methods raise Refused, with words for the guest."""

    def __init__(self, host: Host, gate: PasswordGate, key_file: Path) -> None:
        self._host, self._gate = host, gate
        self._key = _key_in(key_file) if gate.has_password else b""

    def admits(self, ticket: Ticket) -> bool:
        if not self._host.is_closed or self._is_stamped(ticket):
            return True
        return bool(self._host.passes.series_of(ticket.guest.id))

    def asks_for_password(self, invited_to: HostedTable | None) -> bool:
        return self._gate.has_password and invited_to is None

    def is_shut(self, invited_to: HostedTable | None) -> bool:
        """Whether only a rejoin code could help."""
        return self._host.is_closed and not self._gate.has_password and invited_to is None

    def enter(
        self,
        ticket: Ticket | None,
        address: str,
        *,
        invited_to: HostedTable | None = None,
        name: str | None = None,
        password: str = "",
        code: str = "",
    ) -> Ticket:
        """The ticket to keep from now on. What is not given stays as it is on the old one."""
        host = self._host
        if code and (refusal := self._gate.shuts_out(address)):
            raise Refused(refusal)
        guest = self._who(ticket, name, code)
        ticket = Ticket(guest, ticket.stamp if ticket and ticket.guest.id == guest.id else "")
        if password and self._gate.has_password:
            if not self._gate.is_password(password, address):
                raise Refused(self._gate.shuts_out(address) or msg("That is not the password."))
            host.passes.revoke(guest.id)
            ticket = Ticket(guest, self._stamp_for(guest))
        if host.is_closed and invited_to and not self._is_stamped(ticket):
            # A link must not turn a regular, who has the password, into a guest of one table.
            if code and self._gate.has_password and not self.admits(ticket):
                raise Refused(NEEDS_THE_PASSWORD)
            host.lobby.check_welcome(guest, invited_to)
            host.passes.grant(guest.id, invited_to.state.link.series)
        if not self.admits(ticket):
            raise Refused(NEEDS_THE_PASSWORD if self._gate.has_password else NEEDS_A_LINK)
        return ticket

    def _who(self, ticket: Ticket | None, typed: str | None, code: str) -> Guest:
        if typed is None and ticket:
            name = ticket.guest.name
        elif not (name := normalised(typed or "")):
            raise Refused(msg("Type your name first."))
        try:
            name = guests.checked_name(name, self._host.limits.max_name)
        except Problem as error:
            raise Refused(as_sentence(error.message)) from None
        if code:
            return self._host.guest_by_code(name, code)
        return ticket.guest._replace(name=name) if ticket else guests.by_code(name)

    def _is_stamped(self, ticket: Ticket) -> bool:
        expected = self._stamp_for(ticket.guest).encode()
        return self._gate.has_password and hmac.compare_digest(ticket.stamp.encode(), expected)

    def _stamp_for(self, guest: Guest) -> str:
        """A new password ends every stamp, and without the key none is of use for guessing it."""
        return hmac.new(self._key, self._gate.seal(guest.id), "sha256").hexdigest()[:32]


def _key_in(path: Path) -> bytes:
    """If it cannot be kept, the password is only asked again after a restart."""
    with suppress(OSError):
        if len(key := read_bytes(path, _KEY_BYTES)) == _KEY_BYTES:
            return key
    key = secrets.token_bytes(_KEY_BYTES)
    with suppress(OSError):
        write_atomically(path, key)
    return key

"""One table on the host: who has a seat, who is there, and when a bot stands in."""

import asyncio
import contextvars
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from cardgames.ssh.guests import Guest
from cardgames.storage.match_file import MatchFile
from cardgames.table.setup import Setup
from cardgames.table.table import Table


@dataclass(eq=False)
class Visit:
    """One connection. `tell` only posts a message to its app, so any guest's task may call it."""

    guest: Guest
    tell: Callable[[], object]
    at: "HostedTable | None" = None


@dataclass(eq=False)
class HostedTable:
    """`seats` has each human's guest, in seat order, or None for one who has left for good.

    It waits for players until it has a `file`. Its match is in `table` only while someone is there.
    Those `invited` have a seat held for a rematch, and have not yet said yes.
    """

    code: str
    setup: Setup
    private: bool
    seats: list[Guest | None]
    file: MatchFile | None = None
    table: Table | None = None
    visits: list[Visit] = field(default_factory=list)
    rematch: "HostedTable | None" = None
    invited: set[str] = field(default_factory=set)
    _timers: dict[str, asyncio.TimerHandle] = field(default_factory=dict)
    _overdue: set[str] = field(default_factory=set)

    @property
    def is_waiting(self) -> bool:
        return self.file is None

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= self.setup.players

    @property
    def guests(self) -> list[Guest]:
        return [guest for guest in self.seats if guest]

    def seat_of(self, guest: Guest) -> int | None:
        seats = (seat for seat, other in enumerate(self.seats) if other and other.id == guest.id)
        return next(seats, None)

    def is_here(self, guest: Guest | None) -> bool:
        return guest is not None and any(visit.guest.id == guest.id for visit in self.visits)

    def is_overdue(self, guest: Guest | None) -> bool:
        return guest is None or guest.id in self._overdue

    def notes(self) -> dict[str, Any]:
        """What the record must hold for the table to outlive the server."""
        guests = [guest and guest.id for guest in self.seats]
        return {"code": self.code, "private": self.private, "guests": guests}

    def take_roll(self, grace: float, on_overdue: Callable[[], object]) -> None:
        """Starts or stops each guest's grace period, and tells the table who is away."""
        absent = {guest.id for guest in self.guests if not self.is_here(guest)}
        for guest_id in self._timers.keys() - absent:
            self._timers.pop(guest_id).cancel()
        self._overdue &= absent

        def run_out(guest_id: str) -> None:
            self._overdue.add(guest_id)
            on_overdue()

        for guest_id in absent - self._timers.keys():
            self._timers[guest_id] = asyncio.get_running_loop().call_later(
                grace, run_out, guest_id, context=contextvars.Context()
            )
        if table := self.table:
            table.away = {seat for seat, guest in enumerate(self.seats) if not self.is_here(guest)}
            overdue = {seat for seat, guest in enumerate(self.seats) if self.is_overdue(guest)}
            # With every player away the match waits, and does not play itself out.
            table.stood_in = overdue if len(table.away) < len(self.seats) else set()
            table.announce()

    def stop_clocks(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        self._timers.clear()
        self._overdue.clear()

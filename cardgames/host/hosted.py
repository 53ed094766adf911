"""One table on the host: who has a seat, who is there, and when a bot stands in."""

import asyncio
import contextvars
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, Self

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.host.guests import Guest
from cardgames.host.table_store import TableRecord
from cardgames.storage.profile import Profile
from cardgames.table.setup import Setup
from cardgames.table.table import Table
from cardgames.table.thinking import Thinker


@dataclass(eq=False)
class Visit:
    """One connection. `tell` only posts a message to its app, so any guest's task may call it."""

    guest: Guest
    tell: Callable[[], object]
    profile: Profile
    thinker: Thinker
    at: "HostedTable | None" = None
    _active_at: float = field(default_factory=monotonic)
    _is_waiting: bool = False

    @property
    def seconds_idle(self) -> float:
        """Waiting for others is not idling."""
        return 0.0 if self._is_waiting else monotonic() - self._active_at

    def note_key(self) -> None:
        self._active_at = monotonic()

    def note_waiting(self, is_waiting: bool) -> None:
        if self._is_waiting:
            self.note_key()
        self._is_waiting = is_waiting


@dataclass(eq=False)
class HostedTable:
    """`seats` has each human's guest, in seat order, or None for one who has left for good.

    It waits for players until it has a `record`. Its match is in `table` only while someone is
    there, or while it is not saved. Those `invited` have a seat held for a rematch.
    """

    code: str
    setup: Setup
    private: bool
    seats: list[Guest | None]
    record: TableRecord | None = None
    table: Table | None = None
    visits: list[Visit] = field(default_factory=list)
    rematch: "HostedTable | None" = None
    invited: set[str] = field(default_factory=set)
    _timers: dict[str, asyncio.TimerHandle] = field(default_factory=dict)
    _overdue: set[str] = field(default_factory=set)

    @classmethod
    def restored(cls, record: TableRecord, match: Match) -> Self:
        people = [player.name for player in match.players if player.bot is None]

        def fit(ids: list[object]) -> bool:
            return len(ids) == len(people) and all(one is None or str(one).isalnum() for one in ids)

        match match.notes.get("table"):
            case {"code": str(code), "private": bool(private), "guests": list(ids)} if fit(ids):
                seats = [
                    Guest(str(one), name) if one else None
                    for one, name in zip(ids, people, strict=True)
                ]
                level = next((player.bot for player in match.players if player.bot), "normal")
                rules = dict(match.rules)
                setup = Setup(match.game.name, len(match.players), level=level, rules=rules)
                hosted = cls(code, setup, private, seats, record)
                record.notes = hosted.notes
                return hosted
        raise BadRecord(f'{record.path.name}: key "table" does not say who sits there')

    @property
    def is_waiting(self) -> bool:
        return self.record is None

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= self.setup.players

    @property
    def guests(self) -> list[Guest]:
        return [guest for guest in self.seats if guest]

    @property
    def dealer(self) -> Guest | None:
        """The first in line who is here, so that one dropped link does not hold up the rest."""
        return next(filter(self.is_here, self.guests), None)

    def may_deal(self, guest: Guest) -> bool:
        return self.is_waiting and self.dealer is not None and self.dealer.id == guest.id

    def seat_of(self, guest: Guest) -> int | None:
        seats = (seat for seat, other in enumerate(self.seats) if other and other.id == guest.id)
        return next(seats, None)

    def is_here(self, guest: Guest | None) -> bool:
        return guest is not None and any(visit.guest.id == guest.id for visit in self.visits)

    def is_overdue(self, guest: Guest | None) -> bool:
        return guest is None or guest.id in self._overdue

    def notes(self) -> dict[str, Any]:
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

    def note_who_waits(self) -> None:
        """Everyone but the person who is awaited, who alone can be idle."""
        awaited = self.dealer if self.is_waiting else None
        if self.table and (turn := self.table.match.turn) is not None and turn < len(self.seats):
            awaited = None if self.is_overdue(self.seats[turn]) else self.seats[turn]
        for visit in self.visits:
            visit.note_waiting(awaited is not None and awaited.id != visit.guest.id)

    def stop_clocks(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        self._timers.clear()
        self._overdue.clear()

"""Who is here and which tables are open. Every guest's app shares this one object."""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.ssh.guests import Guest, GuestBook, new_code, tidy_code
from cardgames.ssh.hosted import HostedTable, Visit
from cardgames.ssh.limits import Limits, Refused
from cardgames.ssh.table_store import TableStore
from cardgames.table.setup import Setup, with_bots
from cardgames.table.table import Table
from cardgames.table.thinking import Thinker

log = logging.getLogger(__name__)

CODE_LENGTH = 5


class Lobby:
    """A guest has one seat at most. Methods raise Refused, with words for the guest."""

    def __init__(self, store: TableStore, guests: GuestBook, limits: Limits, thinker: Thinker):
        self._store, self._guests, self._limits, self._thinker = store, guests, limits, thinker
        self.visits: list[Visit] = []
        self.browsing: set[Visit] = set()
        self._tables = {hosted.code: hosted for hosted in store.unfinished()}

    def arrive(self, visit: Visit) -> None:
        self.visits.append(visit)
        self._tell(None)

    def depart(self, visit: Visit) -> None:
        self.visits.remove(visit)
        self.browsing.discard(visit)
        self.go(visit, None)
        self._tell(None)

    def public_tables(self) -> list[HostedTable]:
        return [hosted for hosted in self._tables.values() if hosted.visits and not hosted.private]

    def table_of(self, guest: Guest) -> HostedTable | None:
        tables = self._tables.values()
        return next((hosted for hosted in tables if hosted.seat_of(guest) is not None), None)

    def find(self, typed: str) -> HostedTable:
        if (hosted := self._tables.get(tidy_code(typed))) is None:
            raise Refused("No table has that code.")
        return hosted

    def open(self, visit: Visit, setup: Setup, *, private: bool) -> HostedTable:
        in_use = sum(bool(one.visits) for one in self._tables.values())
        if in_use >= self._limits.max_tables:
            raise Refused(f"This host has room for {self._limits.max_tables} tables, all in use.")
        while (code := new_code(CODE_LENGTH)) in self._tables:
            pass
        hosted = HostedTable(code, replace(setup, rules=dict(setup.rules)), private, [])
        self._seat(visit.guest, hosted)
        self._tables[code] = hosted
        self.go(visit, hosted)
        return hosted

    def join(self, visit: Visit, hosted: HostedTable) -> None:
        """Takes a free seat at a waiting table, or one's own, or else looks on."""
        if not self._is_open(hosted):
            raise Refused("That table has closed.")
        if hosted.is_waiting and not hosted.is_full and hosted.seat_of(visit.guest) is None:
            self._seat(visit.guest, hosted)
        self.go(visit, hosted)

    def rematch(self, visit: Visit, hosted: HostedTable) -> None:
        """The first to ask opens the new table, and seats are held for those still at the old."""
        if hosted.rematch and self._is_open(hosted.rematch):
            self.join(visit, hosted.rematch)
            return
        new = hosted.rematch = self.open(visit, hosted.setup, private=hosted.private)
        for guest in filter(hosted.is_here, hosted.guests):
            with suppress(Refused):
                self._seat(guest, new)
                new.invited.add(guest.id)
        self._refresh(new)
        self._tell(hosted)

    def start(self, hosted: HostedTable) -> None:
        """Fills the empty seats with bots, and deals."""
        if not hosted.is_waiting:
            return
        hosted.seats = [guest for guest in hosted.guests if guest.id not in hosted.invited]
        hosted.invited.clear()
        setup, names = hosted.setup, [guest.name for guest in hosted.guests]
        players = with_bots(setup.game, names, setup.players, setup.level)
        hosted.file = self._store.new_file(setup.game)
        self._lay_table(hosted, Match(setup.game, players=players, rules=setup.rules)).save()
        self._refresh(hosted)

    def give_up_seat(self, guest: Guest) -> None:
        """A bot plays it from now on. A table that everyone has left is gone."""
        if (hosted := self.table_of(guest)) is None or (seat := hosted.seat_of(guest)) is None:
            return
        if hosted.is_waiting:
            del hosted.seats[seat]
        else:
            hosted.seats[seat] = None
            if hosted.guests:
                self._wake(hosted).save()
        self._refresh(hosted)

    def go(self, visit: Visit, hosted: HostedTable | None) -> None:
        if hosted and not hosted.is_waiting:
            self._wake(hosted)
        left, visit.at = visit.at, hosted
        if left:
            left.visits.remove(visit)
        if hosted:
            hosted.visits.append(visit)
            hosted.invited.discard(visit.guest.id)
        for changed in {left, hosted}:
            if changed:
                self._refresh(changed)

    def _is_open(self, hosted: HostedTable) -> bool:
        return self._tables.get(hosted.code) is hosted

    def _seat(self, guest: Guest, hosted: HostedTable) -> None:
        if own := self.table_of(guest):
            raise Refused(f"You have a seat at table {own.code}. Give it up first.")
        self._guests.sign(guest.id)
        hosted.seats.append(guest._replace(code=None))

    def _wake(self, hosted: HostedTable) -> Table:
        assert hosted.file is not None
        try:
            return hosted.table or self._lay_table(hosted, hosted.file.load())
        except BadRecord as error:
            log.warning("lost a table: %s", error)
            self._tables.pop(hosted.code, None)
            raise Refused("That table's record can no longer be read. Tell the host.") from None

    def _lay_table(self, hosted: HostedTable, match: Match) -> Table:
        hosted.table = Table(match, partial(self._save, hosted), self._thinker)
        return hosted.table

    def _save(self, hosted: HostedTable, match: Match) -> str | None:
        if not self._is_open(hosted):
            return None
        if match.winner is not None:
            del self._tables[hosted.code]
            self._tell(None)
        return self._store.save(hosted, match)

    def _refresh(self, hosted: HostedTable) -> None:
        if hosted.is_waiting:
            hosted.seats = [guest for guest in hosted.guests if self._keeps_place(hosted, guest)]
            hosted.invited &= {guest.id for guest in hosted.guests}
            for visit in hosted.visits:
                if not hosted.is_full and hosted.seat_of(visit.guest) is None:
                    with suppress(Refused):
                        self._seat(visit.guest, hosted)
        if not hosted.guests and self._is_open(hosted):
            del self._tables[hosted.code]
            self._store.discard(hosted)
        if self._is_open(hosted) and (hosted.visits or hosted.is_waiting):
            hosted.take_roll(self._limits.grace, partial(self._refresh, hosted))
        else:
            hosted.stop_clocks()
        # A match that nobody is at lives on disk alone, unless the disk has refused it.
        if not hosted.visits and hosted.table and not hosted.table.warning:
            hosted.table = None
        self._tell(hosted)

    @staticmethod
    def _keeps_place(hosted: HostedTable, guest: Guest) -> bool:
        return hosted.is_here(guest) or not hosted.is_overdue(guest)

    def _tell(self, hosted: HostedTable | None) -> None:
        for visit in {*self.browsing, *(hosted.visits if hosted else ())}:
            visit.tell()

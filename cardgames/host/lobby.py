"""Who is here, and who sits at which table. Every door shares this one object."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cardgames.engine.match import Match
from cardgames.host.chance import Chance
from cardgames.host.guest_book import GuestBook, has_finished_a_deal
from cardgames.host.guests import Guest, tidy_code
from cardgames.host.hosted import HostedTable, Visit
from cardgames.host.limits import Limits, Refused
from cardgames.host.open_tables import OpenTables
from cardgames.host.table_notes import Link, Sitting, TableNotes
from cardgames.host.table_store import TableStore
from cardgames.host.talk import Talk
from cardgames.language import msg, plural
from cardgames.storage.match_file import MatchFile
from cardgames.table.setup import Setup, with_bots
from cardgames.table.thinking import Thinker

_REMOVED = msg("You have been removed from that table.")
_ONE_TABLE = msg("Your link lets you into its own table only.")


class Lobby:
    """A guest has one seat at most. Methods raise Refused, with words for the guest.

    Those that may have to read a match from disk are async, and change nothing until they have.
    """

    def __init__(
        self,
        store: TableStore,
        guests: GuestBook,
        limits: Limits,
        thinker_for: Callable[[Hashable], Thinker],
        chance: Chance,
    ) -> None:
        self._guests, self._limits, self._chance = guests, limits, chance
        self.usual_clock = limits.turn_clock
        self.visits: list[Visit] = []
        self.browsing: set[Visit] = set()
        self.on_closed: Callable[[HostedTable], object] = lambda _: None
        """Told of a match that is over, and of a waiting table whose guests all stayed away."""
        guests.is_needed, guests.on_forgotten = self._needs, self._close_table_of
        self._open = OpenTables(store, limits, thinker_for, self._follow)
        self.tables = self._open.by_code

    def arrive(self, visit: Visit) -> None:
        self.visits.append(visit)
        self._tell(None)

    def depart(self, visit: Visit) -> None:
        self.visits.remove(visit)
        self.browsing.discard(visit)
        self.step_out(visit)
        self._tell(None)

    def is_here(self, guest_id: str) -> bool:
        return any(visit.guest.id == guest_id for visit in self.visits)

    def public_tables(self) -> list[HostedTable]:
        return [hosted for hosted in self.tables.values() if hosted.visits and not hosted.private]

    def tables_for(self, visit: Visit) -> list[HostedTable]:
        """Those to list for a guest."""
        if visit.circles:
            return list(filter(visit.may_reach, self.tables.values()))
        return self.public_tables()

    def table_of(self, guest: Guest) -> HostedTable | None:
        """Where the guest has a seat, or is promised one."""
        for hosted in self.tables.values():
            if hosted.seat_of(guest) is not None or hosted.claim_of(guest) is not None:
                return hosted
        return None

    def find(self, typed: str) -> HostedTable:
        if (hosted := self.tables.get(tidy_code(typed))) is None:
            raise Refused(msg("No table has that code."))
        return hosted

    def open(
        self,
        visit: Visit,
        setup: Setup,
        *,
        private: bool,
        clock: int | None = None,
        latecomers: bool = True,
        talk: Talk | None = None,
        link: Link | None = None,
    ) -> HostedTable:
        """`clock` is in seconds, 0 for none, or None for the host's usual."""
        if visit.circles and link is None:
            raise Refused(_ONE_TABLE)
        if sum(bool(one.visits) for one in self.tables.values()) >= self._limits.max_tables:
            raise Refused(
                plural(
                    "This host has room for {count} table, which is in use.",
                    "This host has room for {count} tables, all in use.",
                    self._limits.max_tables,
                )
            )
        while (code := self._chance.table_code()) in self.tables:
            pass
        clock = self.usual_clock if clock is None else clock
        notes = TableNotes(code, private, [], clock, latecomers, opener=visit.guest.id)
        notes.link = link or notes.link
        setup = replace(setup, rules=dict(setup.rules))
        hosted = HostedTable(notes, setup, self._limits.grace, talk or Talk())
        self._seat(visit.guest, hosted)
        self.tables[code] = hosted
        self._go(visit, hosted)
        return hosted

    async def join(self, visit: Visit, hosted: HostedTable) -> None:
        """Takes a free seat at a waiting table, or one's own, or else looks on."""
        self._check_may_enter(visit, hosted)
        await self._open.wake(hosted)
        if not self.is_open(hosted) and not hosted.is_over:
            raise Refused(msg("That table has closed."))
        if visit not in self.visits or visit.guest.id in hosted.notes.removed:
            self._refresh(hosted)  # It happened while the match was being read.
            raise Refused(_REMOVED)
        if hosted.is_waiting and not hosted.is_full and hosted.seat_of(visit.guest) is None:
            self._seat(visit.guest, hosted)
        self._go(visit, hosted)

    async def rematch(self, visit: Visit, hosted: HostedTable) -> None:
        """The first to ask opens the new table, and seats are held for those still at the old."""
        self._check_may_enter(visit, hosted)
        old = hosted.notes
        if gathering := next((t for t in self.tables.values() if t.notes.link is old.link), None):
            await self.join(visit, gathering)
            return
        choices = {"private": old.private, "latecomers": old.latecomers}
        new = self.open(
            visit, hosted.setup, clock=old.clock, talk=hosted.talk, link=old.link, **choices
        )
        new.notes.removed, new.notes.onlookers_talk = old.removed, old.onlookers_talk
        hosted.rematch = new
        for guest in filter(hosted.is_here, hosted.guests):
            with suppress(Refused):
                self._seat(guest, new)
                new.invited.add(guest.id)
        self._refresh(new)
        self._tell(hosted)

    def deal(self, visit: Visit) -> None:
        """Fills the empty seats with bots, and deals."""
        if (hosted := visit.at) is None or not hosted.may_deal(visit.guest):
            raise Refused(msg("It is not for you to deal."))
        hosted.seats[:] = [guest for guest in hosted.guests if guest.id not in hosted.invited]
        hosted.invited.clear()
        setup, names = hosted.setup, [guest.name for guest in hosted.guests]
        players = with_bots(setup.game, names, setup.players, setup.level)
        for seat, guest in enumerate(hosted.guests):
            hosted.notes.sittings.append(Sitting(guest.id, players[seat].name, seat))
        hosted.seats += [None] * (setup.players - len(names))
        self._open.start(hosted, self._chance.deal(setup, players))
        self._refresh(hosted)

    def step_out(self, visit: Visit) -> None:
        """Away from the table, keeping any seat."""
        self._go(visit, None)

    def leave(self, visit: Visit) -> None:
        """Like stepping out, but a seat in the waiting room is given up."""
        hosted = visit.at
        self.step_out(visit)
        if hosted and hosted.is_waiting:
            self._vacate(visit.guest, hosted)

    async def give_up_seat(self, guest: Guest) -> None:
        """A bot plays it from now on. A table that everyone has left is gone."""
        if hosted := self.table_of(guest):
            await self._open.wake(hosted)
            self._vacate(guest, hosted)

    def claim(self, visit: Visit, seat: int) -> None:
        """An onlooker is promised a bot's seat at the next deal, if they stay until then."""
        guest, hosted = visit.guest._replace(code=None), visit.at
        if hosted is None or seat not in hosted.seats_for_latecomers:
            raise Refused(msg("That is no longer possible."))
        self._check_may_sit(guest)
        assert hosted.table is not None
        hosted.claims[seat], hosted.claimed_in = guest, hosted.table.match.steps[-1].state.deal
        others = msg("{name} plays from the next deal.", name=guest.name)
        hosted.talk.report(guest, others, msg("You play from the next deal."))
        self._tell(hosted)

    def remove(self, guest: Guest, hosted: HostedTable) -> None:
        """From the table and its rematches. A seat goes to a bot, and the link is renewed."""
        hosted.notes.removed.add(guest.id)
        hosted.notes.link.renew()
        for each in filter(None, (hosted, hosted.rematch)):
            for visit in [one for one in each.visits if one.guest.id == guest.id]:
                visit.sent_away = _REMOVED
                self.step_out(visit)
                visit.tell()
            if each.table and each.seat_of(guest) is None:
                each.table.save()
            if each.table or each.is_waiting:
                self._vacate(guest, each, counts=False)
        hosted.talk.report(guest, msg("{name} has been removed.", name=guest.name), _REMOVED)

    def review_saves(self) -> None:
        """After the disk has come back: warnings go, and empty tables may leave memory."""
        for hosted in [one for one in self.tables.values() if one.table and not one.visits]:
            self._refresh(hosted)
        for visit in self.visits:
            visit.tell()

    def _go(self, visit: Visit, hosted: HostedTable | None) -> None:
        left, visit.at = visit.at, hosted
        visit.note_waiting(False)
        if left:
            left.visits.remove(visit)
            del left.talk.listeners[visit]
        if hosted:
            hosted.visits.append(visit)
            hosted.invited.discard(visit.guest.id)
            hosted.talk.welcome(visit.guest)
            hosted.talk.listeners[visit] = lambda: visit.tell()
            hosted.wake(visit.guest)
        for changed in dict.fromkeys((left, left and left.rematch, hosted)):
            if changed:
                self._refresh(changed)

    def is_open(self, hosted: HostedTable) -> bool:
        return hosted in self._open

    @staticmethod
    def check_welcome(guest: Guest, hosted: HostedTable) -> None:
        if guest.id in hosted.notes.removed:
            raise Refused(_REMOVED)

    def _check_may_enter(self, visit: Visit, hosted: HostedTable) -> None:
        if not visit.may_reach(hosted):
            raise Refused(_ONE_TABLE)
        self.check_welcome(visit.guest, hosted)

    def _check_may_sit(self, guest: Guest) -> None:
        if own := self.table_of(guest):
            raise Refused(msg("You have a seat at table {code}. Give it up first.", code=own.code))
        self._guests.sign(guest.id)

    def _seat(self, guest: Guest, hosted: HostedTable) -> None:
        self._check_may_sit(guest)
        hosted.seats.append(guest._replace(code=None))

    def _vacate(self, guest: Guest, hosted: HostedTable, *, counts: bool = True) -> None:
        if (claimed := hosted.claim_of(guest)) is not None:
            del hosted.claims[claimed]
        if not self.is_open(hosted) or (seat := hosted.seat_of(guest)) is None:
            return
        if hosted.table is None:
            del hosted.seats[seat]
        else:
            hosted.leave_to_a_bot(seat, counts=counts)
        self._refresh(hosted)

    def _follow(self, hosted: HostedTable, match: Match) -> None:
        if match.winner is not None and self.is_open(hosted):
            del self.tables[hosted.code]
            hosted.claims.clear()
            self.on_closed(hosted)
            self._tell(None)
        elif hosted.claims and match.steps[-1].state.deal > hosted.claimed_in:
            hosted.seat_latecomers()
            self._tell(hosted)
        hosted.take_roll()

    def _refresh(self, hosted: HostedTable) -> None:
        had_guests = bool(hosted.guests)
        if hosted.is_waiting and self.is_open(hosted):
            hosted.seats[:] = [guest for guest in hosted.guests if self._keeps_place(hosted, guest)]
            hosted.invited &= {guest.id for guest in hosted.guests}
            for visit in hosted.visits:
                if not hosted.is_full and hosted.seat_of(visit.guest) is None:
                    with suppress(Refused):
                        self._seat(visit.guest, hosted)
        if not hosted.guests and self.is_open(hosted):
            del self.tables[hosted.code]
            if hosted.record:
                hosted.record.discard()
            elif had_guests:
                self.on_closed(hosted)
        expected = [*hosted.guests, *hosted.claims.values()]
        absent = {guest.id for guest in expected if not hosted.is_here(guest)}
        absent -= hosted.invited & self._still_at_the_table_before(hosted)
        is_live = self.is_open(hosted) and (bool(hosted.visits) or hosted.is_waiting)
        claims = hosted.claims.items() if is_live else ()
        hosted.claims = {seat: one for seat, one in claims if self._keeps_place(hosted, one)}
        hosted.grace.count(absent if is_live else set(), partial(self._refresh, hosted))
        hosted.announce()
        self._open.let_sleep(hosted)
        self._tell(hosted)

    def _still_at_the_table_before(self, rematch: HostedTable) -> set[str]:
        return {one.guest.id for one in self.visits if one.at and one.at.rematch is rematch}

    @staticmethod
    def _keeps_place(hosted: HostedTable, guest: Guest) -> bool:
        return hosted.is_here(guest) or not hosted.is_overdue(guest)

    def _needs(self, guest_id: str) -> bool:
        if self.is_here(guest_id):
            return True
        if (hosted := self.table_of(Guest(guest_id, ""))) is None:
            return False
        if len(hosted.guests) > 1 or hosted.visits:
            return True
        return hosted.record is not None and has_finished_a_deal(MatchFile(hosted.record.path))

    def _close_table_of(self, guest_id: str) -> None:
        if hosted := self.table_of(Guest(guest_id, "")):
            hosted.seats.clear()
            self._refresh(hosted)

    def _tell(self, hosted: HostedTable | None) -> None:
        for visit in {*self.browsing, *(hosted.visits if hosted else ())}:
            visit.tell()

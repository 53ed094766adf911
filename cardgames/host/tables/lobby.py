"""Who is here, and who sits at which table. Every front end shares this one object."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import NamedTuple

from cardgames.engine.match import Match
from cardgames.host.limits import Limits, Refused
from cardgames.host.people.guest_folders import GuestFolders
from cardgames.host.people.guests import Guest, tidy_code
from cardgames.host.tables import seats
from cardgames.host.tables.chance import Chance
from cardgames.host.tables.clocks import ClockState
from cardgames.host.tables.held_places import HeldPlaces
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.host.tables.open_tables import OpenTables
from cardgames.host.tables.table_state import Ending, Link, Sitting, TableOptions, TableState
from cardgames.host.tables.table_store import TableStore
from cardgames.host.tables.talk import Talk
from cardgames.language import Message, msg, plural
from cardgames.play.setup import Setup, with_bots
from cardgames.play.thinking import Thinker

_SECOND_CONNECTION = msg("Your seat has just been opened in another window or on another device.")
_REMOVED = msg("You have been removed from that table.")
_ONE_TABLE = msg("Your link lets you into its own table only.")


class GivingUp(NamedTuple):
    """What a guest is asked before they give up a seat, and whether that would be a loss."""

    question: Message
    is_a_loss: bool = False


class Lobby:
    """The guests who are connected, and their tables. A guest has one seat at most.

    Its methods raise Refused, with words for the guest. Those that may have to read a match from
    disk are async, and change nothing until they have.
    """

    def __init__(
        self,
        store: TableStore,
        guests: GuestFolders,
        limits: Limits,
        thinker_for: Callable[[Hashable], Thinker],
        chance: Chance,
    ) -> None:
        self._guests, self._limits, self._chance = guests, limits, chance
        self._held_places = HeldPlaces(limits.grace, self._refresh)
        self.visits: list[Visit] = []
        self.browsing: set[Visit] = set()
        self.on_closed: Callable[[HostedTable], object] = lambda _: None
        """Told of a match that is over, and of a waiting table whose guests all stayed away."""
        self.on_removed: Callable[[Guest, Link], object] = lambda *_: None
        guests.is_needed, guests.on_forgotten = self._needs, self._close_table_of
        self._open = OpenTables(store, limits, thinker_for, self._follow, self._call)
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
        if visit.is_confined:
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

    def usual_options(self) -> TableOptions:
        return TableOptions(private=False, clock=ClockState(self._limits.turn_clock))

    def open(self, visit: Visit, setup: Setup, options: TableOptions) -> HostedTable:
        if visit.is_confined:
            raise Refused(_ONE_TABLE)
        setup = Setup(setup.game, setup.players, level=setup.level, rules=dict(setup.rules))
        return self._open_table(visit, options.new_table(self._new_code(), setup, visit.guest))

    async def join(self, visit: Visit, hosted: HostedTable) -> None:
        """Takes a free seat at a waiting table, or one's own, or else looks on."""
        self._check_may_enter(visit, hosted)
        await self._open.load(hosted)
        if not self.is_open(hosted) and not hosted.is_over:
            raise Refused(msg("That table has closed."))
        if visit not in self.visits or visit.guest.id in hosted.state.removed:
            self._refresh(hosted)  # It happened while the match was being read.
            raise Refused(_REMOVED)
        if hosted.is_waiting and not hosted.is_full and hosted.seat_of(visit.guest) is None:
            self._seat(visit.guest, hosted)
        self._go(visit, hosted)

    def why_no_rematch(self, guest: Guest, hosted: HostedTable) -> Message | None:
        """An onlooker may follow the players to a rematch, but cannot call one."""
        if not hosted.is_over:
            return msg("A rematch can begin once this match is over.")
        if hosted.seat_of(guest) is None and not self._open_table_with(hosted.state.link):
            return msg("Only a player can call a rematch.")
        return None

    async def rematch(self, visit: Visit, hosted: HostedTable) -> None:
        self._check_may_enter(visit, hosted)
        if refusal := self.why_no_rematch(visit.guest, hosted):
            raise Refused(refusal)
        await self.reopen(visit, hosted)

    async def reopen(self, visit: Visit, hosted: HostedTable) -> None:
        """The first to ask opens the new table, and seats are held for those still at the old."""
        self._check_may_enter(visit, hosted)
        old = hosted.state
        if gathering := self._open_table_with(old.link):
            await self.join(visit, gathering)
            return
        state = old.new_table(self._new_code(), old.setup, visit.guest)
        state.link, state.removed, state.muted = old.link, old.removed, old.muted
        hosted.rematch = new = self._open_table(visit, state, hosted.talk)
        for guest in filter(hosted.is_here, hosted.guests):
            with suppress(Refused):
                self._seat(guest, new)
                state.invited.add(guest.id)
        self._refresh(new)
        self._tell(hosted)

    def deal(self, visit: Visit) -> None:
        """Fills the empty seats with bots, and deals."""
        if (hosted := visit.at) is None or not hosted.may_deal(visit.guest):
            raise Refused(msg("It is not for you to deal."))
        invited = hosted.state.invited
        hosted.seats[:] = [guest for guest in hosted.guests if guest.id not in invited]
        invited.clear()
        setup, names = hosted.setup, [guest.name for guest in hosted.guests]
        players = with_bots(setup.game, names, setup.players, setup.level)
        for seat, guest in enumerate(hosted.guests):
            hosted.state.sittings.append(Sitting(guest.id, players[seat].name, seat))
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

    def giving_up(self, guest: Guest) -> GivingUp:
        hosted = self.table_of(guest)
        if hosted is None or hosted.is_waiting or hosted.seat_of(guest) is None:
            return GivingUp(msg("Give up your seat?"))
        if seats.ending_for(hosted.state, guest) is Ending.LOST:
            question = msg("Give up your seat? It counts as a loss, and you cannot come back.")
            return GivingUp(question, is_a_loss=True)
        return GivingUp(msg("Give up your seat? It is not a loss, but you cannot come back."))

    async def give_up_seat(self, guest: Guest, asked: GivingUp | None = None) -> None:
        """A bot plays it from now on. It never costs more than the guest was `asked` about."""
        if hosted := self.table_of(guest):
            await self._open.load(hosted)
            if asked and not asked.is_a_loss and self.giving_up(guest).is_a_loss:
                raise Refused(msg("Giving up would now count as a loss, so you keep your seat."))
            self._vacate(guest, hosted)

    def claim(self, visit: Visit, seat: int) -> None:
        """An onlooker is promised a bot's seat at the next deal."""
        guest, hosted = visit.guest._replace(code=None), visit.at
        if hosted is None or seat not in hosted.seats_for(guest):
            raise Refused(msg("That is no longer possible."))
        self._check_may_sit(guest)
        hosted.state.claims[seat] = guest
        visit.has_had_a_seat = True
        deals, number = hosted.guide.deals, hosted.next_deal
        hosted.talk.report(guest, deals.plays_from(number, guest.name), deals.you_play_from(number))
        self._refresh(hosted)

    def remove(self, guest: Guest, hosted: HostedTable) -> None:
        """By its opener, from a table and its rematches. Their link and codes are renewed."""
        link = hosted.state.link
        hosted.state.removed.add(guest.id)
        link.renew()
        self.on_removed(guest, link)
        seen = (hosted, self._open_table_with(link), *(visit.at for visit in self.visits))
        for each in dict.fromkeys(one for one in seen if one and one.state.link is link):
            self._open.recode(each, self._new_code())
            for visit in [one for one in each.visits if one.guest.id == guest.id]:
                visit.sent_away = _REMOVED
                self.step_out(visit)
                visit.tell()
            self._vacate(guest, each, remover=hosted.opener)
        hosted.talk.report(guest, msg("{name} has been removed.", name=guest.name), _REMOVED)

    def review_saves(self) -> None:
        """After the disk has come back: warnings go, and empty tables may leave memory."""
        for hosted in [one for one in self.tables.values() if one.table and not one.visits]:
            self._refresh(hosted)
        for visit in self.visits:
            visit.tell()

    def _new_code(self) -> str:
        while (code := self._chance.table_code()) in self.tables:
            pass
        return code

    def _open_table_with(self, link: Link) -> HostedTable | None:
        return next((one for one in self.tables.values() if one.state.link is link), None)

    def _open_table(self, visit: Visit, state: TableState, talk: Talk | None = None) -> HostedTable:
        if sum(bool(one.visits) for one in self.tables.values()) >= self._limits.max_tables:
            raise Refused(
                plural(
                    "This host has room for {count} table, which is in use.",
                    "This host has room for {count} tables, all in use.",
                    self._limits.max_tables,
                )
            )
        self._check_may_sit(visit.guest)
        state.seats.append(visit.guest._replace(code=None))
        visit.has_had_a_seat = True
        self._go(visit, hosted := self._open.open(state, talk))
        return hosted

    def _go(self, visit: Visit, hosted: HostedTable | None) -> None:
        left, visit.at = visit.at, hosted
        visit.note_waiting(False)
        if left:
            left.visits.remove(visit)
            del left.talk.listeners[visit]
        if hosted:
            hosted.visits.append(visit)
            hosted.state.invited.discard(visit.guest.id)
            hosted.talk.welcome(visit.guest)
            hosted.talk.listeners[visit] = lambda: visit.tell()
            if (seat := hosted.seat_of(visit.guest)) is not None:
                hosted.clock.note_back(seat, by_key=False)
            elif hosted.private:
                hosted.state.onlookers.add(visit.guest.id)
            if hosted is self.table_of(visit.guest) and not visit.has_had_a_seat:
                visit.has_had_a_seat = True
                for other in self._visits_of(visit.guest):
                    if other is not visit:
                        other.notice = _SECOND_CONNECTION
                        other.tell()
        for changed in dict.fromkeys((left, left and left.rematch, hosted)):
            if changed:
                self._refresh(changed)

    def is_open(self, hosted: HostedTable) -> bool:
        return hosted in self._open

    @staticmethod
    def check_welcome(guest: Guest, hosted: HostedTable) -> None:
        if guest.id in hosted.state.removed:
            raise Refused(_REMOVED)

    def _check_may_enter(self, visit: Visit, hosted: HostedTable) -> None:
        if not visit.may_reach(hosted):
            raise Refused(_ONE_TABLE)
        self.check_welcome(visit.guest, hosted)

    def _check_may_sit(self, guest: Guest) -> None:
        if own := self.table_of(guest):
            raise Refused(msg("You have a seat at table {code}. Give it up first.", code=own.code))
        self._guests.register(guest.id)

    def _seat(self, guest: Guest, hosted: HostedTable) -> None:
        self._check_may_sit(guest)
        hosted.seats.append(guest._replace(code=None))

    def _vacate(self, guest: Guest, hosted: HostedTable, remover: Guest | None = None) -> None:
        if (claimed := hosted.claim_of(guest)) is not None:
            del hosted.state.claims[claimed]
        if self.is_open(hosted) and (seat := hosted.seat_of(guest)) is not None:
            if hosted.is_waiting:
                del hosted.seats[seat]
            else:
                hosted.leave_to_a_bot(seat, remover)
        self._refresh(hosted)

    def _follow(self, hosted: HostedTable, match: Match) -> None:
        if match.winner is not None and self.is_open(hosted):
            self._open.close(hosted)
            hosted.state.claims.clear()
            self.on_closed(hosted)
            self._tell(None)
        hosted.update_presence()

    def _refresh(self, hosted: HostedTable) -> None:
        had_guests, state = bool(hosted.guests), hosted.state
        if hosted.is_waiting and self.is_open(hosted):
            self._held_places.free_lapsed_seats(hosted)
            for visit in hosted.visits:
                if not hosted.is_full and hosted.seat_of(visit.guest) is None:
                    with suppress(Refused):
                        self._seat(visit.guest, hosted)
        if not hosted.guests and self.is_open(hosted):
            self._open.close(hosted)
            state.claims.clear()
            if had_guests:
                self.on_closed(hosted)
        self._held_places.free_lapsed_claims(hosted)
        self._held_places.time_absences(hosted, self.visits, is_open=self.is_open(hosted))
        hosted.announce()
        self._open.unload_if_unused(hosted)
        self._tell(hosted)

    def _needs(self, guest_id: str) -> bool:
        if self.is_here(guest_id):
            return True
        if (hosted := self.table_of(Guest(guest_id, ""))) is None:
            return False
        if len(hosted.guests) > 1 or hosted.visits:
            return True
        return hosted.state.deal > 1

    def _close_table_of(self, guest_id: str) -> None:
        if hosted := self.table_of(Guest(guest_id, "")):
            hosted.seats.clear()
            self._refresh(hosted)

    def _visits_of(self, guest: Guest) -> list[Visit]:
        return [visit for visit in self.visits if visit.guest.id == guest.id]

    def _call(self, guest: Guest) -> None:
        for visit in self._visits_of(guest):
            visit.tell()

    def _tell(self, hosted: HostedTable | None) -> None:
        for visit in {*self.browsing, *(hosted.visits if hosted else ())}:
            visit.tell()

"""Who is here, and who sits at which table. Every front end shares this one object."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from time import time
from typing import NamedTuple

from cardgames.engine.match import Match
from cardgames.host.errors import Refused
from cardgames.host.limits import Limits
from cardgames.host.people.codes import tidy_code
from cardgames.host.people.folders import PersonFolders
from cardgames.host.people.people import People
from cardgames.host.people.person import Person
from cardgames.host.tables import seats
from cardgames.host.tables.chance import Chance
from cardgames.host.tables.clocks import ClockState
from cardgames.host.tables.held_places import HeldPlaces
from cardgames.host.tables.hosted_table import Farewell, HostedTable, Visit
from cardgames.host.tables.missed_ends import note_who_missed_the_end
from cardgames.host.tables.open_tables import OpenTables
from cardgames.host.tables.table_state import Ending, Link, Sitting, TableOptions, TableState
from cardgames.host.tables.table_store import TableStore
from cardgames.host.tables.talk import Talk
from cardgames.language import Message, msg, plural
from cardgames.play.setup import Setup, with_bots
from cardgames.play.thinking import Thinker

MOST_TABLES = 20
DAYS_A_TABLE_WAITS = 14

_SECOND_CONNECTION = msg("Your seat has just been opened in another window or on another device.")
_REMOVED = msg("You have been removed from that table.")
_ONE_TABLE = msg("Your link lets you into one table only.")


class GivingUp(NamedTuple):
    """What a guest is asked before they give up a seat, and whether that would be a loss."""

    question: Message
    hosted: HostedTable | None
    is_a_loss: bool = False


class Lobby:
    """The guests who are connected, and their tables.

    Its methods raise Refused, with words for the guest. Those that may have to read a match from
    disk are async, and change nothing until they have.
    """

    def __init__(
        self,
        store: TableStore,
        people: People,
        folders: PersonFolders,
        limits: Limits,
        thinker_for: Callable[[Hashable], Thinker],
        chance: Chance,
    ) -> None:
        self._people, self._folders = people, folders
        self._limits, self._chance = limits, chance
        self._held_places = HeldPlaces(limits.grace, self.refresh)
        self.visits: list[Visit] = []
        self.browsing: set[Visit] = set()
        self.on_closed: Callable[[HostedTable], object] = lambda _: None
        """Told of a match that is over."""
        self.on_removed: Callable[[Person, Link], object] = lambda *_: None
        self.on_called: Callable[[Person], object] = lambda _: None
        """Told of someone for whom a table may have begun to wait."""
        self._open = OpenTables(store, people, limits, thinker_for, self._follow, self._call)
        self.tables = self._open.by_code

    def arrive(self, visit: Visit) -> None:
        self.visits.append(visit)
        self._tell(None)

    def depart(self, visit: Visit) -> None:
        self.visits.remove(visit)
        self.browsing.discard(visit)
        self.step_out(visit)
        self._tell(None)

    @contextmanager
    def putting_out(self, visits: Sequence[Visit], farewell: Farewell) -> Iterator[None]:
        """They get no seat and no table from now on, and leave theirs as the block ends."""
        for visit in visits:
            visit.farewell = farewell
        yield
        for visit in visits:
            self.step_out(visit)
            visit.on_put_out(farewell)

    def public_tables(self) -> list[HostedTable]:
        """A match that nobody is at has nothing to watch. A waiting table can be joined."""
        public = (hosted for hosted in self.tables.values() if not hosted.private)
        return [hosted for hosted in public if hosted.visits or hosted.has_a_free_seat]

    def tables_for(self, visit: Visit) -> list[HostedTable]:
        """Those to list for a guest."""
        if visit.is_confined:
            return list(filter(visit.may_reach, self.tables.values()))
        return self.public_tables()

    def tables_of(self, person: Person) -> list[HostedTable]:
        """Where they have a seat or are promised one. Those that wait for them come first."""
        own = (
            hosted
            for hosted in self.tables.values()
            if hosted.seat_of(person) is not None or hosted.claim_of(person) is not None
        )
        return sorted(own, key=lambda hosted: (not hosted.is_turn_of(person), hosted.code))

    def table_of(self, person: Person, at: HostedTable | None = None) -> HostedTable | None:
        """The table that they are `at`, if that is one of theirs, or else the first."""
        own = self.tables_of(person)
        return at if at in own else next(iter(own), None)

    def find(self, typed: str) -> HostedTable:
        if (hosted := self.tables.get(tidy_code(typed))) is None:
            raise Refused(msg("No table has that code."))
        return hosted

    def usual_options(self) -> TableOptions:
        return TableOptions(private=False, clock=ClockState(self._limits.turn_clock))

    def open(self, visit: Visit, setup: Setup, options: TableOptions) -> HostedTable:
        if visit.is_confined or visit.farewell:
            raise Refused(_ONE_TABLE)
        setup = Setup(setup.game, setup.players, level=setup.level, rules=dict(setup.rules))
        return self.open_table(visit, options.new_table(self.new_code(), setup, visit.person))

    async def join(self, visit: Visit, hosted: HostedTable) -> None:
        """Takes a free seat at a waiting table, or one's own, or else looks on."""
        self.check_may_enter(visit, hosted)
        await self.load(hosted)
        if not self.is_open(hosted) and not hosted.is_over:
            raise Refused(msg("That table has closed."))
        if visit not in self.visits or visit.farewell or visit.person.id in hosted.state.removed:
            self.refresh(hosted)  # It happened while the match was being read.
            raise Refused(_REMOVED)
        if hosted.wants(visit.person):
            self.seat(visit.person, hosted)
        elif hosted.offers_seat_to(visit.person):
            self._check_may_sit(visit.person)
        self._go(visit, hosted)

    def deal(self, visit: Visit) -> None:
        """Fills the empty seats with bots, and deals."""
        if (hosted := visit.at) is None or not hosted.may_deal(visit.person):
            raise Refused(msg("Someone else must deal at this table."))
        invited, concerned = hosted.state.invited, hosted.state.people
        hosted.state.seats[:] = [one.id for one in hosted.seated if one.id not in invited]
        invited.clear()
        setup, names = hosted.setup, [person.name for person in hosted.seated]
        players = with_bots(setup.game, names, setup.players, setup.level)
        for seat, person in enumerate(hosted.seated):
            hosted.state.sittings.append(Sitting(person.id, players[seat].name, seat))
        hosted.state.seen = dict.fromkeys(hosted.state.people, 1)
        hosted.state.seats += [None] * (setup.players - len(names))
        self._open.start(hosted, self._chance.deal(setup, players))
        self.refresh(hosted)
        for other in self.visits:
            if other.person.id in concerned:
                other.tell()

    def step_out(self, visit: Visit) -> None:
        """Away from the table, keeping any seat."""
        self._go(visit, None)

    def leave(self, visit: Visit) -> None:
        """Like stepping out, but a seat in the waiting room of a table with a clock is given up."""
        hosted = visit.at
        self.step_out(visit)
        if hosted and hosted.is_waiting and hosted.clock.seconds:
            self.vacate(visit.person, hosted)

    def giving_up(self, person: Person, at: HostedTable | None = None) -> GivingUp:
        hosted = self.table_of(person, at)
        if hosted is None or hosted.is_waiting or hosted.seat_of(person) is None:
            return GivingUp(msg("Give up your seat?"), hosted)
        if seats.ending_for(hosted.state, person) is Ending.LOST:
            question = msg("Give up your seat? It counts as a loss, and you cannot come back.")
            return GivingUp(question, hosted, is_a_loss=True)
        return GivingUp(
            msg("Give up your seat? It is not a loss, but you cannot come back."), hosted
        )

    async def give_up_seat(self, person: Person, asked: GivingUp | None = None) -> None:
        """A bot plays it from now on. It never costs more than the guest was `asked` about."""
        if (hosted := asked.hosted if asked else self.table_of(person)) in self.tables_of(person):
            assert hosted is not None
            await self.load(hosted)
            if asked and not asked.is_a_loss and self.giving_up(person, hosted).is_a_loss:
                raise Refused(msg("Giving up would now count as a loss, so you keep your seat."))
            self.vacate(person, hosted)

    def claim(self, visit: Visit, seat: int) -> None:
        """An onlooker is promised a bot's seat at the next deal."""
        person, hosted = visit.person, visit.at
        if hosted is None or seat not in hosted.seats_for(person):
            raise Refused(msg("That is no longer possible."))
        self._check_may_sit(person)
        hosted.state.claims[seat] = person.id
        visit.has_had_a_seat = True
        deals, number = hosted.guide.deals, hosted.next_deal
        hosted.talk.report(
            person, deals.plays_from(number, person.name), deals.you_play_from(number)
        )
        self.refresh(hosted)

    def remove(self, person: Person, hosted: HostedTable) -> None:
        """By its opener, from a table and its rematches. Their link and codes are renewed."""
        link = hosted.state.link
        hosted.state.removed.add(person.id)
        link.renew()
        self.on_removed(person, link)
        seen = (hosted, self.open_table_with(link), *(visit.at for visit in self.visits))
        for each in dict.fromkeys(one for one in seen if one and one.state.link is link):
            self.recode(each)
            for visit in [one for one in each.visits if one.person.id == person.id]:
                visit.sent_away = _REMOVED
                self.step_out(visit)
                visit.tell()
            self.vacate(person, each, remover=hosted.opener)
        hosted.talk.report(person, msg("{name} has been removed.", name=person), _REMOVED)

    def review_saves(self) -> None:
        """After the disk has come back: warnings go, and empty tables may leave memory."""
        for hosted in [one for one in self.tables.values() if one.table and not one.visits]:
            self.refresh(hosted)
        self.tell_everyone()

    def close_stale_tables(self) -> None:
        """Those that have waited too long for players, unless somebody is there now."""
        oldest = time() - DAYS_A_TABLE_WAITS * 24 * 3600
        for hosted in list(self.tables.values()):
            if hosted.is_waiting and hosted.state.opened_at < oldest and not hosted.visits:
                hosted.state.seats.clear()
                self.refresh(hosted)

    async def wake_bots(self) -> None:
        """At the start, for the matches that stopped at a bot's turn."""
        for hosted in [one for one in self.tables.values() if one.is_bots_turn]:
            with suppress(Refused):
                await self.load(hosted)

    async def finished_table(self, name: str) -> HostedTable:
        """From the host's copy of that name. Its link is new, unless a rematch is open."""
        hosted = await self._open.read_finished(name)
        state = hosted.state
        same = (one.state for one in self.tables.values())
        if rematch := next((one for one in same if one.link.series == state.link.series), None):
            state.link, state.removed = rematch.link, rematch.removed
        else:
            state.link.renew()
        self.recode(hosted)
        self.on_closed(hosted)
        return hosted

    def tell_everyone(self) -> None:
        for visit in self.visits:
            visit.tell()

    async def load(self, hosted: HostedTable) -> None:
        await self._open.load(hosted)

    def recode(self, hosted: HostedTable) -> None:
        self._open.recode(hosted, self.new_code())

    def new_code(self) -> str:
        while (code := self._chance.table_code()) in self.tables:
            pass
        return code

    def open_table_with(self, link: Link) -> HostedTable | None:
        return next((one for one in self.tables.values() if one.state.link is link), None)

    def open_table(self, visit: Visit, state: TableState, talk: Talk | None = None) -> HostedTable:
        if sum(bool(one.visits) for one in self.tables.values()) >= self._limits.max_tables:
            raise Refused(
                plural(
                    "This host has room for {count} table, which is in use.",
                    "This host has room for {count} tables, all in use.",
                    self._limits.max_tables,
                )
            )
        self._check_may_sit(visit.person)
        state.seats.append(visit.person.id)
        visit.has_had_a_seat = True
        self._go(visit, hosted := self._open.open(state, talk))
        return hosted

    def _go(self, visit: Visit, hosted: HostedTable | None) -> None:
        left, visit.at = visit.at, hosted
        visit.note_waiting(False)
        if left:
            left.visits.remove(visit)
            del left.talk.listeners[visit]
            left.note_left(visit.person)
        if hosted:
            hosted.visits.append(visit)
            hosted.state.invited.discard(visit.person.id)
            hosted.talk.welcome(visit.person)
            hosted.talk.listeners[visit] = lambda: visit.tell()
            if (seat := hosted.seat_of(visit.person)) is not None:
                hosted.clock.note_back(seat, by_key=False)
            elif hosted.private:
                hosted.state.onlookers.add(visit.person.id)
            if hosted in self.tables_of(visit.person) and not visit.has_had_a_seat:
                visit.has_had_a_seat = True
                for other in self.visits_of(visit.person):
                    if other is not visit:
                        other.notify(_SECOND_CONNECTION)
        for changed in dict.fromkeys((left, left and left.rematch, hosted)):
            if changed:
                self.refresh(changed)

    def is_open(self, hosted: HostedTable) -> bool:
        return hosted in self._open

    @staticmethod
    def check_welcome(person: Person, hosted: HostedTable) -> None:
        if person.id in hosted.state.removed:
            raise Refused(_REMOVED)

    def check_may_enter(self, visit: Visit, hosted: HostedTable) -> None:
        if visit.farewell:
            raise Refused(visit.farewell.words)
        if not visit.may_reach(hosted):
            raise Refused(_ONE_TABLE)
        self.check_welcome(visit.person, hosted)

    def _check_may_sit(self, person: Person) -> None:
        taken = [one for one in self.tables_of(person) if not one.offers_seat_to(person)]
        if len(taken) >= MOST_TABLES:
            raise Refused(
                plural(
                    "You already sit at {count} table. Finish a match, or give up a seat.",
                    "You already sit at {count} tables. Finish a match, or give up a seat.",
                    MOST_TABLES,
                )
            )
        self._folders.check_room(person)

    def seat(self, person: Person, hosted: HostedTable) -> None:
        self._check_may_sit(person)
        hosted.state.seats.append(person.id)

    def vacate(self, person: Person, hosted: HostedTable, remover: Person | None = None) -> None:
        if (claimed := hosted.claim_of(person)) is not None:
            del hosted.state.claims[claimed]
        if self.is_open(hosted) and (seat := hosted.seat_of(person)) is not None:
            if hosted.is_waiting:
                del hosted.state.seats[seat]
            else:
                hosted.leave_to_a_bot(seat, remover)
        self.refresh(hosted)

    def _follow(self, hosted: HostedTable, match: Match) -> None:
        if match.winner is not None and self.is_open(hosted):
            self._open.close(hosted)
            hosted.state.claims.clear()
            self.on_closed(hosted)
            note_who_missed_the_end(hosted, self._people)
            self.tell_everyone()
        hosted.update_presence()
        self._open.unload_if_unused(hosted)

    def refresh(self, hosted: HostedTable) -> None:
        if hosted.is_waiting and self.is_open(hosted):
            self._held_places.free_lapsed_seats(hosted)
            for visit in hosted.visits:
                if hosted.wants(visit.person) and not visit.farewell:
                    with suppress(Refused):
                        self.seat(visit.person, hosted)
            for person in hosted.seated if hosted.is_full else ():
                self.on_called(person)
        if not hosted.seated and self.is_open(hosted):
            self._open.close(hosted)
            hosted.state.claims.clear()
        if hosted.is_over:
            note_who_missed_the_end(hosted, self._people)
        self._held_places.free_lapsed_claims(hosted)
        self._held_places.time_absences(hosted, self.visits, is_open=self.is_open(hosted))
        hosted.announce()
        self._open.unload_if_unused(hosted)
        self._tell(hosted)

    def needs(self, person: Person) -> bool:
        return bool(self.visits_of(person)) or any(
            len(hosted.seated) > 1 or hosted.visits or hosted.state.deal > 1
            for hosted in self.tables_of(person)
        )

    def close_tables_of(self, person: Person) -> None:
        for hosted in self.tables_of(person):
            hosted.state.seats.clear()
            self.refresh(hosted)

    def visits_of(self, person: Person) -> list[Visit]:
        return [visit for visit in self.visits if visit.person is person]

    def _call(self, person: Person) -> None:
        self.on_called(person)
        for visit in self.visits_of(person):
            visit.tell()

    def _tell(self, hosted: HostedTable | None) -> None:
        for visit in {*self.browsing, *(hosted.visits if hosted else ())}:
            visit.tell()

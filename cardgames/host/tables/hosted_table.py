"""One table on the host: who has a seat, who is there, and when a bot plays for a person."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from time import monotonic, time
from typing import NamedTuple

from cardgames.engine.match import Match
from cardgames.host.people.people import People
from cardgames.host.people.person import Device, Person, Ticket
from cardgames.host.tables import seats
from cardgames.host.tables.bot_timer import BotTimer
from cardgames.host.tables.clocks import Absences, Turn, TurnClock
from cardgames.host.tables.table_state import Ending, TableState
from cardgames.host.tables.table_store import TableRecord, WaitingFile
from cardgames.host.tables.talk import Talk
from cardgames.language import Message, joined, msg
from cardgames.play.table import Table
from cardgames.play.thinking import Thinker
from cardgames.storage.profile import Profile
from cardgames.words.games import guide_for
from cardgames.words.guide import Guide


class Farewell(NamedTuple):
    """Why a connection is ended, and whether its device `may_return` at once."""

    words: Message
    may_return: bool = False


@dataclass(eq=False)
class Visit:
    """One connection. `tell` only wakes its front end, so any guest's task may call it.

    `sent_away` says why the guest is no longer at their table, and `notice` is other news for this
    connection alone, each until it has been shown it. With a `farewell` it has been put out, and
    its server, which sets `on_put_out`, closes it.
    """

    ticket: Ticket
    tell: Callable[[], object]
    profile: Profile
    thinker: Thinker
    at: "HostedTable | None" = None
    sent_away: Message | None = None
    notice: Message | None = None
    farewell: Farewell | None = None
    on_put_out: Callable[[Farewell], object] = lambda _: None
    has_had_a_seat: bool = False
    has_given_code: bool = False
    came_at: float = field(default_factory=time)
    _active_at: float = field(default_factory=monotonic)
    _is_waiting: bool = False
    _unread: Sequence[Message] = ()

    @property
    def person(self) -> Person:
        return self.ticket.person

    @property
    def device(self) -> Device | None:
        return self.ticket.device

    @property
    def address(self) -> str:
        return self.ticket.address

    @property
    def is_confined(self) -> bool:
        return self.ticket.is_confined

    @property
    def seconds_idle(self) -> float:
        """Waiting for others is not idling."""
        return 0.0 if self._is_waiting else monotonic() - self._active_at

    def notify(self, news: Message) -> None:
        """It does not cover earlier news that no key has been pressed since."""
        self._unread = list(dict.fromkeys([*self._unread, news]))
        self.notice = joined(self._unread, " ")
        self.tell()

    def may_reach(self, hosted: "HostedTable") -> bool:
        passes = self.device.passes if self.device else ()
        return not self.is_confined or hosted.state.link.series in passes

    def note_key(self) -> bool:
        """Returns whether the key was spent on taking the seat back from a bot."""
        self._active_at, self._unread = monotonic(), ()
        return self.at is not None and self.at.wake(self.person)

    def note_waiting(self, is_waiting: bool) -> None:
        if self._is_waiting:
            self._active_at = monotonic()
        self._is_waiting = is_waiting


class HostedTable:
    """A table on the host. All that it knows is in its `state`, which it saves when that changes.

    It waits for players until it has a `record`. Its match is in `table` only while someone is
    there, or while it is not saved. The rest is about connections, and ends with them. `call`
    tells a guest of a change, wherever on the host they are.
    """

    def __init__(
        self,
        state: TableState,
        talk: Talk,
        people: People,
        grace: int | None,
        call: Callable[[Person], object],
    ) -> None:
        self.state, self.talk, self._call = state, talk, call
        self.setup, self.private, self._people = state.setup, state.private, people
        self.waiting_file: WaitingFile | None = None
        self.record: TableRecord | None = None
        self.table: Table | None = None
        self.visits: list[Visit] = []
        self.rematch: HostedTable | None = None
        self.absences, self.clock = Absences(), TurnClock(state.clock, grace)
        self._bot_timer, self._is_stopped = BotTimer(), False
        self._deals_reached: dict[str, int] = {}
        self._shown: dict[str, int] = {}
        self._called: tuple[Person | None, Turn | None] = (None, None)
        self._saved = state.written()

    @property
    def code(self) -> str:
        return self.state.code

    @property
    def guide(self) -> Guide:
        return guide_for(self.setup.game)

    @property
    def next_deal(self) -> int:
        """The first that has not been dealt. Someone at a score sheet has one more to go."""
        return self.state.deal + 1

    @property
    def is_waiting(self) -> bool:
        return self.record is None

    @property
    def is_full(self) -> bool:
        return len(self.state.seats) >= self.setup.players

    @property
    def has_a_free_seat(self) -> bool:
        return self.is_waiting and not self.is_full

    @property
    def is_bots_turn(self) -> bool:
        """It needs no match in memory."""
        turn, state = self.state.clock.turn, self.state
        is_on = any(state.seats) and not state.paused_by
        return is_on and turn is not None and not state.seats[turn.seat]

    @property
    def is_in_play(self) -> bool:
        return self.table is not None and self.table.match.winner is None and bool(self.seated)

    @property
    def is_over(self) -> bool:
        return self.table is not None and self.table.match.winner is not None

    @property
    def seats(self) -> Sequence[Person | None]:
        return [self._people[one] if one else None for one in self.state.seats]

    @property
    def seated(self) -> list[Person]:
        return [self._people[one] for one in self.state.seats if one]

    @property
    def claimants(self) -> list[Person]:
        return [self._people[one] for one in self.state.claims.values()]

    @property
    def company(self) -> list[Person]:
        """The players, here or not, and then the onlookers."""
        return list(dict.fromkeys((*self.seated, *(visit.person for visit in self.visits))))

    @property
    def opener(self) -> Person | None:
        """Whoever opened the table, or the first in line once they have given up their seat."""
        openers = (person for person in self.seated if person.id == self.state.opener)
        return next(openers, next(iter(self.seated), None))

    @property
    def dealer(self) -> Person | None:
        """Who may fill the table with bots. With a clock, an absent opener holds up nobody."""
        here = filter(self.is_here, (self.opener, *self.seated)) if self.clock.seconds else ()
        return next(iter(here), self.opener)

    @property
    def awaited(self) -> Person | None:
        """The person whom the table is waiting for, if it is waiting for a person."""
        if self.is_waiting:
            return self.dealer
        if not self.table or self.state.paused_by or (turn := self.table.match.turn) is None:
            return None
        return None if turn in self.table.stood_in else self.seats[turn]

    @property
    def seats_for_latecomers(self) -> list[int]:
        if not self.state.latecomers or not self.is_in_play:
            return []
        return [
            seat for seat, one in enumerate(self.seats) if not one and seat not in self.state.claims
        ]

    def is_turn_of(self, person: Person) -> bool:
        """It needs no match in memory."""
        turn = self.state.clock.turn
        return turn is not None and turn.seat == self.seat_of(person)

    def waits_for(self, person: Person) -> bool:
        """Whether other people wait for this person's move."""
        return not self.is_waiting and len(self.seated) > 1 and self.awaited is person

    def seats_for(self, person: Person) -> list[int]:
        """Those that a latecomer may claim. Whoever has left this match gets none."""
        return [] if seats.has_left(self.state, person) else self.seats_for_latecomers

    def code_for(self, person: Person) -> str | None:
        """A private table's code is its invitation, and so for its players only."""
        return None if self.private and self.seat_of(person) is None else self.code

    def may_deal(self, person: Person) -> bool:
        """Anyone who sits at a full table may."""
        if not self.is_waiting or self.seat_of(person) is None or self.offers_seat_to(person):
            return False
        return self.dealer is person or (self.is_full and not self.state.invited)

    def wants(self, person: Person) -> bool:
        """Whether it has a free seat that this person could take."""
        is_new = self.seat_of(person) is None and person.id not in self.state.removed
        return self.has_a_free_seat and is_new

    def offers_seat_to(self, person: Person) -> bool:
        """At a rematch that they have not come to yet."""
        return person.id in self.state.invited

    def is_opener(self, person: Person) -> bool:
        return self.opener is not None and self.opener.id == person.id

    def seat_of(self, person: Person) -> int | None:
        return self.state.seats.index(person.id) if person.id in self.state.seats else None

    def claim_of(self, person: Person) -> int | None:
        return next((seat for seat, other in self.state.claims.items() if other == person.id), None)

    def is_here(self, person: Person | None) -> bool:
        return person is not None and any(visit.person.id == person.id for visit in self.visits)

    def may_give_turn_to_a_bot(self, person: Person) -> bool:
        """Whether this player is waiting for someone who is overdue, at a table with no clock."""
        awaited = None if self.is_waiting else self.awaited
        if awaited is None or awaited.id == person.id or self.seat_of(person) is None:
            return False
        return self.seat_of(awaited) in self.clock.overdue

    def tell(self) -> None:
        for visit in self.visits:
            visit.tell()

    @property
    def warning(self) -> Message | None:
        return self.record.warning if self.record else None

    def save(self, match: Match) -> None:
        """What a move changes at the table is written with the move."""
        assert self.record is not None
        state, deal = self.state, match.steps[-1].state.deal
        for person in (
            seats.seat_latecomers(state, match, self._people) if deal > state.deal else ()
        ):
            others = msg("{name} has taken a seat.", name=person)
            self.talk.report(person, others, msg("The seat is yours now."))
        state.deal = deal
        state.seen |= self._shown
        self.clock.note_turn(Turn.of(match))
        self._saved = state.written()
        self.record.save(match)

    def update_names(self) -> None:
        if self.table:
            seats.update_names(self.state, self.table.match, self._people)

    @property
    def pauser(self) -> str | None:
        """The name of whoever has paused the table."""
        return self.state.paused_by and self._people.name_of(self.state.paused_by)

    def discard_waiting_file(self) -> None:
        if self.waiting_file:
            self.waiting_file.discard()
        self.waiting_file = None

    def leave_to_a_bot(self, seat: int, remover: Person | None) -> None:
        """For a player who gives up, unless there is a `remover`."""
        assert self.table is not None
        state, match, person = self.state, self.table.match, self.seats[seat]
        assert person is not None
        if remover:
            seats.note_removal(state, match, seat, remover)
        ending = Ending.REMOVED if remover else seats.ending_for(state, person)
        seats.leave(state, match, seat, ending)
        self.clock.wake(seat)
        self.table.save()
        news = msg(
            "The computer takes the place of {name}, under the name {bot}.",
            name=person,
            bot=match.players[seat].name,
        )
        if not remover:
            news = joined([seats.gave_up(person, ending), news], " ")
        self.talk.report(person, news, msg("You have given up your seat."))

    def wake(self, person: Person) -> bool:
        """At a key or a tap. Returns whether a bot had stayed in their seat."""
        if (seat := self.seat_of(person)) is None:
            return False
        if seat in self.clock.overdue:
            self.clock.note_back(seat, by_key=True)
            self.announce()
        if seat not in self.clock.bot_held:
            return False
        self.clock.wake(seat)
        self.talk.report(
            person, msg("{name} is back.", name=person), msg("You have your seat back.")
        )
        self.announce()
        return True

    def steps_seen_by(self, person: Person) -> int:
        """A table of format 1 does not say, and then they have seen all."""
        assert self.table is not None
        everything = len(self.table.match.steps)
        return self._shown.get(person.id) or self.state.seen.get(person.id, everything)

    def has_seen_all(self, person: Person) -> bool:
        assert self.table is not None
        return self.steps_seen_by(person) >= len(self.table.match.steps)

    def note_left(self, person: Person) -> None:
        if self.table and self.seat_of(person) is not None:
            self.state.seen[person.id] = self._shown.get(person.id, len(self.table.match.steps))

    def note_reached(self, person: Person, deal: int, step: int) -> None:
        """Someone who is still at the last deal's score sheet is not waiting for anyone."""
        if self.seat_of(person) is not None:
            self._shown[person.id] = max(step, self._shown.get(person.id, 0))
        has_place = self.seat_of(person) is not None or self.claim_of(person) is not None
        if has_place and self._deals_reached.get(person.id, 0) < deal:
            self._deals_reached[person.id] = deal
            self.update_presence()

    def note_notified(self, person: Person) -> bool:
        """Returns whether it is the first time in this turn."""
        if person.id in self.state.clock.notified:
            return False
        self.state.clock.notified.add(person.id)
        self._save_changes()
        return True

    def announce(self) -> None:
        if self.table:
            self.table.announce()
        else:
            self.update_presence()

    def update_presence(self) -> None:
        """Works out who is away, whom a bot plays for and whose clock runs, and saves a change."""
        if self._is_stopped:
            return
        if self.table:
            self._mind_the_turn(self.table)
        self._bot_timer.keep_time(self.table if self.is_bots_turn else None, bool(self.visits))
        awaited = self.awaited
        for visit in self.visits:
            visit.note_waiting(awaited is not None and awaited.id != visit.person.id)
        called, self._called = self._called, (awaited, self.clock.timed)
        if called != self._called and not self.is_waiting:
            for person in filter(None, {called[0], awaited}):
                self._call(person)
        self._save_changes()

    def _save_changes(self) -> None:
        if (written := self.state.written()) != self._saved:
            if self.table:
                self.table.save()
            elif self.waiting_file:
                self._saved = written
                self.waiting_file.save(self.state)
            elif self.record:
                self._saved = written
                self.record.save_state()

    def stop(self) -> None:
        self.clock.stop()
        self.absences.keep_time(set(), 0, self.tell)
        self._bot_timer.keep_time(None, is_visited=False)
        self._is_stopped = True
        if self.table:
            self.table.is_paused = True

    def run_out_of_time(self) -> None:
        person = self.seats[seat := self.clock.run_out()]
        assert person is not None
        if seat in self.clock.bot_held:
            others = msg("The computer plays for {name} until they are back.", name=person)
            self.talk.report(
                person, others, msg("The computer plays for you until you tap or press a key.")
            )
        else:
            others = msg("Time is up: the computer plays this turn for {name}.", name=person)
            self.talk.report(
                person, others, msg("Time is up: the computer plays this turn for you.")
            )
        self.announce()

    def _mind_the_turn(self, table: Table) -> None:
        clock, state = self.clock, self.state
        clock.note_turn(turn := Turn.of(table.match))
        table.away = {seat for seat in table.humans if not self.is_here(self.seats[seat])}
        awake = set(table.humans) - table.away - clock.bot_held
        missed = {clock.missed.seat} if clock.missed else set()
        # With nobody awake the match waits, and does not play itself out.
        table.stood_in = clock.bot_held | missed if awake else set()
        table.is_paused = state.paused_by is not None or not self.seated
        at_the_score_sheet = {
            seat
            for seat, person in enumerate(self.seats)
            if person and self._deals_reached.get(person.id, state.deal) < state.deal
        }
        if turn is None or self.awaited is None:
            clock.stop()
        elif not clock.seconds:
            clock.wait_with_no_clock(is_away=turn.seat in table.away, on_overdue=self.announce)
        elif awake - at_the_score_sheet - {turn.seat}:
            is_away = turn.seat in table.away
            clock.run(is_away=is_away, on_showing=self._show_clock, on_out=self.run_out_of_time)
        else:
            clock.stop()

    def _show_clock(self) -> None:
        self.tell()
        if awaited := self.awaited:
            self._call(awaited)

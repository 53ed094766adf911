"""One table on the host: who has a seat, who is there, and when a bot stands in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from time import monotonic

from cardgames.engine.players import Player
from cardgames.host.clocks import Grace, Turn, TurnClock
from cardgames.host.guests import Guest
from cardgames.host.table_notes import Sitting, TableNotes
from cardgames.host.table_store import TableRecord
from cardgames.host.talk import Talk
from cardgames.language import Message, msg
from cardgames.storage import seating
from cardgames.storage.profile import Profile
from cardgames.table.setup import Setup, with_bots
from cardgames.table.table import STAND_IN, Table
from cardgames.table.thinking import Thinker


@dataclass(eq=False)
class Visit:
    """One connection. `tell` only posts a message to its door, so any guest's task may call it.

    `sent_away` says why the guest is no longer at their table, until the door has shown it.
    Someone who came to a closed host by link has `circles`, and reaches only the tables of those.
    """

    guest: Guest
    tell: Callable[[], object]
    profile: Profile
    thinker: Thinker
    at: "HostedTable | None" = None
    sent_away: Message | None = None
    circles: Sequence[str] = ()
    _active_at: float = field(default_factory=monotonic)
    _is_waiting: bool = False

    @property
    def seconds_idle(self) -> float:
        """Waiting for others is not idling."""
        return 0.0 if self._is_waiting else monotonic() - self._active_at

    def may_reach(self, hosted: "HostedTable") -> bool:
        return not self.circles or hosted.notes.link.circle in self.circles

    def note_key(self) -> bool:
        """Returns whether the key was spent on taking the seat back from a bot."""
        self._active_at = monotonic()
        return self.at is not None and self.at.wake(self.guest)

    def note_waiting(self, is_waiting: bool) -> None:
        if self._is_waiting:
            self._active_at = monotonic()
        self._is_waiting = is_waiting


class HostedTable:
    """It waits for players until it has a `record`, and until then `seats` has only its guests.

    Its match is in `table` only while someone is there, or while it is not saved. Those `invited`
    have a seat held for a rematch. `claims` has the seats that latecomers get after the deal
    `claimed_in`.
    """

    def __init__(self, notes: TableNotes, setup: Setup, grace: float, talk: Talk) -> None:
        self.notes, self.setup, self.talk = notes, setup, talk
        self.code, self.private, self.seats = notes.code, notes.private, notes.seats
        self.record: TableRecord | None = None
        self.table: Table | None = None
        self.visits: list[Visit] = []
        self.rematch: HostedTable | None = None
        self.invited: set[str] = set()
        self.claims: dict[int, Guest] = {}
        self.claimed_in = 0
        self.paused_by: Guest | None = None
        self.grace, self.clock = Grace(grace), TurnClock(notes.clock)
        self._turn: Turn | None = None
        self._deals_reached: dict[str, int] = {}

    @property
    def is_waiting(self) -> bool:
        return self.record is None

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= self.setup.players

    @property
    def is_in_play(self) -> bool:
        return self.table is not None and self.table.match.winner is None and bool(self.guests)

    @property
    def is_over(self) -> bool:
        return self.table is not None and self.table.match.winner is not None

    @property
    def guests(self) -> list[Guest]:
        return [guest for guest in self.seats if guest]

    @property
    def company(self) -> list[Guest]:
        """The players, here or not, and then the onlookers."""
        everyone = (*self.guests, *(visit.guest._replace(code=None) for visit in self.visits))
        return list({guest.id: guest for guest in reversed(everyone)}.values())[::-1]

    @property
    def opener(self) -> Guest | None:
        """Whoever opened the table, or the first in line once they have given up their seat."""
        openers = (guest for guest in self.guests if guest.id == self.notes.opener)
        return next(openers, next(iter(self.guests), None))

    @property
    def dealer(self) -> Guest | None:
        """The first in line who is here, so that one dropped link does not hold up the rest."""
        return next(filter(self.is_here, self.guests), None)

    @property
    def awaited(self) -> Guest | None:
        """The person whom the table is waiting for, if it is waiting for a person."""
        if self.is_waiting:
            return self.dealer
        if not self.table or self.paused_by or (turn := self.table.match.turn) is None:
            return None
        guest = self.seats[turn]
        return None if turn in self.table.stood_in or self.is_overdue(guest) else guest

    @property
    def seats_for_latecomers(self) -> list[int]:
        if not self.notes.latecomers or not self.is_in_play:
            return []
        return [seat for seat, one in enumerate(self.seats) if not one and seat not in self.claims]

    def may_deal(self, guest: Guest) -> bool:
        return self.is_waiting and self.dealer is not None and self.dealer.id == guest.id

    def is_opener(self, guest: Guest) -> bool:
        return self.opener is not None and self.opener.id == guest.id

    def seat_of(self, guest: Guest) -> int | None:
        seats = (seat for seat, other in enumerate(self.seats) if other and other.id == guest.id)
        return next(seats, None)

    def claim_of(self, guest: Guest) -> int | None:
        return next((seat for seat, other in self.claims.items() if other.id == guest.id), None)

    def is_here(self, guest: Guest | None) -> bool:
        return guest is not None and any(visit.guest.id == guest.id for visit in self.visits)

    def is_overdue(self, guest: Guest | None) -> bool:
        return guest is None or guest.id in self.grace.overdue

    def tell(self) -> None:
        for visit in self.visits:
            visit.tell()

    def leave_to_a_bot(self, seat: int, *, counts: bool) -> None:
        """Unless the sitting `counts`, it leaves no mark in the standings."""
        assert self.table is not None
        match, sittings = self.table.match, self.notes.sittings
        self.seats[seat] = None
        self.clock.wake(seat)
        seating.hand_over(match, seat, match.players[seat]._replace(bot=STAND_IN))
        for sitting in [one for one in sittings if (one.seat, one.last) == (seat, None)]:
            sittings.remove(sitting)
            if counts:
                sittings.append(sitting._replace(last=len(match.steps)))
        if self.guests:
            self.table.save()

    def seat_latecomers(self) -> None:
        """Only as a deal is made, since a seat's hand must never be seen by two people."""
        assert self.table is not None
        match, claims, self.claims = self.table.match, self.claims, {}
        for seat, guest in claims.items():
            names = [one.name for other, one in enumerate(match.players) if other != seat]
            name = with_bots(self.setup.game, [*names, guest.name], len(names) + 1, STAND_IN)[
                -1
            ].name
            seating.hand_over(match, seat, Player(name))
            self.seats[seat] = guest
            self.notes.sittings.append(Sitting(guest.id, name, seat, len(match.steps)))
            self.talk.report(
                guest, msg("{name} has taken a seat.", name=name), msg("The seat is yours now.")
            )
        self.table.save()

    def wake(self, guest: Guest) -> bool:
        """Returns whether a bot had stayed in their seat."""
        if (seat := self.seat_of(guest)) is None or seat not in self.clock.dozing:
            return False
        self.clock.wake(seat)
        self.talk.report(
            guest, msg("{name} is back.", name=guest.name), msg("You have your seat back.")
        )
        self.announce()
        return True

    def note_reached(self, guest: Guest, deal: int) -> None:
        """Someone who is still at the last deal's score sheet is not waiting for anyone."""
        has_place = self.seat_of(guest) is not None or self.claim_of(guest) is not None
        if has_place and self._deals_reached.get(guest.id) != deal:
            self._deals_reached[guest.id] = deal
            self.take_roll()

    def announce(self) -> None:
        if self.table:
            self.table.announce()
        else:
            self.take_roll()

    def take_roll(self) -> None:
        """Works out who is away, whom a bot stands in for, and whose clock is running."""
        timed = None
        if table := self.table:
            turn = Turn.of(table.match)
            self.clock.note_turn(turn, self._turn)
            self._turn, clock = turn, self.clock
            table.away = {seat for seat in table.humans if not self.is_here(self.seats[seat])}
            awake = set(table.humans) - table.away - clock.dozing
            overdue = {seat for seat in table.humans if self.is_overdue(self.seats[seat])}
            missed = {clock.missed.seat} if clock.missed else set()
            # With nobody awake the match waits, and does not play itself out.
            table.stood_in = overdue | clock.dozing | missed if awake else set()
            table.is_paused = self.paused_by is not None
            deal = table.match.steps[-1].state.deal
            behind = {
                seat
                for seat, guest in enumerate(self.seats)
                if guest and self._deals_reached.get(guest.id, deal) < deal
            }
            if turn and self.awaited and awake - behind - {turn.seat}:
                timed = turn
        self.clock.time(timed, self.tell, self.run_out_of_time)
        awaited = self.awaited
        for visit in self.visits:
            visit.note_waiting(awaited is not None and awaited.id != visit.guest.id)

    def run_out_of_time(self) -> None:
        guest = self.seats[seat := self.clock.run_out()]
        assert guest is not None
        if seat in self.clock.dozing:
            others = msg("A bot plays for {name} until they are back.", name=guest.name)
            self.talk.report(guest, others, msg("A bot plays for you until you press a key."))
        else:
            others = msg("Time is up: a bot plays this turn for {name}.", name=guest.name)
            self.talk.report(guest, others, msg("Time is up: a bot plays this turn for you."))
        self.announce()

"""How long a table waits: for someone who is away, and for someone who is slow."""

import asyncio
import contextvars
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial
from math import ceil
from time import monotonic, time
from typing import NamedTuple

from cardgames.engine.match import Match
from cardgames.language import Message, plural, term

SHOWN_FOR = 20
"""The turn clock shows for its last so many seconds."""
CHOICES = (0, 30, 60, 120, 300)
SECONDS_TO_BE_OVERDUE = 600
"""At a table with no clock, the others may then let the computer play a turn."""

_MISSES_FOR_A_BOT_TO_STAY = 2
_HERE, _AWAY = "here", "away"


def clock_in_words(seconds: int) -> Message:
    if not seconds:
        return term("turn clock", "none, can take days")
    if seconds % 60:
        return plural("{count} second", "{count} seconds", seconds)
    return plural("{count} minute", "{count} minutes", seconds // 60)


def later(seconds: float, action: Callable[[], object]) -> asyncio.TimerHandle:
    # A fresh context, since the timer belongs to no guest's app.
    return asyncio.get_running_loop().call_later(seconds, action, context=contextvars.Context())


class Absences:
    """A timer for each absent guest's place. `lapsed` has those whose time has run out."""

    def __init__(self) -> None:
        self.lapsed: set[str] = set()
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def keep_time(self, absent: set[str], seconds: float, on_lapse: Callable[[], object]) -> None:
        """Starts a timer for each who has just gone, and stops that of each who is back."""
        for person_id in self._timers.keys() - absent:
            self._timers.pop(person_id).cancel()
        self.lapsed &= absent

        def run_out(person_id: str) -> None:
            self.lapsed.add(person_id)
            on_lapse()

        for person_id in absent - self._timers.keys():
            self._timers[person_id] = later(seconds, partial(run_out, person_id))


class Turn(NamedTuple):
    """A seat's whole turn, however many moves it has, and the step that began it."""

    seat: int
    began: int

    @classmethod
    def of(cls, match: Match) -> "Turn | None":
        if (seat := match.turn) is None:
            return None
        began = len(match.steps) - 1
        # A move that leads to anything more, such as a trick taken, has ended its turn.
        while match.steps[began].seat == seat and len(match.steps[began].events) == 1:
            began -= 1
        return cls(seat, began)


class Countdown(NamedTuple):
    """The seconds that a seat has left."""

    seat: int
    seconds: int


@dataclass
class ClockState:
    """The saved part of a table's clock. With 0 `seconds` the table has no clock."""

    seconds: int = 0
    turn: Turn | None = None
    waiting_since: float = 0.0
    """When the table began to wait for this turn, in seconds since 1970."""
    spent: dict[str, float] = field(default_factory=dict)
    """The seconds that this turn has used of each allowance, as of the clock's last stop."""
    is_missed: bool = False
    """Whether a bot has been given this turn."""
    misses: dict[int, int] = field(default_factory=dict)
    """For each seat, how many of its turns in a row have run out."""
    overdue: dict[int, bool] = field(default_factory=dict)
    """The seats that a table with no clock has waited too long for, and whether each was away."""
    notified: set[str] = field(default_factory=set)
    """Those who were sent a notification of this turn, or before the deal, of the full table."""


class _Run(NamedTuple):
    turn: Turn
    allowance: str
    since: float


class TurnClock:
    """The clock of one table. With a `grace`, that is the time for someone who is away."""

    def __init__(self, state: ClockState, grace: int | None) -> None:
        self._state = state
        self._allowed = {_HERE: state.seconds} | ({} if grace is None else {_AWAY: grace})
        self._run: _Run | None = None
        self._timer: asyncio.TimerHandle | None = None

    @property
    def seconds(self) -> int:
        return self._state.seconds

    @property
    def timed(self) -> Turn | None:
        """The turn that the clock is running for."""
        return self._run.turn if self._run else None

    @property
    def missed(self) -> Turn | None:
        """The turn that a bot has been given, while it lasts."""
        return self._state.turn if self._state.is_missed else None

    @property
    def bot_held(self) -> set[int]:
        """The seats in which a bot stays."""
        return {
            seat for seat, count in self._state.misses.items() if count >= _MISSES_FOR_A_BOT_TO_STAY
        }

    @property
    def overdue(self) -> Collection[int]:
        return self._state.overdue.keys()

    @property
    def seconds_used(self) -> float:
        """By the present turn, in all."""
        running = monotonic() - self._run.since if self._run else 0.0
        return running + sum(self._state.spent.values())

    @property
    def countdown(self) -> Countdown | None:
        """While the clock shows."""
        if self._run is None or (left := ceil(self._left(self._run))) > SHOWN_FOR:
            return None
        return Countdown(self._run.turn.seat, max(0, left))

    def note_turn(self, turn: Turn | None) -> None:
        state = self._state
        if turn == (last := state.turn):
            return
        self.stop()
        if last and not state.is_missed and last.seat not in self.bot_held:
            state.misses.pop(last.seat, None)
            state.overdue.pop(last.seat, None)
        state.turn, state.spent, state.is_missed = turn, {}, False
        state.notified = set()
        self.wait_afresh()

    def wait_afresh(self) -> None:
        self._state.waiting_since = time()

    def run(
        self, *, is_away: bool, on_showing: Callable[[], object], on_out: Callable[[], object]
    ) -> None:
        """For the present turn, with the time that it has left."""
        allowance = _AWAY if is_away and _AWAY in self._allowed else _HERE
        if not (turn := self._state.turn) or (self._run and self._run.allowance == allowance):
            return
        self.stop()
        self._run = run = _Run(turn, allowance, monotonic())

        def show() -> None:
            self._timer = later(self._left(run), on_out)
            on_showing()

        self._timer = later(self._left(run) - SHOWN_FOR, show)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        if run := self._run:
            self._state.spent[run.allowance] = self._spent(run)
        self._run = self._timer = None

    def run_out(self) -> int:
        """Returns whose turn it was."""
        assert self.timed is not None
        seat, misses = self.timed.seat, self._state.misses
        misses[seat] = misses.get(seat, 0) + 1
        self.give_turn_to_a_bot()
        return seat

    def give_turn_to_a_bot(self) -> None:
        self.stop()
        self._state.is_missed = True

    def wait_with_no_clock(self, *, is_away: bool, on_overdue: Callable[[], object]) -> None:
        """Notes that the present turn is overdue, or else sets a timer for when it will be."""
        self.stop()
        state = self._state
        if state.turn is None:
            return
        if (left := state.waiting_since + SECONDS_TO_BE_OVERDUE - time()) > 0:
            self._timer = later(left, on_overdue)
        else:
            state.overdue.setdefault(state.turn.seat, is_away)

    def note_back(self, seat: int, *, by_key: bool) -> None:
        """Connecting is a sign of life only from someone who had been away."""
        state = self._state
        if seat in state.overdue and (by_key or state.overdue[seat]):
            del state.overdue[seat]
            if state.turn and state.turn.seat == seat:
                self.wait_afresh()

    def wake(self, seat: int) -> None:
        """The seat is its holder's again, with a whole turn's time."""
        state = self._state
        state.misses.pop(seat, None)
        state.overdue.pop(seat, None)
        if state.turn and state.turn.seat == seat:
            self.stop()
            state.spent, state.is_missed = {}, False

    def _spent(self, run: _Run) -> float:
        return self._state.spent.get(run.allowance, 0.0) + monotonic() - run.since

    def _left(self, run: _Run) -> float:
        return self._allowed[run.allowance] - self._spent(run)

"""How long a table waits: for someone who is away, and for someone who is slow."""

import asyncio
import contextvars
from collections import Counter
from collections.abc import Callable
from functools import partial
from math import ceil
from time import monotonic
from typing import NamedTuple

from cardgames.engine.match import Match
from cardgames.language import Message, plural, term

SHOWN_FOR = 20
"""The turn clock shows for its last so many seconds."""
CHOICES = (0, 30, 60, 120, 300)

_MISSES_TO_DOZE = 2


def clock_in_words(seconds: int) -> Message:
    if not seconds:
        return term("turn clock", "none")
    if seconds % 60:
        return plural("{count} second", "{count} seconds", seconds)
    return plural("{count} minute", "{count} minutes", seconds // 60)


def _later(seconds: float, action: Callable[[], object]) -> asyncio.TimerHandle:
    # A fresh context, since the timer belongs to no guest's app.
    return asyncio.get_running_loop().call_later(seconds, action, context=contextvars.Context())


class Grace:
    """A guest who has been away for `seconds` is overdue."""

    def __init__(self, seconds: float) -> None:
        self.overdue: set[str] = set()
        self._seconds = seconds
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def count(self, absent: set[str], on_overdue: Callable[[], object]) -> None:
        for guest_id in self._timers.keys() - absent:
            self._timers.pop(guest_id).cancel()
        self.overdue &= absent

        def run_out(guest_id: str) -> None:
            self.overdue.add(guest_id)
            on_overdue()

        for guest_id in absent - self._timers.keys():
            self._timers[guest_id] = _later(self._seconds, partial(run_out, guest_id))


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
    seat: int
    seconds: int


class TurnClock:
    """A bot plays the turn that is `missed`, and every turn of a seat that is `dozing`."""

    def __init__(self, seconds: int) -> None:
        self.seconds = seconds
        self.missed: Turn | None = None
        self.dozing: set[int] = set()
        self.timed: Turn | None = None
        self._misses: Counter[int] = Counter()
        self._ends_at = 0.0
        self._timer: asyncio.TimerHandle | None = None

    @property
    def countdown(self) -> Countdown | None:
        """While the clock shows."""
        left = ceil(self._ends_at - monotonic())
        return (
            Countdown(self.timed.seat, max(0, left)) if self.timed and left <= SHOWN_FOR else None
        )

    def time(
        self, turn: Turn | None, on_showing: Callable[[], object], on_out: Callable[[], object]
    ) -> None:
        """Runs for this turn, from the start unless it is running for it already. None stops it."""
        if not self.seconds or turn == self.timed:
            return
        if self._timer:
            self._timer.cancel()
        self.timed, self._timer = turn, None

        def show() -> None:
            self._timer = _later(self._ends_at - monotonic(), on_out)
            on_showing()

        if turn:
            self._ends_at = monotonic() + self.seconds
            self._timer = _later(max(0, self.seconds - SHOWN_FOR), show)

    def run_out(self) -> int:
        """Returns whose turn it was."""
        assert self.timed is not None
        self.missed = self.timed
        self._misses[seat := self.timed.seat] += 1
        if self._misses[seat] >= _MISSES_TO_DOZE:
            self.dozing.add(seat)
        return seat

    def note_turn(self, turn: Turn | None, last: Turn | None) -> None:
        if last and turn != last and last != self.missed and last.seat not in self.dozing:
            del self._misses[last.seat]
        if turn != self.missed:
            self.missed = None

    def wake(self, seat: int) -> None:
        self.dozing.discard(seat)
        del self._misses[seat]
        if self.missed and self.missed.seat == seat:
            self.missed = None

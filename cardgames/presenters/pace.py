"""The pace of play: how long a table rests on each move, so that a person can follow it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from cardgames.engine.cards import BaseCard
from cardgames.engine.events import Event
from cardgames.language import Sayable


class Banner(NamedTuple):
    """An announcement that lies over the table during a rest."""

    title: Sayable
    cards: tuple[BaseCard, ...] = ()


class Rest(NamedTuple):
    """A pause on a move. It has stages, for an animation, and each lasts so many beats."""

    beats: tuple[float, ...] = (1.0,)
    banner: Banner | None = None

    @property
    def is_animation(self) -> bool:
        """Whether it has stages, which people watch or skip. Other rests only delay a bot."""
        return len(self.beats) > 1


BANNER_BEATS = (0.6, 0.6, 0.6, 0.6)


class Timer(Protocol):
    """A call that is still to be made."""

    def cancel(self) -> None: ...


class Pace(NamedTuple):
    """A front end's sense of time: a beat at each speed, and a timer such as asyncio's."""

    seconds_a_beat: Mapping[str, float]
    call_later: Callable[[float, Callable[[], None]], Timer]
    animates: bool = False


class Resting:
    """A rest that is under way. It calls `on_change` at each new stage, and at its end."""

    def __init__(
        self,
        rest: Rest,
        events: tuple[Event, ...],
        pace: Pace,
        speed: str,
        on_change: Callable[[], object],
    ) -> None:
        self.rest, self.events = rest, events
        self.stage = 0
        self._beats = rest.beats if pace.animates else (sum(rest.beats),)
        self._call_later, self._seconds_a_beat = pace.call_later, pace.seconds_a_beat[speed]
        self._on_change = on_change
        self._timer = self._time_the_stage()

    @property
    def is_over(self) -> bool:
        return self.stage == len(self._beats)

    def cancel(self) -> None:
        self._timer.cancel()

    def _time_the_stage(self) -> Timer:
        return self._call_later(self._beats[self.stage] * self._seconds_a_beat, self._next_stage)

    def _next_stage(self) -> None:
        self.stage += 1
        if not self.is_over:
            self._timer = self._time_the_stage()
        self._on_change()

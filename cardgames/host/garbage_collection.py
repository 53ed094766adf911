"""Collects garbage at quiet moments, since a full collection stops every guest at once."""

import asyncio
import gc
import time

_QUIET = 1.0
_LOOK_EVERY = 1.0
_MOST_DEPARTURES = 25
_LONGEST_WAIT = 120.0
_NEVER = 1 << 30
_YOUNG_OBJECTS = 100_000
"""A collection of the young walks every guest's latest frames, so it had better be rare."""


class GarbageCollector:
    """The host's schedule for Python's collections of garbage."""

    def __init__(self) -> None:
        self._last_key = self._last_sweep = time.monotonic()
        self._departures = 0

    def note_key(self) -> None:
        self._last_key = time.monotonic()

    def note_departure(self) -> None:
        """An app is full of cycles, so only a full collection frees one."""
        self._departures += 1
        if self._departures >= _MOST_DEPARTURES:
            self._sweep()

    async def run(self) -> None:
        gc.collect()
        gc.freeze()
        usual = gc.get_threshold()
        gc.set_threshold(_YOUNG_OBJECTS, 10, _NEVER)
        try:
            await self._sweep_when_quiet()
        finally:
            gc.set_threshold(*usual)

    async def _sweep_when_quiet(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            now = time.monotonic()
            is_quiet = now - self._last_key > _QUIET
            is_overdue = self._last_key > self._last_sweep + _LONGEST_WAIT
            if is_overdue or (is_quiet and self._departures):
                self._sweep()

    def _sweep(self) -> None:
        gc.collect()
        self._departures, self._last_sweep = 0, time.monotonic()

"""Work that is too slow for the event loop: a bot's move, a hint, a verdict."""

import asyncio
import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Thinker:
    """Thinks on a thread. A job can be pickled, so that a host may think in other processes."""

    async def think(self, job: Callable[[], T], *, hard: bool = False) -> T:
        return await asyncio.to_thread(job)


async def until_cancelled(job: Callable[[threading.Event], T]) -> T:
    """Runs a long job on a thread, and tells it to stop if it is no longer wanted.

    Otherwise quitting would wait for it, since a thread cannot be cancelled from outside.
    """
    stop = threading.Event()
    try:
        return await asyncio.to_thread(job, stop)
    finally:
        stop.set()

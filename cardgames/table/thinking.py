"""Work that is too slow for the event loop: a bot's move, a hint, a verdict."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Thinker:
    """Thinks on a thread. A job can be pickled, so that a host may think in other processes."""

    async def think(self, job: Callable[[], T], *, hard: bool = False) -> T:
        return await asyncio.to_thread(job)

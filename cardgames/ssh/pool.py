"""Hard thinking on a host queues for a few other processes, so that keys never wait for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import TypeVar

from cardgames.bots.workers import cores, worker_pool
from cardgames.table.thinking import Thinker

T = TypeVar("T")

_MOST_WORKERS = 8
_NICENESS = 10


class PoolThinker(Thinker):
    """Workers start when first needed, and one core is left for the guests."""

    def __init__(self) -> None:
        self._workers = max(1, min(cores() - 1, _MOST_WORKERS))
        self._pool = worker_pool(self._workers, niceness=_NICENESS)

    async def think(self, job: Callable[[], T], *, hard: bool = False) -> T:
        if not hard:
            return await super().think(job)
        loop, pool = asyncio.get_running_loop(), self._pool
        try:
            return await loop.run_in_executor(pool, job)
        except BrokenExecutor:
            # A worker was killed, perhaps for lack of memory. That need not end anyone's match.
            if self._pool is pool:
                self._pool = worker_pool(self._workers, niceness=_NICENESS)
            return await loop.run_in_executor(self._pool, job)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

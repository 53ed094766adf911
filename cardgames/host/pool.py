"""Hard thinking on a host queues for a few other processes, so that keys never wait for it."""

import asyncio
import contextvars
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple, TypeVar

from cardgames.bots.workers import cores, worker_pool
from cardgames.play.thinking import BotTurn, Thinker

T = TypeVar("T")

_MOST_WORKERS = 8
_LEAST_EFFORT = 0.02
_CROWD, _SENT_AHEAD = 8, 4


class _Waiting(NamedTuple):
    job: Callable[[], Any]
    answer: asyncio.Future[Any]


class Queue:
    """A queue of jobs for some workers.

    Owners take turns, so one with many jobs delays nobody else by more than one of them. A job that
    nobody waits for any more is never started.
    """

    def __init__(self, workers: int, start_workers: Callable[[], Executor]) -> None:
        self._workers, self._start_workers = workers, start_workers
        self._executor: Executor | None = None
        self._lines: dict[Hashable, deque[_Waiting]] = {}
        self._running: set[asyncio.Task[None]] = set()

    async def run(self, owner: Hashable, job: Callable[[], T]) -> T:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._lines.setdefault(owner, deque()).append(waiting := _Waiting(job, answer))
        self._dispatch()
        try:
            return await answer
        finally:
            if waiting in (line := self._lines.get(owner, deque())):
                line.remove(waiting)
                if not line:
                    del self._lines[owner]

    def close(self) -> None:
        self._lines.clear()
        if self._executor:
            self._executor.shutdown(cancel_futures=True)

    def _dispatch(self) -> None:
        while self._lines and len(self._running) < self._most_running():
            line = self._lines.pop(owner := next(iter(self._lines)))
            job, answer = line.popleft()
            if line:
                self._lines[owner] = line
            if isinstance(job, BotTurn) and self._lines:
                share = self._workers / (self._workers + len(self._lines))
                job = job.with_effort(max(_LEAST_EFFORT, share**2))
            task = asyncio.create_task(self._work(job, answer), context=contextvars.Context())
            self._running.add(task)
            task.add_done_callback(self._finished)

    def _most_running(self) -> int:
        """Hurried moves take less time than the trip to a worker, so a few are sent ahead."""
        is_crowded = len(self._lines) >= _CROWD * self._workers
        return self._workers * (_SENT_AHEAD if is_crowded else 1)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        self._dispatch()

    async def _work(self, job: Callable[[], T], answer: asyncio.Future[T]) -> None:
        try:
            try:
                result = await self._submit(job)
            except BrokenExecutor:
                # A worker was killed, perhaps for lack of memory, and perhaps not by this job.
                result = await self._submit(job)
        except Exception as error:
            if not answer.done():
                answer.set_exception(error)
        else:
            if not answer.done():
                answer.set_result(result)

    async def _submit(self, job: Callable[[], T]) -> T:
        executor = self._executor = self._executor or self._start_workers()
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, job)
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = None
            raise


class Pool:
    """The host's workers, for hard thinking and for loading.

    Workers start when first needed, and one core is left for the guests.
    """

    def __init__(self, workers: int | None = None) -> None:
        workers = workers or max(1, min(cores() - 1, _MOST_WORKERS))
        self.thinking = Queue(workers, partial(worker_pool, workers, in_background=True))
        # One thread, since each that runs takes its share of the time from everyone's keys.
        self.loading = Queue(1, partial(ThreadPoolExecutor, 1))

    def thinker_for(self, owner: Hashable) -> Thinker:
        return _Share(self, owner)

    def close(self) -> None:
        self.thinking.close()
        self.loading.close()


class _Share(Thinker):
    def __init__(self, pool: Pool, owner: Hashable) -> None:
        self._pool, self._owner = pool, owner

    async def think(self, job: Callable[[], T], *, hard: bool = False) -> T:
        return await (self._pool.thinking.run(self._owner, job) if hard else super().think(job))

    async def load(self, job: Callable[[], T]) -> T:
        return await self._pool.loading.run(self._owner, job)

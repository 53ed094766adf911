"""Spreads the rotations of a contest over the machine's cores."""

import multiprocessing
from collections import deque
from collections.abc import Iterator
from itertools import islice

from cardgames.bots.arena.rotation import Contest, Result, play_rotation
from cardgames.bots.workers import cores, worker_pool

_QUEUED_A_JOB = 16


def run(contest: Contest, rotations: int, jobs: int | None = None) -> Iterator[list[Result]]:
    """Yields each rotation in order. The results do not depend on the number of jobs."""
    jobs = min(jobs or cores(), rotations)
    if jobs == 1:
        yield from (play_rotation(contest, number) for number in range(rotations))
        return
    others = set(multiprocessing.active_children())
    pool = worker_pool(jobs)
    # Not `pool.map`: it cancels what is queued, and a pool that then loses its workers may print
    # a traceback for the cancelled futures.
    submitted = (pool.submit(play_rotation, contest, number) for number in range(rotations))
    try:
        queue = deque(islice(submitted, jobs * _QUEUED_A_JOB))
        while queue:
            yield queue.popleft().result()
            queue.extend(islice(submitted, 1))
    finally:
        # After a failure or Ctrl+C, nobody wants to wait for the matches under way.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()

"""Spreads the rotations of a contest over the machine's cores."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from cardgames.bots.arena.rotation import Contest, Result, play_rotation


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(contest: Contest, rotations: int, jobs: int | None = None) -> Iterator[list[Result]]:
    """Yields each rotation in order. The results do not depend on the number of jobs."""
    jobs = min(jobs or cores(), rotations)
    play = partial(play_rotation, contest)
    if jobs == 1:
        yield from map(play, range(rotations))
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(play, range(rotations))
    finally:
        # After a failure or Ctrl+C, nobody wants to wait for the matches under way.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)

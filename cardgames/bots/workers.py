"""Other processes for bots to think in."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor

_MOST_ON_WINDOWS = 61
_NICENESS = 10


def cores() -> int:
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(count or 1, _MOST_ON_WINDOWS) if sys.platform == "win32" else count or 1


def worker_pool(workers: int, *, in_background: bool = False) -> ProcessPoolExecutor:
    """Spawned, not forked, so that a worker holds none of its parent's sockets or cards.

    One that is `in_background` has a low priority, and prints nothing on its parent's terminal.
    """
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(workers, context, _follow_parent, (in_background,))


def _follow_parent(in_background: bool) -> None:
    """Leaves Ctrl+C to the parent, and ends with it, which a pool's worker does not by itself."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if in_background:
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for stream in (1, 2):
            os.dup2(nowhere, stream)
        if sys.platform != "win32":
            os.nice(_NICENESS)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()

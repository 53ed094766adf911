"""Other processes for bots to think in."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def worker_pool(workers: int, *, niceness: int = 0) -> ProcessPoolExecutor:
    """Spawned, not forked, so that a worker holds none of its parent's sockets or cards."""
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(workers, context, _follow_parent, (niceness,))


def _follow_parent(niceness: int) -> None:
    """Leaves Ctrl+C to the parent, and ends with it, which a pool's worker does not by itself."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if niceness:
        os.nice(niceness)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()

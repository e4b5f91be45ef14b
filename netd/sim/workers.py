"""Sharing trial runs out among the cores."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from typing import TypeVar

from netd.sim import memory

Part = TypeVar("Part")
Result = TypeVar("Result")

_MOST_WORKERS = 61  # Windows refuses a larger pool
_WORKER_BYTES = 100 * 2**20
_GC_OBJECTS = 100_000  # between collections, each of which may go through all that is remembered


def share_out(
    work: Callable[[Part], Result], parts: Sequence[Part], processes: int | None, may_fork: bool
) -> Iterator[Result]:
    """The results come in any order. By default there is one process for each core, if there is the memory."""
    workers = processes or min(_cores(), _fitting())
    if processes == 1 or not workers or len(parts) == 1:
        yield from map(work, parts)
        return
    context = multiprocessing.get_context("fork" if may_fork and sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(min(workers, len(parts), _MOST_WORKERS), context, _follow_parent)
    try:
        for done in as_completed([pool.submit(work, part) for part in parts]):
            yield done.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _fitting() -> int:
    """A worker loads the code and the campaign, as this process has, and so takes about as much."""
    return memory.room() // max(_WORKER_BYTES, memory.in_use())


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _follow_parent() -> None:
    """Leaves Ctrl-C to the parent, ends this process if the parent is killed, and gives way to a table in play."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
    gc.set_threshold(_GC_OBJECTS)
    if hasattr(os, "nice"):
        os.nice(5)

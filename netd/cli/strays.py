"""Finding netd's processes that are not this campaign's Net. It only looks: the GM decides which to end."""

import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from netd.campaign import disk
from netd.cli.last_run import open_stores

_STARTING_S = 120  # a keeper that is younger may have yet to open its store


class Stray(NamedTuple):
    """With neither, it is a keeper whose folder has gone."""

    pid: int
    campaign: Path | None = None  # the other one, whose keeper it is
    holds: str = ""  # a store of this campaign's


def find(folder: Path, keeper: int) -> list[Stray]:
    """`keeper` is the pid of the campaign's own, if it has one."""
    found: list[Stray] = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):  # it has ended, or is another user's
            words = process.cmdline()
            is_keeper = "up" in words and any(Path(each).stem == "netd" for each in words)
            is_node = any("multiprocessing" in each for each in words)
            if (is_keeper or is_node) and all(each.pid != keeper for each in (process, *process.parents()) if keeper):
                found += _judge(process, folder, is_keeper=is_keeper)
    return found


def _judge(process: psutil.Process, folder: Path, *, is_keeper: bool) -> Iterator[Stray]:
    stores = open_stores(process)
    for store in stores:
        if any(disk.is_same(each, folder / "state") for each in store.parents[:2]):
            yield Stray(process.pid, holds=store.name)
        elif is_keeper and store.name == "keeper.sqlite":
            yield Stray(process.pid, campaign=store.parent.parent)
    # A launcher has no store either, and no socket.
    is_settled = is_keeper and time.time() - process.create_time() > _STARTING_S
    if is_settled and not stores and any(each.status == psutil.CONN_LISTEN for each in process.net_connections("tcp")):
        yield Stray(process.pid)


def ending(pid: int) -> str:
    """The command that ends it, even if it is frozen."""
    return f"taskkill /F /PID {pid}" if sys.platform == "win32" else f"kill -9 {pid}"

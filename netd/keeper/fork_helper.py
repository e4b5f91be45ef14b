"""Supervising the fork helper: multiprocessing's forkserver, which starts every node and reports every death.

While it is frozen, no node can be replaced. So it is killed, which counts as the death of all its nodes. The first of
them to start again brings a new helper with it.
"""

from collections.abc import Callable
from contextlib import suppress

import outcome
import psutil
import trio

from netd.core import limits
from netd.node.logs import Log


class ForkHelper:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._process: psutil.Process | None = None

    async def wait_for(self, call: Callable[[], None]) -> None:
        """Makes a blocking call that the helper must answer. It cannot be cancelled, but it never hangs."""
        with trio.CancelScope(shield=True):
            async with trio.open_nursery() as nursery:
                nursery.start_soon(self.watch, True)
                result = await trio.to_thread.run_sync(outcome.capture, call)
                nursery.cancel_scope.cancel()
        result.unwrap()

    async def watch(self, is_awaited: bool = False) -> None:
        """It is frozen if it does no work while it is awaited or suspended. As for nodes, probes count, not seconds."""
        missed, worked = 0, None
        while True:
            await trio.sleep(limits.PROBE_S)
            with suppress(psutil.Error):
                if helper := self._find():
                    before, worked = worked, (helper.pid, helper.cpu_times()[:2])
                    is_stuck = helper.status() == psutil.STATUS_STOPPED or (is_awaited and worked == before)
                    missed = missed + 1 if is_stuck else 0
                    if missed >= limits.PROBES_MISSED:
                        self._log.warning("fork helper frozen", pid=helper.pid)
                        helper.kill()
                        missed = 0

    def _find(self) -> psutil.Process | None:
        if not (self._process and self._process.is_running()):
            self._process = next(filter(_is_helper, psutil.Process().children()), None)
        return self._process


def _is_helper(child: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return any("multiprocessing.forkserver" in word for word in child.cmdline())
    return False

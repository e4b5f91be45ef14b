"""Starting a node's process.

A fork is ready in a few hundredths of a second. A process that is spawned must load the code for itself, which takes
over a second, so one spare is kept that has done so already.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import psutil
import trio

from netd.keeper.fork_helper import ForkHelper
from netd.node import forks, process
from netd.node.logs import Log

StartError = (OSError, EOFError)  # the second is from a forkserver that has failed


@dataclass
class Started:
    running: Any  # multiprocessing's process
    pid: int  # which is not that one's, if Python is started by a launcher
    pipe: Any = None  # to a process that was spawned, until it has been told which node it is
    helper: ForkHelper | None = None  # which forked it
    # What must be killed. Multiprocessing would kill only a launcher, and takes a fork for dead once its helper is.
    real: psutil.Process | None = None

    async def brief(self, launch: process.Launch) -> None:
        """Tells a process that was spawned which node it is. Raises StartError."""
        if self.pipe:
            self.pid = await trio.to_thread.run_sync(self.pipe.recv, abandon_on_cancel=True)
            with suppress(psutil.NoSuchProcess):
                self.real = psutil.Process(self.pid)
            await trio.to_thread.run_sync(self.pipe.send, launch, abandon_on_cancel=True)

    async def end(self) -> int | None:
        """Kills it, and gives its exit code."""
        with suppress(psutil.NoSuchProcess):
            (self.real or self.running).kill()
        with trio.CancelScope(shield=True):
            await (self.helper.wait_for if self.helper else trio.to_thread.run_sync)(self.running.join)
        if self.pipe:
            self.pipe.close()
        code: int | None = self.running.exitcode
        self.running.close()
        return code


class Launcher:
    def __init__(self, nursery: trio.Nursery, context: Any, log: Log) -> None:
        self.spawns: bool = context.get_start_method() == "spawn"
        self._context = context
        self._spare: Started | None = None
        self._taken = trio.Event()
        self._helper = ForkHelper(log)
        nursery.start_soon(self._keep_spare if self.spawns else self._helper.watch)

    async def start(self, launch: process.Launch) -> Started:
        """Raises StartError. Whoever is given a process must end it."""
        if not self.spawns:
            running = self._context.Process(target=process.main, args=(launch,), name=f"netd {launch.node}")
            await self._helper.wait_for(running.start)
            started = Started(running, running.pid, helper=self._helper)
            with suppress(psutil.NoSuchProcess):
                started.real = psutil.Process(running.pid)
            return started
        spare, self._spare = self._spare, None
        self._taken.set()
        return spare or await trio.to_thread.run_sync(self._spawn)

    def _spawn(self) -> Started:
        ours, theirs = self._context.Pipe()
        with theirs:
            running = self._context.Process(target=forks.stand_by, args=(theirs,), name="netd node")
            running.start()
        return Started(running, running.pid, ours)

    async def _keep_spare(self) -> None:
        try:
            while True:
                self._taken = trio.Event()
                if not self._spare:
                    with suppress(*StartError):  # the next node to start will say why
                        self._spare = await trio.to_thread.run_sync(self._spawn)
                await self._taken.wait()
        finally:
            spare, self._spare = self._spare, None
            if spare:
                await spare.end()

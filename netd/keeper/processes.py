"""The supervisor: it runs nodes as local processes, restarts those that die or freeze, and lets idle ones sleep."""

import math
import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import trio

from netd.core import limits
from netd.core.names import file_stem
from netd.keeper.launching import Launcher, Started, StartError
from netd.node import forks, process
from netd.node.logs import Log
from netwire import rpcs
from netwire.v1.gm_pb2 import Nothing, Process
from netwire.v1.internal_pb2 import Greeting
from netwire.wire import Unreachable, Wire

_START_S = 60
_SWEEP_S = 5
_IDLE_PROBE_EVERY = 12  # a node that nobody is using is checked on less often, so that an idle Net is idle
_FILES_EACH = 8  # the pipes and connections that the keeper has open for a node, and a share of its others
_STEADY_S = 10  # a node that has run this long is not in a crash loop


@dataclass
class _Child:
    last_used: float = -math.inf
    address: str = ""
    pid: int = 0
    started: Started | None = None
    worked: bool = False
    ready: trio.Event = field(default_factory=trio.Event)  # also set if it dies first
    scope: trio.CancelScope = field(default_factory=trio.CancelScope)


class Processes:
    def __init__(self, nursery: trio.Nursery, context: Any, wire: Wire, log: Log) -> None:
        self.launch: process.Launch | None = None  # of any node; set once the keeper has an address
        self.carrying_lines: Callable[[], Collection[str]] = set  # a node that only relays is in use too
        self._nursery = nursery
        self._launcher = Launcher(nursery, context, log)
        self._room = min(limits.AWAKE_NODES, forks.allow_files() // _FILES_EACH)
        self._wire = wire
        self._log = log
        self._children: dict[str, _Child] = {}
        self._kept_awake: set[str] = set()
        self._crashes: Counter[str] = Counter()
        self._deaths: dict[str, Process] = {}  # of each node: how many in all, and the last
        self._failures: dict[str, tuple[str, float]] = {}  # the cause, and when
        self._starting = trio.CapacityLimiter(2 * (os.cpu_count() or 1))
        nursery.start_soon(self._sweep)

    async def locate(self, node: str) -> str:
        while True:
            if failure := self._failures.get(node):
                cause, when = failure
                # A store can be put back while the Net runs. A crash loop is left alone until the next start.
                if self._crashes[node] >= limits.RESTARTS or trio.current_time() < when + process.RETRY_FAILED_S:
                    raise Unreachable(cause)
                del self._failures[node]
            child = self._wake(node)
            child.last_used = trio.current_time()
            await child.ready.wait()
            if child.address:
                return child.address

    async def all_ready(self) -> None:
        for child in list(self._children.values()):
            await child.ready.wait()

    def greet(self, greeting: Greeting) -> None:
        child = self._children.get(greeting.node)
        if child and child.pid in (0, greeting.pid):
            child.address, child.pid = greeting.address, greeting.pid
            child.ready.set()

    def used(self, node: str) -> None:
        if child := self._children.get(node):
            child.last_used, child.worked = trio.current_time(), True

    def arrange(self, online: Collection[str], closed: Collection[str]) -> None:
        # A process that is spawned shares no memory, so then even a small Net wakes only what is in use.
        self._kept_awake = set(online) if len(online) <= self._room and not self._launcher.spawns else set()
        for node in closed:
            self._stop(node)
        for node in online:
            if node in self._kept_awake and node not in self._failures:
                self._wake(node)

    def describe(self, node: str) -> Process:
        if (child := self._children.get(node)) and child.address:
            found = Process(state="online", pid=child.pid, address=child.address)
        else:
            found = Process(state="lost" if node in self._failures or self._crashes[node] else "asleep")
        if node in self._deaths:
            found.MergeFrom(self._deaths[node])
        return found

    def faults(self) -> list[str]:
        return [cause for cause, _ in self._failures.values()]

    def _wake(self, node: str) -> _Child:
        if node not in self._children:
            self._children[node] = _Child()
            self._nursery.start_soon(self._run, node, self._children[node])
        return self._children[node]

    def _stop(self, node: str) -> None:
        # A node has stored all that it has acknowledged, so killing it is as good as asking it to stop.
        if child := self._children.pop(node, None):
            self._crashes[node] = 0
            child.scope.cancel()

    async def _sweep(self) -> None:
        while True:
            await trio.sleep(_SWEEP_S)
            now, needed = trio.current_time(), {*self._kept_awake, *self.carrying_lines()}
            others = sorted((child.last_used, node) for node, child in self._children.items() if node not in needed)
            for place, (last_used, node) in enumerate(others):
                too_many = len(others) - place > self._room
                if now - last_used > (_SWEEP_S if too_many else limits.IDLE_S) and self._children[node].address:
                    self._stop(node)

    async def _run(self, node: str, child: _Child) -> None:
        assert self.launch
        launch, began, code, obstacle = self.launch._replace(node=node), trio.current_time(), None, ""
        try:
            with child.scope:
                await self._watch(launch, child)
        except* StartError as errors:
            obstacle = getattr(errors.exceptions[0], "strerror", None) or "It ended at once"
        finally:
            if child.started:
                code = await child.started.end()
            child.address = ""
            child.ready.set()
        if self._children.get(node) is child:
            del self._children[node]
            steady = child.worked or (not obstacle and trio.current_time() - began > _STEADY_S)
            self._died(launch, code, obstacle, steady=steady)

    async def _watch(self, launch: process.Launch, child: _Child) -> None:
        """Returns when the process has died, has frozen, or has taken too long to start. Raises StartError."""

        async def death(sentinel: int) -> None:
            if sys.platform == "win32":
                await trio.lowlevel.WaitForSingleObject(sentinel)
            else:
                await trio.lowlevel.wait_readable(sentinel)
            nursery.cancel_scope.cancel()

        async with trio.open_nursery() as nursery:
            async with self._starting:
                child.started = started = await self._launcher.start(launch)
                nursery.start_soon(death, started.running.sentinel)
                with trio.move_on_after(_START_S):
                    await started.brief(launch)
                    child.pid = started.pid
                    await child.ready.wait()
            if child.address:
                await self._until_frozen(child)
                self._log.warning("node frozen", pid=child.pid)
            nursery.cancel_scope.cancel()

    async def _until_frozen(self, child: _Child) -> None:
        """It counts probes rather than seconds, so that a laptop's waking from sleep condemns no node."""
        assert self.launch
        missed = 0
        while missed < limits.PROBES_MISSED:
            for _ in range(0 if missed else _IDLE_PROBE_EVERY):
                await trio.sleep(limits.PROBE_S)
                if trio.current_time() - child.last_used < limits.IDLE_S:
                    break
            with trio.move_on_after(limits.PROBE_S) as probe, suppress(Unreachable):
                await self._wire.call(child.address, rpcs.PING, Nothing(), self.launch.key)
            missed = missed + 1 if probe.cancelled_caught else 0

    def _died(self, launch: process.Launch, code: int | None, obstacle: str, *, steady: bool) -> None:
        node = launch.node
        self._crashes[node] = 1 if steady else self._crashes[node] + 1
        self._deaths[node] = Process(crashes=self._deaths.get(node, Process()).crashes + 1, crashed_at=time.time())
        self._log.warning("node died", peer=node, code=code, cause=obstacle)
        if code == process.STORE_FAILED:
            self._crashes[node] = 1
            words = launch.take_last_words()
            self._failures[node] = f"{node} has stopped. {words or 'Its store cannot be written.'}", trio.current_time()
        elif obstacle and self._crashes[node] >= limits.RESTARTS:
            self._crashes[node] = 1  # so that it is tried again, when the machine may have more room
            self._failures[node] = f"No process can be started for {node}. {obstacle}.", trio.current_time()
        elif self._crashes[node] >= limits.RESTARTS:
            log = f"state/logs/{file_stem(node)}.jsonl"
            cause = f"{node} keeps crashing, and is left down until the next 'netd up'. See {log}."
            self._failures[node] = cause, trio.current_time()
        else:
            self._wake(node)

"""The keeper's hosts under Nomad. The keeper says which nodes are wanted, and Nomad starts and restarts them."""

import base64
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field

import trio

from netd.core import limits
from netd.keeper import backups
from netd.keeper.nomad.api import Nomad
from netd.keeper.nomad.job import revise
from netd.keeper.nomad.placement import Placement
from netd.node.database import StoreBusyError, StoreError
from netd.node.logs import Log
from netd.node.peers import same_key
from netd.node.placed import CALL_IN_S
from netwire import rpcs
from netwire.v1.gm_pb2 import Nothing, Process
from netwire.v1.internal_pb2 import Greeting, Handover, Pass, Presence
from netwire.wire import Denied, Refused, Service, Unreachable

_START_S = 60
_SILENT_S = 3 * CALL_IN_S
_REVISE_S = 10  # even with nothing new to ask, since the GM may have run the job's file again
_CHUNK_BYTES = 2**20


@dataclass
class _Wanted:
    last_used: float
    lost_at: float  # unless it calls in before then
    presence: Presence = field(default_factory=Presence)
    crashes: int = 0
    crashed_at: float = 0
    called_in: trio.Event = field(default_factory=trio.Event)

    @property
    def lost(self) -> bool:
        return bool(self.presence.failure) or trio.current_time() >= self.lost_at


class NomadHosts:
    def __init__(self, nomad: Nomad, placement: Placement, key: str, log: Log) -> None:
        self._nomad, self.placement, self._key, self._log = nomad, placement, key, log
        self._wanted: dict[str, _Wanted] = {}
        self._kept_awake: set[str] | None = None  # not known until the clock first arranges them
        self._handing: dict[tuple[str, int], bytes] = {}  # stores on their way, by node and pid
        self._changed = trio.Event()
        self._trouble = ""

    # As the keeper's hosts.

    async def locate(self, node: str) -> str:
        wanted = self._want(node)
        wanted.last_used = trio.current_time()
        with trio.move_on_at(wanted.lost_at):
            await wanted.called_in.wait()
        if wanted.lost:
            raise Unreachable(self._why_lost(node, wanted))
        return wanted.presence.address

    def greet(self, greeting: Greeting) -> None:
        """A node under Nomad calls in instead, again and again."""

    def used(self, node: str) -> None:
        if wanted := self._wanted.get(node):
            wanted.last_used = trio.current_time()

    def arrange(self, online: Collection[str], closed: Collection[str]) -> None:
        self._kept_awake = set(online) if len(online) <= limits.AWAKE_NODES else set()
        for node in closed:
            self._wanted.pop(node, None)
        for node in self._kept_awake:
            self._want(node)
        self._changed.set()

    def describe(self, node: str) -> Process:
        if not (wanted := self._wanted.get(node)):
            return Process(state="asleep")
        if wanted.lost:
            return Process(state="lost")
        presence = wanted.presence
        found = Process(state="online" if presence.address else "asleep", pid=presence.pid, address=presence.address)
        found.crashes, found.crashed_at = wanted.crashes, wanted.crashed_at
        return found

    def faults(self) -> list[str]:
        lost = [self._why_lost(node, wanted) for node, wanted in sorted(self._wanted.items()) if wanted.lost]
        return [*filter(None, [self._trouble]), *lost, *self.placement.misplaced()]

    def _want(self, node: str) -> _Wanted:
        if node not in self._wanted:
            self._wanted[node] = _Wanted(trio.current_time(), trio.current_time() + _START_S)
            self._changed.set()
        return self._wanted[node]

    def _why_lost(self, node: str, wanted: _Wanted) -> str:
        where = f"{node} on {self.placement.host(node)}"
        if wanted.presence.failure:
            return f"{where} has stopped. {wanted.presence.failure}"
        return f"{where} {'has gone silent' if wanted.presence.pid else 'has not started'}. See 'nomad job status'."

    # For the nodes.

    def service(self) -> Service:
        return {rpcs.CALL_IN: self._call_in, rpcs.HAND_OVER: self._hand_over}

    def _admit(self, presence: Presence, key: str) -> bool:
        """Says whether the node's host has yet to take over its store."""
        if not same_key(key, self._key):
            raise Denied("This call is for the Net's own nodes.")
        node, placement = presence.node, self.placement
        if node not in self._wanted or presence.host != placement.host(node):
            raise Unreachable(f"{node} is not wanted on {presence.host} now.")
        return presence.host != placement.home and not placement.holder(node)

    async def _hand_over(self, presence: Presence, key: str) -> Handover:
        if not self._admit(presence, key):
            return Handover(keep=True)
        node, placement = presence.node, self.placement
        if not presence.offset:
            try:
                stored = placement.has_store(node)
                store = await trio.to_thread.run_sync(backups.read_local, placement.folder, node) if stored else b""
            except StoreBusyError as error:  # its process here has yet to be stopped
                raise Unreachable(str(error)) from None
            except StoreError as error:
                raise Refused(str(error)) from None
            self._handing[node, presence.pid] = store
        if (node, presence.pid) not in self._handing:
            raise Unreachable("The keeper has restarted since the handover began.")
        return Handover(data=self._handing[node, presence.pid][presence.offset : presence.offset + _CHUNK_BYTES])

    async def _call_in(self, presence: Presence, key: str) -> Nothing:
        node = presence.node
        if self._admit(presence, key) and not presence.failure:
            if self._handing.pop((node, presence.pid), None) is None:
                raise Refused(f"{node} is playing from a store that has since been replaced.")
            self.placement.handed_over(node)
        wanted = self._wanted[node]
        if wanted.presence.pid not in (0, presence.pid):
            wanted.crashes, wanted.crashed_at = wanted.crashes + 1, time.time()
        wanted.presence, wanted.lost_at = presence, trio.current_time() + _SILENT_S
        wanted.called_in.set()
        return Nothing()

    # With Nomad.

    async def run(self, nodes_pass: Pass) -> None:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self._thaw)
            await self._keep_job(nodes_pass)

    async def _keep_job(self, nodes_pass: Pass) -> None:
        shared = False
        while True:
            self._changed = trio.Event()
            self._let_sleep()
            try:
                if not shared:
                    await self._nomad.share({"pass": base64.urlsafe_b64encode(nodes_pass.SerializeToString()).decode()})
                    shared = True
                await self._revise_job()
                self._trouble = ""
            except Unreachable as error:
                if self._trouble != str(error):
                    self._log.warning("nomad failed", cause=str(error))
                self._trouble = str(error)
            with trio.move_on_after(CALL_IN_S if self._trouble else _REVISE_S):
                await self._changed.wait()

    def _let_sleep(self) -> None:
        for node, wanted in list(self._wanted.items()):
            if node not in (self._kept_awake or ()) and trio.current_time() - wanted.last_used > limits.IDLE_S:
                del self._wanted[node]

    async def _revise_job(self) -> None:
        job, stop_others = await self._nomad.read_job(), self._kept_awake is not None
        if not job["Stop"] and revise(job, self.placement, self._wanted, stop_others=stop_others):
            await self._nomad.write_job(job)

    async def _thaw(self) -> None:
        """Has Nomad restart nodes that have long been silent: to Nomad, a frozen process is running."""
        while True:
            await trio.sleep(limits.PROBE_S)
            for wanted in list(self._wanted.values()):
                presence = wanted.presence
                frozen = trio.current_time() > wanted.lost_at + limits.PROBES_MISSED * limits.PROBE_S
                if frozen and presence.allocation and not presence.failure:
                    with suppress(Unreachable):  # it is the host that is out of reach
                        await self._nomad.restart(presence.allocation)
                        presence.allocation = ""  # once is enough

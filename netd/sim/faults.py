"""A wire that loses, repeats and delays messages, parts processes from each other, and kills them."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import outcome
import trio

from netd.sim.net import MemoryWire
from netwire.wire import Request, Response, Rpc, Unreachable, Wire

_LONGEST_DELAY_S = 40  # past every deadline, so that a message can arrive after its own retry
_LONGEST_PARTITION_S = 60
_MOST_CALLS = 10_000  # a play takes a few thousand at most, and no mock time passes while a broken Net spins


@dataclass
class _End:
    wire: "FaultyWire"
    caller: str

    async def call(self, address: str, rpc: Rpc[Request, Response], request: Request, key: str) -> Response:
        return await self.wire.carry(self.caller, address, rpc, request, key)


class FaultyWire(MemoryWire):
    """Run it on a mock clock. Each call is served in a task of its own, which ends if its process is killed."""

    def __init__(self, seed: int, nursery: trio.Nursery) -> None:
        super().__init__()
        self.rate = 0.0  # the chance of a fault at each of a message's two crossings
        self.kill: Callable[[str], None] = self.hang_up
        self.dealt: Counter[str] = Counter()
        self._seed = seed
        self._nursery = nursery
        self._calls: Counter[tuple[str, ...]] = Counter()
        self._serving: dict[str, set[trio.CancelScope]] = defaultdict(set)
        self._parted: dict[frozenset[str], float] = {}

    def of(self, caller: str) -> Wire:
        return _End(self, caller)

    def hang_up(self, address: str) -> None:
        super().hang_up(address)
        for scope in self._serving.pop(address, ()):
            scope.cancel()

    def heal(self) -> None:
        self.rate = 0
        self._parted.clear()

    async def carry(
        self, caller: str, address: str, rpc: Rpc[Request, Response], request: Request, key: str
    ) -> Response:
        # Each message has dice of its own, so that a seed means the same in whatever order trio runs its tasks.
        self._calls[route := (caller, address, rpc.path)] += 1
        if self._calls.total() > _MOST_CALLS:
            raise RuntimeError(f"The Net has not settled after {_MOST_CALLS:,} calls.")
        rng = random.Random(f"{self._seed} {route} {self._calls[route]}")
        send, receive = trio.open_memory_channel[outcome.Outcome[Response]](2)
        call = partial(self.call, address, rpc, rpc.request.FromString(request.SerializeToString()), key)
        for _ in range(1 + self._strikes(rng, "repeated")):
            self._nursery.start_soon(self._deliver, caller, address, call, send, random.Random(rng.random()))
        with trio.move_on_after(rpc.deadline_s):
            return (await receive.receive()).unwrap()
        raise Unreachable("The deadline has passed.")

    def _strikes(self, rng: random.Random, fault: str, share: float = 0.2) -> bool:
        struck = rng.random() < self.rate * share
        self.dealt[fault] += struck
        return struck

    async def _cross(self, caller: str, address: str, rng: random.Random) -> bool:
        """Whether a message gets across. Either end may be killed as it does."""
        ends = frozenset((caller, address))
        if self.rate:  # no two cross at one instant, or trio would choose which goes first
            await trio.sleep(rng.uniform(0, 0.001))
        if self._strikes(rng, "partitions", 0.05):
            self._parted[ends] = trio.current_time() + rng.uniform(0, _LONGEST_PARTITION_S)
        if self._strikes(rng, "delayed"):
            await trio.sleep(rng.uniform(0, _LONGEST_DELAY_S) if rng.random() < 0.5 else rng.uniform(0, 0.1))
        for end in (caller, address):
            if end in self.services and self._strikes(rng, "crashes"):
                self.kill(end)
        return self._parted.get(ends, 0) <= trio.current_time() and not self._strikes(rng, "lost")

    async def _deliver(self, caller: str, address: str, call: Any, reply: Any, rng: random.Random) -> None:
        if not await self._cross(caller, address, rng):
            return
        result: outcome.Outcome[Any] = outcome.Error(Unreachable(f"{address} has died."))
        with trio.CancelScope() as scope:
            (serving := self._serving[address]).add(scope)
            try:
                answered: outcome.Outcome[Any] = outcome.Value(await call())
            except Exception as error:
                answered = outcome.Error(error)
            finally:
                serving.discard(scope)
            result = result if scope.cancel_called else answered
        if await self._cross(caller, address, rng):
            reply.send_nowait(result)

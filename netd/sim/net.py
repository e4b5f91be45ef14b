"""A Net in memory."""

import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import trio

from netd.campaign.load import Campaign, load
from netd.keeper import world_versions
from netd.keeper.game_state import GameState
from netd.keeper.keeper import Keeper
from netd.keeper.store import KeeperStore
from netd.node import relay
from netd.node.database import StoreError
from netd.node.logs import open_log
from netd.node.node import Node
from netd.node.peers import Peers
from netd.node.store import NodeStore
from netwire import rpcs
from netwire.v1.gm_pb2 import Process
from netwire.v1.internal_pb2 import Greeting, WorldVersion
from netwire.v1.play_pb2 import LookRequest
from netwire.wire import Request, Response, Rpc, Service, Unreachable, Wire, WireError

_QUIET = open_log(None, "")


def _taken_over(store: KeeperStore | NodeStore) -> sqlite3.Connection:
    """A killed process's database, as last committed. A task of its that was about to run can no longer touch it."""
    database, store.database = store.database, sqlite3.connect(":memory:")
    store.database.close()
    database.rollback()
    return database


class MemoryWire:
    """Calls functions. Messages are copied both ways, as a real wire would."""

    def __init__(self) -> None:
        self.services: dict[str, Service] = {}

    def hang_up(self, address: str) -> None:
        """The process at that address has ended."""
        self.services.pop(address, None)

    def of(self, caller: str) -> Wire:
        """The wire as one process holds it."""
        return self

    async def call(self, address: str, rpc: Rpc[Request, Response], request: Request, key: str) -> Response:
        if not (service := self.services.get(address)):
            raise Unreachable(f"Nothing answers at {address}.")
        if rpc not in service:
            raise WireError(f"{address} does not serve {rpc.method}.")
        try:
            response = await service[rpc](rpc.request.FromString(request.SerializeToString()), key)
        finally:
            if self.services.get(address) is not service:
                await trio.lowlevel.checkpoint_if_cancelled()
                raise Unreachable(f"{address} has died.")
        return rpc.response.FromString(response.SerializeToString())


class MemoryNet:
    """Holds the stores, which outlast a keeper or a node, and is the host of the nodes. Each wakes when needed."""

    address = "keeper:0"

    def __init__(self, read_prep: Callable[[], Campaign], wall: Callable[[], float], wire: MemoryWire) -> None:
        self.wire = wire
        self.read_prep = read_prep
        self.wall = wall
        self.store = KeeperStore(None)
        self.stores: dict[str, NodeStore] = {}
        self.nodes: dict[str, Node] = {}
        self.lost: set[str] = set()  # nodes that cannot be woken
        self._keeper_scope = trio.CancelScope()

    async def start(self, nursery: trio.Nursery, first: WorldVersion | None = None, salt: str = "") -> None:
        self.launch(nursery, first, salt)
        await self.keeper.clock.wait(LookRequest(until=LookRequest.SETTLED))

    def launch(
        self, nursery: trio.Nursery, first: WorldVersion | None = None, salt: str = "", nodes_too: bool = True
    ) -> None:
        """Starts a keeper. If one is running, it is as if it had been killed first, and unless spared its nodes too."""
        self._keeper_scope.cancel()
        self.store = KeeperStore(_taken_over(self.store))
        for node in list(self.nodes) if nodes_too else ():
            self.kill(node)
        self.wire.hang_up(self.address)
        game = GameState(self.store, self.wall, first)
        game.settings.salt = salt or game.settings.salt
        self.keeper = Keeper(game, self, self.wire.of(self.address), _QUIET, lambda: self.read_prep())
        self.keeper.gm.keeper.address, self.gm_key = self.address, self.keeper.seats.gm_key
        self.wire.services[self.address] = self.keeper.service()
        self._keeper_scope = trio.CancelScope()
        nursery.start_soon(self._run, self.keeper, self._keeper_scope)

    @staticmethod
    async def _run(keeper: Keeper, scope: trio.CancelScope) -> None:
        with scope:
            try:
                await keeper.run()
            except* (sqlite3.Error, StoreError):
                if not scope.cancel_called:
                    raise

    def kill(self, node: str) -> None:
        if self.nodes.pop(node, None):
            self.wire.hang_up(node)
            self.stores[node] = NodeStore(_taken_over(self.stores[node]))

    def close(self) -> None:
        self.store.database.close()
        for store in self.stores.values():
            store.database.close()

    # As the keeper's hosts.

    async def locate(self, node: str) -> str:
        if node in self.lost:
            raise Unreachable(f"{node} is lost.")
        if node not in self.nodes:
            peers = Peers(self.wire.of(node), self.address, self.keeper.game.settings.node_key)
            briefing = await peers.keeper(rpcs.HELLO, Greeting(node=node))
            if node not in self.nodes:
                self.stores[node] = self.stores.get(node) or NodeStore(None)
                self.nodes[node] = Node(node, self.stores[node], peers, _QUIET, briefing)
                self.wire.services[node] = relay.service(self.nodes[node])
        return node

    def greet(self, greeting: Greeting) -> None:
        """A node in memory has its name for an address, and so sends no greeting."""

    def used(self, node: str) -> None:
        """A node in memory costs nothing while idle, and so is never put to sleep."""

    def arrange(self, online: Collection[str], closed: Collection[str]) -> None:
        for node in closed:
            self.kill(node)

    def describe(self, node: str) -> Process:
        if node in self.nodes:
            return Process(state="online", address=node)
        return Process(state="lost" if node in self.lost else "asleep")

    def faults(self) -> list[str]:
        return []


@asynccontextmanager
async def open_net(
    campaign: Path | Campaign,
    *,
    world_version: WorldVersion | None = None,
    salt: str = "",
    wall: Callable[[], float] = time.time,
    wire: MemoryWire | None = None,
) -> AsyncIterator[MemoryNet]:
    """Plays a campaign from its start, and never writes to its folder.

    For many trial runs, publish the campaign's `world_version` once, and give each run its own `salt` for the dice.
    """
    net = MemoryNet(
        partial(load, campaign) if isinstance(campaign, Path) else lambda: campaign, wall, wire or MemoryWire()
    )
    try:
        async with trio.open_nursery() as nursery:
            await net.start(nursery, world_version or world_versions.publish(net.read_prep()), salt)
            yield net
            nursery.cancel_scope.cancel()
    finally:
        net.close()

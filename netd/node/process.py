"""A node as an OS process."""

import gc
import multiprocessing
import os
import signal
import sqlite3
import threading
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import trio
from google.protobuf.message import Message

from netd.core.names import file_stem
from netd.node import GC_THRESHOLD, relay
from netd.node.database import StoreError
from netd.node.logs import Log, log_bug, open_log
from netd.node.node import Node
from netd.node.peers import Peers
from netd.node.store import NodeStore
from netwire import bridge, rpcs
from netwire.v1.gm_pb2 import Nothing, Text
from netwire.v1.internal_pb2 import Greeting, Identity
from netwire.wire import Method, WireError

STORE_FAILED = 3  # an exit code: restarting will not help ...
RETRY_FAILED_S = 30  # ... unless the GM has put the store back meanwhile


def store_file(state: Path, node: str) -> Path:
    return _node_file(state, node, "sqlite")


def note_file(state: Path, node: str) -> Path:
    """Names the host that has the node's store, where that is another."""
    return _node_file(state, node, "host")


def _node_file(state: Path, node: str, ending: str) -> Path:
    """One that already has a name that Windows cannot open keeps it. Only a listing tells it from a device."""
    folder, plain = state / "nodes", f"{node}.{ending}"
    if file_stem(node) == node or any(each.name == plain for each in folder.glob("*")):
        return folder / plain
    return folder / f"{file_stem(node)}.{ending}"


class Launch(NamedTuple):
    node: str
    state: Path
    keeper: str
    key: str
    host: str  # the address that it listens on
    identity: Identity | None

    @property
    def store(self) -> Path:
        return store_file(self.state, self.node)

    @property
    def last_words(self) -> Path:
        """Where a node that cannot go on leaves the reason."""
        return self.state / "logs" / f"{file_stem(self.node)}.failure"

    def take_last_words(self) -> str:
        words = self.last_words.read_text("utf-8") if self.last_words.exists() else ""
        self.last_words.unlink(missing_ok=True)
        return words

    def open_log(self) -> Log:
        return open_log(self.state / "logs" / f"{file_stem(self.node)}.jsonl", self.node)

    def peers(self) -> Peers:
        return Peers(bridge.GrpcWire(self.identity.authority if self.identity else ""), self.keeper, self.key)


def main(launch: Launch) -> None:
    """A node that the keeper has started."""
    # Ctrl-C reaches the whole process group, and it is the keeper's to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(GC_THRESHOLD)
    threading.Thread(target=_die_with_keeper, daemon=True).start()
    peers = launch.peers()

    async def greet(address: str) -> None:
        await peers.keeper(rpcs.HELLO, Greeting(node=launch.node, address=address, pid=os.getpid()))
        await trio.sleep_forever()

    try:
        trio.run(serve, launch, peers, launch.open_log(), greet)
    except* WireError:
        os._exit(1)  # the keeper is stopping, or will start another


def _die_with_keeper() -> None:
    # Of the usual ways to notice that a parent has gone, only this one works under a forkserver.
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def fail(launch: Launch, log: Log, error: Exception) -> NoReturn:
    log.error("store failed", cause=str(error))
    try:
        launch.last_words.write_text(str(error), "utf-8")
    finally:
        os._exit(STORE_FAILED)


async def serve(launch: Launch, peers: Peers, log: Log, announce: Callable[[str], Awaitable[None]]) -> None:
    """Serves for as long as `announce` runs, which is given the address. Raises WireError."""

    def guarded(method: Method) -> Method:
        async def call(request: Any, key: str) -> Message:
            try:
                return await method(request, key)
            except sqlite3.Error as error:
                fail(launch, log, StoreError(f"{launch.store} cannot be used: {error}."))

        return call

    async def ping(request: Nothing, key: str) -> Nothing:
        peers.admit(key)
        return request

    briefing = await peers.keeper(rpcs.HELLO, Greeting(node=launch.node))
    try:
        node = Node(launch.node, _open_store(launch, played=briefing.last_beat > 0), peers, log, briefing)
    except (StoreError, sqlite3.Error, OSError) as error:
        fail(launch, log, error)
    service = {rpc: guarded(method) for rpc, method in relay.service(node).items()} | {rpcs.PING: ping}
    guard = bridge.Guard(launch.key, lambda key: peers.keeper(rpcs.WHOIS, Text(text=key)), launch.identity)
    async with bridge.serve(service, launch.host, 0, guard, partial(log_bug, log)) as port:
        log.info("started", turn=briefing.moment.turn, port=port)
        await announce(f"{launch.host}:{port}")


def _open_store(launch: Launch, *, played: bool) -> NodeStore:
    if not launch.store.exists() and (note := note_file(launch.state, launch.node)).exists():
        raise StoreError(
            f"Its store is on the host {note.read_text('utf-8')}. Start the Net under Nomad, or restore a backup."
        )
    return NodeStore(launch.store, must_exist=played)

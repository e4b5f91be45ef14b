"""A node that Nomad runs: `python -m netd.node.placed NODE HOST STATE ADDRESS`. It outlasts the keeper.

The jobs that users have written out name this module, so it stays where it is.
"""

import base64
import os
import sys
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import trio

from netd.node import process
from netd.node.database import StoreBusyError, StoreError
from netd.node.logs import Log
from netd.node.peers import Peers
from netd.node.store import NodeStore
from netwire import rpcs
from netwire.v1.internal_pb2 import Greeting, Pass, Presence
from netwire.wire import Refused, Unreachable, WireError

PASS_VARIABLE = "NETD_PASS"
CALL_IN_S = 2
_RETRY_S = 0.25


def main(node: str, host: str, state: str, address: str) -> None:
    given = Pass.FromString(base64.urlsafe_b64decode(os.environ[PASS_VARIABLE]))
    launch = process.Launch(node, Path(state), given.keeper, given.key, address, given.identity)
    os.umask(0o077)
    for part in ("nodes", "logs"):
        (launch.state / part).mkdir(parents=True, exist_ok=True)
    presence = Presence(node=node, host=host, pid=os.getpid(), allocation=os.environ["NOMAD_ALLOC_ID"])
    try:
        trio.run(_live, launch, presence, launch.open_log())
    except* WireError as errors:
        sys.exit(f"{node} starts again: {errors.exceptions[0]}")


async def _live(launch: process.Launch, presence: Presence, log: Log) -> None:
    peers = launch.peers()
    if words := launch.take_last_words():  # a store can be put back, so it tries again after a while
        presence.failure = words
        with trio.move_on_after(process.RETRY_FAILED_S):
            await _call_in(peers, presence, "")
        presence.failure = ""
    try:
        while not await _collect_store(launch, peers, presence):  # noqa: ASYNC110
            await trio.sleep(_RETRY_S)
    except (Refused, OSError, StoreBusyError) as error:
        process.fail(launch, log, error)
    await process.serve(launch, peers, log, partial(_call_in, peers, presence))


async def _call_in(peers: Peers, presence: Presence, address: str) -> None:
    """For ever, so that the keeper knows that the node is there, and a new keeper learns where."""
    presence.address = address
    while True:
        with suppress(Unreachable), trio.move_on_after(2 * CALL_IN_S):
            await peers.keeper(rpcs.CALL_IN, presence)
        await trio.sleep(CALL_IN_S)


async def _collect_store(launch: process.Launch, peers: Peers, presence: Presence) -> bool:
    """Takes over the store, if it is the keeper that has it. False if the keeper cannot say yet."""
    store = bytearray()
    try:
        presence.offset = 0
        while (part := await peers.keeper(rpcs.HAND_OVER, presence)).data:
            store += part.data
            presence.offset = len(store)
        if part.keep:
            return True
        # With none at the keeper, any store here is left from a restored future, unless the campaign has play in it.
        if store or not (await peers.keeper(rpcs.HELLO, Greeting(node=launch.node))).last_beat:
            _replace(launch.store, bytes(store))
    except Unreachable:
        return False
    return True


def _replace(path: Path, store: bytes) -> None:
    if path.exists():
        try:
            NodeStore(path).database.close()  # waits for a predecessor to let go of it
        except StoreBusyError:
            raise
        except StoreError:
            pass  # being broken may be why it is replaced
        aside = Path(tempfile.mkdtemp(prefix="replaced-", dir=path.parent.parent))
        for each in (path, path.with_suffix(".sqlite-wal")):
            with suppress(FileNotFoundError):
                each.rename(aside / each.name)
    if store:
        with path.open("wb") as file:
            file.write(store)
            file.flush()
            os.fsync(file.fileno())


if __name__ == "__main__":
    main(*sys.argv[1:])

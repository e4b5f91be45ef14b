"""A campaign folder, run as real processes."""

import os
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import trio
from google.protobuf.message import Message

from netd.campaign.load import Campaign, load
from netd.keeper import generating, prep, tempo, world_versions
from netd.keeper.backups import Backups
from netd.keeper.game_state import GameState
from netd.keeper.joining import Joining
from netd.keeper.keeper import Keeper
from netd.keeper.nomad.api import Nomad
from netd.keeper.nomad.hosts import NomadHosts
from netd.keeper.nomad.placement import Placement
from netd.keeper.notifications import Notifications
from netd.keeper.processes import Processes
from netd.keeper.restoring import Restoring
from netd.keeper.store import KeeperStore
from netd.node import forks
from netd.node.database import StoreBusyError, StoreError
from netd.node.logs import log_bug, opened_log
from netd.node.process import Launch
from netwire import bridge
from netwire.v1.internal_pb2 import Identity, Pass
from netwire.v1.play_pb2 import LookRequest
from netwire.wire import Method, Service, Unreachable, Wire, WireError

LOOPBACK, ANYWHERE = "127.0.0.1", "0.0.0.0"
_SETTLE_S = 5  # a lost node can hold the clock, and the GM must be let in to hear of it


@dataclass
class Net:
    wire: Wire
    address: str  # on loopback, which lasts when this machine moves to another network
    gm_key: str
    keeper: Keeper
    notices: list[str]  # for the GM: what has changed in the prep since the last start
    warnings: list[str]  # about the prep


def binding(lan: str) -> str:
    """What the keeper listens on. On a network that is every address, since its own commands call on loopback."""
    return LOOPBACK if lan in ("", LOOPBACK) else ANYWHERE


def open_store(state: Path) -> KeeperStore:
    """Raises StoreError. Whoever holds this store is the campaign's only keeper."""
    state.mkdir(0o700, exist_ok=True)
    for path, mode in ((state, 0o700), *((each, 0o600) for each in state.glob("keeper.sqlite*"))):
        with suppress(OSError):  # some disks have no modes
            path.chmod(mode)  # it holds keys, and may have lost its mode in being copied
    for part in ("nodes", "logs"):
        (state / part).mkdir(exist_ok=True)
    try:
        return KeeperStore(state / "keeper.sqlite", must_exist=any((state / "nodes").glob("[!.]*")), wait_s=0.5)
    except StoreBusyError:
        raise StoreBusyError("This campaign is up already. See 'netd status', or stop it with 'netd down'.") from None


@asynccontextmanager
async def open_net(
    folder: Path,
    *,
    lan: str = "",
    port: int = 0,
    new_gm_key: bool = False,
    nomad: bool = False,
    for_gm: Iterable[Service] = (),
    restoring: Restoring | None = None,
    web: str = "",
    claimed: Callable[[], None] = lambda: None,
) -> AsyncIterator[Net]:
    """Runs the Net, and yields once it is ready. Raises ValueError, StoreError, or OSError for a busy port.

    `lan` is this machine's address on a network. With it the Net is open to others, and speaks TLS. With `nomad`, this
    process is the keeper's task in the campaign's job, and it does not wait for Nomad to start the nodes. `for_gm`
    has further RPCs, which need the GM's key. With `restoring`, the GM can stop the Net to have a backup restored.
    `web` is the screens' address, for links. `claimed` is called as soon as this process is the campaign's keeper.
    """
    context, api = (None, Nomad()) if nomad else (forks.prepare(folder), None)
    campaign, state = load(folder, remember=True), folder.resolve() / "state"
    store = open_store(state)
    with closing(store.database), ExitStack() as stack:
        claimed()
        log = stack.enter_context(opened_log(state / "logs" / "_keeper.jsonl", "keeper"))
        game = _open_game(store, campaign, state)
        identity, node_key = _identity(game, state) if lan else None, game.settings.node_key
        wire = stack.enter_context(bridge.GrpcWire(identity.authority if identity else ""))
        async with trio.open_nursery() as nursery:
            placed = NomadHosts(api, Placement(folder, campaign), node_key, log) if api else None
            hosts = placed or Processes(nursery, context, wire, log)
            read_prep = placed.placement.read_prep if placed else partial(load, folder, remember=True)
            keeper = Keeper(game, hosts, wire, log, read_prep)
            keeper.gm.web = web
            backups = Backups(folder, keeper.clock, log)
            notifications = Notifications(folder, game)
            notices, warnings = _take_edits(keeper, campaign), list(map(str, campaign.warnings))
            del campaign  # a large one is not worth its memory, and this function lasts as long as the Net
            if new_gm_key:
                keeper.seats.change_gm_key()
            gm_key = keeper.seats.gm_key
            game.commit()
            joining = Joining(folder, keeper, read_prep)
            for_gm = [*for_gm, joining.for_gm(), restoring.service(keeper, backups) if restoring else {}]
            service = {
                **joining.service(),
                **keeper.service(
                    prep.service(folder, game),
                    generating.service(folder, keeper, read_prep),
                    backups.service(),
                    notifications.service(),
                    *for_gm,
                ),
                **(placed.service() if placed else {}),
            }
            service = {rpc: _naming_store_errors(method, store, nursery) for rpc, method in service.items()}
            guard = _guard(keeper, identity)
            async with bridge.serve(service, binding(lan), port, guard, partial(log_bug, log)) as port:
                address = f"{LOOPBACK}:{port}"
                keeper.gm.keeper.address, keeper.gm.keeper.pid = f"{lan or LOOPBACK}:{port}", os.getpid()
                keeper.gm.authority = identity.authority if identity else ""
                if isinstance(hosts, Processes):
                    hosts.launch = Launch("", state, address, node_key, lan or LOOPBACK, identity)
                    hosts.carrying_lines = lambda: [node for each in game.ledger.runners.values() for node in each.line]
                else:
                    nursery.start_soon(hosts.run, Pass(keeper=f"{lan}:{port}", key=node_key, identity=identity))
                nursery.start_soon(keeper.run)
                nursery.start_soon(backups.rotate)
                nursery.start_soon(notifications.run, keeper.clock)
                try:
                    if isinstance(hosts, Processes):
                        await keeper.clock.wait(LookRequest(until=LookRequest.SETTLED, wait_s=_SETTLE_S))
                        await hosts.all_ready()
                    log.info("started", turn=game.ledger.turn, port=port)
                    yield Net(wire, address, gm_key, keeper, notices, warnings)
                    if api and keeper.stopping.is_set():  # or Nomad would start it again
                        await api.stop_job()
                finally:
                    nursery.cancel_scope.cancel()
                    with suppress(StoreError):  # which may be why it is stopping
                        tempo.stop_advance(game)  # or it would race on as soon as the Net was up again
                        game.commit()


def _open_game(store: KeeperStore, campaign: Campaign, state: Path) -> GameState:
    try:
        return GameState(store, time.time, None if store.present()[0].world else world_versions.publish(campaign))
    except sqlite3.Error as error:
        raise StoreError(f"{state / 'keeper.sqlite'} cannot be used: {error}. Restore a backup.") from None


def _identity(game: GameState, state: Path) -> Identity:
    """The campaign's own, which is made the first time. Its authority is also left where grpcurl can read it."""
    if not game.settings.HasField("identity"):
        from netd.keeper.authority import make_identity

        game.settings.identity.CopyFrom(make_identity())
        game.dirty = True
    (state / "authority.pem").write_text(game.settings.identity.authority, "ascii")
    return game.settings.identity


def _guard(keeper: Keeper, identity: Identity | None) -> bridge.Guard:
    async def find_seat(key: str) -> None:
        keeper.seats.entering(key)

    return bridge.Guard(keeper.game.settings.node_key, find_seat, identity)


def _naming_store_errors(method: Method, store: KeeperStore, nursery: trio.Nursery) -> Method:
    """A call may meet a full disk before the clock does. That stops the Net all the same, and is no bug."""

    async def stop(failure: StoreError) -> None:
        raise failure

    async def call(request: Any, key: str) -> Message:
        try:
            return await method(request, key)
        except StoreError as error:
            if not store.failure:
                raise WireError(str(error)) from None
            nursery.start_soon(stop, store.failure)
            raise Unreachable("The server is stopping.") from None

    return call


def _take_edits(keeper: Keeper, campaign: Campaign) -> list[str]:
    """Applies prep that was edited while the Net was down, unless a runner and all their play would go with it."""
    if missing := sorted(keeper.game.world_version.sheets.keys() - campaign.sheets.keys()):
        return [f"The edited prep is not applied, as it has no {', '.join(missing)}. 'netd apply' takes them out."]
    return list(keeper.apply(campaign).lines)

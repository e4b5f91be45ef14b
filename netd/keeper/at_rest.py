"""A campaign whose Net is down. It answers those of the GM's calls that need no node, straight from its store."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import trio

from netd.campaign.load import load
from netd.keeper import world_versions
from netd.keeper.game_state import GameState
from netd.keeper.looking_back import LookingBack
from netd.keeper.notifications import Notifications
from netd.keeper.store import KeeperStore
from netwire.wire import Request, Response, Rpc, Wire


class _Direct:
    def __init__(self, folder: Path, game: GameState) -> None:
        self._service = {
            **LookingBack(game, trio.lowlevel.checkpoint).service(),
            **Notifications(folder, game).service(),
        }

    async def call(self, address: str, rpc: Rpc[Request, Response], request: Request, key: str) -> Response:
        return rpc.response.FromString((await self._service[rpc](request, key)).SerializeToString())


@contextmanager
def open_at_rest(folder: Path) -> Iterator[Wire]:
    """Raises ValueError or StoreError. A campaign that has never been up is read from its prep, and gets no store."""
    path = folder / "state" / "keeper.sqlite"
    store = KeeperStore(path if path.exists() else None)
    with closing(store.database):
        first = None if store.present()[0].world else world_versions.publish(load(folder))
        with closing((store := KeeperStore(None) if first else store).database):
            yield _Direct(folder, GameState(store, time.time, first))

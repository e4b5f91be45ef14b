from collections.abc import Iterable

from netd.keeper.store import KeeperStore
from netwire.v1.internal_pb2 import KeeperSettings, Ledger, WorldVersion
from netwire.v1.view_pb2 import Event


class Scratch(KeeperStore):
    """As much of a store as a game state needs when nothing is to last."""

    def __init__(self, world_version: WorldVersion, ledger: Ledger, settings: KeeperSettings) -> None:
        self._world_version, self._present = world_version, (ledger, settings)

    def present(self) -> tuple[Ledger, KeeperSettings]:
        return self._present

    def pins(self, horizon: int) -> list[int]:
        return []

    def add_world_version(self, world_version: WorldVersion) -> int:
        return 1

    def world_version(self, version: int, only: str = "") -> WorldVersion:
        return self._world_version

    def record(self, ledger: Ledger, steps: Iterable[tuple[str, int]]) -> None:
        pass

    def prune(self, ledger: Ledger, horizon: int) -> int:
        return 0

    def publish(self, beat: int, events: Iterable[tuple[str, Event]]) -> None:
        pass

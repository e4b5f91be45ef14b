"""Restoring a backup while the Net is up.

The stores can be replaced only when no process has them open. So the keeper checks the backup, backs up the present,
and stops the Net. Whoever started the Net then calls `carry_out`, and starts it again.
"""

import secrets
from pathlib import Path

import trio

from netd.keeper import backups, unpacking
from netd.keeper.keeper import Keeper
from netd.node.database import StoreError
from netwire import rpcs
from netwire.v1.gm_pb2 import BackupFile, BackupFiles, Nothing, RestoreRequest
from netwire.wire import Refused, Service, WireError


class Restoring:
    """It outlasts the keeper, so that a request that is sent again is not carried out again."""

    def __init__(self, folder: Path, *, nomad: bool) -> None:
        self.wanted: Path | None = None
        self._folder, self._nomad = folder.resolve(), nomad
        self._answers: dict[str, BackupFile] = {}  # by the id of the request
        self._one_at_a_time = trio.Lock()
        self._fault = ""

    def service(self, keeper: Keeper, maker: backups.Backups) -> Service:
        """For the GM alone."""
        keeper.clock.report(self._fault)
        shelf = self._folder / "state" / "backups"

        async def list_backups(request: Nothing, key: str) -> BackupFiles:
            return BackupFiles(backups=await trio.to_thread.run_sync(backups.kept, self._folder), folder=str(shelf))

        async def restore(request: RestoreRequest, key: str) -> BackupFile:
            async with self._one_at_a_time:
                if request.id and request.id in self._answers:
                    return self._answers[request.id]
                if self._nomad:
                    raise Refused("Under Nomad, restore a backup with 'netd restore FILE'.")
                if self.wanted:
                    raise Refused("A backup is being restored already.")
                if request.name not in (each.name for each in (await list_backups(Nothing(), key)).backups):
                    raise Refused("The campaign keeps no such backup.")
                try:
                    await trio.to_thread.run_sync(_check, shelf / request.name, keeper.game.settings.node_key)
                    self._answers[request.id] = backups.describe(
                        await maker.make(f"before-restore-{secrets.token_hex(2)}")
                    )
                except (ValueError, OSError, StoreError, WireError) as error:
                    raise Refused(f"Nothing was restored. {error}") from None
                self.wanted = shelf / request.name
                keeper.stopping.set()
                return self._answers[request.id]

        return {rpcs.LIST_BACKUPS: list_backups, rpcs.RESTORE: restore}

    def carry_out(self) -> None:
        """Call it while the Net is down."""
        file, self.wanted, self._fault = self.wanted, None, ""
        assert file
        try:
            backups.restore(file, self._folder)
        except (ValueError, OSError, StoreError) as error:
            if not (self._folder / "state" / "keeper.sqlite").exists():  # it is half done, and must not be played
                raise
            self._fault = f"Nothing was restored. {error}"


def _check(file: Path, node_key: str) -> None:
    """Whatever would keep the Net from starting again, or the GM from getting back in, must be found now."""
    with unpacking.unpacked(file, file.parent, whole=True) as found:
        if found.keeper.present()[1].node_key != node_key:
            raise ValueError("That backup is of another campaign. Put it in a new folder with 'netd restore'.")
        if mistakes := unpacking.prep_mistakes(found):
            raise ValueError(f"That backup's prep has mistakes, so the Net would not start.\n{mistakes}")

"""Restoring a backup while the Net is up.

The stores can be replaced only when no process has them open. So the keeper checks the backup, backs up the present,
and stops the Net. Whoever started the Net then calls `carry_out`, and starts it again.
"""

import secrets
from pathlib import Path

import trio

from netd.core import limits
from netd.keeper import backups, unpacking
from netd.keeper.backup_transfers import Transfers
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
            kept = await trio.to_thread.run_sync(backups.kept, self._folder)
            return BackupFiles(backups=kept, folder=str(shelf), upload_bytes=limits.BACKUP_UPLOAD_BYTES)

        async def restore(request: RestoreRequest, key: str) -> BackupFile:
            async with self._one_at_a_time:
                if request.id and request.id in self._answers:
                    return self._answers[request.id]
                if self._nomad:
                    raise Refused("Under Nomad, restore a backup with 'netd restore FILE'.")
                if self.wanted:
                    raise Refused("A backup is being restored already.")
                file = await trio.to_thread.run_sync(backups.named, self._folder, request.name)
                try:
                    checked = await trio.to_thread.run_sync(_check, file, keeper.game.settings.node_key)
                    if request.dry_run:
                        return checked
                    if checked.other_campaign and not request.other_campaign:
                        raise ValueError("That backup is of another campaign, and would take this one's place.")
                    self._answers[request.id] = backups.describe(
                        await maker.make(f"before-restore-{secrets.token_hex(2)}")
                    )
                except (ValueError, OSError, StoreError, WireError) as error:
                    raise Refused(f"Nothing was restored. {error}") from None
                self.wanted = file
                keeper.stopping.set()
                return self._answers[request.id]

        return {rpcs.LIST_BACKUPS: list_backups, rpcs.RESTORE: restore, **Transfers(self._folder).service()}

    def carry_out(self) -> None:
        """Call it while the Net is down."""
        file, self.wanted, self._fault = self.wanted, None, ""
        assert file
        try:
            backups.restore(file, self._folder, keep_gm=True)
        except (ValueError, OSError, StoreError) as error:
            if not (self._folder / "state" / "keeper.sqlite").exists():  # it is half done, and must not be played
                raise
            self._fault = f"Nothing was restored. {error}"


def _check(file: Path, node_key: str) -> BackupFile:
    """Whatever would keep the Net from starting again must be found now."""
    with unpacking.unpacked(file, file.parent, whole=True) as found:
        if mistakes := unpacking.prep_mistakes(found):
            raise ValueError(f"That backup's prep has mistakes, so the Net would not start.\n{mistakes}")
        checked = backups.describe(file)
        checked.other_campaign = found.keeper.present()[1].node_key != node_key
        return checked

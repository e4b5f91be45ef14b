"""Backups: the prep and every store at one cut, in one zip file."""

import json
import secrets
import sqlite3
import tempfile
import time
import zipfile
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import (
    AbstractAsyncContextManager,
    ExitStack,
    asynccontextmanager,
    closing,
    contextmanager,
    nullcontext,
    suppress,
)
from pathlib import Path
from typing import IO

import trio

from netd.campaign import disk
from netd.campaign.prep_files import MAIN_FILE, PREP_FOLDERS, files_under
from netd.core import limits
from netd.core.names import file_stem
from netd.keeper import notify_targets
from netd.keeper.clock import Clock
from netd.keeper.store import KeeperStore
from netd.keeper.unpacking import KEEPER, MANIFEST, ZIP_ERRORS, excess, manifest, unpacked
from netd.node.database import FORMAT, StoreBusyError, StoreError
from netd.node.logs import Log
from netd.node.process import store_file
from netd.node.store import NodeStore
from netwire import rpcs
from netwire.v1.gm_pb2 import BackupFile, Nothing, Text
from netwire.v1.internal_pb2 import Chunk, KeeperSettings
from netwire.v1.play_pb2 import Seat
from netwire.wire import Refused, Service, WireError

_CHECK_S = 60
_KINDS = ("auto", "before-restore", "uploaded")  # as a file's name begins. Any other was asked for


def _node_file(node: str) -> str:
    return f"state/nodes/{file_stem(node)}.sqlite"


def read_local(folder: Path, node: str) -> bytes:
    """The store of a node that has no process. Raises StoreError."""
    with closing(NodeStore(store_file(folder / "state", node), must_exist=True).database) as database:
        return database.serialize()


async def write(
    folder: Path,
    store: KeeperStore,
    fetch: Callable[[str], Awaitable[bytes]],
    name: str,
    cut: AbstractAsyncContextManager[None] | None = None,
    date: str = "",
) -> Path:
    """Makes a file in state/backups.

    The stores are read within `cut`, in which no beat may open. One that is open is played again on restoring.
    """
    path = folder / "state" / "backups" / f"{name}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}.zip"
    path.parent.mkdir(exist_ok=True)
    with (
        _drafted(path) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive,
    ):
        archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "time": date}))
        await trio.to_thread.run_sync(_add_prep, folder, archive)
        async with cut or nullcontext():
            snapshot = store.database.serialize()
            for node in store.nodes_in_play(store.present()[0]):
                await trio.to_thread.run_sync(archive.writestr, _node_file(node), await fetch(node))
        await trio.to_thread.run_sync(archive.writestr, KEEPER, snapshot)
    return path


@contextmanager
def _drafted(path: Path) -> Iterator[IO[bytes]]:
    """A file that takes its place only once it is whole."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as drafts:
        with (draft := Path(drafts) / "draft").open("xb") as file:
            draft.chmod(0o600)  # it holds the keys
            yield file
            disk.sync(file)
        disk.move(draft, path)


def _add_prep(folder: Path, archive: zipfile.ZipFile) -> None:
    for name in (MAIN_FILE, *(name for kind in PREP_FOLDERS for name in sorted(files_under(folder, kind)))):
        with suppress(FileNotFoundError):
            archive.write(folder / name, name)
    # A backup that would be refused must not pass for one, nor push a good one out.
    if MAIN_FILE not in archive.namelist():
        raise StoreError(f"{folder / MAIN_FILE} is missing. Put it back, or use 'netd restore FILE'.")
    if too_much := excess(archive.infolist()[1:]):
        raise StoreError(f"{too_much} Move whatever is not prep out of the campaign's folders.")


class Backups:
    """Of a Net that is running."""

    def __init__(self, folder: Path, clock: Clock, log: Log) -> None:
        self._folder = folder.resolve()
        self._clock = clock
        self._log = log

    def service(self) -> Service:
        """For the GM alone."""
        return {rpcs.BACKUP: self._requested}

    async def _requested(self, request: Nothing, key: str) -> Text:
        try:
            return Text(text=str(await self.make(f"asked-{secrets.token_hex(2)}")))
        except (OSError, StoreError, WireError) as error:
            raise Refused(f"No backup was made. {error}") from None

    async def make(self, name: str) -> Path:
        game = self._clock.game
        return await write(
            self._folder, game.store, self._fetch, name, self._cut(), str(game.world.date(game.ledger.turn))
        )

    @asynccontextmanager
    async def _cut(self) -> AsyncIterator[None]:
        async with self._clock.hold:
            self._clock.game.dirty = True
            self._clock.game.commit()
            yield

    async def _fetch(self, node: str) -> bytes:
        if not self._clock.hosts.describe(node).address and store_file(self._folder / "state", node).exists():
            with suppress(StoreBusyError):  # it has just woken
                return await trio.to_thread.run_sync(read_local, self._folder, node)
        copied = bytearray()
        while data := (await self._clock.call(node, rpcs.COPY, Chunk(node=node, offset=len(copied)))).data:
            copied += data
        return bytes(copied)

    async def rotate(self) -> None:
        """Keeps automatic backups, for as long as it runs."""
        game, saved = self._clock.game, None
        while True:
            await trio.sleep(_CHECK_S)
            try:
                made = sorted((self._folder / "state" / "backups").glob("auto-*.zip"))
                overdue = not made or time.time() - made[-1].stat().st_mtime >= limits.BACKUP_EVERY_S
                if overdue and saved != (latest := (game.era, game.ledger.beat)):
                    made.append(await self.make("auto"))
                    saved = latest
                    for old in made[: -limits.BACKUPS_KEPT]:
                        disk.remove(old)
            except (OSError, StoreError, WireError) as error:
                self._log.warning("backup failed", cause=str(error))
                self._clock.report_standing("backup", f"The automatic backup failed. {error}")
            else:
                self._clock.report_standing("backup", "")


def describe(file: Path) -> BackupFile:
    stat, kind = file.stat(), next((each for each in _KINDS if file.name.startswith(each)), "asked")
    found = BackupFile(name=file.name, kind=kind, made_at=stat.st_mtime, bytes=stat.st_size)
    with suppress(*ZIP_ERRORS, TypeError), zipfile.ZipFile(file) as archive:
        found.time = manifest(archive).get("time", "")
    return found


def kept(folder: Path) -> list[BackupFile]:
    """Newest first."""
    found = []
    for file in (folder / "state" / "backups").glob("*.zip"):
        with suppress(OSError):  # it has just been dropped for a newer one
            found.append(describe(file))
    return sorted(found, key=lambda each: -each.made_at)


def named(folder: Path, name: str) -> Path:
    """One that the campaign keeps. The name is only compared, so it can lead nowhere else. Raises ValueError."""
    for file in (folder / "state" / "backups").glob("*.zip"):
        if file.name == name:
            return file
    raise ValueError("The campaign keeps no such backup.")


def is_backup(file: Path) -> bool:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(file) as archive:
        return MANIFEST in archive.namelist()
    return False


def restore(file: Path, folder: Path, *, keep_gm: bool = False) -> Path | None:
    """Replaces a campaign that is down, and gives the folder in which what it replaced is kept, if there was any.

    With `keep_gm`, the GM gets back in as before, even if the backup is of another campaign.
    """
    (folder / "state").mkdir(0o700, parents=True, exist_ok=True)
    with unpacked(file, folder / "state", whole=True) as (source, keeper, nodes):
        _keep_seats(folder, keeper, keep_gm=keep_gm)
        ledger, settings = keeper.present()
        notify_targets.pass_over_restored(folder, len(settings.rewinds), ledger.beat)
        ledger.advance_to = ledger.jump_to = 0  # an advance that was under way is not taken up again
        keeper.commit(ledger, None)
        for database in (keeper.database, *(each.database for each in nodes.values())):
            database.close()
        # The keeper's store goes first and comes last, so that a half-done restore is never taken for a campaign.
        names = [KEEPER, f"{KEEPER}-wal", "state/nodes", MAIN_FILE, *PREP_FOLDERS]
        aside, moves = None, []
        for name in (each for each in names if (folder / each).exists()):
            (backups := folder / "state" / "backups").mkdir(exist_ok=True)
            aside = aside or Path(tempfile.mkdtemp(prefix=time.strftime("replaced-%Y%m%d-"), dir=backups))
            (aside / "state").mkdir(exist_ok=True)
            moves.append((folder / name, aside / name))
        _move_all(moves + [(source / each, folder / each) for each in reversed(names) if (source / each).exists()])
    return aside


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """Or none. Windows will not move a folder while any program has a file in it open."""
    with ExitStack() as undoing:
        for source, target in moves:
            try:
                disk.move(source, target)
            except PermissionError:
                raise ValueError(f"{source} cannot be moved. Close any program that has it open.") from None
            undoing.callback(disk.move, target, source)
        undoing.pop_all()


def _keep_seats(folder: Path, restored: KeeperStore, *, keep_gm: bool) -> None:
    """Keys never go back in time, so a campaign whose own store can still be read keeps its seats."""
    try:
        current = KeeperStore(folder / KEEPER, must_exist=True)
        with closing(current.database):
            now = current.present()[1]
    except StoreBusyError:
        raise
    except (StoreError, sqlite3.Error):
        return
    ledger, settings = restored.present()
    if settings.node_key == now.node_key:  # it is the same campaign
        settings.ClearField("seats")
        settings.ClearField("join_keys")
        settings.MergeFrom(KeeperSettings(seats=now.seats, seats_made=now.seats_made, join_keys=now.join_keys))
        settings.joining_closed = now.joining_closed
    elif keep_gm:
        for key in _gm_keys(settings):
            del settings.seats[key]
        for key in _gm_keys(now):
            settings.seats_made += 1
            settings.seats[key].CopyFrom(Seat(id=str(settings.seats_made), role=Seat.GM))
    else:
        return
    if now.HasField("identity"):
        settings.identity.CopyFrom(now.identity)
    restored.commit(ledger, settings)


def _gm_keys(settings: KeeperSettings) -> list[str]:
    return [key for key, seat in settings.seats.items() if seat.role == Seat.GM]

"""Reading a backup's file, and checking all of it before anything is put in a campaign's place."""

import json
import lzma
import math
import re
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from google.protobuf.message import DecodeError

from netd.campaign.load import load
from netd.campaign.prep_files import MAIN_FILE, PREP_FOLDERS
from netd.core import limits
from netd.keeper.store import KeeperStore
from netd.node.database import FORMAT, StoreError
from netd.node.store import NodeStore

MANIFEST = "netd-backup.json"
KEEPER = "state/keeper.sqlite"
_MANIFEST_BYTES = 10_000
_PREP = re.compile(rf"{re.escape(MAIN_FILE)}|({'|'.join(PREP_FOLDERS)})/.*[^/.]", re.DOTALL)
_STORE = re.compile(rf"{re.escape(KEEPER)}|state/nodes/[^/\\.][^/\\]*\.sqlite")
# What zipfile raises for a file that is cut short, altered, locked with a password or packed in a way of its own.
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, UnicodeError)


class Unpacked(NamedTuple):
    folder: Path
    keeper: KeeperStore
    nodes: dict[str, NodeStore]


def manifest(archive: zipfile.ZipFile) -> dict[str, Any]:
    """Raises one of ZIP_ERRORS."""
    try:
        with archive.open(MANIFEST) as file:
            found = json.loads(file.read(_MANIFEST_BYTES))
    except (KeyError, ValueError):
        raise zipfile.BadZipFile from None
    if not (isinstance(found, dict) and type(found.get("format")) is int and found["format"] > 0):
        raise zipfile.BadZipFile
    return found


@contextmanager
def unpacked(file: Path, beside: Path | None = None, *, whole: bool = False) -> Iterator[Unpacked]:
    """A backup as a temporary campaign folder, with its stores open and checked. Raises ValueError or OSError.

    With `whole`, it must have all that a Net needs.
    """
    with tempfile.TemporaryDirectory(dir=beside, prefix=".netd-") as temporary, ExitStack() as stack:
        folder = Path(temporary)
        _extract(file, folder)
        try:
            found = Unpacked(folder, KeeperStore(folder / KEEPER, must_exist=True), {})
            stack.callback(found.keeper.database.close)
            for path in (folder / "state" / "nodes").iterdir():
                found.nodes[path.stem.removesuffix("_")] = store = NodeStore(path, must_exist=True)
                stack.callback(store.database.close)
            found.keeper.present()
            lack = next(_lacks(found), "") if whole else ""
        except StoreError as error:  # whose advice, after its first sentence, is for a store that is in play
            cause = str(error).replace(str(folder), "")[1:].partition(". ")[0].rstrip(".")
            raise ValueError(f"{file} cannot be used, as its {cause}.") from None
        except (sqlite3.Error, DecodeError, TypeError, ValueError):
            raise ValueError(f"{file} is damaged: one of its stores is not netd's.") from None
        if lack:
            raise ValueError(f"{file} is not a whole backup: {lack}.")
        yield found


def _extract(file: Path, folder: Path) -> None:
    """Takes the prep and the stores, and passes over whatever else has found its way in."""
    try:
        with zipfile.ZipFile(file) as archive:
            if (version := manifest(archive)["format"]) > FORMAT:
                raise ValueError(f"{file} has format {version}, from a newer netd. This one reads format {FORMAT}.")
            prep, stores = ([e for e in archive.infolist() if kind.fullmatch(e.filename)] for kind in (_PREP, _STORE))
            if too_much := excess(prep, file.stat().st_size):
                raise ValueError(f"{file} is too large. {too_much}")
            if sum(each.file_size for each in (*prep, *stores)) > shutil.disk_usage(folder).free:
                raise ValueError(f"{file} holds more than the disk has room for.")
            for kind in {each.filename.partition("/")[0] for each in prep} - {MAIN_FILE}:
                (folder / kind).mkdir()
            archive.extractall(folder, [*prep, *stores])  # which keeps every name inside the folder
    except (*ZIP_ERRORS, FileExistsError, NotADirectoryError, IsADirectoryError):
        raise ValueError(f"{file} is not a netd backup, or it is damaged.") from None
    (folder / "state" / "nodes").mkdir(parents=True, exist_ok=True)
    for path in (folder / "state").rglob("*.sqlite"):
        path.chmod(0o600)


def excess(prep: list[zipfile.ZipInfo], packed: float = math.inf) -> str:
    """Pictures and the like hardly shrink, so they may be of any size. An entry never gives more than it declares."""
    if len(prep) > limits.BACKUP_PREP_FILES:
        return f"A backup may have {limits.BACKUP_PREP_FILES:,} files of prep at most."
    size, packed = sum(each.file_size for each in prep), min(packed, sum(each.compress_size for each in prep))
    if size - packed > limits.BACKUP_PREP_BYTES:
        return f"Its prep unpacks to {size:,} bytes, and may grow by {limits.BACKUP_PREP_BYTES:,} at most in unpacking."
    return ""


def _lacks(found: Unpacked) -> Iterator[str]:
    if not (found.folder / MAIN_FILE).is_file():
        yield f"it has no {MAIN_FILE}"
    keeper, (ledger, settings) = found.keeper, found.keeper.present()
    if not keeper.world_version(ledger.world):
        yield "it has no record of play"
    for node in keeper.nodes_in_play(ledger):
        if not (store := found.nodes.get(node)):
            yield f"it has no store for {node}"
            continue
        store.obey(settings.rewinds)
        if store.last_beat < keeper.last_step(node):
            yield f"its store for {node} is older than the rest"


def prep_mistakes(found: Unpacked) -> str:
    """What would keep its Net from starting. A backup is made of the files as they are, so it may well have some."""
    try:
        load(found.folder)
    except ValueError as error:
        return str(error)
    return ""

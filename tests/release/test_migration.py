"""A store of an older format becomes one of the current format, in one step or not at all."""

import json
import signal
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from netd.core.listings import Directory, FortListing
from netd.core.shapes import dump, load
from netd.keeper.store import KeeperStore
from netd.node.database import FORMAT
from netd.node.store import NodeStore
from netwire.v1.internal_pb2 import WorldVersion
from tests.release.storing import stored

# With a cache of one page, the steps' writes are on the disk by the time of the kill.
KILLED_AFTER_THE_LAST_STEP = """
import os, pathlib, sys
from netd.keeper import migrations, store
from netd.node.database import FORMAT, Migration
migrations.MIGRATIONS.insert(0, Migration(FORMAT, lambda database: database.execute("PRAGMA cache_size=1")))
migrations.MIGRATIONS.append(Migration(FORMAT, lambda database: os.kill(os.getpid(), 9)))
store.KeeperStore(pathlib.Path(sys.argv[1]))
"""


def extract(folder, member="state/keeper.sqlite", version=1):
    with zipfile.ZipFile(stored("cp2020", version)) as archive:
        return Path(archive.extract(member, folder))


def contents(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchone(), list(database.iterdump())


def tables(store):
    with closing(store.database) as database:
        made = {
            " ".join(sql.split()) for (sql,) in database.execute("SELECT sql FROM sqlite_schema WHERE sql NOT NULL")
        }
        return made, database.execute("PRAGMA user_version").fetchone()


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
@pytest.mark.parametrize(("kind", "file"), [(KeeperStore, "keeper.sqlite"), (NodeStore, "nodes/night-city.sqlite")])
def test_a_stored_store_has_the_tables_of_a_new_one(tmp_path, kind, file, version):
    assert tables(kind(extract(tmp_path, f"state/{file}", version))) == tables(kind(None))


def test_the_world_of_format_1_is_kept_whole(tmp_path):
    with closing(sqlite3.connect(path := extract(tmp_path))) as database:
        ((version, edition),) = database.execute("SELECT version, edition FROM editions")
    with closing((store := KeeperStore(path)).database):
        old, new = WorldVersion.FromString(edition), store.world_version(version)
    before, after = json.loads(old.world), json.loads(new.world)
    listings = load(dict[str, FortListing], json.dumps(before.pop("forts")))
    assert after.pop("forts") == json.loads(dump(Directory, Directory.of(listings)))
    assert (after, dict(new.preps), dict(new.sheets)) == (before, dict(old.preps), dict(old.sheets))


def test_a_kill_during_the_migration_leaves_the_store_as_it_was(tmp_path):
    killed, spared = extract(tmp_path / "killed"), extract(tmp_path / "spared")
    assert subprocess.run([sys.executable, "-c", KILLED_AFTER_THE_LAST_STEP, killed]).returncode == -signal.SIGKILL
    assert killed.with_suffix(".sqlite-wal").stat().st_size
    assert contents(killed) == contents(spared)
    for path in (killed, spared):
        KeeperStore(path).database.close()
    assert contents(killed) == contents(spared)
    assert contents(killed)[0] == (FORMAT,)

"""Opening a store: one SQLite file, held by one process, with a format version."""

import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

FORMAT = 2

Source = Path | sqlite3.Connection | None  # a file; or in memory, a store that is open already or a new one


class StoreError(Exception):
    """A store cannot be used, for a reason that the GM must put right."""


class StoreBusyError(StoreError):
    pass


class Migration(NamedTuple):
    """One step from an older format. It must not commit, and so must not call `executescript`."""

    format: int  # the first that has this change
    run: Callable[[sqlite3.Connection], None]


def connect(
    path: Source, schema: str, migrations: Sequence[Migration] = (), *, must_exist: bool = False, wait_s: float = 0
) -> sqlite3.Connection:
    """A new store is given the schema. An older one is taken through the migrations that it lacks, in their order."""
    if isinstance(path, sqlite3.Connection):
        return path
    if path and must_exist and not path.exists():
        raise StoreError(f"{path} is missing. Put it back, or restore a backup.")
    if path:
        path.touch(0o600)
    # Whoever opens a store may hand it to another thread, but two never use it at once.
    database = sqlite3.connect(path or ":memory:", timeout=wait_s, check_same_thread=False)
    try:
        if path:
            # An exclusive lock keeps a second process out. FULL, since peers act on what a commit acknowledges.
            database.executescript("PRAGMA locking_mode=EXCLUSIVE; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL")
            database.execute("PRAGMA fullfsync=ON")  # or macOS leaves a commit in the drive's cache
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise StoreError(f"{path} has format {version}, from a newer netd. This one reads format {FORMAT}.")
        if not version and must_exist:
            raise StoreError(f"{path} is empty, but play was stored in it. Restore a backup.")
        if path and (damage := database.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise StoreError(f"{path} is damaged ({' '.join(damage.split())}). Restore a backup.")
        if not version:
            database.executescript(f"BEGIN; {schema}; PRAGMA user_version={FORMAT}; COMMIT")
        elif version < FORMAT:
            _migrate(database, [each for each in migrations if each.format > version])
    except (sqlite3.Error, StoreError) as error:
        database.close()
        if isinstance(error, StoreError):
            raise
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StoreBusyError(f"{path} is in use by another process.") from None
        raise StoreError(f"{path} cannot be used: {error}. Mend that, or restore a backup.") from None
    return database


def _migrate(database: sqlite3.Connection, migrations: list[Migration]) -> None:
    """In one transaction with the new version number, so that a kill or a full disk leaves the store as it was."""
    with database:
        database.execute("BEGIN")
        for migration in migrations:
            migration.run(database)
        database.execute(f"PRAGMA user_version={FORMAT}")

"""The steps that bring an older keeper's store up to the current format, in the order in which they are taken.

A step must go on working however the rest of netd changes, so it reads and writes the stored data itself, and uses
neither the store's class nor the shapes. Together the steps must leave the tables that a new store has.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterator

from netd.node import shelf
from netd.node.database import Migration
from netwire.v1.internal_pb2 import WorldVersion


def _edited_editions(database: sqlite3.Connection) -> Iterator[WorldVersion]:
    """Each in turn, which is stored again as the caller leaves it."""
    for (version,) in database.execute("SELECT version FROM editions").fetchall():
        (stored,) = database.execute("SELECT edition FROM editions WHERE version = ?", [version]).fetchone()
        yield (edition := WorldVersion.FromString(stored))
        database.execute("UPDATE editions SET edition = ? WHERE version = ?", [edition.SerializeToString(), version])


def _store_preps_by_digest(database: sqlite3.Connection) -> None:
    database.execute("CREATE TABLE preps (digest BLOB PRIMARY KEY, prep BLOB NOT NULL)")
    for edition in _edited_editions(database):
        for system, prep in dict(edition.preps).items():
            edition.preps[system] = digest = hashlib.sha256(prep).digest()
            database.execute("INSERT OR IGNORE INTO preps VALUES (?, ?)", [digest, prep])


def _list_forts_in_a_directory(database: sqlite3.Connection) -> None:
    row, rare = ("name", "city", "square", "owner", "rating"), ("hidden", "popup", "windows", "private")
    for edition in _edited_editions(database):
        world = json.loads(edition.world)
        world["forts"] = {
            "rows": {fort: [listing[key] for key in row] for fort, listing in world["forts"].items()},
            "unusual": {fort: listing for fort, listing in world["forts"].items() if any(map(listing.get, rare))},
        }
        edition.world = json.dumps(world, ensure_ascii=False, separators=(",", ":")).encode()


def _add_deeds_and_shelf(database: sqlite3.Connection) -> None:
    database.execute("""CREATE TABLE deeds (number INTEGER PRIMARY KEY AUTOINCREMENT, beat INTEGER NOT NULL,
    turn INTEGER NOT NULL, cursor INTEGER NOT NULL, text TEXT NOT NULL, input BLOB NOT NULL)""")
    for statement in shelf.create(["history", "steps", "feed", "post", "deeds"]):
        database.execute(statement)


def _add_stories(database: sqlite3.Connection) -> None:
    database.execute("CREATE TABLE stories (number INTEGER PRIMARY KEY, state BLOB NOT NULL)")


MIGRATIONS = [
    Migration(2, _store_preps_by_digest),
    Migration(2, _list_forts_in_a_directory),
    Migration(2, _add_deeds_and_shelf),
    Migration(2, _add_stories),
]

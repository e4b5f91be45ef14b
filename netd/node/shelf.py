"""Where a store keeps the rows that a rewind has taken out of play, so that a redo can put them back.

Each of its tables has a twin, with one more column for the era in which the row was in play. These functions give the
statements, and the store runs them in its own transaction.
"""

import sqlite3
from collections.abc import Iterable, Iterator


def create(tables: Iterable[str]) -> list[str]:
    return [f"CREATE TABLE undone_{table} AS SELECT *, 0 AS era FROM {table} WHERE 0" for table in tables]


def put(tables: Iterable[str], era: int, where: str) -> Iterator[str]:
    for table in tables:
        yield f"INSERT INTO undone_{table} SELECT *, {era:d} FROM {table} WHERE {where}"
        yield f"DELETE FROM {table} WHERE {where}"


def take(database: sqlite3.Connection, tables: Iterable[str], era: int, where: str) -> Iterator[str]:
    """The rows of that era take the place of those that have been added since."""
    for table in tables:
        columns = ", ".join(name for _, name, *_ in database.execute(f"PRAGMA table_info({table})"))
        yield f"DELETE FROM {table} WHERE {where}"
        yield f"INSERT INTO {table} SELECT {columns} FROM undone_{table} WHERE era = {era:d}"
        yield f"DELETE FROM undone_{table} WHERE era = {era:d}"


def clear(tables: Iterable[str]) -> list[str]:
    return [f"DELETE FROM undone_{table}" for table in tables]

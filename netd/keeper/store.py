"""The keeper's store. Writes gather in one transaction until `commit`, so that many orders share one sync."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from netd.core import limits
from netd.keeper.migrations import MIGRATIONS
from netd.node.database import Source, StoreError, connect
from netwire.v1.internal_pb2 import Batch, KeeperSettings, Ledger, WorldVersion
from netwire.v1.view_pb2 import Event

# The readers of the feed are the runners, by their ids, and these:
GM = ""
PARTY = "*"

_SCHEMA = """
CREATE TABLE present (name TEXT PRIMARY KEY, value BLOB NOT NULL);
CREATE TABLE history (beat INTEGER PRIMARY KEY, turn INTEGER NOT NULL, world INTEGER NOT NULL, ledger BLOB NOT NULL);
CREATE TABLE editions (version INTEGER PRIMARY KEY, edition BLOB NOT NULL);
CREATE TABLE preps (digest BLOB PRIMARY KEY, prep BLOB NOT NULL);
CREATE TABLE steps (node TEXT, beat INTEGER, PRIMARY KEY (node, beat)) WITHOUT ROWID;
CREATE TABLE feed (reader TEXT, seq INTEGER, beat INTEGER NOT NULL, event BLOB NOT NULL, PRIMARY KEY (reader, seq))
    WITHOUT ROWID;
CREATE TABLE post (node TEXT, beat INTEGER, sender TEXT, mail BLOB NOT NULL, PRIMARY KEY (node, beat, sender));
CREATE TABLE requests (seat TEXT, id TEXT, refusal TEXT, UNIQUE (seat, id))
"""


class KeeperStore:
    def __init__(self, path: Source, *, must_exist: bool = False, wait_s: float = 0) -> None:
        self.database = connect(path, _SCHEMA, MIGRATIONS, must_exist=must_exist, wait_s=wait_s)
        self._path = path
        self._failure: StoreError | None = None
        self._cursors: dict[str, int] = {}

    def _write(self, statement: str, *rows: Sequence[Any]) -> None:
        # A failed write undoes the transaction, which the keeper's memory is then ahead of. So nothing may follow it.
        if not self._failure:
            try:
                self.database.executemany(statement, rows) if statement else self.database.commit()
                return
            except sqlite3.Error as error:
                self._failure = StoreError(f"{self._path} cannot be written: {error}.")
        raise self._failure

    def _value(self, query: str, *parameters: Any) -> Any:
        return next((value for (value,) in self.database.execute(query, parameters)), None)

    def commit(self, ledger: Ledger, settings: KeeperSettings | None) -> None:
        parts = {"ledger": ledger, "desk": settings}
        rows = [(name, part.SerializeToString()) for name, part in parts.items() if part]
        self._write("REPLACE INTO present VALUES (?, ?)", *rows)
        self._write("")

    def present(self) -> tuple[Ledger, KeeperSettings]:
        """Both are blank in a new store."""
        parts = dict(self.database.execute("SELECT name, value FROM present"))
        return Ledger.FromString(parts.get("ledger", b"")), KeeperSettings.FromString(parts.get("desk", b""))

    # World versions. An edition has digests in place of its preps, so a prep is stored once, however many share it.

    def add_world_version(self, world_version: WorldVersion) -> int:
        version = int(self._value("SELECT coalesce(max(version), 0) + 1 FROM editions"))
        edition = WorldVersion(rules=world_version.rules, world=world_version.world, sheets=world_version.sheets)
        for system, prep in world_version.preps.items():
            edition.preps[system] = digest = hashlib.sha256(prep).digest()
            self._write("INSERT OR IGNORE INTO preps VALUES (?, ?)", (digest, prep))
        self._write("INSERT INTO editions VALUES (?, ?)", (version, edition.SerializeToString()))
        return version

    def world_version(self, version: int, only: str = "") -> WorldVersion | None:
        """With `only`, it has no prep but that system's."""
        if not (stored := self._value("SELECT edition FROM editions WHERE version = ?", version)):
            return None
        edition = WorldVersion.FromString(stored)
        found = WorldVersion(rules=edition.rules, world=edition.world, sheets=edition.sheets)
        for system, digest in edition.preps.items():
            if only in ("", system):
                if not (prep := self._value("SELECT prep FROM preps WHERE digest = ?", digest)):
                    raise StoreError(f"{self._path} is damaged (it lacks the prep of {system}). Restore a backup.")
                found.preps[system] = prep
        return found

    def _prune_world_versions(self) -> None:
        if not self._value("SELECT (SELECT min(version) FROM editions) < (SELECT min(world) FROM history)"):
            return
        self._write("DELETE FROM editions WHERE version < (SELECT min(world) FROM history)", ())
        unused = {digest for (digest,) in self.database.execute("SELECT digest FROM preps")}
        for (stored,) in self.database.execute("SELECT edition FROM editions"):
            unused.difference_update(WorldVersion.FromString(stored).preps.values())
        self._write("DELETE FROM preps WHERE digest = ?", *([digest] for digest in unused))

    # Requests.

    def first_time(self, seat: str, request: str) -> bool:
        """False for a request that has been carried out or refused before. One with no id is always new."""
        return not (request and self._value("SELECT 1 FROM requests WHERE seat = ? AND id = ?", seat, request))

    def refusal(self, seat: str, request: str) -> str:
        return str(self._value("SELECT refusal FROM requests WHERE seat = ? AND id = ?", seat, request) or "")

    def remember(self, seat: str, request: str, refusal: str = "") -> None:
        if request:
            self._write("INSERT OR IGNORE INTO requests VALUES (?, ?, ?)", (seat, request, refusal))

    # Mail that is held for a node which has been written off.

    def hold(self, batch: Batch) -> None:
        self._write(
            "INSERT OR IGNORE INTO post VALUES (?, ?, ?, ?)", (batch.node, batch.beat, batch.sender, batch.mail)
        )

    def held(self, node: str) -> list[Batch]:
        rows = self.database.execute("SELECT beat, sender, mail FROM post WHERE node = ?", [node])
        return [Batch(node=node, beat=beat, sender=sender, mail=mail) for beat, sender, mail in rows]

    def holds_mail(self) -> bool:
        return bool(self._value("SELECT 1 FROM post LIMIT 1"))

    def release(self, node: str) -> None:
        self._write("DELETE FROM post WHERE node = ?", [node])

    # History.

    def record(self, ledger: Ledger, steps: Iterable[tuple[str, int]]) -> None:
        row = ledger.beat, ledger.turn, ledger.world, ledger.SerializeToString()
        self._write("INSERT INTO history VALUES (?, ?, ?, ?)", row)
        self._write("REPLACE INTO steps VALUES (?, ?)", *steps)

    def last_step(self, node: str) -> int:
        return int(self._value("SELECT max(beat) FROM steps WHERE node = ?", node) or 0)

    def nodes_in_play(self, ledger: Ledger) -> list[str]:
        """Those whose stores hold anything that a closed beat put there."""
        stepped = {node for (node,) in self.database.execute("SELECT DISTINCT node FROM steps")}
        return sorted(stepped | set(ledger.due))

    def oldest(self) -> tuple[int, int]:
        """The beat and the turn that the history starts with."""
        return self.database.execute("SELECT beat, turn FROM history ORDER BY beat LIMIT 1").fetchone() or (0, 0)

    def ledger_at(self, turn: int) -> Ledger | None:
        stored = self._value("SELECT ledger FROM history WHERE turn <= ? ORDER BY beat DESC LIMIT 1", turn)
        return Ledger.FromString(stored) if stored else None

    def ledgers(self, first: int, last: int) -> list[Ledger]:
        rows = self.database.execute(
            "SELECT ledger FROM history WHERE beat BETWEEN ? AND ? ORDER BY beat", [first, last]
        )
        return [Ledger.FromString(stored) for (stored,) in rows]

    def forget_after(self, beat: int) -> None:
        for table in ("history", "steps", "feed", "post"):
            self._write(f"DELETE FROM {table} WHERE beat > ?", [beat])
        self._cursors.clear()

    def prune(self, ledger: Ledger) -> None:
        """Drops what is past its retention."""
        by_turn = self._value("SELECT max(beat) FROM history WHERE turn <= ?", ledger.turn - limits.HISTORY_TURNS)
        horizon = min(by_turn or 0, ledger.beat - limits.HISTORY_BEATS)
        self._write("DELETE FROM history WHERE beat < ?", [horizon])
        self._prune_world_versions()
        latest = "SELECT max(beat) FROM steps AS own WHERE own.node = steps.node AND own.beat <= ?"
        self._write(f"DELETE FROM steps WHERE beat < ({latest})", [horizon])
        self._write("DELETE FROM requests WHERE rowid <= (SELECT max(rowid) FROM requests) - ?", [limits.ORDER_IDS])
        oldest = [(reader, cursor - limits.LOG_EVENTS) for reader, cursor in self._cursors.items()]
        self._write("DELETE FROM feed WHERE reader = ? AND seq <= ?", *oldest)

    # Feeds. Each reader's events are numbered on their own, so that a gap gives nothing away.

    def cursor(self, reader: str) -> int:
        if reader not in self._cursors:
            self._cursors[reader] = self._value("SELECT max(seq) FROM feed WHERE reader = ?", reader) or 0
        return self._cursors[reader]

    def publish(self, beat: int, events: Iterable[tuple[str, Event]]) -> None:
        rows = []
        for reader, event in events:
            self._cursors[reader] = seq = self.cursor(reader) + 1
            rows.append((reader, seq, beat, event.SerializeToString()))
        self._write("INSERT INTO feed VALUES (?, ?, ?, ?)", *rows)

    def page(self, reader: str, after: int) -> tuple[list[Event], int]:
        """The events after a cursor, and the next cursor. A negative cursor gives the latest few."""
        end = self.cursor(reader)
        if after >= end:
            return [], end
        query = "SELECT seq, event FROM feed WHERE reader = ? AND seq > ? ORDER BY seq LIMIT ?"
        start = after if after >= 0 else end - limits.LATEST_EVENTS
        rows = self.database.execute(query, [reader, start, limits.EVENTS_PER_PAGE]).fetchall()
        return [Event.FromString(event) for _, event in rows], rows[-1][0] if rows else end

    def backwards(self, reader: str) -> Iterator[tuple[int, Event]]:
        """Each event with its beat, newest first."""
        rows = self.database.execute("SELECT beat, event FROM feed WHERE reader = ? ORDER BY seq DESC", [reader])
        return ((beat, Event.FromString(event)) for beat, event in rows)

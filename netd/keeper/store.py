"""The keeper's store. Writes gather in one transaction until `commit`, so that many orders share one sync."""

import hashlib
import sqlite3
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from netd.core import limits
from netd.keeper.migrations import MIGRATIONS
from netd.node import shelf
from netd.node.database import Source, StoreError, connect
from netwire.v1.internal_pb2 import Batch, Input, KeeperSettings, Ledger, WorldVersion
from netwire.v1.view_pb2 import Event

# The readers of the feed are the runners, by their ids, and these:
GM = ""
_PARTY = "*"  # and its id

_REWOUND = ("history", "steps", "feed", "post")
_SCHEMA = f"""
CREATE TABLE present (name TEXT PRIMARY KEY, value BLOB NOT NULL);
CREATE TABLE history (beat INTEGER PRIMARY KEY, turn INTEGER NOT NULL, world INTEGER NOT NULL, ledger BLOB NOT NULL);
CREATE TABLE editions (version INTEGER PRIMARY KEY, edition BLOB NOT NULL);
CREATE TABLE preps (digest BLOB PRIMARY KEY, prep BLOB NOT NULL);
CREATE TABLE stories (number INTEGER PRIMARY KEY, state BLOB NOT NULL);
CREATE TABLE steps (node TEXT, beat INTEGER, PRIMARY KEY (node, beat)) WITHOUT ROWID;
CREATE TABLE feed (reader TEXT, seq INTEGER, beat INTEGER NOT NULL, event BLOB NOT NULL, PRIMARY KEY (reader, seq))
    WITHOUT ROWID;
CREATE TABLE post (node TEXT, beat INTEGER, sender TEXT, mail BLOB NOT NULL, PRIMARY KEY (node, beat, sender));
CREATE TABLE requests (seat TEXT, id TEXT, refusal TEXT, UNIQUE (seat, id));
CREATE TABLE deeds (number INTEGER PRIMARY KEY AUTOINCREMENT, beat INTEGER NOT NULL,
    turn INTEGER NOT NULL, cursor INTEGER NOT NULL, text TEXT NOT NULL, input BLOB NOT NULL);
{"; ".join(shelf.create([*_REWOUND, "deeds"]))}
"""


def party_reader(party: str) -> str:
    return _PARTY + party


def _without_preps(whole: WorldVersion) -> WorldVersion:
    return WorldVersion(rules=whole.rules, world=whole.world, sheets=whole.sheets, story=whole.story)


class StoredDeed(NamedTuple):
    number: int
    beat: int  # the last that had closed
    turn: int
    cursor: int  # of the GM's feed
    text: str
    given: Input


class KeeperStore:
    def __init__(self, path: Source, *, must_exist: bool = False, wait_s: float = 0) -> None:
        self.database = connect(path, _SCHEMA, MIGRATIONS, must_exist=must_exist, wait_s=wait_s)
        self._path = path
        self.failure: StoreError | None = None
        self._cursors: dict[str, int] = {}

    def _write(self, statement: str, *rows: Sequence[Any]) -> None:
        # A failed write undoes the transaction, which the keeper's memory is then ahead of. So nothing may follow it.
        if not self.failure:
            try:
                self.database.executemany(statement, rows) if statement else self.database.commit()
                return
            except sqlite3.Error as error:
                self.failure = StoreError(f"{self._path} cannot be written: {error}.")
        raise self.failure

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
        edition = _without_preps(world_version)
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
        found = _without_preps(edition)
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

    # The story's states. A ledger has the number of one, so a beat that leaves the story as it was writes none.

    def add_story(self, state: bytes) -> int:
        number = int(self._value("SELECT coalesce(max(number), 0) + 1 FROM stories"))
        self._write("INSERT INTO stories VALUES (?, ?)", (number, state))
        return number

    def story(self, number: int) -> bytes:
        if not (state := self._value("SELECT state FROM stories WHERE number = ?", number)):
            raise StoreError(f"{self._path} is damaged (it lacks the state of the story). Restore a backup.")
        return bytes(state)

    def _prune_stories(self, horizon: int) -> None:
        """Numbers rise with the beats, so only the pins can need one from before the horizon's own."""
        if self._value("SELECT min(number) < max(number) FROM stories"):
            kept = [each.story for each in self.ledgers(0, horizon)]
            unused = f"number < ? AND number NOT IN ({', '.join(map(str, kept))})"
            self._write(f"DELETE FROM stories WHERE {unused}", [max(kept, default=0)])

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

    def first_turn(self, horizon: int) -> int:
        """Of the history that is whole."""
        return int(self._value("SELECT turn FROM history WHERE beat >= ? ORDER BY beat LIMIT 1", horizon) or 0)

    def ledger_at(self, turn: int) -> Ledger | None:
        stored = self._value("SELECT ledger FROM history WHERE turn <= ? ORDER BY beat DESC LIMIT 1", turn)
        return Ledger.FromString(stored) if stored else None

    def ledgers(self, first: int, last: int) -> list[Ledger]:
        rows = self.database.execute(
            "SELECT ledger FROM history WHERE beat BETWEEN ? AND ? ORDER BY beat", [first, last]
        )
        return [Ledger.FromString(stored) for (stored,) in rows]

    def add_deed(self, beat: int, turn: int, text: str, given: Input | None) -> None:
        row = beat, turn, self.cursor(GM), text, given.SerializeToString() if given else b""
        self._write("INSERT INTO deeds VALUES (NULL, ?, ?, ?, ?, ?)", row)

    def deeds(self, most: int = -1) -> list[StoredDeed]:
        """Those that can be undone, newest first."""
        query = "SELECT deeds.* FROM deeds CROSS JOIN history USING (beat) ORDER BY number DESC LIMIT ?"
        return [StoredDeed(*row, Input.FromString(given)) for *row, given in self.database.execute(query, [most])]  # type: ignore[call-arg]

    def first_deed(self, beat: int) -> int:
        """The number of the first that was done after that beat, or else of the next to come."""
        return int(self._value("SELECT coalesce(max(number), 0) + 1 FROM deeds WHERE beat < ?", beat))

    def pins(self, horizon: int) -> list[int]:
        """The beats before the horizon that are kept for the sake of the latest deeds."""
        return [beat for (beat,) in self.database.execute("SELECT beat FROM history WHERE beat < ?", [horizon])]

    def shelve(self, era: int, beat: int, first_deed: int) -> None:
        """Takes out of play all that came after a beat."""
        self._run(*shelf.put(_REWOUND, era, f"beat > {beat}"), *shelf.put(["deeds"], era, f"number >= {first_deed}"))

    def unshelve(self, era: int, beat: int) -> None:
        self._run(*shelf.take(self.database, _REWOUND, era, f"beat > {beat}"))
        self._run(*shelf.take(self.database, ["deeds"], era, "FALSE"))

    def clear_shelf(self) -> None:
        self._run(*shelf.clear([*_REWOUND, "deeds"]))

    def _run(self, *statements: str) -> None:
        for statement in statements:
            self._write(statement, ())
        self._cursors.clear()

    def prune(self, ledger: Ledger, horizon: int) -> int:
        """Drops what is past its retention, and gives the new horizon."""
        by_turn = self._value("SELECT max(beat) FROM history WHERE turn <= ?", ledger.turn - limits.HISTORY_TURNS)
        horizon = max(horizon, min(by_turn or 0, ledger.beat - limits.HISTORY_BEATS))
        latest = f"SELECT beat FROM deeds ORDER BY number DESC LIMIT {limits.DEEDS_PINNED}"
        self._write(f"DELETE FROM history WHERE beat < ? AND beat NOT IN ({latest})", [horizon])
        self._write("DELETE FROM deeds WHERE beat < ? AND beat NOT IN (SELECT beat FROM history)", [horizon])
        self._prune_world_versions()
        self._prune_stories(horizon)
        # A step is kept for as long as it is a node's last at some beat of the history.
        following = "SELECT min(beat) FROM steps AS own WHERE own.node = steps.node AND own.beat > steps.beat"
        next_cut = "SELECT min(beat) FROM history WHERE history.beat >= steps.beat"
        self._write(f"DELETE FROM steps WHERE beat < ? AND ({following}) <= ({next_cut})", [horizon])
        self._write("DELETE FROM requests WHERE rowid <= (SELECT max(rowid) FROM requests) - ?", [limits.ORDER_IDS])
        oldest = [(reader, cursor - limits.LOG_EVENTS) for reader, cursor in self._cursors.items()]
        self._write("DELETE FROM feed WHERE reader = ? AND seq <= ?", *oldest)
        return horizon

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

    def page(self, reader: str, after: int, most: int | None = None) -> tuple[list[Event], int]:
        """The events after a cursor, and the next cursor. A negative cursor gives the latest few."""
        end = self.cursor(reader)
        if after >= end:
            return [], end
        query = "SELECT seq, event FROM feed WHERE reader = ? AND seq > ? ORDER BY seq LIMIT ?"
        start = after if after >= 0 else end - limits.LATEST_EVENTS
        rows = self.database.execute(
            query, [reader, start, limits.EVENTS_PER_PAGE if most is None else most]
        ).fetchall()
        return [Event.FromString(event) for _, event in rows], rows[-1][0] if rows else end

    def seek(self, reader: str, is_late: Callable[[int, Event], bool]) -> int:
        """The cursor before the first event that is late, going by its beat or its turn. So are all after it."""

        def late(seq: int) -> bool:
            query = "SELECT beat, event FROM feed WHERE reader = ? AND seq = ?"
            row = self.database.execute(query, [reader, seq]).fetchone()
            return bool(row) and is_late(row[0], Event.FromString(row[1]))  # one that is missing has been pruned

        return bisect_left(range(1, self.cursor(reader) + 1), True, key=late)

    def of_kind(self, reader: str, kind: str, after: int) -> list[tuple[int, Event]]:
        """The events of one kind after a cursor, each with its beat."""
        query = "SELECT beat, event FROM feed WHERE reader = ? AND seq > ? AND instr(event, ?) ORDER BY seq"
        rows = self.database.execute(query, [reader, after, kind.encode()])
        return [(beat, event) for beat, stored in rows if (event := Event.FromString(stored)).kind == kind]

    def backwards(self, reader: str) -> Iterator[tuple[int, Event]]:
        """Each event with its beat, newest first."""
        rows = self.database.execute("SELECT beat, event FROM feed WHERE reader = ? ORDER BY seq DESC", [reader])
        return ((beat, Event.FromString(event)) for beat, event in rows)

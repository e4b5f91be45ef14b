"""A node's store: its recent states, and the mail that it has acknowledged."""

import json
import sqlite3
from collections.abc import Iterable, Sequence

from netd.node import shelf
from netd.node.database import Migration, Source, connect
from netwire.v1.internal_pb2 import Beat

_REWOUND = ("states", "inbox")
_SCHEMA = f"""
CREATE TABLE era (era INTEGER NOT NULL);
INSERT INTO era VALUES (0);
CREATE TABLE states (beat INTEGER PRIMARY KEY, site BLOB NOT NULL, outcome BLOB NOT NULL);
CREATE TABLE inbox (sent INTEGER, sender TEXT, beat INTEGER NOT NULL, mail BLOB NOT NULL, PRIMARY KEY (sent, sender));
CREATE INDEX inbox_by_beat ON inbox (beat);
{"; ".join(shelf.create(_REWOUND))}
"""


def _add_shelf(database: sqlite3.Connection) -> None:
    for statement in shelf.create(["states", "inbox"]):
        database.execute(statement)


class NodeStore:
    """The state stored for a beat has read all the mail that is filed under earlier beats, and no other.

    Mail is filed under the beat that sent it, unless it comes late from a node that had been written off.
    """

    def __init__(self, path: Source, *, must_exist: bool = False) -> None:
        # The wait is for a predecessor that has not quite finished dying.
        self.database = connect(path, _SCHEMA, [Migration(2, _add_shelf)], must_exist=must_exist, wait_s=5)
        (self.era,) = self.database.execute("SELECT era FROM era").fetchone()
        self.last_beat = self._last_beat()
        self._pruned: object = None

    def _last_beat(self) -> int:
        return int(self.database.execute("SELECT coalesce(max(beat), 0) FROM states").fetchone()[0])

    def obey(self, rewinds: Sequence[int]) -> bool:
        """Follows the rewinds and redos that this store had not heard of, and says if there were any."""
        if len(rewinds) <= self.era:
            return False
        with self.database:
            for era in range(self.era, len(rewinds)):
                if (beat := rewinds[era]) >= 0:
                    self._run(shelf.put(_REWOUND, era, f"beat > {beat}"))
                else:
                    self._run(shelf.take(self.database, _REWOUND, -1 - beat, f"beat > {rewinds[-1 - beat]}"))
            self.database.execute("UPDATE era SET era = ?", [len(rewinds)])
        self.era, self.last_beat = len(rewinds), self._last_beat()
        return True

    def _run(self, statements: Iterable[str]) -> None:
        for statement in statements:
            self.database.execute(statement)

    def site(self, beat: int) -> bytes | None:
        """The state as it was after that beat."""
        query = "SELECT site FROM states WHERE beat <= ? ORDER BY beat DESC LIMIT 1"
        return next((bytes(site) for (site,) in self.database.execute(query, [beat])), None)

    def outcome(self, beat: int) -> bytes | None:
        rows = self.database.execute("SELECT outcome FROM states WHERE beat = ?", [beat])
        return next((bytes(outcome) for (outcome,) in rows), None)

    def accept(self, beat: int, sender: str, mail: bytes) -> None:
        row = [beat, sender, max(beat, self.last_beat), mail]
        self.database.execute("INSERT OR IGNORE INTO inbox VALUES (?, ?, ?, ?)", row)

    def unread(self, beat: int) -> list[bytes]:
        query = "SELECT mail FROM inbox WHERE beat >= ? AND beat < ? ORDER BY sent, sender"
        return [mail for (mail,) in self.database.execute(query, [self.last_beat, beat])]

    def filed_since(self, beat: int) -> dict[tuple[int, str], bytes]:
        """By the beat that sent it, and its sender."""
        rows = self.database.execute("SELECT sent, sender, mail FROM inbox WHERE beat >= ?", [beat])
        return {(sent, sender): mail for sent, sender, mail in rows}

    def add(self, beat: int, site: bytes, outcome: bytes) -> None:
        self.database.execute("INSERT INTO states VALUES (?, ?, ?)", [beat, site, outcome])
        self.last_beat = beat

    def prune(self, beat: Beat) -> None:
        """Drops what the keeper can no longer go back to.

        Mail from systems that are offline is kept, since one that was written off may yet repeat it.
        """
        if self._pruned == (wanted := (beat.horizon, beat.redoable, self.era)):
            return
        self._pruned = wanted
        given = {"horizon": beat.horizon, "cuts": json.dumps([beat.horizon, *beat.pins])}
        given["offline"] = json.dumps([*beat.moment.offline])
        # A cut needs the last state at or before it, and the mail that was filed from that state to the cut.
        cuts = """WITH cuts AS (
            SELECT value AS last, (SELECT coalesce(max(beat), 0) FROM states WHERE beat <= value) AS first
            FROM json_each(:cuts))"""
        spent = "beat < :horizon AND NOT EXISTS (SELECT 1 FROM cuts WHERE beat BETWEEN first AND last)"
        online = "sender NOT IN (SELECT value FROM json_each(:offline))"
        self.database.execute(
            f"DELETE FROM inbox WHERE rowid IN ({cuts} SELECT rowid FROM inbox WHERE {spent} AND {online})", given
        )
        self.database.execute(f"DELETE FROM states WHERE beat IN ({cuts} SELECT beat FROM states WHERE {spent})", given)
        if not beat.redoable:
            self._run(shelf.clear(_REWOUND))

    def commit(self) -> None:
        """Nothing that has been accepted or added is durable before this."""
        self.database.commit()

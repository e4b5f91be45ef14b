"""A node's store: its recent states, and the mail that it has acknowledged."""

import json
from collections.abc import Sequence

from netd.node.database import Source, connect

_SCHEMA = """
CREATE TABLE era (era INTEGER NOT NULL);
INSERT INTO era VALUES (0);
CREATE TABLE states (beat INTEGER PRIMARY KEY, site BLOB NOT NULL, outcome BLOB NOT NULL);
CREATE TABLE inbox (sent INTEGER, sender TEXT, beat INTEGER NOT NULL, mail BLOB NOT NULL, PRIMARY KEY (sent, sender));
CREATE INDEX inbox_by_beat ON inbox (beat)
"""


class NodeStore:
    """The state stored for a beat has read all the mail that is filed under earlier beats, and no other.

    Mail is filed under the beat that sent it, unless it comes late from a node that had been written off.
    """

    def __init__(self, path: Source, *, must_exist: bool = False) -> None:
        # The wait is for a predecessor that has not quite finished dying.
        self.database = connect(path, _SCHEMA, must_exist=must_exist, wait_s=5)
        (self.era,) = self.database.execute("SELECT era FROM era").fetchone()
        self.last_beat = self._last_beat()
        self._horizon = 0

    def _last_beat(self) -> int:
        return int(self.database.execute("SELECT coalesce(max(beat), 0) FROM states").fetchone()[0])

    def obey(self, rewinds: Sequence[int]) -> bool:
        """Forgets whatever was undone by rewinds that this store had not heard of, and says if there were any."""
        if len(rewinds) <= self.era:
            return False
        beat = min(rewinds[self.era :])
        with self.database:
            self.database.execute("DELETE FROM states WHERE beat > ?", [beat])
            self.database.execute("DELETE FROM inbox WHERE beat > ?", [beat])
            self.database.execute("UPDATE era SET era = ?", [len(rewinds)])
        self.era, self.last_beat = len(rewinds), self._last_beat()
        return True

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

    def prune(self, horizon: int, offline: Sequence[str]) -> None:
        """Mail from those `offline` is kept past the horizon, since one that was written off may yet repeat it."""
        if horizon != self._horizon:
            oldest = "(SELECT max(beat) FROM states WHERE beat <= ?)"
            self.database.execute(f"DELETE FROM states WHERE beat < {oldest}", [horizon])
            absent = "SELECT value FROM json_each(?)"
            spent = f"DELETE FROM inbox WHERE beat < {oldest} AND sender NOT IN ({absent})"
            self.database.execute(spent, [horizon, json.dumps(list(offline))])
            self._horizon = horizon

    def commit(self) -> None:
        """Nothing that has been accepted or added is durable before this."""
        self.database.commit()

"""The targets of notifications, as they are stored.

They have a file of their own in state/, which no backup, pack or trial run takes with it, and no rewind touches.
"""

from dataclasses import field
from pathlib import Path

from netd.campaign import disk
from netd.core.shapes import dump, load, shape
from netwire.v1.view_pb2 import Event

LOUD, ALL = "loud", "all"
_BEFORE_A_RESTORE = -1


@shape
class StoredTarget:
    number: int
    url: str = field(repr=False)
    service: str
    kinds: list[str]
    party: str | None = None
    system: str = ""
    remote: str = ""
    era: int = 0  # with the beat, the place up to which the log has been dealt with
    beat: int = 0
    sent: dict[str, int] = field(default_factory=dict)  # the latest events' fingerprints, each with its era
    missed: int = 0  # events, in the messages that have failed since the last that arrived
    fault: str = ""

    def wants(self, event: Event) -> bool:
        if self.system not in ("", event.node):
            return False
        worked = "" if event.data.get("retaken") == "true" else event.data.get("remote", "")
        if self.remote and not f"{worked}-".startswith(f"{self.remote}-"):  # "door" is also door-c3 and door-f7
            return False
        is_news = not (event.routine or event.echo or event.offstage)
        return event.kind in self.kinds or (LOUD in self.kinds and event.loud) or (ALL in self.kinds and is_news)


@shape
class StoredTargets:
    targets: list[StoredTarget] = field(default_factory=list)
    made: int = 0


def path_in(folder: Path) -> Path:
    return folder / "state" / "notifications.json"


def read(path: Path) -> StoredTargets:
    """Raises ValueError, which quotes nothing from the file."""
    try:
        stored: StoredTargets = load(StoredTargets, path.read_bytes())
    except FileNotFoundError:
        return StoredTargets()
    except (OSError, ValueError):
        raise ValueError(f"state/{path.name} cannot be read, so nothing is sent. Add its targets again.") from None
    return stored


def encode(stored: StoredTargets) -> bytes:
    return dump(StoredTargets, stored)


def write(path: Path, data: bytes) -> None:
    path.parent.mkdir(0o700, exist_ok=True)
    (draft := path.with_suffix(".new")).touch(0o600)
    with draft.open("wb") as file:
        file.write(data)
        disk.sync(file)
    disk.move(draft, path)


def pass_over_restored(folder: Path, era: int, beat: int) -> None:
    """Has every target begin after the play that a backup has brought."""
    try:
        stored = read(path_in(folder))
    except ValueError:  # the keeper will say so
        return
    for target in stored.targets:
        target.era, target.beat, target.sent = era, beat, dict.fromkeys(target.sent, _BEFORE_A_RESTORE)
    if stored.targets:
        write(path_in(folder), encode(stored))

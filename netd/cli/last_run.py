"""The record of a campaign's latest keeper: which process it is, and how it ended.

The keeper writes it as soon as it holds the campaign's store. It keeps the file open, with room to spare in it, so that
the ending can still be written when the disk is full or the folder has been moved.
"""

import json
import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import psutil

_FILE_BYTES = 8_192
_CAUSE_CHARS = 400
_FULL_BYTES = 5_000_000  # a disk with less room than this is full


class LastRun(NamedTuple):
    pid: int
    birth: str  # tells that process from a later one with the same pid
    folder: str  # where the campaign was when it started
    options: list[str]  # the flags of `up` that would start it again
    fault_before: str = ""  # how the run before it ended, if that was by a fault
    ended_at: float = 0
    cause: str = ""
    failed: bool = False

    def process(self) -> "psutil.Process | None":
        """The keeper, if that very process still runs the Net."""
        if self.ended_at:
            return None
        import psutil

        with suppress(psutil.Error, ValueError, TypeError, OverflowError):
            if birth(found := psutil.Process(self.pid)) == self.birth and is_alive(found):
                return found
        return None

    @property
    def is_fault(self) -> bool:
        """For a keeper that has gone."""
        return self.failed or not self.ended_at

    def ending(self, folder: Path) -> str:
        """For a keeper that has gone."""
        if self.ended_at:
            return (
                f"The Net last ended at {time.strftime('%Y-%m-%d %H:%M', time.localtime(self.ended_at))}. {self.cause}"
            )
        is_full = shutil.disk_usage(folder).free < _FULL_BYTES
        cause = "The disk is full." if is_full else "It was killed, or the machine was switched off."
        return f"The Net last ended without warning. {cause} No play was lost."


def _file(folder: Path) -> Path:
    return folder / "state" / "last-run.json"


def birth(process: "psutil.Process") -> str:
    """When it started. Linux counts that from the boot, whose own time shifts whenever the clock is set."""
    import psutil

    if sys.platform != "linux":
        return f"{process.create_time():.2f}"
    boot = Path("/proc/sys/kernel/random/boot_id").read_text("ascii").strip()
    return f"{process.create_time() - psutil.boot_time():.2f} {boot}"


def is_alive(process: "psutil.Process") -> bool:
    import psutil

    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def is_suspended(process: "psutil.Process") -> bool:
    import psutil

    with suppress(psutil.NoSuchProcess):
        return process.status() in (psutil.STATUS_STOPPED, psutil.STATUS_TRACING_STOP)
    return False


def have_ended(processes: "list[psutil.Process]", within_s: float) -> bool:
    give_up = time.monotonic() + within_s
    while any(map(is_alive, processes)):
        if time.monotonic() > give_up:
            return False
        time.sleep(0.02)
    return True


def open_stores(process: "psutil.Process") -> list[Path]:
    """Each under the name that it has now. One that has been deleted is left out. Raises psutil.Error."""
    return [Path(each.path) for each in process.open_files() if each.path.endswith(".sqlite")]


def read(folder: Path) -> LastRun | None:
    """None too if the folder is a copy of a campaign that is up, whose keeper is not this one's."""
    try:
        run = LastRun(**json.loads(_file(folder).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None
    return None if has_moved(run, folder) and _runs_elsewhere(run, folder) else run


def has_moved(run: LastRun, folder: Path) -> bool:
    from netd.campaign import disk

    return not disk.is_same(Path(run.folder), folder)


def _runs_elsewhere(run: LastRun, folder: Path) -> bool:
    import psutil

    from netd.campaign import disk

    if not (keeper := run.process()):
        return False
    with suppress(psutil.Error):
        if homes := [each.parent.parent for each in open_stores(keeper) if each.name == "keeper.sqlite"]:
            return not any(disk.is_same(each, folder) for each in homes)
    return _file(Path(run.folder)).exists()  # a move to another disk deletes the files that the keeper has open


class Recorder:
    """The keeper's own. Failing to write the record never stops a Net."""

    def __init__(self, folder: Path, options: list[str]) -> None:
        self._folder, self._options = folder.resolve(), options
        self._run: LastRun | None = None
        self._file: IO[bytes] | None = None

    def begin(self) -> None:
        """Call it while holding the campaign's store."""
        import psutil

        before = read(self._folder)
        fault = before.ending(self._folder) if before and before.is_fault else ""
        self._run = LastRun(os.getpid(), birth(psutil.Process()), str(self._folder), self._options, fault)
        with suppress(OSError):
            _file(self._folder).touch(0o600)
            self._file = _file(self._folder).open("r+b", buffering=0)  # never emptied, which would give up its room
            self._write(self._run)

    def faults(self) -> list[str]:
        """For the GM's screen."""
        if (self._folder / "state").is_dir():
            return []
        return [
            f"The campaign has been moved from {self._folder}, or deleted. Put it back, or stop it with 'netd down'."
        ]

    def end(self, cause: str, *, failed: bool = False) -> None:
        if self._run and self._file:
            with suppress(OSError), self._file:
                self._write(self._run._replace(ended_at=time.time(), cause=cause[:_CAUSE_CHARS], failed=failed))

    def _write(self, run: LastRun) -> None:
        assert self._file
        self._file.seek(0)
        self._file.write(json.dumps(run._asdict()).encode().ljust(_FILE_BYTES))
        self._file.truncate()

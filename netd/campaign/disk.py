"""Moving, removing and syncing files, in ways that hold on Windows and macOS too.

Windows will not rename, replace or remove a file that any process has open. So close a file before moving it, and move
it with these, which wait for other readers: another netd command, a virus scanner or the search index.
"""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO

_IN_USE = (5, 32)  # Windows' codes for "access is denied" and "in use by another process"
_PAUSES_S = (0.01, 0.02, 0.05, 0.1, 0.3, 0.5, 1)


def _once_free(change: Callable[[], object]) -> None:
    for pause_s in _PAUSES_S:
        try:
            change()
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
        time.sleep(pause_s)
    change()


def move(source: Path, target: Path) -> None:
    """In one step, and in place of any file that is there."""
    _once_free(lambda: source.replace(target))


def remove(file: Path) -> None:
    _once_free(lambda: file.unlink(missing_ok=True))


def sync(file: IO[bytes]) -> None:
    """Returns once a power cut would lose nothing of it."""
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":  # whose fsync leaves it in the drive's cache
        import fcntl

        with suppress(OSError):  # a network drive may not know this
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def is_same(one: Path, other: Path) -> bool:
    """Their names do not tell, since a disk may ignore letter case."""
    with suppress(OSError):
        if one.stat().st_ino:  # some network drives number no files
            return one.samefile(other)
    return one.resolve() == other.resolve()


def is_hidden(name: str) -> bool:
    """Whether it is one of the files that Finder or Explorer leaves in a folder, and does not show."""
    return name.startswith(".") or name.casefold() in ("desktop.ini", "thumbs.db", "icon\r")

"""The operational log of one process: JSON lines, in a file that is rotated. The game's log is elsewhere."""

import logging
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import structlog
from structlog.typing import FilteringBoundLogger

Log = FilteringBoundLogger
_FILE_BYTES = 2_000_000


class _File:
    """Keeps one older file beside it. Each order is logged, and the standard handler would take longer than a step."""

    def __init__(self, path: Path) -> None:
        self._path, self._file, self._lock = path, path.open("ab", buffering=0), threading.Lock()

    def write(self, line: str) -> None:
        with self._lock, suppress(OSError, ValueError):  # on a full disk, it is for the store to stop the node
            if self._file.tell() > _FILE_BYTES:
                self._file.close()
                with suppress(OSError):  # on Windows, it grows for as long as someone is reading it
                    self._path.replace(f"{self._path}.1")
                self._file = self._path.open("ab", buffering=0)
            self._file.write(f"{line}\n".encode())

    def close(self) -> None:
        with self._lock:
            self._file.close()

    info = warning = error = critical = write


def open_log(path: Path | None, node: str) -> Log:
    """For as long as the process lasts. With no path, nothing is kept."""
    return _log_to(_File(path) if path else None, node)


@contextmanager
def opened_log(path: Path, node: str) -> Iterator[Log]:
    with closing(_File(path)) as file:
        yield _log_to(file, node)


def _log_to(file: _File | None, node: str) -> Log:
    log: Log = structlog.wrap_logger(
        file,
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper("iso"),
            structlog.processors.format_exc_info,
            structlog.processors.JSONRenderer(),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(logging.INFO if file else logging.CRITICAL),
    ).bind(node=node)
    return log


def log_bug(log: Log, rpc: str, bug: Exception) -> None:
    log.error("bug", rpc=rpc, exc_info=bug)

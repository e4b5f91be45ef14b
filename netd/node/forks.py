"""How node processes are made: from a forkserver, which shares its memory with them, or where there is none, afresh."""

import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from tempfile import gettempdir
from typing import Any

START_METHOD_VARIABLE = "NETD_START_METHOD"
CAMPAIGN_VARIABLE = "NETD_PRELOAD_CAMPAIGN"
OPEN_FILES = 10_000


def start_method() -> str:
    has_forkserver = "forkserver" in multiprocessing.get_all_start_methods()
    return os.environ.get(START_METHOD_VARIABLE) or ("forkserver" if has_forkserver else "spawn")


def allow_files() -> int:
    """Asks for OPEN_FILES, for this process and those that it starts from now on, and gives how many it may have.

    Each connection is an open file, and macOS allows only 256 to a process that does not ask for more.
    """
    if sys.platform == "win32":  # which does not count sockets
        return OPEN_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < OPEN_FILES:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(OPEN_FILES, hard) if hard > 0 else OPEN_FILES, hard))
    allowed = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return allowed if allowed >= 0 else OPEN_FILES


def prepare(folder: Path) -> Any:
    """Gives the multiprocessing context. Call it early: the forkserver then loads while the keeper does."""
    allow_files()
    os.environ[CAMPAIGN_VARIABLE] = str(folder)
    context = multiprocessing.get_context(method := start_method())
    if method == "forkserver":
        context.set_forkserver_preload(["netd.node.preload"])
        try:
            import_module("multiprocessing.forkserver").ensure_running()
        except OSError as error:  # as when the name of that folder is too long for a socket's
            advice = "Set TMPDIR to a folder with a short name, such as /tmp."
            raise OSError(f"netd cannot work in the temporary folder {gettempdir()}: {error}. {advice}") from None
    return context


def stand_by(keeper: Any) -> None:
    """A process that is started afresh. It loads the code, and then waits to hear from this pipe which node it is."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the keeper's to act on
    try:
        keeper.send(os.getpid())  # a launcher may stand between the two, with a pid of its own
        import_module("netd.node.preload")
        launch = keeper.recv()
    except (EOFError, ConnectionError):
        return
    keeper.close()
    import_module("netd.node.process").main(launch)

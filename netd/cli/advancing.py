"""Following an advance or a jump. It runs in the Net, so a command that is interrupted must stop it there."""

import signal
import sys
import threading
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import typer

from netd.cli.output import first_cause, say
from netd.cli.running import as_gm
from netd.cli.status import progress, say_clock
from netwire.wire import Unreachable

if TYPE_CHECKING:
    from jackin import Gm
    from netwire.v1.gm_pb2 import NetStatus

_REDRAW_S = 0.5

Move = Callable[["Gm"], Awaitable["NetStatus"]]


def follow(context: typer.Context, move: Move, as_json: bool) -> None:
    """Makes the move, and says where it has ended. After a signal, it exits as a shell expects of that signal."""
    try:
        status, caught = as_gm(context, lambda gm: _follow(gm, move, sys.stderr.isatty() and not as_json))
    except* Unreachable as errors:
        cause = first_cause(errors)
        raise ValueError(f"{cause}\nOnce the Net answers again, 'netd status' says how far it got.") from None
    if caught and not as_json:
        say(f"Stopped at {status.time}. 'netd undo' takes back the time that has passed.")
    say_clock(status, as_json)
    if caught:
        raise typer.Exit(128 + caught)


async def _follow(gm: "Gm", move: Move, shows_progress: bool) -> "tuple[NetStatus, int]":
    import trio

    async with trio.open_nursery() as nursery:
        caught: list[int] = []

        async def await_signal(task_status: trio.TaskStatus[None]) -> None:
            with trio.open_signal_receiver(signal.SIGINT, signal.SIGTERM) as signals:
                task_status.started()
                caught.append(await anext(signals))
            nursery.cancel_scope.cancel()

        if threading.current_thread() is threading.main_thread():  # no other gets signals
            await nursery.start(await_signal)
        if shows_progress:
            nursery.start_soon(_show_progress, gm)
        status = await move(gm)
        nursery.cancel_scope.cancel()
    if not caught:
        return status, 0
    while (status := await gm.stop_advance()).HasField("advance"):  # the stop may overtake the move's own request
        pass
    return status, caught[0]


async def _show_progress(gm: "Gm") -> None:
    import trio

    line = ""  # it is wiped with spaces, since Windows' older console prints an escape code as it is
    try:
        while True:
            await trio.sleep(_REDRAW_S)
            if (status := await gm.status()).HasField("advance"):
                line = f"{status.time}, {progress(status)}. Ctrl-C stops it.".ljust(len(line))
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
    finally:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)

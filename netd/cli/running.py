"""Finding a command's campaign, and its keeper."""

import json
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple, TypeVar

import typer

from netd.campaign import disk
from netd.cli import last_run
from netwire.wire import Denied, Unreachable

if TYPE_CHECKING:
    from jackin import Gm

T = TypeVar("T")

Since = Annotated[
    str,
    typer.Option(
        metavar="TIME",
        help="Where to begin, in the game's time: '3d ago', a date, a time of day, a turn's number, 'start', or "
        "'night' for the end of the last game night.",
    ),
]

MAIN_FILE = "campaign.yaml"
DEFAULT_FOLDER = "campaign"  # where `up` makes one, in a folder that is in use for something else
_PROMPT_S = 2  # a keeper that takes longer to answer is looked at
_STARTING_S = 20  # for one that is starting, or restoring a backup, to be ready
_ENDING_S = 5  # for one that is stopping to say why


class NotUpError(ValueError):
    def __init__(self, ending: str = "") -> None:
        super().__init__(f"This campaign is not up. Start it with 'netd up'.\n{ending}".strip())
        self.ending = ending


class OutOfReachError(ValueError):
    """The keeper's process is there, and holds the campaign, but no command can use it."""

    def __init__(self, cause: str, advice: str = "'netd down' stops it, and 'netd up' goes on with all play.") -> None:
        super().__init__(f"{cause} {advice}")
        self.cause, self.advice = cause, advice


class Running(NamedTuple):
    """What a keeper leaves in its campaign's folder, for commands to find it by."""

    pid: int
    invite: str  # the GM's
    folder: str  # so that a copy of a running campaign does not lead to the original's keeper
    options: list[str]  # the flags of `up` that would start it again


def campaign_folder(context: typer.Context) -> Path:
    """The folder named by -C, or else the current one; or if only that has a campaign, its `campaign` folder."""
    folder: Path = context.find_root().obj
    nested = folder / DEFAULT_FOLDER
    return nested if (nested / MAIN_FILE).is_file() and not (folder / MAIN_FILE).is_file() else folder


def require_campaign(folder: Path) -> Path:
    if not (folder / MAIN_FILE).is_file():
        raise ValueError(f"There is no {MAIN_FILE} in {folder.absolute()}. Make a campaign with 'netd init DIR'.")
    return folder


def up_command(folder: Path, options: list[str]) -> list[str]:
    """The command line that starts this campaign's Net, from any folder."""
    return [sys.executable, "-P", "-m", "netd", "-C", str(folder.absolute()), "up", "--quiet", *options]


def run_file(folder: Path) -> Path:
    return folder / "state" / "running.json"


def find(folder: Path) -> Running:
    """Raises ValueError. A keeper that was killed leaves its file behind, so this one may not answer."""
    if running := _published(folder):
        return running
    error = _why_silent(folder)
    if isinstance(error, NotUpError):
        require_campaign(folder)
    raise error


def _published(folder: Path) -> Running | None:
    with suppress(FileNotFoundError, NotADirectoryError, ValueError, TypeError):
        running = Running(**json.loads(run_file(folder).read_bytes()))
        if disk.is_same(Path(running.folder), folder):
            return running
    return None


def _let_start(folder: Path) -> None:
    give_up = time.monotonic() + _STARTING_S
    while (run := last_run.read(folder)) and time.monotonic() < give_up:
        is_ready = (running := _published(folder)) and running.pid == run.pid
        if is_ready or not run.process() or _plain_trouble(folder):
            return
        time.sleep(0.05)


def _why_silent(folder: Path, ending_s: float = 0) -> NotUpError | OutOfReachError:
    """It gives a keeper that long to end, in case that is what it is doing."""
    run = last_run.read(folder)
    if run and (keeper := run.process()):
        if trouble := _plain_trouble(folder):
            return trouble
        if not last_run.have_ended([keeper], ending_s):
            name = f"This campaign's keeper, process {run.pid},"
            if (running := _published(folder)) and running.pid == run.pid:
                return OutOfReachError(f"{name} does not answer: it has frozen, or this machine is too busy.")
            return OutOfReachError(
                f"{name} is starting or stopping, or has lost its state/running.json.",
                "Try again in a moment. If this lasts, 'netd down' stops it.",
            )
        run = last_run.read(folder)
    return NotUpError(run.ending(folder) if run else "")


def _plain_trouble(folder: Path) -> OutOfReachError | None:
    """What can be seen to be wrong with a live keeper, without calling it."""
    if not ((run := last_run.read(folder)) and (keeper := run.process())):
        return None
    name = f"This campaign's keeper, process {run.pid},"
    if last_run.has_moved(run, folder):
        return OutOfReachError(f"{name} is still running, but its folder has been moved from {run.folder}.")
    if last_run.is_suspended(keeper):
        return OutOfReachError(f"{name} is frozen: it has been suspended, as by Ctrl-Z.")
    return None


def as_gm(context: typer.Context, action: "Callable[[Gm], Awaitable[T]]") -> T:
    """Runs an action in the GM's seat of the campaign's running Net."""
    _let_start(folder := campaign_folder(context))
    running = find(folder)
    import trio

    import jackin

    async def seated() -> T:
        async with jackin.connect_gm(running.invite) as gm:
            await _reach(gm, folder)
            try:
                return await action(gm)
            except (Unreachable, ExceptionGroup) as failure:
                if not ExceptionGroup("", [failure]).subgroup(Unreachable):
                    raise
                try:  # it may be a node that is unreachable, or the Net may have ended under the call
                    await _reach(gm, folder)
                except NotUpError as error:
                    raise Unreachable(f"The Net has stopped answering. {error.ending}".strip()) from None
                raise

    return trio.run(seated)


async def _reach(gm: "Gm", folder: Path) -> None:
    """Raises NotUpError or OutOfReachError, unless the keeper answers."""
    import trio

    with suppress(Unreachable, Denied):
        with trio.move_on_after(_PROMPT_S):
            await gm.seats()
            return
        if trouble := _plain_trouble(folder):
            raise trouble
        await gm.seats()
        return
    error = _why_silent(folder, _ENDING_S)
    if isinstance(error, OutOfReachError):
        with suppress(Unreachable, Denied), trio.move_on_after(_PROMPT_S):  # it may have been restoring a backup
            await gm.seats()
            return
    raise error


def require_down(context: typer.Context) -> None:
    """Raises ValueError, with its process, if the campaign has a keeper."""
    if (run := last_run.read(campaign_folder(context))) and run.process():
        with suppress(NotUpError):
            as_gm(context, lambda gm: gm.seats())
            raise ValueError(
                f"This campaign is up already, as process {run.pid}. See 'netd status', or stop it with 'netd down'."
            )


def as_gm_up_or_down(context: typer.Context, action: "Callable[[Gm], Awaitable[T]]") -> T:
    """For the calls that need no node: the log, recaps, digests and the targets of notifications."""
    with suppress(NotUpError):
        return as_gm(context, action)
    import trio

    from jackin import Gm
    from netd.keeper.at_rest import open_at_rest

    with open_at_rest(campaign_folder(context)) as wire:
        return trio.run(action, Gm(wire, "", ""))

"""Finding a command's campaign, and its keeper."""

import json
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple, TypeVar

import typer

from netd.campaign import disk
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


class NotUpError(ValueError):
    def __init__(self) -> None:
        super().__init__("This campaign is not up. Start it with 'netd up'.")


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
    try:
        running = Running(**json.loads(run_file(folder).read_bytes()))
    except (FileNotFoundError, NotADirectoryError):
        require_campaign(folder)
        raise NotUpError from None
    if not disk.is_same(Path(running.folder), folder):
        raise NotUpError
    return running


def as_gm(context: typer.Context, action: "Callable[[Gm], Awaitable[T]]") -> T:
    """Runs an action in the GM's seat of the campaign's running Net."""
    running = find(campaign_folder(context))
    import trio

    import jackin

    async def seated() -> T:
        async with jackin.connect_gm(running.invite) as gm:
            try:
                await gm.seats()
            except (Unreachable, Denied):
                raise NotUpError from None
            return await action(gm)

    return trio.run(seated)


def as_gm_up_or_down(context: typer.Context, action: "Callable[[Gm], Awaitable[T]]") -> T:
    """For the calls that need no node: the log, recaps, digests and the targets of notifications."""
    with suppress(NotUpError):
        return as_gm(context, action)
    import trio

    from jackin import Gm
    from netd.keeper.at_rest import open_at_rest

    with open_at_rest(campaign_folder(context)) as wire:
        return trio.run(action, Gm(wire, "", ""))

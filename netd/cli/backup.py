import shutil
import subprocess
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from netd.cli import last_run
from netd.cli.output import Json, say, say_json, warn
from netd.cli.running import MAIN_FILE, NotUpError, as_gm, campaign_folder, up_command

File = Annotated[Path, typer.Argument(metavar="FILE", help="The backup's file.")]


def make_backup(context: typer.Context) -> Path:
    """A new file among the campaign's backups, whether the Net is up or down."""
    try:
        return Path(as_gm(context, lambda gm: gm.backup()))
    except NotUpError:
        folder = campaign_folder(context)
    import trio

    from netd.keeper import backups
    from netd.keeper.store import KeeperStore

    if not (path := folder / "state" / "keeper.sqlite").exists():
        raise ValueError(
            "This campaign has never been started, so there is no play to back up. Copy its folder instead."
        )

    async def fetch(node: str) -> bytes:
        return backups.read_local(folder, node)

    store = KeeperStore(path, must_exist=True)
    with closing(store.database):
        return trio.run(backups.write, folder, store, fetch, "asked")


def backup(context: typer.Context, file: File, as_json: Json = False) -> None:
    """Save the whole campaign, with all its play, as one file.

    The file holds the keys to every seat, so keep it to yourself.
    """
    from netd.campaign import disk
    from netd.keeper.backups import is_backup

    if file.is_dir() or not file.absolute().parent.is_dir():
        raise ValueError(f"{file} cannot be written. Name a file in a folder that exists.")
    if file.exists() and file.stat().st_size and not is_backup(file):
        raise ValueError(f"{file} exists, and is not a backup. Choose another name.")
    draft = file.with_name(f".{file.name}.new")
    shutil.move(make_backup(context), draft)
    disk.move(draft, file)
    say_json({"file": str(file.absolute())}) if as_json else say(f"Saved {file}.")


def restore(context: typer.Context, file: File, as_json: Json = False) -> None:
    """Replace the campaign with a backup.

    If the Net is running, it is stopped and started again. To restore into a new folder instead, name it with -C, as
    in: netd -C copy restore FILE.
    """
    from netd.cli.down import stop_net
    from netd.keeper import backups, unpacking

    folder = campaign_folder(context)
    state, run = folder / "state", last_run.read(folder)
    with unpacking.unpacked(file, state if state.is_dir() else None, whole=True) as found:  # so a bad one stops nothing
        mistakes = unpacking.prep_mistakes(found)
    is_up = bool(run and run.process())
    if mistakes and is_up:
        raise ValueError(
            f"{mistakes}\nNothing was restored, as the Net would not start with these mistakes in the backup's prep. "
            "To restore it and mend them, stop the Net first with 'netd down'."
        )
    options = stop_net(context) if is_up or (folder / MAIN_FILE).exists() else None
    try:
        replaced = backups.restore(file, folder)
    except ValueError as error:
        raise ValueError(f"Nothing was restored{', and the Net is down' * bool(options)}. {error}") from None
    next_step = "Run its Nomad job again." if options else "Start the Net with netd up."
    if mistakes:
        warn(f"The backup's prep has mistakes.\n{mistakes}")
        next_step = "Mend the prep, and then start the Net with netd up."
    elif options and "--nomad" not in options:
        next_step = "The Net is up again, detached."
        if subprocess.run(up_command(folder, ["--detach", *options])).returncode:
            raise ValueError("The backup is restored, but the Net has not started again.")
    if as_json:
        say_json({"folder": str(folder.absolute()), "replaced": replaced and str(replaced.absolute())})
    else:
        say(f"Restored. {next_step}")
        if replaced:
            say(f"What it replaced is kept in {replaced}.")

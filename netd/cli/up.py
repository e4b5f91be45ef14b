import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from netd.cli.listening import DEFAULT_PORT, Address, Cert, Key, Lan, Name, Options, Port
from netd.cli.machine import start_apart, sync_warning
from netd.cli.output import Json, warn
from netd.cli.running import DEFAULT_FOLDER, MAIN_FILE, as_gm, campaign_folder, find, require_down, up_command


def up(
    context: typer.Context,
    port: Port = DEFAULT_PORT,
    lan: Lan = False,
    address: Address = "",
    name: Name = "",
    cert: Cert = None,
    key: Key = None,
    detach: Annotated[
        bool, typer.Option("--detach", help="Keep the Net running in the background. 'netd down' stops it.")
    ] = False,
    new_gm_key: Annotated[
        bool, typer.Option("--new-gm-key", help="Make a new link for the GM. The old one stops working.")
    ] = False,
    quiet: Annotated[
        bool, typer.Option("--quiet", help="Print no links, since whoever reads one can use that seat.")
    ] = False,
    browser: Annotated[
        bool | None,
        typer.Option("--open/--no-open", help="Whether to open your screen in a browser. At a desktop, it opens."),
    ] = None,
    nomad: Annotated[bool, typer.Option("--nomad", hidden=True)] = False,
    as_json: Json = False,
) -> None:
    """Start the Net, and print the links to its screens.

    If there is no campaign in this folder, netd first makes one from the starter.
    """
    from netd.node import forks

    folder, options = campaign_folder(context), Options(port, lan, address, name, cert, key, new_gm_key, nomad)
    require_down(context)
    if not (nomad or (folder / MAIN_FILE).is_file()):
        folder = _make_campaign(folder)
    if not quiet and (synced := sync_warning(folder)):
        warn(synced)
    if detach:
        _detach(folder, options.words())
    elif not nomad:
        forks.prepare(folder)
    from netd.cli.welcome import Welcome, is_at_desktop

    if browser is None:
        browser = is_at_desktop() and not (quiet or as_json)
    greet = Welcome(lan=lan, as_json=as_json, detached=detach, quiet=quiet, browser=browser)
    if detach:
        as_gm(context, greet.show)
    else:
        from netd.cli import serving

        serving.run(folder, options, greet)


def _make_campaign(folder: Path) -> Path:
    from netd import rules
    from netd.campaign import starter

    if (folder / "forts").is_dir() or (folder / "state" / "keeper.sqlite").exists():
        raise ValueError(f"{folder.absolute()} looks like a campaign, but has no {MAIN_FILE}.")
    if folder.is_dir() and not starter.is_empty(folder):
        folder /= DEFAULT_FOLDER
    starter.copy(rules.DEFAULT, folder)
    warn(f"Made a campaign from the starter, in {folder.absolute()}")
    return folder


def _detach(folder: Path, options: list[str]) -> None:
    with tempfile.TemporaryFile("a+", encoding="utf-8", errors="replace") as said:
        keeper = start_apart(up_command(folder, options), said)
        try:
            while keeper.poll() is None and not _is_ready(folder, keeper.pid):
                time.sleep(0.02)
        except KeyboardInterrupt:
            keeper.terminate()
            raise
        said.seek(0)
        if text := said.read().strip():
            warn(text)
    if keeper.returncode is not None:
        raise typer.Exit(1)


def _is_ready(folder: Path, pid: int) -> bool:
    """On Windows, the process that was started is a launcher, and the keeper is its child."""
    import psutil

    with suppress(ValueError, OSError, psutil.Error):
        keeper = psutil.Process(find(folder).pid)
        return pid in (each.pid for each in (keeper, *keeper.parents()))
    return False

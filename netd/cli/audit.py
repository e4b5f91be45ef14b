from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from netd.cli.backup import make_backup
from netd.cli.output import Json, say, say_json


def audit(
    context: typer.Context,
    file: Annotated[
        Path | None, typer.Argument(metavar="[BACKUP]", help="A backup to check, instead of the campaign.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Check that nothing in the campaign has been lost or doubled.

    Every runner, file and packet must exist once, and no trigger may have fired, or job paid, twice.
    """
    from netd.campaign import disk
    from netd.core.names import plural
    from netd.keeper import audit, unpacking

    cut = file or make_backup(context)
    try:
        with unpacking.unpacked(cut) as (_, keeper, nodes):
            found = audit.audit(keeper, nodes)
    finally:
        if not file:
            disk.remove(cut)
    if as_json:
        say_json(asdict(found))
    else:
        counts = (
            f"{plural(found.runners, 'runner')}, {plural(found.files, 'file')} and {plural(found.packets, 'packet')}"
        )
        say("\n".join(found.problems) or f"Clean at turn {found.turn:,}: {counts} in {plural(found.stores, 'store')}.")
    raise typer.Exit(bool(found.problems))

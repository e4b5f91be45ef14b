from pathlib import Path
from typing import Annotated

import typer

from netd.cli.output import Json, say, say_json
from netd.cli.running import campaign_folder, require_campaign


def pack(
    context: typer.Context,
    forts: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FORT...]", help="The forts to pack. Leave them out to pack the whole campaign."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="The file to write. By default, it is named after the pack."
        ),
    ] = None,
    name: Annotated[str, typer.Option(metavar="TEXT", help="What the pack is called.")] = "",
    as_json: Json = False,
) -> None:
    """Save some forts, or the whole campaign, as one file for another GM.

    The file holds only prep. It has no links to seats, no seed and nothing that has happened in play.
    """
    from netd.campaign import disk
    from netd.campaign.packs import packing
    from netd.campaign.prep_files import MAIN_FILE, PREP_FOLDERS
    from netwire.v1.prep_pb2 import PackRequest

    folder = require_campaign(campaign_folder(context))
    packed = packing.make(folder, PackRequest(forts=forts, whole=not forts, name=name))
    output = output or Path(packed.name)
    within = (output.resolve(), *output.resolve().parents)
    if any(disk.is_same(path, folder / each) for path in within for each in (MAIN_FILE, "state", *PREP_FOLDERS)):
        raise ValueError(f"{output} would be a part of the campaign itself. Write the pack somewhere else.")
    output.write_bytes(packed.text.encode())
    if as_json:
        say_json({"file": str(output.absolute()), "summary": packed.summary, "left_out": packed.left_out})
    else:
        say("\n  ".join([f"Wrote {output}. {packed.summary}\nLeft out:", *packed.left_out]))

from pathlib import Path
from typing import Annotated

import typer

from netd.cli.output import print_document, warn
from netd.cli.running import campaign_folder


def export(
    context: typer.Context,
    fort: Annotated[str, typer.Argument(metavar="FORT", help="The fort's id.")],
    form: Annotated[
        str, typer.Option("--format", metavar="FORMAT", help="svg for a map. Cyberpunk 2020 also has cybersmily.")
    ] = "",
    players: Annotated[bool, typer.Option("--players", help="A map with none of the fort's secrets.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="A new file to write it to.")
    ] = None,
) -> None:
    """Print a fort as an SVG map, or in another tool's format."""
    from netd.campaign import exporting
    from netd.campaign.load import load
    from netwire.v1.prep_pb2 import ExportRequest

    campaign = load(campaign_folder(context))
    if output and output.suffix.casefold() == ".json":
        form = form or next(iter(campaign.rules.export_formats), "json")
    exported = exporting.export(campaign, ExportRequest(fort=fort, format=form, players=players))
    if output:
        with output.open("x", encoding="utf-8") as file:
            file.write(exported.text)
    else:
        print_document(exported.text)
    if exported.dropped:
        warn(f"These were left out, as that format has no place for them: {'; '.join(exported.dropped)}.")

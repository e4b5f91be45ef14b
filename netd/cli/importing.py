from contextlib import closing, suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from netd.cli.output import Json, say, say_json, warn
from netd.cli.running import NotUpError, as_gm, campaign_folder, require_campaign

_WRITTEN_SHOWN = 6


def import_(
    context: typer.Context,
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="FILE...", help="The files. For a Cybersmily atlas, give its folder.")
    ] = None,
    at: Annotated[str, typer.Option(metavar="LDL", help="The city to put the forts and the runners in.")] = "",
    place: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CITY=LDL", help="Which of your cities stands in for one of the pack's. Give it once for each."
        ),
    ] = None,
    adventure: Annotated[
        str, typer.Option(metavar="ID", help="An adventure to put in. 'netd adventures' lists them.")
    ] = "",
    replace_stock: Annotated[
        bool,
        typer.Option(
            "--replace-stock",
            help="Use an imported catalogue's figures for the programs and decks that netd already has.",
        ),
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the report, and write nothing.")] = False,
    as_json: Json = False,
) -> None:
    """Add a pack, an adventure, or files from Cybersmily or Foundry VTT to the prep.

    It also takes netd's own YAML files.
    """
    from netd.campaign.importing import importer, uploads
    from netd.campaign.load import rules_of
    from netwire.v1.prep_pb2 import ImportRequest

    folder = require_campaign(campaign_folder(context))
    if not (files or adventure):
        raise typer.BadParameter("Give a file to import, or --adventure ID.")
    request = ImportRequest(
        files=uploads.from_disk(files or (), rules_of(folder)),
        at=at,
        adventure=adventure,
        replace_stock=replace_stock,
        dry_run=dry_run,
    )
    for city, _, ldl in (each.partition("=") for each in place or ()):
        if not ldl:
            raise ValueError(f"Say where '{city}' goes, like this: --place rio=tokyo.")
        request.places[city] = ldl
    report = importer.run(folder, request, partial(_today, context))
    if as_json:
        say_json(report)
        return
    say("\n".join([report.summary, *report.in_play]))
    for file in report.files:
        say(f"{file.name} is {file.format}: {', '.join(file.made) or 'nothing new'}.")
        for remark in file.remarks:
            say(f"  {remark.kind:<9}  {remark.text}{': ' * bool(remark.about)}{'; '.join(remark.about)}.")
    for warning in report.warnings:
        warn(warning)
    written = ", ".join(report.written[:_WRITTEN_SHOWN])
    written += f" and {more} more" if (more := len(report.written[_WRITTEN_SHOWN:])) else ""
    if not written:
        say("There is nothing to write.")
    else:
        say(f"It would write {written}." if dry_run else f"Wrote {written}. 'netd apply' brings it into a running Net.")


def _today(context: typer.Context, start: datetime) -> datetime:
    """On the game's calendar."""
    from netd.keeper.store import KeeperStore

    if not (path := campaign_folder(context) / "state" / "keeper.sqlite").exists():
        return start
    with suppress(NotUpError):
        return start + timedelta(seconds=as_gm(context, lambda gm: gm.status()).turn)
    store = KeeperStore(path, must_exist=True)
    with closing(store.database):
        return start + timedelta(seconds=store.present()[0].turn)

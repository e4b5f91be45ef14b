from pathlib import Path
from typing import Annotated

import typer

from netd.cli.output import Json, say, say_json, warn
from netd.cli.running import campaign_folder, require_campaign

_WRITTEN_SHOWN = 6


def import_(
    context: typer.Context,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="For an atlas, its data.json.")],
    at: Annotated[str, typer.Option(metavar="LDL", help="Where forts stand and runners live.")] = "",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the report, and write nothing.")] = False,
    as_json: Json = False,
) -> None:
    """Make prep from Cybersmily or Foundry VTT files."""
    from netd.campaign.importing import importer, uploads
    from netd.campaign.load import rules_of
    from netwire.v1.prep_pb2 import ImportRequest

    folder = require_campaign(campaign_folder(context))
    request = ImportRequest(files=uploads.from_disk(files, rules_of(folder)), at=at, dry_run=dry_run)
    report = importer.run(folder, request)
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

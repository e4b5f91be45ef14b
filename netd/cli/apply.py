from typing import Annotated

import typer

from netd.cli.output import Json, Yes, can_ask, confirm, say, say_json, warn
from netd.cli.running import as_gm

_CLOSING = "this closes it now"  # in the warning about a new schedule for a system that is online


def apply(
    context: typer.Context,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what would change.")] = False,
    yes: Yes = False,
    as_json: Json = False,
) -> None:
    """Bring edited prep into the running Net, and keep the play so far."""
    asked, token = [], ""
    if can_ask() and not (dry_run or yes or as_json):
        listed = as_gm(context, lambda gm: gm.apply(dry_run=True))
        asked, token = [*listed.removals, *(each for each in listed.warnings if _CLOSING in each)], listed.token
    if asked:
        warn("\n".join(asked))
        confirm()
    changes = as_gm(context, lambda gm: gm.apply(dry_run=dry_run, token=token))
    if changes.stale:
        raise ValueError("Nothing is applied, as the prep has changed meanwhile. Try again.")
    if as_json:
        say_json(changes)
        return
    for warning in changes.warnings:
        if warning not in asked:
            warn(warning)
    for line in changes.lines:
        say(line)
    say("The prep has not changed." if not changes.lines else "Nothing is applied yet." if dry_run else "Applied.")

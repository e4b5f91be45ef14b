from typing import TYPE_CHECKING, Annotated

import typer

from netd.cli.output import Json, data, say, say_json, warn
from netd.cli.running import Since, as_gm_up_or_down

if TYPE_CHECKING:
    from netwire.v1.gm_pb2 import Summary


def digest(
    context: typer.Context,
    since: Since = "",
    players: Annotated[bool, typer.Option("--players", help="Only what the default party knows.")] = False,
    party: Annotated[str | None, typer.Option(metavar="NAME", help="Only what this party knows.")] = None,
    as_json: Json = False,
) -> None:
    """Sum up what has happened since the last game night. The Net need not be running."""
    whose = party if party is not None else "" if players else None
    found = as_gm_up_or_down(context, lambda gm: gm.digest(since, party=whose))
    _show(found, as_json)


def goodnight(
    context: typer.Context,
    party: Annotated[
        str | None, typer.Option(metavar="NAME", help="Mark the end of the night for this party only.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Mark the end of a game night.

    It prints the digest up to now, and the next digest begins from here.
    """
    found = as_gm_up_or_down(context, lambda gm: gm.end_night(party))
    _show(found, as_json)
    if not as_json:
        warn(f"\nThe game night has ended, at {found.until}. 'netd digest' now begins there.")


def _show(found: "Summary", as_json: bool) -> None:
    if as_json:
        say_json({key: value for key, value in data(found).items() if key != "sections"})
    else:
        say(found.text.rstrip())

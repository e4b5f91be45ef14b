from typing import Annotated

import typer

from netd.cli.output import Json, say, say_json
from netd.cli.running import as_gm


def recap(
    context: typer.Context,
    runner: Annotated[str, typer.Argument(help="With none, whichever player ran last.")] = "",
    for_gm: Annotated[bool, typer.Option("--gm", help="With all that the players did not see.")] = False,
    party: Annotated[
        str | None, typer.Option(metavar="NAME", help="The last run of this party. '' is the default party.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Write up the last run as Markdown."""
    if runner and party is not None:
        raise ValueError("Name a runner or a party, and not both.")
    text = as_gm(context, lambda gm: gm.recap(runner, for_gm=for_gm, party=party))
    say_json({"text": text}) if as_json else say(text.rstrip())

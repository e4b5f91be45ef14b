from typing import Annotated

import typer

from netd.cli.output import Json, say, say_json
from netd.cli.running import as_gm_up_or_down


def recap(
    context: typer.Context,
    runner: Annotated[str, typer.Argument(help="Whose run. Leave it out for everyone who was in the last one.")] = "",
    for_gm: Annotated[bool, typer.Option("--gm", help="Include what the players did not see.")] = False,
    party: Annotated[
        str | None, typer.Option(metavar="NAME", help="The last run of this party. '' is the default party.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Write up the last run as a story, in Markdown. The Net need not be running."""
    if runner and party is not None:
        raise ValueError("Name a runner or a party, and not both.")
    text = as_gm_up_or_down(context, lambda gm: gm.recap(runner, for_gm=for_gm, party=party))
    say_json({"text": text}) if as_json else say(text.rstrip())

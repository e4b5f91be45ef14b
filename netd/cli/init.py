from pathlib import Path
from typing import Annotated

import typer

from netd.cli.output import Json, say, say_json


def init(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that is new or empty.")],
    rules: Annotated[str, typer.Option(metavar="NAME", help="The rule set.")] = "cp2020",
    seed: Annotated[int | None, typer.Option(metavar="N", help="Decides every roll. Secret by default.")] = None,
    empty: Annotated[bool, typer.Option("--empty", help="Begin with one city and nothing else.")] = False,
    as_json: Json = False,
) -> None:
    """Make a campaign, as a copy of a starter Net."""
    import shlex

    from netd.campaign import starter
    from netd.core.names import slug

    folder = context.obj / folder
    (starter.begin_empty if empty else starter.copy)(slug(rules), folder, seed)
    if as_json:
        say_json({"folder": str(folder.absolute()), "rules": slug(rules)})
    else:
        say(f"Made a {slug(rules)} campaign. Start it with: netd -C {shlex.quote(str(folder))} up")

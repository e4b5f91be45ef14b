from pathlib import Path
from typing import Annotated

import typer

from netd.cli.machine import quoted, sync_warning
from netd.cli.output import Json, say, say_json, warn


def init(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that is new or empty.")],
    rules: Annotated[str, typer.Option(metavar="NAME", help="The game. The default is cp2020.")] = "",
    adventure: Annotated[
        str, typer.Option(metavar="ID", help="An adventure to put in. 'netd adventures' lists them.")
    ] = "",
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="A number that decides every roll. By default it is a secret one.")
    ] = None,
    empty: Annotated[bool, typer.Option("--empty", help="Begin with one city and nothing else.")] = False,
    as_json: Json = False,
) -> None:
    """Make a new campaign in a folder.

    It begins as a copy of the starter Net of its game, unless you give --empty.
    """
    from netd.campaign import starter
    from netd.core.names import slug

    folder = context.obj / folder
    if adventure and empty:
        raise ValueError("Give either --adventure or --empty.")
    if adventure:
        from netd.campaign.packs import adventures

        found = adventures.find(adventure)
        if slug(rules) not in ("", found.rules):
            raise ValueError(f"{found.name} is for the game {found.rules}, and not for {slug(rules)}.")
        rules = adventures.start(found.id, folder, seed).rules
    else:
        (starter.begin_empty if empty else starter.copy)(slug(rules := rules or "cp2020"), folder, seed)
    if synced := sync_warning(folder):
        warn(synced)
    if as_json:
        say_json(
            {"folder": str(folder.absolute()), "rules": slug(rules)} | ({"adventure": found.id} if adventure else {})
        )
    else:
        say(f"Made a {slug(rules)} campaign. Start it with: netd -C {quoted(str(folder))} up")

from typing import Annotated

import typer

from netd.cli.output import Json, say_json, say_table
from netd.cli.running import MAIN_FILE, campaign_folder


def programs(
    context: typer.Context,
    rules: Annotated[
        str, typer.Option(metavar="NAME", help="The game. By default, it lists the campaign's catalogue.")
    ] = "",
    as_json: Json = False,
) -> None:
    """List the catalogue: programs, ICE and gear."""
    from netd.campaign.load import load, stock

    folder = campaign_folder(context)
    campaign = load(folder) if not rules and (folder / MAIN_FILE).is_file() else stock(rules)
    entries = [
        {"id": name, "name": gear.name, **campaign.rules.figures(gear), "text": gear.text}
        for name, gear in sorted(campaign.world.catalogue.items())
    ]
    if as_json:
        say_json(entries)
        return
    columns = [key for key in dict.fromkeys(key for each in entries for key in each) if key not in ("id", "text")]
    say_table(
        [[*map(str.upper, columns), ""], *([each.get(key, "") for key in (*columns, "text")] for each in entries)]
    )

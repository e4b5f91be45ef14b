import json
from typing import Annotated, Literal

import typer

from netd.cli.running import MAIN_FILE, campaign_folder

Kind = Literal["campaign", "fort", "runner", "programs"]


def schema(
    context: typer.Context,
    kind: Annotated[
        Kind, typer.Argument(metavar="[campaign|fort|runner|programs]", help="The kind of file.")
    ] = "campaign",
    rules: Annotated[str, typer.Option(metavar="NAME", help="The game. By default, it is the campaign's.")] = "",
) -> None:
    """Print a JSON Schema, with which a text editor can suggest the keys of prep files."""
    from netd import rules as rule_sets
    from netd.campaign.load import rules_of
    from netd.campaign.schema import of
    from netd.core.names import slug

    folder = campaign_folder(context)
    in_campaign = not rules and (folder / MAIN_FILE).is_file()
    rule_set = rules_of(folder) if in_campaign else rule_sets.find(slug(rules) or rule_sets.DEFAULT)
    print(json.dumps(of(kind, rule_set), indent=1))

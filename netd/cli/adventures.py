from typing import Annotated

import typer

from netd.cli.output import Json, say, say_json


def adventures(
    rules: Annotated[str, typer.Option(metavar="NAME", help="Only those for this rule set.")] = "",
    as_json: Json = False,
) -> None:
    """List the adventures that come with netd."""
    from netd import rules as rule_sets
    from netd.campaign.packs.adventures import listed
    from netd.core.names import plural, slug

    if rules:
        rule_sets.find(slug(rules))
    found = listed(slug(rules))
    if as_json:
        say_json(found)
        return
    for each in found:
        say(f"{each.id}: {each.name} ({each.rules}, {plural(each.evenings, 'evening')})\n  {each.about}")
    how = "Start one with 'netd init DIR --adventure ID', or add it to a campaign with 'netd import --adventure ID'."
    say(f"\n{how}" if found else "There are none.")

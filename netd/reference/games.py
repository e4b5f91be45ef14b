"""One game's orders, house rules, prep keys, catalogue and events."""

from collections.abc import Iterator
from typing import Any

from netd.campaign.field_specs import in_words
from netd.campaign.kinds import KINDS
from netd.campaign.load import Campaign
from netd.reference import events, prep, story
from netd.reference.markdown import GAMES, table, text
from netd.rules.kit.events import Events

_ABOUT = """\
[The game's own page](../games/{name}.md) explains how it plays. This one is for looking things up. It adds to the
[prep keys](prep.md) and the [events](events.md) that every game has."""
_ORDERS = "A phone shows these as buttons whenever they can be used. In a terminal or a script, they are typed."
_GM_ORDERS = "Your screen shows these when you pick a runner or a system. They can also be [part of a line](story.md)."


def page(campaign: Campaign, common: prep.Common) -> Iterator[str]:
    rules, world = campaign.rules, campaign.world
    yield from (f"# {GAMES[world.rules]}: reference", _ABOUT.format(name=world.rules))
    yield from ("## A runner's orders", _ORDERS, story.orders(rules.all_verbs.help))
    yield from ("## The GM's orders", _GM_ORDERS, story.orders(rules.all_gm_verbs.help))
    shown: dict[Any, str] = {}
    for kind in KINDS.values():
        yield from prep.section(kind, common.left_over(kind, campaign), shown)
    for name, words in rules.vocabularies(world).items():
        yield f"## Each {name} that the prep can name"
        if any(words.values()):
            yield table([in_words(name), "Meaning"], ([f"`{word}`", text(told)] for word, told in words.items()))
        else:
            yield ", ".join(f"`{word}`" for word in words)
    yield from _catalogue(campaign)
    own = {name: kind for name, kind in rules.events.kinds().items() if name not in Events.kinds()}
    yield from ("## Events", events.listed(own))


def _catalogue(campaign: Campaign) -> Iterator[str]:
    rows: dict[str, list[list[str]]] = {}
    for name, gear in sorted(campaign.world.catalogue.items()):
        sort, facts = campaign.rules.describe(gear)
        cost = campaign.rules.figures(gear).get("cost")
        price = [f"{cost:,}{campaign.rules.currency}"] if cost else []
        row = [f"{text(gear.name)} (`{name}`)", text(", ".join([*facts, *price])), text(gear.text)]
        rows.setdefault(sort or "Other", []).append(row)
    yield "## Catalogue"
    for sort, listed in sorted(rows.items()):
        yield from (f"### {sort}", table(["Name and id", "Figures", "What it does"], listed))

"""Offers, the shop and the loadout as coloured text."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rich.console import Group
from rich.table import Table
from rich.text import Text

from jackin.text import plain
from netwire.v1.view_pb2 import Choice, Loadout, Offer, Ware


def _sum(amount: float, currency: str) -> str:
    return f"{amount:,.2f}".removesuffix(".00") + currency


def figures(told: Offer | Choice, currency: str) -> list[str]:
    """The odds, the facts and the money."""
    found = [*[f"{told.odds:.0%}"] * told.HasField("odds"), *told.facts]
    if told.HasField("price"):
        found.append(f"costs {_sum(told.price, currency)} {told.per}".strip())
    return found + [f"pays {_sum(told.pays, currency)}"] * told.HasField("pays")


def _with_figures(name: str, found: Iterable[str]) -> str:
    listed = ", ".join(found)
    return plain(f"{name} ({listed})" if listed else name)


def terms(offer: Offer, currency: str = "") -> str:
    """What an offer does, with its odds, its facts and its price."""
    blanks = (each for each in (offer.blank, *offer.blank.parts) if each.HasField("price"))
    rates = [f"{each.name}: {_sum(each.price, currency)} each" for each in blanks]
    return _with_figures(offer.label, [*figures(offer, currency), *rates])


def typed(offer: Offer) -> str:
    return plain(f"{offer.line} <{offer.blank.name}>" if offer.HasField("blank") else offer.line)


def _cautions(told: Offer | Choice | Ware.Deal) -> Text:
    if told.reason:
        return Text(plain(f": {told.reason}"), "dim")
    return Text(plain(f"  {told.warning}") if told.warning else "  cannot be undone" * bool(told.confirm), "yellow")


def _grid() -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(overflow="fold")
    return grid


def table(listed: Iterable[Offer], currency: str = "", *, choices: bool = False) -> Table:
    """With `choices`, each offer is followed by what can go in its blank."""
    grid = _grid()
    for offer in listed:
        words = Text(terms(offer, currency), "dim" if offer.reason else "") + _cautions(offer)
        if offer.free and not offer.reason:
            words.append("  takes no turn", "dim")
        details = offer.blank.details if choices else ()
        if choices and not details and (more := ", ".join(offer.blank.choices) or " > ".join(offer.route)):
            words.append(f"\n{plain(more)}", "dim")
        grid.add_row(Text(typed(offer), "dim" if offer.reason else "bright_cyan"), words)
        for each in details:
            about = Text(_with_figures(each.name, figures(each, currency))) + _cautions(each)
            about.append(plain(f"  {each.text}".rstrip()), "dim")
            grid.add_row(Text(plain(f"  {each.id}"), "dim" if each.reason else "cyan"), about)
    return grid


def shop(wares: Iterable[Ware], currency: str) -> Group:
    """By kind, each ware with the orders that buy it."""

    def lines() -> Iterator[Text | Table]:
        for kind, alike in groupby(sorted(wares, key=lambda each: each.kind), lambda each: each.kind):
            yield Text(plain(kind), "bold underline")
            for ware in alike:
                yield Text.assemble((_with_figures(ware.name, ware.facts), "bold"), (plain(f"  {ware.text}"), "dim"))
                deals = _grid()
                for deal in ware.deals:
                    line = Text(plain(f"  {deal.line}"), "dim" if deal.reason else "bright_cyan")
                    deals.add_row(line, Text(plain(_sum(deal.price, currency))) + _cautions(deal))
                yield deals

    return Group(*lines())


def loadout(held: Loadout) -> Group:
    items = _grid()
    for item in held.items:
        state = Text("loaded", "green") if item.loaded else Text("not loaded", "dim")
        items.add_row(Text(plain(item.thing), "cyan"), state, Text(_with_figures(item.name, item.facts)))
    room = f"{held.name}: {held.used} of {held.capacity} {held.unit}, {max(0, held.capacity - held.used)} free"
    return Group(Text(plain(room), "bold"), items)

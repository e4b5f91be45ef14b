"""Between runs: buying equipment and barriers, choosing what to connect through, and resting."""

from collections.abc import Iterator
from functools import partial

from netd.core.names import plural
from netd.core.orders import FREE, Option, Verbs, choice
from netd.rules import kit
from netd.rules.portfolio import rounds
from netd.rules.portfolio.shapes import Connection, Gear, Hacker, Here, Sheet
from netwire.v1.view_pb2 import Offer

verbs = Verbs(group=Offer.LOADOUT)


def at_home(runner: Hacker) -> Sheet:
    rounds.require_wits(runner)
    kit.travel.need_home(runner)
    return runner.sheet


def sold_to(sheet: Sheet, gear: Gear) -> bool:
    return gear.for_sale and gear.availability in ("open", *sheet.access)


def lacking(here: Here, sheet: Sheet) -> list[str]:
    return [name for name in kit.catalogue.of_kind(here.world, "device", "tool") if name not in sheet.gear]


def _purchase(here: Here, runner: Hacker, into: list[str], name: str) -> None:
    gear = here.catalogue[name]
    into.append(name)
    text = f"{runner.name} pays {plural(gear.cost, 'credit')} for {gear.name}"
    kit.money.buy(here, runner, gear.cost, f"{text}, and has {runner.sheet.credits - gear.cost:,} left.", name)


@verbs.verb("buy", group=Offer.SHOP)
def buy(here: Here, runner: Hacker) -> Iterator[Option]:
    """Buy equipment, or a surface or core barrier for your cyberbrain. The GM says what you have access to."""
    sheet = at_home(runner)
    barriers = kit.catalogue.of_kind(here.world, "barrier")
    shelves = [("", "equipment", sheet.gear, lacking(here, sheet))]
    for word, layers in (("surface", sheet.surface), ("core", sheet.core)):
        shelves.append((word, f"a {word} barrier", layers, barriers * (len(layers) < here.settings.own_barriers)))
    for word, what, into, stock in shelves:
        prices = {name: gear.cost for name in stock if sold_to(sheet, gear := here.catalogue[name])}
        offer = Option(word, f"Buy {what}", partial(_purchase, here, runner, into), "credits")
        yield from kit.money.shelf(here, runner, prices, offer)


@verbs.verb("scrap")
def scrap(here: Here, runner: Hacker) -> Iterator[Option]:
    """Take a barrier out of your cyberbrain, to make room for a better one."""
    sheet = at_home(runner)
    for word, layers in (("surface", sheet.surface), ("core", sheet.core)):
        if layers:
            blank = choice("barrier", list(dict.fromkeys(layers)), describe=partial(kit.catalogue.describe, here))
            ask = "Scrap the barrier? You get nothing for it."
            yield Option(word, f"Scrap a {word} barrier", layers.remove, "cyberbrain", FREE, blank=blank, confirm=ask)


@verbs.verb("use")
def use(here: Here, runner: Hacker) -> Iterator[Option]:
    """Connect through a blocker or a dummy barrier. A dummy barrier must suit your kind of connection."""
    sheet = at_home(runner)
    for name in sheet.gear:
        gear = here.catalogue[name]
        if gear.kind == "device" and name not in sheet.using and gear.dummy in ("", sheet.connection):
            yield Option(name, f"Use {gear.name}", partial(sheet.using.append, name), name, FREE)


@verbs.verb("stow")
def stow(here: Here, runner: Hacker) -> Iterator[Option]:
    """Stop using a blocker or a dummy barrier."""
    for name in at_home(runner).using:
        yield Option(name, f"Stow {here.catalogue[name].name}", partial(runner.sheet.using.remove, name), name, FREE)


@verbs.verb("reset")
def reset(here: Here, runner: Hacker) -> Iterator[Option]:
    """Reset a dummy barrier that has taken a blow."""
    if at_home(runner).tripped:
        act = partial(setattr, runner.sheet, "tripped", False)
        yield Option("", "Reset the dummy barrier", act, takes=FREE, intent=Offer.PREPARE)


@verbs.verb("connect")
def connect(here: Here, runner: Hacker) -> Iterator[Option]:
    """Choose a wired or a wireless connection. Wireless can launch a Probe, and be found by one."""
    sheet = at_home(runner)
    other: Connection = "wired" if sheet.connection == "wireless" else "wireless"

    def switch() -> None:
        sheet.connection = other
        sheet.using = [name for name in sheet.using if here.catalogue[name].dummy in ("", other)]

    yield Option(other, f"Go {other}", switch, "connection", FREE)


@verbs.verb("rest", group=Offer.RUNNER)
def rest(here: Here, runner: Hacker) -> Iterator[Option]:
    """Take to your bed until you next jack in. Ability damage heals twice as fast."""
    sheet = runner.sheet
    if any(sheet.damage.values()) and not (runner.jacked_in or sheet.bed_rest or sheet.project):
        yield Option(
            "", "Take to your bed", partial(setattr, sheet, "bed_rest", True), takes=FREE, intent=Offer.RECOVER
        )

"""Between runs: buying, selling, upgrading, replacing a simulacrum, and writing programs."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from netd.core import outcomes
from netd.core.names import plural
from netd.core.orders import FREE, Blank, Choice, Option, Refused, Verbs, choice, number, unavailable
from netd.core.times import HOUR
from netd.rules import kit
from netd.rules.palladium import hacker, harm
from netd.rules.palladium.events import Events
from netd.rules.palladium.shapes import PROGRAM_KINDS, Feature, Hacker, Here, Project, Sheet, Simulacrum
from netwire.v1 import view_pb2
from netwire.v1.view_pb2 import Offer

verbs = Verbs(group=Offer.SHOP)


def _shopper(runner: Hacker) -> Sheet:
    kit.travel.need_home(runner)
    if runner.sheet.dead or harm.unconscious(runner.sheet):
        raise Refused("You are in no state to.")
    return runner.sheet


def _pay(here: Here, runner: Hacker, price: int, what: str, gear: str | None = None) -> None:
    text = f"{runner.name} pays {plural(price, 'credit')} for {what}, and has {runner.sheet.credits - price:,} left."
    kit.money.buy(here, runner, price, text, gear)


def _resale(here: Here, price: int) -> int:
    return price * here.settings.resale_percent // 100


def install(here: Here, sheet: Sheet, name: str) -> None:
    """Makes an item the hacker's. A new terminal starts with empty memory and no upgrades."""
    match here.catalogue[name].kind:
        case "terminal":
            sheet.terminal, sheet.upgrades, sheet.loaded = name, {}, []
        case "implant":
            sheet.implant = name
        case _:
            sheet.programs.append(name)


def could_use(here: Here, sheet: Sheet) -> list[str]:
    """What the hacker lacks, but for ICE and for terminals too weak for their simulacrum."""
    return [
        name
        for name, gear in here.catalogue.items()
        if gear.kind != "ice" and name not in (sheet.terminal, sheet.implant, *sheet.programs)
        if gear.kind != "terminal" or hacker.runs_on(sheet.simulacrum, gear.strength)
    ]


def _known(here: Here, sheet: Sheet) -> list[str]:
    return [name for name in could_use(here, sheet) if here.catalogue[name].for_sale]


def _price(here: Here, sheet: Sheet, name: str) -> int:
    gear = here.catalogue[name]
    return gear.cost - _resale(here, here.catalogue[sheet.terminal].cost) * (gear.kind == "terminal")


def _loss(here: Here, sheet: Sheet, name: str) -> str:
    """What the hacker would give up for it."""
    gear = here.catalogue[name]
    if gear.kind == "terminal":
        worse = [
            each for each in here.settings.upgrades if getattr(gear, each) < hacker.feature(here.world, sheet, each)
        ]
        text = "Your terminal and its upgrades go in part exchange, and every program is unloaded."
        return f"It has less {' and '.join(worse)} than yours. " * bool(worse) + text
    return f"It replaces your {here.catalogue[sheet.implant].name}." if gear.kind == "implant" and sheet.implant else ""


@verbs.verb("buy")
def buy(here: Here, runner: Hacker) -> Iterator[Option]:
    """Buy a program, an implant or a terminal that you can afford. Your old terminal is taken in part exchange."""
    sheet = _shopper(runner)

    def purchase(name: str) -> None:
        _pay(here, runner, _price(here, sheet, name), here.catalogue[name].name, name)
        install(here, sheet, name)

    def describe(name: str) -> Choice:
        ware = kit.catalogue.describe(here, name)
        loss = _loss(here, sheet, name)
        return ware._replace(warning=loss, confirm=loss and f"{loss} Buy it?")

    lawful = (name for name in _known(here, sheet) if here.settings.black_market or not here.catalogue[name].restricted)
    prices = {name: _price(here, sheet, name) for name in lawful}
    return kit.money.shelf(here, runner, prices, Option("", "Buy", purchase), describe=describe)


@verbs.verb("sell")
def sell(here: Here, runner: Hacker) -> Iterator[Option]:
    """Sell a program second-hand."""
    sheet = _shopper(runner)

    def part_with(name: str) -> None:
        gear = here.catalogue[name]
        sheet.programs.remove(name)
        sheet.loaded = [each for each in sheet.loaded if each != name]
        price = _resale(here, gear.cost)
        kit.money.sell(here, runner, price, f"{runner.name} sells {gear.name} for {plural(price, 'credit')}.", name)

    def describe(name: str) -> Choice:
        ware, price = kit.catalogue.describe(here, name), _resale(here, here.catalogue[name].cost)
        return ware._replace(pays=price, confirm=kit.money.ask_to_sell(here, ware.name, price))

    unwanted = [] if here.settings.downloads_sell else [each for each in sheet.programs if each in sheet.unsaleable]
    for name in unwanted:
        yield unavailable(name, f"Sell {here.catalogue[name].name}", "nobody will pay for this download", name)
    if wanted := [each for each in sheet.programs if each not in unwanted]:
        blank = choice("program", wanted, describe=describe)
        yield Option("", "Sell", part_with, takes=FREE, blank=blank, confirm="Sell it?")


@verbs.verb("upgrade")
def upgrade(here: Here, runner: Hacker) -> Iterator[Option]:
    """Raise one of your terminal's figures by a point. Each point past the original costs more than the last."""
    sheet = _shopper(runner)

    def improve(feature: Feature, price: int, label: str) -> None:
        sheet.upgrades[feature] = sheet.upgrades.get(feature, 0) + 1
        _pay(here, runner, price, label)

    for feature, row in here.settings.upgrades.items():
        step = sheet.upgrades.get(feature, 0) + 1
        if step <= row.steps:
            price = step * row.price
            label = f"{feature.title()} {hacker.feature(here.world, sheet, feature) + 1}"
            act = partial(improve, feature, price, label)
            yield kit.money.priced(here, runner, price, Option(feature, f"Upgrade to {label}", act, feature, FREE))


def _read_simulacrum(here: Here, sheet: Sheet, text: str) -> Simulacrum:
    strength = hacker.feature(here.world, sheet, "strength")
    figures = text.replace(",", " ").split()
    if len(figures) != 4 or not all(each.isdecimal() and int(each) for each in figures):
        raise Refused("Give VS, VP, VE and VDC, like: simulacrum 12 12 12 24")
    vs, vp, ve, vdc = map(int, figures)
    if not hacker.runs_on(body := Simulacrum(vs=vs, vp=vp, ve=ve, vdc=vdc), strength):
        raise Refused(f"Your terminal runs attributes up to {strength}, and VDC up to {2 * strength}.")
    if (price := hacker.simulacrum_price(here.settings, body)) > sheet.credits:
        raise Refused(f"That costs {plural(price, 'credit')}, and you have {sheet.credits:,}.")
    return body


@verbs.verb("simulacrum")
def simulacrum(here: Here, runner: Hacker) -> Iterator[Option]:
    """Get a new simulacrum: the same again, the free one, or your own design (simulacrum VS VP VE VDC)."""
    sheet = _shopper(runner)

    def take(body: Simulacrum, *, free: bool = False) -> None:
        sheet.simulacrum = replace(body, damage=0)
        price = 0 if free else hacker.simulacrum_price(here.settings, body)
        _pay(here, runner, price, f"a simulacrum of VS {body.vs}, VP {body.vp}, VE {body.ve} and {body.vdc} VDC")

    old, price = sheet.simulacrum, hacker.simulacrum_price(here.settings, sheet.simulacrum)
    intent = Offer.NONE if old.left else Offer.PREPARE
    if old.damage:
        again = Option("again", "Buy the same simulacrum again", partial(take, old), "simulacrum", FREE, intent=intent)
        if old.left and old.left * 2 <= old.vdc:
            again.intent = Offer.RECOVER
        yield kit.money.priced(here, runner, price, again)
    if not old.left:
        act = partial(take, here.settings.freeware, free=True)
        yield Option("freeware", "Take the free simulacrum", act, "simulacrum", FREE, intent=intent)
    least = Simulacrum(vs=1, vp=1, ve=1, vdc=1)
    if hacker.simulacrum_price(here.settings, least) <= sheet.credits:
        shown = old if price <= sheet.credits else least
        read = partial(_read_simulacrum, here, sheet)
        blank = Blank("VS VP VE VDC", f"{shown.vs} {shown.vp} {shown.ve} {shown.vdc}", read, view_pb2.Blank.PARTS)
        strength, prices = hacker.feature(here.world, sheet, "strength"), here.settings
        attributes = [number(each, 1, strength, price=prices.attribute_price) for each in ("VS", "VP", "VE")]
        blank.parts = [*attributes, number("VDC", 1, 2 * strength, price=prices.vdc_price)]
        ask = "Buy this simulacrum in place of the one that you have?"
        yield Option("", "Design a simulacrum", take, "simulacrum", FREE, blank=blank, confirm=ask)


@verbs.verb("appear", prose=True, group=Offer.RUNNER)
def appear(here: Here, runner: Hacker) -> Iterator[Option]:
    """Say what your simulacrum looks like."""
    act = partial(setattr, _shopper(runner), "look")
    yield Option("", "Change your look", act, "simulacrum", FREE, blank=Blank("look", "a fox in a raincoat"))


@verbs.verb("write", group=Offer.WORKSHOP)
def write(here: Here, runner: Hacker) -> Iterator[Option]:
    """Write a program yourself. It takes campaign hours by its price, and then a Cyber Programming check."""
    sheet = _shopper(runner)

    def hours_for(name: str) -> int:
        return max(1, here.catalogue[name].cost // here.settings.credits_per_hour)

    def describe(name: str) -> Choice:
        program = kit.catalogue.describe(here, name)
        return program._replace(facts=(*program.facts, plural(hours_for(name), "hour")))

    def begin(name: str) -> None:
        hours = hours_for(name)
        sheet.project = Project(program=name, ends=here.turn + hours * HOUR)
        text = f"{runner.name} starts on {here.catalogue[name].name}: {plural(hours, 'hour')}."
        here.tell(Events.project, f"{text} {outcomes.when_done(here, sheet.project.ends)}", runner)

    if sheet.project:
        act, ask = (
            partial(setattr, sheet, "project", None),
            "Give up the program? The hours that went into it are lost.",
        )
        yield Option("nothing", "Give up the program", act, "project", FREE, confirm=ask)
        return
    gear = {name: here.catalogue[name] for name in _known(here, sheet)}
    if names := [name for name, each in gear.items() if each.kind in PROGRAM_KINDS and not each.restricted]:
        yield Option(
            "",
            "Write a program",
            begin,
            takes=FREE,
            blank=choice("program", names, describe=describe),
            odds=hacker.chance(here, runner, "programming"),
        )


def finish_project(here: Here, runner: Hacker) -> None:
    sheet = runner.sheet
    if not (project := sheet.project) or project.ends > here.turn:
        return
    sheet.project, name = None, here.catalogue[project.program].name
    if hacker.check(here, runner, "programming", f"write {name}"):
        sheet.programs += [project.program] * (project.program not in sheet.programs)
        here.tell(Events.program_gained, f"{runner.name} finishes {name}.", runner, program=project.program)
    else:
        here.tell(Events.project, f"{runner.name}'s {name} will not run. The work is lost.", runner)

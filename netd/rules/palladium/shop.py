"""Between runs: buying, selling, upgrading, replacing a simulacrum, and writing programs."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from netd.core import outcomes
from netd.core.names import plural
from netd.core.orders import FREE, Blank, Option, Refused, Verbs, choice
from netd.core.times import HOUR
from netd.rules import kit
from netd.rules.palladium import hacker, harm
from netd.rules.palladium.events import Events
from netd.rules.palladium.shapes import PROGRAM_KINDS, Feature, Hacker, Here, Project, Sheet, Simulacrum
from netwire.v1.view_pb2 import Offer

verbs = Verbs()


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


@verbs.verb("buy")
def buy(here: Here, runner: Hacker) -> Iterator[Option]:
    """Buy a program, an implant or a terminal that you can afford. Your old terminal is taken in part exchange."""
    sheet = _shopper(runner)

    def purchase(name: str) -> None:
        _pay(here, runner, _price(here, sheet, name), here.catalogue[name].name, name)
        install(here, sheet, name)

    lawful = (name for name in _known(here, sheet) if here.settings.black_market or not here.catalogue[name].restricted)
    prices = {name: _price(here, sheet, name) for name in lawful}
    return kit.money.shelf(here, runner, prices, Option("", "Buy", purchase))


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

    if sheet.programs:
        yield Option("", "Sell", part_with, takes=FREE, blank=choice("program", sheet.programs))


@verbs.verb("upgrade")
def upgrade(here: Here, runner: Hacker) -> Iterator[Option]:
    """Raise one of your terminal's figures by a point. Each point past the original costs more than the last."""
    sheet = _shopper(runner)

    def improve(feature: Feature, price: int, label: str) -> None:
        sheet.upgrades[feature] = sheet.upgrades.get(feature, 0) + 1
        _pay(here, runner, price, label)

    for feature, row in here.settings.upgrades.items():
        step = sheet.upgrades.get(feature, 0) + 1
        if step <= row.steps and (price := step * row.price) <= sheet.credits:
            label = f"{feature.title()} {hacker.feature(here.world, sheet, feature) + 1}"
            act = partial(improve, feature, price, label)
            yield Option(feature, f"Upgrade to {label}", act, feature, FREE, facts=[plural(price, "credit")])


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
    if old.damage and price <= sheet.credits:
        label, facts = "Buy the same simulacrum again", [plural(price, "credit")]
        yield Option("again", label, partial(take, old), "simulacrum", FREE, intent=intent, facts=facts)
    if not old.left:
        act = partial(take, here.settings.freeware, free=True)
        yield Option("freeware", "Take the free simulacrum", act, "simulacrum", FREE, intent=intent)
    least = Simulacrum(vs=1, vp=1, ve=1, vdc=1)
    if hacker.simulacrum_price(here.settings, least) <= sheet.credits:
        shown = old if price <= sheet.credits else least
        read = partial(_read_simulacrum, here, sheet)
        blank = Blank("VS VP VE VDC", f"{shown.vs} {shown.vp} {shown.ve} {shown.vdc}", read)
        yield Option("", "Design a simulacrum", take, "simulacrum", FREE, blank=blank)


@verbs.verb("appear", prose=True)
def appear(here: Here, runner: Hacker) -> Iterator[Option]:
    """Say what your simulacrum looks like."""
    act = partial(setattr, _shopper(runner), "look")
    yield Option("", "Change your look", act, "simulacrum", FREE, blank=Blank("look", "a fox in a raincoat"))


@verbs.verb("write")
def write(here: Here, runner: Hacker) -> Iterator[Option]:
    """Write a program yourself. It takes campaign hours by its price, and then a Cyber Programming check."""
    sheet = _shopper(runner)

    def begin(name: str) -> None:
        hours = max(1, here.catalogue[name].cost // here.settings.credits_per_hour)
        sheet.project = Project(program=name, ends=here.turn + hours * HOUR)
        text = f"{runner.name} starts on {here.catalogue[name].name}: {plural(hours, 'hour')}."
        here.tell(Events.project, f"{text} {outcomes.when_done(here, sheet.project.ends)}", runner)

    if sheet.project:
        yield Option("nothing", "Give up the program", partial(setattr, sheet, "project", None), "project", FREE)
        return
    gear = {name: here.catalogue[name] for name in _known(here, sheet)}
    if names := [name for name, each in gear.items() if each.kind in PROGRAM_KINDS and not each.restricted]:
        yield Option("", "Write a program", begin, takes=FREE, blank=choice("program", names))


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

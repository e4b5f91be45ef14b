"""Orders between runs: resting, training, shopping and fitting out."""

from collections.abc import Iterator
from functools import partial

from netd.core.names import plural, slug
from netd.core.orders import FREE, Choice, Option, Refused, Verbs, choice, unavailable
from netd.core.times import duration_in_words
from netd.rules import kit
from netd.rules.cybermaster import deck, skills
from netd.rules.cybermaster.events import Events
from netd.rules.cybermaster.shapes import PROGRAM_KINDS, Gear, Skill
from netd.rules.cybermaster.state import Here, Runner, Sheet
from netwire.v1.view_pb2 import Offer

verbs = Verbs(group=Offer.LOADOUT)

_REST_NAMES = {"bed": "Keep to your bed", "light": "Take it easy", "normal": "Live as usual"}


def _need_home(runner: Runner) -> Sheet:
    if runner.jacked_in or runner.sheet.dead:
        raise Refused("That is for the living, between runs.")
    return runner.sheet


@verbs.verb("rest", group=Offer.RUNNER)
def rest(here: Here, runner: Runner) -> Iterator[Option]:
    """Choose how you live between runs, and so how fast you recover: rest bed, light or normal."""
    sheet = _need_home(runner)
    for mode, rate in here.settings.recovery.items():
        if mode != sheet.rest:
            facts = [f"{rate} RUN points an hour", f"{rate} CON a day"]
            hurt = sheet.spent or sheet.con_lost or sheet.wounds
            intent = Offer.RECOVER if hurt and rate == max(here.settings.recovery.values()) else Offer.NONE
            act = partial(setattr, sheet, "rest", mode)
            yield Option(mode, _REST_NAMES[mode], act, "rest", FREE, intent=intent, facts=facts)


@verbs.verb("train", group=Offer.RUNNER)
def train(here: Here, runner: Runner) -> Iterator[Option]:
    """Spend development points on a rank in a skill."""
    sheet = _need_home(runner)

    def learn(skill: Skill, price: int) -> None:
        sheet.development -= price
        sheet.ranks[skill] = sheet.ranks.get(skill, 0) + 1
        sheet.trained[skill] = sheet.trained.get(skill, 0) + 1
        text = f"{runner.name} trains {here.settings.skills[skill].name} to {skills.bonus(here.world, sheet, skill):+}."
        here.tell(Events.trained, text, runner)

    for skill, row in here.settings.skills.items():
        for price in (row.netrunner if sheet.netrunner else row.others)[sheet.trained.get(skill, 0) :][:1]:
            if sheet.development and skill not in sheet.skills:
                act, facts = partial(learn, skill, price), [f"{price} development"]
                reason = f"needs {price} development points, {sheet.development} left" * (price > sheet.development)
                ask = f"Spend {plural(price, 'development point')} on {row.name}?"
                yield Option(skill, f"Train {row.name}", act, skill, FREE, facts=facts, confirm=ask, reason=reason)


def owns(sheet: Sheet, name: str) -> bool:
    return name in (*sheet.programs, *sheet.hardware, sheet.deck)


def receive(here: Here, sheet: Sheet, name: str) -> None:
    gear = here.catalogue[name]
    if gear.kind == "deck" and not sheet.deck:
        sheet.deck = name
    else:
        (sheet.programs if gear.kind in PROGRAM_KINDS else sheet.hardware).append(name)


@verbs.verb("buy", group=Offer.SHOP)
def buy(here: Here, runner: Runner) -> Iterator[Option]:
    """Buy gear at its listed price (buy listed shaka), or from a fixer, who is cheap and unsure (buy street shaka)."""
    sheet = _need_home(runner)

    settings = here.settings

    def finds(name: str) -> bool:
        sheet.fixer_at, title = here.turn + settings.street_wait, here.catalogue[name].name
        if settings.street_finds >= skills.COMPLETE:
            return True
        found = here.roll(skills.D100, f"ask a fixer for {title}", runner, at_most=settings.street_finds).success
        here.outcome(f"The fixer has {title}." if found else f"The fixer cannot find {title}, and charges nothing.")
        return found

    def pay(market: str, prices: dict[str, int], name: str) -> None:
        if market == "street" and not finds(name):
            return
        bought = f"{runner.name} pays {prices[name]:,} for {here.catalogue[name].name}"
        if market == "street" and here.roll(skills.D100, "a fixer's dud", at_most=here.settings.street_duds).success:
            kit.money.move(here, runner, -prices[name], "purchase")
            here.tell(Events.swindled, f"{bought}, and it is a dud.", runner)
        else:
            receive(here, sheet, name)
            kit.money.buy(here, runner, prices[name], f"{bought}.", name)

    def describe(market: str, name: str) -> Choice:
        ware, duds = kit.catalogue.describe(here, name), here.settings.street_duds
        risks = {
            f"A fixer finds what you ask for {settings.street_finds}% of the time.": settings.street_finds < 100,
            f"{duds}% of what a fixer sells is a dud, and you get nothing back.": duds,
            f"You cannot ask again for {duration_in_words(settings.street_wait)}.": settings.street_wait,
        }
        if market != "street" or not (warning := " ".join(text for text, holds in risks.items() if holds)):
            return ware
        return ware._replace(warning=warning, confirm=f"{warning} Buy {ware.name} all the same?")

    stock = {name: gear for name, gear in here.catalogue.items() if gear.for_sale}
    for market, label in (("listed", "Buy at the listed price"), ("street", "Buy on the street")):
        if market == "street" and here.before(sheet.fixer_at):
            yield unavailable(
                market, label, f"your fixer is busy until {here.world.date(sheet.fixer_at):%Y-%m-%d %H:%M}"
            )
            raise Refused("Your fixer is busy. Pay the listed price, or wait.")
        asked = {name: gear.street if market == "street" else gear.cost for name, gear in stock.items()}
        prices = {name: price for name, price in asked.items() if price and not owns(sheet, name)}
        offer = Option(market, label, partial(pay, market, prices), "money")
        yield from kit.money.shelf(here, runner, prices, offer, describe=partial(describe, market))


@verbs.verb("sell", group=Offer.SHOP)
def sell(here: Here, runner: Runner) -> Iterator[Option]:
    """Sell gear to a fixer for part of its street price."""
    sheet = _need_home(runner)

    def part_with(name: str, gear: Gear, price: int) -> None:
        deck.lose(sheet, name)
        deck.shed(here.world, sheet)
        kit.money.sell(here, runner, price, f"{runner.name} sells {gear.name} for {price:,}.", name)

    for name, gear in deck.entries(here.world, [*sheet.programs, *sheet.hardware]).items():
        if name not in (*sheet.broken, *sheet.doses):
            price = gear.street * here.settings.resale_percent // 100
            option = Option(name, f"Sell {gear.name}", partial(part_with, name, gear, price), name)
            yield kit.money.sale(here, option, gear.name, price)


@verbs.verb("repair")
def repair(here: Here, runner: Runner) -> Iterator[Option]:
    """Pay to have trashed hardware mended."""
    sheet = _need_home(runner)

    def fix(name: str, gear: Gear, price: int) -> None:
        kit.money.move(here, runner, -price, "repair")
        sheet.broken.remove(name)
        here.tell(Events.repaired, f"{runner.name} has {gear.name} repaired for {price:,}.", runner)

    for name, gear in deck.entries(here.world, sheet.broken).items():
        price = gear.street * here.settings.repair_percent // 100
        intent = Offer.PREPARE if here.is_rival(runner) or name == sheet.deck else Offer.RECOVER
        option = Option(name, f"Repair {gear.name}", partial(fix, name, gear, price), name, FREE, intent=intent)
        yield kit.money.priced(here, runner, price, option)


@verbs.verb("switch")
def switch(here: Here, runner: Runner) -> Iterator[Option]:
    """Change to a spare deck."""
    sheet = _need_home(runner)

    def plug_in(name: str) -> None:
        sheet.hardware = [each for each in (*sheet.hardware, sheet.deck) if each not in (name, "")]
        sheet.deck = name
        deck.shed(here.world, sheet)
        here.tell(Events.switched, f"{runner.name} now runs on {here.catalogue[name].name}.", runner)

    for name, gear in deck.entries(here.world, sheet.hardware).items():
        if gear.kind == "deck":
            yield Option(
                name,
                f"Switch to {gear.name}",
                partial(plug_in, name),
                name,
                FREE,
                facts=kit.catalogue.describe(here, name).facts,
            )


@verbs.verb("dose")
def dose(here: Here, runner: Runner) -> Iterator[Option]:
    """Take a drug for your next run. You pay for it in brain damage when the run ends."""
    sheet = _need_home(runner)

    def take(name: str, drug: Gear) -> None:
        sheet.doses.append(name)
        if "used-up" in drug.traits:
            deck.lose(sheet, name)
        here.tell(Events.dosed, f"{runner.name} takes {drug.name}.", runner)

    for name, drug in deck.entries(here.world, sheet.hardware).items():
        if drug.kind == "drug" and not sheet.doses:
            facts = [f"+{drug.run_percent}% RUN points", f"{drug.comedown} brain damage"]
            ask = f"Take {drug.name}? It does {drug.comedown} brain damage when the run ends."
            yield Option(name, f"Take {drug.name}", partial(take, name, drug), name, FREE, facts=facts, confirm=ask)


@verbs.verb("key")
def key(here: Here, runner: Runner) -> Iterator[Option]:
    """Burn an organisation's cipher into a blank interface chip. It cannot be changed."""
    sheet = _need_home(runner)
    known = (fort.owner for name, fort in here.world.forts.items() if fort.owner and here.knows_of(runner, name))
    owners = {slug(owner): owner for owner in known if slug(owner)}

    def describe(chosen: str) -> Choice:
        return Choice(chosen, owners[chosen], "The chip will decode their files.")

    def burn(name: str, chosen: str) -> None:
        sheet.keyed[name] = owners[chosen]
        here.tell(Events.keyed, f"{runner.name}'s {here.catalogue[name].name} is keyed to {owners[chosen]}.", runner)

    for name, chip in deck.entries(here.world, sheet.hardware).items():
        if chip.decodes and name not in sheet.keyed and owners:
            blank, ask = choice("organisation", list(owners), describe=describe), "Key the chip? It cannot be changed."
            yield Option(name, f"Key {chip.name}", partial(burn, name), name, FREE, blank, confirm=ask)

"""Buying, selling and handing over programs, and the licences that copies are drawn from."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from netd.core.names import plural
from netd.core.orders import FREE, Choice, Option, choice
from netd.core.prep import File
from netd.core.shapes import Problem, unknown_name
from netd.rules import kit
from netd.rules.cp2020.actions import files
from netd.rules.cp2020.mechanics import deck
from netd.rules.cp2020.model import Copy, Events, Hacker, Here, Sheet, World, hooks, program_name, programs, when
from netd.rules.cp2020.model.workshop_shapes import Licence
from netd.rules.cp2020.workshop import bench, bugs, coding, debugging, pricing
from netd.rules.cp2020.workshop.bench import MARKET
from netwire.v1.view_pb2 import Offer

SHELVES = [*pricing.FUNCTIONS, "hardware", "parts"]
_STREET_BUGS = ("crashes-often", "slow", "locks-up", "delayed-firing", "limited-use", "corrupt")


def wares(here: Here) -> list[str]:
    return sorted(name for name, program in here.catalogue.items() if program.for_sale and program.cost)


def shelf(here: Here, runner: Hacker) -> list[str]:
    """The programs that they are looking at."""
    showing = runner.sheet.workshop.shelf
    return [name for name in wares(here) if showing in here.catalogue[name].functions] if showing else []


def row_of(name: str) -> str:
    return f"{MARKET}-{name}"


@hooks.verb("browse", when=when.at_home, group=Offer.TYPED)
def browse(here: Here, runner: Hacker) -> Iterator[Option]:
    """Put one shelf of the market on your sheet, with its prices. 'browse parts' lists what a design can have."""
    workshop = bench.at_home(runner)

    def look(name: str) -> None:
        workshop.shelf = name
        if name == "parts":
            here.tell(Events.market, "The parts of a design are on your sheet.", runner)
            return
        stock = bench.hardware_on_sale(here.settings)
        prices = {each: here.catalogue[each].cost for each in shelf(here, runner)}
        if name == "hardware":
            prices = {each: item.cost for each, item in stock.decks.items()}
            prices |= {each: item.cost for each, item in stock.computers.items()} | stock.options
        names = {each: gear.name for each, gear in here.catalogue.items()}
        listed = ", ".join(f"{names.get(each, each.replace('-', ' '))} {cost:,}" for each, cost in prices.items())
        here.tell(Events.market, f"On sale, in eb: {listed or 'nothing'}.", runner)

    blank = replace(choice("shelf", SHELVES), read=lambda text: pricing.read_part(text, "shelf", SHELVES))
    yield Option("", "Browse", look, MARKET, FREE, blank)
    if workshop.shelf:
        yield Option("nothing", "Stop browsing", partial(setattr, workshop, "shelf", ""), MARKET, FREE)


def on_sale(
    here: Here,
    runner: Hacker,
    offer: Option,
    prices: dict[str, int],
    shown: list[str],
    describe: Callable[[str], Choice],
) -> Iterator[Option]:
    """An order with a choice of what the runner can pay for, and one for each of those that their sheet shows."""
    yield from kit.money.shelf(here, runner, prices, offer, describe=describe)
    for name in (name for name in shown if name in prices and prices[name] <= runner.sheet.money):
        ware, words, act = describe(name), f"{offer.words} {name}".strip(), partial(offer.act, name)
        option = Option(words, f"{offer.label}: {ware.name}", act, row_of(name), FREE, group=Offer.TYPED)
        yield replace(option, price=prices[name], warning=ware.warning or offer.warning, confirm=ware.confirm)


def _deliver(here: Here, runner: Hacker, name: str) -> Copy:
    deck.shelve(here, runner, copy := Copy(program=name))
    for part in copy.cargo:
        part.marks[bench.BUNDLED] = 1
    return copy


@hooks.verb("buy", when=when.at_home, group=Offer.SHOP)
def buy(here: Here, runner: Hacker) -> Iterator[Option]:
    """Buy a program at its list price; cheaply on the street, where it may have a hidden bug; or a licence for
    several copies of a protected one.
    """
    workshop, rulings = bench.at_home(runner), here.settings.workshop
    listed = {name: here.catalogue[name].cost for name in wares(here)}
    street = {name: round(cost * rulings.street_price) for name, cost in listed.items()}
    licensed = {
        name: cost * rulings.licence_price for name, cost in listed.items() if files.protected(here, Copy(program=name))
    }

    def take(prices: dict[str, int], name: str) -> Copy:
        bench.pay(here, runner, prices[name], here.catalogue[name].name, name)
        return _deliver(here, runner, name)

    def risk(name: str) -> None:
        copy = take(street, name)
        if here.roll("1d6", "a bug in street code", runner, at_most=rulings.street_bugs, secret=True).success:
            debugging.add_hidden(here, copy, [bug := here.pick(_STREET_BUGS, "which bug")])
            here.tell(Events.bug, f"{runner.name}'s {program_name(here, copy)} has a hidden bug: {bug}.", about=runner)

    def register(name: str) -> None:
        what = f"a licence for {rulings.licence_copies} copies of {here.catalogue[name].name}"
        bench.pay(here, runner, licensed[name], what)
        workshop.licences.append(Licence(program=name, copies=rulings.licence_copies))

    shown, describe = shelf(here, runner), partial(kit.catalogue.describe, here)
    buggy = f"It has a hidden bug {plural(rulings.street_bugs, 'time')} in 6." * bool(rulings.street_bugs)
    for offer, prices in (
        (Option("", "Buy", partial(take, listed), MARKET), listed),
        (Option("street", "Buy on the street", risk, MARKET, warning=buggy), street),
        (Option("licence", f"Buy a licence for {rulings.licence_copies} copies", register, MARKET), licensed),
    ):
        yield from on_sale(here, runner, offer, prices, shown, describe)


def _is_own(here: Here, runner: Hacker, copy: Copy) -> bool:
    return any(coding.id_of(here.catalogue, each) == copy.program for each in runner.sheet.workshop.notes)


def _flaw(here: Here, runner: Hacker, copy: Copy) -> str:
    """Why no fixer wants it. Otherwise a runner could sell a program and still have it."""
    strict, parts = not here.settings.workshop.any_copy_sells, programs.written(here.catalogue, copy).cargo
    if sorted(each.program for each in copy.cargo) != sorted(parts if strict else []):
        return "a Daemon sells only with the programs that it came with" if parts and strict else "empty it first"
    if strict and bench.BUNDLED in copy.marks:
        return "it is part of a Daemon"
    copied = any(bench.COPIED in each.marks for each, _ in programs.unfold([copy]))
    return "no fixer wants a program that has been copied" * (strict and copied and not _is_own(here, runner, copy))


def _worth(here: Here, runner: Hacker, copy: Copy) -> int:
    """A program of their own fetches its price, and any other a part of it; half that if it is known to be faulty."""
    program, own = programs.written(here.catalogue, copy), _is_own(here, runner, copy)
    faulty = bugs.found(here, copy) or bench.UNTESTED in copy.marks or "unstable" in program.bugs
    return int(program.cost * (1 if own else here.settings.workshop.resale) / (1 + bool(faulty)))


@hooks.verb("sell", when=when.at_home, group=Offer.SHOP)
def sell(here: Here, runner: Hacker) -> Iterator[Option]:
    """Sell a program from your library. The fixers buy each program from you only once."""
    workshop = bench.at_home(runner)

    def part_with(copy: Copy, price: int) -> None:
        deck.remove(runner, copy)
        workshop.sold.append(copy.program)
        text = f"{runner.name} sells {program_name(here, copy)} for {price:,}eb."
        kit.money.sell(here, runner, price, text, copy.program, loud=True)

    for copy in runner.sheet.library:
        wanted = workshop.sold.count(copy.program) < here.settings.workshop.sales_per_program
        if wanted and bench.is_sound(copy) and (price := _worth(here, runner, copy)):
            name, act = program_name(here, copy), partial(part_with, copy, price)
            option = Option(copy.id, f"Sell {name}", act, copy.id, reason=_flaw(here, runner, copy))
            yield kit.money.sale(here, option, name, price)


@hooks.verb("hand", when=when.at_home, group=Offer.LOADOUT)
def hand(here: Here, runner: Hacker) -> Iterator[Option]:
    """Hand a program from your library to a runner who is at home in your city."""
    bench.at_home(runner)

    def give(other: Hacker, copy: Copy) -> None:
        deck.remove(runner, copy)
        deck.shelve(here, other, copy)
        text = f"{runner.name} hands {other.name} {program_name(here, copy)}."
        here.tell(Events.program_given, text, [runner, other], about=runner, program=copy.id)

    for other in bench.neighbours(here, runner):
        label, ask = f"Hand to {other.name}", f"Hand it to {other.name}? It will be theirs."
        for option in bench.on_one_of(here, runner.sheet.library, other.id, label, partial(give, other)):
            yield replace(option, confirm=ask)


@hooks.turn_ends
def _claim_licences(here: Here) -> None:
    """Whoever copies the file takes over the licence, and its holder's file no longer draws anything."""
    for runner in here.site.runners.values():
        for file in runner.sheet.files:
            if file.licence and not file.lock:
                twins = [each for each in here.system.files if (each.licence, each.text) == (file.licence, file.text)]
                for twin in sorted(twins, key=lambda each: each.id != file.id)[:1]:
                    twin.licence = {}
                _claim(here, runner, file, _holder(here) if twins else "its holder")


def _holder(here: Here) -> str:
    return here.world.forts[here.id].owner or here.name if here.is_fort else here.name


def _claim(here: Here, runner: Hacker, file: File, holder: str) -> None:
    for name, copies in file.licence.items():
        if (found := programs.find(here.catalogue, name)) and copies:
            runner.sheet.workshop.licences.append(Licence(program=found, copies=copies, holder=holder))
            text = f"{file.name} gives {runner.name} a licence for {here.catalogue[found].name}, {copies} left."
            here.tell(Events.licence, text, runner)
    file.licence = {}


@hooks.verb("redeem", when=when.at_home, group=Offer.SHOP)
def redeem(here: Here, runner: Hacker) -> Iterator[Option]:
    """Draw a fresh copy of a program from its maker, on a licence that you have bought or stolen."""
    workshop = bench.at_home(runner)

    def draw(licence: Licence) -> None:
        licence.copies -= 1
        workshop.licences = [each for each in workshop.licences if each.copies]
        copy = _deliver(here, runner, licence.program)
        bill = f" The bill goes to {licence.holder}." * bool(licence.holder)
        text = f"{runner.name} draws a copy of {program_name(here, copy)}, {licence.copies} left.{bill}"
        here.tell(Events.licence, text, runner, loud=bool(bill), program=copy.id)

    for name, licence in {each.program: each for each in reversed(workshop.licences) if each.copies}.items():
        if name in here.catalogue:
            yield Option(name, f"Draw {here.catalogue[name].name}", partial(draw, licence), f"licence-{name}", FREE)


def check_licences(held: list[File], world: World) -> Iterator[Problem]:
    for index, file in enumerate(held):
        for name in file.licence:
            if not programs.find(world.catalogue, name):
                yield from unknown_name(("files", index, "licence"), "program", name, world.catalogue)


@hooks.check_sheet
def _check_sheet(sheet: Sheet, world: World) -> Iterator[Problem]:
    return check_licences(sheet.files, world)

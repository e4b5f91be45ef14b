"""What every order of the workshop needs: a runner at home, their programs by name, and their money."""

from collections.abc import Callable, Iterable
from copy import deepcopy

from netd.core.orders import FREE, Choice, Option, choice
from netd.rules import kit
from netd.rules.cp2020.mechanics import deck
from netd.rules.cp2020.model import Copy, Events, Hacker, Here, Settings, conditions, program_name, programs
from netd.rules.cp2020.model.workshop_shapes import Hardware, Workshop

HOUR = 3_600
UNTESTED = "untested"  # a beta's mark until it is first loaded: 1, and 1 more for each round of testing
# Marks of a copy that no fixer wants: it or its twin was made at home, or it came inside a Daemon.
COPIED, BUNDLED = "copied", "bundled"

# The rows of the sheet that orders belong beside.
DRAFT, PROJECT, SOFTWARE, MARKET, HARDWARE = (
    f"workshop-{row}" for row in ("draft", "project", "software", "market", "hardware")
)


def at_home(runner: Hacker) -> Workshop:
    conditions.require(runner, "menu", online=False)
    return runner.sheet.workshop


def neighbours(here: Here, runner: Hacker) -> list[Hacker]:
    """The others of their own side who are at home in this city."""
    others = (each for each in here.at_home if each is not runner and not here.world.apart(each.id, runner.id))
    return [each for each in others if not each.sheet.dead and (runner.sheet.npc or not each.sheet.npc)]


def owned(runner: Hacker) -> list[Copy]:
    return [copy for copy, _ in programs.unfold(deck.owned(runner.sheet))]


def find(runner: Hacker, name: str) -> Copy | None:
    return next((copy for copy in owned(runner) if copy.id == name), None)


def own_code(here: Here, copy: Copy) -> programs.Program:
    """This copy's program, to be changed without changing any other."""
    copy.design = deepcopy(programs.written(here.catalogue, copy))
    return copy.design


def as_choice(here: Here, copy: Copy) -> Choice:
    program = programs.spec(here.catalogue, copy)
    facts = f"STR {programs.strength(here.catalogue, copy, None)}", f"{programs.size(here.catalogue, copy)} MU"
    return Choice(copy.id, program.name, program.text, facts, programs.kind_of(program))


def on_one_of(
    here: Here,
    copies: Iterable[Copy],
    words: str,
    label: str,
    act: Callable[[Copy], object],
    price: Callable[[Copy], int | None] = lambda copy: None,
) -> list[Option]:
    """An order with a choice of programs, if there are any."""
    by_id = {copy.id: copy for copy in copies}
    if not by_id:
        return []

    def describe(name: str) -> Choice:
        return as_choice(here, by_id[name])._replace(price=price(by_id[name]))

    blank = choice("program", list(by_id), describe=describe)
    return [Option(words, label, lambda name: act(by_id[name]), SOFTWARE, FREE, blank)]


def hardware_on_sale(settings: Settings) -> Hardware:
    stock = settings.stock_hardware
    return Hardware(
        decks=stock.decks | settings.decks,
        computers=stock.computers | settings.computers,
        options=stock.options | settings.deck_options,
    )


def pay(here: Here, runner: Hacker, cost: int, what: str, program: str | None = None) -> None:
    text = f"{runner.name} pays {cost:,}eb for {what}, and has {runner.sheet.money - cost:,.0f}eb left."
    kit.money.buy(here, runner, cost, text, program)


def put_by(here: Here, runner: Hacker, copy: Copy) -> None:
    deck.remove(runner, copy)
    copy.up = False
    runner.sheet.library.append(copy)
    here.tell(Events.unloaded, f"{program_name(here, copy)} does not fit, and goes to the library.", runner)


def is_sound(copy: Copy) -> bool:
    return not (copy.derezzed or copy.damage or conditions.count(copy, "flaky", "useless", "overwritten"))

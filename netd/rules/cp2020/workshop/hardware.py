"""Buying and upgrading decks, and running one through a computer."""

from collections.abc import Iterator
from copy import deepcopy
from functools import partial

from netd.core.names import spaced, titled
from netd.core.orders import FREE, Choice, Option, Refused, Unavailable, number
from netd.rules import kit
from netd.rules.cp2020.mechanics import deck
from netd.rules.cp2020.model import Condition, Deck, Events, Hacker, Here, Sheet, conditions, hooks, when
from netd.rules.cp2020.model.workshop_shapes import Computer, DeckModel, Project, Task
from netd.rules.cp2020.workshop import bench, market, projects
from netd.rules.cp2020.workshop.bench import HARDWARE
from netwire.v1.view_pb2 import Offer

MOST_CPUS = 3
_MOST_MU = 120
_MOST_SPEED = 5
_MOST_WALL = 10
_ATTACHING = 25
_RECOGNITION = 10  # the STR of the password that Neural Recognition amounts to
OPTIONS = {
    "trodes": "A link that needs no plugs, at -2 REF.",
    "keyboard": "A link at -4 REF, which anti-personnel programs cannot reach you through.",
    "chipreader": "Copies programs onto chips.",
    "printer": "Puts a file on paper.",
    "vox-box": "Lets you speak aloud while you are jacked in.",
    "scanner": "Turns paper into a file.",
    "videoboard": "Shows the party where you are, and any alarm.",
    "dead-mans-handle": "Jacks you out, with no roll, when you are stunned, in a seizure or dying.",
    "hardened-circuitry": "Keeps the interface chip and the video circuits from burning out.",
    "neural-recognition": "Locks the deck to you, as a password of STR 10.",
}


def has(runner: Hacker, option: str) -> bool:
    own = runner.sheet.deck
    return option in own.options or bool(own.computer and option in own.computer.options)


def secure(own: Deck) -> None:
    own.padlock = max(own.padlock, _RECOGNITION * ("neural-recognition" in own.options))


def on_bench(runner: Hacker) -> Deck:
    """The deck, if it can be worked on."""
    workshop = bench.at_home(runner)
    if workshop.port or workshop.guests:
        raise Refused("Not while a Multinetter has you sharing a deck. 'unplug' first.")
    return runner.sheet.deck


def _shed(here: Here, runner: Hacker) -> None:
    """What no longer fits goes to the library."""
    while runner.sheet.deck.programs and deck.free(here, runner) < 0:
        bench.put_by(here, runner, runner.sheet.deck.programs[-1])


def _of_the_deck(sheet: Sheet) -> list[Condition]:
    lasting = ("reboot", "repair")
    return [each for each in sheet.conditions if conditions.kind_of(each).ends in lasting or each.kind == "lodged"]


def switch_to(here: Here, runner: Hacker, new: Deck) -> None:
    """The programs move across. What is wrong with the old deck stays with it."""
    sheet, old = runner.sheet, runner.sheet.deck
    old.faults = _of_the_deck(sheet)
    sheet.conditions = [each for each in sheet.conditions if each not in old.faults] + new.faults
    new.faults, new.programs, old.programs = [], old.programs, []
    sheet.deck, sheet.spare_decks = new, [*(each for each in sheet.spare_decks if each is not new), old]
    here.tell(Events.deck, f"{runner.name} switches to the {new.name}.", runner)
    _shed(here, runner)


def _facts(model: Deck | DeckModel) -> tuple[str, ...]:
    return f"{model.mu} MU", f"Speed {model.speed:+}", f"wall {model.wall}"


def _loss(runner: Hacker, mu: int) -> str:
    """The warning for a deck with this much memory."""
    own = runner.sheet.deck.mu
    return f"It has {mu} MU, and your deck has {own}. What does not fit goes to your library." * (mu < own)


@hooks.verb("switch", when=when.at_home, group=Offer.LOADOUT)
def switch(here: Here, runner: Hacker) -> Iterator[Option]:
    """Go back to a deck that you have put by. Your programs move across, as far as they fit."""
    on_bench(runner)
    for count, spare in enumerate(runner.sheet.spare_decks, 1):
        label, act = f"Switch to the {spare.name}", partial(switch_to, here, runner, spare)
        yield Option(str(count), label, act, HARDWARE, FREE, facts=_facts(spare), warning=_loss(runner, spare.mu))


@hooks.verb("upgrade", when=when.at_home, group=Offer.SHOP)
def upgrade(here: Here, runner: Hacker) -> Iterator[Option]:
    """Buy the deck more memory, Speed, data wall or another CPU. Each CPU carries 40 MU at full Speed."""
    own, rulings = on_bench(runner), here.settings.workshop
    computer = own.computer

    def improve(what: str, cost: int, part: str, *holders: object, by: int = 1) -> None:
        bench.pay(here, runner, cost * by, what)
        for holder in holders:
            setattr(holder, part, getattr(holder, part) + by)
        here.tell(Events.deck, f"{own.name}: {figures(here, runner)}.", runner)

    def add_memory(mu: int) -> None:
        improve(f"{mu} MU", rulings.memory, "mu", own, by=mu)

    steps: list[tuple[str, str, int, bool, str, list[object]]] = [
        ("speed", "+1 Speed", rulings.speed, own.speed < _MOST_SPEED, "speed", [own]),
        ("wall", "+1 data wall", rulings.wall, own.wall < _MOST_WALL, "wall", [own]),
        ("cpu", "another CPU", rulings.cpu, own.cpus < MOST_CPUS, "cpus", [own]),
    ]
    if computer:
        thin = own.wall < _MOST_WALL
        steps.append(("processor", "a faster processor", rulings.processor, computer.access < -1, "access", [computer]))
        steps.append(("computer wall", "a plug-in data wall", rulings.computer_wall, thin, "wall", [own, computer]))
    room = _MOST_MU - own.mu + (computer.mu if computer else 0)
    if (most := min(room, int(runner.sheet.money // rulings.memory) if rulings.memory else room)) > 0:
        yield Option("memory", "Add memory", add_memory, HARDWARE, FREE, number("MU", 1, most, price=rulings.memory))
    elif room > 0:
        yield kit.money.priced(here, runner, rulings.memory, Option("memory", "Add memory", add_memory, HARDWARE))
    for words, what, cost, possible, part, holders in steps:
        if possible:
            act = partial(improve, what, cost, part, *holders)
            yield kit.money.priced(here, runner, cost, Option(words, f"Add {what}", act, HARDWARE, FREE))
    prices = (
        f"{rulings.memory:,}eb a MU, {rulings.speed:,} for Speed, {rulings.wall:,} for wall and {rulings.cpu:,} a CPU"
    )
    limits = f"{_MOST_MU} MU, Speed {_MOST_SPEED}, wall {_MOST_WALL} and {MOST_CPUS} CPUs"
    raise Refused(f"You have {runner.sheet.money:,.0f}eb. Upgrades cost {prices}, up to {limits}.")


def figures(here: Here, runner: Hacker) -> str:
    own = runner.sheet.deck
    cpus = f"{own.cpus} CPU{'s' * (own.cpus > 1)}"
    return f"{cpus}, {own.mu} MU, Speed {sum(deck.speed(here, runner).values()):+}, wall {own.wall}"


def _attachable(runner: Hacker) -> Computer | None:
    own, computer = runner.sheet.deck, runner.sheet.workshop.computer
    return computer if computer and not own.computer and own.cpus + computer.cpus <= MOST_CPUS else None


@hooks.verb("attach", when=when.at_home, group=Offer.LOADOUT)
def attach(here: Here, runner: Hacker) -> Iterator[Option]:
    """Run the deck through your computer, for its CPU and memory, at -5 Speed. Unless the computer is built for it,
    it takes an Electronics roll of 25.
    """
    on_bench(runner)
    if not (computer := _attachable(runner)):
        raise Refused(
            f"You need a computer, and a deck that is not on one. Together they have {MOST_CPUS} CPUs at most."
        )
    what = f"attach the deck to the {computer.name}"
    if computer.ready:
        yield Option("", f"Attach the {computer.name}", partial(_attach, here, runner), HARDWARE, FREE)
        return
    projects.idle(here, runner)
    seconds = here.settings.workshop.attach_hours * bench.HOUR
    task = Task(job="attach", what=what, by=runner.id, difficulty=_ATTACHING + computer.awkward, seconds=seconds)
    if not projects.odds(here, runner, task):
        raise Unavailable(
            f"Attach the {computer.name}", f"An Electronics roll of {task.difficulty} is beyond you.", HARDWARE
        )
    yield from projects.offer(here, runner, "", HARDWARE, Project(tasks=[task]))


@projects.finishes("attach")
def _attach(here: Here, runner: Hacker, *_: object) -> None:
    own, workshop = runner.sheet.deck, runner.sheet.workshop
    if workshop.port or not (computer := _attachable(runner)):
        here.tell(Events.project, "The deck no longer suits the computer.", runner)
        return
    computer.wall = min(computer.wall, _MOST_WALL - own.wall)
    own.cpus, own.mu, own.wall = own.cpus + computer.cpus, own.mu + computer.mu, own.wall + computer.wall
    own.computer, workshop.computer = computer, None
    here.tell(Events.deck, f"{own.name} on the {computer.name}: {figures(here, runner)}.", runner)


@projects.fumbles("attach")
def _botch(here: Here, runner: Hacker, project: Project, task: Task) -> None:
    face, computer = here.roll("1d10", "the fumble", runner).total, runner.sheet.workshop.computer
    if computer and face >= 8:
        runner.sheet.workshop.computer = None
        projects.end(here, runner, project, f"{runner.name} ruins the {computer.name}.")
    elif computer and face >= 5:
        computer.awkward, task.difficulty = computer.awkward + 5, task.difficulty + 5
        text = f"{runner.name} makes matters worse: the difficulty is now {task.difficulty}."
        here.tell(Events.project, text, runner)


@hooks.verb("detach", when=when.at_home, group=Offer.LOADOUT)
def detach(here: Here, runner: Hacker) -> Iterator[Option]:
    """Take the deck off its computer. Programs that no longer fit go to the library."""
    own, workshop = on_bench(runner), runner.sheet.workshop

    def part(computer: Computer) -> None:
        own.cpus, own.wall = max(1, own.cpus - computer.cpus), max(1, own.wall - computer.wall)
        own.mu, own.computer, workshop.computer = max(0, own.mu - computer.mu), None, computer
        here.tell(Events.deck, f"{own.name}: {figures(here, runner)}.", runner)
        _shed(here, runner)

    if own.computer and not workshop.computer:
        yield Option("", f"Detach the {own.computer.name}", partial(part, own.computer), HARDWARE, FREE)


@hooks.speed
def _access_time(here: Here, person: Hacker) -> hooks.Parts:
    computer = person.sheet.deck.computer
    return [("computer", computer.access)] if computer else []


def prices(here: Here, runner: Hacker) -> dict[str, dict[str, int]]:
    """What they could use, by kind."""
    stock, sheet = bench.hardware_on_sale(here.settings), runner.sheet
    has_computer = sheet.deck.computer or sheet.workshop.computer
    return {
        "deck": {name: model.cost for name, model in stock.decks.items()},
        "computer": {} if has_computer else {name: model.cost for name, model in stock.computers.items()},
        "option": {name: cost for name, cost in stock.options.items() if not has(runner, name)},
    }


def as_ware(here: Here, runner: Hacker, kind: str, name: str) -> Choice:
    stock = bench.hardware_on_sale(here.settings)
    if kind == "deck":
        model = stock.decks[name]
        extras = [*[f"SP {model.armour}"] * bool(model.armour), *map(spaced, model.options)]
        text = f"A {model.case} deck{' with ' * bool(extras)}{', '.join(extras)}. You keep your old one."
        loss = _loss(runner, model.mu)
        return Choice(name, model.name, text, _facts(model), "Deck", warning=loss, confirm=loss and f"{loss} Buy it?")
    if kind == "computer":
        computer = stock.computers[name]
        text = "A computer, " + ("built to take a deck." if computer.ready else "which needs work to take a deck.")
        return Choice(name, computer.name, text, (f"+{computer.cpus} CPU", f"+{computer.mu} MU"), "Computer")
    return Choice(name, titled(name), OPTIONS.get(name, "An option for the deck."), kind="Deck option")


def purchase(here: Here, runner: Hacker, kind: str, name: str) -> None:
    stock, sheet = bench.hardware_on_sale(here.settings), runner.sheet
    if kind == "deck":
        model = stock.decks[name]
        bench.pay(here, runner, model.cost, f"the {model.name}")
        new = Deck(name=model.name, mu=model.mu, speed=model.speed, wall=model.wall, case=model.case)
        new.armour, new.options = model.armour, [*model.options]
        switch_to(here, runner, new)
    elif kind == "computer":
        sheet.workshop.computer = computer = deepcopy(stock.computers[name])
        bench.pay(here, runner, computer.cost, f"the {computer.name}")
    else:
        bench.pay(here, runner, stock.options[name], spaced(name))
        sheet.deck.options.append(name)
    secure(sheet.deck)


@hooks.verb("buy", when=when.at_home, group=Offer.SHOP)
def buy_hardware(here: Here, runner: Hacker) -> Iterator[Option]:
    """Buy a deck, a computer, or an option for the deck. You keep your old deck."""
    on_bench(runner)
    browsing = runner.sheet.workshop.shelf == "hardware"
    for kind, costs in prices(here, runner).items():
        label, act = f"Buy {'an' if kind == 'option' else 'a'} {kind}", partial(purchase, here, runner, kind)
        yield from market.on_sale(
            here,
            runner,
            Option(kind, label, act, bench.MARKET),
            costs,
            list(costs) * browsing,
            partial(as_ware, here, runner, kind),
        )

"""A deck: its memory, its speed, and the programs that are able to run or are up."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from netd.core.here import asked_often
from netd.core.names import slug
from netd.rules.cp2020.model import Catalogue, Copy, Ice, Program, Tool, conditions, hooks, programs
from netd.rules.cp2020.model.state import Hacker, Here, Sheet, has_option
from netwire.v1.view_pb2 import Offer

MU_PER_CPU = 40


class Standing(NamedTuple):
    """A program that is up, with the value of one of its `while_up` effects."""

    copy: Copy
    carrier: Copy | None
    program: Program
    value: str

    def strength(self, here: Here, facing: Iterable[str] = ()) -> int:
        return programs.strength(here.catalogue, self.copy, self.carrier, facing)


def used(catalogue: Catalogue, sheet: Sheet) -> int:
    files = sum(file.size for file in sheet.files if file.id in sheet.run.carried)
    parasites = sum(int(each.note) for each in sheet.conditions if each.kind == "lodged")
    full = files + parasites + sum(programs.size(catalogue, copy) for copy in sheet.deck.programs)
    bad = [each.note for each in sheet.conditions if each.kind == "bad-memory"]  # each under a program, or none
    bare = sum(all(copy.id != name for copy in sheet.deck.programs) for name in bad)
    return max(full, min(full + bare, sheet.deck.mu))


def free(here: Here, person: Hacker) -> int:
    return person.sheet.deck.mu - used(here.catalogue, person.sheet)


def shortage(here: Here, person: Hacker, size: int) -> str:
    return f"needs {size} MU, {free(here, person)} free"


def group(person: Hacker) -> Offer.Group:
    """Of the offers about their own programs."""
    return Offer.SCENE if person.jacked_in else Offer.LOADOUT


def owned(sheet: Sheet) -> list[Copy]:
    return [*sheet.deck.programs, *sheet.library]


def loaded(person: Hacker) -> Iterator[Tool]:
    return programs.unfold(person.sheet.deck.programs)


def remove(person: Hacker, copy: Copy) -> None:
    """Takes a program out of the deck or the library, or out of the Demon that it is in."""
    sheet = person.sheet
    sheet.deck.programs = [each for each in sheet.deck.programs if each is not copy]
    sheet.library = [each for each in sheet.library if each is not copy]
    for demon in owned(sheet):
        demon.cargo = [each for each in demon.cargo if each is not copy]


def derezz(here: Here, copy: Copy) -> None:
    """With Auto Re-Rezz, it has a chance to come back in the next turn."""
    copy.derezzed, copy.up = True, False
    if has_option(here, copy, "auto-re-rezz"):
        copy.marks["re-rezz"] = here.turn + 1


def shelve(here: Here, person: Hacker, copy: Copy) -> None:
    """Adds a program that the person did not own to their library, under an id of its own."""
    for each, _ in programs.unfold([copy]):
        each.id, each.up = "", False
    person.sheet.library.append(copy)
    programs.complete(here.catalogue, owned(person.sheet))


def working(copy: Copy, carrier: Copy | None = None) -> bool:
    broken = copy.derezzed or copy.packed or conditions.barring(copy, "run")
    return not broken and (carrier is None or working(carrier))


def usable(copies: Iterable[Copy]) -> list[Tool]:
    return [tool for tool in programs.unfold(copies) if working(*tool)]


@asked_often
def runnable(here: Here, person: Hacker) -> list[Tool]:
    found = []
    for copy, carrier in loaded(person):
        stored = carrier and "storage" in programs.spec(here.catalogue, carrier).traits
        if working(copy, carrier) and not stored and not any(hooks.bars_program.each(here, person, copy)):
            found.append((copy, carrier))
    return found


def standing(here: Here, whose: Hacker | Ice, effect: str) -> list[Standing]:
    """A person's programs that are up and have this effect. A program on a grid is always up."""
    if isinstance(whose, Ice):
        tools: Iterable[Tool] = [(whose, None)]
    elif candidates := [copy for copy in whose.sheet.deck.programs if copy.up or copy.cargo]:
        tools = programs.unfold(candidates)
    else:
        return []
    found = []
    for copy, carrier in tools:
        if (copy.up or copy is whose) and working(copy, carrier):
            if carrier and "dud" in programs.bugs(here.catalogue, carrier):
                continue
            program = programs.spec(here.catalogue, copy)
            if (value := programs.value_of(program.while_up, effect)) is not None:
                found.append(Standing(copy, carrier, program, value))
    return found


def total(here: Here, up: list[Standing]) -> int:
    """The sum of their values, once for each different program. With no value, it is the program's STR."""
    return add_up((each, int(each.value or each.strength(here))) for each in up)


def add_up(values: Iterable[tuple[Standing, int]]) -> int:
    """Of several copies of one program, the highest counts."""
    return sum({each.copy.program: value for each, value in sorted(values, key=lambda pair: pair[1])}.values())


def _runs(orders: list[str], copy: Copy) -> bool:
    """Whether one of these orders runs this program or its cargo."""
    return any(order.startswith(f"run-{each.id}-") for each, _ in programs.unfold([copy]) for order in orders)


@asked_often
def active(here: Here, person: Hacker) -> list[Copy]:
    """The programs that bear on the deck's Speed. Initiative is rolled before orders, so one about to run counts."""
    orders = [f"{slug(order)}-" for text in person.queue[:2] for order in text.split(";")[:2]]
    coming = [order for order in orders if order.startswith("run-")]
    held = [copy for copy in person.sheet.deck.programs if not copy.derezzed]
    return [copy for copy in held if copy.up or here.before(copy.shown_until + 1) or (coming and _runs(coming, copy))]


def speed(here: Here, person: Hacker) -> dict[str, int]:
    """The deck's Speed as it is now, in named parts."""
    deck = person.sheet.deck
    excess = max(0, deck.mu - MU_PER_CPU * deck.cpus)
    busy = active(here, person)
    parts = {
        "Speed": deck.speed,
        "memory": -(excess // 10),
        "Demons": -sum(len(copy.cargo) for copy in busy),
        "fast code": 2 * any(has_option(here, copy, "speed") for copy, _ in programs.unfold(busy)),
    }
    return parts | dict(chain.from_iterable(hooks.speed.each(here, person)))


@asked_often
def actions(here: Here, person: Hacker) -> int:
    """Menu actions in this turn. A deck that has lost them all still manages one in every other turn."""
    sheet = person.sheet
    cpus = sheet.deck.cpus - len(sheet.workshop.guests) if here.settings.cpus_give_actions else 1
    left = cpus + sum(hooks.actions.each(here, person)) - conditions.count(sheet, "dragged")
    return left if left > 0 else here.turn % 2

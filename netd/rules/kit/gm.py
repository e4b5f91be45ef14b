"""The parts of the GM's verbs: handing out gear, taking over a defender, and settling a hack in one roll."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from netd.core.events import Kind
from netd.core.gm_orders import log, logged
from netd.core.here import AnyHere
from netd.core.names import slug
from netd.core.orders import FREE, Blank, Option, Refused, choice
from netd.core.state import Runner
from netd.rules.kit import remotes
from netd.rules.kit.events import Events
from netd.rules.kit.telling import tell


def give(
    here: AnyHere,
    runner: Runner,
    word: str,
    stock: Sequence[str],
    install: Callable[[str], str | None],
    kind: Kind = Events.gear_given,
    *,
    label: str = "",
    noun: str = "",
    gets: str = "is handed",
) -> Iterator[Option]:
    """For the verb `give`. `install(name)` makes the gear the runner's, and gives the copy's id if it has one."""

    def hand(name: str) -> None:
        log(here, f"gives {runner.name} {here.catalogue[name].name}", runner)
        text = f"{runner.name} {gets} {here.catalogue[name].name}."
        program, first = install(name) or name, len(here.entries)
        tell(here, Events.gear_given, text, runner, {"kind": kind}, gear=name, program=program)
        here.entries[first].seen.private = True

    if stock:
        yield Option(word, label or f"Give {word}", hand, takes=FREE, blank=choice(noun or word, stock))


def take_over(here: AnyHere, defender: Any, name: str, thing: str, words: str = "") -> Option:
    """Takes a defender into the GM's hands, or releases it, by its field `held`."""
    word, label, does = ("release", "Release", "releases") if defender.held else ("take", "Take over", "takes over")
    switch = logged(here, f"{does} {name}", partial(setattr, defender, "held", not defender.held))
    return Option(f"{word} {words}".strip(), f"{label} {name}", switch, thing, FREE)


def hand_back(here: AnyHere, defender: Any, name: str, field: str = "held") -> None:
    """For a game's `deserted`. If the GM has taken the defender over, it goes back to itself."""
    if getattr(defender, field):
        setattr(defender, field, False)
        here.tell(Events.ice_released, f"With nobody left in {here.name}, {name} plays itself again.")


def settle(here: AnyHere, runner: Runner, figure: str, succeeds: Callable[[int, str], bool]) -> Option:
    """For a prose verb that settles a small hack with no run. `succeeds(number, task)` makes the one roll."""

    def read(text: str) -> tuple[int, str]:
        number, _, task = text.partition(" ")
        if not (number.isdecimal() and int(number) <= 100 and task):
            raise Refused(f"Give the {figure} and the task, like: 10 open the loading dock")
        return int(number), task

    def roll(job: tuple[int, str]) -> None:
        log(here, f"has {runner.name} roll to {job[1]}", runner)
        if succeeds(*job):
            remotes.work(here, runner, slug(job[1]), f"{runner.name} manages to {job[1]}.")
        else:
            remotes.fail(here, runner, f"{runner.name} fails to {job[1]}.")

    blank = Blank(f"{figure} and task", "10 open the loading dock", read)
    return Option("", "Settle a hack in one roll", roll, takes=FREE, blank=blank)

"""The GM's own orders: playing ICE by hand, handing out gear, and settling a small hack in one roll."""

from collections.abc import Iterator
from functools import partial

from netd.core.gm_orders import log, logged
from netd.core.orders import FREE, Option, Verbs, choice
from netd.rules import kit
from netd.rules.palladium import combat, grid, hacker, ice, shop
from netd.rules.palladium.events import Events
from netd.rules.palladium.shapes import Hacker, Here, Ice

verbs = Verbs()


@verbs.verb("ice")
def play_ice(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Take over an ICE (ice take), which then does nothing by itself; move it, strike with it, and release it."""

    def strike(each: Ice, target: Hacker) -> None:
        log(here, f"has {here.catalogue[each.program].name} strike at {target.name}", target)
        combat.wake(here, each, target)
        combat.join(here, target)
        combat.ice_strikes(here, each, target)

    for each in here.system.ice:
        if (gear := here.catalogue[each.program]).traces or each.down_until:
            continue
        yield kit.gm.take_over(here, each, gear.name, each.id, each.id)
        if each.held:
            for target in grid.beside(here, each.at):
                act = partial(strike, each, target)
                yield Option(f"strike {each.id} {target.id}", f"Strike at {target.name}", act, each.id, FREE)
            for place in grid.paths(here.system.places).get(each.at, []):
                where = grid.place_name(here, place)
                move = logged(here, f"moves {gear.name} to {where}", partial(ice.move, here, each, place))
                yield Option(f"move {each.id} {place}", f"Move to {where}", move, each.id, FREE)


def hand_back(here: Here) -> None:
    for each in here.system.ice:
        kit.gm.hand_back(here, each, here.catalogue[each.program].name)


@verbs.verb("unleash")
def unleash(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Set a new ICE on a hacker, wherever they stand."""
    kinds = kit.catalogue.of_kind(here.world, "ice")

    def set_on(target: Hacker, name: str) -> None:
        log(here, f"unleashes {here.catalogue[name].name} on {target.name}", target)
        ice.let_loose(here, target, name)

    if runner and runner.jacked_in:
        yield Option("", "Unleash ICE", partial(set_on, runner), takes=FREE, blank=choice("ICE", kinds))


@verbs.verb("alarm")
def alarm(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Raise or clear this grid's alarm."""
    if kit.alarms.is_on(here):
        act = logged(here, f"clears the alarm of {here.name}", partial(grid.clear_alarm, here))
        yield Option("off", "Clear the alarm", act, takes=FREE)
    elif here.is_fort:
        sound = partial(grid.raise_alarm, here, "the sysop is suspicious")
        yield Option("on", "Raise the alarm", logged(here, f"raises the alarm of {here.name}", sound), takes=FREE)


@verbs.verb("give", prose=True)
def give(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Hand a hacker a program, an implant or a terminal, even a restricted one."""
    if runner:
        stock, install = shop.could_use(here, runner.sheet), partial(shop.install, here, runner.sheet)
        hand = partial(kit.gm.give, kind=Events.program_gained, label="Give gear", noun="item")
        yield from hand(here, runner, "program", stock, install)


@verbs.verb("settle", prose=True)
def settle(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Settle a small hack with one Cyber Programming check, and no run: settle PENALTY TASK."""
    if runner:
        check = partial(hacker.check, here, runner, "programming")
        yield kit.gm.settle(here, runner, "penalty", lambda penalty, task: check(task, -penalty))

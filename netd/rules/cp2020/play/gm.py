"""The GM's orders: steering ICE, handing out programs, and settling things in one roll."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from netd.core.gm_orders import log, logged
from netd.core.orders import FREE, Blank, Option, Refused, choice, number
from netd.core.squares import read_square
from netd.rules import kit
from netd.rules.cp2020.actions import upkeep
from netd.rules.cp2020.casting import Target, effect_registry, launching
from netd.rules.cp2020.effects import machines
from netd.rules.cp2020.mechanics import Side, alarm, body, building, checks, deck, grid, tracing
from netd.rules.cp2020.model import Copy, Events, Ice, Remote, RemoteKind, conditions, hooks, programs
from netd.rules.cp2020.model.state import Hacker, Here, program_name, settle_jolts, tell
from netd.rules.cp2020.play import npcs
from netwire.v1 import view_pb2


def _name(here: Here, ice: Ice) -> str:
    return f"{program_name(here, ice)} at {ice.at}"


def _at_once(here: Here, act: Callable[..., object]) -> Callable[..., None]:
    """A blow between turns stops the orders that stand now, and not those that the player gives in answer."""

    def strike(*given: object) -> None:
        act(*given)
        settle_jolts(here)

    return strike


def _attack(ice: Ice, use: effect_registry.Use) -> None:
    if use.victim.id not in ice.sees:
        ice.sees.append(use.victim.id)
    launching.launch(use)


def _square(here: Here, example: str) -> Blank:
    def read(text: str) -> str:
        ground = grid.staff_ground(here)
        if (at := read_square(text)) not in ground.near or at in ground.solid:
            raise Refused(f"{at} is not an open square of {here.name}.")
        return at

    return Blank("square", example, read, view_pb2.Blank.SQUARE)


@hooks.gm_verb("ice")
def steer(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Take a program over from netd (ice ID take), move it, make it attack or trace, de-rezz it, and hand it back."""

    def note(ice: Ice, what: str, **changes: object) -> None:
        here.tell(Events.gm, f"The GM {what} {_name(here, ice)}.")
        for key, value in changes.items():
            setattr(ice, key, value)

    for ice in here.system.ice:
        name = _name(here, ice)
        option = partial(Option, thing=ice.id, takes=FREE)
        if ice.derezzed:
            act = partial(note, ice, "restores", derezzed=False, damage=0)
            yield option(f"{ice.id} restore", f"Restore {name}", act)
        elif not ice.steered:
            yield option(f"{ice.id} take", f"Take over {name}", partial(note, ice, "takes over", steered=True))
        else:
            act = partial(note, ice, "hands back", steered=False, sees=[])
            yield option(f"{ice.id} release", f"Hand back {name}", act)
            yield option(f"{ice.id} derezz", f"De-rezz {name}", partial(note, ice, "de-rezzes", derezzed=True))
            move = partial(lambda ice, at: note(ice, "moves", at=at), ice)
            yield option(f"{ice.id} move", f"Move {name}", move, blank=_square(here, ice.at))
            yield from _attacks(here, ice)


def hand_back(here: Here) -> None:
    for ice in here.system.ice:
        if ice.steered and not ice.stands_for:  # which is a pilot's, and not the GM's
            kit.gm.hand_back(here, ice, _name(here, ice), "steered")


def _attacks(here: Here, ice: Ice) -> Iterator[Option]:
    for victim in here.runners:
        for use in launching.attacks(here, programs.unfold([ice]), None, victim):
            words = f"{ice.id} {f'{use.copy.id} ' if use.carrier else ''}attack {use.target.id}"
            label = f"{use.name} attacks {use.target.name}{' (the deck)' * (use.target.kind == 'deck')}"
            deed = f"has {use.name} attack {use.target.name}"
            act = logged(here, deed, _at_once(here, partial(_attack, ice, use)), victim)
            yield Option(words, label, act, ice.id, FREE, odds=launching.odds(use))
        program = programs.spec(here.catalogue, ice)
        if "trace" in program.options:
            start = partial(tracing.start, here, victim, Side(program.name, program.strength), ice)
            go = logged(here, f"has {program.name} trace {victim.name}", start, victim)
            yield Option(f"{ice.id} trace {victim.id}", f"{program.name} traces {victim.name}", go, ice.id, FREE)


@hooks.gm_verb("spawn")
def spawn(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Put a program on the grid: beside the runner whom you have picked, or else where runners arrive."""

    def put(name: str) -> None:
        at = runner.sheet.presence.at if runner and runner.jacked_in else here.system.entrance
        ice = building.deploy(here, programs.new_copy(here.catalogue, name), at, intellect=None if here.is_fort else 0)
        here.tell(Events.gm, f"The GM puts {_name(here, ice)}, as {ice.id}.")

    yield Option("", "Put a program on the grid", put, takes=FREE, blank=choice("program", list(here.catalogue)))


@hooks.gm_verb("alarm")
def sound(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Set off a fort's alarm, against the runner whom you have picked, or call it off."""

    def call_off() -> None:
        log(here, f"calls off the alarm of {here.name}")
        if here.system.alarm:
            here.system.alarm.until = here.turn
            alarm.stand_down(here)

    if here.is_fort:
        act = _at_once(here, partial(alarm.raise_alarm, here, runner, "the GM says so"))
        yield Option("on", "Sound the alarm", logged(here, f"sounds the alarm of {here.name}", act, runner), takes=FREE)
    if here.system.alarm:
        yield Option("off", "Call off the alarm", call_off, takes=FREE)


@hooks.gm_verb("repair")
def repair(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Have a fort repair itself now. What was edited stays so, and what was erased, unless it runs Backup."""
    if here.is_fort and not runner:
        act = logged(here, f"repairs {here.name}", partial(upkeep.repair, here))
        yield Option("", "Repair the fort", act, takes=FREE)


@hooks.gm_verb("turing")
def turing(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Let the authorities hear of a rogue AI."""
    if here.system.ai and here.system.ai.rogue and not conditions.get(here.system, "reported"):
        act = logged(here, f"reports {here.system.ai.name} as a rogue", partial(alarm.report_rogue, here))
        yield Option("", f"Report {here.system.ai.name}", act, "ai", FREE)


def picked(runner: Hacker | None) -> Hacker:
    if not runner:
        raise Refused("Pick a runner first.")
    return runner


@hooks.gm_verb("give", prose=True)
def give(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """A program goes into the deck if there is room, and otherwise into the library."""
    taker = picked(runner)

    def install(name: str) -> str:
        deck.shelve(here, taker, copy := Copy(program=name))
        if programs.size(here.catalogue, copy) <= deck.free(here, taker):
            taker.sheet.deck.programs.append(taker.sheet.library.pop())
            hooks.loaded.fire(here, taker, copy)
        return copy.id

    return kit.gm.give(here, taker, "program", list(here.catalogue), install, Events.program_given)


@hooks.gm_verb("remote")
def remote(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Settle a runner's try at a machine in the real world with one roll of their best controller: remote door."""
    user = picked(runner)

    def settle(use: effect_registry.Use) -> None:
        log(here, f"has {user.name} try {use.name} on {use.target.thing.name}", user)
        if checks.of(here).control(here, use.side, use.target.thing):
            machines.work(here, user, use.target.thing)
        else:
            kit.remotes.fail(here, user, f"{user.name} cannot get hold of the {use.target.id}.")

    for kind in get_args(RemoteKind):
        target = Target("remote", kind, kind, thing=Remote(kind=kind, name=f"the {kind}"), traits=frozenset({kind}))
        tries = launching.worthwhile(here, deck.runnable(here, user), user, [target])
        if use := max(tries, key=launching.odds, default=None):
            label = f"{use.name} on {'an' if kind[0] in 'aeiou' else 'a'} {kind}"
            yield Option(kind, label, partial(settle, use), takes=FREE, odds=launching.odds(use))
    raise Refused("They need a controller program for that kind of remote.")


@hooks.gm_verb("wound")
def wound(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Wound a runner's body, with the usual saves."""
    if not (victim := picked(runner)).sheet.dead:
        hurt = _at_once(here, partial(body.wound, here, victim, by="The real world"))
        act = logged(here, f"wounds {victim.name} for", hurt, victim)
        yield Option("", "Wound", act, takes=FREE, blank=number("damage", 1, 100))


@hooks.gm_verb("heal")
def heal(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Stabilise a runner who is dying, or clear all their wounds and conditions: heal all."""
    patient = picked(runner)

    def cure() -> None:
        log(here, f"heals {patient.name}", patient)
        sheet = patient.sheet
        sheet.wounds, sheet.conditions, sheet.heals_at, sheet.dead, sheet.fate = 0, [], None, False, ""
        sheet.stats.int = max(1, sheet.stats.int)
        tell(here, Events.healed, f"{patient.name} is as good as new.", patient)

    if body.in_danger(patient):
        act = logged(here, f"stabilises {patient.name}", partial(body.stabilise, here, patient), patient)
        yield Option("stabilise", "Stabilise", act, takes=FREE)
    yield Option("all", "Heal completely", cure, takes=FREE)


@hooks.gm_verb("meet")
def meet(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Bring a NetWatch officer or a hostile runner up to a runner who is jacked in: meet netwatch."""
    found = picked(runner)

    def send(role: npcs.Role, who: str) -> Option:
        act = logged(here, f"sends {who} to {found.name}", partial(npcs.meet, here, found, role), found)
        return Option(role, f"Send {who}", act, takes=FREE)

    if found.jacked_in:
        yield send("netwatch", "NetWatch")
        yield send("rival", "a hostile runner")

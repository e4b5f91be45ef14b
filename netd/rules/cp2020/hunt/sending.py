"""Sending a program out of the deck, after a runner or against a fort, and calling it back. The GM's hand in it too."""

from collections.abc import Callable, Iterator
from functools import partial

from netd.core.orders import FREE, Option, choice
from netd.rules import kit
from netd.rules.cp2020.casting import SENT, Target, Use, effect_registry, launching, targets
from netd.rules.cp2020.hunt import roaming
from netd.rules.cp2020.mechanics import alarm, checks, deck, sight
from netd.rules.cp2020.model import Copy, Events, Ice, conditions, hooks, programs
from netd.rules.cp2020.model.flaws import USES
from netd.rules.cp2020.model.hunt_shapes import RoamingProgram, Word
from netd.rules.cp2020.model.state import Hacker, Here, player, program_name, tell
from netd.rules.cp2020.play import gm

_GMS_INTELLECT = 9


def _in_sight(here: Here, runner: Hacker) -> dict[str, str]:
    return {each.id: each.name for each in sight.people_in_view(here, runner) if player(each)}


@hooks.turn_ends
def _learn_signals(here: Here) -> None:
    if len(runners := here.runners) > 1:
        with here.unchanging():
            seen = [_in_sight(here, runner) for runner in runners]
        for runner, signals in zip(runners, seen, strict=True):
            runner.sheet.hunt.signals |= signals


def send_out(here: Here, runner: Hacker, copy: Copy, goes: Callable[[], object], order: str = "") -> None:
    """To send a program out is to run it, bugs and all. If it is put off, the `order` is given again later."""
    launching.launch(Use(here, copy, Target(SENT, order, thing=goes), runner))


def leave_deck(here: Here, runner: Hacker, copy: Copy, quarry: str = "", turns: int | None = None) -> RoamingProgram:
    """With `turns`, it cannot be called back, and the deck has it again after so many if it has not returned."""
    copy.up = False
    roamer = roaming.new_roamer(here, copy, checks.of(here).wits(runner), runner.line, quarry)
    roamer.master = runner.id
    if USES in copy.marks:  # the use that sends it pays for its first attack
        roamer.copy.marks[USES] += 1
    conditions.add(here, copy, "away", turns, note=roamer.id)
    return roamer


def _sic(here: Here, runner: Hacker, copy: Copy, target: str, name: str, *, siege: bool = False) -> None:
    goes = partial(_loose, here, runner, copy, target, name, siege=siege)
    send_out(here, runner, copy, goes, f"sic {copy.id} {target or 'here'}")


def _loose(here: Here, runner: Hacker, copy: Copy, target: str, name: str, *, siege: bool) -> None:
    roamer = leave_deck(here, runner, copy, "" if siege else target)
    runner.sheet.hunt.sent[roamer.id] = roamer.quarry, target if siege else here.id
    program = program_name(here, copy)
    tell(here, Events.program_sent, f"{runner.name} sends {program} {name}.", runner)
    if siege:
        roamer.job, roamer.goal = "siege", target
    if target:
        roaming.proceed(here, roamer)
    else:
        roaming.lurk(here, roamer)


@hooks.verb("sic")
def sic(here: Here, runner: Hacker) -> Iterator[Option]:
    """Send a program that has Movement after a runner in sight, or against a fort on this city grid. One with Endurance
    finds anyone whom you have ever seen. A spy that has it can be left for whoever comes: sic PROGRAM here."""
    conditions.require(runner, "menu")
    for copy, carrier in deck.runnable(here, runner):
        program = programs.spec(here.catalogue, copy)
        if carrier or "movement" not in program.options:
            continue
        seen = _in_sight(here, runner)
        send, far = partial(_sic, here, runner, copy), roaming.may_leave(here, copy)
        seeks, job = far and roaming.tireless(here, copy), roaming.job_of(program)
        for quarry, name in (runner.sheet.hunt.signals | seen if seeks else seen).items():
            if far or job == "chase":
                act = partial(send, quarry, f"after {name}")
                thing = quarry if quarry in seen else copy.id
                yield Option(f"{copy.id} {quarry}", f"Send {program.name} after {name}", act, thing)
        if seeks and job == "tail":
            act = partial(send, "", "to wait for whoever comes")
            yield Option(f"{copy.id} here", f"Leave {program.name} to watch this system", act, copy.id)
        for fort in (
            kit.travel.destinations(here, runner) if far and "system" in effect_registry.kinds_of(program) else ()
        ):
            if fort in here.world.forts and here.world.city(fort) == here.id:
                act = partial(send, fort, f"against {here.name_of(fort)}", siege=True)
                yield Option(f"{copy.id} {fort}", f"Send {program.name} against {here.name_of(fort)}", act, fort)


def _away(runner: Hacker) -> Iterator[tuple[Copy, str]]:
    """Each program that is out, with the id under which it roams."""
    for copy, _ in programs.unfold(deck.owned(runner.sheet)):
        if away := conditions.get(copy, "away"):
            yield copy, away.note


@hooks.verb("recall", steady=True)
def recall(here: Here, runner: Hacker) -> Iterator[Option]:
    """Call back a program that you have sent out. It brings no report."""
    conditions.require(runner, "menu", online=None)

    def call(copy: Copy, roamer_id: str, name: str) -> None:
        word = Word(says="recall", errand=roamer_id)
        quarry, system = runner.sheet.hunt.sent.pop(roamer_id, ("", here.id))
        if quarry:
            here.send_to_runner(word, quarry)
        else:
            here.send(word, system, urgent=True)
        conditions.remove(copy, "away")
        tell(here, Events.program_recalled, f"{runner.name} calls {name} back.", runner)

    for copy, roamer_id in (each for each in _away(runner) if each[1] in runner.sheet.hunt.sent):
        name = program_name(here, copy)
        yield Option(copy.id, f"Call {name} back", partial(call, copy, roamer_id, name), copy.id, FREE, program=copy.id)


@roaming.homecoming
def _take_back(here: Here, roamer: RoamingProgram, master: Hacker | None) -> None:
    if not master:
        return
    master.sheet.hunt.sent.pop(roamer.id, None)
    for copy, sent_on in _away(master):
        if sent_on == roamer.id:
            conditions.remove(copy, "away")
            copy.damage, copy.derezzed = roamer.copy.damage, copy.derezzed or roamer.ended == "destroyed"
            if USES in copy.marks:
                copy.marks[USES] = min(copy.marks[USES], roamer.copy.marks.get(USES, 0))
            news = "has been de-rezzed" if copy.derezzed else "is back"
            tell(here, Events.program_back, f"{master.name}'s {roaming.program_of(here, roamer).name} {news}.", master)


# A siege.


def _strike(here: Here, roamer: RoamingProgram, ice: Ice) -> None:
    """One bite a turn. The fort answers each that fails with its best anti-IC program."""
    use = Use(here, ice, targets.whole_system(here))
    launching.launch(use)
    if use.hit:
        if roamer.master:
            here.tell(Events.siege, f"{use.name} gets through to {here.name}.", [roamer.master])
        roaming.go_home(here, roaming.lift(here, ice))
        return
    alarm.raise_alarm(here, None, f"{use.name} is at the wall")
    ready = deck.usable(alarm.own_ice(here) if checks.working_cpus(here) else [])
    launching.launch_best(launching.worthwhile(here, ready, None, [targets.icon_of(here, ice)]))


@hooks.turn_starts
def _besiege(here: Here) -> None:
    for roamer in [each for each in here.system.hunt.visitors if each.job == "siege"]:
        if (ice := roaming.icon_of(here, roamer)) and deck.working(ice):
            if here.online and launching.odds(Use(here, ice, targets.whole_system(here))):
                _strike(here, roamer, ice)
            else:
                roaming.go_home(here, roaming.lift(here, ice))


# The GM.


@hooks.gm_verb("sic")
def gm_sic(here: Here, chosen: Hacker | None) -> Iterator[Option]:
    """Set a program that has Movement on the runner whom you have picked. If they are at home, it waits there."""
    runner = gm.picked(chosen)

    def loose(name: str) -> None:
        roamer = roaming.new_roamer(here, programs.new_copy(here.catalogue, name), _GMS_INTELLECT, [here.id], runner.id)
        roamer.den = "" if runner.jacked_in else here.id
        here.tell(Events.gm, f"The GM sets {here.catalogue[name].name} on {runner.name}.", about=runner)
        roaming.proceed(here, roamer)

    if able := [name for name, program in here.catalogue.items() if "movement" in program.options]:
        yield Option("", "Set a program on them", loose, takes=FREE, blank=choice("program", able))


@hooks.gm_verb("call-off")
def gm_call_off(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Send home a program that has come to this system after someone, or that lies in wait here."""
    haunt = here.system.hunt

    def dismiss(roamer: RoamingProgram) -> None:
        text = f"The GM calls off {roaming.program_of(here, roamer).name}."
        here.tell(Events.gm, text, errand=roamer.id, program=roamer.copy.program, quarry=roamer.quarry)
        roaming.call_off(here, lambda each: each.id == roamer.id)

    for roamer in (*haunt.lurking, *haunt.visitors):
        label = f"Call off {roaming.program_of(here, roamer).name}"
        thing = roamer.ice or roamer.id
        yield Option(f"{roamer.copy.program} {roamer.id}", label, partial(dismiss, roamer), thing, FREE)

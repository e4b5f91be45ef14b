"""ICE that follows a runner out: from system to system while they stay on, and down their line when they jack out."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from netd.core.squares import distance
from netd.core.state import Trace
from netd.rules.cp2020.actions import detection
from netd.rules.cp2020.casting import Use, effect
from netd.rules.cp2020.hunt import roaming
from netd.rules.cp2020.mechanics import alarm, sight, tracing
from netd.rules.cp2020.model import Events, Ice, conditions, hooks, programs
from netd.rules.cp2020.model.hunt_shapes import RoamingProgram
from netd.rules.cp2020.model.state import FOR_EVER, Hacker, Here, Tracer, has_option, program_name, tell

_POTATO_SQUARES = 5


def _pursuers(here: Here, runner: Hacker) -> Iterator[Ice]:
    """Those that are after the runner, know where they are, and can go after them."""
    for ice in alarm.own_ice(here):
        roamer = roaming.roamer_of(here, ice)
        after = roamer.quarry == runner.id and not roamer.hunter if roamer else ice.quarry == runner.id
        on_scent = runner.id in ice.sees or (ice.quarry == runner.id and roaming.tireless(here, ice))
        if (
            after
            and on_scent
            and detection.awake(here, ice)
            and roaming.free_to_go(ice)
            and roaming.may_leave(here, ice)
        ):
            yield ice


def _fickle(here: Here, ice: Ice) -> bool:
    return "fickle" in programs.traits(here.catalogue, ice)


@hooks.hopping
def _give_chase(here: Here, runner: Hacker, to: str) -> None:
    for ice in list(_pursuers(here, runner)):
        roamer = roaming.roamer_of(here, ice)
        bored = _fickle(here, ice) and (roamer.hops if roamer else 0) >= here.settings.fickle_hops
        if not (bored or here.graph.atlas.private(here.id, to)):
            roamer = roaming.lift(here, ice, runner.id)
            roamer.hot, roamer.hops = True, roamer.hops + 1
            roaming.post(here, roamer, to)
        elif roaming.tireless(here, ice):
            roaming.lurk(here, roaming.lift(here, ice, runner.id))
        else:
            ice.sees.remove(runner.id)
            here.tell(Events.shaken_off, f"{program_name(here, ice)} lets {runner.name} go.", about=runner)


@hooks.leaving
def _follow_home(here: Here, runner: Hacker) -> None:
    """Whatever is still after a runner who is leaving has seen them jack out."""
    for ice in [] if runner.sheet.dead else list(_pursuers(here, runner)):
        if has_option(here, ice, "trace") and not _fickle(here, ice):
            side, roamer = detection.side_of(here, ice), roaming.lift(here, ice, runner.id)
            if not tracing.start(here, runner, side, ice, rider=roamer):
                roaming.give_up(here, roamer)
        elif roaming.tireless(here, ice):
            roaming.lurk(here, roaming.lift(here, ice, runner.id), later=True)


@hooks.trace_ended
def _trail_ends(here: Here, trace: Trace[Any]) -> None:
    rider, found = deepcopy(trace.rider), trace.outcome == "found"
    if isinstance(rider, Tracer) and rider.copy and found and not rider.owner:
        if roaming.cuts_lines(here, rider.copy) and roaming.may_leave(here, rider.copy):
            roamer = roaming.new_roamer(here, rider.copy, 0, trace.hops, trace.quarry)
            roamer.home, roamer.den = rider.origin, here.id
            roaming.lurk(here, roamer)
    elif isinstance(rider, RoamingProgram) and rider.job == "chase":
        roaming.extend_trail(rider, *trace.hops)
        rider.den = here.id if found else rider.den
        if len(trace.hops) > 1:
            roaming.proceed(here, rider)
        else:  # the runner is still here, on their way out
            roaming.give_up(here, rider)


# Hot Potato.


def _is_pursuer(use: Use) -> bool:
    traits = use.target.traits
    return isinstance(use.target.thing, Ice) and (not use.target.known or {"anti-personnel", "trace"} <= traits)


@effect("pass-on", "program", fits=_is_pursuer)
def pass_on(use: Use, _: str) -> None:
    """A black program that traces will take the next runner within five squares of it for the user."""
    if use.user and {"anti-personnel", "trace"} <= use.target.traits:
        use.inflict("passed-on", note=use.user.id)
    else:
        use.tell(Events.ignored, f"{use.name} finds no trace to lay hold of in {use.target.name}.")


@hooks.turn_starts
@hooks.turn_ends
def _mistake_bystanders(here: Here) -> None:
    for ice in alarm.own_ice(here):
        if not (potato := conditions.get(ice, "passed-on")):
            continue
        others = (each for each in here.runners if each.id != potato.note)
        near = [each for each in others if distance(each.sheet.presence.at, ice.at) <= _POTATO_SQUARES]
        if not near:
            continue
        bystander = near[0]
        conditions.remove(ice, "passed-on")
        ice.quarry, ice.lead, ice.sees = bystander.id, bystander.sheet.presence.at, [bystander.id]
        ice.fooled = {potato.note: FOR_EVER}
        if roamer := roaming.roamer_of(here, ice):
            roamer.quarry, roamer.den = bystander.id, ""
        name = program_name(here, ice)
        text = f"{name} takes {bystander.name} for {here.world.runner_name(potato.note)}."
        here.tell(Events.passed_on, text, about=bystander)
        for witness in here.runners:
            if any(each is ice for each in sight.ice_in_view(here, witness)):
                text = f"{sight.name_of(here, witness, ice)} turns on {bystander.name}."
                tell(here, Events.pursued, text, witness, loud=False)
        bystander.sheet.run.jolted = True

"""Tracing a runner. The trace is rolled once, and each LDL on the line takes its trace value off the total."""

from copy import deepcopy
from dataclasses import fields, replace
from typing import Any

from netd.core import traces
from netd.core.state import Parcel, Trace
from netd.rules.cp2020.mechanics import checks
from netd.rules.cp2020.mechanics.checks import Side
from netd.rules.cp2020.model import Copy, Events, Hacker, Here, Tracer, conditions, hooks, player, programs, tell
from netd.rules.cp2020.model.hunt_shapes import RoamingProgram

misleading: hooks.Hook[[Here, Hacker, Side, frozenset[str]], bool] = hooks.Hook()  # with the tracer and its traits


def public_part(here: Here, line: list[str]) -> list[str]:
    """The end of a line, back to its start or to the last private LDL, which nothing can be followed through."""
    return line[max((n for n in range(1, len(line)) if here.graph.atlas.private(line[n - 1], line[n])), default=0) :]


def line_value(here: Here, line: list[str]) -> int:
    return sum(here.world.ldls[each].trace for each in set(public_part(here, line)) if each in here.world.ldls)


def modifiers(here: Here, quarry: Hacker) -> dict[str, int]:
    """What the quarry's own deck does to any trace."""
    tagged = max((each.power for each in quarry.sheet.conditions if each.kind == "tagged"), default=0)
    return {"masked": -sum(hooks.trace_value.each(here, quarry)), "tagged": tagged}


def thrown_off(here: Here, quarry: Hacker, tracer: Side, copy: Copy | None = None) -> bool:
    """Whether a trace goes the wrong way before it has begun."""
    return any(misleading.each(here, quarry, tracer, programs.traits(here.catalogue, copy) if copy else frozenset()))


def start(here: Here, quarry: Hacker, tracer: Side, copy: Copy | None = None, *, rider: object = None) -> bool:
    """Sends a trace down a runner's line, if it can. If it finds them, the `on_trace` effects of `copy` follow."""
    if not (player(quarry) and quarry.line):
        return False
    if thrown_off(here, quarry, tracer, copy):
        here.tell(Events.trace_misled, f"{tracer.name} follows a false trail away from {quarry.name}.", about=quarry)
        return False
    power = checks.of(here).trace_power(here, replace(tracer, bonus=tracer.bonus | modifiers(here, quarry)))
    here.outcome(f"{tracer.name} sets off down {quarry.name}'s line.")
    owner = tracer.person.id if tracer.person and player(tracer.person) else ""
    rider = rider or Tracer(copy=plain(copy) if copy else None, origin=here.id, owner=owner)
    traces.trace_runner(here, quarry, tracer.name, power, rider=rider, fort=_sender(here, copy, rider))
    return True


def _sender(here: Here, copy: Copy | None, rider: object) -> str:
    """The system on whose behalf a trace is run. It is empty for a runner's, NetWatch's and a muzzled program's."""
    if copy and conditions.get(copy, "muzzled"):
        return ""
    visiting = (each for each in here.system.hunt.visitors if copy and each.ice == copy.id)
    if roamer := rider if isinstance(rider, RoamingProgram) else next(visiting, None):
        return "" if roamer.master else roamer.home
    runners_own = not isinstance(rider, Tracer) or rider.owner or getattr(copy, "owner", "")
    return "" if runners_own else here.id


def plain(copy: Copy) -> Copy:
    """A copy that shares nothing with the original, and has no place on a grid."""
    return Copy(**{each.name: deepcopy(getattr(copy, each.name)) for each in fields(Copy)})


def hop(here: Here, trace: Trace[Any]) -> bool:
    if here.id in here.world.ldls and trace.hops.count(here.id) == 1:
        trace.power -= here.world.ldls[here.id].trace
    return trace.power >= 0


def ended(here: Here, trace: Trace[Any]) -> None:
    rider = trace.rider if trace.outcome == "found" else None
    if not isinstance(rider, Tracer):
        return
    if rider.owner:
        here.tell(Events.located, f"{trace.by} has followed the line back to {here.name}.", [rider.owner], loud=False)
    if rider.reporter or (rider.copy and programs.spec(here.catalogue, rider.copy).on_trace):
        here.send_to_runner(replace(deepcopy(rider), entry=here.id), trace.quarry)


@hooks.parcel
def _report(here: Here, parcel: Parcel[Any]) -> None:
    if isinstance(parcel.body, Tracer) and parcel.body.reporter:
        locate_body(here, here.site.runners[parcel.runner], parcel.body.reporter, parcel.body.entry)


def locate_body(here: Here, quarry: Hacker, by: str, entry: str) -> None:
    text = f"{by} has found {quarry.name}'s body, in {here.name_of(here.world.city(entry))}."
    here.tell(Events.located, text, about=quarry, entry=entry)


@conditions.each_turn("pinned")
def _pinpoint(here: Here, person: Hacker, condition: programs.Condition) -> None:
    if not conditions.get(person.sheet, "held"):
        conditions.discard(person.sheet, condition)
    elif here.turn - condition.since >= condition.power:
        conditions.discard(person.sheet, condition)
        if player(person):
            locate_body(here, person, condition.source, person.line[0])
        else:
            tell(here, Events.located, f"{condition.source} has found {person.name}'s body.", *here.runners)

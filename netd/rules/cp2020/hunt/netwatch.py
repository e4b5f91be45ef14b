"""NetWatch's traces: by an officer who meets a wanted runner, or on the GM's word."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from netd.core.gm_orders import logged
from netd.core.orders import FREE, Option
from netd.core.state import Trace
from netd.rules.cp2020.hunt import leads
from netd.rules.cp2020.mechanics import Side, sight, tracing
from netd.rules.cp2020.model import Events, Hacker, Here, hooks
from netd.rules.cp2020.model.hunt_shapes import Inquiry

_OFFICERS_STRENGTH = 6  # of a trace that the GM has NetWatch run


@hooks.npc_acts
def _officer_traces(here: Here, person: Hacker, foe: Hacker) -> bool:
    """An officer who has a wanted runner in sight traces them before anything else."""
    mark = f"traced {foe.id}"
    if person.sheet.role != "netwatch" or mark in person.sheet.presence.revealed:
        return False
    sight.reveal(person, mark)
    leads.run_trace(here, person, leads.Subject(foe.id, foe.name, foe.id, foe.id, foe.line, foe))
    return True


@hooks.trace_ended
def _officer_finds(here: Here, trace: Trace[Any]) -> None:
    if isinstance(trace.rider, Inquiry) and trace.rider.official and trace.outcome == "found":
        text = f"NetWatch has traced {trace.rider.subject} to {here.name}, and is sending people round."
        told = here.tell(Events.located, text, entry=here.id, quarry=trace.quarry)
        told.event.runner = "" if trace.trail else trace.quarry


@hooks.gm_verb("trace")
def gm_trace(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Have NetWatch trace the runner whom you have picked."""
    if runner and runner.jacked_in:
        side, rider = Side("NetWatch", _OFFICERS_STRENGTH), Inquiry(subject=runner.name, official=True)
        start = partial(tracing.start, here, runner, side, rider=rider)
        act = logged(here, f"has NetWatch trace {runner.name}", start, runner)
        yield Option("", "NetWatch traces them", act, takes=FREE)

"""Traces: messages that walk a line or a trail backwards, one link a turn. The rule set decides how each hop goes."""

from collections.abc import Sequence

from netd.core import lines
from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.state import Runner, Trace

_ENDINGS = {
    "found": "finds its source at",
    "lost": "dies at",
    "shed": "is stopped by a private LDL at",
    "cold": "goes cold at",
}


def trace_runner(
    here: AnyHere,
    runner: Runner,
    by: str,
    power: int,
    *,
    asker: str = "",
    rider: object = None,
    fort: str | None = None,
) -> None:
    """Starts down the line of a runner who is here. This node is its first hop.

    `fort` is the fort whose defences run it, or empty if none does. By default it is this one, unless a runner asks.
    """
    trace = Trace(id=here.new_id("trace"), by=by, quarry=runner.id, power=power, asker=asker, rider=rider)
    fort = here.id * (not asker) if fort is None else fort
    trace.fort = fort if fort in here.world.forts else ""
    trace.run, trace.index = runner.runs, len(runner.line) - 1
    _start(here, trace, runner.name)


def trace_trail(
    here: AnyHere, quarry: str, trail: Sequence[str], by: str, power: int, *, asker: str = "", rider: object = None
) -> None:
    """Starts down the trail of a packet or a program, which ends with this node."""
    trace = Trace(id=here.new_id("trace"), by=by, quarry=quarry, power=power, asker=asker, rider=rider)
    trace.trail, trace.index = list(trail), len(trail) - 1
    _start(here, trace, quarry)


def _start(here: AnyHere, trace: Trace, name: str) -> None:
    here.tell(Events.trace_started, f"{trace.by} starts a trace on {name}.", trace=trace.id, quarry=trace.quarry)
    receive(here, trace)


def receive(here: AnyHere, trace: Trace) -> None:
    if trace.outcome:
        _report(here, trace)
        return
    trace.hops.append(here.id)
    here.tell(Events.trace_hop, f"{trace.by}'s trace reaches {here.name}.", trace=trace.id, quarry=trace.quarry)
    previous = _previous(here, trace)
    if previous is None or not here.online:
        trace.outcome = "cold"
    elif not here.rules.trace_hop(here, trace):
        trace.outcome = "lost"
    elif not previous:
        trace.outcome = "found"
    elif here.graph.atlas.private(previous, here.id):
        trace.outcome = "shed"
    elif not here.graph.up(here.id, previous):
        trace.outcome = "cold"
    else:
        trace.index -= 1
        here.mail(previous, urgent=True).traces.append(trace)
        return
    quarry = trace.quarry if trace.trail else here.world.runner_name(trace.quarry)
    text = f"{trace.by}'s trace on {quarry} {_ENDINGS[trace.outcome]} {here.name}."
    fort = trace.fort or None
    told = here.tell(Events.trace_ended, text, trace=trace.id, quarry=trace.quarry, outcome=trace.outcome, fort=fort)
    told.event.runner = "" if trace.trail else trace.quarry
    here.rules.trace_ended(here, trace)
    _report(here, trace)


def _previous(here: AnyHere, trace: Trace) -> str | None:
    """The node before this one; empty at the source, and None if this node has forgotten the line."""
    if trace.trail:
        return trace.trail[trace.index - 1] if trace.index else ""
    splice = lines.find_splice(here.site, trace.quarry, trace.run, trace.index)
    return splice.previous if splice else None


def _report(here: AnyHere, trace: Trace) -> None:
    asker = here.site.runners.get(trace.asker)
    bound_for = here.whereabouts(trace.asker) if trace.asker in here.beat.whereabouts else trace.hops[0]
    if asker or (bound_for == here.id and trace.asker not in here.beat.whereabouts):
        here.rules.trace_reported(here, trace, asker)
    else:
        here.mail(bound_for, urgent=True).traces.append(trace)

"""Flags, and the starting and stopping of flows."""

from netd.core import limits
from netd.core.events import Events
from netd.core.names import suggest
from netd.core.shapes import read_id
from netd.story.acts import act, named
from netd.story.plot import Plot, flag_topic
from netd.story.story import Cue, Order, Story


def flags_in(plot: Plot) -> set[str]:
    """Those that the prep lists, or that a trigger or a job looks at."""
    parts = (part for each in plot.triggers.values() for part in (each.when, *each.if_, *each.unless))
    needed = (flag for job in plot.prep.jobs.values() for flag in job.needs.flag)
    return {*plot.prep.flags, *needed, *(part.flag for part in parts if part and part.flag)}


@act("flag set")
def _set_flag(story: Story, order: Order) -> None:
    flag, flags = read_id(order.line.slots["FLAG"]), story.state.flags
    called = story.names.cite("flag", flag)
    if flag in flags:
        story.remarks.append(f"The flag {called} is set already.")
        return
    if len(flags) >= limits.FLAGS:
        raise ValueError(f"{limits.FLAGS:,} flags are set already, which is the limit.")
    flags[flag], text = story.turn, f"{order.by} sets the flag {called}."
    story.tell(Events.flag_set, text, order.facts, flag=flag)
    story.cues.append(Cue([flag_topic(flag)], order.facts, text))
    if order.is_gms and flag not in (known := flags_in(story.plot)):
        story.remarks.append(f"No trigger looks at the flag {called}.{suggest(flag, sorted(known))}")


@act("flag clear")
def _clear_flag(story: Story, order: Order) -> None:
    flag = read_id(order.line.slots["FLAG"])
    called = story.names.cite("flag", flag)
    if story.state.flags.pop(flag, None) is None:
        story.remarks.append(f"The flag {called} is not set.{suggest(flag, story.state.flags) * order.is_gms}")
    else:
        story.tell(Events.flag_cleared, f"{order.by} clears the flag {called}.", order.facts, flag=flag)


@act("flow start", "flow stop")
def _switch_flow(story: Story, order: Order) -> None:
    flow, starts = named(story, order, "FLOW"), order.line.form.name == "flow start"
    called = story.names.cite("flow", flow)
    if story.runs(flow) == starts:
        story.remarks.append(f"The flow {called} is {'running' if starts else 'stopped'} already.")
        return
    story.state.flows[flow] = starts
    kind, verb = (Events.flow_started, "starts") if starts else (Events.flow_stopped, "stops")
    story.tell(kind, f"{order.by} {verb} the flow {called}.", {"system": story.world.flows[flow].source}, flow=flow)

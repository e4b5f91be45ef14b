"""The story's step. The keeper calls one of these, and then stores the state and empties the outbox:

    hear(story, events)    as it closes a beat
    keep_time(story)       as it opens one, if `next_time` has come
    do(story, line)        for a line of the GM's
    adopt(story)           when the prep has changed

Each works until nothing more is due. The story changes no node: its orders are inputs of the next beat.
"""

from collections.abc import Iterable

from netd.core.schedules import date_of, first_after
from netd.story import acts, errands, heat, job_step, notes, switches, triggers  # noqa: F401 (importing one registers its acts)
from netd.story.state import Appointment
from netd.story.story import Order, Story
from netwire.gm_lines import Line
from netwire.v1.view_pb2 import Event


def kinds_heard(story: Story) -> frozenset[str]:
    """The kinds of event that could change anything."""
    return story.recall(_kinds_heard)


def _kinds_heard(story: Story) -> frozenset[str]:
    plot = story.plot
    armed = (key[0] for key, names in plot.index.items() if any(triggers.is_armed(story, name) for name in names))
    kinds = [topic for topic in armed if " " not in topic]
    return frozenset([*kinds, *(heat.LISTENERS if plot.prep.heat.active else ()), *job_step.kinds_heard(story)])


def next_time(story: Story, wall_clock: bool) -> int | None:
    """The next turn that the story needs, or the next Unix time."""
    return story.recall(_next_time, wall_clock)


def _next_time(story: Story, wall_clock: bool) -> int | None:
    times = [each.next for each in story.state.appointments.values() if bool(each.schedule.zone) == wall_clock]
    if not wall_clock and (pending := story.recall(triggers.soonest)):
        times.append(pending.due)
    times += errands.times(story, wall_clock)
    if not wall_clock:
        times.append(job_step.next_turn(story))
    return min((time for time in times if time is not None), default=None)


def hear(story: Story, events: Iterable[Event], *, after_order: bool = False) -> None:
    """`after_order` says that a runner gave an order in this beat."""
    if after_order:
        triggers.end_streaks(story)
    kinds = kinds_heard(story)
    for event in events if kinds else ():
        if event.kind in kinds:
            story.cues.append(cue := story.cue(event))
            if story.plot.prep.heat.active and (listener := heat.LISTENERS.get(event.kind)):
                listener(story, cue)
            job_step.hear(story, cue)
            _settle(story)
            kinds = kinds_heard(story)
    job_step.settle(story)


def keep_time(story: Story) -> None:
    """A schedule that has come round more than once since it was last looked at counts once."""
    for name, appointment in list(story.state.appointments.items()):
        schedule = appointment.schedule
        now = int(story.wall) if schedule.zone else story.turn
        if appointment.next is not None and appointment.next <= now:
            cause = f"Its time came, at {date_of(schedule, story.world, appointment.next)}."
            appointment.next = first_after(schedule, story.world, now)
            story.touch()
            story.state.streaks.pop(name, None)
            if schedule.zone:
                triggers.end_streaks(story)
            triggers.set_off(story, name, {}, cause)
    errands.keep_time(story)
    job_step.keep_time(story)
    _settle(story)
    job_step.settle(story)


def do(story: Story, line: Line) -> None:
    """Raises ValueError, having changed nothing."""
    acts.carry_out(story, Order(line))
    triggers.end_streaks(story)
    _settle(story)
    job_step.settle(story)


def adopt(story: Story) -> None:
    """What is stored of a trigger that is gone goes with it. One that is edited keeps its past."""
    state, known = story.state, story.plot.triggers
    before = len(state.pending), len(state.records)
    state.pending = [each for each in state.pending if each.trigger in known]
    state.records = {name: each for name, each in state.records.items() if name in known}
    state.streaks = {name: count for name, count in state.streaks.items() if name in known}
    if before != (len(state.pending), len(state.records)):
        story.touch()
    _make_appointments(story)
    errands.adopt(story)
    job_step.adopt(story)


def _settle(story: Story) -> None:
    while True:
        if story.cues:
            triggers.hear(story, story.cues.popleft())
        elif (pending := story.recall(triggers.soonest)) and pending.due <= story.turn:
            triggers.ripen(story, pending)
        else:
            break
    if story.changed:
        _make_appointments(story)


def _make_appointments(story: Story) -> None:
    """Each trigger with a schedule has one for as long as it can fire."""
    old, new = story.state.appointments, {}
    for name, schedule in story.plot.schedules.items():
        if not triggers.is_armed(story, name):
            continue
        if name in old and old[name].schedule == schedule:
            new[name] = old[name]
        else:
            now = int(story.wall) if schedule.zone else story.turn or -1  # the Net's first moment counts
            new[name] = Appointment(schedule=schedule, next=first_after(schedule, story.world, now))
    if new != old:
        story.state.appointments = new
        story.touch()

"""What the GM is shown of the story, and the answer to why a trigger has or has not fired."""

from collections.abc import Iterable, Iterator

from netd.core import limits
from netd.core.names import spaced, titled
from netd.core.schedules import date_of
from netd.story import acts, conditions, heat, job_cards, notes, switches, triggers, words
from netd.story.prep import When
from netd.story.state import Pending
from netd.story.story import Story
from netwire import gm_lines
from netwire.v1.gm_pb2 import FlagStatus, HeatStatus, LineForm, PendingTrigger, StoryStatus, TriggerStatus
from netwire.v1.view_pb2 import Event


def of(story: Story) -> StoryStatus:
    return StoryStatus(
        flags=_flags(story),
        heat=sorted(_heat(story), key=lambda each: -each.heat),
        pending=(_pending(story, each) for each in sorted(story.state.pending, key=lambda each: each.due)),
        triggers=(_listed(story, name) for name in story.plot.triggers),
        stopped_flows=[name for name in story.world.flows if not story.runs(name)],
        jobs=job_cards.statuses(story),
        synopsis=story.plot.prep.synopsis.strip(),
        notes=notes.statuses(story),
        heat_active=story.plot.prep.heat.active,
        forms=(LineForm(usage=each.usage, help=each.help, in_triggers=each.in_triggers) for each in gm_lines.FORMS),
    )


def _flags(story: Story) -> Iterator[FlagStatus]:
    """Those that the prep lists come first, in its order, which is likely to be the story's."""
    flags, listed = story.state.flags, story.plot.prep.flags
    for flag in dict.fromkeys([*listed, *sorted({*flags, *switches.flags_in(story.plot)})]):
        since = story.date(flags[flag]) if flag in flags else ""
        yield FlagStatus(id=flag, title=titled(flag), set=flag in flags, since=since, about=listed.get(flag, ""))


def _heat(story: Story) -> Iterator[HeatStatus]:
    cools = story.plot.prep.heat.cools
    for owner, held in story.state.grudges.items():
        for runner, grudge in held.items():
            if level := heat.level(story, owner, runner):
                cold = grudge.since + grudge.heat * cools
                yield HeatStatus(
                    owner=owner,
                    owner_name=story.names.of("owner", owner),
                    runner=runner,
                    runner_name=story.names.of("runner", runner),
                    heat=level,
                    cold_at=story.date(cold) if cools and cold <= limits.DURATION_S else "",
                    reasons=grudge.reasons,
                )


def _pending(story: Story, pending: Pending) -> PendingTrigger:
    return PendingTrigger(
        id=pending.id,
        trigger=pending.trigger,
        title=story.names.of("trigger", pending.trigger),
        turn=pending.due,
        time=story.date(pending.due),
        in_s=max(0, pending.due - story.turn),
        asking=pending.asking,
        question=acts.in_prose(story, story.plot.triggers[pending.trigger].question, pending.facts),
        cause=pending.cause,
        actions=words.actions(story, pending.trigger, pending.facts),
    )


def _trigger(story: Story, name: str) -> TriggerStatus:
    record, own = story.past(name), triggers.pending_of(story, name)
    shown = TriggerStatus(id=name, sentence=words.sentence(story.names, story.plot.triggers[name]), fired=record.fired)
    shown.title = story.names.of("trigger", name)
    if own:
        shown.state = "asking" if any(each.asking for each in own) else "pending"
    else:
        shown.state = "off" if record.off else "waiting" if triggers.is_armed(story, name) else "done"
    if record.fired:
        shown.last_fired = story.date(record.fired_at)
    if (appointment := story.state.appointments.get(name)) and appointment.next is not None:
        shown.next = str(date_of(appointment.schedule, story.world, appointment.next))
    return shown


def _listed(story: Story, name: str) -> TriggerStatus:
    """It has no next time for as long as its conditions would keep it from firing then."""
    shown = _trigger(story, name)
    if shown.next and conditions.standing_hindrance(story, story.plot.triggers[name]):
        shown.next = ""
    return shown


def why(story: Story, typed: str, log: Iterable[Event]) -> TriggerStatus:
    """`log` is the GM's, newest first. Raises ValueError."""
    shown = _trigger(story, story.names.find("trigger", triggers.split_firing(typed)[0]))
    shown.why.extend(_past(story, shown))
    if triggers.is_armed(story, shown.id) and (shown.state == "waiting" or story.plot.triggers[shown.id].repeat):
        shown.why.extend(_outlook(story, shown, log))
    return shown


def _past(story: Story, shown: TriggerStatus) -> Iterator[str]:
    name, record = shown.id, story.past(shown.id)
    if record.fired:
        count = "It fired" if record.fired == 1 else f"It has fired {record.fired:,} times, the last"
        yield f"{count} at {shown.last_fired}. The cause: {record.cause}"
    else:
        yield "It has not fired."
    if record.missed:
        yield f"At {story.date(record.missed_at)} it would have gone ahead, but {record.missed}."
    for pending in triggers.pending_of(story, name):
        waits = "waits for your answer" if pending.asking else f"will fire at {story.date(pending.due)}"
        yield f"It {waits}. The cause: {pending.cause}"
        if not pending.asking and (reason := conditions.hindrance(story, story.plot.triggers[name], pending.facts)):
            yield f"If its time had come just now, it would have been called off, as {reason}."
    if not triggers.is_armed(story, name):
        yield f"{record.off or 'It does not repeat.'} Nothing sets it off until you let it fire again."


def _outlook(story: Story, shown: TriggerStatus, log: Iterable[Event]) -> Iterator[str]:
    """What it is waiting for, and how near that has come."""
    trigger = story.plot.triggers[shown.id]
    if not (when := trigger.when):
        yield "It waits for nothing, so it fires only when you or another trigger fire it."
    elif when.schedule:
        yield f"Its time next comes at {shown.next}." if shown.next else "Its time is past."
    elif when.flag in story.state.flags:
        since, flag = story.date(story.state.flags[when.flag]), story.names.cite("flag", when.flag)
        yield f"The flag {flag} has been set since {since}. It must be cleared and set again to set this off."
    elif when.flag:
        yield f"It waits for the flag {story.names.cite('flag', when.flag)}, which is not set."
    elif when.heat:
        idle = " Heat is off, so only you or a trigger can raise it." * (not story.plot.prep.heat.active)
        highest = heat.highest(story, when.owner, when.runner)
        yield f"It waits for heat to rise to {when.heat} from below. The highest now is {highest}.{idle}"
    else:
        yield _nearest(story, shown.id, when, log)
    if when and not story.past(shown.id).missed and (reason := conditions.standing_hindrance(story, trigger)):
        yield f"If it had been set off just now, it would not have fired, as {reason}."


def _nearest(story: Story, name: str, when: When, log: Iterable[Event]) -> str:
    """The latest event that fits, or else the latest of those that come closest."""
    best: tuple[int, str] = -1, f"It waits for the event '{spaced(when.event)}', and the recent log has none."
    for event in (each for each in log if each.kind == when.event):
        cue, at = story.cue(event), story.date(event.turn)
        if not (reason := conditions.misfit(story, when, cue)):
            unseen = "" if name in story.state.records else " That was before this trigger came into play."
            return f"The latest event that fits it was at {at}: {cue.cause}{unseen}"
        if (shared := len(when.wanted.items() & cue.facts.items())) > best[0]:
            best = shared, f"The nearest miss was at {at}: {cue.cause} That did not count, as {reason}."
    return best[1]

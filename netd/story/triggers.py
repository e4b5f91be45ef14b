"""A trigger's life.

    waiting --set off--> pending --its time comes--> asking --the GM agrees--> fired

It passes through `pending` even if it is to fire at once, so all that one happening sets off are judged before any of
them acts. Its conditions are looked at as it is set off, and again when its time comes. Once it has fired or been
cancelled it is `done`, unless it repeats.
"""

from netd.core import limits
from netd.core.events import Events
from netd.core.names import listed, slug
from netd.core.times import duration_in_words, read_duration
from netd.story import acts, conditions, words
from netd.story.acts import act
from netd.story.plot import Key
from netd.story.state import Facts, Pending
from netd.story.story import Cue, Order, Story
from netwire.gm_lines import Line


def _called(story: Story, name: str) -> str:
    return story.names.cite("trigger", name)


def is_armed(story: Story, name: str) -> bool:
    record = story.state.records.get(name)
    return not (record and (record.off or (record.done and not story.plot.triggers[name].repeat)))


def pending_of(story: Story, name: str) -> list[Pending]:
    return story.recall(_by_trigger).get(name, [])


def _by_trigger(story: Story) -> dict[str, list[Pending]]:
    found: dict[str, list[Pending]] = {}
    for pending in story.state.pending:
        found.setdefault(pending.trigger, []).append(pending)
    return found


def _listening(story: Story, key: Key) -> list[str]:
    """It leaves out those that nothing could come of, so that they cost an order nothing."""

    def may_matter(name: str) -> bool:
        trigger, missed = story.plot.triggers[name], story.past(name).missed
        if not is_armed(story, name) or (pending_of(story, name) and not trigger.repeat):
            return False
        return not (missed and missed == conditions.standing_hindrance(story, trigger))

    return [name for name in story.plot.index[key] if may_matter(name)]


def hear(story: Story, cue: Cue) -> None:
    plot = story.plot
    names = [name for key in plot.keys(cue.topics, cue.facts) for name in story.recall(_listening, key)]
    for name in sorted(names, key=plot.places.__getitem__):
        if (when := plot.triggers[name].when) and not conditions.misfit(story, when, cue):
            set_off(story, name, cue.facts, cue.cause)


def set_off(story: Story, name: str, facts: Facts, cause: str) -> None:
    trigger, own = story.plot.triggers[name], pending_of(story, name)
    if own and not trigger.repeat:
        return
    if own and trigger.when and trigger.when.heat:  # an owner does not do one thing twice, for two runners
        actions = words.actions(story, name, facts)
        if any(words.actions(story, name, each.facts) == actions for each in own):
            return
    if reason := conditions.hindrance(story, trigger, facts):
        _miss(story, name, reason)
    elif (trigger.after or trigger.asks) and (reason := _lack_of_room(story, own)):
        if _miss(story, name, reason):
            text = f"The trigger {_called(story, name)} is not set off, as {reason}."
            story.tell(Events.trigger_dropped, text, facts, loud=True, trigger=name)
    else:
        pending = _add(story, name, facts, cause, story.turn + trigger.after)
        if trigger.after:
            text = f"The trigger {_called(story, name)} is set off, and will fire at {story.date(pending.due)}."
            text += f" The cause: {cause}"
            story.tell(Events.trigger_pending, text, facts, trigger=name, firing=pending.id, due=pending.due)


def _lack_of_room(story: Story, own: list[Pending]) -> str:
    if len(own) >= limits.PENDING_OF_ONE:
        return f"it was pending {limits.PENDING_OF_ONE:,} times already, which is the limit"
    if len(story.state.pending) >= limits.PENDING_TRIGGERS:
        return f"{limits.PENDING_TRIGGERS:,} triggers were pending already, which is the limit"
    return ""


def _miss(story: Story, name: str, reason: str) -> bool:
    """Says whether the reason is a new one."""
    if is_new := story.past(name).missed != reason:
        record = story.record(name)
        record.missed, record.missed_at = reason, story.turn
    return is_new


def _add(story: Story, name: str, facts: Facts, cause: str, due: int) -> Pending:
    state, story.record(name).missed = story.state, ""
    state.serial += 1
    state.pending.append(Pending(trigger=name, number=state.serial, due=due, facts=facts, cause=cause))
    return state.pending[-1]


def _remove(story: Story, unwanted: list[Pending]) -> None:
    identities = set(map(id, unwanted))
    story.state.pending = [each for each in story.state.pending if id(each) not in identities]
    story.touch()


def soonest(story: Story) -> Pending | None:
    """Of those that wait for their time."""
    return min((each for each in story.state.pending if not each.asking), key=lambda each: each.due, default=None)


def ripen(story: Story, pending: Pending) -> None:
    """Its time has come."""
    name, facts, trigger = pending.trigger, pending.facts, story.plot.triggers[pending.trigger]
    if not pending.forced and (reason := conditions.hindrance(story, trigger, facts)):
        _remove(story, [pending])
        _miss(story, name, reason)
        story.tell(
            Events.trigger_dropped,
            f"The trigger {_called(story, name)} is called off, as {reason}.",
            facts,
            trigger=name,
        )
    elif trigger.asks and not pending.allowed:
        pending.asking = True
        story.tell(Events.trigger_asked, words.question(story, pending), facts, trigger=name, firing=pending.id)
    elif _streak(story, name) >= limits.TRIGGER_STREAK:
        _stop_runaways(story)
    else:
        _fire(story, pending)


def _fire(story: Story, pending: Pending) -> None:
    name, facts, trigger = pending.trigger, pending.facts, story.plot.triggers[pending.trigger]
    _remove(story, [pending])
    story.state.streaks[name] = _streak(story, name) + 1
    record = story.record(name)
    record.fired, record.fired_at, record.cause = record.fired + 1, story.turn, pending.cause
    record.done = not trigger.repeat
    text = f"The trigger {_called(story, name)} fires. The cause: {pending.cause}"
    story.tell(Events.trigger_fired, text, facts, trigger=name, firing=pending.id)
    _carry_out(story, name, trigger.yes_lines, facts)


def _carry_out(story: Story, name: str, lines: list[Line], facts: Facts) -> None:
    for line in lines:
        order = Order(acts.fill(story, line, facts), f"The trigger {_called(story, name)}", facts)
        try:
            if lacking := [each for each in acts.blanks(line) if each not in facts]:
                raise ValueError(f"What set it off had no {lacking[0]}.")
            acts.carry_out(story, order)
        except ValueError as error:
            story.drop(order, error)


def _streak(story: Story, name: str) -> int:
    paused = story.turn - story.past(name).fired_at >= limits.TRIGGER_PAUSE_TURNS
    return 0 if paused else story.state.streaks.get(name, 0)


def end_streaks(story: Story) -> None:
    """Something has come from outside the story, so what fires next is not a part of the same chain."""
    if story.state.streaks:
        story.state.streaks.clear()
        story.changed = True  # nothing that is recalled depends on them


def _stop_runaways(story: Story) -> None:
    names = [name for name in story.state.streaks if 2 * _streak(story, name) >= limits.TRIGGER_STREAK]
    named = listed(_called(story, name) for name in names)
    who = f"triggers {named} kept setting each other" if names[1:] else f"trigger {named} kept being set"
    reason = f"The {who} off, up to the limit of {limits.TRIGGER_STREAK} firings in a row."
    for name in names:
        story.record(name).off = reason
        _remove(story, pending_of(story, name))
        del story.state.streaks[name]
    they_are, them = ("They are", "them") if names[1:] else ("It is", "it")
    text = f"{reason} {they_are} switched off, until you let {them} fire again."
    story.tell(Events.triggers_stopped, text, triggers=" ".join(names))


# The lines that begin with "trigger".


def _meant(story: Story, order: Order) -> tuple[str, list[Pending]]:
    """The trigger, and the one of its pending firings that is named, or else all of them."""
    typed, number = split_firing(order.line.slots["TRIGGER"])
    own = pending_of(story, name := story.names.find("trigger", typed))
    if number and not (own := [each for each in own if str(each.number) == number]):
        raise ValueError(f"{name}.{number} is not pending.")
    return name, own


def split_firing(typed: str) -> tuple[str, str]:
    """The trigger's name, and the number of a firing if there is one."""
    name, _, number = typed.rpartition(".")
    return (name, number) if slug(name) and number.isdecimal() else (typed, "")


def _need_pending(order: Order, name: str, own: list[Pending], advice: str = "") -> bool:
    """A trigger's line need not know whether another is pending, but the GM is told."""
    if not own and order.is_gms:
        raise ValueError(f"The trigger {name} is not pending.{advice}")
    return bool(own)


@act("trigger fire")
def _fire_now(story: Story, order: Order) -> None:
    name, own = _meant(story, order)
    trigger, text = story.plot.triggers[name], f"{order.by} fires the trigger {_called(story, name)}."
    facts = dict(trigger.when.wanted if trigger.when else {})
    if "RUNNER" in order.line.slots:
        facts["runner"] = acts.named(story, order, "RUNNER")
        own = [each for each in own if each.facts.get("runner") == facts["runner"]]
    if not own:
        if not (order.is_gms or is_armed(story, name)):
            return
        facts = order.facts | story.facts(**facts)
        if lacking := [each for line in trigger.lines for each in acts.blanks(line) if each not in facts]:
            how = (
                f"Say who that is: trigger fire {name} for RUNNER" if "runner" in lacking else "Give its lines by hand."
            )
            raise ValueError(f"The trigger {name} needs a {{{min(lacking, key=acts.BLANKS.index)}}}. {how}")
        if trigger.asks and not order.is_gms and (reason := _lack_of_room(story, pending_of(story, name))):
            raise ValueError(f"The trigger {name} cannot ask, as {reason}.")
        own = [_add(story, name, facts, text, story.turn)]
    for pending in own:
        pending.due, pending.forced, pending.allowed = story.turn, True, order.is_gms
        pending.asking &= not order.is_gms
    story.tell(Events.gm, text)


@act("trigger delay")
def _delay(story: Story, order: Order) -> None:
    (name, own), length = _meant(story, order), read_duration(order.line.slots["TIME"])
    if _need_pending(order, name, own):
        if max(story.turn, *(each.due for each in own)) + length > 2 * limits.DURATION_S:
            raise ValueError("That is past the end of the campaign's calendar.")
        for pending in own:
            pending.due, pending.asking = max(pending.due, story.turn) + length, False
        until = story.date(min(each.due for each in own))
        text = f"{order.by} puts off the trigger {_called(story, name)} by {duration_in_words(length)}"
        story.tell(Events.gm, f"{text}, until {until}.")


@act("trigger cancel")
def _cancel(story: Story, order: Order) -> None:
    _drop(story, order, "cancels", "cancelled it")


def _drop(story: Story, order: Order, does: str, did: str) -> None:
    name, own = _meant(story, order)
    if _need_pending(order, name, own, f" To keep it from ever firing, give: trigger off {name}"):
        _remove(story, own)
        _miss(story, name, f"{order.by.replace('The', 'the', 1)} {did}")
        story.record(name).done = not story.plot.triggers[name].repeat
        story.tell(Events.trigger_dropped, f"{order.by} {does} the trigger {_called(story, name)}.", trigger=name)


@act("trigger decline")
def _decline(story: Story, order: Order) -> None:
    name, own = _meant(story, order)
    if not story.plot.triggers[name].asks:
        raise ValueError(f"The trigger {name} asks nothing. To drop it, give: trigger cancel {name}")
    _drop(story, order, "answers no to", "answered no")
    for pending in own:
        _carry_out(story, name, story.plot.triggers[name].no_lines, pending.facts)


@act("trigger off")
def _switch_off(story: Story, order: Order) -> None:
    name, _ = _meant(story, order)
    _remove(story, pending_of(story, name))
    story.record(name).off = f"{order.by} switched it off at {story.date(story.turn)}."
    story.tell(Events.gm, f"{order.by} switches off the trigger {_called(story, name)}.")


@act("trigger on")
def _switch_on(story: Story, order: Order) -> None:
    name, _ = _meant(story, order)
    if is_armed(story, name):
        story.remarks.append(f"The trigger {_called(story, name)} is on already.")
        return
    record = story.record(name)
    record.off, record.done = "", False
    story.tell(Events.gm, f"{order.by} lets the trigger {_called(story, name)} fire again.")

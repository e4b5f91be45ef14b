"""Heat: what each owner has noticed of each runner.

It is stored as it was when it last changed, and cooling is worked out when it is read, so it needs no turn. What an
owner does about it is in triggers, of which `plot` supplies the usual ones.
"""

from collections.abc import Callable

from netd.core import limits
from netd.core.events import Events
from netd.story.acts import act, named
from netd.story.plot import heat_topic
from netd.story.state import Grudge
from netd.story.story import Cue, Order, Story

_REASONS_KEPT = 5


def level(story: Story, owner: str, runner: str) -> int:
    if not (grudge := story.state.grudges.get(owner, {}).get(runner)):
        return 0
    cools = story.plot.prep.heat.cools
    return max(0, grudge.heat - ((story.turn - grudge.since) // cools if cools else 0))


def highest(story: Story, owner: str, runner: str) -> int:
    """Of this owner on this runner, where either may be empty for any."""
    pairs = ((each, other) for each, held in story.state.grudges.items() for other in held)
    return max((level(story, *pair) for pair in pairs if owner in ("", pair[0]) and runner in ("", pair[1])), default=0)


def _change(story: Story, owner: str, runner: str, heat: int, reason: str, system: str = "") -> None:
    was, heat = level(story, owner, runner), max(0, min(limits.HEAT, heat))
    held = story.state.grudges.setdefault(owner, {})
    old = held[runner] if was else Grudge()
    forts = story.names.forts.get(owner, [])
    system = next((each for each in (system, old.system, *forts[:1]) if each in forts), "")
    reasons = [*old.reasons, f"{story.date(story.turn)}: {reason}"][-_REASONS_KEPT:]
    held[runner] = Grudge(heat=heat, since=story.turn, system=system, reasons=reasons)
    whose = f"The heat that {story.names.of('owner', owner)} has on {story.names.of('runner', runner)}"
    text = f"{reason} {whose} {'stays at' if heat == was else f'goes from {was} to'} {heat}."
    facts = story.facts(system, runner, owner=owner)
    story.tell(Events.heat_changed, text, facts, owner=owner, heat=heat, change=heat - was)
    story.cues.append(Cue([heat_topic(each) for each in range(was + 1, heat + 1)], facts, text))


@act("heat")
def _by_hand(story: Story, order: Order) -> None:
    owner, runner, change = named(story, order, "OWNER"), named(story, order, "RUNNER"), order.line.slots["CHANGE"]
    heat = int(change) + (level(story, owner, runner) if change[0] in "+-" else 0)
    reason = f"{order.by} changes the heat."
    _change(story, owner, runner, heat, reason, order.facts.get("system", ""))


def _notice(story: Story, system: str, runner: str, offence: str, words: str) -> None:
    """`offence` is the setting that has its heat. Each counts once in a run at each fort."""
    settings, owner = story.plot.prep.heat, story.names.owner_of(system)
    if not (owner and runner and (heat := getattr(settings, offence))) or owner in settings.ignore:
        return
    if not settings.rivals and (runner in story.state.errands or runner in story.plot.prep.errands):
        return
    if (mark := f"{offence} {system}") not in (noticed := story.state.noticed.setdefault(runner, [])):
        noticed.append(mark)
        reason = words.format(system=story.names.of("system", system), runner=story.names.of("runner", runner))
        _change(story, owner, runner, level(story, owner, runner) + heat, reason, system)


def _begin_run(story: Story, cue: Cue) -> None:
    if story.state.noticed.pop(cue.facts.get("runner", ""), None):
        story.touch()


def _alarm(story: Story, cue: Cue) -> None:
    _notice(
        story, cue.facts["system"], cue.facts.get("runner", ""), "alarm", "{runner} has set off the alarm of {system}."
    )


def _trace(story: Story, cue: Cue) -> None:
    if cue.data["outcome"] == "found" and "fort" in cue.data:
        _notice(story, cue.facts["system"], cue.facts.get("runner", ""), "trace", "{system} has traced {runner}.")


def _remote(story: Story, cue: Cue) -> None:
    if cue.data["retaken"] == "true":
        words = "{system} has caught {runner} at one of its remotes."
        _notice(story, cue.facts["system"], cue.facts.get("runner", ""), "tampering", words)


def _packet(story: Story, cue: Cue) -> None:
    """An escort tells the sender, from wherever it is."""
    system, flow = cue.facts["system"], story.world.flows.get(cue.data["flow"])
    if flow and system not in (flow.source, flow.target):
        system = flow.source
    _notice(story, system, cue.facts.get("runner", ""), "tampering", "{system} has caught {runner} at its packets.")


# What owners learn from each kind of event.
LISTENERS: dict[str, Callable[[Story, Cue], None]] = {
    "jacked_in": _begin_run,
    "alarm": _alarm,
    "trace_ended": _trace,
    "remote": _remote,
    "packet_refused": _packet,
    "tampering_noticed": _packet,
}

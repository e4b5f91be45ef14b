"""Whether a happening fits a trigger's `when`, and whether its `if` and `unless` let it fire.

Each answer is a reason in words, which is empty if nothing stands in the way. So what the GM is told on asking why is
what decided it.
"""

from collections.abc import Iterator, Mapping

from netd.core.names import slug
from netd.story import heat
from netd.story.prep import Condition, Trigger, When
from netd.story.state import Facts
from netd.story.story import Cue, Story

# An event with one of these set is not what its kind suggests, so it counts only for a trigger that asks for it.
_EXCEPTIONS = {"retaken": "the fort took the remote back", "held": "it was a runner's own copy"}
_WHO = {"true": "it was about an NPC", "false": "it was about a player's runner", "": "it was about no runner"}


def _compare(story: Story, wanted: Mapping[str, str], facts: Facts) -> Iterator[tuple[bool, str]]:
    for fact, value in wanted.items():
        actual = facts.get(fact, "")
        if fact == "npc":
            yield actual == value, _WHO[actual]
        elif actual == value:
            yield True, f"the {fact} was {story.names.cite(fact, value)}"
        else:
            was = f"the {fact} was {story.names.cite(fact, actual)}" if actual else f"it had no {fact}"
            yield False, f"{was}, and the trigger wants {story.names.cite(fact, value)}"


def misfit(story: Story, when: When, cue: Cue) -> str:
    for fits, words in _compare(story, when.wanted, cue.facts):
        if not fits:
            return words
    for key, value in when.data.items():
        if slug(actual := cue.data.get(key, "")) != slug(value):
            return f"its {key} was '{actual}', and the trigger wants '{value}'"
    return next(
        (words for key, words in _EXCEPTIONS.items() if cue.data.get(key) == "true" and key not in when.data), ""
    )


def _parts(story: Story, condition: Condition, facts: Facts) -> Iterator[tuple[bool, str]]:
    """For each of its keys, whether that holds, and how things stand."""
    wanted = dict(condition.wanted)
    if flag := condition.flag:
        holds = flag in story.state.flags
        yield holds, f"the flag {story.names.cite('flag', flag)} was {'set' if holds else 'not set'}"
    if other := condition.fired:
        holds = story.past(other).fired > 0
        yield holds, f"the trigger {story.names.cite('trigger', other)} had {'fired' if holds else 'not fired'}"
    if condition.heat:
        owner, runner = (wanted.pop(fact, facts.get(fact, "")) for fact in ("owner", "runner"))
        holds = heat.highest(story, owner, runner) >= condition.heat
        whose = f"{story.names.of('owner', owner) or 'any owner'} had on {story.names.of('runner', runner) or 'anyone'}"
        yield holds, f"the heat that {whose} was {'at least' if holds else 'below'} {condition.heat}"
    yield from _compare(story, wanted, facts)


def hindrance(story: Story, trigger: Trigger, facts: Facts) -> str:
    for condition in trigger.if_:
        if unmet := next((words for holds, words in _parts(story, condition, facts) if not holds), ""):
            return unmet
    for condition in trigger.unless:
        parts = list(_parts(story, condition, facts))
        if all(holds for holds, _ in parts):
            return " and ".join(words for _, words in parts)
    return ""


def standing_hindrance(story: Story, trigger: Trigger) -> str:
    """One that holds whatever happens and however much time passes, until the story's state changes."""
    varies = any(each.wanted or each.heat for each in (*trigger.if_, *trigger.unless))
    return "" if varies else hindrance(story, trigger, {})

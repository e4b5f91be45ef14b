"""Triggers as sentences for the GM."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from netd.core import schedules
from netd.core.errands import Errand
from netd.core.names import in_sentence, spaced
from netd.core.times import duration_in_words, read_duration
from netd.story import acts
from netd.story.names import SLOT_KINDS, Names
from netd.story.prep import Condition, Trigger, When
from netd.story.state import Facts, Pending
from netd.story.story import Story
from netwire.gm_lines import FORMS, PROSE, Line

# Any other kind of event, and any fact that its phrase leaves out, is put in plainer words.
_PHRASES = {
    "net_started": "the Net begins",
    "jacked_in": "{runner} jacks in",
    "jacked_out": "{runner} jacks out",
    "entered": "{runner} enters {system}",
    "left": "{runner} leaves {system}",
    "file_copied": "{runner} copies {file}",
    "file_read": "{runner} reads {file}",
    "file_unlocked": "{file} is unlocked",
    "file_edited": "{file} is changed",
    "file_erased": "{file} is erased",
    "remote": "{runner} works {remote}",
    "alarm": "an alarm goes off",
    "trace_ended": "a trace on {runner} ends",
    "wounded": "{runner} is wounded",
    "died": "{runner} dies",
    "packet_touched": "{runner} meddles with a packet of {flow}",
    "packet_delivered": "a packet of {flow} is delivered",
    "packet_missed": "a packet of {flow} is missed",
    "errand_began": "{runner} sets out on an errand to {system}",
    "errand_ended": "an errand of {runner} to {system} ends",
    "job_offered": "{job} is offered",
    "job_accepted": "{runner} accepts {job}",
    "job_done": "{runner} delivers {job}",
    "job_failed": "{runner} fails {job}",
    "fenced": "{runner} sells {file} to a fence",
    "popup_opened": "{system} comes onto the Net",
    "popup_closed": "{system} leaves the Net",
}
_ANYTHING = {fact: f"a {fact}" for fact in ("runner", "system", "file", "remote", "flow", "job")}
_GOALS = {  # with no name, and with one
    "file": ("take a file from {target}", "take the file {subject} from {target}"),
    "remote": ("work a remote in {target}", "work the remote {subject} in {target}"),
    "packet": ("catch a packet in {target}", "catch a packet of the flow {subject} in {target}"),
    "patrol": ("patrol {target}",),
}
_FORT_ORDERS = {each.usage.removeprefix("system SYSTEM "): each for each in FORMS}
_NAMED_SLOTS = SLOT_KINDS | {"FLAG": "flag", "FILE": "file"}
_NARROWINGS = {"system": "at {}", "owner": "at a fort of {}", "runner": "about {}"}


def errand(names: Names, sent: Errand) -> str:
    """It follows "to"."""
    if sent.job:
        return f"do the job {names.cite('job', sent.job)}"
    return _goal(names, sent.kind, sent.subject, names.of("system", sent.target))


def _goal(names: Names, kind: str, subject: str, target: str) -> str:
    called = names.cite("flow" if kind == "packet" else kind, subject)
    return _GOALS[kind][bool(subject)].format(target=target, subject=called)


def _things(names: Names, wanted: Mapping[str, str]) -> dict[str, str]:
    """What to call each thing that the filters name. The party, and being an NPC, are part of the runner."""
    things = {fact: names.cite(fact, value) for fact, value in wanted.items()}
    party, npc = things.pop("party", ""), things.pop("npc", "")
    if "runner" not in things and (party or npc):
        things["runner"] = (
            f"a runner of the party {party}" if party else "an NPC" if npc == "true" else "a player's runner"
        )
    return things | {fact: f"the {fact} {things[fact]}" for fact in things if fact not in _NARROWINGS}


def has_phrase(event: str) -> bool:
    return event in _PHRASES


def happening(event: str) -> str:
    """A kind of event, in words that follow "When"."""
    return _PHRASES[event].format_map(_ANYTHING) if event in _PHRASES else event.replace("_", " ")


def cause(names: Names, when: When) -> str:
    things = _things(names, when.wanted)
    if when.schedule:
        return schedules.in_words(when.schedule)
    if when.flag:
        return f"When the flag {names.cite('flag', when.flag)} is set"
    if when.heat:
        owner, runner = things.get("owner", "an owner"), things.get("runner", "a runner")
        return f"When the heat that {owner} has on {runner} reaches {when.heat}"
    phrase = _PHRASES.get(when.event, f"the event '{spaced(when.event)}' happens")
    more = [_NARROWINGS.get(fact, "about {}").format(things[fact]) for fact in things if f"{{{fact}}}" not in phrase]
    more += [f"with the {key} {value}" for key, value in when.data.items()]
    return " ".join(["When", phrase.format_map(_ANYTHING | things), *more])


def _condition(names: Names, condition: Condition) -> Iterator[str]:
    things = _things(names, condition.wanted)
    if condition.flag:
        yield f"the flag {names.cite('flag', condition.flag)} is set"
    if condition.fired:
        yield f"the trigger {names.cite('trigger', condition.fired)} has fired"
    if condition.heat:
        owner, runner = (
            things.pop(fact) if fact in condition.wanted else f"the {fact}" for fact in ("owner", "runner")
        )
        yield f"the heat that {owner} has on {runner} is {condition.heat} or more"
    yield from (f"it is {_NARROWINGS.get(fact, 'about {}').format(thing)}" for fact, thing in things.items())


def action(names: Names, line: Line) -> str:
    def called(slot: str, text: str) -> str:
        if slot not in PROSE and (blank := acts.BLANK.fullmatch(text)):
            return f"that {blank[1].lower()}"
        if slot == "TIME":
            with suppress(ValueError):
                return duration_in_words(read_duration(text))
        if slot in _NAMED_SLOTS:
            return names.cite(_NAMED_SLOTS[slot], text.casefold())
        return in_sentence(text) if slot == "AUTHOR" else text

    slots, order = line.slots, line.slots.get("ORDER", "").casefold()
    if order in _FORT_ORDERS and "OWNER" in slots:
        return Line(_FORT_ORDERS[order], {"SYSTEM": f"every fort of {called('OWNER', slots['OWNER'])}"}).in_words
    if order.startswith("give key ") and "RUNNER" in slots:
        return f"give {called('RUNNER', slots['RUNNER'])} the key to {called('SYSTEM', order.split(maxsplit=2)[2])}"
    said = {slot: called(slot, text) for slot, text in slots.items()}
    if change := slots.get("CHANGE"):
        verb, joint = {"+": ("raise", "by"), "-": ("lower", "by")}.get(change[0], ("set", "to"))
        return f"{verb} {said['RUNNER']}'s heat with {said['OWNER']} {joint} {change.lstrip('+-')}"
    kind, _, subject = (part.strip() for part in slots.get("GOAL", "").casefold().partition(":"))
    if kind in _GOALS and len(_GOALS[kind]) > bool(subject) and not acts.BLANK.search(subject):
        return f"send {said['NPC']} to {_goal(names, kind, subject, said['TARGET'])}"
    return Line(line.form, said).in_words


def sentence(names: Names, trigger: Trigger) -> str:
    """Such as: When a runner copies the file Ledger at The Bank, wait 2 days, and then: close The Bank."""
    parts = [cause(names, trigger.when) if trigger.when else "When it is fired"]
    for word, joint, conditions in (("if", " and ", trigger.if_), ("unless", " or ", trigger.unless)):
        if conditions:
            parts.append(f"{word} {joint.join(' and '.join(_condition(names, each)) for each in conditions)}")
    first = [f"wait {duration_in_words(trigger.after)}"] * bool(trigger.after)
    first += [f'ask the GM "{trigger.question}"' if trigger.question else "ask the GM"] * trigger.asks
    opening = ", ".join([*parts, *first, *["and then"] * bool(first)])
    yes, no = ("; ".join(action(names, line) for line in lines) for lines in (trigger.yes_lines, trigger.no_lines))
    otherwise = no and f" If the answer is no: {no}."
    return f"{opening}: {yes}.{otherwise} It fires {'every time' if trigger.repeat else 'once'}."


def actions(story: Story, name: str, facts: Facts) -> list[str]:
    return [action(story.names, acts.fill(story, line, facts)) for line in story.plot.triggers[name].yes_lines]


def question(story: Story, pending: Pending) -> str:
    if asked := story.plot.triggers[pending.trigger].question:
        return acts.in_prose(story, asked, pending.facts)
    doing = "; ".join(actions(story, pending.trigger, pending.facts))
    name = story.names.cite("trigger", pending.trigger)
    return f"The trigger {name} is ready to {doing}. The cause: {pending.cause} Let it fire?"

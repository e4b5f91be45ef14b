"""The story as a picture of what leads to what, and the parts that the sentence of a trigger is built from."""

from collections.abc import Iterator
from pathlib import Path

from netd.campaign import forms
from netd.campaign.document import CampaignError
from netd.campaign.field_specs import Spec, in_words
from netd.campaign.kinds import KINDS
from netd.campaign.load import Campaign, load
from netd.campaign.references import slot_lists
from netd.campaign.shelves import Shelves
from netd.core.events import Events, Level
from netd.core.field_hints import Refers
from netd.core.names import slug
from netd.story import acts, job_terms, words
from netd.story.checks import facts_of
from netd.story.prep import FILTERS, Trigger, When
from netwire import gm_lines
from netwire.gm_lines import Line
from netwire.v1.prep_pb2 import Field, Option, StoryOutline, Subject

_CONTROLS = {"TEXT": Field.LONG_TEXT, "TIME": Field.DURATION, "AMOUNT": Field.WHOLE_NUMBER}
_HELP = {
    "AMOUNT": "A negative amount takes money.",
    "AUTHOR": "Who it is signed by.",
    "CHANGE": "Such as +2 or -1, or with no sign, the new level.",
    "NAME": "What the file is called.",
    "ORDER": "Any order that you could give it yourself.",
    "TEXT": "It may hold {runner}, {system}, {file} and {owner}, which stand for what set the trigger off.",
}
_BLANKS = {"fort": "system", "runner": "runner", "file": "file", "owner": "owner"}  # by the list that each is on
# The lines that bring about an event which a trigger may wait for, with the slot that says where or of what.
_CAUSES = {
    "popup open": (Events.popup_opened, "system", "FORT"),
    "popup close": (Events.popup_closed, "system", "FORT"),
    "flow start": (Events.flow_started, "flow", "FLOW"),
    "flow stop": (Events.flow_stopped, "flow", "FLOW"),
    "system harden": (Events.hardened, "system", "SYSTEM"),
    "system recode": (Events.recoded, "system", "SYSTEM"),
    "system guard": (Events.guarded, "system", "SYSTEM"),
    "system post": (Events.posted, "system", "SYSTEM"),
    "system send": (Events.packet_sent, "flow", "FLOW"),
    "runner hunt": (Events.hunter_sent, "runner", "RUNNER"),
}


def outline(folder: Path) -> StoryOutline:
    """While the campaign has errors, it has no picture."""
    found = StoryOutline(actions=[_action_form(each) for each in gm_lines.FORMS if each.in_triggers])
    kinds = Shelves(folder).rules.events.kinds()
    for name, kind in kinds.items():
        has = facts_of(When(event=name), kinds)
        found.events.add(
            kind=name,
            label=words.happening(name),
            filters=[each for each in FILTERS if each in has],
            data=[each for each in kind.fields if each not in FILTERS],
            blanks=[f"{{{each}}}" for each in acts.BLANKS if each in has],
            common=words.has_phrase(name) or kind.level is Level.LOUD,
        )
    found.events.sort(key=lambda each: (not each.common, each.label))
    try:
        _Picture(load(folder), found).draw()
    except CampaignError:
        return found
    return found


def _action_form(form: gm_lines.Form) -> StoryOutline.ActionForm:
    shown = StoryOutline.ActionForm(usage=form.usage, words=form.help)
    for slot in form.pattern.groupindex:
        lists = slot_lists(slot)
        spec = Spec(_CONTROLS.get(slot, Field.LINE), in_words(slot.lower()), _HELP.get(slot, ""))
        if lists:
            spec.control, spec.refers = Field.REFERENCE, Refers(*lists, open=not {*lists} & {*KINDS, "owner"})
        field = forms.blank_field(slot, spec)
        blanks = [_BLANKS[each] for each in lists if each in _BLANKS]
        field.options.extend(Option(value=f"{{{each}}}", label=f"That {each}") for each in blanks)
        shown.slots.append(field)
    return shown


class _Picture:
    def __init__(self, campaign: Campaign, drawn: StoryOutline) -> None:
        self._campaign, self._drawn = campaign, drawn
        self._nodes: set[str] = set()
        self._edges: set[tuple[str, str, str]] = set()
        self._awaited: dict[str, list[tuple[When, str]]] = {}  # by the kind of event, each with its node

    def draw(self) -> None:
        triggers = self._campaign.story.triggers
        for name, trigger in triggers.items():
            self._node("trigger", name, trigger.title, words.sentence(self._campaign.names, trigger))
        for name, job in (jobs := self._campaign.story.jobs).items():
            self._node("job", name, job.title, job_terms.offer(self._campaign.names, job))
        for name, ending in self._campaign.story.endings.items():
            self._node("ending", name, ending.title, ending.text or ending.read_aloud)
        for name, job in jobs.items():
            for source in (*map(self._flag, job.needs.flag), *(f"job {each}" for each in job.needs.job)):
                self._edge(source, f"job {name}", "allows")
        for name, trigger in triggers.items():
            self._causes(f"trigger {name}", trigger)
        for name, trigger in triggers.items():
            for lines, proviso in ((trigger.yes_lines, ""), (trigger.no_lines, ", if you answer no")):
                for target, label, hinders in (effect for line in lines for effect in self._effects(line)):
                    self._edge(f"trigger {name}", target, label + proviso, hinders=hinders)

    def _node(self, kind: str, name: str, label: str = "", text: str = "") -> str:
        if (key := f"{kind} {name}") not in self._nodes:
            self._nodes.add(key)
            opens = kind in KINDS and name in self._campaign.sources.get(KINDS[kind].section, ())
            subject = Subject(kind=kind, id=name) if opens else None
            self._drawn.nodes.add(id=key, kind=kind, label=label or in_words(name), text=text, subject=subject)
        return key

    def _flag(self, flag: str) -> str:
        return self._node("flag", flag, text=self._campaign.story.flags.get(flag, ""))

    def _edge(self, source: str, target: str, label: str, *, hinders: bool = False) -> None:
        if (source, target, label) not in self._edges:
            self._edges.add((source, target, label))
            self._drawn.edges.add(source=source, target=target, label=label, hinders=hinders)

    def _causes(self, node: str, trigger: Trigger) -> None:
        if (when := trigger.when) and when.job:
            self._edge(f"job {when.job}", node, f"when {words.happening(when.event)}")
        elif when:
            self._edge(self._cause(when), node, "sets off")
        for conditions, hinders in ((trigger.if_, False), (trigger.unless, True)):
            for each in conditions:
                needed = [self._flag(each.flag)] if each.flag else []
                for source in needed + ([self._node("trigger", each.fired)] if each.fired else []):
                    self._edge(source, node, "prevents" if hinders else "allows", hinders=hinders)

    def _cause(self, when: When) -> str:
        if when.flag:
            return self._flag(when.flag)
        if when.event == Events.trigger_fired.name and when.data.get("trigger"):
            return self._node("trigger", slug(when.data["trigger"]))
        said = words.cause(self._campaign.names, when)
        node = self._node("event" if when.event else "heat" if when.heat else "schedule", said, said)
        self._awaited.setdefault(when.event or "heat" * bool(when.heat), []).append((when, node))
        return node

    def _effects(self, line: Line) -> Iterator[tuple[str, str, bool]]:
        first, *rest = line.form.usage.split()
        verb = next((each for each in rest if each.islower()), "")
        for slot, text in line.slots.items():
            lists = slot_lists(slot)
            if slot == "FLAG" and "{" not in text:
                yield self._flag(slug(text)), f"{verb}s", verb == "clear"
            elif lists == (first,) and first in KINDS and first not in ("runner", "flow", "note") and "{" not in text:
                label = {"on": "switches on", "off": "switches off", "": "leads to"}.get(verb, f"{verb}s")
                yield self._node(first, slug(text.partition(".")[0])), label, verb in ("cancel", "off", "withdraw")
        if line.form.name == "errand":
            yield self._node("errand", str(line), "Errand", words.action(self._campaign.names, line)), "starts", False
        elif first == "heat":
            lowers = line.slots["CHANGE"].startswith("-")
            for when, node in self._awaited.get("heat", ()):
                if _fits(when.owner, line.slots["OWNER"]) and _fits(when.runner, line.slots["RUNNER"]):
                    yield node, "lowers" if lowers else "raises", lowers
        elif cause := _CAUSES.get(f"{first} {verb}"):
            kind, fact, slot = cause
            awaited = self._awaited.get(kind.name, ())
            yield from (
                (node, "causes", False) for when, node in awaited if _fits(getattr(when, fact), line.slots[slot])
            )


def _fits(wanted: str, given: str) -> bool:
    return not wanted or "{" in given or slug(given) == wanted

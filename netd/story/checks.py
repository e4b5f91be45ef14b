"""Checking the story's prep against the rest of the campaign, with no node running."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from fnmatch import fnmatchcase

from netd.core import limits
from netd.core.errands import Errand
from netd.core.events import Kind
from netd.core.letters import read_text
from netd.core.money import read_amount
from netd.core.names import slug, suggest
from netd.core.prep import File, Sheet, World
from netd.core.ruleset import RuleSet
from netd.core.shapes import Path, Problem, read_id, unknown_name
from netd.core.times import read_duration
from netd.story import acts, errands
from netd.story.names import SLOT_KINDS, Names
from netd.story.plot import Plot
from netd.story.prep import ABOUT_HEAT, FILTERS, Condition, Filters, StoryPrep, Trigger, When
from netd.story.triggers import split_firing
from netwire import gm_lines
from netwire.gm_lines import Line

_ALWAYS_KNOWN = ("system", *ABOUT_HEAT)  # of any event that has them; the other facts are fields of its data
_FOR_FORTS = ("harden", "recode", "guard", "move")
_PARTLY_LISTED = ("give", "hunt")  # the verbs that take more than the forms of lines show
_BRACES = re.compile(r"\{(\w+)\}")


class Checks:
    """`files` has the ids of the files that each system starts with, and under "" those of runners and flows.

    `built_files` gives a fort's files with any that its rule set adds, and is slow.
    """

    def __init__(
        self,
        prep: StoryPrep,
        rules: RuleSet,
        world: World,
        files: Mapping[str, Collection[str]],
        built_files: Callable[[str], Collection[str]],
    ) -> None:
        self._prep, self._rules, self._world = prep, rules, world
        self._names, self._kinds = Names(world, Plot(prep)), rules.events.kinds()
        self._files, self._built_files = files, built_files
        lines = [line for trigger in prep.triggers.values() for line in trigger.lines]
        self._changes_heat = any(line.form.name == "heat" for line in lines)
        flags = [line.slots["FLAG"] for line in lines if line.form.name == "flag set"]
        self._flags = {*prep.flags, *(slug(flag) for flag in flags if not acts.BLANK.search(flag))}
        self._flag_patterns = {acts.BLANK.sub("*", flag).casefold() for flag in flags if acts.BLANK.search(flag)}
        self._moved = {flow.payload.id for flow in world.flows.values()}
        self._moved |= {slug(line.slots["FILE"]) for line in lines if "FILE" in line.slots}
        given = {File(name=line.slots["NAME"]).id for line in lines if "NAME" in line.slots}
        self._all_files = given.union(*files.values())

    def settings(self) -> Iterator[Problem]:
        """With paths from the top of campaign.yaml."""
        for index, owner in enumerate(self._prep.heat.ignore):
            yield from (each._replace(warning=True) for each in self._name(("heat", "ignore", index), "owner", owner))

    def errands(self, npc: str, sheet: Sheet) -> Iterator[Problem]:
        """With paths from the top of the runner."""
        if not sheet.npc:
            yield Problem(("errands",), "Only an NPC goes on errands. Add 'npc: true', or take them out.")
        for index, each in enumerate(self._prep.errands[npc]):
            if self._names.has("system", each.target):
                yield from self._goal(("errands", index, "goal"), each)
            key, kind, name = ("job", "job", each.job) if each.job else ("target", "system", each.target)
            yield from self._name(("errands", index, key), kind, name)
            if problem := self._names.unfit_for(npc, each):
                yield Problem(("errands", index, "job"), problem)
            if each.at and not each.zone and each.at < self._world.start:
                text = f"That is before the campaign starts, at {self._world.start}."
                yield Problem(("errands", index, "at"), text, warning=True)

    def _goal(self, path: Path, errand: Errand) -> Iterator[Problem]:
        if problem := self._names.misfit(errand):
            yield Problem(path, problem)
        elif errand.kind == "file" and errand.subject:
            yield from self._file(path, errand.subject, errand.target)

    def trigger(self, trigger: Trigger) -> Iterator[Problem]:
        if trigger.when:
            yield from self._when(trigger.when)
        has = facts_of(trigger.when, self._kinds)
        for key, conditions in (("if", trigger.if_), ("unless", trigger.unless)):
            for index, condition in enumerate(conditions):
                yield from self._condition((key, index), condition, has)
        for key, lines in (("do", trigger.yes_lines), ("else", trigger.no_lines)):
            for index, line in enumerate(lines):
                yield from self._line((key, index), line, has)

    def _when(self, when: When) -> Iterator[Problem]:
        yield from self._filters(("when",), when, facts_of(when, self._kinds))
        if when.event:
            yield from unknown_name(("when", "event"), "event", when.event, self._kinds)
        for key in when.data if when.event in self._kinds else ():
            if key not in (fields := self._kinds[when.event].fields):
                listed = f"It has: {', '.join(fields)}." if fields else "It has none."
                yield Problem(("when", "data", key), f"The event {when.event} has no '{key}' in its data. {listed}")
        if when.at and not when.zone and when.at < self._world.start:
            yield Problem(("when", "at"), f"That is before the campaign starts, at {self._world.start}.", warning=True)
        yield from self._flag_and_heat(("when",), when)

    def _condition(self, path: Path, condition: Condition, has: Collection[str]) -> Iterator[Problem]:
        yield from self._filters(path, condition, [*has, *("owner", "runner") * bool(condition.heat)])
        yield from self._flag_and_heat(path, condition)
        if condition.fired:
            yield from self._name((*path, "fired"), "trigger", condition.fired)

    def _flag_and_heat(self, path: Path, part: When | Condition) -> Iterator[Problem]:
        if part.flag:
            yield from self.flag((*path, "flag"), part.flag)
        if part.heat and not (self._prep.heat.active or self._changes_heat):
            yield Problem((*path, "heat"), "Heat is off, so nothing raises it. Add 'heat: on'.", warning=True)

    def _filters(self, path: Path, filters: Filters, has: Collection[str]) -> Iterator[Problem]:
        for fact, value in filters.wanted.items():
            if fact not in has:
                yield Problem((*path, fact), f"What sets this trigger off is never about any {fact}.")
            elif fact == "file":
                yield from self._file((*path, fact), value, filters.system)
            elif self._names.lists(fact):
                yield from self._name((*path, fact), fact, value)

    def _name(self, path: Path, kind: str, name: str) -> Iterator[Problem]:
        if not self._names.has(kind, name):
            yield Problem(path, self._names.unknown(kind, name))

    def flag(self, path: Path, flag: str) -> Iterator[Problem]:
        """Once the GM lists their flags, one that is neither listed nor set by a trigger is a mistake."""
        if flag not in self._flags and not any(fnmatchcase(flag, each) for each in self._flag_patterns):
            hint = suggest(flag, sorted(self._flags)) or " If you set it by hand, list it under 'flags'."
            text = f"There is no flag '{flag}'." if self._prep.flags else f"Nothing sets the flag '{flag}'."
            yield Problem(path, text + hint, warning=not self._prep.flags)

    def _file(self, path: Path, file: str, system: str) -> Iterator[Problem]:
        is_fort = system in self._world.forts
        if is_fort and (file in self._files[system] or file in self._built_files(system)):
            return
        if file not in self._all_files:
            hint = suggest(file, self._files.get(system, ())) or suggest(file, sorted(self._all_files))
            yield Problem(path, f"There is no file '{file}'.{hint}")
        elif is_fort and file not in self._moved:
            yield Problem(path, f"{system} does not hold the file '{file}', and nothing brings it there.", warning=True)

    def _line(self, path: Path, line: Line, has: Collection[str]) -> Iterator[Problem]:
        for blank in acts.blanks(line):
            if blank not in has:
                yield Problem(path, f"What sets this trigger off has no {blank} to put for {{{blank}}}.")
        for slot, text in line.slots.items():
            if unknown := [name for name in _BRACES.findall(text) if name.lower() not in acts.BLANKS]:
                known = ", ".join(f"{{{each}}}" for each in acts.BLANKS)
                yield Problem(
                    path, f"Nothing is put for {{{unknown[0]}}}. Choose from: {known}.", slot in gm_lines.PROSE
                )
            elif not acts.BLANK.search(text) or slot in ("ORDER", "TIME"):
                try:
                    yield from self._slot(path, line, slot, text)
                except ValueError as error:
                    yield Problem(path, str(error))
                    return
        if line.form.name == "errand" and "JOB" in line.slots:
            if _is_fixed(npc := line.slots["NPC"]) and _is_fixed(job := line.slots["JOB"]):
                errand = errands.in_line(line, self._names.find("job", job))
                if problem := self._names.unfit_for(self._names.find("NPC", npc), errand):
                    yield Problem(path, problem)
        elif line.form.name == "errand" and _is_fixed(line.slots.get("GOAL", "file")):
            target = line.slots["TARGET"]
            try:
                errand = errands.in_line(line, self._names.find("system", target) if _is_fixed(target) else "any")
                yield from self._goal(path, errand)
            except ValueError as error:
                yield Problem(path, str(error))
        if line.form.name in ("system", "runner", "owner") and (problem := self._order(line)):
            yield Problem(path, problem)

    def _slot(self, path: Path, line: Line, slot: str, text: str) -> Iterator[Problem]:
        """Raises ValueError too."""
        if slot in SLOT_KINDS:
            self._names.find(SLOT_KINDS[slot], split_firing(text)[0] if slot == "TRIGGER" else text)
        elif slot == "FILE":
            yield from self._file(path, slug(text), slug(line.slots["SYSTEM"]))
        elif slot == "FLAG":
            yield from self.flag(path, read_id(text))
        elif slot == "TIME" and not read_duration(text):
            yield Problem(path, "Say for how long, such as 90s.")
        elif slot == "AMOUNT":
            read_amount(text)
        elif slot == "TEXT" and line.order.split()[0] in ("post", "mail"):
            read_text(text)
        elif slot == "CHANGE" and abs(int(text)) > limits.HEAT:
            yield Problem(path, f"Heat goes from 0 to {limits.HEAT}.")

    def _order(self, line: Line) -> str:
        """What is wrong with a line that a node carries out, given that its names are right."""
        if problem := order_problem(self._rules, line):
            return problem
        verb, slots = line.order.split()[0], line.slots
        ends = [self._names.find("system", slots[each]) for each in ("SYSTEM", "TARGET") if _is_fixed(slots.get(each))]
        if line.form.name == "system" and "ORDER" not in slots:
            if verb == "post" and ends and ends[0] not in self._world.forts.boards:
                return f"{ends[0]} has no board. Give that fort 'board: true'."
            if verb in _FOR_FORTS and (city := next((each for each in ends if each in self._world.ldls), "")):
                return f"'{verb}' is for forts, and {city} is an LDL."
        if verb == "send" and ends and (flow := self._world.flows.get(slug(slots.get("FLOW", "")))):
            return f"That flow is sent by {flow.source}." * (flow.source != ends[0])
        return ""


def facts_of(when: When | None, kinds: Mapping[str, Kind]) -> Collection[str]:
    """The facts that what sets a trigger off may have. A flag, or `trigger fire`, passes on its own cause's."""
    if when and when.event in kinds:
        return [*_ALWAYS_KNOWN, *kinds[when.event].fields]
    return () if when and when.schedule else _ALWAYS_KNOWN if when and when.heat else FILTERS


def _is_fixed(text: str | None) -> bool:
    return bool(text and not _BRACES.search(text))


def order_problem(rules: RuleSet, line: Line) -> str:
    """What is wrong with the order in a line, as far as the rule set's verbs can tell."""
    if line.form.name == "owner":
        line = gm_lines.parse(f"system FORT {line.order}")
    verbs, words = rules.all_gm_verbs, line.order.partition(";")[0].split()
    verb = next((each for each in map(slug, (" ".join(words[:2]), "".join(words[:1]))) if each in verbs.listers), "")
    if not verb:
        typed = "".join(words[:1])
        hint = suggest(slug(typed), verbs.listers) or f" This game has: {', '.join(sorted(verbs.listers))}."
        return f"There is no order '{typed}'.{hint}"
    if ";" in line.order and verb not in verbs.prose:
        return "A line holds one order. Put what follows the ';' on a line of its own."
    usages = [form.usage for form in gm_lines.FORMS if form.usage.split()[2:3] == [verb]]
    if usages and "ORDER" in line.slots and verb not in (*_PARTLY_LISTED, *rules.gm_verbs.listers):
        return f"Write it like this: {', or '.join(usages)}."
    return ""

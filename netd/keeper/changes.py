"""What applying edited prep changes, as the list that the GM reads."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from netd import rules as rule_sets
from netd.campaign.differences import differences
from netd.campaign.field_specs import spec_of
from netd.campaign.kinds import KINDS, spec_for
from netd.campaign.load import stock
from netd.core.graph import link_id
from netd.core.prep import World
from netd.core.ruleset import RuleSet
from netd.core.schedules import in_words
from netd.core.shapes import load
from netd.keeper.world_versions import atlas_of
from netd.story import job_terms, plot, words
from netd.story.names import Names
from netd.story.prep import Heat
from netwire.v1.internal_pb2 import WorldVersion

_UPGRADED = "An earlier netd last ran this campaign. What you did not change yourself comes from this version's rules:"
_GOES_WITH = {
    "ldl": ", and goes offline for good",
    "fort": ", and goes offline for good",
    "runner": ", with all their play",
    "trigger": ", with any firing that is pending",
}


class Line(NamedTuple):
    text: str
    is_removal: bool = False


def describe(old: WorldVersion, new: WorldVersion) -> list[Line]:
    """Every change, with the removals first."""
    comparison = _Comparison(old, new)
    lines = sorted(comparison.lines(), key=lambda each: not each.is_removal)
    return [Line(_UPGRADED), *lines] if lines and comparison.later_settings else lines


class _Comparison:
    def __init__(self, old: WorldVersion, new: WorldVersion) -> None:
        self._versions = old, new
        self._rules: RuleSet = rule_sets.find(new.rules)
        self._worlds: list[World] = [atlas_of(each).world for each in self._versions]
        self._plots = [plot.read_plot(each.story) for each in self._versions]
        self._names = Names(self._worlds[1], self._plots[1])
        had, has = (json.loads(each.world)["settings"].keys() for each in self._versions)
        self.later_settings = has - had  # those that the netd which stored the old version did not have

    def lines(self) -> Iterator[Line]:
        worlds, stories = self._worlds, [each.prep for each in self._plots]
        yield from self._of("ldl", *self._systems("ldls"))
        yield from self._of("fort", *self._systems("forts"))
        yield from self._of("runner", *(each.sheets for each in self._versions))
        links = ({link_id(*each.between): each for each in world.links} for world in worlds)
        yield from self._of("link", *links)
        yield from self._of("flow", *(each.flows for each in worlds))
        yield from self._of("program", *(each.catalogue for each in worlds))
        yield from self._of("trigger", *(each.triggers for each in stories), said=words.sentence)
        yield from self._of("job", *(each.jobs for each in stories), said=job_terms.offer)
        yield from self._of("note", *(each.notes for each in stories))
        yield from self._of("ending", *(each.endings for each in stories))
        yield from self._errands()
        yield from (Line(f"House rules: {each}") for each in self._settings())
        yield from (Line(f"Campaign: {each}") for each in self._campaign())

    def _systems(self, section: str) -> Iterator[dict[str, bytes]]:
        for version, world in zip(self._versions, self._worlds, strict=True):
            gone = set(world.gone)
            yield {name: version.preps[name] for name in getattr(world, section) if name not in gone}

    def _of(
        self, kind_name: str, *versions: Mapping[str, Any], said: Callable[[Names, Any], str] | None = None
    ) -> Iterator[Line]:
        """The subjects of one kind, by id: each as a shape, or as it is stored."""
        kind, (old, new) = KINDS[kind_name], versions
        spec = spec_of(shape := kind.shape(self._rules))
        for name in (each for each in dict.fromkeys([*old, *new]) if old.get(each) != new.get(each)):
            was, now = (
                load(shape, each) if isinstance(each, bytes) else each for each in (old.get(name), new.get(name))
            )
            called = self._called(name, now or was) if not kind.ends else " to ".join(map(self._system, name.split()))
            told = f". {said(self._names, now)}" if said and now else ""
            if not now:
                yield Line(f"{called}: this {kind.noun} is taken out{_GOES_WITH.get(kind.name, '')}", is_removal=True)
            elif not was:
                city = getattr(now, kind.lives_in) if kind.lives_in else ""
                yield Line(f"{called}: a new {kind.noun}{city and f' in {self._system(city)}'}{told}")
            elif said:
                yield Line(f"{called}: this {kind.noun} is changed{told}")
            else:
                yield from (Line(f"{called}: {each}") for each in differences(spec, was, now))

    @staticmethod
    def _called(name: str, prep: Any) -> str:
        return str(getattr(prep, "name", "") or getattr(prep, "title", "") or name)

    def _system(self, name: str) -> str:
        return self._worlds[1].listing(name).name

    def _errands(self) -> Iterator[Line]:
        old, new = (each.prep.errands for each in self._plots)
        for npc in sorted({*old, *new}):
            had, has, name = old.get(npc, []), new.get(npc, []), self._worlds[npc in new].runner_name(npc)
            for change, these, others in (("a new errand", has, had), ("this errand is taken out", had, has)):
                for errand in (each for each in these if each not in others):
                    said = f"{in_words(errand.schedule)}: {words.errand(self._names, errand)}."
                    yield Line(f"{name}: {change}. {said}", is_removal=these is had)

    def _settings(self) -> Iterator[str]:
        """A setting that netd has gained counts as changed only if it differs from what is shipped."""
        old, new = (each.settings for each in self._worlds)
        if self.later_settings:
            shipped = stock(self._worlds[1].rules).world.settings
            old = replace(old, **{key: getattr(shipped, key) for key in self.later_settings})
        return differences(spec_for(KINDS["settings"], self._rules), old, new)

    def _campaign(self) -> Iterator[str]:
        members, (old, new) = spec_for(KINDS["campaign"], self._rules).members, self._worlds
        for key in ("name", "reach"):
            yield from differences(members[key], getattr(old, key), getattr(new, key), members[key].label)
        if old.seed != new.seed:
            yield "Seed changes"
        was, now = (each.prep for each in self._plots)
        if was.heat.active != now.heat.active:
            yield f"Heat is turned {'on' if now.heat.active else 'off'}"
        yield from differences(spec_of(Heat), replace(was.heat, active=now.heat.active), now.heat, "Heat")
        yield from differences(members["flags"], was.flags, now.flags, "Flags")
        if was.synopsis != now.synopsis:
            yield "The synopsis changes"

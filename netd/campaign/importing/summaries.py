"""What an import's report begins with: what was made, where, and what that changes of all that was there."""

from collections.abc import Iterator

from netd.campaign.contents import name_of
from netd.campaign.differences import differences
from netd.campaign.field_specs import spec_of
from netd.campaign.kinds import KINDS, spec_for
from netd.campaign.load import Campaign
from netd.core.names import listed, plural
from netwire.v1.prep_pb2 import Imported, Subject

_NAMED = 3  # of one kind, in the summary; more are counted
_CHANGES_SHOWN = 8
_MADE = [name for name, kind in KINDS.items() if not (kind.single or kind.ends)]


def lead(report: Imported, before: Campaign, after: Campaign) -> None:
    world, parts = after.world, []
    for kind in (KINDS[each] for each in _MADE):
        known = before.world.catalogue if kind.name == "program" else before.sources[kind.section]
        made = []
        for name in (each for each in after.sources[kind.section] if each not in known):
            at = after.sheets[name].home if kind.name == "runner" else name * (kind.name == "fort")
            city = at and world.ldls[world.city(at)].name
            made.append(
                report.made.add(subject=Subject(kind=kind.name, id=name), name=name_of(after, kind, name) or name)
            )
            made[-1].city = city
        cities = list(dict.fromkeys(each.city for each in made if each.city))
        where = f" in {listed(cities) if len(cities) <= _NAMED else f'{len(cities)} cities'}" * bool(cities)
        nouns = kind.noun if len(made) == 1 else kind.plural
        if made:
            named = f"the {nouns} {listed([each.name for each in made])}"
            parts.append((named if len(made) <= _NAMED else f"{len(made):,} {nouns}") + where)
    parts[:-1] = filter(None, [", ".join(parts[:-1])])
    report.summary = f"It makes {', and '.join(parts)}." if parts else "It makes nothing new."
    changes = list(_changes(before, after))
    report.in_play.extend(changes[:_CHANGES_SHOWN])
    if more := len(changes[_CHANGES_SHOWN:]):
        report.in_play.append(f"It makes {plural(more, 'more such change')}.")
    if parts or changes:
        others = "" if changes else "It changes nothing that was there before. "
        report.in_play.append(f"{others}None of it is in play until you apply the prep.")


def _changes(before: Campaign, after: Campaign) -> Iterator[str]:
    old, new, rules = before.world, after.world, after.rules
    spec = spec_of(rules.gear_shape)
    for name, gear in old.catalogue.items():
        if found := list(differences(spec, gear, new.catalogue[name])):
            yield f"{gear.name}, wherever it is used: {'; '.join(found)}."
    for name, ldl in old.ldls.items():
        if (size := new.ldls[name].size) != ldl.size:
            yield f"The grid of {ldl.name} grows to {size} a side, and forts there with no square of their own move."
    if links := len(new.links) - len(old.links):
        yield f"It adds {plural(links, 'link')}, which routes may take."
    if len(new.ldls) > len(old.ldls):
        yield "Routes may go through the new cities."
    settings = differences(spec_for(KINDS["settings"], rules), old.settings, new.settings)
    yield from (f"House rules: {each}." for each in settings)

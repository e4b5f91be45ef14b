"""The lists that the editors show: all that can be edited, and the things that a field may name."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from zoneinfo import available_timezones

from netd import rules as rule_sets
from netd.campaign import appraisals, drafts
from netd.campaign.document import CampaignError, Finding
from netd.campaign.editing import party_city
from netd.campaign.field_specs import in_words
from netd.campaign.kinds import KINDS, Kind
from netd.campaign.load import Campaign, load
from netd.campaign.shelves import Shelves
from netd.core.graph import Graph, link_id
from netd.core.names import slug
from netd.core.prep import Fort
from netd.core.views import draw_chart
from netd.story import words
from netd.story.switches import flags_in
from netwire.v1.prep_pb2 import Contents, Lookup, Option, Options, Subject
from netwire.v1.view_pb2 import Thing


def _checked(folder: Path) -> tuple[Campaign | None, list[Finding]]:
    try:
        campaign = load(folder, remember=True)
    except CampaignError as error:
        return None, error.findings
    return campaign, campaign.warnings


def index(folder: Path) -> Contents:
    shelves, (campaign, findings) = Shelves(folder), _checked(folder)
    found = Contents(home=party_city(shelves), mistakes=[drafts.mistake(shelves, each) for each in findings])
    for kind in KINDS.values():
        found.kinds.add(
            kind=kind.name,
            label=in_words(kind.noun),
            plural=in_words(kind.plural),
            help=kind.help,
            single=kind.single,
            paired=bool(kind.ends),
        )
        found.entries.extend(_entries(shelves, campaign, kind))
    if campaign:
        found.chart.CopyFrom(draw_chart(Graph(campaign.atlas), lambda _: True))
    return found


def _entries(shelves: Shelves, campaign: Campaign | None, kind: Kind) -> Iterator[Contents.Entry]:
    """While the campaign has errors, they have little but their ids."""
    if campaign and kind.name == "private":  # or every fort's file would have to be read again
        forts = campaign.world.forts.unusual
        own = {link_id(name, each.to) for name, fort in forts.items() for each in fort.private}
    else:
        own = {*shelves.places(kind)}
    stock = [name for name in shelves.stock if shelves.is_stock(kind, name) and name not in own]
    for name in (*sorted(own), *sorted(stock)):
        entry = Contents.Entry(subject=Subject(kind=kind.name, id=name), stock=name not in own)
        if campaign and not kind.single:
            entry.name = name_of(campaign, kind, name) or shelves.name(shelves.places(kind)[name])
            entry.detail = kind.detail(campaign, name) if kind.detail else ""
            entry.route.extend(appraisals.route(campaign, name) if kind.name == "flow" else ())
            if kind.name in ("fort", "ldl") and (
                listing := campaign.world.ldls.get(name) or campaign.world.forts.unusual.get(name)
            ):
                entry.hidden, entry.popup = listing.hidden, listing.popup
        else:
            entry.name = in_words(kind.noun) if kind.single else in_words(name).title()
        yield entry


def name_of(campaign: Campaign, kind: Kind, name: str) -> str:
    """Empty for a kind whose names the world does not hold."""
    world = campaign.world
    if kind.ends:
        return " to ".join(campaign.names.of("system", each) for each in name.split())
    if kind.name in ("fort", "ldl"):
        return campaign.names.of("system", name)
    if kind.name == "program":
        return world.catalogue[name].name or name
    return world.runner_name(name) if kind.name == "runner" else ""


def choose(folder: Path, lookup: Lookup) -> Options:
    shelves, (campaign, _) = Shelves(folder), _checked(folder)
    found: dict[str, Option] = {}
    for name in dict.fromkeys(lookup.lists):
        for option in _options(shelves, campaign, name, lookup):
            found.setdefault(option.value, option)
    return Options(options=found.values())


def _options(shelves: Shelves, campaign: Campaign | None, name: str, lookup: Lookup) -> Iterable[Option]:
    if kind := KINDS.get(name):
        entries: Iterable[Contents.Entry] = _entries(shelves, campaign, kind)
        if campaign and name == "program" and (only := {*lookup.only}):
            sorts = {key: {*campaign.rules.sorts(gear)} for key, gear in campaign.world.catalogue.items()}
            entries = (each for each in entries if only & sorts[each.subject.id])
        return (Option(value=each.subject.id, label=each.name, detail=each.detail) for each in entries)
    if plain := {"zone": available_timezones, "rule set": rule_sets.names}.get(name):
        return (Option(value=each, label=each.replace("_", " ")) for each in sorted(plain()))
    if name == "event":
        return (Option(value=each, label=words.happening(each)) for each in shelves.rules.events.kinds())
    if name == "rating":
        return (Option(value=each, label=in_words(each)) for each in shelves.rules.ratings)
    if not campaign:
        return ()
    if (meanings := campaign.rules.vocabularies(campaign.world).get(name)) is not None:
        return (Option(value=word, label=in_words(word), detail=meaning) for word, meaning in meanings.items())
    return (Option(value=value, label=label) for value, label in _named(campaign, name, slug(lookup.system)).items())


def _named(campaign: Campaign, name: str, system: str) -> Mapping[str, str]:
    """What the prep names without listing it, by id."""
    world = campaign.world
    match name:
        case "owner":
            return {owner: campaign.names.of("owner", owner) for owner in campaign.names.forts}
        case "owner name":
            return {owner: owner for _, _, _, owner, _ in world.forts.rows.values() if owner}
        case "party":
            return {party: in_words(party) for party in world.parties.values()}
        case "region":
            return {slug(ldl.region): ldl.region for ldl in world.ldls.values() if ldl.region}
        case "flag":
            lines = (line for trigger in campaign.story.triggers.values() for line in trigger.lines)
            set_by = {slug(line.slots["FLAG"]) for line in lines if "{" not in line.slots.get("FLAG", "{")}
            return {flag: in_words(flag) for flag in sorted(flags_in(campaign.plot) | set_by)}
        case "file" if system in campaign.files:
            return campaign.files[system]
        case "file":
            loose = [*(each.payload for each in world.flows.values())]
            loose += [file for sheet in campaign.sheets.values() for file in sheet.files]
            held = {file: called for files in campaign.files.values() for file, called in files.items()}
            return held | {file.id: file.name for file in loose}
        case "remote" if isinstance(fort := campaign.preps.get(system), Fort):
            things = appraisals.first_scene(campaign, system, fort).things
            return {each.id: each.name for each in things if each.kind == Thing.REMOTE}
    return {}

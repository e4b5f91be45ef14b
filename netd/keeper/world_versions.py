"""World versions: each version of the checked prep, and what it takes to go from one to the next."""

import json
import secrets
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from netd import rules as rule_sets
from netd.campaign.kinds import KINDS
from netd.campaign.load import Campaign
from netd.core.edits import differences, plain
from netd.core.graph import Atlas
from netd.core.prep import World
from netd.core.shapes import dump
from netd.node.node import read_atlas
from netd.story import job_terms, plot, words
from netd.story.names import Names
from netd.story.prep import StoryPrep
from netwire.v1.internal_pb2 import Input, WorldVersion
from netwire.v1.prep_pb2 import Subject


def atlas_of(world_version: WorldVersion) -> Atlas:
    return read_atlas(rule_sets.find(world_version.rules), world_version.world)


def has(world_version: WorldVersion | None, subject: Subject) -> bool:
    """Whether that part of the prep has come into play."""
    if not world_version:
        return False
    world, story = atlas_of(world_version).world, plot.read_plot(world_version.story).prep
    section = KINDS[subject.kind].section
    held = {"runners": world_version.sheets, "programs": world.catalogue}.get(section)
    held = getattr(world, section, getattr(story, section, None)) if held is None else held
    return (
        isinstance(held, Mapping)
        and subject.id in held
        and (section not in ("forts", "ldls") or subject.id not in world.gone)
    )


def publish(campaign: Campaign, last: WorldVersion | None = None) -> WorldVersion:
    """The campaign's prep as a world version, with whatever play may still refer to carried over from the last one.

    Raises ValueError for a change that play cannot take.
    """
    rules, world = campaign.rules, campaign.world
    preps = {name: campaign.preps.stored(name) for name in campaign.preps}
    if last:
        world = _carry_over(atlas_of(last).world, world)
        preps = {name: last.preps[name] for name in world.gone} | preps
    world = replace(world, seed=world.seed or secrets.token_hex(16))
    sheets = {name: dump(rules.sheet_shape, sheet) for name, sheet in campaign.sheets.items()}
    stored, story = dump(rules.world_shape, world), plot.stored(campaign.story)
    return WorldVersion(rules=world.rules, world=stored, preps=preps, sheets=sheets, story=story)


def _carry_over(old: World, new: World) -> World:
    for key in ("rules", "start"):
        if getattr(old, key) != getattr(new, key):
            raise ValueError(f"'{key}' cannot change once play has begun. Put it back to {getattr(old, key)}.")
    for name in sorted(old.ldls.keys() & new.forts | new.ldls.keys() & old.forts):
        raise ValueError(f"'{name}' cannot change between an LDL and a fort once play has begun. Use another name.")
    return replace(
        new,
        seed=new.seed or old.seed,
        ldls=_with_missing(new.ldls, old.ldls),
        forts=new.forts.plus({name: old.forts[name] for name in old.forts if name not in new.forts}),
        gone=[name for name in (*old.ldls, *old.forts) if name not in new.ldls and name not in new.forts],
        catalogue=_with_missing(new.catalogue, old.catalogue),
    )


def _with_missing(new: dict[str, Any], old: dict[str, Any]) -> dict[str, Any]:
    return new | {name: each for name, each in old.items() if name not in new}


def inputs(old: WorldVersion, new: WorldVersion) -> Iterator[Input]:
    """What the nodes must be told, for their states to follow."""
    for name in sorted(old.preps):
        if old.preps[name] != new.preps[name]:
            yield Input(node=name, change=Input.Change(old=old.preps[name], new=new.preps[name]))
    for name in sorted({*old.sheets, *new.sheets}):
        before, after = old.sheets.get(name, b""), new.sheets.get(name, b"")
        if before != after:
            home = "" if before else _plain(after)["home"]
            yield Input(node=home, runner=name, change=Input.Change(old=before, new=after))


@lru_cache(maxsize=2)
def _plain(stored: bytes) -> Any:
    return json.loads(stored)


def describe(old: WorldVersion, new: WorldVersion) -> Iterator[str]:
    """Every change, in words."""
    before, after = (dict(_plain(each.world)) for each in (old, new))
    for kind, first, second, gone in (
        ("system", old.preps, new.preps, (set(before["gone"]), set(after["gone"]))),
        ("runner", old.sheets, new.sheets, ((), ())),
    ):
        for name in sorted({*first, *second}):
            was, now = (
                b"" if name in out else each.get(name, b"") for each, out in zip((first, second), gone, strict=True)
            )
            if was == now:
                continue
            if was and now:
                yield from (f"{name}: {line}" for line in differences(_plain(was), _plain(now)))
            else:
                yield f"{name}: {f'a new {kind}' if now else 'is taken out of the campaign'}"
    if before["seed"] != after["seed"]:
        yield "the seed is changed"
    for told_above in ("ldls", "forts", "gone", "party", "names", "seed"):
        before[told_above] = after[told_above] = None
    for key, kind in (("flows", "flow"), ("catalogue", "entry in the catalogue")):
        was, now = before[key], after[key]
        yield from (f"{name}: a new {kind}" for name in now if name not in was)
        yield from (f"{name}: this {kind} is taken out" for name in was if name not in now)
        before[key], after[key] = ({name: each[name] for name in was if name in now} for each in (was, now))
    yield from differences(before, after)
    if old.story != new.story:
        yield from _describe_story(plot.read_plot(old.story), plot.read_plot(new.story), atlas_of(new).world)


def _describe_story(old: plot.Plot, new: plot.Plot, world: World) -> Iterator[str]:
    was, now, names = old.prep.triggers, new.prep.triggers, Names(world, new)
    for name, trigger in now.items():
        if trigger != was.get(name):
            change = "this trigger is changed" if name in was else "a new trigger"
            yield f"{name}: {change}. {words.sentence(names, trigger)}"
    yield from (
        f"{name}: this trigger is taken out, with any firing that is pending" for name in was if name not in now
    )
    for npc in sorted({*old.prep.errands, *new.prep.errands}):
        had, has = (each.prep.errands.get(npc, []) for each in (old, new))
        for change, these, others in (("a new errand", has, had), ("this errand is taken out", had, has)):
            for errand in (each for each in these if each not in others):
                yield f"{npc}: {change}. {words.schedule(errand.schedule)}: {words.errand(names, errand)}."
    for name, job in new.prep.jobs.items():
        if job != old.prep.jobs.get(name):
            change = "this job is changed" if name in old.prep.jobs else "a new job"
            yield f"{name}: {change}. {job_terms.sentence(names, job)} It pays {job.pays:,}."
    yield from (f"{name}: this job is taken out" for name in old.prep.jobs if name not in new.prep.jobs)
    if old.prep.heat.active != new.prep.heat.active:
        yield f"heat is turned {'on' if new.prep.heat.active else 'off'}"
    yield from (f"{flag}: a new flag" for flag in new.prep.flags if flag not in old.prep.flags)
    yield from (f"{flag}: this flag is no longer listed" for flag in old.prep.flags if flag not in new.prep.flags)
    before, after = (
        plain(StoryPrep, replace(each.prep, triggers={}, errands={}, file_names={}, jobs={}, prizes=[]))
        for each in (old, new)
    )
    before["heat"]["active"] = after["heat"]["active"]
    for each in (before, after):
        each["flags"] = {flag: each["flags"][flag] for flag in old.prep.flags if flag in new.prep.flags}
    yield from differences(before, after)

"""World versions: each version of the checked prep, and what it takes to go from one to the next."""

import hashlib
import json
import secrets
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from netd import rules as rule_sets
from netd.campaign.kinds import KINDS
from netd.campaign.load import Campaign
from netd.core.graph import Atlas
from netd.core.prep import World
from netd.core.shapes import dump
from netd.node.node import read_atlas
from netd.story import plot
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


def token(old: WorldVersion, new: WorldVersion) -> str:
    """It stands for the whole change from one to the other."""
    digests = (hashlib.sha256(each.SerializeToString(deterministic=True)).hexdigest()[:16] for each in (old, new))
    return "".join(digests)


def inputs(old: WorldVersion, new: WorldVersion) -> Iterator[Input]:
    """What the nodes must be told, for their states to follow."""
    for name in sorted(old.preps):
        if old.preps[name] != new.preps[name]:
            yield Input(node=name, change=Input.Change(old=old.preps[name], new=new.preps[name]))
    for name in sorted({*old.sheets, *new.sheets}):
        before, after = old.sheets.get(name, b""), new.sheets.get(name, b"")
        if before != after:
            home = "" if before else json.loads(after)["home"]
            yield Input(node=home, runner=name, change=Input.Change(old=before, new=after))

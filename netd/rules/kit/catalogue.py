"""A catalogue whose entries each have a `kind`."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from netd.core.graph import Atlas
from netd.core.here import AnyHere
from netd.core.names import suggest
from netd.core.orders import Choice
from netd.core.prep import World
from netd.core.ruleset import RuleSet
from netd.core.shapes import Path, Problem
from netwire.v1.view_pb2 import Loadout

NOT_FOR_SALE = {"for_sale": "false"}  # as a game's `own_gear`, or its shop would show players the GM's secrets


def of_kind(world: World, *kinds: str) -> list[str]:
    return [name for name, gear in world.catalogue.items() if gear.kind in kinds]


def describe(here: AnyHere, name: str) -> Choice:
    return _describe(here.rules, here.graph.atlas, name)


@lru_cache(maxsize=1024)  # an atlas is of one version of the world, and so of one catalogue
def _describe(rules: RuleSet, atlas: Atlas, name: str) -> Choice:
    gear = atlas.world.catalogue[name]
    kind, facts = rules.describe(gear)
    return Choice(name, gear.name, gear.text, tuple(facts), kind)


def item(here: AnyHere, name: str, size: int, *, loaded: bool) -> Loadout.Item:
    """An entry as part of a loadout."""
    _, title, text, facts, kind, *_ = describe(here, name)
    return Loadout.Item(thing=name, name=title, text=text, facts=facts, kind=kind, size=size, loaded=loaded)


def misnamed(world: World, path: Path, names: Iterable[str], kinds: Collection[str], what: str) -> Iterator[Problem]:
    """A problem for each name that is not that of gear whose `kind` is one of these."""
    for index, name in enumerate(names):
        if name not in world.catalogue:
            yield Problem((*path, index), f"There is no {what} '{name}'.{suggest(name, of_kind(world, *kinds))}")
        elif (kind := world.catalogue[name].kind) not in kinds:
            yield Problem((*path, index), f"'{name}' is no {what}: it is of the kind '{kind}'.")

"""What a virus's design allows, and how hard it is to write."""

from collections.abc import Iterator

from netd.core.names import plural, spaced
from netd.rules.portfolio import effects, parties
from netd.rules.portfolio.shapes import Virus, World


def dc(world: World, virus: Virus) -> int:
    return sum(world.catalogue[name].dc for name in (virus.type, *virus.functions))


def room(world: World, virus: Virus) -> int:
    """For actions."""
    return world.catalogue[virus.type].actions + parties.from_feats(world, virus.feats, "slots")


def spare_room(world: World, virus: Virus) -> int:
    return sum(world.catalogue[name].spares for name in virus.functions)


def barrier_price(world: World, virus: Virus) -> int:
    return world.catalogue[virus.barrier].cost // 2 if virus.barrier else 0


def faults(world: World, virus: Virus) -> Iterator[str]:
    """Why it could not be written, whatever else were added. Every name in it is in the catalogue."""
    kinds = [world.catalogue[name].does for name in virus.functions]
    if len(virus.actions) > room(world, virus):
        yield f"A {world.catalogue[virus.type].name} virus holds {plural(room(world, virus), 'action')}."
    if len(virus.spares) > spare_room(world, virus):
        yield f"It has room for {plural(spare_room(world, virus), 'spare action')}."
    if any(kinds.count(kind) > 1 for kind in kinds if kind != "feat") or len(set(virus.feats)) < len(virus.feats):
        yield "It has that function already."
    if kinds.count("feat") != len(virus.feats):
        yield "Each of its feats takes the function Feat once."
    if "pandora" in kinds and "delay" in kinds:
        yield "A Pandora's Box cannot have Delayed Action."
    if "probe" in kinds and virus.actions:
        yield "A Probe has no actions."
    if virus.cargo and "databank" not in kinds:
        yield "It needs a Databank to carry a file."
    for step in (*virus.actions, *virus.spares):
        if (gear := world.catalogue[step.hack]).effect not in effects.OF_VIRUSES:
            yield f"A virus cannot use {gear.name}."


def doubts(world: World, virus: Virus) -> Iterator[str]:
    """What would keep it from doing what its author seems to mean."""
    used = [world.catalogue[step.hack].effect for step in (*virus.actions, *virus.spares)]
    if "harm" in used and not parties.does(world, virus, "strike"):
        yield "Without Strike it can do no damage."
    if "copy" in used and not parties.does(world, virus, "databank"):
        yield "Without a Databank it has nowhere to keep a file."


def describe(world: World, virus: Virus) -> str:
    names = [name for name in virus.functions if world.catalogue[name].does != "feat"]
    names += [*virus.feats, *filter(None, [virus.barrier])]
    steps = [f"{world.catalogue[step.hack].name} {spaced(step.subject)}".strip() for step in virus.actions]
    text = f"{world.catalogue[virus.type].name}, DC {dc(world, virus)}"
    text += "".join(f", {world.catalogue[name].name}" for name in names)
    text += f". Actions {len(steps)}/{room(world, virus)}{': ' * bool(steps)}{', then '.join(steps)}."
    if spare_room(world, virus):
        text += f" Spares {len(virus.spares)}/{spare_room(world, virus)}."
    return " ".join([text, *doubts(world, virus)])

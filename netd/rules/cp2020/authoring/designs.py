"""For the editor of programs: the words that they are written in, and what one would cost to design."""

from collections.abc import Mapping

from netd.rules.cp2020.casting.effect_registry import EFFECTS, TARGET_KINDS, WHILE_UP
from netd.rules.cp2020.model import Program
from netd.rules.cp2020.model.flaws import BUGS
from netd.rules.cp2020.model.state import World
from netd.rules.cp2020.model.workshop_shapes import Design
from netd.rules.cp2020.workshop import bench, pricing


def vocabularies(world: World) -> Mapping[str, Mapping[str, str]]:
    effects = {name: f"Works on: {', '.join(kinds)}" for name, kinds in EFFECTS.items()}
    return {
        "option": {name: f"It {option.text}" for name, option in pricing.OPTIONS.items()},
        "bug": {name: f"It {bug.text}" for name, bug in BUGS.items()},
        "effect": dict(sorted((dict.fromkeys(WHILE_UP, "Works while it is up") | effects).items())),
        "target": dict.fromkeys(TARGET_KINDS, ""),
        "trait": dict.fromkeys(sorted({trait for each in world.catalogue.values() for trait in each.traits}), ""),
        "deck option": {name: f"{cost:,}eb" for name, cost in bench.hardware_on_sale(world.settings).options.items()},
    }


def appraise(program: Program) -> list[str]:
    """With a simple icon, and only those of its options and bugs that the designer has."""
    design = Design(
        functions=list(program.functions),
        strength=program.strength,
        options=[each for each in program.options if each in pricing.OPTIONS],
        bugs=[each for each in program.bugs if each in (*pricing.CHOSEN_BUGS, *pricing.CONFLICTS)],
    )
    if fault := next(pricing.faults(design), ""):
        return [f"The designer cannot price it. {fault}"]
    price = pricing.price(design)
    return [
        f"By the designer it costs {price.cost:,}eb, and takes {price.mu} MU and {price.hours} hours to write",
        f"Difficulty {price.difficulty}: {pricing.working(design)}",
    ]

"""For the editor of programs: the words that they are written in, and what one would cost to design."""

from collections.abc import Mapping

from netd.rules.cp2020.authoring import meanings
from netd.rules.cp2020.casting.effect_registry import EFFECTS, TARGET_KINDS, WHILE_UP, Value
from netd.rules.cp2020.model import Program
from netd.rules.cp2020.model.flaws import BUGS
from netd.rules.cp2020.model.state import World
from netd.rules.cp2020.model.workshop_shapes import Design
from netd.rules.cp2020.workshop import bench, pricing

_WRITTEN_WITH: dict[Value, str] = {"dice": " Give it dice or a number.", "number": " Give it a number."}


def vocabularies(world: World) -> Mapping[str, Mapping[str, str]]:
    traits = sorted({trait for each in world.catalogue.values() for trait in each.traits})
    extras = bench.hardware_on_sale(world.settings).options
    return {
        "function": {name: _function(world, each) for name, each in pricing.FUNCTIONS.items()},
        "option": {name: _part(option.text, option.difficulty) for name, option in pricing.OPTIONS.items()},
        "bug": {name: _part(bug.text, bug.difficulty) for name, bug in BUGS.items()},
        "effect": {name: _effect(name) for name in sorted({*EFFECTS, *WHILE_UP})},
        "target": dict.fromkeys(TARGET_KINDS, ""),
        "trait": {trait: meanings.TRAITS.get(trait, "") for trait in traits},
        "deck option": {
            name: f"{meanings.DECK_OPTIONS.get(name, '')} It costs {cost:,}eb.".strip() for name, cost in extras.items()
        },
    }


def _part(text: str, difficulty: int) -> str:
    return f"It {text}." + f" Difficulty {difficulty:+}." * bool(difficulty)


def _function(world: World, function: pricing.Function) -> str:
    model = f" Its usual model is {each.name}." if (each := world.catalogue.get(function.model)) else ""
    return f"{_part(function.text, function.difficulty)} Its price multiplier is {function.multiplier}.{model}"


def _effect(name: str) -> str:
    if name in EFFECTS:
        value, where = next(iter(EFFECTS[name].values())).value, f"Works on: {', '.join(EFFECTS[name])}."
    else:
        value, where = WHILE_UP[name].value, "Works while it is up."
    return f"{meanings.EFFECTS.get(name, '')}{_WRITTEN_WITH.get(value, '')} {where}".strip()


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

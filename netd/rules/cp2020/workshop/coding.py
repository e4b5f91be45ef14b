"""From a design to a program that runs. Each function behaves like a model: a program of the catalogue."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from netd.core.dice import Dice
from netd.core.names import slug
from netd.rules.cp2020.casting import effect_registry
from netd.rules.cp2020.model import Catalogue, Copy, Effect, Function, Program, flaws, programs
from netd.rules.cp2020.model.workshop_shapes import Design
from netd.rules.cp2020.workshop import pricing

_DAMAGE = ("wound", "damage", "weaken", "brainwipe", "hollow", "possess", "daze", "electrocute")
_DAMAGE_OPTIONS = ("damage-upgrade", "damage-downgrade", "extra-damage-die")
_DIE_SIZES = (3, 6, 10)
_SOAK = 3


def models(catalogue: Catalogue, design: Design) -> list[Program]:
    """Those that were chosen, then the usual one for each function that they leave."""
    chosen = [catalogue[name] for name in design.models if name in catalogue] or _lookalike(catalogue, design)
    left = (name for name in design.functions if all(name not in each.functions for each in chosen))
    return chosen + [catalogue[pricing.FUNCTIONS[name].model] for name in left]


def is_true_copy(design: Design, model: Program) -> bool:
    """Whether it has the model's parts, and is as difficult to write before its bugs and its damage are counted."""
    bare = replace(design, bugs=[], options=[name for name in design.options if name not in _DAMAGE_OPTIONS])
    whole = {*model.functions, *model.options} <= {*design.functions, *design.options}
    if not (design.true_copies and whole and design.strength >= model.strength) or any(pricing.faults(bare)):
        return False
    return pricing.difficulty(bare) >= max(pricing.priced_difficulty(model), pricing.difficulty_of(model))


def _lookalike(catalogue: Catalogue, design: Design) -> list[Program]:
    """The weapon on sale that has exactly these options, for one who has built it from its parts."""
    options = {*design.options}.difference(_DAMAGE_OPTIONS)
    alike = (each for each in catalogue.values() if options and {*each.options} == options and each.for_sale)
    weapons = (each for each in alike if each.functions == design.functions and programs.does(each.on_hit, *_DAMAGE))
    return [each for each in weapons if is_true_copy(design, each)][:1]


def faults(catalogue: Catalogue, design: Design) -> Iterator[str]:
    yield from pricing.faults(design)
    behaviour = models(catalogue, design)
    effects = [effect for each in behaviour for moment in programs.MOMENTS for effect in getattr(each, moment)]
    for name in _DAMAGE_OPTIONS:
        if name in design.options and not programs.does(effects, *_DAMAGE):
            yield f"{programs.spoken(name)} needs a program that does damage."
    if "protection-soak" in design.options and not any(programs.does(each.while_up, "shield") for each in behaviour):
        yield "protection soak needs a program that shields."


def _damage(design: Design, model: Program, written: str) -> str:
    """From 1d6, or in a true copy from what the model does, with what the design has paid for."""
    base = written if is_true_copy(design, model) else "1d6"
    if not {*design.options} & {*_DAMAGE_OPTIONS}:
        return base
    dice = Dice.read(base)
    step = ("damage-upgrade" in design.options) - ("damage-downgrade" in design.options)
    sizes = sorted({*_DIE_SIZES, dice.sides or 1})
    sides = sizes[max(0, min(len(sizes) - 1, sizes.index(dice.sides or 1) + step))]
    return f"{dice.number + design.options.count('extra-damage-die')}d{sides}" + f"{dice.plus:+}" * bool(dice.plus)


def _effects(design: Design, behaviour: list[Program], moment: str) -> list[Effect]:
    """The models' effects, with the amounts that the design has paid for."""
    found = {
        name: _damage(design, each, value) if name in _DAMAGE else value
        for each in behaviour
        for effect in getattr(each, moment)
        for name, value in effect.items()
    }
    found |= {"mask": str(design.strength)} if "mask" in found else {}
    found.pop("soak", None)
    if soak := _SOAK * design.options.count("protection-soak") * (moment == "while_up"):
        found["soak"] = str(soak)
    return [{name: value} for name, value in found.items()]


def _limits(behaviour: list[Program]) -> list[str]:
    """What it is limited to. One model's limit must not bind the others."""
    free = [each for each in behaviour if not each.only]
    limits = [name for each in behaviour for name in each.only]
    unbound = [kind for each in free for kind in effect_registry.kinds_of(each)]
    unbound += ["anti-personnel" for each in free if programs.does(each.while_up, "shield")]
    return list(dict.fromkeys(limits + unbound)) if limits else []


def _wire_in(program: Program, moment: str, name: str) -> None:
    effects: list[Effect] = getattr(program, moment)
    if not programs.does(effects, name):
        effects.append({name: ""})


def program(catalogue: Catalogue, design: Design) -> Program:
    behaviour, price = models(catalogue, design), pricing.price(design)
    void = flaws.cancelled(design.options, design.bugs)
    traits = [name for each in behaviour for name in each.traits if name != "dog" or "movement" in design.options]
    written = Program(
        name=design.name,
        text=describe(catalogue, design),
        icon=design.looks or ("a ripple in the grid" if design.icon == "none" else f"a {design.icon} icon"),
        functions=[name for name in get_args(Function) if name in design.functions],
        strength=design.strength,
        mu=pricing.tidy_mu(design),
        cost=price.cost,
        options=[name for name in design.options if name not in void],
        bugs=[name for name in design.bugs if name not in void],
        traits=list(dict.fromkeys([*traits, "copyable"])),
        only=_limits(behaviour),
        versus={  # a model's weaknesses carry over, and its bonuses do not
            trait: max(0, design.strength + strength - each.strength)
            for each in behaviour
            for trait, strength in each.versus.items()
            if strength < each.strength
        },
    )
    for moment in (*programs.MOMENTS, "while_up"):
        setattr(written, moment, _effects(design, behaviour, moment))
    reached = effect_registry.reach(written)
    written.against = [
        *dict.fromkeys(k for each in behaviour for k in effect_registry.kinds_of(each) if k not in reached)
    ]
    if "trace" in written.options and "movement" not in written.options and not written.on_trace:  # or it gives chase
        _wire_in(written, "on_spot", "trace")
        _wire_in(written, "on_trace", "report")
        if "anti-personnel" in written.functions:
            _wire_in(written, "on_hit", "trace")
    if "hang-up" in written.options:
        _wire_in(written, "on_hit", "hang-up")
        written.against += ["deck"] * ("deck" not in effect_registry.reach(written))
        written.only += ["deck"] * bool(written.only)
    return written


def describe(catalogue: Catalogue, design: Design) -> str:
    behaviour = models(catalogue, design)
    effects = [each for moment in ("on_hit", "on_use", "on_trace") for each in _effects(design, behaviour, moment)]
    dice = " and ".join(dict.fromkeys(value for each in effects for name, value in each.items() if name in _DAMAGE))
    like = " and ".join(dict.fromkeys(each.name for each in behaviour))
    return f"Works like {like}{f', for {dice}' * bool(dice)}."


def id_of(catalogue: Catalogue, design: Design) -> str:
    """It is never one of the catalogue's, which the rules would take it for."""
    name = slug(design.name)
    return f"own-{name}" if programs.find(catalogue, name) else name


def first_copy(catalogue: Catalogue, design: Design) -> Copy:
    return Copy(program=id_of(catalogue, design), design=program(catalogue, design))


def with_model(catalogue: Catalogue, design: Design, name: str) -> Design:
    """The design with a model's functions and options, and without the models that it had for those functions."""
    model = catalogue[name]
    kept = [
        each for each in design.models if each in catalogue and not {*catalogue[each].functions} & {*model.functions}
    ]
    options = [each for each in model.options if each in pricing.OPTIONS and each not in design.options]
    functions = list(dict.fromkeys([*design.functions, *model.functions]))
    return replace(design, functions=functions, options=design.options + options, models=[*kept, name])


def like(catalogue: Catalogue, design: Design, name: str) -> Design:
    """The design as a copy of a program. If a finer icon is all that it needs to do that one's damage, it has one."""
    plain = with_model(catalogue, design, name)
    finer = (replace(plain, icon=icon) for icon, points in pricing.ICONS.items() if points > pricing.ICONS[plain.icon])
    return next((each for each in finer if describe(catalogue, each) != describe(catalogue, plain)), plain)

"""Checking prep: forts, runners and programs. Also what a fort would cost to build."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import get_args

from netd.core import limits
from netd.core.dice import Dice
from netd.core.names import suggest
from netd.core.shapes import Path, Problem, unknown_name
from netd.rules.cp2020.authoring.importers.software import UNCHECKED
from netd.rules.cp2020.casting import EFFECTS, TARGET_KINDS, WHILE_UP, effect_registry
from netd.rules.cp2020.mechanics import alarm, building, deck, grid
from netd.rules.cp2020.mechanics.building import Drawing
from netd.rules.cp2020.mechanics.virtuals import REALISM, SIZES
from netd.rules.cp2020.model import Copy, Fort, Function, Personality, Program, RemoteKind, conditions, hooks, programs
from netd.rules.cp2020.model.state import Sheet, System, World

RATINGS = ("grey", "level-1", "level-2", "level-3", "black")
_MEETS = {"on_spot": "runner", "on_trace": "runner", "on_trip": "deck"}  # the only kind of target at these moments
_LETHAL = ("wound", "brainwipe", "hollow", "possess", "choke", "stop-breath", "electrocute")


def check_program(program: Program, world: World) -> Iterator[Problem]:
    for moment in (*programs.MOMENTS, "while_up"):
        words = WHILE_UP if moment == "while_up" else EFFECTS
        for index, written in enumerate(getattr(program, moment)):
            for name, value in written.items():
                if name not in words:
                    yield Problem((moment, index), f"There is no effect '{name}' for {moment}.{suggest(name, words)}")
                elif fault := _value_fault(moment, name, value):
                    yield Problem((moment, index), fault)
                elif moment != "while_up" and not _meets_a_target(program, moment, name):
                    text = f"'{name}' would never happen: {_where_it_works(moment, name)}."
                    yield Problem((moment, index), text, warning=True)
    yield from _check_traits(program, world)
    for kind in program.against:
        yield from unknown_name(("against",), "kind of target", kind, TARGET_KINDS)
    yield from _check_copies(("cargo",), [Copy(program=each) for each in program.cargo], world)
    yield from chain.from_iterable(hooks.check_program.each(program, world))


def _meets_a_target(program: Program, moment: str, name: str) -> bool:
    kinds = (_MEETS[moment],) if moment in _MEETS else effect_registry.reach(program)
    return any(kind in EFFECTS[name] for kind in kinds)


def _where_it_works(moment: str, name: str) -> str:
    kinds = EFFECTS[name]
    if moment in _MEETS:
        return f"{moment} acts on a {_MEETS[moment]}, and it works on: {', '.join(kinds)}"
    functions = dict.fromkeys(each for kind in kinds for each in TARGET_KINDS[kind].open_to)
    return f"it needs the function {' or '.join(functions)}" if functions else "it needs an effect under while_up"


def _check_traits(program: Program, world: World) -> Iterator[Problem]:
    if not (program.only or program.versus):
        return
    known = {
        *world.catalogue,
        *TARGET_KINDS,
        *get_args(RemoteKind),
        *get_args(Function),
        "eavesdropping",
        *program.traits,
    }
    known.update(trait for each in world.catalogue.values() for trait in (*each.traits, *each.options))
    for key, traits in (("only", program.only), ("versus", program.versus)):
        for trait in traits:
            if trait not in known:
                yield Problem((key,), f"Nothing has the trait '{trait}'.{suggest(trait, sorted(known))}", warning=True)


def check_settings(world: World) -> Iterator[Problem]:
    settings = world.settings
    yield from _check_copies(("strays",), [Copy(program=each) for each in settings.strays], world)
    for role, stranger in settings.strangers.items():
        yield from _check_copies(("strangers", role, "programs"), stranger.programs, world)
    faults = [name for name, kind in conditions.KINDS.items() if kind.ends == "repair"]
    tables: dict[str, tuple[Iterable[str], Sequence[str]]] = {
        "strangers": (settings.strangers, ["netwatch", "rival", "friend"]),
        "repair_costs": (settings.repair_costs, faults),
        "ai_lines": (settings.ai_lines, get_args(Personality)),
    }
    for table, (keys, known) in tables.items():
        for key in keys:
            if key not in known:
                yield Problem((table, key), f"'{key}' is none of {', '.join(known)}.")


def _value_fault(moment: str, name: str, value: str) -> str:
    wanted = WHILE_UP[name].value if moment == "while_up" else next(iter(EFFECTS[name].values())).value
    if wanted == "dice":
        try:
            dice = Dice.read(value)
        except ValueError:
            return f"'{name}' needs a roll or a number, like {{{name}: 1d6}}."
        return f"'{name}' could come to less than 0." if dice.number * dice.times + dice.plus < 0 else ""
    if isinstance(wanted, tuple) and value not in wanted:
        return f"'{name}' needs {' or '.join(wanted)}, like {{{name}: {wanted[0]}}}."
    if wanted == "number" and not (value.isdecimal() and int(value) <= 100):
        return f"'{name}' needs a number from 0 to 100, like {{{name}: 2}}."
    return f"'{name}' takes no value." if value and not wanted else ""


def _check_copies(path: Path, copies: Iterable[Copy], world: World, *, listed: bool = True) -> Iterator[Problem]:
    for index, copy in enumerate(copies):
        at = (*path, index) if listed else path
        for each, _ in programs.unfold([copy]):
            if each.design:
                yield from (Problem(at, problem.text) for problem in check_program(each.design, world))
            elif not programs.find(world.catalogue, each.program):
                yield from unknown_name(at, "program", each.program, world.catalogue)
        fault = programs.cargo_fault(world.catalogue, copy, copy.cargo)
        if fault and programs.spec(world.catalogue, copy).functions:
            yield Problem(at, fault)


def check_sheet(sheet: Sheet, world: World) -> Iterator[Problem]:
    for path, copies in ((("deck", "programs"), sheet.deck.programs), (("library",), sheet.library)):
        yield from _check_copies(path, copies, world)
        yield from _check_imported(path, copies, world)
    if (used := deck.used(world.catalogue, sheet)) > sheet.deck.mu:
        yield Problem(("deck", "programs"), f"The programs need {used} MU, and the deck has {sheet.deck.mu}.")
    yield from chain.from_iterable(hooks.check_sheet.each(sheet, world))


def check_fort(fort: Fort, world: World) -> Iterator[Problem]:
    if problems := list(_check_drawing(fort, world)):
        yield from problems
        if not all(each.warning for each in problems):
            return
    system = building.fort(fort, building.id_of(fort, world), world)
    if (needed := building.memory_used(system, world)) > (has := deck.MU_PER_CPU * fort.cpus):
        text = f"Its files, programs and virtuals need {needed} MU, and {fort.cpus} x {deck.MU_PER_CPU} is {has}."
        yield Problem(("cpus",), text)
    if sum(each.kind == "cpu" for each in system.fixtures) > fort.cpus:
        yield Problem(("map",), f"The map has more CPUs than the {fort.cpus} that 'cpus' gives.")
    if fort.ai and fort.cpus < (cpus := alarm.cpus_needed(fort.ai, world.settings)):
        what = "An AI" if fort.ai.kind == "machine" else f"A human AI of INT {fort.ai.human_int}"
        yield Problem(("ai",), f"{what} needs {cpus} CPUs, and this fort has {fort.cpus}.")
    if fort.rating in RATINGS and RATINGS.index(actual := rating(system, world)) > RATINGS.index(fort.rating):
        yield Problem(("rating",), f"It is rated {fort.rating}, and runs the software of {actual}.", warning=True)
    for name in fort.lessons:
        if not building.subject(system, Drawing(fort), name):
            yield Problem(("lessons", name), f"'{name}' is not a file, nor the mark or square of a gate or a remote.")
    yield from _check_reach(system)


def _check_drawing(fort: Fort, world: World) -> Iterator[Problem]:
    drawing = Drawing(fort)
    if max(len(drawing.rows), len(drawing.rows[0])) > limits.GRID_SQUARES:
        yield Problem(("map",), f"A map may have {limits.GRID_SQUARES} squares a side, with its margin.")
        return
    drawn = dict.fromkeys("".join(drawing.rows))
    for char in drawn:
        if not drawing.kind(char):
            yield Problem(("map",), f"The map has {char!r}, which is not in the legend.")
    ends = world.forts.private_ends(building.id_of(fort, world))
    for char, mark in fort.legend.items():
        path = ("legend", char)
        if len(char) != 1:
            yield Problem(path, f"A key of the legend is one character, not '{char}'.")
        elif char not in drawn:
            yield Problem(path, f"'{char}' is not on the map.", warning=True)
        if sum(bool(each) for each in (mark.ice, mark.gate, mark.wall, mark.remote, mark.ldl, mark.virtual)) > 1:
            yield Problem(path, "A mark is one thing: ice, gate, wall, remote, ldl or virtual.")
        if mark.ice:
            yield from _check_copies(path, [Copy(program=mark.ice, cargo=mark.cargo)], world, listed=False)
        if mark.ldl and mark.ldl not in ends:
            yield Problem(path, f"No private LDL to '{mark.ldl}' is declared under 'private'.{suggest(mark.ldl, ends)}")
        for stop in mark.patrol:
            if not drawing.find(stop):
                yield Problem((*path, "patrol"), f"'{stop}' is neither a mark nor a square of the map.")
    for index, file in enumerate(fort.files):
        if file.at and not drawing.find(file.at):
            yield Problem(("files", index, "at"), f"'{file.at}' is neither a mark nor a square of the map.")
    yield from _check_copies(("programs",), fort.programs, world)
    yield from _check_copies(("sysop", "programs"), fort.sysop.programs if fort.sysop else [], world)


def _check_reach(system: System) -> Iterator[Problem]:
    built = grid.as_built(system)
    walls_only = grid.Ground(built.width, built.height, built.solid - {gate.at for gate in system.gates})
    starts = [system.entrance, *(each.at for each in system.fixtures if each.kind == "ldl")]
    reached: set[str] = set()
    for start in starts:
        reached.update(() if start in reached else walls_only.ways(start))
    for index, file in enumerate(system.files):
        if file.at in built.solid:
            yield Problem(("files", index), f"{file.name} is inside a wall or a gate.")
        elif file.at not in reached:
            text = f"No way through the gates leads to {file.name}: it cannot be reached without breaking a wall."
            yield Problem(("files", index), text, warning=True)


def rating(system: System, world: World) -> str:
    """The rating that its software earns."""
    level = 0
    for copy, _ in programs.unfold(system.ice):
        program = programs.spec(world.catalogue, copy)
        lethal = programs.does([*program.on_hit, *program.on_trace], *_LETHAL)
        grades = {"anti-ic": 1, "anti-system": 2, "anti-personnel": 3 + lethal}
        level = max(level, *(grades.get(each, 0) for each in program.functions), 0)
    return RATINGS[level]


def costs(fort: Fort, system: System, world: World) -> dict[str, int]:
    """What each part would cost. Each CPU comes with a gate and a terminal."""
    terminals = sum(each.kind == "terminal" for each in system.fixtures)

    traps = [Copy(program=file.trap) for file in system.files if file.trap]
    walls = max([system.wall, *(wall.built for wall in system.walls.values())])
    return {
        "CPUs": 10_000 * fort.cpus,
        "data walls": 1_000 * max(0, walls - fort.cpus),
        "code gates": 2_000 * max(0, len(system.gates) - fort.cpus)
        + 1_000 * sum(max(0, gate.strength - 2) for gate in system.gates),
        "terminals": 5_000 * max(0, terminals - fort.cpus),
        "skills": sum(200 + 100 * (level - 4) for level in fort.skills.values()),
        "programs": sum(
            programs.spec(world.catalogue, copy).cost for copy, _ in programs.unfold([*system.ice, *traps])
        ),
        "virtuals": sum(SIZES[each.size][1] * REALISM[each.realism] for each in system.virtuals),
    }


def appraise(fort: Fort, world: World) -> list[str]:
    system = building.fort(fort, building.id_of(fort, world), world)
    parts = costs(fort, system, world)
    bill = ", ".join(f"{name} {cost:,}" for name, cost in parts.items() if cost)
    return [
        f"Cost: {sum(parts.values()):,}eb ({bill})",
        f"Memory: {building.memory_used(system, world)} of {deck.MU_PER_CPU * fort.cpus} MU",
        f"INT {3 * fort.cpus}, {1 + (fort.cpus - 1) // 2} of its programs can act in a turn",
        f"Its software rates as {rating(system, world)}",
    ]


def _check_imported(path: Path, copies: Iterable[Copy], world: World) -> Iterator[Problem]:
    """Warns of a program whose effects an import has guessed, wherever it is in use."""
    for copy, _ in programs.unfold(copies):
        if UNCHECKED in (program := programs.spec(world.catalogue, copy)).traits:
            advice = f"Look over '{copy.program}' in programs/, and take '{UNCHECKED}' out of its traits."
            yield Problem(path, f"{program.name} was imported, and its effects are a guess. {advice}", warning=True)


def check_imports(fort: Fort, world: World) -> Iterator[Problem]:
    for char, mark in fort.legend.items():
        yield from _check_imported(("legend", char), [Copy(program=mark.ice, cargo=mark.cargo)], world)
    yield from _check_imported(("programs",), fort.programs, world)
    yield from _check_imported(("sysop", "programs"), fort.sysop.programs if fort.sysop else [], world)

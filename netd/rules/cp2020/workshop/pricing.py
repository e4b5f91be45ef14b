"""The parts of a design, and what a design comes to: difficulty, MU, hours and price."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from netd.core.names import slug, suggest
from netd.rules.cp2020.model import Program, flaws
from netd.rules.cp2020.model.flaws import BUGS, CONFLICT
from netd.rules.cp2020.model.programs import spoken
from netd.rules.cp2020.model.workshop_shapes import Design

HOURS_PER_POINT = 6
MOST_STRENGTH = 10


class Function(NamedTuple):
    difficulty: int
    multiplier: int
    model: str  # what it behaves like, unless the programmer chooses otherwise
    text: str


class Option(NamedTuple):
    difficulty: int
    text: str
    needs: tuple[str, ...] = ()  # one of these functions
    most: int = 1


FUNCTIONS = {
    "intrusion": Function(15, 1, "termite", "breaks data walls"),
    "decryption": Function(15, 1, "codecracker", "opens code gates and locked files"),
    "controller": Function(10, 1, "open-sesame", "works remotes"),
    "utility": Function(10, 1, "re-rezz", "looks after programs and files"),
    "protection": Function(10, 1, "shield", "stops attacks on its user"),
    "interactive": Function(10, 1, "real-people", "plays a part in a virtual"),
    "detection": Function(10, 2, "seeya", "finds what is hidden"),
    "alarm": Function(15, 2, "watchdog", "watches for intruders"),
    "evasion": Function(10, 2, "replicator", "shakes off what follows its user"),
    "stealth": Function(15, 2, "invisibility", "hides its user"),
    "anti-system": Function(15, 3, "krash", "attacks systems and decks"),
    "anti-ic": Function(20, 4, "killer-ii", "attacks programs"),
    "anti-personnel": Function(20, 25, "sword", "attacks people"),
    "demon": Function(10, 4, "imp", "carries other programs"),
}
DAMAGING = ("anti-personnel", "anti-ic", "intrusion")
OPTIONS = {
    "movement": Option(5, "chases beyond a fort's walls, and can be sent after a runner or against a fort"),
    "trace": Option(2, "follows a signal to its source"),
    "auto-re-rezz": Option(3, "comes back on a d6 of 5 or 6 when it is de-rezzed"),
    "recognition": Option(2, "tells a runner from their doubles, once it has found them"),
    "invisibility": Option(3, "is unseen, and 2 harder to detect"),
    "memory": Option(5, "remembers what it has seen, and is at +2 to detect anyone whom it has met"),
    "speed": Option(2, "adds 2 to the deck's Speed"),
    "endurance": Option(3, "never gives up on its quarry"),
    "conversation": Option(3, "talks"),
    "pseudo-intellect": Option(6, "acts by itself on a grid, with INT 6, and uses none of a fort's actions"),
    "noisy": Option(-5, "sets off the alarm"),
    "one-use": Option(-10, "de-rezzes after one run"),
    "hang-up": Option(5, "cuts a runner's line"),
    "damage-upgrade": Option(5, "rolls d10s for damage", DAMAGING),
    "damage-downgrade": Option(-5, "rolls d3s for damage", DAMAGING),
    "extra-damage-die": Option(
        5, "rolls one more die for damage, at a difficulty of only 3 for intrusion alone", DAMAGING, most=9
    ),
    "protection-soak": Option(5, "takes 3 off a hit that gets through", ("protection",), most=9),
    "code-optimization": Option(10, "takes half the MU"),
    "self-modifying-code": Option(15, "rolls a d10 on each run: it gains 1 STR on a 10, and de-rezzes on a 1"),
}
ICONS = {"none": 0, "simple": 1, "contextual": 2, "fractal": 3, "photorealistic": 4, "superrealistic": 5}
CHOSEN_BUGS = [name for name, bug in BUGS.items() if bug.difficulty]
CONFLICTS = [CONFLICT + name for name in FUNCTIONS]

_INTRUSION_DIE = 3
_OTHER_NAMES = {
    "anti-program": "anti-ic",
    "anti-ice": "anti-ic",
    "antipersonnel": "anti-personnel",
    "compiler": "demon",
    "contextural": "contextual",
    "movement-ability": "movement",
    "auto-re-rez": "auto-re-rezz",
    "conversational-ability": "conversation",
    "extra-die": "extra-damage-die",
    "extra-damage": "extra-damage-die",
    "soak": "protection-soak",
    "code-optimisation": "code-optimization",
}


class Price(NamedTuple):
    difficulty: int
    mu: int
    hours: int
    cost: int


def usual_name(typed: str) -> str:
    name = slug(typed).removesuffix("-icon").replace("conflicts-with-", CONFLICT)
    if name.startswith(CONFLICT):
        return CONFLICT + usual_name(name.removeprefix(CONFLICT).removesuffix("-programs").replace(CONFLICT, ""))
    return _OTHER_NAMES.get(name, name)


def read_part(typed: str, what: str, known: Iterable[str]) -> str:
    """Raises ValueError."""
    if (name := usual_name(typed)) not in (names := list(known)):
        raise ValueError(f"There is no {what} '{typed}'.{suggest(name, names) or f' Choose from {_listed(names)}.'}")
    return name


def _listed(names: list[str]) -> str:
    return ", ".join(name for name in names if not name.startswith(CONFLICT))


def read_bugs(typed: str) -> list[str]:
    """One bug, or with slow-2 or slow-3, the same one several times."""
    name, _, times = slug(typed).rpartition("-")
    if name == "slow" and times in ("1", "2", "3"):
        return [name] * int(times)
    return [read_part(typed, "bug", [*CHOSEN_BUGS, *CONFLICTS])]


def faults(design: Design) -> Iterator[str]:
    """Each reason why the design cannot be written."""
    known: list[tuple[list[str], Container[str]]] = [
        (design.functions, FUNCTIONS),
        ([design.icon], ICONS),
        (design.options, OPTIONS),
    ]
    unknown = [name for names, table in known for name in names if name not in table]
    if unknown := unknown + [name for name in design.bugs if name not in CHOSEN_BUGS + CONFLICTS]:
        yield f"There is no such part as '{unknown[0]}'."
        return
    if not design.functions:
        yield "A program needs a function."
    if not 1 <= design.strength <= MOST_STRENGTH:
        yield f"A program's STR is from 1 to {MOST_STRENGTH}."
    for name, count in Counter([*design.functions, *design.options, *design.bugs]).items():
        most = (
            len(FUNCTIONS) - 1 if name == "conflicts" else (OPTIONS.get(name) or BUGS.get(name) or Option(0, "")).most
        )
        if count > most:
            yield f"A program can have {spoken(name)} {'only once' if most == 1 else f'{most} times at most'}."
    needs = {name: OPTIONS[name].needs for name in design.options}
    needs |= {"backfires": ("anti-personnel", "anti-system")} if "backfires" in design.bugs else {}
    for name, wanted in needs.items():
        if wanted and not {*wanted} & {*design.functions}:
            yield f"{spoken(name)} needs the function {' or '.join(map(spoken, wanted))}."
    if "limited-range" in design.bugs and "movement" not in design.options:
        yield "limited range needs the option movement."
    for name in design.functions:
        if CONFLICT + name in design.bugs:
            yield f"A program cannot conflict with its own class, {spoken(name)}."
    if (total := difficulty(design)) < 0:
        yield f"A program of difficulty {total} cannot be written."


def parts(design: Design) -> list[tuple[str, int]]:
    """Each part that counts, with its difficulty."""
    void = flaws.cancelled(design.options, design.bugs)
    only_walls = not {"anti-personnel", "anti-ic"} & {*design.functions}
    options = (
        (name, _INTRUSION_DIE if name == "extra-damage-die" and only_walls else OPTIONS[name].difficulty)
        for name in design.options
    )
    found = [
        *((name, FUNCTIONS[name].difficulty) for name in design.functions),
        ("strength", design.strength),
        (design.icon, ICONS[design.icon]),
        *options,
        *((name, BUGS[flaws.kind_of(name)].difficulty) for name in design.bugs),
    ]
    return [(name, points) for name, points in found if points and name not in void]


def difficulty(design: Design) -> int:
    """Options can take it below that of the functions. Bugs cannot."""
    counted = parts(design)
    sound = sum(points for name, points in counted if name not in design.bugs)
    floor = sum(FUNCTIONS[name].difficulty for name in design.functions)
    return max(sum(points for _, points in counted), min(sound, floor))


def _multiplier(functions: Iterable[str]) -> int:
    return max((FUNCTIONS[name].multiplier for name in functions), default=1)


def tidy_mu(design: Design) -> int:
    """Its size before any bug."""
    mu = max(1, -(-(difficulty(design) - 10) // 5))
    optimized = "code-optimization" in design.options and "sloppy-coding" not in design.bugs
    return (mu + 1) // 2 if optimized else mu


def price(design: Design) -> Price:
    total = difficulty(design)
    sloppy = "sloppy-coding" in design.bugs and "code-optimization" not in design.options
    mu = tidy_mu(design) * (1 + sloppy)
    return Price(total, mu, HOURS_PER_POINT * total, 10 * total * _multiplier(design.functions))


def working(design: Design) -> str:
    """The sum, in words."""
    counted = parts(design)
    terms = ", ".join(f"{'STR' if name == 'strength' else spoken(name)} {points}" for name, points in counted)
    void = flaws.cancelled(design.options, design.bugs)
    notes = [
        f"{spoken(bug)} and {spoken(option)} cancel out" for bug, option in zip(void[::2], void[1::2], strict=True)
    ]
    if difficulty(design) != sum(points for _, points in counted):
        notes.append(f"bugs cannot take it below {difficulty(design)}")
    return "; ".join([terms, *notes])


def priced_difficulty(program: Program) -> int:
    """The difficulty that a finished program's price implies."""
    return program.cost // (10 * _multiplier(program.functions))


def difficulty_of(program: Program) -> int:
    """Of a finished program: what its price implies, unless its parts cannot come to so much."""
    options = [name for name in program.options if name in OPTIONS]
    most = difficulty(
        Design(functions=[*program.functions], strength=program.strength, icon="superrealistic", options=options)
    )
    return max(1, min(most, priced_difficulty(program) or most))

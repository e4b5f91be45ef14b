"""Programs: an entry of the catalogue, and one copy of it in a deck or on a grid."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import field, replace
from itertools import chain, count
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from netd.core.field_hints import InPlay, Prose, Refers
from netd.core.names import in_roman, slug, spaced
from netd.core.prep import Gear
from netd.core.shapes import Count, Id, ProgramId, shape
from netd.rules.cp2020.model import flaws

Function = Literal[
    "intrusion",
    "decryption",
    "controller",
    "utility",
    "protection",
    "interactive",
    "detection",
    "alarm",
    "evasion",
    "stealth",
    "anti-system",
    "anti-ic",
    "anti-personnel",
    "demon",
]
ATTACKS = frozenset({"anti-system", "anti-ic", "anti-personnel"})
_PSEUDO_INTELLECT = 6
_IDLE = [{"lore": "0"}]  # lets a program be put up, to no effect


def spoken(part: str) -> str:
    """A function, an option or a bug, in words."""
    words = re.sub(r"\b(anti|pseudo|self|re|one|hang) ", r"\1-", spaced(part))
    return words.replace("anti-ic", "anti-IC").replace("conflicts ", "conflicts with ").replace("wont ", "won't ")


def heading(part: str) -> str:
    return (words := spoken(part))[:1].upper() + words[1:]


def _read_effect(written: Any) -> Any:
    if isinstance(written, str):
        return {slug(written): ""}
    if isinstance(written, dict):
        return {slug(name): "" if value is None else value for name, value in written.items()}
    return written


# Written as a name, or as a name with a value: `open`, `{freeze: 1d10}`.
Effect = Annotated[dict[Annotated[str, Refers("effect")], str], BeforeValidator(_read_effect)]
Trait = Annotated[Id, Refers("trait", "program", open=True)]
MOMENTS = ("on_hit", "on_miss", "on_use", "on_spot", "on_trace", "on_trip")


@shape
class Program(Gear):
    functions: list[Function]
    """Its classes, which decide what it can be run on."""
    strength: Annotated[int, Field(ge=0, le=100)]
    """STR: What it adds to its rolls."""
    mu: Count
    """MU: The memory that it takes."""
    cost: Count = 0
    """Its list price, in eb."""
    icon: str = "a plain shape"
    """All that a stranger sees of it."""
    says: Prose = ""
    """With the option Conversation, what it says to an intruder, or to its user when it has worked."""
    aka: list[Id] = field(default_factory=list)
    """Other names: It can be called by these too."""
    options: list[Annotated[Id, Refers("option", open=True)]] = field(default_factory=list)
    """Its programming options, such as Trace or One Use."""
    bugs: list[Annotated[Id, Refers("bug", open=True)]] = field(default_factory=list)
    """The bugs that its owner knows of."""
    hidden_bugs: list[Annotated[Id, Refers("bug", open=True)]] = field(default_factory=list)
    """Its owner is not told of these, and debugging removes them."""
    for_sale: bool = True
    """Runners can buy it, if it has a cost."""
    traits: list[Trait] = field(default_factory=list)
    """Words that other programs know it by, such as dog or worm."""
    against: list[Annotated[Id, Refers("target")]] = field(default_factory=list)
    """More kinds of target, beyond those of its functions."""
    only: list[Trait] = field(default_factory=list)
    """Works only on: It ignores whatever has none of these traits or names."""
    versus: dict[Trait, Count] = field(default_factory=dict)
    """STR against: Its strength against things that have these traits."""
    bonus: int = 0
    """What it adds to its attack rolls."""
    holds: Count = 0
    """How many programs it holds, if it is a Demon; 0 is one less than its STR."""
    cargo: list[ProgramId] = field(default_factory=list)
    """The programs that it comes with, if it is a Daemon."""
    on_hit: list[Effect] = field(default_factory=list)
    """Its effects when its roll wins."""
    on_miss: list[Effect] = field(default_factory=list)
    """Its effects when its roll loses."""
    on_use: list[Effect] = field(default_factory=list)
    """Its effects whether it hits or misses."""
    on_spot: list[Effect] = field(default_factory=list)
    """Its effects on a runner whom it has just seen."""
    on_trace: list[Effect] = field(default_factory=list)
    """Its effects on a runner whom its trace has found."""
    on_trip: list[Effect] = field(default_factory=list)
    """Its effects on the deck of whoever touches the file that it is the trap of."""
    while_up: list[Effect] = field(default_factory=list)
    """Its effects for as long as it is running."""


def kind_of(program: Program) -> str:
    return heading(program.functions[0]) if program.functions else "Other"


@shape
class Condition:
    """Something that is wrong with a person, a deck, a program or a system. Its kinds are in `conditions`."""

    kind: str
    until: int | None = None  # the last turn in which it holds
    since: int = 0
    power: int = 0
    source: str = ""  # the name of the program that caused it
    note: str = ""
    re_rezz: int = 0  # for one that is a program with Auto Re-Rezz, the STR that it comes back with


@shape
class Copy:
    program: ProgramId
    """Which program it is."""
    id: InPlay[Id] = ""
    design: InPlay[Program | None] = None  # for a program that is not in the catalogue
    up: InPlay[bool] = False
    damage: InPlay[Count] = 0  # STR lost
    derezzed: InPlay[bool] = False
    packed: InPlay[Count] = 0  # the turns that unpacking takes
    shown_until: InPlay[int] = -1  # a program that has just run can be attacked
    cargo: list["Written"] = field(default_factory=list)
    """The programs inside it, if it is a Demon."""
    conditions: InPlay[list[Condition]] = field(default_factory=list)
    marks: InPlay[dict[str, int]] = field(default_factory=dict)  # an effect's own counters


# A copy may be written as the program's name alone.
Written = Annotated[Copy, BeforeValidator(lambda each: {"program": each} if isinstance(each, str) else each)]
Catalogue = Mapping[str, Program]
Tool = tuple[Copy, Copy | None]  # a program, with the Demon that carries it


@shape
class Ice(Copy):
    """A program with an icon on a grid: the system's own, or with an `owner`, a runner's."""

    at: str
    post: str
    owner: str = ""
    patrol: list[str] = field(default_factory=list)  # the squares ahead, the next one first
    quarry: str = ""  # the runner whom it is after
    lead: str = ""  # the square where it thinks they are
    sees: list[str] = field(default_factory=list)  # those whom it has spotted, and not lost
    fooled: dict[str, int] = field(default_factory=dict)  # those whom it overlooks, and until which turn
    tracked: dict[str, int] = field(default_factory=dict)  # those whose false trails it has seen through, likewise
    traced: list[str] = field(default_factory=list)
    intellect: int | None = None  # set for one that is on its own, and so needs none of the system's actions
    steered: bool = False  # by the GM or a pilot, and not by netd
    stands_for: str = ""  # the program in its owner's deck whose pilot walks it, towards `post`
    errand: str = ""  # what that pilot wants run, and on what


_UNKNOWN = Program(name="Unreadable code", text="It is no longer in the catalogue.", functions=[], strength=0, mu=0)


def find(catalogue: Catalogue, name: str) -> str:
    """The id of the entry with this id or other name, or empty."""
    if name in catalogue:
        return name
    roman = in_roman(name)
    return next((key for key, each in catalogue.items() if name in each.aka), roman if roman in catalogue else "")


def written(catalogue: Catalogue, copy: Copy) -> Program:
    return copy.design or catalogue.get(copy.program) or catalogue.get(find(catalogue, copy.program), _UNKNOWN)


def spec(catalogue: Catalogue, copy: Copy) -> Program:
    """The program with the figures that its bugs leave it."""
    program = written(catalogue, copy)
    return _as_it_runs(program) if program.bugs or program.hidden_bugs else program


def _as_it_runs(written: Program) -> Program:
    """A program with the figures that its bugs leave it."""
    void = flaws.cancelled(written.options, [*written.bugs, *written.hidden_bugs])
    options, known, hidden = (
        [name for name in names if name not in void] for names in (written.options, written.bugs, written.hidden_bugs)
    )
    program, bugs = replace(written, options=options, bugs=known, hidden_bugs=hidden), {*known, *hidden}
    program.mu *= 2 ** len(bugs & {"sloppy-coding", "bloated"}) * (1 + ("code-optimization" in void))
    if "weak" in bugs:
        program.strength //= 2
        program.versus = {trait: strength // 2 for trait, strength in program.versus.items()}
    if "dud" in bugs:
        program.on_spot, program.while_up = [], _IDLE * bool(program.while_up)
    return program


def new_copy(catalogue: Catalogue, name: str) -> Copy:
    """A fresh copy, with its id and its cargo."""
    copy = Copy(program=name)
    complete(catalogue, [copy])
    return copy


def numbered(name: str, taken: Container[str]) -> str:
    """The name, with a number on it if it is taken."""
    return next(each for each in chain([name], (f"{name}-{number}" for number in count(2))) if each not in taken)


def complete(catalogue: Catalogue, copies: list[Copy]) -> None:
    """Gives each new copy an id of its own, and a new Daemon its cargo."""
    for copy in copies:
        if not copy.id and not copy.cargo:
            copy.cargo = [Copy(program=name) for name in spec(catalogue, copy).cargo]
    taken = {copy.id for copy, _ in unfold(copies)}
    for copy, _ in unfold(copies):
        if not copy.id:
            copy.program = find(catalogue, copy.program) or copy.program
            copy.id = numbered(copy.program, taken)
            taken.add(copy.id)


def unfold(copies: Iterable[Copy]) -> Iterator[Tool]:
    """Each copy and each program that it carries, with its carrier."""
    for copy in copies:
        yield copy, None
        for carried in copy.cargo:
            yield carried, copy


def traits(catalogue: Catalogue, copy: Copy) -> frozenset[str]:
    program = spec(catalogue, copy)
    return frozenset({copy.program, *program.functions, *program.traits, *program.options})


def bugs(catalogue: Catalogue, copy: Copy) -> list[str]:
    program = spec(catalogue, copy)
    return [*program.bugs, *program.hidden_bugs]


def strength(catalogue: Catalogue, copy: Copy, carrier: Copy | None = None, facing: Iterable[str] = ()) -> int:
    """The STR that it acts with against something with these traits.

    Cargo runs at its Demon's printed STR, and loses the same share of that as it would of its own.
    """
    program = spec(catalogue, copy)
    printed = program.strength
    if program.versus:
        printed = next((value for trait, value in program.versus.items() if trait in facing), printed)
    if carrier:
        demons, full = spec(catalogue, carrier).strength, written(catalogue, copy).strength
        return demons * max(0, min(full, printed - copy.damage)) // full if full else demons
    return max(0, printed + copy.marks.get("grown", 0) - copy.damage)


def wits(catalogue: Catalogue, ice: Ice) -> int | None:
    """The INT of a program that acts by itself; None for one that needs an action of the system's."""
    clever = "pseudo-intellect" in spec(catalogue, ice).options
    return _PSEUDO_INTELLECT if clever and not ice.intellect else ice.intellect


def toughness(catalogue: Catalogue, copy: Copy) -> int:
    """The STR that it defends with, and can lose. A Demon has one less for each program in it."""
    return max(0, max(1, spec(catalogue, copy).strength - len(copy.cargo)) - copy.damage)


def size(catalogue: Catalogue, copy: Copy) -> int:
    mu = spec(catalogue, copy).mu
    return (mu + 1) // 2 if copy.packed else mu


def cargo_fault(catalogue: Catalogue, demon: Copy, cargo: list[Copy]) -> str:
    """Why the Demon cannot carry these, if it cannot."""
    program = spec(catalogue, demon)
    if "demon" not in program.functions:
        return f"{program.name} is not a Demon, and carries nothing." if cargo else ""
    if any("demon" in spec(catalogue, each).functions for each in cargo):
        return "A Demon cannot carry a Demon."
    if len(cargo) > (holds := program.holds or program.strength - 1):
        return f"{program.name} has room for {holds} program{'s' * (holds != 1)}."
    if sum(size(catalogue, each) for each in cargo) > 2 * program.mu:
        return f"{program.name} carries {2 * program.mu} MU at most."
    return ""


def value_of(effects: Iterable[Effect], name: str) -> str | None:
    """The value that goes with an effect, which is often empty; None if the effect is not there."""
    return next((each[name] for each in effects if name in each), None)


def does(effects: Iterable[Effect], *names: str) -> bool:
    return any(name in each for each in effects for name in names)

"""Programs from other tools: matched to the catalogue, with the file's own figures, or else made from their class."""

import difflib
import re
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from netd.core import limits
from netd.core.dice import Dice
from netd.core.imports import Intake, Prep, Record, free_id
from netd.core.names import slug
from netd.core.shapes import read
from netd.rules.cp2020.authoring.importers import descriptions
from netd.rules.cp2020.authoring.importers.descriptions import ROLL
from netd.rules.cp2020.model import Effect, Program, programs
from netd.rules.cp2020.workshop import pricing

UNCHECKED = "unchecked"  # the trait of a program whose effects are a guess
STOCK_KEPT = "netd's own figures, as you did not ask for the file's to replace them"

_FUNCTIONS = {
    "anti-compiler-assassin": "anti-ic",
    "compiler-demon": "demon",
    "daemon": "demon",
    "disguise": "stealth",
    "doppleganger": "evasion",
}
# What any program of a class does.
_BY_CLASS: dict[str, dict[str, list[Effect]]] = {
    "intrusion": {"on_hit": [{"open": ""}], "on_use": [{"weaken": "1d6"}, {"noise": "3"}]},
    "decryption": {"on_hit": [{"decrypt": ""}]},
    "controller": {"on_hit": [{"operate": ""}]},
    "protection": {"while_up": [{"shield": ""}]},
    "detection": {"on_hit": [{"reveal": ""}], "on_spot": [{"alarm": ""}]},
    "alarm": {"on_spot": [{"alarm": ""}], "while_up": [{"guard": ""}]},
    "evasion": {"while_up": [{"evade": ""}]},
    "stealth": {"while_up": [{"hide": "all"}]},
    "anti-system": {"on_hit": [{"crash": "1d6+1"}]},
    "anti-ic": {"on_hit": [{"damage": "1d6"}]},
    "anti-personnel": {"on_hit": [{"wound": "1d6"}]},
    "demon": {},
    "utility": {"on_hit": [{"ruling": ""}], "on_spot": [{"ruling": ""}]},
    "interactive": {"on_hit": [{"ruling": ""}], "on_spot": [{"ruling": ""}]},
}
_IDLE = ("utility", "interactive")
_WATCHERS = {"alarm", "detection"}  # files use either class for the same programs
_OPTIONS = {"invisible": "invisibility"}
_VERSION = re.compile(r"-(i{1,3}|iv|vi{0,3}|ix|x|[0-9][0-9-]*)$")
_HARM = ("weaken", "damage", "wound")
_FIGURES = {"strength": "STR", "mu": "MU", "cost": "cost"}


@dataclass
class Foreign:
    """A program as a file has it."""

    name: str
    kind: str = ""
    strength: float | None = None
    mu: float | None = None
    cost: float | None = None
    options: list[str] = field(default_factory=list)
    text: str = ""
    icon: str = ""
    roll: str = ""  # what it rolls on a hit
    label: str = ""  # another name that it goes by
    difficulty: float | None = None  # of its class and its options


def squash(name: str) -> str:
    """The same for "Jack Attack" and "JackAttack"."""
    return slug(name).replace("-", "")


def cybersmily_program(intake: Intake, record: Record, label: str = "") -> Foreign:
    kind = record.record("class") if isinstance(record.raw("class"), dict) else Record({"name": record.text("class")})
    options = record.records("options")
    parts = [each.number("diff") for each in (kind, *options)]
    program = Foreign(
        name=record.name("name") or label,
        kind=kind.name("name"),
        strength=record.number("_str", "str", "strength"),
        mu=record.number("bookMu", "mu"),
        cost=record.number("bookCost", "cost"),
        options=[each.name("name") for each in options],
        text=record.text("description"),
        icon=record.name("icon"),
        label=label,
        difficulty=None if None in parts else sum(filter(None, parts)),
    )
    intake.leftovers(record, "loaded", "diff")
    return program


class Shelf:
    """The campaign's catalogue, as it grows during one import."""

    def __init__(self, intake: Intake) -> None:
        self._intake, self._count = intake, 0
        self._before = {name: each for name, each in intake.world.catalogue.items() if each.functions}
        self._checked = {name: each for name, each in self._before.items() if UNCHECKED not in each.traits}
        self._named: dict[str, list[str]] = {}
        self.catalogue: dict[str, Program] = dict(intake.world.catalogue)
        for name, program in self._before.items():
            self._index(name, program)

    def _index(self, name: str, program: Program) -> None:
        for spelling in dict.fromkeys(map(squash, (name, program.name, *program.aka))):
            self._named.setdefault(spelling, []).append(name)

    def stock(self, foreign: Foreign) -> None:
        """An entry of a catalogue. If the GM asks, its figures replace netd's, though never the GM's own."""
        self.add(foreign, everywhere=True)

    def add(self, foreign: Foreign, *, everywhere: bool = False) -> str:
        """The id of an entry that is this program, which is made if there is none."""
        self._count += 1
        if self._count > limits.IMPORT_PROGRAMS:
            raise ValueError(f"It has more than {limits.IMPORT_PROGRAMS:,} programs.")
        foreign.name = foreign.name if slug(foreign.name) else "Unnamed program"
        namesakes = self._named.get(squash(foreign.name), [])
        known = next((name for name in namesakes if self._is_like(foreign, self._checked.get(name))), "")
        if everywhere and known and {*self._options(foreign)} - {*self._checked[known].options}:
            self._intake.remark("dropped", "Further options for a program that the catalogue has", foreign.name)
            foreign.options = []
        # What an earlier import made of it goes by the catalogue's spelling, which may not be the file's.
        made = self._named[squash(self.catalogue[known].name)] if known else []
        for name in dict.fromkeys([*namesakes, *made]):
            if not self._changes(foreign, self.catalogue[name]):
                if everywhere:
                    self._intake.remark("kept", "Already in the catalogue, with the same figures", foreign.name)
                return name
        if known:
            return self._refigure(foreign, known, everywhere=everywhere)
        if namesakes:
            self._intake.remark(
                "changed", "Another program has its name, so it has another id", self._free(foreign.name)
            )
        if relative := self._relative(foreign):
            return self._derive(foreign, relative)
        return self._invent(foreign)

    def _is_like(self, foreign: Foreign, namesake: Program | None) -> bool:
        """Files often misplace a program's class. One that differs in its size as well is another program."""
        if namesake is None:
            return False
        return self._function(foreign) in ("", *namesake.functions) or foreign.mu in (None, namesake.mu)

    def _changes(self, foreign: Foreign, program: Program) -> Prep:
        """Where the file differs from an entry."""
        changes: Prep = {}
        for key, what in _FIGURES.items():
            if (given := getattr(foreign, key)) is not None:
                most = 100 if key == "strength" else 1_000_000_000
                changes[key] = self._intake.whole(what, given, 0, high=most, of=foreign.name)
        # A file has one STR for a program that has two, and its description then gives the other.
        if changes.get("strength") in program.versus.values() and f"STR {program.strength}" in foreign.text:
            del changes["strength"]
        changes["options"] = list(dict.fromkeys([*program.options, *self._options(foreign)]))
        changes |= self._rolling(foreign, program)
        return {key: value for key, value in changes.items() if value != getattr(program, key)}

    def _rolling(self, foreign: Foreign, program: Program) -> Prep:
        """Its effects, with the file's dice in place of the first that they roll."""
        if not foreign.roll:
            return {}
        if ROLL.fullmatch(roll := "".join(foreign.roll.split())) and "0" not in (
            roll[0],
            roll.lower().split("d")[1][0],
        ):
            for moment in ("on_hit", "on_use", "on_trace"):
                effects = deepcopy(getattr(program, moment))
                for effect, name in ((each, name) for each in effects for name in each if ROLL.match(each[name])):
                    effect[name] = str(Dice.read(roll))
                    return {moment: effects}
        self._intake.remark("dropped", "A formula that is not plain dice, or that no effect would roll", foreign.name)
        return {}

    def _options(self, foreign: Foreign) -> list[str]:
        found = {each: _among(each, _OPTIONS, pricing.OPTIONS) for each in foreign.options if each}
        if lost := [typed for typed, option in found.items() if not option]:
            self._intake.remark("dropped", "Program options that the rules do not have", *lost)
        return list(filter(None, found.values()))

    def _function(self, foreign: Foreign) -> str:
        return _among(foreign.kind, _FUNCTIONS, _BY_CLASS)

    def _refigure(self, foreign: Foreign, known: str, *, everywhere: bool) -> str:
        program = self.catalogue[known]
        changes = self._changes(foreign, program)
        told = f"{program.name} ({', '.join(_told(key, value, program) for key, value in changes.items())})"
        if (function := self._function(foreign)) and function not in program.functions:
            self._intake.remark("guessed", "Of another class in the file, and played as its namesake", foreign.name)
        if everywhere and known not in self._intake.own_gear and known not in self._intake.gear:
            if not self._intake.replace_stock:
                self._intake.remark("kept", STOCK_KEPT, told)
                return known
            self._intake.remark("changed", "The file's figures replace netd's throughout this campaign", told)
            return self._write(known, {"name": program.name} | changes, replace(program, **changes))
        suffix = f"STR {changes['strength']}" if "strength" in changes else "imported"
        name = self._free(f"{program.name} {suffix}")
        self._intake.remark("changed", "The file's figures win, in a program of its own", f"{name} is {told}")
        return self._write_like(name, known, {"name": program.name} | changes)

    def _relative(self, foreign: Foreign) -> str:
        """The entry that it is a version of, or is misspelt from, or that its description says it is a kind of."""
        function = self._function(foreign)
        classes = _WATCHERS if function in _WATCHERS else {function}
        kin = {name: each for name, each in self._checked.items() if not function or classes & {*each.functions}}
        variant_of = re.match(r"(.{1,60}?) variants?\b", foreign.text)
        for typed in filter(None, (foreign.label, variant_of and variant_of[1])):
            if named := [name for name in self._named.get(squash(typed), []) if name in kin]:
                return named[0]
        families: dict[str, list[str]] = {}
        for name, program in kin.items():
            for spelling in (name, *program.aka):
                families.setdefault(squash(_VERSION.sub("", spelling)), []).append(name)
        stem = squash(_VERSION.sub("", slug(foreign.name)))
        nearest = difflib.get_close_matches(stem, families, n=1, cutoff=0.83 if function else 1)
        family = families[nearest[0]] if nearest else []
        for phrase in () if family else descriptions.kinds(foreign.text):
            named = [name for name in self._named.get(squash(phrase), []) if name in kin]
            if family := named or families.get(squash(phrase), []):
                break
        return min(family, key=lambda name: abs(kin[name].strength - (foreign.strength or 0)), default="")

    def _derive(self, foreign: Foreign, relative: str) -> str:
        program = self.catalogue[relative]
        changes = {"name": foreign.name} | self._changes(self._with_damage(foreign, program), program)
        changes |= {"text": foreign.text} if foreign.text else {}
        self._intake.remark("guessed", "Played as the program that it resembles", f"{foreign.name} as {program.name}")
        return self._write_like(self._free(foreign.name), relative, changes)

    def _invent(self, foreign: Foreign) -> str:
        intake, function = self._intake, self._function(foreign) or "utility"
        strength = intake.whole("STR", foreign.strength, 3, high=100, of=foreign.name)
        mu = 1 if foreign.difficulty is None else max(1, -(-int(foreign.difficulty + strength - 10) // 5))
        prep: Prep = {"name": foreign.name, "text": foreign.text, "icon": foreign.icon, "functions": [function]}
        prep = {key: value for key, value in prep.items() if value} | {
            "strength": strength,
            "mu": intake.whole("MU", foreign.mu, mu, of=foreign.name),
            "cost": intake.whole("cost", foreign.cost, 0, of=foreign.name),
            "traits": [UNCHECKED],
            **deepcopy(_BY_CLASS[function]),
        }
        if "trace" in self._options(foreign) and function not in _IDLE:
            prep |= {"on_spot": [{"alarm": ""}, {"trace": ""}], "on_trace": [{"report": ""}]}
        if function == "interactive":
            prep["against"] = ["self"]
        if function == "anti-personnel" and foreign.text and not (foreign.roll or descriptions.does_harm(foreign.text)):
            prep["on_hit"] = [{"ruling": ""}]
        program: Program = read(Program, deepcopy(prep))
        changes = self._changes(self._with_damage(foreign, program), program)
        is_ruled = programs.does(program.on_hit, "ruling")
        fate = "asks you for a ruling when it works" if is_ruled else f"plays as any {function} program"
        intake.remark("flagged", f"Not in the catalogue, and {fate}", foreign.name)
        return self._write(self._free(foreign.name), prep | changes, replace(program, **changes))

    def _with_damage(self, foreign: Foreign, program: Program) -> Foreign:
        effects = (each for effect in (*program.on_hit, *program.on_use, *program.on_trace) for each in effect.items())
        rolled = next((name for name, value in effects if ROLL.match(value)), "")
        if rolled not in _HARM or foreign.roll or not (roll := descriptions.damage(foreign.text)):
            return foreign
        self._intake.remark("guessed", "Its damage is taken from its description", foreign.name)
        return replace(foreign, roll=roll)

    def _free(self, name: str) -> str:
        return free_id(name, "program", self.catalogue, {other for each in self._before.values() for other in each.aka})

    def _write_like(self, name: str, parent: str, changes: Prep) -> str:
        program = self.catalogue[parent]
        # Its figures are all written out, so that they stay the file's whatever becomes of its parent.
        changes = changes | {key: changes.get(key, getattr(program, key)) for key in _FIGURES}
        changes |= {"aka": []} if program.aka else {}
        return self._write(name, {"like": parent} | changes, replace(program, **changes))

    def _write(self, name: str, prep: Prep, program: Program) -> str:
        self._intake.gear[name] = {key: _brief(value) for key, value in prep.items()}
        self.catalogue[name] = program
        self._index(name, program)
        return name


def _among(typed: str, others: dict[str, str], known: Iterable[str]) -> str:
    """The rules' own word for a class or an option, or empty."""
    name = squash(others.get(slug(typed)) or pricing.usual_name(typed))
    return next((each for each in known if squash(each) == name), "")


def _brief(value: Any) -> Any:
    """An effect with no value is written as its name."""
    if isinstance(value, list):
        return [next(iter(each)) if isinstance(each, dict) and [*each.values()] == [""] else each for each in value]
    return value


def _told(key: str, value: Any, was: Program) -> str:
    if key in _FIGURES:
        return f"{_FIGURES[key]} {value} for {getattr(was, key)}"
    added = [each for each in value if each not in getattr(was, key)]
    return " ".join(["with", *added] if key == "options" else [f"{k} {v}" for each in added for k, v in each.items()])

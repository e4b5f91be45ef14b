"""A fort from Cybersmily's Datafort Designer."""

import re
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from itertools import chain, product
from string import ascii_letters
from typing import Any, get_args, get_type_hints

from netd.core import limits
from netd.core.imports import Intake, Prep, Record, free_id
from netd.core.names import slug
from netd.core.shapes import read as read_shape
from netd.core.squares import square, xy
from netd.rules.cp2020.authoring import validation
from netd.rules.cp2020.authoring.importers.software import Shelf, cybersmily_program
from netd.rules.cp2020.mechanics import building, deck, grid
from netd.rules.cp2020.mechanics.building import AI_CPUS
from netd.rules.cp2020.model import Ai, Fort

Point = tuple[int, int]

LDL, TERMINAL = 5, 6
REMOTES = {
    7: "microphone",
    8: "camera",
    9: "holo",
    10: "videoboard",
    11: "printer",
    12: "vehicle",
    13: "alarm",
    14: "door",
    15: "elevator",
    16: "manipulator",
    17: "autofactory",
}
_MOST_CPUS = 100
_LETTERS = [char for char in chain(ascii_letters, map(chr, range(0xC0, 0x180))) if char.isalpha()]


def read(intake: Intake, record: Record) -> None:
    name = intake.name_of(record)
    shelf, owner = Shelf(intake), re.split(r" +(?://|[-–—|]) +|: ", name)[0]
    intake.remark("defaulted", f"The format has no owner, so it is {owner}")
    plan = _Plan(intake, record, shelf)
    fort: Prep = {"name": name, "city": intake.city(), "owner": owner, "rating": "", "notes": record.text("notes")}
    fort["cpus"] = cpus = _cpus(intake, record)
    fort["wall"] = intake.whole("wall STR", record.number("datawallStr"), min(10, cpus), 1, 10)
    fort |= {"gate": plan.gate, "skills": _skills(intake, record), "ai": None}
    fort |= {"map": plan.text, "legend": plan.legend, "files": _files(intake, record, owner)}

    world = replace(intake.world, catalogue=shelf.catalogue)
    system = building.fort(read_shape(Fort, deepcopy(fort)), "", world)
    if (needed := -(-(mu := building.memory_used(system, world)) // deck.MU_PER_CPU)) > _MOST_CPUS:
        raise ValueError(f"Its files and programs need {mu:,} MU, which is more than {_MOST_CPUS} CPUs hold.")
    if needed > cpus:
        intake.remark("changed", f"Its files and programs need {mu} MU, so it has {needed} CPUs and not {cpus}")
        fort["cpus"] = needed
    if fort["files"] and "M" not in plan.text:
        intake.remark("defaulted", f"No memory is on the map, so its files are on {system.files[0].at}")
    plan.open_at(system.entrance)
    fort |= {"map": plan.text, "rating": validation.rating(system, world), "ai": _ai(intake, record, fort["cpus"])}
    intake.remark("guessed", f"By its software, it is rated {fort['rating']}")
    intake.leftovers(record, "cost", "muAvailable", "muUsed")
    intake.forts.append({key: value for key, value in fort.items() if value})


def _cpus(intake: Intake, record: Record) -> int:
    drawn, intelligence = len(record.records("cpuNodes")), record.number("int")
    implied = min(_MOST_CPUS, max(1, drawn, int(intelligence or 0) // 3))
    cpus = intake.whole("CPU count", record.number("cpu"), implied, 1, _MOST_CPUS)
    if drawn > _MOST_CPUS:
        raise ValueError(f"It has more than {_MOST_CPUS} CPUs.")
    if drawn > cpus:
        intake.remark("changed", f"{drawn} CPUs are on the map, so it has that many and not {cpus}")
    elif drawn < cpus:
        intake.remark("defaulted", f"Only {drawn} of its {cpus} CPUs are on the map, so the rest share one square")
    cpus = max(cpus, drawn)
    if intelligence not in (None, 3 * cpus):
        intake.remark("dropped", f"Its INT of {intelligence:g}, as each CPU gives 3")
    return cpus


def _skills(intake: Intake, record: Record) -> dict[str, int]:
    skills: dict[str, int] = {}
    for each in record.records("skills"):
        if name := each.name("key", "name"):
            if name in skills:
                intake.remark("dropped", "The lower of two skills with one name", name)
            skills[name] = max(skills.get(name, 0), intake.whole("skill", each.number("value"), 4, 4, 10, name))
    return skills


def _files(intake: Intake, record: Record, owner: str) -> list[Prep]:
    files: dict[str, Prep] = {}
    for each in (*record.records("mu"), *record.records("files")):
        # The Designer once wrote the size as the key.
        swapped = isinstance(each.raw("key"), int) and not re.fullmatch(r"[0-9. ]*", each.text("value"))
        name, size = (
            (each.name("value"), each.number("key")) if swapped else (each.name("key", "name"), each.number("value"))
        )
        if not name and not size:
            continue  # an empty slot
        name = name or "Unlabelled"
        file: Prep = {"name": name, "id": (key := free_id(name, "file", files))}
        if key == slug(name):
            del file["id"]
        else:
            intake.remark("changed", "Files whose labels repeat, or will not do as ids, are known by these", key)
        files[key] = file | {"size": intake.whole("size", size, 1, of=name), "text": f"{name}, as kept by {owner}."}
    if len(files) > limits.IMPORT_FORT_THINGS:
        raise ValueError(f"It has more than {limits.IMPORT_FORT_THINGS} files.")
    if files:
        intake.remark("defaulted", "The format has no file text, so each file has a line for you to replace")
    return list(files.values())


def _ai(intake: Intake, record: Record, cpus: int) -> dict[str, str]:
    written, ai = record.record("ai"), {}
    for key in ("personality", "reaction", "icon"):
        if not (typed := written.name(key)):
            continue
        words = slug(typed.replace("-like", "like")).split("-")
        if cpus < AI_CPUS:
            intake.remark("dropped", f"Its AI, as that needs {AI_CPUS} CPUs", typed)
        elif known := [each for each in get_args(get_type_hints(Ai)[key]) if each in words]:
            ai[key] = known[0]
        else:
            intake.remark("dropped", f"An AI's {key} that the rules do not have", typed)
    return ai


def _point(record: Record) -> Point | None:
    x, y = record.number("x"), record.number("y")
    if x is None or y is None:
        return None
    if x % 1 or y % 1:
        raise ValueError(f"{record.path} should be a square, in whole numbers, not {x:g}, {y:g}.")
    return int(x), int(y)


class _Plan:
    """The map. A square holds one thing, so whatever finds its own taken goes on the nearest that is free."""

    def __init__(self, intake: Intake, record: Record, shelf: Shelf) -> None:
        self._intake = intake
        self.legend: dict[str, Any] = {}
        solid = self._solids(record)
        things = list(self._things(record, shelf))
        if len(things) > limits.IMPORT_FORT_THINGS:
            raise ValueError(f"It has more than {limits.IMPORT_FORT_THINGS} CPUs, memories, remotes and programs.")
        points = [*solid, *(at for at, _, _ in things if at)]
        left, self._width = self._span(0, record.number("columns"), points, solid)
        top, self._height = self._span(1, record.number("rows"), points, solid)
        self._chars = {(x - left, y - top): char for (x, y), char in solid.items()}
        ground = grid.Ground(self._width, self._height, frozenset(square(*at) for at in self._chars))
        self._outside = set(map(xy, ground.outside))
        homeless = []
        for at, char, name in things:
            if (at := at and (at[0] - left, at[1] - top)) and at not in self._chars:
                self._chars[at] = char
            else:
                homeless.append((at, char, name))
        for at, char, name in homeless:
            self._squeeze_in(at, char, name)

    def _solids(self, record: Record) -> dict[Point, str]:
        walls = [_point(each) for each in record.records("datawallNodes")]
        gates = [
            (_point(each.record("coord")), self._intake.whole("gate STR", each.number("str"), 2, 1, 10))
            for each in record.records("codegates")
        ]
        if None in walls or any(at is None for at, _ in gates):
            self._intake.remark("dropped", "Walls or gates with no square")
        self.gate = Counter(strength for _, strength in gates).most_common(1)[0][0] if gates else None
        marks = {
            at: "=" if each == self.gate else self._mark("G", {"gate": each}) for at, each in dict(gates).items() if at
        }
        return dict.fromkeys(filter(None, walls), "#") | marks

    def _things(self, record: Record, shelf: Shelf) -> Iterator[tuple[Point | None, str, str]]:
        for key, char, name in (("cpuNodes", "C", "a CPU"), ("muNodes", "M", "a memory")):
            yield from ((_point(each), char, name) for each in record.records(key))
        for each in record.records("remotes"):
            name, kind = each.name("name"), each.number("type")
            yield _point(each.record("coord")), self._remote(name, kind), name or "a remote"
        for each in record.records("defenses"):
            if isinstance(each.raw("program"), str):
                program = Record({"name": each.raw("program")})
            else:
                program = each.record("program") if each.has("program") else each
            at, label = _point(each.record("coord")), each.name("name")
            name = shelf.add(cybersmily_program(self._intake, program, label))
            if label and slug(label) not in (name, slug(shelf.catalogue[name].name)):
                self._intake.remark("dropped", "A defence's label, as it goes by its program's name", label)
            yield at, self._mark(name[0], name), shelf.catalogue[name].name

    def _remote(self, name: str, kind: float | None) -> str:
        if kind == LDL:
            self._intake.remark("defaulted", "An LDL (L) leads nowhere until you name a fort under 'private'")
        if kind in (LDL, TERMINAL):
            if slug(name) not in ("", "ldl", "terminal"):
                self._intake.remark("dropped", "The name of a terminal or an LDL", name)
            return "L" if kind == LDL else "T"
        remote = next((each for number, each in REMOTES.items() if number == kind), "sensor")
        if kind not in REMOTES:
            self._intake.remark("guessed", "A remote of no known type is a sensor", name or "unnamed")
        return self._mark(remote[0], {"remote": remote} | ({"name": name} if slug(name) else {}))

    def _mark(self, wanted: str, mark: Any) -> str:
        if same := [char for char, each in self.legend.items() if each == mark]:
            return same[0]
        free = [char for char in _LETTERS if char not in self.legend and char not in building.BUILT_IN]
        if not free:
            raise ValueError(f"It has more than {len(self.legend)} different gates, remotes and programs.")
        self.legend[char := wanted if wanted in free else free[0]] = mark
        return char

    def _span(self, axis: int, given: float | None, points: list[Point], solid: dict[Point, str]) -> tuple[int, int]:
        """The first of the file's columns or rows that is on the map, and how many are."""
        what, used = ("columns", "rows")[axis], [at[axis] for at in points] or [0]
        walled = {at[axis] for at in solid}
        as_given = min(0, *used), max(*used, 2, int(given or 0) - 1)
        for first, last in (as_given, (min(used), max(*used, min(used) + 2))):
            first, last = first - (first in walled), last + (last in walled)
            if (count := last - first + 1) <= limits.GRID_SQUARES:
                break
        else:
            raise ValueError(f"With its margin it covers {count:,} {what}, and a map may have {limits.GRID_SQUARES}.")
        if count != given:
            why = "to hold all of it, with open ground round the walls"
            self._intake.remark("defaulted" if given is None else "changed", f"The map has {count} {what}, {why}")
        return first, count

    def _squeeze_in(self, wanted: Point | None, char: str, name: str) -> None:
        x, y = wanted or (self._width // 2, self._height // 2)
        outdoors = wanted in self._outside
        free = (at for at in product(range(self._width), range(self._height)) if at not in self._chars)
        at = min(
            free, key=lambda to: ((to in self._outside) != outdoors, abs(to[0] - x) + abs(to[1] - y)), default=None
        )
        if at is None:
            raise ValueError(f"Its map has no free square for {name}.")
        self._chars[at] = char
        why = "Moved, as its square holds something else" if wanted else "Placed, as it has no square"
        self._intake.remark("changed" if wanted else "defaulted", why, f"{name} to {square(*at)}")

    def open_at(self, entrance: str) -> None:
        self._chars.setdefault(xy(entrance), "@")
        self._intake.remark("defaulted", f"The format has no way in, so runners arrive on {entrance}")

    @property
    def text(self) -> str:
        rows = ("".join(self._chars.get((x, y), ".") for x in range(self._width)) for y in range(self._height))
        return "".join(f"{row}\n" for row in rows)

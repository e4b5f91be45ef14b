"""Making a fort: straight from the fast-fortress tables, or from the same tables held to a rating."""

import random
from collections import Counter
from string import ascii_letters
from typing import Any

from netd.rules.cp2020.authoring import generator_tables as tables
from netd.rules.cp2020.authoring import validation
from netd.rules.cp2020.authoring.floorplan import Floorplan, Point
from netd.rules.cp2020.authoring.validation import RATINGS
from netd.rules.cp2020.mechanics import deck
from netd.rules.cp2020.mechanics.building import AI_CPUS, BUILT_IN
from netd.rules.cp2020.mechanics.virtuals import REALISM, SIZES
from netd.rules.cp2020.model import Ice, System, World

Prep = dict[str, Any]

DIFFICULTIES = {rating: 1 + 2 * level for level, rating in enumerate(RATINGS)}
_MEMORIES_PER_CPU = 4
_FILES_PER_MEMORY = 2
_MOST_DRAWS = 200  # a campaign may have rewritten the programs so that none earns the rating


def fast(rng: random.Random, world: World) -> Prep:
    cpus = rng.randint(1, 6)
    defences = [_defence(rng) for _ in range(rng.randint(1, 6) + cpus)]
    return _Builder(rng, world, cpus).fort(defences, _FILES_PER_MEMORY * _MEMORIES_PER_CPU * cpus)


def rated(difficulty: int, rng: random.Random, world: World) -> Prep:
    """Two steps of difficulty make a rating. It has a watcher, and software that earns its rating and no more."""
    level = min(difficulty // 2, len(RATINGS) - 1)
    cpus = max(1, (difficulty + rng.randint(0, 2)) // 2)

    def draw(least: int, most: int) -> list[str]:
        drawn = (_defence(rng) for _ in range(_MOST_DRAWS))
        return next(([name] for name in drawn if least <= _level([name], world) <= most), [])

    defences = [*draw(0, 0), *(name for each in range(level, max(0, level - 2), -1) for name in draw(each, each))]
    for _ in range(rng.randint(0, 1) + difficulty // 2):
        defences += draw(0, level)
    return _Builder(rng, world, cpus).fort(defences, 2 + cpus)


def _defence(rng: random.Random) -> str:
    name = rng.choice(rng.choice(tables.DEFENCES))
    return rng.choice(tables.KILLERS) if name == tables.KILLER else name


def _level(names: list[str], world: World) -> int:
    system = System(rows=["."], entrance="a1", ice=[Ice(program=name, at="a1", post="a1") for name in names])
    return RATINGS.index(validation.rating(system, world))


class _Builder:
    def __init__(self, rng: random.Random, world: World, cpus: int) -> None:
        self._rng, self._world, self._cpus = rng, world, cpus
        self._plan = Floorplan(cpus + rng.randint(1, 3), cpus, rng)
        self._legend: dict[str, Any] = {}
        self._free_mu = deck.MU_PER_CPU * cpus

    def fort(self, defences: list[str], files: int) -> Prep:
        """What the memory has no room for is left out: first the virtual, and then the last of the defences."""
        rng, plan = self._rng, self._plan
        for at in plan.gates:
            self._mark(at, "G", {"gate": self._strength()})
        papers = self._files(files, self._place_machines())
        posted = [name for name in defences if self._store(self._world.catalogue[name].mu)]
        self._post(posted)
        self._place_remotes()
        if rng.randint(1, 6) >= 5:
            self._place_virtual()
        fort: Prep = {
            "rating": RATINGS[_level(posted, self._world)],
            "about": f"A {rng.choice(tables.SHAPES)} of {rng.choice(tables.STUFFS)}, {rng.choice(tables.TOUCHES)}.",
            "cpus": self._cpus,
            "wall": self._strength(),
            "skills": {name: rng.randint(1, 6) + 4 for name in sorted(rng.sample(tables.SKILLS, 5))},
        }
        if self._cpus >= AI_CPUS:
            columns = {"personality": tables.PERSONALITIES, "reaction": tables.REACTIONS, "icon": tables.ICONS}
            fort["ai"] = {key: rng.choice(column) for key, column in ({"name": tables.AI_NAMES} | columns).items()}
        return fort | {"map": plan.text, "legend": self._legend, "files": papers}

    def _strength(self) -> int:
        return self._rng.randint(1, 6) // 2 + self._cpus

    def _store(self, mu: int) -> bool:
        fits = mu <= self._free_mu
        self._free_mu -= mu * fits
        return fits

    def _mark(self, at: Point, wanted: str, mark: Prep | str) -> None:
        """Draws a thing, with the character that its like already has, or else the first that is free."""
        chars = (char for char in wanted + ascii_letters if char not in BUILT_IN)
        char = next(char for char in chars if self._legend.setdefault(char, mark) == mark)
        self._plan.draw(at, char)

    def _any_room(self) -> int:
        return self._rng.randrange(len(self._plan.rooms))

    def _place_machines(self) -> list[Point]:
        """Each CPU has a room, from the innermost outwards. Gives the memories, in that order."""
        plan, memories = self._plan, []
        for number in range(self._cpus):
            bank = [plan.take(-1 - number)]
            for _ in range(_MEMORIES_PER_CPU):
                bank.append(plan.take(-1 - number, bank))
            for at, char in zip(bank, "C" + "M" * _MEMORIES_PER_CPU, strict=True):
                plan.draw(at, char)
            memories += bank[1:]
        for number in range(self._cpus):
            plan.draw(plan.take(number and self._any_room()), "T")
        return memories

    def _files(self, count: int, memories: list[Point]) -> list[Prep]:
        """The more a file is worth, the deeper it lies."""
        rng, files = self._rng, []
        used: Counter[str] = Counter()
        self._store(count)
        for index, worth in enumerate(sorted(rng.choices(list(tables.FILES), k=count), reverse=True)):
            titles = tables.FILES[worth]
            title = min(rng.sample(list(titles), len(titles)), key=used.__getitem__)
            used[title] += 1
            shelf = index * len(memories) // count
            file: Prep = {"name": f"{title} {used[title]}" if used[title] > 1 else title}
            file["at"] = self._plan.square(memories[shelf])
            if worth >= tables.LOCKED_FROM:
                file["lock"] = (self._strength() + 1) // 2
            # The first is the prize, and so stands out from others of its kind.
            files.append(file | {"value": worth * self._cpus * (1 if index else 2), "text": titles[title]})
        return files

    def _post(self, defences: list[str]) -> None:
        """The mildest stands at the entrance, and the worst with the prize."""
        plan = self._plan
        ranked = sorted(defences, key=lambda name: _level([name], self._world))
        for index, name in enumerate(ranked):
            room = 0 if not index else -1 if index == len(ranked) - 1 else self._any_room()
            mark: Prep | str = name
            if name in tables.PATROLLERS and self._rng.random() < 0.5:
                mark = {"ice": name, "patrol": [self._rng.choice("CT")]}
            self._mark(plan.take(room), name.replace("-", ""), mark)

    def _place_remotes(self) -> None:
        rolled = [self._rng.choice(self._rng.choice(tables.REMOTES)) for _ in range(self._rng.randint(1, 6))]
        seen: Counter[str] = Counter()
        for kind, name, text in rolled:
            seen[name] += 1
            mark = {"remote": kind, "name": f"{name} {seen[name]}" if seen[name] > 1 else name, "text": text}
            self._mark(self._plan.take(self._any_room()), "RSUWXYZ", mark)

    def _place_virtual(self) -> None:
        """One that is too large for the memory is made smaller until it fits."""
        rolled, realism = self._rng.randint(1, 6), self._rng.choice(tables.REALISMS)
        for size in reversed(tables.VIRTUALS[:rolled]):
            if self._store(SIZES[size][0] * REALISM[realism]):
                self._mark(self._plan.take(self._any_room()), "V", {"virtual": size, "realism": realism})
                return

"""The geometry of a subgrid or a city grid: what blocks the way, lines of sight, and paths."""

from collections.abc import Collection
from functools import cache, cached_property, lru_cache

from netd.core.here import asked_often
from netd.core.squares import distance, square, xy
from netd.rules import kit
from netd.rules.cp2020.model import Here, System

DIRECTIONS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


class _Blank:
    """What all grids of one size have in common."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.squares = [square(x, y) for y in range(height) for x in range(width)]
        self.whole = frozenset(self.squares)
        self.near = {at: [to for way in DIRECTIONS.values() if (to := self.step(at, *way))] for at in self.squares}
        self.edge = frozenset(at for at in self.squares if len(self.near[at]) < 4)
        self.around = cache(self._around)

    def step(self, start: str, dx: int, dy: int) -> str:
        """The square so far from this one; empty if that is off the grid."""
        x, y = xy(start)
        return square(x + dx, y + dy) if 0 <= x + dx < self.width and 0 <= y + dy < self.height else ""

    def _around(self, at: str) -> tuple[str, ...]:
        return tuple(to for dx in (-1, 0, 1) for dy in (-1, 0, 1) if (to := self.step(at, dx, dy)))


_blank = lru_cache(maxsize=128)(_Blank)


class Ground:
    """A grid with some squares solid. It never changes, so it can remember what it has worked out."""

    def __init__(self, width: int, height: int, solid: frozenset[str]) -> None:
        self.width, self.height, self.solid = width, height, solid
        blank = _blank(width, height)
        self.squares, self.whole, self.near, self.edge = blank.squares, blank.whole, blank.near, blank.edge
        self.step, self.around = blank.step, blank.around
        self._solid_xy = frozenset(map(xy, solid))
        self.in_sight = lru_cache(maxsize=1024)(self._in_sight)
        self._visible: dict[tuple[str, int], frozenset[str]] = {}

    @cached_property
    def outside(self) -> frozenset[str]:
        """The open squares that can be reached from the edge."""
        start = next((at for at in self.squares if at in self.edge and at not in self.solid), "")
        return frozenset(self.ways(start)) if start else frozenset()

    def ways(self, start: str, within: Collection[str] | None = None) -> dict[str, list[str]]:
        """Each square that can be walked to, nearest first, with the steps to it."""

        def beyond(at: str) -> list[str]:
            return [to for to in self.near.get(at, ()) if to not in self.solid and (within is None or to in within)]

        return kit.places.ways(start, beyond)

    def clear(self, a: str, b: str) -> bool:
        """Whether nothing solid stands between two squares. It is the same from either end."""
        return not self.solid or self._ray(xy(a), xy(b)) or self._ray(xy(b), xy(a))

    def _ray(self, start: tuple[int, int], end: tuple[int, int]) -> bool:
        (x, y), solid = start, self._solid_xy
        dx, dy = end[0] - x, end[1] - y
        steps = max(abs(dx), abs(dy))
        for step in range(1, steps + 1):
            to = (start[0] + (2 * dx * step + steps) // (2 * steps), start[1] + (2 * dy * step + steps) // (2 * steps))
            squeezed = to[0] != x and to[1] != y and (to[0], y) in solid and (x, to[1]) in solid
            if squeezed or (step < steps and to in solid):
                return False
            x, y = to
        return True

    def visible(self, at: str, sight: int) -> frozenset[str]:
        """The open squares in sight, and the walls that bound them."""
        if (at, sight) not in self._visible:
            floor = {to for to in self.squares if to not in self.solid and self._in_sight(at, to, sight)}
            walls = {wall for to in (at, *floor) for wall in self._walls_around[to]} if self.solid else set()
            self._visible[at, sight] = frozenset({at} | floor | walls)
        return self._visible[at, sight]

    def _in_sight(self, a: str, b: str, sight: int) -> bool:
        return distance(a, b) <= sight and self.clear(a, b)

    @cached_property
    def _walls_around(self) -> dict[str, list[str]]:
        return {at: [to for to in self.around(at) if to in self.solid] for at in self.squares}

    @cached_property
    def facade(self) -> frozenset[str]:
        """What anyone sees of a fort as they come up to it."""
        return self.outside | {wall for wall in self.solid if not self.outside.isdisjoint(self.around(wall))}

    @cached_property
    def territory(self) -> frozenset[str]:
        """A fort, and one square all round it. A fort that encloses nothing claims its whole subgrid."""
        inside = [at for at in self.squares if at not in self.outside]
        if len(inside) == len(self.solid):
            return self.whole
        return frozenset(to for at in inside for to in self.around(at))


@lru_cache(maxsize=64)
def _ground(rows: tuple[str, ...], shut: tuple[str, ...], opened: tuple[str, ...]) -> Ground:
    walls = {square(x, y) for y, row in enumerate(rows) for x, char in enumerate(row) if char == "#"}
    return Ground(len(rows[0]), len(rows), frozenset(walls.difference(opened).union(shut)))


def as_built(system: System) -> Ground:
    return _ground(tuple(system.rows), tuple([gate.at for gate in system.gates]), ())


@asked_often
def ground(here: Here, walker: str = "") -> Ground:
    """The grid as it is now: for sight, or for one runner with their own doorways."""
    system = here.system
    shut = tuple([gate.at for gate in system.gates if not gate.open])
    return _ground(tuple(system.rows), shut, _breaches(system, walker))


def staff_ground(here: Here) -> Ground:
    """The grid for the system's own programs and people, who pass its gates."""
    return _ground(tuple(here.system.rows), (), _breaches(here.system, ""))


def _breaches(system: System, walker: str) -> tuple[str, ...]:
    return tuple([at for at, wall in system.walls.items() if wall.open and wall.only in ("", walker)])


# A Ground never changes, so whatever is worked out from one and from plain values can be kept by them.


@lru_cache(maxsize=32)
def ways(ground: Ground, start: str, within: frozenset[str] | None) -> dict[str, list[str]]:
    """As `Ground.ways`, but the result is shared: do not change it."""
    return ground.ways(start, within)


@lru_cache(maxsize=1024)
def way_towards(ground: Ground, start: str, goal: str, within: frozenset[str] | None) -> list[str]:
    """The walk to the goal, or to the square nearest to it. The result is shared: do not change it."""
    found = ways(ground, start, within)
    return found[goal if goal in found else min(found, key=lambda at: distance(at, goal))]


def in_sight(here: Here, a: str, b: str) -> bool:
    return ground(here).in_sight(a, b, here.settings.sight)


def is_wall(system: System, at: str) -> bool:
    x, y = xy(at)
    return system.rows[y][x] == "#"


def wall_strength(system: System, at: str) -> int:
    return system.walls[at].strength if at in system.walls else system.wall

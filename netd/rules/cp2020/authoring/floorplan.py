"""The walls of a generated fort: rooms that hang together like a tree, so that gates alone lead to each."""

import random
from itertools import accumulate, product

from netd.core.squares import square

Point = tuple[int, int]
WALL, FLOOR = "#", "."
MOST_ROOMS = 9
_CELLS = list(product(range(3), repeat=2))
_SPANS = (3, 4, 4, 5)  # of a room's floor. Any three, with their walls and a margin, fit a subgrid of 20


def _beside(at: Point) -> list[Point]:
    x, y = at
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


class Floorplan:
    """Rooms on a grid of three by three. `rooms` holds the free squares of each, from the entrance inwards."""

    def __init__(self, rooms: int, gates: int, rng: random.Random) -> None:
        self._rng = rng
        cells = [(1, 1)]  # from the middle out, so that no yard is shut in
        while len(cells) < min(rooms, MOST_ROOMS):
            cells.append(rng.choice([to for at in cells for to in _beside(at) if to in _CELLS and to not in cells]))
        self._lines = [list(accumulate((span + 1 for span in rng.sample(_SPANS, 3)), initial=0)) for _ in "xy"]
        self._chars = {at: WALL for cell in cells for at in self._box(cell, 0)}
        self._chars |= {at: FLOOR for cell in cells for at in self._box(cell, 1)}
        self._corner = [min(axis) - 1 for axis in zip(*self._chars, strict=True)]
        fronts = [(cell, to) for cell in cells for to in _beside(cell) if to not in cells]
        entrance, street = rng.choice(fronts)
        ways = self._join(cells, entrance)
        order = sorted(cells, key=lambda cell: len(ways[cell]))
        self.rooms = [rng.sample(floor := self._box(cell, 1), len(floor)) for cell in order]
        self.gates = [rng.choice(self._between(entrance, street))]
        # The doorways on the way to the innermost room are the first to get gates.
        for cell in sorted(order[:0:-1], key=lambda each: each not in ways[order[-1]]):
            wall = self._between(cell, [entrance, *ways[cell]][-2])
            if len(self.gates) < gates:
                self.gates.append(rng.choice(wall))
            else:
                self._chars |= dict.fromkeys(wall if rng.random() < 0.3 else [rng.choice(wall)], FLOOR)

    def _join(self, cells: list[Point], entrance: Point) -> dict[Point, list[Point]]:
        """The rooms that are passed on the way to each, and the room itself."""
        ways: dict[Point, list[Point]] = {entrance: []}
        while doors := [(at, to) for at in ways for to in _beside(at) if to in cells and to not in ways]:
            at, to = self._rng.choice(doors[-3:])  # the latest rooms first, which makes for depth
            ways[to] = [*ways[at], to]
        return ways

    def _span(self, axis: int, index: int, inset: int) -> range:
        return range(self._lines[axis][index] + inset, self._lines[axis][index + 1] + 1 - inset)

    def _box(self, cell: Point, inset: int) -> list[Point]:
        return list(product(self._span(0, cell[0], inset), self._span(1, cell[1], inset)))

    def _between(self, cell: Point, other: Point) -> list[Point]:
        """The wall that parts a room from a neighbouring cell, less its corners."""
        if cell[0] == other[0]:
            return [(x, self._lines[1][max(cell[1], other[1])]) for x in self._span(0, cell[0], 1)]
        return [(self._lines[0][max(cell[0], other[0])], y) for y in self._span(1, cell[1], 1)]

    def take(self, room: int, near: list[Point] | None = None) -> Point:
        """A free square of a room, beside one of `near` if it can be; or if the room is full, of the emptiest."""
        free = self.rooms[room] or max(self.rooms, key=len)
        at = next((at for at in free if any(each in _beside(at) for each in near or ())), free[0])
        free.remove(at)
        return at

    def draw(self, at: Point, char: str) -> None:
        self._chars[at] = char

    def square(self, at: Point) -> str:
        return square(at[0] - self._corner[0], at[1] - self._corner[1])

    @property
    def text(self) -> str:
        ends = [max(axis) + 2 for axis in zip(*self._chars, strict=True)]
        across, down = (range(*pair) for pair in zip(self._corner, ends, strict=True))
        return "".join("".join(self._chars.get((x, y), FLOOR) for x in across) + "\n" for y in down)

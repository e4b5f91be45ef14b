"""Dividing a design into sections that are written one by one, and joined."""

from typing import NamedTuple

from netd.core.names import suggest
from netd.rules.cp2020.model.workshop_shapes import Design
from netd.rules.cp2020.workshop import pricing

LEAST = 10
JOIN_HOURS_PER_POINT = 3

Part = tuple[str, int]


class Section(NamedTuple):
    names: list[str]
    difficulty: int


def join_difficulty(sections: int, programmers: int) -> int:
    return 5 * sections + programmers - 1


def _components(design: Design) -> list[Part]:
    return [("icon" if name == design.icon else name, points) for name, points in pricing.parts(design) if points > 0]


def _take(parts: list[Part], names: list[str]) -> list[Part]:
    """Moves the named parts out of the list."""
    return [parts.pop([each for each, _ in parts].index(name)) for name in names]


def unplaced(design: Design) -> list[Part]:
    """The parts that are in none of the chosen sections."""
    parts = _components(design)
    _take(parts, [name for names in design.sections for name in names])
    return parts


def _total(parts: list[Part]) -> int:
    return sum(points for _, points in parts)


def _easiest(parts: list[Part]) -> list[str]:
    """The easiest section that they can make, leaving enough for another; failing that, all of them."""
    ways: dict[int, list[str]] = {0: []}
    for name, points in parts:
        ways = {total + points: [*names, name] for total, names in ways.items()} | ways
    whole = _total(parts)
    return ways[min((total for total in ways if LEAST <= total <= whole - LEAST), default=whole)]


def divide(design: Design) -> list[Section]:
    """The chosen sections, and the rest in the easiest ones. Bugs and the like come off the hardest."""
    parts = _components(design)
    saved = _total(parts) - pricing.difficulty(design)
    found = [Section(names, _total(_take(parts, names))) for names in design.sections]
    while parts:
        found.append(Section(names := _easiest(parts), _total(_take(parts, names))))
    for _ in range(saved):
        hardest = max(range(len(found)), key=lambda index: found[index].difficulty)
        found[hardest] = found[hardest]._replace(difficulty=max(LEAST, found[hardest].difficulty - 1))
    return sorted(found, key=lambda each: -each.difficulty)


def example(design: Design) -> list[str]:
    """A section that could be chosen, if there is any choice left."""
    left = unplaced(design)
    names = _easiest(left)
    return names if len(names) < len(left) else []


def fault(design: Design, names: list[str]) -> str:
    left, total = unplaced(design), 0
    for name in names:
        if name not in (known := [each for each, _ in left]):
            return (
                f"There is no part '{name}' left.{suggest(name, known) or ' The parts are ' + ', '.join(known) + '.'}"
            )
        total += _total(_take(left, [name]))
    if total < LEAST:
        return f"A section has a difficulty of {LEAST} or more, and that is {total}."
    return f"That leaves {_total(left)}, which is too little for a section." if 0 < _total(left) < LEAST else ""


def describe(design: Design) -> str:
    return "; ".join(f"{', '.join(each.names)} ({each.difficulty})" for each in divide(design))

"""Ways through a system that is made of places and paths."""

from collections.abc import Callable, Iterable


def ways(start: str, beyond: Callable[[str], Iterable[str]]) -> dict[str, list[str]]:
    """Every place that can be reached, nearest first, with the steps to it. `beyond` lists a place's next steps."""
    found: dict[str, list[str]] = {start: []}
    frontier = [start]
    for place in frontier:
        for other in beyond(place):
            if other not in found:
                found[other] = [*found[place], other]
                frontier.append(other)
    return found

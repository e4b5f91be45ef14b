"""What is closed to runners during downtime.

The GM lists the cities, owners and forts that are open. `passable` adds the cities that it takes to get to them, and
the keeper puts both lists in each moment. Only runners are kept out: packets and traces go where they always do.
"""

from collections.abc import Iterable

import networkx as nx

from netd.core.graph import Atlas
from netd.core.names import slug
from netd.core.prep import World

_UNLISTED_HOPS = 1_000  # what a city counts for if a runner may not know of it, or may find it offline


def _lists(opened: frozenset[str], world: World, fort: str) -> bool:
    _, city, _, owner, _ = world.forts.rows[fort]
    return not opened.isdisjoint((fort, city, slug(owner)))


class Closures:
    """With nothing listed as open, nothing is closed."""

    def __init__(self, world: World, opened: Iterable[str] = (), cities: Iterable[str] = ()) -> None:
        self._world = world
        self.opened = frozenset(opened)
        self.cities = frozenset(cities)

    def shuts(self, system: str, home: str = "") -> bool:
        """Whether the system is closed to a runner with this home."""
        if not self.opened or system == home:
            return False
        return system not in self.cities if system in self._world.ldls else not _lists(self.opened, self._world, system)


def passable(atlas: Atlas, opened: Iterable[str], homes: Iterable[str]) -> list[str]:
    """The cities that runners may be in, given the ids of the cities, owners and forts that are open."""
    world, listed = atlas.world, frozenset(opened)
    if not listed:
        return list(world.ldls)

    def hops(_: str, to: str, __: object) -> int | None:
        if not (ldl := world.ldls.get(to)) or to in world.gone:
            return None
        return _UNLISTED_HOPS if ldl.hidden or ldl.popup else 1

    goals = {city for city in world.ldls if city in listed}
    goals |= {world.city(fort) for fort in world.forts if fort not in world.gone and _lists(listed, world, fort)}
    starts = {world.city(home) for home in homes if world.has(home)}
    found = goals | starts
    for start in starts:
        routes = nx.single_source_dijkstra_path(atlas.graph_with(), start, weight=hops)
        found.update(city for goal in goals for city in routes.get(goal, ()))
    return [city for city in world.ldls if city in found]

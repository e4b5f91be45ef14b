"""The Net as a NetworkX graph, and routes through the parts of it that are up."""

from collections.abc import Callable, Collection, Iterator
from functools import cached_property

import networkx as nx

from netd.core.prep import World

Cost = Callable[[str, str], float | None]


def link_id(a: str, b: str) -> str:
    return f"{a} {b}" if a < b else f"{b} {a}"


class Atlas:
    """Every link of one version of the world, whether up or not.

    A fort with no private LDL is a dead end off its city. Most are, so play leaves them out of the graph.
    """

    def __init__(self, world: World) -> None:
        self.world = world

    @cached_property
    def links(self) -> "nx.Graph[str]":
        """The whole Net, dead ends and all."""
        return self._graph(self.world.forts)

    @cached_property
    def _trunk(self) -> "nx.Graph[str]":
        forts = self.world.forts
        ends = {end for name, fort in forts.unusual.items() for each in fort.private for end in (name, each.to)}
        return self._graph([name for name in forts if name in ends])

    def _graph(self, forts: Collection[str]) -> "nx.Graph[str]":
        world = self.world
        graph: nx.Graph[str] = nx.Graph()
        graph.add_nodes_from([*world.ldls, *forts])
        graph.add_edges_from(self._pairs_in_reach())
        for name in forts:
            fort = world.forts[name]
            graph.add_edge(name, fort.city)
            graph.add_edges_from((name, private.to, {"security": private.security}) for private in fort.private)
        graph.add_edges_from((*link.between, {"lag": link.lag}) for link in world.links)
        return graph

    def _pairs_in_reach(self) -> list[tuple[str, str]]:
        """In the order of the prep, which decides between routes that cost the same."""
        names, reach = list(self.world.ldls), self.world.reach
        eastward = sorted((*ldl.at, place) for place, ldl in enumerate(self.world.ldls.values()) if not ldl.isolated)
        pairs = []
        for passed, (ax, ay, a) in enumerate(eastward, 1):
            for bx, by, b in eastward[passed:]:
                if bx - ax > reach:
                    break
                if bx - ax + abs(ay - by) <= reach:
                    pairs.append((min(a, b), max(a, b)))
        return [(names[a], names[b]) for a, b in sorted(pairs)]

    def graph_with(self, *systems: str) -> "nx.Graph[str]":
        """A graph that has every route between these systems. It may lack any other dead end."""
        for name in systems:
            if name not in self._trunk and name in self.world.forts:
                self._trunk.add_edge(name, self.world.city(name))
        return self._trunk

    def neighbours(self, system: str) -> list[str]:
        """For an LDL: the LDLs within reach, then its forts, and then the LDLs that only a link leads to."""
        world, joined = self.world, self.graph_with(system)[system]
        if system not in world.ldls:
            return list(joined)
        ldls = [other for other in joined if other in world.ldls]
        near = [other for other in ldls if self._in_reach(system, other)]
        return [*near, *world.forts.ids_in(system), *ldls[len(near) :]]

    def _in_reach(self, a: str, b: str) -> bool:
        ldls = self.world.ldls
        return not (ldls[a].isolated or ldls[b].isolated) and self.spaces(a, b) <= self.world.reach

    def joins(self, a: str, b: str) -> bool:
        forts = self.world.forts
        return self._trunk.has_edge(a, b) or (b in forts and forts.city(b) == a) or (a in forts and forts.city(a) == b)

    def spaces(self, a: str, b: str) -> float:
        """The distance on the world map between two systems' cities, with no diagonals."""
        (ax, ay), (bx, by) = (self.world.ldls[self.world.city(name)].at for name in (a, b))
        return abs(ax - bx) + abs(ay - by)

    def private(self, a: str, b: str) -> bool:
        return a in self.world.forts and b in self.world.forts

    def security(self, a: str, b: str) -> int:
        """Of the private LDL between two forts."""
        return int(self._trunk[a][b].get("security", 0))

    def lag(self, a: str, b: str) -> int:
        return int(self._trunk[a][b].get("lag", 0)) if self._trunk.has_edge(a, b) else 0


class Graph:
    """An atlas with the outages of one moment."""

    def __init__(self, atlas: Atlas, offline: Collection[str] = (), down: Collection[str] = ()) -> None:
        self.atlas = atlas
        self.offline = frozenset(offline)
        self.down = frozenset(down)
        self._packet_routes: dict[tuple[str, str, str], list[str] | None] = {}

    @cached_property
    def online(self) -> dict[str, bool]:
        """Each system that is online, and whether it is on everyone's map."""
        world = self.atlas.world
        unlisted = self.offline | {name for name, each in world.unusual().items() if each.hidden or each.popup}
        unlisted |= {fort for city in world.ldls if city in unlisted for fort in world.forts.ids_in(city)}
        return {name: name not in unlisted for name in (*world.ldls, *world.forts) if name not in self.offline}

    @cached_property
    def unlisted(self) -> list[str]:
        """The systems that are online, but not on everyone's map."""
        return [name for name, listed in self.online.items() if not listed]

    def up(self, a: str, b: str) -> bool:
        """Whether a signal can cross from a to b now."""
        return not self._is_out(a, b) and self.atlas.joins(a, b)

    def _is_out(self, a: str, b: str) -> bool:
        return a in self.offline or b in self.offline or link_id(a, b) in self.down

    def neighbours(self, system: str) -> Iterator[str]:
        return (other for other in self.atlas.neighbours(system) if not self._is_out(system, other))

    def route(self, start: str, goal: str, cost: Cost) -> list[str] | None:
        """The cheapest way, with both ends. `cost(a, b)` prices a step from a to b, or bars it with None."""
        graph = self.atlas.graph_with(start, goal)
        try:
            return nx.dijkstra_path(graph, start, goal, weight=lambda a, b, _: cost(a, b) if self.up(a, b) else None)
        except nx.NetworkXNoPath:
            return None

    def routes_from(self, start: str, cost: Cost) -> dict[str, list[str]]:
        """As `route`, from one LDL to every other that can be reached."""

        def weight(a: str, b: str, _: object) -> float | None:
            return None if self._is_out(a, b) else cost(a, b)

        return nx.single_source_dijkstra_path(self.atlas.graph_with(start), start, weight=weight)

    def packet_route(self, start: str, goal: str, owner: str = "") -> list[str] | None:
        """The shortest way over public LDLs, or better, over the private ones of this owner."""
        forts = self.atlas.world.forts

        def owned(system: str) -> bool:
            return bool(owner) and forts[system].owner.casefold() == owner.casefold()

        def cost(a: str, b: str) -> float | None:
            if self.atlas.private(a, b):
                return 0.1 if owned(a) and owned(b) else None
            if b in forts and b != goal and not owned(b):
                return None
            return 1 + self.atlas.lag(a, b) + self.atlas.spaces(a, b) / 1_000

        key = (start, goal, owner)
        if key not in self._packet_routes:
            self._packet_routes[key] = self.route(start, goal, cost)
        return self._packet_routes[key]

"""Cybersmily's atlas: its LDLs, placed on one world map from the maps of their regions, and joined into one Net."""

import math
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import combinations, product
from statistics import median

import networkx as nx

from netd.core import limits
from netd.core.graph import Atlas
from netd.core.imports import Intake, Prep, Record, free_id
from netd.core.prep import Ldl
from netd.core.shapes import read
from netd.rules.cp2020.authoring.importers import places, sites
from netd.rules.cp2020.authoring.importers.software import squash

Point = tuple[float, float]

_WORLD, _ORBIT, _CITY = "w", "s", "c"
_REGION_SCALE = 0.25  # world spaces to a region's space, where its map gives no way to tell
_ORBIT_SCALE = 0.1
_ORBIT_LAG = "2s"


@dataclass
class _City:
    name: str
    region: str = ""
    security: float | None = None
    trace: float | None = None
    control: str = ""
    grid: str = ""
    id: str = ""
    at: Point | None = None
    in_orbit: bool = False
    is_relay: bool = False


def read_index(intake: Intake, index: Record, make_fort: sites.Maker) -> None:
    def found(path: str, name: str) -> list[Record]:
        if path and path not in intake.companions:
            intake.remark("dropped", "Maps that did not come with it", name)
        return [Record(intake.companions[path], path)] if path in intake.companions else []

    cities: dict[str, _City] = {}
    for each in index.records("cities"):
        if not (name := each.name("name")):
            raise ValueError(f"{each.path} has no name.")
        city = _City(name, each.name("region"), each.number("security"), each.number("trace"), each.name("controlby"))
        city.grid = each.text("map")
        if cities.setdefault(squash(name) or name, city) is not city:
            intake.remark("dropped", "The second of two cities with one name", name)
        intake.leftovers(each, "world")
    charts = [chart for each in index.records("regions") for chart in found(each.text("map"), each.name("name"))]
    intake.leftovers(index)
    _add_ldls(intake, list(cities.values()), charts)
    for city in cities.values():
        for grid in found(city.grid, city.name):
            sites.fill(intake, city.id, grid, make_fort)


def read_map(intake: Intake, chart: Record, make_fort: sites.Maker) -> None:
    """A region's map or a city's grid, without the atlas."""
    title = intake.name_of(chart)
    if _kind(chart) != _CITY:
        region = "" if _kind(chart) == _WORLD else title
        _add_ldls(intake, [_City(name, region) for name in _pins(chart)], [chart])
        return
    city = _City(title, id=intake.at)
    if not intake.at:
        _add_ldls(intake, [city], [])
    sites.fill(intake, city.id, chart, make_fort)


def _kind(chart: Record) -> str:
    forts = any(each.text("img").casefold().startswith("df_") for each in chart.records("dforts"))
    return chart.text("type").casefold() or (_CITY if forts else "")


def _pins(chart: Record) -> dict[str, tuple[Point, str]]:
    """Each place of a map, with its icon. Rows count down from the top, and the world map counts north."""
    pins: dict[str, tuple[Point, str]] = {}
    for each in chart.records("dforts"):
        x, y = each.number("column"), each.number("row")
        if (name := each.name("name")) and x is not None and y is not None:
            pins.setdefault(name, ((x + 1, (chart.number("ny") or 0) - y), each.text("img").casefold()))
    if len(pins) > limits.IMPORT_LDLS:
        raise ValueError(f"A map may have {limits.IMPORT_LDLS} places.")
    return pins


def _add_ldls(intake: Intake, cities: list[_City], charts: list[Record]) -> None:
    if len(cities) > limits.IMPORT_LDLS:
        raise ValueError(f"An atlas may have {limits.IMPORT_LDLS} cities.")
    world = intake.world
    same = places.match([each.name for each in cities], {name: ldl.name for name, ldl in world.ldls.items()})
    new = [city for city in cities if city.name not in same]
    for city in cities:
        if city.name in same:
            _keep(intake, city, same[city.name])
    _locate(intake, cities, charts)
    regions = {squash(ldl.region): ldl.region for ldl in world.ldls.values()}
    for city in new:
        city.id = free_id(city.name, "ldl", world.ldls, world.forts, intake.ldls)
        assert city.at
        ldl: Prep = {"name": city.name, "region": regions.get(squash(city.region), city.region)}
        ldl["at"] = [float(f"{each:.1f}") for each in city.at]
        ldl |= {key: intake.whole(key, getattr(city, key), 2, of=city.name) for key in ("security", "trace")}
        ldl |= {"isolated": True} if city.in_orbit else {}
        ldl |= {"about": f"Controlled by {city.control}"} if squash(city.control) not in ("", "none") else {}
        intake.ldls[city.id] = {key: value for key, value in ldl.items() if value != ""}
    if new:
        _join(intake, cities)


def _keep(intake: Intake, city: _City, name: str) -> None:
    ldl = intake.world.ldls[name]
    city.id, city.at = name, ldl.at
    if squash(city.name) != squash(ldl.name):
        intake.remark("guessed", "The same LDL as the campaign's", f"{city.name} is {ldl.name}")
    theirs = {"security": city.security, "trace": city.trace}
    if other := [f"{key} {value:g}" for key, value in theirs.items() if value not in (None, getattr(ldl, key))]:
        intake.remark("kept", "The campaign's own LDL, though the file gives it", f"{ldl.name} {' and '.join(other)}")
    else:
        intake.remark("kept", "LDLs that the campaign already has", ldl.name)


def _locate(intake: Intake, cities: list[_City], charts: list[Record]) -> None:
    """The maps are laid over one another by the cities that they share: the world's first, and each city's own next."""
    by_name = {city.name: city for city in cities}
    laid = []
    for chart in sorted(charts, key=lambda each: _kind(each) != _WORLD):
        pins, marked = _pins(chart), []
        same = places.match(pins, {name: name for name in by_name})
        for name, (at, icon) in pins.items():
            if name not in same:
                intake.remark("dropped", "Places on a map that the list of cities does not have", name)
                continue
            city = by_name[same[name]]
            if squash(name) != squash(city.name):
                intake.remark("guessed", "The same place on a map and in the list", f"{name} is {city.name}")
            if _kind(chart) == _ORBIT:
                city.in_orbit, city.is_relay = True, icon == "geo"
            marked.append((city, at))
        laid.append((chart, marked))
    for home_only, (chart, marked) in product((True, False), laid):
        whole = _kind(chart) == _WORLD or not home_only
        due = [(city, at) for city, at in marked if whole or squash(city.region) == squash(chart.name("name"))]
        _lay(intake, _kind(chart), marked, [(city, at) for city, at in due if not city.at], cities)
    for city in (city for city in cities if not city.at):
        neighbours = [each for each in cities if each.at and each.region == city.region]
        points = [each.at for each in neighbours if each.at] or [ldl.at for ldl in intake.world.ldls.values()]
        city.at = median(x for x, _ in points), median(y for _, y in points)
        city.in_orbit = bool(neighbours) and all(each.in_orbit for each in neighbours)
        intake.remark("guessed", "On no map, so it is put in the middle of its region, or of the Net", city.name)


def _lay(
    intake: Intake, kind: str, marked: list[tuple[_City, Point]], due: list[tuple[_City, Point]], cities: list[_City]
) -> None:
    """Places cities by the nearest of their map's that already has a place."""
    if not due:
        return
    anchors = [(at, city.at) for city, at in marked if city.at]
    scale = {_WORLD: 1.0, _ORBIT: _ORBIT_SCALE}.get(kind, _REGION_SCALE)
    if kind not in (_WORLD, _ORBIT):
        ratios = [math.dist(a[1], b[1]) / math.dist(a[0], b[0]) for a, b in combinations(anchors, 2) if a[0] != b[0]]
        scale = min(1, median(filter(None, ratios) if any(ratios) else [scale]))
        intake.remark("guessed", "A city that is only on its region's map is placed by its neighbours there")
    if not anchors:
        north = max([ldl.at[1] for ldl in intake.world.ldls.values()] + [each.at[1] for each in cities if each.at])
        anchors = [((0, 0), (0, 0 if kind == _WORLD else north + 1))]
    for city, (x, y) in due:
        (ax, ay), (wx, wy) = min(anchors, key=lambda anchor: math.dist(anchor[0], (x, y)))
        city.at = wx + scale * (x - ax), wy + scale * (y - ay)


def _join(intake: Intake, cities: list[_City]) -> None:
    """Links follow from distance. Orbit goes by its relay, and any island that is left gets its shortest crossing."""
    world = intake.world
    ldls = world.ldls | {name: read(Ldl, deepcopy(ldl)) for name, ldl in intake.ldls.items()}
    atlas = Atlas(replace(world, ldls=ldls))
    graph = atlas.links.subgraph(ldls).copy()

    def link(a: str, b: str) -> None:
        graph.add_edge(a, b)
        uplink = ldls[a].isolated != ldls[b].isolated
        intake.links.append({"between": [a, b]} | ({"lag": _ORBIT_LAG} if uplink else {}))
        intake.remark("guessed", "Links that distance alone would not give", f"{ldls[a].name} to {ldls[b].name}")

    relay = next((city.id for city in cities if city.is_relay), "")
    for name in intake.ldls:
        if relay and ldls[name].isolated and name != relay:
            link(relay, name)
    mainland, *islands = sorted(map(sorted, nx.connected_components(graph)), key=len, reverse=True)
    for island in islands:
        if any(name in intake.ldls for name in island) or all(name in intake.ldls for name in mainland):
            crossings = product([relay] if relay in island else island, mainland)
            link(*min(crossings, key=lambda ends: (ldls[ends[1]].isolated, atlas.spaces(*ends))))
            mainland = mainland + island

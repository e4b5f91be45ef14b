"""A Cybersmily city grid. It gives each site a name, a square and a kind, so their insides are generated."""

import math
import random
from collections import Counter
from collections.abc import Callable
from itertools import product

from netd.core import limits
from netd.core.imports import Intake, Prep, Record
from netd.core.squares import square, xy
from netd.rules.cp2020.authoring.importers.software import squash
from netd.rules.cp2020.model import World

Maker = Callable[[int, random.Random, World], Prep]
Point = tuple[int, int]

_LDL = "df_ldl"
_SCENERY = ("df_spc", "df_slr")  # empty space, and the windows of an orbital colony
_DIFFICULTIES = {
    "df_pbc": 0,
    "df_bbs": 0,
    "df_pvt": 1,
    "df_gry": 1,
    "df_lv1": 3,
    "df_lv2": 5,
    "df_lv3": 7,
    "df_blk": 9,
}
_NOTES = {"df_pbc": "A public system.", "df_bbs": "A bulletin board.", "df_pvt": "A private system."}


def fill(intake: Intake, city: str, chart: Record, make_fort: Maker) -> None:
    world = intake.world
    title = intake.ldls[city]["name"] if city in intake.ldls else world.ldls[city].name
    pins = [(each, (int(each.number("column") or 0), int(each.number("row") or 0))) for each in chart.records("dforts")]
    exits = [at for each, at in pins if each.text("img").casefold() == _LDL]
    if scenery := [each.name("name") for each, _ in pins if each.text("img").casefold() in _SCENERY]:
        intake.remark("dropped", "Scenery, where no fort stands", *filter(None, scenery))
    pins = [(each, at) for each, at in pins if each.text("img").casefold() not in (_LDL, *_SCENERY)]
    if len(pins) + len(intake.forts) > limits.IMPORT_SITES:
        raise ValueError(f"City grids may have {limits.IMPORT_SITES:,} sites in all.")
    if len(exits) > 1:
        intake.remark("dropped", "A grid's second LDL, as a city has one", title)
    sides = [int(chart.number(key) or 0) for key in ("nx", "ny")]
    drawn = max(3, *sides, *(1 + max(at) for at in (*exits, *(at for _, at in pins))))
    standing, sites = Counter(squash(fort.owner) for fort in world.forts.in_city(city).values()), []
    for number, (pin, at) in enumerate(pins):
        name = pin.name("name") or "Unnamed site"
        if standing[squash(name)] > 0:
            standing[squash(name)] -= 1
            intake.remark("kept", f"Sites whose owners already have a fort in {title}", name)
        else:
            sites.append((number, name, pin.text("img").casefold(), at))
    size, taken = _make_room(intake, city, drawn, len(sites))

    def place(name: str, at: Point) -> str:
        x, y = wanted = (at[0] * min(size, drawn) // drawn, at[1] * min(size, drawn) // drawn)
        if wanted in taken or min(wanted) < 0:
            free = (each for each in product(range(size), range(size)) if each not in taken)
            if not (nearest := min(free, key=lambda each: abs(each[0] - x) + abs(each[1] - y), default=None)):
                raise ValueError(f"The grid of {title} has no room for {name}.")
            wanted = nearest
            intake.remark("changed", f"Moved to the nearest free square of {title}", name)
        if size < drawn:
            intake.remark("changed", f"The grid of {title} is {size} a side, so the file's {drawn} are scaled down")
        taken.add(wanted)
        return square(*wanted)

    if city in intake.ldls:
        intake.ldls[city]["square"] = place("the LDL", exits[0] if exits else (drawn // 2, drawn // 2))
    for number, name, kind, at in sites:
        if kind not in _DIFFICULTIES:
            intake.remark("guessed", "A site of no known kind is grey", name)
        # With the campaign's seed, so that a player who has the same file does not get the same fort.
        rng = random.Random(f"{world.seed} {city} {number} {name}")
        fort: Prep = {
            "name": f"{name}, {title}"[: limits.SHOWN_NAME_CHARS],
            "city": city,
            "square": place(name, at),
            "owner": name,
        }
        fort |= {"notes": _NOTES[kind]} if kind in _NOTES else {}
        intake.forts.append(fort | make_fort(_DIFFICULTIES.get(kind, 1), rng, world))
        intake.remark("defaulted", "A grid has no insides, so each site is generated to suit its kind", title)


def _make_room(intake: Intake, city: str, drawn: int, sites: int) -> tuple[int, set[Point]]:
    """The side of the city's grid, and its squares that are taken. A grid grows once half of it would be full."""
    world = intake.world
    there = [] if city in intake.ldls else [city, *world.forts.ids_in(city)]
    roomy = math.ceil(math.sqrt(2 * (sites + max(1, len(there)))))
    size = min(limits.GRID_SQUARES, max(drawn, roomy))
    if city in intake.ldls:
        intake.ldls[city]["size"] = size
    elif sites and world.ldls[city].size < min(roomy, size):
        intake.ldl_changes[city] = {"size": size, "square": world.ldls[city].square}
    else:
        size = world.ldls[city].size
    return size, {xy(world.listing(name).square) for name in there}

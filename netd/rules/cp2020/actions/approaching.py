"""Which way a runner would go next: towards what they have not seen, or at the weakest thing that bars the way."""

from functools import lru_cache

from netd.core.here import asked_often
from netd.core.orders import Refused
from netd.rules.cp2020.casting import Target, Use, launching
from netd.rules.cp2020.mechanics import deck, grid, sight
from netd.rules.cp2020.model import Gate, Hacker, Here, programs

OPENERS = ("open", "decrypt", "burrow", "doorway", "hole", "seep")
_FAIR_ODDS = 0.15  # a gate with these is tried before any wall


def opens(use: Use) -> bool:
    return use.target.kind in ("gate", "wall") and programs.does(use.program.on_hit, *OPENERS)


def has_key(here: Here, runner: Hacker, gate: Gate) -> bool:
    return here.id in runner.sheet.knows.keys or runner.id in gate.told


def way_to(here: Here, runner: Hacker, at: str) -> list[str] | None:
    """The shortest known walk that ends on a square or beside it."""
    ways = sight.ways(here, runner)
    ends = [ways[each] for each in (at, *grid.ground(here).near.get(at, ())) if each in ways]
    return min(ends, key=len, default=None)


@asked_often
def _outlook(here: Here, runner: Hacker) -> tuple[grid.Ground, str, frozenset[str]]:
    """The runner's grid, their square and the squares that they know: all that their walks depend on."""
    return grid.ground(here, runner.id), runner.sheet.presence.at, sight.known(here, runner)


def way_out(here: Here, runner: Hacker) -> list[str]:
    """The walk to the edge of a fort's subgrid. An order that needs one is refused if there is none."""
    if (way := _way_out(*_outlook(here, runner))) is None:
        raise Refused("You know of no open way to the outside.")
    return way


@lru_cache(maxsize=64)
def _way_out(ground: grid.Ground, start: str, known: frozenset[str]) -> list[str] | None:
    return next((way for at, way in grid.ways(ground, start, known).items() if at in ground.edge), None)


def frontier(here: Here, runner: Hacker) -> list[str] | None:
    """The walk to the nearest square that has an unseen one beside it."""
    return _frontier(*_outlook(here, runner))


@lru_cache(maxsize=64)
def _frontier(ground: grid.Ground, start: str, known: frozenset[str]) -> list[str] | None:
    ways = grid.ways(ground, start, known).items()
    return next((way for at, way in ways if way and not known.issuperset(ground.near[at])), None)


@lru_cache(maxsize=64)
def _barriers(ground: grid.Ground, start: str, known: frozenset[str]) -> list[str]:
    """The squares of gates and walls that can be walked up to, with something behind them, nearest first."""
    ways, walls = grid.ways(ground, start, known), ground.solid & known
    touching = dict.fromkeys([wall for at in ways for wall in ground.near[at] if wall in walls])
    explored = walls.union(ways)
    return [at for at in touching if not explored.issuperset(ground.near[at])]


@asked_often
def next_barrier(here: Here, runner: Hacker) -> str:
    """The square of the barrier that the runner's programs are best against, if they are good against any."""
    if not here.is_fort or any(wall.worm and wall.worm[0] == runner.id for wall in here.system.walls.values()):
        return ""
    best, best_merit = "", 0.0
    if not (barriers := _barriers(*_outlook(here, runner))):
        return best
    runnable = deck.runnable(here, runner)
    tools = [each for each in runnable if programs.does(programs.spec(here.catalogue, each[0]).on_hit, *OPENERS)]
    gates, judged = {gate.at: gate for gate in here.system.gates}, set()
    for at in barriers:
        is_gate = at in gates
        sort = is_gate, gates[at].strength if is_gate else grid.wall_strength(here.system, at)
        if sort in judged:  # one just like it is nearer
            continue
        judged.add(sort)
        target = Target("gate", at=at, thing=gates[at]) if is_gate else Target("wall", at=at)
        tries = launching.worthwhile(here, tools, runner, [target])
        chance = max((launching.odds(use) for use in tries if opens(use)), default=0)
        if is_gate and has_key(here, runner, target.thing):
            chance = 1
        merit = chance + (is_gate and chance >= _FAIR_ODDS)
        if merit > best_merit:
            best, best_merit = target.at, merit
    return best

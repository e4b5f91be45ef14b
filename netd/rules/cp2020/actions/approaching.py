"""Which way a runner would go next: towards what they have not seen, or at the weakest thing that bars the way."""

from collections.abc import Iterator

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


def way_out(here: Here, runner: Hacker) -> list[str]:
    """The walk to the edge of a fort's subgrid. An order that needs one is refused if there is none."""
    edge = grid.ground(here).edge
    for at, way in sight.ways(here, runner).items():
        if at in edge:
            return way
    raise Refused("You know of no open way to the outside.")


def frontier(here: Here, runner: Hacker) -> list[str] | None:
    """The walk to the nearest square that has an unseen one beside it."""
    known, near = sight.known(here, runner), grid.ground(here).near
    ways = sight.ways(here, runner).items()
    return next((way for at, way in ways if way and any(each not in known for each in near[at])), None)


def _barriers(here: Here, runner: Hacker) -> Iterator[Target]:
    """Gates and walls that the runner can walk up to, with something behind them, nearest first."""
    ground, ways, known = grid.ground(here, runner.id), sight.ways(here, runner), sight.known(here, runner)
    gates = {gate.at: gate for gate in here.system.gates}
    touching = dict.fromkeys(at for start in ways for at in ground.near[start] if at in ground.solid and at in known)
    for at in touching:
        if any(each not in ways and not (each in known and each in ground.solid) for each in ground.near[at]):
            yield Target("gate", at=at, thing=gates[at]) if at in gates else Target("wall", at=at)


@asked_often
def next_barrier(here: Here, runner: Hacker) -> str:
    """The square of the barrier that the runner's programs are best against, if they are good against any."""
    if not here.is_fort or any(wall.worm and wall.worm[0] == runner.id for wall in here.system.walls.values()):
        return ""
    best, best_merit = "", 0.0
    runnable = deck.runnable(here, runner)
    tools = [each for each in runnable if programs.does(programs.spec(here.catalogue, each[0]).on_hit, *OPENERS)]
    judged = set()
    for target in _barriers(here, runner):
        is_gate = target.kind == "gate"
        sort = target.kind, target.thing.strength if is_gate else grid.wall_strength(here.system, target.at)
        if sort in judged:  # one just like it is nearer
            continue
        judged.add(sort)
        tries = launching.worthwhile(here, tools, runner, [target])
        chance = max((launching.odds(use) for use in tries if opens(use)), default=0)
        if is_gate and has_key(here, runner, target.thing):
            chance = 1
        merit = chance + (is_gate and chance >= _FAIR_ODDS)
        if merit > best_merit:
            best, best_merit = target.at, merit
    return best

"""Jacking in and out, and going from system to system."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import pairwise

from netd.core import limits, lines
from netd.core.graph import Cost, Graph
from netd.core.here import AnyHere, asked_often
from netd.core.names import plural
from netd.core.orders import Choice, Option, Refused, choice
from netd.core.state import Runner
from netd.rules.kit import places
from netwire.v1.view_pb2 import Blank, Offer


def need_net(runner: Runner) -> None:
    if not runner.jacked_in:
        raise Refused("You are not jacked in.")


def need_home(runner: Runner) -> None:
    if runner.jacked_in:
        raise Refused("That is done between runs.")


def jack_options(
    here: AnyHere, runner: Runner, gets_out: Callable[[], bool] = lambda: True, odds: float | None = None
) -> Iterator[Option]:
    """For a verb `jack`: `in` at home, `in SYSTEM` at each other entry, and `out`, which `gets_out` may refuse."""

    def jack_out() -> None:
        if gets_out():
            lines.cut(here, runner, "jacks out")

    if runner.jacked_in:
        yield Option("out", "Jack out", jack_out, odds=odds, intent=Offer.JACK_OUT)
    elif not runner.sheet.dead:
        for entry in lines.entries(here, runner):
            words = "in" if entry == runner.sheet.home else f"in {entry}"
            act = partial(lines.jack_in, here, runner, entry)
            yield Option(words, f"Jack in at {here.name_of(entry)}", act, intent=Offer.JACK_IN, goal=entry)


@asked_often
def destinations(here: AnyHere, runner: Runner) -> tuple[str, ...]:
    """The systems, other than this one, that the runner knows of and that are online and open."""
    found = frozenset([name for name in here.graph.unlisted if here.knows_of(runner, name)])
    known = _destinations(here.graph, here.id, found)
    return tuple(name for name in known if not here.closed(name, runner)) if here.beat.moment.open else known


@lru_cache(maxsize=32)  # a graph never changes, and runners differ only in the unlisted systems that they have found
def _destinations(graph: Graph, start: str, found: frozenset[str]) -> tuple[str, ...]:
    return tuple(name for name, listed in graph.online.items() if (listed or name in found) and name != start)


def public_route(here: AnyHere, runner: Runner, goal: str, cost: Cost | None = None) -> list[str] | None:
    """A route from here over LDLs that the runner knows of, with both ends. By default it has the fewest hops."""

    def priced(a: str, b: str) -> float | None:
        if here.graph.atlas.private(a, b) or (b in here.world.forts and b != goal) or here.keeps_out(b, runner):
            return None
        if b != here.world.city(here.id) and not here.knows_of(runner, b):
            return None
        return cost(a, b) if cost else 1 + here.graph.atlas.lag(a, b)

    return here.graph.route(here.id, goal, priced)


def follow(runner: Runner, route: list[str], order: Callable[[str, str], str]) -> None:
    """Makes a route the runner's standing orders. `order(a, b)` is the order that takes them from a to b."""
    runner.then(*(order(a, b) for a, b in pairwise(route)))


def reachable(here: AnyHere, runner: Runner) -> dict[str, int]:
    """The other systems to which `public_route` would find a way, nearest first, each with the fewest hops to it."""

    def beyond(system: str) -> Iterator[str]:
        if system == here.id or system in here.world.ldls:
            for other in here.graph.neighbours(system):
                known = other == here.world.city(here.id) or here.knows_of(runner, other)
                if known and not (here.graph.atlas.private(system, other) or here.keeps_out(other, runner)):
                    yield other

    room = limits.LINE_HOPS - len(runner.line)
    return {system: len(steps) for system, steps in places.ways(here.id, beyond).items() if 0 < len(steps) <= room}


def hop(here: AnyHere, runner: Runner, to: str) -> None:
    """A step back to where the runner came from shortens their line."""
    lines.hop(here, runner, to, back=True)


def hop_option(here: AnyHere, runner: Runner, to: str, intent: Offer.Intent = Offer.NONE) -> Option:
    return Option(to, f"Go to {here.name_of(to)}", partial(hop, here, runner, to), to, intent=intent)


def private_exits(here: AnyHere, runner: Runner) -> dict[str, int]:
    """The forts to which this one has a private LDL that is up, each with that LDL's security."""
    atlas = here.graph.atlas
    return {to: atlas.security(here.id, to) for to in lines.exits(here, runner) if atlas.private(here.id, to)}


def set_off(here: AnyHere, runner: Runner, route: list[str], step: str = "go") -> None:
    """Makes a route's first hop, and leaves each of the others as a standing order with the verb `step`."""
    follow(runner, route[1:], lambda _, to: f"{step} {to}")
    hop(here, runner, route[1])


def route_options(here: AnyHere, runner: Runner, step: str = "go") -> Iterator[Option]:
    """For a verb that travels to any known system by the fewest hops. The verb `step` makes each but the first."""

    def go_to(goal: str) -> None:
        route = public_route(here, runner, goal)
        assert route
        set_off(here, runner, route, step)

    if runner.jacked_in and (goals := reachable(here, runner)):
        blank = choice("system", list(goals), Blank.SYSTEM, describe=lambda to: _hops_away(here.graph, to, goals[to]))
        yield Option("", "Travel to a system", go_to, blank=blank, intent=Offer.TRAVEL, facts=["no roll", "no bill"])


def as_choice(graph: Graph, system: str) -> Choice:
    """A system that the runner knows of, listed under its region."""
    world = graph.atlas.world
    city, fort = world.ldls[world.city(system)], world.forts.get(system)
    text = f"In {city.name}{f', owned by {fort.owner}' * bool(fort.owner)}." if fort else "A city's LDL."
    return Choice(system, world.listing(system).name, text, kind=city.region)


@lru_cache(maxsize=1024)
def _hops_away(graph: Graph, system: str, hops: int) -> Choice:
    return as_choice(graph, system)._replace(facts=(plural(hops, "hop"),))

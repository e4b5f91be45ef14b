"""Comparing routes. A game has `Planner` in its sheet, and says which routes there are to choose from."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

from netd.core import limits
from netd.core.field_hints import InPlay
from netd.core.here import AnyHere
from netd.core.names import plural
from netd.core.orders import FREE, Option, Verbs, choice
from netd.core.shapes import shape
from netd.core.state import Runner
from netd.rules.kit import travel
from netd.rules.kit.events import Events
from netwire.v1.view_pb2 import Blank

Ways = Callable[[AnyHere, Runner, str], Iterable[Option]]  # to a goal, each with its `route`, which has both ends


@shape
class Planner:
    goal: InPlay[str] = ""  # the system to which they are comparing routes


def detoured(here: AnyHere, runner: Runner, route: list[str]) -> list[str]:
    """The route with a few detours, each through the LDL that adds most to the trace for its risk."""
    ldls, route = here.world.ldls, list(route)
    for _ in range(here.settings.detour):
        detours = [
            (ldls[via].trace / max(1, ldls[via].security), ldls[via].trace, -place, via)
            for place, (a, b) in enumerate(pairwise(route), 1)
            if a in ldls and b in ldls
            for via in here.graph.neighbours(a)
            if via in ldls and via not in route and via not in runner.line and here.graph.up(via, b)
            if ldls[via].trace and here.knows_of(runner, via) and not here.graph.atlas.lag(a, via)
            if not here.closed(via, runner)
        ]
        if not detours:
            break
        *_, place, via = max(detours)
        route.insert(-place, via)
    return route


def free_ways(
    here: AnyHere, runner: Runner, goal: str, *, shakes_off: Callable[[AnyHere, list[str]], float]
) -> Iterator[Option]:
    """For a game in which travel takes no roll. `shakes_off` gives the chance that a trace is lost on a line."""
    if not (quickest := travel.public_route(here, runner, goal)):
        return
    longer = detoured(here, runner, quickest)
    worth_it = longer != quickest and len(runner.line) + len(longer) <= limits.LINE_HOPS
    for words, label, route in [("quickest", "Quickest", quickest), ("hardest", "Hardest to trace", longer)][
        : 1 + worth_it
    ]:
        line = runner.line
        for step in route[1:]:
            line = line[:-1] if line[-2:-1] == [step] else [*line, step]
        facts = [f"{shakes_off(here, line):.0%} that a trace is lost"]
        yield Option(words, label, partial(travel.set_off, here, runner, route), route=route, facts=facts)


def verbs(need_a_way: Callable[[AnyHere, Runner], None], ways: Ways) -> Verbs:
    """The verbs `plan` and `route`. `need_a_way` raises Refused unless the runner could set out from here."""
    table = Verbs()

    def compared(here: AnyHere, runner: Runner) -> Iterator[Option]:
        def take(act: Callable[[], object]) -> None:
            runner.sheet.goal = ""
            act()

        for way in ways(here, runner, goal := runner.sheet.goal):
            label = f"{way.label}: {', '.join(map(here.name_of, way.route[1:]))}"
            facts = [plural(len(way.route) - 1, "hop"), *way.facts]
            yield replace(way, label=label, act=partial(take, way.act), goal=goal, facts=facts)

    @table.verb("plan", when=lambda here, runner: runner.jacked_in)
    def plan(here: AnyHere, runner: Runner) -> Iterator[Option]:
        """Compare the routes to a system, from the quickest to the hardest to trace. Then choose one with 'route'."""
        travel.need_net(runner)
        need_a_way(here, runner)

        def choose(goal: str) -> None:
            runner.sheet.goal = goal
            for way in compared(here, runner):
                here.tell(Events.plan, f"{way.label} ({', '.join(way.facts)}).", runner, goal=goal)

        if goals := list(travel.reachable(here, runner)):
            yield Option("", "Compare routes", choose, takes=FREE, blank=choice("system", goals, Blank.SYSTEM))

    @table.verb("route", when=lambda here, runner: runner.jacked_in and runner.sheet.goal)
    def route(here: AnyHere, runner: Runner) -> Iterator[Option]:
        """After 'plan', take one of the routes that it has compared: route hardest."""
        travel.need_net(runner)
        need_a_way(here, runner)
        if runner.sheet.goal in travel.reachable(here, runner):
            yield from compared(here, runner)

    return table

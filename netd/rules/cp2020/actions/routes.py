"""Routes across the world map: the cheapest, the safest to scam and the hardest to trace."""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import pairwise
from math import log, prod

from netd.core import limits
from netd.core.graph import Graph
from netd.core.names import plural
from netd.core.orders import FREE, Choice, Option, Refused, choice
from netd.rules import kit
from netd.rules.cp2020.actions import approaching, dialling
from netd.rules.cp2020.mechanics import checks, tracing
from netd.rules.cp2020.model import Events, Hacker, Here, conditions, hooks, tell
from netwire.v1.view_pb2 import Blank, Offer

_HOP_COST = 0.001  # so that the shorter of two routes as safe as each other wins


def _risk(chance: float) -> float:
    return _HOP_COST - log(max(chance, 1e-6))


def safest(here: Here, runner: Hacker, goal: str) -> list[str] | None:
    @cache
    def risk(to: str) -> float:
        if to not in here.world.ldls or to in runner.sheet.run.cleared:
            return _HOP_COST
        level = dialling.security(here, runner, here.world.ldls[to].security)
        return _risk(checks.of(here).scam_odds(here, runner, level))

    return kit.travel.public_route(here, runner, goal, lambda _, to: risk(to))


def _prospects(here: Here, runner: Hacker, places: tuple[str, ...]) -> tuple[Choice, ...]:
    """What the safest route to each of these places would come to."""
    ldls, cleared, city = here.world.ldls, runner.sheet.run.cleared, here.world.city(here.id)
    printed = {name: ldls[name].security for name in (city, *places) if name in ldls}
    odds = {
        level: checks.of(here).scam_odds(here, runner, dialling.security(here, runner, level))
        for level in set(printed.values())
    }
    chances = {name: 1 if name in cleared else odds[level] for name, level in printed.items()}
    return _safest_to_all(here.graph, city, runner.line[0], here.settings.call_rate, places, tuple(chances.items()))


@lru_cache(maxsize=16)  # the key stays as it is for as long as a runner stays in one system
def _safest_to_all(
    graph: Graph, city: str, entry: str, rate: float, places: tuple[str, ...], chances: tuple[tuple[str, float], ...]
) -> tuple[Choice, ...]:
    chance = dict(chances)
    risk = {name: _risk(each) for name, each in chances}
    ways = graph.routes_from(city, lambda _, to: risk.get(to))

    def prospect(place: str) -> Choice:
        named = kit.travel.as_choice(graph, place)
        if not (way := ways.get(graph.atlas.world.city(place))):
            return named._replace(warning="There is no way there now.")
        if len(way) == 1:
            return named._replace(odds=1, facts=("no call",))
        facts = plural(len(way) - 1, "link"), dialling.if_caught(rate * graph.atlas.spaces(entry, place))
        return named._replace(odds=prod(chance[each] for each in way), facts=facts)

    return tuple(map(prospect, places))


def follow(here: Here, runner: Hacker, route: list[str], word: str = "ldl") -> None:
    def order(a: str, b: str) -> str:
        return "leave" if a in here.world.forts else f"enter {b}" if b in here.world.forts else f"{word} {b}"

    kit.travel.follow(runner, route, order)


def _require_a_way(here: Here, runner: Hacker) -> None:
    conditions.require(runner, "menu", "move")
    if here.is_fort:
        approaching.way_out(here, runner)
    if len(runner.line) > limits.LINE_HOPS // 2:
        raise Refused("Your line is too long to plan from.")


def _offer(here: Here, runner: Hacker, words: str, label: str, route: list[str], word: str = "ldl") -> Option:
    line = runner.line
    for step in route[1:]:
        line = line[:-1] if line[-2:-1] == [step] else [*line, step]
    calls = sum(a in here.world.ldls and b in here.world.ldls for a, b in pairwise(route))
    rate, paid = dialling.tariff(here, runner, route[-1]), word == "pay"
    return Option(
        words,
        f"{label}: {', '.join(here.name_of(each) for each in route[1:])}",
        partial(follow, here, runner, route, word),
        takes=FREE,
        odds=1 if paid else dialling.route_odds(here, runner, route),
        intent=Offer.NONE,
        goal=route[-1],
        route=route,
        facts=[
            f"{calls} link{'s' * (calls != 1)}",
            f"trace {tracing.line_value(here, line)}",
            *[dialling.if_caught(rate)] * (not paid),
        ],
        price=rate if paid else None,
        per="a turn" * paid,
    )


def _routes(here: Here, runner: Hacker) -> Iterator[Option]:
    goal = runner.sheet.goal
    if goal not in kit.travel.destinations(here, runner):
        raise Refused("Choose where to go first, with 'plan'.")
    short, safe = kit.travel.public_route(here, runner, goal), safest(here, runner, goal)
    if not (short and safe):
        raise Refused(f"There is no way to {here.name_of(goal)} now.")
    yield _offer(here, runner, "cheapest", "Cheapest", short)
    yield _offer(here, runner, "safest", "Safest to scam", safe)
    yield _offer(here, runner, "hardest", "Hardest to trace", kit.routes.detoured(here, runner, safe))
    yield _offer(here, runner, "paid", "Paid for", short, "pay")


@hooks.verb("route", when=lambda here, runner: runner.sheet.goal)
def route(here: Here, runner: Hacker) -> Iterator[Option]:
    """Follow one of the routes to the system that you have planned for."""
    _require_a_way(here, runner)
    yield from _routes(here, runner)


@hooks.verb("plan")
def plan(here: Here, runner: Hacker) -> Iterator[Option]:
    """Compare the routes to a system: the cheapest, the safest to scam and the hardest to trace."""
    _require_a_way(here, runner)

    def choose(goal: str) -> None:
        runner.sheet.goal = goal
        try:
            for each in _routes(here, runner):
                rate = [] if each.price is None else [f"{each.price:.2f}eb {each.per}"]
                facts = ", ".join([f"{each.odds or 0:.0%} to get through", *each.facts, *rate])
                text = f"{each.label} ({facts})."
                tell(here, Events.plan, text, runner, goal=goal)
        except Refused as refusal:
            tell(here, Events.route, str(refusal), runner)

    if places := kit.travel.destinations(here, runner):
        yield Option("", "Compare routes", choose, takes=FREE, blank=choice("system", places, Blank.SYSTEM))


@hooks.verb("goto")
def goto(here: Here, runner: Hacker) -> Iterator[Option]:
    """Travel to any system that you know of, by the route that is safest to scam."""
    _require_a_way(here, runner)

    def set_out(goal: str) -> None:
        if way := safest(here, runner, goal):
            follow(here, runner, way)
        else:
            tell(here, Events.route, f"There is no way to {here.name_of(goal)} now.", runner)

    if places := kit.travel.destinations(here, runner):
        blank = choice("system", places, Blank.SYSTEM)
        blank.details = partial(_prospects, here, runner, places)
        yield Option("", "Travel to", set_out, takes=FREE, blank=blank, intent=Offer.TRAVEL)


@hooks.verb("replay", when=lambda here, runner: runner.sheet.replays)
def replay(here: Here, runner: Hacker) -> Iterator[Option]:
    """Follow a route that Instant Replay has logged, from wherever you join it."""
    _require_a_way(here, runner)
    for goal, logged in runner.sheet.replays.items():
        rest = logged[logged.index(here.id) :] if here.id in logged else []
        if any(here.keeps_out(system, runner) for system in rest[1:]):
            continue
        if len(rest) > 1 and all(here.graph.up(a, b) and here.knows_of(runner, b) for a, b in pairwise(rest)):
            yield _offer(here, runner, goal, "Replay", rest)

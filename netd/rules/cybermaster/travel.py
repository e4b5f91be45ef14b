"""Getting about: jacking in and out, navigating between areas, and walking through a node's layers."""

from collections.abc import Iterator
from functools import partial

from netd.core import limits, lines
from netd.core.orders import Option, Refused, Unavailable, Verbs, choice
from netd.rules import kit
from netd.rules.cybermaster import combat, deck, harm, layers, rounds, sentries, skills, subroutines, viruses
from netd.rules.cybermaster import ice as ices
from netd.rules.cybermaster.events import Events
from netd.rules.cybermaster.shapes import INSIDE, OUTSIDE
from netd.rules.cybermaster.state import Here, Plan, Runner
from netwire.v1.view_pb2 import Blank, Offer

verbs = Verbs()


@verbs.verb("jack")
def jack(here: Here, runner: Runner) -> Iterator[Option]:
    """Jack in, or out. A foe can try to stop you from jacking out."""
    if runner.jacked_in:
        rounds.need_net(runner)
    elif runner.sheet.wounds >= runner.sheet.hit_points and not runner.sheet.dead:
        raise Unavailable("Jack in", "You are unconscious until some hit points have healed.")
    return kit.travel.jack_options(here, runner, partial(combat.gets_away, here, runner, "jack out"))


def arrived(here: Here, runner: Runner, source: str) -> None:
    run = runner.sheet.run
    run.place = here.id
    sentries.start_loitering(here, runner)
    if not source:
        run.begun = True
        cost = sum(program.start for program in deck.running(here.world, runner.sheet).values())
        if not harm.spend(here, runner, cost):
            return
    if here.is_fort:
        run.route = []
        viruses.greet(here, runner)
        come_to(here, runner, OUTSIDE if source in here.world.ldls else INSIDE)
    elif runner.sheet.tags and not run.route:
        sentries.netwatch(here, runner)


def leaving(here: Here, runner: Runner) -> None:
    combat.disengage(here, runner)
    runner.sheet.run.plan = None
    if here.system.alarmed and here.runners in ([], [runner]):
        here.system.alarmed = False
        kit.alarms.end(here, f"{here.name} is empty, and its alarm stops.", kind=None)


# Between areas.


def _areas_beyond(here: Here, runner: Runner, area: str) -> list[str]:
    near = (each for each in here.graph.neighbours(area) if not here.keeps_out(each, runner))
    return [each for each in near if each in here.world.ldls and here.knows_of(runner, each)]


def plot(here: Here, runner: Runner, goal: str, level: int) -> list[str] | None:
    """The hops to a system. Each level adds to the shortest way, through areas not yet crossed where there are any."""
    beyond = partial(_areas_beyond, here, runner)
    city = here.world.city(goal)
    distance = {area: len(steps) for area, steps in kit.places.ways(city, beyond).items()}
    if here.id not in distance or goal in here.graph.offline or here.keeps_out(goal, runner):
        return None
    room = limits.LINE_HOPS - len(runner.line) - (goal != city)
    if distance[here.id] > room:
        return None
    route = [here.id]
    for left in reversed(range(min(room, distance[here.id] + level * here.settings.detour))):
        onward = [each for each in beyond(route[-1]) if distance.get(each, room) <= left]
        if not onward:
            break
        lag = partial(here.graph.atlas.lag, route[-1])
        route.append(min(onward, key=lambda each: (lag(each), route.count(each) + (each == city), -distance[each])))
    return route[1:] + [goal] * (goal != city)


@verbs.verb("enter")
def enter(here: Here, runner: Runner) -> Iterator[Option]:
    """Go up to a node in this area, with the trace level that you have."""
    rounds.need_peace(runner)
    run = runner.sheet.run
    for node in [] if here.is_fort else lines.exits(here, runner):
        if node in here.world.forts:
            label, act = f"Go up to {here.name_of(node)}", partial(lines.hop, here, runner, node)
            why, facts = Offer.TRAVEL if run.navigated else Offer.NONE, [f"trace level {run.trace_level}"]
            yield Option(node, label, act, node, intent=why, goal=node, route=[here.id, node], facts=facts)


def _route_parts(here: Here, runner: Runner, level: int) -> dict[str, int]:
    route = here.settings.routes[min(level, len(here.settings.routes) - 1)]
    return skills.parts(here, runner, "navigation") | {route.name: route.modifier}


def _need_a_way(here: Here, runner: Runner) -> None:
    rounds.need_peace(runner)
    if here.is_fort:
        raise Refused("Leave this node first.")


def _ways(here: Here, runner: Runner, goal: str) -> Iterator[Option]:
    """The lowest trace level, the usual one, and the highest at which one roll in two makes some headway."""
    levels, least = range(len(here.settings.routes)), min(here.settings.manoeuvres, default=0)
    able = (each for each in levels if skills.chance(sum(_route_parts(here, runner, each).values()), least) >= 1 / 2)
    ways = {max(able, default=0): ("hardest", "Hardest to trace"), 0: ("quickest", "Quickest")}
    ways.setdefault(min(here.settings.usual_route, levels[-1]), ("usual", "The usual"))
    for level, (words, label) in sorted(ways.items()):
        if route := plot(here, runner, goal, level):
            facts = [f"trace level {level}", *rounds.work_facts(here, runner, _route_parts(here, runner, level))]
            yield Option(
                words, label, partial(_choose, here, runner, level, goal), route=[here.id, *route], facts=facts
            )


comparing = kit.routes.verbs(_need_a_way, _ways)


@verbs.verb("navigate")
def navigate(here: Here, runner: Runner) -> Iterator[Option]:
    """Plot a route and travel it: navigate rio, or navigate 4 rio. A higher trace level is longer and harder."""
    _need_a_way(here, runner)
    if (plan := runner.sheet.run.plan) and not plan.plotted:
        yield Option("", f"Go on plotting a route to {here.name_of(plan.goal)}", partial(_plot, here, runner, plan))
    goals, routes = [*kit.travel.reachable(here, runner), here.id], here.settings.routes
    usual = min(here.settings.usual_route, len(routes) - 1)
    for words, level in [("", usual), *((str(each), each) for each in range(len(routes)))]:
        label = f"Navigate at trace level {level} ({routes[level].name if words else 'the usual'})"
        blank, why = choice("system", goals, Blank.SYSTEM), Offer.NONE if words else Offer.TRAVEL
        facts = rounds.work_facts(here, runner, _route_parts(here, runner, level))
        yield Option(words, label, partial(_choose, here, runner, level), blank=blank, intent=why, facts=facts)


def _choose(here: Here, runner: Runner, level: int, goal: str) -> None:
    run = runner.sheet.run
    if not run.plan or (run.plan.goal, run.plan.level) != (goal, level):
        run.plan, run.progress = Plan(goal=goal, level=level), {}
    (_traverse if run.plan.plotted else _plot)(here, runner, run.plan)


def _plot(here: Here, runner: Runner, plan: Plan) -> None:
    task = f"plot a route to {here.name_of(plan.goal)}"
    if rounds.work(here, runner, task, _route_parts(here, runner, plan.level), "navigate"):
        plan.plotted = True
        here.tell(Events.plotted, f"{runner.name} has a level {plan.level} route to {here.name_of(plan.goal)}.", runner)
        rounds.carry_on(here, runner, "traverse", here.settings.roll_cost)


@verbs.verb("traverse")
def traverse(here: Here, runner: Runner) -> Iterator[Option]:
    """Travel the route that you have plotted."""
    rounds.need_peace(runner)
    if not ((plan := runner.sheet.run.plan) and plan.plotted):
        raise Refused("Plot a route first, with 'navigate'.")
    facts = rounds.work_facts(here, runner, skills.parts(here, runner, "traversal"))
    yield Option("", f"Travel to {here.name_of(plan.goal)}", partial(_traverse, here, runner, plan), facts=facts)


def _traverse(here: Here, runner: Runner, plan: Plan) -> None:
    run, goal = runner.sheet.run, here.name_of(plan.goal)
    if here.keeps_out(plan.goal, runner):  # it has closed since the route was plotted
        run.plan = None
        _stranded(here, runner, plan.goal)
        return
    if not rounds.work(here, runner, f"traverse to {goal}", skills.parts(here, runner, "traversal"), "traverse"):
        return
    run.plan = None
    if (route := plot(here, runner, plan.goal, plan.level)) is None:
        _stranded(here, runner, plan.goal)
        return
    run.route, run.trace_level, run.navigated = route, plan.level, True
    names = ", ".join(map(here.name_of, route)) or "no hop at all"
    here.tell(Events.route, f"{runner.name} sets off at trace level {plan.level}, by {names}.", runner)


def follow_route(here: Here, runner: Runner) -> None:
    """Makes the next hop of a traversal, by another way if that link is down or that area is closed."""
    run = runner.sheet.run
    if not here.graph.up(here.id, run.route[0]) or here.keeps_out(run.route[0], runner):
        goal = run.route[-1]
        if (route := plot(here, runner, goal, 0)) is None:
            _stranded(here, runner, goal)
        run.route = route or []
    if run.route:
        lines.hop(here, runner, run.route.pop(0))


def _stranded(here: Here, runner: Runner, goal: str) -> None:
    here.stop(runner, "the route is gone")
    name = here.name_of(goal)
    text = f"{name} is closed until the next game." if here.keeps_out(goal, runner) else ""
    here.tell(Events.stranded, text or f"There is no longer a way to {name}.", runner)


# Within a node.


def come_to(here: Here, runner: Runner, place: str) -> None:
    combat.disengage(here, runner)
    runner.sheet.run.place = place
    layers.note(here, runner.id, visited=[place])
    here.tell(Events.moved, f"{runner.name} comes to {layers.place_name(here, place)}.", runner)
    _trip_upgrades(here, runner, place)
    sentries.meet(here, runner)


def _trip_upgrades(here: Here, runner: Runner, place: str) -> None:
    vault = here.system.data_forts.get(place)
    for name, upgrade in deck.entries(here.world, vault.upgrades if vault else []).items():
        if not (upgrade.subroutines or "alarm" in upgrade.traits) or not harm.in_play(here, runner):
            continue
        if deck.has(here.world, runner.sheet, "warns"):
            question = f"{upgrade.name} is about to go off. Jack out first?"
            if here.ask(question, ["jack-out", "stay"], "stay", runner) == "jack-out":
                lines.cut(here, runner, f"jacks out a moment ahead of {upgrade.name}")
                return
        here.stop(runner, f"of {upgrade.name}")
        if "alarm" in upgrade.traits:
            sentries.raise_alarm(here, place, f"{upgrade.name} has been set off", runner)
        if upgrade.subroutines:
            subroutines.spring(here, runner, name)


def walk(here: Here, runner: Runner, step: str, then: str = "") -> None:
    """One step, with the order that goes on from there."""
    rounds.take_time(here, runner)
    if then:
        runner.then(then)
    come_to(here, runner, step)


@verbs.verb("go")
def go(here: Here, runner: Runner) -> Iterator[Option]:
    """Walk to a place in this node to which the way is open. Each step takes a round."""
    rounds.need_peace(runner)
    if not here.is_fort:
        raise Refused("In an area, 'enter' a node or 'navigate' to another.")
    known, at = layers.survey(here, runner), runner.sheet.run.place
    for place, steps in layers.ways_from(here, runner).items():
        if steps:
            why = Offer.NONE
            if place not in known.visited and place != OUTSIDE:
                why = Offer.EXPLORE
            elif _barred(here, runner, place) and not _barred(here, runner, at):
                why = Offer.BREACH
            elif place == INSIDE and at == OUTSIDE and INSIDE not in known.scanned:
                why = Offer.EXPLORE
            act = partial(walk, here, runner, steps[0], f"go {place}" * (len(steps) > 1))
            yield Option(place, f"Go to {layers.place_name(here, place)}", act, place, intent=why)


def _barred(here: Here, runner: Runner, place: str) -> bool:
    return any(combat.intent(here, runner, ice) for ice in layers.fronts(here, runner, place).values())


@verbs.verb("leave")
def leave(here: Here, runner: Runner) -> Iterator[Option]:
    """Walk out of this node, into its area."""
    rounds.need_peace(runner)
    if here.is_fort and (city := here.world.city(here.id)) in lines.exits(here, runner):
        place = runner.sheet.run.place
        act = partial(walk, here, runner, layers.outward(place), "leave")
        if place == OUTSIDE:
            act = partial(kit.travel.hop, here, runner, city)
        yield Option("", f"Leave for {here.name_of(city)}", act, intent=Offer.LEAVE)


@verbs.verb("flee")
def flee(here: Here, runner: Runner) -> Iterator[Option]:
    """Break off a fight and fall back a layer. Each foe can try to stop you."""
    rounds.need_wits(runner)
    if rounds.foes(runner):
        yield Option("", "Flee", partial(_flee, here, runner), intent=Offer.LEAVE if here.is_fort else Offer.NONE)


def _flee(here: Here, runner: Runner) -> None:
    run = runner.sheet.run
    if not combat.gets_away(here, runner, "flee"):
        return
    chasers = [ice for fight in run.fights if (ice := ices.find(here, fight.ice)) and ice.patrols]
    here.tell(Events.fled, f"{runner.name} gets away.", layers.beside(here, run.place), about=runner)
    combat.disengage(here, runner)
    run.safe_until = run.busy_until + 1
    if here.is_fort and run.place != OUTSIDE:
        come_to(here, runner, layers.outward(run.place))
        for ice in chasers:
            ice.heading, ice.acts_at = INSIDE, here.turn + here.settings.round + 1


@verbs.verb("slip")
def slip(here: Here, runner: Runner) -> Iterator[Option]:
    """Use a free entry, won by a virus in your last run, to pass this node's outer ICE."""
    rounds.need_peace(runner)
    shut = runner.sheet.run.place == OUTSIDE and not layers.next_places(here, runner, OUTSIDE)
    if here.is_fort and shut and runner.runs in runner.sheet.free_entries:
        yield Option("", "Slip in for free", partial(_slip, here, runner), INSIDE, intent=Offer.EXPLORE)


def _slip(here: Here, runner: Runner) -> None:
    runner.sheet.free_entries.remove(runner.runs)
    layers.note(here, runner.id).free_run = runner.runs
    walk(here, runner, INSIDE)


@verbs.verb("link")
def link(here: Here, runner: Runner) -> Iterator[Option]:
    """From a node's inside, take its private LDL. That is one Code Gates roll, and failing sounds the alarm."""
    rounds.need_peace(runner)
    if not here.is_fort or runner.sheet.run.place == OUTSIDE:
        return
    for node, security in kit.travel.private_exits(here, runner).items():
        plus, needed = skills.parts(here, runner, "gates"), skills.PER_POWER * (5 + security)
        act = partial(_link, here, runner, node, plus, needed)
        if runner.sheet.run.place != INSIDE:
            act = partial(walk, here, runner, INSIDE, f"link {node}")
        odds = 1 if node in runner.sheet.knows.keys else skills.chance(sum(plus.values()), needed)
        label, route = f"Take the private LDL to {here.name_of(node)}", [here.id, node]
        yield Option(node, label, act, f"{node}-link", odds=odds, intent=Offer.TRAVEL, goal=node, route=route)


def _link(here: Here, runner: Runner, node: str, plus: dict[str, int], needed: int) -> None:
    if not rounds.exert(here, runner, here.settings.roll_cost):
        return
    why = f"open the private LDL to {here.name_of(node)}"
    if node in runner.sheet.knows.keys or here.roll(skills.D100, why, runner, plus=plus, at_least=needed).success:
        here.tell(Events.outcome, f"{runner.name} opens the private LDL to {here.name_of(node)}.", runner)
        kit.travel.hop(here, runner, node)
    else:
        here.stop(runner, "the private LDL is shut")
        sentries.raise_alarm(here, INSIDE, "its private LDL has been tampered with", runner)

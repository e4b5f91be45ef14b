"""Getting about: jacking in and out, crossing the Net, cutting through a front, and walking a grid."""

from collections.abc import Callable, Iterator
from functools import partial

from netd.core import lines
from netd.core.orders import Option, Refused, Unavailable, Verbs
from netd.rules import kit
from netd.rules.palladium import combat, grid, hacker, harm, ice
from netd.rules.palladium.events import Events
from netd.rules.palladium.shapes import FRONT, Hacker, Here, Run, Survey
from netwire.v1.view_pb2 import Offer

verbs = Verbs()


def arrive(here: Here, runner: Hacker, source: str) -> None:
    """The public way ends at the front. A private LDL ends at a server, and a fort's own comport at a terminal."""
    runner.sheet.run = Run(burns=runner.sheet.run.burns, place=FRONT if here.is_fort else here.id)
    if here.is_fort:
        here.system.surveys.setdefault(runner.id, Survey())
        if not source or here.graph.atlas.private(source, here.id):
            runner.sheet.run.way_in = True
            enter(here, runner, grid.first_of(here.system.places, "server" if source else "terminal"))


def enter(here: Here, runner: Hacker, place: str) -> None:
    runner.sheet.run.place = place
    text = f"{runner.name} enters {grid.place_name(here, place)}."
    here.tell(Events.moved, text, grid.beside(here, place), about=runner)
    if place != FRONT:
        visited = grid.survey(here, runner).visited
        visited += [place] * (place not in visited)
        look_around(here, runner)
        ice.challenge(here, runner)


def look_around(here: Here, runner: Hacker) -> None:
    """Notes what is plain to see where the hacker stands."""
    run, places = runner.sheet.run, here.system.places
    if not here.is_fort:
        return
    known = here.system.surveys.setdefault(runner.id, Survey())
    if run.place not in places:  # the front, or a place that the GM has just taken away
        run.place = FRONT
    elif not places[run.place].clutter or run.place in known.browsed:
        grid.find(here, runner, [file for file in here.system.files if file.at == run.place])


def walk(here: Here, runner: Hacker, steps: list[str], then: str) -> None:
    """Takes the first step, and leaves `then` as the standing order."""
    if then:
        runner.then(then)
    enter(here, runner, steps[0])


def once_there(
    here: Here, runner: Hacker, steps: list[str], order: str, act: Callable[[], object]
) -> Callable[[], object]:
    """What an order does now: `act` if there are no steps to take, and otherwise the next of them."""
    return partial(walk, here, runner, steps, order) if steps else act


def _unfit(runner: Hacker) -> str:
    sheet = runner.sheet
    if sheet.dead:
        return "You are dead."
    if harm.unconscious(sheet):
        return "You are in a coma."
    if not sheet.implant:
        return "You need a Cyberlink or a headjack."
    return "" if sheet.simulacrum.left else "Your simulacrum has crashed. Replace it with 'simulacrum'."


def _tears_free(here: Here, runner: Hacker) -> bool:
    if not (free := hacker.check(here, runner, "programming", "break off the fight and jack out")):
        here.outcome(f"{runner.name} cannot break off the fight, and is still in the Net.")
    return free


@verbs.verb("jack")
def jack(here: Here, runner: Hacker) -> Iterator[Option]:
    """Enter or leave the Net. In full submersion, leaving a fight takes a Cyber Programming check."""
    if not runner.jacked_in and (reason := _unfit(runner)):
        raise Unavailable("Jack in", reason)
    if here.settings.jack_out_check and runner.sheet.submersion == "full" and combat.engaged(here, runner):
        return kit.travel.jack_options(
            here, runner, partial(_tears_free, here, runner), hacker.chance(here, runner, "programming")
        )
    return kit.travel.jack_options(here, runner)


def need_a_way(here: Here, runner: Hacker) -> None:
    if grid.behind(here, runner):
        raise Refused("Leave this grid first.")


@verbs.verb("route")
def route(here: Here, runner: Hacker) -> Iterator[Option]:
    """Travel to any system that you know of, over links that are up."""
    need_a_way(here, runner)
    return kit.travel.route_options(here, runner)


@verbs.verb("go")
def go(here: Here, runner: Hacker) -> Iterator[Option]:
    """Move to a next system, or to a place in this grid. Getting past ICE takes a Cyber Prowl check."""
    kit.travel.need_net(runner)
    visited, ways = grid.survey(here, runner).visited, grid.ways(here, runner)
    to_servers = [steps for place, steps in ways.items() if place in visited and grid.kind_of(here, place) == "server"]
    for place, steps in ways.items():
        if steps:
            act = partial(walk, here, runner, steps, f"go {place}" * (len(steps) > 1))
            intent = Offer.NONE if place in (FRONT, *visited) else Offer.EXPLORE
            label = f"Go to {grid.place_name(here, place)}"
            yield Option(place, label, act, place, odds=_slip_odds(here, runner, steps[0]), intent=intent)
    for system in lines.exits(here, runner):
        if not here.graph.atlas.private(here.id, system):
            if not grid.behind(here, runner):
                yield kit.travel.hop_option(here, runner, system)
        elif to_servers:
            yield _private_option(here, runner, system, to_servers[0])


def _slip_odds(here: Here, runner: Hacker, place: str) -> float | None:
    guarded = any(grid.shows(here, runner, each) and not each.quarry for each in grid.standing(here, place))
    if guarded and place not in runner.sheet.run.passed:
        return hacker.chance(here, runner, "prowl", grid.resistance(here))
    return None


def _private_option(here: Here, runner: Hacker, system: str, steps: list[str]) -> Option:
    plus = grid.resistance(here) - here.settings.step_penalty * here.graph.atlas.security(here.id, system)
    open_to_them = system in runner.sheet.knows.keys or runner.line[-2:-1] == [system]
    name = here.name_of(system)

    def cross() -> None:
        if open_to_them or grid.obeys(here, runner, f"open the private LDL to {name}", plus):
            here.tell(Events.outcome, f"{runner.name} opens the private LDL to {name}.", runner)
            kit.travel.hop(here, runner, system)
        else:
            here.outcome(f"The private LDL to {name} turns {runner.name} away.")
            here.stop(runner, "the private LDL is shut")
            grid.raise_alarm(here, "a private LDL has refused a caller", runner)

    odds = 1 if open_to_them else hacker.chance(here, runner, "programming", plus)
    act = once_there(here, runner, steps, f"go {system}", cross)
    option = Option(system, f"Take the private LDL to {name}", act, system, odds=odds, intent=Offer.TRAVEL, goal=system)
    return option if open_to_them else grid.in_turn(here, runner, "go", option)


@verbs.verb("leave")
def leave(here: Here, runner: Hacker) -> Iterator[Option]:
    """Walk back to the front, and out into the city."""
    city, steps = here.world.city(here.id), grid.ways(here, runner).get(FRONT)
    if steps is not None and city in lines.exits(here, runner):
        act = once_there(here, runner, steps, "leave", partial(kit.travel.hop, here, runner, city))
        yield Option("", f"Leave for {here.name_of(city)}", act, intent=Offer.LEAVE)


def is_quiet(here: Here, runner: Hacker, why: str) -> bool:
    """The Cyber Prowl check that goes with forcing anything at the front."""
    return hacker.check(here, runner, "prowl", why, grid.resistance(here))


def be_heard(here: Here, runner: Hacker) -> None:
    grid.raise_alarm(here, "something has been forced at the front", runner)
    if grid.front_has_tracer(here):
        grid.trip_tracer(here, runner)


@verbs.verb("cut")
def cut(here: Here, runner: Hacker) -> Iterator[Option]:
    """Get behind a system's front: Cyber Programming to cut through, and Cyber Prowl to do it quietly."""
    combat.require_calm(here, runner)
    run = runner.sheet.run
    if run.place != FRONT or run.way_in or not here.system.places:
        return
    has_codes = here.id in runner.sheet.knows.keys

    def attempt() -> None:
        through = has_codes or grid.obeys(here, runner, "cut the front", grid.resistance(here))
        quiet = has_codes or is_quiet(here, runner, "cut quietly")
        noise = "" if has_codes else ", and nobody hears" if quiet else ", and the noise is heard"
        text = f"The front of {here.name} {'parts for' if through else 'holds against'} {runner.name}{noise}."
        here.tell(Events.breached if through else Events.outcome, text, runner)
        if not quiet:
            be_heard(here, runner)
        if through:
            run.way_in = True
            enter(here, runner, grid.entrance(here.system.places))
        else:
            here.stop(runner, "the front has held")

    odds = 1 if has_codes else hacker.chance(here, runner, "programming", grid.resistance(here))
    label = "Log in with the codes" if has_codes else "Cut through the front"
    option = Option("", label, attempt, FRONT, odds=odds, intent=Offer.BREACH)
    yield option if has_codes else grid.in_turn(here, runner, "cut", option)

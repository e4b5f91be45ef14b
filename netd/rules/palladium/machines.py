"""Working a grid's machines: its slaves, its servers and its terminals."""

from collections.abc import Iterator
from functools import partial

from netd.core.orders import Blank, Option, Refused, Verbs
from netd.rules import kit
from netd.rules.palladium import combat, grid, hacker, moves
from netd.rules.palladium.events import Events
from netd.rules.palladium.shapes import Hacker, Here
from netwire.v1.view_pb2 import Offer

verbs = Verbs()


def programs(here: Here, runner: Hacker, why: str) -> bool:
    """A Cyber Programming check against the grid. Failing it raises the alarm."""
    if grid.obeys(here, runner, why, grid.resistance(here)):
        return True
    here.outcome(f"{runner.name} fails to {why}.")
    here.stop(runner, "the command has failed")
    grid.raise_alarm(here, "a machine has been given a bad command", runner)
    return False


def chance(here: Here, runner: Hacker) -> float:
    return hacker.chance(here, runner, "programming", grid.resistance(here))


def _require(here: Here, runner: Hacker, kind: str) -> None:
    combat.require_calm(here, runner)
    if grid.kind_of(here, runner.sheet.run.place) != kind:
        raise Refused(f"That is done at a {kind}, behind a system's front.")


def _work(here: Here, runner: Hacker, name: str) -> None:
    slave = here.system.places[name]
    if programs(here, runner, f"work {slave.name}"):
        kit.remotes.work(here, runner, name, f"{runner.name} works {slave.name}. {slave.effect}")


@verbs.verb("operate")
def operate(here: Here, runner: Hacker) -> Iterator[Option]:
    """Work a camera, a door or another slave: from its own place, or from a server."""
    combat.require_calm(here, runner)
    ways, places = grid.ways(here, runner), here.system.places
    for name, place in places.items():
        if place.kind != "slave":
            continue
        posts = [name, *(each for each in grid.survey(here, runner).visited if grid.kind_of(here, each) == "server")]
        if (steps := min((ways[post] for post in posts if post in ways), key=len, default=None)) is not None:
            act = moves.once_there(here, runner, steps, f"operate {name}", partial(_work, here, runner, name))
            odds = chance(here, runner)
            option = Option(name, f"Operate {place.name}", act, name, odds=odds, intent=Offer.OPERATE, goal=name)
            yield grid.in_turn(here, runner, "operate", option)


@verbs.verb("quiet")
def quiet(here: Here, runner: Hacker) -> Iterator[Option]:
    """At a server, call off the alarm."""
    _require(here, runner, "server")

    def attempt() -> None:
        if programs(here, runner, "call off the alarm"):
            grid.clear_alarm(here)

    if kit.alarms.is_on(here):
        option = Option("", "Call off the alarm", attempt, runner.sheet.run.place, odds=chance(here, runner))
        yield grid.in_turn(here, runner, "quiet", option)


@verbs.verb("index")
def index(here: Here, runner: Hacker) -> Iterator[Option]:
    """At a terminal, ask as a clerk would which files the grid holds, and where."""
    _require(here, runner, "terminal")

    def attempt() -> None:
        if programs(here, runner, "call up the index"):
            grid.find(here, runner, here.system.files)
            listed = [f"{file.name} in {grid.place_name(here, file.at)}" for file in here.system.files]
            here.tell(Events.found, f"The index lists {'; '.join(listed) or 'nothing'}.", runner)

    option = Option("", "Call up the index", attempt, runner.sheet.run.place, odds=chance(here, runner))
    yield grid.in_turn(here, runner, "index", option)


@verbs.verb("post", prose=True)
def post(here: Here, runner: Hacker) -> Iterator[Option]:
    """At a terminal, put words on the screen of whoever sits there."""
    _require(here, runner, "terminal")
    place = runner.sheet.run.place

    def show(words: str) -> None:
        kit.remotes.work(here, runner, place, f"The screen of {grid.place_name(here, place)} shows: {words}")

    yield Option("", "Put words on the screen", show, place, blank=Blank("words", "Wake up."))

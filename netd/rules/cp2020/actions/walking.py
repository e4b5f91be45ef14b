"""Moving an icon about a grid, five squares a turn."""

from collections.abc import Iterator
from functools import partial

from netd.core import lines
from netd.core.names import plural
from netd.core.orders import Blank, Option, Refused
from netd.core.squares import read_square
from netd.rules import kit
from netd.rules.cp2020.actions import approaching
from netd.rules.cp2020.mechanics import checks, grid, sight
from netd.rules.cp2020.model import Condition, Events, Hacker, Here, conditions, everyone, hooks, tell
from netwire.v1 import view_pb2
from netwire.v1.view_pb2 import Offer

MOVE = "move"
_AVERAGE = 15


def _step(here: Here, person: Hacker, at: str) -> None:
    presence = person.sheet.presence
    presence.at, presence.virtual = at, ""
    presence.swept.append(at)
    sight.look(here, person)


def walk(here: Here, runner: Hacker, way: list[str]) -> bool:
    """Takes this turn's steps along a way, and stops early if ICE comes into view. True if they have got to its end."""
    steps = way[: here.settings.move]
    if steps and conditions.get(runner.sheet, "scrambled"):
        _blunder(here, runner, len(steps))
        return False
    in_view = {ice.id for ice in sight.ice_in_view(here, runner)}
    for count, at in enumerate(steps):
        slow = at in here.system.walls and here.system.walls[at].slow
        if slow and count:
            break
        _step(here, runner, at)
        if slow or any(ice.id not in in_view for ice in sight.ice_in_view(here, runner)):
            break
    return not way or runner.sheet.presence.at == way[-1]


def random_direction(here: Here, name: str) -> str:
    return here.pick(list(grid.DIRECTIONS), f"{name}'s direction")


def slide(here: Here, person: Hacker, direction: str, squares: int, *, bumps: bool = False) -> int:
    """Moves someone in a straight line until something is in the way; with `bumps`, an icon counts. Returns how far."""
    ground = grid.ground(here, person.id)
    icons = {ice.at for ice in here.system.ice if not ice.derezzed}
    icons |= {each.sheet.presence.at for each in everyone(here)}
    for gone in range(squares):
        at = ground.step(person.sheet.presence.at, *grid.DIRECTIONS[direction])
        if not at or at in ground.solid or (bumps and at in icons):
            return gone
        _step(here, person, at)
    return squares


def _blunder(here: Here, runner: Hacker, squares: int) -> None:
    direction = random_direction(here, runner.name)
    gone = slide(here, runner, direction, squares, bumps=True)
    tell(here, Events.blunder, f"{runner.name} lurches {plural(gone, 'square')} {direction}.", runner)
    runner.sheet.run.jolted = True
    if not checks.of(here).task(here, runner, "work out what is wrong", _AVERAGE, "int", "awareness"):
        conditions.add(here, runner.sheet, "wrong-footed", 1)
        here.outcome(f"{runner.name} is wrong-footed, and will act last.")
    else:
        here.outcome(f"{runner.name} sees that the deck's controls are scrambled.")


@conditions.each_turn("skidding")
def _skid(here: Here, person: Hacker, condition: Condition) -> None:
    if slide(here, person, condition.note, here.settings.move) < here.settings.move:
        condition.note = random_direction(here, person.name)


@conditions.each_turn("terrified")
def _flee(here: Here, person: Hacker, condition: Condition) -> None:
    slide(here, person, condition.note, here.settings.move)


def go_on(here: Here, runner: Hacker, way: list[str], order: str) -> None:
    """Walks, and makes `order` a standing one if there is further to go."""
    if not walk(here, runner, way):
        runner.then(order)


@hooks.verb("move")
def move(here: Here, runner: Hacker) -> Iterator[Option]:
    """Walk to a square (move f4), or some way north, south, east or west (move east 3). You can also act that turn."""
    conditions.require(runner, "move")
    ways, start = sight.ways(here, runner), runner.sheet.presence.at

    def read(text: str) -> str:
        word, _, count = text.casefold().partition(" ")
        heading = next((way for name, way in grid.DIRECTIONS.items() if word in (name, name[0])), None)
        if heading and (count.isdecimal() or not count):
            at = grid.ground(here).step(start, *(each * int(count or 1) for each in heading))
        else:
            at = read_square(text)
        if at not in ways:
            raise Refused(f"You know of no way to {at or 'go that far'}.")
        return at

    def walk_to(at: str) -> None:
        go_on(here, runner, ways[at], f"move {at}")

    example = next((at for at in ways if at != start), start)
    blank = Blank("square", example, read, view_pb2.Blank.SQUARE)
    yield Option("", "Walk to a square", walk_to, takes=MOVE, blank=blank)


def _landmarks(here: Here, runner: Hacker) -> Iterator[tuple[str, str, str, Offer.Intent, str]]:
    """The id, name and square of each thing worth walking to, with what that would be good for."""
    known, system, held = sight.known(here, runner), here.system, {each.id for each in runner.sheet.files}
    for file in sight.files(here, runner):
        yield file.id, file.name, file.at, Offer.RETAKE if file.id in held else Offer.TAKE, file.id
    for remote in (each for each in system.remotes if each.at in known):
        yield remote.id, remote.name, remote.at, Offer.OPERATE, remote.id
    for fixture in system.fixtures:
        if fixture.kind == "ldl" and fixture.at in known:
            yield fixture.id, "the private LDL", fixture.at, Offer.TRAVEL, fixture.to
    for virtual in system.virtuals:
        if virtual.at in known:
            searched = virtual.id in runner.sheet.presence.revealed
            yield virtual.id, virtual.name, virtual.at, Offer.NONE if searched else Offer.EXPLORE, ""
    barrier = approaching.next_barrier(here, runner)
    for gate in system.gates:
        if gate.at in known and not gate.open:
            yield gate.id, f"the gate at {gate.at}", gate.at, Offer.BREACH if gate.at == barrier else Offer.NONE, ""
    if barrier and grid.is_wall(system, barrier):
        yield barrier, f"the wall at {barrier}", barrier, Offer.BREACH, ""


@hooks.verb("go")
def go(here: Here, runner: Hacker) -> Iterator[Option]:
    """Walk up to something that you have seen. You stop if anything new comes into view."""
    conditions.require(runner, "move")
    for name, label, at, intent, goal in _landmarks(here, runner) if here.is_fort else ():
        if way := approaching.way_to(here, runner, at):
            route = [here.id, goal] if intent == Offer.TRAVEL else []
            act = partial(go_on, here, runner, way, f"go {name}")
            yield Option(name, f"Go to {label}", act, name, MOVE, intent=intent, goal=goal, route=route)


@hooks.verb("explore")
def explore(here: Here, runner: Hacker) -> Iterator[Option]:
    """Walk towards the nearest part of the fort that you have not seen."""
    conditions.require(runner, "move", "sight")
    if here.is_fort and (way := approaching.frontier(here, runner)):
        yield Option("", "Explore", partial(walk, here, runner, way), takes=MOVE, intent=Offer.EXPLORE)
    elif here.is_fort:
        raise Refused("You have seen all that you can walk to. The rest is behind gates or walls.")


def depart(here: Here, runner: Hacker, to: str) -> None:
    """Hops to a neighbouring system. Going back the way they came shortens the line."""
    hooks.hopping.fire(here, runner, to)
    kit.travel.hop(here, runner, to)


@hooks.verb("leave")
def leave(here: Here, runner: Hacker) -> Iterator[Option]:
    """Walk to the edge of the subgrid and out onto the city grid."""
    conditions.require(runner, "move")
    city = here.world.city(here.id)
    if not here.is_fort or city not in lines.exits(here, runner):
        return
    way = approaching.way_out(here, runner)

    def walk_out() -> None:
        if walk(here, runner, way) and len(way) < here.settings.move:
            depart(here, runner, city)
        else:
            runner.then("leave")

    yield Option("", f"Leave for {here.name_of(city)}", walk_out, takes=MOVE, intent=Offer.LEAVE)

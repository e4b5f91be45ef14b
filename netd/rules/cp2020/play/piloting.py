"""A second player at one of a runner's Demons or roaming programs.

The program stays in the deck, and puts an icon on the grid. That icon walks, sees and can be hurt, and the program is
run from where it stands. A pilot's order is carried out at the end of the turn, and the clock never waits for one.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from netd.core.orders import FREE, Blank, Option, Refused
from netd.core.squares import read_square
from netd.rules.cp2020.actions import running
from netd.rules.cp2020.casting import Use, launching
from netd.rules.cp2020.mechanics import building, deck, grid, sight
from netd.rules.cp2020.model import Copy, Events, Ice, conditions, hooks, programs
from netd.rules.cp2020.model.state import Hacker, Here, present, program_name, tell
from netwire.v1 import view_pb2
from netwire.v1.view_pb2 import Offer


def steerable(here: Here, runner: Hacker) -> list[Copy]:
    kinds = {"demon", "movement"}
    return [copy for copy in runner.sheet.deck.programs if kinds & programs.traits(here.catalogue, copy)]


def icons(here: Here, runner: Hacker) -> list[Ice]:
    return [ice for ice in here.system.ice if ice.stands_for and ice.owner == runner.id]


def _icon(here: Here, runner: Hacker, copy: Copy) -> Ice | None:
    return next((ice for ice in icons(here, runner) if ice.stands_for == copy.id), None)


def _remove(here: Here, icon: Ice) -> None:
    here.system.ice = [ice for ice in here.system.ice if ice is not icon]


def standing_at(runner: Hacker, at: str) -> Hacker:
    """The runner as if on another square, to ask what can be seen and reached from there."""
    return replace(runner, sheet=replace(runner.sheet, presence=replace(runner.sheet.presence, at=at)))


def _uses(here: Here, runner: Hacker, copy: Copy, at: str) -> Iterator[tuple[str, Use]]:
    """What the program, or one that it carries, can be run on from a square, each with the words for it."""
    for use in running.wordless(here, standing_at(runner, at)):
        theirs = use.target.person is None or use.target.person.id != runner.id
        if (use.carrier or use.copy) is copy and use.target.at and theirs:
            use.user = runner
            yield f"{use.copy.id} {use.target.id}", use


@hooks.verb("steer", when=steerable)
def steer(here: Here, runner: Hacker) -> Iterator[Option]:
    """For the pilot of a Demon or a roaming program: walk its icon, run it or its cargo from there, or call it back."""
    conditions.require(runner, "menu")
    for copy in steerable(here, runner):
        if deck.working(copy):
            yield from _pilot_options(here, runner, copy)


def _pilot_options(here: Here, runner: Hacker, copy: Copy) -> Iterator[Option]:
    name, icon = program_name(here, copy), _icon(here, runner, copy)
    start = icon.at if icon else runner.sheet.presence.at
    option = partial(Option, takes=FREE, program=copy.id, pilot_only=True)

    def out(saying: str) -> Ice:
        tell(here, Events.steered, f"{name} {saying}.", runner, program=copy.id)
        if not (ice := icon):
            ice = building.deploy(here, copy, start, runner.id, intellect=0)
            ice.stands_for, ice.steered, ice.damage, ice.marks["tethered"] = copy.id, True, copy.damage, 1
        return ice

    def read(text: str) -> str:
        if (at := read_square(text)) not in sight.ways(here, standing_at(runner, start)):
            raise Refused(f"{name} knows of no way to {at}.")
        return at

    def head_for(at: str) -> None:
        ice = out(f"heads for {at}")
        ice.post, ice.errand = at, ""

    def ready(words: str, use: Use) -> None:
        ice = out(f"readies {'itself' if use.copy is copy else use.name} for {use.target.name}")
        ice.post, ice.errand = ice.at, words

    def recall(ice: Ice) -> None:
        _share_harm(here, runner)
        _remove(here, ice)
        tell(here, Events.steered, f"{name} is back in the deck.", runner, program=copy.id)

    yield option(f"{copy.id} to", f"Walk {name}", head_for, blank=Blank("square", start, read, view_pb2.Blank.SQUARE))
    for words, use in _uses(here, runner, copy, start):
        plain = running.offer(use)
        intent = Offer.BREACH if use.target.kind == "gate" else plain.intent
        act = partial(ready, words, use)
        yield option(f"{copy.id} run {words}", plain.label, act, plain.thing, odds=plain.odds, intent=intent)
    if icon:
        yield option(f"{copy.id} back", f"Call {name} back", partial(recall, icon))


@hooks.leaving
def _share_harm(here: Here, runner: Hacker) -> None:
    """What was done to an icon was done to its program."""
    loaded = {copy.id: copy for copy in runner.sheet.deck.programs}
    for icon in icons(here, runner):
        if copy := loaded.get(icon.stands_for):
            name, hurt = program_name(here, copy), icon.damage > copy.damage
            copy.damage = icon.damage = max(copy.damage, icon.damage)
            if icon.derezzed:
                tell(here, Events.derezzed, f"{runner.name}'s {name} is de-rezzed.", runner, program=copy.id)
            elif hurt:
                left = programs.toughness(here.catalogue, copy)
                tell(here, Events.damaged, f"{runner.name}'s {name} is cut to STR {left}.", runner, program=copy.id)
            copy.derezzed |= icon.derezzed
        if not copy or copy.derezzed:
            _remove(here, icon)


@hooks.turn_ends
def _obey_pilots(here: Here) -> None:
    if not any(ice.stands_for for ice in here.system.ice):
        return
    for runner in here.runners:
        _share_harm(here, runner)
        for copy in steerable(here, runner):
            icon = _icon(here, runner, copy)
            if icon and present(here, runner) and deck.working(copy) and deck.working(icon):
                _obey_pilot(here, runner, copy, icon)


def _obey_pilot(here: Here, runner: Hacker, copy: Copy, icon: Ice) -> None:
    way = [] if conditions.barring(icon, "move") else sight.ways(here, standing_at(runner, icon.at)).get(icon.post, [])
    for at in way[: here.settings.move]:
        icon.at = at
        sight.look(here, runner, *grid.ground(here).visible(at, here.settings.sight))
    icon.post = icon.post if way else icon.at
    if words := icon.errand:
        icon.errand = ""
        if use := dict(_uses(here, runner, copy, icon.at)).get(words):
            launching.launch(use)
            if present(here, runner):
                sight.look(here, runner, *grid.ground(here).visible(icon.at, here.settings.sight))
        else:
            tell(here, Events.steered, f"{program_name(here, copy)} has lost its target.", runner)


@hooks.next_turn
def _busy(here: Here) -> Iterator[int]:
    if any(ice.stands_for and (ice.errand or ice.post != ice.at) for ice in here.system.ice):
        yield here.turn + 1

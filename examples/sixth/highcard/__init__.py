"""High Card: a whole rule set for netd, as small as one can be. Beat a fort's ICE on a d6 to copy a file."""

from collections.abc import Iterator
from copy import deepcopy
from functools import partial

from netd.core import lines, orders, prep, state, traces
from netd.core.here import AnyHere
from netd.core.orders import Option, Verbs
from netd.core.ruleset import RuleSet
from netd.core.shapes import Count, DiceText, Id, Problem, shape
from netd.core.state import Runner
from netd.rules import kit
from netd.rules.kit.events import Events
from netwire.v1.view_pb2 import Offer, Row, Scene, Section, Thing


@shape
class Ice(prep.Gear):
    strength: Count
    traces: bool = False
    damage: DiceText = ""


@shape
class Fort(prep.Fort):
    ice: Id = ""


@shape
class System(state.System):
    ice: str = ""


@shape
class Sheet(prep.Sheet):
    skill: Count = 0
    health: int = 10


verbs = Verbs(kit.files.held_verbs(spring=lambda here, runner, trap: strike(here, runner, here.catalogue[trap])))


@verbs.verb("jack")
def jack(here: AnyHere, runner: Runner[Sheet]) -> Iterator[Option]:
    """Jack in, or out."""
    return kit.travel.jack_options(here, runner)


@verbs.verb("hop")
def hop(here: AnyHere, runner: Runner[Sheet]) -> Iterator[Option]:
    """Go to the next system."""
    for to in lines.exits(here, runner) if runner.jacked_in else ():
        yield Option(to, f"Hop to {here.name_of(to)}", partial(kit.travel.hop, here, runner, to), thing=to)


@verbs.verb("go")
def go(here: AnyHere, runner: Runner[Sheet]) -> Iterator[Option]:
    """Travel to any system that you know of."""
    return kit.travel.route_options(here, runner, "hop")


@verbs.verb("copy")
def copy(here: AnyHere, runner: Runner[Sheet]) -> Iterator[Option]:
    """Copy a file, if your d6 and skill match the ICE's strength."""

    def attempt(file: prep.File) -> None:
        ice = here.catalogue.get(here.system.ice)
        plus = {"skill": runner.sheet.skill, "hardened": -here.system.hardened}
        if not ice or here.roll("1d6", f"copy {file.name}", runner, plus=plus, at_least=ice.strength).success:
            kit.files.copy(here, runner, file)
        else:
            strike(here, runner, ice)

    for file in here.system.files if runner.jacked_in else ():
        yield Option(file.id, f"Copy {file.name}", partial(attempt, file), file.id, intent=Offer.TAKE, goal=file.id)


@verbs.verb("catch")
def catch(here: AnyHere, runner: Runner[Sheet]) -> Iterator[Option]:
    """Take a packet off the wire."""
    return kit.taps.options(here, runner, "Catch", partial(kit.taps.take, here, runner))


def strike(here: AnyHere, runner: Runner[Sheet], ice: Ice) -> None:
    if ice.traces and runner.jacked_in:
        traces.trace_runner(here, runner, ice.name, ice.strength)
    if damage := here.roll(ice.damage, f"{ice.name}'s damage").total if ice.damage else 0:
        blow = state.Blow(text=f"{ice.name} would kill {runner.name}.", by=ice.name, damage=damage)
        if damage < runner.sheet.health or kit.harm.lands(here, runner, blow):
            here.rules.land(here, runner, blow)


class HighCard(RuleSet[Sheet, System, None, Ice, prep.Settings]):
    data_package = __name__
    sheet_shape, system_shape, fort_shape, gear_shape, settings_shape = Sheet, System, Fort, Ice, prep.Settings
    verbs, events = verbs, Events

    def build(self, written: prep.Fort | prep.Ldl, world: prep.World) -> System:
        return System(files=deepcopy(written.files), ice=written.ice) if isinstance(written, Fort) else System()

    def check_fort(self, fort: Fort, world: prep.World) -> Iterator[Problem]:
        if fort.ice and fort.ice not in world.catalogue:
            yield Problem(("ice",), f"There is no ICE '{fort.ice}'.")

    def play(self, here: AnyHere) -> None:
        for runner in list(here.site.runners.values()):
            orders.act(here, runner, action=1)

    def land(self, here: AnyHere, runner: Runner[Sheet], blow: state.Blow) -> None:
        runner.sheet.health -= blow.damage
        kit.harm.wound(here, runner, f"{runner.name} takes {blow.damage} damage.", blow.by, blow.damage)
        if runner.sheet.health <= 0:
            kit.harm.kill(here, runner, f"{runner.name} flatlines.", blow.by, "is gone")

    def notices(self, here: AnyHere, runner: Runner[Sheet]) -> list[str]:
        return [each.id for each in kit.taps.in_view(here, runner)]

    def scene(self, here: AnyHere, viewer: Runner[Sheet] | None) -> Scene:
        if viewer and not viewer.jacked_in:
            return Scene(title="Home")
        if not here.is_fort:
            return kit.scenes.city(here, viewer)
        scene = Scene(title=here.name, things=[kit.scenes.runner_thing(each, viewer, here.id) for each in here.runners])
        scene.places.add(id=here.id, name=here.name)
        for file in here.system.files:
            scene.things.add(id=file.id, name=file.name, kind=Thing.FILE, at=here.id)
        if here.system.ice and not viewer:  # a runner finds out the hard way
            scene.things.add(id="ice", name=here.catalogue[here.system.ice].name, kind=Thing.ICE, at=here.id)
        return scene

    def sheet(self, here: AnyHere, runner: Runner[Sheet]) -> list[Section]:
        rows = [Row(label="Skill", value=str(runner.sheet.skill)), Row(label="Health", value=str(runner.sheet.health))]
        return [Section(title=runner.name, rows=rows)]


RULES = HighCard()

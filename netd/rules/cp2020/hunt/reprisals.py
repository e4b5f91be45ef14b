"""What the GM's `harden`, `recode` and `hunt` mean in this game."""

from collections.abc import Iterator

from netd.core import defences
from netd.core.shapes import Problem, unknown_name
from netd.core.state import Hunter
from netd.rules.cp2020.hunt import roaming
from netd.rules.cp2020.mechanics import building, deck
from netd.rules.cp2020.model import programs
from netd.rules.cp2020.model.state import Hacker, Here, World, everyone, program_name

_STRONGEST = 10  # a wall or a gate


def harden(here: Here, step: int) -> Iterator[str]:
    system = here.system

    def raised(strength: int) -> int:
        return max(strength, min(_STRONGEST, strength + here.settings.harden_by))

    system.wall = raised(system.wall)
    for wall in system.walls.values():
        wall.strength, wall.built = wall.strength and raised(wall.strength), raised(wall.built)
    for gate in system.gates:
        gate.strength = raised(gate.strength)
    gates = f" and its weakest gate STR {min(each.strength for each in system.gates)}" if system.gates else ""
    yield f"its walls have STR {system.wall}{gates}"
    if name := defences.new_ice(here, step):
        yield _post(here, programs.new_copy(here.catalogue, name))


def _post(here: Here, copy: programs.Copy) -> str:
    """At the most valuable file, or in a fort that has none, at a CPU."""
    system, name = here.system, program_name(here, copy)
    if building.memory_used(system, here.world) + programs.size(here.catalogue, copy) > deck.MU_PER_CPU * system.cpus:
        return f"it has no memory left for {name}"
    posts = [file.at for file in sorted(system.files, key=lambda file: -file.value) if file.at]
    posts += [each.at for each in system.fixtures if each.kind == "cpu"]
    return f"{name} is posted at {building.deploy(here, copy, next(iter(posts), system.entrance)).at}"


def recode(here: Here) -> None:
    """A gate in which someone stands cannot close."""
    system, occupied = here.system, {each.sheet.presence.at for each in everyone(here)}
    for gate in system.gates:
        gate.open, gate.told, gate.bugs = gate.open and gate.at in occupied, [], {}
    for file in system.files:
        file.lock = system.locks.pop(file.id, file.lock)
    for runner in here.runners:
        found = runner.sheet.presence.revealed
        found[:] = [each for each in found if not each.startswith("code-")]


def hunter_name(here: Here) -> str:
    return here.catalogue[here.settings.hunter].name


def hunter_attacks(here: Here, hunter: Hunter, runner: Hacker, lay_in_wait: bool) -> None:
    """On the grid it is a roaming program like any other. It keeps its wounds from one fight to the next."""
    if roamer := next((each for each in here.system.hunt.visitors if each.id == hunter.id), None):
        ice = roaming.icon_of(here, roamer)
        hunter.damage = ice.damage if ice and not ice.derezzed else hunter.damage
        return
    copy = programs.new_copy(here.catalogue, here.settings.hunter)
    copy.damage = hunter.damage
    roamer = roaming.new_roamer(here, copy, here.settings.hunter_int, hunter.trail, runner.id)
    roamer.id, roamer.job, roamer.home, roamer.hunter = hunter.id, "chase", hunter.trail[0], True
    roamer.den = here.id * lay_in_wait
    roaming.set_upon(here, roamer, runner)
    roamer.until = None
    here.stop(runner, f"{hunter.name} has found them")


def hunter_leaves(here: Here, hunter: Hunter) -> None:
    haunt = here.system.hunt
    for roamer in [each for each in haunt.visitors if each.id == hunter.id]:
        haunt.visitors.remove(roamer)
        here.system.ice = [each for each in here.system.ice if each.id != roamer.ice]


def ambushes(here: Here) -> Iterator[Hunter]:
    """The programs that have followed a runner home, or been set on them, and wait here."""
    for roamer in here.system.hunt.lurking:
        if roamer.job == "chase" and roamer.quarry:
            name, sender = roaming.program_of(here, roamer).name, "" if roamer.master else roamer.home
            until = roamer.until or 0
            yield Hunter(
                id=roamer.id, name=name, quarry=roamer.quarry, home=here.id, sender=sender, until=until, state="waiting"
            )


def check_settings(world: World) -> Iterator[Problem]:
    settings = world.settings
    for name in settings.harden_ice:
        yield from unknown_name(("harden_ice",), "program", name, world.catalogue)
    yield from unknown_name(("hunter",), "program", settings.hunter, world.catalogue)
    if settings.guard_escort:
        yield from unknown_name(("guard_escort",), "program", settings.guard_escort, world.catalogue)
    for key in ("hunter", "guard_escort"):
        if (program := world.catalogue.get(getattr(settings, key))) and "movement" not in program.options:
            yield Problem((key,), f"{program.name} needs the option movement to leave its fort.")

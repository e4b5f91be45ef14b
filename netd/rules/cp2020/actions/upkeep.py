"""What a system does when the runners have gone: it stands down, and in time repairs itself."""

from netd.rules import kit
from netd.rules.cp2020.mechanics import alarm
from netd.rules.cp2020.model import Events, Hacker, Here, conditions, programs


def runner_gone(here: Here, runner: Hacker) -> None:
    system = here.system
    system.ice = [ice for ice in system.ice if not (ice.owner == runner.id and ice.marks.get("tethered"))]
    if here.is_fort:
        system.repair_at = here.turn + here.settings.repair_after
    if all(each is runner for each in here.runners):
        system.people.clear()
        system.ice = [ice for ice in system.ice if not ice.marks.get("stray")]
        if system.alarm:
            system.alarm.sysop_called = False


def repair_if_due(here: Here) -> None:
    system = here.system
    if system.repair_at is not None and system.repair_at <= here.turn and not here.runners:
        repair(here)


def runs(here: Here, effect: str) -> bool:
    """Whether one of the fort's own programs has this effect."""
    own = (programs.spec(here.catalogue, copy) for copy, _ in programs.unfold(alarm.own_ice(here)))
    return any(programs.does(each.on_hit, effect) for each in own)


def repair(here: Here) -> None:
    system = here.system
    if system.alarm:
        kit.alarms.end(here, f"{here.name} resets its alarm.", kind=None)
    system.repair_at, system.alarm = None, None
    occupied = {each.sheet.presence.at for each in here.runners}
    for at, wall in system.walls.items():
        if not wall.lasting and at not in occupied:
            wall.strength, wall.open, wall.only, wall.slow = wall.built, False, "", False
    for gate in system.gates:
        gate.open = gate.at in occupied
    _restore_programs(here)
    saved = system.damaged * (runs(here, "restore") or runs(here, "back-up")) + system.erased * runs(here, "back-up")
    for file in saved:
        if all(file.id != other.id for other in system.files):
            system.files.append(file)
    for file in system.files:
        file.lock = system.locks.get(file.id, file.lock)
    system.locks.clear()
    system.damaged.clear()
    system.erased.clear()
    system.conditions = [each for each in system.conditions if conditions.kind_of(each).ends == "time"]
    for fixture in system.fixtures:
        fixture.conditions.clear()
    for remote in system.remotes:
        remote.worked_by = ""
    system.ornaments = [each for each in system.ornaments if each.paint]
    here.tell(Events.fort_repaired, f"{here.name} has repaired itself.")


def _restore_programs(here: Here) -> None:
    system = here.system
    cleared = {"drone", "given away"}  # its own drones, and each Daemon that has attacked it
    system.ice = [ice for ice in system.ice if not ((ice.owner and ice.derezzed) or cleared & {*ice.marks})]
    daemons = {ice.at for ice in system.ice if ice.marks.get("implanted")}
    for ice in system.ice:
        if ice.owner or (ice.marks.get("replaced") and ice.at in daemons):
            continue
        ice.at = ice.post
        ice.marks.pop("replaced", None)
        for copy, _ in programs.unfold([ice]):
            copy.derezzed, copy.damage, copy.conditions = False, 0, []

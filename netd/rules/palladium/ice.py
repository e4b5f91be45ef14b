"""ICE playing itself: guarding a point, hunting an intruder, and starting up again."""

from netd.rules import kit
from netd.rules.palladium import combat, grid, hacker
from netd.rules.palladium.events import Events
from netd.rules.palladium.shapes import Hacker, Here, Ice


def challenge(here: Here, runner: Hacker) -> None:
    """One Cyber Prowl check gets a hacker past all that guards their place, for this visit."""
    run = runner.sheet.run
    guards = [ice for ice in grid.standing(here, run.place) if not ice.quarry and not ice.held]
    if not guards or run.place in run.passed:
        return
    unseen = not any(grid.shows(here, runner, ice) for ice in guards)
    why = f"slip through {grid.place_name(here, run.place)}"
    if hacker.check(here, runner, "prowl", why, grid.resistance(here), secret=unseen):
        run.passed.append(run.place)
        here.outcome(f"{runner.name} slips past the ICE unnoticed.")
        return
    here.outcome(f"{runner.name} fails to slip past the ICE.")
    for ice in guards:
        if here.catalogue[ice.program].traces:
            grid.trip_tracer(here, runner)
        else:
            combat.wake(here, ice, runner)


def let_loose(here: Here, runner: Hacker, program: str) -> None:
    """Sets an ICE from a file or a packet on the hacker."""
    gear = here.catalogue.get(program)
    if not gear or gear.kind != "ice":
        return
    if not runner.jacked_in:
        here.tell(Events.trap, f"{gear.name} was folded into the file. Off the Net it has nothing to grip.", runner)
    elif gear.traces:
        grid.trip_tracer(here, runner)
    else:
        set_on(here, runner, program, here.new_id(program))


def set_on(here: Here, runner: Hacker, program: str, ice_id: str) -> Ice:
    """A new ICE that has no post, and goes when its fight is over."""
    number = 1 + max((each.number for each in here.system.ice if not each.post), default=0)
    ice = Ice(id=ice_id, program=program, post="", number=number, at=runner.sheet.run.place)
    here.system.ice.append(ice)
    combat.wake(here, ice, runner)
    return ice


def _quarry(here: Here, ice: Ice) -> Hacker | None:
    """ICE follows an intruder anywhere behind the front, and no further."""
    runner = here.site.runners.get(ice.quarry)
    if runner and runner.jacked_in and (runner.sheet.run.place == ice.at or grid.behind(here, runner)):
        return runner
    return None


def upkeep(here: Here) -> None:
    intruders = any(grid.behind(here, runner) for runner in here.runners)
    for ice in list(here.system.ice):
        if ice.quarry and not _quarry(here, ice):
            combat.stand_down(here, ice)
        if not intruders and 0 < ice.down_until <= here.turn:
            ice.down_until = ice.damage = 0
            here.tell(Events.ice_restarted, f"{here.name} restarts its {here.catalogue[ice.program].name}.")
    if 0 < here.system.alarm_until <= here.turn:
        grid.clear_alarm(here)
        for ice in here.system.ice:
            ice.damage *= bool(ice.quarry or ice.down_until)


def act(here: Here, ice: Ice) -> None:
    runner = _quarry(here, ice)
    if not runner or ice.down_until or ice.melee.actions <= 0:
        return
    ice.melee.actions -= 1
    if runner.sheet.run.place == ice.at:
        combat.ice_strikes(here, ice, runner)
        return
    near = grid.paths(here.system.places)
    if way := kit.places.ways(ice.at, lambda place: near.get(place, [])).get(runner.sheet.run.place):
        move(here, ice, way[0])
    else:
        combat.stand_down(here, ice)


def move(here: Here, ice: Ice, to: str) -> None:
    ice.at = to
    text = f"{here.catalogue[ice.program].name} comes into {grid.place_name(here, to)}."
    here.tell(Events.ice_moved, text, grid.beside(here, to))


def turns_wanted(here: Here) -> list[int]:
    system = here.system
    wanted = [system.alarm_until] * bool(system.alarm_until)
    if not any(grid.behind(here, runner) for runner in here.runners):
        wanted += [ice.down_until for ice in system.ice if ice.down_until]
    for ice in system.ice:
        if ice.quarry and not (ice.held and _quarry(here, ice)):
            spent = ice.melee.actions <= 0 and _quarry(here, ice)
            wanted.append(ice.melee.ends if spent else here.turn + 1)
    return wanted

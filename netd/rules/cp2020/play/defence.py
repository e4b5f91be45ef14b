"""A system's turn: its programs move, and it spends its actions where they will do most harm."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from netd.rules.cp2020.actions import detection, walking
from netd.rules.cp2020.casting import Target, Use, effect_registry, launching, targets
from netd.rules.cp2020.mechanics import alarm, checks, deck, grid
from netd.rules.cp2020.model import Events, Here, Ice, conditions, has_option, person_by_id, present, programs
from netd.rules.cp2020.play import holding


def actions(here: Here) -> int:
    cpus = checks.working_cpus(here)
    return max(0, (cpus and 1 + (cpus - 1) // 2) - conditions.count(here.system, "looped", "dragged"))


def engaged(here: Here) -> bool:
    """Whether any program is after anyone, so that the order of the turn matters."""
    return any(
        ice.quarry or ice.owner for ice in here.system.ice if deck.working(ice) and not ice.marks.get("implanted")
    )


def _troubled(here: Here) -> bool:
    """Without an intruder, a program acts only for an alarm, an ailment, or a program that a runner has left."""
    system = here.system
    return bool(system.alarm or system.conditions or any(ice.owner for ice in system.ice))


def restless(here: Here) -> bool:
    """Whether any program will move or act by itself in the next turn."""
    if not (here.runners or _troubled(here)):
        return False
    working = [ice for ice in here.system.ice if deck.working(ice)]
    if any(_cures(here)) or any(ice.owner and any(_agent_uses(here, ice)) for ice in working):
        return True
    return bool(here.runners) and any(ice.quarry or ice.patrol or ice.at != ice.post or ice.fooled for ice in working)


def play(here: Here) -> None:
    for ice in list(here.system.ice):
        if detection.awake(here, ice) and not ice.steered:
            _move(here, ice)
    detection.look_round(here)
    holding.release(here)
    if not (here.runners or _troubled(here)):
        return
    acted: list[Ice] = []
    for _ in range(actions(here)):
        driven = (ice for ice in alarm.own_ice(here) if programs.wits(here.catalogue, ice) is None)
        fresh = [ice for ice in driven if all(ice is not each for each in acted)]
        if not fresh:
            break
        cures = (use for use in _cures(here) if any(use.ice is ice for ice in fresh))
        choices = [*cures, *(use for ice in fresh for use in _uses(here, ice))]
        haywire = conditions.get(here.system, "haywire")
        use = _at_random(here, fresh) if haywire else max(choices, key=launching.merit, default=None)
        if use and use.ice:
            acted.append(use.ice)
            launching.launch(use)
    for ice in [each for each in here.system.ice if programs.wits(here.catalogue, each) is not None]:
        own_cures = (use for use in _cures(here) if use.ice is ice)
        choices = list(_agent_uses(here, ice)) if ice.owner else [*own_cures, *_uses(here, ice)]
        if use := max(choices, key=launching.merit, default=None):
            if ice.marks.get("implanted"):
                ice.marks["given away"] = 1
            launching.launch(use)


def _able(here: Here, ice: Ice) -> bool:
    return detection.awake(here, ice) and not ice.steered and not conditions.get(ice, "scrambled")


def _uses(here: Here, ice: Ice) -> Iterator[Use]:
    """What one of the system's programs could do to the intruders that it sees."""
    if not _able(here, ice) or conditions.barring(ice, "sight") or alarm.truce(here):
        return
    seen = [
        each for each in here.runners if each.id in ice.sees and grid.in_sight(here, ice.at, each.sheet.presence.at)
    ]
    agents = [each for each in here.system.ice if each.owner and not (each.derezzed or each.marks.get("implanted"))]
    icons = [targets.icon_of(here, each) for each in agents if grid.in_sight(here, ice.at, each.at)]
    for tool in deck.usable([ice]) if seen or icons else ():
        for runner in seen:
            yield from launching.attacks(here, [tool], None, runner)
        yield from launching.worthwhile(here, [tool], None, icons)


def _cures(here: Here) -> Iterator[Use]:
    """What the system could do for itself: kill a virus, or on alert, mend programs, lock files and retake remotes."""
    system = here.system
    sick = [each for each in system.conditions if each.kind in ("rotting", "haunted")]
    candidates = [Target("infection", each.kind, each.source, thing=each) for each in sick]
    if conditions.count(system, "dragged", "eroding"):
        candidates.append(Target("self", name=here.name))
    for ice in system.ice if system.alarm else ():
        if not ice.owner and (ice.damage or ice.derezzed) and not ice.marks.get("replaced"):
            candidates.append(replace(targets.icon_of(here, ice), kind="own"))
    if system.alarm:
        candidates += [Target("file", each.id, each.name, each.at, each) for each in system.files if not each.lock]
        taken = (each for each in system.remotes if each.worked_by)
        candidates += map(targets.remote, taken)
    for ice in alarm.own_ice(here) if candidates and actions(here) else ():
        for tool in deck.usable([ice]) if _able(here, ice) else ():
            effects = partial(effect_registry.meanings, programs.spec(here.catalogue, tool[0]).on_hit)
            mendable = [each for each in candidates if any(meaning.mends for meaning, _ in effects(each.kind))]
            yield from filter(launching.odds, launching.worthwhile(here, [tool], None, mendable))


def _agent_uses(here: Here, agent: Ice) -> Iterator[Use]:
    """A runner's program that is on its own goes for the ICE in sight; a Daemon goes for its host too."""
    if not _able(here, agent):
        return
    candidates = [targets.icon_of(here, ice) for ice in alarm.own_ice(here) if grid.in_sight(here, agent.at, ice.at)]
    if agent.marks.get("implanted") and checks.working_cpus(here):
        candidates.append(targets.whole_system(here))
    tools = [(copy, carrier) for copy, carrier in deck.usable([agent]) if carrier or not agent.cargo]
    yield from filter(launching.odds, launching.worthwhile(here, tools, None, candidates))


def _at_random(here: Here, fresh: list[Ice]) -> Use | None:
    """A system that has gone haywire runs any of its programs, on anything that it has."""
    if not (able := [ice for ice in fresh if _able(here, ice)]):
        return None
    ice = here.pick(able, "the program that is launched at random")
    others = [targets.icon_of(here, each) for each in alarm.own_ice(here) if each is not ice]
    found = list(launching.worthwhile(here, [(ice, None)], None, [*others, targets.whole_system(here)]))
    here.tell(Events.misfire, f"{here.name} launches a program at random.", here.runners)
    return here.pick(found, "what it is launched at") if found else None


def _move(here: Here, ice: Ice) -> None:
    ground = grid.ground(here) if ice.owner else grid.staff_ground(here)
    if conditions.barring(ice, "move") or ice.marks.get("implanted"):
        return
    if conditions.get(ice, "scrambled"):
        to = ground.step(
            ice.at, *grid.DIRECTIONS[walking.random_direction(here, programs.spec(here.catalogue, ice).name)]
        )
        ice.at = to if to and to not in ground.solid else ice.at
        return
    goal = _goal(here, ice)
    if goal == ice.at or "stationary" in programs.spec(here.catalogue, ice).traits:
        return
    free = ice.owner or has_option(here, ice, "movement") or not ice.quarry
    way = grid.way_towards(ground, ice.at, goal, None if free else grid.as_built(here.system).territory)
    sure = ice.quarry in ice.sees or _never_loses(here, ice)
    if ice.quarry and sure and way[-1:] == [goal]:
        way = way[:-1]
    ice.at = [ice.at, *way[: here.settings.move]][-1]
    if not (sure or way):
        ice.quarry = ice.lead = ""


def _never_loses(here: Here, ice: Ice) -> bool:
    """Whether it knows where its quarry is without seeing them: by its own endurance, or from the AI."""
    return (has_option(here, ice, "endurance") or alarm.hunting(here)) and not conditions.barring(ice, "sight")


def _goal(here: Here, ice: Ice) -> str:
    if ice.owner:
        owner = person_by_id(here, ice.owner)
        return owner.sheet.presence.at if owner else ice.at
    quarry = person_by_id(here, ice.quarry)
    suspects = here.system.alarm.suspects if here.system.alarm else []
    if not quarry and alarm.hunting(here) and not conditions.barring(ice, "sight"):
        quarry = next((each for each in here.runners if each.id in suspects), None)
    sure = _never_loses(here, ice)
    if quarry and present(here, quarry) and sure:
        ice.quarry, ice.lead = quarry.id, quarry.sheet.presence.at
    stationary = "stationary" in programs.spec(here.catalogue, ice).traits
    lost = ice.quarry not in ice.sees and (stationary or (not sure and ice.lead in ("", ice.at)))
    if not quarry or lost or not detection.vigilant(here, ice):
        ice.quarry = ice.lead = ""
    if ice.quarry:
        return ice.at if alarm.truce(here) else ice.lead or ice.at
    if ice.patrol and ice.patrol[0] == ice.at:
        ice.patrol.append(ice.patrol.pop(0))
    return ice.patrol[0] if ice.patrol else ice.post

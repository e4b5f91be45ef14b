"""Who notices whom: ICE looking for intruders, false trails, and programs that stand guard for a runner."""

from netd.rules.cp2020.casting import effect_registry, launching, targets
from netd.rules.cp2020.casting.effect_registry import Use
from netd.rules.cp2020.mechanics import alarm, deck, grid, sight
from netd.rules.cp2020.mechanics.checks import Side, checks
from netd.rules.cp2020.model import conditions, programs
from netd.rules.cp2020.model.programs import Ice
from netd.rules.cp2020.model.state import Hacker, Here, everyone, present, tell

_MEMORY = 2  # to detect someone whom it has met before


def vigilant(here: Here, ice: Ice) -> bool:
    """Whether it is the kind of program that looks for intruders."""
    carried = (programs.spec(here.catalogue, copy) for copy, _ in programs.unfold([ice]))
    return any(each.on_spot or programs.ATTACKS & {*each.functions} for each in carried)


def awake(here: Here, ice: Ice) -> bool:
    powered = ice.intellect is not None or not here.is_fort or checks(here).system_int(here) > 0
    return deck.working(ice) and powered


def has(here: Here, ice: Ice, option: str) -> bool:
    return option in programs.spec(here.catalogue, ice).options


def roams(here: Here, ice: Ice) -> bool:
    return has(here, ice, "movement")


def side_of(here: Here, ice: Ice) -> Side:
    name = programs.spec(here.catalogue, ice).name
    return Side(name, programs.strength(here.catalogue, ice), intellect=programs.wits(here.catalogue, ice))


def look_round(here: Here) -> None:
    """Each program looks at everyone in its sight. It takes none of the system's actions."""
    for ice in alarm.own_ice(here):
        if ice.steered:
            continue
        if not awake(here, ice) or conditions.barring(ice, "sight"):
            ice.sees = []
            continue
        if programs.value_of(programs.spec(here.catalogue, ice).while_up, "inspect") is not None:
            _inspect(here, ice)
        for runner in here.runners if vigilant(here, ice) else ():
            if present(here, runner) and not ice.derezzed:
                _look_at(here, ice, runner)
    for runner in here.runners:
        _stand_guard(here, runner)


def _glimpse(here: Here, ice: Ice, runner: Hacker) -> str:
    """The last square on which it could see the runner trespassing in this turn, if there is one."""
    presence = runner.sheet.presence
    anywhere = presence.hostile_until >= here.turn or (ice.quarry == runner.id and roams(here, ice))
    territory = grid.as_built(here.system).territory
    squares = (presence.at, *reversed(presence.swept))
    return next((at for at in squares if (anywhere or at in territory) and grid.in_sight(here, ice.at, at)), "")


def _look_at(here: Here, ice: Ice, runner: Hacker) -> None:
    if not (at := _glimpse(here, ice, runner)):
        ice.sees = [each for each in ice.sees if each != runner.id]
        return
    if runner.id not in ice.sees:
        if not _spots(here, ice, runner):
            return
        ice.sees.append(runner.id)
        if ice.quarry not in ice.sees:
            ice.quarry = runner.id
        _challenge(here, ice, runner)
    if ice.quarry == runner.id and present(here, runner):
        ice.lead = at
        _follow_trail(here, ice, runner)


def _spots(here: Here, ice: Ice, runner: Hacker) -> bool:
    if ice.fooled.get(runner.id, -1) >= here.turn and not runner.sheet.presence.exposed:
        return False
    seeker = side_of(here, ice)
    seeker.bonus["memory"] = _MEMORY * ice.marks.get(f"met {runner.id}", 0)
    if launching.detects(here, seeker, runner, programs.traits(here.catalogue, ice), by_program=True):
        return True
    # One that has been told where to look tries again every turn.
    ice.fooled[runner.id] = here.turn + (0 if ice.quarry == runner.id else here.settings.detection_every - 1)
    if not sight.hidden_ice(here, runner, ice):
        tell(here, "overlooked", f"{sight.name_of(here, runner, ice)} looks straight through {runner.name}.", runner)
    return False


def _challenge(here: Here, ice: Ice, runner: Hacker) -> None:
    name = programs.spec(here.catalogue, ice).name
    if sight.hidden_ice(here, runner, ice):
        here.tell("spotted", f"{name} spots {runner.name}.", about=runner)
    else:
        text = f"{sight.name_of(here, runner, ice)} has seen {runner.name}."
        here.tell("spotted", text, runner, gm=f"{name} spots {runner.name}.")
        runner.sheet.run.jolted = True
    if has(here, ice, "memory"):
        ice.marks[f"met {runner.id}"] = 1
    if has(here, ice, "conversation") and not sight.hidden_ice(here, runner, ice):
        words = programs.spec(here.catalogue, ice).says or "Stand still, and say who you are."
        tell(here, "chat", f"{sight.name_of(here, runner, ice)}: {words}", runner)
    if runner.id in here.system.remembers and not conditions.get(ice, "muzzled"):
        alarm.raise_alarm(here, runner, f"{name} knows {runner.name} from before")
    for copy, carrier in programs.unfold([ice]):
        if deck.working(copy, carrier):
            use = Use(here, copy, targets.body_of(runner), carrier=carrier, hit=True)
            effect_registry.apply(use, use.program.on_spot)


def _follow_trail(here: Here, ice: Ice, runner: Hacker) -> None:
    if ice.tracked.get(runner.id, -1) >= here.turn:
        return
    for evasion in deck.standing(here, runner, "evade")[:1]:
        strength = programs.strength(
            here.catalogue, evasion.copy, evasion.carrier, programs.traits(here.catalogue, ice)
        )
        trail = Side(evasion.program.name, strength, runner)
        if checks(here).contest(here, "evasion", side_of(here, ice), trail, unseen=True):
            ice.tracked[runner.id] = here.turn + here.settings.detection_every
            return
        conditions.add(here, ice, "misled", here.roll(here.settings.misled_for, "turns on the false trail").total)
        ice.quarry, ice.sees = "", []
        if not sight.hidden_ice(here, runner, ice):
            tell(here, "misled", f"{sight.name_of(here, runner, ice)} goes off on a false trail.", runner)


def _inspect(here: Here, monitor: Ice) -> None:
    """Finds what a quiet intruder has left in sight, and puts it right."""
    system, found = here.system, []

    def sees(at: str) -> bool:
        return grid.in_sight(here, monitor.at, at)

    for ice in list(system.ice):
        if ice.marks.get("implanted") and sees(ice.at):
            system.ice.remove(ice)
            found.append("a Daemon")
        elif not ice.owner and conditions.count(ice, "frozen", "muzzled", "leashed") and sees(ice.at):
            conditions.remove(ice, "frozen", "muzzled", "leashed")
            found.append("a program that has been tampered with")
    for gate in system.gates:
        if gate.bugs and sees(gate.at):
            gate.bugs.clear()
            found.append("a logger in a gate")
    if found:
        alarm.raise_alarm(here, None, f"{programs.spec(here.catalogue, monitor).name} finds {found[0]}")


def _stand_guard(here: Here, owner: Hacker) -> None:
    """A runner's own alarm programs challenge each stranger who comes into sight."""
    presence = owner.sheet.presence
    for guard in deck.standing(here, owner, "guard")[:1]:
        for other in everyone(here):
            friendly = other is owner or other.sheet.role == "friend" or {other.id, owner.id} <= {*here.world.party}
            if (
                friendly
                or other.id in presence.greeted
                or not grid.in_sight(here, presence.at, other.sheet.presence.at)
            ):
                continue
            presence.greeted.append(other.id)
            use = Use(here, guard.copy, targets.body_of(other), owner, guard.carrier, hit=True)
            if launching.detects(here, use.side, other, frozenset(guard.program.traits), by_program=True):
                effect_registry.apply(use, guard.program.on_spot)


def forget(here: Here, runner: Hacker) -> None:
    for ice in here.system.ice:
        ice.sees = [each for each in ice.sees if each != runner.id]
        ice.traced = [each for each in ice.traced if each != runner.id]
        ice.fooled.pop(runner.id, None)
        ice.tracked.pop(runner.id, None)
        if ice.quarry == runner.id:
            ice.quarry = ice.lead = ""

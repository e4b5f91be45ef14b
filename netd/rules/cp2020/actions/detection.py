"""Who notices whom: ICE looking for intruders, and what it does on seeing one."""

from netd.rules.cp2020.casting import Use, effect_registry, targets
from netd.rules.cp2020.mechanics import Side, alarm, checks, deck, grid, sight
from netd.rules.cp2020.model import Copy, Events, Ice, Program, conditions, hooks, programs
from netd.rules.cp2020.model.state import Hacker, Here, has_option, present, program_name, tell

_MEMORY = 2  # to detect someone whom it has met before
_INVISIBLE = 2

# Gives what hides them from a seeker with these traits, which is a program or else a person.
stealth: hooks.Hook[[Here, Hacker, frozenset[str], bool], Side | None] = hooks.Hook()


def cover(program: Program, strength: int, person: Hacker | None = None) -> Side:
    """The side of a program that would rather not be found."""
    return Side(program.name, strength, person, {"invisible": _INVISIBLE * ("invisibility" in program.options)})


def detects(here: Here, seeker: Side, hider: Hacker, seeker_traits: frozenset[str], *, by_program: bool) -> bool:
    """Whether a seeker sees through someone's stealth. With none, no roll is needed."""
    hiding = next(stealth.each(here, hider, seeker_traits, by_program), None)
    if not hiding or hider.sheet.presence.exposed:
        return True
    return checks.of(here).contest(here, "detection", seeker, hiding, unseen=True)


def vigilant(here: Here, ice: Ice) -> bool:
    """Whether it is the kind of program that looks for intruders."""
    carried = (programs.spec(here.catalogue, copy) for copy, _ in programs.unfold([ice]))
    return any(each.on_spot or programs.ATTACKS & {*each.functions} for each in carried)


def awake(here: Here, ice: Ice) -> bool:
    powered = ice.intellect is not None or not here.is_fort or checks.of(here).system_int(here) > 0
    return deck.working(ice) and powered


def side_of(here: Here, copy: Copy) -> Side:
    """For a program that acts by itself."""
    wits = programs.wits(here.catalogue, copy) if isinstance(copy, Ice) else None
    return Side(program_name(here, copy), programs.strength(here.catalogue, copy), intellect=wits)


def look_round(here: Here) -> None:
    """Each program looks at everyone in its sight. It takes none of the system's actions."""
    for ice in alarm.own_ice(here):
        if ice.steered:
            continue
        if not awake(here, ice) or conditions.barring(ice, "sight"):
            ice.sees = []
            continue
        hooks.ice_looks.fire(here, ice)
        for runner in here.runners if here.runners and vigilant(here, ice) else ():
            if present(here, runner) and not ice.derezzed:
                _look_at(here, ice, runner)
    for runner in here.runners:
        hooks.runner_looks.fire(here, runner)


def _glimpse(here: Here, ice: Ice, runner: Hacker) -> str:
    """The last square on which it could see the runner trespassing in this turn, if there is one."""
    presence = runner.sheet.presence
    anywhere = presence.hostile_until >= here.turn or (ice.quarry == runner.id and has_option(here, ice, "movement"))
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
        hooks.followed.fire(here, runner, ice)


def _spots(here: Here, ice: Ice, runner: Hacker) -> bool:
    if ice.fooled.get(runner.id, -1) >= here.turn and not runner.sheet.presence.exposed:
        return False
    seeker = side_of(here, ice)
    seeker.bonus["memory"] = _MEMORY * ice.marks.get(f"met {runner.id}", 0)
    if detects(here, seeker, runner, programs.traits(here.catalogue, ice), by_program=True):
        return True
    # One that has been told where to look tries again every turn.
    ice.fooled[runner.id] = here.turn + (0 if ice.quarry == runner.id else here.settings.detection_every - 1)
    if not sight.hidden_ice(here, runner, ice):
        text = f"{sight.name_of(here, runner, ice)} looks straight through {runner.name}."
        tell(here, Events.overlooked, text, runner)
    return False


def _challenge(here: Here, ice: Ice, runner: Hacker) -> None:
    name = program_name(here, ice)
    if sight.hidden_ice(here, runner, ice):
        here.tell(Events.spotted, f"{name} spots {runner.name}.", about=runner)
    else:
        text = f"{sight.name_of(here, runner, ice)} has seen {runner.name}."
        here.tell(Events.spotted, text, runner, gm=f"{name} spots {runner.name}.")
        runner.sheet.run.jolted = True
    if has_option(here, ice, "memory"):
        ice.marks[f"met {runner.id}"] = 1
    if has_option(here, ice, "conversation") and not sight.hidden_ice(here, runner, ice):
        words = programs.spec(here.catalogue, ice).says or "Stand still, and say who you are."
        tell(here, Events.chat, f"{sight.name_of(here, runner, ice)}: {words}", runner)
    if runner.id in here.system.remembers and not conditions.get(ice, "muzzled"):
        alarm.raise_alarm(here, runner, f"{name} knows {runner.name} from before")
    for copy, carrier in programs.unfold([ice]):
        if deck.working(copy, carrier):
            use = Use(here, copy, targets.body_of(runner), carrier=carrier, hit=True)
            effect_registry.apply(use, use.program.on_spot)


def forget(here: Here, runner: Hacker) -> None:
    for ice in here.system.ice:
        ice.sees = [each for each in ice.sees if each != runner.id]
        ice.traced = [each for each in ice.traced if each != runner.id]
        ice.fooled.pop(runner.id, None)
        ice.tracked.pop(runner.id, None)
        if ice.quarry == runner.id:
            ice.quarry = ice.lead = ""

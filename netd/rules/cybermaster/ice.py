"""One piece of ICE as it is now: its kind, power and subroutines, and its fall and return."""

from netd.core import hunters
from netd.core.events import Kind
from netd.rules.cybermaster import deck, layers, rounds, skills
from netd.rules.cybermaster.events import Events
from netd.rules.cybermaster.shapes import ICE_KINDS, INSIDE, Gear, IceKind, Skill, Subroutine
from netd.rules.cybermaster.state import Here, Ice, Runner

KIND_NAMES: dict[IceKind, str] = {"wall": "wall", "gate": "code gate", "sentry": "sentry"}
SKILL_AGAINST: dict[IceKind, Skill] = {"wall": "walls", "gate": "gates", "sentry": "combat"}


def gear(here: Here, ice: Ice) -> Gear:
    return here.catalogue[ice.program]


def name(here: Here, ice: Ice) -> str:
    return gear(here, ice).name


def find(here: Here, ice_id: str) -> Ice | None:
    return next((ice for ice in layers.standing(here) if ice.id == ice_id), None)


def kind(here: Here, ice: Ice) -> IceKind:
    return ice.morphed or next((each for each in ICE_KINDS if each == gear(here, ice).kind), "sentry")


def _others(here: Here, ice: Ice) -> list[Ice]:
    return [each for each in layers.standing(here) if each is not ice]


def power(here: Here, ice: Ice, against: Runner | None = None) -> int:
    entry = gear(here, ice)
    total = (entry.power if ice.rolled_power is None else ice.rolled_power) - ice.eroded
    if not ice.passing:
        total += here.system.hardened * here.settings.harden_by
    if entry.draws_on_ice == "power":
        total += len(_others(here, ice))
    if vault := here.system.data_forts.get(ice.way if ice.at == INSIDE else ice.at):
        total += sum(upgrade.power for upgrade in deck.entries(here.world, vault.upgrades).values())
    if against:
        total -= deck.bonus(here.world, against.sheet, "weakens_ice")
    return max(0, total)


def subroutines(here: Here, ice: Ice) -> list[Subroutine]:
    entry, copies = gear(here, ice), ice.copies or 1
    if entry.draws_on_ice in ("sentries", "barriers"):
        copies = max(1, sum(bool(each.way) == (entry.draws_on_ice == "barriers") for each in _others(here, ice)))
    return entry.subroutines * copies + entry.subroutines[:1] * ice.grown


def net_skill(here: Here, ice: Ice, against: Runner) -> int:
    """A sentry's Perception, Stalking, Hiding and Manipulation."""
    return power(here, ice, against) * skills.PER_POWER * (2 if gear(here, ice).black else 1)


def wake(here: Here, ice: Ice) -> None:
    """Rolls whatever about it is random, if that is not yet done."""
    entry = gear(here, ice)
    if entry.random_power and ice.rolled_power is None:
        ice.rolled_power = max(0, here.roll(entry.random_power, f"{entry.name}'s power").total)
    if entry.random_subroutines and ice.copies is None:
        ice.copies = max(1, here.roll(entry.random_subroutines, f"{entry.name}'s subroutines").total)


def expose(here: Here, runner: str, found: list[Ice]) -> None:
    for ice in found:
        wake(here, ice)
    layers.note(here, runner, ice=[ice.id for ice in found])


def known(here: Here, runner: Runner, ice: Ice) -> bool:
    return ice.id in layers.survey(here, runner).ice


def look(here: Here, runner: Runner | None, ice: Ice) -> str:
    """What the runner would call it. A sentry is known by its icon; one wall looks much like another."""
    if not runner or not ice.way or known(here, runner, ice):
        return name(here, ice)
    return f"a {KIND_NAMES[kind(here, ice)]}"


def tags(here: Here, runner: Runner | None, ice: Ice) -> list[str]:
    entry = gear(here, ice)
    strength = entry.random_power if entry.random_power and ice.rolled_power is None else power(here, ice, runner)
    return [f"{'black ' * entry.black}{KIND_NAMES[kind(here, ice)]}", f"power {strength}", *subroutines(here, ice)]


def describe(here: Here, runner: Runner | None, ice: Ice) -> str:
    return f"{name(here, ice)} ({', '.join(tags(here, runner, ice))})"


def rez(here: Here, program: str, at: str, way: str = "", *, passing: bool = False) -> Ice:
    here.site.serial += 1
    ice = Ice(id=f"{program}-new-{here.site.serial}", program=program, at=at, way=way, passing=passing)
    here.system.ice.append(ice)
    return ice


def release(here: Here, ice: Ice, but: Runner | None = None) -> None:
    """Ends every fight with it, and every breaker's work on it."""
    for runner in here.runners:
        run = runner.sheet.run
        busy = any(fight.ice == ice.id for fight in run.fights) or (run.job and run.job.ice == ice.id)
        run.fights = [fight for fight in run.fights if fight.ice != ice.id]
        if busy and runner is not but:
            rounds.cut_short(here, runner)


def derez(here: Here, ice: Ice, by: Runner | None) -> None:
    """Puts it down until the node restarts it."""
    release(here, ice, by)
    ice.down_until = here.turn + here.settings.ice_restart
    text = f"{by.name} breaks {name(here, ice)}, and it derezzes." if by else f"{name(here, ice)} derezzes."
    _tell_witnesses(here, ice, Events.ice_broken, text, by)
    if by:
        _erode(here, ice, by)
        _close_ranks(here, ice)
    hunters.end(here, ice.id, "beaten")


def destroy(here: Here, ice: Ice, by: Runner | None = None) -> None:
    release(here, ice, by)
    _tell_witnesses(here, ice, Events.ice_destroyed, f"{name(here, ice)} is wiped from {here.name} for good.", by)
    here.system.ice = [each for each in here.system.ice if each is not ice]
    hunters.end(here, ice.id, "beaten")


def _tell_witnesses(here: Here, ice: Ice, event: Kind, text: str, by: Runner | None) -> None:
    in_plain_sight = not ice.way or by
    here.tell(event, text, layers.beside(here, ice.at) if in_plain_sight else [], about=by, ice=ice.program)


def _erode(here: Here, ice: Ice, by: Runner) -> None:
    for infection in here.system.infections:
        virus = here.catalogue[infection.virus]
        if "erodes" in virus.traits and (infection.target, infection.by) == (ice.id, by.id):
            ice.eroded += 1
            here.tell(Events.eroded, f"{virus.name} takes 1 off the power of {name(here, ice)}.", by)


def _close_ranks(here: Here, fallen: Ice) -> None:
    """A wall that walks goes to stand in a way that has just been opened, if other ICE still bars its own."""
    if not fallen.way or layers.barriers(here, fallen.at, fallen.way):
        return
    for ice in layers.standing(here):
        spare = ice.at == fallen.at and ice.way and len(layers.barriers(here, ice.at, ice.way)) > 1
        if spare and "walks" in gear(here, ice).traits and not ice.held:
            release(here, ice)
            ice.way = fallen.way
            witnesses = layers.beside(here, ice.at)
            here.tell(Events.ice_moved, "A wall gets up, walks over and stands in the gap.", witnesses)
            for runner in witnesses:
                here.stop(runner, "the way is barred again")
            return


def restart(here: Here, ice: Ice) -> None:
    ice.down_until, ice.grown, ice.heading = 0, 0, ""
    ice.morphed = ice.rolled_power = ice.copies = None
    for known_to in here.system.surveys.values():
        if ice.id in known_to.ice and (gear(here, ice).random_power or gear(here, ice).random_subroutines):
            known_to.ice.remove(ice.id)
    here.tell(Events.ice_restarted, f"{name(here, ice)} restarts.")


def upkeep(here: Here) -> None:
    fought = {fight.ice for runner in here.runners for fight in runner.sheet.run.fights}
    here.system.ice = [ice for ice in here.system.ice if not ice.passing or ice.id in fought]
    for ice in here.system.ice:
        if 0 < ice.down_until <= here.turn:
            restart(here, ice)

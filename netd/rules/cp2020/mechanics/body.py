"""What the Net does to a body: wounds, saves, death and healing."""

from collections.abc import Iterator
from functools import partial

from netd.core import lines
from netd.core.orders import Option
from netd.core.state import Blow
from netd.rules import kit
from netd.rules.cp2020.mechanics import checks
from netd.rules.cp2020.model import Condition, Events, Hacker, Here, conditions, hooks, player, tell, when

_MORTAL_LEVEL = 3


def state_of(here: Here, person: Hacker) -> str:
    if (level := checks.of(here).wound_level(person)) >= _MORTAL_LEVEL:
        return f"Mortal {level - _MORTAL_LEVEL}"
    return ("Light", "Serious", "Critical")[level] if person.sheet.wounds else "Unhurt"


def has_nerves_online(person: Hacker) -> bool:
    """Whether an anti-personnel program can reach them."""
    return person.sheet.deck.link != "keyboard"


def drop(here: Here, person: Hacker, why: str, *, loud: bool = False) -> None:
    """Puts anyone out of the Net. `why` follows their name. A player's sheet may then be elsewhere."""
    if player(person):
        lines.cut(here, person, why, loud=loud)
    elif any(each is person for each in here.system.people):
        here.system.people = [each for each in here.system.people if each is not person]
        witnesses = [each for each in here.runners if person.id in each.noticed]
        tell(here, Events.npc_left, f"{person.name} {why}.", *witnesses, loud=loud)


def spared(here: Here, person: Hacker, by: str, kind: str, damage: int = 0) -> bool:
    """Gives the GM their say on a blow that could kill. One who is spared stops dying, or it would be in vain."""
    blow = Blow(text=f"{by} could kill {person.name}.", by=by, damage=damage, kind=kind)
    if not player(person) or kit.harm.lands(here, person, blow):
        return False
    if in_danger(person):
        stabilise(here, person)
    return True


def wound(here: Here, person: Hacker, damage: int, by: str, *, raw: bool = False, soaked: int = 0) -> None:
    """A `raw` wound allows neither the body's modifier nor a stun save. `soaked` is what armour has taken off it."""
    sheet, mortal, dealt = person.sheet, checks.of(here).mortal_at(person), damage + soaked
    if not raw and here.settings.btm:
        damage = max(1, damage - checks.of(here).body_modifier(person))
    if sheet.dead or (sheet.wounds + damage >= mortal and spared(here, person, by, "wound", damage)):
        return
    sheet.wounds += damage
    sheet.hurt_by, sheet.heals_at, sheet.run.jolted = by, here.turn + here.settings.heal_every, True
    dead = sheet.wounds >= checks.of(here).dead_at(person)
    saves = not (dead or raw or conditions.get(sheet, "stunned")) and person.jacked_in
    stunned = saves and not stun_save(here, person)
    text = f"{by} wounds {person.name} for {damage}"
    stopped = {"armour": soaked, "toughness": dealt - soaked - damage}
    if shares := " and ".join(f"{what} stops {points}" for what, points in stopped.items() if points):
        text += f", after {shares} of its {dealt} points"
    text += f". {person.name}'s wounds are now {state_of(here, person)}{', with no stun' * (saves and not stunned)}."
    if player(person):
        kit.harm.wound(here, person, text, by, damage, loud=checks.of(here).wound_level(person) > 0)
    else:
        tell(here, Events.npc_wounded, text, *(each for each in here.runners if person.id in each.noticed))
    if dead:
        kill(here, person, by)
        return
    if sheet.wounds >= mortal and not conditions.get(sheet, "dying"):
        conditions.add(here, sheet, "dying", source=by)
        hooks.dying.fire(here, person)
    if stunned:
        conditions.add(here, sheet, "stunned", source=by)
        tell(here, Events.condition, f"{person.name} is stunned.", person, condition="stunned")


def stun_save(here: Here, person: Hacker, penalty: int = 0) -> bool:
    return checks.of(here).save(here, person, "stun save", "body", checks.of(here).wound_level(person) + penalty)


def kill(here: Here, person: Hacker, by: str, fate: str = "dead") -> None:
    sheet = person.sheet
    sheet.dead, sheet.fate, sheet.conditions, sheet.heals_at = True, fate, [], None
    if player(person):
        kit.harm.kill(here, person, f"{by} leaves {person.name} {fate}.", by, "flatlines")
        return
    here.tell(Events.npc_died, f"{by} leaves {person.name} {fate}.", by=by)
    if sheet.role == "sysop":
        here.system.sysop = None
    drop(here, person, "flatlines")


def round_is_up(here: Here, condition: Condition) -> bool:
    """Whether a whole number of physical rounds have passed since it began."""
    return here.turn > condition.since and (here.turn - condition.since) % here.settings.physical_round == 0


@conditions.each_turn("stunned")
def _come_round(here: Here, person: Hacker, condition: Condition) -> None:
    if stun_save(here, person):
        conditions.remove(person.sheet, "stunned")
        tell(here, Events.recovered, f"{person.name} is no longer stunned.", person, condition="stunned")
    elif checks.of(here).stat(person, "body") <= checks.of(here).wound_level(person):  # no save can ever pass
        drop(here, person, "passes out, and the deck times out")
    else:
        here.outcome(f"{person.name} is still stunned.")


@conditions.each_turn("dying")
def _death_save(here: Here, person: Hacker, condition: Condition) -> None:
    mortal = checks.of(here).wound_level(person) - _MORTAL_LEVEL
    if mortal < 0:
        conditions.remove(person.sheet, "dying")
    elif round_is_up(here, condition):
        if not checks.of(here).can_fail_save(person, "body", mortal):
            stabilise(here, person)  # or they would be dying for ever
        elif checks.of(here).save(here, person, "death save", "body", mortal):
            here.outcome(f"{person.name} is dying, but holds on for another round.")
        else:
            succumb(here, person, person.sheet.hurt_by)


def succumb(here: Here, person: Hacker, by: str) -> None:
    if not spared(here, person, by, "death"):
        kill(here, person, by)


def is_untended(runner: Hacker) -> bool:
    """Whether they have wounds that have yet to begin healing, as when the GM has set them."""
    return bool(runner.sheet.wounds) and runner.sheet.heals_at is None and not runner.sheet.dead


def heal(here: Here, runner: Hacker) -> None:
    """Gives one who is resting at home every point that has come due."""
    sheet, every = runner.sheet, here.settings.heal_every
    if is_untended(runner):
        sheet.heals_at = here.turn + every
    if sheet.heals_at is None or sheet.heals_at > here.turn or runner.jacked_in or conditions.get(sheet, "dying"):
        return
    points = min(sheet.wounds, 1 + (here.turn - sheet.heals_at) // every)
    sheet.wounds -= points
    sheet.heals_at = sheet.heals_at + points * every if sheet.wounds else None
    if points:
        tell(here, Events.healed, f"{runner.name} heals {points}: {state_of(here, runner)}.", runner)


def stabilise(here: Here, patient: Hacker, helper: Hacker | None = None) -> None:
    conditions.remove(patient.sheet, "dying", "breathless")
    tell(here, Events.stabilised, f"{patient.name} is stable, and breathing.", patient, helper)


def in_danger(patient: Hacker) -> bool:
    return bool(conditions.count(patient.sheet, "dying", "breathless"))


@hooks.verb("aid", when=when.at_home)
def aid(here: Here, runner: Hacker) -> Iterator[Option]:
    """Give first aid to a runner in your city who is dying or not breathing. It needs TECH and First Aid."""
    conditions.require(runner, "menu", online=False)
    difficulty = checks.of(here).aid_difficulty

    def treat(patient: Hacker) -> None:
        if checks.of(here).task(here, runner, f"aid {patient.name}", difficulty(patient), "tech", "first_aid"):
            stabilise(here, patient, runner)
        else:
            here.outcome(f"{runner.name}'s first aid does {patient.name} no good.")
            if runner.sheet.minding == patient.id and odds(patient):
                runner.then(f"aid {patient.id}")

    def odds(patient: Hacker) -> float:
        return checks.of(here).task_odds(runner, difficulty(patient), "tech", "first_aid")

    for patient in here.at_home:
        if patient is not runner and in_danger(patient) and not here.world.apart(patient.id, runner.id):
            yield Option(patient.id, f"Give {patient.name} first aid", partial(treat, patient), odds=odds(patient))

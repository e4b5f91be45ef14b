"""Ability damage and drain, what stands in its way, and getting over it."""

from netd.core import lines
from netd.core.state import Blow
from netd.core.times import DAY
from netd.rules import kit
from netd.rules.portfolio import parties
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.parties import Party
from netd.rules.portfolio.shapes import Ability, Gear, Hacker, Here, Mind, Virus

NAMES: dict[Ability, str] = {"int": "Intelligence", "wis": "Wisdom"}
AT_ZERO: dict[Ability, str] = {"int": "in a coma", "wis": "lost in nightmares"}

_SHORT_OUT_PERCENT = 25


def strike(here: Here, gear: Gear, victim: Party, by: str, *, virus: Virus | None = None) -> None:
    """A blow from an attack barrier or a hack. One from a virus does half damage."""
    if victim.virus:
        vaporise(here, victim.virus, by, {"strength": gear.defence - 10})
        return
    if not (mind := victim.mind) or not parties.score(mind, gear.ability):
        return
    if victim.runner and negated(here, victim.runner, by):
        return
    readers, left = parties.readers(victim), parties.score(mind, gear.ability)
    with kit.harm.one_blow(here):
        rolled = min(left, here.roll(gear.damage, f"{gear.name}'s damage", to=readers).total // (2 if virus else 1))
        text, kind = f"{by} would leave {victim.name} {AT_ZERO[gear.ability]}.", gear.ability + " drain" * gear.drain
        blow = Blow(text=text, by=by, damage=rolled, kind=kind)
        points = kit.harm.allowed(here, victim.runner, blow, left - 1) if victim.runner else rolled
    if points is None:
        return
    if virus and not gear.drain:
        virus.harm[gear.ability] = virus.harm.get(gear.ability, 0) + points
    _lose(here, victim, mind, gear.ability, points, by, drain=gear.drain)


def land(here: Here, runner: Hacker, blow: Blow) -> None:
    """A blow that was held back."""
    ability: Ability = "int" if blow.kind.startswith("int") else "wis"
    points = min(blow.damage, parties.score(runner.sheet, ability))
    _lose(here, parties.hacker(runner), runner.sheet, ability, points, blow.by, drain=blow.kind.endswith("drain"))


def _lose(here: Here, victim: Party, mind: Mind, ability: Ability, points: int, by: str, *, drain: bool) -> None:
    left, lost = parties.score(mind, ability), mind.drain if drain else mind.damage
    lost[ability] = lost.get(ability, 0) + points
    mind.heals_at = mind.heals_at or here.turn + DAY
    text = f"{victim.name} loses {points} {NAMES[ability]} to {by}{', for good' * drain}."
    text += f" They are {AT_ZERO[ability]}." * (points == left)
    kit.harm.wound(here, victim.runner, text, by, points)
    if victim.runner:
        here.stop(victim.runner, f"{by} has hurt them")
        if points == left:
            lines.cut(here, victim.runner, "slumps off the Net", loud=True)


def negated(here: Here, runner: Hacker, by: str) -> bool:
    """Whether a dummy barrier takes the blow. It does so by ending the run."""
    sheet = runner.sheet
    if not (runner.jacked_in and (name := parties.dummy(here.world, sheet))):
        return False
    why, mishap = "the dummy barrier shorts out", ("ruined", "whole")
    shorts = here.roll("1d100", why, runner, at_most=_SHORT_OUT_PERCENT, mishap=mishap).success
    if shorts:
        sheet.using.remove(name)
        sheet.gear.remove(name)
    sheet.tripped = not shorts
    fate = "is ruined" if shorts else "needs resetting"
    here.tell(Events.dummy_tripped, f"{runner.name}'s dummy barrier takes the blow from {by}, and {fate}.", runner)
    for virus in sheet.infections if here.settings.dummy_stops_viruses else ():
        if virus.stage in ("entering", "running"):
            virus.stage = "gone"
            here.tell(Events.virus_destroyed, f"The dummy barrier throws out {virus.name}.", virus=virus.strain)
    lines.cut(here, runner, "is disconnected by the dummy barrier")
    return True


def keeps_out(here: Here, host: Party) -> bool:
    """Whether a dummy barrier stops a virus that is coming in."""
    return bool(host.runner and here.settings.dummy_stops_viruses and negated(here, host.runner, "a virus"))


def vaporise(here: Here, virus: Virus, by: str, plus: dict[str, int]) -> None:
    """Any hit ends a virus, but it must first get through the virus's own barrier."""
    if virus.barrier:
        why, defence = f"{by}: break the barrier of {virus.name}", here.catalogue[virus.barrier].defence
        if not here.roll("1d20", why, plus=plus, at_least=defence).success:
            return
    virus.stage = "gone"
    here.tell(Events.virus_destroyed, f"{by} vaporises the virus {virus.name}.", virus=virus.strain)


def recover(here: Here, party: Party) -> None:
    if not (mind := party.mind):
        return
    if not any(mind.damage.values()):
        mind.heals_at = 0
    elif not mind.heals_at:  # the GM has set the damage
        mind.heals_at = here.turn + DAY
    elif mind.heals_at <= here.turn:
        days = 1 + (here.turn - mind.heals_at) // DAY
        mind.heals_at += days * DAY
        resting = bool(party.runner and party.runner.sheet.bed_rest)
        mend(here, party, mind, dict.fromkeys(mind.damage, days * (2 if resting else 1)))


def mend(here: Here, party: Party, mind: Mind, points: dict[Ability, int]) -> None:
    for ability, most in points.items():
        if healed := min(most, mind.damage.get(ability, 0)):
            mind.damage[ability] -= healed
            here.tell(Events.healed, f"{party.name} regains {healed} {NAMES[ability]}.", party.runner or ())

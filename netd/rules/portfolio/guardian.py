"""A system defending itself: its guardian hacking an intruder, and its periodic reset."""

from netd.core.times import MINUTE
from netd.rules.portfolio import barriers, harm, parties, readied
from netd.rules.portfolio.effects import Aim, Hack
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.parties import Party
from netd.rules.portfolio.shapes import ROUND, Guardian, Hacker, Here


def greet(here: Here, runner: Hacker) -> None:
    """A guardian that has a hacker's System ID sets on them at sight."""
    known = runner.id in here.system.wanted and not parties.under(here, runner.sheet, "scrambled")
    if known and parties.active(here, parties.system(here)):
        barriers.raise_alarm(here, "it knows this System ID", runner)
        barriers.hunt(here, runner.id)


def _still_spent(here: Here, guardian: Guardian) -> int:
    return max(0, guardian.used - (here.turn - guardian.used_at) // MINUTE * readied.regained(here.world, guardian))


def _has_a_hack(here: Here, guardian: Guardian) -> bool:
    """It readies as many as a hacker would, and at least as many as it knows."""
    most = max(readied.capacity(here.world, guardian), len(guardian.hacks))
    return _still_spent(here, guardian) < most or not here.settings.guardians_spend_hacks


def _spend(here: Here, guardian: Guardian) -> None:
    spent = _still_spent(here, guardian)
    guardian.used, guardian.used_at = spent + 1, here.turn - (here.turn - guardian.used_at) % MINUTE * bool(spent)


def usable(here: Here, actor: Party, guardian: Guardian, quarry: Party) -> list[tuple[Hack, Aim]]:
    """The guardian's hacks that it is far enough in for, best first."""
    hacks = (Hack(here, here.catalogue[name], actor, quarry) for name in guardian.hacks * _has_a_hack(here, guardian))
    return [(hack, aim) for hack in hacks for aim in hack.aims()[:1] if hack.reaches(aim)]


def attempt(here: Here, hack: Hack, aim: Aim) -> None:
    assert isinstance(hack.actor.mind, Guardian)
    _spend(here, hack.actor.mind)
    if parties.check(here, hack.actor, "hackcraft", hack.gear.name, hack.gear.dc).success:
        hack.land(aim)


def crack(here: Here, actor: Party, runner: Hacker) -> None:
    barriers.crack(here, actor, parties.hacker(runner))
    here.stop(runner, f"{actor.name} is at their barriers")


def play(here: Here) -> None:
    _reset(here)
    guardian, actor = here.system.guardian, parties.system(here)
    if not (guardian and guardian.quarry) or guardian.held or guardian.acts_at > here.turn:
        return
    runner = here.site.runners.get(guardian.quarry)
    if not (runner and runner.jacked_in and parties.active(here, actor)):
        guardian.quarry = ""
        return
    take_round(here, actor, guardian, runner)


def take_round(here: Here, actor: Party, guardian: Guardian, runner: Hacker) -> None:
    """Each round a guardian cracks one of its quarry's barriers, and makes one hack."""
    guardian.acts_at, quarry = here.turn + ROUND, parties.hacker(runner)
    barriers.go_to(here, actor, quarry, 0)
    if barriers.ahead(here, actor, quarry):
        crack(here, actor, runner)
    if guardian.quarry and parties.active(here, actor) and (hacks := usable(here, actor, guardian, quarry)):
        here.stop(runner, f"{actor.name} is hacking them")
        attempt(here, *hacks[0])


def _reset(here: Here) -> None:
    """Some time after an intrusion the barriers are refreshed, and the guardian goes looking for viruses."""
    system, actor = here.system, parties.system(here)
    if not 0 < system.resets_at <= here.turn:
        return
    system.resets_at = 0
    barriers.reset(here, system)
    here.tell(Events.barriers_reset, f"{here.name} refreshes its barriers.")
    for virus in system.infections if parties.active(here, actor) else ():
        foreign = virus.base and virus.stage != "gone"
        if foreign and parties.wins(here, actor, parties.virus(virus), f"root out {virus.name}"):
            harm.vaporise(here, virus, actor.name, parties.skill(here, actor, "crack"))


def turns_wanted(here: Here) -> list[int]:
    guardian, resets_at = here.system.guardian, here.system.resets_at
    hunting = [guardian.acts_at] if guardian and guardian.quarry and not guardian.held else []
    return hunting + [resets_at] * bool(resets_at)

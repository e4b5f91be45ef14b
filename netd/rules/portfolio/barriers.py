"""Cracking a barrier, and all that a failure brings: the kick back, the attack barrier's blow, and the back-hack."""

from netd.core import hunters, secrets, traces
from netd.core.names import plural
from netd.core.prep import Secrets
from netd.core.times import MINUTE
from netd.rules import kit
from netd.rules.portfolio import harm, parties, registry
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.parties import Party
from netd.rules.portfolio.shapes import ROUND, Breach, Gear, Hacker, Here, Host, Layer

_MASTERED = 4
_DIRECT = 5


def ahead(here: Here, intruder: Party, target: Party) -> Gear | None:
    """The next barrier in the intruder's way."""
    names = target.host.barriers[parties.breach(intruder, target).depth :]
    return here.catalogue[names[0]] if names else None


def layer(breach: Breach, index: int) -> Layer:
    return breach.layers.get(index) or Layer()


def known(breach: Breach, index: int) -> bool:
    return breach.scanned or layer(breach, index).known


def analysis_bonus(hours: int) -> int:
    return 2 + 2 * hours if hours else 0


def defence(here: Here, gear: Gear, probed: Layer) -> int:
    return gear.defence - probed.weakness * (probed.weak_until > here.turn)


def crack_parts(here: Here, intruder: Party, target: Party) -> dict[str, int]:
    breach = parties.breach(intruder, target)
    probed = layer(breach, breach.depth)
    plugged_in = bool(intruder.runner and not target.runner and intruder.runner.line == [here.id])
    return parties.skill(here, intruder, "crack") | {
        "direct connection": _DIRECT * plugged_in,
        "cracked before": _MASTERED * breach.mastered,
        "analysis": analysis_bonus(probed.hours),
        "Barrier Breaker": probed.key_bonus * bool(probed.key_uses),
    }


def crack(here: Here, intruder: Party, target: Party) -> bool:
    gear, breach = ahead(here, intruder, target), parties.open_breach(intruder, target)
    assert gear
    parts, probed = crack_parts(here, intruder, target), breach.layers.setdefault(breach.depth, Layer())
    probed.known, probed.key_uses = True, max(0, probed.key_uses - 1)
    if not target.runner:
        here.system.resets_at = here.system.resets_at or here.turn + here.system.refresh
    why, needs = parties.whose(intruder, f"crack {gear.name}"), defence(here, gear, probed)
    if here.roll("1d20", why, intruder.runner, plus=parts, at_least=needs).success:
        # The owner of a cyberbrain feels it go only if they already know who is at work on it.
        aware = parties.readers(target) if intruder.mind and not intruder.runner else []
        text = f"{intruder.name} breaks {gear.name} in {target.title}."
        here.tell(Events.breached, text, [*parties.readers(intruder), *aware], about=intruder.runner)
        go_to(here, intruder, target, breach.depth + 1)
        breach.mastered |= breach.depth == len(target.host.barriers)
        return True
    here.outcome(f"{gear.name} holds against {intruder.name}.")
    _repel(here, intruder, target, gear)
    return False


def go_to(here: Here, intruder: Party, target: Party, depth: int) -> None:
    breach = parties.open_breach(intruder, target)
    breach.depth = max(breach.depth, depth)
    if parties.reaches(intruder, target, "system") and not breach.identified:
        breach.identified = True
        _identify(here, intruder, target)


def close_core(here: Here, intruder: Party, target: Party) -> None:
    """After a deed that needed the core."""
    if here.settings.core_per_hack and parties.tier_reached(intruder, target) == "core":
        parties.open_breach(intruder, target).depth = len(target.host.surface)
        if intruder.runner:
            here.tell(Events.core_closed, f"The core of {target.title} closes again.", intruder.runner)


def _repel(here: Here, intruder: Party, target: Party, gear: Gear) -> None:
    breach = parties.open_breach(intruder, target)
    if breach.depth:
        footing = {name: -value for name, value in parties.bonuses(here, intruder, "footing").items()}
        rolled = here.roll("1d4", parties.whose(intruder, "kicked back"), intruder.runner, plus=footing).total
        breach.depth -= (levels := min(breach.depth, max(0, rolled)))
        text = f"{intruder.name} is kicked back {plural(levels, 'barrier')}."
        here.tell(Events.kicked_back, text, intruder.runner or ())
    if intruder.runner:
        here.stop(intruder.runner, f"{gear.name} has held")
    noticed = _notices(here, intruder, target, gear)
    if gear.damage:
        harm.strike(here, gear, intruder, gear.name)
    if noticed and parties.active(here, intruder):
        back_hack(here, target, intruder)


def _notices(here: Here, intruder: Party, target: Party, gear: Gear) -> bool:
    """Only a mind can back-hack. An attack barrier always wakes it, and an alarm keeps it awake."""
    awake = parties.awake(here, target) if here.settings.offline_is_safe else parties.active(here, target)
    if not (target.mind and awake) or parties.under(here, target.host, "lulled"):
        return False
    duelling = intruder.mind and not intruder.runner
    if not (gear.damage or duelling or (not target.runner and kit.alarms.is_on(here))):
        why, wits = parties.whose(target, "notice an intruder"), {"WIS": parties.modifier(target.mind, "wis")}
        if not here.roll("1d20", why, target.runner, plus=wits, at_least=here.settings.notice_dc, secret=True).success:
            return False
    if not target.runner:
        raise_alarm(here, f"{target.name} has noticed an intruder", intruder.runner)
    return True


def back_hack(here: Here, defender: Party, intruder: Party) -> None:
    readers = parties.readers(defender, intruder)
    if not parties.wins(here, defender, intruder, f"back-hack {intruder.name}", "counter"):
        here.tell(Events.back_hack_blocked, f"{intruder.name} blocks {defender.name}'s back-hack.", readers)
        return
    text = f"{defender.name} throws {intruder.name} out of {defender.title}, whose barriers reset."
    here.tell(Events.ejected, text, readers, about=intruder.runner, loud=True)
    parties.open_breach(intruder, defender).depth = 0
    reset(here, defender.host)
    guardian = here.system.guardian
    if intruder.virus:
        harm.vaporise(here, intruder.virus, defender.name, parties.skill(here, defender, "crack"))
    elif hunter := hunters.find(here, intruder.id):
        hunter.damage += 1
        if hunter.damage >= here.settings.hunter_tries:
            here.tell(
                Events.hunter_broken, f"{hunter.name} has been thrown out once too often, and falls apart.", readers
            )
            hunters.end(here, hunter.id, "beaten")
    elif guardian and intruder.mind is guardian:
        guardian.quarry = ""
    elif defender.mind is guardian:
        hunt(here, intruder.id)


def hunt(here: Here, runner: str) -> None:
    """Sets the guardian on a hacker, from its next round. After a minute's peace it has all its hacks ready."""
    if (guardian := here.system.guardian) and not guardian.quarry:
        guardian.used *= here.turn < guardian.acts_at + MINUTE
        guardian.quarry, guardian.acts_at = runner, here.turn + ROUND
        here.tell(Events.hunted, f"{guardian.name} starts to hack {here.site.runners[runner].name}.", [runner])


def reset(here: Here, host: Host) -> None:
    for breach in host.breaches.values():
        breach.mastered = breach.backdoor = False
        for probed in () if here.settings.analysis_outlasts_reset else breach.layers.values():
            probed.hours = 0


def raise_alarm(here: Here, cause: str, suspect: Hacker | None = None) -> None:
    kit.alarms.keep_on(here, f"{here.name} is on alert", cause, suspect)


def _identify(here: Here, intruder: Party, target: Party) -> None:
    """Behind the surface barriers lies the System ID, and with it where the target is."""
    if parties.under(here, target.host, "scrambled"):
        here.tell(Events.identified, f"The System ID of {target.title} is scrambled.", intruder.runner or ())
        parties.open_breach(intruder, target).identified = False
        return
    text = f"{intruder.name} reads the System ID of {target.title}: {registry.system_id(target)}."
    guardian = bool(intruder.mind and not intruder.runner)
    readers = parties.readers(intruder, target) if guardian else intruder.runner or ()
    about = target.runner if guardian else None
    here.tell(Events.identified, text, readers, about=about, loud=guardian, system_id=registry.system_id(target))
    if intruder.runner:
        registry.note(here, intruder.runner, target)
    if intruder.runner and target.runner:
        intruder.runner.sheet.located[target.id] = target.name
        secrets.learn(here, intruder.runner, Secrets(addresses=target.runner.line[:1]))
    elif intruder.runner:
        secrets.learn(here, intruder.runner, Secrets(addresses=[here.id]))
    elif target.runner and intruder.id == here.id:
        traces.trace_runner(here, target.runner, intruder.name, 0)
        if not target.runner.sheet.contractor and target.id not in here.system.wanted:
            here.system.wanted.append(target.id)

"""Melee rounds: initiative, strikes and defences, for hackers and ICE alike.

A round is played as one pass a turn, in which everyone with an action left takes one, highest initiative first.
"""

from collections.abc import Iterator
from functools import partial

from netd.core import hunters
from netd.core.dice import Dice, look_up, odds
from netd.core.names import plural
from netd.core.orders import FREE, Option, Refused, Verbs
from netd.rules import kit
from netd.rules.palladium import grid, hacker, harm
from netd.rules.palladium.events import Events
from netd.rules.palladium.shapes import Hacker, Here, Ice, Melee, Sheet
from netwire.v1.view_pb2 import Offer

verbs = Verbs()

_LEAST_HIT = 5


def engaged(here: Here, runner: Hacker) -> bool:
    if not runner.jacked_in:
        return False
    run = runner.sheet.run
    duel = any(run.foe == other.id or other.sheet.run.foe == runner.id for other in grid.beside(here, run.place))
    return duel or any(ice.quarry == runner.id for ice in here.system.ice)


def require_calm(here: Here, runner: Hacker) -> None:
    kit.travel.need_net(runner)
    if engaged(here, runner):
        raise Refused("Not in the middle of a fight.")


def spent(runner: Hacker, turn: int) -> bool:
    """Whether the hacker has used every action of the melee round that this turn is in."""
    melee = runner.sheet.run.melee
    return melee.ends > turn and melee.actions <= 0


def _round_ends(here: Here) -> int:
    if here.system.round_ends <= here.turn:
        here.system.round_ends = here.turn + here.settings.melee_round
    return here.system.round_ends


def join(here: Here, runner: Hacker) -> None:
    """Gives the hacker a share of the present round, if they have none."""
    sheet = runner.sheet
    if sheet.run.melee.ends <= here.turn:
        rolled = here.roll("1d20", "initiative", runner, plus=hacker.initiative(here, sheet))
        sheet.run.melee = Melee(ends=_round_ends(here), initiative=rolled.total, actions=hacker.attacks(here, sheet))
        actions = plural(sheet.run.melee.actions, "action")
        here.outcome(f"{runner.name} has initiative {rolled.total} and {actions} in this round.")


def join_ice(here: Here, ice: Ice) -> None:
    if ice.melee.ends <= here.turn:
        gear = here.catalogue[ice.program]
        why, watching = f"{gear.name}'s initiative", grid.beside(here, ice.at)
        rolled = here.roll("1d20", why, plus={"initiative": gear.initiative}, to=watching)
        ice.melee = Melee(ends=_round_ends(here), initiative=rolled.total, actions=gear.attacks)
        here.outcome(f"{gear.name} has initiative {rolled.total} in this round.")


def _defences(here: Here, sheet: Sheet, *, burn: bool) -> list[str]:
    """Those that the hacker's guard calls for, in order."""
    melee, best = sheet.run.melee, here.settings.best_defence
    if sheet.guard == "none":
        return []
    can_parry = sheet.wp_cyber and hacker.running(here.world, sheet, "attack")
    parries = sheet.guard != "dodge" and can_parry and (here.settings.burn_can_be_parried or not burn)
    free = ["parry"] * bool(parries)
    free += ["automatic dodge"] * any(gear.auto_dodge for gear in hacker.running(here.world, sheet))
    if free:
        return free if best else free[:1]
    # One who has not chosen to dodge is left an action of their own in each round, or they could never get away.
    has_acted = melee.actions + melee.dodges < hacker.attacks(here, sheet)
    willing = sheet.guard == "dodge" or (sheet.guard == "best" and best and (melee.actions > 1 or has_acted))
    return ["dodge"] * (willing and melee.actions > 0)


def _defends(here: Here, runner: Hacker, strike: int, by: str, *, burn: bool) -> bool:
    """A hacker wins ties."""
    sheet, melee, watching = runner.sheet, runner.sheet.run.melee, grid.beside(here, runner.sheet.run.place)
    for why in _defences(here, sheet, burn=burn):
        if why == "dodge":
            melee.actions, melee.dodges = melee.actions - 1, melee.dodges + 1
        bonus = (hacker.parry if why == "parry" else hacker.dodge)(here, sheet)
        if here.roll("1d20", f"{why} against {by}", runner, plus=bonus, at_least=strike, to=watching).success:
            here.outcome(f"{runner.name} {'parries' if why == 'parry' else 'dodges'} {by}.")
            return True
    return False


def ice_strikes(here: Here, ice: Ice, runner: Hacker) -> None:
    gear, watching = here.catalogue[ice.program], grid.beside(here, ice.at)
    runner.sheet.run.blows += 1
    why = f"{gear.name}'s strike at {runner.name}"
    strike = here.roll("1d20", why, plus={"strike": gear.strike}, at_least=_LEAST_HIT, to=watching)
    if not strike.success:
        here.outcome(f"{gear.name} misses {runner.name}.")
    elif not _defends(here, runner, strike.total, gear.name, burn=gear.burn):
        damage = here.roll(gear.damage, f"{gear.name}'s damage", to=watching).total * _multiplier(here, strike.faces)
        _tell_hit(here, gear.name, runner, damage, strike.faces, [each for each in watching if each is not runner])
        harm.hit(here, runner, strike.total, damage, gear.name, burn=gear.burn)


def _tell_hit(here: Here, by: str, victim: Hacker, damage: int, faces: list[int], onlookers: list[Hacker]) -> None:
    """The victim is told by what it does to them, unless it is a critical hit."""
    if readers := onlookers + [victim] * (_multiplier(here, faces) > 1):
        here.tell(
            Events.outcome, f"{by} hits {victim.name} for {damage}{_critical(here, faces)}.", readers, about=victim
        )


def _critical(here: Here, faces: list[int]) -> str:
    return ", a critical hit that counts double" * (_multiplier(here, faces) > 1)


def _multiplier(here: Here, faces: list[int]) -> int:
    return 2 if faces[0] >= here.settings.critical else 1


def _damage(here: Here, runner: Hacker) -> int:
    programs = [gear for gear in hacker.running(here.world, runner.sheet) if gear.damage]
    total = 0
    for gear in sorted(programs, key=lambda each: each.kind != "attack"):
        strength = look_up(here.settings.damage_by_vs, runner.sheet.simulacrum.vs, 0) * (gear.kind == "attack")
        total += here.roll(gear.damage, f"damage from {gear.name}", runner, plus={"VS": strength}).total
    return total


def _open_fight(here: Here, runner: Hacker) -> None:
    """The first blow of a fight is one of that round's attacks."""
    if runner.sheet.run.melee.ends <= here.turn:
        join(here, runner)
        runner.sheet.run.melee.actions -= 1


def _strike_ice(here: Here, runner: Hacker, ice: Ice) -> None:
    gear, watching = here.catalogue[ice.program], grid.beside(here, ice.at)
    _open_fight(here, runner)
    wake(here, ice, runner)
    bonus, needs = hacker.strike(here, runner.sheet), max(_LEAST_HIT, gear.ar + 1)
    strike = here.roll("1d20", f"strike at {gear.name}", runner, plus=bonus, at_least=needs, blind=True)
    if not strike.success:
        how = "misses" if strike.total < _LEAST_HIT else "glances off"
        here.tell(Events.missed, f"{runner.name} {how} {gear.name}.", watching, about=runner)
        return
    damage = _damage(here, runner) * _multiplier(here, strike.faces)
    ice.damage += damage
    text = f"{runner.name} hits {gear.name} for {damage}{_critical(here, strike.faces)}."
    here.tell(Events.ice_hit, text, watching, about=runner, damage=damage)
    if ice.damage >= gear.vdc:
        here.tell(Events.ice_crashed, f"{gear.name} crashes.", watching, about=runner)
        ice.down_until = here.turn + max(1, here.settings.ice_restart)
        stand_down(here, ice)
        hunters.end(here, ice.id, "beaten")


def _strike_hacker(here: Here, runner: Hacker, other: Hacker) -> None:
    _open_fight(here, runner)
    runner.sheet.run.foe = other.id
    join(here, other)
    other.sheet.run.blows += 1
    burn = any(gear.burn for gear in hacker.running(here.world, runner.sheet))
    bonus = hacker.strike(here, runner.sheet)
    strike = here.roll("1d20", f"strike at {other.name}", runner, plus=bonus, at_least=_LEAST_HIT, to=[other])
    if not strike.success:
        here.outcome(f"{runner.name} misses {other.name}.")
    elif not _defends(here, other, strike.total, runner.name, burn=burn):
        damage = _damage(here, runner) * _multiplier(here, strike.faces)
        here.tell(
            Events.struck, f"{runner.name} hits {other.name} for {damage}{_critical(here, strike.faces)}.", runner
        )
        onlookers = [each for each in grid.beside(here, other.sheet.run.place) if each.id not in (runner.id, other.id)]
        _tell_hit(here, runner.name, other, damage, strike.faces, onlookers)
        harm.hit(here, other, strike.total, damage, runner.name, burn=burn)


def wake(here: Here, ice: Ice, runner: Hacker) -> None:
    if not ice.quarry:
        ice.quarry = runner.id
        runner.sheet.run.blows += 1
        name = here.catalogue[ice.program].name
        here.tell(Events.ice_woke, f"{name} turns on {runner.name}.", grid.beside(here, ice.at), about=runner)
        grid.raise_alarm(here, "ICE has found an intruder", runner)


def stand_down(here: Here, ice: Ice) -> None:
    ice.quarry, ice.at = "", ice.post
    if not ice.post:
        here.system.ice.remove(ice)


def ice_tag(here: Here, runner: Hacker, ice: Ice) -> tuple[str, str]:
    """The id and the name by which a hacker knows an ICE. One that lies still gives nothing away."""
    known = ice.quarry or ice.damage or ice.id in grid.survey(here, runner).studied
    gear = here.catalogue[ice.program]
    tag = f"{ice.post or 'loose'}-{'tracer' if gear.traces else 'ice'}{f'-{ice.number}' * (ice.number > 1)}"
    return tag, gear.name if known else "Dormant ICE"


def threat(here: Here, runner: Hacker) -> float:
    """What the ICE that is upon them could deal in a melee, of which about a fifth gets through."""
    upon = (each for each in grid.standing(here, runner.sheet.run.place) if each.quarry == runner.id)
    foes = [gear for each in upon if not (gear := here.catalogue[each.program]).traces] if runner.jacked_in else []
    dealt = sum(gear.attacks * Dice.read(gear.damage).number * (1 + Dice.read(gear.damage).sides) / 2 for gear in foes)
    return 1 if any(gear.burn for gear in foes) else min(1, dealt / 5 / runner.sheet.simulacrum.vdc)


@verbs.verb("attack")
def attack(here: Here, runner: Hacker) -> Iterator[Option]:
    """Strike at ICE, or at another hacker, in the same place. You need an Attack program loaded."""
    sheet = runner.sheet
    if not runner.jacked_in:
        return
    if not hacker.running(here.world, sheet, "attack"):
        raise Refused("You cannot attack without an Attack program loaded.")
    bonus = sum(hacker.strike(here, sheet).values())
    for ice in grid.standing(here, sheet.run.place):
        gear = here.catalogue[ice.program]
        if not gear.traces:
            tag, name = ice_tag(here, runner, ice)
            intent = Offer.FIGHT if ice.quarry else Offer.NONE
            yield Option(tag, f"Attack {name}", partial(_strike_ice, here, runner, ice), tag, intent=intent)
    for other in grid.beside(here, sheet.run.place):
        if other is not runner:
            act, hits = partial(_strike_hacker, here, runner, other), odds("1d20", _LEAST_HIT - bonus)
            intent = Offer.FIGHT if other.sheet.run.foe == runner.id else Offer.NONE
            yield Option(other.id, f"Attack {other.name}", act, other.id, odds=hits, intent=intent)


@verbs.verb("truce")
def truce(here: Here, runner: Hacker) -> Iterator[Option]:
    """Stop fighting another hacker. The melee ends when neither of you is fighting."""
    if runner.sheet.run.foe:
        yield Option("", "Lower your weapon", partial(setattr, runner.sheet.run, "foe", ""), takes=FREE)


@verbs.verb("guard")
def guard(here: Here, runner: Hacker) -> Iterator[Option]:
    """Choose how you meet a strike. A parry is free but useless against Brainburn; a dodge costs an attack. 'guard
    parry' never spends one, and 'guard best' chooses for you."""
    labels = {"parry": "Parry when struck at", "dodge": "Dodge when struck at", "none": "Take every blow"}
    labels |= {"best": "Use the best defence when struck at"} if here.settings.best_defence else {}
    for word, label in labels.items():
        if word != runner.sheet.guard and runner.jacked_in:
            yield Option(word, label, partial(setattr, runner.sheet, "guard", word), "guard", FREE)

"""Passive effects that stand between an attack and a runner's body."""

from netd.rules.cp2020.casting import Use, effect_registry, passive
from netd.rules.cp2020.mechanics import Side, Standing, deck
from netd.rules.cp2020.model import Events, Hacker, Here, conditions, player, programs


def _best(up: list[Standing], use: Use) -> tuple[Standing | None, frozenset[str]]:
    facing = programs.traits(use.here.catalogue, use.copy)
    fitting = [each for each in up if not each.program.only or facing & {*each.program.only}]
    return max(fitting, key=lambda each: each.strength(use.here, facing), default=None), facing


@passive("shield", effect_registry.defending, advice="precaution")
def shield(up: list[Standing], here: Here, victim: Hacker, use: Use) -> Side | None:
    best, facing = _best(up, use)
    return Side(best.program.name, best.strength(here, facing), victim) if best else None


@passive("soak", effect_registry.attacked, "number")
def soak(up: list[Standing], here: Here, victim: Hacker, use: Use) -> None:
    if use.hit and "soakable" in use.program.traits:
        use.soaked = max(int(each.value) for each in up)


@passive("dazzle", effect_registry.attacked, "dice")
def dazzle(up: list[Standing], here: Here, victim: Hacker, use: Use) -> None:
    """Blinds an attacker who fails, if this is the shield that stopped them."""
    best, _ = _best(deck.standing(here, victim, "shield"), use)
    if best and not use.hit and (dice := programs.value_of(best.program.while_up, "dazzle")):
        turns = here.roll(dice, f"{best.program.name}'s glare", player(victim)).total
        if attacker := (use.user.sheet if use.user else use.ice):
            conditions.add(here, attacker, "dazzled", turns, source=best.program.name)
            text = f"{best.program.name} blinds the attacker for {turns} turns."
            use.tell(Events.condition, text, condition="dazzled")

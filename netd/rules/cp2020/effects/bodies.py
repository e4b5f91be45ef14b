"""Effects on a runner's body and mind."""

from netd.core.state import Blow
from netd.core.times import HOUR, MINUTE, show_duration
from netd.rules import kit
from netd.rules.cp2020.actions import walking
from netd.rules.cp2020.casting import Use, effect, inflicting, lacks, never
from netd.rules.cp2020.mechanics import body, checks
from netd.rules.cp2020.model import Condition, Events, Hacker, Here, conditions, player, players, tell

_BREATH_MINUTES = 5


def _amount(use: Use, dice: str) -> int:
    """Damage, less what the victim's armour soaks up."""
    amount = use.roll(dice, "damage") - use.soaked
    if amount <= 0:
        use.tell(Events.blocked, f"{use.victim.name}'s armour soaks up all that {use.name} deals.")
    return max(0, amount)


@effect("wound", "runner", value="dice", worth=5)
def wound(use: Use, dice: str) -> None:
    with kit.harm.one_blow(use.here):
        if damage := _amount(use, dice):
            body.wound(use.here, use.victim, damage, use.name, soaked=use.soaked)


@effect("freeze", "runner", value="dice", fits=lacks("frozen"), worth=4)
def freeze(use: Use, dice: str) -> None:
    if turns := _amount(use, dice):
        use.inflict("frozen", turns)


# The victim can run programs, and cannot move.
hold = inflicting("hold", "held", "runner", value="dice", worth=4)
spazz = inflicting("spazz", "spazzed", "runner", value="dice", worth=2)
# Each turn, the victim must save against COOL less its STR to do anything.
vertigo = inflicting("vertigo", "falling", "runner", value="dice", worth=3)


@effect("bar-exit", "runner", "deck", value="dice", fits=lacks("barred"), worth=3)
def bar_exit(use: Use, dice: str) -> None:
    """It works on the nerves, even when it comes in by way of the deck."""
    if body.has_nerves_online(use.victim) or "electrical" in use.program.traits:
        use.inflict("barred", use.roll(dice, "duration"))


@effect("pinpoint", "runner", value="number", fits=never)
def pinpoint(use: Use, turns: str) -> None:
    """Finds the body of a victim who is still held after so many turns."""
    if not use.muzzled:
        use.add_condition("pinned", power=int(turns))


@effect("daze", "runner", value="dice", fits=lacks("dazed"), worth=4)
def daze(use: Use, dice: str) -> None:
    """Takes INT away for an hour."""
    use.add_condition("dazed", HOUR, power=(lost := use.roll(dice, "damage")))
    use.tell(Events.condition, f"{use.name} takes {lost} INT from {use.victim.name} for an hour.", condition="dazed")


def _lose_int(here: Here, person: Hacker, amount: int, by: str, fate: str) -> None:
    stats = person.sheet.stats
    if amount <= 0 or (amount >= stats.int and body.spared(here, person, by, fate, amount)):
        return
    stats.int, person.sheet.run.jolted = max(0, stats.int - amount), True
    kit.harm.wound(here, player(person), f"{by} burns {amount} INT out of {person.name}, for good.", by, amount)
    if not stats.int:
        body.kill(here, person, by, fate)


def _drain(use: Use, dice: str, fate: str) -> None:
    condition = use.inflict("draining", note=f"{dice} {use.soaked} {fate}")
    _drain_on(use.here, use.victim, condition)


@conditions.each_turn("draining")
def _drain_on(here: Here, person: Hacker, condition: Condition) -> None:
    dice, soaked, fate = condition.note.split(maxsplit=2)
    with kit.harm.one_blow(here):
        rolled = here.roll(dice, f"{condition.source}'s damage", plus={"armour": -int(soaked)}, to=players(person))
        if rolled.total <= 0:
            here.outcome(f"{person.name}'s armour soaks up all that {condition.source} deals.")
        _lose_int(here, person, rolled.total, condition.source, fate)


@effect("brainwipe", "runner", value="dice", fits=lacks("draining"), worth=6)
def brainwipe(use: Use, dice: str) -> None:
    """Burns INT each turn until the victim leaves or kills it. At 0 they are dead."""
    _drain(use, dice, "dead")


@effect("hollow", "runner", value="dice", fits=lacks("draining"), worth=6)
def hollow(use: Use, dice: str) -> None:
    """As brainwipe, but the body lives."""
    _drain(use, dice, "mindless")


@effect("possess", "runner", value="dice", worth=5)
def possess(use: Use, dice: str) -> None:
    """Burns INT once. At 0 another personality takes the victim's place."""
    with kit.harm.one_blow(use.here):
        _lose_int(use.here, use.victim, use.roll(dice, "damage"), use.name, "with someone else's personality")


@effect("knock-out", "runner", value="dice", worth=5)
def knock_out(use: Use, hours: str) -> None:
    turns = use.roll(hours, "hours") * HOUR
    use.add_condition("unconscious", turns)
    body.drop(use.here, use.victim, f"is knocked out by {use.name} for {show_duration(turns)}", loud=True)


@effect("stop-breath", "runner", worth=6)
def stop_breath(use: Use, _: str) -> None:
    """The victim does not breathe until they wake or are given first aid."""
    if not body.spared(use.here, use.victim, use.name, "breath"):
        use.add_condition("breathless")
        use.tell(Events.condition, f"{use.victim.name} stops breathing.", loud=True, condition="breathless")


@conditions.each_turn("breathless")
def _suffocate(here: Here, person: Hacker, condition: Condition) -> None:
    """After five minutes, a save each minute, each harder. `power` is 1 once one has failed."""
    minutes, seconds = divmod(here.turn - condition.since, MINUTE)
    if not conditions.get(person.sheet, "unconscious"):
        conditions.discard(person.sheet, condition)
    elif condition.power:
        if not seconds:
            _lose_int(here, person, 1, condition.source, "dead")
        if conditions.get(person.sheet, "breathless"):
            _choke(here, person, condition)
    elif minutes >= _BREATH_MINUTES and not seconds:
        condition.power = int(
            not checks.of(here).save(here, person, "go without air", "body", minutes - _BREATH_MINUTES)
        )
        here.outcome(
            f"{person.name} {'begins to suffocate' if condition.power else 'lasts another minute without air'}."
        )


@effect("choke", "runner", value="dice", fits=lacks("choking"), worth=6)
def choke(use: Use, dice: str) -> None:
    """Chokes the victim for so many rounds more than its STR, or until they jack out."""
    rounds = use.roll(dice, "rounds") + use.strength
    use.inflict("choking", rounds * use.here.settings.physical_round)


@conditions.each_turn("choking")
def _choke(here: Here, person: Hacker, condition: Condition) -> None:
    if body.round_is_up(here, condition) and not person.sheet.dead:
        with kit.harm.one_blow(here):
            damage = here.roll("1d6", "choking", to=players(person)).total
            body.wound(here, person, damage, condition.source, raw=True)


@effect("vomit", "runner", value="dice", fits=lacks("nauseous"), worth=3)
def vomit(use: Use, minutes: str) -> None:
    """One who sits fouls their deck; one who lies chokes until they jack out. Either is ill for so many minutes."""
    sheet = use.victim.sheet
    use.add_condition("nauseous", use.roll(minutes, "minutes of nausea") * MINUTE)
    use.add_condition("choking" if sheet.posture == "lying" else "fouled")
    result = "and begins to choke" if sheet.posture == "lying" else "all over the deck"
    use.tell(Events.condition, f"{use.victim.name} is violently sick, {result}.", loud=True, condition="nauseous")


@effect("terrify", "runner", value="dice", fits=lacks("terrified"), worth=3)
def terrify(use: Use, dice: str) -> None:
    """Unless they save against COOL less its STR, the victim bolts."""
    if not checks.of(use.here).save(use.here, use.victim, "keep their nerve", "cool", use.strength):
        direction = walking.random_direction(use.here, use.victim.name)
        use.inflict("terrified", use.roll(dice, "duration"), note=direction)
    else:
        use.here.outcome(f"{use.victim.name} faces {use.name} down.")


@conditions.each_turn("falling")
def _reel(here: Here, person: Hacker, condition: Condition) -> None:
    if person.queue[:1] == ["steel"] and not condition.note:
        return
    if condition.note or not checks.of(here).save(here, person, "fight the vertigo", "cool", condition.power):
        conditions.add(here, person.sheet, "reeling", 0)
        person.sheet.run.jolted = True
        tell(here, Events.condition, f"{person.name} can do nothing but hang on.", person, condition="reeling")
    else:
        here.outcome(f"{person.name} fights off the vertigo for this turn.")


@effect("electrocute", "runner", value="dice", fits=never)
def electrocute(use: Use, dice: str) -> None:
    """After a trace: the mains go through the deck, and through a victim who is still at it."""
    use.add_condition("ruined")
    use.tell(Events.deck_damaged, f"{use.name} sets {use.victim.name}'s deck on fire.")
    if use.victim.jacked_in:
        with kit.harm.one_blow(use.here):
            body.wound(use.here, use.victim, use.roll(dice, "damage"), use.name)
        body.drop(use.here, use.victim, "is blown out of the Net")


def land(here: Here, runner: Hacker, blow: Blow) -> None:
    """A blow that was held back. The kind of one that burns INT is the fate that it leaves its victim to."""
    match blow.kind:
        case "wound":
            body.wound(here, runner, blow.damage, blow.by, raw=True)
        case "death":
            body.kill(here, runner, blow.by)
        case "breath":
            hours = here.roll("1d6", f"{blow.by}'s hours", to=[runner]).total
            conditions.add(here, runner.sheet, "unconscious", hours * HOUR, source=blow.by)
            conditions.add(here, runner.sheet, "breathless", source=blow.by)
            tell(here, Events.condition, f"{runner.name} stops breathing.", runner, loud=True, condition="breathless")
        case fate:
            _lose_int(here, runner, blow.damage, blow.by, fate)

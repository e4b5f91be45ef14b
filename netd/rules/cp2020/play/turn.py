"""One turn in one system: what was set in motion, then everyone in order of initiative, then what wears off."""

from collections.abc import Sequence

from netd.core import orders, outcomes
from netd.core.prep import Ldl
from netd.rules.cp2020.actions import detection, upkeep
from netd.rules.cp2020.casting import launching
from netd.rules.cp2020.effects import breaching, software
from netd.rules.cp2020.mechanics import alarm, body, building, checks, deck, sight
from netd.rules.cp2020.model import Events, conditions, hooks, programs
from netd.rules.cp2020.model.state import Hacker, Here, everyone, held, player, present, settle_jolts, tell
from netd.rules.cp2020.play import defence, holding, npcs
from netwire.v1.internal_pb2 import Entry

_BEFORE_ALL = 1_000


def _still_here(here: Here, person: Hacker) -> bool:
    return not person.sheet.dead and (here.holds(person) or present(here, person))


def _is_bare(here: Here) -> bool:
    """Whether this is a city grid that is as it was built, with nobody there. Most steps pass a packet through one."""
    return not here.site.runners and isinstance(here.prep, Ldl) and here.system == building.city(here.prep)


def play(here: Here) -> None:
    if _is_bare(here):
        return
    _expire(here, here.turn - 1)
    if not here.online:
        alarm.power_off(here)
    hooks.turn_starts.fire(here)
    _carry_on(here)
    first = len(here.entries)
    order = _order(here)
    initiative = here.entries[first:]
    all_wait = all(each.resting_until > here.turn for each in here.runners)
    for person in holding.last_at_the_end(order):
        if not person:
            defence.play(here)
        elif not player(person):
            if present(here, person):
                npcs.act(here, person)
        elif _still_here(here, person):
            _act(here, person)
        holding.release(here)
    detection.look_round(here)
    holding.release(here)
    _show_if_fought(initiative, here.entries[first:])
    if all_wait and len(here.entries) == first + len(initiative) and not any(map(_was_chosen, initiative)):
        del here.entries[first:]  # nobody did anything, so nobody cares in what order
    breaching.finish_burrows(here)
    hooks.turn_ends.fire(here)
    _expire(here, here.turn)
    alarm.stand_down(here)
    upkeep.repair_if_due(here)
    for person in held(here):
        person.sheet.presence.swept = []
    settle_jolts(here)
    for runner in here.runners:
        sight.look(here, runner)


def _was_chosen(entry: Entry) -> bool:
    return entry.event.roll.fixed or entry.event.roll.typed


def _show_if_fought(initiative: list[Entry], since: list[Entry]) -> None:
    """A runner sees their initiative only in a turn in which they are attacked, or attack a person."""
    fighters = {reader for entry in since if entry.event.kind == Events.attack.name for reader in entry.to}
    outcomes.withhold([roll for roll in initiative if fighters.isdisjoint(roll.to)])


def _carry_on(here: Here) -> None:
    """Everything that goes on by itself."""
    launching.take_effect(here, None)
    for condition in list(here.system.conditions):
        if system_tick := conditions.each_system_turn.get(condition.kind):
            system_tick(here, condition)
    for person in held(here):
        if present(here, person):
            launching.take_effect(here, person)
        for condition in _ticking(person):
            if _still_here(here, person) and any(each is condition for each in _ticking(person)):
                with here.action():
                    conditions.each_turn[condition.kind](here, person, condition)
        if here.holds(person):
            body.heal(here, person)
    software.re_rezz_by_themselves(here)
    npcs.call_sysop(here)
    for runner in here.runners:
        npcs.loiter(here, runner)


def _ticking(person: Hacker) -> list[programs.Condition]:
    """The conditions that do something each turn. What is wrong with a deck waits while it is off the Net."""
    if not person.sheet.conditions:
        return []
    active = (each for each in person.sheet.conditions if each.kind in conditions.each_turn)
    return [each for each in active if person.jacked_in or conditions.kind_of(each).ends == "time"]


def _order(here: Here) -> list[Hacker | None]:
    """Who acts when; None is the system. Initiative is rolled only when someone has an opponent."""
    at_home = here.at_home
    inside: list[Hacker | None] = [*everyone(here), None]
    rivals = len(here.runners) > 1 and any(each.sheet.presence.hostile_until >= here.turn for each in here.runners)
    if not (here.runners and (rivals or here.system.people or defence.engaged(here))):
        return [*at_home, *inside]
    return [*at_home, *_by_initiative(here, inside)]


def _by_initiative(here: Here, actors: list[Hacker | None], depth: int = 0) -> list[Hacker | None]:
    if len(actors) < 2 or depth > 5:
        return actors
    rolls = [
        checks.of(here).initiative(here, each) - _BEFORE_ALL * bool(each and conditions.get(each.sheet, "wrong-footed"))
        for each in actors
    ]
    ties = ([each for each, own in zip(actors, rolls, strict=True) if own == roll] for roll in sorted({*rolls})[::-1])
    return [each for tied in ties for each in _by_initiative(here, tied, depth + 1)]


def _act(here: Here, runner: Hacker) -> None:
    if runner.jacked_in and conditions.helpless(runner.sheet):
        return
    actions = deck.actions(here, runner) if runner.jacked_in else 1
    actions -= sum(hooks.before_orders.each(here, runner))
    orders.act(here, runner, move=1, action=actions)


def _afflicted(here: Here) -> list[conditions.Holder]:
    """Whatever has a condition on it."""
    system = here.system
    holders: list[conditions.Holder] = [system, *system.fixtures, *_with_cargo(system.ice)]
    for person in held(here):
        holders += [person.sheet, *_with_cargo(person.sheet.deck.programs)]
    return [each for each in holders if each.conditions]


def _with_cargo(copies: Sequence[programs.Copy]) -> list[programs.Copy]:
    return [*copies, *[carried for copy in copies for carried in copy.cargo]]


def _expire(here: Here, turn: int) -> None:
    if not (afflicted := _afflicted(here)):
        return
    for person in held(here):
        for over in conditions.expire(person.sheet, turn):
            if over.kind not in ("reeling", "wrong-footed", "fallen") and not conditions.get(person.sheet, over.kind):
                text = f"{person.name} is no longer {conditions.kind_of(over).label}."
                tell(here, Events.recovered, text, person, condition=over.kind)
    for holder in afflicted:
        for over in conditions.expire(holder, turn):
            if over.kind == "reported":
                alarm.raid(here, over.source)


def next_turn(here: Here) -> int | None:
    if _is_bare(here):
        return None
    system, soon = here.system, here.turn + 1
    ticking = any(each.kind in conditions.each_system_turn for each in system.conditions)
    ticking = ticking or any(_ticking(each) or each.sheet.run.pending for each in held(here))
    ticking = ticking or (not here.online and alarm.has_learnt(here))
    if ticking or system.pending or system.people or defence.restless(here) or software.mending(here):
        return soon
    turns = [each.until for holder in _afflicted(here) for each in holder.conditions]
    turns += [wall.opens_at for wall in system.walls.values()]
    turns += [soon if body.is_untended(each) else each.sheet.heals_at for each in here.at_home]
    turns += [npcs.next_encounter(here, each) for each in here.runners]
    turns += [system.alarm.until if system.alarm else None]
    turns += [npcs.sysop_due(here) if here.runners else system.repair_at]
    turns += [turn for wanted in hooks.next_turn.each(here) for turn in wanted]
    return min((turn for turn in turns if turn is not None), default=None)

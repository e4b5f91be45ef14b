"""Running a program: the roll, and then its effects. Runners, sysops and ICE all come through here."""

from collections.abc import Iterable, Iterator

from netd.core.dice import Dice
from netd.core.names import in_sentence
from netd.rules.cp2020.casting import effect_registry, retrying, targets
from netd.rules.cp2020.casting.effect_registry import SENT, TARGET_KINDS, Target, Use
from netd.rules.cp2020.mechanics import alarm, body, checks, sight, tracing
from netd.rules.cp2020.model import Copy, Events, Ice, Tool, conditions, programs
from netd.rules.cp2020.model.state import (
    Hacker,
    Here,
    Pending,
    has_option,
    person_by_id,
    player,
    present,
    program_name,
    tell,
)
from netwire.v1.view_pb2 import Event

VERY_DIFFICULT = 25
_FAILURES = {  # by the kind of target
    **dict.fromkeys(["gate", "lock"], "fails to open"),
    **dict.fromkeys(["runner", "program", "infection", "trap"], "misses"),
    **dict.fromkeys(["wall", "deck", "system"], "fails to get through"),
    "remote": "fails to take control of",
}


def launch(use: Use) -> None:
    with use.here.action():
        _launch(use)


def _launch(use: Use) -> None:
    if not all(effect_registry.starting.each(use)) or _crashes(use):
        return
    for copy in (use.copy, use.carrier):
        if copy and use.user and use.user.jacked_in:
            copy.shown_until = use.here.turn + 1
    if use.target.kind == "up":
        put_up(use)
    elif use.target.kind != SENT:
        _strike(use)
    elif use.hit is not False:
        use.target.thing()
    if use.user and player(use.user) and not use.here.holds(use.user):
        return
    for copy in filter(None, (use.copy, use.carrier)):
        if has_option(use.here, copy, "one-use") and not copy.up:
            copy.derezzed = True
            use.tell(Events.derezzed, f"{program_name(use.here, copy)} is spent.")
    retrying.note_failure(use)
    effect_registry.finished.fire(use)


def _crashes(use: Use) -> bool:
    return any(crashes(use.here, copy, use.user) for copy in (use.carrier, use.copy) if copy)


def crashes(here: Here, copy: Copy, user: Hacker | None, *, secret: bool = False) -> bool:
    """Rolls for a program that is corrupted. A Demon that crashes takes its cargo down."""
    if not (flaw := conditions.get(copy, "flaky")):
        return False
    name, mishap = program_name(here, copy), ("crash", "no crash")
    if not here.roll(
        "1d100", f"{name} crashes", player(user), at_most=flaw.power, mishap=mishap, secret=secret
    ).success:
        return False
    for each, _ in programs.unfold([copy]):
        each.up = False
    tell(here, Events.crashed, f"{name} crashes.", user)
    return True


def put_up(use: Use) -> None:
    use.copy.up = use.hit = True
    if use.carrier:
        use.carrier.up = True
    tell(use.here, Events.program_up, f"{use.name} is up.", use.user, program=use.copy.id)
    effect_registry.put_up.fire(use)
    effect_registry.apply(use, use.program.on_use)


def _strike(use: Use) -> None:
    here, target = use.here, use.target
    check = TARGET_KINDS[target.kind].check
    if check in programs.ATTACKS:
        _show_hand(use)
    if use.ice and use.ice.owner:
        alarm.expect_repair(here)
    if effect_registry.ignores(use.program, target):
        use.hit = False
        use.tell(Events.ignored, f"{use.name} takes no interest in {target.name}.")
        return
    if (
        use.hit is None
        and target.kind in ("runner", "deck")
        and any(effect_registry.diverted.each(here, use.victim, use))
    ):
        use.hit = False
        return
    if use.hit is None:
        first = len(here.entries)
        use.hit = _roll(use)
        if not use.hit:
            _tell_failure(use, [entry.event for entry in here.entries[first:]])
    if target.kind == "runner":
        _protect(use)
    if use.hit and check == "anti-system":
        queue = use.victim.sheet.run.pending if target.kind == "deck" else here.system.pending
        by = use.user.id if use.user else ""
        queue.append(Pending(copy=tracing.plain(use.copy), strength=use.strength, by=by, at=use.origin))
        use.tell(Events.hit, f"{use.name} gets through to {target.name}.")
    else:
        effect_registry.apply(use, use.program.on_hit if use.hit else use.program.on_miss)
    effect_registry.apply(use, use.program.on_use)
    if use.hit and here.entries and here.entries[-1].event.HasField("roll"):  # no effect has had anything to say
        here.outcome(f"{use.name} takes effect on {in_sentence(target.name)}.")
    if use.hit and use.user and "conversation" in use.program.options:
        tell(here, Events.chat, f"{use.name}: {use.program.says or 'That is done.'}", use.user)
    _provoke(use)


def _tell_failure(use: Use, rolls: list[Event]) -> None:
    target = use.target
    name = in_sentence(target.name)
    fumbled = any(each.roll.verdict == "fumble" and f"{use.name} (" in each.text for each in rolls)
    text = f"{use.name} {'fumbles, and ' * fumbled}{_FAILURES.get(target.kind, 'fails to work on')} {name}."
    if target.kind == "runner" and (shield := next(effect_registry.defending.each(use.here, use.victim, use), None)):
        text = text if fumbled else f"{name}'s {shield.name} holds {use.name} off."
    elif not target.id:
        text = f"{use.name} fails to run."
    if use.readers:
        use.tell(Events.outcome, text)


def _show_hand(use: Use) -> None:
    """An attack gives away the attacker, and each side learns what the other is."""
    target, here = use.target, use.here
    if use.user and use.user.jacked_in and target.kind != "infection":
        use.user.sheet.presence.hostile_until = here.turn + 1
    if use.user and isinstance(target.thing, Ice):
        sight.identify(use.user, target.thing)
        target.name = sight.name_of(here, use.user, target.thing)
    if target.person and target.person is not use.user:
        target.person.sheet.run.jolted = True
        if use.user:
            sight.reveal(target.person, use.user.id)
        elif use.ice:
            sight.identify(target.person, use.ice)
        attacker = f"{use.user.name}'s {use.name}" if use.user else use.name
        use.tell(Events.attack, f"{attacker} attacks {target.name}.")


def _roll(use: Use) -> bool:
    here, aim = use.here, TARGET_KINDS[use.target.kind]
    if aim.defence:
        return checks.of(here).contest(here, aim.check, use.side, aim.defence(use))
    if aim.check == "controller":
        return checks.of(here).control(here, use.side, use.target.thing)
    return not aim.check or checks.of(here).utility(here, use.side)


def odds(use: Use) -> float:
    here, aim = use.here, TARGET_KINDS[use.target.kind]
    if aim.defence:
        return checks.of(here).contest_odds(here, aim.check, use.side, aim.defence(use))
    if aim.check == "controller":
        return checks.of(here).control_odds(here, use.side, use.target.thing)
    return checks.of(here).utility_odds(here, use.side) if aim.check else 1


def _protect(use: Use) -> None:
    here, victim = use.here, use.victim
    if use.hit and not body.has_nerves_online(victim) and "electrical" not in use.program.traits:
        use.hit = False
        use.tell(Events.blocked, f"{use.name} finds no nerves behind {victim.name}'s keyboard.")
    else:
        effect_registry.attacked.fire(here, victim, use)


def _provoke(use: Use) -> None:
    """What the system makes of a runner's program, once its effects are over."""
    here, user, target = use.here, player(use.user), use.target
    if use.has_option("noisy") and not use.user and target.person:
        alarm.raise_alarm(here, target.person, f"{use.name} is noisy", within=here.settings.noise_range)
    if not (user and present(here, user)) or target.person is user:
        return
    if use.has_option("noisy"):
        alarm.raise_alarm(here, user, f"{use.name} is noisy", within=here.settings.noise_range)
    if TARGET_KINDS[target.kind].check not in programs.ATTACKS:
        return
    alarm.offend(here, user)
    if target.kind == "system" and not use.hit:
        alarm.raise_alarm(here, user, f"{use.name} is stopped at the wall")
    elif isinstance(ice := target.thing, Ice) and not ice.owner and not conditions.barring(ice, "run"):
        ice.quarry, ice.lead = user.id, user.sheet.presence.at
        ice.fooled.pop(user.id, None)


def take_effect(here: Here, victim: Hacker | None) -> None:
    """Last turn's anti-system hits on a deck, or on the system."""
    queue = victim.sheet.run.pending if victim else here.system.pending
    hits, queue[:] = list(queue), []
    if hits and not victim:
        alarm.expect_repair(here)
    for hit in hits:
        if not victim or present(here, victim):
            target = targets.deck_of(victim) if victim else targets.whole_system(here)
            use = Use(here, hit.copy, target, person_by_id(here, hit.by), hit=True)
            use.strength, use.origin = hit.strength, hit.at
            effect_registry.apply(use, use.program.on_hit)


def attacks(here: Here, tools: Iterable[Tool], user: Hacker | None, victim: Hacker) -> Iterator[Use]:
    """Each worthwhile way to turn one of these programs on a person."""
    listed = not player(user) and targets.LISTED in victim.sheet.presence.revealed
    for tool in tools:
        sniffer = "sniffer" in programs.spec(here.catalogue, tool[0]).traits
        exposed = targets.programs_of(here, victim, idle=listed or sniffer)
        yield from worthwhile(here, [tool], user, [targets.body_of(victim), targets.deck_of(victim), *exposed])


def worthwhile(here: Here, tools: Iterable[Tool], user: Hacker | None, candidates: list[Target]) -> Iterator[Use]:
    for copy, carrier in tools:
        program = programs.spec(here.catalogue, copy)
        kinds = effect_registry.kinds_of(program)
        for target in candidates:
            fits = target.kind in kinds and not (target.known and effect_registry.ignores(program, target))
            if fits and effect_registry.useful(use := Use(here, copy, Target(**vars(target)), user, carrier)):
                yield use


def launch_best(choices: Iterable[Use]) -> None:
    if use := max(choices, key=merit, default=None):
        launch(use)


def merit(use: Use) -> float:
    """How much a defender wants to do this. Between two that are otherwise alike, the bigger dice win."""
    effects = effect_registry.meanings(use.program.on_hit, use.target.kind)
    amounts = (value for meaning, value in effects if meaning.value == "dice")
    most = max((dice.number * dice.sides for dice in map(Dice.read, amounts)), default=0)
    return odds(use) * max(meaning.worth for meaning in effect_registry.useful(use)) * (1 + min(most, 30) / 100)

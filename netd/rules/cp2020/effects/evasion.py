"""Passive effects that keep a runner from being seen, followed, traced or billed."""

from functools import partial

from netd.core.names import plural
from netd.rules import kit
from netd.rules.cp2020.actions import detection
from netd.rules.cp2020.casting import TARGET_KINDS, Target, Use, effect, effect_registry, launching, passive
from netd.rules.cp2020.casting.launching import VERY_DIFFICULT
from netd.rules.cp2020.mechanics import Side, Standing, checks, deck, sight, tracing
from netd.rules.cp2020.model import Events, Hacker, Here, Ice, conditions, hooks, programs, tell


@passive("hide", hooks.hidden, ("all", "programs"), "precaution")
def hide_from_people(up: list[Standing], here: Here, person: Hacker) -> bool:
    return any(each.value == "all" for each in up)


@passive("hide", detection.stealth)
def hide(up: list[Standing], here: Here, hider: Hacker, seeker: frozenset[str], by_program: bool) -> Side | None:
    fooling = (each for each in up if by_program or each.value == "all")
    sides = (detection.cover(each.program, each.strength(here, seeker), hider) for each in fooling)
    return max(sides, key=lambda side: side.strength + side.bonus["invisible"], default=None)


@effect_registry.put_up
def _vanish(use: Use) -> None:
    """Each program that had seen them has to find them again."""
    if use.user and programs.does(use.program.while_up, "hide"):
        for ice in use.here.system.ice:
            ice.sees = [each for each in ice.sees if each != use.user.id]


@hooks.cloaked
def _under_cover(here: Here, ice: Ice) -> bool:
    """A stealth program on a grid hides those of its side that share its square, or that carry it."""
    company = programs.unfold(each for each in here.system.ice if each.at == ice.at and each.owner == ice.owner)
    up = (programs.spec(here.catalogue, copy).while_up for copy, carrier in company if deck.working(copy, carrier))
    return any(programs.value_of(effects, "hide") == "all" for effects in up)


@passive("evade", tracing.misleading, advice="precaution")
def evade(up: list[Standing], here: Here, quarry: Hacker, tracker: Side, traits: frozenset[str]) -> bool:
    """Whether the first of them leads a tracker off on a false trail."""
    trail = Side(up[0].program.name, up[0].strength(here, traits), quarry)
    return not checks.of(here).contest(here, "evasion", tracker, trail, unseen=True)


@passive("evade", hooks.followed)
def mislead(up: list[Standing], here: Here, runner: Hacker, ice: Ice) -> None:
    if ice.tracked.get(runner.id, -1) >= here.turn:
        return
    if not evade(up, here, runner, detection.side_of(here, ice), programs.traits(here.catalogue, ice)):
        ice.tracked[runner.id] = here.turn + here.settings.detection_every
        return
    conditions.add(here, ice, "misled", here.roll(here.settings.misled_for, "turns on the false trail").total)
    ice.quarry, ice.sees = "", []
    if not sight.hidden_ice(here, runner, ice):
        tell(here, Events.misled, f"{sight.name_of(here, runner, ice)} goes off on a false trail.", runner)


@passive("mask", hooks.trace_value, "number", "precaution")
def mask(up: list[Standing], here: Here, runner: Hacker) -> int:
    """Its value goes with the STR that it runs at, as static does."""

    def value(each: Standing) -> int:
        full = programs.written(here.catalogue, each.copy).strength
        return int(each.value) * each.strength(here) // full if full else int(each.value)

    return deck.add_up((each, value(each)) for each in up)


@passive("static", hooks.link_security, advice="drawback")
def add_up(up: list[Standing], here: Here, runner: Hacker) -> int:
    return deck.total(here, up)


@passive("static", hooks.excuse)
def lose_carrier(up: list[Standing], here: Here, runner: Hacker) -> str:
    return "loses the carrier in the static"


@effect("split", "up", value="dice")
def split(use: Use, dice: str) -> None:
    """Makes so many copies of the runner's icon and signal. Running it again soon makes the same number."""
    use.copy.marks = {key: value for key, value in use.copy.marks.items() if not key.startswith("known to ")}
    roll, key = partial(use.roll, dice, "copies"), f"doubles of {use.copy.program}"
    if use.user and use.copy.marks.get("copies") == 0:  # the last of them has fallen
        use.user.tries.pop(key, None)
    copies = kit.retries.kept(use.here, use.user, key, use.here.settings.retry_wait, roll) if use.user else roll()
    use.copy.marks["copies"] = copies
    use.tell(Events.decoys, f"{use.name} surrounds {use.target.name} with {plural(copies, 'double')}.")


@passive("decoys", tracing.misleading, advice="precaution")
def draw_trace(up: list[Standing], here: Here, quarry: Hacker, tracer: Side, traits: frozenset[str]) -> bool:
    copies = sum(each.copy.marks.get("copies", 0) for each in up)
    return here.pick(range(copies + 1), f"which signal {tracer.name} follows") != 0


@passive("decoys", effect_registry.diverted)
def draw_attack(up: list[Standing], here: Here, victim: Hacker, use: Use) -> bool:
    """Whether the attack falls on a copy of the victim's icon."""
    decoys, carrier, program, _ = up[0]
    copies = decoys.marks.get("copies", 0)
    if not copies or (known := f"known to {use.copy.id}") in decoys.marks:
        return False
    if use.user:
        real = checks.of(here).task(here, use.user, f"pick out the real {victim.name}", VERY_DIFFICULT)
    else:
        real = here.pick(range(copies + 1), f"which icon {use.name} goes for") == 0
    if real:
        if "recognition" in use.program.options:
            decoys.marks[known] = 1
        return False
    double = Side(program.name, programs.toughness(here.catalogue, decoys), victim)
    if not checks.of(here).contest(here, TARGET_KINDS[use.target.kind].check, use.side, double):
        use.tell(Events.decoyed, f"{use.name} goes for one of {victim.name}'s doubles, and misses.")
        return True
    decoys.marks["copies"] = copies - 1
    decoys.damage += use.roll(programs.value_of(use.program.on_hit, "wound") or "1d6", "damage")
    use.tell(Events.decoyed, f"{use.name} destroys one of {victim.name}'s doubles.")
    if copies <= 1 or not programs.toughness(here.catalogue, decoys):
        decoys.up, decoys.derezzed = False, True
        use.tell(Events.derezzed, f"{program.name} de-rezzes.")
        if copies <= 1 and "regrows" in program.traits:
            decoys.derezzed, decoys.damage = False, 0
            launching.put_up(Use(here, decoys, Target("up", person=victim), victim, carrier))
    return True

"""The orders that concern a runner's own programs: run, drop, load, unload, and the care of the deck."""

from collections.abc import Iterator
from functools import partial

from netd.core.names import spaced
from netd.core.orders import FREE, Option, Refused, Unavailable, unavailable
from netd.rules import kit
from netd.rules.cp2020.actions import approaching
from netd.rules.cp2020.casting import TARGET_KINDS, WHILE_UP, Target, Use, effect_registry, launching, retrying
from netd.rules.cp2020.mechanics import deck
from netd.rules.cp2020.model import Copy, Events, conditions, hooks, programs, when
from netd.rules.cp2020.model.state import Hacker, Here, has_option, program_name, takes, tell
from netwire.v1.view_pb2 import Offer

_NEEDS = {
    "wall": "a wall beside you",
    "gate": "a closed gate beside you",
    "lock": "a locked file at hand",
    "remote": "a remote of its kind, beside you or located",
    "virtual": "a virtual beside you",
    "program": "a program in sight",
    "runner": "a person in sight",
    "deck": "a person in sight",
    "system": "a fort",
}


def possible(here: Here, person: Hacker) -> Iterator[Use]:
    """Every use that a person could make of their programs now."""
    in_reach: dict[str, list[Target]] = {}
    for copy, carrier in deck.runnable(here, person):
        for kind in effect_registry.kinds_of(programs.spec(here.catalogue, copy)):
            if not (person.jacked_in or TARGET_KINDS[kind].at_home):
                continue
            if kind not in in_reach:
                in_reach[kind] = list(TARGET_KINDS[kind].targets(here, person))
            if kind == "up":
                if not copy.up:
                    yield Use(here, copy, in_reach[kind][0], person, carrier)
            elif others := [each for each in in_reach[kind] if each.thing is not copy]:
                yield from launching.worthwhile(here, [(copy, carrier)], person, others)


def wordless(here: Here, person: Hacker) -> Iterator[Use]:
    """Those for which the user has nothing to type."""
    ready = (use for use in possible(here, person) if not retrying.reason(use))
    return (use for use in ready if not any(each.blank for each in effect_registry.useful(use)))


def known_odds(use: Use) -> float | None:
    target = use.target
    theirs = target.person is not None and target.person is not use.user
    return launching.odds(use) if TARGET_KINDS[target.kind].check and target.known and not theirs else None


def _is_precaution(use: Use) -> bool:
    """Whether it guards against something, and better than whatever is up."""
    advice = {name: WHILE_UP[name].advice for effect in use.program.while_up for name in effect if name in WHILE_UP}
    up = (deck.standing(use.here, use.runner, name) for name in advice if advice[name] == "precaution")
    own = programs.strength(use.here.catalogue, use.copy, use.carrier)
    return "drawback" not in advice.values() and any(
        all(each.strength(use.here) < own for each in alike) for alike in up
    )


def offer(use: Use) -> Option:
    target = use.target
    blank = next((each.blank for each in effect_registry.useful(use) if each.blank), None)

    def act(words: str = "") -> None:
        use.words = words
        launching.launch(use)

    intent = Offer.PREPARE if target.kind == "up" and _is_precaution(use) else target.intent
    if target.kind == "own" and not use.runner.jacked_in and programs.does(use.program.on_hit, "restore"):
        intent = Offer.RECOVER
    if intent == Offer.FIGHT and TARGET_KINDS[target.kind].check not in programs.ATTACKS:
        intent = Offer.NONE
    name = target.name if target.known else target.name[:1].lower() + target.name[1:]  # "a big black dog"
    option = Option(
        f"{use.copy.id} {target.id}".strip(),
        f"Run {use.name}{f' on {name}' if target.id else ''}",
        act,
        thing=target.id.split()[0] if target.at or target.kind == "remote" else use.copy.id,
        takes=takes(use.runner),
        blank=blank,
        odds=known_odds(use),
        intent=intent,
        goal=target.goal,
        facts=[f"at {target.at}"] if target.kind in ("program", "icon") and target.at else [],
        group=deck.group(use.runner),
        reason=retrying.reason(use),
    )
    if target.kind == "lock" and target.person is use.user:
        option.thing, option.group = target.thing.id, Offer.FILES
    if has_option(use.here, use.copy, "one-use"):
        option.warning = f"{use.name} de-rezzes after one run."
    return option


def _keys_out_of_reach(here: Here, runner: Hacker) -> Iterator[Option]:
    """For each locked file that they hold, the programs in their library that could be run on it."""
    for file in (each for each in runner.sheet.files if each.lock):
        for copy in runner.sheet.library:
            if "lock" in effect_registry.kinds_of(program := programs.spec(here.catalogue, copy)):
                label, reason = f"Run {program.name} on your copy of {file.name}", "load it into the deck first"
                yield unavailable(f"{copy.id} {file.id}", label, reason, file.id, Offer.FILES)


@hooks.verb("run")
def run(here: Here, runner: Hacker) -> Iterator[Option]:
    """Run a program, on a target if it needs one. Stealth and protection stay up until you drop them."""
    conditions.require(runner, "menu", online=None)
    for use in possible(here, runner):
        option = offer(use)
        if approaching.opens(use) and use.target.at == approaching.next_barrier(here, runner):
            option.intent = Offer.BREACH
        yield option
    yield from _keys_out_of_reach(here, runner)
    raise _CannotRun(here, runner)


class _CannotRun(Refused):
    """Why a program of the runner's is not on offer. It speaks only of their own deck, so it gives nothing away."""

    def __init__(self, here: Here, runner: Hacker) -> None:
        self._here, self._runner = here, runner

    def given(self, words: str) -> str:
        here, runner = self._here, self._runner
        named = [each for each in programs.unfold(deck.owned(runner.sheet)) if f"{words}-".startswith(f"{each[0].id}-")]
        if not named:
            return ""
        copy, _ = max(named, key=lambda each: len(each[0].id))
        program = programs.spec(here.catalogue, copy)
        if all(each is not copy for each, _ in deck.loaded(runner)):
            return f"{program.name} is in your library. Load it between runs."
        if all(each is not copy for each, _ in deck.runnable(here, runner)):
            state = "de-rezzed" if copy.derezzed else "packed" if copy.packed else conditions.barring(copy, "run")
            barred = next(filter(None, hooks.bars_program.each(here, runner, copy)), "")
            return f"{program.name} is {state}." if state else barred or f"{program.name} cannot run inside that Demon."
        if wait := next(filter(None, (retrying.reason(use) for use in possible(here, runner) if use.copy is copy)), ""):
            return f"{program.name} has failed, and {wait}."
        if targets := [use.target for use in possible(here, runner) if use.copy is copy]:
            named_ones = [f"{each.id} ({each.name})" for each in targets if each.id]
            return f"Its targets are: {', '.join(named_ones)}." if named_ones else ""
        if copy.up:
            return f"{program.name} is up already."
        needs = " or ".join(dict.fromkeys(_NEEDS[kind] for kind in effect_registry.kinds_of(program) if kind in _NEEDS))
        return f"{program.name} needs {needs}." if needs else f"{program.name} has nothing to work on here."


@hooks.verb("drop", steady=True)
def drop(here: Here, runner: Hacker) -> Iterator[Option]:
    """Shut down a program that is up. It takes no time."""
    conditions.require(runner, "menu", online=None)

    def lower(copy: Copy, name: str) -> None:
        for each, _ in programs.unfold([copy]):
            each.derezzed |= each.up and has_option(here, each, "one-use")
            each.up = False
        tell(here, Events.program_down, f"{name} is down.", runner, program=copy.id)
        if not here.beat.passes:
            hooks.acted_between_turns.fire(here, runner)

    for copy, _ in deck.loaded(runner):
        if copy.up:
            name = program_name(here, copy)
            yield Option(
                copy.id, f"Drop {name}", partial(lower, copy, name), thing=copy.id, takes=FREE, group=deck.group(runner)
            )


@hooks.verb("unpack", steady=True)
def unpack(here: Here, runner: Hacker) -> Iterator[Option]:
    """Unpack a packed program, if there is room for it. It can run a turn or two later."""
    conditions.require(runner, "menu", online=None)

    def expand(copy: Copy, name: str) -> None:
        if runner.jacked_in:
            conditions.add(here, copy, "unpacking", copy.packed - 1)
        copy.packed = 0
        tell(here, Events.unpacked, f"{name} unpacks.", runner, program=copy.id)

    for copy in runner.sheet.deck.programs:
        program = programs.spec(here.catalogue, copy)
        if copy.packed:
            more, act = program.mu - programs.size(here.catalogue, copy), partial(expand, copy, program.name)
            reason = deck.shortage(here, runner, more) if more > deck.free(here, runner) else ""
            label, group = f"Unpack {program.name}", deck.group(runner)
            yield Option(copy.id, label, act, copy.id, takes(runner), group=group, reason=reason)


@hooks.verb("load", when=when.at_home, group=Offer.LOADOUT)
def load(here: Here, runner: Hacker) -> Iterator[Option]:
    """Between runs, move a program from your library into the deck, or into a Demon: load stun into imp."""
    conditions.require(runner, "menu", online=False)
    sheet = runner.sheet

    def put(copy: Copy, demon: Copy | None) -> None:
        deck.remove(runner, copy)
        (demon.cargo if demon else sheet.deck.programs).append(copy)
        into = f" into {program_name(here, demon)}" if demon else ""
        tell(here, Events.loaded, f"{runner.name} loads {program_name(here, copy)}{into}.", runner)
        hooks.loaded.fire(here, runner, copy)

    demons = [each for each in sheet.deck.programs if "demon" in programs.spec(here.catalogue, each).functions]
    room = deck.free(here, runner)
    for copy in sheet.library:
        name, size = program_name(here, copy), programs.size(here.catalogue, copy)
        if size <= room:
            yield Option(copy.id, f"Load {name}", partial(put, copy, None), copy.id, FREE, facts=[f"{size} MU"])
        else:
            yield unavailable(copy.id, f"Load {name}", deck.shortage(here, runner, size), copy.id)
        for demon in demons:
            if not programs.cargo_fault(here.catalogue, demon, [*demon.cargo, copy]):
                label = f"Load {name} into {program_name(here, demon)}"
                yield Option(f"{copy.id} into {demon.id}", label, partial(put, copy, demon), copy.id, FREE)
    if any(programs.size(here.catalogue, copy) > room for copy in sheet.library):
        raise Refused(f"The deck has {room} MU free. A Demon carries up to twice its own MU.")


@hooks.verb("unload", when=when.at_home, group=Offer.LOADOUT)
def unload(here: Here, runner: Hacker) -> Iterator[Option]:
    """Between runs, move a program from the deck to your library."""
    conditions.require(runner, "menu", online=False)

    def take(copy: Copy, name: str) -> None:
        deck.remove(runner, copy)
        for each, _ in programs.unfold([copy]):
            each.up = False
        runner.sheet.library.append(copy)
        tell(here, Events.unloaded, f"{runner.name} unloads {name}.", runner)

    for copy, _ in deck.loaded(runner):
        name = program_name(here, copy)
        yield Option(copy.id, f"Unload {name}", partial(take, copy, name), copy.id, FREE)


def _needs_reboot(here: Here, runner: Hacker) -> bool:
    infected = any(
        kind.ends == "reboot" and not kind.secret for kind in map(conditions.kind_of, runner.sheet.conditions)
    )
    return infected or any(
        copy.derezzed or copy.damage for copy, _ in deck.loaded(runner) if _reloads(here, runner, copy)
    )


def _reloads(here: Here, runner: Hacker, copy: Copy) -> bool:
    """Whether the deck has a clean copy on a chip. A rival keeps one of every program."""
    clean = (each.program for each in runner.sheet.library if not (each.derezzed or each.damage))
    return here.is_rival(runner) or copy.program in clean


@hooks.verb("reboot", when=when.at_home, group=Offer.LOADOUT)
def reboot(here: Here, runner: Hacker) -> Iterator[Option]:
    """Between runs, switch the deck off and on. It clears viruses, and reloads broken programs that have a backup."""
    conditions.require(runner, "menu", online=False)

    def restart() -> None:
        conditions.end(runner.sheet, "reboot")
        for copy, _ in deck.loaded(runner):
            copy.up = False
            if _reloads(here, runner, copy):
                copy.derezzed, copy.damage, copy.conditions = False, 0, []
        tell(here, Events.rebooted, f"{runner.name} reboots the deck.", runner)

    intent = Offer.PREPARE if _needs_reboot(here, runner) else Offer.NONE
    yield Option("", "Reboot the deck", restart, thing="deck", takes=FREE, intent=intent)


@hooks.verb("repair", when=when.at_home, group=Offer.LOADOUT)
def repair(here: Here, runner: Hacker) -> Iterator[Option]:
    """Between runs, pay to mend the deck."""
    conditions.require(runner, "menu", online=False)
    sheet = runner.sheet

    def mend(kind: str, cost: int) -> None:
        conditions.remove(sheet, kind)
        kit.money.move(here, runner, -cost, "repair")
        tell(here, Events.repaired, f"{runner.name} has the deck repaired for {cost:,}eb.", runner)

    for kind in dict.fromkeys(each.kind for each in sheet.conditions if conditions.kind_of(each).ends == "repair"):
        cost, label = here.settings.repair_costs.get(kind, 0), f"Repair the deck ({spaced(kind)})"
        if cost > sheet.money:
            raise Unavailable(label, f"The repair costs {cost:,}eb, and you have {sheet.money:,.0f}eb.", "deck")
        yield Option(kind, label, partial(mend, kind, cost), "deck", FREE, intent=Offer.PREPARE, price=cost)

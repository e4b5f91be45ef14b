"""Bugs acted out, in a runner's deck and in a fort. A hidden one is rolled for in secret, until it has shown itself."""

from collections.abc import Iterator
from dataclasses import replace

from netd.core.here import asked_often
from netd.core.names import plural
from netd.core.shapes import Problem, unknown_name
from netd.core.squares import distance
from netd.rules import kit
from netd.rules.cp2020.casting import SENT, Use, effect_registry, retrying, targets
from netd.rules.cp2020.mechanics import alarm, deck
from netd.rules.cp2020.model import Copy, Events, Program, conditions, flaws, hooks, programs
from netd.rules.cp2020.model.flaws import BUGS, CONFLICT, USES
from netd.rules.cp2020.model.state import Hacker, Here, World, held, person_by_id, player, program_name, tell
from netd.rules.cp2020.workshop import bench, pricing

SHOWN = "bug "  # and its name: a mark on a copy whose hidden bug has struck
_SLOWING = {"slow": 1, "sluggish": 3}


def of(here: Here, copy: Copy) -> list[str]:
    return programs.bugs(here.catalogue, copy)


def bearers(use: Use, bug: str) -> list[Copy]:
    """Those that have this bug, of the program and the Demon that runs it."""
    return [copy for copy in (use.copy, use.carrier) if copy and bug in of(use.here, copy)]


def found(here: Here, copy: Copy) -> list[str]:
    """The hidden bugs that its owner knows of."""
    hidden = programs.spec(here.catalogue, copy).hidden_bugs
    return [name for name in hidden if name in flaws.PLAIN or SHOWN + name in copy.marks]


def forget(copy: Copy) -> None:
    copy.marks = {mark: value for mark, value in copy.marks.items() if not mark.startswith(SHOWN)}


def _knows(here: Here, copy: Copy, bug: str) -> bool:
    return bug in programs.spec(here.catalogue, copy).bugs or bug in found(here, copy)


def strikes(use: Use, bug: str, chances: int = 1) -> Copy | None:
    """The program or its Demon, if it has this bug and that comes up on so many faces of a d6."""
    for copy in bearers(use, bug):
        why, secret = f"{program_name(use.here, copy)}'s bug ({bug.replace('-', ' ')})", not _knows(use.here, copy, bug)
        if not use.here.roll("1d6", why, player(use.user), at_least=chances + 1, secret=secret).success:
            return copy
    return None


def show(use: Use, bug: str, what: str, copy: Copy | None = None) -> None:
    copy = copy or bearers(use, bug)[0]
    copy.marks[SHOWN + bug] = 1
    if use.user:
        use.user.sheet.run.jolted = use.user.jacked_in
    witness = use.user or use.target.person
    name = program_name(use.here, copy) if use.user or not witness else "A program"
    tell(use.here, Events.bug, f"{name} {what}.", witness, bug=bug)


def derezz(copy: Copy) -> None:
    for each, _ in programs.unfold([copy]):
        each.up = False
    copy.derezzed = True


def misfires(use: Use) -> bool:
    """Rolls for each bug as the program fires. True if it comes to nothing."""
    for copy in bearers(use, "limited-use"):
        copy.marks[USES] = _uses(use.here, use.user, copy) - 1
    if strikes(use, "corrupt"):
        _corrupt(use)
    if strikes(use, "locks-up"):
        _lock_up(use)
    for bug, chances in (("crashes-often", 1), ("unstable", 2)):
        if crashed := strikes(use, bug, chances):
            derezz(crashed)
            show(use, bug, "crashes and de-rezzes", crashed)
            return True
    if not _mutate(use):
        return True
    if strikes(use, "hangs", 3):
        show(use, "hangs", "hangs")
        return True
    if use.target.kind in ("runner", "deck", "system", SENT) and strikes(use, "backfires") and not _turn_round(use):
        return True
    if bearers(use, "dud") and use.target.kind != "up":
        use.hit, use.program = False, replace(use.program, on_use=[], on_miss=[])
        tell(use.here, Events.missed, f"{use.name} runs, and nothing comes of it.", use.user)
    return not use.copy.up and bool(conditions.get(use.copy, "overwritten"))


def will_not_start(use: Use) -> bool:
    if bearers(use, "wont-run"):
        show(use, "wont-run", "will not run")
        return True
    if not use.user and _conflict(use.here, [*alarm.own_ice(use.here)], use.copy):
        use.here.tell(Events.bug, f"{use.name} cannot run: another program conflicts with it.", bug="conflicts")
        return True
    return False


def _lock_up(use: Use) -> None:
    turns = use.here.roll("1d10", f"{use.name}'s lock-up", player(use.user)).total
    holder, kind = (use.user.sheet, "held") if use.user else (use.ice or use.copy, "frozen")
    conditions.add(use.here, holder, kind, turns, source=use.name)
    text = f"locks up{f', and holds {use.user.name} fast' if use.user else ''} for {plural(turns, 'turn')}"
    show(use, "locks-up", text)


def _turn_round(use: Use) -> bool:
    """Aims it at its user. A fort has no body, so its anti-personnel program only misses."""
    show(use, "backfires", "backfires")
    if use.user:
        bodily = "anti-personnel" in use.program.functions if use.target.kind == SENT else use.target.kind == "runner"
        use.target = targets.body_of(use.user) if bodily else targets.deck_of(use.user)
    elif use.target.kind == "deck" and use.here.is_fort:
        use.target = targets.whole_system(use.here)
    else:
        return False
    use.hit = True
    return True


def _corrupt(use: Use) -> None:
    """One MU at random. The programs lie at the start of memory in the order that they were loaded."""
    here, why = use.here, f"the memory that {use.name} corrupts"
    if not use.user:
        if held := alarm.own_ice(here):
            conditions.add(here, here.pick(held, why), "useless", source=use.name)
        show(use, "corrupt", "corrupts the system's memory")
        return
    sheet = use.user.sheet
    blocks = [copy for copy in sheet.deck.programs for _ in range(programs.size(here.catalogue, copy))]
    block = here.pick(range(max(1, sheet.deck.mu)), why)
    if block < len(blocks) and not conditions.get(victim := blocks[block], "overwritten"):
        conditions.add(here, victim, "overwritten", source=use.name)
        conditions.add(here, sheet, "bad-memory", source=use.name, note=victim.id)
        victim.up = False
        show(use, "corrupt", f"corrupts 1 MU, and {program_name(here, victim)} with it")
        return
    if block >= deck.used(here.catalogue, sheet):
        conditions.add(here, sheet, "bad-memory", source=use.name)
    show(use, "corrupt", "corrupts 1 MU")


@effect_registry.finished
def _break_on_failure(use: Use) -> None:
    for copy in bearers(use, "fragile") if use.hit is False else ():
        derezz(copy)
        show(use, "fragile", "fails, and de-rezzes", copy)
    _erase_spent(use.here)


def _uses(here: Here, owner: Hacker | None, copy: Copy) -> int:
    if USES not in copy.marks:
        why, secret = f"{program_name(here, copy)}'s uses", not _knows(here, copy, "limited-use")
        copy.marks[USES] = here.roll("1d6", why, player(owner), secret=secret).total
    return copy.marks[USES]


def _spent(here: Here, copy: Copy) -> bool:
    idle = copy.marks.get(USES, 1) <= 0 and not (copy.up or conditions.get(copy, "away"))
    return idle and "limited-use" in of(here, copy)


@hooks.turn_ends
def _erase_spent(here: Here) -> None:
    """A program that stays up lasts until it comes down, and one that is sent out until it is back."""
    for person in held(here):
        for copy in [copy for copy in bench.owned(person) if copy.marks and _spent(here, copy)]:
            deck.remove(person, copy)
            text = f"{program_name(here, copy)} is used up, and erases itself."
            tell(here, Events.bug, text, person, bug="limited-use")
    for copy, _ in programs.unfold(here.system.ice):
        if _spent(here, copy):
            derezz(copy)
            del copy.marks[USES]
            here.tell(Events.bug, f"{program_name(here, copy)} is used up.", bug="limited-use")


@hooks.turn_ends
def _die_out_of_range(here: Here) -> None:
    """A fort's program is tied to its post."""
    for ice in here.system.ice:
        if not ice.derezzed and "limited-range" in of(here, ice):
            owner = person_by_id(here, ice.owner)
            anchor = owner.sheet.presence.at if owner else "" if ice.owner else ice.post
            if not anchor or distance(ice.at, anchor) > here.settings.workshop.limited_range:
                derezz(ice)
                ice.sees, ice.quarry = [], ""
                text = f"{program_name(here, ice)} is out of range, and dies."
                here.tell(Events.bug, text, [ice.owner] if ice.owner else [], bug="limited-range")


@hooks.speed
def _slowness(here: Here, person: Hacker) -> hooks.Parts:
    running = programs.unfold(deck.active(here, person))
    return [("slow code", -sum(_SLOWING.get(bug, 0) for copy, _ in running for bug in of(here, copy)))]


@asked_often
def _buggy(here: Here, copies: list[Copy]) -> list[tuple[Copy, Program]]:
    codes = [(copy, programs.written(here.catalogue, copy)) for copy, _ in programs.unfold(copies)]
    return [(copy, code) for copy, code in codes if code.bugs or code.hidden_bugs]


def _conflict(here: Here, resident: list[Copy], copy: Copy) -> Copy | None:
    """The resident program that keeps this one from running."""
    for other, code in _buggy(here, resident):
        if other is not copy and not other.derezzed:
            classes = programs.written(here.catalogue, copy).functions
            if any(CONFLICT + name in (*code.bugs, *code.hidden_bugs) for name in classes):
                return other
    return None


@hooks.bars_program
def _barred(here: Here, person: Hacker, copy: Copy) -> str:
    if _spent(here, copy):
        return "used up"
    return "in conflict" if _conflict(here, person.sheet.deck.programs, copy) else ""


@hooks.loaded
def _move_in(here: Here, runner: Hacker, copy: Copy) -> None:
    if "limited-use" in of(here, copy):
        _uses(here, runner, copy)
    for other, _ in deck.loaded(runner):
        if _conflict(here, [copy], other):
            other.up = False
            text = f"{program_name(here, other)} will not run beside {program_name(here, copy)}."
            tell(here, Events.bug, text, runner)
            copy.marks |= {SHOWN + bug: 1 for bug in of(here, copy) if bug.startswith(CONFLICT)}


def _mutate(use: Use) -> bool:
    """Self-Modifying Code: on a d10, 1 crashes it and 10 makes it stronger for good. False if it crashes."""
    if "self-modifying-code" not in use.program.options:
        return True
    if use.user and retrying.at_leisure(use):  # or it would be run again and again until it was perfect
        if kit.retries.standing(use.here, use.user, key := f"rewrite {use.copy.program}"):
            return True
        kit.retries.note(use.here, use.user, key, use.here.settings.retry_wait)
    face = use.here.roll("1d10", f"{use.name} rewrites itself", player(use.user)).total
    if face == 1:
        derezz(use.copy)
        tell(use.here, Events.crashed, f"{use.name} rewrites itself badly, and de-rezzes.", use.user)
    elif face == 10 and programs.written(use.here.catalogue, use.copy).strength < pricing.MOST_STRENGTH:
        bench.own_code(use.here, use.copy).strength += 1
        use.strength += not use.carrier
        tell(use.here, Events.grown, f"{use.name} rewrites itself, and gains 1 STR.", use.user)
    return face != 1


@hooks.program_notes
def _notes(here: Here, owner: Hacker, copy: Copy) -> Iterator[str]:
    yield from map(programs.spoken, dict.fromkeys([*programs.spec(here.catalogue, copy).bugs, *found(here, copy)]))
    if USES in copy.marks and _knows(here, copy, "limited-use"):
        yield f"{plural(copy.marks[USES], 'use')} left"
    if bench.UNTESTED in copy.marks:
        yield "beta"
    if _barred(here, owner, copy) and any(each is copy for each, _ in deck.loaded(owner)):
        yield "will not start"


NAMES = [*(name for name in BUGS if name != "conflicts"), *pricing.CONFLICTS]


@hooks.check_program
def _check(program: Program, world: World) -> Iterator[Problem]:
    for key in ("bugs", "hidden_bugs"):
        for index, name in enumerate(getattr(program, key)):
            yield from unknown_name((key, index), "bug", name, NAMES)

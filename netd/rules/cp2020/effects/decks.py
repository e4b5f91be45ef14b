"""Effects on a cyberdeck."""

from collections.abc import Sequence
from dataclasses import replace

from netd.core.names import plural
from netd.rules.cp2020.actions import files, running, walking
from netd.rules.cp2020.casting import Use, effect, inflicting, lacks, launching, never
from netd.rules.cp2020.mechanics import Side, alarm, body, checks, deck, tracing
from netd.rules.cp2020.model import Condition, Copy, Events, conditions, hooks, programs
from netd.rules.cp2020.model.state import Hacker, Here, everyone, person_by_id, present, program_name, tell

_WIPED_ON = 2


def some(here: Here, among: list[Copy], count: int) -> list[Copy]:
    """So many programs at random, each once."""
    left = list(among)
    chosen: list[Copy] = []
    while left and len(chosen) < count:
        chosen.append(left.pop(here.pick(range(len(left)), "which program is hit")))
    return chosen


def _break(use: Use, fault: str, why: str) -> None:
    use.add_condition(fault)
    use.tell(Events.deck_damaged, f"{use.name} {why}.", condition=fault)


@effect("hang-up", "deck", worth=3)
@effect("crash", "deck", value="dice", worth=3)
def hang_up(use: Use, _: str) -> None:
    body.drop(use.here, use.victim, f"is cut off by {use.name}")


@effect("burn-out", "deck", worth=4)
def burn_out(use: Use, _: str) -> None:
    _break(use, "burnt-out", f"burns out {use.victim.name}'s interface chip")
    hang_up(use, "")


@effect("rot", "deck", worth=5)
def ruin(use: Use, _: str) -> None:
    """Destroys the deck, and every program in it."""
    use.victim.sheet.deck.programs = []
    _break(use, "ruined", f"ruins {use.victim.name}'s deck and all that is in it")
    hang_up(use, "")


@effect("lock-out", "deck", value="dice", worth=3)
@effect("blackout", "deck", value="dice", worth=3)
def lock_out(use: Use, dice: str) -> None:
    """Dumps the runner, who cannot jack in for so many turns."""
    use.inflict("locked-out", use.roll(dice, "duration"))
    hang_up(use, "")


haywire = inflicting("haywire", "haywire", "deck", value="dice", worth=3)
drag = inflicting("drag", "dragged", "deck", worth=2)  # one action fewer each turn, until a reboot
erode = inflicting("erode", "eroding", "deck", worth=3)  # one file or program is lost each turn, until a reboot
loop = inflicting("loop", "looped", "deck", value="dice", worth=3)  # the runner can move, and do nothing else
tangle = inflicting("tangle", "tangled", "deck", worth=3)
scramble = inflicting("scramble", "scrambled", "deck", value="dice", worth=2)  # each move goes in a random direction


@conditions.each_turn("haywire")
def _launch_at_random(here: Here, person: Hacker, _: Condition) -> None:
    for _action in range(deck.actions(here, person)):
        if present(here, person) and (choices := list(running.wordless(here, person))):
            use = here.pick(choices, "what the deck launches")
            tell(here, Events.misfire, f"{person.name}'s deck launches {use.name} by itself.", person)
            launching.launch(use)


@conditions.each_turn("eroding")
def _lose_one(here: Here, person: Hacker, condition: Condition) -> None:
    sheet = person.sheet
    carried = [file for file in sheet.files if file.id in sheet.run.carried]
    if not (count := len(sheet.deck.programs) + len(carried)):
        return
    index = here.pick(range(count), f"what {condition.source} eats") - len(carried)
    sheet.run.jolted = True
    if index < 0:
        text = f"{condition.source} eats {carried[index].name}."
        files.destroy(here, person, carried[index], text, kind=Events.program_erased)
    else:
        name = program_name(here, sheet.deck.programs.pop(index))
        tell(here, Events.program_erased, f"{condition.source} eats {name}.", person)


@effect("put-out-eyes", "deck", fits=lacks("blind"), worth=3)
def put_out_eyes(use: Use, _: str) -> None:
    _break(use, "blind", f"burns out {use.victim.name}'s video circuits")


@effect("skid", "deck", fits=lacks("skidding"), worth=2)
def skid(use: Use, _: str) -> None:
    use.inflict("skidding", note=walking.random_direction(use.here, use.victim.name))


def _has_programs(use: Use) -> bool:
    return bool(use.user) or bool(use.victim.sheet.deck.programs)


@effect("erase", "deck", value="dice", fits=_has_programs, worth=3)
def erase(use: Use, dice: str) -> None:
    for copy in some(use.here, use.victim.sheet.deck.programs, use.roll(dice, "programs")):
        _wipe(use, copy)


def _wipe(use: Use, copy: Copy) -> None:
    deck.remove(use.victim, copy)
    tell(use.here, Events.program_erased, f"{use.name} erases {program_name(use.here, copy)}.", use.victim)


@effect("disable", "deck", value="dice", fits=_has_programs, worth=3)
def disable(use: Use, dice: str) -> None:
    """So many programs are out for 2d6 turns, and each may be lost for good."""
    hit = some(use.here, use.victim.sheet.deck.programs, use.roll(dice, "programs"))
    turns = use.roll("2d6", "duration")
    for copy in hit:
        if use.roll("1d10", "wipe") <= _WIPED_ON:
            _wipe(use, copy)
        else:
            conditions.add(use.here, copy, "disabled", turns, source=use.name)
            text = f"{use.name} disables {program_name(use.here, copy)} for {plural(turns, 'turn')}."
            tell(use.here, Events.condition, text, use.victim, condition="disabled")


@effect("corrupt", "deck", value="dice", fits=_has_programs, worth=2)
def corrupt(use: Use, dice: str) -> None:
    """Of so many programs, those no stronger than it are useless, and the rest crash some of the time."""
    for copy in some(use.here, use.victim.sheet.deck.programs, use.roll(dice, "programs")):
        percent = 100 * use.strength // max(1, programs.spec(use.here.catalogue, copy).strength)
        conditions.remove(copy, "flaky", "useless")
        conditions.add(use.here, copy, "useless" if percent >= 100 else "flaky", power=percent, source=use.name)
        for each, _ in programs.unfold([copy]):
            each.up = False
        result = "is useless" if percent >= 100 else f"will crash {percent}% of the time"
        tell(use.here, Events.condition, f"{program_name(use.here, copy)} {result}.", use.victim, condition="corrupted")


def _unsteady(person: Hacker) -> list[Copy]:
    return [copy for copy, _ in deck.loaded(person) if copy.up and conditions.get(copy, "flaky")]


@hooks.turn_starts
def _crash_while_up(here: Here) -> None:
    for person in everyone(here):
        for copy in _unsteady(person):
            if copy.up and launching.crashes(here, copy, person, secret=True):
                person.sheet.run.jolted = True


@hooks.next_turn
def _next_crash(here: Here) -> list[int]:
    return [here.turn + 1 for runner in here.runners if _unsteady(runner)]


def plunder(here: Here, victim: Hacker | None, theft: Condition) -> None:
    """One turn of a theft from a deck, or from the system. The thief goes for the dearest program that it can take."""
    owner, _, name = theft.note.partition(" ")
    person = person_by_id(here, owner)
    thieves: Sequence[Copy] = person.sheet.deck.programs if person else here.system.ice if victim else []
    thief = next((each for each in thieves if each.id == name and deck.working(each)), None)
    among: Sequence[Copy] = victim.sheet.deck.programs if victim else alarm.own_ice(here)
    fitting = (
        each for each in among if thief and not programs.cargo_fault(here.catalogue, thief, [*thief.cargo, each])
    )
    free = (each for each in fitting if not (each.derezzed or files.protected(here, each)))
    loot = max(free, key=lambda each: programs.spec(here.catalogue, each).cost, default=None)
    if not (thief and loot):
        conditions.discard(victim.sheet if victim else here.system, theft)
    elif here.turn - theft.since + 1 >= programs.size(here.catalogue, loot):
        theft.since = here.turn + 1
        if victim:
            deck.remove(victim, loot)
        thief.cargo.append(replace(tracing.plain(loot), id="", up=False))
        programs.complete(here.catalogue, deck.owned(person.sheet) if person else [thief])
        text = f"{theft.source} makes off with {program_name(here, loot)}."
        tell(here, Events.program_stolen, text, victim, person, loud=not victim)
        if not victim:
            alarm.erase_ice(here, loot, person, "stolen")


@effect("steal", "deck", fits=lacks("plundered"), worth=2)
def steal(use: Use, _: str) -> None:
    """Moves programs from the deck into the Demon, at one MU a turn. A password has to be beaten first."""
    here, padlock = use.here, use.victim.sheet.deck.padlock
    if padlock and not checks.of(here).contest(here, "decryption", use.side, Side("the password", padlock, use.victim)):
        use.tell(Events.blocked, f"{use.victim.name}'s password keeps {use.name} out.")
    else:
        use.inflict("plundered", note=f"{use.user.id if use.user else ''} {use.copy.id}")


@conditions.each_turn("plundered")
def _plunder(here: Here, victim: Hacker, theft: Condition) -> None:
    plunder(here, victim, theft)


@effect("lodge", "deck", fits=lacks("lodged"), worth=2)
def lodge(use: Use, _: str) -> None:
    """A trap that moves into the deck, erasing what it must, and punishes each try at jacking out."""
    sheet, mu = use.victim.sheet, min(use.program.mu, use.victim.sheet.deck.mu)
    if conditions.get(sheet, "lodged"):
        return
    use.inflict("lodged", note=str(mu))
    while deck.free(use.here, use.victim) < 0 and sheet.deck.programs:
        _wipe(use, use.here.pick(sheet.deck.programs, f"what {use.name} erases"))
    while deck.free(use.here, use.victim) < 0 and sheet.run.carried:
        lost = sheet.run.carried.pop()
        for file in [each for each in sheet.files if each.id == lost]:
            files.destroy(use.here, use.victim, file, f"{use.name} overwrites {file.name}.", kind=None)


@effect("tag", "deck", value="number", fits=never)
def tag(use: Use, bonus: str) -> None:
    """A trap that helps every trace on whoever copies its file. They are not told."""
    if use.words == "copy":
        use.add_condition("tagged", power=int(bonus))
        use.here.tell(Events.condition, f"{use.name} tags {use.victim.name}.", about=use.victim, condition="tagged")


@effect("brand", "deck", value="text", fits=lacks("branded"))
def brand(use: Use, slogan: str) -> None:
    """Covers the runner's icon with a slogan, for all to see, until the run ends."""
    use.inflict("branded", note=slogan)

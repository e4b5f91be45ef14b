"""The kinds of target that a program can have: which are within reach, and what defends each."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from netd.core.here import asked_often
from netd.core.prep import File
from netd.rules.cp2020.casting import effect_registry
from netd.rules.cp2020.casting.effect_registry import Target, TargetKind, Use
from netd.rules.cp2020.mechanics import Side, deck, grid, sight
from netd.rules.cp2020.model import Copy, Hacker, Here, Ice, Remote, conditions, program_name, programs
from netwire.v1.view_pb2 import Offer

LISTED = "deck-listed"  # among what is `revealed` of a runner whose programs the system has read


def body_of(person: Hacker) -> Target:
    return Target("runner", person.id, person.name, person.sheet.presence.at, person=person)


def deck_of(person: Hacker) -> Target:
    return Target("deck", f"{person.id}-deck", person.name, person.sheet.presence.at, person=person)


def icon_of(here: Here, ice: Ice, viewer: Hacker | None = None) -> Target:
    known = not viewer or sight.knows_program(viewer, ice)
    traits = programs.traits(here.catalogue, ice)
    return Target("program", ice.id, sight.name_of(here, viewer, ice), ice.at, ice, None, traits, known)


def programs_of(here: Here, person: Hacker, *, idle: bool = False) -> Iterator[Target]:
    """Those that are up or have just run; with `idle`, all of them, even inside a Demon."""
    for copy, carrier in deck.loaded(person):
        showing = copy.up or copy.shown_until >= here.turn
        if not copy.derezzed and (idle or (showing and not carrier)):
            name = f"{person.name}'s {program_name(here, copy)}"
            traits = programs.traits(here.catalogue, copy)
            yield Target("program", f"{person.id}-{copy.id}", name, person.sheet.presence.at, copy, person, traits)


def remote(machine: Remote) -> Target:
    return Target("remote", machine.id, machine.name, machine.at, machine, None, frozenset({machine.kind}))


def whole_system(here: Here, kind: str = "system") -> Target:
    return Target(kind, "system", here.name)


def threatens(here: Here, other: Hacker, person: Hacker) -> bool:
    role = other.sheet.role
    return role in ("sysop", "rival") or (role == "netwatch" and person.sheet.wanted)


def _people(part: Callable[[Hacker], Target], here: Here, person: Hacker) -> Iterator[Target]:
    for other in sight.people_in_view(here, person):
        yield replace(part(other), intent=Offer.FIGHT if threatens(here, other, person) else Offer.NONE)


def _programs(here: Here, person: Hacker) -> Iterator[Target]:
    for ice in sight.ice_in_view(here, person):
        if ice.owner != person.id:
            target = icon_of(here, ice, person)
            dangerous = not target.known or target.traits & programs.ATTACKS
            if person.id in ice.sees and dangerous and not conditions.barring(ice, "run"):
                target.intent = Offer.FIGHT
            yield target
    for other in sight.people_in_view(here, person):
        yield from _showing(here, other)


@asked_often
def _showing(here: Here, person: Hacker) -> list[Target]:
    return list(programs_of(here, person))


def _infections(here: Here, person: Hacker) -> Iterator[Target]:
    for condition in person.sheet.conditions:
        if conditions.kind_of(condition).killable:
            yield Target("infection", condition.kind, condition.source, "", condition, person, intent=Offer.FIGHT)


def _walls(here: Here, person: Hacker) -> Iterator[Target]:
    if person.jacked_in:
        ground = grid.ground(here, person.id)
        for at in ground.near[person.sheet.presence.at]:
            if at in ground.solid and grid.is_wall(here.system, at):
                yield Target("wall", at, f"the wall at {at}", at)


def _gates(here: Here, person: Hacker) -> Iterator[Target]:
    for gate in here.system.gates if person.jacked_in else ():
        if not gate.open and sight.beside(here, person, gate.at):
            yield Target("gate", gate.id, f"the gate at {gate.at}", gate.at, gate)


@asked_often
def files_in_reach(here: Here, person: Hacker) -> list[Target]:
    """The system's files that they are beside, then their own."""
    near = [each for each in sight.files(here, person) if sight.beside(here, person, each.at)] if person.line else []
    held = {each.id for each in person.sheet.files}
    found = []
    for file in near:
        wanted = Offer.RETAKE if file.id in held else Offer.TAKE
        found.append(Target("file", file.id, file.name, file.at, file, intent=wanted, goal=file.id))
    for file in person.sheet.files:
        name = f"my {file.id}" if any(each.id == file.id for each in near) else file.id
        found.append(Target("file", name, f"your copy of {file.name}", "", file, person))
    return found


def _locks(here: Here, person: Hacker) -> Iterator[Target]:
    for target in files_in_reach(here, person):
        if target.thing.lock:
            yield replace(target, kind="lock")


def _open_files(here: Here, person: Hacker) -> Iterator[Target]:
    for target in files_in_reach(here, person):
        if not target.thing.lock:
            yield replace(target, intent=Offer.NONE)


def _wrecks(here: Here, person: Hacker) -> Iterator[Target]:
    for file in here.system.damaged if person.jacked_in else ():
        if sight.beside(here, person, file.at):
            yield Target("wreck", file.id, f"what is left of {file.name}", file.at, file)


def trap_id(file: File) -> str:
    return f"trap-{file.id}"


def _traps(here: Here, person: Hacker) -> Iterator[Target]:
    for file in sight.files(here, person) if person.jacked_in else ():
        if file.trap and trap_id(file) in person.sheet.presence.revealed and sight.sees_square(here, person, file.at):
            yield Target("trap", trap_id(file), f"the trap in {file.name}", file.at, file)


def _remotes(here: Here, person: Hacker) -> Iterator[Target]:
    found = person.sheet.presence.revealed
    wired = here.system.remotes if person.jacked_in else []
    inside = [each for each in wired if each.id in found or sight.beside(here, person, each.at)]
    near = [each for each in person.sheet.nearby if each.id in person.sheet.located]
    for machine in (*inside, *(each for each in near if all(each.id != other.id for other in inside))):
        yield replace(target := remote(machine), intent=Offer.OPERATE if machine.at else Offer.NONE, goal=machine.id)
        if machine.kind == "phone":
            traits = target.traits | {"eavesdropping"}
            yield replace(target, id=f"{machine.id} calls", name=f"the calls on {machine.name}", traits=traits)


def _own(here: Here, person: Hacker) -> Iterator[Target]:
    for copy, _ in deck.loaded(person):
        name, traits = program_name(here, copy), programs.traits(here.catalogue, copy)
        yield Target("own", copy.id, name, "", copy, person, traits)


def _virtuals(here: Here, person: Hacker) -> Iterator[Target]:
    for virtual in here.system.virtuals if person.jacked_in else ():
        if sight.beside(here, person, virtual.at):
            yield Target("virtual", virtual.id, virtual.name, virtual.at, virtual)


def _system(kind: str, here: Here, person: Hacker) -> Iterator[Target]:
    if here.is_fort and person.jacked_in:
        yield whole_system(here, kind)


def _area(kind: str, here: Here, person: Hacker) -> Iterator[Target]:
    if person.jacked_in:
        yield Target(kind, name=here.name)


def _icons(here: Here, person: Hacker) -> Iterator[Target]:
    return (replace(each, kind="icon", intent=Offer.NONE) for each in _programs(here, person) if not each.known)


def _body_defence(use: Use) -> Side:
    shield = next(effect_registry.defending.each(use.here, use.victim, use), None)
    return shield or Side(f"resist {use.name}", 0, use.victim)


def _program_defence(use: Use) -> Side:
    copy: Copy = use.target.thing
    name = program_name(use.here, copy)
    intellect = programs.wits(use.here.catalogue, copy) if isinstance(copy, Ice) else None
    return Side(name, programs.toughness(use.here.catalogue, copy), use.target.person, intellect=intellect)


def _trap_defence(use: Use) -> Side:
    trap = programs.spec(use.here.catalogue, Copy(program=use.target.thing.trap))
    return Side(trap.name, trap.strength)


def _wall_defence(use: Use) -> Side:
    return Side("the data wall", grid.wall_strength(use.here.system, use.target.at))


def _gate_defence(use: Use) -> Side:
    return Side("the gate", use.target.thing.strength)


def _deck_defence(use: Use) -> Side:
    return Side("the deck", use.victim.sheet.deck.wall, use.victim)


def _oneself(kind: str, here: Here, person: Hacker) -> list[Target]:
    return [Target(kind, name=person.name, person=person)]


target_kinds = {
    "runner": TargetKind(partial(_people, body_of), "anti-personnel", _body_defence),
    "deck": TargetKind(partial(_people, deck_of), "anti-system", _deck_defence),
    "program": TargetKind(_programs, "anti-ic", _program_defence),
    "infection": TargetKind(_infections, "anti-ic", lambda use: Side(use.target.name, use.target.thing.power)),
    "trap": TargetKind(_traps, "anti-ic", _trap_defence),
    "system": TargetKind(partial(_system, "system"), "anti-system", _wall_defence),
    "gate": TargetKind(_gates, "decryption", _gate_defence, ("decryption", "intrusion")),
    "lock": TargetKind(_locks, "decryption", lambda use: Side("the lock", use.target.thing.lock), at_home=True),
    "wall": TargetKind(_walls, "intrusion", _wall_defence),
    "remote": TargetKind(_remotes, "controller", at_home=True),
    "machines": TargetKind(partial(_system, "machines"), "controller"),
    "own": TargetKind(_own, "utility", at_home=True),
    "file": TargetKind(_open_files, "utility", at_home=True),
    "wreck": TargetKind(_wrecks, "utility"),
    "virtual": TargetKind(_virtuals, "utility", functions=("utility", "detection")),
    "self": TargetKind(partial(_oneself, "self"), "utility", at_home=True),
    "area": TargetKind(partial(_area, "area"), functions=("detection",)),
    "icon": TargetKind(_icons, functions=("detection",)),
    "surface": TargetKind(partial(_area, "surface"), "utility"),
    "up": TargetKind(partial(_oneself, "up"), at_home=True),
}

"""Files and keys: read, copy, edit and erase, and the traps that lie in them."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Unpack

from netd.core import secrets
from netd.core.orders import FREE, Option, Refused, unavailable
from netd.core.prep import File
from netd.core.shapes import read_id
from netd.rules import kit
from netd.rules.cp2020.actions import approaching, detection
from netd.rules.cp2020.casting import TARGET_KINDS, Target, Use, effect_registry, launching, targets
from netd.rules.cp2020.mechanics import alarm, checks, deck, sight, virtuals
from netd.rules.cp2020.mechanics.virtuals import short_text
from netd.rules.cp2020.model import Copy, Events, Ice, conditions, hooks, programs, when
from netd.rules.cp2020.model.state import Hacker, Here, program_name, takes, tell
from netd.rules.kit.telling import Telling
from netwire.v1.view_pb2 import Offer


def has_code(here: Here, runner: Hacker, file: File) -> bool:
    sheet = runner.sheet
    own = file.id in sheet.codes and not file.at
    return own or file.flow in sheet.knows.keys or f"code-{file.id}" in sheet.presence.revealed


def spring(here: Here, runner: Hacker, file: File, how: str) -> bool:
    """Sets off a file's trap, if it has one. True if the runner can go on with what they were doing."""
    if not file.trap or has_code(here, runner, file):
        return True
    online, trap = runner.jacked_in, Copy(program=file.trap, id=targets.trap_id(file))
    program = programs.spec(here.catalogue, trap)
    if any(each is file for each in runner.sheet.files):
        file.trap = ""
    if program.on_trip:
        effect_registry.apply(Use(here, trap, targets.deck_of(runner), words=how, hit=True), program.on_trip)
    elif attack := max(launching.attacks(here, [(trap, None)], None, runner), key=launching.merit, default=None):
        tell(here, Events.trap, f"{program.name} leaps out of {file.name}.", runner, loud=True)
        launching.launch(attack)
    able = not (runner.sheet.dead or conditions.helpless(runner.sheet))
    return here.holds(runner) and runner.jacked_in == online and able


def _touch(here: Here, runner: Hacker, target: Target, how: str) -> bool:
    if not target.person:
        alarm.offend(here, runner)
        for virtual in (each for each in here.system.virtuals if each.at == target.at):
            virtuals.remember(virtual, runner, "meddled with something here.")
    return spring(here, runner, target.thing, how)


def _open_files(here: Here, runner: Hacker) -> list[Target]:
    conditions.require(runner, "menu", online=None)
    found = targets.files_in_reach(here, runner)
    if found and all(each.thing.lock for each in found):
        raise Refused("It is locked. Run a decryption program on it.")
    return [each for each in found if not each.thing.lock]


def _group(target: Target) -> Offer.Group:
    return Offer.FILES if target.person else Offer.SCENE


def _locked(here: Here, runner: Hacker, verb: str) -> Iterator[Option]:
    """What the lock on each file at hand keeps them from doing."""
    conditions.require(runner, "menu", online=None)
    for target in targets.files_in_reach(here, runner):
        if target.thing.lock:
            reason = "it is locked. Run a decryption program on it, or find its key"
            yield unavailable(target.id, f"{verb} {target.name}", reason, target.thing.id, _group(target))


def _carry(runner: Hacker, file: File) -> File:
    """During a run, a new file takes up the deck's memory."""
    if runner.jacked_in and file.id not in runner.sheet.run.carried:
        runner.sheet.run.carried.append(file.id)
    return file


def keep(here: Here, runner: Hacker, file: File, text: str = "", under: str = "", source: str = "") -> File:
    """Gives a runner a copy of a file, in place of their earlier copy of that same file, or `under` a chosen id."""
    return _carry(runner, kit.files.copy(here, runner, file, text, under=under or _id_for(runner, file), source=source))


def _id_for(runner: Hacker, file: File) -> str:
    held = runner.sheet.files
    earlier = (each.id for each in held if file.origin and (each.origin, each.flow) == (file.origin, file.flow))
    return next(earlier, "") or kit.files.free_id(file, (each for each in held if each.text != file.text))


def read_new(words: str) -> File:
    """A file from what a player has typed, as NAME: TEXT."""
    name, _, text = (each.strip() for each in words.partition(":"))
    read_id(short_text(name))
    return File(name=name, text=text)


def make(here: Here, runner: Hacker, file: File, text: str) -> None:
    while any(each.id == file.id for each in runner.sheet.files):
        file.id = f"{file.id[:50]}-{len(runner.sheet.files)}"
    runner.sheet.files.append(_carry(runner, file))
    tell(here, Events.file_made, text, runner, file=file.id)


def room_for(here: Here, runner: Hacker, file: File) -> bool:
    under = _id_for(runner, file)
    old = next((each.size for each in runner.sheet.files if each.id == under), 0)
    return file.size - old * (under in runner.sheet.run.carried) <= deck.free(here, runner)


@hooks.verb("read", when=targets.files_in_reach)
def read(here: Here, runner: Hacker) -> Iterator[Option]:
    """Read a file of your own, or one that you are beside."""

    def show(target: Target) -> None:
        if _touch(here, runner, target, "read"):
            secrets.read_file(here, runner, target.thing)

    yield from _locked(here, runner, "Read")
    for target in _open_files(here, runner):
        act = partial(show, target)
        yield Option(target.id, f"Read {target.name}", act, target.thing.id, takes(runner), group=_group(target))


@hooks.verb("copy")
def copy(here: Here, runner: Hacker) -> Iterator[Option]:
    """Copy a file that you are beside into free memory, or a program that cannot fight back and is not protected."""
    conditions.require(runner, "menu")

    def take(target: Target) -> None:
        if _touch(here, runner, target, "copy") and room_for(here, runner, target.thing):
            keep(here, runner, target.thing).trap = ""

    def clone(ice: Ice, name: str) -> None:
        taken = Copy(program=ice.program, design=deepcopy(ice.design))
        runner.sheet.deck.programs.append(taken)
        programs.complete(here.catalogue, deck.owned(runner.sheet))
        tell(here, Events.program_copied, f"{runner.name} copies {name}.", runner)

    for ice in _helpless_ice(here, runner):
        program = programs.spec(here.catalogue, ice)
        if not protected(here, ice) and program.mu <= deck.free(here, runner):
            yield Option(ice.id, f"Copy {program.name}", partial(clone, ice, program.name), ice.id)
    files = [each for each in _open_files(here, runner) if not each.person]
    for target in files:
        if room_for(here, runner, target.thing):
            label = f"Copy {target.name}"
            yield Option(target.id, label, partial(take, target), target.id, intent=target.intent, goal=target.goal)
        else:
            yield unavailable(
                target.id, f"Copy {target.name}", deck.shortage(here, runner, target.thing.size), target.id
            )
    if not all(room_for(here, runner, each.thing) for each in files):
        raise Refused(f"The deck has only {deck.free(here, runner)} MU free.")


@hooks.verb("upload", when=kit.files.can_upload)
def upload(here: Here, runner: Hacker) -> Iterator[Option]:
    """Leave a copy of a file of yours in a memory that you are beside."""
    conditions.require(runner, "menu")
    system = here.system
    stores = [each.at for each in system.fixtures if each.kind == "memory"] + [each.at for each in system.files]
    stores = stores or [each.at for each in system.fixtures if each.kind == "cpu"]
    near = [at for at in stores if sight.beside(here, runner, at) and sight.sees_square(here, runner, at)]
    if not (here.is_fort and near):
        raise Refused("Stand beside one of a fort's memories to upload a file.")

    def leave(file: File) -> None:
        alarm.offend(here, runner)
        kit.files.upload(here, runner, file, near[0])

    yield from kit.files.uploads(here, runner, leave)


def protected(here: Here, copy: Copy) -> bool:
    """Whether a program is proof against copying."""
    traits = programs.traits(here.catalogue, copy)
    return bool(traits & {"anti-ic", "anti-personnel"}) and "copyable" not in traits and not copy.marks.get("cracked")


def _helpless_ice(here: Here, runner: Hacker) -> Iterator[Ice]:
    for ice in sight.ice_in_view(here, runner):
        meek = conditions.barring(ice, "run") or not detection.vigilant(here, ice)
        if meek and sight.beside(here, runner, ice.at) and sight.knows_program(runner, ice) and not ice.owner:
            yield ice


@hooks.verb("edit", prose=True, when=targets.files_in_reach)
def edit(here: Here, runner: Hacker) -> Iterator[Option]:
    """Change a file: give its new text, or OLD => NEW to change a part."""

    def rewrite(target: Target, words: str) -> None:
        if _touch(here, runner, target, "edit"):
            kit.files.rewrite(here, runner, target.thing, words, loud=not target.person)

    for target in _open_files(here, runner):
        option = Option(target.id, f"Edit {target.name}", partial(rewrite, target), target.thing.id, takes(runner))
        yield kit.files.editing(here, runner, target.thing, replace(option, group=_group(target)))


def _erasing(here: Here, runner: Hacker, copy: Copy) -> Option:
    name = program_name(here, copy)

    def delete() -> None:
        deck.remove(runner, copy)
        tell(here, Events.program_erased, f"{runner.name} erases {name}.", runner)
        if isinstance(copy, Ice):
            if here.settings.notices_erased_ice:
                alarm.offend(here, runner)
                deck.derezz(here, copy)
            alarm.erase_ice(here, copy, runner)

    option = Option(f"program {copy.id}", f"Erase {name}", delete, copy.id, takes(runner))
    option.group, option.confirm = deck.group(runner), f"Erase {name}? You cannot get it back."
    return option


@hooks.verb("erase", when=when.among_ice)
def erase_ice(here: Here, runner: Hacker) -> Iterator[Option]:
    """Erase a helpless program that you are beside: erase program NAME."""
    conditions.require(runner, "menu", online=None)
    for ice in _helpless_ice(here, runner) if runner.jacked_in else ():
        option = _erasing(here, runner, ice)
        if here.is_fort and here.settings.notices_erased_ice:
            option.warning = "The fort will notice, and raise the alarm."
        yield option


@hooks.verb("erase", steady=True)
def erase_own(here: Here, runner: Hacker) -> Iterator[Option]:
    """A program of your own can be erased while it is not up."""
    conditions.require(runner, "menu", online=None)
    return (_erasing(here, runner, copy) for copy, _ in deck.loaded(runner) if not copy.up)


@hooks.verb("erase", when=targets.files_in_reach)
def erase_file(here: Here, runner: Hacker) -> Iterator[Option]:
    """To erase a file, give its name alone."""
    conditions.require(runner, "menu", online=None)

    def wipe(target: Target) -> None:
        if _touch(here, runner, target, "erase"):
            destroy(here, runner, target.thing, f"{runner.name} erases {target.name}.", loud=not target.person)

    for target in targets.files_in_reach(here, runner):
        if target.person or not target.thing.lock:
            option = Option(target.id, f"Erase {target.name}", partial(wipe, target), target.thing.id, takes(runner))
            yield kit.files.erasing(here, runner, target.thing, replace(option, group=_group(target)))


def destroy(here: Here, by: Hacker | None, file: File, text: str, **how: Unpack[Telling]) -> None:
    """A fort can bring one of its own back from a backup."""
    here.system.erased += [each for each in here.system.files if each is file and here.is_fort]
    kit.files.erase(here, by, file, text, **how)


def unlock(here: Here, readers: list[Hacker], target: Target, text: str) -> None:
    if not target.person:
        here.system.locks.setdefault(target.thing.id, target.thing.lock)
    kit.files.unlock(here, next(iter(readers), None), target.thing, text, to=readers, kind=Events.opened)


@hooks.verb("open")
def open_with_key(here: Here, runner: Hacker) -> Iterator[Option]:
    """Open a gate or a locked file that you have the key to. It needs no roll."""
    conditions.require(runner, "menu", online=None)

    def turn_key(target: Target) -> None:
        text = f"{runner.name}'s key opens {target.name}."
        if target.kind == "gate":
            target.thing.open = True
            sight.look(here, runner)
            tell(here, Events.opened, text, runner)
        else:
            unlock(here, [runner], target, text)

    gates = (
        each for each in TARGET_KINDS["gate"].targets(here, runner) if approaching.has_key(here, runner, each.thing)
    )
    locks = (each for each in TARGET_KINDS["lock"].targets(here, runner) if has_code(here, runner, each.thing))
    for target in (*gates, *locks):
        intent = Offer.BREACH if target.kind == "gate" else target.intent
        label = f"Open {target.name} with its key"
        act = partial(turn_key, target)
        yield Option(
            target.id,
            label,
            act,
            target.thing.id,
            takes(runner),
            odds=1,
            intent=intent,
            goal=target.goal,
            group=_group(target),
        )


@hooks.verb("cleanse", when=when.at_home, group=Offer.LOADOUT)
def cleanse(here: Here, runner: Hacker) -> Iterator[Option]:
    """Between runs, dig a parasite such as Drink Me! out of the deck. It needs INT and Programming."""
    conditions.require(runner, "menu", online=False)
    if not (parasite := conditions.get(runner.sheet, "lodged")):
        return

    def dig() -> None:
        against = here.roll(
            checks.of(here).die, f"{parasite.source} holds on", plus={"STR": parasite.power}, to=[runner]
        )
        if checks.of(here).task(here, runner, f"remove {parasite.source}", against.total + 1, "int", "programming"):
            conditions.discard(runner.sheet, parasite)
            tell(here, Events.recovered, f"{runner.name} removes {parasite.source}.", runner, condition="lodged")
        else:
            here.outcome(f"{parasite.source} holds on, and is still in {runner.name}'s deck.")

    yield Option("", f"Remove {parasite.source}", dig, thing="deck", takes=FREE, intent=Offer.PREPARE)

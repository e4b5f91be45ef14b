"""Effects of utilities: on files, on a runner's own programs and deck, and on virtuals."""

from netd.core.orders import Blank
from netd.core.prep import File
from netd.core.shapes import read_id
from netd.rules.cp2020.actions import files
from netd.rules.cp2020.casting import Use, effect, never
from netd.rules.cp2020.mechanics import deck, sight, tracing
from netd.rules.cp2020.mechanics.virtuals import short_text
from netd.rules.cp2020.model import Copy, Events, Ornament, conditions, has_option, programs

_CROWD = 100


def _name(text: str) -> str:
    read_id(short_text(text))
    return text.strip()


def _new_file(text: str) -> str:
    files.read_new(text)
    return text


def _hurt(use: Use) -> bool:
    copy: Copy = use.target.thing
    spent = copy.derezzed and has_option(use.here, copy, "one-use")
    return not spent and bool(copy.derezzed or copy.damage or conditions.count(copy, "flaky", "useless"))


@effect("restore", "own", fits=_hurt, worth=2, mends=True)
def restore_program(use: Use, _: str) -> None:
    copy: Copy = use.target.thing
    copy.derezzed, copy.damage = False, 0
    conditions.remove(copy, "flaky", "useless")
    use.tell(Events.re_rezzed, f"{use.name} restores {use.target.name}.")


@effect("restore", "wreck")
def restore_file(use: Use, _: str) -> None:
    system, file = use.here.system, use.target.thing
    system.damaged = [each for each in system.damaged if each is not file]
    system.files = [*(each for each in system.files if each.id != file.id), file]
    use.tell(Events.re_rezzed, f"{use.name} restores {file.name}.")


@effect("ruling", "self", "runner")
def ruling(use: Use, _: str) -> None:
    """For a program that the rules cannot play: the GM is given its description, and says what comes of it."""
    whose = f"{use.user.name}'s {use.name}" if use.user else use.name
    works = f"{whose} works" + (f" on {use.target.name}" if use.target.kind == "runner" else "")
    asked = f"{works}, and needs your ruling. {use.program.text or 'It has no description.'}"
    use.tell(Events.ruling_asked, f"{works}. The GM says what comes of it.", gm=asked, program=use.copy.program)


@effect("scar", "own", fits=never)
def scar(use: Use, _: str) -> None:
    """Leaves marks on the icon that anyone can see."""
    use.target.thing.marks["scarred"] = 1


@effect("pack", "own", value="number", fits=lambda use: _packable(use))
def pack(use: Use, turns: str) -> None:
    """Halves a program's MU. It takes so many turns to unpack."""
    use.target.thing.packed, use.target.thing.up = max(1, int(turns)), False
    use.tell(Events.packed, f"{use.name} packs {use.target.name}.")


def _packable(use: Use) -> bool:
    copy: Copy = use.target.thing
    loose = any(each is copy for each in use.runner.sheet.deck.programs)
    return loose and not copy.packed and programs.size(use.here.catalogue, copy) > 1


@effect("pack", "file", value="number", fits=lambda use: use.target.thing.size > 1 and not _packed(use))
def pack_file(use: Use, _: str) -> None:
    file: File = use.target.thing
    if not files.spring(use.here, use.runner, file, "pack"):
        return
    file.size, file.name = (file.size + 1) // 2, f"{file.name} (packed)"
    use.tell(Events.packed, f"{use.name} packs {use.target.name} into {file.size} MU.")


def _packed(use: Use) -> bool:
    return bool(use.target.thing.name.endswith(" (packed)"))


@effect("back-up", "own", fits=lambda use: _worth_backing_up(use))
def back_up(use: Use, _: str) -> None:
    """Copies a program that is not protected onto a chip, in the library."""
    deck.shelve(use.here, use.runner, tracing.plain(use.target.thing))
    use.tell(Events.backed_up, f"{use.name} copies {use.target.name} onto a chip.")


def _worth_backing_up(use: Use) -> bool:
    copy: Copy = use.target.thing
    protected = any(files.protected(use.here, each) for each, _ in programs.unfold([copy]))
    return not protected and not copy.derezzed


def _in_memory(use: Use) -> bool:
    return bool(use.target.person) and use.target.thing.id in use.runner.sheet.run.carried


@effect("back-up", "file", fits=_in_memory)
def back_up_file(use: Use, _: str) -> None:
    """Moves a stolen file onto a chip, where it takes no memory and no virus can reach it."""
    if _in_memory(use):
        use.runner.sheet.run.carried.remove(use.target.thing.id)
        use.tell(Events.backed_up, f"{use.name} moves {use.target.name} onto a chip.")


@effect("lock", "file", value="number", mends=True)
def lock(use: Use, strength: str) -> None:
    """Locks a file. Its user has the code while they stay in this system; and always, for a file of their own."""
    file: File = use.target.thing
    file.lock = int(strength)
    if not use.user:  # the fort's own doing, which lasts until it stands down
        use.here.system.locks.setdefault(file.id, 0)
        use.here.tell(Events.locked, f"{use.name} puts a STR {strength} lock on {file.name}.")
        return
    sight.reveal(use.runner, f"code-{file.id}")
    if use.target.person and file.id not in use.runner.sheet.codes:
        use.runner.sheet.codes.append(file.id)
    use.tell(Events.locked, f"{use.name} puts a STR {strength} lock on {use.target.name}.")


@effect("rename", "file", blank=Blank("name", "Canteen menu", _name))
def rename(use: Use, _: str) -> None:
    """Gives a file a false name, which is all that others will know it by."""
    file: File = use.target.thing
    if not files.spring(use.here, use.runner, file, "rename"):
        return
    beside = use.runner.sheet.files if use.target.person else use.here.system.files
    new_id, carried = read_id(use.words), use.runner.sheet.run.carried
    if all(each.id != new_id for each in beside):
        if use.target.person and file.id in carried:
            carried[carried.index(file.id)] = new_id
        file.id = new_id
    use.tell(Events.renamed, f"{use.name} renames {use.target.name} as {use.words}.", loud=not use.target.person)
    file.name = use.words


def _has_room(use: Use) -> bool:
    return bool(use.user) and (not use.runner.jacked_in or deck.free(use.here, use.runner) > 0)


@effect("make-file", "self", fits=_has_room, blank=Blank("name: text", "Notes: Meet at ten.", _new_file))
def make_file(use: Use, _: str) -> None:
    file = files.read_new(use.words)
    files.make(use.here, use.runner, file, f"{use.name} makes the file {file.name}.")


@effect("plant", "file", fits=lambda use: bool(use.target.at))
def plant(use: Use, _: str) -> None:
    """Leaves a copy of the program in one of the system's files, as its trap."""
    if use.copy.program in use.here.catalogue and files.spring(use.here, use.runner, use.target.thing, "edit"):
        use.target.thing.trap = use.copy.program
        sight.reveal(use.runner, f"code-{use.target.thing.id}")
        use.tell(Events.planted, f"{use.name} hides in {use.target.name}.", loud=True)


def _infected(use: Use) -> bool:
    return bool(conditions.count(use.user.sheet if use.user else use.here.system, "dragged", "eroding"))


@effect("purge", "self", fits=_infected, worth=5, mends=True)
def purge(use: Use, _: str) -> None:
    """Clears the viruses that otherwise need a reboot."""
    conditions.remove(use.user.sheet if use.user else use.here.system, "dragged", "eroding")
    use.tell(Events.recovered, f"{use.name} clears the viruses out of {use.target.name}.")


@effect("padlock", "self", fits=lambda use: bool(use.user) and use.runner.sheet.deck.padlock < use.strength)
def padlock(use: Use, _: str) -> None:
    use.runner.sheet.deck.padlock = use.strength
    use.tell(Events.locked, f"{use.name} puts a password on the deck.")


@effect("log-route", "self", fits=lambda use: bool(use.user) and len(use.runner.line) > 1)
def log_route(use: Use, _: str) -> None:
    use.runner.sheet.replays[use.here.id] = tracing.public_part(use.here, use.runner.line)
    use.tell(Events.route, f"{use.name} logs the route to {use.here.name}.")


@effect("paint", "surface", blank=Blank("words", "We were here", short_text))
def paint(use: Use, _: str) -> None:
    """Writes on the square, for everyone who comes after."""
    system, name = use.here.system, f"graffiti-{use.origin}"
    tag = Ornament(id=name, at=use.origin, text=use.words, by=use.runner.id, paint=True)
    system.ornaments = [*(each for each in system.ornaments if each.id != name), tag]
    use.tell(Events.painted, f"{use.runner.name} paints '{use.words}' at {use.origin}.")


def _newcomers(use: Use, count: str) -> list[str]:
    cast = use.here.settings.real_people
    own = cast[int(count) - 1 :][:1] if count else cast
    return [each for each in own if each not in use.target.thing.people]


@effect("populate", "virtual", value="text", fits=lambda use: len(use.target.thing.people) < _CROWD)
def populate(use: Use, which: str) -> None:
    """Adds one of the twelve personalities to a virtual, by number, or with no number all of them."""
    added = _newcomers(use, which if which.isdecimal() else "")
    use.target.thing.people += added
    use.tell(Events.populated, f"{use.name} adds to {use.target.name}: {'; '.join(added) or 'nobody new'}.")


@effect(
    "facelift", "virtual", fits=lambda use: bool(use.target.thing.people), blank=Blank("looks", "A clerk", short_text)
)
def facelift(use: Use, _: str) -> None:
    """Rewrites the inhabitant of a virtual who has been there longest."""
    people = use.target.thing.people
    use.tell(Events.populated, f"{use.name} turns {people[0].partition(',')[0]} into {use.words}.")
    people[:] = [*people[1:], use.words]

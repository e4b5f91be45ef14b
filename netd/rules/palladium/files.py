"""Orders about data: finding it, breaking its codes, downloading it and changing it."""

from collections.abc import Iterator
from functools import partial

from netd.core.orders import Option, Refused, Verbs
from netd.core.prep import File
from netd.rules import kit
from netd.rules.palladium import combat, grid, hacker, ice, machines, moves, transfers
from netd.rules.palladium.events import Events
from netd.rules.palladium.shapes import FRONT, Hacker, Here
from netwire.v1.view_pb2 import Offer

verbs = Verbs(kit.files.held_verbs(ice.let_loose, locked="Crack it, or find its key."))


def coded(here: Here, runner: Hacker, file: File) -> bool:
    opened = file.id in grid.survey(here, runner).opened or kit.files.has_key(runner, file, here.id)
    return bool(file.lock) and not opened


def _within_reach(here: Here, runner: Hacker) -> Iterator[tuple[File, list[str]]]:
    """The files that the hacker has found and could walk to, with the steps."""
    combat.require_calm(here, runner)
    ways = grid.ways(here, runner)
    return ((file, ways[file.at]) for file in grid.found_files(here, runner) if file.at in ways)


@verbs.verb("download")
def download(here: Here, runner: Hacker) -> Iterator[Option]:
    """Copy a file or a program to your terminal, walking to it first. Size over Speed is the time in rounds."""
    for file, steps in _within_reach(here, runner):
        if not coded(here, runner, file):
            begin = partial(transfers.begin, here, runner, "download", file.id, file.name, file.size)
            act = moves.once_there(here, runner, steps, f"download {file.id}", begin)
            facts = [transfers.duration(here, runner, file.size)]
            yield kit.files.copy_option(runner, file, "Download", act, facts=facts)
    for name in programs_at(here, runner.sheet.run.place):
        if name not in runner.sheet.programs:
            gear = here.catalogue[name]
            act = partial(transfers.begin, here, runner, "fetch", name, gear.name, gear.size)
            facts = [transfers.duration(here, runner, gear.size)]
            yield Option(f"program {name}", f"Download {gear.name}", act, f"copy-of-{name}", facts=facts)


@verbs.verb("upload", when=kit.files.can_upload)
def upload(here: Here, runner: Hacker) -> Iterator[Option]:
    """Leave a copy of a file of yours where you stand, behind a system's front. It takes as long as a download."""
    combat.require_calm(here, runner)
    if not (runner.jacked_in and here.is_fort and (grid.behind(here, runner) or not here.system.places)):
        raise Refused("Get behind a system's front to upload a file.")

    def begin(file: File) -> None:
        transfers.begin(here, runner, "upload", file.id, "a file" if file.private else file.name, file.size)

    yield from kit.files.uploads(here, runner, begin)


def _files_here(here: Here, runner: Hacker) -> Iterator[File]:
    """Those that the hacker could tamper with. What lies at the front can be changed from any place behind it."""
    for file, steps in _within_reach(here, runner) if runner.jacked_in and here.is_fort else ():
        is_near = not steps if file.at != FRONT else grid.behind(here, runner) or not here.system.places
        if is_near and not coded(here, runner, file):
            yield file


@verbs.verb("erase")
def erase(here: Here, runner: Hacker) -> Iterator[Option]:
    """Erase a file where you stand, once its codes are broken, with Cyber Programming. Failing raises the alarm."""

    def wipe(file: File) -> None:
        if machines.programs(here, runner, f"erase {file.name}"):
            kit.files.erase(here, runner, file, f"{runner.name} erases {file.name}.")
            ice.let_loose(here, runner, file.trap)

    for file in _files_here(here, runner):
        option = Option(file.id, f"Erase {file.name}", partial(wipe, file), file.id, odds=machines.chance(here, runner))
        yield kit.files.erasing(here, runner, file, grid.in_turn(here, runner, "erase", option))


@verbs.verb("edit", prose=True)
def edit(here: Here, runner: Hacker) -> Iterator[Option]:
    """Change a file where you stand, with Cyber Programming: give its new text, or OLD => NEW to change a part."""

    def rewrite(file: File, words: str) -> None:
        if machines.programs(here, runner, f"edit {file.name}"):
            trap, file.trap = file.trap, ""
            kit.files.rewrite(here, runner, file, words)
            ice.let_loose(here, runner, trap)

    for file in _files_here(here, runner):
        option = Option(
            file.id, f"Edit {file.name}", partial(rewrite, file), file.id, odds=machines.chance(here, runner)
        )
        yield kit.files.editing(here, runner, file, grid.in_turn(here, runner, "edit", option))


def programs_at(here: Here, place: str) -> list[str]:
    return found.programs if (found := here.system.places.get(place)) else here.system.freeware


@verbs.verb("read")
def read_in_place(here: Here, runner: Hacker) -> Iterator[Option]:
    """Reading one where it lies takes as long as downloading it."""
    held = [file.id for file in runner.sheet.files]
    for file, steps in _within_reach(here, runner) if runner.jacked_in else ():
        if not steps and not coded(here, runner, file) and file.id not in held:
            act = partial(transfers.begin, here, runner, "read", file.id, file.name, file.size)
            facts = [transfers.duration(here, runner, file.size)]
            yield Option(file.id, f"Read {file.name} where it lies", act, file.id, facts=facts)


@verbs.verb("browse")
def browse(here: Here, runner: Hacker) -> Iterator[Option]:
    """Go through all the dull data in a place for the files that matter. Sift is quicker."""
    combat.require_calm(here, runner)
    known = grid.survey(here, runner)
    for name, steps in grid.ways(here, runner).items():
        place = here.system.places.get(name)
        if place and place.clutter and name in known.visited and name not in known.browsed:
            begin = partial(transfers.begin, here, runner, "browse", name, place.name, place.clutter)
            act = moves.once_there(here, runner, steps, f"browse {name}", begin)
            facts = [transfers.duration(here, runner, place.clutter)]
            yield Option(name, f"Browse {place.name}", act, name, intent=Offer.EXPLORE, facts=facts)


def _break_codes(here: Here, runner: Hacker, file: File, plus: int) -> None:
    broken = grid.obeys(here, runner, f"break the codes of {file.name}", plus)
    if not broken:
        here.outcome(f"The codes of {file.name} hold against {runner.name}.")
    if file.at == FRONT:
        quiet = moves.is_quiet(here, runner, "force the codes quietly")
        here.outcome(f"{runner.name} {'works unheard' if quiet else 'is heard at work'}.")
        if not quiet:
            moves.be_heard(here, runner)
    if broken:
        grid.survey(here, runner).opened.append(file.id)
        kit.files.unlock(here, runner, file, f"{file.name} opens to {runner.name}.", file.lock, kind=Events.unlocked)
        return
    here.stop(runner, "the codes have held")
    if file.fuse:
        kit.files.erase(here, runner, file, f"{file.name} wipes itself.", kind=Events.file_destroyed)


def _break_copy(here: Here, runner: Hacker, file: File, plus: int) -> None:
    if hacker.check(here, runner, "programming", f"break the codes of {file.name}", plus):
        kit.files.unlock(here, runner, file, f"{file.name} opens to {runner.name}.", kind=Events.unlocked)
    elif file.fuse:
        kit.files.discard(here, runner, file, "wipes itself")
    else:
        file.lock += 1
        kit.retries.note(here, runner, f"crack {file.id}", here.settings.search_stands)
        here.outcome(f"The codes of {file.name} hold, and will be harder next time.")


@verbs.verb("crack")
def crack_copy(here: Here, runner: Hacker) -> Iterator[Option]:
    """Break a file's codes with Cyber Programming. A copy that you hold gets harder with each failure."""
    for file in runner.sheet.files:
        if file.lock and not kit.files.has_key(runner, file) and not runner.sheet.dead:
            plus = -here.settings.step_penalty * file.lock
            act, odds = partial(_break_copy, here, runner, file, plus), hacker.chance(here, runner, "programming", plus)
            label, reason = f"Crack your copy of {file.name}", kit.retries.reason(here, runner, f"crack {file.id}")
            yield Option(f"my {file.id}", label, act, file.id, odds=odds, group=Offer.FILES, reason=reason)


@verbs.verb("crack")
def crack(here: Here, runner: Hacker) -> Iterator[Option]:
    """At the front, a Tracer listens."""
    for file, steps in _within_reach(here, runner):
        if coded(here, runner, file):
            plus = grid.resistance(here) - here.settings.step_penalty * file.lock
            attempt = partial(_break_codes, here, runner, file, plus)
            act = moves.once_there(here, runner, steps, f"crack {file.id}", attempt)
            odds = hacker.chance(here, runner, "programming", plus)
            option = Option(file.id, f"Crack {file.name}", act, file.id, odds=odds, intent=Offer.TAKE, goal=file.id)
            yield grid.in_turn(here, runner, "crack", option)

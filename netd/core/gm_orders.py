"""The GM's orders that every rule set has. Each concerns the runner whom the GM has picked, or else the system."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from netd.core import edits, lines, packets, secrets
from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.orders import FREE, Blank, Option, Refused, Verbs, choice
from netd.core.prep import File, Secrets
from netd.core.shapes import read
from netd.core.state import Fix, Runner

verbs = Verbs()


@verbs.verb("set", prose=True)
def set_value(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Change any value, by its path: set PATH VALUE."""
    rules = here.rules

    def edited(text: str) -> tuple[str, Any]:
        path, _, value = text.partition(" ")
        if not value:
            raise Refused('Give a path and a value. An empty value is "".')
        if not runner:
            return text, edits.with_value(rules.system_shape, here.system, path, value)
        sheet = edits.with_value(rules.sheet_shape, runner.sheet, path, value)
        if sheet.home not in here.world.ldls and sheet.home not in here.world.forts:
            raise Refused(f"There is no system '{sheet.home}'.")
        known = list(rules.check_sheet(runner.sheet, here.world))
        for problem in rules.check_sheet(sheet, here.world):
            if not problem.warning and problem not in known:
                raise Refused(problem.text)
        return text, sheet

    def apply(change: tuple[str, Any]) -> None:
        if runner:
            runner.sheet = change[1]
        else:
            here.site.system = change[1]
        here.tell(Events.gm, f"The GM sets {change[0]} on {runner.name if runner else here.name}.", about=runner)

    example = f"name {runner.name}" if runner else "files []"
    yield Option("", "Set a value", apply, takes=FREE, blank=Blank("path and value", example, edited))


@verbs.verb("fix")
def fix(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Privately choose the next dice: fix 10, or fix 6 6 damage for the next roll with that word in its reason."""
    fixes = runner.fixes if runner else here.site.fixes

    def read_fixes(text: str) -> list[Fix]:
        faces = [int(word) for word in text.split() if word.isdecimal()]
        if not faces or 0 in faces:
            raise Refused("Give the faces that the dice should show, like: fix 10")
        about = " ".join(word for word in text.split() if not word.isdecimal())
        return [Fix(face=face, about=about) for face in faces]

    def apply(chosen: list[Fix]) -> None:
        fixes.extend(chosen)
        faces = ", ".join(str(each.face) for each in chosen)
        whose, only = runner.name if runner else here.name, chosen[0].about and f", for '{chosen[0].about}'"
        here.tell(Events.gm, f"The GM fixes the next dice of {whose}: {faces}{only}.", about=runner)

    yield Option("", "Fix a roll", apply, takes=FREE, blank=Blank("faces", "10", read_fixes))
    if fixes:
        yield Option("clear", "Drop the fixed dice", fixes.clear, takes=FREE)


@verbs.verb("give", prose=True)
def give(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Hand a runner an address, a schedule, a look, a key, or a file (give file NAME: TEXT)."""
    if not runner:
        raise Refused("Pick a runner to give it to.")
    world = here.world
    subjects = {
        ("address", "addresses"): [*world.forts, *world.ldls],
        ("schedule", "schedules"): [*world.flows, *(name for name, fort in world.forts.unusual.items() if fort.popup)],
        ("look", "looks"): list(world.flows),
        ("key", "keys"): [*world.flows, *world.forts],
    }

    def teach(kind: str, subject: str) -> None:
        secrets.learn(here, runner, Secrets(**{kind: [subject]}))

    def read_file(text: str) -> File:
        name, _, body = text.partition(":")
        file: File = read(File, {"name": name.strip(), "text": body.strip()})
        return file

    def hand(file: File) -> None:
        runner.sheet.files = [*(each for each in runner.sheet.files if each.id != file.id), file]
        here.tell(Events.file_given, f"{runner.name} is handed the file {file.name}.", runner, file=file.id)

    for (word, kind), names in subjects.items():
        if names:
            yield Option(word, f"Give {word}", partial(teach, kind), takes=FREE, blank=choice("subject", names))
    yield Option("file", "Give file", hand, takes=FREE, blank=Blank("name: text", "Note: Call me.", read_file))


@verbs.verb("say", prose=True)
def say(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Speak as the sysop to everyone in the system, or as the GM to one runner."""

    def speak(text: str) -> None:
        speaker = "GM" if runner else f"Sysop of {here.name}"
        here.tell(Events.whisper if runner else Events.chat, f"{speaker}: {text}", runner or here.runners)

    yield Option("", "Whisper" if runner else "Speak as the sysop", speak, takes=FREE, blank=Blank("words", "Hello."))


@verbs.verb("eject")
def eject(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Pull a runner's plug."""
    if runner and runner.jacked_in:
        yield Option("", "Pull the plug", partial(lines.cut, here, runner, "is unplugged"), takes=FREE)


@verbs.verb("send")
def send(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Send a packet of one of this fort's flows now."""
    for name, flow in here.world.flows.items():
        if flow.source == here.id and not runner:
            yield Option(name, f"Send {name} now", partial(packets.dispatch, here, name), takes=FREE)


@verbs.verb("reset")
def reset(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Put the system back as its prep has it. Whoever is inside is thrown out."""

    def rebuild() -> None:
        for inside in here.runners:
            lines.cut(here, inside, f"is thrown out as {here.name} restarts")
        here.site.system = here.rules.build(here.prep, here.world)
        here.site.suspicion.clear()
        here.tell(Events.gm, f"The GM resets {here.name}.")

    if not runner:
        yield Option("", "Reset to its prep", rebuild, takes=FREE)

"""The GM's orders that every rule set has. Each concerns the runner whom the GM has picked, or else the system."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from netd.core import edits, lines, money, packets, secrets
from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.names import titled
from netd.core.orders import FREE, Blank, Option, Refused, Verbs, choice
from netd.core.prep import File, Secrets
from netd.core.shapes import read
from netd.core.state import Blow, Runner

verbs = Verbs()


def log(here: AnyHere, deed: str, about: Runner | None = None) -> None:
    """Each order of the GM's begins with this, for the history. `deed` follows "The GM": "wounds Edger for 20"."""
    here.tell(Events.gm, f"The GM {deed}.", about=about)


def logged(here: AnyHere, deed: str, act: Callable[..., object], about: Runner | None = None) -> Callable[..., None]:
    """An act that logs its deed first. If its option has a blank, that value ends the sentence."""

    def log_and_act(*value: object) -> None:
        log(here, " ".join([deed, *map(str, value)]), about)
        act(*value)

    return log_and_act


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
        if sheet.party != runner.sheet.party:
            raise Refused("A runner's party is set in the prep. Change 'party' there, and then give 'netd apply'.")
        known = list(rules.check_sheet(runner.sheet, here.world))
        for problem in rules.check_sheet(sheet, here.world):
            if not problem.warning and problem not in known:
                raise Refused(problem.text)
        return text, sheet

    def apply(change: tuple[str, Any]) -> None:
        if runner:
            money.put_sheet(here, runner, change[1])
        else:
            here.site.system = change[1]
        here.tell(Events.gm, f"The GM sets {change[0]} on {runner.name if runner else here.name}.", about=runner)

    example = f"name {runner.name}" if runner else "files []"
    yield Option("", "Set a value", apply, takes=FREE, blank=Blank("path and value", example, edited))


@verbs.verb("give", prose=True)
def give(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Hand a runner an address, a schedule, a look, a key, or a file (give file NAME: TEXT). It is theirs alone
    until they share it.
    """
    if not runner:
        raise Refused("Pick a runner to give it to.")
    world = here.world
    subjects = {
        ("address", "addresses"): [*world.forts, *world.ldls],
        ("schedule", "schedules"): [*world.flows, *(name for name, fort in world.forts.unusual.items() if fort.popup)],
        ("look", "looks"): list(world.flows),
        ("key", "keys"): [*world.flows, *world.forts],
    }

    def teach(word: str, kind: str, subject: str) -> None:
        name = here.name_of(subject) if world.has(subject) else subject
        log(here, f"gives {runner.name} the {word} of {name}", runner)
        secrets.learn(here, runner, Secrets(**{kind: [subject]}), private=True)

    def read_file(text: str) -> File:
        name, _, body = text.partition(":")
        file: File = read(File, {"name": name.strip(), "text": body.strip(), "private": True})
        return file

    def hand(file: File) -> None:
        log(here, f"gives {runner.name} the file {file.name}", runner)
        runner.sheet.files = [*(each for each in runner.sheet.files if each.id != file.id), file]
        here.confide(Events.file_given, f"{runner.name} is handed the file {file.name}.", runner, file=file.id)

    for (word, kind), names in subjects.items():
        if names:
            yield Option(word, f"Give {word}", partial(teach, word, kind), takes=FREE, blank=choice("subject", names))
    yield Option("file", "Give file", hand, takes=FREE, blank=Blank("name: text", "Note: Call me.", read_file))


@verbs.verb("say", prose=True)
def say(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Speak as the sysop to everyone in the system, or as the GM to one runner."""

    def speak(text: str) -> None:
        deed = f"whispers to {runner.name}" if runner else f"speaks as the sysop of {here.name}"
        here.echo(Events.gm, f"The GM {deed}.", runner)
        speaker = "GM" if runner else f"Sysop of {here.name}"
        here.tell(Events.whisper if runner else Events.chat, f"{speaker}: {text}", runner or here.runners)

    yield Option("", "Whisper" if runner else "Speak as the sysop", speak, takes=FREE, blank=Blank("words", "Hello."))


@verbs.verb("eject")
def eject(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Pull a runner's plug."""
    if runner and runner.jacked_in:
        act = logged(here, f"pulls {runner.name}'s plug", partial(lines.cut, here, runner, "is unplugged"), runner)
        yield Option("", "Pull the plug", act, takes=FREE)


@verbs.verb("ruling")
def ruling(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Rule on the lethal hit that keeps a runner out of the Net: ruling spare, or ruling land."""
    if not (runner and runner.ruling):
        raise Refused("Pick a runner who is waiting for a ruling on a lethal hit.")

    def spare(blow: Blow) -> None:
        runner.ruling = None
        here.tell(Events.ruled, f"The GM spares {runner.name} from {blow.by}.", runner, lands=False)

    def land(blow: Blow) -> None:
        runner.ruling = None
        here.tell(Events.ruled, f"The GM lets the hit by {blow.by} land on {runner.name}.", runner, lands=True)
        here.ruled = True
        here.rules.land(here, runner, blow)
        here.ruled = False

    option = partial(Option, thing="ruling", takes=FREE)
    yield option("spare", f"Spare {runner.name}", partial(spare, runner.ruling))
    if not runner.sheet.dead:
        yield option("land", "Let the hit land", partial(land, runner.ruling))


@verbs.verb("send")
def send(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Send a packet of one of this fort's flows now."""
    for name, flow in here.world.flows.items():
        if flow.source == here.id and not runner:
            title = flow.title or titled(name)
            act = logged(here, f"sends a packet of '{title}' from {here.name}", partial(packets.dispatch, here, name))
            yield Option(name, f"Send '{title}' now", act, takes=FREE)


@verbs.verb("reset")
def reset(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Put the system back as its prep has it. Whoever is inside is thrown out."""

    def rebuild() -> None:
        log(here, f"resets {here.name}")
        for inside in here.runners:
            lines.cut(here, inside, f"is thrown out as {here.name} restarts")
        here.site.system = here.rules.build(here.prep, here.world)
        here.site.suspicion.clear()

    if not runner:
        yield Option("", "Reset to its prep", rebuild, takes=FREE)

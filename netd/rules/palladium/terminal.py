"""Orders to the terminal itself: what it has loaded, and how deep its user is under."""

from collections.abc import Iterator
from functools import partial

from netd.core.orders import FREE, Option, Refused, Verbs, unavailable
from netd.rules.palladium import hacker, transfers
from netd.rules.palladium.events import Events
from netd.rules.palladium.shapes import Hacker, Here
from netwire.v1.view_pb2 import Offer

verbs = Verbs(group=Offer.LOADOUT)


@verbs.verb("load")
def load(here: Here, runner: Hacker) -> Iterator[Option]:
    """Put a program into active memory: at once between runs, and at your terminal's Speed in the Net."""
    sheet, reasons = runner.sheet, []
    dearest_first = sorted(sheet.programs, key=lambda name: -here.catalogue[name].cost)
    for name in (each for each in dearest_first if each not in sheet.loaded):
        gear = here.catalogue[name]
        if reason := hacker.why_not_load(here.world, sheet, name):
            reasons.append(reason)
            yield unavailable(name, f"Load {gear.name}", reason, name)
        elif runner.jacked_in:
            act = partial(transfers.begin, here, runner, "load", name, gear.name, gear.size)
            yield Option(name, f"Load {gear.name}", act, name, facts=[transfers.duration(here, runner, gear.size)])
        else:
            intent = Offer.NONE if gear.kind == "utility" else Offer.PREPARE
            act = partial(transfers.load, here, runner, name)
            yield Option(name, f"Load {gear.name}", act, name, FREE, intent=intent)
    if reasons:
        raise Refused(" ".join(dict.fromkeys(reasons)))


@verbs.verb("unload")
def unload(here: Here, runner: Hacker) -> Iterator[Option]:
    """Free the memory that a program takes up."""

    def drop(name: str) -> None:
        runner.sheet.loaded.remove(name)
        here.tell(Events.unloaded, f"{runner.name} unloads {here.catalogue[name].name}.", runner)

    for name in runner.sheet.loaded:
        yield Option(name, f"Unload {here.catalogue[name].name}", partial(drop, name), name, FREE)


@verbs.verb("submerge")
def submerge(here: Here, runner: Hacker) -> Iterator[Option]:
    """Set before a run. Partial costs -5 initiative, -6 in combat and -20% on skills, but you can hear the room and
    always jack out."""
    if runner.jacked_in:
        raise Refused("The switch is set before you jack in.")
    other = "partial" if runner.sheet.submersion == "full" else "full"

    def switch() -> None:
        runner.sheet.submersion = "partial" if other == "partial" else "full"
        here.tell(Events.submersion, f"{runner.name} sets the terminal to {other} submersion.", runner)

    yield Option(other, f"Switch to {other} submersion", switch, "submersion", FREE)

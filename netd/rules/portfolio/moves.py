"""Connecting, crossing the Net, and disconnecting."""

from collections.abc import Iterator

from netd.core import lines
from netd.core.orders import Option, Unavailable, Verbs
from netd.rules import kit
from netd.rules.portfolio import barriers, guardian, parties, rounds
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.shapes import Hacker, Here
from netwire.v1.view_pb2 import Offer

verbs = Verbs()


def arrive(here: Here, runner: Hacker, source: str) -> None:
    """A private LDL, a back door and a system's key all lead behind its surface barriers."""
    runner.sheet.bed_rest = False
    if here.is_fort:
        actor, target = parties.hacker(runner), parties.system(here)
        let_in = parties.breach(actor, target).backdoor or here.id in runner.sheet.knows.keys
        let_in |= here.graph.atlas.private(source, here.id)
        barriers.go_to(here, actor, target, len(here.system.surface) * let_in)
        guardian.greet(here, runner)


def leave(here: Here, runner: Hacker) -> None:
    """Barriers close behind whoever goes, and on whoever was in their head."""
    runner.sheet.run.target = ""
    for name in here.system.hunters:
        runner.sheet.breaches.pop(name, None)
    mine = [host.host.breaches[runner.id] for host in parties.hosts(here) if runner.id in host.host.breaches]
    viruses = [virus.strain for virus in runner.sheet.infections]
    for breach in [*mine, *(each for name, each in runner.sheet.breaches.items() if name not in viruses)]:
        breach.depth, breach.identified = 0, False
    if here.system.guardian and here.system.guardian.quarry == runner.id:
        here.system.guardian.quarry = ""
    for other in here.runners:
        if other.sheet.run.target == runner.id:
            other.sheet.run.target = ""
            here.stop(other, "their target has gone")
            here.tell(Events.target_gone, f"{runner.name} is gone.", other)


@verbs.verb("jack")
def jack(here: Here, runner: Hacker) -> Iterator[Option]:
    """Connect to the Net, or disconnect. Jacking in at the very system that you mean to crack gives +5."""
    if not runner.jacked_in:
        rounds.require_wits(runner)
        if parties.under(here, runner.sheet, "stalled"):
            raise Unavailable(
                "Jack in", f"Your cyberbrain is down until {here.world.date(runner.sheet.conditions['stalled'])}."
            )
    return kit.travel.jack_options(here, runner)


@verbs.verb("go")
def go(here: Here, runner: Hacker) -> Iterator[Option]:
    """Move your connection to a next system. Barriers that you have broken close behind you."""
    for system in lines.exits(here, runner) if runner.jacked_in else ():
        if not here.graph.atlas.private(here.id, system) or runner.line[-2:-1] == [system]:
            intent = Offer.LEAVE if here.is_fort and system in here.world.ldls else Offer.NONE
            yield kit.travel.hop_option(here, runner, system, intent)


@verbs.verb("route")
def route(here: Here, runner: Hacker) -> Iterator[Option]:
    """Travel to any system that you know of, over links that are up."""
    return kit.travel.route_options(here, runner)

"""This game's dice for forging, corrupting and tracing, and a trace's way along a line."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import prod

from netd.core.dice import odds
from netd.core.orders import Option, Verbs
from netd.core.state import Packet, Trace
from netd.rules import kit
from netd.rules.kit.meddling import Deed, Meddling
from netd.rules.portfolio import harm, launching, parties, rounds, viruses
from netd.rules.portfolio.shapes import Courier, Hacker, Here


class _Dice(Meddling):
    def need_wits(self, here: Here, runner: Hacker) -> None:
        rounds.require_wits(runner)

    def odds(self, here: Here, runner: Hacker, deed: Deed) -> float:
        return parties.chance(parties.skill(here, parties.hacker(runner), "hackcraft"), here.settings.meddling_dc)

    def succeeds(self, here: Here, runner: Hacker, deed: Deed, why: str) -> bool:
        return parties.check(here, parties.hacker(runner), "hackcraft", why, here.settings.meddling_dc).success

    def react(self, here: Here, runner: Hacker, packet: Packet, *, worked: bool) -> None:
        """A packet's escort strikes at one who fumbles it."""
        guards = (here.catalogue[each] for each in kit.taps.guards(packet) if not worked)
        if escort := [guard for guard in guards if guard.damage]:
            kit.taps.seen_by_escort(here, runner, packet)
        for guard in escort:
            if parties.active(here, actor := parties.hacker(runner)):
                harm.strike(here, guard, actor, guard.name)

    def notices(self, here: Here, *, garbled: bool) -> bool:
        """A system with nobody minding it rolls a bare d20."""
        system, why = parties.system(here), f"{here.name} notices tampering"
        plus = parties.skill(here, system, "contest") if parties.active(here, system) else {}
        dc = here.settings.notice_garbling if garbled else here.settings.notice_forgery
        return here.roll("1d20", why, plus=plus, at_least=dc).success

    def spring(self, here: Here, runner: Hacker, trap: str) -> None:
        launching.spring(here, runner, trap)

    def quarries(self, here: Here, runner: Hacker) -> list[Hacker]:
        return [other for other in here.runners if other is not runner]

    def picks_up(self, here: Here, runner: Hacker, other: Hacker) -> int | None:
        """As a Tracer does. The other hacker is not shown their roll, and a scrambled System ID cannot be followed."""
        plus = parties.skill(here, parties.hacker(other), "contest")
        hidden = here.roll("1d20", f"shake off {runner.name}", other, plus=plus, secret=True).total
        ours = parties.check(here, parties.hacker(runner), "contest", f"trace {other.name}").total
        if ours <= hidden or parties.under(here, other.sheet, "scrambled"):
            return None
        here.outcome(f"{runner.name} starts a trace on {other.name}.")
        return 0

    def trace_runner(self, here: Here, runner: Hacker) -> Iterator[Option]:
        options = [replace(each, takes=rounds.STANDARD) for each in super().trace_runner(here, runner)]
        return iter(rounds.timed(lambda *_: options)(here, runner))


MEDDLING = _Dice()


def _value_at(here: Here, system: str, hop: int) -> int:
    """The trace value that a trace must beat at its `hop`, counted from 1; 0 if it needs no roll."""
    return here.world.ldls[system].trace if system in here.world.ldls and hop > here.settings.sure_trace_hops else 0


def trace_hop(here: Here, trace: Trace[Courier]) -> bool:
    value = _value_at(here, here.id, len(trace.hops))
    return not value or here.roll("1d20", f"{trace.by} keeps the scent", at_least=value + 1).success


def shakes_off(here: Here, line: list[str]) -> float:
    return 1 - prod(odds("1d20", _value_at(here, each, hop) + 1) for hop, each in enumerate(reversed(line), 1))


def trace_reported(here: Here, trace: Trace[Courier], asker: Hacker | None) -> None:
    viruses.traced(here, trace)
    kit.meddling.report(here, trace, asker)
    if asker and trace.outcome == "found" and not trace.trail:
        asker.sheet.located[trace.quarry] = here.world.runner_name(trace.quarry)


verbs = Verbs(
    MEDDLING.verbs(),
    kit.routes.verbs(
        lambda here, runner: rounds.require_wits(runner), partial(kit.routes.free_ways, shakes_off=shakes_off)
    ),
)

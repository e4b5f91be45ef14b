"""Packets and traces: tapping and catching, and this game's dice for forging, corrupting and tracing."""

from collections.abc import Iterator
from functools import partial
from math import prod

from netd.core.orders import Option, Refused, Verbs
from netd.core.state import Packet, Trace
from netd.rules import kit
from netd.rules.kit.meddling import Deed, Meddling
from netd.rules.palladium import combat, grid, hacker, harm, ice, moves
from netd.rules.palladium.events import Events
from netd.rules.palladium.shapes import Hacker, Here, Skill, Squad


def _check(here: Here, deed: Deed) -> tuple[Skill, int]:
    return "evaluate" if deed == "trace" else "programming", -here.settings.tap_penalty * (deed == "swap")


class _Dice(Meddling):
    def need_wits(self, here: Here, runner: Hacker) -> None:
        if runner.sheet.dead or harm.unconscious(runner.sheet):
            raise Refused("You are in no state to.")

    def need_peace(self, here: Here, runner: Hacker) -> None:
        combat.require_calm(here, runner)

    def odds(self, here: Here, runner: Hacker, deed: Deed) -> float:
        return hacker.chance(here, runner, *_check(here, deed))

    def succeeds(self, here: Here, runner: Hacker, deed: Deed, why: str) -> bool:
        skill, plus = _check(here, deed)
        return hacker.check(here, runner, skill, why, plus)

    def react(self, here: Here, runner: Hacker, packet: Packet, *, worked: bool) -> None:
        if not (guards := kit.taps.guards(packet)):
            return
        unseen = hacker.check(here, runner, "prowl", "slip past a packet's escort")
        here.outcome(f"The packet's escort {'does not notice' if unseen else 'notices'} {runner.name}.")
        if not unseen:
            kit.taps.seen_by_escort(here, runner, packet)
            for name in guards:
                ice.let_loose(here, runner, name)

    def notices(self, here: Here, *, garbled: bool) -> bool:
        chance = (here.settings.notice_garbling if garbled else here.settings.notice_forgery) + here.system.integrity
        return here.roll("1d100", f"{here.name} notices tampering", at_most=max(1, chance)).success

    def spring(self, here: Here, runner: Hacker, trap: str) -> None:
        ice.let_loose(here, runner, trap)

    def quarries(self, here: Here, runner: Hacker) -> list[Hacker]:
        return [other for other in grid.beside(here, runner.sheet.run.place) if other is not runner]

    def picks_up(self, here: Here, runner: Hacker, other: Hacker) -> int | None:
        """Evaluate against Cyber Prowl: it must succeed, and by more than the other hacker's secret roll does."""
        ours = hacker.margin(here, runner, "evaluate", f"trace {other.name}")
        theirs = hacker.margin(here, other, "prowl", f"shake off {runner.name}", secret=True)
        if ours < 0 or ours <= theirs:
            return None
        here.tell(Events.outcome, f"{runner.name} starts a trace on {other.name}.", runner)
        return 0


def _loss(here: Here, system: str) -> int:
    """The chance, in per cent, that a trace gets lost there."""
    return here.world.ldls[system].trace * here.settings.trace_loss if system in here.world.ldls else 0


def trace_hop(here: Here, trace: Trace[Squad]) -> bool:
    loss = _loss(here, here.id)
    return not loss or here.roll("1d100", f"{trace.by} keeps the scent", at_least=loss + 1).success


def _shakes_off(here: Here, line: list[str]) -> float:
    return 1 - prod(max(0, 1 - _loss(here, each) / 100) for each in line)


MEDDLING = _Dice()
verbs = Verbs(
    MEDDLING.verbs(), kit.routes.verbs(moves.need_a_way, partial(kit.routes.free_ways, shakes_off=_shakes_off))
)


def _intercept(here: Here, runner: Hacker, whole: bool, plus: int, packet: Packet) -> None:
    if worked := hacker.check(here, runner, "programming", f"{'catch' if whole else 'tap'} a packet", plus):
        kit.taps.take(here, runner, packet, whole=whole)
    else:
        here.outcome(f"The packet slips past {runner.name}.")
    MEDDLING.react(here, runner, packet, worked=worked)


def _packet_options(here: Here, runner: Hacker, label: str, *, whole: bool) -> Iterator[Option]:
    combat.require_calm(here, runner)
    plus = 0 if whole else -here.settings.tap_penalty
    odds = hacker.chance(here, runner, "programming", plus)
    return kit.taps.options(here, runner, label, partial(_intercept, here, runner, whole, plus), odds, catches=whole)


@verbs.verb("tap")
def tap(here: Here, runner: Hacker) -> Iterator[Option]:
    """Copy a passing packet and let it go on, so that nobody misses it. You get one try."""
    return _packet_options(here, runner, "Tap", whole=False)


@verbs.verb("catch")
def catch(here: Here, runner: Hacker) -> Iterator[Option]:
    """Take a passing packet off the Net. It is easier than a tap, but its sender will miss it."""
    return _packet_options(here, runner, "Catch", whole=True)


def spots(here: Here, runner: Hacker, packet: Packet) -> bool:
    plus = -here.settings.step_penalty * packet.stealth
    return hacker.check(here, runner, "evaluate", "spot a stealthed packet", plus, secret=True)

"""Packets: spotting, tapping and catching them, and this game's dice for forging, corrupting and tracing."""

from collections.abc import Iterator
from typing import get_args

from netd.core import packets
from netd.core.orders import Option, Refused, Verbs
from netd.core.state import Packet
from netd.rules import kit
from netd.rules.cybermaster import combat, deck, harm, loot, rounds, sentries, skills, subroutines
from netd.rules.cybermaster import ice as ices
from netd.rules.cybermaster.shapes import Channel
from netd.rules.cybermaster.state import Here, Runner
from netd.rules.kit.meddling import Deed, Meddling

_NOTICE_PER_DIFFICULTY = 5


def mark_packet(here: Here, packet: Packet) -> None:
    """A packet is in the cipher of the data fort that holds its file."""
    sent = packet.file
    original = next((file for file in here.system.files if sent and file.id == sent.id), sent)
    if original and (channel := loot.channel_of(here, original)):
        packet.marks[channel] = 1


def spots(here: Here, runner: Runner, packet: Packet) -> bool:
    plus = skills.parts(here, runner, "perception") | {"stealth": -skills.PER_POWER * packet.stealth}
    return skills.succeeds(here, runner, "spot a packet", plus | {"packet": here.settings.packet_bonus}, secret=True)


def _parts(here: Here, runner: Runner) -> dict[str, int]:
    return skills.parts(here, runner, "manipulation") | {"packet": here.settings.packet_bonus}


def _manipulates(here: Here, runner: Runner, why: str) -> bool:
    paid = not runner.jacked_in or harm.spend(here, runner, here.settings.roll_cost)
    return paid and skills.succeeds(here, runner, why, _parts(here, runner))


class _Dice(Meddling):
    def need_wits(self, here: Here, runner: Runner) -> None:
        if runner.jacked_in:
            rounds.need_wits(runner)
        elif runner.sheet.dead or runner.sheet.wounds >= runner.sheet.hit_points:
            raise Refused("You are in no state to.")

    def need_peace(self, here: Here, runner: Runner) -> None:
        rounds.need_peace(runner)

    def odds(self, here: Here, runner: Runner, deed: Deed) -> float:
        return skills.chance(sum(_parts(here, runner).values()))

    def succeeds(self, here: Here, runner: Runner, deed: Deed, why: str) -> bool:
        return _manipulates(here, runner, why)

    def react(self, here: Here, runner: Runner, packet: Packet, *, worked: bool) -> None:
        guards = deck.entries(here.world, kit.taps.guards(packet))
        if escort := [name for name, gear in guards.items() if gear.kind == "sentry"]:
            kit.taps.seen_by_escort(here, runner, packet)
        for guard in escort:
            sentries.attack(here, ices.rez(here, guard, here.id, passing=True), runner)
        sentries.netwatch(here, runner)

    def notices(self, here: Here, *, garbled: bool) -> bool:
        plain = here.settings.notice_garbling if garbled else here.settings.notice_forgery
        plus = {"difficulty": _NOTICE_PER_DIFFICULTY * here.system.difficulty, "packet": plain}
        return here.roll(skills.D100, f"{here.name} notices tampering", plus=plus, at_least=skills.COMPLETE).success

    def spring(self, here: Here, runner: Runner, trap: str) -> None:
        subroutines.spring(here, runner, trap)

    def keep(self, here: Here, runner: Runner, packet: Packet) -> None:
        channel = next((each for each in get_args(Channel) if each in packet.marks), None)
        loot.keep(here, runner, packets.contents(packet), packet.trail[0], channel)

    def quarries(self, here: Here, runner: Runner) -> list[Runner]:
        return combat.rivals(here, runner)

    def picks_up(self, here: Here, runner: Runner, other: Runner) -> int | None:
        """Manipulation against Manipulation. A trace that loses still gets part of the way."""
        if not rounds.exert(here, runner, here.settings.roll_cost):
            return None
        plus = skills.parts(here, runner, "manipulation")
        ours = here.roll(skills.D100, f"trace {other.name}", runner, plus=plus).total
        here.outcome(f"{runner.name} starts a trace on {other.name}.")
        cover = other.sheet.run.trace_level + deck.bonus(here.world, other.sheet, "weakens_trace")
        plus = skills.parts(here, other, "manipulation") | {"trace level": cover * skills.PER_POWER}
        theirs = here.roll(skills.D100, f"shake off {runner.name}", other, plus=plus, secret=True).total
        return subroutines.reach(len(other.line), ours, theirs)


MEDDLING = _Dice()
_taking = Verbs()


def _options(here: Here, runner: Runner, verb: str, how: kit.taps.Touch) -> Iterator[Option]:
    rounds.need_peace(runner)

    def touch(packet: Packet) -> None:
        if worked := _manipulates(here, runner, f"{verb} a packet"):
            MEDDLING.keep(here, runner, packet)
            kit.taps.touch(here, runner, packet, how)
        elif harm.in_play(here, runner):
            here.outcome(f"{runner.name} fails to {verb} the packet, and it slips past.")
        if harm.in_play(here, runner):
            MEDDLING.react(here, runner, packet, worked=worked)

    odds = skills.chance(sum(_parts(here, runner).values()))
    return kit.taps.options(here, runner, verb.title(), touch, odds, catches=verb == "catch")


@_taking.verb("tap")
def tap(here: Here, runner: Runner) -> Iterator[Option]:
    """Copy a passing packet, and let it go on. You get one try at each packet."""
    return _options(here, runner, "tap", "tapped")


@_taking.verb("catch")
def catch(here: Here, runner: Runner) -> Iterator[Option]:
    """Take a passing packet off the Net. Its sender will miss it."""
    return _options(here, runner, "catch", "caught")


verbs = Verbs(_taking, MEDDLING.verbs())

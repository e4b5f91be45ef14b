"""Seeing packets and touching them.

A packet may be gone by the time that a runner next acts, so what touches one takes no turn, and has one try.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from netd.core import jobs, packets
from netd.core.here import AnyHere
from netd.core.orders import FREE, Option
from netd.core.state import Packet, Runner
from netd.rules.kit import files
from netd.rules.kit.events import Events
from netwire.v1.view_pb2 import Offer

Touch = Literal["tapped", "caught", "destroyed", "forged", "garbled"]


def spot(here: AnyHere, runner: Runner, spots: Callable[[AnyHere, Runner, Packet], bool]) -> None:
    """Gives the runner their one chance at each stealthed packet here. Call it in `play`; `spots` rolls in secret."""
    for packet in () if here.is_fort else here.site.packets:
        if packet.stealth and (mark := f"spotted by {runner.id}") not in packet.marks:
            packet.marks[mark] = int(spots(here, runner, packet))


def in_view(here: AnyHere, viewer: Runner | None) -> list[Packet]:
    if not viewer:
        return list(here.site.packets)
    if not viewer.jacked_in or here.is_fort:
        return []
    shown = (each for each in here.site.packets if not each.acknowledges)
    return [each for each in shown if not each.stealth or each.marks.get(f"spotted by {viewer.id}")]


def guards(packet: Packet) -> list[str]:
    """The entries of the catalogue that travel with it."""
    return [name for name in (packet.courier, *packet.escort) if name]


def options(
    here: AnyHere,
    runner: Runner,
    label: str,
    act: Callable[[Packet], object],
    odds: float | None = None,
    *,
    catches: bool = False,
) -> Iterator[Option]:
    """One free option for each packet in view that this runner has not yet tried to touch, by any verb.

    Say if it `catches` the packet, since a job may ask for that.
    """
    mark = f"tried by {runner.id}"

    def attempt(packet: Packet) -> None:
        packet.marks[mark] = 1
        act(packet)

    for packet in in_view(here, runner):
        if mark not in packet.marks:
            tag, text = packets.tag(here, packet), f"{label} {packets.name(packet, runner)}"
            goal = packet.flow if packet.flow in runner.sheet.knows.looks else tag
            option = Option(tag, text, partial(attempt, packet), tag, FREE, odds=odds, intent=Offer.TAKE, goal=goal)
            yield jobs.mark(here, runner, "catch", goal, option) if catches else option


def touch(here: AnyHere, by: Runner | None, packet: Packet, how: Touch) -> None:
    """Call it for every meddling that works. A packet that is caught or destroyed ends here."""
    if how == "caught" or how == "destroyed":
        packets.remove(here, packet, how, by)
    text = f"A packet is {how} at {here.name}."
    decoy = True if packet.flow and not packet.file else None
    here.echo(Events.packet_touched, text, by, packet=packet.id, flow=packet.flow, how=how, decoy=decoy)


def seen_by_escort(here: AnyHere, runner: Runner, packet: Packet) -> None:
    """Call it as a packet's escort turns on a runner, since its sender then knows who has meddled."""
    if packet.flow:
        text = f"The escort of the {packet.flow} packet sees {runner.name} meddle with it."
        here.echo(Events.tampering_noticed, text, runner, packet=packet.id, flow=packet.flow)


def take(here: AnyHere, runner: Runner, packet: Packet, *, whole: bool = True) -> None:
    """Gives the runner a packet's file, by catching it `whole` or by tapping it as it goes on."""
    touch(here, runner, packet, "caught" if whole else "tapped")
    files.copy(here, runner, packets.contents(packet))

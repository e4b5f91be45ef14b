"""A flow's two ends: what they notice, and how the sender guards a route that keeps being hit."""

from collections.abc import Iterator

from netd.core import packets
from netd.core.prep import Flow
from netd.core.shapes import Problem, unknown_name
from netd.core.state import Packet
from netd.rules.cp2020.mechanics import checks
from netd.rules.cp2020.model import Events, Hacker, Here, World, hooks

# A packet's marks, which its acknowledgement carries back to the sender.
TAPPED = "tapped"
TAMPERED = "tampered"  # how difficult that is to notice
SENDERS_INT = "sender's INT"

NOTICED = "noticed"  # by the sender, on the acknowledgement
GARBLED = 10
_PASSIVE = 100  # only the die's best face will do


def tamper(packet: Packet, difficulty: int, by: Hacker) -> None:
    packet.marks[f"{TAMPERED} by {by.id}"] = 1
    packet.marks[TAMPERED] = min(difficulty, packet.marks.get(TAMPERED, difficulty))


@hooks.packet_sent
def _guard(here: Here, packet: Packet, suspicion: int) -> None:
    settings = here.settings
    packet.marks[SENDERS_INT] = checks.of(here).system_int(here)
    if 0 < settings.escort_at <= suspicion and settings.route_escort in here.catalogue:
        packet.escort.append(settings.route_escort)
    if 0 < settings.trap_at <= suspicion and settings.route_trap in here.catalogue:
        packet.trap = packet.trap or settings.route_trap


def _notices(here: Here, difficulty: int | None, what: str) -> bool:
    return difficulty is not None and checks.of(here).notice(here, f"{here.name} notices {what}", difficulty)


def _meddler(packet: Packet, how: str) -> str:
    """A system that notices meddling also knows the signal of the runner who did it last."""
    marks = (mark for mark in reversed(packet.marks) if mark.startswith(f"{how} by "))
    return next(marks, "").removeprefix(f"{how} by ")


@hooks.packet_delivered
def _inspect(here: Here, packet: Packet) -> bool:
    tampered = _notices(here, packet.marks.get(TAMPERED), "tampering")
    if not packet.acknowledges:
        if tampered:
            text = f"{here.name} finds that the {packet.flow} packet has been tampered with, and throws it away."
            told = here.tell(Events.packet_refused, text, packet=packet.id, flow=packet.flow)
            told.event.runner = _meddler(packet, TAMPERED)
        return not tampered
    if tampered or (TAPPED in packet.marks and _notices(here, _PASSIVE, "a tap")):
        here.site.suspicion[packet.flow] = suspicion = here.site.suspicion.get(packet.flow, 0) + 1
        finding = "altered, and sends another" if tampered else "tapped"
        text = f"{here.name} sees that its {packet.flow} packet was {finding}. Its suspicion is now {suspicion}."
        told = here.tell(Events.tampering_noticed, text, packet=packet.acknowledges, flow=packet.flow)
        told.event.runner = _meddler(packet, TAMPERED if tampered else TAPPED)
    if tampered:
        packet.marks[NOTICED] = 1
        packets.dispatch(here, packet.flow)
    return True


def check_settings(world: World) -> Iterator[Problem]:
    for key in ("route_escort", "route_trap"):
        if name := getattr(world.settings, key):
            yield from unknown_name((key,), "program", name, world.catalogue)


def check_flow(flow: Flow, world: World) -> Iterator[Problem]:
    if courier := world.catalogue.get(flow.courier):
        if "demon" not in courier.functions:
            yield Problem(("courier",), f"A courier is a Demon or a Daemon, and {courier.name} is neither.")
        elif flow.payload.size > 2 * courier.mu:
            text = f"{courier.name} carries {2 * courier.mu} MU at most, and the payload is {flow.payload.size}."
            yield Problem(("courier",), text)
    for index, name in enumerate(flow.escort):
        if name in world.catalogue and "movement" not in world.catalogue[name].options:
            yield Problem(("escort", index), f"{world.catalogue[name].name} needs the option movement to be an escort.")

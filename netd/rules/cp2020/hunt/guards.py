"""Whatever guards a packet: a fort's courier and escorts, a runner's own programs, or a runner who rides along."""

from netd.core.shapes import dump, load
from netd.core.squares import distance
from netd.core.state import Packet
from netd.rules import kit
from netd.rules.cp2020.hunt import roaming
from netd.rules.cp2020.mechanics import checks, sight
from netd.rules.cp2020.model import Copy, Events, Hacker, Here, conditions, programs, tell
from netd.rules.cp2020.model.hunt_shapes import RoamingProgram

_CARRIES = "carries"  # a mark on the one of a runner's programs that is the courier


def sender(packet: Packet) -> str:
    """The runner whose packet it is, if it is not a fort's."""
    return next((mark.removeprefix("sent by ") for mark in packet.marks if mark.startswith("sent by ")), "")


def riders(packet: Packet) -> list[RoamingProgram]:
    """The programs that a runner has sent along with it."""
    return list(load(list[RoamingProgram], packet.rider.encode())) if packet.rider else []


def board(packet: Packet, roamer: RoamingProgram, *, carries: bool) -> None:
    roamer.job = "chase"
    roamer.copy.marks |= {_CARRIES: 1} if carries else {}
    _seat(packet, [*riders(packet), roamer])


def _seat(packet: Packet, riding: list[RoamingProgram]) -> None:
    packet.rider = dump(list[RoamingProgram], riding).decode() if riding else ""


def programs_of(here: Here, packet: Packet) -> list[Copy]:
    named = (programs.new_copy(here.catalogue, each) for each in kit.taps.guards(packet) if each in here.catalogue)
    return [*named, *(each.copy for each in riders(packet))]


def courier(here: Here, packet: Packet) -> Copy | None:
    if packet.courier in here.catalogue:
        return Copy(program=packet.courier)
    return next((each.copy for each in riders(packet) if _CARRIES in each.copy.marks), None)


def fights(here: Here, guard: Copy) -> bool:
    return bool(guard.cargo) or "demon" not in programs.traits(here.catalogue, guard)


def break_away(here: Here, packet: Packet, quarry: str, intellect: int) -> list[RoamingProgram]:
    """Takes those that can fight off the packet."""
    own = [each for each in riders(packet) if fights(here, each.copy)]
    _seat(packet, [each for each in riders(packet) if not fights(here, each.copy)])
    named = [programs.new_copy(here.catalogue, each) for each in kit.taps.guards(packet)]
    forts = [roaming.new_roamer(here, each, intellect, packet.trail, quarry) for each in named if fights(here, each)]
    packet.escort = []
    packet.courier = "" if any(each.cargo for each in named) else packet.courier
    for roamer in (*forts, *own):
        roamer.home, roamer.quarry, roamer.trail = packet.trail[0], quarry, list(packet.trail)
    return [*forts, *own]


def release(here: Here, packet: Packet) -> None:
    """A runner's programs go home once their packet has ended."""
    for roamer in riders(packet):
        roaming.go_home(here, roamer)
    packet.rider = ""


def fend_off(here: Here, meddler: Hacker, packet: Packet) -> bool:
    """Whether a runner who escorts the packet keeps the meddler from it. Either way, the escort now sees them."""
    rules, at = checks.of(here), meddler.sheet.presence.at
    for escort in (each for each in here.runners if each is not meddler and each.sheet.hunt.escorting == packet.id):
        if distance(escort.sheet.presence.at, at) > here.settings.move or conditions.barring(escort.sheet, "menu"):
            continue
        plus = rules.task_parts(escort, "int", "interface")
        guard = here.roll(rules.die, "guard the packet", escort, plus=plus, to=[meddler]).total
        through = rules.task(here, meddler, f"get past {escort.name}", guard + 1, "int", "interface")
        text = f"{meddler.name} gets past {escort.name}" if through else f"{escort.name} holds {meddler.name} off"
        tell(here, Events.escorting, f"{text}, at the packet.", meddler, escort)
        sight.reveal(escort, meddler.id)
        here.stop(escort, f"{meddler.name} has gone for the packet")
        if not through:
            return True
    return False

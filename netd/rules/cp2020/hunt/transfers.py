"""An AI moves only by copying itself. The copy crosses the Net as a packet, and the original stays behind."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from netd.core import packets
from netd.core.gm_orders import logged
from netd.core.names import slug
from netd.core.orders import FREE, Option, Refused, choice
from netd.core.prep import File
from netd.core.shapes import Problem, dump, load, unknown_name
from netd.core.state import Packet
from netd.rules.cp2020.hunt import suspicion
from netd.rules.cp2020.mechanics import alarm
from netd.rules.cp2020.model import Ai, Events, Fort, Hacker, Here, World, conditions, hooks
from netd.rules.cp2020.model.hunt_shapes import Transfer
from netwire.v1.view_pb2 import Blank

_MIND = "mind"
_STRONGEST_LOCK = 10
_PATIENCE_TURNS = 2 * 86_400


def _able(here: Here) -> Ai | None:
    ai = alarm.waking_ai(here)
    return ai if ai and ai.kind != "rom" else None


def _send(here: Here, ai: Ai, to: str, *, tries: int = 0) -> None:
    cpus, flow = here.system.cpus, f"{slug(ai.name) or 'ai'}-transfer"
    image = File(name=f"The mind of {ai.name}", size=cpus, text=dump(Ai, replace(ai, refuge="")).decode())
    packet = Packet(
        id=here.new_id("packet"),
        flow=flow,
        look="a long silver thread",
        lock=min(_STRONGEST_LOCK, cpus),
        file=image,
        trail=[here.id],
        target=to,
        owner=here.world.forts[here.id].owner,
        expires=here.turn + _PATIENCE_TURNS,
        marks={_MIND: 1},
    )
    here.tell(Events.ai_transfer, f"{ai.name} starts to copy itself to {here.name_of(to)}.", target=to)
    hooks.packet_sent.fire(here, packet, here.site.suspicion.get(flow, 0))
    packets.await_acknowledgement(here, packet, tries)
    here.system.hunt.transfers.append(Transfer(packet=packet.id, to=to, tries=tries))
    packets.launch(here, packet)


@hooks.turn_starts
def _send_again(here: Here) -> None:
    """Each transfer that the fort has stopped waiting for, and that was never acknowledged."""
    for lost in list(transfers := here.system.hunt.transfers):
        if all(each.packet != lost.packet for each in here.site.unacknowledged):
            transfers.remove(lost)
            if lost.tries < here.settings.resends and (ai := _able(here)) and lost.to not in here.world.gone:
                _send(here, ai, lost.to, tries=lost.tries + 1)


def _flees_at(here: Here) -> int | None:
    reported = conditions.get(here.system, "reported")
    ai = _able(here) if reported else None
    if not (ai and ai.refuge in here.world.forts and reported) or here.system.hunt.fled:
        return None
    return reported.since + here.settings.ai_flees_after


@hooks.next_turn
def _next_turn(here: Here) -> Iterator[int | None]:
    yield _flees_at(here)


@hooks.turn_starts
def _flee(here: Here) -> None:
    if (due := _flees_at(here)) is not None and due <= here.turn and (ai := here.system.ai):
        here.system.hunt.fled = True
        _send(here, ai, ai.refuge)


@hooks.packet_delivered
def _wake(here: Here, packet: Packet) -> bool:
    """The copy wakes as whatever arrived, in place of an AI with no name. With nowhere to run, it is a file."""
    if packet.acknowledges and suspicion.NOTICED not in packet.marks:
        haunt = here.system.hunt
        haunt.transfers = [each for each in haunt.transfers if each.packet != packet.acknowledges]
    if not (packet.file and _MIND in packet.marks):
        return True
    try:
        ai: Ai = load(Ai, packet.file.text.encode())
    except ValueError:
        here.tell(Events.ai_stillborn, f"{packet.file.name} reaches {here.name} too damaged to wake.")
        return False
    if alarm.why_no_room(here, ai):
        here.tell(Events.ai_stored, f"{here.name} has no CPUs to spare for {ai.name}, and stores it.")
    else:
        here.system.ai = ai
        here.tell(Events.ai_woke, f"A copy of {ai.name} wakes in {here.name}.")
    return True


@hooks.gm_verb("transfer")
def transfer(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Have this fort's AI copy itself to another fort. The copy is a packet, and can be tapped."""
    if here.system.ai and here.system.ai.kind == "rom":
        raise Refused("A ROM construct cannot copy itself.")
    others = [each for each in here.world.forts if each != here.id and each not in here.world.gone]
    if (ai := _able(here)) and others and not runner:
        blank = choice("fort", others, Blank.SYSTEM)
        act = logged(here, f"has {ai.name} copy itself to", partial(_send, here, ai))
        yield Option("", f"Copy {ai.name} to a fort", act, "ai", FREE, blank)


def check_refuge(fort: Fort, world: World) -> Iterator[Problem]:
    if fort.ai and fort.ai.refuge:
        yield from unknown_name(("ai", "refuge"), "fort", fort.ai.refuge, world.forts)

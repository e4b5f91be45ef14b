"""Packets: sent by a flow, passed from node to node, and acknowledged.

Each one ends exactly once: delivered, caught, destroyed or returned. A resend is a new packet.
One with a letter has no flow. It is not acknowledged, and never gives up. One with neither is ambient traffic: it is
not logged, stored or acknowledged.
"""

import hashlib
from copy import deepcopy
from dataclasses import fields
from itertools import pairwise
from typing import Literal

from netd.core import files, limits
from netd.core.events import Events, Kind
from netd.core.here import AnyHere
from netd.core.names import spaced
from netd.core.prep import File, Guard
from netd.core.squares import street
from netd.core.state import Letter, Packet, Receipt, Runner, Unacknowledged

_SLACK_TURNS = 30  # allowed beyond the round trip, for rerouting
_ENVELOPE_CHARS = 200  # what a packet counts for, besides its text
_RESEND_TURNS = 600  # before a letter whose packet was lost sets off again


def dispatch(here: AnyHere, flow_id: str, tries: int = 0) -> None:
    """Sends one packet of a flow that starts here, among its decoys."""
    if not (flow := here.world.flows.get(flow_id)) or flow.source != here.id:
        return
    file = deepcopy(flow.payload)
    stored = next((each for each in here.system.files if each.id == file.id), file)
    file.text, file.flow, file.origin = stored.text, flow_id, stored.origin or files.origin(here.id, file.id)
    real = here.pick(range(flow.decoys + 1), f"the place of {flow_id} among its decoys")
    for place in range(flow.decoys + 1):
        packet = Packet(
            **{each.name: deepcopy(getattr(flow, each.name)) for each in fields(Guard)},
            id=here.new_id("packet"),
            flow=flow_id,
            look=flow.look,
            file=file if place == real else None,
            trail=[here.id],
            target=flow.target,
            owner="" if flow.public else here.world.forts[here.id].owner,
            expires=here.turn + flow.patience,
        )
        guard(here, packet, file)
        here.rules.packet_sent(here, packet, here.site.suspicion.get(flow_id, 0))
        if packet.file:
            await_acknowledgement(here, packet, tries)
        launch(here, packet)


def await_acknowledgement(here: AnyHere, packet: Packet, tries: int) -> None:
    deadline = here.turn + _round_trip(here, packet)
    here.site.unacknowledged.append(Unacknowledged(packet=packet.id, flow=packet.flow, deadline=deadline, tries=tries))


def guard(here: AnyHere, packet: Packet, payload: File) -> None:
    """By as many steps as this fort guards its packets. A decoy is guarded like the real one."""
    steps, settings = here.system.guarded, here.settings
    if steps:
        packet.lock = (packet.lock or payload.lock) + steps * settings.guard_lock
        packet.escort += [settings.guard_escort] * (steps >= 2 and settings.guard_escort in here.catalogue)
        packet.stealth += max(0, steps - 2) * settings.guard_stealth


def launch(here: AnyHere, packet: Packet) -> None:
    """Puts a new packet on its way from this node."""
    _log(here, Events.packet_sent, packet, f"leaves {here.name} for {here.name_of(packet.target)}")
    here.site.packets.append(packet)


def _round_trip(here: AnyHere, packet: Packet) -> int:
    route = here.graph.packet_route(here.id, packet.target, packet.owner) or []
    cities = [here.world.ldls[here.world.city(each)].size for each in (here.id, packet.target)]
    crossing = sum(1 + here.graph.atlas.lag(a, b) for a, b in pairwise(route))
    return int(2 * (crossing + 2 * sum(cities) // here.settings.packet_speed) + _SLACK_TURNS)


def _log(here: AnyHere, kind: Kind, packet: Packet, what: str) -> None:
    if packet.letter:
        here.tell(kind, f"The packet with {letter_name(here, packet.letter)} {what}.", packet=packet.id, flow="")
    elif packet.flow and not packet.acknowledges:
        subject = f"The {packet.flow} packet" if packet.file else f"A decoy of {packet.flow}"
        here.tell(kind, f"{subject} {what}.", packet=packet.id, flow=packet.flow)


def letter_name(here: AnyHere, letter: Letter) -> str:
    """As the GM reads it."""
    what = {"mail": "mail", "post": "a post", "move": "a file"}.get(letter.kind, "news")
    return f"{what} for {here.world.runner_name(letter.to) if letter.for_runner else here.name_of(letter.to)}"


def has_come(here: AnyHere, letter: Letter) -> bool:
    """Whether its journey ends here. It does so anywhere if its runner has left the campaign."""
    if letter.for_runner:
        return letter.to in here.site.runners or letter.to not in here.beat.whereabouts
    return letter.to == here.id and here.online


def _follow(here: AnyHere, packet: Packet) -> None:
    """Turns a letter's packet towards where its runner now is."""
    if packet.letter and packet.letter.for_runner:
        target = here.id if packet.letter.to in here.site.runners else here.whereabouts(packet.letter.to)
        if target != packet.target:
            packet.target, packet.route = target, []


def receive(here: AnyHere, packet: Packet) -> None:
    source = packet.trail[-1]
    packet.trail.append(here.id)
    # It comes onto a city grid where its fort stands, or else at the LDL.
    packet.square = "" if here.is_fort else (here.world.forts.get(source) or here.prep).square
    packet.swept = []
    _log(here, Events.packet_hop, packet, f"reaches {here.name}")
    here.site.packets.append(packet)


def remove(here: AnyHere, packet: Packet, fate: Literal["caught", "destroyed"], by: Runner | None = None) -> None:
    """Ends a packet that is here. Its sender hears nothing, and so will send another."""
    here.site.packets = [each for each in here.site.packets if each is not packet]
    kind = Events.packet_caught if fate == "caught" else Events.packet_destroyed
    _log(here, kind, packet, f"is {fate}{f' by {by.name}' if by else ''} at {here.name}")
    if packet.letter:
        here.mail(packet.trail[0], delay=_RESEND_TURNS).letters.append(packet.letter)


def contents(packet: Packet) -> File:
    """What a runner gets by catching or copying a packet: its file, under the packet's lock and trap."""
    file = deepcopy(packet.file) or File(name="Junk", text="Noise, and nothing in it.", flow=packet.flow)
    file.lock, file.fuse, file.trap = packet.lock or file.lock, packet.fuse or file.fuse, packet.trap or file.trap
    return file


def tag(here: AnyHere, packet: Packet) -> str:
    """The id by which players know a packet. Its own id names the node that sent it."""
    return f"packet-{hashlib.sha256(f'{here.world.seed}/{packet.id}'.encode()).hexdigest()[:5]}"


def name(packet: Packet, viewer: Runner | None) -> str:
    if packet.letter:
        return packet.look
    if not viewer:
        return f"{packet.flow} {'acknowledgement' if packet.acknowledges else 'packet' if packet.file else 'decoy'}"
    return f"{packet.look} ({spaced(packet.flow)})" if packet.flow in viewer.sheet.knows.looks else packet.look


def way(here: AnyHere, packet: Packet) -> tuple[str, ...]:
    """The squares of this city grid that the packet has yet to cross, its own first."""
    if here.is_fort or not packet.route:
        return (packet.square,) if packet.square else ()
    way_out = (here.world.forts.get(packet.route[0]) or here.prep).square
    return street(packet.square or way_out, way_out)


def move(here: AnyHere, fresh: frozenset[str]) -> list[Packet]:
    """Takes every packet here one turn further, and gives those whose letters have come. The `fresh` came this turn.

    A packet that has reached its way out leaves at the start of the next turn if anyone is here, so that a runner
    standing on its route has a turn in which to touch it.
    """
    watched, room = bool(here.runners), limits.PACKET_CHARS_PER_TURN
    staying: list[Packet] = []
    come: list[Packet] = []
    packets, here.site.packets = here.site.packets, staying
    for packet in packets:
        _follow(here, packet)
        if watched and _lingers(here, packet):
            staying.append(packet)
        elif packet.letter and has_come(here, packet.letter):
            _log(here, Events.packet_delivered, packet, f"is delivered at {here.name}")
            come.append(packet)
        elif packet.target == here.id and here.online:
            if packet.letter:  # its runner is on their way here
                staying.append(packet)
            else:
                _deliver(here, packet)
        elif not _find_way(here, packet):
            if packet.letter and packet.expires <= here.turn:  # it looks for its runner again, ever more seldom
                packet.expires = here.turn + max(_SLACK_TURNS, here.turn - packet.letter.turn)
            if here.turn < packet.expires:
                staying.append(packet)
            else:
                _return(here, packet)
        else:
            ahead = way(here, packet)[: here.settings.packet_speed + 1]
            if len(ahead) > 1 or (watched and packet.id in fresh) or room <= 0:
                packet.swept = list(ahead)
                packet.square = ahead[-1] if ahead else ""
                staying.append(packet)
            else:
                chars = _ENVELOPE_CHARS + len(packet.look) + (len(packet.file.text) if packet.file else 0)
                room -= 2 * chars if packet.letter else chars
                here.mail(packet.route.pop(0), urgent=bool(packet.letter)).packets.append(packet)
    return come


def _lingers(here: AnyHere, packet: Packet) -> bool:
    """True once for a packet at a private LDL, since inside the fort is the only place where it can be touched."""
    if not (here.is_fort and here.online) or packet.acknowledges or packet.marks.get("lingered") == len(packet.trail):
        return False
    if packet.target != here.id:
        _find_way(here, packet)
    if not any(here.graph.atlas.private(here.id, end) for end in (*packet.route[:1], *packet.trail[-2:-1])):
        return False
    packet.marks["lingered"] = len(packet.trail)
    return True


def _find_way(here: AnyHere, packet: Packet) -> bool:
    """Keeps the packet's route if its next link is up, or finds another. Otherwise the packet is held."""
    if not (packet.route and here.graph.up(here.id, packet.route[0])):
        goal = packet.target
        if goal in here.graph.offline:  # it waits for a pop-up at the pop-up's own LDL
            goal = here.world.city(goal)
        route = here.graph.packet_route(here.id, goal, packet.owner) or []
        if len(route) < 2:
            if not packet.held:
                _log(here, Events.packet_held, packet, f"waits at {here.name} for a way through")
                _notify(here, packet, packet.expires)
            packet.held, packet.route, packet.swept = True, [], []
            return False
        if packet.route:
            _log(here, Events.packet_rerouted, packet, f"is rerouted by way of {here.name_of(route[1])}")
        packet.route = route[1:]
    if packet.held:
        packet.held = False
        _notify(here, packet, here.turn)
    return True


def _notify(here: AnyHere, packet: Packet, held_until: int | None) -> None:
    if packet.flow and (packet.file or packet.acknowledges):
        sender = packet.target if packet.acknowledges else packet.trail[0]
        receipt = Receipt(packet=packet.acknowledges or packet.id, held_until=held_until)
        here.mail(sender, at_once=True).receipts.append(receipt)


def _return(here: AnyHere, packet: Packet) -> None:
    _log(here, Events.packet_returned, packet, f"gives up waiting at {here.name} and is returned")
    _notify(here, packet, None)


def note_receipt(here: AnyHere, receipt: Receipt) -> None:
    for sent in here.site.unacknowledged:
        if sent.packet == receipt.packet:
            if receipt.held_until is None:
                here.site.unacknowledged.remove(sent)
            else:
                lags = sum(link.lag for link in here.world.links)
                sent.deadline = receipt.held_until + 2 * lags + 4 * _SLACK_TURNS
            return


def _deliver(here: AnyHere, packet: Packet) -> None:
    if not packet.flow:
        return
    if packet.acknowledges:
        here.site.unacknowledged = [each for each in here.site.unacknowledged if each.packet != packet.acknowledges]
        text = f"{here.name} gets the acknowledgement of its {packet.flow} packet."
        here.tell(Events.packet_acknowledged, text, packet=packet.acknowledges, flow=packet.flow)
        here.rules.packet_delivered(here, packet)
        return
    _log(here, Events.packet_delivered, packet, f"is delivered to {here.name}")
    if not here.rules.packet_delivered(here, packet) or not packet.file:
        return
    if kept := next((each for each in here.system.files if each.id == packet.file.id), None):
        kept.text = packet.file.text
    else:
        here.rules.shelve(here, packet.file)
        here.system.files.append(packet.file)
    answer = Packet(
        id=here.new_id("packet"),
        flow=packet.flow,
        look="a blip",
        acknowledges=packet.id,
        trail=[here.id],
        target=packet.trail[0],
        owner=packet.owner,
        expires=max(packet.expires, here.turn + _SLACK_TURNS),
        marks=dict(packet.marks),
    )
    here.site.packets.append(answer)


def resend_overdue(here: AnyHere) -> None:
    if not here.online:
        return
    for sent in [each for each in here.site.unacknowledged if each.deadline <= here.turn]:
        here.site.unacknowledged.remove(sent)
        here.site.suspicion[sent.flow] = suspicion = here.site.suspicion.get(sent.flow, 0) + 1
        again = sent.tries < here.settings.resends
        text = f"{here.name} has had no acknowledgement of its {sent.flow} packet, and "
        text += f"{'sends another' if again else 'gives up'}. Its suspicion is now {suspicion}."
        here.tell(Events.packet_missed, text, packet=sent.packet, flow=sent.flow)
        if again:
            dispatch(here, sent.flow, sent.tries + 1)


def next_turn(here: AnyHere) -> int | None:
    turns = [each.expires if each.held else here.turn + 1 for each in here.site.packets]
    if here.online:
        turns += [each.deadline for each in here.site.unacknowledged]
    return min(turns, default=None)


def is_urgent(here: AnyHere) -> bool:
    """Whether a letter is on the move here. The table's clock runs on for it."""
    return any(each.letter and not each.held for each in here.site.packets)


def release_held(here: AnyHere) -> None:
    """Gives held packets a look at a graph that has changed."""
    for packet in here.site.packets:
        if packet.held:
            _follow(here, packet)
        if packet.held and packet.target == here.id:
            packet.held = not here.online
        elif packet.held:
            _find_way(here, packet)

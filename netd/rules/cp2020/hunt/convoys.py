"""A runner's own packets: sending a file to a fort, with a courier and escorts; and riding along with any packet."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from netd.core import files, limits, lines, packets
from netd.core.orders import FREE, Blank, Choice, Option, Refused, choice
from netd.core.prep import File
from netd.core.squares import street
from netd.core.state import Packet
from netd.core.times import HOUR
from netd.rules import kit
from netd.rules.cp2020.actions import walking
from netd.rules.cp2020.hunt import guards, roaming, sending, traffic
from netd.rules.cp2020.mechanics import building, deck
from netd.rules.cp2020.model import Copy, Events, Hacker, Here, conditions, hooks, present, programs, tell, when
from netwire.v1 import view_pb2
from netwire.v1.view_pb2 import Offer

_NOBODY = Choice("none", "None", "Nothing goes with it.")
_ONESELF = (
    Choice("me", "Yourself", "You ride along, and scam each LDL."),
    Choice("me-paying", "Yourself, paying for the calls", "You ride along, and each turn goes on your phone bill."),
)


class Consignment(NamedTuple):
    file: File
    fort: str
    courier: Copy | None
    escorts: list[Copy]
    oneself: str


def _has_something_to_send(here: Here, runner: Hacker) -> object:
    return when.in_a_city(here, runner) and runner.sheet.files


def _room(here: Here, demon: Copy) -> int:
    cargo = sum(programs.size(here.catalogue, each) for each in demon.cargo)
    return 2 * programs.spec(here.catalogue, demon).mu - cargo


def _pick(name: str, among: list[Choice]) -> Blank:
    by_id = {each.id: each for each in among}
    return choice(name, list(by_id), describe=by_id.__getitem__)


@hooks.verb("send", when=_has_something_to_send, group=Offer.FILES)
def send(here: Here, runner: Hacker) -> Iterator[Option]:
    """From a city grid, send a copy of a file to a fort as a packet. A Demon can carry it, and programs that have
    Movement or you yourself can escort it: send FILE FORT, send FILE FORT imp hellhound me.
    """
    conditions.require(runner, "menu")
    forts = [each for each in kit.travel.destinations(here, runner) if each in here.world.forts]
    if here.is_fort or not (forts and runner.sheet.files):
        raise Refused("A packet is sent from a city grid, with a file of yours, to a fort that you know of.")
    held = {each.id: each for each in runner.sheet.files}
    loose = {copy.id: copy for copy, carrier in deck.runnable(here, runner) if not carrier}
    needs = {"demon", *here.settings.courier_needs}
    couriers = [each for each in loose.values() if needs <= programs.traits(here.catalogue, each)]
    escorts = [each for each in loose.values() if roaming.may_leave(here, each)]

    def describe(copy: Copy, *facts: str) -> Choice:
        program = programs.spec(here.catalogue, copy)
        return Choice(copy.id, program.name, program.text, facts)

    parts = [
        choice("file", list(held), describe=lambda name: files.as_choice(held[name])),
        choice("fort", forts, describe=partial(kit.travel.as_choice, here.graph)),
        _pick("courier", [_NOBODY, *(describe(each, f"room for {_room(here, each)} MU") for each in couriers)]),
        _pick("escort", [_NOBODY, *_ONESELF, *map(describe, escorts)]),
    ]
    parts[2].preset = parts[3].preset = _NOBODY.id

    def read(text: str) -> Consignment:
        if len(words := text.split()) < 2:
            raise Refused("Give the file and then the fort: send FILE FORT.")
        words += [_NOBODY.id] * (len(words) == 2)
        file, fort, carrier = (part.read(word) for part, word in zip(parts[:3], words, strict=False))
        riding = [name for name in dict.fromkeys(map(parts[3].read, words[3:])) if name != carrier]
        courier = loose.get(carrier)
        if courier and held[file].size > (room := _room(here, courier)):
            raise Refused(f"{describe(courier).name} has room for {room} MU, and that file takes {held[file].size}.")
        oneself = next((each.id for each in _ONESELF if each.id in riding), "")
        return Consignment(held[file], fort, courier, [loose[name] for name in riding if name in loose], oneself)

    blank = Blank("file and fort", " ".join(each.example for each in parts), read, view_pb2.Blank.PARTS, parts=parts)
    yield Option("", "Send a file to a fort", partial(_post, here, runner), blank=blank)


def _post(here: Here, runner: Hacker, order: Consignment) -> None:
    packet = Packet(
        id=here.new_id("packet"),
        flow=f"{runner.id}-post",
        look="a plain parcel",
        file=replace(deepcopy(order.file), at="", licence={}, private=False),
        trail=list(runner.line),
        target=order.fort,
        expires=here.turn + HOUR,
        square=runner.sheet.presence.at,
        marks={f"sent by {runner.id}": 1},
    )
    text = f"{runner.name} sends {order.file.name} to {here.name_of(order.fort)} in a packet."
    told = here.confide if order.file.private else here.tell
    told(Events.packet_posted, text, runner, file=order.file.id, target=order.fort)

    def join(copy: Copy) -> None:
        guards.board(packet, sending.leave_deck(here, runner, copy, turns=HOUR), carries=copy is order.courier)
        job = "carries" if copy is order.courier else "escorts"
        tell(here, Events.program_sent, f"{programs.spec(here.catalogue, copy).name} {job} it.", runner, loud=False)

    for copy in filter(None, [order.courier, *order.escorts]):
        if present(here, runner) and deck.working(copy):  # another's bug may have seen to either
            sending.send_out(here, runner, copy, partial(join, copy))
    packets.launch(here, packet)
    if order.oneself and present(here, runner):
        _fall_in(here, runner, packet, pays=order.oneself == "me-paying")


@hooks.packet_delivered
def _take_in(here: Here, packet: Packet) -> bool:
    """A fort keeps what a runner sends it as a new file. It never lets that replace one of its own."""
    if not (packet.file and (sender := guards.sender(packet))):
        return True
    guards.release(here, packet)
    file, system = packet.file, here.system
    room = deck.MU_PER_CPU * system.cpus - building.memory_used(system, here.world)
    if kept := file.size <= room and len(system.files) < limits.SYSTEM_FILES:
        here.rules.shelve(here, file)
        files.add(system.files, file)
    name = here.world.runner_name(sender)
    text = f"{name}'s packet reaches {here.name}{'' if kept else ', which has no room for it'}."
    truth, stored = f"{text} It held {file.name}.", file.id if kept else None
    told = here.tell(Events.packet_received, text, [sender], gm=truth, file=stored, origin=file.origin or None)
    told.event.runner = sender
    return False


# Riding along.


def _fall_in(here: Here, runner: Hacker, packet: Packet, *, pays: bool) -> None:
    hunt = runner.sheet.hunt
    hunt.escorting, hunt.escort_pays, hunt.escort_to = packet.id, pays, _next_hop(here, packet)
    tell(here, Events.escorting, f"{runner.name} falls in beside {traffic.name_of(runner, packet)}.", runner)
    if runner.queue[:1] != ["escort on"]:
        runner.then("escort on")


def _next_hop(here: Here, packet: Packet) -> str:
    ahead = packet.route or (here.graph.packet_route(here.id, packet.target, packet.owner) or [])[1:]
    return ahead[0] if ahead else ""


def _keep_up(here: Here, runner: Hacker) -> None:
    """One turn of it: beside the packet while it is on this grid, and after it once it has left."""
    hunt = runner.sheet.hunt
    if packet := next((each for each in here.site.packets if each.id == hunt.escorting and not each.held), None):
        hunt.escort_to = _next_hop(here, packet)
        walking.walk(here, runner, list(street(runner.sheet.presence.at, traffic.squares(here, packet)[-1])[1:]))
        runner.then("escort on")
        return
    to, hunt.escort_to = hunt.escort_to, ""
    still_here = any(each.id == hunt.escorting for each in here.site.packets)
    known = not still_here and to in lines.exits(here, runner)
    if known and to in here.world.ldls:
        runner.then(f"{'pay' if hunt.escort_pays else 'ldl'} {to}", "escort on")
        return
    hunt.escorting = ""
    how = f"sees the packet into {here.name_of(to)}" if known else "can follow the packet no further"
    tell(here, Events.escorting, f"{runner.name} {how}.", runner)


@hooks.verb("escort", when=when.in_a_city)
def escort(here: Here, runner: Hacker) -> Iterator[Option]:
    """Ride along with a packet of yours, or one whose look you know. Whoever meddles with it must get past you."""
    conditions.require(runner, "menu", "move")
    if here.is_fort:
        return
    if runner.sheet.hunt.escorting:
        yield Option("on", "Stay with the packet", partial(_keep_up, here, runner), takes=walking.MOVE)
    for word, packet in traffic.named(here, runner):
        if traffic.recognised(runner, packet) and packet.id != runner.sheet.hunt.escorting:
            name, tag, act = traffic.name_of(runner, packet), packets.tag(here, packet), partial(_fall_in, here, runner)
            yield Option(word, f"Escort: {name}", partial(act, packet, pays=False), tag, FREE, facts=["scams each LDL"])
            yield Option(
                f"{word} paying", f"Escort, paying for calls: {name}", partial(act, packet, pays=True), tag, FREE
            )


@hooks.came_home
def _stand_down(here: Here, runner: Hacker) -> None:
    runner.sheet.hunt.escorting = ""

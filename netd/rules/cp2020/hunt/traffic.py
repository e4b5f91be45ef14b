"""Packets as a runner meets them: seeing them pass, knowing them by their look, and waiting on their route."""

from collections.abc import Iterator
from functools import partial

from netd.core import orders, packets, schedules
from netd.core.names import spaced
from netd.core.orders import Option, Refused
from netd.core.squares import distance, street
from netd.core.state import Packet
from netd.rules.cp2020.actions import walking
from netd.rules.cp2020.casting import Use, effect_registry
from netd.rules.cp2020.hunt import guards
from netd.rules.cp2020.mechanics import Side, checks, deck, sight
from netd.rules.cp2020.model import Events, Hacker, Here, conditions, hooks, programs, tell
from netwire.v1.view_pb2 import Offer, Thing

_LONGEST_WATCH_TURNS = 3_600
_OVERDUE_TURNS = 120  # after a packet was due to be sent, besides the Net's lag
_FINDERS = ("reveal", "scan", "sense-attack")


def squares(here: Here, packet: Packet) -> list[str]:
    """Those that it has crossed in this turn. In a fort, that is the private LDL that it is using, if any."""
    if not here.is_fort:
        return packet.swept or [packet.square or here.prep.square]
    ends = [*packet.route[:1], *packet.trail[-2:-1]]
    return [each.at for end in ends for each in here.system.fixtures if each.to == end][:1]


def _within_sight(here: Here, runner: Hacker) -> Iterator[Packet]:
    for packet in here.site.packets if runner.jacked_in else ():
        if not packet.acknowledges and any(sight.sees_square(here, runner, at) for at in squares(here, packet)):
            yield packet


def _unseen(packet: Packet, runner: Hacker) -> bool:
    return bool(packet.stealth) and not packet.marks.get(f"spotted by {runner.id}")


def in_view(here: Here, runner: Hacker) -> list[Packet]:
    return [each for each in _within_sight(here, runner) if not _unseen(each, runner)]


def within_reach(here: Here, runner: Hacker, packet: Packet) -> bool:
    if here.is_fort:
        return any(sight.beside(here, runner, at) for at in squares(here, packet))
    return runner.sheet.presence.at in squares(here, packet)


def recognised(runner: Hacker, packet: Packet) -> bool:
    return packet.flow in runner.sheet.knows.looks or guards.sender(packet) == runner.id


def _known_decoy(runner: Hacker, packet: Packet) -> bool:
    return not packet.file and recognised(runner, packet) and packet.flow in runner.sheet.knows.keys


def name_of(runner: Hacker | None, packet: Packet) -> str:
    if not (runner or packet.flow):
        return packet.look
    if runner and guards.sender(packet) == runner.id:
        return f"{packet.look} (yours)"
    return packets.name(packet, runner) + ", a decoy" * bool(runner and _known_decoy(runner, packet))


def named(here: Here, runner: Hacker) -> Iterator[tuple[str, Packet]]:
    """Each packet in view, with the word for it in an order: its flow, for one who knows the look."""
    taken: list[str] = []
    for packet in in_view(here, runner):
        if recognised(runner, packet) and not _known_decoy(runner, packet):
            taken.append(packet.flow)
            count = taken.count(packet.flow)
            yield packet.flow + f"-{count}" * (count > 1), packet
        else:
            yield packets.tag(here, packet), packet


@hooks.things
def _things(here: Here, viewer: Hacker | None) -> Iterator[Thing]:
    for packet in in_view(here, viewer) if viewer else here.site.packets:
        if not (crossed := squares(here, packet)):
            continue
        beside = (programs.spec(here.catalogue, each) for each in guards.programs_of(here, packet))
        tags = ["locked"] * bool(packet.lock) + ["waiting"] * packet.held
        if viewer:
            tags += [f"with {each.icon}" for each in beside if "invisibility" not in each.options]
            tags += ["in reach"] * within_reach(here, viewer, packet)
        else:
            tags += [f"with {each.name}" for each in beside] + [f"trap: {packet.trap}"] * bool(packet.trap)
        name = name_of(viewer, packet)
        thing = Thing(id=packets.tag(here, packet), name=name[:1].upper() + name[1:], kind=Thing.PACKET)
        thing.at, thing.hidden = crossed[-1], not viewer and packet.stealth > 0
        thing.tags.extend(tags)
        ahead = packets.way(here, packet)[1:] if not viewer or _expects(viewer, packet) else ()
        thing.trail.extend([*crossed, *ahead] if len(crossed) + len(ahead) > 1 else [])
        yield thing


def _expects(runner: Hacker, packet: Packet) -> bool:
    return recognised(runner, packet) and packet.flow in runner.sheet.knows.schedules


@hooks.notices
def _notices(here: Here, runner: Hacker) -> Iterator[str]:
    """A packet is worth stopping for only if they can tell it from the rest."""
    for packet in in_view(here, runner):
        if packet.flow in runner.sheet.knows.looks and packet.id != runner.sheet.hunt.escorting:
            yield (tag := packets.tag(here, packet))
            if within_reach(here, runner, packet):
                yield f"{tag} in reach"


# Stealth.


def _finders(here: Here, runner: Hacker) -> Iterator[Side]:
    for copy, carrier in deck.runnable(here, runner):
        program = programs.spec(here.catalogue, copy)
        if programs.does(program.on_hit, *_FINDERS):
            yield Side(program.name, programs.strength(here.catalogue, copy, carrier), runner)


def _look_for(here: Here, runner: Hacker, packet: Packet, finder: Side) -> None:
    found = checks.of(here).contest(
        here, "detection", finder, Side("the packet's stealth", packet.stealth), unseen=True
    )
    packet.marks[f"spotted by {runner.id}"] = int(found)
    if found:
        tell(here, Events.scan, f"{finder.name} shows up a hidden packet: {name_of(runner, packet)}.", runner)


@effect_registry.finished
def _scan(use: Use) -> None:
    finds = programs.does(use.program.on_hit, *_FINDERS)
    if finds and use.hit and use.target.kind == "area" and use.user and use.here.holds(use.user):
        for packet in _within_sight(use.here, use.user):
            if _unseen(packet, use.user):
                _look_for(use.here, use.user, packet, use.side)


# Waiting on a route.


def route_here(here: Here, flow_id: str) -> list[str]:
    """The squares of this system from which a packet of the flow could be touched, as the links now are."""
    flow = here.world.flows[flow_id]
    owner = "" if flow.public else here.world.forts[flow.source].owner
    # A pop-up's packets come and go by its city, even if there is no way to it just now.
    start, goal = (here.world.city(end) if end in here.graph.offline else end for end in (flow.source, flow.target))
    route = here.graph.packet_route(start, goal, owner) or []
    route = [flow.source] * (start != flow.source) + route + [flow.target] * (goal != flow.target)
    if here.id not in route:
        return []
    place = route.index(here.id)
    ends = [*route[:place][-1:], *route[place + 1 :][:1]]
    if here.is_fort:
        return [each.at for each in here.system.fixtures if each.to in ends]
    return list(street(*((here.world.forts.get(end) or here.prep).square for end in ends))) if len(ends) == 2 else []


def _watch_ends(here: Here, runner: Hacker, flow: str) -> int:
    """After an hour, or for one who knows the schedule, once the flow's next packet is overdue."""
    longest = here.turn + _LONGEST_WATCH_TURNS
    if flow not in runner.sheet.knows.schedules or (schedule := here.world.flows[flow].schedule).zone:
        return longest
    if (due := schedules.first_after(schedule, here.world, here.turn - 1)) is None or due > longest:
        return longest
    return due + _OVERDUE_TURNS + sum(link.lag for link in here.world.links)


def _watching(runner: Hacker) -> bool:
    return runner.jacked_in and 0 < runner.resting_until == runner.sheet.hunt.watch_ends


@hooks.verb("watch")
def watch(here: Here, runner: Hacker) -> Iterator[Option]:
    """Wait for a packet to come within reach. With a flow whose schedule you know, walk to its route first.

    An order after it is carried out on the instant: watch FLOW; tap FLOW.
    """
    conditions.require(runner, "sight")
    knows = runner.sheet.knows

    def lie_in_wait(flow: str, way: list[str]) -> None:
        if not walking.walk(here, runner, way):
            runner.then(f"watch {flow}".strip())
            return
        hunt = runner.sheet.hunt
        hunt.watching = flow if flow in knows.looks else ""
        runner.resting_until = hunt.watch_ends = _watch_ends(here, runner, flow)

    def way_to(posts: list[str]) -> list[str] | None:
        ways = sight.ways(here, runner) if posts else {}
        return min((ways[at] for at in posts if at in ways), key=len, default=None)

    def option(flow: str, way: list[str], intent: Offer.Intent = Offer.WATCH) -> Iterator[Option]:
        if not (way and conditions.barring(runner.sheet, "move")):
            label, act = f"Watch for {spaced(flow) or 'any packet'}", partial(lie_in_wait, flow, way)
            yield Option(flow, label, act, takes=walking.MOVE, intent=intent, goal=flow)

    # Without a schedule, one waits on the spot in a city, and in a fort at the nearest private LDL.
    guess = way_to([each.at for each in here.system.fixtures if each.kind == "ldl"]) if here.is_fort else []
    if guess is not None:
        yield from option("", guess)
    elsewhere = []
    for flow in (each for each in dict.fromkeys([*knows.schedules, *knows.looks]) if each in here.world.flows):
        if flow not in knows.schedules:
            yield from option(flow, [], Offer.NONE) if guess is None else option(flow, guess)
        elif (way := way_to(route_here(here, flow))) is None:
            elsewhere.append(flow)
        else:
            yield from option(flow, way)
    if elsewhere:
        raise Refused(f"You know of no place here that {' or '.join(elsewhere)} passes.")


@hooks.turn_ends
def _keep_watch(here: Here) -> None:
    for runner in here.runners:
        if _watching(runner) and here.holds(runner):
            _watch_packets(here, runner)
        if here.holds(runner) and _watching(runner) and runner.resting_until <= here.turn + 1:
            runner.interrupt()  # the orders after it were meant for a packet
            tell(here, Events.stopped, f"{runner.name} stops watching, because the packet has not come.", runner)


@hooks.next_turn
def _next_end(here: Here) -> list[int]:
    return [runner.resting_until - 1 for runner in here.runners if _watching(runner)]


def _watch_packets(here: Here, runner: Hacker) -> None:
    if finder := max(_finders(here, runner), key=lambda side: side.strength, default=None):
        for packet in _within_sight(here, runner):
            if packet.stealth and f"spotted by {runner.id}" not in packet.marks:
                _look_for(here, runner, packet, finder)
    runner.noticed += _notices(here, runner)  # so that the mere sight of it does not end the watch
    flow, mark = runner.sheet.hunt.watching, f"met by {runner.id}"
    met = [each for each in in_view(here, runner) if flow in ("", each.flow) and within_reach(here, runner, each)]
    if fresh := [each for each in met if mark not in each.marks]:
        for packet in fresh:
            packet.marks[mark] = 1
        first = min(fresh, key=lambda each: distance(squares(here, each)[-1], runner.sheet.presence.at))
        tell(here, Events.packet_in_reach, f"{runner.name} has {name_of(runner, first)} within reach.", runner)
        runner.resting_until = runner.sheet.hunt.spent = 0
        orders.act(here, runner)

"""What rule sets made of places and paths share: the city, the packets that cross it, and the files a runner holds."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Iterator
from copy import deepcopy
from functools import partial

from netd.core import limits, lines, places, secrets, travel
from netd.core.graph import link_id
from netd.core.here import AnyHere
from netd.core.names import slug, suggest
from netd.core.orders import FREE, Blank, Option, Refused, Verbs, choice
from netd.core.prep import File, World
from netd.core.shapes import Path, Problem
from netd.core.state import Packet, Runner
from netwire.v1 import view_pb2
from netwire.v1.view_pb2 import Offer, Scene, Thing

# The city.


def city(here: AnyHere, viewer: Runner | None) -> Scene:
    """This LDL as one place, whose id is `here.id`, with its forts, runners and packets, and a path to each next LDL.

    A fort's thing and a next LDL's place have that system's id. With no viewer it is the GM's scene.
    """
    scene = Scene(title=here.name, text=here.prep.about)
    scene.places.add(id=here.id, name=here.name)
    for system in here.graph.atlas.links[here.id]:
        if system in here.world.gone or (viewer and not here.knows_of(viewer, system)):
            continue
        name, offline = here.name_of(system), system in here.graph.offline
        if fort := here.world.forts.get(system):
            tags = [tag for tag in (fort.owner, fort.rating, "offline" * offline) if tag]
            scene.things.add(
                id=system, name=name, kind=Thing.FORT, at=here.id, tags=tags, hidden=not viewer and fort.hidden
            )
        else:
            down = offline or link_id(here.id, system) in here.graph.down
            scene.places.add(id=system, name=name, depth=1)
            scene.paths.add(a=here.id, b=system, label="link down" * down, blocked=down)
    scene.things.extend(runner_thing(runner, viewer, here.id) for runner in here.runners)
    scene.things.extend(packet_things(here, viewer, here.id))
    return scene


def runner_thing(runner: Runner, viewer: Runner | None, at: str) -> Thing:
    return Thing(id=runner.id, name=runner.name, kind=Thing.YOU if runner is viewer else Thing.RUNNER, at=at)


def private_ldls(here: AnyHere, at: str = "") -> Iterator[Thing]:
    """This fort's private LDLs that are up. Each has the id of the fort that it leads to."""
    for end in here.graph.neighbours(here.id):
        if here.graph.atlas.private(here.id, end):
            yield Thing(id=end, name=f"Private LDL to {here.name_of(end)}", kind=Thing.LDL, at=at)


def jack_in_options(here: AnyHere, runner: Runner) -> Iterator[Option]:
    """For a verb `jack`: `in` at home, and `in SYSTEM` at each other entry. The rule set decides who is fit to."""
    if not runner.jacked_in and not runner.sheet.dead:
        for entry in lines.entries(here, runner):
            words = "in" if entry == runner.sheet.home else f"in {entry}"
            act = partial(lines.jack_in, here, runner, entry)
            yield Option(words, f"Jack in at {here.name_of(entry)}", act, intent=Offer.JACK_IN, goal=entry)


def reachable(here: AnyHere, runner: Runner) -> list[str]:
    """The other systems to which `travel.public_route` would find a way, nearest first."""

    def beyond(system: str) -> Iterator[str]:
        if system == here.id or system in here.world.ldls:
            for other in here.graph.neighbours(system):
                known = other == here.world.city(here.id) or here.knows_of(runner, other)
                if known and not here.graph.atlas.private(system, other):
                    yield other

    room = limits.LINE_HOPS - len(runner.line)
    return [system for system, steps in places.ways(here.id, beyond).items() if 0 < len(steps) <= room]


def route_options(here: AnyHere, runner: Runner, step: str, hop: Callable[[str], object]) -> Iterator[Option]:
    """For a verb that travels to any known system by the fewest hops.

    `hop(to)` makes the first hop at once. Each later one is the standing order "`step` SYSTEM".
    """

    def follow(goal: str) -> None:
        route = travel.public_route(here, runner, goal)
        assert route
        travel.follow(runner, route[1:], lambda _, to: f"{step} {to}")
        hop(route[1])

    if goals := reachable(here, runner):
        yield Option(
            "", "Travel to a system", follow, blank=choice("system", goals, view_pb2.Blank.SYSTEM), intent=Offer.TRAVEL
        )


# Packets. One may be gone by the time that a runner next acts, so what touches a packet takes no turn, and has one try.


def packet_tag(here: AnyHere, packet: Packet) -> str:
    """The id by which players know a packet. Its own id names the node that sent it."""
    return f"packet-{hashlib.sha256(f'{here.world.seed}/{packet.id}'.encode()).hexdigest()[:5]}"


def packet_name(packet: Packet, viewer: Runner | None) -> str:
    if not viewer:
        return f"{packet.flow} {'acknowledgement' if packet.acknowledges else 'packet' if packet.file else 'decoy'}"
    return f"{packet.look} ({packet.flow})" if packet.flow in viewer.sheet.knows.looks else packet.look


def spot_packets(here: AnyHere, runner: Runner, spots: Callable[[Packet], bool]) -> None:
    """Gives the runner their one chance at each stealthed packet here. Call it in `play`; `spots` rolls in secret."""
    for packet in here.site.packets:
        if packet.stealth and (mark := f"spotted by {runner.id}") not in packet.marks:
            packet.marks[mark] = int(spots(packet))


def packets_in_view(here: AnyHere, viewer: Runner | None) -> list[Packet]:
    if not viewer:
        return list(here.site.packets)
    if not viewer.jacked_in or here.is_fort:
        return []
    shown = (each for each in here.site.packets if not each.acknowledges)
    return [each for each in shown if not each.stealth or each.marks.get(f"spotted by {viewer.id}")]


def packet_things(here: AnyHere, viewer: Runner | None, at: str) -> Iterator[Thing]:
    for packet in packets_in_view(here, viewer):
        tags = [tag for tag in ("locked" * bool(packet.lock), "waiting" * packet.held) if tag]
        tags += [f"with {here.catalogue[name].name}" for name in (packet.courier, *packet.escort) if name]
        name, hidden = packet_name(packet, viewer), not viewer and packet.stealth > 0
        yield Thing(id=packet_tag(here, packet), name=name, kind=Thing.PACKET, at=at, tags=tags, hidden=hidden)


def packet_options(
    here: AnyHere, runner: Runner, label: str, act: Callable[[Packet], object], odds: float | None = None
) -> Iterator[Option]:
    """One free option for each packet in view that this runner has not yet tried to touch, by any verb."""
    mark = f"tried by {runner.id}"

    def touch(packet: Packet) -> None:
        packet.marks[mark] = 1
        act(packet)

    for packet in packets_in_view(here, runner):
        if mark not in packet.marks:
            tag, text = packet_tag(here, packet), f"{label} {packet_name(packet, runner)}"
            goal = packet.flow if packet.flow in runner.sheet.knows.looks else tag
            yield Option(tag, text, partial(touch, packet), tag, FREE, odds=odds, intent=Offer.TAKE, goal=goal)


# Files that a runner holds.


def has_key(runner: Runner, file: File, system: str = "") -> bool:
    """Whether the runner has the key of the file's flow, or of the system in which it lies."""
    return any(subject in runner.sheet.knows.keys for subject in (file.flow, system) if subject)


def holds(runner: Runner, file: File) -> bool:
    return any((each.id, each.text) == (file.id, file.text) for each in runner.sheet.files)


def keep(here: AnyHere, runner: Runner, file: File) -> File:
    """Gives the runner a copy. If they hold another file with its id, the copy gets a number, so that none is lost."""
    copy = deepcopy(file)
    copy.at = ""
    others = [each for each in runner.sheet.files if (each.id, each.text) != (file.id, file.text)]
    taken, number = {each.id for each in others}, 1
    while copy.id in taken:
        number += 1
        copy.id = f"{file.id[: limits.NAME_CHARS - 8].strip('-')}-{number}"
    runner.sheet.files = [*others, copy]
    here.tell("file_copied", f"{runner.name} copies {file.name}.", runner, loud=True, file=file.id, value=file.value)
    return copy


def discard(here: AnyHere, runner: Runner, file: File, how: str = "is erased") -> None:
    runner.sheet.files = [each for each in runner.sheet.files if each is not file]
    here.tell("file_discarded", f"{runner.name}'s copy of {file.name} {how}.", runner, file=file.id)


def file_verbs(
    spring: Callable[[AnyHere, Runner, str], object], erase: Callable[[AnyHere, Runner, File], object] = discard
) -> Verbs:
    """The verbs `read` and `discard`. `spring(here, runner, trap)` sets off a trapped file, in the Net or at home.

    A locked file needs its flow's key. To open it otherwise, the rule set has a verb that sets `lock` to 0.
    """
    verbs = Verbs()

    def open_file(here: AnyHere, runner: Runner, file: File) -> None:
        trap, file.lock = file.trap, 0
        if trap in here.catalogue:  # any other is the rule set's own mark, and stays
            file.trap = ""
        secrets.read_file(here, runner, file)
        if trap:
            spring(here, runner, trap)

    @verbs.verb("read")
    def read(here: AnyHere, runner: Runner) -> Iterator[Option]:
        """Read a file that you hold."""
        for file in runner.sheet.files:
            if not runner.sheet.dead and (not file.lock or has_key(runner, file)):
                yield Option(file.id, f"Read {file.name}", partial(open_file, here, runner, file), file.id, FREE)

    @verbs.verb("discard")
    def throw_away(here: AnyHere, runner: Runner) -> Iterator[Option]:
        """Erase a file that you hold."""
        for file in runner.sheet.files:
            yield Option(file.id, f"Discard {file.name}", partial(erase, here, runner, file), file.id, FREE)

    return verbs


# For the GM.


def settle_option(here: AnyHere, runner: Runner, figure: str, succeeds: Callable[[int, str], bool]) -> Option:
    """For a prose verb that settles a small hack with no run. `succeeds(number, task)` makes the one roll."""

    def read(text: str) -> tuple[int, str]:
        number, _, task = text.partition(" ")
        if not (number.isdecimal() and int(number) <= 100 and task):
            raise Refused(f"Give the {figure} and the task, like: 10 open the loading dock")
        return int(number), task

    def roll(job: tuple[int, str]) -> None:
        kind, outcome = ("remote", "manages") if succeeds(*job) else ("remote_failed", "fails")
        here.tell(
            kind,
            f"{runner.name} {outcome} to {job[1]}.",
            runner,
            loud=True,
            **({"remote": slug(job[1])} if kind == "remote" else {}),
        )

    blank = Blank(f"{figure} and task", "10 open the loading dock", read)
    return Option("", "Settle a hack in one roll", roll, takes=FREE, blank=blank)


# Checking prep.


def misnamed(world: World, path: Path, names: Iterable[str], kinds: Collection[str], what: str) -> Iterator[Problem]:
    """A problem for each name that is not that of gear whose `kind` is one of these."""
    for index, name in enumerate(names):
        if name not in world.catalogue:
            fitting = [each for each, gear in world.catalogue.items() if gear.kind in kinds]
            yield Problem((*path, index), f"There is no {what} '{name}'.{suggest(name, fitting)}")
        elif (kind := world.catalogue[name].kind) not in kinds:
            yield Problem((*path, index), f"'{name}' is no {what}: it is of the kind '{kind}'.")

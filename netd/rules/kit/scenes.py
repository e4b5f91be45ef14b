"""The parts of scenes and sheets, for games whose systems are made of places and paths."""

from collections.abc import Iterator, Mapping

from netd.core import packets
from netd.core.graph import link_id
from netd.core.here import AnyHere
from netd.core.names import spaced
from netd.core.prep import File
from netd.core.state import Runner
from netd.rules.kit import taps
from netwire.v1.view_pb2 import Gauge, Row, Scene, Thing


def city(here: AnyHere, viewer: Runner | None) -> Scene:
    """This LDL as one place, whose id is `here.id`, with its forts, runners and packets, and a path to each next LDL.

    A fort's thing and a next LDL's place have that system's id. With no viewer it is the GM's scene.
    """
    scene = Scene(title=here.name, text=here.prep.about)
    scene.places.add(id=here.id, name=here.name)
    for system in here.graph.atlas.neighbours(here.id):
        if system in here.world.gone or (viewer and not here.knows_of(viewer, system)):
            continue
        name, offline, closed = here.name_of(system), system in here.graph.offline, here.closed(system, viewer)
        if fort := here.world.forts.get(system):
            tags = [tag for tag in (fort.owner, spaced(fort.rating), "offline" * offline, "closed" * closed) if tag]
            scene.things.add(
                id=system, name=name, kind=Thing.FORT, at=here.id, tags=tags, hidden=not viewer and fort.hidden
            )
        else:
            down = offline or link_id(here.id, system) in here.graph.down
            scene.places.add(id=system, name=name, depth=1)
            scene.paths.add(a=here.id, b=system, label="link down" * down or "closed" * closed, blocked=down or closed)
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


def file_thing(file: File, at: str = "") -> Thing:
    return Thing(id=file.id, name=file.name, kind=Thing.FILE, at=at, tags=["locked"] * bool(file.lock))


def packet_things(here: AnyHere, viewer: Runner | None, at: str) -> Iterator[Thing]:
    for packet in taps.in_view(here, viewer):
        tags = [tag for tag in ("locked" * bool(packet.lock), "waiting" * packet.held) if tag]
        tags += [f"with {here.catalogue[name].name}" for name in taps.guards(packet)]
        name, hidden = packets.name(packet, viewer), not viewer and packet.stealth > 0
        yield Thing(id=packets.tag(here, packet), name=name, kind=Thing.PACKET, at=at, tags=tags, hidden=hidden)


def meter(label: str, left: int, most: int, thing: str = "", text: str = "") -> Row:
    return Row(label=label, value=f"{left}/{most}", fill=max(0, left) / max(1, most), thing=thing, text=text)


def gauge(label: str, left: int, most: int, text: str = "") -> Gauge:
    """Of something that runs out. It warns when a quarter or less is left."""
    fill = min(1, max(0, left) / max(1, most))
    return Gauge(label=label, value=f"{max(0, left)} of {most}", fill=fill, text=text, warning=fill <= 0.25)


def memory_gauge(used: int, most: int, unit: str = "") -> Gauge:
    value, fill = f"{used} of {most} {unit}".strip(), min(1, used / max(1, most))
    return Gauge(label="Memory used", value=value, fill=fill, warning=used >= most)


def bonus(label: str, parts: Mapping[str, int]) -> Row:
    text = ", ".join(f"{name} {value:+}" for name, value in parts.items() if value)
    return Row(label=label, value=f"{sum(parts.values()):+}", text=text)

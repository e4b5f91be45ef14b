"""The map editor of a node: its data forts, and the cards in each layer."""

from typing import Any

from netd.core.names import slug
from netd.rules.cybermaster import layers
from netd.rules.cybermaster.shapes import CORE, GATE, ICE_KINDS, INSIDE, OUTSIDE, WALL
from netd.rules.kit import plans, written
from netd.rules.kit.plans import Plan, Rack, Room
from netwire.v1.view_pb2 import Thing

_BARS = "Point at the outside, or at a data fort."
BRUSHES = (
    plans.for_named("data-fort", "Data fort", Thing.FORT, "Point at the inside, which every data fort lies behind."),
    plans.for_programs("gate", "Code gate", Thing.GATE, _BARS, "gate"),
    plans.for_programs("wall", "Wall", Thing.WALL, _BARS, "wall"),
    plans.for_programs("sentry", "Sentry", Thing.ICE, "Point at the place where it stands.", "sentry"),
    plans.for_programs("patrol", "Patrol", Thing.ICE, "Point at the inside, where it walks about.", "sentry"),
    plans.for_programs("inner", "Inner ICE", Thing.ICE, "Point at the data fort in which it waits.", *ICE_KINDS),
    plans.FILE,
    plans.for_named("remote", "Remote", Thing.REMOTE, "Point at the data fort that controls it."),
    plans.for_programs("upgrade", "Upgrade", Thing.PROGRAM, "Point at a data fort.", "upgrade"),
    plans.ERASE,
)


def plan(fort: dict[str, Any]) -> Plan:
    vaults = {slug(key): each for key, each in written.entries(fort, "data_forts").items()}
    vaults = {name: each for name, each in vaults.items() if name not in ("", OUTSIDE, INSIDE)}
    rooms = [Room(OUTSIDE, "Outside", [["difficulty"], ["about"]]), Room(INSIDE, "Inside", [["operations"]])]
    racks = [
        Rack(["gate"], "Code gate", Thing.GATE, ["gate"], [OUTSIDE]),
        Rack(["wall"], "Wall", Thing.WALL, ["wall"], [OUTSIDE]),
        Rack(["lookouts"], "Lookout", Thing.ICE, ["sentry"], [OUTSIDE]),
        Rack(["sentries"], "Sentry", Thing.ICE, ["sentry"], [INSIDE]),
        Rack(["patrols"], "Patrol", Thing.ICE, ["patrol"], [INSIDE]),
    ]
    for name, vault in vaults.items():
        path = ["data_forts", name]
        parts = [[*path, key] for key in ("name", "text", "hidden", "channel")]
        rooms.append(Room(name, written.text(vault, "name") or layers.title(name), parts, "Data fort", removable=True))
        racks += [
            Rack([*path, "ice"], "On the way in", Thing.WALL, ["gate", "wall"], [name]),
            Rack([*path, "inside"], "Inner ICE", Thing.ICE, ["inner", "sentry"], [name]),
            Rack([*path, "upgrades"], "Upgrade", Thing.PROGRAM, ["upgrade"], [name]),
            Rack([*path, "remotes"], "Remote", Thing.REMOTE, ["remote"], [name], "texts"),
        ]
    racks.append(plans.files([room.id for room in rooms], INSIDE))
    return Plan(fort, rooms, [(OUTSIDE, INSIDE), *((INSIDE, name) for name in vaults)], racks)


def paint(fort: dict[str, Any], at: str, brush: str, value: str) -> None:
    drawn = plan(fort)
    if brush == "data-fort":
        taken = [GATE, WALL, CORE, *(each for room in drawn.rooms for each in (room.id, room.name))]
        name = written.unused(" ".join(value.split()) if slug(value) else "Data fort", taken)
        written.put(fort, ["data_forts", slug(name)], {"name": name})
    elif brush in ("remove", "erase") and any(room.id == at and room.removable for room in drawn.rooms):
        drawn.vacate(at, INSIDE)
        written.put(fort, ["data_forts", at], None)
    else:
        drawn.paint(at, brush, value)

"""The map editor of a system: what lies at each of its three depths."""

from typing import Any

from netd.rules.kit import plans
from netd.rules.kit.plans import Plan, Rack, Room
from netwire.v1.view_pb2 import Thing

BRUSHES = (
    plans.for_programs("barrier", "Barrier", Thing.WALL, "Point at the surface or at the core.", "barrier"),
    plans.FILE,
    plans.for_named("device", "Device", Thing.REMOTE, "Point at the system or at the core."),
    plans.for_named("guardian", "Guardian", Thing.SYSOP, "Point at the system."),
    plans.ERASE,
)


def plan(fort: dict[str, Any]) -> Plan:
    rooms = [
        Room("surface", "Surface", [["surface"], ["wireless"], ["viruses"]]),
        Room("system", "System", [["refresh"], ["hints"]]),
        Room("core", "Core", [["core"]]),
    ]
    racks = [
        Rack(["surface"], "Barrier", Thing.WALL, ["barrier"], ["surface"]),
        Rack(["core"], "Barrier", Thing.WALL, ["barrier"], ["core"]),
        Rack(["viruses"], "Virus", Thing.PROGRAM, [], ["surface"], "records"),
        Rack(["guardian"], "Guardian", Thing.SYSOP, ["guardian"], ["system"], "one"),
        Rack(["devices"], "Device", Thing.REMOTE, ["device"], ["system", "core"], "table"),
        plans.files([room.id for room in rooms], "system"),
    ]
    return Plan(fort, rooms, [("surface", "system"), ("system", "core")], racks)


def paint(fort: dict[str, Any], at: str, brush: str, value: str) -> None:
    plan(fort).paint(at, brush, value)

"""The map editor of a grid: its places, the paths between them, and what stands in them."""

from typing import Any

from netd.core.names import slug
from netd.rules.kit import plans, written
from netd.rules.kit.plans import Plan, Rack, Room
from netd.rules.palladium.shapes import FRONT, PROGRAM_KINDS
from netwire.v1.prep_pb2 import Brush
from netwire.v1.view_pb2 import Thing

_PLACES = {
    "junction": ("Junction", Thing.OTHER),
    "store": ("Data store", Thing.MEMORY),
    "terminal": ("Terminal", Thing.TERMINAL),
    "server": ("Server", Thing.CPU),
    "slave": ("Slave", Thing.REMOTE),
}
_KEYS = {"store": ["clutter"], "slave": ["effect"]}  # that only such a place has a use for

BRUSHES = (
    *(
        plans.for_named(kind, label, icon, "Point at the place that the new one lies behind.")
        for kind, (label, icon) in _PLACES.items()
    ),
    Brush(id="path", label="Path", kind=Thing.LDL, gesture=Brush.JOIN, help="Drag from one place to another."),
    plans.for_programs("ice", "ICE", Thing.ICE, "Point at the place that it guards.", "ice"),
    plans.FILE,
    plans.for_programs("program", "Program", Thing.PROGRAM, "Point at where it can be downloaded.", *PROGRAM_KINDS),
    plans.ERASE,
)


def _paths(fort: dict[str, Any], place: str) -> list[str]:
    return [slug(str(each)) for each in written.items(fort, "places", place, "paths")]


def plan(fort: dict[str, Any]) -> Plan:
    places = {slug(key): each for key, each in written.entries(fort, "places").items() if slug(key) not in ("", FRONT)}
    rooms = [Room(FRONT, "The front", [["integrity"], ["tracer"], ["hint"]])]
    racks = [Rack(["freeware"], "Freeware", Thing.PROGRAM, ["program"], [FRONT])]
    ways: dict[frozenset[str], tuple[str, str]] = {}
    stores = []
    for name, place in places.items():
        kind = slug(written.text(place, "kind")) or "junction"
        parts = [["places", name, key] for key in ("name", "kind", "text", *_KEYS.get(kind, ()), "hint")]
        title = written.text(place, "name") or name.replace("-", " ").title()
        rooms.append(Room(name, title, parts, _PLACES.get(kind, [kind])[0], movable=True, removable=True))
        racks.append(Rack(["places", name, "ice"], "ICE", Thing.ICE, ["ice"], [name]))
        racks.append(Rack(["places", name, "programs"], "Program", Thing.PROGRAM, ["program"], [name]))
        ways |= {frozenset([name, other]): (name, other) for other in _paths(fort, name) if other in {*places} - {name}}
        stores += [name] * (kind == "store")
    first = [*(name for name in places if FRONT in _paths(fort, name)), *places][:1]
    racks.append(plans.files([FRONT, *places], [*stores, *first, FRONT][0]))
    return Plan(fort, rooms, [*((FRONT, name) for name in first), *ways.values()], racks, [*ways.values()])


def paint(fort: dict[str, Any], at: str, brush: str, value: str) -> None:
    drawn = plan(fort)
    own = {room.id for room in drawn.rooms if room.removable}
    if brush in _PLACES:
        _add(drawn, drawn.room(at).id, brush, " ".join(value.split()))
    elif brush == "path":
        _join(drawn, drawn.room(at).id, drawn.room(value).id)
    elif brush == "move" and at in own:
        _move(drawn, at, drawn.room(value).id)
    elif brush in ("remove", "erase") and at in own:
        _remove(drawn, at)
    elif brush in ("remove", "erase") and len(ends := at.split()) == 2 and {*ends} <= own:
        _part(fort, *ends)
    else:
        drawn.paint(at, brush, value)


def _add(drawn: Plan, behind: str, kind: str, name: str) -> None:
    """One that is put behind the front goes between it and the place that was there."""
    taken = [each for room in drawn.rooms for each in (room.id, room.name)]
    name = written.unused(name if slug(name) else _PLACES[kind][0], taken)
    written.put(drawn.fort, ["places", slug(name)], {"name": name, "kind": kind})
    (_move if behind == FRONT else _join)(drawn, slug(name), behind)


def _join(drawn: Plan, a: str, b: str) -> None:
    if a == b or b in drawn.beside(a):
        return
    if FRONT in (a, b):
        raise ValueError("Only one place lies behind the front. To change which, move a place onto the front.")
    _list_path(drawn.fort, a, b)


def _list_path(fort: dict[str, Any], a: str, b: str) -> None:
    written.put(fort, ["places", a, "paths"], [*written.items(fort, "places", a, "paths"), b])


def _part(fort: dict[str, Any], a: str, b: str) -> None:
    for one, other in ((a, b), (b, a)):
        if other in (paths := _paths(fort, one)):
            written.put(fort, ["places", one, "paths"], [each for each in paths if each != other])


def _move(drawn: Plan, place: str, behind: str) -> None:
    """It leaves the place that it lay behind, and takes along those that lie behind it."""
    fort, steps = drawn.fort, drawn.steps()
    before = steps[place][-2] if place in steps else ""
    if behind in (place, before):
        return
    if place in steps.get(behind, ()):
        raise ValueError(f"{drawn.room(behind).name} lies behind {drawn.room(place).name}. Move that one first.")
    if before == FRONT:
        raise ValueError(f"{drawn.room(place).name} is the way in. Move another place onto the front first.")
    _part(fort, place, before)
    if behind != FRONT:
        _join(drawn, place, behind)
    for first in drawn.beside(FRONT) if behind == FRONT else ():
        _part(fort, first, FRONT)
        _join(plan(fort), first, place)
        _list_path(fort, place, FRONT)


def _remove(drawn: Plan, place: str) -> None:
    """Its files and its paths go to the place before it, so that nothing is cut off."""
    fort, beside = drawn.fort, drawn.beside(place)
    before = drawn.steps().get(place, [FRONT, place])[-2]
    heir = before if before != FRONT else next((each for each in beside if each != FRONT), FRONT)
    drawn.vacate(place, heir)
    for other in beside:
        _part(fort, place, other)
    written.put(fort, ["places", place], None)
    if FRONT in beside and heir != FRONT:
        _list_path(fort, heir, FRONT)
    for other in (each for each in beside if each != FRONT):
        _join(drawn, other, heir)

"""The map editor of a game whose forts are made of places.

A game describes a fort as a `Plan`: its rooms, the ways between them, and the racks, which are the lists and tables
of its prep whose members stand in those rooms. Drawing it, and adding, moving and removing things, follow from that.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from netd.core.names import listed, slug, titled
from netd.rules.kit import places, written
from netd.rules.kit.written import Path
from netwire.v1.prep_pb2 import Brush, Lookup, Piece
from netwire.v1.view_pb2 import Blank, Scene, Thing

ERASE = Brush(id="erase", label="Erase", gesture=Brush.TAP, help="Point at what you want to remove.")


def for_programs(brush: str, label: str, kind: Thing.Kind, help: str, *sorts: str) -> Brush:
    blank, lookup = Blank(name="program"), Lookup(lists=["program"], only=sorts)
    return Brush(id=brush, label=label, kind=kind, gesture=Brush.TAP, help=help, blank=blank, lookup=lookup)


def for_named(brush: str, label: str, kind: Thing.Kind, help: str) -> Brush:
    return Brush(id=brush, label=label, kind=kind, gesture=Brush.TAP, help=help, blank=Blank(name="name"))


FILE = for_named("file", "File", Thing.FILE, "Point at the place where the file lies.")


class Room(NamedTuple):
    id: str
    name: str
    parts: Sequence[Path] = ()
    text: str = ""
    movable: bool = False
    removable: bool = False


class Rack(NamedTuple):
    path: Path
    label: str
    kind: Thing.Kind
    brushes: Sequence[str]  # that add to it. A thing can move to a rack that has all of its own rack's
    rooms: Sequence[str]  # with several, a member's `at` says which, and the first is the default
    # A list of programs or of records with names; a table of records or of texts, by id; or just one record.
    holds: Literal["programs", "records", "table", "texts", "one"] = "programs"


def files(rooms: Sequence[str], default: str) -> Rack:
    return Rack(["files"], "File", Thing.FILE, ["file"], list(dict.fromkeys([default, *rooms])), "records")


class _Member(NamedTuple):
    rack: Rack
    key: str  # in a list, its place counted from 1
    value: Any

    @property
    def path(self) -> list[str]:
        return [*self.rack.path, *filter(None, [self.key])]

    @property
    def id(self) -> str:
        return ".".join(["thing", *map(slug, self.path)])

    @property
    def name(self) -> str:
        if self.rack.holds == "programs":
            return titled(str(self.value))
        by_key = titled(self.key) if self.rack.holds in ("table", "texts") else self.rack.label
        return written.text(self.value, "name") or by_key

    @property
    def room(self) -> str:
        at = slug(written.text(self.value, "at"))
        return at if at in self.rack.rooms else self.rack.rooms[0]


@dataclass
class Plan:
    """It is out of date after one change to the fort."""

    fort: dict[str, Any]
    rooms: list[Room]  # the first is the way in
    ways: list[tuple[str, str]]
    racks: list[Rack]
    loose_ways: list[tuple[str, str]] = field(default_factory=list)  # those of `ways` that can be removed

    def members(self) -> Iterator[_Member]:
        for rack in self.racks:
            if rack.holds in ("table", "texts"):
                yield from (_Member(rack, *each) for each in written.entries(self.fort, *rack.path).items())
            elif rack.holds != "one":
                numbered = enumerate(written.items(self.fort, *rack.path), 1)
                yield from (_Member(rack, str(number), each) for number, each in numbered)
            elif (found := written.get(self.fort, *rack.path)) is not None:
                yield _Member(rack, "", found)

    def beside(self, room: str) -> list[str]:
        return [b if a == room else a for a, b in self.ways if room in (a, b)]

    def steps(self) -> dict[str, list[str]]:
        """The way from the first room to each that can be reached, with both ends."""
        first = self.rooms[0].id
        return {room: [first, *way] for room, way in places.ways(first, self.beside).items()}

    def room(self, name: str) -> Room:
        """Raises ValueError."""
        if not (found := next((each for each in self.rooms if each.id == slug(name)), None)):
            raise ValueError(f"There is no place '{name[:40]}'. Choose from: {', '.join(r.id for r in self.rooms)}.")
        return found

    def sketch(self) -> Scene:
        scene, steps = Scene(title="Map"), self.steps()
        for room in self.rooms:
            depth = len(steps[room.id]) - 1 if room.id in steps else max(map(len, steps.values()))
            scene.places.add(id=room.id, name=room.name, text=room.text, depth=depth, unexplored=room.id not in steps)
        for a, b in self.ways:
            scene.paths.add(a=a, b=b)
        for each in self.members():
            scene.things.add(id=each.id, name=each.name, kind=each.rack.kind, at=each.room, tags=[each.rack.label])
        return scene

    def pieces(self) -> Iterator[Piece]:
        names = {room.id: room.name for room in self.rooms}
        for room in self.rooms:
            parts = written.parts(*room.parts)
            yield Piece(id=room.id, name=room.name, parts=parts, movable=room.movable, removable=room.removable)
        for a, b in self.loose_ways:
            yield Piece(id=f"{a} {b}", name=f"The path from {names[a]} to {names[b]}", removable=True)
        for each in self.members():
            piece = Piece(id=each.id, name=each.name, parts=written.parts(each.path), removable=True)
            piece.program = slug(str(each.value)) if each.rack.holds == "programs" else ""
            piece.movable = each.rack.holds != "one" and bool(each.rack.brushes)
            yield piece

    def paint(self, at: str, brush: str, value: str) -> None:
        """Adds, moves or removes a thing. The game sees to its own rooms and ways first. Raises ValueError."""
        if brush not in ("move", "remove", "erase"):
            self._add(self._rack_for([brush], at), slug(at), " ".join(value.split()))
        elif not (member := next((each for each in self.members() if each.id == at), None)):
            raise ValueError(f"{self.room(at).name} stays where it is, in every fort of this game.")
        elif brush != "move":
            self._take(member)
        elif self.room(value).id != member.room:
            self._move(member, self._rack_for(member.rack.brushes, value, member.name), slug(value))

    def vacate(self, room: str, heir: str) -> None:
        """What lies in a room that is going, and is not written inside it, goes to another."""
        for member in self.members():
            if len(member.rack.rooms) > 1 and member.room == room:
                self._move(member, member.rack, heir)

    def _rack_for(self, brushes: Sequence[str], at: str, what: str = "That") -> Rack:
        room, fitting = self.room(at), [rack for rack in self.racks if brushes and {*brushes} <= {*rack.brushes}]
        if found := next((rack for rack in fitting if room.id in rack.rooms), None):
            return found
        others = [each.name for each in self.rooms if any(each.id in rack.rooms for rack in fitting)]
        advice = f"There is room for it in {listed(others)}." if others else "This fort has no place for it yet."
        raise ValueError(f"{what} cannot go in {room.name}. {advice}")

    def _add(self, rack: Rack, room: str, value: str) -> None:
        if rack.holds == "programs":
            if not slug(value):
                raise ValueError("Choose which program first.")
            self._put(rack, "", slug(value))
            return
        alike = [each for each in self.members() if each.rack.brushes == rack.brushes]
        if alike and rack.holds == "one":
            raise ValueError(f"The fort has its {rack.label.lower()} already.")
        taken = [name for each in alike for name in (each.name, each.key)]
        name = written.unused(value if slug(value) else rack.label, taken)
        record = {"name": name} | ({"at": room} if len(rack.rooms) > 1 else {})
        self._put(rack, slug(name), f"{name} obeys." if rack.holds == "texts" else record)

    def _move(self, member: _Member, rack: Rack, room: str) -> None:
        if rack != member.rack:
            self._take(member)
            self._put(rack, member.key, member.value)
        elif isinstance(member.value, dict):
            written.put(member.value, ["at"], room)
        elif rack.holds == "table":  # it has been written with nothing after its id
            self._put(rack, member.key, {"at": room})

    def _put(self, rack: Rack, key: str, value: Any) -> None:
        if rack.holds in ("table", "texts"):
            value = written.entries(self.fort, *rack.path) | {key: value}
        elif rack.holds != "one":
            value = [*written.items(self.fort, *rack.path), value]
        written.put(self.fort, rack.path, value)

    def _take(self, member: _Member) -> None:
        others = {each.key: each.value for each in self.members() if each.rack == member.rack}
        del others[member.key]
        is_table = member.rack.holds in ("table", "texts")
        written.put(self.fort, member.rack.path, others if is_table else [*others.values()])

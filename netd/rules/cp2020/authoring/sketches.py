"""What the map editor shows of a fort. It reads prep as it was written, which may have mistakes elsewhere."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from netd.core import limits
from netd.core.names import slug, titled
from netd.core.prep import File
from netd.core.shapes import InvalidError, read
from netd.rules.cp2020.mechanics.building import FLOOR, Drawing, free_memory
from netd.rules.cp2020.model import Fort, Mark
from netd.rules.cp2020.model.state import Fixture, System
from netd.rules.kit import written
from netwire.v1.prep_pb2 import Brush, Piece
from netwire.v1.view_pb2 import Scene, Thing

_ROOM_TO_GROW = 3  # squares shown beyond the map, to the right and below
# For each kind of mark: how it is drawn, what it is called, and its keys in the legend.
_KINDS = {
    "wall": (Thing.WALL, "Wall", ["wall"]),
    "gate": (Thing.GATE, "Gate", ["gate"]),
    "cpu": (Thing.CPU, "CPU", []),
    "memory": (Thing.MEMORY, "Memory", []),
    "terminal": (Thing.TERMINAL, "Terminal", []),
    "ice": (Thing.ICE, "ICE", ["ice", "cargo", "patrol"]),
    "remote": (Thing.REMOTE, "Remote", ["name", "remote", "text", "security"]),
    "ldl": (Thing.LDL, "Private LDL", []),
    "entrance": (Thing.RUNNER, "Way in", []),
    "virtual": (Thing.OTHER, "Virtual", ["name", "virtual", "realism", "text"]),
    "floor": (Thing.OTHER, "Marked square", []),
    "": (Thing.OTHER, "Not in the legend", []),
}
_OF_THE_FORT = {"wall": ["wall"], "gate": ["gate"], "cpu": ["cpus", "ai"], "ldl": ["private"]}
_OWN = Brush(id="own", label="Change this one alone", gesture=Brush.TAP)
_PATROL = Brush(id="patrol", label="Add a stop to its patrol", gesture=Brush.JOIN, help="Point at where it walks to.")


class Layout:
    """A fort's map and legend. A mark that cannot be read counts as far as it can, so that it can be mended."""

    def __init__(self, fort: dict[str, Any]) -> None:
        self.fort = fort
        self.marks = {char: _read_mark(each) for char, each in written.entries(fort, "legend").items()}
        self.drawing = Drawing(Fort(city="", map=written.text(fort, "map"), legend=self.marks))
        self.too_large = max(len(self.drawing.rows), len(self.drawing.rows[0])) > limits.GRID_SQUARES

    def heart(self) -> str:
        return next(iter(self.drawing.of_kind("cpu") or self.drawing.of_kind("memory")), "a1")

    def files(self) -> dict[str, tuple[Any, str]]:
        """By the id of its piece: each file, and its square. One that has none lies where it will in play."""
        if not (files := written.items(self.fort, "files")):
            return {}
        memories = [Fixture(id=at, kind="memory", at=at) for at in self.drawing.of_kind("memory")]
        system = System(fixtures=memories)
        for each in files:
            size, at = written.text(each, "size"), written.text(each, "at")
            system.files.append(File(name="", size=int(size) if size.isdecimal() else 1, at=self.drawing.find(at)))
        for file in system.files:
            file.at = file.at or free_memory(system, file.size) or self.heart()
        return {f"file-{index}": (each, system.files[index].at) for index, each in enumerate(files)}

    def programs(self) -> dict[str, Any]:
        """Those that are posted at the first CPU, by the id of each one's piece."""
        return {f"program-{index}": each for index, each in enumerate(written.items(self.fort, "programs"))}


def _read_mark(mark: Any) -> Mark:
    if not isinstance(mark, dict):
        return Mark(ice=slug(mark) if isinstance(mark, str) else "")
    found = Mark()
    for key, value in mark.items():
        try:
            one = read(Mark, {key: deepcopy(value)})
        except InvalidError:
            one = Mark(gate=1) if slug(key) == "gate" else Mark(wall=1) if slug(key) == "wall" else Mark()
        if hasattr(one, slug(key)):
            setattr(found, slug(key), getattr(one, slug(key)))
    return found


def name_of(mark: Mark, kind: str) -> str:
    plain = f"LDL to {titled(mark.ldl)}" if mark.ldl else titled(mark.ice or mark.remote or mark.virtual or "")
    return mark.name or plain or _KINDS[kind][1]


def _drawn(layout: Layout) -> Iterator[tuple[Thing, Piece]]:
    drawing, counts = layout.drawing, Counter("".join(layout.drawing.rows))
    for at, char in drawing.cells:
        if (kind := drawing.kind(char)) == "floor" and char in FLOOR:
            continue
        mark = layout.marks.get(char) or Mark()
        thing = Thing(id=at, name=name_of(mark, kind), kind=_KINDS[kind][0], at=at, tags=[f"mark {char}"])
        if mark.patrol:
            thing.trail.extend([at, *filter(None, map(drawing.find, mark.patrol))])
        piece = Piece(id=at, program=mark.ice)
        if char in layout.marks:
            _describe_mark(layout, char, counts[char], piece)
        else:
            piece.parts.extend(written.parts(*([key] for key in _OF_THE_FORT.get(kind, ()))))
            if kind in ("wall", "gate"):
                piece.note = f"It has the same strength as the fort's other plain {kind}s."
                piece.brushes.append(_OWN)
        yield thing, piece
    for number, (name, (file, at)) in enumerate(layout.files().items(), 1):
        thing = Thing(id=name, name=written.text(file, "name") or "File", kind=Thing.FILE, at=at)
        yield thing, Piece(id=name, parts=written.parts(["files", str(number)]))
    for number, (name, copy) in enumerate(layout.programs().items(), 1):
        program = slug(copy if isinstance(copy, str) else written.text(copy, "program"))
        thing = Thing(id=name, name=titled(program) or "Program", kind=Thing.ICE, at=layout.heart())
        parts = written.parts(["programs", str(number)])
        yield thing, Piece(id=name, program=program, parts=parts, note="It is posted at the first CPU.")


def _describe_mark(layout: Layout, char: str, count: int, piece: Piece) -> None:
    kind, mark = layout.drawing.kind(char), layout.marks[char]
    for number, each in enumerate(written.items(layout.fort, "private"), 1):
        if mark.ldl and slug(written.text(each, "to")) == mark.ldl:
            piece.parts.add(path=["private", str(number), "security"])
    piece.parts.extend(written.parts(*(["legend", char, key] for key in (*_KINDS[kind][2], "hint"))))
    if count > 1:
        piece.note = f"What you change here holds for all {count} of these."
    piece.brushes.extend([_OWN] * (count > 1) + [_PATROL] * (kind == "ice"))


def sketch(fort: dict[str, Any]) -> Scene | None:
    if (layout := Layout(fort)).too_large:
        return None
    drawing = layout.drawing
    width, height = (
        min(limits.GRID_SQUARES, size + _ROOM_TO_GROW) for size in (len(drawing.rows[0]), len(drawing.rows))
    )
    rows = ["".join("#" if drawing.kind(char) == "wall" else "." for char in row) for row in drawing.rows]
    scene = Scene(title="Map", rows=[row.ljust(width, ",") for row in rows + [""] * (height - len(rows))])
    scene.things.extend(thing for thing, _ in _drawn(layout) if thing.kind != Thing.WALL)
    return scene


def pieces(fort: dict[str, Any]) -> Iterator[Piece]:
    layout = Layout(fort)
    for thing, piece in () if layout.too_large else _drawn(layout):
        piece.name, piece.movable, piece.removable = thing.name, True, True
        yield piece

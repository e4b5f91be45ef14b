"""The map editor's brushes. They work on prep as it was written, which may have mistakes elsewhere.

Each thing that is painted gets a mark of its own in the legend, so that it can be changed without changing another.
"""

import string
from copy import deepcopy
from typing import Any, get_args

from netd.core import limits
from netd.core.names import slug, titled
from netd.core.shapes import read
from netd.core.squares import read_square, xy
from netd.rules.cp2020.authoring.sketches import Layout, name_of
from netd.rules.cp2020.mechanics.building import BUILT_IN
from netd.rules.cp2020.model import Mark, RemoteKind, World
from netd.rules.cp2020.model.prep import VirtualSize
from netd.rules.kit import written
from netwire.v1.prep_pb2 import Brush, Lookup
from netwire.v1.view_pb2 import Blank, Thing

_FLOOR = "."
_PLAIN = {"wall": "#", "gate": "=", "cpu": "C", "memory": "M", "terminal": "T", "way-in": "@"}
_BY_LEGEND = ("gate", "ice", "remote", "virtual", "ldl")
_DEFENDERS = ("detection", "alarm", "anti-ic", "anti-system", "anti-personnel", "demon")
# The small letters of Greek and Cyrillic, and the accented ones of Latin-1, are for a fort that has used up the rest.
_LETTERS = string.ascii_letters + "".join(map(chr, [*range(0x3B1, 0x3CA), *range(0x430, 0x450), *range(0xE0, 0xF7)]))


def brushes(world: World) -> list[Brush]:
    def among(name: str, choices: list[str]) -> Blank:
        return Blank(name=name, kind=Blank.CHOICE, form=Blank.CHOICE, choices=choices, example=choices[0])

    catalogue = world.catalogue
    programs = sorted(catalogue, key=lambda name: ({*_DEFENDERS}.isdisjoint(catalogue[name].functions), name))
    return [
        Brush(id="wall", label="Wall", kind=Thing.WALL, help="Drag over the map. The first row and column stay open."),
        Brush(
            id="gate",
            label="Gate",
            kind=Thing.GATE,
            blank=Blank(name="strength, if its own", kind=Blank.NUMBER, form=Blank.NUMBER),
        ),
        Brush(
            id="ice",
            label="ICE",
            kind=Thing.ICE,
            blank=among("program", programs),
            lookup=Lookup(lists=["program"], only=_DEFENDERS),
        ),
        Brush(id="file", label="File", kind=Thing.FILE, blank=Blank(name="name"), gesture=Brush.TAP, stacks=True),
        Brush(id="remote", label="Remote", kind=Thing.REMOTE, blank=among("kind", list(get_args(RemoteKind)))),
        Brush(id="cpu", label="CPU", kind=Thing.CPU),
        Brush(id="memory", label="Memory", kind=Thing.MEMORY),
        Brush(id="terminal", label="Terminal", kind=Thing.TERMINAL),
        Brush(id="virtual", label="Virtual", blank=among("size", list(get_args(VirtualSize))), gesture=Brush.TAP),
        Brush(
            id="ldl",
            label="Private LDL",
            kind=Thing.LDL,
            blank=Blank(name="fort"),
            lookup=Lookup(lists=["fort"]),
            gesture=Brush.TAP,
        ),
        Brush(id="way-in", label="Way in", kind=Thing.RUNNER, gesture=Brush.TAP),
        Brush(id="erase", label="Erase", stacks=True, help="Drag over what you want to remove."),
    ]


def paint(fort: dict[str, Any], at: str, brush: str, value: str) -> None:
    """Raises ValueError, having changed nothing."""
    layout = Layout(fort)
    if at in layout.files() | layout.programs():
        _paint_listed(layout, at, brush, value)
        return
    at = read_square(at)
    if brush == "erase" and (files := [name for name, (_, lies) in layout.files().items() if lies == at]):
        _paint_listed(layout, files[-1], brush, value)  # one thing at a time, so that the memory under a file stays
    elif brush in ("erase", "remove"):
        _draw(layout, at, _FLOOR)
    elif brush == "move":
        _move(layout, at, read_square(value))
    elif brush == "own":
        _set_apart(layout, at)
    elif brush == "patrol":
        _add_stop(layout, at, read_square(value))
    elif brush == "file":
        names = [written.text(each, "name") for each in written.items(fort, "files")]
        file = {"name": written.unused(" ".join(value.split()) or "New file", names)}
        _shelve(layout, file, at)
        written.put(fort, ["files"], [*written.items(fort, "files"), file])
    elif brush in _BY_LEGEND and slug(value):
        _draw_mark(layout, at, _new_mark(layout, brush, slug(value)))
    elif brush in _PLAIN:
        _draw(layout, at, _PLAIN[brush])
    elif brush in _BY_LEGEND:
        raise ValueError(f"Say which {'fort the LDL leads to' if brush == 'ldl' else brush} first.")
    else:
        raise written.no_brush(brush, [*_PLAIN, *_BY_LEGEND, "file", "erase", "move", "remove"])
    if brush == "cpu":
        count_cpus(fort)
    if brush == "ldl" and slug(value) not in map(_far_end, declared := written.items(fort, "private")):
        written.put(fort, ["private"], [*declared, {"to": slug(value)}])


def unpaint(fort: dict[str, Any], path: tuple[str, ...]) -> None:
    """A mark whose ICE or private LDL has gone stands for nothing. One that loses a Demon's cargo stays."""
    if slug(path[0]) == "legend" and len(path) <= 3 and (drawn := written.text(fort, "map")):
        written.put(fort, ["map"], drawn.replace(path[1], _FLOOR))
        del fort[path[0]][path[1]]


# Files and posted programs, which are listed and not drawn.


def _paint_listed(layout: Layout, piece: str, brush: str, value: str) -> None:
    files = {name: file for name, (file, _) in layout.files().items()}
    key, listed = ("files", files) if piece in files else ("programs", layout.programs())
    if brush not in ("move", "remove", "erase"):
        raise ValueError("That can only be moved or removed.")
    if brush == "move" and key == "files" and isinstance(files[piece], dict):
        _shelve(layout, files[piece], read_square(value))
        return
    if brush == "move":
        if key == "files" or not isinstance(listed[piece], str):
            raise ValueError("That cannot be moved as it is written. Remove it, and paint another.")
        _draw_mark(layout, _vacant(layout, read_square(value)), listed[piece])
    written.put(layout.fort, [key], [each for name, each in listed.items() if name != piece])


def _shelve(layout: Layout, file: dict[str, Any], at: str) -> None:
    """It gets a memory to lie in, unless something stands there."""
    if layout.drawing.kind(_char_at(layout, at)) in ("floor", "wall", "gate"):
        _draw(layout, at, _PLAIN["memory"])
    written.put(file, ["at"], at)


# Marks.


def _char_at(layout: Layout, at: str) -> str:
    (x, y), rows = xy(at), layout.drawing.rows
    return rows[y][x] if y < len(rows) and x < len(rows[y]) else _FLOOR


def _far_end(private: Any) -> str:
    return slug(written.text(private, "to"))


def _new_mark(layout: Layout, kind: str, value: str) -> Any:
    read(Mark, {kind: value})
    if kind not in ("remote", "virtual"):
        return value if kind == "ice" else {kind: value}
    names = [name_of(mark, kind) for mark in layout.marks.values() if mark.remote or mark.virtual]
    return {kind: value, "name": written.unused(titled(value), names)}


def free_letter(mark: Any, *layouts: Layout) -> str:
    """A character for it that none of them uses. Raises ValueError."""
    taken = "".join([*BUILT_IN, *(text for each in layouts for text in (*each.marks, *each.drawing.rows))])
    word = mark if isinstance(mark, str) else next(iter(mark), "")
    # A mark is also found in its other case, so a letter that is free in both comes first.
    letters: list[str] = [char for char in (*word[:1], *_LETTERS) if char.isalpha() and char not in taken]
    if not letters:
        raise ValueError("The map has no letter left for another kind of thing. Remove something first.")
    return next((each for each in letters if each.casefold() not in taken.casefold()), letters[0])


def _draw_mark(layout: Layout, at: str, mark: Any) -> None:
    """Draws it with a character that is new to the legend."""
    char = free_letter(mark, layout)
    solid = bool(written.get(mark, "gate") or written.get(mark, "wall"))
    _check_edge(layout, at, solid=solid)
    written.put(layout.fort, ["legend"], written.entries(layout.fort, "legend") | {char: mark})
    _draw(Layout(layout.fort), at, char)


def _set_apart(layout: Layout, at: str) -> None:
    fort, char = layout.fort, _char_at(layout, at)
    if char in layout.marks:
        _draw_mark(layout, at, deepcopy(written.entries(fort, "legend")[char]) or {})
    elif (kind := layout.drawing.kind(char)) == "gate":
        _draw_mark(layout, at, {"gate": written.text(fort, "gate") or "2"})
    elif kind == "wall":
        cpus = written.text(fort, "cpus")
        by_cpus = min(10, int(cpus)) if cpus.isdecimal() else 1
        _draw_mark(layout, at, {"wall": written.text(fort, "wall") or str(by_cpus)})


def _add_stop(layout: Layout, at: str, stop: str) -> None:
    if layout.drawing.kind(char := _char_at(layout, at)) != "ice":
        raise ValueError("Only ICE can patrol.")
    if not layout.drawing.find(stop) or _is_solid(layout, _char_at(layout, stop)):
        raise ValueError(f"ICE cannot walk to {stop}.")
    if "".join(layout.drawing.rows).count(char) > 1:
        _set_apart(layout, at)
        char = _char_at(Layout(layout.fort), at)
    legend = written.entries(layout.fort, "legend")
    legend[char] = mark = {"ice": legend[char]} if isinstance(legend[char], str) else legend[char]
    written.put(mark, ["patrol"], [*written.items(mark, "patrol"), stop])


def _vacant(layout: Layout, at: str, *, wall_too: bool = False) -> str:
    kind = layout.drawing.kind(char := _char_at(layout, at))
    if kind != "floor" and not (wall_too and kind == "wall"):
        raise ValueError(f"{at} is taken: {name_of(layout.marks.get(char) or Mark(), kind)} is there.")
    return at


def _move(layout: Layout, at: str, to: str) -> None:
    """The files on it go along. A gate can go into a wall, and closes the gap that it leaves in one."""
    fort, char = layout.fort, _char_at(layout, at)
    if at == to or char == _FLOOR:
        return
    is_gate = layout.drawing.kind(char) == "gate"
    left = _char_at(layout, _vacant(layout, to, wall_too=is_gate))
    lying = [file for file, square in layout.files().values() if square == at and isinstance(file, dict)]
    _write(layout, {to: char, at: left if is_gate else _FLOOR})
    for file in (each for each in lying if slug(written.text(each, "at")) == at):
        written.put(file, ["at"], to)
    if at in (lessons := written.entries(fort, "lessons")):
        written.put(fort, ["lessons"], {to if key == at else key: text for key, text in lessons.items()})


def _is_solid(layout: Layout, char: str) -> bool:
    return layout.drawing.kind(char) in ("wall", "gate")


def _check_edge(layout: Layout, at: str, *, solid: bool) -> None:
    """A wall on the edge would have the map padded all round, and so rename every square."""
    if layout.too_large:
        raise ValueError(f"A map may have {limits.GRID_SQUARES} squares a side, with its margin.")
    if solid and {0, limits.GRID_SQUARES - 1} & {*xy(at)}:
        raise ValueError(f"{at} is on the edge, which stays open so that runners can walk round the fort.")


def _draw(layout: Layout, at: str, char: str) -> None:
    if _char_at(layout, at) != char:
        earlier = layout.drawing.of_kind("entrance") if char == _PLAIN["way-in"] else []
        _write(layout, dict.fromkeys(earlier, _FLOOR) | {at: char})


def _write(layout: Layout, chars: dict[str, str]) -> None:
    """Puts characters on squares. The map grows as need be, and what named a mark that is gone is put right."""
    rows = layout.drawing.rows
    for at, char in chars.items():
        _check_edge(layout, at, solid=(margin := _is_solid(layout, char)))
        x, y = xy(at)
        width, height = max(len(rows[0]), x + 1 + margin), max(len(rows), y + 1 + margin)
        rows = [row.ljust(width, _FLOOR) for row in rows + [""] * (height - len(rows))]
        rows[y] = rows[y][:x] + char + rows[y][x + 1 :]
    written.put(layout.fort, ["map"], text := "".join(f"{row}\n" for row in rows))
    for at in chars:
        if (was := _char_at(layout, at)) not in text:
            _forget(layout, was, at)


def name_by_square(layout: Layout, at: str) -> None:
    """Files and patrols that name this square by its mark are given the square's own name."""
    fort, legend = layout.fort, written.entries(layout.fort, "legend")

    def names_it(name: Any) -> bool:
        return isinstance(name, str) and len(name) == 1 and layout.drawing.find(name) == at

    for file in (each for each in written.items(fort, "files") if names_it(written.get(each, "at"))):
        written.put(file, ["at"], at)
    for mark in (each for each in legend.values() if any(map(names_it, written.items(each, "patrol")))):
        written.put(mark, ["patrol"], [at if names_it(stop) else stop for stop in written.items(mark, "patrol")])


def _forget(layout: Layout, char: str, at: str) -> None:
    name_by_square(layout, at)
    fort, legend = layout.fort, written.entries(layout.fort, "legend")
    legend.pop(char, None)
    written.put(fort, ["legend"], legend)
    end = (layout.marks.get(char) or Mark()).ldl
    if end and all(mark.ldl != end for mark in Layout(fort).marks.values()):
        written.put(fort, ["private"], [each for each in written.items(fort, "private") if _far_end(each) != end])


def count_cpus(fort: dict[str, Any]) -> None:
    """The map may not have more than `cpus` gives."""
    drawn, declared = len(Layout(fort).drawing.of_kind("cpu")), written.text(fort, "cpus") or "1"
    if declared.isdecimal() and int(declared) < drawn:
        written.put(fort, ["cpus"], str(drawn))

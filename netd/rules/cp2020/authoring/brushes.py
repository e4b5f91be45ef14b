"""The fort editor's brushes. They work on prep as it was written, which may have mistakes elsewhere."""

import string
from copy import deepcopy
from typing import Any, get_args

from netd.core import limits
from netd.core.names import slug, spelt, suggest
from netd.core.shapes import InvalidError, read
from netd.core.squares import xy
from netd.rules.cp2020.mechanics.building import BUILT_IN, Drawing
from netd.rules.cp2020.model import Fort, Mark, RemoteKind, World
from netwire.v1.prep_pb2 import Brush
from netwire.v1.view_pb2 import Blank, Scene, Thing

_ROOM_TO_GROW = 3  # squares shown beyond the map, to the right and below
_PLAIN = {"erase": ".", "wall": "#", "gate": "=", "cpu": "C", "memory": "M", "terminal": "T", "way-in": "@"}
_BY_LEGEND = ("gate", "ice", "remote", "ldl")
_KINDS = {
    "gate": Thing.GATE,
    "cpu": Thing.CPU,
    "memory": Thing.MEMORY,
    "terminal": Thing.TERMINAL,
    "ice": Thing.ICE,
    "remote": Thing.REMOTE,
    "ldl": Thing.LDL,
    "entrance": Thing.RUNNER,
    "virtual": Thing.OTHER,
}


def brushes(world: World) -> list[Brush]:
    def among(name: str, choices: list[str]) -> Blank:
        return Blank(name=name, kind=Blank.CHOICE, choices=choices, example=choices[0])

    defenders = {"detection", "alarm", "anti-ic", "anti-system", "anti-personnel", "demon"}
    programs = sorted(world.catalogue, key=lambda name: (defenders.isdisjoint(world.catalogue[name].functions), name))
    return [
        Brush(id="wall", label="Wall", kind=Thing.WALL),
        Brush(id="gate", label="Gate", kind=Thing.GATE, blank=Blank(name="strength, if its own", kind=Blank.NUMBER)),
        Brush(id="ice", label="ICE", kind=Thing.ICE, blank=among("program", programs)),
        Brush(id="file", label="File", kind=Thing.FILE, blank=Blank(name="name", example="New file")),
        Brush(id="remote", label="Remote", kind=Thing.REMOTE, blank=among("kind", list(get_args(RemoteKind)))),
        Brush(id="cpu", label="CPU", kind=Thing.CPU),
        Brush(id="memory", label="Memory", kind=Thing.MEMORY),
        Brush(id="terminal", label="Terminal", kind=Thing.TERMINAL),
        Brush(id="ldl", label="Private LDL", kind=Thing.LDL, blank=Blank(name="to which fort")),
        Brush(id="way-in", label="Way in", kind=Thing.RUNNER),
        Brush(id="erase", label="Erase"),
    ]


def _get(written: Any, name: str) -> Any:
    return written.get(spelt(written, name)) if isinstance(written, dict) else None


def _list(fort: dict[str, Any], name: str) -> list[Any]:
    """A list of the prep, made if need be."""
    found = _get(fort, name) or []
    fort[spelt(fort, name)] = listed = found if isinstance(found, list) else [found]
    return listed


def _layout(fort: dict[str, Any]) -> Fort:
    """The map and the legend alone. Raises InvalidError."""
    layout: Fort = read(Fort, {"city": "", "map": _get(fort, "map"), "legend": deepcopy(_get(fort, "legend"))})
    return layout


def _files(fort: dict[str, Any], drawing: Drawing) -> list[tuple[dict[str, Any], str]]:
    """The files that have been given a place, each with its square."""
    written = _get(fort, "files")
    placed = (file for file in (written if isinstance(written, list) else [written]) if _get(file, "at"))
    return [(file, drawing.find(str(_get(file, "at")))) for file in placed]


def sketch(fort: dict[str, Any]) -> Scene | None:
    try:
        layout = _layout(fort)
    except InvalidError:
        return None
    drawing = Drawing(layout)
    if max(len(drawing.rows), len(drawing.rows[0])) > limits.GRID_SQUARES:
        return None
    width, height = (
        min(limits.GRID_SQUARES, size + _ROOM_TO_GROW) for size in (len(drawing.rows[0]), len(drawing.rows))
    )
    rows = ["".join("#" if drawing.kind(char) == "wall" else "." for char in row) for row in drawing.rows]
    scene = Scene(title="Map", rows=[row.ljust(width, ",") for row in rows + [""] * (height - len(rows))])
    for at, char in drawing.cells:
        if (kind := drawing.kind(char)) in _KINDS:
            mark = layout.legend.get(char) or Mark()
            name = (
                mark.name
                or mark.ice
                or mark.remote
                or mark.ldl
                or {"entrance": "Way in", "cpu": "CPU", "ldl": "LDL"}.get(kind, kind)
            )
            trail = [at, *filter(None, map(drawing.find, mark.patrol))] if mark.patrol else []
            scene.things.add(id=at, name=name, kind=_KINDS[kind], at=at, tags=[f"mark {char}"], trail=trail)
    for index, (file, at) in enumerate(_files(fort, drawing)):
        scene.things.add(id=f"file-{index}", name=str(_get(file, "name")), kind=Thing.FILE, at=at)
    return scene


def paint(fort: dict[str, Any], at: str, brush: str, value: str) -> None:
    drawing = Drawing(_layout(fort))
    files_here = [file for file, square in _files(fort, drawing) if square == at]
    if brush == "erase" and files_here:  # one thing at a time, so that the memory under a file stays
        _list(fort, "files").remove(files_here[-1])
    elif brush == "file":
        _shelve(fort, at, value.strip() or "New file")
        if drawing.kind(dict(drawing.cells).get(at, ".")) in ("floor", "wall", "gate"):
            _draw(fort, drawing, at, _PLAIN["memory"])
    elif brush in _BY_LEGEND and slug(value):
        _draw(fort, drawing, at, _mark(fort, drawing, brush, slug(value)))
    elif brush in _PLAIN:
        _draw(fort, drawing, at, _PLAIN[brush])
    elif brush in _BY_LEGEND:
        raise ValueError(f"Say which {'fort the LDL leads to' if brush == 'ldl' else brush} first.")
    else:
        raise ValueError(f"There is no brush '{brush}'.{suggest(brush, [*_PLAIN, *_BY_LEGEND, 'file'])}")
    if brush == "cpu":
        _count_cpus(fort)


def unpaint(fort: dict[str, Any], path: tuple[str, ...]) -> None:
    """A mark whose ICE or private LDL has gone stands for nothing. One that loses a Demon's cargo stays."""
    if slug(path[0]) == "legend" and len(path) <= 3 and isinstance(drawn := _get(fort, "map"), str):
        fort[spelt(fort, "map")] = drawn.replace(path[1], _PLAIN["erase"])
        del fort[path[0]][path[1]]


def _shelve(fort: dict[str, Any], at: str, name: str) -> None:
    """Moves the file of that name, or adds one."""
    files = _list(fort, "files")
    file = next((each for each in files if slug(str(_get(each, "name"))) == slug(name)), None)
    if file is None:
        files.append(file := {"name": name})
    file[spelt(file, "at")] = at


def _mark(fort: dict[str, Any], drawing: Drawing, kind: str, value: str) -> str:
    """The character that stands for just this, added to the legend if there is none."""
    wanted, known = read(Mark, {kind: value}), _layout(fort).legend
    if same := next((char for char, mark in known.items() if mark == wanted and len(char) == 1), ""):
        return same
    taken = "".join([*BUILT_IN, *known, *drawing.rows])
    # A mark is also found in its other case, so a letter that is free in both comes first.
    letters = [char for char in (value[0], kind[0], *string.ascii_letters) if char.isalpha()]
    free = [char for char in letters if char.casefold() not in taken.casefold()]
    if not (free := free or [char for char in letters if char not in taken]):
        raise ValueError("The legend has used up the alphabet. Add further marks in the file's text.")
    fort[spelt(fort, "legend")] = (_get(fort, "legend") or {}) | {free[0]: value if kind == "ice" else {kind: value}}
    return free[0]


def _draw(fort: dict[str, Any], drawing: Drawing, at: str, char: str) -> None:
    x, y = xy(at)
    was = dict(drawing.cells).get(at, ".")
    if was == char:
        return
    # A wall on the edge would have the map padded all round, and so rename every square.
    margin = Drawing(_layout(fort)).kind(char) in ("wall", "gate")
    width, height = max(len(drawing.rows[0]), x + 1 + margin), max(len(drawing.rows), y + 1 + margin)
    if (margin and 0 in (x, y)) or max(width, height) > limits.GRID_SQUARES:
        raise ValueError(f"{at} is on the edge, which stays open so that runners can walk round the fort.")
    rows = [row.ljust(width, ".") for row in drawing.rows + [""] * (height - len(drawing.rows))]
    if char == _PLAIN["way-in"]:
        rows = [row.replace(char, ".") for row in rows]
    rows[y] = rows[y][:x] + char + rows[y][x + 1 :]
    for file, square in _files(fort, drawing):
        if square == at:  # it may be placed by the mark that is going
            file[spelt(file, "at")] = at
    fort[spelt(fort, "map")] = text = "".join(f"{row}\n" for row in rows)
    if was not in text:
        (_get(fort, "legend") or {}).pop(was, None)


def _count_cpus(fort: dict[str, Any]) -> None:
    """The map may not have more than `cpus` gives."""
    drawn, declared = len(Drawing(_layout(fort)).of_kind("cpu")), str(_get(fort, "cpus") or 1)
    if declared.isdecimal() and int(declared) < drawn:
        fort[spelt(fort, "cpus")] = str(drawn)

"""A scene as an SVG picture for paper: its grid or its places, with a numbered key."""

import math
import unicodedata
from collections import defaultdict
from textwrap import shorten, wrap
from xml.etree import ElementTree

from netd.core.squares import square, xy
from netwire.v1.view_pb2 import Scene, Thing

Point = tuple[float, float]

_CELL, _MARGIN, _TOP, _LINE = 32, 36, 72, 22
_ROOM_WIDTH, _ROOM_GAP, _ACROSS = 168, 36, 5
_LEAST_WIDTH, _CHAR_WIDTH = 560, 7.5
_INK, _FAINT, _PAPER = "#1c2330", "#c9d1dc", "#ffffff"
_COLOURS = {
    Thing.ICE: "#c2263d",
    Thing.GATE: "#a86400",
    Thing.WALL: "#596579",
    Thing.FILE: "#17753a",
    Thing.REMOTE: "#7a3fb8",
    Thing.LDL: "#0b7480",
    Thing.SYSOP: "#b0247f",
}
_MACHINE = "#2456b3"


def draw(scene: Scene) -> str:
    page = _Page(scene)
    width, height = page.grid() if scene.rows else page.places()
    width = max(_LEAST_WIDTH, width + _MARGIN)
    return page.finish(width, page.key(height + _MARGIN, width))


class _Page:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._root = ElementTree.Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "font-family": "sans-serif"})
        self._add("title", scene.title)
        self._add("rect", width="100%", height="100%", fill=_PAPER)
        self._text((_MARGIN, 34), scene.title, size=20, font_weight="bold")
        # Things that differ only in where they are share a number.
        self._kinds: dict[tuple[int, str], list[Thing]] = defaultdict(list)
        for thing in scene.things:
            label = f"{thing.name} ({', '.join(thing.tags)})" if thing.tags else thing.name
            self._kinds[thing.kind, label].append(thing)
        self._at: dict[str, list[tuple[int, Thing]]] = defaultdict(list)
        for number, things in enumerate(self._kinds.values(), 1):
            for at, thing in {each.at: each for each in things}.items():
                self._at[at].append((number, thing))

    def _add(self, tag: str, text: str = "", **attributes: object) -> None:
        written = {
            key.replace("_", "-"): f"{each:g}" if isinstance(each, float) else str(each)
            for key, each in attributes.items()
        }
        lawful = "".join(" " if unicodedata.category(char) in ("Cc", "Cs", "Cn") else char for char in text)
        ElementTree.SubElement(self._root, tag, written).text = lawful

    def _text(self, at: Point, text: str, size: float = 13, fill: str = _INK, **attributes: object) -> None:
        self._add("text", text, x=at[0], y=at[1], font_size=size, fill=fill, **attributes)

    def _line(self, points: list[Point], stroke: str, *, dashed: bool) -> None:
        path = " ".join(f"{x:g},{y:g}" for x, y in points)
        self._add("polyline", points=path, fill="none", stroke=stroke, stroke_width=2, stroke_dasharray=5 * dashed)

    def _token(self, at: Point, number: int, kind: int, radius: float) -> None:
        """ICE is round and all else is square, so that the map survives a printer with no colour."""
        corner = radius if kind == Thing.ICE else 3
        colour = next((each for key, each in _COLOURS.items() if key == kind), _MACHINE)
        self._add(
            "rect", x=at[0] - radius, y=at[1] - radius, width=2 * radius, height=2 * radius, rx=corner, fill=colour
        )
        self._text((at[0], at[1] + 0.4 * radius), str(number), 1.15 * radius, _PAPER, text_anchor="middle")

    def grid(self) -> Point:
        """Draws the ground and what stands on it, and gives its far corner."""
        rows = self._scene.rows

        def centre(x: float, y: float) -> Point:
            return _MARGIN + (x + 0.5) * _CELL, _TOP + (y + 0.5) * _CELL

        for y, row in enumerate(rows):
            self._text((_MARGIN - 6, centre(0, y)[1] + 4), str(y + 1), 11, text_anchor="end")
            for x, char in enumerate(row):
                left, top = centre(x - 0.5, y - 0.5)
                fill = _INK if char == "#" else _PAPER
                self._add("rect", x=left, y=top, width=_CELL, height=_CELL, fill=fill, stroke=_FAINT)
        for x in range(len(rows[0])):
            self._text((centre(x, 0)[0], _TOP - 6), square(x, 0)[:-1], 11, text_anchor="middle")
        for thing in (each for each in self._scene.things if each.trail):
            self._line([centre(*xy(at)) for at in thing.trail], _COLOURS[Thing.ICE], dashed=True)
        for at, tokens in self._at.items():
            (x, y), side = xy(at), math.ceil(math.sqrt(len(tokens)))
            for index, (number, thing) in enumerate(tokens):
                down, across = divmod(index, side)
                spot = centre(x + (across + 0.5) / side - 0.5, y + (down + 0.5) / side - 0.5)
                self._token(spot, number, thing.kind, _CELL / 2 / side - (3 if side == 1 else 0.5))
        return centre(len(rows[0]) - 0.5, len(rows) - 0.5)

    def places(self) -> Point:
        """Likewise. Deeper places lie further down."""
        layers = defaultdict(list)
        for place in sorted(self._scene.places, key=lambda each: each.depth):
            layers[place.depth].append(place)
        step = _ROOM_WIDTH + _ROOM_GAP
        width, top = step * max(map(len, layers.values()), default=0), float(_TOP - 10)
        boxes: dict[str, tuple[float, float, float]] = {}
        for layer in layers.values():
            height = 34 + 28 * max(math.ceil(len(self._at.get(place.id, ())) / _ACROSS) for place in layer)
            left = _MARGIN + (width - step * len(layer)) / 2
            boxes |= {place.id: (left + index * step, top, height) for index, place in enumerate(layer)}
            top += height + _ROOM_GAP
        for path in (each for each in self._scene.paths if each.a in boxes and each.b in boxes):
            ends = [(x + _ROOM_WIDTH / 2, y + height / 2) for x, y, height in (boxes[path.a], boxes[path.b])]
            self._line(ends, _INK, dashed=path.blocked)
        for place in self._scene.places:
            x, y, tall = boxes[place.id]
            self._add("rect", x=x, y=y, width=_ROOM_WIDTH, height=tall, rx=6, fill=_PAPER, stroke=_INK)
            self._text((x + 10, y + 21), shorten(place.name, 23, placeholder="…"))
            for index, (number, thing) in enumerate(self._at.get(place.id, ())):
                down, across = divmod(index, _ACROSS)
                self._token((x + 22 + 30 * across, y + 42 + 28 * down), number, thing.kind, 11.0)
        return _MARGIN + width - _ROOM_GAP, top - _ROOM_GAP

    def key(self, top: float, width: float) -> float:
        """Lists the things, and gives the foot of the list."""
        names = {place.id: place.name for place in self._scene.places}
        for number, ((kind, label), things) in enumerate(self._kinds.items(), 1):
            self._token((_MARGIN + 9, top - 4), number, kind, 9)
            where = ", ".join(dict.fromkeys(names.get(each.at, each.at) for each in things))
            for line in wrap(f"{label}: {where}", int((width - 2 * _MARGIN - 26) / _CHAR_WIDTH)):
                self._text((_MARGIN + 26, top), line)
                top += _LINE
        return top

    def finish(self, width: float, height: float) -> str:
        self._root.attrib |= {"viewBox": f"0 0 {width:g} {height:g}", "width": f"{width:g}", "height": f"{height:g}"}
        ElementTree.indent(self._root, "")
        return str(ElementTree.tostring(self._root, "us-ascii"), "ascii") + "\n"

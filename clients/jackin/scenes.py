"""Scenes drawn in text: a grid with its legend, or places joined by paths."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import ceil
from string import ascii_lowercase

from rich.console import Console, ConsoleOptions, Group, RenderResult
from rich.table import Table
from rich.text import Text

from jackin.text import plain
from netwire.v1.view_pb2 import Path, Place, Scene, Thing

# Of several things on one square, the first kind listed here is drawn.
_ICONS = {
    Thing.YOU: ("@", "bold black on bright_green"),
    Thing.ICE: ("X", "bold bright_red"),
    Thing.SYSOP: ("S", "bold bright_red"),
    Thing.RUNNER: ("&", "bold bright_green"),
    Thing.PACKET: ("*", "bold bright_yellow"),
    Thing.PROGRAM: ("p", "green"),
    Thing.GATE: ("G", "bold yellow"),
    Thing.FILE: ("F", "bold bright_white"),
    Thing.REMOTE: ("R", "bold bright_magenta"),
    Thing.CPU: ("C", "bold bright_cyan"),
    Thing.TERMINAL: ("T", "cyan"),
    Thing.MEMORY: ("M", "cyan"),
    Thing.LDL: ("L", "bold bright_cyan"),
    Thing.FORT: ("▲", "bold bright_magenta"),
    Thing.WALL: ("▒", "bright_blue"),
    Thing.OTHER: ("o", "white"),
}
_RANK = {kind: rank for rank, kind in enumerate(_ICONS)}
_GROUND = {".": ("· ", "cyan"), ",": (", ", "bright_black"), "#": ("██", "blue"), "?": ("░░", "bright_black")}
_HEAT = ("black on yellow", "black on bright_red", "bold bright_white on red")
_COLUMNS = [high + low for high in ("", *ascii_lowercase) for low in ascii_lowercase]
_MARGIN = 3  # for the row numbers
_LEGEND_WIDTH = 30  # the least that is worth putting beside the grid


def _kind(thing: Thing) -> Thing.Kind:
    """A later netd may send a kind that this one has no icon for."""
    return thing.kind if thing.kind in _ICONS else Thing.OTHER


def _caption(thing: Thing) -> Text:
    caption = Text.assemble((plain(thing.name), "bright_red" if thing.hostile else ""))
    if tags := [*thing.tags, *["hostile"] * thing.hostile, *["not yet found"] * thing.hidden]:
        caption.append(f"  {plain(', '.join(tags))}", "dim")
    return caption


@dataclass
class Drawing:
    """A scene, as rich prints it. `heat` marks squares or places with shares, from 0 to 1."""

    scene: Scene
    heat: Mapping[str, float] = field(default_factory=dict)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        scene = self.scene
        if scene.title:
            yield Text(plain(scene.title), "bold bright_cyan")
        if scene.text:
            yield Text(plain(scene.text), "italic")
        if scene.rows:
            yield _grid_and_legend(scene, self.heat, options.max_width)
        else:
            for gutter, words in _Plan(scene, self.heat).lines():
                # Wrapped by hand, so that the paths in the gutter run on beside a long text.
                for number, part in enumerate(words.wrap(console, max(10, options.max_width - gutter.cell_len))):
                    yield (_continued(gutter) if number else gutter) + part
        if scene.hint:
            yield hint(scene)


def hint(scene: Scene) -> Text:
    """With the line to type for the offer that it means."""
    words = Text(f"Hint: {plain(scene.hint)}", "yellow")
    if line := f"{scene.hint_offer} {scene.hint_value}".strip():
        words.append(" Type: ").append(plain(line), "bold bright_cyan")
    return words


def _grid_and_legend(scene: Scene, heat: Mapping[str, float], width: int) -> Table | Group:
    things = sorted(scene.things, key=lambda thing: _RANK[_kind(thing)])
    grid = _grid(scene, things, heat, (width - _MARGIN) // 2)
    legend = _legend(things)
    grid_width = _MARGIN + 2 * len(scene.rows[0])
    if width < grid_width + _LEGEND_WIDTH:
        return Group(grid, legend)
    both = Table.grid(padding=(0, 2))
    both.add_column(min_width=grid_width, no_wrap=True)
    both.add_row(grid, legend)
    return both


def _grid(scene: Scene, things: list[Thing], heat: Mapping[str, float], room: int) -> Text:
    """The squares, two cells to each. A grid too wide for the terminal is cut to the part around the runner."""
    drawn = {square: Text("∙ ", "bright_yellow") for thing in things for square in thing.trail}
    for thing in reversed(things):
        drawn[thing.at] = Text.assemble(_ICONS[_kind(thing)], " ")
    for square, share in heat.items():
        level = ceil(9 * share / max(heat.values()))
        icon = drawn[square].plain[0] if square in drawn else " "
        drawn[square] = Text(f"{icon}{level}", _HEAT[(level - 1) // 3])
    across = len(scene.rows[0])
    you = next((thing.at.rstrip("0123456789") for thing in things if thing.kind == Thing.YOU), "")
    first = max(0, min((_COLUMNS.index(you) if you in _COLUMNS else 0) - room // 2, across - room))
    shown = range(first, min(across, first + room))
    names = [_COLUMNS[x].rjust(2) for x in shown]
    lines = [Text(" " * _MARGIN + " ".join(name[level] for name in names), "dim") for level in (0, 1)]
    for y, row in enumerate(scene.rows, 1):
        squares = (drawn.get(f"{_COLUMNS[x]}{y}") or _GROUND.get(row[x : x + 1], _GROUND["?"]) for x in shown)
        lines.append(Text.assemble((f"{y:2} ", "dim"), *squares))
    return Text("\n", no_wrap=True).join(line for line in lines if line.plain.strip())


def _legend(things: list[Thing]) -> Table:
    alike: dict[tuple[int, str], list[Thing]] = {}
    for thing in things:
        alike.setdefault((thing.kind, _caption(thing).plain), []).append(thing)
    legend = Table.grid(padding=(0, 1))
    legend.add_column(no_wrap=True)
    for same in alike.values():
        squares = " ".join(plain(thing.at) for thing in same)
        legend.add_row(Text.assemble(_ICONS[_kind(same[0])]), Text.assemble((squares, "cyan"), " ", _caption(same[0])))
    return legend


def _continued(gutter: Text) -> Text:
    return Text("".join("│" if char in "│├╪●○◌" else " " for char in gutter.plain), "blue")


class _Plan:
    """Places as a tree from the way in. The longest way runs straight down, and the others branch off it."""

    def __init__(self, scene: Scene, heat: Mapping[str, float]) -> None:
        self._scene = scene
        self._heat = heat
        self._places = {place.id: place for place in sorted(scene.places, key=lambda place: place.depth)}
        self._paths: dict[str, dict[str, Path]] = {name: {} for name in self._places}
        for path in scene.paths:
            if path.a in self._places and path.b in self._places:
                self._paths[path.a][path.b] = self._paths[path.b][path.a] = path
        self._parent: dict[str, str | None] = {}
        for root in self._places:
            if root not in self._parent:
                self._spread(root)

    def _spread(self, root: str) -> None:
        self._parent[root] = None
        reached = [root]
        for place in reached:
            for other in self._paths[place]:
                if other not in self._parent:
                    self._parent[other] = place
                    reached.append(other)

    def _children(self, place: str) -> list[str]:
        return [other for other in self._paths[place] if self._parent[other] == place]

    def _size(self, place: str) -> int:
        return 1 + sum(map(self._size, self._children(place)))

    def lines(self) -> Iterator[tuple[Text, Text]]:
        """Each line as its gutter and its words."""
        for name, parent in self._parent.items():
            if parent is None:
                yield from self._branch(self._places[name], "", "")
        yield from self._things("", [thing for thing in self._scene.things if thing.at not in self._places])

    def _things(self, gutter: str, things: list[Thing]) -> Iterator[tuple[Text, Text]]:
        for thing in sorted(things, key=lambda thing: _RANK[_kind(thing)]):
            yield Text.assemble((gutter, "blue"), _ICONS[_kind(thing)], " "), _caption(thing)

    def _branch(self, place: Place, lead: str, indent: str) -> Iterator[tuple[Text, Text]]:
        things = [thing for thing in self._scene.things if thing.at == place.id]
        children = sorted(self._children(place.id), key=self._size)
        present = any(thing.kind == Thing.YOU for thing in things)
        mark, style = ("●", "bold bright_green") if present else ("○", "bold")
        if place.unexplored and not present:
            mark, style = "◌", "dim"
        title = Text.assemble((plain(place.name), style), ("  unexplored" * place.unexplored, "dim"))
        if place.id in self._heat:
            title.append(" ").append(f" {self._heat[place.id]:.1%} ", _HEAT[-1])
        yield Text.assemble((lead, "blue"), (mark, style), " "), title
        inside = indent + ("│ " if children else "  ")
        if place.text:
            yield Text(inside, "blue"), Text(plain(place.text), "dim italic")
        yield from self._things(inside, things)
        for other, path in self._paths[place.id].items():
            if other not in children and other != self._parent[place.id]:
                words = Text.assemble((f"also joins {plain(self._places[other].name)}  ", "dim"), _sign(path))
                yield Text(f"{inside}↔ ", "blue"), words
        for child in children:
            path = self._paths[place.id][child]
            fork, under = ("", indent) if child == children[-1] else ("├─", f"{indent}│ ")
            if sign := _sign(path):
                yield Text(f"{indent}{fork}{'╪' if path.blocked else '┐' if fork else '│'} ", "blue"), sign
            yield from self._branch(self._places[child], under if sign else indent + fork, under)


def _sign(path: Path) -> Text:
    return Text(f"{plain(path.label)}{' (blocked)' * path.blocked}".strip(), "yellow" if path.blocked else "dim")

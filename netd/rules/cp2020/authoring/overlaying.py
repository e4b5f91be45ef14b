"""Two windows have painted one fort. Each version is given the other's strokes, square by square.

The two maps then differ only where the strokes clash, so whichever of them the GM keeps has all the rest.
"""

from copy import deepcopy
from itertools import product

from netd.core.ruleset import MergeByKeys
from netd.core.squares import square
from netd.rules.cp2020.authoring import brushes
from netd.rules.cp2020.authoring.sketches import Layout
from netd.rules.kit import merging, written
from netd.rules.kit.merging import Written

_Chars = dict[tuple[int, int], str]  # by column and row; the floor is left out

_FLOOR, _WALL, _WAY_IN = ".", "#", "@"


def merge(base: Written, mine: Written, theirs: Written, by_keys: MergeByKeys) -> Written:
    mine, theirs = deepcopy(mine), deepcopy(theirs)
    was, own, other = map(Layout, (base, mine, theirs))
    if not (_is_painted(was, own) and _is_painted(was, other)):
        return merging.merge(base, mine, theirs, by_keys, "legend")
    _set_marks_apart(was, own, other)
    before, sides = _chars(was), (_chars(own := Layout(mine)), _chars(other))
    width, height = map(max, _size(own), _size(other))
    clashes = _clashes(before, *sides)
    for fort, (kept, added) in zip((mine, theirs), (sides, sides[::-1]), strict=True):
        taken = {at: added.get(at, _FLOOR) for at in _changed(before, added) - clashes}
        chars = kept | taken
        rows = ("".join(chars.get((x, y), _FLOOR) for x in range(width)) for y in range(height))
        written.put(fort, ["map"], "".join(f"{row}\n" for row in rows))
    merged = merging.merge(base, mine, theirs, by_keys, "legend")
    _tidy_legend(merged, was, own, other)
    if len(Layout(merged).drawing.of_kind("cpu")) > max(len(each.drawing.of_kind("cpu")) for each in (own, other)):
        brushes.count_cpus(merged)
    return merged


def _size(layout: Layout) -> tuple[int, int]:
    return len(layout.drawing.rows[0]), len(layout.drawing.rows)


def _chars(layout: Layout) -> _Chars:
    return {(x, y): char for y, row in enumerate(layout.drawing.rows) for x, char in enumerate(row) if char != _FLOOR}


def _changed(before: _Chars, after: _Chars) -> set[tuple[int, int]]:
    return {at for at, _ in before.items() ^ after.items()}


def _squares_of(char: str, chars: _Chars) -> set[tuple[int, int]]:
    return {at for at, each in chars.items() if each == char}


def _is_painted(was: Layout, now: Layout) -> bool:
    """Whether it has changed, and its squares kept their names. Rows or columns that are typed in or cut move them."""
    grown = [new - old for old, new in zip(_size(was), _size(now), strict=True)]
    if now.too_large or min(grown) < 0 or now.drawing.rows == was.drawing.rows:
        return False
    before, after = _chars(was), _chars(now)

    def matches(shift: tuple[int, ...]) -> int:
        return sum(after.get((x + shift[0], y + shift[1])) == char for (x, y), char in before.items())

    return matches((0, 0)) == max(map(matches, product(*({0, min(1, each), each} for each in grown))))


def _clashes(before: _Chars, own: _Chars, other: _Chars) -> set[tuple[int, int]]:
    """The squares that both have changed in different ways, with both ends of any move that is in dispute."""
    found = _changed(before, own) & _changed(before, other) & _changed(own, other)
    for char in sorted({*own.values(), *other.values()} - {_WALL}):
        stood, *stands = (_squares_of(char, each) for each in (before, own, other))
        left, came = [stood - each for each in stands], [each - stood for each in stands]
        if came[0] != came[1] and (left[0] & left[1] or (char == _WAY_IN and all(came))):
            found = found.union(*left, *came)
        for start, end in zip(left, came, strict=True):
            if start and end and found & (start | end):
                found |= start | end
    return found


def _set_marks_apart(was: Layout, own: Layout, other: Layout) -> None:
    """Each window takes the first free letter for a new mark, and the first free name."""
    mine, chars, others = own.fort, _chars(own), _chars(other)
    names = [mark.name for each in (own, other) for mark in each.marks.values()]
    new_names = {mark.name for char, mark in other.marks.items() if char not in was.marks and mark.name}
    for char in (each for each in own.marks if each not in was.marks):
        squares, legend = _squares_of(char, chars), written.entries(mine, "legend")
        if not squares or squares == _squares_of(char, others):
            continue
        if (name := own.marks[char].name) in new_names:
            names.append(fresh := written.unused(name, names))
            written.put(legend[char], ["name"], fresh)
        if char in other.marks:
            letter = brushes.free_letter(legend[char], Layout(mine), other, was)
            brushes.name_by_square(Layout(mine), square(*min(squares, key=lambda at: at[::-1])))
            written.put(mine, ["legend"], {letter if key == char else key: mark for key, mark in legend.items()})
            written.put(mine, ["map"], written.text(mine, "map").replace(char, letter))


def _tidy_legend(merged: Written, was: Layout, *sides: Layout) -> None:
    """The legend follows the map that was kept. A mark that either side has edited, or never drew, stays."""
    drawn, legend = written.text(merged, "map"), dict(written.entries(merged, "legend"))
    for side in sides:
        shown = "".join(side.drawing.rows)
        for char, mark in written.entries(side.fort, "legend").items():
            if char in drawn and char in shown:
                legend.setdefault(char, mark)
            elif char in shown and was.marks.get(char, side.marks[char]) == side.marks[char]:
                legend.pop(char, None)
    written.put(merged, ["legend"], legend)

"""Two windows have added to one fort, or taken from it. This settles what only looks like a conflict."""

from collections.abc import Collection
from copy import deepcopy
from typing import Any

from netd.core.names import slug
from netd.core.ruleset import MergeByKeys
from netd.rules.kit import written

Written = dict[str, Any]

_REFERRING = ("at", "paths")  # the keys whose values are the ids of places


def merge(base: Written, mine: Written, theirs: Written, by_keys: MergeByKeys, *tables: str) -> Written:
    """`tables` are those of the fort's own keys under which brushes put things by their ids."""
    mine = deepcopy(mine)
    _rename_files(base, mine, theirs)
    for table in tables:
        _rename_entries(base, mine, theirs, table)
    merged = by_keys(*(_with_empties(base, each, tables) for each in (mine, theirs)))
    return _without_empties(merged, mine, theirs)


def _rename_files(base: Written, mine: Written, theirs: Written) -> None:
    """Each window calls a new thing by the first name that it sees free, so both may take the same."""
    old, own, other = (
        {slug(written.text(file, "name")): file for file in written.items(fort, "files")}
        for fort in (base, mine, theirs)
    )
    taken = [*own, *other]
    for name in _both_new(old, own, other):
        taken.append(fresh := written.unused(written.text(own[name], "name"), taken))
        written.put(own[name], ["name"], fresh)


def _rename_entries(base: Written, mine: Written, theirs: Written, table: str) -> None:
    old, own, other = (written.entries(fort, table) for fort in (base, mine, theirs))
    taken = [*own, *other]
    for key in _both_new(old, own, other):
        if slug(name := written.text(own[key], "name")) == key and len(key) > 1:  # an id, and not a legend's letter
            taken.append(fresh := written.unused(name, taken))
            written.put(own[key], ["name"], fresh)
            own[slug(fresh)] = own.pop(key)
            _redirect(mine, key, slug(fresh))


def _both_new(old: Written, own: Written, other: Written) -> list[str]:
    return [key for key in own if key and key not in old and key in other and own[key] != other[key]]


def _redirect(value: Any, old: str, new: str) -> None:
    for key, each in value.items() if isinstance(value, dict) else enumerate(value if isinstance(value, list) else []):
        if slug(str(key)) not in _REFERRING:
            _redirect(each, old, new)
        elif isinstance(each, list):
            value[key] = [new if one == old else one for one in each]
        elif each == old:
            value[key] = new


def _with_empties(base: Written, side: Written, tables: Collection[str] = ()) -> Written:
    """A brush takes a list out with its last member, which must not clash with adding another to it."""
    filled = dict(side)
    for key, was in base.items():
        if key not in side and (isinstance(was, list) or (isinstance(was, dict) and slug(key) in map(slug, tables))):
            filled[key] = type(was)()
        elif isinstance(was, dict) and isinstance(side.get(key), dict):
            filled[key] = _with_empties(was, side[key])
    return filled


def _without_empties(merged: Written, *sides: Any) -> Written:
    kept = {}
    for key, value in merged.items():
        inner = [side.get(key) for side in sides if isinstance(side, dict)]
        if value not in ([], {}) or value in inner or None not in inner:
            kept[key] = _without_empties(value, *inner) if isinstance(value, dict) else value
    return kept

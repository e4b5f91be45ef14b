"""Bringing together two changed versions of one file: the draft's, and the one that has been saved meanwhile.

The data decides. The lines are merged as well, but only so that the comments of both are kept.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import partial
from typing import Any

from netd.campaign import splicing
from netd.campaign.paths import NOTHING, value_at
from netd.campaign.shelves import data_of
from netd.core.names import slug
from netd.core.ruleset import RuleSet
from netwire.v1.prep_pb2 import Conflict

_IDENTITIES = (
    "id",
    "name",
    "to",
    "between",
    "program",
)  # the first that a list's member has tells it apart

Path = tuple[str, ...]


def merge(
    base: str, mine: str, theirs: str, settled: Iterable[Conflict], rules: RuleSet, fort: Path | None
) -> tuple[str, list[Conflict]]:
    """The merged text, or `mine` with the conflicts that are not settled. Raises ValueError if one is not YAML.

    `fort` is where the file has the fort that is being edited, if one is.
    """
    merger = _Merger(list(settled), rules, fort)
    wanted = merger.value((), *(data_of(each, "") for each in (base, mine, theirs)))
    if merger.conflicts:
        return mine, merger.conflicts
    if not isinstance(wanted, dict):
        raise ValueError("It should hold keys with values.")
    old, *sides = (each.splitlines() for each in (base, mine, theirs))
    lines = _merge_lists(old, sides[0], sides[1], str, lambda _, was, own, other: other if own == was else own)
    with suppress(ValueError):
        return splicing.rewrite("".join(f"{line}\n" for line in lines), wanted), []
    return splicing.rewrite(mine, wanted), []


class _Merger:
    def __init__(self, settled: list[Conflict], rules: RuleSet, fort: Path | None) -> None:
        self._settled, self._rules = settled, rules
        self._fort = None if fort is None else [*map(slug, fort)]
        self.conflicts: list[Conflict] = []

    def value(self, path: Path, base: Any, mine: Any, theirs: Any) -> Any:
        if theirs in (base, mine):
            return mine
        if mine == base:
            return theirs
        if type(mine) is type(theirs) and isinstance(mine, dict | list):
            base = base if type(base) is type(mine) else type(mine)()
            if isinstance(mine, list) and not _is_pair(path, base, mine, theirs):
                return _merge_lists(base, mine, theirs, _identity, lambda at, *each: self.value((*path, at), *each))
            if isinstance(mine, dict) and [*map(slug, path)] == self._fort:
                return self._rules.merge_fort(base, mine, theirs, partial(self._by_keys, path, base))
            if isinstance(mine, dict):
                return self._by_keys(path, base, mine, theirs)
        conflict = Conflict(path=path, mine=_shown(mine), theirs=_shown(theirs))
        for each in self._settled:  # a choice stands only while the other value is the one that the GM saw
            if each.keep and (each.path, each.theirs) == (conflict.path, conflict.theirs):
                return mine if each.keep == Conflict.MINE else theirs
        self.conflicts.append(conflict)
        return mine

    def _by_keys(
        self, path: Path, base: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any]
    ) -> dict[str, Any]:
        sides = (base, mine, theirs)
        found = {key: self.value((*path, key), *(each.get(key, NOTHING) for each in sides)) for key in mine | theirs}
        return {key: each for key, each in found.items() if each is not NOTHING}


def _is_pair(path: Path, *versions: list[Any]) -> bool:
    """A place on the map, or the ends of a link, is one value."""
    return slug(path[-1] if path else "") in ("at", "between") and all(len(each) in (0, 2) for each in versions)


def _shown(value: Any) -> str | None:
    if value is NOTHING:
        return None
    return splicing.member(None, value, None) if isinstance(value, dict | list) else value or ""


def _identity(member: Any) -> str:
    named = next(filter(None, (value_at(member, key) for key in _IDENTITIES)), member)
    return json.dumps(named, sort_keys=True)


def _merge_lists(
    base: Sequence[Any],
    mine: Sequence[Any],
    theirs: Sequence[Any],
    identity: Callable[[Any], str],
    merge_one: Callable[[str, Any, Any, Any], Any],
) -> list[Any]:
    (own, own_new), (other, other_new) = (_align(base, each, identity) for each in (mine, theirs))
    merged = []
    for place in range(len(base) + 1):
        added = other_new.get(place, [])
        merged += added if added == own_new.get(place) else [*added, *own_new.get(place, [])]
        if place < len(base):
            merged.append(merge_one(str(place + 1), base[place], own[place], other[place]))
    return [each for each in merged if each is not NOTHING]


def _align(
    base: Sequence[Any], changed: Sequence[Any], identity: Callable[[Any], str]
) -> tuple[list[Any], dict[int, list[Any]]]:
    """What has become of each old member, and the new ones that stand before each place."""
    became, new = [NOTHING] * len(base), {}
    matcher = SequenceMatcher(None, [*map(identity, base)], [*map(identity, changed)], autojunk=False)
    for _, start, end, first, last in matcher.get_opcodes():
        if end - start == last - first:
            became[start:end] = changed[first:last]
        else:
            new[end] = list(changed[first:last])
    return became, new

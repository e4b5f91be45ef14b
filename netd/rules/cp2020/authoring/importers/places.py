"""Knowing a place again, when each file spells it in its own way."""

import difflib
import re
from collections.abc import Collection, Mapping

from netd.rules.cp2020.authoring.importers.software import squash

_FILLER = re.compile(r" (city|network)$", re.IGNORECASE)


def _parts(name: str) -> frozenset[str]:
    """Zanzibar/Dar-es-Salaam goes by either name, O'Neil One [L-5] likewise, and Salt Lake City by less."""
    return frozenset(squash(_FILLER.sub("", part.strip())) for part in re.split(r"[/()\[\]]", name)) - {""}


def _misspelt(name: str, spellings: Mapping[str, str]) -> list[str]:
    """Platform 1 is no misspelling of Platform 2."""
    numbers = re.findall(r"\d+", name)
    near = difflib.get_close_matches(name, spellings, cutoff=0.88)
    return [spellings[each] for each in near if re.findall(r"\d+", each) == numbers]


def match(names: Collection[str], known: Mapping[str, str]) -> dict[str, str]:
    """For each name that can be told, the key of its place in `known`. No two names are given the same one."""
    spellings = {squash(name) or name: key for key, name in known.items()}
    parts = {key: own for key, name in known.items() if (own := _parts(name))}

    def same(name: str) -> list[str]:
        return [spellings[plain]] if (plain := squash(name) or name) in spellings else []

    def longer_or_shorter(name: str) -> list[str]:
        own = _parts(name)
        return [key for key, theirs in parts.items() if own and (own <= theirs or theirs <= own)]

    found: dict[str, str] = {}
    for candidates in (same, longer_or_shorter, lambda name: _misspelt(squash(name), spellings)):
        for name in (name for name in names if name not in found):
            if keys := [key for key in candidates(name) if key not in found.values()]:
                found[name] = keys[0]
    return found

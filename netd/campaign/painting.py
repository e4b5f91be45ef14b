"""One stroke of a brush on a fort's draft. The rule set does the painting."""

from typing import Any

from netd.campaign.kinds import KINDS
from netd.campaign.paths import value_at
from netd.campaign.shelves import Place, Shelves
from netd.core import limits
from netd.core.names import slug, spelt
from netwire.v1.prep_pb2 import Change

_LONGEST = 10 * limits.GRID_SQUARES  # squares in one stroke


def paint(shelves: Shelves, place: Place, fort: dict[str, Any], change: Change) -> None:
    """Raises ValueError if none of its squares can take it."""
    if len(squares := change.square.split(",")) > _LONGEST:
        raise ValueError(f"One stroke may cover {_LONGEST} squares at most.")
    before, refusals = _ends(fort), []
    for square in squares:
        try:
            shelves.rules.paint(fort, square.strip().casefold(), slug(change.brush), change.value)
        except ValueError as refusal:
            refusals.append(refusal)
    if len(refusals) == len(squares):
        raise refusals[0]
    for end in _ends(fort).keys() - before.keys():
        _declare_once(shelves, place, fort, end)


def _ends(fort: dict[str, Any]) -> dict[str, Any]:
    """The private LDLs that a fort declares, by where they lead."""
    declared = value_at(fort, "private") or []
    return {slug(str(value_at(each, "to"))): each for each in (declared if isinstance(declared, list) else [declared])}


def _declare_once(shelves: Shelves, place: Place, fort: dict[str, Any], end: str) -> None:
    """A rule set cannot see that the fort at the other end has declared this private LDL already."""
    other = shelves.places(KINDS["fort"]).get(end)
    if other and place.id in _ends(shelves.written(other)):
        fort[key := spelt(fort, "private")].remove(_ends(fort)[end])
        if not fort[key]:
            del fort[key]

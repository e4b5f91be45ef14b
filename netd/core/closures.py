"""What is closed to runners during downtime."""

from collections.abc import Iterable

from netd.core.graph import Atlas


def passable(atlas: Atlas, opened: Iterable[str], homes: Iterable[str]) -> list[str]:
    """The cities that runners may be in, given the ids of the cities, owners and forts that are open."""
    return list(atlas.world.ldls)

"""Which machine runs which system, for a Net on several. The first host runs the keeper, and whatever is left."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import field
from typing import Annotated

from netd.core.field_hints import Refers
from netd.core.names import slug, suggest
from netd.core.prep import World
from netd.core.shapes import Id, Problem, shape


@shape
class Host:
    runs: list[Annotated[Id, Refers("fort", "ldl", "region", open=True)]] = field(default_factory=list)
    """The regions and systems that it runs. A city brings its forts. If two hosts claim a system, its own name counts
    before its city's, and that before its region's."""
    folder: str = ""
    """The folder that holds its stores and logs, in `state/hosts`. If this is empty, it is the campaign's path."""
    python: str = ""
    """The path of its Python. If this is empty, it is as on the keeper's machine."""
    user: str = ""
    """Whom the nodes run as. If this is empty, it is whoever runs `netd deploy`."""


def check(hosts: Mapping[str, Host], world: World, systems: Collection[str]) -> Iterator[Problem]:
    known = {*systems, *(slug(ldl.region) for ldl in world.ldls.values() if ldl.region)}
    claimed: dict[str, str] = {}
    for place, (name, host) in enumerate(hosts.items()):
        if not name or not all(char.isalnum() or char in "-_." for char in name) or not slug(name):
            yield Problem(("hosts", name), f"'{name}' is not a host's name. Use letters, digits, '-', '_' and '.'.")
        for key in ("folder", "python", "user"):
            if (value := getattr(host, key)) and not place:
                yield Problem(("hosts", name, key), f"The first host is the campaign's own, so it takes no '{key}'.")
            elif value and key != "user" and not value.startswith("/"):
                yield Problem(("hosts", name, key), f"'{key}' should be a whole path, starting with /.")
        for index, each in enumerate(host.runs):
            path = ("hosts", name, "runs", index)
            if each not in known:
                yield Problem(path, f"There is no region or system '{each}'.{suggest(each, known)}")
            elif claimed.setdefault(each, name) != name:
                yield Problem(path, f"{claimed[each]} already runs '{each}'.")


def host_of(system: str, hosts: Mapping[str, Host], world: World) -> str:
    """The host that names the system, or else its city, or else its region."""
    city = world.city(system)
    names = (system, city, slug(world.ldls[city].region))
    return next((name for each in names for name, host in hosts.items() if each in host.runs), next(iter(hosts)))

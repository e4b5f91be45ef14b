"""Checks that a world hangs together, and gives each system its square on the city grid."""

import zlib
from collections import Counter
from collections.abc import Collection, Iterator, Mapping

import networkx as nx

from netd.core import limits
from netd.core.graph import Atlas, Graph
from netd.core.listings import Directory, FortListing, Listing
from netd.core.names import suggest
from netd.core.prep import File, Fort, Guard, Secrets, Sheet, World
from netd.core.shapes import Path, Problem
from netd.core.squares import square, xy

# A problem, with the kind and the id of the entry that has it; both are empty for campaign.yaml itself.
Placed = tuple[tuple[str, str], Problem]
# Where a name stands, what kind of thing it should be the name of, and the name.
Reference = tuple[Path, str, str]


def dangling(
    world: World,
    sheets: dict[str, Sheet],
    in_forts: Mapping[str, list[Reference]],
    written: Mapping[str, Collection[str]],
) -> Iterator[Placed]:
    """Every name that refers to nothing. `written` has the ids of each kind, even of entries with other mistakes."""
    ldls, forts, flows = (set(written[kind]) for kind in ("ldls", "forts", "flows"))
    known: dict[str, Collection[str]] = {
        "LDL": ldls,
        "fort": forts,
        "system": ldls | forts,
        "flow": flows,
        "flow or system": flows | ldls | forts,
        "program": {*world.catalogue, *written["programs"]},
    }
    if not ldls:
        yield ("", ""), Problem(("ldls",), "A campaign needs at least one LDL, under 'ldls'.")
    if len(ldls) > limits.LDLS:
        yield ("", ""), Problem(("ldls",), f"A campaign may have {limits.LDLS:,} LDLs at most.")
    for name in sorted(ldls & forts):
        yield ("forts", name), Problem((), f"'{name}' is the name of an LDL too.")
    for where, references in _references(world, sheets, in_forts):
        for path, kind, name in references:
            if name not in known[kind]:
                yield where, Problem(path, f"There is no {kind} '{name}'.{suggest(name, known[kind])}")
    for index, link in enumerate(world.links):
        if link.between[0] == link.between[1]:
            yield ("", ""), Problem(("links", index), "A link needs two different ends.")
    for name, flow in world.flows.items():
        if flow.source == flow.target:
            yield ("flows", name), Problem(("target",), "A flow cannot end where it starts.")
    for name, fort in world.forts.unusual.items():
        for index, private in enumerate(fort.private):
            if private.to == name:
                yield ("forts", name), Problem(("private", index), "A private LDL must lead to another fort.")
    for name, sheet in sheets.items():
        yield from ((("runners", name), problem) for problem in doubled(sheet.files))


def doubled(files: list[File]) -> Iterator[Problem]:
    counts = Counter(file.id for file in files)
    for index, file in enumerate(files):
        if counts[file.id] > 1:
            yield Problem(("files", index), f"Two files have the id '{file.id}'.")


def references_in(fort: Fort) -> list[Reference]:
    links = [(("private", index), "fort", each.to) for index, each in enumerate(fort.private)]
    return [(("city",), "LDL", fort.city), *links, *_in_files(fort.files)]


def _references(
    world: World, sheets: dict[str, Sheet], in_forts: Mapping[str, list[Reference]]
) -> Iterator[tuple[tuple[str, str], list[Reference]]]:
    ends = [(("links", index), "LDL", end) for index, link in enumerate(world.links) for end in link.between]
    yield ("", ""), list(ends)
    for name, references in in_forts.items():
        yield ("forts", name), references
    for name, sheet in sheets.items():
        entries = [(("entries", index), "system", each) for index, each in enumerate(sheet.entries)]
        known = _in_secrets(("knows",), sheet.knows)
        yield ("runners", name), [(("home",), "system", sheet.home), *entries, *known, *_in_files(sheet.files)]
    for name, flow in world.flows.items():
        forts = [(("source",), "fort", flow.source), (("target",), "fort", flow.target)]
        yield ("flows", name), [*forts, *_in_guard(flow), *_in_file(("payload",), flow.payload)]


def _in_guard(guard: Guard) -> Iterator[Reference]:
    for key, names in (("courier", [guard.courier]), ("trap", [guard.trap]), ("escort", guard.escort)):
        yield from (((key,), "program", name) for name in names if name)


def _in_files(files: list[File]) -> Iterator[Reference]:
    for index, file in enumerate(files):
        yield from _in_file(("files", index), file)


def _in_file(path: Path, file: File) -> Iterator[Reference]:
    if file.trap:
        yield (*path, "trap"), "program", file.trap
    yield from _in_secrets((*path, "tells"), file.tells)


def _in_secrets(path: Path, secrets: Secrets) -> Iterator[Reference]:
    kinds = {"addresses": "system", "schedules": "flow or system", "looks": "flow", "keys": "flow or system"}
    for key, kind in kinds.items():
        yield from (((*path, key), kind, name) for name in getattr(secrets, key))


def arrange(world: World) -> Iterator[Placed]:
    """Places the systems that have no square, and warns of what cannot be reached. The world has no dangling names."""
    forts = {name: FortListing(**vars(listing)) for name, listing in world.forts.items()}
    listings: dict[str, Listing] = {**world.ldls, **forts}
    taken: dict[tuple[str, str], str] = {}
    for ldl in world.ldls.values():
        ldl.square = ldl.square or square(ldl.size // 2, ldl.size // 2)
    for name in sorted(listings, key=lambda each: not listings[each].square):
        listing, city = listings[name], world.city(name)
        where, size = ("ldls" if name == city else "forts", name), world.ldls[city].size
        listing.popup |= bool(listing.windows)
        # A fort's square follows from its own name, so that adding one fort does not move the others.
        first = zlib.crc32(name.encode())
        squares = (square(*divmod((first + step) % size**2, size)) for step in range(size**2))
        listing.square = listing.square or next((each for each in squares if (city, each) not in taken), "")
        if not listing.square:
            yield where, Problem(("city",), f"The grid of {city} is full. Give that LDL a larger 'size'.")
        elif max(xy(listing.square)) >= size:
            yield where, Problem(("square",), f"{listing.square} is off the grid of {city}, which is {size} a side.")
        elif (other := taken.setdefault((city, listing.square), name)) != name:
            yield where, Problem(("square",), f"{other} already stands on {listing.square} in {city}.")
    world.forts = Directory.of(forts)
    graph = Graph(Atlas(world))

    def systems_in(part: set[str]) -> int:
        return sum(1 + len(world.forts.ids_in(name)) for name in part if name in world.ldls)

    mainland = max(nx.connected_components(graph.atlas.graph_with()), key=systems_in)
    for name in world.ldls:
        if name not in mainland:
            yield ("ldls", name), Problem((), f"No route joins {name} to the rest of the Net.", warning=True)
    for name, flow in world.flows.items():
        if not graph.packet_route(flow.source, flow.target, world.forts[flow.source].owner):
            yield ("flows", name), Problem((), f"No route leads from {flow.source} to {flow.target}.", warning=True)

"""The lie of a node: its places, the ways between them, and what a runner knows of them."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import fields

from netd.core.names import slug
from netd.core.prep import File
from netd.rules import kit
from netd.rules.cybermaster.events import Events
from netd.rules.cybermaster.shapes import CORE, GATE, INSIDE, OUTSIDE, WALL, DataFort, Fort, World
from netd.rules.cybermaster.state import Here, Ice, Node, Runner, Survey, Trashed, Vault


def build(fort: Fort, world: World) -> Node:
    node = Node(files=deepcopy(fort.files), difficulty=fort.difficulty, tutorial=fort.tutorial)
    node.accounts, node.operations = deepcopy(fort.accounts), list(fort.operations)
    node.trash = [Trashed(file=deepcopy(file)) for file in fort.trash]
    for name, each in fort.data_forts.items():
        node.data_forts[name] = Vault(**{key.name: deepcopy(getattr(each, key.name)) for key in fields(DataFort)})
        node.data_forts[name].name = each.name or title(name)
    count: Counter[str] = Counter()
    for program, at, way, patrols in _posts(fort):
        count[program] += 1
        name = program if count[program] == 1 else f"{program}-{count[program]}"
        way = "" if world.catalogue[program].kind == "sentry" else way
        node.ice.append(Ice(id=name, program=program, at=at, way=way, patrols=patrols))
    return node


def _posts(fort: Fort) -> Iterator[tuple[str, str, str, bool]]:
    yield from ((each, OUTSIDE, GATE, False) for each in fort.gate)
    yield from ((each, OUTSIDE, WALL, False) for each in fort.wall)
    yield from ((each, OUTSIDE, "", False) for each in fort.lookouts)
    yield from ((each, INSIDE, "", False) for each in fort.sentries)
    yield from ((each, INSIDE, "", True) for each in fort.patrols)
    for name, data_fort in fort.data_forts.items():
        yield from ((each, INSIDE, name, False) for each in data_fort.ice)
        yield from ((each, name, CORE, False) for each in data_fort.inside)


def title(name: str) -> str:
    return name.replace("-", " ").title()


def place_name(here: Here, place: str) -> str:
    if vault := here.system.data_forts.get(place):
        return vault.name
    return f"the {place} of {here.name}" if here.is_fort else here.name


def all_places(here: Here) -> list[str]:
    return [OUTSIDE, INSIDE, *here.system.data_forts] if here.is_fort else [here.id]


def vault_at(here: Here, runner: Runner) -> Vault | None:
    return here.system.data_forts.get(runner.sheet.run.place)


def beside(here: Here, place: str) -> list[Runner]:
    return [each for each in here.runners if each.sheet.run.place == place and not each.sheet.run.route]


def survey(here: Here, runner: Runner) -> Survey:
    """For reading. `note` writes."""
    return here.system.surveys.get(runner.id) or Survey()


def note(here: Here, runner: str, **found: list[str]) -> Survey:
    known = here.system.surveys.setdefault(runner, Survey())
    for kind, names in found.items():
        setattr(known, kind, list(dict.fromkeys([*getattr(known, kind), *names])))
    return known


def known_forts(here: Here, runner: Runner) -> dict[str, Vault]:
    known = survey(here, runner)
    been_in = INSIDE in known.visited
    forts = here.system.data_forts.items()
    return {name: vault for name, vault in forts if name in known.forts or (been_in and not vault.hidden)}


def standing(here: Here) -> list[Ice]:
    return [ice for ice in here.system.ice if not ice.down_until]


def barriers(here: Here, place: str, way: str) -> list[Ice]:
    """What still bars one way, outermost first."""
    return [ice for ice in standing(here) if (ice.at, ice.way) == (place, way)]


def broken_in(here: Here, runner: Runner) -> bool:
    return bool(vault_at(here, runner)) and not barriers(here, runner.sheet.run.place, CORE)


def waved_in(here: Here, runner: Runner) -> bool:
    """Whether layer 2 takes the runner for an authorised user."""
    return here.id in runner.sheet.knows.keys or survey(here, runner).free_run == runner.runs


def outward(place: str) -> str:
    return OUTSIDE if place == INSIDE else INSIDE


def next_places(here: Here, runner: Runner, place: str) -> list[str]:
    """Where one step leads. ICE faces outwards, so the way out is always open."""
    if place == OUTSIDE:
        through = waved_in(here, runner) or not all(barriers(here, OUTSIDE, way) for way in (GATE, WALL))
        return [INSIDE] * through
    if place == INSIDE:
        return [*(name for name in known_forts(here, runner) if not barriers(here, INSIDE, name)), OUTSIDE]
    return [INSIDE]


def ways_from(here: Here, runner: Runner) -> dict[str, list[str]]:
    """Each place that the runner could walk to, with the steps. What is beyond an unvisited place is not known."""
    visited = survey(here, runner).visited
    return kit.places.ways(runner.sheet.run.place, lambda at: next_places(here, runner, at) if at in visited else [])


def fronts(here: Here, runner: Runner, place: str) -> dict[str, Ice]:
    """The outermost ICE of each way that the runner knows of at a place, by that way's name."""
    ways = {OUTSIDE: [GATE, WALL], INSIDE: list(known_forts(here, runner))}.get(place, [CORE])
    return {way: found[0] for way in ways if (found := barriers(here, place, way))}


def in_reach(here: Here, runner: Runner) -> dict[str, Ice]:
    """The ICE that the runner can touch, by the names that orders use. The names tell nothing of unseen ICE."""
    place = runner.sheet.run.place
    found = fronts(here, runner, place)
    for ice in standing(here):
        if ice.at == place and not ice.way:
            name = stem = slug(here.catalogue[ice.program].name)
            number = 1
            while name in found:
                number += 1
                name = f"{stem}-{number}"
            found[name] = ice
    return found


def thing_id(handle: str, ice: Ice) -> str:
    return f"{handle}-ice" if ice.way else handle


def file_place(here: Here, file: File) -> str:
    if file.at in all_places(here):
        return file.at
    return next((name for name, vault in here.system.data_forts.items() if not vault.hidden), INSIDE)


def contents_known(here: Here, runner: Runner, place: str) -> bool:
    known = survey(here, runner)
    return place in known.contents or (place in known.visited and not barriers(here, place, CORE))


def files_at(here: Here, place: str) -> list[File]:
    return [file for file in here.system.files if file_place(here, file) == place]


def trash(here: Here, files: list[File], by: Runner | None = None) -> None:
    kept = [each for each in here.system.trash if each.turn + here.settings.trash_kept >= here.turn]
    here.system.trash = kept + [Trashed(file=file, turn=here.turn) for file in files]
    for file in files:
        text = f"{by.name if by else 'Sabotage'} erases {file.name} from {here.name}."
        kit.files.erase(here, by, file, text, kind=Events.file_erased if by else None)

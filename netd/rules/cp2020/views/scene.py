"""The scene: a grid and what is on it, as one runner knows it or as it is."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from netd.core.here import asked_often
from netd.core.names import spaced
from netd.core.prep import Tip
from netd.core.squares import distance, square
from netd.rules import kit
from netd.rules.cp2020.casting import targets
from netd.rules.cp2020.mechanics import grid, sight
from netd.rules.cp2020.model import Copy, Hacker, Here, Ice, conditions, everyone, hooks, program_name, programs
from netd.rules.cp2020.model.state import Fixture
from netd.rules.cp2020.play import piloting
from netwire.v1.view_pb2 import Scene, Thing

_FIXTURES = {"cpu": Thing.CPU, "memory": Thing.MEMORY, "terminal": Thing.TERMINAL, "ldl": Thing.LDL}


def draw(here: Here, viewer: Hacker | None) -> Scene:
    if viewer and not viewer.jacked_in:
        return _home(here, viewer)
    ground = grid.ground(here, viewer.id if viewer else "")
    everything = ground.whole
    known, in_view = (sight.known(here, viewer), sight.in_view(here, viewer)) if viewer else (everything, everything)
    rows = _fogged(tuple(here.system.rows), ground.solid, known, in_view)
    title = here.name if here.is_fort else f"{here.name}{' city' * (not here.name.endswith(' City'))} grid"
    scene = Scene(title=title + " (alarm)" * bool(here.system.alarm), text=here.prep.about, rows=rows)
    scene.alarm = bool(here.system.alarm)
    fixed = _fort(here, viewer) if here.is_fort else _city(here, viewer)
    scene.things.extend([each for each in chain(fixed, _ornaments(here)) if each.at in known])
    scene.things.extend(_scouted(here, viewer))
    scene.things.extend(chain(*hooks.things.fire(here, viewer), _programs(here, viewer), _people(here, viewer)))
    remembered = ", ".join(map(here.world.runner_name, here.system.remembers))
    scene.hint = _hint(here, viewer) if viewer else remembered and f"It remembers: {remembered}."
    return scene


@lru_cache(maxsize=64)
def _fogged(rows: tuple[str, ...], solid: frozenset[str], known: frozenset[str], in_view: frozenset[str]) -> list[str]:
    def shown(at: str, built: str) -> str:
        return "?" if at not in known else "#" if at in solid and built == "#" else "." if at in in_view else ","

    return ["".join(shown(square(x, y), built) for x, built in enumerate(row)) for y, row in enumerate(rows)]


def _home(here: Here, runner: Hacker) -> Scene:
    if runner.sheet.dead:
        return Scene(title=here.name, text=f"{runner.name} is {runner.sheet.fate or 'dead'}.")
    return Scene(title=f"At home in {here.name}", text="You are not jacked in.")


def tips(here: Here, runner: Hacker) -> Iterator[Tip]:
    advice = "Look over your deck, then jack in. Stealth and protection can be run beforehand."
    return kit.tips.first_run(here, runner, advice, "jack-in", "enter")


def _hint(here: Here, runner: Hacker) -> str:
    at, hints = runner.sheet.presence.at, here.system.hints
    if lesson := _lesson(here, runner):
        return lesson
    near = sorted((distance(at, spot), spot) for spot in hints if spot and grid.in_sight(here, at, spot))
    return hints[near[0][1]] if near and near[0][0] <= 2 else hints.get("", "")


def _lesson(here: Here, runner: Hacker) -> str:
    """The first one whose gate is shut, whose remote is not worked, or whose file is there to be copied."""
    system = here.system
    left = {file.id for file in system.files} - {file.id for file in runner.sheet.files}
    left |= {gate.id for gate in system.gates if not gate.open}
    left |= {remote.id for remote in system.remotes if not remote.worked_by}
    return next((text for thing, text in system.lessons.items() if thing in left), "")


def _city(here: Here, viewer: Hacker | None) -> Iterator[Thing]:
    ldl = here.world.ldls[here.id]
    tags = [f"security {ldl.security}", f"trace {ldl.trace}"]
    yield Thing(id="ldl", name=f"{ldl.name} LDL", kind=Thing.LDL, at=ldl.square, tags=tags)
    for name, fort in here.world.forts.in_city(here.id).items():
        online = name not in here.graph.offline
        if name not in here.world.gone and (not viewer or here.knows_of(viewer, name)):
            tags = [each for each in (spaced(fort.rating), fort.owner, "" if online else "offline") if each]
            tags += ["closed"] * here.closed(name, viewer)
            unlisted = not viewer and (fort.hidden or fort.popup)
            yield Thing(id=name, name=fort.name, kind=Thing.FORT, at=fort.square, tags=tags, hidden=unlisted)


def _fort(here: Here, viewer: Hacker | None) -> Iterator[Thing]:
    system = here.system
    for at, wall in system.walls.items():
        secret = wall.open and wall.only and viewer and wall.only != viewer.id
        if not secret and (wall.open or wall.strength != system.wall or wall.worm):
            tags = ["open"] if wall.open else [f"STR {wall.strength}"]
            yield Thing(id=at, name="Breach" if wall.open else "Data wall", kind=Thing.WALL, at=at, tags=tags)
    for gate in system.gates:
        tags = ["open" if gate.open else f"STR {gate.strength}"]
        tags += ["bugged"] * (viewer.id in gate.bugs if viewer else bool(gate.bugs))
        yield Thing(id=gate.id, name="Code gate", kind=Thing.GATE, at=gate.at, tags=tags)
    yield from _fixtures(here)
    if system.ai and (cpu := next((each for each in system.fixtures if each.kind == "cpu"), None)):
        yield Thing(id="ai", name=system.ai.name, kind=Thing.SYSOP, at=cpu.at, text=f"An AI. Icon: {system.ai.icon}.")
    for remote in system.remotes:
        tags = [spaced(remote.kind)] + ["worked"] * bool(remote.worked_by)
        yield Thing(id=remote.id, name=remote.name, kind=Thing.REMOTE, at=remote.at, tags=tags)
    for virtual in system.virtuals:
        tags = ["virtual", spaced(virtual.size), virtual.realism]
        yield Thing(id=virtual.id, name=virtual.name, kind=Thing.OTHER, at=virtual.at, tags=tags)
    for file in sight.files(here, viewer) if viewer else system.files:
        tags = [f"{file.size} MU"] + [f"lock {file.lock}"] * bool(file.lock)
        if file.trap and (not viewer or targets.trap_id(file) in viewer.sheet.presence.revealed):
            tags.append(f"trap: {program_name(here, Copy(program=file.trap))}")
        yield Thing(id=file.id, name=file.name, kind=Thing.FILE, at=file.at, tags=tags)
    for file in system.damaged:
        yield Thing(id=file.id, name=file.name, kind=Thing.OTHER, at=file.at, tags=["wiped"])


@asked_often
def _fixtures(here: Here) -> list[Thing]:
    def thing(each: Fixture) -> Thing:
        name = (
            f"Private LDL to {here.name_of(each.to)}" if each.to else {"cpu": "CPU"}.get(each.kind, each.kind.title())
        )
        return Thing(
            id=each.id, name=name, kind=_FIXTURES[each.kind], at=each.at, tags=["down"] * bool(each.conditions)
        )

    return [thing(each) for each in here.system.fixtures]


def _ornaments(here: Here) -> Iterator[Thing]:
    for each in here.system.ornaments:
        name = "An advert" if each.advert else "Graffiti" if each.paint else each.text
        yield Thing(id=each.id, name=name, at=each.at, text=each.text)


def states(copy: Copy) -> list[str]:
    tags = ["up"] * copy.up + ["de-rezzed"] * copy.derezzed + ["packed"] * bool(copy.packed)
    return tags + ["scarred"] * ("scarred" in copy.marks) + [conditions.kind_of(each).label for each in copy.conditions]


def _programs(here: Here, viewer: Hacker | None) -> Iterator[Thing]:
    for ice in sight.ice_in_view(here, viewer) if viewer else here.system.ice:
        yield icon(here, viewer, ice)


def _scouted(here: Here, viewer: Hacker | None) -> Iterator[Thing]:
    """The programs that only the runner's icons can see, themselves among them."""
    if viewer:
        shown = {ice.id for ice in sight.ice_in_view(here, viewer)}
        for scout in piloting.icons(here, viewer):
            for ice in sight.ice_in_view(here, piloting.standing_at(viewer, scout.at)):
                if ice.id not in shown:
                    shown.add(ice.id)
                    yield icon(here, viewer, ice)


def icon(here: Here, viewer: Hacker | None, ice: Ice) -> Thing:
    program, own = programs.spec(here.catalogue, ice), bool(viewer) and ice.owner == (viewer and viewer.id)
    if viewer and "interactive" in program.functions and not sight.knows_program(viewer, ice):  # it passes for a person
        return Thing(id=ice.id, name=sight.name_of(here, viewer, ice), kind=Thing.RUNNER, at=ice.at)
    thing = Thing(id=ice.id, name=sight.name_of(here, viewer, ice), at=ice.at, tags=states(ice))
    friendly = own or (ice.stands_for and viewer and ice.owner in here.world.companions(viewer.id))
    thing.hostile = not (friendly or (ice.owner and not viewer))
    thing.kind = Thing.ICE if thing.hostile else Thing.PROGRAM
    if not viewer or sight.knows_program(viewer, ice):
        thing.text = program.text
        thing.tags.insert(0, f"STR {programs.toughness(here.catalogue, ice)}")
    if viewer:
        thing.tags.extend(["has seen you"] * (viewer.id in ice.sees))
        thing.trail.extend([ice.at, ice.post] if own and ice.stands_for and ice.post != ice.at else [])
    else:
        thing.hidden = all(ice.id not in runner.noticed for runner in here.runners)
        after = [f"after {here.world.runner_name(ice.quarry)}"] if ice.quarry else []
        thing.tags.extend(after + ["steered"] * ice.steered)
        thing.tags.extend(f"carries {program_name(here, each)}" for each in ice.cargo)
        thing.trail.extend([ice.at, *ice.patrol] if ice.patrol else [])
    return thing


def _people(here: Here, viewer: Hacker | None) -> Iterator[Thing]:
    for person in [*sight.people_in_view(here, viewer), viewer] if viewer else everyone(here):
        yield _person(here, viewer, person) if person is viewer or person.sheet.role else _player(here, person)


@asked_often
def _player(here: Here, runner: Hacker) -> Thing:
    """A player's runner looks the same to everyone else."""
    return _person(here, None, runner)


def _person(here: Here, viewer: Hacker | None, person: Hacker) -> Thing:
    sheet = person.sheet
    hostile = targets.threatens(here, person, viewer) if viewer else sheet.role in ("sysop", "rival")
    kind = Thing.YOU if person is viewer else Thing.SYSOP if sheet.role in ("sysop", "netwatch") else Thing.RUNNER
    doubles = sum(copy.marks.get("copies", 0) for copy in sheet.deck.programs if copy.up)
    tags = [f"{doubles} doubles"] * bool(doubles) + ["helpless"] * conditions.helpless(sheet)
    thing = Thing(id=person.id, name=person.name, kind=kind, at=sheet.presence.at, tags=tags, hostile=hostile)
    if brand := conditions.get(sheet, "branded"):
        thing.tags.append(conditions.kind_of(brand).label)
        thing.text = brand.note
    return thing


def notices(here: Here, runner: Hacker) -> list[str]:
    icons = [ice.id for ice in sight.ice_in_view(here, runner) if ice.owner != runner.id]
    world, people = here.world, sight.people_in_view(here, runner)
    strangers = [each for each in people if each.id not in world.party or world.apart(each.id, runner.id)]
    return [*icons, *(each.id for each in strangers), *chain.from_iterable(hooks.notices.each(here, runner))]

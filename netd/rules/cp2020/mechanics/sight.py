"""What a runner can see, and what they remember having seen."""

from functools import lru_cache

from netd.core.here import asked_often
from netd.core.prep import File
from netd.core.squares import distance
from netd.rules.cp2020.mechanics import grid
from netd.rules.cp2020.model import Copy, Hacker, Here, Ice, conditions, everyone, has_option, hooks, player, programs


@asked_often
def in_view(here: Here, person: Hacker) -> frozenset[str]:
    at = person.sheet.presence.at
    if conditions.barring(person.sheet, "sight"):
        return frozenset({at})
    return grid.ground(here).visible(at, here.settings.sight)


@lru_cache(maxsize=64)
def _squares(remembered: str, in_view: frozenset[str]) -> frozenset[str]:
    return in_view.union(remembered.split())


@lru_cache(maxsize=64)
def _written(squares: frozenset[str]) -> str:
    return " ".join(sorted(squares))


@asked_often
def known(here: Here, runner: Hacker) -> frozenset[str]:
    """The squares that the runner has ever seen. A city grid is on every map."""
    if not here.is_fort or not player(runner):
        return grid.ground(here).whole
    return _squares(here.system.seen.get(runner.id, ""), in_view(here, runner))


def look(here: Here, runner: Hacker, *more: str) -> None:
    """Commits what is in view to memory."""
    if here.is_fort and player(runner):
        squares = known(here, runner)
        here.system.seen[runner.id] = _written(squares.union(more) if more else squares)


@asked_often
def ways(here: Here, runner: Hacker) -> dict[str, list[str]]:
    """Where the runner knows how to walk, nearest first. The result is shared: do not change it."""
    return grid.ways(grid.ground(here, runner.id), runner.sheet.presence.at, known(here, runner))


def beside(here: Here, runner: Hacker, at: str) -> bool:
    """Whether a square is near enough to touch."""
    return distance(runner.sheet.presence.at, at) <= 1


def reveal(person: Hacker, thing: str) -> None:
    if thing not in person.sheet.presence.revealed:
        person.sheet.presence.revealed.append(thing)


def identify(person: Hacker, copy: Copy) -> None:
    reveal(person, copy.id)
    if copy.id not in person.sheet.presence.identified:
        person.sheet.presence.identified.append(copy.id)


def knows_program(person: Hacker, copy: Copy) -> bool:
    return copy.id in person.sheet.presence.identified or (isinstance(copy, Ice) and copy.owner == person.id)


def name_of(here: Here, viewer: Hacker | None, copy: Copy) -> str:
    """Its name, for one who has identified it, and otherwise what it looks like."""
    program = programs.spec(here.catalogue, copy)
    return program.name if not viewer or knows_program(viewer, copy) else program.icon[:1].upper() + program.icon[1:]


def _cloaked(here: Here, ice: Ice) -> bool:
    return has_option(here, ice, "invisibility") or any(hooks.cloaked.each(here, ice))


def hidden_ice(here: Here, viewer: Hacker, ice: Ice) -> bool:
    return ice.owner != viewer.id and ice.id not in viewer.sheet.presence.revealed and _cloaked(here, ice)


def _hiding(here: Here, person: Hacker) -> bool:
    """Under a stealth program that fools people too, or lost among the extras of a virtual."""
    presence = person.sheet.presence
    return not presence.exposed and (bool(presence.virtual) or any(hooks.hidden.each(here, person)))


def hidden_person(here: Here, viewer: Hacker, other: Hacker) -> bool:
    return other.id not in viewer.sheet.presence.revealed and _hiding(here, other)


@asked_often
def ice_in_view(here: Here, viewer: Hacker) -> list[Ice]:
    near = (ice for ice in here.system.ice if not ice.derezzed and sees_square(here, viewer, ice.at))
    return [ice for ice in near if not hidden_ice(here, viewer, ice)]


@asked_often
def _crowd(here: Here) -> list[tuple[Hacker, str, bool]]:
    """Everyone, with their square and whether they are hiding, which is the same for every viewer."""
    return [(each, each.sheet.presence.at, _hiding(here, each)) for each in everyone(here)]


@asked_often
def people_in_view(here: Here, viewer: Hacker) -> list[Hacker]:
    if len(here.site.runners) == 1 and here.holds(viewer) and not here.system.people:
        return []
    crowd, found = _crowd(here), viewer.sheet.presence.revealed
    seen = {at for at in {at for _, at, _ in crowd} if sees_square(here, viewer, at)}
    return [
        each for each, at, hiding in crowd if at in seen and each is not viewer and (not hiding or each.id in found)
    ]


def sees_square(here: Here, viewer: Hacker, at: str) -> bool:
    return not conditions.barring(viewer.sheet, "sight") and grid.in_sight(here, viewer.sheet.presence.at, at)


@asked_often
def files(here: Here, runner: Hacker) -> list[File]:
    """The system's files that the runner knows of. One inside a virtual looks like a prop until it is picked out."""
    squares, props = known(here, runner), {virtual.at for virtual in here.system.virtuals}
    found = runner.sheet.presence.revealed
    return [each for each in here.system.files if each.at in squares and (each.at not in props or each.id in found)]


def unknown_forts(here: Here, runner: Hacker) -> list[str]:
    """Those that stand in this city, and that the runner has not heard of."""
    standing = (name for name, fort in here.world.forts.in_city(here.id).items() if not fort.popup)
    return [name for name in standing if name not in here.world.gone and not here.knows_of(runner, name)]

"""The lie of a grid: its places and paths, what a hacker knows of them, and its alarm."""

from collections.abc import Mapping

from netd.core import traces
from netd.core.orders import Option
from netd.core.prep import File
from netd.rules import kit
from netd.rules.palladium import hacker
from netd.rules.palladium.shapes import FRONT, Hacker, Here, Ice, Place, Squad, Survey


def entrance(places: Mapping[str, Place]) -> str:
    """The place just behind the front: the one with a path to it, or else the first. With none, the front itself."""
    return next((name for name, place in places.items() if FRONT in place.paths), next(iter(places), FRONT))


def paths(places: Mapping[str, Place]) -> dict[str, list[str]]:
    """Each place's neighbours."""
    near: dict[str, list[str]] = {name: [] for name in (FRONT, *places)}
    pairs = [(FRONT, entrance(places))]
    pairs += [(name, other) for name, place in places.items() for other in place.paths if other in places]
    for a, b in pairs:
        if a != b and b not in near[a]:
            near[a].append(b)
            near[b].append(a)
    return near


def first_of(places: Mapping[str, Place], kind: str) -> str:
    """The first place of a kind, or failing that the entrance."""
    return next((name for name, place in places.items() if place.kind == kind), entrance(places))


def place_name(here: Here, place: str) -> str:
    if found := here.system.places.get(place):
        return found.name
    return "the front" if here.is_fort else here.name


def behind(here: Here, runner: Hacker) -> bool:
    return runner.jacked_in and runner.sheet.run.place in here.system.places


def kind_of(here: Here, place: str) -> str:
    return found.kind if (found := here.system.places.get(place)) else ""


def beside(here: Here, place: str) -> list[Hacker]:
    return [runner for runner in here.runners if runner.sheet.run.place == place]


def survey(here: Here, runner: Hacker) -> Survey:
    return here.system.surveys.get(runner.id) or Survey()


def in_range(here: Here, runner: Hacker) -> list[str]:
    """The hacker's own place, and behind the front those that are one path away."""
    place = runner.sheet.run.place
    near = paths(here.system.places)[place] if behind(here, runner) else []
    return [place, *(each for each in near if each != FRONT)]


def known_paths(here: Here, runner: Hacker) -> dict[str, list[str]]:
    """The paths that leave places where the hacker has been, and those between places that Sneak reported."""
    known = survey(here, runner)

    def seen(a: str, b: str) -> bool:
        return a in known.visited or b in known.visited or (a in known.reported and b in known.reported)

    near = {a: [b for b in others if seen(a, b)] for a, others in paths(here.system.places).items()}
    return {a: others for a, others in near.items() if others or a == FRONT or a in known.reported}


def seen_places(here: Here, runner: Hacker) -> list[str]:
    """The front, the places where the hacker has been, and those that can be seen from them."""
    near = paths(here.system.places)
    visited = [place for place in survey(here, runner).visited if place in near]
    return [place for place in near if place in (FRONT, *visited) or any(each in visited for each in near[place])]


def ways(here: Here, runner: Hacker) -> dict[str, list[str]]:
    """The steps to each place that the hacker could walk to, through places where they have been."""
    run, near = runner.sheet.run, paths(here.system.places)
    if not (here.is_fort and runner.jacked_in and run.place in near):
        return {}
    passable = [*survey(here, runner).visited, *[FRONT] * run.way_in]
    return kit.places.ways(run.place, lambda place: near[place] if place in passable else [])


def found_files(here: Here, runner: Hacker) -> list[File]:
    if not (here.is_fort and runner.jacked_in):
        return []
    return [file for file in here.system.files if file.at == FRONT or file.id in survey(here, runner).found]


def find(here: Here, runner: Hacker, files: list[File]) -> None:
    known = survey(here, runner)
    known.found += [file.id for file in files if file.id not in known.found]


def standing(here: Here, place: str) -> list[Ice]:
    return [ice for ice in here.system.ice if ice.at == place and not ice.down_until]


def shows(here: Here, runner: Hacker, ice: Ice) -> bool:
    """Burn ICE can be seen from one path away. A Tracer is seen only by one whose Caution has found it."""
    if ice.down_until or ice.at not in in_range(here, runner):
        return False
    return not here.catalogue[ice.program].traces or ice.id in survey(here, runner).studied


def resistance(here: Here) -> int:
    """What this grid does to every attempt on it, in per cent."""
    return -here.system.integrity - here.settings.alarm_penalty * kit.alarms.is_on(here)


def obeys(here: Here, runner: Hacker, why: str, plus: int) -> bool:
    """A Cyber Programming check against this grid. After a failure it will not listen for a while."""
    if not (passed := hacker.check(here, runner, "programming", why, plus)):
        kit.retries.note(here, runner, f"command {here.id}", here.settings.retry_wait)
    return passed


def in_turn(here: Here, runner: Hacker, verb: str, option: Option) -> Option:
    """For an option that calls `obeys`."""
    return kit.retries.after_waiting(here, runner, f"command {here.id}", verb, option)


def raise_alarm(here: Here, cause: str, suspect: Hacker | None = None) -> None:
    kit.alarms.keep_on(here, f"The lines of {here.name} flush red", cause, suspect)


def clear_alarm(here: Here) -> None:
    here.system.alarm_until = 0
    kit.alarms.end(here, f"The lines of {here.name} fade back to green.")


def front_has_tracer(here: Here) -> bool:
    return here.system.tracer or any(file.lock and file.at == FRONT for file in here.system.files)


def trip_tracer(here: Here, runner: Hacker) -> None:
    """The hacker is told nothing."""
    owner = getattr(here.prep, "owner", "") or here.name
    traces.trace_runner(here, runner, f"{here.name}'s Tracer", 0, rider=Squad(sender=owner))

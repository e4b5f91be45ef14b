"""The sensory programs: Sneak, Caution and Sift. Each is an Evaluate check that the hacker does not see."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from netd.core.dice import look_up
from netd.core.orders import Blank, Option, Refused, Verbs
from netd.rules import kit
from netd.rules.palladium import combat, files, grid, hacker
from netd.rules.palladium.events import Events
from netd.rules.palladium.shapes import Gear, Hacker, Here, PlaceKind

verbs = Verbs()

_TENS = ("single figures", "the teens", "the twenties", "the thirties", "the forties or worse")
_BULK = {30: "solid", 60: "big", 100: "enormous"}
_PLATING = {8: "fair", 11: "thick", 15: "all but seamless"}


def _program(here: Here, runner: Hacker, senses: str, name: str) -> Gear:
    for gear in hacker.running(here.world, runner.sheet):
        if gear.senses == senses:
            return gear
    raise Refused(f"You need {name} loaded.")


def _margin(here: Here, runner: Hacker, gear: Gear, why: str, subject: str = "") -> int:
    """The same question gets the same answer for a while."""
    roll = partial(hacker.margin, here, runner, "evaluate", why, gear.bonus, secret=True)
    return kit.retries.kept(here, runner, f"{gear.senses} {here.id} {subject}", here.settings.search_stands, roll)


def _sketch(here: Here, runner: Hacker, gear: Gear) -> None:
    """A success reports every place. A near miss mistakes every other one, and a bad one gives nothing."""
    margin = _margin(here, runner, gear, "sketch the grid")
    if margin < -here.settings.sneak_margin:
        here.tell(Events.sensed, f"{gear.name} returns only static.", runner)
        return
    reported = grid.survey(here, runner).reported
    for index, (name, place) in enumerate(here.system.places.items()):
        others = [kind for kind in get_args(PlaceKind) if kind != place.kind]
        if margin >= 0 or not index % 2:
            reported[name] = place.kind
        elif reported.get(name) not in others:
            reported[name] = here.pick(others, "what Sneak sees")
    here.tell(Events.sensed, f"{gear.name} sketches a grid of {len(reported)} places.", runner)


@verbs.verb("sneak")
def sneak(here: Here, runner: Hacker) -> Iterator[Option]:
    """Sketch the layout of the grid that you are in. You are not told how true the sketch is."""
    gear = _program(here, runner, "layout", "Sneak")
    if not grid.behind(here, runner):
        raise Refused("Sneak works behind a system's front.")
    odds = hacker.chance(here, runner, "evaluate", gear.bonus)
    yield Option("", "Sketch this grid", partial(_sketch, here, runner, gear), odds=odds)


def roughly(ice: Gear) -> str:
    """All that Caution says of an ICE."""
    if ice.traces:
        return "harmless to touch; set off by a failed Cyber Prowl, it follows your line home"

    scores = {"VS": ice.vs, "VP": ice.vp, "VE": ice.ve}
    parts = [f"{name} in {_TENS[min(score // 10, len(_TENS) - 1)]}" for name, score in scores.items()]
    parts += [f"bulk {look_up(_BULK, ice.vdc, 'slight')}", f"armour {look_up(_PLATING, ice.ar, 'thin')}"]
    return f"{', '.join(parts)}; set off by a failed Cyber Prowl, it {'burns' if ice.burn else 'crashes simulacra'}"


def _size_up(here: Here, runner: Hacker, gear: Gear, place: str) -> None:
    sees = _margin(here, runner, gear, "size up ICE", place) >= 0
    found = grid.standing(here, place) if sees else []
    studied = grid.survey(here, runner).studied
    for ice in found:
        studied += [ice.id] * (ice.id not in studied)
        kind = here.catalogue[ice.program]
        here.tell(Events.sensed, f"{gear.name} on {kind.name}: {roughly(kind)}.", runner)
    if not found:
        here.tell(Events.sensed, f"{gear.name} makes out nothing in {grid.place_name(here, place)}.", runner)


@verbs.verb("caution")
def caution(here: Here, runner: Hacker) -> Iterator[Option]:
    """Size up the ICE in this place or the next. It is the only way to see a Tracer."""
    gear = _program(here, runner, "ice", "Caution")
    odds = hacker.chance(here, runner, "evaluate", gear.bonus)
    for place in grid.in_range(here, runner) if runner.jacked_in else ():
        label = f"Run {gear.name} on {grid.place_name(here, place)}"
        yield Option(place, label, partial(_size_up, here, runner, gear, place), place, odds=odds)


def _mark(here: Here, runner: Hacker, gear: Gear, keywords: str) -> None:
    words, marked = keywords.replace(",", " ").casefold().split(), []
    for file in here.system.files:
        legible = f"{file.name} {'' if files.coded(here, runner, file) else file.text}".casefold()
        fits = file.at == runner.sheet.run.place and any(word in legible for word in words)
        if fits and _margin(here, runner, gear, f"sift out {file.name}", file.id) >= 0:
            marked.append(file)
    grid.find(here, runner, marked)
    grid.survey(here, runner).marked = [file.id for file in marked]
    here.tell(Events.found, f"{gear.name} marks {', '.join(file.name for file in marked) or 'nothing'}.", runner)


@verbs.verb("sift")
def sift(here: Here, runner: Hacker) -> Iterator[Option]:
    """Mark the files in this place that hold any of your keywords. It may miss one, but never marks a wrong one."""
    gear = _program(here, runner, "words", "Sift")
    combat.require_calm(here, runner)
    if here.is_fort:
        odds, blank = hacker.chance(here, runner, "evaluate", gear.bonus), Blank("keywords", "payroll")
        yield Option("", "Sift for keywords", partial(_mark, here, runner, gear), blank=blank, odds=odds)

"""The programs that a run calls for, as an old hand would choose them."""

from collections.abc import Iterator

from netd.rules import kit
from netd.rules.cybermaster import deck, home
from netd.rules.cybermaster.shapes import PROGRAM_KINDS, Gear
from netd.rules.cybermaster.state import Here, Runner
from netd.rules.kit.outfitting import Mission, Parts, Piece

_SENTRIES_FROM = 3  # the difficulty


def _piece(name: str, gear: Gear, *, loaded: bool = False) -> Piece:
    """A breaker is judged by its power, less what it takes out of its user."""
    merits: dict[str, float] = dict.fromkeys(gear.breaks, gear.power - gear.use / 2 - gear.noisy)
    others = {"stealth": gear.stealth, "shield": len(gear.prevents) * gear.charges, "daemon": gear.holds}
    merits |= {part: merit for part, merit in others.items() if merit}
    spent = "ends-run" in gear.traits or "used-up" in gear.traits
    return Piece(name, {} if spent else merits, 1 - gear.holds, loaded, gear.cost, f"buy listed {name}")


def _parts(mission: Mission) -> Parts:
    if mission.purpose == "packet":
        return Parts([], ["sentry", "shield"])
    if mission.difficulty < _SENTRIES_FROM:
        return Parts(["gate", "wall"], ["sentry", "shield", "stealth"])
    return Parts(["sentry", "gate", "wall"], ["shield", "stealth"])


def _owned(here: Here, runner: Runner) -> list[Piece]:
    programs = deck.entries(here.world, runner.sheet.programs)
    return [_piece(name, gear, loaded=name in runner.sheet.loaded) for name, gear in programs.items()]


def _loading(here: Here, runner: Runner, mission: Mission) -> list[str]:
    needed, helpful = _parts(mission)
    owned = [each for each in _owned(here, runner) if each.id not in runner.sheet.run.trashed]
    room = deck.memory(here.world, runner.sheet)
    crowded = room < len([*needed, *helpful]) or any(each.loaded and each.size < 0 for each in owned)
    return kit.outfitting.loading(owned, Parts([*["daemon"] * crowded, *needed], helpful), room)


def _shopping(here: Here, runner: Runner, mission: Mission) -> Iterator[str]:
    stock = {name: gear for name, gear in here.catalogue.items() if gear.kind in PROGRAM_KINDS and gear.for_sale}
    wares = [_piece(name, gear) for name, gear in stock.items() if gear.cost and not home.owns(runner.sheet, name)]
    return kit.outfitting.shopping(_owned(here, runner), wares, _parts(mission), runner.sheet.money)


verbs = kit.outfitting.verbs(_loading, _shopping)

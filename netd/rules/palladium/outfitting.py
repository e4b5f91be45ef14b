"""The programs that a run calls for, as an old hand would choose them."""

from collections.abc import Iterator

from netd.rules import kit
from netd.rules.kit.outfitting import Mission, Parts, Piece
from netd.rules.palladium import hacker
from netd.rules.palladium.shapes import Gear, Hacker, Here

_BRAINBURN_FROM = 7  # the difficulty; a parry is useless against it


def _piece(name: str, gear: Gear, *, loaded: bool = False) -> Piece:
    """Of each kind, the dearer program is the better."""
    part: str = "dodge" if gear.auto_dodge else gear.kind
    merits: dict[str, float] = {part: gear.cost} if part in ("attack", "armour", "prowl", "dodge") else {}
    return Piece(name, merits, gear.size, loaded, gear.cost, f"buy {name}")


def _parts(mission: Mission) -> Parts:
    return Parts(["attack", "armour"], ["prowl", *["dodge"] * (mission.difficulty >= _BRAINBURN_FROM)])


def _owned(here: Here, runner: Hacker) -> list[Piece]:
    return [_piece(name, here.catalogue[name], loaded=name in runner.sheet.loaded) for name in runner.sheet.programs]


def _loading(here: Here, runner: Hacker, mission: Mission) -> list[str]:
    room = hacker.feature(here.world, runner.sheet, "memory")
    return kit.outfitting.loading(_owned(here, runner), _parts(mission), room, one_each=True)


def _shopping(here: Here, runner: Hacker, mission: Mission) -> Iterator[str]:
    most = hacker.feature(here.world, runner.sheet, "memory") // 2
    lawful = {name: gear for name, gear in here.catalogue.items() if gear.for_sale and not gear.restricted}
    wares = [_piece(name, gear) for name, gear in lawful.items() if gear.size <= most]
    return kit.outfitting.shopping(_owned(here, runner), wares, _parts(mission), runner.sheet.credits)


verbs = kit.outfitting.verbs(_loading, _shopping)

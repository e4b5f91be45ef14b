"""The hacks and barriers that a run calls for, as an old hand would choose them."""

from collections.abc import Iterator

from netd.rules import kit
from netd.rules.kit.outfitting import Mission, Parts, Piece
from netd.rules.portfolio import readied, shop
from netd.rules.portfolio.shapes import Hacker, Here

_EFFECTS = {"file": ("copy",), "remote": ("operate",), "packet": ("tap", "catch")}  # any one will do
_GUARDED_FROM = 3  # the difficulty


def _loading(here: Here, runner: Hacker, mission: Mission) -> Iterator[str]:
    """To ready a portfolio takes a minute, so it is done only if the present one cannot do the job."""
    sheet, most = runner.sheet, readied.capacity(here.world, runner.sheet)
    known = readied.repertoire(here.world, sheet)
    able = [name for name in known if here.catalogue[name].effect in _EFFECTS[mission.purpose]]
    present = [name for name in sheet.portfolio[:most] if name in known]
    if able and most and set(able).isdisjoint(present):
        yield f"ready {' '.join([able[0], able[0], *present][:most])}"


def _shopping(here: Here, runner: Hacker, mission: Mission) -> Iterator[str]:
    """Barriers are bought only for a tier that has room."""
    sheet, owned, wares = runner.sheet, list[Piece](), list[Piece]()
    stock = {
        name: gear for name, gear in here.catalogue.items() if gear.kind == "barrier" and shop.sold_to(sheet, gear)
    }
    for tier, layers in (("surface", sheet.surface), ("core", sheet.core)):
        owned += [Piece(name, {tier: here.catalogue[name].defence}) for name in layers]
        for name, gear in stock.items() if len(layers) < here.settings.own_barriers else ():
            wares.append(Piece(name, {tier: gear.defence}, price=gear.cost, order=f"buy {tier} {name}"))
    tiers = ["surface", "core"]
    parts = Parts(tiers) if mission.difficulty >= _GUARDED_FROM else Parts([], tiers)
    return kit.outfitting.shopping(owned, wares, parts, sheet.credits)


verbs = kit.outfitting.verbs(_loading, _shopping)

"""Mistakes in prep: what each layer may hold, and what a deck can run."""

from collections import Counter
from collections.abc import Collection, Iterator

from netd.core.shapes import Path, Problem, unknown_name
from netd.rules.cybermaster import deck, skills
from netd.rules.cybermaster.shapes import (
    CORE,
    GATE,
    HARDWARE_KINDS,
    ICE_KINDS,
    INSIDE,
    OUTSIDE,
    PROGRAM_KINDS,
    STAT_NAMES,
    WALL,
    Fort,
    Gear,
    World,
)
from netd.rules.cybermaster.state import Sheet
from netd.rules.kit.catalogue import misnamed


def check_fort(fort: Fort, world: World) -> Iterator[Problem]:
    posts: list[tuple[int, Path, list[str], Collection[str], str]] = [
        (2, ("gate",), fort.gate, ["gate"], "code gate"),
        (2, ("wall",), fort.wall, ["wall"], "wall"),
        (2, ("lookouts",), fort.lookouts, ["sentry"], "sentry"),
        (3, ("sentries",), fort.sentries, ["sentry"], "sentry"),
        (3, ("patrols",), fort.patrols, ["sentry"], "sentry"),
    ]
    for name, each in fort.data_forts.items():
        posts.append((3, ("data_forts", name, "ice"), each.ice, ["wall", "gate"], "wall or code gate"))
        posts.append((4, ("data_forts", name, "inside"), each.inside, ICE_KINDS, "piece of ICE"))
        yield from misnamed(world, ("data_forts", name, "upgrades"), each.upgrades, ["upgrade"], "data fort upgrade")
        if name in (OUTSIDE, INSIDE, GATE, WALL, CORE, ""):
            yield Problem(("data_forts", name), f"'{name}' is a part of every node. Give the data fort another name.")
    for layer, path, names, kinds, what in posts:
        yield from misnamed(world, path, names, kinds, what)
        yield from _black_ice(fort, world, layer, path, names)
    yield from misnamed(world, ("operations",), fort.operations, ["operation"], "corporate operation")
    if (fort.difficulty or fort.gate or fort.wall) and not (fort.gate and fort.wall):
        text = "Layer 2 should have both a 'gate' and a 'wall'. As it is, runners walk straight in."
        yield Problem((), text, warning=True)
    places = [OUTSIDE, INSIDE, *fort.data_forts]
    for index, file in enumerate(fort.files):
        yield from unknown_name(("files", index, "at"), "data fort", file.at or INSIDE, places)
    remotes = Counter(name for each in fort.data_forts.values() for name in each.remotes)
    yield from (Problem(("data_forts",), f"Two remotes are called '{name}'.") for name in remotes if remotes[name] > 1)


def _black_ice(fort: Fort, world: World, layer: int, path: Path, names: list[str]) -> Iterator[Problem]:
    for name, gear in deck.entries(world, names).items():
        where = (*path, names.index(name))
        if gear.black and layer == 2:
            yield Problem(where, f"{gear.name} is black ICE, which may not stand outside a node.")
        elif gear.black and fort.difficulty < world.settings.black_from:
            text = (
                f"{gear.name} is black ICE, which belongs in nodes of difficulty {world.settings.black_from} or more."
            )
            yield Problem(where, text, warning=True)


def check_sheet(sheet: Sheet, world: World) -> Iterator[Problem]:
    yield from misnamed(world, ("deck",), [sheet.deck] * bool(sheet.deck), ["deck"], "deck")
    yield from misnamed(world, ("hardware",), sheet.hardware, HARDWARE_KINDS, "piece of hardware")
    yield from misnamed(world, ("programs",), sheet.programs, PROGRAM_KINDS, "program")
    yield from misnamed(world, ("loaded",), sheet.loaded, PROGRAM_KINDS, "program")
    for key, names in (
        ("programs", sheet.programs),
        ("loaded", sheet.loaded),
        ("hardware", [sheet.deck, *sheet.hardware]),
    ):
        yield from (Problem((key,), f"'{name}' is listed twice.") for name, n in Counter(names).items() if n > 1)
    if sheet.loaded and not sheet.deck:
        yield Problem(("loaded",), "Programs need a deck to run on. Add 'deck: standard-deck'.")
    elif not deck.fits(world, sheet, sheet.loaded):
        yield Problem(("loaded",), f"The deck runs {deck.memory(world, sheet)} programs, and these do not fit.")
    for name in skills.PRIME:
        if sheet.netrunner and skills.full_stat(sheet, name) < skills.PRIME_STAT:
            text = f"A netrunner's {STAT_NAMES[name]} is normally {skills.PRIME_STAT} or more."
            yield Problem(("stats", name), text, warning=True)
    if not (skills.full_stat(sheet, "co") and sheet.hit_points):
        yield Problem(("stats",), "Constitution and hit points must be above 0.")


def check_gear(gear: Gear, world: World) -> Iterator[Problem]:
    if gear.kind in ICE_KINDS and not gear.subroutines:
        yield Problem(("subroutines",), "ICE needs at least one subroutine.")
    if gear.kind == "breaker" and not (gear.breaks or gear.jams):
        yield Problem(("breaks",), "A breaker needs 'breaks' or 'jams'.")
    if (gear.cost or gear.street) and gear.kind not in (*PROGRAM_KINDS, *HARDWARE_KINDS):
        yield Problem(("cost",), "Only programs and hardware have a price.")

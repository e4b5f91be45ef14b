"""From a GM's prep to play: checking it, building a grid, and drawing one at random."""

import random
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from netd.core.names import plural
from netd.core.shapes import Problem, unknown_name
from netd.rules import kit
from netd.rules.kit.catalogue import misnamed
from netd.rules.palladium import grid, hacker
from netd.rules.palladium.shapes import FRONT, PROGRAM_KINDS, Fort, Gear, Grid, Ice, Sheet, World


def build(fort: Fort, world: World) -> Grid:
    built = Grid(files=deepcopy(fort.files), places=deepcopy(fort.places), freeware=list(fort.freeware))
    built.integrity, built.tracer, built.hint = fort.integrity, fort.tracer, fort.hint
    for file in built.files:
        file.at = file.at or grid.first_of(fort.places, "store")
    for name, place in built.places.items():
        place.name = place.name or name.replace("-", " ").title()
        alike: Counter[bool] = Counter()
        for index, program in enumerate(place.ice):
            alike[traces := world.catalogue[program].traces] += 1
            twins = place.ice[:index].count(program)
            ice_id = f"{name}-{program}{f'-{twins + 1}' * bool(twins)}"
            built.ice.append(Ice(id=ice_id, program=program, post=name, at=name, number=alike[traces]))
    return built


def check_fort(fort: Fort, world: World) -> Iterator[Problem]:
    yield from misnamed(world, ("freeware",), fort.freeware, PROGRAM_KINDS, "program")
    near = grid.paths(fort.places)
    reached = kit.places.ways(FRONT, lambda place: near[place])
    for name, place in fort.places.items():
        path = ("places", name)
        if name == FRONT or name in world.ldls or name in world.forts:
            yield Problem(path, f"A place cannot be called '{name}': that is the front, or a system.")
        elif name not in reached:
            yield Problem(path, f"No path leads to {name}. Join it to another place.")
        for other in place.paths:
            yield from unknown_name((*path, "paths"), "place", other, near)
        if FRONT in place.paths and name != grid.entrance(fort.places):
            yield Problem((*path, "paths"), "Only one place can lie just behind the front.")
        yield from misnamed(world, (*path, "ice"), place.ice, ["ice"], "ICE")
        yield from misnamed(world, (*path, "programs"), place.programs, PROGRAM_KINDS, "program")
        for gear in (world.catalogue[each] for each in place.ice if each in world.catalogue):
            if len(place.ice) > 1 and gear.company != "any":
                text = f"{gear.name} {gear.company.split('-')[0]} guards a place alone."
                yield Problem((*path, "ice"), text, warning=gear.company == "usually-alone")
    for index, file in enumerate(fort.files):
        yield from unknown_name(("files", index, "at"), "place", file.at or FRONT, near)
        if file.trap in world.catalogue:
            yield from misnamed(world, ("files", index, "trap"), [file.trap], ["ice"], "ICE")
    if fort.private and all(place.kind != "server" for place in fort.places.values()):
        yield Problem(("private",), "A private LDL starts at a server, and this fort has none.", warning=True)


def check_sheet(sheet: Sheet, world: World) -> Iterator[Problem]:
    unknown = [
        *misnamed(world, ("terminal",), [sheet.terminal], ["terminal"], "terminal"),
        *misnamed(world, ("implant",), filter(None, [sheet.implant]), ["implant"], "implant"),
        *misnamed(world, ("programs",), sheet.programs, PROGRAM_KINDS, "program"),
        *misnamed(world, ("loaded",), sheet.loaded, PROGRAM_KINDS, "program"),
        *misnamed(world, ("project",), [sheet.project.program] if sheet.project else [], PROGRAM_KINDS, "program"),
    ]
    yield from unknown
    if unknown:
        return
    for feature, steps in sheet.upgrades.items():
        if steps > (most := row.steps if (row := world.settings.upgrades.get(feature)) else 0):
            yield Problem(("upgrades", feature), f"A terminal's {feature} can be raised by {most} at most.")
    if not hacker.runs_on(sheet.simulacrum, strength := hacker.feature(world, sheet, "strength")):
        yield Problem(("simulacrum",), f"This terminal runs attributes up to {strength}, and VDC up to {2 * strength}.")
    for index, name in enumerate(sheet.loaded):
        if name in sheet.loaded[:index]:
            yield Problem(("loaded", index), f"{name} is loaded twice.")
        elif reason := hacker.why_not_load(world, replace(sheet, loaded=sheet.loaded[:index]), name):
            yield Problem(("loaded", index), reason)


def check_gear(gear: Gear, world: World) -> Iterator[Problem]:
    needs = {"attack": ["damage"], "armour": ["ar", "vdc"], "terminal": ["memory", "strength"]}
    needs["ice"] = [] if gear.traces else ["damage", "vdc", "attacks"]
    for key in needs.get(gear.kind, []):
        if not getattr(gear, key):
            yield Problem((), f"An entry of kind {gear.kind} needs '{key}'.")
    yield from misnamed(world, ("excludes",), gear.excludes, PROGRAM_KINDS, "program")


def appraise(fort: Fort, world: World) -> list[str]:
    ice = [world.catalogue[name] for place in fort.places.values() for name in place.ice if name in world.catalogue]
    return [
        f"{plural(len(fort.places), 'place')}, {-fort.integrity:+}% to every attempt",
        f"{sum(not each.traces for each in ice)} Burn ICE with {sum(each.vdc for each in ice)} VDC in all",
        plural(sum(each.traces for each in ice) + fort.tracer, "Tracer"),
        "Can kill" if any(each.burn for each in ice) else "Cannot kill",
    ]


_ROOMS = {
    "store": ["accounts", "archive", "personnel", "research", "contracts"],
    "terminal": ["front-desk", "night-desk", "dispatch"],
    "slave": ["cameras", "door-locks", "lifts", "sprinklers"],
    "junction": ["east-trunk", "west-trunk", "relay"],
}
_PAPERS = {
    "Duty Roster": "The east gate changes guard at four, and stands empty for six minutes.",
    "Supply Ledger": "Rations for two hundred go each week to a post that lists forty.",
    "Sealed Orders": "On the signal, close the bridges and hold everyone who is on them.",
    "Test Results": "The plating held. The crew inside it did not.",
    "Informer List": "Eleven code names, with what each is paid. One of them tends your bar.",
}
_GUARDS = {0: "prowler", 4: "ravager", 7: "grimlord", 10: "mithril-dragon"}  # from this difficulty upwards


def generate(difficulty: int, rng: random.Random, world: World) -> dict[str, Any]:
    """A tree of places, so each can be reached. The prize lies in the last, under the worst ICE."""
    spare = [(name, kind) for kind, names in _ROOMS.items() for name in names]
    rooms = [("lobby", "junction"), ("mainframe", "server"), *rng.sample(spare, 1 + difficulty * 2 // 3)]
    rooms.append(("strongroom", "store"))
    guards = [name for least, name in _GUARDS.items() if least <= difficulty]
    places: dict[str, dict[str, Any]] = {}
    for name, kind in rooms:
        place: dict[str, Any] = {"kind": kind}
        if places:
            place["paths"] = [rng.choice(list(places)[-3:])]
        if kind == "store":
            place["clutter"] = rng.randint(0, 4 + 2 * difficulty)
        if name == "strongroom" and difficulty:
            place["ice"] = guards[-1:]
        elif places and rng.random() < difficulty / 14:
            place["ice"] = rng.choice([["tracer"], [rng.choice(guards[:2]), "tracer"]])
        places[name] = place
    stores = [name for name, kind in reversed(rooms) if kind == "store"]
    files = [
        {"name": paper, "at": at, "size": rng.randint(1, 3 + difficulty), "value": 500 * (1 + difficulty)}
        for paper, at in zip(rng.sample(list(_PAPERS), len(_PAPERS)), stores, strict=False)
    ]
    files = [file | {"text": _PAPERS[str(file["name"])]} for file in files]
    return {"integrity": 4 * difficulty - 10, "tracer": difficulty > 1, "places": places, "files": files}

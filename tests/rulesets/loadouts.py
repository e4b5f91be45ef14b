"""For each rule set: a random loadout, as changes to a runner's file, and whether a sheet is within its capacity."""

from netd.rules.cp2020.mechanics import deck as cp2020_deck
from netd.rules.cybermaster import deck as cybermaster_deck
from netd.rules.cybermaster.shapes import HARDWARE_KINDS, PROGRAM_KINDS
from netd.rules.palladium import hacker
from netd.rules.portfolio import readied


def _some(rng, world, count, *kinds):
    return rng.sample([name for name, gear in world.catalogue.items() if gear.kind in kinds], count)


def _cp2020(rng, world):
    owned = rng.sample(list(world.catalogue), 24)
    rig = {"mu": rng.randrange(10, 61), "cpus": rng.randint(1, 3), "link": rng.choice(["plugs", "trodes", "keyboard"])}
    loaded = []
    while owned and sum(world.catalogue[name].mu for name in [*loaded, owned[-1]]) <= rig["mu"]:
        loaded.append(owned.pop())
    return {"deck": rig | {"programs": loaded}, "library": owned, "money": 50_000}


def _cybermaster(rng, world):
    programs, rig = _some(rng, world, 12, *PROGRAM_KINDS), _some(rng, world, 1, "deck")[0]
    return {
        "deck": rig,
        "hardware": [name for name in _some(rng, world, 4, *HARDWARE_KINDS) if name != rig],
        "programs": programs,
        "loaded": programs[:4],
        "skills": {skill: rng.randrange(-25, 100) for skill in world.settings.skills},
        "money": 9_000,
        "development": 3,
    }


def _portfolio(rng, world):
    hacks = [name for name, gear in world.catalogue.items() if gear.kind == "hack"]
    functions = ["toy-bomb", "trash-bomb", "time-bomb", "delayed-action", "tracer", "relay", "modular"]
    virus = {"name": "Mine", "functions": ["databank", "strike", *rng.sample(functions, 2)], "skill": 10}
    portfolio = rng.choices(hacks, k=rng.randint(5, 10))
    return {
        "hackcraft": 15,
        "use_computer": rng.randrange(15),
        "portfolio": portfolio,
        "quickened": portfolio[0],
        "gear": _some(rng, world, 3, "device", "tool"),
        "feats": _some(rng, world, 2, "feat"),
        "viruses": [virus | {"actions": ["copy-file", "mind-spike"]}],
        "credits": 9_000,
    }


def _palladium(rng, world):
    return {
        "programs": _some(rng, world, 8, "attack", "armour", "prowl", "utility"),
        "loaded": [],
        "terminal": rng.choice(["type-ii", "type-iii", "type-v"]),
        "submersion": rng.choice(["full", "partial"]),
        "level": rng.randint(4, 12),
        "credits": 9_000,
    }


LOADOUTS = {
    "cp2020": _cp2020,
    "d20": _cp2020,
    "cybermaster": _cybermaster,
    "portfolio": _portfolio,
    "palladium": _palladium,
}


def within_capacity(world, sheet):
    match world.rules:
        case "cp2020" | "d20":
            return cp2020_deck.used(world.catalogue, sheet) <= sheet.deck.mu
        case "cybermaster":
            return cybermaster_deck.fits(world, sheet, sheet.loaded) and set(sheet.loaded) <= set(sheet.programs)
        case "portfolio":
            ready = readied.available(world, sheet).total() <= readied.capacity(world, sheet)
            return ready and len(sheet.viruses) <= (sheet.intelligence - 10) // 2
        case "palladium":
            return hacker.free_memory(world, sheet) >= 0

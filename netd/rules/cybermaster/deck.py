"""A netrunner's kit: what is working, what it adds up to, and how many programs fit."""

from netd.rules.cybermaster.shapes import Gear, Subroutine, Trait, World
from netd.rules.cybermaster.state import Sheet


def entries(world: World, names: list[str]) -> dict[str, Gear]:
    """The GM may have taken one out of the catalogue since it was bought."""
    return {name: world.catalogue[name] for name in names if name in world.catalogue}


def has_deck(world: World, sheet: Sheet) -> bool:
    return sheet.deck in world.catalogue and sheet.deck not in sheet.broken


def hardware(world: World, sheet: Sheet) -> dict[str, Gear]:
    """The hardware in use. Chips need a deck, drugs must have been taken, and a spare deck does nothing."""
    decked = has_deck(world, sheet)
    idle = ("deck", "drug") if decked else ("deck", "drug", "chip")
    fitted = {name: gear for name, gear in entries(world, sheet.hardware).items() if gear.kind not in idle}
    found = entries(world, [sheet.deck]) | fitted | entries(world, sheet.doses)
    return {name: gear for name, gear in found.items() if name not in sheet.broken}


def running(world: World, sheet: Sheet) -> dict[str, Gear]:
    return entries(world, sheet.loaded)


def working(world: World, sheet: Sheet) -> dict[str, Gear]:
    return running(world, sheet) | hardware(world, sheet)


def bonus(world: World, sheet: Sheet, effect: str) -> int:
    """The sum of one numeric effect over all that is working."""
    return sum(getattr(gear, effect) for gear in working(world, sheet).values())


def has(world: World, sheet: Sheet, trait: Trait) -> bool:
    return any(trait in gear.traits for gear in working(world, sheet).values())


def memory(world: World, sheet: Sheet) -> int:
    return bonus(world, sheet, "memory") if has_deck(world, sheet) else 0


def fits(world: World, sheet: Sheet, loaded: list[str]) -> bool:
    """Whether these can run at once. A daemon needs a place in the deck itself, and makes room for others."""
    holds = [gear.holds for gear in entries(world, loaded).values() if gear.holds]
    room = memory(world, sheet)
    return len(holds) <= room and len(loaded) <= room + sum(holds)


def shed(world: World, sheet: Sheet) -> list[str]:
    """Stops the latest programs until the rest fit, and names them."""
    stopped = []
    while not fits(world, sheet, sheet.loaded):
        stopped.append(sheet.loaded.pop())
    return stopped


def ask_first(gear: Gear) -> str:
    """The question before a use that cannot be taken back, if this is one."""
    costs = ["ends the run"] * ("ends-run" in gear.traits) + ["uses it up"] * ("used-up" in gear.traits)
    return f"Use {gear.name}? That {' and '.join(costs)}." * bool(costs)


def charged(sheet: Sheet, name: str, gear: Gear) -> bool:
    return not gear.charges or sheet.run.charges_used.get(name, 0) < gear.charges


def use_charge(sheet: Sheet, name: str) -> None:
    sheet.run.charges_used[name] = sheet.run.charges_used.get(name, 0) + 1


def shield(world: World, sheet: Sheet, subroutine: Subroutine) -> str:
    """What would prevent this subroutine, if anything. One that never runs out goes first."""
    insulated = subroutine in world.settings.anti_personnel
    able = {
        name: gear.charges > 0
        for name, gear in working(world, sheet).items()
        if (subroutine in gear.prevents or (insulated and "insulates" in gear.traits)) and charged(sheet, name, gear)
    }
    return min(able, key=able.__getitem__, default="")


def lose(sheet: Sheet, name: str) -> None:
    """Takes a program or a piece of hardware away for good."""
    for kept in (sheet.programs, sheet.loaded, sheet.hardware, sheet.broken, sheet.run.trashed):
        if name in kept:
            kept.remove(name)
    sheet.keyed.pop(name, None)

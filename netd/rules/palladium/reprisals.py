"""What the GM's `harden`, `recode` and `hunt` mean in this game."""

from collections.abc import Iterator

from netd.core import defences
from netd.core.shapes import Problem
from netd.core.state import Hunter
from netd.rules import kit
from netd.rules.palladium import grid
from netd.rules.palladium import ice as ices
from netd.rules.palladium.shapes import Gear, Hacker, Here, Ice, World


def harden(here: Here, step: int) -> Iterator[str]:
    system, settings = here.system, here.settings
    system.integrity = max(system.integrity, min(settings.hardest_integrity, system.integrity + settings.harden_by))
    yield f"its integrity is {system.integrity}"
    if name := defences.new_ice(here, step):
        yield _post(here, name)


def _post(here: Here, name: str) -> str:
    """With the most valuable file, or else in the first place whose ICE will keep company with it."""
    system, gear = here.system, here.catalogue[name]
    places = [*(file.at for file in sorted(system.files, key=lambda file: -file.value)), *system.places]
    for place in (each for each in places if each in system.places):
        guards: list[Gear] = [here.catalogue[each.program] for each in system.ice if each.post == place]
        if not guards or all(each.company == "any" for each in (gear, *guards)):
            number = 1 + sum(each.traces == gear.traces for each in guards)
            system.ice.append(Ice(id=here.new_id(name), program=name, post=place, at=place, number=number))
            return f"{gear.name} guards {grid.place_name(here, place)}"
    return f"it has no place for {gear.name}"


def recode(here: Here) -> None:
    """Whoever is behind the front stays there, and can still walk out."""
    for survey in here.system.surveys.values():
        survey.opened.clear()
    for runner in here.runners:
        runner.sheet.run.way_in = False


def hunter_name(here: Here) -> str:
    return here.catalogue[here.settings.hunter].name


def hunter_attacks(here: Here, hunter: Hunter, runner: Hacker, lay_in_wait: bool) -> None:
    """It keeps its damage from one fight to the next, and unlike a grid's own ICE it does not stop at the front."""
    if ice := next((each for each in here.system.ice if each.id == hunter.id), None):
        hunter.damage = ice.damage
    else:
        ices.set_on(here, runner, here.settings.hunter, hunter.id).damage = hunter.damage


def hunter_leaves(here: Here, hunter: Hunter) -> None:
    here.system.ice = [each for each in here.system.ice if each.id != hunter.id]


def check_settings(world: World) -> Iterator[Problem]:
    settings = world.settings
    for key, names in (
        ("harden_ice", settings.harden_ice),
        ("guard_escort", filter(None, [settings.guard_escort])),
        ("hunter", [settings.hunter]),
    ):
        yield from kit.catalogue.misnamed(world, (key,), names, ["ice"], "ICE")
    if (gear := world.catalogue.get(settings.hunter)) and gear.traces:
        yield Problem(("hunter",), f"{gear.name} cannot fight, so it cannot be the hunter.")

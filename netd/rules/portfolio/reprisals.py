"""What the GM's `harden`, `recode` and `hunt` mean in this game."""

from collections.abc import Iterator
from copy import deepcopy

from netd.core import defences, hunters
from netd.core.shapes import Problem
from netd.core.state import Hunter
from netd.rules import kit
from netd.rules.portfolio import barriers, building, guardian, parties
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.shapes import ROUND, Hacker, Here, World


def harden(here: Here, step: int) -> Iterator[str]:
    """One more barrier, behind those of the surface. Whoever is already past those is past this one too."""
    if not (name := defences.new_ice(here, step)):
        return
    system, place = here.system, len(here.system.surface)
    system.surface.append(name)
    for breach in system.breaches.values():
        breach.depth += breach.depth >= max(1, place)
        breach.layers = {index + (index >= place): layer for index, layer in breach.layers.items()}
        breach.mastered = breach.scanned = False
    yield f"{here.catalogue[name].name} joins its surface barriers"


def recode(here: Here) -> None:
    """Whoever is behind a barrier stays there."""
    barriers.reset(here, here.system)
    here.system.recoded_at = here.turn
    for breach in here.system.breaches.values():
        for layer in breach.layers.values():
            layer.keyed, layer.key_uses = False, 0


def hunter_name(here: Here) -> str:
    return here.settings.hunter.name


def hunter_attacks(here: Here, hunter: Hunter, runner: Hacker, lay_in_wait: bool) -> None:
    if hunter.id not in here.system.hunters:
        mind = here.system.hunters[hunter.id] = deepcopy(here.settings.hunter)
        mind.quarry, mind.acts_at = runner.id, here.turn + (1 if lay_in_wait else ROUND)
        text = f"{mind.name} has {'been waiting for' if lay_in_wait else 'found'} {runner.name}, and starts to hack."
        here.tell(Events.hunted, text, runner)
        here.stop(runner, f"{mind.name} has found them")


def hunter_leaves(here: Here, hunter: Hunter) -> None:
    if mind := here.system.hunters.pop(hunter.id, None):
        mind.quarry = ""
    if runner := here.site.runners.get(hunter.quarry):
        runner.sheet.breaches.pop(hunter.id, None)


def play(here: Here) -> None:
    """Each hunter hacks its quarry as a guardian would. An attack barrier can burn one out."""
    for name, mind in list(here.system.hunters.items()):
        runner = here.site.runners.get(mind.quarry)
        if runner and runner.jacked_in and mind.acts_at <= here.turn:
            guardian.take_round(here, parties.hunter(name, mind), mind, runner)
        if parties.helpless(mind):
            hunters.end(here, name, "beaten")


def check_settings(world: World) -> Iterator[Problem]:
    settings = world.settings
    yield from kit.catalogue.misnamed(world, ("harden_ice",), settings.harden_ice, ["barrier"], "barrier")
    yield from building.check_guardian("hunter", settings.hunter, world)
    if (name := settings.guard_escort) and not (name in world.catalogue and world.catalogue[name].damage):
        yield Problem(("guard_escort",), f"An escort is a hack or a barrier that does damage, and '{name}' is not.")

"""How much danger a runner can tell that they are in. It rests on what they have seen, and on the chart."""

from netd.core.dice import Dice
from netd.rules import kit
from netd.rules.cp2020.mechanics import checks, sight
from netd.rules.cp2020.model import Hacker, Here, Ice, conditions, programs

_KILLING_FROM = 8  # the difficulty at which a fort has lethal programs
_ON_MIND = ("brainwipe", "hollow", "possess", "choke", "stop-breath")
_GRAVE = 0.3  # one of those, or a program not yet identified where there are lethal ones
_UNRATED = 0.15  # such a program, where the chart does not say


def threat(here: Here, runner: Hacker) -> float:
    if not runner.jacked_in:
        return 0
    if conditions.get(runner.sheet, "eroding"):  # the deck will soon be empty
        return 1
    foes = [each for each in sight.ice_in_view(here, runner) if not each.owner and runner.id in each.sees]
    total = sum(_danger(here, runner, ice) for ice in foes if not conditions.barring(ice, "run"))
    return min(1, max(total, _dread(here) * bool(here.system.alarm)))


def _dread(here: Here) -> float:
    if here.is_fort and not here.world.forts[here.id].rating:
        return _UNRATED
    return _GRAVE * (kit.outfitting.difficulty(here, here.id) >= _KILLING_FROM)


def _danger(here: Here, runner: Hacker, ice: Ice) -> float:
    """A wound counts for half of its worst."""
    if not sight.knows_program(runner, ice):
        return _dread(here)
    effects = programs.spec(here.catalogue, ice).on_hit
    if wound := programs.value_of(effects, "wound"):
        dice = Dice.read(wound)
        return dice.number * dice.sides / 2 / checks.of(here).mortal_at(runner)
    return _GRAVE * programs.does(effects, *_ON_MIND)

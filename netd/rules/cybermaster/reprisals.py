"""What the GM's `harden`, `recode` and `hunt` mean in this game."""

from collections.abc import Iterator

from netd.core import defences
from netd.core.shapes import Problem
from netd.core.state import Hunter
from netd.rules import kit
from netd.rules.cybermaster import ice as ices
from netd.rules.cybermaster import layers, sentries
from netd.rules.cybermaster.shapes import GATE, ICE_KINDS, INSIDE, OUTSIDE, WALL, World
from netd.rules.cybermaster.state import Here, Runner


def harden(here: Here, step: int) -> Iterator[str]:
    """The gain in power is counted wherever the power of ICE is asked for."""
    settings = here.settings
    yield f"its ICE has {step * settings.harden_by} more power than it is printed with"
    for way, name in ((GATE, settings.harden_gate), (WALL, settings.harden_wall)):
        if name and not any((ice.at, ice.way) == (OUTSIDE, way) for ice in here.system.ice):
            yield f"{ices.name(here, ices.rez(here, name, OUTSIDE, way))} bars the way in"
    if name := defences.new_ice(here, step):
        yield _lay_down(here, name)


def _lay_down(here: Here, name: str) -> str:
    """A sentry patrols. A wall or a gate stands before the data fort with the most valuable file, if there is one."""
    card, node = here.catalogue[name], here.system
    if card.kind == "sentry":
        ices.rez(here, name, INSIDE).patrols = True
        return f"{card.name} patrols it"
    places = [layers.file_place(here, file) for file in sorted(node.files, key=lambda file: -file.value)]
    if vault := next((each for each in (*places, *node.data_forts) if each in node.data_forts), ""):
        ices.rez(here, name, INSIDE, vault)
        return f"{card.name} stands before {layers.place_name(here, vault)}"
    ices.rez(here, name, OUTSIDE, card.kind)
    return f"{card.name} stands outside"


def recode(here: Here) -> None:
    for ice in here.system.ice:
        if ice.down_until and ices.gear(here, ice).kind == "gate":
            ices.restart(here, ice)
    for survey in here.system.surveys.values():
        survey.free_run = 0


def hunter_name(here: Here) -> str:
    return here.catalogue[here.settings.hunter].name


def hunter_attacks(here: Here, hunter: Hunter, runner: Runner, lay_in_wait: bool) -> None:
    """It cannot touch one who is on a route, or who has only just fled. Having waited, it may ambush them."""
    run = runner.sheet.run
    if run.route or run.safe_until > here.turn or any(fight.ice == hunter.id for fight in run.fights):
        return
    hunter_leaves(here, hunter)
    ice = ices.rez(here, here.settings.hunter, run.place, passing=True)
    ice.id = hunter.id
    (sentries.lie_in_wait if lay_in_wait else sentries.attack)(here, ice, runner)


def hunter_leaves(here: Here, hunter: Hunter) -> None:
    for ice in [each for each in here.system.ice if each.id == hunter.id]:
        ices.release(here, ice)
        here.system.ice.remove(ice)


def next_turns(here: Here) -> Iterator[int]:
    """When a hunter catches up with one who has fled."""
    hunted = {each.quarry for each in here.site.hunters}
    safe = (runner.sheet.run.safe_until for runner in here.runners if runner.id in hunted)
    return (turn for turn in safe if turn > here.turn)


def check_settings(world: World) -> Iterator[Problem]:
    settings = world.settings
    for key, names, kinds, what in (
        ("harden_ice", settings.harden_ice, ICE_KINDS, "piece of ICE"),
        ("harden_gate", filter(None, [settings.harden_gate]), ["gate"], "code gate"),
        ("harden_wall", filter(None, [settings.harden_wall]), ["wall"], "wall"),
        ("guard_escort", filter(None, [settings.guard_escort]), ["sentry"], "sentry"),
        ("hunter", [settings.hunter], ["sentry"], "sentry"),
    ):
        yield from kit.catalogue.misnamed(world, (key,), names, kinds, what)

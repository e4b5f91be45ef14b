"""What makes it unsafe to stand still on a city grid."""

from netd.rules.cp2020.actions import detection
from netd.rules.cp2020.casting import targets
from netd.rules.cp2020.mechanics import deck, grid
from netd.rules.cp2020.model import Hacker, Here, conditions, everyone, program_name


def exposed(here: Here, runner: Hacker) -> str:
    sheet = runner.sheet
    if here.holds(runner) and (foe := _foe(here, runner)):
        return f"in sight of {foe}"
    if sheet.run.pending:
        return "hit in the deck"
    if ailment := next((each for each in sheet.conditions if each.kind in conditions.each_turn), None):
        return conditions.kind_of(ailment).label.replace("your", "their")
    if sheet.run.billed_spaces:
        return "on a paid call"
    if runner.line[0] != sheet.home and runner.line[0] in here.world.ldls:
        return "at a paid data term"
    return "" if sheet.deck.place == "home" else "on battery"


def _foe(here: Here, runner: Hacker) -> str:
    """The name of a program or a person that is after the runner, or that has them in sight and means harm."""
    at = runner.sheet.presence.at
    for ice in here.system.ice:
        on_guard = not ice.owner and detection.vigilant(here, ice) and grid.in_sight(here, ice.at, at)
        if deck.working(ice) and (ice.quarry == runner.id or on_guard):
            return program_name(here, ice)
    for other in everyone(here):
        presence = other.sheet.presence
        fighting = presence.hostile_until >= here.turn and other is not runner and grid.in_sight(here, presence.at, at)
        if fighting or targets.threatens(here, other, runner):
            return other.name
    return ""

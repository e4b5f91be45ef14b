"""What a hit does to a hacker, what a Tracer brings to their door, and how they get over it."""

from netd.core import lines
from netd.core.names import plural
from netd.core.state import Blow
from netd.core.times import DAY, HOUR
from netd.rules import kit
from netd.rules.palladium import hacker
from netd.rules.palladium.events import Events
from netd.rules.palladium.shapes import Hacker, Here, Sheet, Squad

_DUMPED = "is dumped from the Net"


def body_points(sheet: Sheet) -> str:
    return "M.D.C." if sheet.mdc else "hit points"


def unconscious(sheet: Sheet) -> bool:
    return sheet.wounds >= sheet.hit_points


def hit(here: Here, runner: Hacker, strike: int, damage: int, by: str, *, burn: bool) -> None:
    sheet = runner.sheet
    armour = next(iter(hacker.running(here.world, sheet, "armour")), None)
    if armour and strike <= armour.ar:
        sheet.armour_damage += damage
        here.tell(Events.armour_hit, f"{runner.name}'s {armour.name} takes {damage} from {by}.", runner, damage=damage)
        if sheet.armour_damage >= armour.vdc:
            sheet.armour_crashed = True
            sheet.loaded = [name for name in sheet.loaded if here.catalogue[name].kind != "armour"]
            text = f"{armour.name} crashes, and every Armour on the terminal with it."
            here.tell(Events.armour_crashed, text, runner)
        return
    sheet.simulacrum.damage += damage
    past = f", straight past {armour.name}" if armour else ""
    text = f"{by} hits {runner.name}'s simulacrum for {damage}{past}, leaving {sheet.simulacrum.left} VDC."
    here.tell(Events.hit, text, runner, damage=damage)
    if burn and hacker.check(here, runner, "programming", "hold off Brainburn"):
        here.outcome(f"{runner.name} keeps the Brainburn of {by} out of their body.")
    elif burn:
        _burn(here, runner, damage, by)
    if not sheet.simulacrum.left and not sheet.dead:
        hours = here.roll("1d6", "hours of disorientation", runner).total
        sheet.disoriented_until = max(sheet.disoriented_until, here.turn + hours * HOUR)
        text = f"{runner.name}'s simulacrum crashes, and leaves them disoriented for {plural(hours, 'hour')}."
        here.tell(Events.crashed, text, runner, loud=True, by=by)
    if unconscious(sheet) or not sheet.simulacrum.left:
        lines.cut(here, runner, _DUMPED)


def land(here: Here, runner: Hacker, blow: Blow) -> None:
    """Brainburn that was held back. The run is over, so it leaves no penalty."""
    _burn(here, runner, blow.damage, blow.by)
    runner.sheet.run.burns = 0


def _burn(here: Here, runner: Hacker, dealt: int, by: str) -> None:
    sheet = runner.sheet
    # Flesh lingers in a coma for as many points below zero as its P.E.
    most = sheet.hit_points - 1 if sheet.mdc else sheet.hit_points + sheet.pe
    blow = Blow(text=f"Brainburn from {by} would kill {runner.name}.", by=by, damage=dealt)
    if (damage := kit.harm.allowed(here, runner, blow, most - sheet.wounds)) is None:
        return
    sheet.wounds += damage
    sheet.run.burns += 1
    sheet.heals_at = here.turn + DAY
    if damage and sheet.wounds > most:
        kit.harm.kill(here, runner, f"{runner.name} dies of Brainburn from {by}.", by, _DUMPED)
        return
    text = f"Brainburn costs {runner.name} {damage} {body_points(sheet)}. "
    text += "They are in a coma." if unconscious(sheet) else f"Skills: {hacker.BURN_PENALTY * sheet.run.burns}%."
    kit.harm.wound(here, runner, text, by, damage)


def recover(here: Here, runner: Hacker) -> None:
    sheet, body = runner.sheet, runner.sheet.simulacrum
    if 0 < sheet.disoriented_until <= here.turn:
        sheet.disoriented_until = 0
        here.tell(Events.recovered, f"{runner.name}'s head clears.", runner)
    if sheet.wounds and not sheet.dead and 0 < sheet.heals_at <= here.turn:
        days = 1 + (here.turn - sheet.heals_at) // DAY
        healed = min(sheet.wounds, days * here.settings.healing_per_day)
        sheet.wounds -= healed
        sheet.heals_at += days * DAY
        here.tell(Events.healed, f"{runner.name} regains {healed} {body_points(sheet)}.", runner)
    if _mending(runner) and sheet.mends_at <= here.turn:
        hours = 1 + (here.turn - sheet.mends_at) // HOUR
        body.damage = max(0, body.damage - hours * body.ve)
        sheet.mends_at += hours * HOUR
    if sheet.wounds and not sheet.heals_at:  # the GM has set them
        sheet.heals_at = here.turn + DAY
    elif not sheet.wounds:
        sheet.heals_at = 0


def _mending(runner: Hacker) -> bool:
    body = runner.sheet.simulacrum
    return bool(body.damage and body.left and not runner.jacked_in)


def expect_squad(here: Here, runner: Hacker, squad: Squad) -> None:
    if all((each.sender, each.address) != (squad.sender, squad.address) for each in runner.sheet.squads):
        runner.sheet.squads.append(squad)
        text = f"{squad.sender} has {runner.name}'s comport in {here.name_of(squad.address)}. "
        here.tell(Events.located, f"{text}A squad is due at {here.world.date(squad.arrives)}.", about=runner)


def meet_squads(here: Here, runner: Hacker) -> None:
    sheet = runner.sheet
    for squad in list(sheet.squads):
        there = runner.line[:1] == [squad.address] or (not runner.jacked_in and sheet.home == squad.address)
        if here.turn >= squad.arrives:
            sheet.squads.remove(squad)
            text = f"A squad from {squad.sender} breaks in at the comport in {here.name_of(squad.address)}."
            here.tell(Events.squad, text, runner if there else (), about=runner)
            if there and runner.jacked_in:
                lines.cut(here, runner, "is torn from the terminal")
                return
        elif not squad.heard and here.turn >= squad.arrives - here.settings.squad_warning:
            squad.heard = True
            if there and (sheet.submersion == "partial" or not runner.jacked_in):
                here.tell(Events.squad_near, f"{runner.name} hears engines stop outside, and then boots.", runner)
                here.stop(runner, "of the noise outside")


def turns_wanted(here: Here, runner: Hacker) -> list[int]:
    sheet = runner.sheet
    wanted = [squad.arrives - here.settings.squad_warning * (not squad.heard) for squad in sheet.squads]
    wanted += [sheet.disoriented_until] * bool(sheet.disoriented_until)
    wanted += [sheet.heals_at] * bool(sheet.wounds and not sheet.dead)
    return wanted + [sheet.mends_at] * _mending(runner)

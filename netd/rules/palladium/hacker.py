"""A hacker's figures: the terminal, what it is running, skills and combat bonuses."""

from netd.core.dice import look_up
from netd.rules.palladium.shapes import Feature, Gear, Hacker, Here, Settings, Sheet, Simulacrum, Skill, World

_PARTIAL = {"initiative": -5, "combat": -6, "skills": -20}
_DISORIENTED = {"initiative": -3, "combat": -2}
BURN_PENALTY = -5


def feature(world: World, sheet: Sheet, name: Feature) -> int:
    """One of the terminal's four figures, with its upgrades."""
    return int(getattr(world.catalogue[sheet.terminal], name)) + sheet.upgrades.get(name, 0)


def running(world: World, sheet: Sheet, kind: str = "") -> list[Gear]:
    loaded = [world.catalogue[name] for name in sheet.loaded]
    return [gear for gear in loaded if kind in ("", gear.kind)]


def free_memory(world: World, sheet: Sheet) -> int:
    return feature(world, sheet, "memory") - sum(gear.size for gear in running(world, sheet))


def why_not_load(world: World, sheet: Sheet, name: str) -> str:
    gear = world.catalogue[name]
    if gear.kind == "armour" and sheet.armour_crashed:
        return "Every Armour on this terminal is crashed until you are out of the Net."
    for other_name in sheet.loaded:
        other = world.catalogue[other_name]
        if name in other.excludes or other_name in gear.excludes or other.kind == gear.kind != "utility":
            return f"{gear.name} cannot run beside {other.name}."
    if gear.size > (free := free_memory(world, sheet)):
        return f"{gear.name} needs {gear.size} memory, and {free} is free."
    return ""


def transfer_turns(here: Here, runner: Hacker, size: int) -> int:
    """A terminal moves its Speed in one melee round."""
    return max(1, -(-size * here.settings.melee_round // feature(here.world, runner.sheet, "speed")))


def simulacrum_price(settings: Settings, body: Simulacrum) -> int:
    return (body.vs + body.vp + body.ve) * settings.attribute_price + body.vdc * settings.vdc_price


def runs_on(body: Simulacrum, strength: int) -> bool:
    return max(body.vs, body.vp, body.ve) <= strength and body.vdc <= 2 * strength


def rating(here: Here, runner: Hacker, skill: Skill) -> int:
    """The skill as it stands now, in per cent."""
    sheet, row = runner.sheet, here.settings.skills[skill]
    value = sheet.skills.get(skill, row.base + row.per_level * (sheet.level - 1))
    if skill == "prowl":
        value += sum(gear.bonus for gear in running(here.world, sheet, "prowl"))
    if runner.jacked_in and sheet.submersion == "partial":
        value += _PARTIAL["skills"]
    return value + BURN_PENALTY * sheet.run.burns


def _needed(here: Here, runner: Hacker, skill: Skill, plus: int) -> int:
    return max(1, min(here.settings.skill_cap, rating(here, runner, skill) + plus))


def chance(here: Here, runner: Hacker, skill: Skill, plus: int = 0) -> float:
    return min(1, _needed(here, runner, skill, plus) / 100)


def margin(here: Here, runner: Hacker, skill: Skill, why: str, plus: int = 0, *, secret: bool = False) -> int:
    """Rolls per cent dice, and gives how far they came under the skill: negative for a failure."""
    needed = _needed(here, runner, skill, plus)
    why = f"{here.settings.skills[skill].name} to {why}"
    return needed - here.roll("1d100", why, runner, at_most=needed, secret=secret).total


def check(here: Here, runner: Hacker, skill: Skill, why: str, plus: int = 0, *, secret: bool = False) -> bool:
    return margin(here, runner, skill, why, plus, secret=secret) >= 0


def _hindrances(here: Here, sheet: Sheet, to: str) -> dict[str, int]:
    return {
        "partial submersion": _PARTIAL[to] * (sheet.submersion == "partial"),
        "disoriented": _DISORIENTED[to] * here.before(sheet.disoriented_until),
    }


def _training(here: Here, sheet: Sheet) -> dict[str, int]:
    return {"W.P. Cyber": look_up(here.settings.bonus_by_wp, sheet.level, 0) * sheet.wp_cyber}


def initiative(here: Here, sheet: Sheet) -> dict[str, int]:
    smooth = bool(sheet.implant) and here.catalogue[sheet.implant].smooth
    programs = {gear.name: gear.initiative for gear in running(here.world, sheet)}
    terminal = feature(here.world, sheet, "initiative") * smooth
    return {"terminal": terminal, **programs, **_hindrances(here, sheet, "initiative")}


def strike(here: Here, sheet: Sheet) -> dict[str, int]:
    wits = look_up(here.settings.strike_by_iq, sheet.iq, 0)
    return {"I.Q.": wits, **_training(here, sheet), **_hindrances(here, sheet, "combat")}


def dodge(here: Here, sheet: Sheet) -> dict[str, int]:
    return {"M.E.": look_up(here.settings.defence_by_me, sheet.me, 0), **_hindrances(here, sheet, "combat")}


def parry(here: Here, sheet: Sheet) -> dict[str, int]:
    return dodge(here, sheet) | _training(here, sheet)


def attacks(here: Here, sheet: Sheet) -> int:
    extra = sum(gear.attacks for gear in running(here.world, sheet))
    return max(1, look_up(here.settings.attacks_by_vp, sheet.simulacrum.vp, 0) + extra)

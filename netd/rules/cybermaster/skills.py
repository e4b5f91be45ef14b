"""Stats, skill bonuses and the manoeuvring table."""

from collections.abc import Mapping

from netd.core import dice
from netd.rules.cybermaster import deck
from netd.rules.cybermaster.shapes import Skill, Stat, World
from netd.rules.cybermaster.state import Here, Runner, Sheet

D100 = "1d100"
COMPLETE = 100
AVERAGE_STAT, PRIME_STAT = 50, 90
PER_POWER = 10  # what a point of power, or a trace level, is worth on a roll
PRIME: tuple[Stat, ...] = ("re", "sd")


def full_stat(sheet: Sheet, name: Stat) -> int:
    return sheet.stats.get(name, PRIME_STAT if sheet.netrunner and name in PRIME else AVERAGE_STAT)


def stat(sheet: Sheet, name: Stat) -> int:
    return max(0, full_stat(sheet, name) - sheet.drained.get(name, 0))


def stat_bonus(world: World, sheet: Sheet, name: Stat) -> int:
    return dice.look_up(world.settings.stat_bonus, stat(sheet, name), 0)


def bonus(world: World, sheet: Sheet, skill: Skill) -> int:
    if skill in sheet.skills:
        return sheet.skills[skill]
    settings, ranks = world.settings, sheet.ranks.get(skill, 0)
    from_ranks = sum(dice.look_up(settings.rank_bonus, rank, 0) for rank in range(1, min(ranks, COMPLETE) + 1))
    stats = settings.skills[skill].stats
    from_stats = round(sum(stat_bonus(world, sheet, each) for each in stats) / len(stats))
    from_level = settings.level_bonus * sheet.level * sheet.netrunner
    return (from_ranks if ranks else settings.unskilled) + from_stats + from_level


def parts(here: Here, runner: Runner, skill: Skill, split: int = 1) -> dict[str, int]:
    """A skill as the parts of a roll. Spawning splits a bonus, and does not soften a penalty."""
    whole = bonus(here.world, runner.sheet, skill)
    found = {here.settings.skills[skill].name: min(whole, whole // split)}
    if skill == "navigation":
        found["gear"] = deck.bonus(here.world, runner.sheet, "navigation")
    return found


def manoeuvre(here: Here, runner: Runner, why: str, plus: Mapping[str, int]) -> int:
    """The per cent of a task that one roll achieves."""
    return dice.look_up(here.settings.manoeuvres, here.roll(D100, why, runner, plus=plus).total, 0)


def pace(here: Here, plus: Mapping[str, int]) -> str:
    """What a roll on the manoeuvring table can be expected to achieve, in words."""
    modifier, table = sum(plus.values()), sorted(here.settings.manoeuvres.items())
    before = [0, *(percent for _, percent in table)]
    mean = sum(chance(modifier, step) * (percent - last) for (step, percent), last in zip(table, before, strict=False))
    return f"about {mean:.0f}% a round"


def chance(modifier: int, needed: int = COMPLETE) -> float:
    return dice.odds(D100, needed - modifier)


def succeeds(here: Here, runner: Runner, why: str, plus: Mapping[str, int], *, secret: bool = False) -> bool:
    """One roll, all or nothing."""
    return here.roll(D100, why, runner, plus=plus, at_least=COMPLETE, secret=secret).success

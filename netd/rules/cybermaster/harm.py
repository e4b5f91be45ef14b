"""RUN points and what lies beneath them: CON, hit points, stats and TAGs."""

from netd.core import lines
from netd.core.dice import look_up
from netd.core.names import plural
from netd.core.state import Blow
from netd.rules import kit
from netd.rules.cybermaster import deck, skills
from netd.rules.cybermaster.events import Events
from netd.rules.cybermaster.shapes import STAT_NAMES, Stat, World
from netd.rules.cybermaster.state import Here, Runner, Sheet

_SERIOUS_PERIL = 1 / 3  # from here on, a wound is worth interrupting the GM for
_PERIL_WHEN_SPENT = 0.7


def in_play(here: Here, runner: Runner) -> bool:
    """False once a blow has ended the run. The sheet must then be left alone."""
    return here.holds(runner) and runner.jacked_in


def run_total(world: World, sheet: Sheet) -> int:
    total = skills.stat(sheet, "sd") + deck.bonus(world, sheet, "run_points")
    return total * (100 + deck.bonus(world, sheet, "run_percent")) // 100 + sheet.run.extra_points


def run_left(world: World, sheet: Sheet) -> int:
    return max(0, run_total(world, sheet) - sheet.spent)


def con_left(sheet: Sheet) -> int:
    return max(0, skills.stat(sheet, "co") - sheet.con_lost)


def peril(sheet: Sheet) -> float:
    """Gear is left out, since the catalogue is not to hand."""
    if sheet.dead:
        return 1
    overdrawn = _PERIL_WHEN_SPENT + (1 - _PERIL_WHEN_SPENT) * sheet.con_lost / max(1, skills.stat(sheet, "co"))
    tired = _PERIL_WHEN_SPENT * min(1, sheet.spent / max(1, skills.stat(sheet, "sd")))
    return min(1, max(overdrawn if sheet.con_lost else tired, sheet.wounds / max(1, sheet.hit_points)))


def spend(here: Here, runner: Runner, points: int, by: str = "Overdraft") -> bool:
    """Takes RUN points, and what is lacking from CON. Says whether the runner is still in the Net."""
    sheet = runner.sheet
    paid = min(points, run_left(here.world, sheet))
    sheet.spent += paid
    if owed := (points - paid) * here.settings.overdraft:
        _burn_con(here, runner, owed, by)
    return in_play(here, runner)


def _burn_con(here: Here, runner: Runner, owed: int, by: str) -> None:
    sheet = runner.sheet
    if points := _allowed(here, runner, owed, con_left(sheet) - 1, by, "con"):
        sheet.con_lost += min(points, con_left(sheet))
        _wounded(here, runner, f"has no RUN points left, and burns {points} CON", by, points)
        if not con_left(sheet):
            _die(here, runner, by)


def net_damage(here: Here, runner: Runner, points: int, by: str) -> None:
    _wounded(here, runner, f"loses {plural(points, 'RUN point')} to {by}", by, points)
    spend(here, runner, points, by)


def meat_damage(here: Here, runner: Runner, points: int, by: str) -> None:
    soaked = min(points, deck.bonus(here.world, runner.sheet, "soaks_meat"))
    _lose_hits(here, runner, points - soaked, by, soaked)


def _lose_hits(here: Here, runner: Runner, dealt: int, by: str, soaked: int = 0) -> None:
    sheet = runner.sheet
    fatal = sheet.hit_points + skills.stat(sheet, "co")
    if (points := _allowed(here, runner, dealt, fatal - sheet.wounds - 1, by, "hits")) is None:
        return
    sheet.wounds += points
    armour = f", after their gear stops {soaked}" * bool(soaked)
    _wounded(here, runner, f"loses {plural(points, 'hit point')} to {by}{armour}", by, points)
    if points and sheet.wounds >= fatal:
        _die(here, runner, by)
    elif sheet.wounds >= sheet.hit_points:
        lines.cut(here, runner, "blacks out and drops from the Net", loud=True)


def brain_damage(here: Here, runner: Runner, by: str) -> None:
    sheet = runner.sheet
    rolled = here.roll(skills.D100, f"{by}'s brain damage table", to=[runner]).total
    row = look_up(here.settings.brain_table, rolled, "nothing")
    if row == "nothing":
        here.tell(Events.unharmed, f"{by} reaches into {runner.name}'s head, and misses everything.", runner)
    elif row == "revelation":
        sheet.stats["re"] = skills.full_stat(sheet, "re") + 1
        here.tell(Events.revelation, f"Something falls into place: {runner.name} gains 1 Reasoning for good.", runner)
    else:
        with kit.harm.one_blow(here):
            _drain(
                here, runner, here.roll(here.settings.brain_damage, f"{by}'s brain damage", to=[runner]).total, by, row
            )


def _drain(here: Here, runner: Runner, dealt: int, by: str, stat: Stat) -> None:
    sheet = runner.sheet
    points = _allowed(here, runner, dealt, con_left(sheet) - 1, by, "brain") if stat == "co" else dealt
    if points is None:
        return
    points = max(0, min(points, skills.stat(sheet, stat)))
    sheet.drained[stat] = sheet.drained.get(stat, 0) + points
    _wounded(here, runner, f"loses {points} {STAT_NAMES[stat]} to {by}", by, points)
    if stat == "co" and points and not con_left(sheet):
        _die(here, runner, by)


def land(here: Here, runner: Runner, blow: Blow) -> None:
    """A blow that was held back."""
    if blow.kind == "brain":
        _drain(here, runner, blow.damage, blow.by, "co")
    elif blow.kind == "con":
        _burn_con(here, runner, blow.damage, blow.by)
    else:
        _lose_hits(here, runner, blow.damage, blow.by)


def tag(here: Here, runner: Runner, source: str, *, located: bool = True) -> None:
    sheet, limit = runner.sheet, here.settings.tags_for_trouble
    sheet.tags = min(limit, sheet.tags + 1)
    hidden = " A private LDL hides where they sit." * (not located)
    here.tell(Events.tagged, f"{source} has TAGGED {runner.name}: {sheet.tags} of {limit}.{hidden}", runner)
    if sheet.tags >= limit and located:
        text = f"{source} knows where {runner.name} sits. A strike team is on its way."
        here.tell(Events.strike_team, text, runner)


def _allowed(here: Here, runner: Runner, points: int, bearable: int, by: str, kind: str) -> int | None:
    blow = Blow(text=f"{by} is about to flatline {runner.name}.", by=by, damage=points, kind=kind)
    return kit.harm.allowed(here, runner, blow, bearable)


def _wounded(here: Here, runner: Runner, what: str, by: str, damage: int) -> None:
    here.stop(runner, f"{by} has hurt them")
    kit.harm.wound(here, runner, f"{runner.name} {what}.", by, damage, loud=peril(runner.sheet) >= _SERIOUS_PERIL)


def _die(here: Here, runner: Runner, by: str) -> None:
    kit.harm.kill(here, runner, f"{runner.name} flatlines.", by, "is gone from the Net")

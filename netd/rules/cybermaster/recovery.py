"""After the run: the comedown, and mending as campaign time passes."""

from collections.abc import Callable
from typing import NamedTuple

from netd.core.times import DAY, HOUR
from netd.rules.cybermaster import deck, harm
from netd.rules.cybermaster.events import Events
from netd.rules.cybermaster.state import Here, Run, Runner, Sheet


def came_home(here: Here, runner: Runner) -> None:
    sheet = runner.sheet
    run = sheet.run
    sheet.run = Run(trashed=[] if run.begun else run.trashed)
    if run.begun and not sheet.dead:
        for name in deck.entries(here.world, run.trashed):
            _settle_trashed(here, runner, name)
        drugs, sheet.doses = deck.entries(here.world, sheet.doses), []
        for drug in drugs.values():
            for _ in range(drug.comedown):
                if not sheet.dead:
                    harm.brain_damage(here, runner, drug.name)
        sheet.spent = min(sheet.spent, harm.run_total(here.world, sheet))
        sheet.free_entries = [each for each in sheet.free_entries if each > runner.runs]
    sheet.mending = {}
    mend(here, runner)


def _settle_trashed(here: Here, runner: Runner, name: str) -> None:
    sheet, title = runner.sheet, here.catalogue[name].name
    if deck.has(here.world, sheet, "backup"):
        here.tell(Events.program_restored, f"{title} is restored from its backup.", runner)
    elif here.settings.trashed_is_lost:
        deck.lose(sheet, name)
        here.tell(Events.program_lost, f"{title} was still trashed, and is lost.", runner)
    else:
        sheet.run.trashed.append(name)
        here.tell(Events.outcome, f"{title} is still trashed. It can be re-initialised in the next run.", runner)


class _Cure(NamedTuple):
    needed: Callable[[Sheet], object]
    period: Callable[[Here, Sheet, int], int]  # given the turn at which it starts
    ease: Callable[[Here, Sheet], None]
    done: str


def _restless(sheet: Sheet, turn: int) -> int:
    return 2 if turn < sheet.nightmares_until else 1


def _hour(here: Here, sheet: Sheet, turn: int) -> int:
    return max(1, HOUR * _restless(sheet, turn) * 100 // (100 + deck.bonus(here.world, sheet, "recovery_percent")))


def _day(_: Here, sheet: Sheet, turn: int) -> int:
    return DAY * _restless(sheet, turn)


def _by_rest(value: str) -> Callable[[Here, Sheet], None]:
    def ease(here: Here, sheet: Sheet) -> None:
        setattr(sheet, value, max(0, getattr(sheet, value) - here.settings.recovery[sheet.rest]))

    return ease


def _restore_stats(_: Here, sheet: Sheet) -> None:
    sheet.drained = {name: lost - 1 for name, lost in sheet.drained.items() if lost > 1}


def _fade_tag(_: Here, sheet: Sheet) -> None:
    sheet.tags -= 1


_CURES = {
    "con": _Cure(lambda sheet: sheet.con_lost, _day, _by_rest("con_lost"), "has all their CON back"),
    "run": _Cure(
        lambda sheet: sheet.spent and not sheet.con_lost, _hour, _by_rest("spent"), "has all their RUN points"
    ),
    "hits": _Cure(lambda sheet: sheet.wounds, _day, _by_rest("wounds"), "has healed"),
    "stats": _Cure(
        lambda sheet: sheet.drained, lambda here, *_: here.settings.stat_returns, _restore_stats, "is whole"
    ),
    "tags": _Cure(lambda sheet: sheet.tags, lambda here, *_: here.settings.tag_fades, _fade_tag, "has lost every TAG"),
}


def _schedule(here: Here, sheet: Sheet, turn: int) -> None:
    needed = {name: cure for name, cure in _CURES.items() if cure.needed(sheet) and not sheet.dead}
    sheet.mending = {
        name: sheet.mending.get(name) or turn + cure.period(here, sheet, turn) for name, cure in needed.items()
    }


def mend(here: Here, runner: Runner) -> None:
    """Catches up with the clock, which may have jumped."""
    sheet = runner.sheet
    _schedule(here, sheet, here.turn)
    while sheet.mending:
        name = min(sheet.mending, key=sheet.mending.__getitem__)
        if (turn := sheet.mending[name]) > here.turn:
            return
        del sheet.mending[name]
        _CURES[name].ease(here, sheet)
        if not _CURES[name].needed(sheet):
            here.tell(Events.recovered, f"{runner.name} {_CURES[name].done}.", runner)
        _schedule(here, sheet, turn)


def next_turn(here: Here, sheet: Sheet) -> int | None:
    """Harm that came at home, by a trap or the GM's hand, has yet to be put on the calendar."""
    unscheduled = not sheet.dead and any(
        cure.needed(sheet) and name not in sheet.mending for name, cure in _CURES.items()
    )
    return here.turn + 1 if unscheduled else min(sheet.mending.values(), default=None)

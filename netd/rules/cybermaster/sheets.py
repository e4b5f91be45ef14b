"""A netrunner's sheet, as its player reads it."""

from collections.abc import Iterator

from netd.core.names import plural
from netd.core.state import Tally
from netd.core.times import show_duration
from netd.rules import kit
from netd.rules.cybermaster import deck, harm, skills
from netd.rules.cybermaster.shapes import PROGRAM_KINDS, STAT_NAMES, STATS, Gear
from netd.rules.cybermaster.state import Here, Runner, Sheet
from netwire.v1.view_pb2 import Gauge, Loadout, Row, Section


def sections(here: Here, runner: Runner) -> list[Section]:
    sheet, room = runner.sheet, _room(here, runner.sheet)
    return [
        Section(title="Condition", rows=_condition(here, runner)),
        Section(title=f"Programs ({len(sheet.loaded)} of {room} running)", rows=_programs(here, sheet)),
        Section(title="Hardware", rows=_hardware(here, sheet)),
        Section(title=f"Skills (level {sheet.level})", rows=_skills(here, sheet)),
        Section(title="Stats", rows=_stats(sheet)),
        *kit.meddling.sections(runner),
    ]


def _condition(here: Here, runner: Runner) -> Iterator[Row]:
    sheet = runner.sheet
    yield kit.scenes.meter("RUN points", harm.run_left(here.world, sheet), harm.run_total(here.world, sheet))
    yield kit.scenes.meter("CON", harm.con_left(sheet), skills.stat(sheet, "co"))
    yield kit.scenes.meter("Hit points", sheet.hit_points - sheet.wounds, sheet.hit_points)
    yield Row(label="TAGs", value=f"{sheet.tags}/{here.settings.tags_for_trouble}")
    if runner.jacked_in:
        yield Row(label="Trace level", value=str(sheet.run.trace_level))
        yield from (
            Row(label=task[:1].upper() + task[1:], value=f"{done}%") for task, done in sheet.run.progress.items()
        )
    else:
        yield Row(label="Rest", value=sheet.rest, thing="rest")
    if here.before(sheet.nightmares_until):
        yield Row(
            label="Nightmares", value=show_duration(sheet.nightmares_until - here.turn), text="Recovery is halved."
        )
    if sheet.free_entries:
        yield Row(label="Free entries", value=str(len(sheet.free_entries)))
    yield Row(label="Money", value=f"{sheet.money:,}", thing="money")


def _programs(here: Here, sheet: Sheet) -> Iterator[Row]:
    for name, gear in deck.entries(here.world, sheet.programs).items():
        notes = ["running"] * (name in sheet.loaded) + ["trashed"] * (name in sheet.run.trashed)
        if gear.kind == "breaker":
            notes += [f"power {gear.power + sheet.run.sharpened.get(name, 0)}", *["noisy"] * gear.noisy]
        if gear.charges:
            notes.append(f"{max(0, gear.charges - sheet.run.charges_used.get(name, 0))} left")
        yield Row(label=gear.name, value=", ".join(notes), text=gear.text, thing=name)


def _hardware(here: Here, sheet: Sheet) -> Iterator[Row]:
    for name, gear in deck.entries(here.world, [sheet.deck, *sheet.hardware, *sheet.doses]).items():
        spare = gear.kind == "deck" and name != sheet.deck
        notes = {"broken": name in sheet.broken, "spare": spare, "taken": name in sheet.doses}
        value = ", ".join(note for note, holds in notes.items() if holds) or sheet.keyed.get(name, "")
        yield Row(label=gear.name, value=value, text=gear.text, thing=name)


def _skills(here: Here, sheet: Sheet) -> Iterator[Row]:
    for skill, row in here.settings.skills.items():
        yield Row(label=row.name, value=f"{skills.bonus(here.world, sheet, skill):+}", thing=skill)
    yield Row(label="Computer Tech", value=f"{sheet.computer_tech:+}")
    if sheet.development:
        yield Row(label="Development points", value=str(sheet.development))


def _stats(sheet: Sheet) -> Iterator[Row]:
    for name in STATS:
        now, full = skills.stat(sheet, name), skills.full_stat(sheet, name)
        yield Row(label=STAT_NAMES[name], value=str(now) if now == full else f"{now}/{full}")


def _room(here: Here, sheet: Sheet) -> int:
    return deck.memory(here.world, sheet) + deck.bonus(here.world, sheet, "holds")


def loadout(here: Here, runner: Runner) -> Loadout:
    sheet = runner.sheet
    owned, rig = deck.entries(here.world, sheet.programs), here.catalogue.get(sheet.deck)
    items = [kit.catalogue.item(here, name, 1, loaded=name in sheet.loaded) for name in owned]
    name, used = rig.name if rig else "No deck", len(sheet.loaded)
    return Loadout(name=name, unit="programs", used=used, capacity=_room(here, sheet), items=items)


def describe(gear: Gear) -> tuple[str, Iterator[str]]:
    program = gear.kind in PROGRAM_KINDS
    figures = {
        f"power {gear.power}": gear.power,
        f"{' and '.join(gear.breaks)} breaker": gear.breaks,
        "noisy": gear.noisy,
        f"runs {plural(gear.memory or gear.holds, 'program')}": gear.memory or gear.holds,
        f"+{gear.run_points} RUN points": gear.run_points,
        f"+{gear.run_percent}% RUN points": gear.run_percent,
        f"{plural(gear.start, 'RUN point')} to start": program,
        f"{gear.use} a use": gear.use,
        f"{plural(gear.charges, 'use')} in a run": gear.charges,
    }
    return gear.kind.capitalize(), (text for text, holds in figures.items() if holds)


def gauges(here: Here, runner: Runner) -> Iterator[Gauge]:
    sheet, world = runner.sheet, here.world
    text = "Past zero they come out of CON."
    yield kit.scenes.gauge("RUN points", harm.run_left(world, sheet), harm.run_total(world, sheet), text)
    if sheet.con_lost:
        yield kit.scenes.gauge("CON", harm.con_left(sheet), skills.stat(sheet, "co"))
    if sheet.wounds:
        yield kit.scenes.gauge("Hit points", sheet.hit_points - sheet.wounds, sheet.hit_points)
    if sheet.tags:
        yield Gauge(label="TAGs", value=f"{sheet.tags} of {here.settings.tags_for_trouble}", warning=True)
    if runner.jacked_in:
        yield Gauge(label="Trace level", value=str(sheet.run.trace_level))
    else:
        room = deck.memory(world, sheet) + deck.bonus(world, sheet, "holds")
        yield kit.scenes.memory_gauge(len(sheet.loaded), room, "programs")


def tally(here: Here, runner: Runner) -> Tally:
    sheet = runner.sheet
    figures: dict[str, float] = {"RUN points": -sheet.spent, "CON": -sheet.con_lost, "hit points": -sheet.wounds}
    figures |= {STAT_NAMES[name]: skills.stat(sheet, name) for name in STATS}
    whole = [name for name in (*sheet.programs, *sheet.hardware) if name not in (*sheet.run.trashed, *sheet.broken)]
    things = [gear.name for gear in deck.entries(here.world, whole).values()]
    return Tally(figures=figures, things=things + ["a record free of TAGs"] * (not sheet.tags))

"""A netrunner's sheet, as its player reads it."""

from collections.abc import Iterator

from netd.core.times import show_duration
from netd.rules import kit
from netd.rules.cybermaster import deck, harm, skills
from netd.rules.cybermaster.shapes import STAT_NAMES, STATS
from netd.rules.cybermaster.state import Here, Runner, Sheet
from netwire.v1.view_pb2 import Row, Section


def sections(here: Here, runner: Runner) -> list[Section]:
    sheet, world = runner.sheet, here.world
    room = deck.memory(world, sheet) + deck.bonus(world, sheet, "holds")
    return [
        Section(title="Condition", rows=_condition(here, runner)),
        Section(title=f"Programs ({len(sheet.loaded)} of {room} running)", rows=_programs(here, sheet)),
        Section(title="Hardware", rows=_hardware(here, sheet)),
        Section(title=f"Skills (level {sheet.level})", rows=_skills(here, sheet)),
        Section(title="Stats", rows=_stats(sheet)),
    ]


def _condition(here: Here, runner: Runner) -> Iterator[Row]:
    sheet = runner.sheet
    yield kit.scenes.meter("RUN points", harm.run_left(here.world, sheet), harm.run_total(here.world, sheet))
    yield kit.scenes.meter("CON", harm.con_left(sheet), skills.stat(sheet, "co"))
    yield kit.scenes.meter("Hit points", sheet.hit_points - sheet.wounds, sheet.hit_points)
    yield Row(label="TAGs", value=f"{sheet.tags}/{here.settings.tags_for_trouble}")
    if runner.jacked_in:
        yield Row(label="Trace level", value=str(sheet.run.trace_level))
        yield from (Row(label=task.capitalize(), value=f"{done}%") for task, done in sheet.run.progress.items())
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

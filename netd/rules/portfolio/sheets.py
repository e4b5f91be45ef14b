"""A hacker's sheet, as its player reads it. It says nothing of viruses in their head that they have not found."""

from collections import Counter
from collections.abc import Iterator

from netd.core.names import plural, spaced
from netd.core.state import Tally
from netd.rules import kit
from netd.rules.portfolio import designs, drafting, harm, parties, readied, registry, workshop
from netd.rules.portfolio.shapes import Gear, Hacker, Here, Sheet
from netwire.v1.view_pb2 import Gauge, Loadout, Row, Section


def sections(here: Here, runner: Hacker) -> list[Section]:
    rows = {
        "Hacker": _mind(here, runner),
        "Portfolio": _portfolio(here, runner.sheet),
        "Cyberbrain": _cyberbrain(here, runner),
        "Viruses": _viruses(here, runner.sheet),
    }
    return [Section(title=title, rows=each) for title, each in rows.items()] + kit.meddling.sections(runner)


def _mind(here: Here, runner: Hacker) -> Iterator[Row]:
    sheet = runner.sheet
    for ability, name in harm.NAMES.items():
        score, whole = parties.score(sheet, ability), sheet.intelligence if ability == "int" else sheet.wisdom
        notes = [f"modifier {parties.modifier(sheet, ability):+}", *[harm.AT_ZERO[ability]] * (not score)]
        notes += [f"{drained} drained" for drained in [sheet.drain.get(ability)] if drained]
        yield kit.scenes.meter(name, score, whole, text=", ".join(notes))
    yield kit.scenes.bonus("Use Computer", parties.skill(here, parties.hacker(runner), "crack"))
    yield kit.scenes.bonus("Hackcraft", parties.skill(here, parties.hacker(runner), "hackcraft"))
    yield kit.scenes.bonus("Knowledge (Technology)", parties.technology(sheet))
    for name in sheet.feats:
        yield Row(label=here.catalogue[name].name, value="feat", text=here.catalogue[name].text)
    yield Row(label="Credits", value=f"{sheet.credits:,}", thing="credits")
    if sheet.bed_rest:
        yield Row(label="Resting", value="in bed")


def _portfolio(here: Here, sheet: Sheet) -> Iterator[Row]:
    left, most = readied.available(here.world, sheet), readied.capacity(here.world, sheet)
    text = f"You regain {readied.regained(here.world, sheet)} a minute."
    yield kit.scenes.meter("Ready", left.total(), most, "portfolio", text)
    for name, count in Counter(sheet.portfolio).items():
        gear = here.catalogue[name]
        text = f"{gear.tier.title()}, DC {gear.dc}. {gear.text}"
        yield Row(label=gear.name, value=f"{left[name]}/{count}", text=text, thing=name)


def _cyberbrain(here: Here, runner: Hacker) -> Iterator[Row]:
    sheet = runner.sheet
    yield Row(label="System ID", value=registry.system_id(parties.hacker(runner)), thing="cyberbrain")
    yield Row(label="Connection", value=sheet.connection, thing="connection")
    for label, layers in (("Surface barriers", sheet.surface), ("Core barriers", sheet.core)):
        yield Row(label=label, value=", ".join(here.catalogue[name].name for name in layers) or "none")
    guardian = here.system.guardian
    foes = {"guardian": (parties.system(here), guardian.quarry if guardian else ""), **parties.hunters(here)}
    for thing, (foe, quarry) in foes.items():
        if quarry == runner.id:
            depth = parties.breach(foe, parties.hacker(runner)).depth
            yield Row(label=f"Broken by {foe.name}", value=f"{depth}/{len(sheet.barriers)}", thing=thing)
    for condition, until in sheet.conditions.items():
        if here.before(until) and condition != "lulled":
            yield Row(label=condition.title(), value=f"until {here.world.date(until)}")
    for name in sheet.gear:
        gear = here.catalogue[name]
        state = "tripped" if gear.dummy and sheet.tripped else "in use" * (name in sheet.using)
        yield Row(label=gear.name, value=state, text=gear.text, thing=name)
    if sheet.located:
        yield Row(label="Located", value=", ".join(sheet.located.values()))
    yield from registry.rows(runner)


def _viruses(here: Here, sheet: Sheet) -> Iterator[Row]:
    yield Row(label="Carried", value=f"{len(sheet.viruses)}/{workshop.carrying_limit(sheet)}")
    for virus in sheet.viruses:
        yield Row(
            label=virus.name, value=f"skill {virus.skill:+}", text=designs.describe(here.world, virus), thing=virus.id
        )
    if draft := sheet.draft:
        yield Row(label=draft.name, value="draft", text=designs.describe(here.world, draft), thing=drafting.DRAFT)
    if project := sheet.project:
        value = f"{project.kind}: next at {here.world.date(project.due)}"
        yield Row(label=project.virus.name, value=value, thing="project")
    for virus in sheet.samples:
        row = Row(label=virus.name, value="vaccine" if virus.strain in sheet.vaccines else "sample", thing=virus.strain)
        if virus.strain in sheet.decompiled:
            found = workshop.pattern(here, virus)
            author = sheet.profiles.get(found, "someone unknown")
            row.text = f"{spaced(found)}, by {author}. {designs.describe(here.world, virus)}"
        yield row


def loadout(here: Here, runner: Hacker) -> Loadout:
    """The portfolio: a hack takes a slot for each time that it is readied."""
    sheet = runner.sheet
    most = readied.capacity(here.world, sheet)
    held = Counter(sheet.portfolio[:most])
    items = [kit.catalogue.item(here, name, count, loaded=True) for name, count in held.items()]
    return Loadout(name="Portfolio", unit="slots", used=held.total(), capacity=most, items=items)


def describe(gear: Gear) -> tuple[str, Iterator[str]]:
    figures = {
        f"DC {gear.dc}" if gear.kind != "function" else f"DC {gear.dc:+}": gear.dc,
        f"defence {gear.defence}": gear.defence,
        f"damage {gear.damage}": gear.damage,
        plural(gear.actions, "action"): gear.actions,
    }
    kind = f"{gear.tier} hack" if gear.kind == "hack" else gear.kind
    return kind.capitalize(), (text for text, holds in figures.items() if holds)


def gauges(here: Here, runner: Hacker) -> Iterator[Gauge]:
    sheet = runner.sheet
    left = readied.available(here.world, sheet)
    names = ", ".join(here.catalogue[name].name + f" ({count})" * (count > 1) for name, count in left.items())
    yield kit.scenes.gauge("Hacks ready", left.total(), readied.capacity(here.world, sheet), names)
    for ability, name in harm.NAMES.items():
        if (score := parties.score(sheet, ability)) < (
            whole := sheet.intelligence if ability == "int" else sheet.wisdom
        ):
            yield kit.scenes.gauge(name, score, whole)


def tally(here: Here, runner: Hacker) -> Tally:
    sheet = runner.sheet
    things = [here.catalogue[name].name for name in sheet.gear] + [f"the virus {each.name}" for each in sheet.viruses]
    things += [f"a sample of {each.name}" for each in sheet.samples]
    return Tally(figures={name: parties.score(sheet, ability) for ability, name in harm.NAMES.items()}, things=things)

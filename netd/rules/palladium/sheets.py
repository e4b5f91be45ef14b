"""A hacker's sheet, as its player reads it."""

from collections.abc import Iterator

from netd.core.state import Tally
from netd.rules import kit
from netd.rules.palladium import hacker, harm
from netd.rules.palladium.shapes import Gear, Hacker, Here, Sheet
from netwire.v1.view_pb2 import Gauge, Loadout, Row, Section


def sections(here: Here, runner: Hacker) -> list[Section]:
    sheet = runner.sheet
    skills = [
        Row(label=row.name, value=f"{hacker.rating(here, runner, skill)}%")
        for skill, row in here.settings.skills.items()
    ]
    return [
        Section(title="Hacker", rows=[*_body(here, sheet), *skills]),
        Section(title="Simulacrum", rows=_simulacrum(here, sheet)),
        Section(title="Terminal", rows=_terminal(here, sheet)),
        Section(title="Programs", rows=_programs(here, sheet)),
        *kit.meddling.sections(runner),
    ]


def _body(here: Here, sheet: Sheet) -> Iterator[Row]:
    yield kit.scenes.meter("M.D.C." if sheet.mdc else "Hit points", sheet.hit_points - sheet.wounds, sheet.hit_points)
    if sheet.dead or harm.unconscious(sheet):
        yield Row(label="State", value="dead" if sheet.dead else "in a coma")
    if here.before(sheet.disoriented_until):
        yield Row(label="Disoriented", value=f"until {here.world.date(sheet.disoriented_until)}")
    if sheet.run.burns:
        yield Row(label="Brainburn", value=f"{hacker.BURN_PENALTY * sheet.run.burns}%")
    yield Row(label="Level", value=str(sheet.level), text=f"I.Q. {sheet.iq}, M.E. {sheet.me}, P.E. {sheet.pe}")
    yield Row(label="Credits", value=f"{sheet.credits:,}")


def _simulacrum(here: Here, sheet: Sheet) -> Iterator[Row]:
    body = sheet.simulacrum
    yield kit.scenes.meter("VDC", body.left, body.vdc, "simulacrum")
    for armour in hacker.running(here.world, sheet, "armour"):
        yield kit.scenes.meter(f"Armour, AR {armour.ar}", armour.vdc - sheet.armour_damage, armour.vdc)
    yield Row(label="VS, VP, VE", value=f"{body.vs}, {body.vp}, {body.ve}", text=sheet.look)
    yield Row(label="Attacks", value=str(hacker.attacks(here, sheet)))
    yield kit.scenes.bonus("Initiative", hacker.initiative(here, sheet))
    yield kit.scenes.bonus("Strike", hacker.strike(here, sheet))
    yield kit.scenes.bonus("Parry", hacker.parry(here, sheet))
    yield kit.scenes.bonus("Dodge", hacker.dodge(here, sheet))
    yield Row(label="Guard", value=sheet.guard, thing="guard")


def _terminal(here: Here, sheet: Sheet) -> Iterator[Row]:
    implant = here.catalogue[sheet.implant].name if sheet.implant else "no implant"
    yield Row(label="Model", value=here.catalogue[sheet.terminal].name, text=implant)
    yield Row(label="Submersion", value=sheet.submersion, thing="submersion")
    memory = hacker.feature(here.world, sheet, "memory")
    yield kit.scenes.meter("Free memory", hacker.free_memory(here.world, sheet), memory, "memory")
    for feature in ("initiative", "speed", "strength"):
        yield Row(label=feature.title(), value=str(hacker.feature(here.world, sheet, feature)), thing=feature)


def _programs(here: Here, sheet: Sheet) -> Iterator[Row]:
    for name in sheet.programs:
        gear = here.catalogue[name]
        state = "crashed" if gear.kind == "armour" and sheet.armour_crashed else "loaded" * (name in sheet.loaded)
        yield Row(label=gear.name, value=f"size {gear.size}{f', {state}' * bool(state)}", text=gear.text, thing=name)
    if project := sheet.project:
        name = here.catalogue[project.program].name
        yield Row(label=f"Writing {name}", value=f"until {here.world.date(project.ends)}", thing="project")


def loadout(here: Here, runner: Hacker) -> Loadout:
    sheet = runner.sheet
    memory = hacker.feature(here.world, sheet, "memory")
    return Loadout(
        name=here.catalogue[sheet.terminal].name,
        unit="memory",
        used=memory - hacker.free_memory(here.world, sheet),
        capacity=memory,
        items=[
            kit.catalogue.item(here, name, here.catalogue[name].size, loaded=name in sheet.loaded)
            for name in sheet.programs
        ],
    )


def describe(gear: Gear) -> tuple[str, Iterator[str]]:
    terminal = gear.kind == "terminal"
    figures = {
        f"size {gear.size}": gear.size,
        f"memory {gear.memory}": terminal,
        f"speed {gear.speed}": terminal,
        f"strength {gear.strength}": terminal,
        f"initiative {gear.initiative:+}": gear.initiative,
        f"damage {gear.damage}": gear.damage,
        f"AR {gear.ar}": gear.ar,
        f"{gear.vdc} VDC": gear.vdc,
        f"{gear.bonus:+}%": gear.bonus,
    }
    return gear.kind.capitalize(), (text for text, holds in figures.items() if holds)


def gauges(here: Here, runner: Hacker) -> Iterator[Gauge]:
    sheet = runner.sheet
    yield kit.scenes.gauge("Simulacrum", sheet.simulacrum.left, sheet.simulacrum.vdc, "At zero VDC it crashes.")
    for armour in hacker.running(here.world, sheet, "armour"):
        yield kit.scenes.gauge("Armour", armour.vdc - sheet.armour_damage, armour.vdc)
    if sheet.wounds:
        yield kit.scenes.gauge(
            "M.D.C." if sheet.mdc else "Hit points", sheet.hit_points - sheet.wounds, sheet.hit_points
        )
    memory = hacker.feature(here.world, sheet, "memory")
    yield kit.scenes.memory_gauge(memory - hacker.free_memory(here.world, sheet), memory)


def tally(here: Here, runner: Hacker) -> Tally:
    sheet = runner.sheet
    figures: dict[str, float] = {harm.body_points(sheet): -sheet.wounds, "VDC": sheet.simulacrum.left}
    return Tally(figures=figures, things=[f"the program {here.catalogue[name].name}" for name in sheet.programs])

"""Palladium's cyber interface: simulacra, melee rounds, and the grid behind a system's front."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from netd.core import orders, prep
from netd.core.ruleset import MergeByKeys, RuleSet
from netd.core.state import Packet, Parcel, Trace
from netd.core.times import HOUR
from netd.rules import kit
from netd.rules.kit import merging
from netd.rules.kit.merging import Written
from netd.rules.palladium import (
    brushes,
    building,
    combat,
    files,
    gm,
    grid,
    harm,
    ice,
    machines,
    moves,
    outfitting,
    reprisals,
    scenes,
    senses,
    sheets,
    shop,
    terminal,
    traffic,
    transfers,
)
from netd.rules.palladium.events import Events
from netd.rules.palladium.shapes import Fort, Gear, Grid, Hacker, Here, Ice, Run, Settings, Sheet, Squad, World
from netwire.v1.prep_pb2 import Brush, Piece
from netwire.v1.view_pb2 import Scene


class Palladium(RuleSet[Sheet, Grid, Squad, Gear, Settings]):
    data_package = __name__
    sheet_shape = Sheet
    system_shape = Grid
    fort_shape = Fort
    gear_shape = Gear
    settings_shape = Settings
    own_gear = kit.catalogue.NOT_FOR_SALE
    events = Events
    purse = "credits"
    currency = " credits"
    parcel_shape = Squad
    verbs = orders.Verbs(
        combat.verbs,
        files.verbs,
        moves.verbs,
        traffic.verbs,
        machines.verbs,
        senses.verbs,
        terminal.verbs,
        shop.verbs,
        outfitting.verbs,
    )
    gm_verbs = gm.verbs
    dice: ClassVar[Mapping[str, int]] = {"": 100, **dict.fromkeys(["strike", "parry", "dodge", "initiative"], 20)}

    check_fort = staticmethod(building.check_fort)
    check_sheet = staticmethod(building.check_sheet)
    check_gear = staticmethod(building.check_gear)
    check_settings = staticmethod(reprisals.check_settings)
    appraise = staticmethod(building.appraise)
    generate = staticmethod(building.generate)
    notices = staticmethod(scenes.notices)
    arrived = staticmethod(moves.arrive)
    trace_hop = staticmethod(traffic.trace_hop)
    trace_reported = staticmethod(kit.meddling.report)
    packet_delivered = staticmethod(traffic.MEDDLING.accepts)
    land = staticmethod(harm.land)
    deserted = staticmethod(gm.hand_back)
    harden = staticmethod(reprisals.harden)
    recode = staticmethod(reprisals.recode)
    hunter_name = staticmethod(reprisals.hunter_name)
    hunter_attacks = staticmethod(reprisals.hunter_attacks)
    hunter_leaves = staticmethod(reprisals.hunter_leaves)
    scene = staticmethod(scenes.scene)
    tips = staticmethod(scenes.tips)
    gauges = staticmethod(sheets.gauges)
    tally = staticmethod(sheets.tally)
    sheet = staticmethod(sheets.sections)
    loadout = staticmethod(sheets.loadout)
    describe = staticmethod(sheets.describe)

    def build(self, prep: prep.Fort | prep.Ldl, world: World) -> Grid:
        return building.build(prep, world) if isinstance(prep, Fort) else Grid()

    def equip(self, sheet: Sheet, world: World) -> None:
        sheet.programs = list(dict.fromkeys([*sheet.programs, *sheet.loaded]))

    def brushes(self, world: World) -> list[Brush]:
        return list(brushes.BRUSHES)

    def paint(self, fort: dict[str, Any], square: str, brush: str, value: str) -> None:
        brushes.paint(fort, square, brush, value)

    def merge_fort(self, base: Written, mine: Written, theirs: Written, by_keys: MergeByKeys) -> Written:
        return merging.merge(base, mine, theirs, by_keys, "places")

    def sketch(self, fort: dict[str, Any]) -> Scene:
        return brushes.plan(fort).sketch()

    def pieces(self, fort: dict[str, Any]) -> Iterable[Piece]:
        return brushes.plan(fort).pieces()

    def figures(self, gear: Gear) -> dict[str, int | float | str]:
        figures: dict[str, int | str] = {
            "kind": gear.kind,
            "strength": gear.strength or gear.vs,
            "mu": gear.size or gear.memory,
            "cost": gear.cost,
            "damage": gear.damage,
            "ar": gear.ar,
            "vdc": gear.vdc,
        }
        return {name: value for name, value in figures.items() if value}

    def remotes(self, system: Grid) -> list[str]:
        return [name for name, place in system.places.items() if place.kind == "slave"]

    def play(self, here: Here) -> None:
        for runner in list(here.site.runners.values()):
            harm.recover(here, runner)
            shop.finish_project(here, runner)
            harm.meet_squads(here, runner)
        ice.upkeep(here)
        for runner in here.runners:
            moves.look_around(here, runner)
            kit.taps.spot(here, runner, traffic.spots)
            transfers.advance(here, runner)
        for actor in _by_initiative(here):
            if isinstance(actor, Ice):
                with here.action():
                    ice.act(here, actor)
            elif here.holds(actor) and actor.queue and actor.resting_until <= here.turn:
                able = not combat.spent(actor, here.turn)
                actor.sheet.run.melee.actions -= able
                orders.act(here, actor, action=able)
        ice.upkeep(here)

    def next_turn(self, here: Here) -> int | None:
        wanted = ice.turns_wanted(here)
        for runner in here.site.runners.values():
            sheet = runner.sheet
            wanted += harm.turns_wanted(here, runner)
            wanted += [job.ends for job in (sheet.project, transfers.under_way(runner)) if job]
            wanted += [sheet.run.melee.ends - 1] * combat.spent(runner, here.turn + 1)
        return min(wanted, default=None)

    def can_act(self, here: Here, runner: Hacker) -> bool:
        return not combat.spent(runner, here.turn + 1)

    def why_stop(self, here: Here, runner: Hacker, noticed: str) -> str:
        if noticed.startswith("blow "):
            return "they are under attack"
        is_ice = any(each.id == noticed for each in here.system.ice)
        return "ICE has come into view" if is_ice else super().why_stop(here, runner, noticed)

    def exposed(self, here: Here, runner: Hacker) -> str:
        foes = [here.catalogue[each.program].name for each in here.system.ice if each.quarry == runner.id]
        foes += [other.name for other in here.runners if other.sheet.run.foe == runner.id]
        if foes and here.holds(runner):
            return f"in sight of {foes[0]}"
        return "with a squad on its way" * any(squad.address == runner.line[0] for squad in runner.sheet.squads)

    def leaving(self, here: Here, runner: Hacker) -> None:
        for other in here.runners:
            if other.sheet.run.foe == runner.id:
                other.sheet.run.foe = ""
                here.stop(other, "their foe has gone")
                here.tell(Events.foe_gone, f"{runner.name} is gone.", other)

    def came_home(self, here: Here, runner: Hacker) -> None:
        """Armour is reloaded from its backup, Brainburn's penalty lifts, and the simulacrum starts to mend."""
        sheet = runner.sheet
        sheet.run, sheet.armour_damage, sheet.armour_crashed = Run(), 0, False
        sheet.mends_at = here.turn + HOUR

    def parcel(self, here: Here, parcel: Parcel[Squad]) -> None:
        harm.expect_squad(here, here.site.runners[parcel.runner], parcel.body)

    def trace_ended(self, here: Here, trace: Trace[Squad]) -> None:
        if trace.outcome == "found" and trace.rider:
            squad = Squad(sender=trace.rider.sender, address=here.id, arrives=here.turn + here.settings.squad_delay)
            here.send_to_runner(squad, trace.quarry)

    def packet_sent(self, here: Here, packet: Packet, suspicion: int) -> None:
        packet.lock += suspicion

    def shelve(self, here: Here, file: prep.File) -> None:
        if file.at not in grid.paths(here.system.places):
            file.at = grid.first_of(here.system.places, "store")

    def threat(self, here: Here, runner: Hacker) -> float:
        return combat.threat(here, runner)

    def peril(self, runner: Hacker) -> float:
        sheet = runner.sheet
        return min(1, max(sheet.simulacrum.damage / sheet.simulacrum.vdc, sheet.wounds / sheet.hit_points))


def _by_initiative(here: Here) -> list[Hacker | Ice]:
    """Everyone who may act this turn. Hackers win ties."""
    hunting = [each for each in here.system.ice if each.quarry and not each.held]
    for runner in here.runners:
        if combat.engaged(here, runner):
            combat.join(here, runner)
    for each in hunting:
        combat.join_ice(here, each)
    actors: list[Hacker | Ice] = [*here.site.runners.values(), *hunting]
    return sorted(actors, key=lambda each: -(each.melee if isinstance(each, Ice) else each.sheet.run.melee).initiative)


RULES = Palladium()

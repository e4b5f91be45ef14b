"""The d20 hacker portfolio: readied hacks, barriers in layers, back-hacks, and viruses that travel by themselves."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from netd.core import prep
from netd.core.orders import Verbs
from netd.core.ruleset import MergeByKeys, RuleSet
from netd.core.state import Packet, Parcel
from netd.rules import kit
from netd.rules.kit import merging
from netd.rules.kit.merging import Written
from netd.rules.portfolio import (
    brushes,
    building,
    couriers,
    drafting,
    gm,
    guardian,
    harm,
    intrusion,
    launching,
    moves,
    outfitting,
    parties,
    readied,
    registry,
    reprisals,
    rounds,
    scenes,
    sheets,
    shop,
    traffic,
    viruses,
    workshop,
)
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.shapes import Courier, Fort, Gear, Hacker, Here, Run, Settings, Sheet, System, World
from netwire.v1.prep_pb2 import Brush, Piece
from netwire.v1.view_pb2 import Scene


class Portfolio(RuleSet[Sheet, System, Courier, Gear, Settings]):
    data_package = __name__
    sheet_shape = Sheet
    system_shape = System
    fort_shape = Fort
    gear_shape = Gear
    settings_shape = Settings
    own_gear = kit.catalogue.NOT_FOR_SALE
    events = Events
    purse = "credits"
    currency = " credits"
    parcel_shape = Courier
    verbs = Verbs(
        readied.verbs,
        intrusion.verbs,
        moves.verbs,
        traffic.verbs,
        launching.verbs,
        drafting.verbs,
        workshop.verbs,
        shop.verbs,
        registry.verbs,
        outfitting.verbs,
    )
    gm_verbs = gm.verbs
    dice: ClassVar[Mapping[str, int]] = {"": 20, "crack": 20, "kicked back": 4, "shorts out": 100}

    equip = staticmethod(building.equip)
    check_fort = staticmethod(building.check_fort)
    check_sheet = staticmethod(building.check_sheet)
    check_gear = staticmethod(building.check_gear)
    check_settings = staticmethod(reprisals.check_settings)
    appraise = staticmethod(building.appraise)
    generate = staticmethod(building.generate)
    notices = staticmethod(scenes.notices)
    arrived = staticmethod(moves.arrive)
    leaving = staticmethod(moves.leave)
    trace_hop = staticmethod(traffic.trace_hop)
    trace_reported = staticmethod(traffic.trace_reported)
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

    def build(self, prep: prep.Fort | prep.Ldl, world: World) -> System:
        return building.build(prep, world) if isinstance(prep, Fort) else System()

    def brushes(self, world: World) -> list[Brush]:
        return list(brushes.BRUSHES)

    def paint(self, fort: dict[str, Any], square: str, brush: str, value: str) -> None:
        brushes.paint(fort, square, brush, value)

    def merge_fort(self, base: Written, mine: Written, theirs: Written, by_keys: MergeByKeys) -> Written:
        return merging.merge(base, mine, theirs, by_keys, "devices")

    def sketch(self, fort: dict[str, Any]) -> Scene:
        return brushes.plan(fort).sketch()

    def pieces(self, fort: dict[str, Any]) -> Iterable[Piece]:
        return brushes.plan(fort).pieces()

    def figures(self, gear: Gear) -> dict[str, int | float | str]:
        found: dict[str, int | str] = {"kind": gear.kind, "tier": gear.tier * (gear.kind == "hack"), "dc": gear.dc}
        found |= {"strength": gear.defence, "damage": gear.damage, "cost": gear.cost}
        return {name: value for name, value in found.items() if value}

    def remotes(self, system: System) -> list[str]:
        return list(system.devices)

    def play(self, here: Here) -> None:
        """Hackers act before the defences, so that a blow stops their standing orders and not the one just given."""
        couriers.retry(here)
        for host in parties.hosts(here):
            harm.recover(here, host)
        for runner in list(here.site.runners.values()):
            if here.holds(runner):
                readied.regain(here, runner)
                workshop.work(here, runner)
                intrusion.work(here, runner)
                rounds.act(here, runner)
        for runner in here.runners:
            kit.taps.spot(here, runner, intrusion.spots)
        guardian.play(here)
        reprisals.play(here)
        viruses.play(here)

    def next_turn(self, here: Here) -> int | None:
        wanted = [*guardian.turns_wanted(here), *viruses.turns_wanted(here)]
        wanted += [each.acts_at for each in here.system.hunters.values()]
        wanted += [here.system.retries_at] * bool(here.system.parked)
        wanted += [host.mind.heals_at for host in parties.hosts(here) if host.mind and any(host.mind.damage.values())]
        for runner in here.site.runners.values():
            sheet = runner.sheet
            wanted += [job.due for job in (sheet.project, rounds.job(runner)) if job]
            wanted += [sheet.regains_at] * readied.regaining(here, sheet)
            wanted += [sheet.run.busy_until - 1] * (not self.can_act(here, runner))
        return min(wanted, default=None)

    def can_act(self, here: Here, runner: Hacker) -> bool:
        return runner.sheet.run.busy_until <= here.turn + 1

    def exposed(self, here: Here, runner: Hacker) -> str:
        """A virus in their head is no reason, since it goes on working after they have jacked out."""
        foes = [each.name for each in here.system.hunters.values() if each.quarry == runner.id]
        foes += [other.name for other in here.runners if other.sheet.run.target == runner.id]
        return f"in sight of {foes[0]}" if foes else ""

    def came_home(self, here: Here, runner: Hacker) -> None:
        runner.sheet.run = Run()
        building.claim(runner.id, runner.sheet)

    def parcel(self, here: Here, parcel: Parcel[Courier]) -> None:
        viruses.receive(here, parcel.body)

    def packet_sent(self, here: Here, packet: Packet, suspicion: int) -> None:
        packet.lock += 2 * suspicion

    def shelve(self, here: Here, file: prep.File) -> None:
        file.at = "core" if file.at == "core" else "system"

    def largest_die(self, here: Here, runner: Hacker | None) -> int:
        """Per cent is rolled only for a dummy barrier."""
        return 100 if runner and any(here.catalogue[name].dummy for name in runner.sheet.gear) else self.dice[""]

    def threat(self, here: Here, runner: Hacker) -> float:
        """A guardian who is after them is as bad as the system's rating."""
        hunted = here.system.guardian and here.system.guardian.quarry == runner.id
        return kit.outfitting.difficulty(here, here.id) / 30 if hunted and runner.jacked_in else 0

    def peril(self, runner: Hacker) -> float:
        sheet = runner.sheet
        return 1 - min(parties.score(sheet, "int") / sheet.intelligence, parties.score(sheet, "wis") / sheet.wisdom)


RULES = Portfolio()

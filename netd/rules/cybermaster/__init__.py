"""Cybermaster: percentile skills, RUN points, and nodes in four layers of ICE."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from netd.core import orders, prep
from netd.core.orders import Verbs
from netd.core.ruleset import MergeByKeys, RuleSet
from netd.core.state import Packet, Parcel
from netd.rules import kit
from netd.rules.cybermaster import (
    breakers,
    brushes,
    checks,
    combat,
    deck,
    drawing,
    gm,
    harm,
    home,
    layers,
    loot,
    outfitting,
    programs,
    recovery,
    reprisals,
    scenes,
    sentries,
    sheets,
    subroutines,
    traffic,
    travel,
    viruses,
)
from netd.rules.cybermaster import ice as ices
from netd.rules.cybermaster.events import Events
from netd.rules.cybermaster.shapes import ICE_KINDS, PROGRAM_KINDS, Fort, Gear, Settings, World
from netd.rules.cybermaster.state import Here, Message, Node, Payment, Probe, Runner, Salvage, Sheet, Tag
from netd.rules.kit import merging
from netd.rules.kit.merging import Written
from netwire.v1.prep_pb2 import Brush, Piece
from netwire.v1.view_pb2 import Scene


class Cybermaster(RuleSet[Sheet, Node, Message, Gear, Settings]):
    data_package = __name__
    sheet_shape = Sheet
    system_shape = Node
    fort_shape = Fort
    gear_shape = Gear
    settings_shape = Settings
    own_gear = kit.catalogue.NOT_FOR_SALE
    events = Events
    parcel_shape = Message
    # Offers come in this order, so a breaker is offered ahead of bare hands.
    verbs = Verbs(
        breakers.verbs,
        combat.verbs,
        travel.verbs,
        travel.comparing,
        loot.verbs,
        traffic.verbs,
        viruses.verbs,
        programs.verbs,
        kit.files.held_verbs(subroutines.spring, locked="Pick the lock, or find its key or the right chip."),
        home.verbs,
        outfitting.verbs,
    )
    gm_verbs = gm.verbs
    dice: ClassVar[Mapping[str, int]] = {"": 100}

    check_fort = staticmethod(checks.check_fort)
    check_sheet = staticmethod(checks.check_sheet)
    check_gear = staticmethod(checks.check_gear)
    check_settings = staticmethod(reprisals.check_settings)
    generate = staticmethod(drawing.draw)
    leaving = staticmethod(travel.leaving)
    land = staticmethod(harm.land)
    deserted = staticmethod(gm.hand_back)
    came_home = staticmethod(recovery.came_home)
    trace_hop = staticmethod(subroutines.trace_hop)
    trace_ended = staticmethod(subroutines.trace_ended)
    trace_reported = staticmethod(kit.meddling.report)
    packet_delivered = staticmethod(traffic.MEDDLING.accepts)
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

    def build(self, prep: prep.Fort | prep.Ldl, world: World) -> Node:
        return layers.build(prep, world) if isinstance(prep, Fort) else Node()

    def equip(self, sheet: Sheet, world: World) -> None:
        sheet.programs += [name for name in sheet.loaded if name not in sheet.programs]

    def appraise(self, fort: Fort, world: World) -> list[str]:
        node = self.build(fort, world)
        cards = [world.catalogue[ice.program] for ice in node.ice]
        return [
            f"Difficulty {node.difficulty}: {world.settings.difficulties[node.difficulty]}",
            f"{len(cards)} ICE, {sum(card.black for card in cards)} of it black",
            f"Total power {sum(card.power for card in cards)}",
        ]

    def brushes(self, world: World) -> list[Brush]:
        return list(brushes.BRUSHES)

    def paint(self, fort: dict[str, Any], square: str, brush: str, value: str) -> None:
        brushes.paint(fort, square, brush, value)

    def merge_fort(self, base: Written, mine: Written, theirs: Written, by_keys: MergeByKeys) -> Written:
        return merging.merge(base, mine, theirs, by_keys, "data_forts")

    def sketch(self, fort: dict[str, Any]) -> Scene:
        return brushes.plan(fort).sketch()

    def pieces(self, fort: dict[str, Any]) -> Iterable[Piece]:
        return brushes.plan(fort).pieces()

    def figures(self, gear: Gear) -> dict[str, int | float | str]:
        found: dict[str, int | float | str] = {"kind": f"{'black ' * gear.black}{gear.kind}"}
        if gear.kind in (*ICE_KINDS, "breaker"):
            found["strength"] = gear.random_power or gear.power
        if gear.kind in PROGRAM_KINDS:
            found["mu"] = 1
        if gear.cost:
            found |= {"cost": gear.cost, "street": gear.street}
        if gear.subroutines:
            found["subroutines"] = ", ".join(gear.subroutines)
        return found

    def remotes(self, system: Node) -> list[str]:
        return [name for vault in system.data_forts.values() for name in vault.remotes]

    def play(self, here: Here) -> None:
        ices.upkeep(here)
        viruses.play(here)
        for runner in list(here.site.runners.values()):
            if here.holds(runner):
                self._play_runner(here, runner)
        combat.press(here)
        sentries.play(here)
        for runner in here.runners:
            breakers.finish(here, runner)
        for runner in here.runners:
            self._look_round(here, runner)
        ices.upkeep(here)

    def _play_runner(self, here: Here, runner: Runner) -> None:
        if not runner.jacked_in:
            recovery.mend(here, runner)
        if not runner.sheet.run.route and runner.sheet.run.busy_until <= here.turn:
            orders.act(here, runner, action=1)
        if harm.in_play(here, runner) and runner.sheet.run.route:
            travel.follow_route(here, runner)

    def _look_round(self, here: Here, runner: Runner) -> None:
        if runner.queue:  # so that the node sleeps until the standing order's turn
            runner.resting_until = max(runner.resting_until, runner.sheet.run.busy_until)
        kit.taps.spot(here, runner, traffic.spots)
        if here.is_fort and deck.has(here.world, runner.sheet, "shows-ice"):
            ices.expose(here, runner.id, list(layers.in_reach(here, runner).values()))

    def next_turn(self, here: Here) -> int | None:
        turns: list[int | None] = [*sentries.next_turns(here), *(each.works_at for each in here.system.infections)]
        turns += reprisals.next_turns(here)
        turns += [ice.down_until for ice in here.system.ice if ice.down_until]
        for runner in here.site.runners.values():
            run = runner.sheet.run
            if not runner.jacked_in:
                turns.append(recovery.next_turn(here, runner.sheet))
            elif not self.can_act(here, runner):
                turns.append(here.turn + 1 if run.route else run.busy_until - 1)
        return min((turn for turn in turns if turn is not None), default=None)

    def can_act(self, here: Here, runner: Runner) -> bool:
        run = runner.sheet.run
        return not (run.route or run.job) and run.busy_until <= here.turn + 1

    def notices(self, here: Here, runner: Runner) -> list[str]:
        if runner.sheet.run.route:
            return []
        found = [ice.id for ice in layers.in_reach(here, runner).values() if not ice.way]
        found += [each.id for each in layers.beside(here, runner.sheet.run.place) if each is not runner]
        if runner.queue:  # traffic stops a runner who is waiting for it, and not one who is at work
            return found + [each for each in runner.noticed if each.startswith("packet-")]
        return found + [packet.id for packet in kit.taps.in_view(here, runner)]

    def why_stop(self, here: Here, runner: Runner, noticed: str) -> str:
        return "a sentry has come into view" if ices.find(here, noticed) else super().why_stop(here, runner, noticed)

    def exposed(self, here: Here, runner: Runner) -> str:
        foes = [ices.name(here, ice) for ice in layers.standing(here) if here.holds(runner) and not ice.way]
        foes += map(here.world.runner_name, runner.sheet.run.duels)
        return f"in sight of {foes[0]}" if foes else ""

    def arrived(self, here: Here, runner: Runner, source: str) -> None:
        ices.upkeep(here)
        if not source:
            programs.open_boxes(here, runner)
        travel.arrived(here, runner, source)

    def parcel(self, here: Here, parcel: Parcel[Message]) -> None:
        runner = here.site.runners.get(parcel.runner)
        match parcel.body:
            case Probe() as probe if here.online:
                programs.answer_probe(here, probe)
            case Tag() as tag if runner and not runner.sheet.dead:
                subroutines.tagged(here, runner, tag)
            case Payment(amount=amount, virus=virus) if runner:
                kit.money.move(here, runner, amount, "theft")
                here.tell(Events.paid, f"{virus} pays {runner.name} {amount:,}.", runner)
            case Salvage(files=files) if runner:
                for file in files:
                    kit.files.copy(here, runner, file, source=parcel.source)

    def packet_sent(self, here: Here, packet: Packet, suspicion: int) -> None:
        traffic.mark_packet(here, packet)
        packet.stealth += suspicion

    def threat(self, here: Here, runner: Runner) -> float:
        return combat.threat(here, runner)

    def peril(self, runner: Runner) -> float:
        return harm.peril(runner.sheet)


RULES = Cybermaster()

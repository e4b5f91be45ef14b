"""Cyberpunk 2020 as a rule set: each moment that netd asks about, handed to the part of the rules that it concerns."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any, ClassVar

from netd.core.imports import Intake
from netd.core.orders import Verbs
from netd.core.prep import File, Ldl
from netd.core.prep import Fort as AnyFort
from netd.core.ruleset import MergeByKeys, RuleSet
from netd.core.shapes import Problem
from netd.core.state import Packet, Parcel, Trace
from netd.rules import kit
from netd.rules.cp2020 import features
from netd.rules.cp2020.actions import billing, detection, upkeep
from netd.rules.cp2020.authoring import brushes, designs, generator, overlaying, sketches, validation
from netd.rules.cp2020.authoring.importers import export, formats
from netd.rules.cp2020.casting import effect_registry, targets
from netd.rules.cp2020.effects import bodies
from netd.rules.cp2020.hunt import reprisals, suspicion, transfers
from netd.rules.cp2020.mechanics import building, deck, grid, sight, tracing
from netd.rules.cp2020.mechanics.checks import Checks
from netd.rules.cp2020.model import Events, Fort, Program, Settings, conditions, hooks, programs
from netd.rules.cp2020.model.hunt_shapes import Advert, Inquiry, RoamingProgram, Word
from netd.rules.cp2020.model.state import Hacker, Here, Officer, Presence, Rescue, Run, Sheet, System, Tracer, World
from netd.rules.cp2020.play import exposure, gm, npcs, piloting, threats, turn
from netd.rules.cp2020.views import gauges, scene, sheet
from netd.rules.cp2020.workshop import market
from netwire.v1.view_pb2 import Row, Section


class Cp2020(RuleSet[Sheet, System, Any, Program, Settings]):
    data_package = "netd.rules.cp2020"
    sheet_shape = Sheet
    system_shape = System
    fort_shape = Fort
    gear_shape = Program
    own_gear = kit.catalogue.NOT_FOR_SALE
    settings_shape = Settings
    parcel_shape: Any = Tracer | RoamingProgram | Word | Inquiry | Advert | Rescue | Officer
    not_on_sheet: ClassVar = {"presence": True, "hunt": {"stirred"}}
    currency = "eb"
    events = Events
    checks: Checks = Checks()
    dice: ClassVar[Mapping[str, int]] = {
        **dict.fromkeys(["", "scam", "save", "log off", "initiative", "trace"], 10),
        **dict.fromkeys(["crashes", "cellular call"], 100),
    }
    export_formats = ("cybersmily",)
    packets_in_forts = True
    ratings = generator.DIFFICULTIES
    verbs: ClassVar[Verbs] = features.verbs(for_gm=False)
    gm_verbs: ClassVar[Verbs] = features.verbs(for_gm=True)

    # Each of these is one function's to answer.
    check_sheet = staticmethod(validation.check_sheet)
    appraise = staticmethod(validation.appraise)
    threat = staticmethod(threats.threat)
    check_flow = staticmethod(suspicion.check_flow)
    sketch = staticmethod(sketches.sketch)
    pieces = staticmethod(sketches.pieces)
    brushes = staticmethod(brushes.brushes)
    generate = staticmethod(generator.rated)
    roll_up = staticmethod(generator.fast)
    import_companions = staticmethod(formats.companions)
    play = staticmethod(turn.play)
    next_turn = staticmethod(turn.next_turn)
    trace_hop = staticmethod(tracing.hop)
    notices = staticmethod(scene.notices)
    exposed = staticmethod(exposure.exposed)
    land = staticmethod(bodies.land)
    deserted = staticmethod(gm.hand_back)
    harden = staticmethod(reprisals.harden)
    recode = staticmethod(reprisals.recode)
    hunter_name = staticmethod(reprisals.hunter_name)
    hunter_attacks = staticmethod(reprisals.hunter_attacks)
    hunter_leaves = staticmethod(reprisals.hunter_leaves)
    ambushes = staticmethod(reprisals.ambushes)
    tally = staticmethod(gauges.tally)
    gauges = staticmethod(gauges.gauges)
    tips = staticmethod(scene.tips)
    scene = staticmethod(scene.draw)
    loadout = staticmethod(sheet.loadout)

    def build(self, prep: AnyFort | Ldl, world: World) -> System:
        if isinstance(prep, Fort):
            return building.fort(prep, building.id_of(prep, world), world)
        assert isinstance(prep, Ldl)
        return building.city(prep)

    def equip(self, sheet: Sheet, world: World) -> None:
        hooks.equip.fire(sheet, world)
        programs.complete(world.catalogue, deck.owned(sheet))
        sheet.nearby = sheet.nearby or deepcopy(world.settings.street_remotes)

    def remotes(self, system: System) -> list[str]:
        return [remote.id for remote in system.remotes]

    def check_fort(self, fort: Fort, world: World) -> Iterable[Problem]:
        return [
            *validation.check_fort(fort, world),
            *validation.check_imports(fort, world),
            *transfers.check_refuge(fort, world),
            *market.check_licences(fort.files, world),
        ]

    def check_gear(self, gear: Program, world: World) -> Iterable[Problem]:
        return validation.check_program(gear, world)

    def check_settings(self, world: World) -> Iterable[Problem]:
        return [*validation.check_settings(world), *suspicion.check_settings(world), *reprisals.check_settings(world)]

    def paint(self, fort: dict[str, Any], square: str, brush: str, value: str) -> None:
        brushes.paint(fort, square, brush, value)

    def unpaint(self, fort: dict[str, Any], path: tuple[str, ...]) -> None:
        brushes.unpaint(fort, path)

    def merge_fort(
        self, base: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any], by_keys: MergeByKeys
    ) -> dict[str, Any]:
        return overlaying.merge(base, mine, theirs, by_keys)

    def appraise_gear(self, gear: Program, world: World) -> list[str]:
        return designs.appraise(gear)

    def vocabularies(self, world: World) -> Mapping[str, Mapping[str, str]]:
        return designs.vocabularies(world)

    def sorts(self, gear: Program) -> Iterable[str]:
        return gear.functions

    def has_gear(self, name: str, world: World) -> bool:
        return bool(programs.find(world.catalogue, name))

    def import_file(self, intake: Intake) -> None:
        formats.read(intake, self.generate)

    def export_fort(self, fort: AnyFort, form: str, world: World) -> tuple[Any, list[str]]:
        assert isinstance(fort, Fort)
        return export.cybersmily(fort, world)

    def figures(self, gear: Program) -> dict[str, int | float | str]:
        return {"class": ", ".join(gear.functions), "strength": gear.strength, "mu": gear.mu, "cost": gear.cost}

    def describe(self, gear: Program) -> tuple[str, Iterable[str]]:
        return programs.kind_of(gear), (f"STR {gear.strength}", f"{gear.mu} MU")

    def can_act(self, here: Here, runner: Hacker) -> bool:
        return not conditions.helpless(runner.sheet)

    def arrived(self, here: Here, runner: Hacker, source: str) -> None:
        system = here.system
        if here.is_fort:  # by a private LDL, at a terminal, or from the city
            ways_in = (each for each in system.fixtures if (each.to == source if source else each.kind == "terminal"))
            at = next((each.at for each in ways_in), system.entrance)
        else:
            at = here.world.forts[source].square if source in here.world.forts else here.prep.square
        runner.sheet.presence = Presence(at=at, since=here.turn)
        built = grid.as_built(system)
        sight.look(here, runner, *(built.facade if at in built.outside else ()))
        npcs.meet_patrol(here, runner)
        hooks.arrived.fire(here, runner, source)

    def leaving(self, here: Here, runner: Hacker) -> None:
        hooks.leaving.fire(here, runner)
        detection.forget(here, runner)
        upkeep.runner_gone(here, runner)
        for copy, _ in deck.loaded(runner):
            copy.marks.pop("grown", None)
            copy.up = copy.up and bool(programs.spec(here.catalogue, copy).while_up or copy.cargo)
        runner.sheet.presence = Presence(at=runner.sheet.presence.at, since=here.turn)

    def run_ending(self, here: Here, runner: Hacker) -> None:
        hooks.run_ending.fire(here, runner)
        billing.close_account(here, runner)

    def came_home(self, here: Here, runner: Hacker) -> None:
        conditions.end(runner.sheet, "run")
        for copy, _ in deck.loaded(runner):
            conditions.end(copy, "run")
        runner.sheet.run, runner.sheet.presence = Run(), Presence()
        hooks.came_home.fire(here, runner)

    def parcel(self, here: Here, parcel: Parcel[Any]) -> None:
        tracer = parcel.body
        if isinstance(tracer, Tracer) and tracer.copy and parcel.runner:
            victim = targets.body_of(here.site.runners[parcel.runner])
            use = effect_registry.Use(here, tracer.copy, victim, words=tracer.entry, hit=True)
            effect_registry.apply(use, use.program.on_trace)
        hooks.parcel.fire(here, parcel)

    def trace_ended(self, here: Here, trace: Trace[Any]) -> None:
        hooks.trace_ended.fire(here, trace)
        tracing.ended(here, trace)

    def trace_reported(self, here: Here, trace: Trace[Any], asker: Hacker | None) -> None:
        hooks.trace_reported.fire(here, trace, asker)

    def packet_sent(self, here: Here, packet: Packet, suspicion: int) -> None:
        hooks.packet_sent.fire(here, packet, suspicion)

    def packet_delivered(self, here: Here, packet: Packet) -> bool:
        return all(hooks.packet_delivered.each(here, packet))

    def shelve(self, here: Here, file: File) -> None:
        file.at = building.free_memory(here.system, file.size) or here.system.entrance

    def sheet(self, here: Here, runner: Hacker) -> list[Section]:
        return sheet.sections(here, runner, self.stat_rows(here, runner))

    def stat_rows(self, here: Here, runner: Hacker) -> list[Row]:
        return sheet.d10_stats(here, runner)

    def steerable(self, here: Here, runner: Hacker) -> list[str]:
        return [copy.id for copy in piloting.steerable(here, runner)]

    def largest_die(self, here: Here, runner: Hacker | None) -> int:
        """Per cent is rolled only for a corrupted program, and for a cellular call."""
        copies = programs.unfold(deck.owned(runner.sheet) if runner else here.system.ice)
        flaky = any(conditions.get(copy, "flaky") for copy, _ in copies)
        return 100 if flaky or (runner and runner.sheet.deck.case == "cellular") else self.dice[""]

    def peril(self, runner: Hacker) -> float:
        sinking = conditions.count(runner.sheet, "draining", "choking")
        return 1 if sinking else min(1, runner.sheet.wounds / self.checks.mortal_at(runner))

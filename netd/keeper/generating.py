"""Generating forts in a running Net. They alone come into play: the GM's other edits wait for `apply`."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import trio

from netd import rules as rule_sets
from netd.campaign.generating import generate
from netd.campaign.load import Campaign
from netd.core.events import Events
from netd.core.listings import Directory
from netd.core.shapes import dump
from netd.keeper import controls, popups, world_versions
from netd.keeper.keeper import Keeper
from netwire import rpcs
from netwire.v1.gm_pb2 import Nothing, PopupRequest
from netwire.v1.internal_pb2 import WorldVersion
from netwire.v1.prep_pb2 import Generated, GenerateRequest, MadePopup, NewPopup, Ratings, Timing
from netwire.wire import Service, Unreachable

_START_S = 20


def service(folder: Path, keeper: Keeper, read_prep: Callable[[], Campaign]) -> Service:
    game, one_at_a_time = keeper.game, trio.Lock()

    async def ratings(_: Nothing, key: str) -> Ratings:
        return Ratings(names=rule_sets.find(game.world.rules).ratings)

    async def make(request: GenerateRequest, key: str) -> Generated:
        async with one_at_a_time:
            made, campaign = await trio.to_thread.run_sync(generate, folder, request, game.world, read_prep)
            game.forget_undone()
            game.adopt(_with_forts(game.world_version, campaign, [fort.id for fort in made.forts]))
        opening = bool(request.length and not request.cron)
        for fort in made.forts:
            game.note(campaign.world.city(fort.id), Events.gm, f"The GM adds {fort.name} to the Net.")
            try:
                if opening:
                    controls.set_popup(game, PopupRequest(system=fort.id, length=request.length), keeper.clock.is_lost)
            except ValueError as error:  # its city is offline
                made.warnings.append(str(error))
        game.wake_watchers()
        await keeper.gm.settle()
        with trio.move_on_after(_START_S):
            for fort in made.forts:
                try:
                    fort.online = fort.id not in game.ledger.offline and bool(await keeper.clock.hosts.locate(fort.id))
                except Unreachable as error:
                    made.warnings.append(str(error))
        return made

    async def plan(request: Timing, key: str) -> Timing:
        return popups.plan(keeper, request)

    async def make_popup(request: NewPopup, key: str) -> MadePopup:
        return await popups.make(folder, keeper, request, lambda wanted: make(wanted, key))

    return {rpcs.PREP_PLAN: plan, rpcs.PREP_POPUP: make_popup, rpcs.PREP_RATINGS: ratings, rpcs.PREP_GENERATE: make}


def _with_forts(last: WorldVersion, campaign: Campaign, names: list[str]) -> WorldVersion:
    rules, world = campaign.rules, world_versions.atlas_of(last).world
    forts = dict(world.forts) | {name: campaign.world.forts[name] for name in names}
    # In the folder's order, so that where nothing else has changed, `apply` finds nothing to do.
    ordered = Directory.of({name: forts[name] for name in campaign.world.forts if name in forts} | forts)
    preps = {name: campaign.preps.stored(name) for name in names}
    catalogue = campaign.world.catalogue | world.catalogue  # they may run programs that are not in play yet
    stored = dump(rules.world_shape, replace(world, forts=ordered, catalogue=catalogue))
    return WorldVersion(
        rules=last.rules, world=stored, preps={**last.preps, **preps}, sheets=last.sheets, story=last.story
    )

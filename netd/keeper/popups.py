"""Making a pop-up in one step. Its window is written into the prep, and that edit alone comes into play."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path

import trio

from netd import rules as rule_sets
from netd.campaign import editing, timings
from netd.core.events import Events
from netd.core.names import listed
from netd.core.prep import Fort
from netd.core.shapes import dump, load, read
from netd.core.timing import Window
from netd.keeper import controls, world_versions
from netd.keeper.keeper import Keeper
from netd.keeper.timetable import Timer
from netwire.v1.gm_pb2 import GmOrderRequest
from netwire.v1.internal_pb2 import WorldVersion
from netwire.v1.prep_pb2 import Change, EditRequest, Generated, GenerateRequest, MadePopup, NewPopup, Subject, Timing
from netwire.wire import Refused


def plan(keeper: Keeper, timing: Timing) -> Timing:
    return timings.plan(timing, keeper.game.world.date(keeper.game.ledger.turn), keeper.game.wall())


async def make(
    folder: Path, keeper: Keeper, request: NewPopup, generate: Callable[[GenerateRequest], Awaitable[Generated]]
) -> MadePopup:
    """Raises ValueError, having changed nothing."""
    game, wanted = keeper.game, request.generate
    if bool(request.fort) == request.HasField("generate") or wanted.fill > 1 or wanted.cron or wanted.length:
        raise ValueError("Either choose a fort for the pop-up, or give the city of one that is to be generated.")
    when, window = _window(keeper, request.when)
    named = map(keeper.seats.runner_named, request.runners)
    runners = list(dict.fromkeys([*named, *game.world.party * request.everyone]))
    made = MadePopup(when=when, fort=Generated.Fort(name=wanted.name))
    if request.fort:
        if (name := controls.system_named(game, request.fort)) not in game.world.forts:
            raise ValueError(f"{name} is a city. Choose one of its forts.")
        made.fort.id, made.fort.name = name, game.world.forts[name].name
        timer = Timer(kind="popup", target=name, schedule=window)
        made.warnings.extend(controls.closing_warnings(game, game.world, [timer]))
    elif not request.dry_run:
        wanted.popup = True
        generated = await generate(wanted)
        made.MergeFrom(MadePopup(fort=generated.forts[0], warnings=generated.warnings))
    names = listed([game.world.runner_name(each) for each in runners])
    learns = f"{names} will know its address{' and its schedule' * request.with_schedule}."
    made.summary = f"{made.fort.name} is a pop-up. {when.words}. {learns if runners else 'Nobody is told of it.'}"
    if not request.dry_run:
        await _schedule(folder, keeper, made, window)
        await _tell(keeper, made, runners, ["address", *["schedule"] * request.with_schedule])
    return made


def _window(keeper: Keeper, wanted: Timing) -> tuple[Timing, Window]:
    if not wanted.lasts:
        raise ValueError("Say how long it stays open, such as 90s.")
    if not (wanted.repeat or wanted.cron or wanted.at):
        wanted = Timing(repeat=Timing.AFTER, after="0s", lasts=wanted.lasts, zone=wanted.zone)
    when = plan(keeper, wanted)
    window = read(Window, {key: getattr(when, key) or None for key in ("cron", "at", "zone", "lasts")})
    timer = Timer(kind="popup", target="", schedule=window)
    timer.seek(keeper.game.world, keeper.game.now.on(timer.wall_clock) - timer.lasts)
    if timer.next is None:
        raise ValueError("That window is over already.")
    return when, window


async def _schedule(folder: Path, keeper: Keeper, made: MadePopup, window: Window) -> None:
    game, name = keeper.game, made.fort.id
    if window not in game.world.forts[name].windows:
        added = Change(path=["windows", "+"], value=made.when.yaml, yaml=True)
        request = EditRequest(subject=Subject(kind="fort", id=name), changes=[added], save=True)
        made.fort.file = (await trio.to_thread.run_sync(editing.edit, folder, request)).file
        game.forget_undone()
        game.adopt(_with_window(game.world_version, name, window))
        game.note(game.world.city(name), Events.gm, f"The GM makes {made.fort.name} a pop-up. {made.when.words}.")
        game.wake_watchers()
    await keeper.gm.settle()
    made.fort.popup, made.fort.online = True, name not in game.ledger.offline


def _with_window(last: WorldVersion, name: str, window: Window) -> WorldVersion:
    rules, world = rule_sets.find(last.rules), world_versions.atlas_of(last).world
    fort: Fort = load(rules.fort_shape, last.preps[name])
    fort.popup, fort.windows = True, [*fort.windows, window]
    forts = world.forts.plus({name: replace(world.forts[name], popup=True, windows=fort.windows)})
    version = WorldVersion()
    version.CopyFrom(last)
    version.world = dump(rules.world_shape, replace(world, forts=forts))
    version.preps[name] = dump(rules.fort_shape, fort)
    return version


async def _tell(keeper: Keeper, made: MadePopup, runners: list[str], secrets: list[str]) -> None:
    for runner in runners:
        try:
            for secret in secrets:
                await keeper.gm.order(GmOrderRequest(runner=runner, text=f"give {secret} {made.fort.id}"))
        except (ValueError, Refused) as error:
            made.warnings.append(f"{keeper.game.world.runner_name(runner)} was not told: {error}")

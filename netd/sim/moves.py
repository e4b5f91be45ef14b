"""Random play by a GM and players. Each move waits for the clock to settle, so a seed gives the same inputs."""

import random
from collections.abc import Callable
from contextlib import suppress

import jackin
from jackin import Offer, View
from netd.core.prep import World
from netwire.v1.gm_pb2 import NetStatus

_STORY_MOVES = 3
_STILL_RATE = 1e-9  # of a calendar that is to follow the real wall clock, and yet give the same play each time


async def play_at_random(
    world: World,
    gm: jackin.Gm,
    players: list[jackin.Player],
    rng: random.Random,
    moves: int,
    pass_wall_time: Callable[[float], None] | None = None,
) -> None:
    """With `pass_wall_time`, the Net's wall clock moves only when that is called."""
    for _ in range(moves):
        status = await settled(gm)
        with suppress(jackin.Refused):
            if (chance := rng.random()) < 0.2:
                await _gm_move(world, gm, status, rng)
            elif chance < 0.35:
                await _time_move(world, gm, status, rng, pass_wall_time)
            else:
                await _player_move(players, status, rng)
    await settled(gm)


async def let_packets_fly(world: World, gm: jackin.Gm) -> None:
    """Long enough for the nodes to pass a lease from one to the next."""
    for name, flow in list(world.flows.items())[:1]:
        with suppress(jackin.Refused):
            await gm.order(f"send {name}", system=flow.source)
        await settled(gm)
    await gm.advance("20s")
    await settled(gm)


async def meddle_with_story(gm: jackin.Gm, rng: random.Random) -> None:
    """Sets flags, fires, delays and cancels triggers, and takes some of that back."""
    for _ in range(_STORY_MOVES):
        story = await gm.story()
        lines = [f"flag {'clear' if each.set else 'set'} {each.id}" for each in story.flags]
        lines += [f"trigger {action}" for each in story.pending for action in _with_pending(each.id)]
        lines += [f"trigger fire {each.id}" for each in story.triggers[-1:]]
        if not lines:
            return
        with suppress(jackin.Refused):
            await gm.do(rng.choice([*lines, "undo"]))
        await settled(gm)


def _with_pending(firing: str) -> list[str]:
    return [f"fire {firing}", f"delay {firing} 5s", f"cancel {firing}"]


async def settled(gm: jackin.Gm) -> NetStatus:
    while not (status := await gm.status(jackin.SETTLED)).settled:
        pass
    return status


async def _gm_move(world: World, gm: jackin.Gm, status: NetStatus, rng: random.Random) -> None:
    line = max((runner.line for runner in status.runners), key=len)
    match rng.choice(["rewind", "popup", "link", "packet", "packet", "advance"]):
        case "rewind":
            await gm.rewind(rng.randint(1, 4))
        case "popup" if popups := [name for name, fort in world.forts.items() if fort.popup]:
            await gm.popup("open", rng.choice(popups), f"{rng.randint(2, 8)}s")
        case "link" if len(line) > 1:
            await gm.cut(*line[:2])
            await settled(gm)
            await gm.restore(*line[:2])
        case "packet" if world.flows:
            name = rng.choice(list(world.flows))
            await gm.order(f"send {name}", system=world.flows[name].source)
        case _:
            await gm.advance(f"{rng.randint(1, 3)}s")


async def _time_move(
    world: World, gm: jackin.Gm, status: NetStatus, rng: random.Random, pass_wall_time: Callable[[float], None] | None
) -> None:
    match rng.choice(["undo", "undo", "away", "pace"]):
        case "undo" if deeds := await gm.history():
            await gm.undo(rng.choice(deeds[:4]).number)
            if rng.random() < 0.5:
                await settled(gm)
                await gm.redo()
        case "away":
            await gm.mark_away(rng.choice(status.runners).id)
        case _ if status.tempo.pace == "downtime" and rng.random() < 0.5:
            await gm.clock(pace="table")
        case _:
            opened, rate = rng.choice(["all", *world.forts]), 1 if pass_wall_time else _STILL_RATE
            await gm.clock(pace="downtime", away_s=0, open=[opened], rate=rate)
            if pass_wall_time:
                await settled(gm)
                pass_wall_time(rng.choice([5, 700]))
                await gm.clock()


async def _player_move(players: list[jackin.Player], status: NetStatus, rng: random.Random) -> None:
    """One order, mostly with a purpose, from whomever the turn is waiting for."""
    awaited = {each.id for each in status.runners if each.name in status.waiting_for}
    player = rng.choice([each for each in players if each.view.runner in awaited] or players)
    view = await player.look()
    if view.HasField("question"):
        await player.answer(view.question.default, until=jackin.SETTLED)
    else:
        await player.order(_choose(view, rng), until=jackin.SETTLED)


def _choose(view: View, rng: random.Random) -> str:
    purposeful = [each for each in view.offers if each.intent not in (Offer.NONE, Offer.JACK_OUT, Offer.WAIT)]
    offer = rng.choice(purposeful if purposeful and rng.random() < 0.8 else view.offers or [Offer(line="wait")])
    return f"{offer.line} {rng.choice(offer.blank.choices or [offer.blank.example])}"

"""Random play by a GM and players. Each move waits for the clock to settle, so a seed gives the same inputs."""

import random
from collections.abc import Callable
from contextlib import suppress
from itertools import islice

import jackin
from jackin import Offer, View
from netd.core.names import slug
from netd.core.prep import World
from netwire.v1.gm_pb2 import NetStatus

_DEALINGS = ("mail", "post", "give")
_EARNINGS = ("accept", "deliver", "fence")
_FORTS_TRIED = 5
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
            if (chance := rng.random()) < 0.16:
                await _gm_move(world, gm, status, rng)
            elif chance < 0.32:
                await _story_move(world, gm, status, rng)
            elif chance < 0.44:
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


async def _story_move(world: World, gm: jackin.Gm, status: NetStatus, rng: random.Random) -> None:
    """One of the GM's lines. Each sort that the campaign has anything for is as likely as any other."""
    story, runner = await gm.story(), rng.choice(status.runners).id
    npcs, forts = [each.id for each in status.runners if each.npc], list(islice(world.forts, _FORTS_TRIED))
    sorts = [
        [f"flag {'clear' if each.set else 'set'} {each.id}" for each in story.flags],
        [f"trigger {action}" for each in story.pending for action in (f"fire {each.id}", f"cancel {each.id}")]
        + [f"trigger delay {each.id} 5s" for each in story.pending]
        + [f"trigger fire {each.id} for {runner}" for each in story.triggers[-1:]],
        [f"heat {slug(world.forts[each].owner) or each} {runner} +4" for each in forts if story.heat_active],
        [f"runner {runner} pay {rng.choice([100, -30])}", f"runner {runner} mail Call me."]
        + [f"system {each} post Work wanted." for each in world.forts.boards[:1]],
        [f"errand {npc} {fort}" for npc in npcs for fort in forts] + [f"errand stop {npc}" for npc in npcs],
        ["clock jump 5m"] * bool(npcs),
        [f"job {'open' if each.state != 'accepted' else 'withdraw'} {each.id}" for each in story.jobs],
    ]
    await gm.do(rng.choice(rng.choice([lines for lines in sorts if lines])))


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
    purposeful = [each for each in view.offers if each.purpose not in (Offer.NONE, Offer.JACK_OUT, Offer.WAIT)]
    likelier = (  # than their number would make them, or a short play would never get as far as being paid
        ([each for each in view.offers if each.line.split()[0] in _EARNINGS], 0.7),
        ([each for each in view.offers if each.line.split()[0] in _DEALINGS], 0.12),
        ([each for each in purposeful if each.purpose in (Offer.JACK_IN, Offer.TAKE)], 0.6),
        (purposeful, 0.8),
    )
    among = next((offers for offers, chance in likelier if offers and rng.random() < chance), view.offers)
    offer = rng.choice(among or [Offer(line="wait")])
    return f"{offer.line} {rng.choice(offer.blank.choices or [offer.blank.example])}"

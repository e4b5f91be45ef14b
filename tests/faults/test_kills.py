"""kill -9 on real processes, during play. NETD_KILLS sets how many."""

import math
import os
import random
import socket
from contextlib import suppress

import psutil
import pytest
import trio

import jackin
from netd import sim
from netd.campaign.load import load
from netd.sim.moves import play_at_random
from netwire.bridge import GrpcWire
from netwire.invites import read_invite
from tests.faults.world import STORY
from tests.net.world import WORLD

KILLS = int(os.environ.get("NETD_KILLS", 20))
MOVES = 5  # between looks at the count of kills


def free_ports():
    """The first of two in a row, below those that the system hands out, so that nothing takes them meanwhile."""
    for port in random.sample(range(20_000, 30_000), 100):
        with (
            suppress(OSError),
            socket.create_server(("127.0.0.1", port)),
            socket.create_server(("127.0.0.1", port + 1)),
        ):
            return port
    raise OSError("No two ports in a row are free.")


async def seats(wire, address, key):
    gm = jackin.Gm(wire, address, key, patience_s=math.inf)
    players = [await gm.player(name) for name in ("edger", "vex")]
    for player in players:
        player.patience_s = math.inf
    return gm, players


@pytest.mark.long
@pytest.mark.parametrize("prep", [STORY, WORLD], ids=["story", "net"])
async def test_random_kills_leave_no_mark_on_the_log(open_campaign, prep):
    game, port = open_campaign(prep | {"seed": 7}), free_ports()
    keeper, campaign = game.up("--port", port), load(game.folder)
    killed, rounds = [], 0

    async def kill_at_random(keeper, rng):
        while len(killed) < KILLS:
            await trio.sleep(rng.uniform(0, 0.3))
            if len(killed) % 10 == 5:
                keeper.kill()
                keeper.wait()
                keeper = await trio.to_thread.run_sync(game.up, "--port", port)
                killed.append("keeper")
            elif nodes := [each for each in (await gm.status()).nodes if each.pid]:
                victim = rng.choice([each for each in nodes if each.id == "home"] * 3 + nodes)
                with suppress(psutil.NoSuchProcess):
                    if keeper in (process := psutil.Process(victim.pid)).parents():
                        process.kill()
                        killed.append(victim.id)

    invite, rng = read_invite(game.invite), random.Random(1)
    with GrpcWire() as wire, trio.fail_after(120 + 3 * KILLS):
        gm, players = await seats(wire, invite.address, invite.key)
        async with trio.open_nursery() as nursery:
            nursery.start_soon(kill_at_random, keeper, random.Random(2))
            while len(killed) < KILLS:
                await play_at_random(campaign.world, gm, players, rng, MOVES)
                rounds += 1
        log = await gm.log()
    assert game.json("audit")["problems"] == []
    async with sim.open_net(campaign) as quiet:
        gm, players = await seats(quiet.wire, quiet.address, quiet.gm_key)
        await play_at_random(campaign.world, gm, players, random.Random(1), MOVES * rounds)
        assert await gm.log() == log
    print(
        f"{len(killed)} kills, {killed.count('keeper')} of the keeper, in {MOVES * rounds} moves and {len(log)} events"
    )

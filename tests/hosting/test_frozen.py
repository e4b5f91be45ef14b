"""Processes that stop without dying."""

from contextlib import closing
from unittest.mock import AsyncMock

import psutil
import pytest
import trio

import jackin
from netd.campaign.load import load
from netd.core import limits
from netd.keeper.nomad.api import Nomad
from netd.keeper.nomad.hosts import NomadHosts
from netd.keeper.nomad.placement import Placement
from netwire import rpcs
from netwire.v1.internal_pb2 import Pass, Presence
from tests.hosting.callers import SMALL
from tests.processes import Campaign, alive

PROBE_S = 0.5


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    with closing(Campaign(tmp_path_factory.mktemp("game"), SMALL).tune({"limits.PROBE_S": PROBE_S})) as game:
        game.keeper = game.up()
        yield game


@pytest.fixture
def game(started):
    yield started
    started.run("rewind", started.json("status")["turn"])


async def pids(gm):
    return {each.id: each.pid for each in (await gm.status()).nodes}


@pytest.mark.parametrize("victim", ["shop", "home"], ids=["where the runner is", "where they jacked in"])
@pytest.mark.long
async def test_a_frozen_node_is_replaced_and_the_order_is_carried_out_once(game, victim):
    log = game.folder / "state" / "logs" / "_keeper.jsonl"
    earlier = len(log.read_text())
    async with jackin.connect_gm(game.invite) as gm:
        edger = await gm.player("edger")
        turn = (await edger.order("jack in; go shop")).turn
        (frozen := psutil.Process((await pids(gm))[victim])).suspend()
        try:
            view = await edger.order("copy prices")
            assert (view.turn, list(view.files), alive(frozen)) == (turn + 1, ["prices"], False)
        finally:
            alive(frozen) and frozen.kill()
        assert [each.kind for each in await gm.log()].count("file_copied") == 1
    assert '"node frozen"' in log.read_text()[earlier:]
    assert game.json("audit")["problems"] == []


async def test_a_net_that_sleeps_with_its_laptop_wakes_with_the_same_processes(game):
    async with jackin.connect_gm(game.invite) as gm:
        edger = await gm.player("edger")
        await edger.order("jack in")
        before, family = await pids(gm), [game.keeper, *game.keeper.children(recursive=True)]
        async with trio.open_nursery() as nursery:
            try:
                for each in family:
                    each.suspend()
                nursery.start_soon(edger.order, "go shop; copy prices")
                await trio.sleep((limits.PROBES_MISSED + 1) * PROBE_S)  # long enough to condemn a node, by the clock
            finally:
                for each in reversed(family):
                    each.resume()
        assert (list(edger.view.files), await pids(gm)) == (["prices"], before)


async def test_under_nomad_the_keeper_asks_once_for_a_silent_node_to_be_restarted(open_campaign, autojump_clock):
    folder, nomad = open_campaign(SMALL | {"hosts": {"den": {}}}).folder, AsyncMock(Nomad)
    nomad.read_job.return_value = {"Stop": True}
    hosts = NomadHosts(nomad, Placement(folder, load(folder)), "key", None)
    hosts.arrange(["home", "shop"], [])
    async with trio.open_nursery() as nursery:
        nursery.start_soon(hosts.run, Pass())
        for second in range(100):
            for node in ("home", "shop") if second < 10 else ("home",):
                await hosts.service()[rpcs.CALL_IN](Presence(node=node, host="den", pid=2, allocation=node), "key")
            await trio.sleep(1)
        nursery.cancel_scope.cancel()
    nomad.restart.assert_awaited_once_with("shop")
    assert hosts.faults() == ["shop on den has gone silent. See 'nomad job status'."]

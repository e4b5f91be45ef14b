"""A node that is lost holds the clock, until it returns or the GM declares it offline."""

import json

import pytest
import trio

import jackin
from netd import sim
from netd.keeper.audit import audit
from tests.net.world import WORLD
from tests.table import read_campaign


def lose(net, node):
    net.kill(node)
    net.lost.add(node)


def problems(net):
    net.keeper.game.commit()
    return audit(net.store, net.stores).problems


@pytest.fixture
async def net():
    async with sim.open_net(read_campaign(WORLD, 1)) as net:
        net.gm = jackin.Gm(net.wire, net.address, net.gm_key)
        yield net


async def kinds(net):
    return [each.kind for each in await net.gm.log()]


async def test_the_clock_waits_for_a_lost_node_and_says_so(net, autojump_clock):
    lose(net, "shop")
    status = await net.gm.advance("11m")
    assert (status.turn, list(status.faults)) == (600, ["The clock waits for shop. shop is lost."])
    net.lost.clear()
    await trio.sleep(5)
    assert ((await net.gm.status()).turn, (await kinds(net)).count("packet_delivered")) == (660, 1)


@pytest.mark.parametrize(("victim", "after"), [("shop", "599s"), ("mid", "601s"), ("mid", "603s"), ("bank", "605s")])
async def test_play_goes_on_without_it_and_what_it_held_is_there_when_it_returns(net, autojump_clock, victim, after):
    await net.gm.advance(after)
    lose(net, victim)
    assert (await net.gm.advance("10s")).faults
    assert not (await net.gm.popup("close", victim)).faults
    assert (await (await net.gm.player("edger")).order("jack in; go annex; jack out")).settled
    assert not problems(net)
    net.lost.clear()
    await net.gm.popup("open", victim)
    await net.gm.advance("5m")
    told = await kinds(net)
    assert told.count("packet_sent") == told.count("packet_delivered") >= 1
    assert not problems(net)


async def test_a_runner_in_a_lost_node_does_not_hold_up_the_others(net, autojump_clock):
    edger, vex = await net.gm.player("edger"), await net.gm.player("vex")
    await edger.order("jack in; go bank")
    lose(net, "bank")
    await net.gm.popup("close", "bank")
    assert (await vex.order("jack in; go shop")).at == "shop"
    net.lost.clear()
    await net.gm.popup("open", "bank")
    assert (await edger.look()).at == "bank"


def edit(net, node, change):
    store = net.stores[node]
    change(site := json.loads(store.site(store.last_beat)))
    with store.database:
        store.database.execute("UPDATE states SET site = ?", [json.dumps(site).encode()])


async def test_the_audit_finds_a_doubled_runner_and_a_lost_packet(net, autojump_clock):
    await (await net.gm.player("edger")).order("jack in; go shop")
    await net.gm.order("send payroll", system="shop")
    assert not problems(net)
    edit(net, "home", lambda site: site["runners"].update(json.loads(net.stores["shop"].site(10**6))["runners"]))
    edit(net, "shop", lambda site: site["packets"].clear())
    assert problems(net) == [
        "The runner edger should be in shop, and is in home and shop.",
        "The packet packet-shop-1 has ended 0 times, and is in no store.",
    ]

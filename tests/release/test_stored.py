"""What was stored in each format version must open whole, and play on."""

import pytest
import trio

import jackin
from netd.campaign.load import load
from netd.keeper.audit import audit
from netd.keeper.unpacking import unpacked
from netd.node.database import FORMAT
from netd.sim.net import MemoryNet, MemoryWire
from tests.release.storing import stored

pytestmark = pytest.mark.parametrize("version", range(1, FORMAT + 1))

LOOT = {
    "cp2020": "transfer-schedule",
    "d20": "contracts",
    "cybermaster": "courier-schedule",
    "portfolio": "ledger",
    "palladium": "ledger",
}


async def test_a_trace_and_a_packet_that_were_stored_on_their_way_arrive(open_campaign, version):
    game = open_campaign()
    game.run("restore", stored("small", version))
    game.up()
    async with jackin.connect_gm(game.invite) as gm:
        edger = await gm.player("edger")
        assert (list(edger.view.line), list(edger.view.files)) == (["home", "mid", "far", "bank"], ["ledger"])
        await gm.rewind(1)
        await edger.order("wait 20")
        assert {"trace_ended", "packet_delivered"} <= {each.kind for each in await gm.log()}


@pytest.mark.parametrize("rules", LOOT)
async def test_a_heist_that_was_stored_half_done_goes_on(rules, version):
    with unpacked(stored(rules, version)) as (folder, keeper, nodes):
        assert load(folder).world.rules == rules
        net = MemoryNet(lambda: load(folder), lambda: 0.0, MemoryWire())
        net.store, net.stores = keeper, nodes
        async with trio.open_nursery() as nursery:
            await net.start(nursery)
            gm = jackin.Gm(net.wire, net.address, net.gm_key)
            for system in list(nodes):
                assert (await gm.inspect(system=system)).scene.title
            edger = await gm.player("edger")
            assert edger.view.jacked_in
            assert LOOT[rules] in edger.view.files
            await gm.rewind(1)
            before = (await gm.status()).turn
            await edger.order("wait")
            status = await gm.status()
            assert (status.turn > before, list(status.faults)) == (True, [])
            nursery.cancel_scope.cancel()
        assert audit(net.store, net.stores).problems == []

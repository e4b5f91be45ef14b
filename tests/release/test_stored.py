"""What was stored in each format version must open whole, and play on."""

from contextlib import asynccontextmanager

import pytest
import trio

import jackin
from netd.campaign.load import load
from netd.keeper.audit import audit
from netd.keeper.unpacking import unpacked
from netd.node.database import FORMAT
from netd.sim.net import MemoryNet, MemoryWire
from tests.release.storing import stored

in_each_format = pytest.mark.parametrize("version", range(1, FORMAT + 1))

LOOT = {
    "cp2020": "transfer-schedule",
    "d20": "contracts",
    "cybermaster": "courier-schedule",
    "portfolio": "ledger",
    "palladium": "ledger",
}


@asynccontextmanager
async def opened(name, version, edit=""):
    """The GM's seat in a stored campaign, whose audit must be clean before and after the play.

    `edit` is added to its campaign.yaml.
    """
    with unpacked(stored(name, version)) as (folder, keeper, nodes):
        assert audit(keeper, nodes).problems == []
        with (folder / "campaign.yaml").open("a") as prep:
            prep.write(edit)
        net = MemoryNet(lambda: load(folder), lambda: 0.0, MemoryWire())
        net.store, net.stores = keeper, nodes
        async with trio.open_nursery() as nursery:
            await net.start(nursery)
            gm = jackin.Gm(net.wire, net.address, net.gm_key)
            for system in list(nodes):
                assert (await gm.inspect(system=system)).scene.title
            yield gm
            assert list((await gm.status()).faults) == []
            nursery.cancel_scope.cancel()
        assert audit(net.store, net.stores).problems == []


@in_each_format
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


@in_each_format
@pytest.mark.parametrize("rules", LOOT)
async def test_a_heist_that_was_stored_half_done_goes_on(rules, version):
    async with opened(rules, version) as gm:
        assert (await gm.status()).rules == rules
        edger = await gm.player("edger")
        assert edger.view.jacked_in
        assert LOOT[rules] in edger.view.files
        await gm.rewind(1)
        before = (await gm.status()).turn
        await edger.order("wait")
        assert (await gm.status()).turn > before


@pytest.mark.parametrize("version", range(2, FORMAT + 1))
async def test_a_story_that_was_stored_under_way_goes_on(version):
    async with opened("story", version) as gm:
        story, status, edger = await gm.story(), await gm.status(), await gm.player("edger")
        assert [each.id for each in story.flags if each.set] == ["robbed"]
        assert {(each.owner, each.runner): each.heat for each in story.heat}["acme", "edger"] == 1
        assert {each.trigger: each.asking for each in story.pending} == {"ask": True, "greet": False, "revenge": False}
        assert [(each.id, each.taker) for each in story.jobs if each.state == "accepted"] == [("prices", "edger")]
        assert [post.text for board in edger.view.boards for post in board.posts] == ["Edger has been busy."]
        assert sorted(each.name for each in status.traffic) == ["Hellhound", "mail"]
        assert [each.id for each in status.runners if each.errand and each.jacked_in] == ["viper"]
        stored_events = len(await gm.log())

        await gm.clock(pace="table")
        await edger.order("deliver prices", until=jackin.SETTLED)
        assert edger.view.money == 500 + 10 + 400 + 900  # at first, from the trigger, from the fence and for the job
        await jackin.Bot(edger, "reckless").reach("bar")
        with pytest.raises(jackin.Refused, match="sold already"):
            await edger.order("fence prices")
        await jackin.Bot(edger).quit()
        await gm.advance("1m")
        since = {(each.kind, each.runner) for each in (await gm.log())[stored_events:]}
        assert {("hunter_waiting", "vex"), ("errand_ended", "viper"), ("job_done", "edger")} <= since
        assert [each.text for each in (await gm.player("vex")).view.letters].count("Stay at home tonight.") == 1
        await gm.do("errand stop viper")
        await gm.jump("1h")
        assert {each.id for each in (await gm.story()).flags if each.set} == {"robbed", "avenged"}


@pytest.mark.long
async def test_a_setting_that_netd_has_gained_is_no_change_of_the_gms():
    async with opened("cp2020", 1) as gm:
        assert list((await gm.apply()).lines) == []
        assert "The GM applies edited prep." not in [each.text for each in await gm.log()]


@pytest.mark.long
async def test_other_changes_at_an_upgrade_are_told_with_their_likely_cause():
    async with opened("cp2020", 1, "\nsettings: {hunter_int: 9}\n") as gm:
        cause, change = (await gm.apply()).lines
        assert cause.startswith("An earlier netd last ran this campaign.")
        assert change.startswith("House rules: ") and change.endswith(" to 9")

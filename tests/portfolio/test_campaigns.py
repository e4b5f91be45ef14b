"""The shop, the GM's orders, prep, the starter, and random play."""

import random

import pytest

from netd.campaign.document import CampaignError
from netd.campaign.load import stock
from tests.looking import manual_campaigns, row
from tests.portfolio.nets import at_fort, campaign, launched, virus
from tests.table import Refusal, read_campaign

CATALOGUE = stock("portfolio").world.catalogue


def test_the_shop_goes_by_price_and_availability(open_net):
    net = open_net(campaign(credits=30_000))
    edger = net.player("edger")
    with pytest.raises(Refusal):
        edger.order("buy barrier-breaker")
    edger.order("buy back-hack-blocker; buy dummy-barrier-wireless; buy core bulwark; use back-hack-blocker")
    net.gm("set access illegal, military", runner="edger")
    edger.order("buy barrier-breaker; buy ice-breaker")
    assert (edger.sheet.credits, row(edger, "Use Computer")) == (30_000 - 500 - 1000 - 2400 - 20_000 - 2000, "+13")
    assert "use dummy-barrier-wireless" not in edger.offers()
    edger.order("stow back-hack-blocker; scrap core bulwark")
    assert (row(edger, "Use Computer"), row(edger, "Core barriers")) == ("+15", "none")


def test_the_gm_gives_cures_and_settles(open_net):
    net = open_net(campaign(viruses=[virus("tracer")]))
    edger = launched(net)
    edger.fix(4, 5)
    for order in ("give program ice-breaker", "give feat duellist", "settle 20 stop a lift", "settle 20 stop a lift"):
        net.gm(order, runner="edger")
    assert (edger.sheet.gear, edger.sheet.feats) == (["ice-breaker"], ["duellist"])
    assert [event.kind for event in edger.events("remote", "remote_failed")] == ["remote_failed", "remote"]
    assert [thing.name for thing in net.inspect("fort").scene.things] == ["Bug"]
    net.gm("vaccinate bug", system="fort")
    assert not net.inspect("fort").scene.things


def test_the_gm_may_spare_a_mind(open_net):
    net = open_net(campaign({"surface": ["guillotine"]}, intelligence=2))
    net.clock(ask_lethal=True)
    net.fix("fort", 4)
    at_fort(net).order("crack", dice=[1])
    net.answer("no")
    assert row(net.player("edger"), "Intelligence") == "1/2"


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (campaign(portfolio=["scan"] * 11), "readies 10 hacks"),
        (campaign({"surface": ["firewal"]}), "Did you mean 'firewall'"),
        (campaign({"files": [{"name": "Lost", "at": "attic"}]}), "surface, system or core"),
        (campaign({"guardian": {"hacks": ["tunnel"]}}), "no guardian's hack 'tunnel'"),
        (campaign({"viruses": [virus()]}), "needs tracer"),
        (campaign(viruses=[virus(type="basic", actions=["jam"] * 3)]), "holds 2 actions"),
        (campaign(top={"programs": {"wall": {"kind": "barrier"}}}), "needs 'defence'"),
    ],
)
def test_bad_prep_is_named(written, message):
    with pytest.raises(CampaignError, match=message):
        read_campaign(written, 1)


def test_generated_systems_pass_the_check_and_harden_with_difficulty():
    known = read_campaign(campaign(), 1)
    forts = {
        f"f{difficulty}-{seed}": known.rules.generate(difficulty, random.Random(seed), known.world) | {"city": "city"}
        for difficulty in range(11)
        for seed in range(8)
    }
    loaded = read_campaign(campaign(top={"forts": forts}), 1)
    assert loaded.warnings == []
    hardest = [max(CATALOGUE[name].defence for name in loaded.preps[f"f{each}-0"].core) for each in (0, 5, 10)]
    assert hardest[0] < hardest[1] < hardest[2]
    assert known.rules.appraise(loaded.preps["f0-0"], known.world)[-1] == "Minded by nobody"
    assert known.rules.figures(CATALOGUE["nettle"]) == {
        "kind": "barrier",
        "strength": 14,
        "damage": "1d2",
        "cost": 1500,
    }


def test_the_campaigns_in_the_manual_pass_the_check():
    assert [each.warnings for each in manual_campaigns("portfolio")] == [[]]


def test_a_campaigns_own_barrier_is_sold_only_if_it_says_so(open_net):
    own = {"secret": {"like": "bulwark"}, "offered": {"like": "bulwark", "for_sale": True}}
    edger = open_net(campaign(credits=30_000, top={"programs": own})).player("edger")
    assert "secret" not in str(edger.view)
    edger.order("buy core offered")
    assert edger.sheet.core == ["offered"]

"""The shop, the GM's orders, and the checks on prep."""

import random

import pytest

from netd.campaign.document import CampaignError
from tests.looking import manual_campaigns, row, things
from tests.palladium.nets import behind_front, campaign, guarded
from tests.table import Refusal, read_campaign


def test_a_type_ii_going_from_strength_18_to_19_pays_900(open_net):
    edger = open_net(campaign(upgrades={"strength": 2}, credits=1000)).player("edger")
    assert row(edger, "Strength") == "18"
    edger.order("upgrade strength")
    assert (row(edger, "Strength"), edger.sheet.credits) == ("19", 100)


def test_upgrades_have_a_limit(open_net):
    edger = open_net(campaign(upgrades={"initiative": 3}, credits=99_000)).player("edger")
    assert "upgrade initiative" not in edger.offers()


def test_buying_and_selling(open_net):
    edger = open_net(campaign(credits=70_000)).player("edger")
    with pytest.raises(Refusal):
        edger.order("buy mauler")
    edger.order("buy dodge; buy type-iii; sell dodge")
    assert (edger.sheet.credits, row(edger, "Model")) == (70_000 - 4500 - (35_000 - 6000) + 2250, "Type III")


def test_a_program_needs_free_memory(open_net):
    edger = open_net(campaign(loaded=["attack-v"], programs=["armour-iv"])).player("edger")
    with pytest.raises(Refusal, match="needs 8 memory, and 5 is free"):
        edger.order("load armour-iv")


def test_no_net_without_an_implant(open_net):
    edger = open_net(campaign(implant="", credits=4500)).player("edger")
    with pytest.raises(Refusal, match="Cyberlink"):
        edger.order("jack in")
    assert edger.order("buy cyberlink; jack in").jacked_in


@pytest.mark.parametrize(("face", "programs"), [(50, ["attack-ii"]), (51, [])])
def test_writing_a_program_takes_campaign_hours_and_a_check(open_net, face, programs):
    net = open_net(campaign())
    edger = net.player("edger")
    edger.order("write attack-ii", dice=[face])
    net.jump("14h")
    assert edger.sheet.project
    net.jump("1h")
    assert (edger.sheet.project, edger.sheet.programs) == (None, programs)


def test_the_gm_hands_out_gear_and_settles_a_hack(open_net):
    net = open_net(campaign())
    edger = net.player("edger")
    net.gm("give program mauler", runner="edger")
    edger.fix(41, 40)
    for _ in range(2):
        net.gm("settle 10 open the dock", runner="edger")
    assert edger.sheet.programs == ["mauler"]
    assert [event.kind for event in edger.events("remote", "remote_failed")] == ["remote_failed", "remote"]


def test_the_gm_moves_held_ice_and_unleashes_more(open_net):
    net = open_net(guarded("prowler"))
    edger = behind_front(net)
    for order in ("ice take den-prowler", "ice move den-prowler hall", "alarm on"):
        net.gm(order, system="fort")
    net.gm("unleash ravager", runner="edger")
    assert [(thing.name, thing.at) for thing in things(edger).values() if thing.kind == thing.ICE] == [
        ("Dormant ICE", "hall"),
        ("Ravager", "hall"),
    ]
    assert {"den-prowler", "edger"} <= {thing.id for thing in net.inspect("fort").scene.things}


def test_a_campaign_replaces_a_table(open_net):
    edger = open_net(campaign(top={"settings": {"strike_by_iq": {10: 7}}})).player("edger")
    assert row(edger, "Strike") == "+7"


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (campaign(loaded=["dodge", "rage"]), "cannot run beside"),
        (campaign(simulacrum={"vdc": 33}), "VDC up to 32"),
        (campaign(programs=["atack-i"]), "Did you mean 'attack-i'"),
        (campaign({"places": {"hall": {}, "island": {}}}), "No path leads to island"),
        (campaign({"files": [{"name": "Lost", "at": "attic"}]}), "no place 'attic'"),
        (guarded("mithril-dragon", "tracer"), "always guards a place alone"),
        (campaign(top={"programs": {"club": {"kind": "attack"}}}), "needs 'damage'"),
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
    assert all(loaded.preps[name].files for name in forts)
    verdicts = [known.rules.appraise(loaded.preps[f"f{difficulty}-0"], known.world)[-1] for difficulty in (0, 6, 7, 10)]
    assert verdicts == ["Cannot kill", "Cannot kill", "Can kill", "Can kill"]


def test_figures():
    known = read_campaign(campaign(), 1)
    assert known.rules.figures(known.world.catalogue["mauler"]) == {"kind": "utility", "mu": 3, "cost": 25_000}


def test_the_campaigns_in_the_manual_pass_the_check():
    assert [each.warnings for each in manual_campaigns("palladium")] == [[]]


def test_a_campaigns_own_program_is_sold_or_written_only_if_it_says_so(open_net):
    own = {"secret": {"like": "dodge"}, "offered": {"like": "dodge", "for_sale": True}}
    top = {"programs": own, "settings": {"black_market": True}}
    edger = open_net(campaign(credits=70_000, top=top)).player("edger")
    assert "secret" not in str(edger.view)
    edger.order("buy offered")
    assert "offered" in edger.sheet.programs

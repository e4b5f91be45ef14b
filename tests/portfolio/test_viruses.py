"""The workshop, and viruses on their own."""

import pytest

from tests.looking import rolls, row
from tests.portfolio.nets import GUARDIAN, at_fort, campaign, launched, stage, virus
from tests.table import Refusal

ROOMS = {"devices": {"door": {}, "lift": {}}, "files": [{"name": "Memo"}]}


def test_a_complex_virus_with_tracer_and_relay_is_dc_29_and_holds_four_actions(open_net):
    net = open_net(campaign())
    edger = net.player("edger")
    edger.order("draft complex; add tracer; add relay" + "; add jam" * 4)
    with pytest.raises(Refusal, match="holds 4 actions"):
        edger.order("add jam")
    edger.order("build", dice=[13, 14, 1, 1, 1, 1])
    net.jump("7h")
    assert edger.sheet.viruses == []
    net.jump("1h")
    assert [(roll.needs, roll.success) for roll in rolls(net, "write the virus")] == [("29+", False), ("29+", True)]
    assert (len(edger.sheet.viruses[0].actions), row(edger, "Complex 1")) == (4, "skill +10")


def test_a_virus_is_built_travels_and_runs_its_actions_in_order(open_net):
    net = open_net(campaign(ROOMS | {"city": "far", "surface": ["latch"]}))
    edger = net.player("edger")
    edger.order(
        "draft complex; name Bug; add operate-device; aim lift; add erase-file; add operate-device; build take-10"
    )
    net.jump("2d")
    launched(net)
    assert [event.node for event in net.log("message_hop")] == ["mid", "far", "fort"]
    acts = [(each.hack, each.subject) for each in net.fields("virus_acted")]
    assert acts == [("operate-device", "lift"), ("erase-file", "memo"), ("operate-device", "door")]
    assert edger.sheet.viruses == []


@pytest.mark.parametrize(("pace", "hours", "roll"), [("take-10", 10, 25), ("take-20", 20, 35)])
def test_taking_ten_or_twenty_takes_longer(open_net, pace, hours, roll):
    net = open_net(campaign())
    net.player("edger").order(f"draft basic; build {pace}")
    net.advance("1d")
    assert (net.log("virus_built")[0].turn, net.player("edger").sheet.viruses[0].roll) == (hours * 3600, roll)


def test_a_failed_action_costs_an_hour_and_a_toy_bomb_takes_deception(open_net):
    net = open_net(campaign(deception=3))
    net.player("edger").order("draft basic; add toy-bomb; add mind-spike; build", dice=[20, 4, 5, 12])
    net.advance("1d")
    assert (net.log("virus_built")[0].turn, net.player("edger").sheet.viruses[0].disguise) == (4 * 3600, 15)


@pytest.mark.parametrize(
    ("orders", "refused", "reason"),
    [
        ("add pandoras-box", "add delayed-action", "cannot have Delayed Action"),
        ("add probe", "add jam", "Probe has no actions"),
        ("add relay", "add relay", "already"),
        ("add relay", "add scan", "cannot use Scan"),
        ("add modular; add ha-5", "build", "DC 40 is beyond you"),
        ("add firewall", "build", "costs 300"),
    ],
)
def test_a_design_has_limits(open_net, orders, refused, reason):
    edger = open_net(campaign()).player("edger")
    edger.order(f"draft basic; {orders}")
    with pytest.raises(Refusal, match=reason):
        edger.order(refused)


def test_a_cyberbrain_carries_one_virus_for_each_point_of_int_bonus(open_net):
    edger = open_net(campaign(intelligence=12, viruses=[virus()])).player("edger")
    edger.order("draft basic")
    with pytest.raises(Refusal, match="holds 1 at most"):
        edger.order("build")
    edger.order("delete bug; build")
    assert edger.sheet.project


@pytest.mark.parametrize(("barrier", "face", "lives"), [("", 1, False), ("bulwark", 2, True), ("bulwark", 3, False)])
def test_any_hit_vaporises_a_virus_unless_its_barrier_holds(open_net, barrier, face, lives):
    net = open_net(
        campaign(ROOMS | {"surface": ["guillotine"]}, viruses=[virus(actions=["operate-device"], barrier=barrier)])
    )
    net.fix("fort", 1, 20, about="crack")
    net.fix("fort", face, about="break the barrier")
    edger = launched(net)
    assert (bool(net.log("remote")), edger.sheet.damage | edger.sheet.drain) == (lives, {})


def test_a_virus_gives_up_in_the_end(open_net):
    net = open_net(
        campaign(ROOMS | {"surface": ["monolith"]}, viruses=[virus("relay", actions=["erase-file"], skill=0)])
    )
    assert "could not get through" in launched(net).events("virus_report")[0].text
    assert len(rolls(net, "Bug: crack")) == 5


def test_a_key_in_the_databank_opens_the_surface(open_net):
    design = virus("databank", actions=["operate-device"], skill=0, cargo={"name": "Key", "tells": {"keys": ["fort"]}})
    net = open_net(campaign(ROOMS | {"surface": ["monolith"]}, viruses=[design]))
    launched(net)
    assert net.log("remote")


def test_a_virus_waits_for_a_link_to_come_back(open_net):
    net = open_net(campaign(ROOMS | {"city": "far"}, viruses=[virus(actions=["operate-device"])]))
    net.cut("mid", "far")
    launched(net, then="5m")
    assert not net.log("virus_arrived")
    net.restore("mid", "far")
    net.advance("2m")
    assert net.log("remote")


def test_a_guardian_roots_out_a_sleeper_at_its_reset(open_net):
    fort = {"surface": ["latch"], "guardian": GUARDIAN, "refresh": "1h"}
    net = open_net(campaign(fort, viruses=[virus("delayed-action", skill=10)]))
    launched(net)
    assert stage(net) == "waiting"
    net.fix("fort", 20, 1)
    net.jump("1h")
    assert net.site("fort").infections == []


def test_a_vaccine_must_beat_the_virus_and_undoes_its_damage(open_net):
    bait = virus("toy-bomb", "strike", actions=["mind-spike"], roll=30)
    net = open_net(campaign({"viruses": [bait]}, portfolio=["copy-file"]))
    edger = at_fort(net)
    edger.order("hack copy-file bug; jack out")
    net.fix("city", 4, about="damage")
    edger.order("read bug")
    net.advance("1m")
    assert (row(edger, "Intelligence"), [line for line in edger.offers() if line.startswith("vaccine")]) == (
        "18/20",
        [],
    )
    edger.order("inspect myself", dice=[20])
    strain = edger.sheet.samples[0].strain
    edger.order(f"vaccine {strain}", dice=[16, 17])
    net.jump("2h")
    assert [roll.success for roll in rolls(net, "write the vaccine")] == [False, True]
    assert (row(edger, "Intelligence"), edger.sheet.files) == ("20/20", [])
    edger.order(f"jack in; vaccinate {strain} fort; wait 3")
    assert (net.site("fort").infections, net.site("fort").files) == ([], [])


@pytest.mark.parametrize(("face", "found"), [(9, False), (10, True)])
def test_a_toy_bomb_sent_to_a_hacker_can_be_spotted_before_it_is_opened(open_net, face, found):
    net = open_net(
        campaign(
            viruses=[virus("toy-bomb", disguise=25)],
            located={"rival": "Rival"},
            rival={"home": "far", "surface": ["monolith"]},
        )
    )
    launched(net, "rival")
    rival = net.player("rival")
    rival.order("jack in; wait 5; jack out")
    rival.order("inspect bug", dice=[face])
    assert (bool(rival.sheet.samples), "inspect bug" in rival.offers()) == (found, False)


def test_decompiled_viruses_share_their_programmers_pattern(open_net):
    samples = [virus(name="A", author="x"), virus(name="B", author="y"), virus(name="C", author="x")]
    net = open_net(campaign(samples=samples))
    edger = net.player("edger")
    for name in "ab":
        edger.order(f"decompile {name}")
        net.jump("1h")
    first, second = (each.pattern for each in net.fields("decompiled"))
    edger.order(f"attribute {first} Old Moth; decompile c")
    net.jump("1h")
    assert first != second
    assert edger.events("decompiled")[2].text.endswith(f"{first}, as in A: Old Moth.")

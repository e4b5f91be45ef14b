"""Each type of virus and each function, played for its own effect."""

import pytest

from tests.looking import parts, rolls, things
from tests.portfolio.nets import DOOR, GUARDIAN, PAPERS, at_fort, campaign, launched, plays, stage, virus
from tests.table import Refusal


@plays(basic=(20, 2), complex=(25, 4), multifaceted=(30, 6), composite=(35, 8), zenith=(40, 10))
def test_a_virus_type_has_its_dc_and_holds_its_actions(open_net, entry, expected):
    dc, actions = expected
    edger = open_net(campaign(use_computer=15)).player("edger")
    edger.order(f"draft {entry}" + "; add jam" * actions)
    with pytest.raises(Refusal, match=f"holds {actions} actions"):
        edger.order("add jam")
    assert edger.offer("build").facts[0] == f"DC {dc}"


def test_each_function_adds_to_the_dc(open_net):
    added = {"databank": 2, "delayed-action": 5, "duellist": 5, "ha-1": 5, "ha-3": 7, "ha-5": 10, "modular": 10}
    added |= {"pandoras-box": 0, "probe": 2, "relay": 2, "strike": 5, "time-bomb": 2, "toy-bomb": 2, "tracer": 2}
    added |= {"trash-bomb": 2}
    edger = open_net(campaign(feats=["duellist"])).player("edger")
    for name in added:
        edger.order(f"draft basic; add {name}")
    assert [int(event.data["dc"]) - 20 for event in edger.events("draft")[1::2]] == list(added.values())


@plays("databank")
def test_a_databank_carries_a_file_in_and_keeps_another_to_be_collected(open_net, entry):
    net = open_net(
        campaign({"files": PAPERS}, viruses=[virus(entry, actions=["copy-file"])], files=[{"name": "Leaflet"}])
    )
    net.player("edger").order("pack bug leaflet")
    edger = launched(net)
    assert ([file.id for file in net.site("fort").files][-1], list(edger.view.files)) == ("leaflet", ["leaflet"])
    at_fort(net).order("collect bug")
    assert list(edger.view.files) == ["leaflet", "memo"]


@plays("relay")
def test_a_relay_sends_the_databank_home(open_net, entry):
    net = open_net(
        campaign({"city": "far", "files": PAPERS}, viruses=[virus(entry, "databank", actions=["copy-file"])])
    )
    assert list(launched(net).view.files) == ["memo"]
    assert [event.node for event in net.log("message_hop")] == ["mid", "far", "fort", "far", "mid", "city"]


def test_a_file_that_a_virus_sends_home_is_logged_with_the_system_that_was_robbed(open_net):
    thief = virus("relay", "databank", actions=["copy-file"])
    net = open_net(campaign({"city": "far", "files": PAPERS}, viruses=[thief]))
    launched(net)
    assert [(event.node, event.data["source"]) for event in net.log("file_copied")] == [("city", "fort")]


@plays("delayed-action")
def test_a_delayed_action_waits_for_the_word(open_net, entry):
    net = open_net(campaign(DOOR, viruses=[virus(entry, actions=["operate-device"])]))
    edger = launched(net, then="1h")
    assert (stage(net), net.log("remote")) == ("waiting", [])
    edger.order("jack in; trigger bug; wait 10")
    assert net.log("remote")


@plays("time-bomb")
def test_a_time_bomb_waits_for_its_time(open_net, entry):
    net = open_net(campaign(DOOR, viruses=[virus(entry, actions=["operate-device"])]))
    net.player("edger").order("timer bug 22:00")
    launched(net, then="3h")
    assert [event.turn for event in net.log("virus_woke", "remote")] == [7200, 7201]


@plays("feat")
def test_a_virus_uses_its_feat(open_net, entry):
    net = open_net(
        campaign(
            DOOR | {"surface": ["latch"]}, viruses=[virus(entry, feats=["barrier-sense"], actions=["operate-device"])]
        )
    )
    launched(net)
    assert parts(rolls(net, "Bug: crack")[0])["Barrier Sense"] == 2


@plays(ha_1=1, ha_3=3, ha_5=5)
def test_a_hyper_attack_swaps_in_its_spares(open_net, entry, expected):
    design = virus(entry, actions=["erase-file"] * 6, spares=["operate-device"] * expected)
    net = open_net(campaign(DOOR, viruses=[design]))
    launched(net)
    assert len(net.log("remote")) == expected
    edger = net.player("edger")
    edger.order(f"draft basic; add {entry}" + "; add jam" * (2 + expected))
    with pytest.raises(Refusal, match="spare action"):
        edger.order("add jam")


@plays("modular")
def test_a_modular_virus_seeps_past_the_surface_but_must_crack_the_core(open_net, entry):
    fort = {"surface": ["monolith"], "core": ["latch"], "devices": {"door": {"at": "core"}}}
    net = open_net(campaign(fort, viruses=[virus(entry, actions=["operate-device"])]))
    launched(net, then="2m")
    assert [roll.needs for roll in rolls(net, "Bug: crack")] == ["10+"]
    assert net.log("remote")[0].turn - net.log("virus_arrived")[0].turn >= 60


@plays("pandoras-box")
def test_a_pandoras_box_is_placed_by_hand_and_runs_when_opened(open_net, entry):
    net = open_net(campaign(DOOR, viruses=[virus(entry, actions=["operate-device"])], portfolio=["implant"]))
    edger = at_fort(net)
    with pytest.raises(Refusal, match="only be implanted"):
        edger.order("launch bug fort")
    edger.order("hack implant bug; wait 9m")
    assert (things(edger)["bug"].name, net.log("remote")) == ("Bug", [])
    edger.order("wait 2m")
    assert net.log("remote")


@plays("toy-bomb")
@pytest.mark.parametrize(("face", "runs"), [(4, True), (5, False)])
def test_a_toy_bomb_passes_the_surface_unless_the_guardian_sees_through_it(open_net, entry, face, runs):
    fort = DOOR | {"surface": ["monolith"], "guardian": GUARDIAN}
    net = open_net(campaign(fort, viruses=[virus(entry, actions=["operate-device"], disguise=15)]))
    net.fix("fort", face, about="see through")
    launched(net, then="11m")
    assert (bool(net.log("remote")), rolls(net, "Bug: crack")) == (runs, [])


@plays("trash-bomb")
def test_a_trash_bomb_runs_when_deleted_and_not_when_read(open_net, entry):
    net = open_net(campaign({"viruses": [virus(entry, actions=["jam"])]}, portfolio=["copy-file"]))
    edger = at_fort(net)
    edger.order("hack copy-file bug; read bug; wait 20")
    assert not edger.events("condition")
    edger.order("discard bug; wait 3")
    assert edger.events("condition")[0].data["condition"] == "jammed"


@plays("probe")
@pytest.mark.parametrize("wireless", [True, False])
def test_a_probe_finds_a_hidden_wireless_system_by_its_id(open_net, entry, wireless):
    net = open_net(campaign({"hidden": True, "wireless": wireless, "system_id": "X-1"}, viruses=[virus(entry)]))
    edger = net.player("edger")
    edger.order("jack in")
    with pytest.raises(Refusal, match="wireless"):
        edger.order("launch bug x-1")
    edger.order("jack out")
    edger.order("connect wireless; jack in; launch bug x-1; wait 5")
    assert ("go fort" in edger.offers()) == wireless


@plays("strike")
@pytest.mark.parametrize("armed", [True, False])
def test_only_a_strike_virus_does_damage_and_only_half(open_net, entry, armed):
    net = open_net(campaign({"guardian": GUARDIAN}, viruses=[virus(*[entry] * armed, actions=["mind-spike"])]))
    net.fix("fort", 5, about="damage")
    launched(net)
    assert net.site("fort").guardian.damage == ({"int": 2} if armed else {})


@plays("tracer")
def test_a_tracer_with_relay_reports_back_along_the_real_graph(open_net, entry):
    net = open_net(campaign({"city": "mid"}, viruses=[virus(entry, "relay", actions=["jam"])], rival={"home": "far"}))
    edger = launched(net)
    assert stage(net) == "lurking"
    net.fix("fort", 20, about="trace")
    rival = at_fort(net, "rival")
    rival.order("wait 20")
    assert [event.node for event in net.log("trace_hop")] == ["fort", "mid", "far"]
    reports = [event.node for event in net.log("message_hop") if event.data["carrying"] == "report"]
    assert reports[:2] == ["mid", "city"]
    assert "Rival was hacking Fort from Far" in edger.events("virus_report")[0].text
    assert rival.events("condition")[0].data["condition"] == "jammed"
    assert edger.sheet.located == {"rival": "Rival"}

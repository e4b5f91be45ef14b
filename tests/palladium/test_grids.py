"""Fronts, grids, files, machines and packets."""

import pytest

from tests.looking import packet_passing, rolls, things
from tests.palladium.nets import at_front, behind_front, campaign, guarded
from tests.table import Refusal

OFFICE = {
    "places": {
        "hall": {"kind": "terminal", "paths": ["core"]},
        "core": {"kind": "server", "paths": ["safe"]},
        "safe": {"kind": "store", "clutter": 8, "paths": ["door"], "programs": ["mauler"]},
        "door": {"kind": "slave", "effect": "It swings open."},
    },
    "files": [{"name": "Plans", "text": "Dig here.", "size": 2}],
}


def test_cutting_takes_programming_and_doing_it_quietly_takes_prowl(open_net):
    net = open_net(campaign({"integrity": 10, "tracer": True}))
    edger = at_front(net)
    assert edger.offer("cut").odds == pytest.approx(0.4)
    edger.order("cut", dice=[41, 40])
    assert (edger.sheet.run.place, net.log("alarm", "trace_started")) == ("front", [])
    edger.order("cut", dice=[40, 41])
    assert edger.sheet.run.place == "hall"
    assert [event.kind for event in net.log("alarm", "trace_started")] == ["alarm", "trace_started"]


def test_the_front_shows_nothing_of_what_lies_behind(open_net):
    edger = at_front(open_net(campaign(OFFICE)))
    assert [place.id for place in edger.view.scene.places] == ["front"]
    refusals = []
    for order in ("download plans", "download plums"):
        with pytest.raises(Refusal) as refused:
            edger.order(order)
        refusals.append(str(refused.value))
    assert refusals[0] == refusals[1]


def test_a_coded_point_at_the_front_has_a_tracer_and_may_hold_the_codes(open_net):
    net = open_net(campaign({"files": [{"name": "Codes", "at": "front", "lock": 2, "tells": {"keys": ["fort"]}}]}))
    edger = at_front(net)
    assert "download codes" not in edger.offers()
    edger.order("crack codes", dice=[40, 51])
    assert net.log("trace_started")
    edger.order("read codes")
    edger.order("cut")
    assert (edger.sheet.run.place, rolls(net, "cut"), list(edger.view.files)) == ("hall", [], [])


def test_a_fused_file_is_lost_to_one_failure(open_net):
    net = open_net(campaign({"files": [{"name": "Will", "lock": 1, "fuse": True}]}))
    behind_front(net).order("crack will", dice=[46])
    assert net.site("fort").files == []


def test_browsing_and_reading_take_size_over_speed(open_net):
    net = open_net(campaign(OFFICE))
    edger = behind_front(net)
    edger.order("go core; go safe")
    assert "plans" not in things(edger)
    start = net.turn
    edger.order("browse safe; read plans")
    assert net.turn - start == 30 + 8
    assert edger.events("file_read")[0].text == "Plans: Dig here."
    edger.order("download program mauler; load mauler")
    assert (net.turn - start, edger.sheet.loaded) == (38 + 12 + 12, ["mauler"])


def test_a_blow_breaks_off_a_transfer(open_net):
    net = open_net(guarded("prowler", programs=["armour-ii"]))
    edger = behind_front(net)
    edger.order("go den", dice=[100])
    edger.order("load armour-ii")
    edger.order("wait")
    assert (edger.sheet.loaded, len(edger.events("transfer_broken"))) == ([], 1)


def test_terminals_servers_and_slaves(open_net):
    net = open_net(campaign(OFFICE))
    edger = behind_front(net)
    edger.order("index", dice=[51])
    edger.order("index", dice=[40])
    assert edger.events("found")[0].text == "The index lists Plans in Safe."
    edger.order("post Look behind you; now.")
    assert "operate door" not in edger.offers()
    edger.order("go core")
    edger.order("quiet", dice=[40])
    edger.order("operate door", dice=[50])
    assert [(event.text, event.loud) for event in net.log("remote")] == [
        ("The screen of Hall shows: Look behind you; now.", True),
        ("Edger works Door. It swings open.", True),
    ]


def test_a_trapped_file_lets_ice_loose(open_net):
    net = open_net(campaign({"files": [{"name": "Bait", "trap": "ravager"}]}))
    edger = behind_front(net)
    edger.order("download bait")
    assert things(edger)["loose-ice"].hostile


def test_a_private_ldl_joins_servers_and_sheds_a_trace(open_net):
    annex = {
        "city": "city",
        "hidden": True,
        "places": {"porch": {"paths": ["brain"]}, "brain": {"kind": "server", "ice": ["tracer"]}},
    }
    fort = {"places": {"hall": {"kind": "server"}}, "private": [{"to": "annex", "security": 2}]}
    net = open_net(campaign(fort, top={"forts": {"annex": annex}}))
    edger = behind_front(net)
    edger.order("go annex", dice=[40, 100])
    assert (edger.at, edger.sheet.run.place) == ("annex", "brain")
    assert net.log("trace_ended")[0].data["outcome"] == "shed"


def mail_run(**flow):
    wages = {"source": "fort", "target": "bank", "schedule": {"cron": "0 0 1 1 *"}, "payload": {"name": "Wages"}}
    return campaign(top={"forts": {"bank": {"city": "city"}}, "flows": {"wages": wages | flow}})


@pytest.mark.parametrize(("verb", "needs", "delivered"), [("tap", 40, 1), ("catch", 50, 0)])
def test_a_packet_is_tapped_or_caught(open_net, verb, needs, delivered):
    net = open_net(mail_run())
    edger, packet = packet_passing(net, "wages", "fort")
    assert "fort" not in packet
    edger.order(f"{verb} {packet}", dice=[needs])
    assert not [line for line in edger.offers() if packet in line]
    edger.order("wait 10")
    assert (list(edger.view.files), len(net.log("packet_delivered"))) == (["wages"], delivered)


def test_an_escort_turns_on_a_clumsy_thief_and_a_lock_comes_with_the_copy(open_net):
    net = open_net(mail_run(escort=["prowler"], lock=2))
    edger, packet = packet_passing(net, "wages", "fort")
    edger.order(f"catch {packet}", dice=[1, 51])
    assert things(edger)["loose-ice"].name == "Prowler"
    net.gm("eject", runner="edger")
    assert "read wages" not in edger.offers()
    edger.order("crack my wages", dice=[41])
    assert "crack my wages" not in edger.offers()
    net.jump("1h")
    edger.order("crack my wages; read wages; discard wages", dice=[35])
    assert (len(edger.events("file_read")), edger.sheet.files) == (1, [])


@pytest.mark.parametrize(("face", "seen"), [(30, True), (31, False)])
def test_a_stealthed_packet_needs_evaluate(open_net, face, seen):
    net = open_net(mail_run(stealth=4))
    net.player("edger").fix(face, about="stealthed")
    assert bool(packet_passing(net, "wages", "fort")[1]) == seen


@pytest.mark.parametrize(("wait", "seconds"), [("1m", 60), (0, 1)])
def test_a_failed_cut_makes_the_next_one_wait(open_net, wait, seconds):
    net = open_net(campaign(top={"settings": {"retry_wait": wait}}))
    edger = at_front(net)
    edger.order("cut", dice=[100, 1])
    edger.order("cut", dice=[1, 1])
    failed, worked = (each.turn for each in net.log("roll") if "cut the front" in each.text)
    assert worked - failed == seconds


def test_a_stolen_program_sells_once_and_freeware_never(open_net):
    net = open_net(campaign({"freeware": ["prowl-i"], "places": {"hall": {"programs": ["sift"]}}}))
    edger = at_front(net)
    edger.order("download program prowl-i; cut; download program sift; jack out", dice=[1, 1])
    assert edger.offer("sell").blank.choices == ["sift"]
    edger.order("sell sift")
    behind_front(net).order("download program sift; jack out")
    assert "sell" not in edger.offers()

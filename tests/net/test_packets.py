from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from netd.core import limits
from tests import table
from tests.net.world import world


def path(net):
    return [each.node for each in net.log("packet_hop")]


def test_a_packet_goes_from_node_to_node_and_is_acknowledged(net):
    net.advance("11m")
    assert path(net) == ["home", "mid", "far", "bank"]
    assert [file.text for file in net.site("bank").files if file.id == "wages"] == ["10,000"]
    assert [each.node for each in net.log("packet_acknowledged")] == ["shop"]


def test_a_packet_in_flight_is_rerouted_round_a_cut(net):
    net.advance("601s")
    net.cut("home", "mid")
    net.advance("1m")
    assert path(net) == ["home", "north", "east", "far", "bank"]
    assert len(net.log("packet_rerouted")) == len(net.log("packet_acknowledged")) == 1


def test_a_packet_with_no_way_through_waits_for_one(net):
    net.cut("far", "bank")
    net.advance("15m")
    assert (len(net.log("packet_held")), net.log("packet_delivered", "packet_missed")) == (1, [])
    net.restore("far", "bank")
    net.advance("1m")
    assert len(net.log("packet_delivered")) == 1


def test_a_sender_with_no_acknowledgement_resends_and_grows_suspicious(net, edger):
    edger.order("wait 1h")
    edger.order(next(line for line in edger.offers() if line.startswith("catch")))
    edger.order("jack out")
    net.advance("3m")
    assert [each.kind for each in net.log("packet_caught", "packet_missed", "packet_delivered")] == [
        "packet_caught",
        "packet_missed",
        "packet_delivered",
    ]
    assert net.system("shop").suspicion == {"payroll": 1}


def test_an_owners_packets_take_its_private_ldl(open_net):
    net = open_net(world(forts__shop__private=[{"to": "bank"}]))
    net.advance("11m")
    assert path(net) == ["bank"]


def test_a_popup_collects_and_sends_its_waiting_packets_when_it_opens(open_net):
    reply = {"source": "vault", "target": "shop", "schedule": {"at": "2020-06-12 20:05"}, "payload": {"name": "Hi"}}
    net = open_net(world(flows__payroll__target="vault", flows__reply=reply))
    net.advance("15m")
    assert not net.log("packet_delivered")
    net.popup("open", "vault", "60s")
    net.advance("1m")
    assert sorted(each.node for each in net.log("packet_delivered")) == ["shop", "vault"]


LDLS = ["a", "b", "c", "d", "e"]
FORTS = ["p", "q", "r"]
PAIRS = list(combinations(LDLS, 2))


@st.composite
def nets(draw):
    def window():
        return [{"cron": f"*/{draw(st.integers(1, 3))} * * * *", "lasts": draw(st.integers(1, 40))}]

    pairs = draw(st.lists(st.sampled_from(PAIRS), min_size=3, unique=True))
    links = [{"between": list(each), "lag": draw(st.integers(0, 2))} for each in pairs]
    forts = {name: {"city": draw(st.sampled_from(LDLS)), "ice": "tripwire", "files": [{"name": "x"}]} for name in FORTS}
    for each in draw(st.lists(st.sampled_from([*links, *forts.values()]), max_size=2)):
        each["windows"] = window()
    flows = {
        f"flow-{index}": {
            "source": source,
            "target": target,
            "schedule": {"at": f"2020-06-12 20:00:{draw(st.integers(1, 59)):02}"},
            "payload": {"name": "Cargo"},
            "patience": 100,
            "decoys": draw(st.integers(0, 1)),
        }
        for index, (source, target, _) in enumerate(draw(st.lists(st.permutations(FORTS), min_size=1, max_size=4)))
    }
    ldls = {name: {"size": 3, "isolated": True} for name in LDLS}
    runners = {"edger": {"home": "a", "knows": {"addresses": FORTS}}}
    return {"rules": "highcard", "ldls": ldls, "links": links, "forts": forts, "flows": flows, "runners": runners}


@settings(max_examples=25)
@given(nets(), st.randoms(use_true_random=True))
@pytest.mark.long
def test_every_packet_ends_once_and_every_trace_is_its_line_reversed(campaign, rng):
    lines = {}
    with table.open_net(campaign) as net:
        edger, cut = net.player("edger"), []
        for _ in range(25):
            if rng.random() < 0.15:
                cut.append(rng.choice(campaign["links"])["between"])
                net.cut(*cut[-1])
            offers = [
                line for line in edger.offers() if line.split()[0] in ("hop", "copy", "catch") or line == "jack in"
            ]
            order = next((line for line in offers if line.startswith("catch")), rng.choice([*offers, "wait 4"]))
            line = list(edger.view.line)
            if edger.jacked_in or order == "jack in":
                lines[edger.order(order, dice=[1] * (order == "copy x")).turn] = line
        net.gm("eject", runner="edger") if edger.jacked_in else None
        net.advance("30m")
        log = net.log()
    ends = ("packet_delivered", "packet_caught", "packet_destroyed", "packet_returned")
    sent = Counter(each.data["packet"] for each in log if each.kind == "packet_sent")
    assert Counter(each.data["packet"] for each in log if each.kind in ends) == sent
    assert set(sent.values()) <= {1}
    for started in (each for each in log if each.kind == "trace_started"):
        *walked, ended = (each for each in log if each.data.get("trace") == started.data["trace"] and each != started)
        line = lines[started.turn][::-1]
        assert [each.node for each in walked] == (line if ended.data["outcome"] == "found" else line[: len(walked)])


def test_packets_past_what_one_turn_may_carry_wait_for_the_next(open_net, monkeypatch):
    monkeypatch.setattr(limits, "PACKET_CHARS_PER_TURN", 1)
    net = open_net(world(flows__payroll__decoys=2))
    net.advance("11m")
    assert [each.turn for each in net.log("packet_hop") if each.node == "home"] == [601, 602, 603]
    assert len(net.log("packet_delivered")) == 3


def test_an_order_whose_mail_could_never_be_sent_is_dropped_and_play_goes_on(net, edger, monkeypatch):
    monkeypatch.setattr("netd.node.stepper._MAIL_BYTES", 10)
    net.allow_faults = True
    assert edger.order("hop mid").at == "home"
    assert "over 10 bytes" in net.status().faults[0]
    assert edger.order("wait").due

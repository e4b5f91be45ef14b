"""Seeing packets, waiting for them, and the traffic that they hide in."""

import pytest

from tests.cp2020.arena import plays, plays_each, said
from tests.cp2020.hunt.nets import kinds, packets, stored, where
from tests.looking import things
from tests.table import Refusal


def test_a_packet_crosses_the_city_grid_five_squares_a_turn(hunter):
    edger = hunter()
    edger.order("jack-in; wait 5m")
    (first,) = packets(edger)
    assert (first.name, first.at, list(first.trail)) == ("A gold coin (payroll)", "f8", [f"{x}8" for x in "abcdefgh"])
    edger.order("wait")
    assert [(each.at, "in reach" in each.tags) for each in packets(edger)] == [("h8", True)]
    edger.order("wait")
    assert not packets(edger)


def test_a_packet_is_seen_within_twenty_squares_and_touched_only_on_its_route(hunter):
    big = {"night-city": {"at": [4, 7], "square": "h8", "size": 40}}
    for square, seen in (("f28", True), ("f29", False)):
        edger = hunter(ldls=big)
        edger.order(f"jack-in; move {square}")
        edger.order(f"wait {61 - edger.table.turn}")
        assert bool(packets(edger)) == seen
        with pytest.raises(Refusal, match="No packet is within reach"):
            edger.order("tap payroll")


def test_without_its_look_a_packet_is_one_among_many(hunter):
    edger = hunter(knows={})
    edger.order("jack-in")
    edger.order("wait 60")
    assert [each.name for each in packets(edger)] == ["A gold coin"]
    assert "payroll" not in str(edger.view)
    assert edger.order("wait 30").turn == 91  # it is nothing to stop for


def test_a_stolen_schedule_gives_the_route_the_look_and_the_key(hunter):
    tells = {"schedules": ["payroll"], "looks": ["payroll"], "keys": ["payroll"]}
    edger = hunter(knows={}, fort={"files": [{"name": "Schedule", "tells": tells}]})
    edger.order("jack-in; enter fort; go schedule; read schedule; leave")
    edger.order("move c2; watch payroll; tap payroll")
    assert things(edger)["edger"].at == "c8"
    edger.order("open report; read report")
    assert "Profit: 10,000" in said(edger, "file_read")


def test_watching_names_a_flow_that_does_not_pass_here(hunter):
    edger = hunter(ldls={"lima": {"at": [3, 9]}}, runner={"home": "lima"})
    edger.order("jack-in")
    with pytest.raises(Refusal, match="no place here that payroll passes"):
        edger.order("watch payroll")


def test_a_packet_can_be_taken_at_an_ldl_that_it_only_passes_through(on_route):
    edger = on_route(runner={"home": "havana"})
    edger.order("catch payroll")
    assert where(edger.table, "packet_caught") == ["havana"]


def test_a_stealthed_packet_is_not_there_for_one_with_nothing_to_find_it(hunter):
    edger = hunter(flow={"stealth": 4})
    edger.order("jack-in")
    edger.order("wait 61")
    assert edger.table.system("night-city").packets
    assert not packets(edger)
    assert [each.hidden for each in edger.table.inspect("night-city").scene.things if each.kind == each.PACKET] == [
        True
    ]


@plays_each("finder", ["seeya", "speedtrap"])
def test_a_detection_program_finds_a_stealthed_packet_for_one_who_watches(hunter, finder):
    edger = hunter([finder], flow={"stealth": 4})
    edger.fix(10, about="detection")
    edger.table.fix("night-city", 1, about="detection")
    edger.order("jack-in; watch payroll; tap payroll")
    assert list(edger.view.files) == ["report"]


@plays("seeya")
def test_seeya_run_by_hand_looks_for_stealthed_packets(hunter):
    edger = hunter(["seeya"], flow={"stealth": 4})
    edger.order("jack-in; wait 59")
    edger.table.fix("night-city", 10, 1, about="detection")
    edger.fix(1, 10, about="detection")
    edger.order("run seeya")
    assert not packets(edger)
    edger.order("run seeya")
    assert len(packets(edger)) == 1


def test_decoys_look_the_same_and_only_one_can_be_tried_in_a_turn(on_route):
    edger = on_route(flow={"decoys": 2}, knows={"schedules": ["payroll"], "looks": ["payroll"]})
    assert len({(each.name, *each.tags) for each in packets(edger)}) == 1
    real = next(n for n, each in enumerate(edger.table.system("night-city").packets) if each.file)
    edger.order(f"catch {'payroll-2' if real == 0 else 'payroll'}")
    assert list(edger.view.files) == ["junk"]
    with pytest.raises(Refusal, match="used this turn's action"):
        edger.order("catch payroll")
    edger.order("wait 30")
    assert stored(edger.table, "office") == "Profit: 10,000"


def test_the_key_tells_the_packet_from_its_decoys(on_route):
    edger = on_route(flow={"decoys": 3})
    assert sum(each.name.endswith("a decoy") for each in packets(edger)) == 3
    edger.order("tap payroll")
    assert list(edger.view.files) == ["report"]


def ambient(edger, turns):
    seen = set()
    for _ in range(turns):
        edger.order("wait")
        seen |= {each.id for each in packets(edger)}
    return seen


def test_ambient_traffic_has_the_density_of_its_setting_and_is_not_logged(hunter):
    edger = hunter(settings={"traffic_every": 3})
    edger.order("jack-in")
    assert len(ambient(edger, 29)) == 10
    assert not edger.table.log("packet_sent", "packet_hop", "packet_delivered", "roll")
    assert edger.table.system("havana").turn > 0  # some of it has really gone on there


def test_ambient_traffic_stops_when_nobody_is_stirring(hunter):
    edger = hunter(settings={"traffic_every": 2, "traffic_lasts": 10}, knows={})
    edger.order("jack-in; wait 1h")
    assert edger.table.system("night-city").serial <= 6
    assert not edger.table.system("rio").serial
    assert ambient(edger, 4)


def test_an_ambient_packet_can_be_caught_and_nobody_misses_it(hunter):
    edger = hunter(settings={"traffic_every": 2, "junk": [{"look": "a spark", "name": "Memo", "text": "Hello."}]})
    edger.order("jack-in; watch")
    edger.order(next(line for line in edger.offers() if line.startswith("catch")))
    edger.order("read memo; wait 40")
    assert "Hello." in said(edger, "file_read")
    assert kinds(edger.table, "packet_missed") == []


def test_an_advert_finds_a_mark_follows_them_and_goes_when_paid(hunter):
    edger = hunter(settings={"advert_every": 5, "jingles": ["Buy soap!"]})
    edger.order("jack-in; wait 8")
    assert "Buy soap!" in said(edger, "advert")
    edger.order("pay havana")
    assert things(edger)["advert-1"].text == "Buy soap!"
    edger.order("dismiss")
    assert ("advert-1" in things(edger), edger.sheet.money) == (False, 4995)

"""A runner's own packets, and riding along with a packet."""

import pytest

from tests.cp2020.arena import held, said, state
from tests.cp2020.hunt.nets import packets, programs
from tests.table import Refusal

NO_FLOW = {"schedule": {"at": "2030-01-01"}}
REPORT = {"files": [{"name": "Report", "text": "Loss: 5", "size": 3}]}


def test_a_file_goes_with_its_courier_and_escort_and_replaces_nothing(hunter):
    edger = hunter(["imp", "pit-bull"], flow=NO_FLOW, runner=REPORT, forts={"office": {"files": [{"name": "Report"}]}})
    edger.order("jack-in; send report office imp pit-bull")
    assert [list(state(each)) for each in held(edger).values()] == [["away"], ["away"]]
    assert not [line for line in edger.offers() if line.startswith(("recall", "tap"))]
    edger.order("wait 30")
    assert "Edger's packet reaches Office." in said(edger)
    assert {each.id: each.text for each in edger.table.site("office").files} == {"report": "", "report-2": "Loss: 5"}
    assert [state(each) for each in held(edger).values()] == [{}, {}]


def test_a_courier_needs_room_and_whatever_options_the_campaign_asks_for(hunter):
    full = {"program": "imp", "cargo": ["killer-ii"]}
    with pytest.raises(Refusal, match="room for 1 MU"):
        _send(hunter([full], runner=REPORT))
    with pytest.raises(Refusal, match="no courier 'imp'"):
        _send(hunter(["imp"], runner=REPORT, settings={"courier_needs": ["movement"]}))


def _send(edger):
    edger.order("jack-in")
    edger.order("send report office imp")


def test_a_runner_rides_with_their_packet_to_its_door(hunter):
    edger = hunter([], flow=NO_FLOW, runner=REPORT)
    edger.order("jack-in; move a1; send report office none me-paying")
    assert (edger.at, said(edger, "escorting").splitlines()[-1]) == ("rio", "Edger sees the packet into Office.")
    assert edger.sheet.run.billed_spaces == 8


@pytest.fixture
def ambushed(hunter):
    """Rook, with Edger's packet within reach."""

    def wait(deck, how):
        edger = hunter(deck, flow=NO_FLOW, runner=REPORT, rook={"programs": ["tap"]})
        rook = edger.table.player("rook")
        edger.order("jack-in; move h2")
        rook.order("jack-in")
        edger.order("wait")
        while edger.sheet.presence.at != "h2":
            rook.order("wait")
        rook.order("watch")
        edger.order(f"send report office {how}; wait 5")
        return edger, rook

    return wait


@pytest.mark.parametrize("face, caught", [(2, False), (9, True)])
def test_a_meddler_must_get_past_the_runner_who_escorts_it(ambushed, face, caught):
    edger, rook = ambushed([], "none me")
    edger.fix(5, about="guard")
    rook.order(f"catch {packets(rook)[0].id}", dice=[face])
    assert bool(rook.sheet.files) == caught
    assert ("Rook gets past Edger" if caught else "Edger holds Rook off") in said(edger)


def test_a_runners_escort_turns_on_whoever_catches_the_packet(ambushed):
    edger, rook = ambushed(["bloodhound"], "none bloodhound")
    rook.order(f"catch {packets(rook)[0].id}")
    assert programs(edger.table, "night-city") == ["bloodhound"]
    assert "leaves its packet and turns on Rook" in said(rook)


def test_a_runner_escorts_a_forts_packet_whose_look_they_know(on_route):
    edger = on_route()
    edger.order("escort payroll paying")
    assert (edger.at, said(edger, "escorting").splitlines()[-1]) == ("rio", "Edger sees the packet into Office.")


@pytest.mark.parametrize("order, turn", [("watch payroll", 180), ("watch", 3_601)])
def test_a_watch_stops_when_the_packet_is_overdue_and_drops_the_orders_after_it(hunter, order, turn):
    edger = hunter(flow={"stopped": True})
    edger.order(f"jack-in; {order}; log-off")
    assert [each.turn for each in edger.events("stopped")] == [turn - 1]
    assert edger.jacked_in

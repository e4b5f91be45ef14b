"""Rewind, apply and reset."""

import pytest

from tests.following import open_screen
from tests.net.world import WORLD, world
from tests.table import Refusal


def snapshot(net):
    """Every node's state, but for the counters that date it."""
    sites = {name: net.system(name) for name in (*WORLD["ldls"], *WORLD["forts"])}
    return repr({name: (site.system, site.runners, site.packets, site.splices) for name, site in sites.items()})


def test_a_rewind_restores_every_node_the_log_and_the_feed(net, edger):
    edger.order("go far")
    before, turn, events = snapshot(net), net.turn, edger.events()
    edger.order("hop bank; copy ledger; jack out", dice=[])
    net.advance("11m")
    status = net.rewind(net.turn - turn)
    assert (status.turn, status.era) == (turn, 1)
    assert snapshot(net) == before
    assert edger.events() == events
    assert [each.kind for each in net.log() if each.turn > turn] == []


def test_a_trace_in_flight_walks_on_after_a_rewind(net, edger):
    edger.order("go bank")
    edger.order("copy ledger; wait 6", dice=[1])
    net.rewind(5)
    assert [each.node for each in net.log("trace_hop")] == ["bank", "far"]
    edger.order("wait 5")
    assert [each.node for each in net.log("trace_hop")] == ["bank", "far", "mid", "home"]


def test_a_rewind_reopens_a_popup_with_the_runner_inside(net, edger):
    net.popup("open", "vault", "10s")
    edger.order("go vault; wait 1m")
    net.rewind(3)
    assert (edger.view.at, edger.view.due) == ("vault", True)
    edger.order("wait 1m")
    assert len(net.log("popup_closed")) == 1


def test_a_runner_who_is_rewound_to_the_middle_of_a_hop_is_offered_a_way_on_that_costs_no_turn(net, edger):
    phone, landed = open_screen(net, "edger"), edger.order("go far").turn
    net.rewind(1)
    for view in (edger.view, phone.caught_up()):
        assert (view.in_transit, view.due, [each.line for each in view.offers]) == (True, True, ["continue"])
    view = edger.order("continue")
    assert (view.at, view.turn, view.due, net.status().held) == ("far", landed, True, False)
    assert phone.caught_up().offers == view.offers


def test_a_rewind_withdraws_an_open_question(net):
    edger = net.player("edger", real_dice=True)
    edger.order("dice on; jack in; go pit")
    assert edger.order("copy bait").HasField("question")
    net.rewind(1)
    assert not edger.view.HasField("question")
    edger.order("copy bait")
    assert list(edger.answer("6").files) == ["bait"]


def test_a_rewind_reaches_a_hundred_busy_turns_back_and_the_stores_stay_bounded(net, edger):
    for _ in range(450):
        edger.order("wait")
    assert net.node("home").store.database.execute("SELECT count(*) FROM states").fetchone()[0] < 400
    with pytest.raises(Refusal, match="A rewind can go back from 1 to 3"):
        net.rewind(449)
    turn = net.turn
    net.rewind(100)
    net.restart()
    assert edger.order("wait").turn == turn - 99


def test_what_follows_a_rewind_has_new_dice(net, edger):
    edger.order("go pit")
    rolls = set()
    for _ in range(8):
        edger.order("copy bait")
        rolls.add(edger.events("roll")[-1].roll.total)
        net.rewind(1)
    assert len(rolls) > 2


EDITED = world(forts__bank__ice="mantrap", runners__edger__skill=2, forts__kiosk={"city": "far"}, forts__pit=None)


def test_a_dry_run_tells_what_apply_would_change_and_changes_nothing(net):
    told = ["Pit: this fort is taken out, and goes offline for good", "Bank: Ice changes from tripwire to mantrap"]
    assert list(net.apply(EDITED, dry_run=True).lines) == [
        *told,
        "Kiosk: a new fort in Far",
        "Edger: Skill changes from 0 to 2",
    ]
    assert net.site("bank").ice == "tripwire"


def test_apply_changes_what_was_edited_and_keeps_the_play(net, edger):
    edger.order("go bank")
    edger.order("copy ledger", dice=[6])
    net.gm("set files.ledger.text Cooked", system="bank")
    net.apply(EDITED)
    assert (net.site("bank").ice, net.site("bank").files[0].text) == ("mantrap", "Cooked")
    assert (edger.at, edger.sheet.skill, list(edger.view.files)) == ("bank", 2, ["ledger"])
    assert not net.apply(EDITED).lines


def test_apply_adds_and_takes_out_systems(net, edger):
    net.apply(EDITED)
    assert edger.order("go kiosk").at == "kiosk"
    assert "pit" not in [each.id for each in net.status().nodes]


def test_apply_tells_of_a_new_or_removed_flow_in_one_line(net):
    flow = {"source": "bank", "target": "shop", "schedule": {"cron": "5 * * * *"}, "payload": {"name": "Bill"}}
    edited = world(flows__bills=flow, flows__payroll=None)
    assert list(net.apply(edited).lines) == ["payroll: this flow is taken out", "bills: a new flow"]
    edited = world(flows__bills=flow | {"lock": 3}, flows__payroll=None)
    assert list(net.apply(edited).lines) == ["bills: Lock changes from 0 to 3"]


def test_apply_enrols_and_retires_runners(net, edger):
    edger.order("go bank")
    net.apply(world(runners__edger=None, runners__newbie={"home": "far"}))
    assert [(each.id, each.at) for each in net.status().runners] == [("newbie", "far"), ("vex", "home")]
    assert not net.system("bank").runners


def test_a_rewind_keeps_prep_that_has_been_applied_and_a_new_runners_seat(net, edger):
    edger.order("wait 5")
    net.apply(world(forts__bank__ice="mantrap", forts__kiosk={"city": "far"}, runners__newbie={"home": "far"}))
    newbie = net.player("newbie")
    net.rewind(2)
    assert (net.site("bank").ice, newbie.view.at, edger.order("go kiosk").at) == ("mantrap", "far", "kiosk")
    assert not net.run(net.sdk.apply).lines


def test_apply_refuses_another_calendar(net):
    with pytest.raises(Refusal, match="'start' cannot change"):
        net.apply(world(start="2021-01-01"))


def test_reset_puts_a_fort_back_and_throws_out_whoever_is_inside(net, edger):
    edger.order("go bank")
    net.gm("set files.ledger.text Cooked", system="bank")
    net.gm("reset", system="bank")
    assert (net.site("bank").files[0].text, edger.jacked_in) == ("Rich.", False)

"""Lines, and the traces that walk them."""

import pytest

from tests.table import Refusal


def hops(net):
    return [(each.turn, each.node) for each in net.log("trace_hop")]


def test_a_node_knows_only_its_neighbours_on_a_line(net, edger):
    edger.order("go bank")
    assert [(each.previous, each.next) for each in net.system("mid").splices] == [("home", "far")]
    assert [name for name in ("home", "mid", "far", "bank") if "edger" in net.system(name).runners] == ["bank"]


def test_a_trace_walks_the_line_back_one_link_a_turn(net, edger):
    edger.order("go bank")
    start = edger.order("copy ledger", dice=[1]).turn
    edger.order("wait 5")
    assert hops(net) == [(start, "bank"), (start + 1, "far"), (start + 2, "mid"), (start + 3, "home")]
    assert [(each.outcome, each.quarry, each.node) for each in net.fields("trace_ended")] == [
        ("found", "edger", "home")
    ]
    assert f"trace on {edger.view.name} finds" in net.log("trace_ended")[0].text
    assert edger.view.name != "edger"
    assert not edger.events("trace_hop", "trace_ended")


def test_a_trace_goes_on_after_the_runner_has_jacked_out(net, edger):
    edger.order("go bank")
    edger.order("copy ledger; jack out", dice=[1])
    assert (edger.at, edger.jacked_in) == ("home", False)
    assert net.log("trace_ended")[0].node == "home"


def test_a_trace_stops_where_the_signal_left_a_private_ldl(net, edger):
    edger.order("go bank")
    edger.order("hop annex")
    edger.order("copy memo; wait 5", dice=[1])
    (ended,) = net.fields("trace_ended")
    assert (ended.node, ended.outcome) == ("annex", "shed")


def test_cutting_a_link_on_the_line_sends_the_runner_home(net, edger):
    edger.order("go bank")
    edger.order("copy ledger", dice=[6])
    net.cut("mid", "home")
    assert (edger.at, edger.jacked_in, list(edger.view.files)) == ("home", False, ["ledger"])
    edger.order("jack in")
    assert list(edger.order("go bank").line) == ["home", "north", "east", "far", "bank"]


def test_a_link_that_does_not_exist_cannot_be_cut(net):
    with pytest.raises(Refusal, match="No link joins home and far"):
        net.cut("home", "far")
    with pytest.raises(Refusal, match="Did you mean 'home'"):
        net.cut("hom", "mid")


def test_a_whisper_reaches_a_runner_in_transit_at_once_and_nobody_else(net, edger):
    vex = net.player("vex")
    vex.order("jack in")
    edger.order("wait")
    edger.order("go far")
    vex.order("wait")
    assert [each.line for each in net.inspect(runner="edger").offers] == ["say"]
    assert net.gm("say Mind the gap.", runner="edger").in_transit
    assert [each.text for each in edger.events("whisper")] == ["GM: Mind the gap."]
    assert (vex.events("whisper"), [each.runner for each in net.log("whisper")]) == ([], ["edger"])
    assert net.history()[0].text == "You whisper to Edger."


def test_the_gm_can_see_the_world_map_as_a_runner_does(net):
    seen = {
        name: {each.id for each in net.inspect(runner=name, as_player=True).chart.systems} for name in ("edger", "vex")
    }
    assert seen["edger"] - seen["vex"] == {"vault"}


def test_an_order_given_in_transit_is_looked_at_on_landing(net, edger):
    vex = net.player("vex")
    vex.order("jack in")
    edger.order("wait")
    edger.order("go far")
    vex.order("wait")
    assert edger.order("say nearly there").in_transit
    vex.order("wait 5")
    assert edger.at == "far"
    assert vex.events("chat")[0].text == "Edger: nearly there"


def test_two_runners_in_one_fort_see_each_other(net, edger):
    vex = net.player("vex")
    vex.order("jack in; go shop; wait 9")
    edger.order("wait")
    edger.order("go shop")
    assert {thing.id for thing in edger.view.scene.things} == {"edger", "vex", "prices"}

import pytest
import trio
import trio.testing

import jackin
from netd import sim
from tests.net.world import WORLD, world
from tests.table import Refusal, read_campaign


def test_looking_talking_and_mistyping_cost_no_turn(net, edger):
    turn = net.turn
    edger.order("say hello; world")
    with pytest.raises(Refusal, match="Did you mean 'hop'"):
        edger.order("hopp mid")
    assert edger.view.turn == turn
    assert net.player("vex").events("chat")[0].text == "Edger: hello; world"


def test_the_table_waits_for_every_runner_who_is_due(net, edger):
    vex = net.player("vex")
    assert list(vex.order("jack in").waiting_for) == ["Edger"]
    turn = net.turn
    edger.order("wait")
    assert (net.turn, vex.jacked_in) == (turn + 1, True)
    assert list(edger.order("wait").waiting_for) == ["Vex"]


def test_a_newer_order_replaces_one_that_is_waiting(net, edger):
    vex = net.player("vex")
    vex.order("jack in")
    edger.order("wait")
    edger.order("hop mid")
    assert edger.order("hop north").standing == "hop north"
    vex.order("wait 5")
    assert edger.at == "north"


def test_a_standing_order_follows_a_route_one_link_a_turn(net, edger):
    turn = net.turn
    view = edger.order("go bank")
    assert list(view.line) == ["home", "mid", "far", "bank"]
    assert [each.turn - turn for each in edger.events("hop")] == [2, 3, 4]


def test_waiting_stops_when_something_comes_into_view(net, edger):
    view = edger.order("wait 1h")
    assert view.time == "2020-06-12 20:10:01"
    assert any(line.startswith("catch") for line in edger.offers())


def test_with_nobody_jacked_in_the_clock_stands_still(net):
    assert net.status().turn == 0
    assert net.advance("90s").time == "2020-06-12 20:01:30"


def test_a_ration_stops_the_clock_until_it_is_lifted(net, edger):
    turn = net.clock(ration=3).turn
    assert list(edger.order("wait 10").waiting_for) == ["the GM"]
    assert net.turn == turn + 3
    assert net.clock(ration=-1).turn == turn + 10


def test_a_paused_clock_keeps_the_order_for_later(net, edger):
    net.clock(pace="paused")
    edger.order("hop mid")
    assert edger.at == "home"
    net.clock(pace="table")
    assert edger.at == "mid"


def test_the_turn_timer_passes_a_turn_and_is_not_reset_by_a_restart(net, edger):
    turn = net.clock(timer_s=30).turn
    net.pass_wall_time(20)
    net.restart()
    assert net.turn == turn
    net.pass_wall_time(10)
    assert net.turn == turn + 1


def test_advance_plays_schedules_and_jump_skips_them(net):
    net.advance("25m")
    assert len(net.log("packet_delivered")) == 2
    assert net.jump("2020-06-14 09:05").time == "2020-06-14 09:05:00"
    assert len(net.log("packet_delivered")) == 2
    assert not net.log("popup_opened")
    net.advance("6m")
    assert len(net.log("packet_delivered")) == 3


def test_a_jump_lands_what_is_in_flight(net):
    net.advance("601s")
    net.jump("1d")
    assert [each.turn < 620 for each in net.log("packet_delivered")] == [True]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda net: net.advance("soon"), "not a length of time"),
        (lambda net: net.advance(""), "not a length of time"),
        (lambda net: net.jump("2019-01-01"), "only jumps forward"),
        (lambda net: net.jump("03/04/2021"), "day first or month first"),
        (lambda net: net.clock(pace="fast"), "no pace 'fast'"),
        (lambda net: net.clock(pace="live", turn_s=0), "A live turn lasts"),
        (lambda net: net.clock(timer_s=float("nan")), "turn timer"),
    ],
)
def test_a_bad_clock_request_changes_nothing(net, call, cause):
    with pytest.raises(Refusal, match=cause):
        call(net)
    assert (net.turn, net.status().tempo.pace) == (0, "table")


async def test_the_live_pace_follows_the_wall_clock_and_waits_for_nobody(autojump_clock):
    async with sim.open_net(read_campaign(WORLD, 1)) as net:
        gm = jackin.Gm(net.wire, net.address, net.gm_key)
        await (await gm.player("edger")).order("jack in")
        await gm.clock(pace="live", turn_s=0.5)
        await trio.sleep(310.1)
        assert (await gm.status()).turn == 1 + 620
        assert [each.kind for each in await gm.log()].count("packet_delivered") == 1


def test_an_idle_net_steps_no_node(open_net):
    net = open_net(world(flows=None, forts__vault=None, runners__edger__knows=None))
    beat = net.game.ledger.beat
    net.advance("30d")
    assert net.game.ledger.beat == beat

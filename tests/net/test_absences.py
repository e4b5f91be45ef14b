"""Players who walk away."""

import pytest
import trio

import jackin
from netd import sim
from tests.net.world import WORLD
from tests.table import Refusal, read_campaign


def away(status):
    return [each.id for each in status.runners if each.away]


@pytest.fixture
async def gm():
    """For tests on a mock clock."""
    async with sim.open_net(read_campaign(WORLD, 1)) as net:
        yield jackin.Gm(net.wire, net.address, net.gm_key)


async def test_an_absent_player_delays_the_others_once(gm, autojump_clock):
    edger, vex = await gm.player("edger"), await gm.player("vex")
    await gm.clock(away_s=120)
    await edger.order("jack in")
    began = trio.current_time()
    await vex.order("jack in")
    for _ in range(5):
        await vex.order("wait")
    assert trio.current_time() - began == pytest.approx(120, abs=1)
    status = await gm.status()
    assert (away(status), status.turn, status.runners[0].jacked_in) == (["edger"], 7, True)


async def test_at_the_table_nobody_is_away_until_the_gm_says_so_and_a_pause_stops_the_timer(gm, autojump_clock):
    await (await gm.player("edger")).order("jack in")
    await trio.sleep(86_400)
    await gm.clock(away_s=120, pace="paused")
    await trio.sleep(86_400)
    await gm.resume()
    await trio.sleep(119)
    assert not away(await gm.status())
    await trio.sleep(2)
    assert away(await gm.status()) == ["edger"]


async def test_a_player_who_is_talking_is_not_away(gm, autojump_clock):
    edger = await gm.player("edger")
    await edger.order("jack in")
    await gm.clock(away_s=120)
    for _ in range(3):
        await trio.sleep(100)
        await edger.order("say thinking")
    assert not away(await gm.status())


async def test_at_the_live_pace_an_absent_player_is_got_out_too(gm, autojump_clock):
    edger = await gm.player("edger")
    await edger.order("jack in; go shop")
    await gm.clock(pace="live", away_s=30)
    await trio.sleep(40)
    assert not (await edger.look()).jacked_in


def test_the_autopilot_gets_an_exposed_runner_out_and_the_player_is_told_on_returning(net, edger):
    edger.order("go shop")
    net.mark_away("Edger")
    view = edger.view
    assert (view.jacked_in, view.away) == (False, True)
    assert "The autopilot got Edger out." in view.missed and "jacks out" in view.missed
    assert not edger.order("back").away
    assert [view.missed in each.text for each in edger.events("returned")] == [True]
    assert net.turn < 10


def test_a_safe_runner_is_left_where_they_are_and_the_clock_stands(net, edger):
    turn = net.turn
    net.mark_away("edger")
    assert (edger.jacked_in, net.turn, net.status().waiting_for) == (True, turn, [])


def test_a_question_to_a_player_who_is_away_takes_its_default(net):
    edger = net.player("edger", real_dice=True)
    edger.order("dice on")
    edger.order("jack in; go bank; copy ledger")
    net.mark_away("edger")
    assert (net.status().questions, edger.jacked_in) == ([], False)


def test_the_autopilot_gives_up_in_the_end_and_tells_the_gm(net, edger, monkeypatch):
    monkeypatch.setattr("netd.core.limits.AUTOPILOT_ORDERS", 3)
    monkeypatch.setattr("netd.keeper.absences._way_out", lambda *_: ("wait", False))
    edger.order("go shop")
    turn = net.turn
    net.mark_away("edger")
    assert (net.turn, [each.loud for each in net.log("autopilot_gave_up")]) == (turn + 3, [True])


def test_revoking_a_seat_counts_as_away_even_after_a_rewind(net, edger):
    edger.order("go shop")
    net.revoke(runner="edger")
    assert (away(net.status(until=jackin.SETTLED)), edger.jacked_in) == (["edger"], False)
    net.rewind(1)
    assert (away(net.status()), edger.jacked_in) == (["edger"], True)
    net.resume()
    assert not edger.jacked_in


def test_a_jump_goes_past_runners_who_are_safe_or_away_and_is_refused_for_others(net, edger):
    edger.order("go shop")
    vex = net.player("vex")
    vex.order("jack in")
    edger.order("wait")
    turn = net.turn
    with pytest.raises(Refusal, match="while Edger is inside a fort"):
        net.jump("1h")
    assert (net.turn, away(net.status())) == (turn, [])
    net.mark_away("edger")
    assert net.jump("1h").turn == turn + 3_600
    assert (edger.jacked_in, vex.jacked_in) == (False, True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda net: net.mark_away("edgar"), "Did you mean 'edger'"),
        (lambda net: net.clock(away_s=1e9), "a day at most"),
    ],
)
def test_a_bad_request_is_refused(net, change, cause):
    with pytest.raises(Refusal, match=cause):
        change(net)


def test_undoing_a_jump_brings_back_those_whom_it_went_past(net, edger):
    assert away(net.jump("1h")) == ["edger"]
    assert away(net.undo()) == []
    assert away(net.redo()) == ["edger"]

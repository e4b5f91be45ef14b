"""The days between games, and the GM's hold on time at every pace."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import trio

import jackin
from netd import sim
from netd.core import limits
from tests.net.world import WORLD, world
from tests.table import Refusal, read_campaign


def test_the_calendar_follows_the_wall_clock_at_its_rate_and_schedules_are_kept(net):
    net.clock(pace="downtime", rate=60)
    net.pass_wall_time(181)
    assert net.turn == 181 * 60
    assert (len(net.log("packet_sent")), [each.turn for each in net.log("popup_opened")]) == (18, [3 * 3_600])


def test_the_calendar_catches_up_after_the_net_has_been_down(net):
    net.clock(pace="downtime")
    net.wall += 3_600
    net.restart()
    assert net.status(until=jackin.SETTLED).turn == 3_600


def test_a_player_runs_at_their_own_speed_and_the_calendar_catches_up_afterwards(net):
    net.clock(pace="downtime")
    edger = net.player("edger")
    edger.order("jack in; go shop")
    turn = net.turn
    net.pass_wall_time(200)
    assert net.turn == turn
    edger.order("copy prices; jack out")
    assert (net.turn, list(edger.view.files)) == (200, ["prices"])


def test_a_long_wait_really_waits_and_leaves_the_others_room_to_play(open_net):
    net = open_net(world(runners__vex__party="tuesday", flows=None))
    net.clock(pace="downtime")
    edger, vex = net.player("edger"), net.player("vex")
    edger.order("jack in; wait 1h")
    assert net.turn == limits.LEAD_TURNS // 2
    assert list(vex.order("jack in; go shop; copy prices; jack out").files) == ["prices"]
    net.pass_wall_time(1_000)
    assert 1_000 < net.turn <= 1_000 + limits.LEAD_TURNS and not edger.view.due


def test_no_number_of_orders_pushes_the_calendar_past_its_lead(net, edger, monkeypatch):
    monkeypatch.setattr(limits, "LEAD_TURNS", 6)
    turn = net.clock(pace="downtime").turn
    for _ in range(10):
        edger.order("wait")
    assert net.turn == turn + 6


def test_in_downtime_an_absent_player_is_logged_off_so_that_the_calendar_goes_on(net, edger):
    net.clock(pace="downtime")
    net.pass_wall_time(900)
    net.mark_away("edger")
    assert (edger.jacked_in, net.turn) == (False, 901)


def test_an_advance_or_a_pause_does_not_leave_the_calendar_ahead_or_behind(net):
    net.clock(pace="downtime")
    net.advance("1h")
    net.pass_wall_time(10)
    net.clock(pace="paused")
    net.pass_wall_time(5_000)
    assert net.resume().tempo.pace == "downtime"
    net.pass_wall_time(10)
    assert net.turn == 3_620


@pytest.mark.parametrize(
    ("choices", "cause"),
    [({"open": ["shop", "bnak"]}, "no city, owner or fort 'bnak'. Did you mean 'bank'"), ({"rate": 0}, "above 0")],
)
def test_a_bad_choice_is_refused_and_changes_nothing(net, choices, cause):
    before = net.status().tempo
    with pytest.raises(Refusal, match=cause):
        net.clock(pace="downtime", **choices)
    assert net.status().tempo == before


def test_what_is_open_is_named_as_people_write_it(net):
    assert net.clock(open=["ACME", "Far", "pit"]).tempo.downtime.open == ["acme", "far", "pit"]
    assert net.clock(open=["All"]).tempo.downtime.open == []


@pytest.mark.parametrize(("jacked_in", "turns"), [(True, 1), (False, 61)])
async def test_after_a_stall_the_live_pace_plays_no_burst_at_a_runner(mock_clock, jacked_in, turns):
    async with sim.open_net(read_campaign(WORLD, 1)) as net:
        gm = jackin.Gm(net.wire, net.address, net.gm_key)
        if jacked_in:
            await (await gm.player("edger")).order("jack in; go shop")
        turn = (await gm.clock(pace="live")).turn
        for seconds in (60, 1):
            mock_clock.jump(seconds)
            await trio.testing.wait_all_tasks_blocked()
        assert (await gm.status()).turn == turn + turns


def test_a_pause_remembers_the_pace_and_the_ration_through_a_restart(net):
    net.clock(pace="live", turn_s=1_000, ration=5)
    net.clock(pace="paused")
    net.clock(pace="paused")
    net.advance("1m")
    net.restart()
    status = net.resume()
    assert (status.tempo.pace, status.tempo.stop_at - status.turn) == ("live", 5)


@pytest.mark.parametrize(
    ("goal", "time"),
    [
        ("90", "06-12 20:01:30"),
        ("21:30", "06-12 21:30:00"),
        ("2020-06-12 20:15", "06-12 20:15:00"),
        ("Vault", "06-12 23:00:00"),
    ],
)
def test_an_advance_takes_a_length_a_time_or_a_popup(net, goal, time):
    assert net.advance(goal).time == f"2020-{time}"


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ("vualt", "Did you mean 'vault'"),
        ("shop", "no schedule"),
        ("2019-01-01", "only moves forward"),
        ("9999w", "100 years"),
    ],
)
def test_an_advance_to_nowhere_is_refused(net, goal, cause):
    with pytest.raises(Refusal, match=cause):
        net.advance(goal)
    assert net.turn == 0


async def test_an_advance_shows_its_progress_and_can_be_stopped():
    async with sim.open_net(read_campaign(WORLD, 1)) as net, trio.open_nursery() as nursery:
        gm = jackin.Gm(net.wire, net.address, net.gm_key)
        nursery.start_soon(gm.advance, "300d")
        while (status := await gm.status()).turn < 1_000:
            await trio.lowlevel.checkpoint()
        assert (status.advance.from_turn, status.advance.until) == (0, "2021-04-08 20:00:00")
        stopped = await gm.stop_advance()
        assert stopped.settled and not stopped.HasField("advance") and stopped.turn < 86_400


def test_a_schedule_for_a_fort_that_is_online_warns_of_who_is_inside(net, edger):
    edger.order("go shop")
    [warning] = net.popup("add", "shop", "90s", cron="0 3 * * *", dry_run=True).warnings
    assert "closes it now" in warning and "cuts off Edger" in warning and edger.jacked_in
    scheduled = world(forts__shop__windows=[{"cron": "0 3 * * *", "lasts": "90s"}])
    assert warning in net.apply(scheduled, dry_run=True).warnings
    assert not net.popup("add", "shop", "1h", cron="* * * * *", dry_run=True).warnings
    assert net.popup("add", "shop", "90s", cron="0 3 * * *").warnings == [warning]
    assert not edger.jacked_in


@pytest.mark.parametrize("start", [(2, 10, 0), (2, 40, 0), (2, 10, 1), (2, 40, 1), (3, 10, 0)])
def test_a_wall_clock_schedule_survives_the_night_when_the_clocks_go_back(net, start):
    hour, minute, fold = start
    net.wall = datetime(2027, 10, 31, hour, minute, fold=fold, tzinfo=ZoneInfo("Europe/Berlin")).timestamp()
    for lasts in ("90s", "1h"):
        status = net.popup("add", "shop", lasts, cron="30 2 * * *", zone="Europe/Berlin")
    assert [0 < each.opens_in_s <= 25 * 3_600 for each in status.timers if each.target == "shop"] == [True, True]

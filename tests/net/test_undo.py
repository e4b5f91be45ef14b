"""The GM's history, undo and redo."""

import pytest

import jackin
from netd.core import limits
from netd.keeper.audit import audit
from netwire import rpcs
from netwire.v1.gm_pb2 import ApplyRequest, UndoRequest
from tests.net.world import world
from tests.table import Refusal


def words(net):
    return [each.text for each in net.history()]


def everything(net):
    status = net.status(until=jackin.SETTLED)
    sites = [net.inspect(each.id).sheet for each in status.nodes]
    return status.turn, status.runners, status.timers, sites, net.log(), net.player("edger").events()


def problems(net):
    async def check():
        net.game.commit()
        return audit(net.net.store, net.net.stores).problems

    return net.run(check)


def test_the_history_is_in_words_and_leaves_out_talk(net, edger):
    edger.order("say hello")
    edger.order("wait")
    net.gm("set health 3", runner="edger")
    net.gm("fix 6", runner="edger")
    net.cut("mid", "far")
    net.advance("2s")
    assert words(net) == [
        "You advance the clock by 2 seconds, to 2020-06-12 20:00:04.",
        "You cut the link between Mid and Far.",
        "You fix the next dice of Edger: 6.",
        "You set health 3 on Edger.",
        "Edger: Wait a turn",
        "Edger jacks in at Home.",
    ]
    assert net.status().undo == net.history()[0]


def test_the_gms_slip_is_taken_back_alone(net, edger):
    vex = net.player("vex")
    edger.order("go shop; copy prices")
    vex.order("jack in")
    turn, health = net.turn, edger.sheet.health
    net.gm("set health 1", runner="edger")
    net.undo()
    assert (net.turn, edger.sheet.health, list(edger.view.files), vex.view.standing) == (
        turn,
        health,
        ["prices"],
        "jack in",
    )


def test_going_back_to_before_one_order_keeps_the_one_that_was_given_before_it(net, edger):
    vex = net.player("vex")
    vex.order("jack in")
    edger.order("go shop")
    turn = net.turn
    net.undo()
    assert net.turn < turn and (edger.view.due, vex.view.standing, vex.jacked_in) == (True, "jack in", False)
    edger.order("wait")
    assert (edger.at, vex.jacked_in) == ("home", True)


@pytest.mark.parametrize("back", [lambda net: net.undo(), lambda net: net.rewind(1)], ids=["undo", "rewind"])
@pytest.mark.parametrize(
    "go_on", [lambda net: net.resume(), lambda net: net.player("vex").order("jack in")], ids=["gm", "order"]
)
def test_no_turn_passes_until_someone_gives_an_order_or_the_gm_lets_it(net, back, go_on):
    net.clock(pace="downtime")
    net.pass_wall_time(5)
    net.cut("mid", "far")
    turn = back(net).turn
    net.player("edger").order("say wait for me")
    net.restart()
    net.pass_wall_time(60)
    assert (net.turn, net.status().held, net.status().waiting_for) == (turn, True, ["the GM"])
    go_on(net)
    net.pass_wall_time(1)
    assert net.turn > turn and not net.status().held


@pytest.mark.parametrize("move", ["jump", "advance"])
def test_a_mistyped_length_is_undone_at_once_however_much_has_happened(net, move):
    net.advance("603s")  # a packet is on its way
    turn, _, timers, sites, *_ = everything(net)
    getattr(net, move)("1d")
    assert move == "jump" or net.game.settings.horizon > 1_000
    net.undo()
    assert (turn, timers, sites) == tuple(everything(net)[place] for place in (0, 2, 3))
    net.advance("1m")
    assert (len(net.log("packet_delivered")), problems(net)) == (1, [])


def test_the_stores_keep_only_what_the_latest_deeds_need(net, monkeypatch):
    monkeypatch.setattr(limits, "DEEDS_PINNED", 2)
    for _ in range(4):
        net.advance("5h")
    assert len(net.history()) == 2
    assert net.net.stores["home"].database.execute("SELECT count(*) FROM states").fetchone()[0] < limits.HISTORY_BEATS
    assert net.status().rewindable < 5 * 3_600
    assert net.undo(net.history()[1].number).turn == 10 * 3_600


def test_redo_restores_everything_exactly_through_a_restart_and_in_order(net, edger):
    edger.order("go bank")
    edger.order("copy ledger")
    net.advance("11m")
    whole, told = everything(net), words(net)
    net.undo()
    net.undo()
    net.rewind(1)
    net.restart()
    net.redo()
    assert net.status().redo == told[1]
    net.redo()
    status = net.redo()
    assert (everything(net), words(net), status.held, status.redo, problems(net)) == (whole, told, False, "", [])


@pytest.mark.parametrize(
    "play",
    [
        lambda net: net.player("edger").order("wait"),
        lambda net: net.gm("fix 1", runner="edger"),
        lambda net: net.advance("1s"),
        lambda net: net.apply(world(forts__bank__ice="mantrap")),
    ],
)
def test_there_is_no_redo_once_play_has_gone_on(net, edger, play):
    edger.order("go shop")
    net.undo()
    play(net)
    with pytest.raises(Refusal, match="nothing to redo"):
        net.redo()
    assert not net.net.store.database.execute("SELECT 1 FROM undone_feed").fetchall()


def test_going_back_does_not_enlarge_the_ration(net, edger):
    net.clock(ration=5)
    edger.order("wait 3")
    for move in (net.undo, net.redo, lambda: net.rewind(2)):
        status = move()
        assert status.tempo.stop_at - status.turn == 2


def test_the_gms_yes_to_a_lethal_hit_can_be_taken_back(net, edger):
    net.clock(ask_lethal=True)
    net.gm("set health 1", runner="edger")
    edger.order("go pit")
    edger.order("copy bait", dice=[1])
    net.answer("yes")
    assert edger.view.dead
    assert (len(net.undo().questions), edger.view.dead) == (1, False)
    net.answer("no")
    assert not edger.view.dead


def test_a_double_click_acts_once(net, edger):
    edger.order("wait")
    edger.order("wait")

    def send(rpc, request):
        return net.run(net.net.wire.call, net.net.address, rpc, request, net.net.gm_key)

    assert [send(rpcs.UNDO, UndoRequest(id="click")).turn for _ in range(2)] == [2, 2]
    number = net.history()[0].number
    net.undo(number)
    with pytest.raises(Refusal, match="no longer in the history"):
        net.undo(number)
    net.apply(world(forts__bank__ice="mantrap"), dry_run=True)
    first, second = (send(rpcs.APPLY, ApplyRequest(id="apply")) for _ in range(2))
    assert first.lines and first == second


def test_with_no_deed_there_is_nothing_to_undo(net):
    with pytest.raises(Refusal, match="nothing to undo"):
        net.undo()

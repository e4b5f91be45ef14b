"""Whom the clock waits for when there are several parties, and what each is told of the others."""

import pytest

from netwire import rpcs
from netwire.invites import read_invite
from netwire.v1.play_pb2 import LookRequest, ReplayRequest
from tests.net.world import world
from tests.table import Refusal

RUNNERS = {
    "edger": {"home": "home", "knows": {"addresses": ["vault"]}},
    "vex": {"home": "home"},
    "zed": {"home": "home", "party": "Tuesday"},
    "mole": {"home": "home", "npc": True},
}


@pytest.fixture
def net(open_net):
    return open_net(world(runners=RUNNERS))


def awaited(net):
    return {each.id: each.awaited for each in net.status().runners if each.awaited}


def at_table(net, rpc, request, party):
    key = read_invite(net.invite(party=party).invite).key
    return net.run(net.net.wire.call, net.net.address, rpc, request, key)


def test_a_safe_runner_holds_up_their_own_party_and_no_other(net, edger):
    assert net.player("zed").order("jack in; go shop").at == "shop"
    net.player("zed").order("jack out")
    assert not net.player("vex").order("jack in").jacked_in
    assert awaited(net) == {"edger": "has no order, and is in the Net"}


def test_an_exposed_runner_holds_up_every_party_and_is_not_named_to_the_others(net, edger):
    edger.order("go shop")
    view = net.player("zed").order("jack in")
    assert (view.jacked_in, list(view.waiting_for)) == (False, ["another party"])
    assert awaited(net) == {"edger": "has no order, and is inside a fort"}
    edger.order("wait")
    assert net.player("zed").jacked_in


def test_an_npc_keeps_nobody_waiting_and_time_does_not_run_away_for_it(net):
    net.player("mole").order("jack in; go shop")
    turn = net.turn
    assert net.player("edger").order("jack in").jacked_in
    assert net.turn == turn + 1


def test_an_npc_waits_even_for_a_player_who_is_safe(net, edger):
    assert not net.player("mole").order("jack in").jacked_in
    edger.order("wait")
    assert net.player("mole").jacked_in


def test_an_npcs_bot_does_not_end_the_hold_of_an_undo_at_a_player(net, edger):
    edger.order("wait")
    net.undo()
    net.player("mole").order("jack in")
    assert net.status().held


def test_each_party_has_its_own_chat_tv_chart_and_recap(net):
    for name in ("edger", "zed"):
        net.player(name).order("jack in; go shop; jack out")
        net.player(name).order(f"say I am {name}")
    look = LookRequest(until=LookRequest.NOW, chart=True)
    first, tuesday = (at_table(net, rpcs.WATCH, look, party) for party in ("", "TUESDAY"))
    assert [[each.runner for each in party.runners] for party in (first, tuesday)] == [["edger", "vex"], ["zed"]]
    assert "zed" not in str(first).casefold() + str(net.player("vex").events()).casefold()
    assert not any(word in f"{tuesday} {net.player('zed').events()}".casefold() for word in ("edger", "vault"))
    assert "vault" in str(first.chart) and "I am zed" in str(tuesday.events)
    assert [net.recap(party=party).split("'")[0] for party in ("", "tuesday")] == ["# Edger", "# Zed"]
    with pytest.raises(Refusal, match="no run to replay"):
        at_table(net, rpcs.REPLAY, ReplayRequest(runner="edger"), "tuesday")


def test_a_tv_for_a_party_that_does_not_exist_is_refused(net):
    with pytest.raises(Refusal, match="Did you mean 'tuesday'"):
        net.invite(party="tuesdy")


def test_while_a_player_is_asked_for_a_die_the_others_talk_even_at_the_same_node(open_net):
    net = open_net(world(runners=RUNNERS | {"zed": {"home": "bank", "party": "tuesday"}}))
    edger, zed = net.player("edger", real_dice=True), net.player("zed")
    edger.order("dice on")
    edger.order("jack in; go bank")
    question = edger.order("copy ledger").question
    turn = net.turn
    assert "Roll a d" in question.text
    for seat in (zed, net.player("vex")):
        assert seat.order("say still here").events[-1].kind == "chat"
    assert not zed.order("jack in").jacked_in
    assert (net.turn, edger.view.question, awaited(net)) == (turn, question, {"edger": "has a question to answer"})
    net.restart()
    edger.answer("6")
    assert [(each.roll.total, each.turn) for each in edger.events("roll")] == [(6, turn)]


def test_each_question_has_the_whole_turn_timer(open_net):
    net = open_net(world())
    edger = net.player("edger", real_dice=True)
    edger.order("dice on")
    edger.order("jack in; go bank")
    net.clock(timer_s=10)
    net.pass_wall_time(9)
    edger.order("copy ledger")
    net.pass_wall_time(9)
    assert edger.view.HasField("question")
    net.pass_wall_time(1)
    assert (edger.view.HasField("question"), edger.events("roll")[0].roll.typed) == (False, False)

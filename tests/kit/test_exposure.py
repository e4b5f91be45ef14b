"""Who is safe to leave standing while the clock goes on, and what the rules do for an absent player."""

import pytest

from netd.keeper import beats
from netwire.v1.internal_pb2 import Input
from netwire.v1.view_pb2 import Event
from tests.kit.games import GAMES, bot, campaign, play
from tests.table import Refusal


def exposed(net):
    return net.game.ledger.runners["edger"].exposed


def test_a_runner_is_exposed_in_a_fort_and_not_in_a_quiet_city_or_at_home(net):
    bot(net, "reach", "city")
    seen = [exposed(net)]
    bot(net, "reach", "fort")
    seen.append(exposed(net))
    net.gm("eject", runner="edger")
    assert [*seen, exposed(net)] == ["", "inside a fort", ""]


def test_a_runner_is_exposed_in_sight_of_something_hostile(open_net, rules):
    net = open_net(campaign(rules, zed={}))
    bot(net, "reach", "city")
    net.clock(pace="table", timer_s=0)
    for order in GAMES[rules].menaces:
        play(net, [order, "wait"] if order.startswith("zed") else [order])
    assert exposed(net).startswith("in sight of ")


@pytest.mark.parametrize("rules", ["cp2020", "d20"])
def test_a_paid_call_is_exposed_as_is_a_battery(open_net, rules):
    world = campaign(rules)
    world["ldls"]["far"] = {"at": [2, 0]}
    net = open_net(world)
    play(net, ["gm set deck.place street"])
    bot(net, "reach", "city")
    assert exposed(net) == "on battery"
    play(net, ["pay far"])
    assert exposed(net) == "on a paid call"


def test_a_trace_names_its_quarry_however_busy_the_node(open_net, rules, monkeypatch):
    monkeypatch.setattr("netd.core.limits.TRAFFIC_SHOWN", 0)
    net, seen = open_net(campaign(rules)), []
    bot(net, "reach", "fort")
    take_report = beats._take_report
    monkeypatch.setattr(beats, "_take_report", lambda *given: (seen.extend(given[2].traffic), take_report(*given)))
    play(net, GAMES[rules].traces)
    assert {(each.kind, each.quarry) for each in seen} == {("trace", "edger")}


def test_only_a_runner_who_is_away_is_offered_back(open_net, rules):
    net = open_net(campaign(rules, zed={}))
    net.mark_away("edger")
    offer = net.player("edger").offer("back")
    assert (offer.label, offer.free, net.player("edger").order("back").turn) == ("I'm back", True, 0)
    with pytest.raises(Refusal, match="not marked as away"):
        net.player("zed").order("back")


def test_what_a_runner_is_told_reaches_them_and_the_gm_alone(open_net, rules):
    net = open_net(campaign(rules, zed={}))

    async def tell():
        net.game.give(Input(runner="edger", told=Event(kind="away", text="Edger is away.")))
        await net.net.keeper.gm.settle()

    net.run(tell)
    read = [net.log("away"), net.player("edger").events("away"), net.player("zed").events("away")]
    assert [[(event.runner, event.text) for event in each] for each in read] == [[("edger", "Edger is away.")]] * 2 + [
        []
    ]

"""During downtime a runner keeps to what the GM has left open, and is told so without learning a secret."""

import pytest

from netd.core import closures
from tests.kit.games import GAMES, bot, campaign
from tests.looking import refusal

ORDERS = {  # to enter a fort of this city, to travel far, and to jack in elsewhere
    "cp2020": ("enter", "goto", "jack-in"),
    "d20": ("enter", "goto", "jack-in"),
    "cybermaster": ("enter", "navigate", "jack in"),
    "portfolio": ("go", "route", "jack in"),
    "palladium": ("go", "route", "jack in"),
}


@pytest.fixture
def world(rules):
    """From the city, `far` is two hops away by `short`, and three by `long` and `way`."""
    world = campaign(rules)
    world["ldls"] |= {name: {"isolated": True, "security": 0} for name in ("short", "long", "way", "far")}
    pairs = ["city short", "short far", "city long", "long way", "way far"]
    world["links"] = [{"between": pair.split()} for pair in pairs]
    inside = GAMES[rules].fort
    world["forts"]["vault"] = {"city": "city", "hidden": True} | inside
    world["forts"]["lab"] = {"city": "far", "owner": "Orchid Biotech"} | inside
    world["runners"]["edger"]["entries"] = ["way"]
    return world


@pytest.fixture
def net(open_net, world):
    return open_net(world)


@pytest.mark.parametrize("rules", ["cp2020"])
@pytest.mark.parametrize(
    ("opened", "homes", "cities"),
    [
        ([], ["city"], "city short long way far"),
        (["depot"], ["city"], "city"),
        (["orchid-biotech"], ["fort"], "city short far"),
        (["lab"], ["long"], "long way far"),
        (["way"], ["city", "far"], "city long way far"),
    ],
)
def test_the_cities_on_the_way_to_what_is_open_are_passable(net, opened, homes, cities):
    assert closures.passable(net.game.atlas, opened, homes) == cities.split()


def test_what_is_closed_says_so_and_is_not_on_offer(net, rules, downtime):
    (enter, travel, jack_in), edger = ORDERS[rules], net.player("edger")
    downtime(net, open=["depot"])
    assert refusal(edger, f"{jack_in} way") == "Way is closed until the next game."
    bot(net, "reach", "city")
    before = (net.turn, len(net.log()))
    assert refusal(edger, f"{enter} fort") == "Fort is closed until the next game."
    assert refusal(edger, f"{travel} lab") == "Lab is closed until the next game."
    assert (net.turn, len(net.log())) == before
    named = {word for each in edger.view.offers for word in (*each.line.split(), *each.blank.choices, *each.route)}
    assert named & {"depot", "fort", "short", "long", "way", "far", "lab"} == {"depot"}
    bot(net, "reach", "depot")
    assert edger.at == "depot"


def test_a_hidden_fort_that_is_closed_looks_like_a_missing_one(net, world, rules, downtime):
    edger = net.player("edger")
    downtime(net, open=["depot"])
    bot(net, "reach", "city")
    refusals = [refusal(edger, f"{verb} vault") for verb in ORDERS[rules][:2]]
    del world["forts"]["vault"]
    net.apply(world)
    assert refusals == [refusal(edger, f"{verb} vault") for verb in ORDERS[rules][:2]]


def test_the_chart_and_the_scene_mark_what_is_closed(net, downtime):
    edger = net.player("edger")
    bot(net, "reach", "city")
    node = net.node("city")
    open_chart = node.drawings.chart(edger.runner)
    downtime(net, open=["depot", "short"])
    chart = type(edger.view.chart).FromString(net.node("city").drawings.chart(edger.runner))
    assert {each.id for each in chart.systems if not each.closed} == {"city", "depot", "short"}
    assert not any(each.closed for each in chart.FromString(open_chart).systems)
    assert [each.id for each in edger.view.scene.things if "closed" in each.tags] == ["fort"]


def test_a_route_goes_round_a_closed_city(open_net, world, downtime):
    """The short way is by a hidden city, so it is not the one that is kept passable. Edger knows of it."""
    world["ldls"]["short"] = world["ldls"]["short"] | {"hidden": True}
    world["runners"]["edger"]["knows"] = {"addresses": ["short"]}
    downtime(net := open_net(world), open=["lab"])
    bot(net, "reach", "lab")
    crossed = [event.node for event in net.log("hop")]
    assert (crossed[-1], "short" in crossed) == ("lab", False)


def test_a_runner_in_a_closed_place_can_go_back_the_way_they_came(net, downtime):
    bot(net, "reach", "lab")
    downtime(net, open=["depot"])
    bot(net, "reach", "depot")
    assert (net.player("edger").at, net.log("jacked_out")) == ("depot", [])


def test_a_private_ldl_to_a_closed_fort_is_shut(open_net, rules, downtime):
    world = campaign(rules)
    world["forts"]["fort"]["private"] = [{"to": "depot"}]
    world["runners"]["edger"] |= {"knows": {"keys": ["fort", "depot"]}}
    if rules == "portfolio":
        world["runners"]["edger"]["portfolio"] = ["tunnel"]
    if rules == "palladium":
        world["forts"]["fort"]["places"] = {"hub": {"kind": "server"}}
    net = open_net(world)
    edger = net.player("edger")
    bot(net, "reach", "fort")
    for _ in range(20):
        offers = edger.view.offers
        if way := next((each for each in offers if each.line.endswith(" depot") and not each.blank.name), None):
            break
        steps = (
            each
            for intent in ("TRAVEL", "BREACH", "EXPLORE")
            for each in offers
            if each.intent == getattr(each, intent)
        )
        edger.order(next(each.line for each in steps if not each.blank.name))
    downtime(net, open=["fort"])
    assert refusal(edger, way.line) == "Depot is closed until the next game."


def test_packets_still_reach_a_closed_fort(net, downtime):
    downtime(net, open=["lab"])
    net.advance("6m")
    assert [event.node for event in net.log("packet_delivered")] == ["depot"]

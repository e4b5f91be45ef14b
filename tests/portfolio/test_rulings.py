"""Rulings where two rules meet, each beside the setting that undoes it."""

import pytest

from tests.portfolio.nets import GUARDIAN, PAPERS, at_fort, campaign, depth, launched, virus
from tests.table import starter

DUMMY = {"using": ["dummy-barrier-wired"]}
SPIKES = virus("strike", actions=["mind-spike", "mind-spike"])


def ruling(**settings):
    return {"settings": settings}


@pytest.mark.parametrize(("spends", "hacks"), [(True, 2), (False, 10)])
def test_a_guardian_has_only_the_hacks_that_it_has_readied(open_net, spends, hacks):
    warden = GUARDIAN | {"intelligence": 12, "hackcraft": -20, "hacks": ["jam"]}
    net = open_net(campaign({"guardian": warden}, top=ruling(guardians_spend_hacks=spends)))
    edger = at_fort(net)
    net.gm("guardian hunt edger", system="fort")
    end = net.turn + 61
    while net.turn < end:
        edger.order(f"wait {end - net.turn}")
    assert sum("Warden: Jam" in each.text for each in net.log("roll")) == hacks


@pytest.mark.parametrize("safe", [True, False])
def test_a_hacker_who_has_jacked_out_is_out_of_reach(open_net, safe):
    net = open_net(campaign(rival={}, viruses=[SPIKES], top=ruling(offline_is_safe=safe)))
    net.gm('set located {"rival": "Rival"}', runner="edger")
    edger = launched(net, "rival")
    assert bool(net.log("wounded")) != safe
    edger.order("jack in")
    assert ("target rival" in edger.offers()) != safe
    edger.order("jack out")
    net.player("rival").order("jack in; wait 30")
    assert net.log("wounded")


@pytest.mark.parametrize("stops", [True, False])
def test_a_dummy_barrier_keeps_a_virus_out(open_net, stops):
    net = open_net(campaign(rival=DUMMY, viruses=[SPIKES], top=ruling(dummy_stops_viruses=stops)))
    net.gm('set located {"rival": "Rival"}', runner="edger")
    launched(net, "rival")
    net.player("rival").order("jack in; wait 1m")
    net.advance("1m")
    assert net.log("dummy_tripped")
    assert bool(net.log("wounded")) != stops


@pytest.mark.parametrize(("outlasts", "hours"), [(False, 0), (True, 1)])
def test_analysis_ends_with_a_reset(open_net, outlasts, hours):
    net = open_net(campaign({"surface": ["maze"], "refresh": "1m"}, top=ruling(analysis_outlasts_reset=outlasts)))
    edger = at_fort(net)
    edger.order("analyse 1")
    edger.order("crack; wait 2m", dice=[1])
    edger.order("wait 2m")
    assert net.site("fort").breaches["edger"].layers[0].hours == hours


def test_the_core_is_cracked_for_each_hack(open_net):
    net = open_net(campaign({"surface": ["latch"], "core": ["latch"], "files": PAPERS}, portfolio=["copy-file"] * 2))
    edger = at_fort(net)
    edger.order("crack; crack; hack copy-file plan", dice=[10, 10, 10])
    assert net.log("file_copied")
    assert depth(net) == 1


def test_looking_up_a_system_id_names_the_owner_and_the_maker_of_its_ai(open_net):
    warden = GUARDIAN | {"maker": "Halcyon", "designation": "Clerk 4"}
    net = open_net(campaign({"system_id": "X-1", "owner": "Acme", "guardian": warden}, technology=2))
    edger = at_fort(net)
    edger.order("jack out")
    edger.order("lookup x-1", dice=[7])
    assert "Halcyon" not in str(edger.view)
    assert "lookup x-1" not in edger.offers()
    net.jump("1d")
    edger.order("lookup x-1", dice=[8])
    assert (
        edger.events("looked_up")[0].text == "X-1 is registered to Acme, in City. Its AI is Clerk 4, made by Halcyon."
    )


def test_knowledge_of_technology_spots_a_toy_bomb(open_net):
    net = open_net(campaign({"viruses": [virus("toy-bomb", disguise=35)]}, technology=25, portfolio=["copy-file"]))
    at_fort(net).order("hack copy-file bug; inspect bug", dice=[10, 5])
    assert net.log("virus_found")


def test_the_starter_has_a_direct_connection_and_a_barrier_breaker(open_net):
    net = open_net(starter("portfolio"))
    net.player("wick").order("buy barrier-breaker")
    assert "barrier-breaker" in net.player("wick").sheet.gear
    net.player("edger").order("jack in clinic; crack")
    assert "direct connection 5" in net.log("roll")[0].text

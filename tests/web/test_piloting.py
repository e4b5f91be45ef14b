"""A second player at a runner's Demon, by the rules alone."""

import pytest

from tests.cp2020.arena import VAULT, campaign, held
from tests.looking import things
from tests.table import Refusal

DEMON = {"program": "succubus", "cargo": ["wizards-book", "killer-iv"]}


@pytest.fixture
def seats(open_net):
    """Edger outside the gate at b4, behind which is a Watchdog, and the pilot of Edger's Succubus."""
    net = open_net(campaign([DEMON, "armor", "hellhound"], "watchdog", fort={"map": VAULT}))
    edger = net.player("edger")
    edger.order("jack-in; enter fort")
    return net, edger, net.player("edger", program="succubus")


def demon(net):
    return next((ice for ice in net.site("fort").ice if ice.owner), None)


def test_demons_and_programs_that_move_can_be_given_to_a_pilot(seats):
    net, edger, _ = seats
    assert list(net.status().runners[0].steerable) == ["succubus", "hellhound"]
    assert set(net.player("edger", program="hellhound").offers()) == {"say", "steer hellhound to"}
    assert not [line for line in edger.offers() if line.startswith("steer")]


def test_a_pilot_gives_only_the_orders_of_their_program(seats):
    net, edger, pilot = seats
    for seat, order in [(pilot, "move a2"), (pilot, "steer hellhound to a2"), (edger, "steer succubus to a2")]:
        with pytest.raises(Refusal):
            seat.order(order)
    with pytest.raises(Refusal, match="knows of no way to d4"):
        pilot.order("steer succubus to d4")
    pilot.order("steer succubus to a2; jack-out")
    assert edger.jacked_in and demon(net).post == "a2"


def test_a_demon_opens_a_gate_when_the_turn_is_played(seats):
    net, edger, pilot = seats
    turn = net.turn
    pilot.order("steer succubus run wizards-book gate-b4")
    assert net.turn == turn and not net.site("fort").gates[0].open, "it waits for the turn"
    net.fix("fort", 1, about="(")
    edger.fix(10, about="(")
    edger.order("move a1")
    assert net.site("fort").gates[0].open


@pytest.fixture
def scouting(seats):
    """The Succubus has gone in at the open gate, and Edger has stepped aside."""
    net, edger, pilot = seats
    net.gm("set gates.gate-b4.open true", system="fort")
    pilot.order("steer succubus to a4")
    edger.order("move a1")
    pilot.order("steer succubus to d4")
    edger.order("wait")
    return seats


def test_a_demon_scouts_while_its_runner_stays_outside(scouting):
    net, edger, _ = scouting
    assert (demon(net).at, edger.sheet.presence.at) == ("d4", "a1")
    assert {demon(net).id, "ice-f4", "ledger"} <= set(things(edger))
    assert "run killer-iv ice-f4" not in edger.offers(), "the runner has no line of sight"


def test_a_demon_fights_what_only_it_can_see(scouting):
    net, edger, pilot = scouting
    pilot.order("steer succubus run killer-iv ice-f4")
    net.fix("fort", 1, about="(anti")
    edger.fix(10, about="(anti")
    edger.fix(6, about="damage")
    edger.order("wait")
    assert [ice.program for ice in net.site("fort").ice if ice.derezzed] == ["watchdog"]
    assert len(pilot.events("derezzed")) == 1


def test_two_pilots_each_see_and_aim_from_their_own_icon(seats):
    net, edger, pilot = seats
    net.gm("set gates.gate-b4.open true", system="fort")
    edger.order("move a1")
    hound = net.player("edger", program="hellhound")
    hound.order("steer hellhound to b1")
    pilot.order("steer succubus to a4")
    edger.order("wait")
    assert "ice-f4" in things(edger)
    assert "steer succubus run killer-iv ice-f4" in pilot.offers()


@pytest.mark.parametrize("ending", ["steer succubus back", "leave"])
def test_harm_to_the_icon_stays_with_the_program(seats, ending):
    net, edger, pilot = seats
    pilot.order("steer succubus to a2")
    net.gm(f"set ice.{demon(net).id}.damage 1", system="fort")
    (edger if ending == "leave" else pilot).order(ending)
    assert (demon(net), held(edger)["succubus"].damage) == (None, 1)


def test_a_demon_whose_icon_is_de_rezzed_can_be_steered_no_more(seats):
    net, edger, pilot = seats
    pilot.order("steer succubus to a2")
    net.gm(f"ice {demon(net).id} derezz", system="fort")
    edger.order("wait")
    assert held(edger)["succubus"].derezzed
    assert [each.data["program"] for each in pilot.events("derezzed") if each.data] == ["succubus"]
    assert pilot.offers() == ["say"]

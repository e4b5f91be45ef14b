"""What the GM's hand leaves behind: a line in the log for each order, fixed dice, and ICE that was taken over."""

import re
from contextlib import suppress

import pytest

from netd.core.here import Asked
from netd.core.shapes import dump, load
from netd.core.step import step
from netd.rules import find
from netwire.v1.internal_pb2 import Input
from tests.kit.games import GAMES, bot, campaign, play
from tests.table import Refusal, starter

DEED = r"The GM (?!gives the order).*\."
ROGUE = {"cpus": 4, "ai": {"name": "Moth", "rogue": True}}
RICH = {"cp2020": ROGUE, "d20": ROGUE, "portfolio": {"guardian": {"hacks": ["jam"]}}}  # so that every verb has an offer
CP2020 = ["gm spawn bloodhound", "fort ice ice-a2-2 take", "gm sic hellhound", "gm wound 17"]
MORE = {
    "cp2020": CP2020,
    "d20": CP2020,
    "cybermaster": ["fort move zombie-new-1 outside", "fort attack zombie"],
    "portfolio": ['gm set infections [{"name": "Flu"}]'],
    "palladium": ["gm unleash grimlord", "fort ice take grimlord"],
}


def deeds(net, system, runner):
    """Each offer of the GM's, tried on a copy of the system: its verb, and the first event that it logs."""
    node = net.node(system)
    stored = node.here().rules.site_shape
    for offer in net.inspect(**({"runner": runner} if runner else {"system": system})).offers:
        here = node.here(load(stored, dump(stored, node.site)))
        here.beat.inputs.append(Input(runner=runner, gm=f"{offer.line} {offer.blank.example}"))
        with suppress(Asked):
            step(here, [])
        yield offer.line.split()[0], here.entries[0].event


def test_every_order_of_the_gms_begins_by_saying_what_it_does(open_net, rules, downtime):
    world, game = campaign(rules), GAMES[rules]
    world["forts"]["fort"] = world["forts"]["fort"] | RICH.get(rules, {}) | {"board": True}
    net, tried = open_net(world), []

    def try_all():
        at = net.player("edger").at
        tried.extend([*deeds(net, at, "edger"), *deeds(net, at, "")])

    bot(net, "reach", "city")
    try_all()
    bot(net, "reach", "fort")
    net.clock(pace="paused")
    for order in [*game.takes_over, game.alarms[0], "gm fix 1", "fort post Hello.", *MORE[rules]]:
        try_all()
        play(net, [order])
    try_all()
    downtime(net, spare=True)
    play(net, game.kills or ["gm set damage " + '{"int": 19}', *game.wounds])
    try_all()
    assert {verb for verb, _ in tried} == set(find(rules).all_gm_verbs.listers)
    assert [(verb, event.text) for verb, event in tried if not re.fullmatch(DEED, event.text)] == []


def test_an_order_that_a_rule_set_does_not_describe_is_logged_as_typed(open_net, monkeypatch):
    net = open_net(campaign("cp2020"))
    monkeypatch.setattr("netd.rules.cp2020.play.gm.log", lambda *_: None)
    net.gm("heal all", runner="edger")
    assert net.log("gm")[-1].text == "The GM gives the order 'heal all' for Edger."


def test_a_defender_goes_back_to_itself_when_the_run_ends(net, rules):
    def held():
        return [
            row.label
            for row in net.inspect("fort").sheet[-1].rows
            if row.label.endswith(("held", "steered")) and row.value == "true"
        ]

    bot(net, "reach", "fort")
    play(net, GAMES[rules].takes_over)
    assert len(held()) == 1
    net.gm("eject", runner="edger")
    assert (held(), len(net.log("ice_released"))) == ([], 1)


def test_fixed_dice_are_listed_and_can_be_cancelled_one_by_one(net):
    for order in ("fix 10", "fix 6 5 damage"):
        net.gm(order, runner="edger")
    assert net.status().runners[0].fixed == "10; 6 and 5 for 'damage'"
    view = net.gm("unfix 2", runner="edger")
    [rows] = [each.rows for each in view.sheet if each.title == "Fixed dice"]
    assert [(row.value, row.thing) for row in rows] == [("10", "fix-1"), ("5 for 'damage'", "fix-2")]
    assert [each.thing for each in view.offers if each.line.startswith("unfix")] == ["fix-1", "fix-2"]
    assert "Fixed dice" not in str(net.player("edger").view)


def test_a_system_reports_its_fixed_dice(net):
    net.fix("fort", 3, about="damage")
    assert step(net.node("fort").here(), []).fixed == "3 for 'damage'"


def test_a_face_that_the_die_lacks_is_refused(net, rules):
    usual = {"cp2020": 10, "d20": 20, "portfolio": 20}.get(rules, 100)
    named = {"portfolio": "21 crack", "palladium": "21 strike", "cybermaster": "101 scan"}.get(rules, "21 scam")
    for faces in (f"1 {usual + 1}", named, "101 anything"):
        with pytest.raises(Refusal, match="no such face"):
            net.gm(f"fix {faces}", runner="edger")
    net.gm(f"fix {usual}", runner="edger")
    net.gm("fix 100 anything", runner="edger")
    assert net.status().runners[0].fixed == f"{usual}; 100 for 'anything'"


def test_a_serious_wound_is_loud_and_a_light_one_is_not(open_net):
    net = open_net(starter("cp2020"))
    for damage in (3, 6):  # less his body's modifier of 2
        net.gm(f"wound {damage}", runner="edger")
    assert [(each.text.split()[-1], each.loud) for each in net.log("wounded")] == [
        ("Light.", False),
        ("Serious.", True),
    ]

"""No way of dying gets round the GM's say, whether they are asked at the table or rule on it afterwards."""

import pytest

from tests.kit.games import GAMES, bot, campaign, play
from tests.table import Refusal


def bomb(trap):
    return ["gm give file Bomb: Tick.", f"gm set files.bomb.trap {trap}", "read bomb"]


def attacked_by(program, *first):
    fixes = ["fort fix 10 (", "gm fix 1 (", "gm fix 1 stun save"]
    return [*first, f"fort spawn {program}", "fort ice ice-a2 take", *fixes, "fort ice ice-a2 attack edger"]


FRAIL = "gm set stats.int 1"
DYING = 'gm set conditions [{"kind": "dying", "since": 0}]'
BREATHLESS = 'gm set conditions [{"kind": "unconscious", "until": 999}, {"kind": "breathless", "power": 1}]'
WAYS = {
    "cp2020 wound": GAMES["cp2020"].kills,
    "cp2020 black ICE": attacked_by("hellhound", "gm set wounds 12", "fort fix 10 10 damage"),
    "cp2020 brainwipe": attacked_by("brainwipe", FRAIL),
    "cp2020 possession": attacked_by("liche", FRAIL),
    "cp2020 bleeding": ["gm set wounds 40", "gm set hurt_by Knife", DYING, "wait 4"],
    "cp2020 suffocation": ["gm set wounds 40", BREATHLESS],
    "d20 wound": GAMES["d20"].kills,
    "d20 bleeding": [
        "gm set hit_points 5",
        "gm set wounds 8",
        "gm set hurt_by Knife",
        "gm fix 1 death",
        DYING,
        "wait 4",
    ],
    "cybermaster meat": GAMES["cybermaster"].kills,
    "cybermaster overdraft": ["gm hurt net 1000"],
    "cybermaster brain": ["gm set stats " + '{"co": 1}', "gm set con_lost 0", "fort fix {co} table", "gm hurt brain"],
    "portfolio trap": ['gm set damage {"int": 19}', *bomb("razorwire")],
    "palladium brainburn": GAMES["palladium"].kills,
}


@pytest.fixture(params=WAYS)
def way(request):
    return request.param


@pytest.fixture
def rules(way):
    return way.split()[0]


def strike(net, way):
    """Plays the orders as far as the hit."""
    if "{co}" in "".join(orders := WAYS[way]):
        face = next(score for score, row in net.game.world.settings.brain_table.items() if row == "co")
        orders = [each.replace("{co}", str(face)) for each in orders]
    for order in orders:
        if not net.status().questions:
            play(net, [order])


def lost(net):
    """In the portfolio game, the worst is a coma."""
    return net.player("edger").sheet.dead or any("in a coma" in each.text for each in net.log("wounded"))


def test_a_spared_hit_is_a_near_miss(net, way):
    edger = net.player("edger")
    bot(net, "reach", "fort")
    net.clock(ask_lethal=True)
    strike(net, way)
    assert net.status().questions[0].default == "no"
    net.clock(pace="paused")
    net.answer("no")
    assert (len(edger.events("near_miss")), lost(net)) == (1, False)


def test_a_held_back_hit_keeps_the_runner_out_until_the_gm_spares_them(net, way, downtime):
    edger = net.player("edger")
    bot(net, "reach", "fort")
    net.clock(ask_lethal=True)
    downtime(net, spare=True)
    strike(net, way)
    net.advance("10m")
    [status], [told] = net.status().runners, edger.events("ruling_awaited")
    assert (status.ruling in told.text, "Edger" in status.ruling, status.jacked_in, lost(net)) == (
        True,
        True,
        False,
        False,
    )
    assert not any(offer.intent == offer.JACK_IN for offer in edger.view.offers)
    net.gm("ruling spare", runner="edger")
    net.advance("10m")
    assert (net.status().runners[0].ruling, lost(net), len(edger.events("ruled"))) == ("", False, 1)


def test_a_held_back_hit_lands_if_the_gm_says_so(net, way, downtime):
    bot(net, "reach", "fort")
    downtime(net, spare=True)
    strike(net, way)
    net.gm("ruling land", runner="edger")
    dying = way == "cp2020 black ICE" and [each.kind for each in net.player("edger").sheet.conditions] == ["dying"]
    assert (net.status().runners[0].ruling, lost(net) or dying) == ("", True)
    with pytest.raises(Refusal, match="waiting for a ruling"):
        net.gm("ruling land", runner="edger")


@pytest.mark.parametrize(
    "way", ["cp2020 wound", "d20 wound", "cybermaster meat", "portfolio trap", "palladium brainburn"]
)
def test_jacking_in_is_refused_with_the_reason(net, way, rules, downtime):
    bot(net, "reach", "fort")
    downtime(net, spare=True)
    strike(net, way)
    if rules == "palladium":
        net.gm("set simulacrum.damage 0", runner="edger")
    with pytest.raises(Refusal, match="until the GM has ruled"):
        net.player("edger").order("jack in")
    net.gm("ruling spare", runner="edger")
    assert net.player("edger").order("jack in").jacked_in


@pytest.mark.parametrize("way", ["cp2020 black ICE", "cp2020 brainwipe", "cp2020 possession", "portfolio trap"])
def test_only_the_gm_reads_the_damage_roll_of_a_near_miss(net, way):
    bot(net, "reach", "fort")
    net.clock(ask_lethal=True)
    strike(net, way)
    net.clock(pace="paused")
    net.answer("no")
    read = (net.log("roll"), net.player("edger").events("roll"))
    assert [sum("damage" in event.text for event in each) for each in read] == [1, 0]


@pytest.mark.parametrize("way", ["cp2020 wound", "cybermaster meat"])
def test_an_npc_is_not_held_back_from(open_net, rules, downtime):
    net = open_net(campaign(rules, zed={"npc": True}))
    downtime(net, spare=True)
    net.gm(GAMES[rules].kills[0].removeprefix("gm "), runner="zed")
    assert [event.runner for event in net.log("died")] == ["zed"]


@pytest.mark.parametrize("way", ["cp2020 wound"])
def test_a_stopped_breath_that_lands_later_comes_with_its_blackout(net, downtime):
    bot(net, "reach", "fort")
    downtime(net, spare=True)
    play(net, attacked_by("forty-winks"))
    assert net.player("edger").sheet.conditions == []
    net.clock(pace="paused")
    net.gm("ruling land", runner="edger")
    assert [each.kind for each in net.player("edger").sheet.conditions] == ["unconscious", "breathless"]

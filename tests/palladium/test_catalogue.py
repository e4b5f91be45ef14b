"""Every entry of the catalogue, played for its own effect."""

import pytest

from netd.campaign.load import stock
from tests.looking import Plays, dice, parts, rolls, row, things
from tests.palladium.nets import TOUGH, behind_front, campaign, guarded, in_fight, struck
from tests.table import Refusal

plays = Plays()


def test_every_entry_is_played():
    assert set(stock("palladium").world.catalogue) == plays.entries


@plays(
    type_i=(0, 8, 90, 12),
    type_ii=(1, 14, 45, 16),
    type_iii=(2, 20, 30, 21),
    type_iv=(4, 28, 20, 26),
    type_v=(6, 36, 15, 32),
)
def test_a_terminal_sets_initiative_memory_speed_and_strength(open_net, entry, expected):
    initiative, memory, seconds, strength = expected
    fort = {"places": {"hall": {"paths": ["den"]}, "den": {"ice": ["prowler"]}}, "files": [{"name": "Big", "size": 12}]}
    net = open_net(campaign(fort, terminal=entry, simulacrum={"vdc": 20}, credits=9000))
    edger = net.player("edger")
    assert row(edger, "Free memory") == f"{memory}/{memory}"
    with pytest.raises(Refusal, match=f"up to {strength}, and VDC up to {2 * strength}"):
        edger.order(f"simulacrum {strength + 1} 1 1 1")
    edger.order(f"simulacrum {strength} 1 1 {2 * strength}")
    behind_front(net)
    start = net.turn
    edger.order("download big")
    assert (net.turn - start, list(edger.view.files)) == (seconds, ["big"])
    edger.order("go den", dice=[100])
    edger.order("wait")
    assert parts(rolls(net, "Edger: initiative")[0]).get("terminal", 0) == initiative


@plays(cyberlink=6, headjack=0)
def test_only_a_cyberlink_passes_on_the_terminals_initiative(open_net, entry, expected):
    net = open_net(guarded("prowler", implant=entry, **TOUGH))
    in_fight(net).order("wait", dice=[10])
    assert rolls(net, "Edger: initiative")[0].total == 10 + expected


@plays(attack_i=1, attack_ii=2, attack_iii=3, attack_iv=4, attack_v=6)
def test_an_attack_program_rolls_its_damage(open_net, entry, expected):
    net = open_net(guarded("ravager", loaded=[entry]))
    in_fight(net).order("attack den-ice", dice=[10, 15, *[5] * expected])
    assert dice(rolls(net, "damage from")[0]) == ["d6"] * expected
    assert net.site("fort").ice[0].damage == 5 * expected


@plays(armour_i=(10, 15), armour_ii=(12, 30), armour_iii=(15, 50), armour_iv=(18, 90))
def test_armour_takes_hits_up_to_its_ar(open_net, entry, expected):
    ar, vdc = expected
    net = open_net(guarded("prowler", loaded=[entry]))
    edger = in_fight(net)
    struck(net, ar, 1, 1, 1)
    struck(net, ar + 1, 2, 2, 2)
    assert (row(edger, f"Armour, AR {ar}"), row(edger, "VDC")) == (f"{vdc - 3}/{vdc}", "26/32")


@plays(prowl_i=60, prowl_ii=70, prowl_iii=80)
def test_a_prowl_program_helps_only_while_loaded(open_net, entry, expected):
    net = open_net(guarded("prowler", loaded=[entry]))
    edger = behind_front(net)
    assert edger.offer("go den").odds == pytest.approx(expected / 100)
    edger.order("go den", dice=[expected])
    assert not edger.events("ice_woke")
    edger.order(f"unload {entry}")
    assert row(edger, "Cyber Prowl") == "50%"


@plays("dodge")
def test_dodge_evades_without_using_an_attack(open_net, entry):
    net = open_net(guarded("prowler", loaded=[entry]))
    edger = in_fight(net)
    edger.fix(15, about="automatic dodge")
    struck(net, 15)
    assert (edger.sheet.simulacrum.damage, edger.sheet.run.melee.actions) == (0, 2)


@plays("rage")
def test_rage_adds_a_die_initiative_and_an_attack(open_net, entry):
    net = open_net(guarded("ravager", loaded=["attack-i", entry]))
    edger = in_fight(net)
    edger.order("attack den-ice", dice=[10, 15, 3, 4])
    assert net.site("fort").ice[0].damage == 7
    assert parts(rolls(net, "Edger: initiative")[0])["Rage"] == 2
    assert edger.sheet.run.melee.actions == 3 - 1


@plays("mauler")
def test_mauler_burns_another_hacker(open_net, entry):
    net = open_net(campaign(loaded=["attack-i", entry], rival={}))
    edger, rival = net.player("edger"), net.player("rival")
    edger.order("jack in")
    rival.order("jack in")
    edger.order("wait")
    rival.fix(51, about="Brainburn")
    rival.order("wait")
    edger.order("attack rival", dice=[10, 15, 6])
    assert (rival.sheet.simulacrum.damage, rival.sheet.wounds) == (6, 6)


DEEP = {
    "places": {
        "hall": {"paths": ["near"]},
        "near": {"paths": ["far"]},
        "far": {"paths": ["end"]},
        "end": {"kind": "store"},
    }
}


@plays("sneak")
def test_sneak_is_as_true_as_its_roll(open_net, entry):
    net = open_net(campaign(DEEP, loaded=[entry]))
    edger = behind_front(net)

    def sketch(face):
        edger.order("wait 1h")
        return [place.name for place in edger.order("sneak", dice=[face]).scene.places]

    assert sketch(71) == ["The front", "Hall", "Near"]
    assert sketch(50) == ["The front", "Hall", "Near", "Junction?", "Data store?"]
    assert sketch(51)[-1] != "Data store?"
    assert not [event for event in edger.events("roll") if "sketch" in event.text]


@plays("caution")
def test_caution_describes_ice_roughly_and_shows_a_tracer(open_net, entry):
    net = open_net(guarded("grimlord", "tracer", loaded=[entry]))
    edger = behind_front(net)
    edger.order("caution den", dice=[66])
    assert (things(edger)["den-ice"].name, "den-tracer" in things(edger)) == ("Dormant ICE", False)
    edger.order("caution den", dice=[65])
    assert things(edger)["den-ice"].name == "Dormant ICE"  # the first answer stands for an hour
    edger.order("wait 1h; caution den")
    assert "VS in the twenties" in things(edger)["den-ice"].text
    assert "24" not in things(edger)["den-ice"].text
    assert things(edger)["den-tracer"].name == "Tracer"


@plays("sift")
def test_sift_may_miss_a_file_but_never_marks_a_wrong_one(open_net, entry):
    files = [{"name": "A", "text": "The Gold"}, {"name": "B", "text": "more gold"}, {"name": "C", "text": "lead"}]
    net = open_net(campaign({"places": {"hall": {"clutter": 40}}, "files": files}, loaded=[entry]))
    edger = behind_front(net)
    edger.order("sift gold", dice=[85, 86, 1])
    assert [line for line in edger.offers() if line.startswith("download")] == ["download a"]
    assert "marked" in things(edger)["a"].tags


@plays("tracer")
def test_a_tracer_follows_the_line_in_silence_and_a_squad_comes(open_net, entry):
    net = open_net(guarded(entry))
    edger = behind_front(net)
    before = len(edger.events())
    edger.order("go den", dice=[51])
    edger.order("wait 5")
    assert [event.kind for event in edger.events()[before:]] == ["moved"]
    assert [event.node for event in net.log("trace_hop")] == ["fort", "city"]
    edger.order("wait 20m")
    assert not edger.jacked_in
    assert edger.events("squad")[0].turn == net.log("trace_ended")[0].turn + 600


@plays(
    prowler=(2, 3, 3, 6, 25, False),
    ravager=(4, 5, 4, 9, 45, False),
    grimlord=(7, 8, 6, 12, 75, True),
    mithril_dragon=(9, 10, 10, 17, 145, True),
)
def test_burn_ice_fights_by_its_printed_figures(open_net, entry, expected):
    attacks, initiative, least_damage, ar, vdc, burns = expected
    net = open_net(guarded(entry, loaded=["attack-i"], **TOUGH))
    edger = behind_front(net)
    edger.order("go den", dice=[100])
    net.fix("fort", 1, about="initiative")
    net.fix("fort", 14, about="strike")
    net.gm(f"set ice.den-{entry}.damage {vdc - 2}", system="fort")
    net.fix("fort", *[1] * 6, about="damage")
    edger.fix(100, about="Brainburn")
    edger.order("attack den-ice", dice=[20, ar])
    ice = net.site("fort").ice[0]
    assert (ice.melee.initiative, ice.melee.actions, ice.damage) == (1 + initiative, attacks - 1, vdc - 2)
    assert (edger.sheet.simulacrum.damage, edger.sheet.wounds) == (least_damage, least_damage * burns)
    edger.order("attack den-ice", dice=[ar + 1, 2])
    assert edger.events("ice_crashed")

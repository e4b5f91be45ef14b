"""Stealth, evasion and doubles."""

import pytest

from tests.cp2020.arena import fort, held, joined, plays, plays_each, rolled, rolls, state
from tests.looking import things

RIVAL = {"rook": {"home": "night-city", "npc": True, "stats": {"int": 10}, "deck": {"programs": ["sword", "seeya"]}}}


@plays_each("name, strength", [("invisibility", 3), ("stealth", 4), ("apparition", 6), ("fog", 4)])
@pytest.mark.parametrize("lead, seen", [(0, False), (1, True)])
def test_a_program_must_beat_stealth_to_see_a_runner(in_fort, name, strength, lead, seen):
    # Sword has STR 3.
    rolls = {"fort_dice": {"detection": [strength - 2 + lead], "evasion": [10]}, "dice": {"(": [1, 1]}}
    edger = in_fort([name], "sword", up=[name], **rolls)
    assert bool(edger.events("attack")) == seen


@pytest.mark.parametrize("name, hidden", [("invisibility", True), ("apparition", True), ("stealth", False)])
def test_stealth_alone_does_not_fool_people(at_home, name, hidden):
    edger = at_home([name], runners=RIVAL)
    edger.order(f"run {name}; jack-in")
    assert ("edger" not in things(joined(edger))) == hidden


def test_a_program_that_has_been_fooled_tries_again_after_ten_turns(in_fort):
    edger = in_fort(["stealth"], "watchdog", up=["stealth"], fort_dice={"(": [1, 10]}, dice={"(": [10, 1]})
    edger.order("wait 60")
    assert edger.events("spotted")[0].turn - edger.events("overlooked")[0].turn == 10
    assert not rolls(edger, "detection")


def test_fog_is_at_half_strength_against_dogs(in_fort):
    assert rolled(
        in_fort(["fog"], "watchdog", up=["fog"], dice={"(": [9]}).table, {"d10": 9, "STR": 2}, "Fog (detection)"
    )


def test_a_forts_own_invisibility_hides_the_programs_on_its_square(in_fort):
    assert not any(name.startswith("ice") for name in things(in_fort(fort={"programs": ["shield", "invisibility"]})))
    assert any(name.startswith("ice") for name in things(in_fort(fort={"programs": ["shield"]})))


@plays_each("name, strength", [("replicator", 3), ("fog", 4)])
def test_evasion_sends_a_pursuer_down_a_false_trail(in_fort, name, strength):
    theirs = {"detection": [10], "evasion": [1], "false trail": [3]}
    edger = in_fort([name], "sword", up=[name], fort_dice=theirs, dice={"detection": [1], "evasion": [5]})
    assert {"d10": 5, "STR": strength} in rolls(edger.table, "(evasion)")
    assert state(fort(edger).ice[0]) == {"misled": 3}
    edger.order("wait 3")
    assert not edger.events("attack")


def test_replicator_is_stronger_against_dogs_and_misleads_their_traces(in_fort):
    edger = in_fort(["replicator"], "bloodhound", up=["replicator"], fort_dice={"(": [1]}, dice={"(": [5]})
    assert {"d10": 5, "STR": 4} in rolls(edger.table, "Replicator (evasion)")
    assert edger.table.log("trace_misled")
    assert not edger.table.log("trace_started")


@plays_each("name, mask", [("george", 4), ("hush-puppy", 5)])
@pytest.mark.parametrize("short, outcome", [(0, "found"), (1, "lost")])
def test_a_mask_makes_the_trace_so_much_harder(in_fort, name, mask, short, outcome):
    # Bloodhound has STR 3, and Night City a trace value of 2.
    edger = in_fort([name], "bloodhound", up=[name], fort_dice={"trace": [mask - 1 - short]})
    edger.order("wait 2")
    assert edger.table.log("trace_ended")[0].data["outcome"] == outcome


@pytest.mark.parametrize("face, at", [(7, "havana"), (6, "night-city")])
def test_with_hush_puppy_night_city_needs_a_seven_and_failing_only_drops_the_carrier(at_home, face, at):
    edger = at_home(["hush-puppy"])
    edger.order("run hush-puppy; jack-in")
    edger.order("ldl havana", dice=[face, 10])
    assert edger.events("roll")[0].roll.needs == "7+"
    assert (edger.at, edger.jacked_in, edger.sheet.bill) == (at, face == 7, 0)
    assert not edger.table.log("billed", "netwatch", "trace_started")


@pytest.fixture
def doubled(in_fort):
    """Edger among so many doubles, and a way to have a program of the fort's attack one of the icons."""

    def arrive(name, copies, attacker="sword"):
        edger = in_fort([name], up=[name], dice={"copies": copies})
        net = edger.table
        net.gm(f"spawn {attacker}", system="fort")
        net.gm("ice ice-a2 take", system="fort")

        def attack(icon, *damage):
            net.fix("fort", icon, about="which icon")
            net.fix("fort", 10 if damage else 1, about="(")
            edger.fix(1 if damage else 10, about="(")
            if damage:
                net.fix("fort", *damage, about="damage")
            net.gm("ice ice-a2 attack edger", system="fort")

        return edger, attack

    return arrive


@plays("doppleganger")
def test_three_doubles_hit_for_two_each_de_rezz_doppleganger(doubled):
    edger, attack = doubled("doppleganger", [6])
    for left in (6, 5, 4):
        assert things(edger)["edger"].tags == [f"{left} doubles"]
        attack(2, 2)
    assert (held(edger)["doppleganger"].derezzed, edger.sheet.wounds, things(edger)["edger"].tags) == (True, 0, [])


@plays("clone-evasion")
def test_clone_comes_back_when_its_last_double_has_gone(doubled):
    edger, attack = doubled("clone-evasion", [1, 4])
    attack(2, 1)
    assert things(edger)["edger"].tags == ["4 doubles"]


def test_clone_stays_down_when_damage_kills_it_with_doubles_left(doubled):
    edger, attack = doubled("clone-evasion", [3])
    attack(2, 5)
    assert (held(edger)["clone-evasion"].derezzed, things(edger)["edger"].tags) == (True, [])


def test_a_double_falls_only_to_an_attack_that_hits(doubled):
    edger, attack = doubled("doppleganger", [3])
    attack(2)
    assert (things(edger)["edger"].tags, held(edger)["doppleganger"].damage) == (["3 doubles"], 0)
    assert "goes for one of Edger's doubles, and misses" in edger.events("decoyed")[0].text


@plays("option:recognition")
@pytest.mark.parametrize("attacker, fooled", [("sword", True), ("hellhound", False)])
def test_a_program_with_recognition_is_not_fooled_once_it_has_found_the_real_icon(doubled, attacker, fooled):
    edger, attack = doubled("doppleganger", [3], attacker)
    attack(1)
    attack(2)
    assert bool(edger.events("decoyed")) == fooled


@pytest.mark.parametrize("faces, fooled", [([10, 4], True), ([10, 5], False)])
def test_a_person_needs_a_very_difficult_int_roll_to_pick_out_the_real_icon(at_home, faces, fooled):
    edger = at_home(["doppleganger"], runners=RIVAL)
    edger.order("run doppleganger; jack-in")
    joined(edger)
    joined(edger, "run sword edger", faces)
    assert bool(edger.events("decoyed")) == fooled


def test_doubles_draw_off_a_trace(in_fort):
    edger = in_fort(["doppleganger"], "bloodhound", up=["doppleganger"], fort_dice={"which signal": [2]})
    assert edger.table.log("trace_misled")

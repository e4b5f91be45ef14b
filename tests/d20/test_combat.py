"""Opposed tests, initiative, saves and hit points."""

import pytest

from tests.cp2020.arena import VAULT, fort, rolled, state, told
from tests.looking import row


def contest(edger, own, theirs):
    edger.table.fix("fort", theirs, about="(")
    edger.fix(own, about="(")


def strike(edger, *amounts, target="edger"):
    """The steered program hits."""
    contest(edger, 1, 20)
    if amounts:
        edger.table.fix("fort", *amounts)
    edger.table.gm(f"ice ice-a2 attack {target}", system="fort")


def test_a_gate_adds_the_systems_int_and_wins_a_tie(in_fort):
    edger = in_fort(["raffles"], fort={"map": VAULT, "cpus": 2, "gate": 4})
    for own, opens in ((7, False), (8, True)):  # + 8 + 5, against 10 + 6 + 4
        contest(edger, own, 10)
        edger.order("run raffles gate-b4")
        assert fort(edger).gates[0].open == opens


def test_so_does_a_wall(in_fort):
    edger = in_fort(["jackhammer"], fort={"map": VAULT.replace("=", "#").replace("#.1", "=.1"), "wall": 9})
    edger.order("move a4")
    contest(edger, 12, 10)  # + 8 + 2, against 10 + 3 + 9
    edger.order("run jackhammer b4", dice=[1, 1])
    assert not fort(edger).walls["b4"].open
    contest(edger, 12, 10)  # the wall has lost a point
    edger.order("run jackhammer b4")
    assert fort(edger).walls["b4"].open


@pytest.mark.parametrize(("theirs", "seen"), [(14, False), (15, True)])
def test_stealth_adds_computer_and_detection_the_systems_int(at_home, theirs, seen):
    edger = at_home(["invisibility"], "watchdog")
    contest(edger, 10, theirs)  # + 8 + 3, against + 3 + 4
    edger.order("run invisibility; jack-in; enter fort")
    assert ("edger" in fort(edger).ice[0].sees) == seen


@pytest.mark.parametrize(("own", "damage"), [(5, 0), (6, 2)])
def test_anti_ic_is_opposed_too(facing, own, damage):
    edger = facing("hellhound", ["killer-vi"])
    contest(edger, own, 10)  # + 8 + 6, against 10 + 3 + 6
    edger.fix(2, about="damage")
    edger.order("run killer-vi ice-a2")
    assert fort(edger).ice[0].damage == damage


@pytest.mark.parametrize(("own", "wounds"), [(6, 5), (7, 0)])
def test_anti_personnel_wins_a_tie_and_no_body_modifier_softens_it(facing, own, wounds):
    edger = facing("hellbolt", ["shield"], up=["shield"])
    contest(edger, own, 10)  # + 8 + 3, against 10 + 3 + 4
    edger.table.fix("fort", 5, about="damage")
    edger.table.gm("ice ice-a2 attack edger", system="fort")
    assert row(edger, "Hit points") == f"{18 - wounds} of 18"


def test_an_anti_system_hit_on_a_deck_lands_a_turn_late(facing):
    edger = facing("flatline")
    strike(edger, target="edger-deck")
    assert rolled(edger, {"Computer": 8, "STR": 2})
    assert edger.jacked_in
    edger.order("wait")
    assert not edger.jacked_in
    assert edger.events("jacked_out")[0].turn == edger.events("hit")[0].turn + 1


def test_and_so_does_one_on_a_system(in_fort):
    edger = in_fort(["krash"])
    contest(edger, 20, 1)
    edger.order("run krash system")
    cpu = [each for each in fort(edger).fixtures if each.kind == "cpu"]
    assert [state(each) for each in cpu] == [{}]
    edger.order("wait")
    assert ["down" in state(each) for each in fort(edger).fixtures if each.kind == "cpu"] == [True]


@pytest.mark.parametrize(("own", "first"), [(9, "the fort"), (11, "Edger")])
def test_initiative_is_the_runners_and_the_decks_against_int(at_home, own, first):
    edger = at_home(ice="stun", runner={"deck": {"speed": 2, "link": "trodes", "programs": ["shield"]}})
    edger.order("jack-in; enter fort")
    edger.table.gm("alarm on", runner="edger")
    edger.table.fix("fort", 10, about="initiative")  # + 3
    edger.fix(own, about="initiative")  # + 3 + 2 - 2
    contest(edger, 20, 1)
    edger.order("run shield")
    assert rolled(edger, {"d20": own, "initiative": 3, "trodes": -2, "Speed": 2})
    acts = [event.kind for event in edger.events("attack", "program_up") if event.turn == edger.table.turn]
    assert acts == (["program_up", "attack"] if first == "Edger" else ["attack", "program_up"])


@pytest.mark.parametrize(("wounds", "needs"), [(5, 7), (6, 8), (12, 9)])
def test_a_stun_save_is_fortitude_and_is_harder_with_each_third_of_hit_points(in_fort, wounds, needs):
    for die, stunned in ((needs, False), (needs - 1, True)):
        edger = in_fort()
        edger.fix(die, 20, about="stun save")
        edger.table.gm(f"wound {wounds}", runner="edger")
        assert [each.condition for each in told(edger, "condition")] == ["stunned"] * stunned


def test_below_0_hit_points_there_is_a_death_save_each_round(at_home):
    edger = at_home()
    net = edger.table
    net.gm("wound 17", runner="edger")
    assert not state(edger.sheet)
    edger.fix(10, 9, about="death save")  # + 3, against 10 + 3
    net.gm("wound 4", runner="edger")
    net.advance("11s")
    assert (row(edger, "Hit points"), edger.sheet.dead) == ("-3 of 18", False)
    net.advance("1s")
    assert edger.sheet.dead


def test_at_10_below_0_there_is_no_save(at_home):
    edger = at_home()
    edger.table.gm("wound 27", runner="edger")
    assert not edger.sheet.dead
    edger.table.gm("wound 1", runner="edger")
    assert edger.sheet.dead


@pytest.mark.parametrize(("die", "bolts"), [(12, True), (13, False)])
def test_nerve_is_a_will_save_against_10_and_the_programs_strength(facing, die, bolts):
    edger = facing("boo")
    edger.fix(die, about="nerve")  # + 2, against 10 + 5
    strike(edger)
    assert bool([each for each in edger.events("condition") if each.data["condition"] == "terrified"]) == bolts


def test_lost_int_comes_off_computer_and_spazz_off_initiative(facing):
    edger = facing("liche")
    strike(edger, 4)
    assert row(edger, "Skills").startswith("Computer +6")
    edger = facing("spazz")
    strike(edger, 6)
    assert row(edger, "Initiative") == "-1"  # DEX 7


def test_a_sysop_with_d10_stats_rolls_d20s(in_fort):
    sysop = {"int": 7, "ref": 8, "interface": 5, "delay": 0, "programs": ["stun"]}
    edger = in_fort(fort={"sysop": sysop})
    edger.table.gm("alarm on", runner="edger")
    edger.order("wait; wait")
    assert rolled(edger.table, {"Computer": 7, "STR": 3})
    assert rolled(edger.table, {"initiative": 3})


@pytest.mark.parametrize(("die", "found"), [(11, []), (12, ["fort"])])
def test_other_tasks_keep_their_difficulty_as_the_dc(at_home, die, found):
    edger = at_home(fort={"hidden": True})
    edger.order("jack-in")
    edger.order("find", dice=[die])  # + 8, against 20
    assert edger.sheet.knows.addresses == found


def test_dying_at_home_drops_a_standing_order_so_that_the_clock_stops(at_home):
    edger = at_home()
    net = edger.table
    net.gm("wound 20", runner="edger")
    net.advance("3s")
    edger.fix(1, about="death save")
    edger.order("locate")  # it would end in turn 9
    assert (edger.sheet.dead, edger.runner.queue, net.turn) == (True, [], 6)


def test_initiative_is_not_logged_through_a_wait_in_which_nothing_happens(in_fort):
    def rolled_in():
        return {each.turn for each in edger.table.log("roll") if "initiative" in each.text}

    edger = in_fort([], "watchdog")
    edger.order("wait; wait; wait")
    began = edger.table.turn + 1
    edger.order("wait 30")
    assert (edger.table.turn, max(rolled_in())) == (began + 29, began)

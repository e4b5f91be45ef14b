"""Programs that attack programs."""

import pytest

from tests.cp2020.arena import fort, held, lose, plays, plays_each, rolls, said, state, win
from tests.looking import things


def ice(edger):
    return fort(edger).ice[0]


@plays_each("name, strength", [("killer-ii", 2), ("killer-iv", 4), ("killer-vi", 6)])
def test_a_killer_wears_a_program_down_and_the_fort_notices_its_loss(in_fort, name, strength):
    edger = in_fort([name], "reflector")
    win(edger, f"run {name} ice-h2", 3)
    assert {"d10": 10, "STR": strength} in rolls(edger)
    assert (things(edger)["ice-h2"].tags, fort(edger).alarm) == (["STR 2"], None)
    win(edger, f"run {name} ice-h2", 2)
    assert "ice-h2" not in things(edger)
    assert fort(edger).alarm


def test_a_forts_killer_goes_for_the_programs_that_are_up(in_fort):
    edger = in_fort(["shield", "hammer"], "killer-vi", up=["shield"], fort_dice={"(": [10], "damage": [3]})
    assert [copy.derezzed for copy in held(edger).values()] == [True, False]
    assert "run shield" not in edger.offers()


@plays_each("name, strength", [("manticore", 2), ("hydra", 3), ("dragon", 4)])
def test_a_demon_killer_destroys_a_demon_at_a_blow_and_ignores_the_rest(in_fort, name, strength):
    edger = in_fort([name], {"ice": "balrog", "cargo": ["hammer"]}, legend={"v": "shield"})
    edger.order(f"run {name} ice-b3")
    assert "takes no interest in Shield" in said(edger)
    win(edger, f"run {name} ice-h2")
    assert {"d10": 10, "STR": strength} in rolls(edger)
    assert [each.derezzed for each in fort(edger).ice] == [True, False]


@plays("ghoul", "option:invisibility")
def test_ghoul_lies_unseen_and_springs_without_one_of_the_forts_actions(in_fort):
    assert "ice-h2" not in things(in_fort(ice="ghoul"))
    dice = {"(": [10, 10], "damage": [1, 1]}
    edger = in_fort(["reflector"], "ghoul", up=["reflector"], fort_dice=dice, dice={"(": [1, 1]})
    assert held(edger)["reflector"].damage == 2  # the ambush, and then the fort's one action
    assert things(edger)["ice-h2"].name == "Ghoul"


@plays("option:auto-re-rezz")
@pytest.mark.parametrize("face, back", [(4, False), (5, True)])
def test_a_skeleton_gets_up_again_on_a_five_or_six(in_fort, face, back):
    edger = in_fort(["killer-vi"], "skeleton", fort_dice={"re-rezzes": [face], "anti-personnel": [1] * 3})
    win(edger, "run killer-vi ice-h2", 6)
    assert ice(edger).derezzed
    edger.order("wait")
    assert ice(edger).derezzed != back


@pytest.fixture
def facing(in_fort):
    """Edger, having hit one of the fort's programs which the GM held still until then."""

    def hit(own, theirs, *amounts, **keywords):
        edger = in_fort([own], **keywords)
        net = edger.table
        for order in (f"spawn {theirs}", "ice ice-a2 take", "ice ice-a2 move h2"):
            net.gm(order, system="fort")
        win(edger, f"run {own} ice-a2", *amounts)
        net.gm("ice ice-a2 release", system="fort")
        return edger

    return hit


@plays_each("name, turns", [("straitjacket", 10), ("flypaper", 6)])
def test_frozen_ice_does_nothing_and_raises_no_alarm_until_it_thaws(facing, name, turns):
    edger = facing(name, "watchdog", turns)
    edger.order(f"wait {turns}")
    assert not fort(edger).alarm
    edger.order("wait")
    assert fort(edger).alarm


@plays("raven")
def test_raven_blinds_a_program_for_a_while(facing):
    edger = facing("raven", "watchdog", 3)
    assert state(ice(edger)) == {"dazzled": 3}
    edger.order("wait 3")
    assert not fort(edger).alarm
    edger.order("wait")
    assert fort(edger).alarm


@plays("leash")
@pytest.mark.parametrize("victim, strength", [("hellhound", 6), ("sword", 4)])
def test_leash_ties_a_program_down_and_it_can_still_attack(facing, victim, strength):
    edger = facing("leash", victim, fort_dice={"anti-personnel": [1]}, dice={"anti-personnel": [10]})
    assert {"d10": 10, "STR": strength} in rolls(edger, "Leash (anti-ic)")
    edger.order("wait")
    assert ice(edger).at == "h2"
    assert edger.events("attack")


@plays("muzzle")
def test_a_muzzled_dog_still_traces_and_tells_its_fort_nothing(facing):
    edger = facing("muzzle", "bloodhound")
    assert {"d10": 10, "STR": 6} in rolls(edger, "Muzzle (anti-ic)")
    edger.order("wait")
    assert [(each.outcome, each.fort) for each in finished_traces(edger)] == [("found", None)]
    assert not (fort(edger).alarm or edger.table.log("located"))


def finished_traces(edger):
    edger.order("wait 5")
    return edger.table.fields("trace_ended")


@plays_each("name", ["hokey-pokey", "hokey-pokey-anti-ic"])
def test_hokey_pokey_makes_a_program_wander_in_place_of_attacking(facing, name):
    edger = facing(name, "sword", 1, fort_dice={"direction": [1, 2, 3]})
    assert state(ice(edger)) == {"scrambled": 4}
    path = []
    for _ in range(2):
        edger.order("wait")
        path.append(ice(edger).at)
    assert path == ["h1", "i1"]
    assert not edger.events("attack")


def test_each_stripped_hokey_pokey_has_one_kind_of_target(in_fort):
    deck = ["hokey-pokey-anti-ic", "hokey-pokey-anti-system", "hokey-pokey-jackattack"]
    offers = in_fort(deck, "shield").offers()
    assert [line for line in offers if line.startswith("run")] == ["run hokey-pokey-anti-ic ice-h2"]


@plays("lightning-bug")
def test_lightning_bugs_six_drones_attack_by_themselves_and_go_with_their_owner(in_fort):
    edger = in_fort(["lightning-bug"], "reflector", fort_dice={"Bug (": [1] * 6, "Reflector (": [10] * 6})
    edger.order("run lightning-bug")
    assert rolls(edger.table, "Lightning Bug (anti-ic)").count({"d10": 1, "STR": 2}) == 6
    edger.order("log-off", dice=[1])
    assert [each.program for each in fort(edger).ice] == ["reflector"]


def test_a_forts_lightning_bug_swarms_at_an_intruder(in_fort):
    edger = in_fort(["reflector"], "lightning-bug", up=["reflector"], fort_dice={"(": [1] * 7}, dice={"(": [10] * 7})
    assert len(edger.events("attack")) == 7
    edger.order("wait")
    assert {ice.at for ice in fort(edger).ice} == {"c2"}
    edger.table.gm("repair", system="fort")
    assert len(fort(edger).ice) == 1


def test_a_program_that_is_missed_turns_on_the_attacker(in_fort):
    edger = in_fort(["killer-ii", "stealth"], "sword", up=["stealth"], fort_dice={"detection": [1] * 3})
    lose(edger, "run killer-ii ice-h2")
    assert ice(edger).at != "h2"


def test_a_helpless_program_can_be_copied_unless_it_is_protected(in_fort):
    edger = in_fort(ice="hammer", legend={"v": "killer-ii"}, deck=["id", "straitjacket"])
    win(edger, "move b2; run straitjacket ice-b3", 10)
    assert "copy ice-b3" not in edger.offers()
    assert "erase program ice-b3" in edger.offers()
    edger.order("move g2; run id ice-h2")
    edger.order("copy ice-h2")
    assert "hammer" in held(edger)

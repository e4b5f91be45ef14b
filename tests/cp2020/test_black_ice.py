"""Anti-personnel programs, the protection against them, and wounds."""

import pytest

from tests.cp2020.arena import fort, held, labels, logged, plays, plays_each, rolled, rolls, said, state, told, win
from tests.looking import things
from tests.table import Refusal

# Edger has BODY 10, so 4 comes off each wound.


@plays_each(
    "name, faces, wounds",
    [
        ("hellbolt", [10], 6),
        ("sword", [6], 2),
        ("skeleton", [6], 2),
        ("screaming-skull", [6, 5], 7),
        ("wicked-old-witch", [6, 5, 4], 11),
        ("hellhound", [9, 7], 12),
        ("werewolf", [9, 7], 12),
        ("cerberus", [10], 6),
    ],
)
def test_each_wounds_with_its_own_dice(struck, name, faces, wounds):
    edger = struck(name, *faces)
    assert edger.sheet.wounds == wounds
    assert [part.value for part in edger.table.log("roll")[-2].roll.parts] == faces


@plays("option:noisy")
@pytest.mark.parametrize("name, loud", [("screaming-skull", True), ("skeleton", True), ("sword", False)])
def test_a_noisy_program_sets_off_the_alarm(struck, name, loud):
    assert bool(fort(struck(name, hit=False)).alarm) == loud


def test_the_witch_goes_round_her_fort_and_taunts(in_fort):
    edger = in_fort(ice="wicked-old-witch", fort_dice={"(": [1]}, dice={"(": [10]})
    assert "A green-faced runner on a broom: Lost your way" in said(edger, "chat")
    assert fort(edger).ice[0].patrol


def test_werewolf_is_unseen_until_it_strikes(in_fort):
    edger = in_fort(ice="werewolf", fort={"ai": {"reaction": "talk"}, "cpus": 4})
    assert not any(name.startswith("ice") for name in things(edger))
    assert "Werewolf" not in said(edger)
    edger.table.fix("fort", 1, 1, about="damage")
    edger.order("wait 10")
    assert things(edger)["ice-h2"].name == "Werewolf"


def test_a_tie_goes_to_the_attacker_and_a_hit_does_at_least_one(in_fort):
    # Sword 3 + INT 3 + Interface 10 + 2, against INT 8 + Interface 5 + 5.
    edger = in_fort(ice="sword", fort_dice={"(": [2], "damage": [1]}, dice={"(": [5], "stun": [1]})
    assert edger.sheet.wounds == 1


@plays("stun")
def test_stun_freezes_and_the_clock_does_not_wait(struck):
    edger = struck("stun", 4)
    assert [each.condition for each in told(edger, "condition")] == ["frozen"]
    assert edger.events("recovered")[0].turn - edger.events("condition")[0].turn == 4
    assert edger.table.turn - edger.events("condition")[0].turn == 4
    assert edger.view.due


@plays_each("name, fate", [("brainwipe", "dead"), ("zombie", "mindless")])
def test_a_mind_burner_clings_on_turn_after_turn(struck, name, fate):
    edger = struck(name, 3, 4, 1)
    assert edger.sheet.stats.int == 5
    edger.order("wait")
    assert edger.sheet.stats.int == 1
    edger.order("wait")
    assert (edger.view.dead, edger.sheet.fate) == (True, fate)
    assert edger.events("died")[0].data["by"].casefold() == name


def test_logging_off_stops_brainwipe_and_the_loss_is_for_good(struck):
    edger = struck("brainwipe", 1, 1)
    edger.fix(1, about="log off")
    edger.order("log-off")
    edger.table.jump("30d")
    assert (edger.sheet.stats.int, state(edger.sheet)) == (6, {})


@plays("liche")
def test_liche_burns_once_and_replaces_an_empty_mind(struck):
    edger = struck("liche", 5)
    edger.order("wait 2")
    assert edger.sheet.stats.int == 3
    edger.table.fix("fort", 10, 3)
    edger.table.gm("ice ice-a2 attack edger", system="fort")
    assert "someone else's personality" in edger.sheet.fate


@plays("option:speed")
def test_screaming_skull_is_two_faster_in_the_turn_that_it_is_run(in_fort):
    edger = in_fort(["screaming-skull"], "watchdog", fort={"sysop": {"delay": 1}})
    edger.order("wait")
    assert "fast code" not in labels(edger)
    edger.order("run screaming-skull sysop")
    assert rolled(edger, {"REF": 8, "fast code": 2})


@plays("firestarter")
def test_firestarter_traces_then_burns_even_through_a_keyboard(struck):
    edger = struck("firestarter", 5, 4, 4, 4, runner={"deck": {"link": "keyboard"}})
    assert not edger.sheet.wounds
    edger.order("wait 5")
    assert (edger.sheet.wounds, edger.jacked_in) == (8, False)
    with pytest.raises(Refusal, match="without a working deck"):
        edger.order("jack-in")


def test_a_keyboard_stops_every_other_attack_on_the_body(struck):
    assert not struck("hellbolt", runner={"deck": {"link": "keyboard"}}).sheet.wounds


@plays("spazz")
def test_spazz_halves_ref(struck):
    edger = struck("spazz", 3)
    assert "REF 4" in edger.view.sheet[0].rows[0].value
    edger.order("wait 3")
    assert "REF 8" in edger.view.sheet[0].rows[0].value


@plays_each("name, located", [("glue", True), ("cobwebs", False)])
def test_a_held_runner_cannot_move_and_glue_finds_the_body(struck, name, located):
    edger = struck(name, 7, deck=["shield"])
    with pytest.raises(Refusal, match="stuck fast"):
        edger.order("move b2")
    edger.order("run shield; wait 6")
    assert bool(edger.table.log("located")) == located
    assert "move" in edger.offers()


def test_three_turns_of_glue_are_not_enough_to_find_the_body(struck):
    edger = struck("glue", 3)
    edger.order("wait 6")
    assert not edger.table.log("located")


@plays("knockout")
def test_knockout_dumps_the_runner_for_hours(struck):
    edger = struck("knockout", 2)
    with pytest.raises(Refusal, match="unconscious for 2h"):
        edger.order("jack-in")
    edger.table.jump("2h")
    assert edger.order("jack-in").jacked_in


@plays("forty-winks")
def test_forty_winks_suffocates_after_five_minutes_unless_someone_helps(struck):
    edger = struck("forty-winks", 2, dice={"without air": [10, 10]}, runners={"rook": {"home": "night-city"}})
    net = edger.table
    net.fix("night-city", 1, 1, about="choking")
    net.advance("361s")
    assert not edger.sheet.wounds  # the save at five minutes passed, and the one at six has just failed
    net.advance("6s")
    assert edger.sheet.wounds == 2
    net.player("rook").order("aid edger", dice=[9])
    net.advance("1m")
    assert (edger.sheet.wounds, list(state(edger.sheet))) == (2, ["unconscious"])


@plays("jackattack")
def test_jackattack_bars_logging_off_and_nothing_else(struck):
    edger = struck("jackattack", 2)
    assert "log-off" not in edger.offers()
    edger.order("move b2; move c2")
    assert "log-off" in edger.offers()


@plays("boo")
@pytest.mark.parametrize("save, ends_at", [(3, "a2"), (4, "j2")])
def test_boo_puts_to_flight_one_who_fails_cool_less_its_strength(struck, save, ends_at):
    edger = struck("boo", 2, 2, dice={"nerve": [save]})  # east, for two turns
    assert (edger.sheet.presence.at, edger.sheet.wounds) == (ends_at, 0)


@plays("garrote")
def test_garrote_chokes_past_the_body_modifier_until_the_runner_leaves(struck):
    edger = struck("garrote", 1, 2, 3, dice={"log off": [1]})
    assert state(edger.sheet) == {"choking": 18}
    edger.order("wait 9")
    edger.order("wait 9")
    assert edger.sheet.wounds == 5
    edger.order("log-off")
    assert state(edger.sheet) == {}


@plays("vertigo")
def test_vertigo_needs_a_save_for_each_turn(struck):
    edger = struck("vertigo", 1, dice={"vertigo": [6, 5]})
    assert state(edger.sheet) == {"falling": 4}
    edger.order("move b2")
    assert edger.sheet.presence.at == "a2"
    edger.order("move b2")
    assert edger.sheet.presence.at == "b2"


@pytest.mark.parametrize("faces, left", [([10, 7], "b2"), ([9], "a2")])
def test_one_very_difficult_roll_ends_vertigo_or_all_saves_against_it(struck, faces, left):
    edger = struck("vertigo", 6, dice={"ignore": faces, "fight": [1]})
    edger.order("steel")
    edger.order("move b2")
    assert edger.sheet.presence.at == left


@plays("spew")
@pytest.mark.parametrize("posture, result", [("sitting", "fouled"), ("lying", "choking")])
def test_spew_fouls_the_deck_or_chokes(struck, posture, result):
    assert state(struck("spew", 2, runner={"posture": posture}).sheet) == {"nauseous": 1200, result: None}


@plays("drink-me")
def test_drink_me_lodges_when_touched_and_punishes_logging_off(in_fort):
    bait = {"files": [{"name": "Ledger", "trap": "drink-me"}]}
    edger = in_fort(fort=bait, runner={"deck": {"mu": 4, "programs": ["raffles"]}})
    assert "trap" not in str(things(edger)["ledger"])
    edger.order("go ledger; read ledger")
    assert not held(edger)
    edger.order("log-off", dice=[7, 2])  # BODY 10 less STR 4
    assert edger.jacked_in
    assert told(edger, "condition")[-1].condition == "seizing"
    assert {"d6": 2, "STR": 4} in rolls(edger, "seizure")
    edger.order("log-off", dice=[6, 1])
    edger.table.fix("night-city", 1)
    edger.order("cleanse", dice=[5])
    assert state(edger.sheet) == {}


@plays("drink-me-ii")
def test_the_second_drink_me_can_be_fired_at_a_deck(struck):
    assert struck("drink-me-ii", target="edger-deck").view.sheet[1].rows[1].value == "6 of 40 MU"


@plays_each("name", ["drink-me", "drink-me-ii"])
def test_a_runner_can_leave_drink_me_in_a_file_for_whoever_comes_without_the_code(in_fort, name):
    edger = in_fort([name])
    edger.order(f"go ledger; run {name} ledger; read ledger", dice=[1])
    assert state(edger.sheet) == {}
    edger.order("leave; enter fort; go ledger; read ledger")
    assert state(edger.sheet) == {"lodged": None}


@plays_each(
    "name, strength", [("shield", 3), ("force-shield", 4), ("reflector", 5), ("armor", 4), ("cape", 3), ("flak", 4)]
)
def test_protection_adds_its_strength_to_the_defence(struck, name, strength):
    edger = struck("stun", 1, deck=[name], up=[name], hit=False)
    assert rolled(edger, {"d10": 10, "STR": strength, "INT": 8, "Interface": 5})


def test_reflector_is_no_use_against_a_sword(struck):
    assert {"d10": 10, "INT": 8, "Interface": 5} in rolls(
        struck("sword", deck=["reflector"], up=["reflector"], hit=False)
    )


@pytest.mark.parametrize(
    "guard, attack, wounds",
    [("armor", "hellbolt", 3), ("cape", "hellbolt", 3), ("shield", "hellbolt", 6), ("armor", "sword", 2)],
)
def test_armour_soaks_three_from_some_attacks(struck, guard, attack, wounds):
    assert struck(attack, 10 if attack == "hellbolt" else 6, deck=[guard], up=[guard]).sheet.wounds == wounds


def test_flak_blinds_the_attacker_and_is_weak_against_dogs(struck):
    edger = struck("hellhound", deck=["flak"], up=["flak"], hit=False, dice={"glare": [3]})
    assert rolled(edger, {"d10": 10, "STR": 2, "INT": 8})
    assert state(fort(edger).ice[0]) == {"dazzled": 3}


@pytest.mark.parametrize("damage, stats", [(9, "INT 8, REF 6"), (13, "INT 4, REF 4"), (17, "INT 3, REF 3")])
def test_wounds_wear_down_the_stats(at_home, damage, stats):
    edger = at_home()
    edger.table.gm(f"wound {damage}", runner="edger")
    assert edger.view.sheet[0].rows[0].value.startswith(stats)


def test_a_stunned_runner_loses_turns_until_a_save_passes(struck):
    edger = struck("hellbolt", 10, dice={"stun save": [10, 10, 9]})
    assert edger.table.turn - edger.events("wounded")[0].turn == 2


def test_a_runner_who_cannot_fail_a_death_save_is_not_dying_for_ever(struck):
    edger = struck("hellhound", 10, 8, runner={"stats": {"body": 10}})
    assert edger.sheet.wounds == 14
    edger.order("wait 4")
    assert edger.events("stabilised")


def test_a_mortal_wound_needs_a_save_every_three_turns(struck):
    edger = struck("hellhound", 10, 10, dice={"death save": [6, 7]}, runner={"stats": {"body": 7}})
    assert edger.sheet.wounds == 18
    edger.order("wait 5")
    assert not edger.view.dead
    edger.order("wait")
    assert edger.events("died")[0].data["by"] == "Hellhound"
    with pytest.raises(Refusal, match="dead"):
        edger.order("jack-in")


def test_the_gm_can_spare_a_runner_from_a_lethal_hit(in_fort):
    edger = in_fort()
    net = edger.table
    net.clock(ask_lethal=True)
    net.gm("spawn hellhound", system="fort")
    net.fix("fort", 10, 10, about="damage")
    net.fix("fort", 10, about="(")
    edger.order("wait")
    net.answer("no")
    assert not edger.sheet.wounds
    assert "spares Edger" in logged(edger)


def test_wounds_heal_a_point_a_day_at_home(at_home):
    edger = at_home()
    edger.table.gm("wound 9", runner="edger")
    edger.table.jump("3d")
    assert edger.sheet.wounds == 2


def test_wounds_that_the_gm_has_set_heal_like_any_others(at_home):
    edger = at_home()
    edger.table.gm("set wounds 5", runner="edger")
    edger.table.jump("3d 1s")
    assert edger.sheet.wounds == 2


def test_a_runner_can_turn_black_ice_on_a_sysop(in_fort):
    edger = in_fort(["hellbolt"], "watchdog", fort={"sysop": {"delay": 1, "body": 2}})
    edger.order("wait")
    win(edger, "run hellbolt sysop", 9)
    assert "wounds The sysop for 9" in said(edger)
    assert not edger.table.log("wounded")

"""How a fort defends itself: sight, pursuit, its actions, alarms, its sysop, repairs and memory."""

from collections import Counter

import pytest

from tests.cp2020.arena import VAULT, fort, logged, plays, rolled, said, win
from tests.looking import things

# Dice with which no attack on Edger's body lands.
PARRIED = {"fort_dice": {"anti-personnel": [1] * 30}, "dice": {"anti-personnel": [10] * 30}}
SAFE = {"runner": {"stats": {"int": 30}}}
# The runner arrives at a4, outside the gate at g4. `x` is at j4.
FAR_WALLS = """\
............
............
......######.
@.....=..x.#.
......#1.C.#.
......######.
.............
"""


def ice_at(edger):
    return [ice.at for ice in fort(edger).ice]


@pytest.mark.parametrize("squares, seen", [(20, True), (21, False)])
def test_sight_reaches_twenty_squares(in_fort, squares, seen):
    edger = in_fort(ice="watchdog", fort={"map": f"@{'.' * (squares - 1)}x1C"})
    assert (bool(fort(edger).alarm), any(name.startswith("ice") for name in things(edger))) == (seen, seen)


def test_a_closed_gate_blocks_sight_both_ways(in_fort):
    edger = in_fort(["raffles"], "watchdog", fort={"map": VAULT})
    assert (fort(edger).alarm, "ice-f4" in things(edger), "Watchdog" in str(edger.view)) == (None, False, False)
    win(edger, "run raffles gate-b4")
    assert fort(edger).alarm
    assert things(edger)["ice-f4"].name == "A big black dog"


def test_a_turn_is_five_squares_and_one_action(in_fort):
    edger = in_fort(["shield", "armor", "george"])
    turns = [edger.table.turn]
    for order in ("move f2; run shield", "move a3", "run armor; run george"):
        edger.order(order)
        turns.append(edger.table.turn)
    assert [turn - turns[0] for turn in turns] == [0, 1, 3, 5]


@pytest.mark.parametrize("cpus, actions", [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3), (7, 4), (9, 5)])
def test_a_forts_actions_follow_its_cpus(in_fort, cpus, actions):
    edger = in_fort(fort={"cpus": cpus, "programs": ["spazz"] * 6}, runner={"stats": {"int": 45}})
    edger.order("wait")
    assert {*Counter(event.turn for event in edger.events("attack")).values()} == {actions}
    assert rolled(edger, {"INT": 3 * cpus, "Interface": 10})


def test_a_fort_spends_its_action_on_what_does_most_harm(in_fort):
    edger = in_fort(fort={"programs": ["spazz", "cerberus", "hellhound", "sword"]}, **PARRIED)
    assert said(edger, "attack") == "Hellhound attacks Edger."


def test_a_fort_does_not_waste_an_action_on_what_has_already_worked(in_fort):
    rolls = {"fort_dice": {"(": [10], "duration": [10]}, "dice": {"(": [1]}}
    edger = in_fort(fort={"programs": ["cobwebs", "spazz"]}, **rolls)
    edger.order("wait")
    assert said(edger, "attack").splitlines() == ["Cobwebs attacks Edger.", "Spazz attacks Edger."]


@plays("option:pseudo-intellect")
def test_a_program_with_pseudo_intellect_acts_by_itself_at_int_six(in_fort):
    edger = in_fort(fort={"programs": ["wicked-old-witch", "sword"]}, **PARRIED)
    assert len(edger.events("attack")) == 2
    assert rolled(edger, {"d10": 1, "STR": 6, "INT": 6}, "Witch (anti-personnel)")


@pytest.mark.parametrize(
    "own, theirs, attacks", [([3], [7], 2), ([4], [6], 1), ([3, 1], [6, 10], 2), ([3, 9], [6, 1], 1)]
)
def test_the_higher_initiative_acts_first_and_a_tie_is_rolled_again(in_fort, own, theirs, attacks):
    edger = in_fort(ice="sword", **SAFE)  # REF 6, against INT 3
    edger.fix(*own, about="initiative")
    edger.table.fix("fort", *theirs, about="initiative")
    edger.order("log-off", dice=[1])
    assert len(edger.events("attack")) == attacks


@plays("option:movement")
@pytest.mark.parametrize("name, furthest", [("sword", "f"), ("hellhound", "b")])
def test_pursuit_stops_a_square_outside_the_walls_except_for_the_dogs(in_fort, name, furthest):
    edger = in_fort(["raffles"], name, fort={"map": FAR_WALLS}, **SAFE)
    win(edger, "go gate-g4; run raffles gate-g4")
    trail = []
    for order in ("wait", "move a4", "wait", "wait", "wait"):
        edger.order(order)
        trail += ice_at(edger)
    assert min(at[0] for at in trail) >= furthest
    assert trail[-1] == ("j4" if name == "sword" else "b4")


@plays("option:endurance")
@pytest.mark.parametrize("options, found", [([], False), (["endurance"], True)])
def test_a_program_with_endurance_does_not_give_up_when_it_loses_sight(in_fort, options, found):
    maze = "#########\n#x......#\n#######.#\n#@......#\n#.#######\n#.#..1C.#\n#...#...#\n#########"
    terrier = {"like": "sword", "options": options}
    edger = in_fort(ice="terrier", fort={"map": maze}, programs={"terrier": terrier}, **SAFE)
    edger.table.gm("ice ice-c3 take", system="fort")
    edger.table.gm("alarm on", runner="edger")
    for order in ("move c7", "move c8", "move e8", "move e7", "go ledger"):
        edger.order(order)
    edger.table.gm("ice ice-c3 release", system="fort")
    for _ in range(8):
        edger.order("wait")
    assert bool(edger.events("attack")) == found


def test_a_patrol_goes_round_its_marks_while_a_runner_is_there(in_fort):
    edger = in_fort(ice={"ice": "watchdog", "patrol": ["1", "T"]}, fort={"map": VAULT})
    trail = ice_at(edger)
    for _ in range(3):
        edger.order("wait")
        trail += ice_at(edger)
    assert trail == ["d3", "e5", "f4", "d3"]


def test_an_alarm_brings_ice_from_out_of_sight_and_dies_down(in_fort):
    rooms = "#########\n#@.y#1.x#\n#...=..C#\n#########"
    edger = in_fort(ice="sword", legend={"y": "bats"}, fort={"map": rooms}, **SAFE)
    edger.order("wait 3")
    edger.order("wait")
    assert edger.events("attack")
    edger.order("log-off", dice=[1])
    edger.table.advance("60s")
    assert not fort(edger).alarm


def test_an_alarm_brings_the_sysop_who_fights_and_leaves_when_it_is_over(in_fort):
    sysop = {"name": "Pat", "delay": "3s", "int": 9, "interface": 4, "programs": ["armor", "spazz"]}
    edger = in_fort(ice="bats", fort={"sysop": sysop}, **SAFE)
    edger.order("wait 10")
    assert edger.events("npc_arrived")[0].turn - edger.events("alarm")[0].turn == 3
    assert things(edger)["sysop"].hostile
    assert rolled(edger, {"STR": 4, "INT": 9, "Interface": 4})
    edger.table.gm("alarm off", system="fort")
    edger.order("wait")
    assert "Pat logs off" in said(edger)


def test_a_sysop_comes_with_doubles_up_and_looks_for_a_hidden_runner(in_fort):
    sysop = {"delay": 0, "programs": ["doppleganger", "seeya", "spazz"]}
    edger = in_fort(
        ["invisibility"], up=["invisibility"], fort={"sysop": sysop}, fort_dice={"copies": [3], "SeeYa": [10]}
    )
    edger.fix(1, about="detection")
    edger.table.gm("alarm on", runner="edger")
    edger.order("wait")
    assert (things(edger)["sysop"].tags, edger.events("attack")) == (["3 doubles"], [])
    edger.order("wait")
    assert edger.events("attack")


def test_a_sysop_who_is_killed_does_not_come_again(in_fort):
    edger = in_fort(["liche"], "watchdog", fort={"sysop": {"delay": 1, "int": 2}})
    edger.order("wait")
    win(edger, "run liche sysop", 6)
    edger.order("leave; enter fort")
    edger.order("wait 10")
    assert len(edger.events("npc_arrived")) == 1


def test_a_fort_on_alert_mends_its_programs(in_fort):
    edger = in_fort(["killer-vi"], "reflector", legend={"v": "re-rezz"}, fort_dice={"run": [3]})
    win(edger, "run killer-vi ice-h2", 6)
    assert "Re-Rezz restores Reflector" in logged(edger)
    assert "ice-h2" in things(edger)


def test_a_fort_repairs_itself_ten_minutes_after_the_runner_has_gone_and_edits_stay(in_fort):
    prep = {"map": VAULT, "files": [{"name": "Ledger", "text": "Profit: 10,000", "lock": 2}]}
    edger = in_fort(["raffles", "hammer", "killer-vi"], "shield", fort=prep)
    win(edger, "run raffles gate-b4")
    win(edger, "run killer-vi ice-f4", 6)
    win(edger, "go ledger; run raffles ledger")
    edger.order("edit ledger 10,000 => 1,000")
    win(edger, "move c3; run hammer b3")
    edger.order("wait 11m")
    edger.order("log-off", dice=[1])

    def broken():
        system = fort(edger)
        return [system.gates[0].open, system.walls["b3"].open, system.ice[0].derezzed, not system.files[0].lock]

    edger.table.advance("599s")
    assert all(broken())
    edger.table.advance("1s")
    assert not any(broken())
    assert fort(edger).files[0].text == "Profit: 1,000"


def test_a_fort_remembers_who_set_off_its_alarm(in_fort):
    edger = in_fort(ice="killer-ii")
    assert not fort(edger).alarm
    edger.table.gm("alarm on", runner="edger")
    edger.order("log-off", dice=[1])
    edger.table.jump("30d")
    assert edger.table.inspect("fort").scene.hint == "It remembers: Edger."
    edger.order("jack-in; enter fort")
    assert edger.table.fields("alarm")[-1].cause == "Killer II knows Edger from before"


def test_a_runner_remembers_the_map_of_a_fort(in_fort):
    edger = in_fort(["raffles"], fort={"map": VAULT})
    assert "ledger" not in things(edger)
    win(edger, "run raffles gate-b4; move e4")
    edger.order("log-off", dice=[1])
    edger.table.jump("1h")
    edger.order("jack-in; enter fort")
    assert edger.view.scene.rows[3] == "..,,,,,#,"


def test_any_program_can_be_the_trap_in_a_file(in_fort):
    rolls = {"fort_dice": {"(": [10], "damage": [6]}, "dice": {"(": [1], "stun": [1]}}
    edger = in_fort(fort={"files": [{"name": "Ledger", "trap": "sword"}]}, **rolls)
    edger.order("go ledger; copy ledger")
    assert (edger.sheet.wounds, list(edger.view.files)) == (2, ["ledger"])

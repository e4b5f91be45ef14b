"""Demons, which carry programs, and Daemons, which move into a fort."""

import pytest

from tests.cp2020.arena import fort, held, labels, logged, plays, plays_each, rolled, rolls, said, state, win
from tests.looking import things
from tests.table import Refusal

SMALL = ["genie", "hotwire", "dee-2", "hammer", "shield", "george"]  # 1 MU each


def demon(name, *cargo):
    return {"program": name, "cargo": list(cargo)}


@plays_each(
    "name, strength, room",
    [("imp", 2, 1), ("afreet", 3, 2), ("succubus", 4, 3), ("balrog", 5, 4), ("presto", 5, 5), ("mephistopheles", 5, 5)],
)
def test_each_demon_carries_so_many_programs_and_runs_them_at_its_own_strength(at_home, name, strength, room):
    edger = at_home([name], runner={"library": SMALL})
    memory = edger.view.sheet[1].rows[1].value
    edger.order("; ".join(f"load {each} into {name}" for each in SMALL[:room]))
    assert f"load {SMALL[room]} into {name}" not in edger.offers()
    assert edger.view.sheet[1].rows[1].value == memory
    edger.order("locate; run genie street-door")
    assert edger.events("roll")[-1].roll.needs == f"{strength} or less"


def test_a_balrog_runs_its_stun_at_five_and_speed_minus_one(in_fort):
    edger = in_fort([demon("balron", "stun")], "watchdog", fort={"sysop": {"delay": 1}})
    edger.order("wait")
    assert "Demons" not in labels(edger)
    win(edger, "run stun sysop", 3)
    assert rolled(edger, {"REF": 8, "Demons": -1})
    assert rolled(edger, {"d10": 10, "STR": 5}, "Stun (anti-personnel)")
    assert state(fort(edger).people[0].sheet) == {"frozen": 3}


@pytest.mark.parametrize("name, last, fits", [("balrog", "worm", True), ("balrog", "portal", False)])
def test_a_balrog_refuses_more_than_ten_mu(at_home, name, last, fits):
    edger = at_home([demon(name, "killer-ii")], runner={"library": [last]})
    assert (f"load {last} into {name}" in edger.offers()) == fits


def test_a_demon_cannot_carry_a_demon(at_home):
    with pytest.raises(Refusal):
        at_home(["balrog"], runner={"library": ["imp"]}).order("load imp into balrog")


def test_a_demon_defends_at_one_less_for_each_program_and_its_cargo_dies_with_it(in_fort):
    deck = [demon("succubus", "shield", "genie")]
    edger = in_fort(deck, "manticore", up=["shield"], fort_dice={"(": [10]}, dice={"(": [1]})
    assert {"d10": 1, "STR": 2} in rolls(edger, "Succubus (anti-ic)")
    assert not [line for line in edger.offers() if line.startswith("run")]


def test_a_forts_demon_attacks_with_its_cargo_at_its_own_strength(in_fort):
    edger = in_fort(ice={"ice": "balrog", "cargo": ["sword"]}, fort_dice={"(": [10], "damage": [6]})
    assert rolled(edger, {"d10": 10, "STR": 5}, "Sword (anti-personnel)")
    assert edger.sheet.wounds == 2


def test_a_demon_with_a_second_function_is_also_a_program_in_its_own_right(in_fort):
    ogre = {"like": "balrog", "functions": ["demon", "decryption"], "on_hit": ["decrypt"]}
    locked = {"files": [{"name": "Ledger", "lock": 3}]}
    edger = in_fort([demon("ogre", "shield")], programs={"ogre": ogre}, fort=locked)
    win(edger, "run shield; go ledger; run ogre ledger")
    assert (fort(edger).files[0].lock, held(edger)["ogre"].cargo[0].up) == (0, True)


def test_what_the_dodger_has_stolen_runs_only_once_it_is_unloaded(at_home):
    edger = at_home([demon("artful-dodger", "shield")])
    assert "run shield" not in edger.offers()
    edger.order("unload shield; load shield; run shield")
    assert held(edger)["shield"].up


@plays("eavesdropper")
def test_eavesdropper_takes_a_programs_place_in_silence_and_reads_the_open_files(in_fort):
    files = [{"name": "Ledger", "text": "Profit: 10,000"}, {"name": "Plans", "text": "Sell Rio", "lock": 3}]
    edger = in_fort(["eavesdropper"], "shield", fort={"files": files})
    win(edger, "run eavesdropper ice-h2")
    assert (held(edger), fort(edger).alarm, "ice-h2" in things(edger)) == ({}, None, False)
    edger.order("log-off", dice=[1])
    edger.table.jump("1h")
    edger.order("jack-in; enter fort")
    edger.order("collect ice-h2-2")
    assert "Profit: 10,000" in said(edger)
    assert "Sell Rio" not in said(edger)
    assert [copy.program for copy in edger.sheet.library] == ["eavesdropper"]


@plays("cream-pie")
def test_cream_pie_attacks_the_fort_from_within_after_its_owner_has_gone(in_fort):
    edger = in_fort(["cream-pie"], "shield", legend={"v": "armor"}, fort={"wall": 1})
    win(edger, "run cream-pie ice-h2")
    edger.order("log-off", dice=[1])
    edger.table.advance("60s")
    assert not fort(edger).files
    assert "Killer IV de-rezzes Armor" in logged(edger)
    assert edger.table.log()[-1].turn < edger.table.turn  # with nothing left to harm, it rests
    edger.table.jump("10m")
    assert [(ice.program, ice.derezzed) for ice in fort(edger).ice] == [("shield", False), ("armor", False)]

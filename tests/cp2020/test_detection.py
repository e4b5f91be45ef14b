"""Programs that watch, warn and trace."""

import pytest

from tests.cp2020.arena import VAULT, fort, held, joined, plays, plays_each, rolled, said, state, told, win
from tests.looking import things

VIRTUAL = {"v": {"virtual": "office", "name": "Lounge", "realism": "fractal"}}
WALLED = {"map": VAULT}  # the runner arrives at a4, five squares from `x` at f4


@plays("watchdog")
def test_watchdog_raises_the_alarm_and_does_not_trace(in_fort):
    edger = in_fort(ice="watchdog")
    assert fort(edger).alarm.suspects == ["edger"]
    assert not edger.table.log("trace_started")


@plays_each("name", ["hellhound", "werewolf"])
def test_the_black_dogs_raise_the_alarm_too(in_fort, name):
    assert fort(in_fort(ice=name, runner={"stats": {"int": 30}})).alarm.suspects == ["edger"]


@plays_each("name", ["boo", "vampire-bats", "jack-olantern"])
def test_an_ambush_needs_none_of_the_forts_actions(in_fort, name):
    dice = {"fort_dice": {"anti-personnel": [1] * 3}, "dice": {"anti-personnel": [10] * 3}}
    edger = in_fort(["hammer"], name, legend={"v": "hellhound"}, **dice)
    attackers = [event.text.split(" attacks")[0] for event in edger.events("attack")]
    assert (len(attackers), attackers[-1]) == (2, "Hellhound")


@plays("bloodhound", "option:trace")
def test_bloodhound_traces_and_reports_where_the_body_is(in_fort):
    edger = in_fort(ice="bloodhound")
    edger.order("wait 3")
    assert [(each.runner, each.entry) for each in edger.table.fields("located")] == [("edger", "night-city")]
    assert (edger.jacked_in, edger.events("located"), fort(edger).alarm.suspects) == (True, [], ["edger"])


@plays_each("name", ["pit-bull", "cerberus"])
def test_pit_bull_traces_and_cuts_the_line(in_fort, name):
    edger = in_fort(ice=name, fort_dice={"anti-personnel": [1] * 3}, dice={"anti-personnel": [10] * 3})
    assert fort(edger).alarm
    for _ in range(2):
        edger.order("wait")
    assert "cut off at the source" in said(edger, "jacked_out")


@plays_each("name", ["watchdog", "bloodhound", "pit-bull", "bats", "vampire-bats", "jack-olantern", "monitor"])
def test_an_alarm_program_in_a_deck_warns_of_a_hidden_stranger(at_home, name):
    rook = {"home": "night-city", "npc": True, "deck": {"programs": ["invisibility"]}}
    edger = at_home([name], runners={"rook": rook})
    edger.fix(10, about="detection")
    edger.order(f"run {name}; jack-in")
    joined(edger, "run invisibility; jack-in", [1])
    assert "warns of Rook" in said(edger)
    assert "rook" in things(edger)


def test_a_runners_bloodhound_tells_them_where_the_strangers_line_begins(at_home):
    edger = at_home(["bloodhound"], runners={"rook": {"home": "night-city", "npc": True}})
    edger.order("run bloodhound; jack-in")
    joined(edger)
    assert told(edger, "located")
    assert [each.node for each in edger.table.fields("located")] == ["night-city"]


@plays("bats", "option:one-use")
def test_bats_raise_the_alarm_once_and_are_gone(in_fort):
    edger = in_fort(ice="bats")
    assert (fort(edger).alarm.suspects, fort(edger).ice[0].derezzed) == (["edger"], True)


def test_a_one_use_program_is_spent_when_it_is_dropped_and_cannot_be_restored(at_home):
    edger = at_home(["bats", "re-rezz"])
    edger.order("run bats; drop bats")
    assert not [line for line in edger.offers() if line.startswith("run")]


@plays("seeya")
def test_seeya_reveals_invisible_ice_and_traps_or_in_a_fort_exposes_the_runner(in_fort):
    edger = in_fort(["seeya"], "ghoul", fort={"files": [{"name": "Ledger", "trap": "drink-me"}]})
    win(edger, "run seeya")
    assert "ice-h2" in things(edger)
    assert "trap: Drink Me!" in things(edger)["ledger"].tags
    rolls = {"fort_dice": {"SeeYa (": [10], "Sword (detection": [1]}, "dice": {"detection": [1, 10]}}
    edger = in_fort(["invisibility"], "seeya", legend={"v": "sword"}, up=["invisibility"], **rolls)
    assert edger.events("exposed")
    assert "Sword attacks" in said(edger)


def test_a_trap_that_has_been_found_can_be_killed(in_fort):
    edger = in_fort(["seeya", "killer-ii"], fort={"files": [{"name": "Ledger", "trap": "drink-me"}]})
    assert "run killer-ii trap-ledger" not in edger.offers()
    edger.order("run seeya")
    win(edger, "run killer-ii trap-ledger; go ledger; copy ledger")
    assert (list(edger.view.files), state(edger.sheet)) == (["ledger"], {})


@plays("speedtrap")
@pytest.mark.parametrize("ice, reach, found", [("sword", 10, "an"), ("sword", 11, "no"), ("watchdog", 10, "no")])
def test_speedtrap_says_only_whether_an_attack_program_is_within_ten_squares(in_fort, ice, reach, found):
    hall = f"{'#' * reach}#\n={'.' * (reach - 2)}x#\n{'#' * reach}#"
    edger = in_fort(["speedtrap"], ice, fort={"map": hall})
    edger.order("run speedtrap")
    assert said(edger, "scan") == f"Speedtrap finds {found} attack program within 10 squares."


@plays("smarteye")
def test_smarteye_finds_programs_through_walls_and_flags_the_hostile(in_fort):
    files = [{"name": "Ledger", "trap": "cry-baby"}]
    edger = in_fort(["smarteye"], "sword", legend={"r": "watchdog"}, fort=WALLED | {"files": files})
    edger.order("run smarteye")
    assert said(edger, "scan") == "Smarteye finds a hostile program at f4; a harmless program at c5."


@plays_each("name", ["speedtrap", "smarteye"])
@pytest.mark.parametrize("deck, loud", [(["hammer"], False), (["killer-ii"], True)])
def test_in_a_fort_they_report_only_an_armed_intruder(in_fort, name, deck, loud):
    assert bool(fort(in_fort(deck, name)).alarm) == loud


@plays("id")
def test_id_names_a_program_or_in_a_fort_shows_the_killer_an_idle_deck(in_fort):
    edger = in_fort(["id"], "dragon")
    assert things(edger)["ice-h2"].name == "A gold dragon"
    edger.order("run id ice-h2")
    assert said(edger, "scan") == "ID finds Dragon: anti-ic, STR 4."
    assert not in_fort(["hammer"], "killer-ii").events("attack")
    assert "Killer II attacks Edger's Hammer" in said(in_fort(["hammer"], "killer-ii", legend={"v": "id"}))


@plays("hidden-virtue")
def test_hidden_virtue_picks_out_the_real_file_in_a_virtual(in_fort):
    edger = in_fort(["hidden-virtue"], legend=VIRTUAL, fort={"files": [{"name": "Ledger", "at": "v"}]})
    edger.order("go lounge")
    assert "copy ledger" not in edger.offers()
    edger.order("run hidden-virtue lounge", dice=[3])
    assert "copy ledger" in edger.offers()


@pytest.mark.parametrize("ice, attacked", [("shield", False), ("hidden-virtue", True)])
def test_a_sysop_cannot_tell_a_runner_from_a_virtuals_extras_without_hidden_virtue(in_fort, ice, attacked):
    edger = in_fort(legend=VIRTUAL, fort={"sysop": {"delay": 0, "programs": ["spazz"]}})
    edger.order("go lounge; visit lounge")
    edger.table.gm("alarm on", runner="edger")
    edger.table.gm(f"spawn {ice}", system="fort")
    for _ in range(3):
        edger.order("wait")
    assert bool(edger.events("attack")) == attacked


@pytest.mark.parametrize("faces, found", [([10, 1], False), ([10, 2], True)])
def test_searching_a_fractal_virtual_is_difficult(in_fort, faces, found):
    edger = in_fort(legend=VIRTUAL, fort={"files": [{"name": "Ledger", "at": "v"}]})
    edger.order("go lounge; search lounge", dice=faces)
    assert ("ledger" in things(edger)) == found


@plays("monitor")
def test_monitor_frees_frozen_ice_and_tells(in_fort):
    rolls = {"fort_dice": {"detection": [1]}, "dice": {"detection": [10]}}
    edger = in_fort(["straitjacket", "stealth"], "shield", legend={"v": "monitor"}, up=["stealth"], **rolls)
    win(edger, "run straitjacket ice-h2", 10)
    assert (state(fort(edger).ice[0]), fort(edger).alarm.suspects) == ({}, [])
    assert edger.table.fields("alarm")[-1].cause == "Monitor finds a program that has been tampered with"
    assert fort(edger).ice[1].at != "b3"


@plays("cry-baby")
def test_cry_baby_secretly_helps_every_trace_on_whoever_copies_its_file(in_fort):
    edger = in_fort(["cry-baby"], fort={"files": [{"name": "Ledger", "trap": "cry-baby"}, {"name": "Menu"}]})
    edger.order("go ledger; read ledger")
    assert state(edger.sheet) == {}
    edger.order("copy ledger")
    edger.table.gm("spawn bloodhound", system="fort")
    assert "Cry Baby" not in said(edger)
    edger.order("run cry-baby menu", dice=[4])
    assert rolled(edger.table, {"tagged": 4})
    assert fort(edger).files[1].trap == "cry-baby"
    assert "cry-baby" in held(edger)


@plays("option:memory")
def test_a_program_with_memory_is_better_at_finding_one_whom_it_has_met(in_fort):
    edger = in_fort(["stealth"], "elephant", programs={"elephant": {"like": "id", "options": ["memory"]}})
    edger.order("leave; run stealth; enter fort")
    assert rolled(edger.table, {"STR": 3, "memory": 2})

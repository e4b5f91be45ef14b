"""Every bug and malfunction, acted out."""

import pytest

from netd.campaign.document import CampaignError
from netd.rules.cp2020.mechanics import deck
from netd.rules.cp2020.model import flaws
from netd.rules.cp2020.workshop import pricing
from tests.cp2020.arena import fort, held, lose, plays, plays_each, said, state, told, win
from tests.cp2020.test_catalogue import played
from tests.cp2020.workshop.bench import buggy, library, rows
from tests.looking import refusal

TARGET = {"ice": "databaser"}  # STR 8, at h2, and it does not fight back


def speed(seat):
    return int(rows(seat)["Stock deck"].split()[1].strip(","))


@plays_each("bug,worst", [("crashes-often", 1), ("unstable", 2)], kind="bug")
def test_it_crashes_on_a_low_roll(at_home, bug, worst):
    edger = at_home(["dodgy"], programs=buggy("shield", bug))
    edger.order("run dodgy", dice=[worst + 1])
    assert held(edger)["dodgy"].up
    edger.order("drop dodgy; run dodgy", dice=[worst])
    assert (held(edger)["dodgy"].up, held(edger)["dodgy"].derezzed) == (False, True)


@plays("bug:hangs")
def test_a_hidden_bug_shows_nowhere_until_it_strikes_and_debugging_removes_it(at_home):
    edger = at_home(["shield"])
    before = edger.view
    edger.table.gm("bug shield hangs", runner="edger")
    assert (edger.view.sheet, edger.view.offers) == (before.sheet, before.offers)
    edger.order("run shield; drop shield", dice=[4])
    assert "hangs" not in said(edger) + str(edger.view)
    edger.order("run shield", dice=[3])
    assert rows(edger)["Shield"] == "STR 3, 1 MU, hangs"
    edger.order("debug shield", dice=[9])
    edger.table.jump("60h")
    edger.order("run shield", dice=[1])
    assert rows(edger)["Shield"] == "STR 3, 1 MU, up"


@plays("bug:slow", "bug:sluggish")
def test_slow_code_slows_the_deck_while_it_runs_unless_it_has_speed(at_home):
    programs = buggy("shield", "slow", "slow")
    programs |= {"lazy": {"like": "shield", "bugs": ["sluggish"]}, "even": {"like": "dodgy", "options": ["speed"]}}
    edger = at_home(["dodgy", "lazy", "even"], programs=programs)
    speeds = [speed(edger)]
    for name in ("even", "dodgy", "lazy"):
        edger.order(f"run {name}")
        speeds.append(speed(edger))
    assert speeds == [0, 0, -2, -5]


@plays("bug:sloppy-coding", "bug:bloated", "bug:weak", "bug:wont-run")
def test_some_bugs_change_the_figures_and_one_stops_it_altogether(at_home):
    edger = at_home(runner={"deck": {"mu": 6, "programs": ["armor", "shield"]}})
    for order in ("armor sloppy-coding", "armor weak", "shield wont-run"):
        edger.table.gm(f"bug {order}", runner="edger")
    assert (rows(edger)["Armor"], rows(edger)["Memory"]) == ("STR 2, 4 MU, sloppy coding, weak", "5 of 6 MU")
    edger.table.gm("bug armor bloated", runner="edger")
    assert (list(library(edger)), rows(edger)["Armor"][:11]) == (["armor"], "STR 2, 8 MU")
    edger.order("run shield")
    assert rows(edger)["Shield"] == "STR 3, 1 MU, won't run"


@plays("bug:locks-up")
def test_locks_up_glues_its_user(in_fort):
    edger = in_fort(["dodgy"], programs=buggy("shield", "locks-up"))
    edger.order("run dodgy; drop dodgy", dice=[2])
    assert not state(edger.sheet)
    edger.order("run dodgy", dice=[1, 7])
    assert state(edger.sheet) == {"held": 7}
    assert "stuck fast" in refusal(edger, "move b2")
    assert "log-off" in edger.offers()


@plays("bug:backfires")
def test_backfires_turns_on_its_user(in_fort):
    programs = buggy("sword", "backfires") | {"dud-krash": {"like": "krash", "bugs": ["backfires"]}}
    edger = in_fort(["dodgy", "dud-krash"], programs=programs, settings={"btm": False})
    edger.table.gm("meet netwatch", runner="edger")
    edger.fix(1, 1, about="backfires")
    edger.fix(3, about="damage")
    edger.order("run dodgy netwatch")
    assert (edger.sheet.wounds, fort(edger).people[0].sheet.wounds) == (3, 0)
    edger.order("run dud-krash system")
    edger.order("wait")
    assert not edger.jacked_in
    assert not any(each.conditions for each in fort(edger).fixtures)


@plays("bug:delayed-firing")
def test_a_delayed_program_gives_up_its_action_now_and_takes_one_next_turn(in_fort):
    edger = in_fort(["dodgy", "shield", "armor"], programs=buggy("invisibility", "delayed-firing"))
    start = edger.table.turn
    assert edger.order("run dodgy", dice=[3]).question.choices == ["nothing", "shield", "armor"]
    edger.answer("shield")
    edger.order("run armor")
    went_up = {event.data["program"]: event.turn - start for event in edger.events("program_up")}
    assert went_up == {"shield": 1, "dodgy": 2, "armor": 3}
    edger.order("drop dodgy; drop shield; run dodgy; run shield", dice=[1])
    assert (held(edger)["dodgy"].up, held(edger)["shield"].up) == (False, True)
    edger.order("wait")
    edger.order("drop dodgy; run dodgy", dice=[4])
    assert held(edger)["dodgy"].up


@plays("bug:slow-loading")
def test_a_slow_loader_fires_by_itself_after_a_d6_of_turns(in_fort):
    edger = in_fort(["dodgy"], TARGET, programs=buggy("killer-vi", "slow-loading"))
    edger.fix(4, about="to load")
    win(edger, "run dodgy ice-h2", 2)
    start = edger.table.turn
    assert "run dodgy ice-h2" not in edger.offers()
    edger.order("wait 10")
    assert (edger.events("damaged")[0].turn - start, fort(edger).ice[0].damage) == (4, 2)


@plays("bug:limited-use")
def test_limited_use_counts_down_from_loading_and_erases_itself(at_home):
    edger = at_home(["re-rezz"], runner={"library": ["dodgy"]}, programs=buggy("shield", "limited-use"))
    edger.order("load dodgy; run dodgy; unload dodgy; load dodgy", dice=[2])
    assert rows(edger)["Dodgy"].endswith("1 use left")
    edger.order("run dodgy; jack-in; wait")
    assert held(edger)["dodgy"].up
    edger.order("drop dodgy; wait")
    assert (list(held(edger)), library(edger)) == (["re-rezz"], {})


@plays("bug:corrupt")
def test_corrupt_overwrites_a_program_and_holds_the_memory_until_a_reboot(at_home):
    edger = at_home(["dodgy", "armor", "re-rezz"], programs=buggy("shield", "corrupt"))
    edger.table.fix("night-city", 3, 30, about="memory")
    edger.fix(1, 1, about="corrupt)")
    edger.order("run dodgy; drop dodgy; run dodgy")
    assert state(held(edger)["armor"]) == {"overwritten": None}
    assert not {"run armor", "run re-rezz armor"} & {*edger.offers()}
    assert rows(edger)["Memory"] == "5 of 40 MU"
    edger.order("erase program armor")
    assert rows(edger)["Memory"] == "4 of 40 MU"
    edger.order("reboot")
    assert rows(edger)["Memory"] == "2 of 40 MU"
    edger.table.fix("night-city", 2, about="memory")
    edger.order("copy program re-rezz; unload re-rezz-2; run dodgy", dice=[1])
    assert state(held(edger)["re-rezz"]) == {"overwritten": None}
    edger.order("reboot")
    assert not state(held(edger)["re-rezz"]), "it is reloaded from the library"


@plays("bug:conflicts")
def test_a_conflict_keeps_a_class_from_running_while_it_is_in_memory(at_home):
    programs = buggy("hammer", "conflicts-protection")
    edger = at_home(["shield", "invisibility"], runner={"library": ["dodgy"]}, programs=programs)
    edger.order("run shield; load dodgy")
    assert rows(edger)["Shield"] == "STR 3, 1 MU, will not start"
    assert {"run shield", "run invisibility"} & {*edger.offers()} == {"run invisibility"}
    edger.order("unload dodgy; run shield")
    assert held(edger)["shield"].up


@plays("bug:fragile")
def test_a_fragile_program_de_rezzes_when_it_fails(in_fort):
    edger = in_fort(["dodgy"], TARGET, programs=buggy("killer-vi", "fragile"))
    win(edger, "run dodgy ice-h2", 1)
    assert not held(edger)["dodgy"].derezzed
    lose(edger, "run dodgy ice-h2")
    assert held(edger)["dodgy"].derezzed


@plays("bug:dud")
def test_a_dud_seems_to_run_and_does_nothing(in_fort):
    programs = buggy("killer-vi", "dud", hidden=True) | {"paper": {"like": "shield", "hidden_bugs": ["dud"]}}
    edger = in_fort(["dodgy", "paper"], TARGET, programs=programs, up=["paper"])
    win(edger, "run dodgy ice-h2")
    assert fort(edger).ice[0].damage == 0
    assert held(edger)["paper"].up
    assert not deck.standing(edger.table.node("fort").here(), edger.runner, "shield")
    assert "dud" not in said(edger) + str(edger.view)


@plays("bug:limited-range")
def test_limited_range_dies_six_squares_from_its_runner(in_fort):
    edger = in_fort(["dodgy"], programs=buggy("killer-ii", "limited-range", options=["movement"]))
    pilot = edger.table.player("edger", program="dodgy")
    pilot.order("steer dodgy to f2")
    edger.order("wait 2")
    assert not held(edger)["dodgy"].derezzed
    pilot.order("steer dodgy to g2")
    edger.order("wait 2")
    assert held(edger)["dodgy"].derezzed
    assert told(edger, "bug")[-1].bug == "limited-range"


@pytest.mark.parametrize("bug", ["crashes-often", "backfires", "delayed-firing"])
def test_a_forts_programs_have_their_bugs_too(struck, bug):
    edger = struck("dodgy", 1, programs=buggy("sword", bug))
    assert [each.bug for each in edger.table.fields("bug")] == [bug]
    assert edger.sheet.wounds == 0


def test_every_bug_and_option_is_played():
    declared = {f"bug:{name}" for name in flaws.BUGS} | {f"option:{name}" for name in pricing.OPTIONS}
    assert sorted(declared - played()) == []


def test_a_misspelt_bug_is_named(at_home):
    with pytest.raises(CampaignError, match="Did you mean 'locks-up'"):
        at_home(programs=buggy("shield", "lock-up"))

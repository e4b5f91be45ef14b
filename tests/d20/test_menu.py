"""Scams, the Menu, traces and the way to the planets."""

import pytest

from tests.cp2020.arena import rolled, said, told
from tests.looking import row
from tests.table import Refusal, starter


def scam(edger, own, theirs, *after):
    edger.order("jack-in")
    edger.table.fix("night-city", theirs, 1, about="security")
    edger.fix(own, 20, about="scam")
    edger.order("ldl havana", dice=after)


def test_a_scam_is_computer_against_security(at_home):
    edger = at_home()
    scam(edger, 5, 10)  # 5 + 8 against 10 + 2
    assert edger.at == "havana"


def test_a_tied_scam_cuts_the_runner_off_and_is_billed_with_no_netwatch(at_home):
    edger = at_home()
    scam(edger, 4, 10)
    assert not edger.jacked_in
    assert edger.sheet.bill > 0
    assert "NetWatch" not in said(edger)


def test_a_ruling_gives_a_tied_scam_to_the_runner(at_home):
    edger = at_home(settings={"tied_scam_succeeds": True})
    scam(edger, 4, 10)
    assert edger.at == "havana"


@pytest.mark.parametrize(("own", "theirs"), [(1, 1), (20, 20)])
def test_a_critical_fails_a_scam_that_the_totals_would_win_and_brings_netwatch(at_home, own, theirs):
    edger = at_home()
    scam(edger, own, theirs, 6)
    assert not edger.jacked_in
    assert edger.sheet.wanted


def test_hush_puppy_keeps_netwatch_out_of_even_a_critical(at_home):
    edger = at_home(["hush-puppy"])
    edger.order("run hush-puppy")
    scam(edger, 1, 20)
    assert not edger.jacked_in
    assert (edger.sheet.bill, edger.sheet.wanted) == (0, False)
    assert "NetWatch" not in said(edger)


@pytest.mark.parametrize(
    ("will", "needs", "by"), [(1, 6, {"Computer": 8}), (9, 4, {"Will": 10}), (30, 2, {"Will": 31})]
)
def test_logging_off_is_dc_14_on_the_better_of_computer_and_will(at_home, will, needs, by):
    edger = at_home(runner={"saves": {"will": will}})
    edger.order("jack-in")
    assert edger.offer("log-off").odds == pytest.approx((21 - needs) / 20)
    edger.order("log-off", dice=[needs - 1])
    assert edger.jacked_in
    edger.order("log-off", dice=[needs])
    assert not edger.jacked_in
    assert rolled(edger, by, "log off")


def test_locate_lists_every_remote_and_only_an_identified_one_can_be_controlled(at_home):
    edger = at_home(["genie"])
    edger.order("jack-in")
    before = edger.table.turn
    edger.order("locate", dice=[4, 11])  # 12 against 12, and 19 against 20
    assert edger.table.turn == before + 1
    assert "Hatch (door), something that will not say" in said(edger, "located_remotes")
    assert [line for line in edger.offers() if line.startswith("run genie")] == ["run genie hatch"]


def test_control_is_computer_and_strength_against_the_remotes_security(at_home):
    edger = at_home(["genie"], settings={"quick_retry_wait": 0})
    edger.order("jack-in; locate", dice=[20, 20])
    edger.order("run genie safe", dice=[6])  # 6 + 8 + 5
    assert not edger.events("remote")
    edger.order("run genie safe", dice=[7])
    assert [each.remote for each in told(edger, "remote")] == ["safe"]


def test_logged_off_the_deck_does_it_with_int_3_in_a_full_round(at_home):
    edger = at_home(["genie"], settings={"quick_retry_wait": 0})
    edger.order("locate", dice=[9, 16])
    assert (edger.table.turn, edger.sheet.located) == (6, ["hatch"])
    assert edger.offer("run genie hatch").odds == pytest.approx(17 / 20)
    edger.order("run genie hatch", dice=[3])  # 3 + 3 + 5
    assert (edger.table.turn, edger.events("remote")) == (12, [])
    edger.order("run genie hatch", dice=[4])
    assert [event.turn for event in edger.events("remote")] == [18]


def test_a_full_round_is_six_turns_of_a_friend_in_the_net(at_home):
    edger = at_home(runners={"moth": {"home": "rio"}})
    moth = edger.table.player("moth")
    moth.order("jack-in")
    edger.order("locate")
    for _ in range(5):
        moth.order("wait")
    assert not edger.events("located_remotes")
    moth.order("wait")
    assert edger.events("located_remotes")


def test_a_better_deck_has_a_better_int(at_home):
    edger = at_home(runner={"deck_int": 6})
    edger.order("locate", dice=[6, 13])
    assert edger.sheet.located == ["hatch"]


def test_with_no_connection_there_is_no_menu_but_the_deck_still_works(at_home):
    edger = at_home(["genie", "shield"], runner={"connected": False, "located": ["hatch"]})
    for order in ("jack-in", "locate", "run genie hatch"):
        with pytest.raises(Refusal, match="not connected"):
            edger.order(order)
    edger.order("run shield")
    assert edger.events("program_up")


@pytest.mark.parametrize(("program", "dc"), [("padlock", 14), ("instant-replay", 18)])
def test_a_stronger_utility_is_harder_to_run(in_fort, program, dc):
    edger = in_fort([program])
    assert edger.offer(f"run {program}").odds == pytest.approx((21 - dc + 8) / 20)
    edger.order(f"run {program}", dice=[dc - 9])
    edger.order(f"run {program}", dice=[dc - 8])
    assert [(each.roll.total, each.roll.success) for each in edger.events("roll")] == [(dc - 1, False), (dc, True)]


@pytest.mark.parametrize(("die", "outcome"), [(7, "lost"), (8, "found")])
def test_a_trace_is_dc_10_and_every_ldl_on_the_line(at_home, die, outcome):
    edger = at_home(fort={"city": "rio"})
    net = edger.table
    edger.order("jack-in; pay havana; pay rio; enter fort")
    assert row(edger, "Trace value") == "17"  # 10 + 2 + 3 + 2
    net.gm("spawn hellhound", system="fort")
    net.gm("ice ice-a2 take", system="fort")
    net.fix("fort", die, about="trace")  # + INT 3 + STR 6
    net.gm("ice ice-a2 trace edger", system="fort")
    for _ in range(5):
        edger.order("wait")
    assert [event.data["outcome"] for event in net.log("trace_ended")] == [outcome]


def test_an_ai_that_traces_by_itself_adds_its_int_once(in_fort):
    edger = in_fort(fort={"cpus": 4, "ai": {"reaction": "report"}})
    edger.table.fix("fort", 5, about="trace")
    edger.table.gm("alarm on", runner="edger")
    assert [each.roll.total for each in edger.table.log("roll") if "trace" in each.text] == [5 + 12]


def test_the_sheet_is_a_d20_one_and_counts_six_turns_to_a_round(at_home):
    edger = at_home()
    assert row(edger, "Abilities") == "STR 10, DEX 14, CON 14, INT 16, WIS 12, CHA 10"
    assert row(edger, "Skills") == "Computer +8, Electronics +3, Spot +3, First Aid +1"
    assert (row(edger, "Saves"), row(edger, "Initiative"), row(edger, "Deck INT")) == (
        "Fortitude +3, Will +2",
        "+3",
        "3",
    )
    edger.order("jack-in; wait 4")
    assert row(edger, "Round") == "1, turn 5 of 6"
    edger.order("wait 2")
    assert row(edger, "Round") == "2, turn 1 of 6"


@pytest.mark.parametrize(
    ("changes", "key"),
    [({"runner": {"stats": {"ref": 8}}}, "ref"), ({"settings": {"criticals": True}}, "criticals")],
)
def test_what_belongs_to_the_d10_game_is_refused(at_home, changes, key):
    with pytest.raises(ValueError, match=f"Unknown key '{key}'"):
        at_home(**changes)


@pytest.mark.parametrize("planet", ["marssat", "venussat"])
def test_a_planet_is_180_turns_away_by_the_elliptical_worldsat(open_net, planet):
    net = open_net(starter("d20"))
    edger = net.player("edger")
    edger.order("jack-in; pay honolulu")
    assert not [line for line in edger.offers() if line.endswith(("longsat", "luna", "mars", planet))]
    edger.order("pay worldsat")
    assert f"pay {planet}" not in edger.offers()
    edger.order("pay longsat")
    left = net.turn + 1
    edger.order(f"pay {planet}")
    assert edger.at == planet
    assert edger.events("hop")[-1].turn == left + 1 + 180  # any hop takes one turn

"""Decks, their upgrades and options, computers, and the programs that get more out of them."""

import pytest

from netd.campaign.document import CampaignError
from netd.rules.cp2020.workshop import hardware
from tests.cp2020.arena import held, logged, plays, rolled, said, state
from tests.cp2020.workshop.bench import RICH, last, library, rows
from tests.looking import refusal

FRIENDS = {name: {"home": "night-city"} for name in ("ricky", "dee")}


def with_deck(*programs, **figures):
    return RICH | {"deck": {"programs": list(programs), **figures}}


def fitted(*options):
    """Declares that a test asserts what these deck options do."""
    return plays(*(f"fitting:{each}" for each in options))


def test_upgrades_have_their_prices_and_limits_and_memory_past_40_mu_a_cpu_is_slow(at_home):
    edger = at_home(runner=with_deck())
    edger.order("upgrade memory 50")
    assert (rows(edger)["Hardware"], edger.sheet.money) == ("1 CPU, 60 MU, Speed -2, wall 2", 75_000)
    edger.order("upgrade cpu; upgrade cpu" + "; upgrade speed" * 5 + "; upgrade wall" * 8 + "; upgrade memory 60")
    assert (rows(edger)["Hardware"], edger.sheet.money) == ("3 CPUs, 120 MU, Speed +5, wall 10", 17_000)
    assert not [line for line in edger.offers() if line.startswith("upgrade")]
    assert "3 CPUs" in refusal(edger, "upgrade cpu")


def test_a_danzig_on_a_portastation(at_home):
    edger = at_home(runner=with_deck("worm", "worm", "worm", mu=15))
    edger.order("buy deck danzig; buy computer portastation; attach")
    assert (rows(edger)["Hardware"], edger.sheet.money) == ("2 CPUs, 40 MU, Speed -5, wall 3", 98_500)
    edger.order("load worm-3; upgrade computer wall" + "; upgrade processor" * 4)
    assert rows(edger)["Hardware"] == "2 CPUs, 40 MU, Speed -1, wall 4"
    assert "upgrade processor" not in edger.offers()
    edger.order("detach")
    assert (rows(edger)["Hardware"], list(library(edger))) == ("1 CPU, 10 MU, Speed +0, wall 3", ["worm-3"])


def test_another_computer_takes_an_electronics_roll_of_25_which_can_be_fumbled(at_home):
    edger = at_home(runner=RICH | {"skills": {"electronics": 12}})
    edger.order("buy computer laptop; attach", dice=[1, 8])
    edger.table.jump("2h")
    assert "ruins the Laptop" in last(edger, "project")
    edger.order("buy computer laptop; attach", dice=[7, 8])
    edger.table.jump("2h")
    assert not edger.sheet.deck.computer
    edger.table.jump("1h")
    roll = edger.events("roll")[-1].roll
    assert (roll.total, roll.needs, roll.success) == (25, "25+", True)
    assert rolled(edger, {"TECH": 5, "Electronics": 12})
    assert rows(edger)["Hardware"] == "2 CPUs, 60 MU, Speed -5, wall 2"


def test_the_decks_on_sale_and_a_broken_one_that_is_put_by(at_home):
    runner = RICH | {"conditions": [{"kind": "ruined"}]}
    edger = at_home(["shield"], runner=runner, settings={"decks": {"toy": {"name": "Toy", "cost": 5, "mu": 1}}})
    expected = {"parraline": (10, 2, 4, 3_600), "elysia": (20, 3, 5, 4_260), "casket-creche": (30, 3, 5, 50_000)}
    for name, figures in (expected | {"used": (10, 0, 2, 500), "toy": (1, 0, 2, 5)}).items():
        money = edger.sheet.money
        edger.order(f"buy deck {name}")
        deck = edger.sheet.deck
        assert (deck.mu, deck.speed, deck.wall, money - edger.sheet.money) == figures
    assert (edger.sheet.spare_decks[3].armour, "jack-in" in edger.offers()) == (25, True)
    edger.order("switch 1")
    assert (list(held(edger)), state(edger.sheet)) == (["shield"], {"ruined": None})


@fitted("trodes", "keyboard", "chipreader", "scanner", "printer")
def test_options_for_the_desk(at_home):
    edger = at_home(["worm"])
    assert not {"connect trodes", "scan", "copy to chip"} & {*edger.offers()}
    edger.order("; ".join(f"buy option {name}" for name in ("trodes", "keyboard", "chipreader", "scanner", "printer")))
    edger.order("connect trodes")
    assert "REF 6" in rows(edger)["Stats"]
    edger.order("connect keyboard; copy to chip worm; scan Map: Third floor; turn left.")
    edger.order("print map")
    assert "REF 4" in rows(edger)["Stats"]
    assert (list(library(edger)), edger.sheet.money) == (["worm-2"], 5_000 - 610 - 50)
    assert logged(edger, "printed") == "Edger prints Map: Third floor; turn left."


@fitted("vox-box", "videoboard")
def test_options_for_those_in_the_room(in_fort):
    edger = in_fort(runner=with_deck(options=["vox-box", "videoboard"]), runners=FRIENDS)
    edger.order("announce Get the door")
    assert logged(edger, "vox") == "Edger's vox box says: Get the door"
    assert last(edger.table.player("ricky"), "videoboard") == "Edger's videoboard shows Fort."


@fitted("dead-mans-handle")
def test_the_dead_mans_handle_jacks_out_a_stunned_runner(struck):
    edger = struck("hellhound", 5, 5, runner=with_deck(options=["dead-mans-handle"]), dice={"stun save": [10, 10]})
    edger.table.advance("1s")
    assert "dead man's handle" in said(edger, "jacked_out")


@fitted("hardened-circuitry")
def test_hardened_circuitry_survives_a_flatline(struck):
    edger = struck("flatline", target="edger-deck", runner=with_deck(options=["hardened-circuitry"]))
    assert "cut off by Flatline" in said(edger, "jacked_out")
    assert "jack-in" in edger.offers()


@fitted("neural-recognition")
def test_neural_recognition_keeps_a_thief_out(struck):
    runner = with_deck("hammer", options=["neural-recognition"])
    edger = struck("artful-dodger", target="edger-deck", runner=runner, dice={"password": [9]})
    assert rolled(edger, {"d10": 9, "STR": 10}, "the password (decryption)")
    assert "password keeps" in said(edger, "blocked")


def test_every_deck_option_is_played_and_a_misspelt_one_is_named(at_home):
    played = {name for test in globals().values() for name in getattr(test, "plays", ())}
    assert {f"fitting:{name}" for name in hardware.OPTIONS} <= played
    with pytest.raises(CampaignError, match="Did you mean 'printer'"):
        at_home(runner=with_deck(options=["printr"]))


def test_a_battery_lasts_four_hours_and_a_cellular_call_drops_in_a_vehicle(at_home):
    edger = at_home(runner=RICH, settings={"loiter_every": 0})
    assert "carry street" not in edger.offers()
    edger.order("buy deck cellular")
    edger.order("carry vehicle; jack-in; wait 1h", dice=[26, 25])
    assert ("cellular call" in last(edger, "jacked_out"), edger.sheet.deck.drained) == (True, 120)
    edger.order("carry street; jack-in; wait 5h")
    assert edger.sheet.deck.drained == 4 * 3_600
    assert "battery is flat" in refusal(edger, "jack-in")
    edger.order("carry home; carry street")
    assert rows(edger)["Battery"] == "4h"


def _turns_to_raise(seat, *names):
    start = seat.table.turn
    seat.order("; ".join(f"run {name}" for name in names))
    return seat.table.turn - start


@plays("multi-tasker")
@pytest.mark.parametrize(("cpus", "turns"), [(1, 3), (2, 1)])
def test_multi_tasker_gives_one_more_action_to_a_deck_with_several_cpus(in_fort, cpus, turns):
    edger = in_fort(runner=with_deck("multi-tasker", "shield", "george", "armor", cpus=cpus), up=["multi-tasker"])
    assert _turns_to_raise(edger, "shield", "george", "armor") == turns


@plays("multinetter")
def test_multinetter_lends_a_spare_cpu_with_the_decks_speed_and_wall(at_home):
    runner = with_deck("multinetter", "shield", "armor", cpus=2, mu=30, speed=4, wall=7)
    edger = at_home(runner=runner, runners=FRIENDS)
    ricky, dee = map(edger.table.player, FRIENDS)
    assert "plug edger" not in ricky.offers()
    edger.order("run multinetter")
    ricky.order("plug edger")
    assert rows(ricky)["Hardware"] == "1 CPU, 10 MU, Speed +4, wall 7"
    assert "plug edger" not in dee.offers()
    edger.order("jack-in")
    assert _turns_to_raise(edger, "shield", "armor") == 2
    edger.order("log-off", dice=[1])
    edger.order("unplug")
    assert rows(ricky)["Hardware"] == "1 CPU, 10 MU, Speed +0, wall 2"


@plays("time-lag-buffer", "time-lag-buffer-ii", "time-lag-buffer-iii")
def test_lag_costs_speed_and_each_level_of_buffer_gives_back_two(at_home):
    buffers = ["time-lag-buffer", "time-lag-buffer-ii", "time-lag-buffer-iii"]
    ldls, links = {"mars": {"isolated": True}}, [{"between": ["night-city", "mars"], "lag": 180}]
    edger = at_home(buffers, ldls=ldls, links=links)
    edger.order("jack-in; pay mars")
    speeds = [rows(edger)["Stock deck"]]
    for name in buffers:
        edger.order(f"run {name}")
        speeds.append(rows(edger)["Stock deck"])
    assert speeds == [f"Speed {each}, wall 2" for each in ("-6", "-4", "-2", "+0")]

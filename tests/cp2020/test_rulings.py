"""Rulings that a campaign can change, each played both ways."""

import pytest

from tests.cp2020.arena import fort, win
from tests.cp2020.workshop.bench import last, library

BOTH = pytest.mark.parametrize("on", [True, False])
SPOT = "draft anti-personnel; set strength 6; add option movement; add option trace; add option recognition"


@BOTH
def test_erasing_frozen_ice_raises_the_alarm(in_fort, on):
    edger = in_fort(["straitjacket"], "shield", settings={"notices_erased_ice": on})
    win(edger, "run straitjacket ice-h2", 10)
    edger.order("move g2")
    assert (fort(edger).alarm, bool(edger.offer("erase program ice-h2").warning)) == (None, on)
    edger.order("erase program ice-h2")
    assert (fort(edger).ice[0].derezzed, bool(fort(edger).alarm)) == (True, on)


@pytest.mark.parametrize("program", ["viral-15", "artful-dodger"])
def test_a_fort_notices_a_program_that_is_eaten_or_stolen(in_fort, program):
    edger = in_fort([program], "shield", fort={"files": []})
    win(edger, f"run {program} system; wait 3")
    assert (fort(edger).ice[0].derezzed, bool(fort(edger).alarm)) == (True, True)


@BOTH
def test_a_fort_notices_the_loss_of_its_only_cpu(in_fort, on):
    edger = in_fort(["flatline"], fort={"sysop": {"delay": 1}}, settings={"notices_lost_cpu": on})
    win(edger, "run flatline system; wait 3")
    edger.order("wait 3")
    assert edger.events("cpu_down")
    assert [each.runner for each in edger.table.log("alarm")] == ["edger"] * on
    assert bool(fort(edger).people) == on


@BOTH
def test_a_hold_bars_logging_off_only_if_the_campaign_says_so(struck, on):
    assert ("log-off" in struck("cobwebs", 7, settings={"holds_bar_log_off": on}).offers()) != on


@pytest.mark.parametrize(
    "orders, on, difficulty, damage",
    [
        ("draft like hellhound", True, 40, "2d10"),
        (f"{SPOT}; set icon superrealistic", True, 40, "2d10"),
        ("draft like hellhound; add option extra-damage-die", True, 45, "3d10"),
        ("draft like hellhound; add option damage-downgrade", True, 35, "2d6"),
        ("draft like hellhound; set icon fractal", True, 38, "1d6"),
        ("draft like hellhound; remove movement; add option memory", True, 40, "1d6"),
        ("draft like hellhound; set icon superrealistic", False, 40, "1d6"),
    ],
)
def test_a_true_copy_does_its_models_damage(at_home, orders, on, difficulty, damage):
    edger = at_home(runner={"skills": {"programming": 40}}, settings={"workshop": {"true_copies": on}})
    edger.order(f"{orders}; set name Spot")
    assert f"difficulty {difficulty}," in last(edger, "draft")
    assert last(edger, "draft").endswith(f"Works like Hellhound, for {damage}.")
    edger.order("write", dice=[9])
    edger.table.jump("30d")
    assert library(edger)["spot"].design.on_hit[0] == {"wound": damage}

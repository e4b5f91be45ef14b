"""Designing and writing programs over campaign hours, and running what comes out."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from netd.campaign.load import stock
from netd.rules.cp2020 import RULES
from netd.rules.cp2020.authoring import validation
from netd.rules.cp2020.casting import effect_registry
from netd.rules.cp2020.mechanics import deck
from netd.rules.cp2020.model.workshop_shapes import Design
from netd.rules.cp2020.workshop import coding, pricing, sections
from tests.cp2020.arena import VAULT, fort, held, plays, rolled, rolls, said, told, win
from tests.cp2020.workshop.bench import RICH, last, library, rows, write
from tests.looking import refusal
from tests.table import Refusal

BREAKER = "draft intrusion; set strength 4; add option one-use; set name Breaker"
SPOT = "draft like hellhound; set icon superrealistic; set name Spot"
RICKY = {"ricky": {"home": "night-city", "stats": {"int": 6}, "skills": {"programming": 3}}}
LISTERS = RULES.verbs.listers
ORDERS = [word for word in LISTERS if any(".workshop." in each.__module__ for each in LISTERS[word])]
WORLD = stock().world


def test_the_price_follows_each_change_and_an_unsound_one_is_refused(at_home):
    edger = at_home()
    assert "Start with 'draft'" in refusal(edger, "write")
    edger.order("browse parts")
    assert (rows(edger)["speed"], rows(edger)["corrupt"]) == ("option, +2", "bug, -5")
    edger.order("draft Anti-Program; set strength 6; add option speed")
    assert rows(edger)["Draft: Program 1"] == "difficulty 29, 4 MU, 174 hours, worth 1,160eb"
    edger.order("add bug slow")
    assert told(edger, "draft")[-1].difficulty == 27
    assert "slow and speed cancel out" in last(edger, "draft")
    assert "needs the function" in refusal(edger, "add bug backfires")
    assert "backfires" not in edger.offer("add bug").blank.choices
    assert "needs a function" in refusal(edger, "remove anti-ic")
    edger.order("set model flypaper")
    assert "does damage" in refusal(edger, "add option damage-downgrade")
    assert "30 characters" in refusal(edger, f"set name {'x' * 31}")
    with pytest.raises(Refusal, match="no such part"):
        edger.table.gm("set workshop.draft.icon plaid", runner="edger")
    edger.order("add function anti-personnel")
    assert "beyond you" in refusal(edger, "write")


def test_a_failed_roll_adds_hours_and_the_program_then_breaks_a_wall(at_home):
    edger = at_home(fort={"map": VAULT})
    net = edger.table
    edger.order("draft intrusion; set strength 4; set name Hammer")
    assert (edger.offer("write").facts, round(edger.offer("write").odds, 2)) == (["difficulty 20", "120 hours"], 0.4)
    edger.order("write")
    edger.fix(6, 7, about="write")
    assert "project in hand" in refusal(edger, "debug")
    net.jump("179h")
    assert "needs 60 hours more" in last(edger, "project")
    assert not library(edger)
    net.restart()
    net.jump("1h")
    assert told(edger, "program_written")[-1].hours == 180
    edger.order("load own-hammer; jack-in; enter fort")
    edger.order("move a2")
    win(edger, "run own-hammer b2", 1)
    assert fort(edger).walls["b2"].open


def test_the_one_use_wall_breaker_as_a_beta(at_home):
    edger = at_home()
    edger.order(BREAKER)
    assert edger.offer("write beta").facts == ["difficulty 10", "20 hours"]
    edger.order("write beta", dice=[5])
    edger.table.jump("20h")
    assert rows(edger)["Breaker"] == "STR 4, 1 MU, beta"
    assert edger.offer("test breaker").facts == ["10 hours", "-3 on the chart"]
    edger.order("test breaker")
    edger.table.jump("10h")
    edger.order("load breaker", dice=[9])
    assert rows(edger)["Breaker"] == "STR 4, 2 MU, bloated"
    assert edger.offer("debug breaker").facts == ["difficulty 10", "30 hours"]
    edger.order("copy program breaker; debug breaker", dice=[5])
    edger.table.jump("30h")
    assert rows(edger)["Memory"] == "2 of 40 MU", "both copies are mended"


def test_the_malfunction_chart(at_home):
    rolls = [(0, [face]) for face in range(1, 10)] + [(0, [10, 1, 10, 2, 7]), (1, [4]), (2, [10]), (3, [10])]
    betas = [
        {"program": "shield", "id": f"b{n}", "marks": {"untested": 1 + rounds}} for n, (rounds, _) in enumerate(rolls)
    ]
    edger = at_home(runner={"library": betas})
    edger.fix(*(face for _, faces in rolls for face in faces), about="chart")
    edger.order("; ".join(f"load {each['id']}" for each in betas))
    assert [" ".join(each.design.hidden_bugs) if each.design else "" for each in held(edger).values()] == [
        *("", "hangs", "fragile", "weak", "slow-loading", "bloated", "sluggish", "dud", "wont-run", "hangs sluggish"),
        *("", "slow-loading", "hangs"),
    ]
    assert not edger.events("roll", "malfunction")


def test_four_rounds_of_testing_end_a_beta_and_one_that_swells_goes_back_to_the_library(at_home):
    betas = [{"program": "worm", "marks": {"untested": 1}}, {"program": "shield", "marks": {"untested": 4}}]
    edger = at_home(runner={"library": betas, "deck": {"mu": 9}})
    edger.order("test shield")
    edger.table.jump("1d")
    edger.order("load shield; load worm", dice=[6])
    assert (list(held(edger)), held(edger)["shield"].design) == (["shield"], None)
    assert rows(edger)["Worm"] == "STR 2, 10 MU, bloated"


def test_spot_is_written_in_sections_and_sold(at_home):
    edger = at_home(runners=RICKY)
    net, ricky = edger.table, edger.table.player("ricky")
    edger.order(SPOT)
    assert "10 or more" in refusal(edger, "section trace")
    assert "too little" in refusal(edger, "section anti-personnel, movement, strength")
    edger.order("section movement, icon")
    ricky.order("assist edger")
    assert edger.offer("write sections").facts[:2] == ["difficulty 20, 10, 10", "join 16"]
    ricky.fix(5, 5)
    edger.order("write sections", dice=[8, 3])
    assert [each.hours for each in told(edger, "project") if each.hours] == [120, 60, 60]
    assert "another's project" in refusal(ricky, "debug")
    net.jump("120h")
    assert "difficulty 16, 48 hours. That should take until 20:00 on 19 June 2020. The GM" in last(edger, "project")
    net.jump("48h")
    assert edger.events("program_written")[0].data["hours"] == "288"
    spot = library(edger)["spot"].design
    assert (spot.mu, spot.cost, spot.strength, spot.hidden_bugs) == (6, 10_000, 6, [])
    edger.order("copy program spot; sell spot; unload spot-2")
    assert edger.sheet.money == 15_000
    assert "sell spot-2" not in edger.offers()


def test_a_fumbled_section_passes_and_hides_a_malfunction(at_home):
    edger = at_home()
    edger.order("draft utility; set strength 9; write sections", dice=[1, 5, 5])
    edger.fix(8, about="chart")
    edger.table.jump("150h")
    assert library(edger)["program-1"].design.hidden_bugs == ["dud"]
    assert "dud" not in said(edger) + str(edger.view)


def test_a_team_adds_its_skills_and_shares_the_hours(at_home):
    edger = at_home(runners=RICKY)
    ricky = edger.table.player("ricky")
    edger.order("draft anti-ic; set strength 9")
    ricky.order("assist edger")
    edger.order("write; abandon")
    ricky.order("assist edger")
    edger.order("write", dice=[8])
    edger.table.jump("90h")
    assert {"d10": 8, "INT": 8, "Programming": 5, "team": 9} in rolls(edger)
    assert ("30+", True) in [(each.roll.needs, each.roll.success) for each in edger.events("roll")]
    edger.order("hand ricky program-1; draft again program-1")
    assert (list(library(edger)), list(library(ricky))) == ([], ["program-1"])
    assert told(edger, "draft")[-1].difficulty == 30


def test_another_rule_set_brings_its_own_roll(open_net):
    world = {"rules": "d20", "ldls": {"night-city": {}}, "runners": {"edger": {"home": "night-city"}}}
    edger = open_net(world).player("edger")
    edger.order("draft utility; write", dice=[19])
    edger.table.jump("84h")
    assert rolled(edger, {"d20": 19}, "write Program 1")
    assert list(library(edger)) == ["program-1"]


def test_work_that_falls_due_during_a_run_is_finished_at_home(at_home):
    edger = at_home()
    edger.order("draft utility; write beta", dice=[5])
    edger.table.jump(f"{28 * 3600 - 2}s")
    edger.order("jack-in; wait 5")
    assert not library(edger)
    edger.table.gm("eject", runner="edger")
    edger.table.advance("1s")
    assert list(library(edger)) == ["program-1"]


@plays("option:damage-upgrade", "option:damage-downgrade", "option:extra-damage-die", "option:code-optimization")
def test_damage_options_change_the_dice_and_optimised_code_is_half_the_size(at_home):
    edger = at_home(ice={"ice": "databaser"}, runner={"skills": {"programming": 30}})
    write(edger, "big", "draft anti-ic; add option damage-upgrade; add option extra-damage-die")
    write(edger, "small", "draft anti-ic; add option damage-downgrade; add option code-optimization")
    assert (rows(edger)["big"], rows(edger)["small"]) == ("STR 3, 5 MU", "STR 3, 2 MU")
    edger.order("jack-in; enter fort")
    win(edger, "run small ice-h2", 3)
    win(edger, "run big ice-h2", 2, 1)
    assert rolled(edger, {"d3": 3}, "small's damage")
    assert "big's damage: d10 2 + d10 1" in said(edger)
    assert fort(edger).ice[0].damage == 6


@plays("option:protection-soak")
def test_each_level_of_soak_takes_three_off_a_wound(struck):
    design = Design(name="Vest", functions=["protection"], options=["protection-soak"] * 2)
    vest = {"program": "vest", "design": vars(coding.program(WORLD.catalogue, design))}
    edger = struck("hellhound", 6, 6, deck=[vest], up=["vest"], settings={"btm": False})
    assert edger.sheet.wounds == 6


@plays("option:self-modifying-code")
def test_self_modifying_code_grows_on_a_ten_and_crashes_on_a_one(at_home):
    edger = at_home(runner={"skills": {"programming": 20}})
    write(edger, "skin", "draft protection; add option self-modifying-code")
    edger.order("run skin; drop skin; run skin; drop skin", dice=[10])
    assert rows(edger)["skin"].startswith("STR 4,")
    edger.table.jump("1h")
    edger.order("run skin", dice=[1])
    assert held(edger)["skin"].derezzed


def test_several_functions_each_work_and_hang_up_and_trace_are_wired_in(at_home):
    edger = at_home(runner={"skills": {"programming": 50}}, runners=RICKY)
    draft = "draft controller; add function protection; add function anti-personnel"
    write(edger, "knife", f"{draft}; set model stun; add option hang-up; add option trace")
    edger.order("run knife; locate; run knife street-door", dice=[1])
    assert held(edger)["knife"].up
    assert [each.remote for each in told(edger, "remote")] == ["street-door"]
    assert "run knife street-camera" not in edger.offers()
    ricky = edger.table.player("ricky")
    edger.order("jack-in")
    ricky.order("jack-in; wait 20")
    edger.order("wait")
    ricky.fix(1, 1, about="(")
    edger.fix(10, 10, about="(")
    edger.order("run knife ricky")
    assert "frozen" in [each.condition for each in told(edger, "condition")]
    assert rolls(edger, "knife's trace")
    edger.order("run knife ricky-deck; wait 2")
    assert "cut off by knife" in said(ricky, "jacked_out")


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from(sorted(WORLD.catalogue)), min_size=1, max_size=3),
    st.lists(st.sampled_from(sorted(pricing.OPTIONS)), max_size=4, unique=True),
    st.lists(st.sampled_from(pricing.CHOSEN_BUGS[:-1]), max_size=2, unique=True),
    st.integers(1, 10),
)
def test_any_sound_design_makes_a_valid_program_that_reaches_what_its_models_do(models, options, bugs, strength):
    design = Design(name="X", strength=strength, options=options, bugs=bugs)
    for name in models:
        design = coding.with_model(WORLD.catalogue, design, name)
    for each in (replace(design, options=[], bugs=[]), design):
        if not any(coding.faults(WORLD.catalogue, each)):
            program = coding.program(WORLD.catalogue, each)
            assert [problem for problem in validation.check_program(program, WORLD) if not problem.warning] == []
            reached = {
                kind for model in coding.models(WORLD.catalogue, each) for kind in effect_registry.kinds_of(model)
            }
            assert reached <= {*effect_registry.kinds_of(program)}
            assert pricing.difficulty_of(program) == max(1, pricing.difficulty(each))
            parts = [part.difficulty for part in sections.divide(each)]
            assert sum(parts) == pricing.difficulty(each) or {*parts} == {10}


def test_every_order_of_the_workshop_that_is_on_offer_is_taken(at_home):
    skilled = RICH | {"skills": {"programming": 12, "electronics": 15}, "library": ["ditto", "sword", "multinetter"]}
    edger = at_home(["clone-utility", "stun"], runner=skilled, runners=RICKY)
    rng, catalogue = random.Random(4), WORLD.catalogue
    view = edger.view
    for count in range(90):
        mine = [each for each in view.offers if each.line.split()[0] in (*ORDERS, "load", "run")]
        verb = rng.choice(sorted({each.line.split()[0] for each in mine} - {"abandon"}))
        offer = rng.choice([each for each in mine if each.line.split()[0] == verb])
        view = edger.order(f"{offer.line} {rng.choice(offer.blank.choices or [offer.blank.example])}")
        if count % 15 == 0:
            edger.table.jump("20d")
            view = edger.view
        sheet = edger.sheet
        assert sheet.money >= 0
        assert deck.used(catalogue, sheet) <= sheet.deck.mu
    assert not edger.events("refused")

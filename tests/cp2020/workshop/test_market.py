"""Copy protection, buying and selling, and licences."""

import pytest

from netd.campaign.document import CampaignError
from tests.cp2020.arena import YARD, fort, held, logged, lose, plays, said, win
from tests.cp2020.workshop.bench import RICH, last, library, rows
from tests.looking import refusal


def test_a_protected_program_is_copied_once_it_is_cracked_at_28(at_home):
    edger = at_home(["stun", "hammer"])
    assert edger.offer("copy program").blank.choices == ["hammer"]
    assert edger.offer("crack stun").facts == ["difficulty 28", "8 hours"]
    edger.order("crack stun", dice=[10, 4, 10, 5])
    edger.table.jump("8h")
    assert "stun" not in edger.offer("copy program").blank.choices
    edger.table.jump("4h")
    edger.order("copy program stun")
    assert [row.value for row in edger.view.sheet[1].rows if row.label == "Stun"] == ["STR 3, 3 MU, cracked"] * 2


@plays("ditto")
def test_ditto_strips_or_fries_and_the_copies_are_unstable(at_home):
    edger = at_home(["ditto", "hammer"], runner={"library": ["killer-ii", "sword"]})
    assert "run ditto hammer" not in edger.offers()
    lose(edger, "run ditto sword")
    assert edger.offer("copy program").blank.choices == ["hammer"]
    edger.table.jump("1h")
    edger.fix(3, 2, about="holds together")
    win(edger, "run ditto sword")
    win(edger, "run ditto killer-ii")
    edger.order("copy program sword")
    assert list(library(edger)) == ["sword"]
    assert (library(edger)["sword"].design, held(edger)["sword-2"].design.bugs) == (None, ["unstable"])


def test_ditto_lets_a_forts_ice_be_copied(in_fort):
    edger = in_fort(["ditto"], {"ice": "manticore"})
    edger.fix(6, about="holds together")
    win(edger, "run ditto ice-h2")
    edger.order("copy ice-h2")
    assert held(edger)["manticore"].design.bugs == ["unstable"]
    assert not fort(edger).ice[0].derezzed


@plays("clone-utility")
def test_clone_takes_five_minutes_a_mu_and_its_copy_is_still_protected(at_home):
    edger = at_home(runner={"library": ["stun", "multinetter"], "deck": {"mu": 20, "programs": ["clone-utility"]}})
    assert "run clone-utility multinetter" not in edger.offers(), "there is no room for the copy"
    edger.order("run clone-utility stun", dice=[6, 7])
    edger.table.jump("899s")
    assert "stun-2" not in held(edger)
    edger.table.jump("1s")
    assert (held(edger)["stun-2"].design, "crack stun-2" in edger.offers()) == (None, True)
    edger.order("run clone-utility stun")
    edger.table.jump("15m")
    assert list(library(edger)) == ["multinetter"]


def test_clone_copies_a_program_in_the_net_if_its_runner_stays(in_fort):
    edger = in_fort(["clone-utility", "id"], {"ice": "genie"})
    edger.order("run id ice-h2")
    edger.order("run clone-utility ice-h2; wait 1h", dice=[1])
    assert "genie" in held(edger)
    edger.order("run clone-utility ice-h2")
    edger.order("log-off", dice=[1])
    assert "broken off" in last(edger, "project")


def test_the_market_shows_prices_and_sells_only_what_is_for_sale(at_home):
    edger = at_home(programs={"secret-hound": {"like": "hammer"}, "maul": {"like": "hammer", "For sale": True}})
    edger.order("browse intrusion")
    assert "Maul" in rows(edger)
    assert rows(edger)["Hammer"] == "STR 4, 1 MU, 400eb"
    assert "secret" not in said(edger) + str(edger.view).casefold()
    assert refusal(edger, "buy hellhound") == "Hellhound costs 10,000eb, and you have 5,000eb."
    edger.order("buy hammer; buy Wizard's Book; sell hammer")
    assert (edger.sheet.money, list(library(edger))) == (4_400, ["wizards-book"])


def test_street_code_is_cheap_and_may_hide_a_bug(at_home):
    edger = at_home()
    edger.table.fix("night-city", 3, about="which bug")
    edger.order("buy street hammer; buy street worm", dice=[3, 4])
    assert edger.sheet.money == 5_000 - 200 - 330
    assert (library(edger)["hammer"].design.hidden_bugs, library(edger)["worm"].design) == (["locks-up"], None)
    assert "locks-up" in logged(edger, "bug")
    assert "bug" not in said(edger)


def test_a_licence_gives_its_number_of_copies(at_home):
    edger = at_home(runner=RICH)
    edger.order("buy licence stun" + "; redeem stun" * 5)
    assert (edger.sheet.money, len(library(edger))) == (82_000, 5)
    assert "redeem stun" not in edger.offers()


def test_a_stolen_licence_is_drawn_on_at_its_holders_cost_and_cannot_be_stolen_twice(in_fort):
    files = [{"name": "Kennel contract", "licence": {"hellhound": 2}}]
    edger = in_fort(fort={"map": YARD, "owner": "Kestrel", "files": files})
    edger.order("go kennel-contract")
    edger.order("copy kennel-contract; copy kennel-contract")
    edger.order("log-off", dice=[1])
    assert rows(edger)["Hellhound licence"] == "2 left"
    edger.order("redeem hellhound")
    assert last(edger, "licence") == "Edger draws a copy of Hellhound, 1 left. The bill goes to Kestrel."
    assert (list(library(edger)), edger.sheet.money, fort(edger).files[0].licence) == (["hellhound"], 5_000, {})


def test_a_licence_for_no_program_is_named(at_home):
    with pytest.raises(CampaignError, match="Did you mean 'hellhound'"):
        at_home(fort={"files": [{"name": "Contract", "licence": {"helhound": 2}}]})

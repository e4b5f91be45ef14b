"""What a bot sees to between runs, and when it runs for home."""

import random

import pytest

from jackin import Errand, Offer, Refused, View, run_errand
from jackin.planner import Run
from netd.rules.kit.outfitting import Parts, Piece, loading, shopping
from tests.table import read_campaign, starter

CAMPAIGN = """
ldls: {home: {}}
forts:
  soft: {city: home, rating: grey, files: [{name: Menu}]}
  hard: {city: home, rating: black, files: [{name: Plans}]}
  secret: {city: home, hidden: true}
runners:
  edger:
    home: home
    money: 1000
    deck: {mu: 14, programs: [genie, worm, hidden-virtue]}
    library: [codecracker, wizards-book, invisibility, killer-iv, armor]
"""


def loaded(runner):
    return {copy.program for copy in runner.sheet.deck.programs}


def test_the_loadout_suits_the_targets_rating_and_the_goal(open_net):
    edger = open_net(CAMPAIGN).player("edger")
    edger.order("outfit soft remote")
    assert {"wizards-book", "invisibility", "genie"} <= loaded(edger) and "worm" not in loaded(edger)
    edger.order("outfit hard")
    assert loaded(edger) == {"wizards-book", "invisibility", "killer-iv", "armor"}


def test_a_hidden_target_is_refused_as_a_missing_one_is(open_net):
    edger = open_net(CAMPAIGN).player("edger")
    for system in ("secret", "nowhere"):
        with pytest.raises(Refused, match=f"You know of no system '{system}'"):
            edger.order(f"outfit {system}")


@pytest.mark.parametrize("shops", [True, False])
def test_a_bot_buys_what_it_lacks_unless_it_is_told_not_to(open_net, shops):
    net = open_net(CAMPAIGN.replace("codecracker, wizards-book, ", ""))
    edger = net.player("edger")
    net.run(run_errand, edger.sdk, Errand("soft", shops=shops))
    assert ("wizards-book" in loaded(edger)) == shops
    assert 500 <= edger.sheet.money < 1000 if shops else not net.log("bought")


def test_a_need_may_take_half_the_purse_and_a_luxury_a_tenth():
    wares = [Piece(f"key-{price}", {"key": price}, price=price, order=f"buy {price}") for price in (90, 400, 900)]
    buy = lambda owned, purse: list(shopping(owned, wares, Parts(["key"]), purse))  # noqa: E731
    assert [buy([], purse) for purse in (100, 800, 1000)] == [[], ["buy 400"], ["buy 90"]]
    assert [buy(wares[:1], purse) for purse in (3000, 4000)] == [[], ["buy 400"]]


def test_what_is_loaded_makes_way_only_for_what_is_lacking():
    owned = [Piece("old", {"key": 1}, 1, True), Piece("toy", {}, 2, True), Piece("new", {"key": 2}, 2)]
    assert loading(owned, Parts([], ["key"]), 3) == []
    assert loading(owned, Parts(["key"]), 3) == ["unload toy", "load new"]
    assert loading(owned, Parts(["key"]), 4, one_each=True) == ["unload old", "load new"]


@pytest.mark.parametrize(
    ("rules", "missing", "purpose"),
    [("cybermaster", "loaded", "file"), ("palladium", "loaded", "file"), ("portfolio", "portfolio", "remote")],
)
def test_a_runner_with_nothing_loaded_loads_up_in_the_other_games(open_net, rules, missing, purpose):
    campaign = read_campaign(starter(rules), 1)
    setattr(campaign.sheets["edger"], missing, [])
    edger = open_net(campaign).player("edger")
    edger.order(f"outfit kestrel-nc {purpose}")
    assert len(getattr(edger.sheet, missing)) >= 2


@pytest.mark.parametrize(("temperament", "order"), [("cautious", "out"), ("steady", "hit"), ("reckless", "hit")])
def test_a_cautious_bot_leaves_before_it_is_hurt(temperament, order):
    offers = [Offer(line="hit", intent=Offer.FIGHT), Offer(line="out", intent=Offer.JACK_OUT)]
    view = View(at="den", jacked_in=True, threat=0.3, offers=offers)
    assert Run.begin(Errand("den", temperament=temperament), view).next_order(view, []) == order


def test_a_bot_recovers_after_a_run_that_went_wrong():
    run = Run.begin(Errand("den"), View(jacked_in=True))
    run.give_up("Hurt.")
    assert run.next_order(View(offers=[Offer(line="rest", intent=Offer.RECOVER)]), []) == "rest"


def test_generated_files_have_text(rules):
    campaign = read_campaign(starter(rules), 1)
    forts = [campaign.rules.generate(difficulty, random.Random(1), campaign.world) for difficulty in (0, 5, 10)]
    assert all(file["text"] for fort in forts for file in fort["files"])

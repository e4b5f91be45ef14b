"""What the offers of Cyberpunk 2020 tell a player before they act."""

import pytest

from netd.core import privacy
from netwire.v1.view_pb2 import Blank, Offer
from tests.cp2020.arena import campaign
from tests.cp2020.hunt.nets import hunt
from tests.table import Refusal

SEALED = {"name": "Sealed", "lock": 3, "text": "Hush."}


def reasons(seat):
    return {each.label: each.reason for each in seat.view.unavailable}


def test_a_program_that_does_not_fit_says_why_and_cannot_be_loaded(open_net):
    prep = campaign()
    prep["runners"]["edger"] |= {"deck": {"mu": 3, "programs": ["hammer"]}, "library": ["killer-iv"]}
    edger = open_net(prep).player("edger")
    assert reasons(edger)["Load Killer IV"] == "needs 5 MU, 2 free"
    assert "load killer-iv" not in edger.offers()
    with pytest.raises(Refusal, match="2 MU free"):
        edger.order("load killer-iv")
    loadout = edger.view.loadout
    assert (loadout.used, loadout.capacity) == (1, 3)
    assert [(each.name, each.size, each.loaded) for each in loadout.items] == [
        ("Hammer", 1, True),
        ("Killer IV", 5, False),
    ]


def test_a_smaller_deck_asks_first_and_what_is_too_dear_is_still_in_the_shop(open_net):
    prep = campaign()
    prep["runners"]["edger"] |= {"deck": {"mu": 24}, "money": 5_000}
    view = open_net(prep).player("edger").view
    small = [ware.deals[0] for ware in view.shop if ware.kind == "Deck" and "10 MU" in ware.facts]
    assert {deal.confirm.partition(".")[0] for deal in small} == {"It has 10 MU, and your deck has 24"}
    assert not any(offer.blank.preset for offer in view.offers if offer.group == Offer.SHOP)
    listed, street, _ = next(ware for ware in view.shop if ware.id == "hellhound").deals
    assert (listed.price, bool(listed.reason), street.price, street.reason) == (10_000, True, 5_000, "")
    assert "hidden bug" in street.warning


def test_a_locked_file_offers_the_ways_to_open_it_and_erasing_comes_last(open_net):
    prep = campaign()
    prep["runners"]["edger"] |= {"deck": {"programs": ["codecracker"]}, "library": ["raffles"], "files": [SEALED]}
    view = open_net(prep).player("edger").view
    assert [each.line for each in view.offers if each.thing == "sealed"] == ["run codecracker sealed", "erase sealed"]
    assert [each.line for each in view.unavailable if each.thing == "sealed"] == ["read sealed", "run raffles sealed"]


def test_the_table_is_not_told_what_cannot_be_done_with_a_private_file(open_net):
    prep = campaign()
    prep["runners"]["edger"] |= {"files": [SEALED | {"private": True}]}
    view = open_net(prep).player("edger").view
    assert "Sealed" in str(view.unavailable)
    assert "Sealed" not in str(privacy.for_the_table(view))


def test_a_copy_replaces_only_an_earlier_copy_of_the_same_forts_file(open_net):
    def fort(text):
        return {"city": "city", "map": "#####\n#T1C.\n#####", "files": [{"name": "Ledger", "at": "1", "text": text}]}

    runner = {"home": "city", "entries": ["one", "two"], "deck": {"mu": 2}}
    prep = {
        "ldls": {"city": {}},
        "forts": {"one": fort("First."), "two": fort("Second.")},
        "runners": {"edger": runner},
    }
    edger = open_net(prep).player("edger")
    for orders in ("jack-in one", "jack-in two", "jack-in two; edit ledger Third."):
        edger.order(orders)
        edger.order("copy ledger")
        edger.fix(1, about="log off")
        edger.order("log-off")
    assert [(each.id, each.text) for each in edger.sheet.files] == [("ledger", "First."), ("ledger-2", "Third.")]


def test_travel_shows_the_odds_of_the_route_that_it_would_take(open_net):
    edger = open_net(hunt()).player("edger")
    edger.order("jack-in")
    shown = {each.id: each.odds for each in edger.offer("goto").blank.details}
    for goal, odds in shown.items():
        edger.order(f"plan {goal}")
        assert edger.offer("route safest").odds == pytest.approx(odds)
    assert min(shown.values()) < 1


def test_in_a_large_party_a_gift_is_a_form_that_asks_who_it_is_for(open_net):
    runners = {f"r{count}": {"home": "city", "money": 50} for count in range(14)}
    seat = open_net({"ldls": {"city": {}}, "runners": runners}).player("r0")
    form = next(each for each in seat.view.offers if each.label == "Send someone money")
    who, amount = form.blank.parts
    assert (form.blank.form, len(who.details), amount.most) == (Blank.PARTS, 13, 50)
    assert seat.order(f"{form.line} {who.details[-1].id} 20").money == 30

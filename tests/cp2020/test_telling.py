"""What a player reads of a run: outcomes, their rolls, gauges and hints."""

import pytest

from netwire.v1.view_pb2 import Roll
from tests.cp2020.arena import VAULT, campaign


@pytest.fixture
def inside(open_net):
    def enter(*args, **keywords):
        edger = open_net(campaign(*args, **keywords)).player("edger")
        edger.order("jack-in; enter fort")
        return edger

    return enter


def test_a_wound_says_what_stopped_the_rest_and_has_its_save_beneath_it(inside):
    edger = inside(["armor"], "hellhound")  # which has already wounded Edger on the way in
    edger.table.gm("ice ice-h2 take", system="fort")
    edger.order("run armor")
    edger.table.fix("fort", 10, about="anti-personnel")
    edger.table.fix("fort", 5, 5, about="damage")
    edger.fix(1, 1)
    edger.table.gm("ice ice-h2 attack edger", system="fort")
    *_, save, wound = edger.events()
    assert wound.text == (
        "Hellhound wounds Edger for 3, after armour stops 3 and toughness stops 4 of its 10 points. "
        "Edger's wounds are now Critical, with no stun."
    )
    assert "stun save" in save.text and save.fold == wound.fold != 0


def test_a_fumble_is_called_one(inside):
    edger = inside(["wizards-book"], fort={"map": VAULT}, settings={"criticals": True})
    edger.table.fix("fort", 2)
    edger.order("run wizards-book", dice=[1])
    *_, roll, outcome = edger.events()
    assert (roll.roll.verdict, roll.roll.tone) == ("fumble", Roll.BAD)
    assert outcome.text == "Wizard's Book fumbles, and fails to open the gate at b4."


def test_staying_unheard_is_good_news(inside):
    edger = inside(["jackhammer"], fort={"map": VAULT})
    edger.fix(1, about="noise")
    edger.order(next(line for line in edger.offers() if line.startswith("run jackhammer")))
    [noise] = [event.roll for event in edger.events("roll") if "noise" in event.text]
    assert (noise.success, noise.verdict, noise.tone) == (False, "unheard", Roll.GOOD)


def test_initiative_is_not_shown_while_nothing_attacks(inside):
    edger = inside([], "watchdog")
    edger.order("wait")
    edger.order("wait")
    assert any("initiative" in event.text for event in edger.table.log("roll"))
    assert edger.events("roll") == []


def test_a_standing_order_that_stops_says_why(inside):
    edger = inside([], "watchdog", fort={"map": VAULT}, runner={"knows": {"keys": ["fort"]}})
    edger.order("open gate-b4; wait 30")
    assert [event.text for event in edger.events("stopped")] == ["Edger stops, because of the alarm."]


def test_a_paid_call_shows_its_running_charge_and_the_summary_has_the_bill(open_net):
    edger = open_net(campaign()).player("edger")
    edger.order("jack-in; pay havana")
    charges = [{each.label: each.value for each in edger.order("wait").scene.gauges}["This call"] for _ in range(2)]
    assert charges[0] < charges[1]
    edger.order("log-off", dice=[1])
    bill = f"{edger.sheet.bill:.2f}".removesuffix(".00")
    assert edger.events("run_summary")[0].text.endswith(f"Lost: {bill} eb on the phone bill.")


def test_a_hint_that_quotes_orders_points_at_the_first_that_is_on_offer(inside):
    scene = inside(["wizards-book"], fort={"map": VAULT, "hint": "Try 'copy ledger', or 'log-off'."}).view.scene
    assert (scene.hint, scene.hint_offer) == ("Try 'copy ledger', or 'log-off'.", "log-off")


def test_a_tip_that_waits_for_no_known_event_is_a_mistake(open_net):
    with pytest.raises(Exception, match="Did you mean 'file_copied'"):
        open_net(campaign(fort={"tips": [{"text": "Copy it.", "until": "file_copy ledger"}]}))

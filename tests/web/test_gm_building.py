"""A small campaign is built from an empty one, with no YAML and no command, and then it is played."""

import random

import pytest
from playwright.sync_api import expect

from jackin.tactics import TEMPERAMENTS, Aim, Tactics
from netd.campaign import starter
from netd.campaign.load import load
from netwire.v1.view_pb2 import Blank, Offer
from tests.web.browsing import press
from tests.web.pointing import Hand
from tests.web.prepping import (
    add,
    apply,
    at,
    click,
    go,
    name_it,
    new,
    open_prep,
    pick,
    save,
    tick,
    write,
)
from tests.web.thumb import Thumb

pytestmark = pytest.mark.long

CLINIC, FILE = "mama-rosas-clinic", "patient-list"
MOST_TAPS = 150


def lay_out_a_grid(gm):
    press(gm, "Map")
    (hand := Hand(gm)).take("File")
    hand.tap("d4")


def lay_out_places(gm):
    click(gm.get_by_label("Add to Data forts"))
    name_it(gm, "Ward")
    write(gm, "data_forts.Ward.text", "Rows of beds.")
    add(gm, "files")
    pick(gm, "files.1.at", "ward")


def build_the_world(gm, lay_out):
    new(gm, "Cities", "Rio")
    save(gm)
    new(gm, "Runners", "DJ K-9")
    save(gm)
    new(gm, "Forts", "Mama Rosa's Clinic")
    press(gm, "Form")
    pick(gm, "city", "rio")
    lay_out(gm)
    write(gm, "files.1.name", "Patient List")
    write(gm, "files.1.text", "Moth: two ribs.\nViper: a new face.")
    save(gm)
    new(gm, "Forts", "The Afterlife")
    press(gm, "Form")
    tick(gm, "board")
    save(gm)
    new(gm, "Flows", "Bills")
    pick(gm, "source", CLINIC)
    pick(gm, "target", "the-afterlife")
    write(gm, "payload.name", "Invoice")
    press(gm, "Say when…")
    press(gm, "Use this schedule")
    expect(gm.locator(".route")).to_contain_text("Mama Rosa's Clinic → Rio → Home City → The Afterlife")
    save(gm)


def write_the_story(gm):
    new(gm, "Jobs", "House Call")
    pick(gm, "goal.deliver", FILE)
    write(gm, "pays", "900")
    save(gm)
    new(gm, "Triggers", "Gossip")
    pick(gm, "when", "file_copied")
    gm.get_by_label("Narrow it down").select_option("system")
    pick(gm, "when.system", CLINIC)
    add(gm, "do", "system SYSTEM post TEXT")
    at(gm, "do").get_by_label("Text").fill("{runner} has robbed a doctor.")
    pick(gm, "do", "the-afterlife")
    expect(gm.locator(".summary")).to_contain_text("on the board of The Afterlife")
    save(gm)
    go(gm, "Story map")
    expect(gm.locator(".node")).to_have_count(3)


def make_a_popup(gm):
    go(gm, "Make a pop-up")
    gm.get_by_label("Name", exact=True).fill("Night Market")
    gm.get_by_label("When", exact=True).select_option("AFTER")
    expect(gm.locator(".planned")).to_contain_text("20:10")
    press(gm, "Make the pop-up")
    expect(gm.locator(".made")).to_contain_text("Night Market")


def take_offer(phone, intent):
    phone.view = phone.caught_up()
    return phone.give(next(each for each in phone.view.offers if each.purpose == intent))


def pursue(phone, aim, done):
    """Taps what a bot would order."""
    tactics = Tactics(TEMPERAMENTS["reckless"], aim)
    for _ in range(MOST_TAPS):
        phone.answer()
        if done(phone.view):
            return
        line = tactics.choose(phone.view) or "wait"
        offer = next((each for each in phone.view.offers if each.line == line), None)
        if not offer:
            stem, _, system = line.rpartition(" ")
            offer = Offer(line=stem, label=line, blank=Blank(kind=Blank.SYSTEM, form=Blank.SYSTEM, choices=[system]))
        phone.give(offer)
    raise AssertionError(f"No way was found in {MOST_TAPS} taps.")


@pytest.mark.parametrize(
    ("rules", "lay_out"),
    [("cp2020", lay_out_a_grid), ("cybermaster", lay_out_places)],
    ids=["grid", "places"],
)
def test_a_campaign_is_built_from_nothing_and_played(open_venue, tmp_path, rules, lay_out):
    starter.begin_empty(rules, tmp_path, seed=1)
    venue = open_venue(tmp_path, editable=True)
    gm = open_prep(venue)
    build_the_world(gm, lay_out)
    write_the_story(gm)
    listed = apply(gm)
    assert all(name in listed for name in ("Rio", "DJ K-9", "Mama Rosa's Clinic", "Bills", "House Call", "Gossip"))
    make_a_popup(gm)
    assert load(tmp_path).preps[CLINIC].files[0].text == "Moth: two ribs.\nViper: a new face."

    net, phone = venue.net, Thumb(venue, "dj-k-9", load(tmp_path).world, random.Random(1))
    net.advance("1s")
    take_offer(phone, Offer.ACCEPT)
    travel = Aim(Offer.TRAVEL, CLINIC, (Offer.LEAVE, Offer.EXPLORE, Offer.BREACH))
    pursue(phone, travel, lambda view: view.jacked_in and view.at == CLINIC)
    pursue(phone, Aim(Offer.TAKE, FILE), lambda view: FILE in view.files)
    pursue(phone, Aim(Offer.JACK_OUT, means=(Offer.LEAVE,)), lambda view: not view.jacked_in)
    take_offer(phone, Offer.DELIVER)
    net.advance("8h")
    assert net.log("job_done") and net.log("packet_delivered")
    assert ["DJ K-9 has robbed a doctor." in each.text for each in net.log("posted")] == [True]
    assert [each.node for each in net.log("popup_opened")] == ["night-market"]
    assert "night-market" in {each.id for each in phone.seat.look(chart=True).chart.systems}

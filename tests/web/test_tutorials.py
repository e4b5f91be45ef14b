"""Each starter's tutorial, played on a phone by taps alone."""

import re
from importlib import resources

import pytest
from playwright.sync_api import expect

from jackin.tactics import TEMPERAMENTS, Aim, Tactics
from netd import rules
from netd.campaign.load import load
from netwire.v1.view_pb2 import Blank, Offer
from tests.table import starter
from tests.web.browsing import Phone, anew

STARTERS = [name for name in rules.names() if (resources.files("netd.topology") / name / "campaign.yaml").is_file()]
MOST_TAPS = 150


def tap_order(phone, view, line):
    """Finds the way to an order as a player would: in the list, behind its blank, or on the world map."""
    page = phone.page
    offer = next((each for each in view.offers if each.line == line and not each.HasField("blank")), None)
    stem, _, value = line.rpartition(" ")
    offer = offer or next(each for each in view.offers if each.line == stem and value in each.blank.choices)
    if offer.HasField("blank") and offer.blank.kind != Blank.SYSTEM:
        anew(page)
        phone.offer(stem).tap()
        page.locator(".offer.open select").select_option(value)
        return phone.tap(page.locator(".offer.open button.primary"))
    if not phone.offer(line).is_visible():
        phone.turn_to("world")
        anew(page)
        page.locator(f"[data-system='{value if offer.HasField('blank') else offer.goal}'] .plate").tap()
    return phone.tap(phone.offer(line))


def pursue(phone, aim, done):
    tactics = Tactics(TEMPERAMENTS["reckless"], aim)
    for _ in range(MOST_TAPS):
        view = phone.caught_up()
        if view.HasField("question"):
            phone.tap(phone.page.locator(".question button.primary"))
        elif done(view):
            return view
        else:
            phone.turn_to("scene")
            tap_order(phone, view, tactics.choose(view) or "wait")
    raise AssertionError(f"No way was found in {MOST_TAPS} taps.")


@pytest.mark.parametrize("name", STARTERS)
def test_the_tutorial_is_played_by_taps(open_venue, name):
    campaign = load(starter(name))
    prize = max(reversed(campaign.preps["tutorial"].files), key=lambda file: file.value)
    phone = Phone(open_venue(campaign, campaign.world.seed), "edger")

    travel = Aim(Offer.TRAVEL, "tutorial", (Offer.LEAVE, Offer.EXPLORE, Offer.BREACH))
    view = pursue(phone, travel, lambda view: view.jacked_in and view.at == "tutorial")
    expect(phone.page.locator(".hint")).to_have_text(view.scene.hint)
    expect(phone.page.locator(".token.YOU")).to_be_in_viewport()
    pursue(phone, Aim(Offer.TAKE, prize.id), lambda view: prize.id in view.files or not view.jacked_in)
    view = pursue(phone, Aim(Offer.JACK_OUT, means=(Offer.LEAVE, Offer.FIGHT)), lambda view: not view.jacked_in)

    assert prize.id in view.files
    expect(phone.page.locator(".status")).to_contain_text("Jacked out")
    phone.turn_to("sheet")
    expect(phone.page.get_by_role("region", name="Files")).to_contain_text(prize.name)
    phone.turn_to("log")
    expect(phone.page.locator(".log .roll .part.die").first).to_be_attached()
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


def test_no_screen_names_a_rule_set():
    screens = [file for file in resources.files("netd.screens").rglob("*") if file.suffix in (".js", ".css", ".html")]
    assert len(screens) > 20
    named = re.compile(rf"\b({'|'.join(rules.names())})\b", re.IGNORECASE)
    assert [file.name for file in screens if named.search(file.read_text("utf-8"))] == []

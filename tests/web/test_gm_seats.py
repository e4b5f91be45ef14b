"""The GM's screen: seats, and what is told of a run afterwards."""

import pytest
from playwright.sync_api import expect

from tests.web import campaigns
from tests.web.browsing import PHONE, answer, press

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def tv(shared_venue):
    return shared_venue.tv()


def test_an_invitation_has_a_code_and_a_link_that_seats_a_player(shared_venue, gm, tv):
    press(gm, "Seats")
    gm.get_by_label("Runner", exact=True).select_option("edger")
    press(gm, "Invite")
    expect(gm.get_by_role("img", name="QR code of the link")).to_be_visible()
    phone = shared_venue.visit(gm.locator(".invitation a").get_attribute("href"), PHONE)
    phone.get_by_role("button", name="Jack in").tap()
    expect(tv.locator(".token.YOU")).to_be_visible()


def test_a_revoked_seat_is_turned_out(shared_venue, gm):
    phone = shared_venue.player("rook")
    expect(phone.get_by_role("button", name="Jack in")).to_be_visible()
    press(gm, "Seats")
    gm.locator(".seat", has_text="Rook").get_by_role("button", name="Revoke").click()
    answer(gm, "Revoke it")
    expect(phone.get_by_role("heading")).to_have_text("Access denied")


def test_the_table_replays_a_run_that_has_ended(net, tv):
    net.player("edger").order("jack-in; goto bank")
    expect(tv.locator(".window h2")).to_have_text("Edger · The Bank")
    net.gm("eject", runner="edger")
    expect(tv.locator(".replay")).to_contain_text("Edger")
    expect(tv.locator(".window h2")).to_have_text("Edger · The Bank")


def test_each_party_has_a_table_seat_and_a_recap(open_venue, tmp_path):
    venue = open_venue(campaigns.write(tmp_path, rivals=True))
    for runner in ("rival-id", "edger"):
        venue.net.player(runner).order("jack-in")
    gm = venue.gm()
    press(gm, "Seats")
    gm.get_by_label("Role").select_option("SPECTATOR")
    gm.get_by_label("Party", exact=True).select_option("rival-party")
    press(gm, "Invite")
    expect(gm.locator(".seat", has_text="Table screen")).to_contain_text("Party rival-party")
    gm.get_by_label("Whose run").select_option(label="Party rival-party: the last run")
    press(gm, "For the players")
    expect(gm.locator(".reader")).to_contain_text("RIVAL-name's run")


def test_a_recap_is_saved_as_markdown(net, gm):
    net.player("edger").order("jack-in; goto bank")
    net.gm("eject", runner="edger")
    press(gm, "Seats")
    press(gm, "For the players")
    with gm.expect_download() as saved:
        press(gm, "Save as Markdown")
    assert saved.value.path().read_text("utf-8") == net.recap()

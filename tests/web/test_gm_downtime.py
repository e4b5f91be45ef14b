"""Absent players and downtime, as the GM sets them and a player meets them."""

import pytest
from playwright.sync_api import expect

from tests.processes import eventually
from tests.web.browsing import press

pytestmark = pytest.mark.long


def test_the_gm_marks_away_whoever_holds_up_the_turn_and_they_come_back(gm, phone):
    phone.seat.order("jack-in; goto bank")
    press(gm, "Seats")
    expect(gm.locator(".awaited")).to_contain_text("Edger has no order, and is inside a fort.")
    press(gm, "Mark away: Edger")
    expect(phone.page.locator(".away")).to_contain_text("The autopilot got Edger out.")
    press(gm, "Net")
    expect(gm.locator("[data-runner=edger] .tag")).to_have_text("away")
    assert not phone.tap(phone.page.get_by_role("button", name="I'm back")).away
    expect(phone.page.locator(".away")).to_have_count(0)


def test_the_gm_sets_the_away_time(net, gm):
    press(gm, "Clock")
    gm.get_by_label("At the table, a player is away after").select_option(label="2m without an order")
    eventually(lambda: net.status().tempo.away_s == 120)


def test_the_gm_chooses_how_downtime_runs(net, gm):
    press(gm, "Clock")
    gm.get_by_label("The calendar runs").select_option(label="7d of game time in a real day")
    gm.get_by_label("Lethal hits land").check()
    press(gm, "Downtime")
    gm.get_by_label("In downtime, a player is away after").select_option("600")
    eventually(lambda: net.status().tempo.downtime.away_s == 600)
    tempo = net.status().tempo
    assert (tempo.pace, tempo.downtime.rate, tempo.downtime.lethal, tempo.away_s) == ("downtime", 7, True, 0)


def test_what_the_gm_does_not_open_is_marked_as_closed_on_every_map(gm, phone):
    phone.turn_to("world")
    press(gm, "Clock")
    gm.get_by_label("Owner to open").select_option(label="Orchid Biotech")
    press(gm, "Downtime")
    press(gm, "Net")
    for page in (gm, phone.page):
        expect(page.locator("[data-system=bank] .state")).to_have_text("closed")
        expect(page.locator("[data-system=havana] .state")).to_have_count(0)
    press(gm, "Clock")
    press(gm, "Open everything")
    expect(phone.page.locator(".system.closed")).to_have_count(0)


def test_a_player_is_told_why_a_long_wait_waits(net, phone):
    net.clock(pace="downtime")
    expect(phone.page.locator(".hint.downtime")).to_contain_text("It is downtime.")
    phone.seat.order("jack-in")
    phone.page.get_by_label("Type an order").fill("wait 2h")
    phone.page.get_by_label("Type an order").press("Enter")
    expect(phone.page.locator(".status")).to_contain_text("Waiting for the calendar")
    expect(phone.page.locator(".hint.downtime")).to_contain_text("a long wait takes real time")


def test_a_lethal_hit_that_was_held_back_waits_for_the_gms_ruling(net, gm, phone):
    net.clock(pace="downtime")
    phone.seat.order("jack-in")
    net.gm("wound 40", runner="edger")
    expect(gm.locator("[data-runner=edger]")).to_contain_text("Waits for your ruling")
    gm.get_by_role("alertdialog").get_by_role("button", name="yes").click()
    expect(phone.page.locator(".log")).to_contain_text("land on Edger")

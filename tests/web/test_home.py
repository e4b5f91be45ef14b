"""A runner's home on a phone, and what the TV shows of it."""

import random

import pytest
from playwright.sync_api import expect

from tests.table import read_campaign
from tests.web import campaigns
from tests.web.browsing import answer, press
from tests.web.thumb import Thumb

pytestmark = pytest.mark.long

# Each stands in for a device, and counts how often it is used.
MOTOR = "() => { window.buzzes = 0; navigator.vibrate = () => ++window.buzzes; }"
SPEAKER = """() => {
  const start = OscillatorNode.prototype.start;
  window.waves = [];
  OscillatorNode.prototype.start = function (when) { window.waves.push(this.type); start.call(this, when); };
}"""


@pytest.fixture
def campaign(tmp_path):
    return read_campaign(campaigns.write(tmp_path, fixers=True), 1)


@pytest.fixture
def venue(open_venue, campaign):
    return open_venue(campaign)


@pytest.fixture
def thumb(venue, campaign):
    return Thumb(venue, "edger", campaign.world, random.Random(0))


def test_a_job_is_taken_delivered_and_fenced_at_home_and_the_tv_follows_it(venue, thumb):
    page, heard = thumb.page, []
    tv = venue.tv(heard=heard)
    venue.net.gm("post as Moth: Orchid denies a break-in.", system="afterlife")
    expect(tv.get_by_role("region", name="News")).to_contain_text("Orchid denies a break-in.")
    expect(tv.get_by_role("region", name="Jobs")).to_contain_text("On offer")
    thumb.view = thumb.caught_up()
    thumb.open_room("boards")
    thumb.commit(page.get_by_role("button", name="Mark as read"))
    expect(page.locator(".message.unread")).to_have_count(0)
    thumb.open_room("jobs")
    thumb.commit(page.get_by_role("button", name="Accept Moth's job: Ledger"))
    expect(page.locator(".home-room [data-line='deliver ledger']:disabled .reason")).to_be_visible()
    expect(tv.get_by_role("region", name="Jobs")).to_contain_text("by Edger")

    thumb.seat.order("jack-in; goto afterlife")
    expect(tv.locator(".window h2")).to_have_text("Edger · The Afterlife")
    thumb.seat.fix(1, about="log")
    thumb.seat.order("go memo; copy memo; log-off")
    expect(page.get_by_role("dialog")).to_contain_text("The file Memo")
    press(page, "Done")
    thumb.view = thumb.caught_up()
    thumb.open_room("jobs")
    thumb.commit(page.locator(".home-room [data-line='deliver ledger']"))
    expect(page.locator(".gauges")).to_contain_text("9,000eb")
    expect(tv.get_by_role("region", name="Jobs")).to_have_count(0)
    thumb.open_room("fence")
    expect(page.locator(".home-room .reason")).to_have_text("No fence in reach wants Memo.")
    assert not thumb.faults
    assert "SECRET-patron" in page.content() and "SECRET" not in "".join(heard)


def test_what_cannot_be_undone_comes_last_and_asks_first(thumb):
    page = thumb.page
    thumb.open_room("loadout")
    erase = page.locator(".home-room [data-row=armor] .offer > button").last
    thumb.touch(erase)
    assert "Erase Armor" in answer(page, "Cancel")
    assert "armor" in [item.thing for item in thumb.caught_up().loadout.items]
    assert "armor" not in [item.thing for item in thumb.commit(erase).loadout.items]
    expect(page.locator(".memory")).to_contain_text("6 of 30 MU")


def test_back_shuts_a_form_and_a_reload_keeps_its_words(thumb):
    page = thumb.page
    thumb.open_room("mail")
    thumb.touch(page.locator(".home-room [data-line='mail rook']"))
    page.get_by_role("dialog").get_by_role("textbox").fill("Meet me; bring\na deck.")
    page.reload()
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value("Meet me; bring\na deck.")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    thumb.touch(page.locator(".home-room [data-line='mail rook']"))
    thumb.commit(page.locator(".dialog .go"))
    assert thumb.seat.events("mail_sent")[-1].text.endswith("Meet me; bring a deck.")


def test_in_the_net_a_letter_and_a_gift_are_forms_that_ask_who_they_are_for(venue, thumb):
    page = thumb.page
    venue.net.gm("pay 50", runner="edger")
    thumb.seat.order("jack-in")
    thumb.view = thumb.caught_up()
    thumb.open_room("mail")
    for label, words in (("Write to someone", "Wait for me."), ("Send someone money", "20")):
        thumb.touch(page.locator(".home-room .offer > button", has_text=label))
        thumb.touch(page.locator(".dialog .choice", has_text="Rook"))
        page.locator(".dialog [name=value]").fill(words)
        thumb.commit(page.locator(".dialog .go:enabled"))
    sent = [each.text for each in thumb.seat.events("mail_sent")]
    assert sent == ["Edger writes to Rook: Wait for me.", "Edger sends Rook 20."]
    assert not thumb.faults


def test_the_shop_shows_more_wares_when_asked(thumb):
    thumb.open_room("shop")
    wares = thumb.page.locator(".home-room .choice")
    assert 0 < wares.count() < len(thumb.view.shop)
    while (more := thumb.page.get_by_role("button", name="Show more")).count():
        thumb.touch(more)
    assert wares.count() == len(thumb.view.shop)


def test_a_player_who_comes_back_is_told_what_happened_meanwhile(venue, thumb):
    page, link = thumb.page, thumb.page.url
    page.goto("about:blank")
    venue.net.gm("mail from Moth: Where were you?", runner="edger")
    page.goto(venue.url)  # to make it an hour later
    page.evaluate("""() => {
      const seen = JSON.parse(localStorage["seen edger"]);
      localStorage["seen edger"] = JSON.stringify({ ...seen, at: seen.at - 3600_000 });
    }""")
    page.goto(link)
    missed = page.get_by_role("region", name="While you were away")
    expect(missed.locator("li")).to_contain_text(["Where were you?"])
    expect(missed.locator("li")).to_have_count(1)
    press(page, "Got it")
    expect(missed).to_have_count(0)


def test_a_phone_buzzes_when_its_move_comes_once_that_is_turned_on(venue, thumb):
    page = thumb.page
    page.evaluate(MOTOR)
    thumb.seat.order("jack-in")
    thumb.view = thumb.caught_up()
    thumb.open_tab("sheet")
    assert page.evaluate("window.buzzes") == 0
    thumb.touch(page.get_by_label("Buzz when it is my move"))
    venue.net.clock(pace="paused")
    expect(page.locator(".status")).to_contain_text("Paused")
    assert page.evaluate("window.buzzes") == 1, "it shows what it feels like"
    venue.net.clock(pace="table")
    expect(page.locator(".status")).to_contain_text("Your move")
    assert page.evaluate("window.buzzes") == 2


def test_the_tv_is_silent_until_its_sound_is_turned_on(venue):
    tv, edger = venue.tv(), venue.net.player("edger")
    expect(tv.locator(".party")).to_contain_text("Edger")
    tv.evaluate(SPEAKER)
    edger.order("jack-in; goto bank")
    expect(tv.locator(".window h2")).to_contain_text("The Bank")
    assert tv.evaluate("window.waves") == []
    press(tv, "Sound")
    venue.net.gm("alarm on", system="bank")
    expect(tv.locator(".window.alarmed")).to_be_visible()
    assert "sawtooth" in tv.evaluate("window.waves")


def test_rolls_are_folded_beneath_their_sentence(thumb):
    thumb.seat.fix(10, 10, about="scam")
    thumb.seat.order("jack-in; ldl havana")
    thumb.view = thumb.caught_up()
    thumb.open_tab("log")
    told = thumb.page.locator(".log details").first
    expect(told.locator(".roll").first).to_be_hidden()
    told.locator("summary").tap()
    expect(told.locator(".verdict.GOOD").first).to_be_visible()
    expect(thumb.page.locator(".log [data-kind=roll], .ticker .roll")).to_have_count(0)

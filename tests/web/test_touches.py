"""One touch is one order, whatever the finger or the connection does."""

import pytest
from playwright.sync_api import expect

from tests.web import campaigns
from tests.web.browsing import Phone, anew, fill_in, press


@pytest.fixture
def venue(open_venue, tmp_path):
    return open_venue(campaigns.write(tmp_path))


def tap_twice(phone, button):
    """180 ms apart by the taps' own times, though the second comes only when the first has been carried out."""
    page = phone.page
    button.scroll_into_view_if_needed()
    box, devtools = button.bounding_box(), page.context.new_cdp_session(page)
    start = page.evaluate("Date.now()") / 1000
    anew(page)
    for at, slip in ((start, 0), (start + 0.18, 6)):
        stamp = phone.caught_up().stamp
        point = {"x": box["x"] + box["width"] / 2 + slip, "y": box["y"] + box["height"] / 2}
        page.evaluate("void (window.lifted = new Promise((done) => addEventListener('click', done, true)))")
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point], "timestamp": at})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": at + 0.01})
        page.evaluate("window.lifted.then(() => new Promise(requestAnimationFrame))")
        if not slip:
            expect(page.locator("main")).not_to_have_attribute("data-stamp", stamp)
    devtools.detach()
    return phone.caught_up()


def test_a_double_tap_spends_one_turn_even_if_another_button_has_moved_under_it(phone):
    start = phone.caught_up().turn
    assert tap_twice(phone, phone.offer("jack-in")).turn == start + 1
    assert tap_twice(phone, phone.offer("wait")).turn == start + 2


def test_a_button_that_changes_while_it_is_pressed_does_nothing(phone):
    page = phone.page
    page.evaluate("void addEventListener('click', (event) => (window.reached = true), {once: true})")
    # A finger's click goes to whatever is under it when it is lifted.
    phone.offer("jack-in").dispatch_event("pointerdown", {"pointerType": "touch"})
    phone.seat.order("jack-in")
    turn = phone.caught_up().turn
    phone.offer("wait").dispatch_event("click", {"detail": 1})
    assert not page.evaluate("window.reached")
    assert phone.caught_up().turn == turn


def test_orders_given_offline_are_shown_can_be_cancelled_and_arrive_in_order_after_a_reload(venue):
    phone = Phone(venue, "edger")
    page = phone.page
    phone.turn_to("log")
    venue.close_gateway()
    expect(page.locator(".trouble")).to_be_visible()
    for words in ("one", "two", "three", "four"):
        fill_in(page, "Say to the party", words)
    page.get_by_label("Say to the party").fill("half a th")
    expect(page.locator(".queue .words")).to_have_text(["Say: one", "Say: two", "Say: three", "Say: four"])
    press(page, "Cancel Say: two")
    link = page.url
    page.goto("about:blank")
    venue.open_gateway()
    page.goto(link)

    said = ["Edger: one", "Edger: three", "Edger: four"]
    expect(page.locator("main[data-tab=log] .log [data-kind=chat] .told")).to_have_text(said)
    expect(page.locator(".queue")).to_have_count(0)
    expect(page.get_by_label("Say to the party")).to_have_value("half a th")


@pytest.mark.long
def test_a_typed_die_stays_through_a_chat_and_a_refusal(venue):
    phone = Phone(venue, "edger", real_dice=True)
    page = phone.page
    phone.seat.order("jack-in")
    page.get_by_label("Dice").fill("9 9")
    phone.turn_to("log")
    fill_in(page, "Say to the party", "Here goes.")
    phone.turn_to("scene")
    fill_in(page, "Type an order", "ldl nowhere")
    expect(page.locator(".notice.refusal")).to_be_visible()
    expect(page.get_by_label("Type an order")).to_have_value("ldl nowhere")
    expect(page.get_by_label("Dice")).to_have_value("9 9")
    fill_in(page, "Type an order", "ldl havana")
    expect(page.locator(".log .roll", has_text="real dice").locator(".die b")).to_have_text(["9", "9"])

"""The GM's screen: the clock and the schedules, with a player and the table looking on."""

import pytest
from playwright.sync_api import expect

from tests.processes import eventually
from tests.web.browsing import answer, fill_in, give, press


@pytest.fixture(scope="module")
def tv(shared_venue):
    return shared_venue.tv()


@pytest.mark.long
def test_a_popup_that_the_gm_opens_comes_online_for_the_player_and_the_table(gm, phone, tv):
    vaults = [page.locator(".token[data-thing=marker-vault] title") for page in (phone.page, tv)]
    phone.seat.order("jack-in")
    gm.locator("[data-runner=edger]").click()
    give(gm, "give address", "marker-vault")
    expect(phone.page.locator("[data-row=address-marker-vault]")).to_be_attached()
    phone.seat.order("share address marker-vault")
    phone.seat.order("wait")
    for vault in vaults:
        expect(vault).to_contain_text("offline")

    gm.locator("[data-system=marker-vault] .plate").click()
    press(gm, "Open")
    expect(gm.locator(".notice.loud")).to_contain_text("comes onto the Net")
    expect(gm.locator(".timeline .open")).to_contain_text("closes in 1 minute and 30 seconds")
    for vault in vaults:
        expect(vault).not_to_contain_text("offline")


def test_everyone_sees_a_fixed_roll_and_only_the_gm_sees_that_it_was_fixed(gm, phone, tv):
    phone.seat.order("jack-in")
    gm.locator("[data-runner=edger]").click()
    give(gm, "fix", "10 9 scam")
    phone.turn_to("world")
    phone.page.locator("[data-system=havana] .plate").tap()
    phone.tap(phone.offer("ldl havana"))
    for page in (phone.page, tv, gm):
        rolls = page.locator("aside .rolled", has_text="scam")
        expect(rolls.locator(".die b")).to_have_text(["10", "9"])
        expect(rolls.locator(".tag", has_text="fixed")).to_have_count(2 if page is gm else 0)
    expect(tv.locator(".party")).to_contain_text("Havana")


def test_a_rewind_takes_every_screen_back_and_play_goes_on(net, gm, phone, tv):
    start = phone.seat.order("jack-in").turn
    phone.seat.order("wait")
    net.popup("open", "marker-vault", "90s")
    phone.seat.order("ldl havana", dice=[10, 9])
    press(gm, "Clock")
    expect(gm.locator(".timeline .open")).to_have_count(1)
    for page in (phone.page, tv):
        expect(page.locator("[data-kind=hop]").first).to_be_attached()

    fill_in(gm, "Turns to take back", str(net.turn - start))
    for page in (phone.page, tv):
        expect(page.locator("main")).to_have_attribute("data-turn", str(start))
        expect(page.locator(".token[data-thing=bank]")).to_be_visible()
        expect(page.locator("[data-kind=roll], [data-kind=hop]")).to_have_count(0)
    expect(gm.locator(".timeline .open")).to_have_count(0)
    assert phone.tap(phone.offer("wait")).turn == start + 1


def test_the_player_is_told_of_a_pause(gm, phone):
    phone.seat.order("jack-in")
    press(gm, "Pause")
    expect(phone.page.locator(".status")).to_contain_text("Paused by the GM")
    press(gm, "Resume")
    expect(phone.page.locator(".status")).to_contain_text("Your move")


def test_resume_goes_back_to_the_pace_that_a_pause_from_elsewhere_interrupted(net, gm):
    net.clock(pace="downtime")
    net.clock(pace="paused")
    gm.reload()
    press(gm, "Resume")
    eventually(lambda: net.status().tempo.pace == "downtime")


def test_a_ration_lets_so_many_turns_pass(net, gm, phone):
    start = phone.seat.order("jack-in").turn
    press(gm, "Allow 3")
    expect(gm.locator("header")).to_contain_text("3 left of the ration")
    phone.seat.order("wait 10")
    expect(gm.locator("header")).to_contain_text("The ration is spent")
    expect(phone.page.locator(".status")).to_contain_text("Paused by the GM")
    assert net.turn == start + 3


def test_the_gm_sets_the_turn_timer(gm):
    press(gm, "Clock")
    fill_in(gm, "Turn timer, in seconds (0 waits for ever)", "600")
    expect(gm.get_by_placeholder("600", exact=True)).to_be_visible()


def test_the_gm_has_the_say_on_a_lethal_hit(net, gm, phone):
    phone.seat.order("jack-in")
    press(gm, "Clock")
    gm.get_by_label("Ask me before a lethal hit").check()
    eventually(lambda: net.status().tempo.ask_lethal)
    net.gm("wound 40", runner="edger")
    gm.get_by_role("alertdialog").get_by_role("button", name="no").click()
    expect(gm.get_by_role("alertdialog")).to_have_count(0)
    assert not phone.caught_up().dead


def schedule_nightly(gm):
    press(gm, "Add a schedule")
    gm.get_by_label("At", exact=True).fill("21:00")
    gm.get_by_label("For", exact=True).fill("60")
    expect(gm.locator(".planned")).to_contain_text("Every day at 21:00, for 1 minute")
    press(gm, "Use this schedule")


def test_the_gm_schedules_a_window_and_skips_to_it(gm):
    gm.get_by_label("Inspect a system").select_option("bank")
    press(gm, "Clock")
    schedule_nightly(gm)
    expect(gm.locator(".timeline")).to_contain_text("opens in 59 minutes")
    fill_in(gm, "Skip to a time, or by a length", "21:00")
    expect(gm.locator(".timeline .open")).to_contain_text("closes in 1 minute")


def test_a_schedule_that_would_close_a_fort_is_not_added_unless_the_gm_agrees(net, gm):
    net.player("edger").order("jack-in; goto bank")
    press(gm, "Clock")
    gm.get_by_label("Pop-up system").select_option("bank")
    schedule_nightly(gm)
    expect(gm.get_by_role("dialog")).to_contain_text("all the same?")
    assert "That cuts off Edger." in answer(gm, "Cancel")
    assert "bank" not in {timer.target for timer in net.status().timers}
    gm.get_by_label("Pop-up system").select_option("")


def test_the_timeline_advances_to_a_popups_next_window(net, gm):
    net.popup("add", "marker-vault", "60s", cron="5 20 * * *")
    press(gm, "Clock")
    press(gm, "Advance to it: the next window of MARKER-vault")
    expect(gm.locator(".timeline .open")).to_contain_text("closes in 1 minute")


def test_fixed_dice_are_shown_until_they_are_cancelled(net, gm):
    net.gm("fix 7", runner="edger")
    net.gm("fix 3", system="bank")
    expect(gm.locator(".fixed p")).to_have_text(["Fixed for Edger: 7", "Fixed for The Bank: 3"])
    press(gm, "Cancel the fixed dice of The Bank")
    expect(gm.locator(".fixed p")).to_have_text(["Fixed for Edger: 7"])


def test_an_open_window_is_extended_runs_down_and_is_closed(net, gm):
    net.popup("open", "marker-vault", "60s")
    gm.get_by_label("Inspect a system").select_option("marker-vault")
    press(gm, "Clock")
    press(gm, "Extend")
    expect(gm.locator(".timeline .open")).to_contain_text("closes in 2 minutes and 30 seconds")
    fill_in(gm, "Play time out", "10s")
    expect(gm.locator(".timeline .open")).to_contain_text("closes in 2 minutes and 20 seconds")
    press(gm, "Close")
    expect(gm.locator(".timeline .open")).to_have_count(0)

"""The player's screen."""

import pytest
from playwright.sync_api import expect

from tests.web import campaigns
from tests.web.browsing import LAPTOP, PHONE, Phone, point_of


@pytest.fixture
def venue(open_venue, tmp_path):
    return open_venue(campaigns.write(tmp_path))


@pytest.fixture
def in_the_bank(phone):
    phone.seat.order("jack-in; goto bank")
    phone.caught_up()
    phone.turn_to("scene")


def test_a_fort_is_drawn_with_its_sealed_room_fogged(phone, in_the_bank):
    expect(phone.page.locator("header")).to_contain_text("The Bank")
    assert phone.page.locator(".fog").get_attribute("d")


def test_a_runner_walks_by_taps_and_by_keys(phone, in_the_bank):
    page, seat = phone.page, phone.seat
    phone.tap(page.locator(".map"), position=point_of(page, "b3"))
    assert seat.sheet.presence.at == "b3"
    page.locator(".map").press("ArrowRight")
    expect(page.locator(".cursor")).to_be_visible()
    page.locator(".map").press("Enter")
    expect(page.locator(".token.YOU")).to_have_attribute("style", "transform: translate(100px, 100px) scale(1);")


def test_an_offer_shows_its_odds_and_takes_a_real_die(venue):
    phone = Phone(venue, "edger", real_dice=True)
    page = phone.page
    phone.seat.order("jack-in; goto bank; move c3")
    phone.caught_up()
    page.locator(".token.FILE").tap()
    unlock = page.get_by_role("region", name="Chosen").get_by_role("button", name="Raffles")
    expect(unlock.locator(".odds")).to_contain_text("%")
    page.get_by_label("Dice").fill("2")
    phone.tap(unlock)
    phone.turn_to("log")
    typed = page.locator(".log .roll", has_text="real dice")
    expect(typed.locator(".part.die b")).to_have_text("2")


def test_a_program_is_run_from_the_sheet(phone, in_the_bank):
    page = phone.page
    phone.turn_to("sheet")
    page.locator("[data-row=armor] summary").tap()
    phone.tap(page.locator(".sheet [data-line='run armor']"))
    expect(page.locator("[data-row=armor] .value")).to_contain_text("up")


def test_the_planner_shows_a_routes_odds_trace_and_cost_and_follows_it(phone):
    page = phone.page
    phone.tap(phone.offer("jack-in"))
    phone.turn_to("world")
    page.locator("[data-system=branch] .plate").tap()
    phone.tap(phone.offer("plan branch"))

    ways = [offer for offer in phone.seat.view.offers if offer.route[-1:] == ["branch"]]
    assert {"trace", "eb"} <= {word for way in ways for word in ("trace", "eb") if word in " ".join(way.facts)}
    for way in ways:
        expect(phone.offer(way.line).locator(".tag")).to_have_text(list(way.facts))
        expect(phone.offer(way.line).locator(".odds")).to_have_text(f"{way.odds:.0%}")
    expect(page.locator(".hops").first).to_contain_text("Havana")
    phone.seat.fix(10, 10, about="scam")
    phone.tap(phone.offer(ways[0].line))
    expect(page.locator("main[data-tab=scene] header")).to_contain_text("Branch")


def test_an_aimless_watch_is_folded_away(phone):
    phone.tap(phone.offer("jack-in"))
    expect(phone.offer("watch")).to_be_attached()
    expect(phone.offer("watch")).to_be_hidden()


def test_a_typed_plan_opens_the_planner_and_stays_out_of_the_recap(net, phone):
    phone.tap(phone.offer("jack-in"))
    phone.page.get_by_label("Type an order").fill("plan Branch")
    phone.page.get_by_label("Type an order").press("Enter")
    expect(phone.offer("route safest")).to_be_visible()
    assert "route safest" not in net.recap()


@pytest.fixture(scope="module")
def rook(shared_venue):
    return shared_venue.player("rook", LAPTOP)


def test_a_runner_is_told_who_is_holding_up_the_turn(phone, rook):
    phone.tap(phone.offer("jack-in"))
    rook.get_by_role("button", name="Jack in").click()
    expect(rook.locator(".status")).to_contain_text("Waiting for Edger")


def test_two_runners_see_each_other(net, phone, rook):
    phone.seat.order("jack-in")
    net.player("rook").order("jack-in")
    phone.seat.order("wait")
    expect(phone.page.locator(".token.RUNNER")).to_have_accessible_name("Rook, runner")
    expect(rook.locator(".token.RUNNER")).to_have_accessible_name("Edger, runner")


def test_what_one_runner_says_reaches_the_other(phone, rook):
    phone.seat.order("jack-in")
    rook.get_by_label("Say to the party").fill("Привет; behind you")
    rook.get_by_label("Say to the party").press("Enter")
    expect(phone.page.locator(".ticker")).to_contain_text("Rook: Привет; behind you")


def test_a_phone_resumes_in_place_when_the_server_has_restarted(venue):
    phone = Phone(venue, "edger")
    phone.tap(phone.offer("jack-in"))
    venue.close_gateway()
    expect(phone.page.locator(".trouble")).to_contain_text("Carrier lost")
    phone.offer("wait").tap()
    venue.net.restart()
    venue.net.gm("say Welcome back.", runner="edger")
    venue.open_gateway()

    expect(phone.page.locator("main")).to_have_attribute("data-turn", "2")
    expect(phone.page.locator(".trouble")).to_have_count(0)
    expect(phone.page.locator(".log li")).to_contain_text(["jacks in", "Welcome back."])
    expect(phone.page.locator(".log [data-kind=jacked_in]")).to_have_count(1)
    assert phone.caught_up().turn == 2, "the order given meanwhile was applied once"


def test_things_glide_unless_less_motion_is_asked_for(venue):
    phone = Phone(venue, "edger")
    phone.page.emulate_media(reduced_motion="no-preference")
    phone.seat.order("jack-in")
    expect(phone.page.locator(".token.YOU")).to_have_css("transition-property", "transform")
    phone.page.emulate_media(reduced_motion="reduce")
    expect(phone.page.locator(".token.YOU")).to_have_css("transition-property", "none")
    assert phone.page.evaluate("document.getAnimations().length") == 0


def test_a_player_with_real_dice_is_asked_for_each_roll(venue):
    phone = Phone(venue, "edger", real_dice=True)
    phone.tap(phone.offer("dice on"))
    phone.seat.order("jack-in; ldl havana")
    for face, city in (("7", "Night City"), ("9", "Havana")):
        question = phone.page.get_by_role("alertdialog", name=f"Roll a d10: scam {city}")
        phone.tap(question.get_by_role("button", name=face, exact=True))
    expect(phone.page.locator("header")).to_contain_text("Havana")
    expect(phone.page.locator(".log .roll", has_text="real dice").locator(".die b")).to_have_text(["7", "9"])


@pytest.mark.long
def test_a_second_player_is_given_a_demon_and_steers_it_by_taps(venue):
    edger, gm = venue.net.player("edger"), venue.gm()
    gm.get_by_role("button", name="Seats").click()
    gm.get_by_label("Role").select_option("PILOT")
    expect(gm.get_by_label("Program", exact=True).locator("option")).to_have_text(["imp"])
    gm.get_by_role("button", name="Invite").click()
    pilot = venue.visit(gm.locator(".invitation a").get_attribute("href"), PHONE)
    expect(pilot.locator(".hint")).to_contain_text("while Edger is jacked in")

    edger.order("jack-in; goto bank")
    expect(pilot.locator("header")).to_contain_text("The Bank")
    pilot.locator(".map").tap(position=point_of(pilot, "d1"))
    expect(pilot.locator(".ticker")).to_contain_text("Imp heads for d1")
    edger.order("wait")
    expect(pilot.locator(".token.PROGRAM")).to_have_attribute("style", "transform: translate(140px, 20px) scale(1);")
    pilot.get_by_role("button", name="Call Imp back").tap()
    expect(pilot.locator(".token.PROGRAM")).to_have_count(0)

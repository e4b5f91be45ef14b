"""The GM's screen: inspecting a runner or a system, and giving orders there."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import answer, fill_in, give, point_of, press, unfolded

pytestmark = pytest.mark.long


@pytest.fixture
def edger(net, gm):
    """In the bank, and inspected by the GM."""
    seat = net.player("edger")
    seat.order("jack-in; goto bank")
    gm.locator("[data-runner=edger]").click()
    return seat


def test_the_gm_hands_out_a_program_a_key_and_a_file(gm, edger):
    for line, value in {"give program": "genie", "give key": "payroll", "give file": "Note: Hi."}.items():
        give(gm, line, value)
    sheet = edger.sheet
    assert (sheet.deck.programs[-1].id, sheet.knows.keys, sheet.files[0].text) == ("genie", ["payroll"], "Hi.")


def test_the_gm_finds_a_value_and_sets_it(gm, edger, phone):
    gm.get_by_label("Find a value").fill("money")
    fill_in(gm, "money", "777")
    expect(phone.page.locator(".sheet")).to_contain_text("777")


def test_the_gm_takes_over_a_hidden_ice_and_moves_it_into_view(gm, edger, phone):
    gm.locator(".token.ICE.hidden").click()
    gm.get_by_role("button", name="Take over").click()
    gm.get_by_role("button", name="Move").click()
    gm.locator(".map[role=application]").click(position=point_of(gm, "c1"))
    expect(phone.page.locator(".token.ICE.hostile")).to_be_visible()


def test_the_gm_can_look_through_the_players_eyes(gm, edger, phone):
    expect(gm.locator(".token.ICE.hidden")).to_be_visible()
    press(gm, "As they see it")
    expect(gm.locator(".token.ICE")).to_have_count(0)
    expect(gm.locator(".token.FILE")).to_have_count(phone.page.locator(".token.FILE").count())
    expect(gm.locator(".token.YOU")).to_be_visible()


def test_the_gm_settles_a_try_at_a_remote(net, gm, edger):
    net.gm("give program genie", runner="edger")
    give(gm, "fix", "1")
    unfolded(gm.locator("[data-line='remote door']")).click()
    expect(gm.locator(".notice.loud")).to_contain_text("takes control of the door")


def test_the_gm_speaks_as_the_sysop(gm, edger):
    gm.get_by_label("Inspect a system").select_option("bank")
    expect(gm.get_by_role("button", name="Speak as the sysop")).to_be_visible()
    give(gm, "say", "Who goes there?")
    assert edger.events("chat")[-1].text == "Sysop of The Bank: Who goes there?"


def test_a_reset_ends_the_alarm_and_throws_the_runner_out(gm, edger):
    press(gm, "Sound the alarm")
    expect(gm.locator(".window.alarmed")).to_be_visible()
    gm.get_by_label("Inspect a system").select_option("bank")
    press(gm, "Reset to its prep")
    answer(gm, "Go ahead")
    expect(gm.locator("[data-runner=edger].out")).to_be_visible()
    expect(gm.locator(".window.alarmed")).to_have_count(0)
    assert not edger.jacked_in


def test_a_packet_moves_on_the_gms_map_and_leaves_a_wake(net, gm):
    gm.locator("[data-system=bank] .plate").click()
    press(gm, "Send 'Payroll' now")
    packet = gm.get_by_role("img", name="packet payroll")
    first_place = packet.get_attribute("style")
    net.advance("2s")
    expect(packet).not_to_have_attribute("style", first_place)
    assert len(net.status().traffic) == 1, "it has left nothing behind"
    net.advance("30s")
    expect(packet).to_have_count(0)
    expect(gm.locator(".wake.PACKET").first).to_be_attached()


def test_a_link_is_cut_and_restored(gm):
    gm.locator("[data-system=bank] .plate").click()
    gm.locator("summary", has_text="Links").click()
    press(gm, "Cut Night City")
    expect(gm.locator(".link.down")).to_have_count(1)
    press(gm, "Restore Night City")
    expect(gm.locator(".link.down")).to_have_count(0)

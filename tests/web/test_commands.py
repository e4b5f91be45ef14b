"""On real processes: a GM who uses only commands, and a phone that sees what they do."""

from contextlib import closing
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from netd.cli.running import find
from tests.processes import Campaign
from tests.web import campaigns
from tests.web.browsing import PHONE

pytestmark = pytest.mark.long


class Game(Campaign):
    def __call__(self, line):
        return self.run(*line.split())


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    with closing(Game(campaigns.write(tmp_path_factory.mktemp("game")))) as game:
        game.up()
        yield game


@pytest.fixture
def netd(started):
    """Runs a command. After the test the Net is rewound, and its clock is set as it was."""
    started("clock advance 1s")
    yield started
    for setting in ("pace table", "timer off", "ration off", "ask-lethal off"):
        started(f"clock {setting}")
    started(f"rewind {started.json('status')['turn']}")


@pytest.fixture(scope="module")
def phone(browser, started):
    with browser.open_page(PHONE) as page:
        page.goto(started.json("invite", "edger")["link"])
        yield page


@pytest.fixture
def in_the_bank(netd, phone, tmp_path):
    (script := tmp_path / "enter.txt").write_text("jack-in; goto bank")
    expect(phone.locator("main")).to_have_attribute("data-turn", "1")
    netd.run("play", "edger", "--script", script)
    expect(phone.locator("header")).to_contain_text("The Bank")
    expect(phone.locator(".status")).to_contain_text("Your move")  # the header names it while still in transit


def test_the_phone_finds_its_way_into_a_fort_after_a_jump_and_a_pause(netd, phone):
    netd("clock jump 21:00")
    netd("clock pace paused")
    expect(phone.locator(".status")).to_contain_text("Paused by the GM")
    netd("clock pace table")
    phone.get_by_role("button", name="Jack in").tap()
    phone.get_by_role("group", name="In view").get_by_role("button", name="The Bank").tap()
    phone.get_by_role("region", name="Chosen").locator(".offer button").first.tap()
    expect(phone.locator("header")).to_contain_text("The Bank")


def test_the_sysops_words_reach_the_phone(netd, phone, in_the_bank):
    netd("gm bank say Who goes there?")
    expect(phone.locator(".log")).to_contain_text("Sysop of The Bank: Who goes there?")


def test_what_the_gm_sets_and_gives_is_on_the_sheet(netd, phone, in_the_bank):
    netd("gm edger set money 777")
    netd("gm edger give program genie")
    netd("gm edger give file Note: Call me.")
    expect(phone.locator(".sheet")).to_contain_text("777")
    expect(phone.locator("[data-row=genie], [data-row=note]")).to_have_count(2)


def test_the_gm_settles_a_try_at_a_remote(netd, phone, in_the_bank):
    for order in ("give program genie", "fix 1", "remote door"):
        netd(f"gm edger {order}")
    expect(phone.locator(".log")).to_contain_text("takes control of the door")


def test_an_ice_that_the_gm_moves_comes_into_view_and_the_sealed_room_does_not(netd, phone, in_the_bank):
    netd("gm bank ice ice-g3 take")
    netd("gm bank ice ice-g3 move c1")
    expect(phone.locator(".token.ICE")).to_be_visible()
    assert "unseen-file" not in netd("inspect edger --as-player").casefold()


def test_the_phone_waits_for_the_gms_say_on_a_lethal_hit(netd, phone, in_the_bank):
    netd("clock ask-lethal on")
    netd("gm edger wound 40")
    expect(phone.locator(".status")).to_contain_text("waiting for the GM")
    netd("answer no")
    netd("gm edger heal all")
    expect(phone.locator(".status")).to_contain_text("Your move")


def test_an_order_tapped_while_the_server_is_dead_is_played_once_it_is_back(netd, phone, in_the_bank):
    turn, keeper = netd.json("status")["turn"], psutil.Process(find(netd.folder).pid)
    keeper.kill()
    keeper.wait()
    expect(phone.locator(".trouble")).to_be_visible()
    phone.get_by_role("button", name="Wait a turn").tap()
    netd.up("--port", urlsplit(phone.url).port)
    expect(phone.locator("main")).to_have_attribute("data-turn", str(turn + 1))
    expect(phone.locator(".trouble")).to_have_count(0)
    expect(phone.locator(".log [data-kind=jacked_in]")).to_have_count(1)


def test_the_status_has_the_timer_and_the_ration(netd):
    netd("clock timer 10m")
    netd("clock ration 3")
    status = netd.json("status")
    assert (status["tempo"]["timer_s"], status["tempo"]["stop_at"]) == (600, status["turn"] + 3)


def test_an_edit_reaches_the_phone_when_it_is_applied(netd, phone, in_the_bank):
    netd.run("edit", "fort", "bank", "name=The Big Bank")
    try:
        assert "The Big Bank" in netd("apply --dry-run")
        netd("apply")
        expect(phone.locator("header")).to_contain_text("The Big Bank")
    finally:
        campaigns.write(netd.folder)
        netd("apply")  # a rewind keeps applied prep


def test_a_reset_throws_the_runner_out(netd, phone, in_the_bank):
    netd("reset bank")
    expect(phone.locator(".log")).to_contain_text("is thrown out")


def test_only_the_gms_recap_tells_of_fixed_dice(netd, in_the_bank):
    netd("gm bank say Who goes there?")
    netd("gm edger fix 1")
    netd("gm edger eject")
    assert "Who goes there?" in netd("recap")
    assert "fixes the next dice" in netd("recap --gm") and "fixes" not in netd("recap")


def test_a_revoked_phone_is_turned_out(netd, browser):
    with browser.open_page(PHONE) as page:
        page.goto(netd.json("invite", "rook")["link"])
        expect(page.get_by_role("button", name="Jack in")).to_be_visible()
        netd("revoke rook")
        expect(page.get_by_role("heading")).to_have_text("Access denied")

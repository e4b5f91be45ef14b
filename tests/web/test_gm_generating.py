"""Generating a fort and testing it, on the GM's screen."""

import pytest
import trio
from playwright.sync_api import expect

from netd.campaign.load import load
from netd.keeper import generating, prep
from netd.sim import estimates
from tests.web.browsing import press
from tests.web.prepping import choose, go, write

CAMPAIGN = """
ldls: {home: {}}
runners:
  edger: {home: home, deck: {programs: [raffles]}}
"""


@pytest.mark.long
def test_one_click_makes_a_target_and_another_shows_the_odds(open_venue, tmp_path, monkeypatch):
    monkeypatch.setattr("os.sched_getaffinity", lambda pid: {0}, raising=False)  # one process will do for the runs
    (tmp_path / "campaign.yaml").write_text(CAMPAIGN)
    venue = open_venue(tmp_path, editable=True)
    net = venue.net.net

    async def serve(task_status):
        async with estimates.open_service(tmp_path) as odds:
            maker = generating.service(tmp_path, net.keeper, lambda: load(tmp_path))
            net.wire.services[net.address] = net.keeper.service(prep.service(tmp_path), maker, odds)
            task_status.started()
            await trio.sleep_forever()

    venue.net.run(venue.net.nursery.start, serve)
    page = venue.gm()
    page.click("button[data-tab=prep]")
    go(page, "Generate a fort")
    press(page, "Rating: Any")
    choose(page, "black")
    press(page, "Generate")
    expect(page.locator(".notice.done")).to_contain_text("(black)")
    (fort,) = load(tmp_path).world.forts
    assert fort in [node.id for node in venue.net.status().nodes]

    press(page, "Odds")
    page.select_option("select[name=runs]", "20")
    press(page, "Test the fort")
    expect(page.locator("[data-share=Success]")).to_contain_text(" to ")
    expect(page.get_by_text("20 runs for file:")).to_be_visible()
    expect(page.locator(".heat").first).to_be_visible()

    press(page, "Form")
    write(page, "cpus", "7")
    press(page, "Odds")
    expect(page.get_by_text("Test this draft")).to_be_visible()
    expect(page.locator("[data-share], .heat")).to_have_count(0)
    page.select_option("select[name=runs]", "20")
    press(page, "Test this draft")
    expect(page.get_by_text("Raised an alarm")).to_be_visible()

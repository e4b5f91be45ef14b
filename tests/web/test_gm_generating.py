"""Generating a fort and testing it, on the GM's screen."""

import re

import pytest
import trio
from playwright.sync_api import expect

from netd.campaign.generating import drafts
from netd.campaign.load import load
from netd.keeper import generating, prep
from netd.sim import estimates, tuning
from tests.web.browsing import answer, press
from tests.web.prepping import choose, go, open_prep, write

CAMPAIGN = """
ldls: {home: {}}
runners:
  edger: {home: home, deck: {programs: [raffles]}}
"""


pytestmark = pytest.mark.long


@pytest.fixture
def venue(open_venue, tmp_path, monkeypatch):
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
    return venue


def test_one_click_makes_a_target_and_another_shows_the_odds(venue, tmp_path):
    page = open_prep(venue)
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
    best = page.get_by_text(re.compile("^Copy .*: 20 runs")).inner_text()
    expect(page.locator(".heat").first).to_be_visible()

    offered = page.locator("select[name=goal] option[value^='file:']").all_inner_texts()
    other = next(goal for goal in offered if not best.startswith(goal))
    page.select_option("select[name=goal]", label=other)
    press(page, "Test the fort")
    expect(page.get_by_text(f"{other}: 20 runs")).to_be_visible()

    press(page, "Form")
    write(page, "cpus", "7")
    press(page, "Odds")
    expect(page.get_by_text("Test this draft")).to_be_visible()
    expect(page.locator("[data-share], .heat")).to_have_count(0)
    page.select_option("select[name=runs]", "20")
    press(page, "Test this draft")
    expect(page.get_by_text("Raised an alarm")).to_be_visible()


@pytest.fixture
def brief_search(monkeypatch):
    """Two forts of five runs each are tried, and a test says how far off the odds may be."""
    monkeypatch.setattr("netd.sim.tuning._MOST_FORTS", 2)
    return lambda allowed: monkeypatch.setattr("netd.sim.tuning._STAGES", ((5, allowed),))


def test_a_fort_is_made_to_given_odds_and_one_that_is_far_off_only_if_the_gm_agrees(venue, brief_search, monkeypatch):
    found, tune = [], tuning.tune
    monkeypatch.setattr(tuning, "tune", lambda *each, **more: found.append((each, tune(*each, **more))) or found[-1][1])
    page = open_prep(venue)
    go(page, "Generate a fort")
    press(page, "Rating: Any")
    choose(page, "black")
    page.get_by_label("Chance of success").select_option("70")
    expect(page.get_by_role("button", name=re.compile("Rating|Fill"))).to_have_count(0)
    brief_search(0)  # which five runs cannot meet
    press(page, "Generate")
    assert "came close to 70%" in answer(page, "Cancel")
    assert not load(venue.folder).world.forts

    brief_search(1)
    press(page, "Generate")
    expect(page.locator(".made")).to_be_visible()
    (_, _, wanted, runner, _), odds = found[-1]
    assert (wanted, runner) == (0.7, "edger")
    expect(page.locator(".made")).to_contain_text(f"Edger succeeded in {odds.success.value:.0%} of 5 runs")
    (file,) = (venue.folder / "forts").iterdir()
    assert file.stem in [node.id for node in venue.net.status().nodes]
    text = file.read_text()
    file.unlink()
    assert drafts(load(venue.folder), odds.design) == {file.stem: text}


def test_a_search_that_is_stopped_makes_nothing(venue, monkeypatch):
    def endless(*_, progress):
        while True:
            progress(7)
            trio.from_thread.run(trio.sleep, 0.05)

    monkeypatch.setattr(tuning, "tune", endless)
    page = open_prep(venue)
    go(page, "Generate a fort")
    page.get_by_label("Chance of success").select_option("50")
    press(page, "Generate")
    expect(page.get_by_text("Runs so far: 7.")).to_be_visible()
    press(page, "Stop")
    expect(page.get_by_role("button", name="Generate", exact=True)).to_be_enabled()
    assert not load(venue.folder).world.forts


def test_a_popup_needs_no_name_and_can_be_made_to_odds(venue, brief_search):
    brief_search(1)
    page = open_prep(venue)
    go(page, "Make a pop-up")
    page.get_by_label("Chance of success").select_option("50")
    press(page, "Make the pop-up")
    expect(page.get_by_text("Edger succeeded in")).to_be_visible()
    (fort,) = load(venue.folder).world.forts.values()
    assert fort.popup
    expect(page.locator(".made")).to_contain_text(f"{fort.name} is a pop-up.")

"""An adventure on the GM's screen: its playtest, its notes and its questions."""

import pytest
import trio
import yaml
from playwright.sync_api import expect

from netd.keeper import prep
from netd.sim import estimates
from tests.net.world import world
from tests.story.test_playtest import STORY
from tests.web.browsing import press
from tests.web.prepping import go, open_prep

pytestmark = pytest.mark.long

NOTES = {"greeting": {"title": "At the door", "text": "He lies.", "read_aloud": "Rain falls.\n\nA door opens."}}


def test_the_shares_are_drawn_on_the_story_and_a_note_comes_up(open_venue, tmp_path, monkeypatch):
    scene = {
        "when": {"event": "net_started"},
        "question": "Are they late?",
        "do": "ending never",
        "else": "note greeting",
    }
    triggers = STORY["triggers"] | {"scene": scene | {"chance": "0%"}}
    campaign = world(**STORY | {"triggers": triggers}, notes=NOTES, synopsis="The butler did it.")
    (tmp_path / "campaign.yaml").write_text(yaml.safe_dump(campaign, sort_keys=False))
    # A worker would not know the example game.
    monkeypatch.setattr("netd.sim.workers.share_out", lambda work, parts, *_: map(work, parts))
    venue = open_venue(tmp_path, editable=True)
    net = venue.net.net

    async def serve(task_status):
        async with estimates.open_service(tmp_path) as trials:
            net.wire.services[net.address] = net.keeper.service(prep.service(tmp_path), trials)
            task_status.started()
            await trio.sleep_forever()

    venue.net.run(venue.net.nursery.start, serve)
    go(page := open_prep(venue), "Story")
    page.select_option("select[name=runs]", "4")
    press(page, "Playtest")
    expect(page.locator("[data-node='job prices']")).to_contain_text("tried 100%, done 100%")
    expect(page.locator("[data-node='ending never']")).to_contain_text("never reached")
    press(page, "What happened?")
    expect(page.get_by_label("One playtest, as it went")).to_contain_text("answers no to the trigger door")

    page.click("button[data-tab=story]")
    page.get_by_role("group", name="scene", exact=True).get_by_role("button", name="No", exact=True).click()
    press(page, "Show the players")
    expect(page.get_by_role("group", name="At the door")).to_contain_text("shown to the players")

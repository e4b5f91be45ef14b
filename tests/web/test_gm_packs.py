"""Making a pack, and adding one or an adventure, on the GM's screen."""

import pytest
from playwright.sync_api import expect

from netd.campaign.load import load
from netd.campaign.packs import adventures
from tests.campaign.test_packs import BARE, FILES, MAIN, write
from tests.web.browsing import press
from tests.web.prepping import go

pytestmark = pytest.mark.long


def open_packs(open_venue, folder, files):
    page = open_venue(write(folder, files), editable=True).gm()
    press(page, "Prep")
    go(page, "Packs and adventures")
    return page


def test_a_pack_is_downloaded_placed_and_added_once(open_venue, tmp_path):
    gm = open_packs(open_venue, folder := tmp_path / "game", {"campaign.yaml": MAIN.replace("hosts:", "#")} | FILES)
    gm.get_by_text("Choose forts").click()
    gm.locator("[data-choice=lab]").click()
    with gm.expect_download() as saved:
        press(gm, "Pack the chosen forts")
    expect(gm.get_by_text("The flow results, which needs office.")).to_be_visible()
    file = {"name": saved.value.suggested_filename, "mimeType": "", "buffer": saved.value.path().read_bytes()}

    gm.get_by_label("A pack to add").set_input_files(file)
    gm.get_by_label("Rio becomes").select_option("home-town")
    expect(gm.locator(".made")).to_contain_text("the fort Lab 2 in Home Town")
    assert "lab-2" not in load(folder).world.forts
    press(gm, "Add it to the prep")
    expect(gm.get_by_role("button", name="Bring it into play")).to_be_visible()
    assert load(folder).world.city("lab-2") == "home-town"

    go(gm, "Import")
    gm.get_by_label("Files to import").set_input_files(file)
    expect(gm.locator(".made")).to_have_text("It makes nothing new.")
    expect(gm.get_by_role("button", name="Add it to the prep")).to_be_disabled()


def test_an_adventure_of_this_game_is_added(open_venue, tmp_path, monkeypatch):
    monkeypatch.setattr(adventures, "SHELF", tmp_path / "shelf")
    for name, rules in (("annex", "portfolio"), ("other", "d20")):
        text = f"pack: {{about: A test.}}\nname: The {name}\nrules: {rules}\nforts: {{{name}: {{city: rio}}}}"
        write(adventures.SHELF / name, {"pack.yaml": text})
    gm = open_packs(open_venue, folder := tmp_path / "game", {"campaign.yaml": BARE})
    press(gm, "See what it adds")
    gm.get_by_label("Put it all in").select_option("osaka")
    expect(gm.locator(".made")).to_have_text("It makes the fort Annex in Osaka.")
    press(gm, "Add it to the prep")
    expect(gm.get_by_role("button", name="Bring it into play")).to_be_visible()
    assert load(folder).world.city("annex") == "osaka"

"""The drop target and the exports on the GM's screen."""

import pytest
from playwright.sync_api import expect

from netd.campaign.load import load
from tests.importing import files
from tests.web.browsing import press
from tests.web.prepping import apply, choose, click, edit, go

pytestmark = pytest.mark.long

DROP = """(zone, [name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    zone.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


@pytest.fixture
def venue(open_venue, tmp_path):
    return open_venue(files.campaign(tmp_path), editable=True)


@pytest.fixture
def gm(venue):
    page = venue.gm()
    press(page, "Prep")
    go(page, "Import")
    return page


def test_a_bad_file_is_named_with_the_cause(gm):
    gm.get_by_label("Files to import").set_input_files({"name": "bad.json", "mimeType": "", "buffer": b"{"})
    expect(gm.get_by_role("region", name="Import", exact=True)).to_contain_text("bad.json: It is not valid JSON")


def test_a_dropped_fort_is_reported_applied_and_exported(venue, gm):
    panel = gm.get_by_role("region", name="Import", exact=True)
    click(panel.locator(".reference"))
    choose(gm, "havana")
    expect(panel.locator(".reference")).to_have_text("Havana")
    fort = files.fort(defenses=[{"program": "<img src=x>"}])
    panel.locator(".drop").evaluate(DROP, ["fort.json", files.encoded(fort).decode()])
    expect(panel.locator(".made")).to_contain_text("Havana")
    expect(panel.locator(".warning")).to_contain_text("<img src=x>")
    assert load(venue.folder).preps["tidewater-accounts"].city == "havana"

    apply(gm)
    assert venue.net.site("tidewater-accounts").wall == 5

    edit(gm, "fort/tidewater-accounts")
    with gm.expect_download() as saved:
        gm.get_by_role("button", name="Players' map").click()
    assert saved.value.suggested_filename == "tidewater-accounts-players.svg"
    assert "Gate: b4" in saved.value.path().read_text()

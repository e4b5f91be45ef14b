"""Carrying a backup to the GM's device and back, on a Net of real processes."""

import random

import pytest
from playwright.sync_api import expect

from tests.web import campaigns
from tests.web.browsing import LAPTOP, answer, press


@pytest.mark.long
def test_a_downloaded_backup_is_uploaded_and_restored(browser, open_campaign, tmp_path):
    game = open_campaign()
    campaigns.write(game.folder)
    (picture := game.folder / "forts" / "bank.png").write_bytes(drawn := random.Random(1).randbytes(6_000_000))
    game.up()
    with browser.open_page(LAPTOP) as gm:
        gm.goto(next(each["link"] for each in game.json("seats") if each["seat"]["role"] == "gm"))
        press(gm, "Campaign")
        press(gm, "Back up now")
        with gm.expect_download() as downloading:
            press(gm, "Download")
        downloading.value.save_as(file := tmp_path / downloading.value.suggested_filename)
        (kept,) = (game.folder / "state" / "backups").glob("*.zip")
        assert file.read_bytes() == kept.read_bytes()
        kept.unlink()
        picture.unlink()
        game.run("clock", "advance", "5s")

        chooser = gm.get_by_label("Upload a backup to restore, of up to 200 MB")
        chooser.set_input_files({"name": "notes.zip", "mimeType": "application/zip", "buffer": b""})
        expect(gm.locator(".notice.refusal")).to_contain_text("That file is not a netd backup")
        chooser.set_input_files(file)
        assert "Players keep their seats." in answer(gm, "Cancel")
        expect(gm.locator("main")).to_have_attribute("data-turn", "5")

        chooser.set_input_files(file)
        with gm.expect_event("load"):
            gm.get_by_role("button", name="Restore it").click()
        expect(gm.locator("main")).to_have_attribute("data-turn", "0")
        expect(gm.get_by_label("Backups", exact=True).get_by_text("uploaded")).to_have_count(1)
        assert picture.read_bytes() == drawn

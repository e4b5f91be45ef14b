"""Work on the Prep tab is never lost, and nothing is done but what was shown."""

import pytest
from playwright.sync_api import expect

from netd.campaign.load import load
from tests.web import campaigns
from tests.web.browsing import answer, press
from tests.web.pointing import Hand
from tests.web.prepping import add, answered, at, click, edit, go, name_it, new, open_prep, save, write


@pytest.fixture
def venue(open_venue, tmp_path):
    return open_venue(campaigns.write(tmp_path), editable=True)


@pytest.fixture
def gm(venue):
    return open_prep(venue)


def test_changes_from_two_windows_are_both_kept_and_a_conflict_shows_both_values(venue, gm):
    edit(gm, "fort/bank")
    write(gm, "name", "The Small Bank")
    write(gm, "about", "Mine.")
    (venue.folder / "forts/bank.yaml").write_text(campaigns.BANK.replace("The Bank", "The Big Bank") + "owner: Them\n")
    press(gm, "Save")
    expect(gm.locator(".conflicts pre")).to_have_text(["The Small Bank", "The Big Bank"])
    assert load(venue.folder).preps["bank"].about == ""
    click(gm.get_by_role("button", name="Keep mine"))
    expect(gm.locator(".conflicts")).to_have_count(0)
    save(gm)
    bank = load(venue.folder).preps["bank"]
    assert (bank.name, bank.about, bank.owner) == ("The Small Bank", "Mine.", "Them")

    while gm.get_by_role("button", name="Undo", exact=True).is_enabled():
        press(gm, "Undo")
        answered(gm)
    expect(at(gm, "owner")).to_contain_text("Them")


@pytest.mark.long
def test_of_two_maps_that_clash_each_has_all_the_other_strokes_and_the_square_is_marked(venue, gm):
    edit(gm, "fort/bank", "Map")
    (hand := Hand(gm)).take("Terminal")
    hand.tap("c4")
    hand.tap("e3")
    (venue.folder / "forts/bank.yaml").write_text(campaigns.BANK.replace(".#.C.#", ".#MCM#"))
    press(gm, "Save")
    expect(gm.locator(".conflicts mark")).to_have_text(["T", "M"])
    click(gm.get_by_role("button", name="Keep theirs"))
    expect(gm.locator(".conflicts")).to_have_count(0)
    save(gm)
    assert load(venue.folder).preps["bank"].map.splitlines()[2:4] == ["...1T#h#.", ".#MCM#2#."]


@pytest.mark.long
def test_drafts_outlast_a_reload_down_to_what_is_half_typed(venue, gm):
    new(gm, "Cities", "Rio")
    at(gm, "about").get_by_role("textbox").fill("Half a sen")
    gm.reload()
    expect(at(gm, "about").get_by_role("textbox")).to_have_value("Half a sen")
    edit(gm, "fort/bank", "YAML")
    gm.get_by_label("The file's text").fill(text := campaigns.BANK + "owner: [unfinished")
    expect(gm.locator(".editor .who")).to_contain_text("not saved")
    gm.reload()
    expect(gm.get_by_label("The file's text")).to_have_value(text)
    expect(gm.locator(".verdicts")).to_contain_text("not valid YAML")
    press(gm, "Drop changes")
    answer(gm, "Drop them")
    expect(gm.get_by_role("group", name="Not saved").get_by_role("button")).to_have_text(["Rio"])
    go(gm, "Rio")
    save(gm)
    assert load(venue.folder).world.ldls.keys() == {"night-city", "havana", "rio"}
    assert "Half a sen" in (venue.folder / "campaign.yaml").read_text()


def test_apply_does_only_what_it_listed(venue, gm):
    edit(gm, "fort/bank")
    write(gm, "name", "The Big Bank")
    save(gm)
    go(gm, "Into play")
    expect(gm.locator(".changes")).to_contain_text("The Big Bank")
    (venue.folder / "runners/edger.yaml").unlink()
    press(gm, "Apply")
    expect(gm.get_by_text("so nothing was applied")).to_be_visible()
    expect(gm.locator(".changes .warn")).to_contain_text("Edger")
    assert "edger" in venue.net.game.world.party
    press(gm, "Apply")
    expect(gm.get_by_text("The running Net has all of the prep.")).to_be_visible()
    assert "edger" not in venue.net.game.world.party


@pytest.mark.long
def test_a_double_click_removes_one_entry(venue, gm):
    edit(gm, "runner/edger")
    add(gm, "library", "codecracker")
    add(gm, "library", "armor")
    gm.get_by_label("Remove Library 1").dblclick(delay=60)
    save(gm)
    assert [copy.program for copy in load(venue.folder).sheets["edger"].library] == ["codecracker", "armor"]


@pytest.mark.long
def test_a_fort_is_copied_renamed_and_removed_after_what_depends_on_it_is_said(venue, gm):
    edit(gm, "fort/bank")
    press(gm, "Copy")
    name_it(gm, "branch")
    expect(gm.get_by_role("dialog")).to_contain_text("There is already a fort")
    name_it(gm, "Annex")
    expect(gm.locator(".editor .title")).to_have_text("Annex")
    save(gm)
    press(gm, "Rename")
    name_it(gm, "The Wing")
    answer(gm, "Rename it")
    expect(gm.locator(".editor .title")).to_have_text("The Wing")
    assert len(load(venue.folder).preps["the-wing"].files) == 2

    edit(gm, "fort/branch")
    press(gm, "Remove")
    expect(gm.get_by_role("dialog")).to_contain_text("What depends on it")
    assert "payroll" in answer(gm, "Cancel").lower()
    assert load(venue.folder).world.flows
    press(gm, "Remove")
    answer(gm, "Remove it")
    expect(gm.locator(".entries .choice")).to_have_count(3)
    assert not load(venue.folder).world.flows

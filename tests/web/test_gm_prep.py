"""The GM's screen: the editors of forts and runners."""

import pytest
from playwright.sync_api import expect

from netd.campaign.load import load
from tests.web import campaigns
from tests.web.browsing import answer, fill_in, point_of, press, unfolded


@pytest.fixture
def venue(open_venue, tmp_path):
    return open_venue(campaigns.write(tmp_path), editable=True)


def open_editor(venue, subject):
    page = venue.gm()
    press(page, "Prep")
    press(page, subject)
    return page


def paint(page, brush, *squares):
    press(page, brush)
    expect(page.get_by_role("button", name=brush, exact=True)).to_have_attribute("aria-pressed", "true")
    for square in squares:
        page.locator(".canvas").hover(position=point_of(page, square))
        page.mouse.down()
    page.mouse.up()


def test_each_stroke_is_checked_and_priced(venue):
    editor = open_editor(venue, "bank")
    cost = editor.locator(".verdicts .tag").first.inner_text()
    paint(editor, "Wall", "b3")
    expect(editor.locator(".verdicts")).to_contain_text("No way through the gates leads to Ledger")
    paint(editor, "ICE", "c3")
    expect(editor.locator(".verdicts .tag").first).not_to_have_text(cost)


def test_a_drag_paints_several_squares_and_can_be_undone(venue):
    editor = open_editor(venue, "bank")
    paint(editor, "ICE", "c3", "c4")
    expect(editor.locator(".token.ICE")).to_have_count(3)
    press(editor, "Undo")
    expect(editor.locator(".token.ICE")).not_to_have_count(3)


def test_a_saved_fort_keeps_its_comments_and_is_in_play_only_once_it_is_applied(venue):
    editor = open_editor(venue, "bank")
    paint(editor, "Gate", "b3")
    paint(editor, "Remote", "e4")
    fill_in(editor, "name", "The Big Bank")
    press(editor, "Save")
    expect(editor.get_by_role("region", name="Into play")).to_contain_text("The Big Bank")
    written = (venue.folder / "forts/bank.yaml").read_text()
    assert all(line[line.index("# ") :] in written for line in campaigns.BANK.splitlines() if "# " in line)
    assert not venue.net.site("bank").gates

    press(editor, "Apply")
    expect(editor.locator(".notices")).to_contain_text("The prep is in play.")
    bank = venue.net.site("bank")
    assert ([gate.at for gate in bank.gates], [remote.at for remote in bank.remotes]) == (["b3"], ["e4"])


def test_an_editor_does_not_overwrite_what_was_saved_after_it_opened(venue):
    editor = open_editor(venue, "bank")
    fill_in(editor, "name", "The Small Bank")
    (file := venue.folder / "forts/bank.yaml").write_text(saved := campaigns.BANK.replace("The Bank", "The Big Bank"))
    press(editor, "Save")
    expect(editor.locator(".notice.refusal")).to_contain_text("has changed since")
    assert file.read_text() == saved


def test_a_runner_is_given_a_party_and_is_listed_under_it(venue):
    editor = open_editor(venue, "edger")
    unfolded(editor.get_by_label("party", exact=True))
    fill_in(editor, "party", "tuesday")
    press(editor, "Save")
    press(editor, "Apply")
    press(editor, "Net")
    expect(editor.get_by_role("region", name="Party tuesday").locator("b")).to_have_text(["Edger"])
    expect(editor.get_by_role("region", name="Main party").locator("b")).to_have_text(["Rook"])


def test_apply_asks_before_it_cuts_off_a_runner_who_has_come_in_since_the_comparison(venue):
    (venue.folder / "forts/bank.yaml").write_text(campaigns.BANK + "popup: true\n")
    page = venue.gm()
    press(page, "Prep")
    expect(page.get_by_role("region", name="Into play")).to_contain_text("Nobody is inside.")
    venue.net.player("edger").order("jack-in; goto bank")
    press(page, "Apply")
    assert "That cuts off Edger." in answer(page, "Cancel")
    assert venue.net.player("edger").at == "bank"


def test_a_program_is_added_to_a_runners_library(venue):
    editor = open_editor(venue, "edger")
    editor.locator("[data-path=library] > summary").click()
    fill_in(editor, "New value of library", "worm")
    press(editor, "Save")
    expect(editor.locator(".notices")).to_contain_text("Saved runners/edger.yaml")
    assert [copy.program for copy in load(venue.folder).sheets["edger"].library] == ["hammer", "worm"]

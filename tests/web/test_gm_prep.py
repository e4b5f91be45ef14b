"""The GM's screen: saving prep, and bringing it into play."""

import pytest
from playwright.sync_api import expect

from tests.web import campaigns
from tests.web.browsing import answer, fill_in, press
from tests.web.pointing import Hand
from tests.web.prepping import apply, at, click, edit, go, open_prep, save, unfold, write


@pytest.fixture
def venue(open_venue, tmp_path):
    return open_venue(campaigns.write(tmp_path), editable=True)


@pytest.mark.long
def test_strokes_are_checked_and_priced(venue):
    edit(gm := open_prep(venue), "fort/bank", "Map")
    cost, hand = gm.locator(".verdicts .tag").first.inner_text(), Hand(gm)
    hand.take("Wall")
    hand.tap("b3")
    expect(gm.locator(".verdicts")).to_contain_text("No way through the gates leads to Ledger")
    hand.take("ICE", "hellhound")
    hand.tap("c3")
    expect(gm.locator(".verdicts .tag").first).not_to_have_text(cost)


@pytest.mark.long
def test_a_saved_fort_keeps_its_comments_and_is_in_play_only_once_it_is_applied(venue):
    edit(gm := open_prep(venue), "fort/bank")
    write(gm, "name", "The Big Bank")
    unfold(gm, "files.1")
    write(gm, "files.1.lock", "4")
    save(gm)
    written = (venue.folder / "forts/bank.yaml").read_text()
    assert written == campaigns.BANK.replace("The Bank", "The Big Bank").replace("lock: 9", "lock: 4")
    assert venue.net.site("bank").files[0].lock == 9
    assert "The Big Bank" in apply(gm)
    assert venue.net.site("bank").files[0].lock == 4


@pytest.mark.long
def test_a_runner_is_given_a_party_and_is_listed_under_it(venue):
    edit(gm := open_prep(venue), "runner/edger")
    click(at(gm, "party").locator(".reference"))
    fill_in(gm, "Type a name, or choose one below", "tuesday")
    expect(at(gm, "party")).to_contain_text("tuesday")
    save(gm)
    apply(gm)
    press(gm, "Net")
    expect(gm.get_by_role("region", name="Party tuesday").locator("b")).to_have_text(["Edger"])
    expect(gm.get_by_role("region", name="Main party").locator("b")).to_have_text(["Rook"])


def test_apply_asks_before_it_cuts_off_a_runner_who_has_come_in_since_the_comparison(venue):
    (venue.folder / "forts/bank.yaml").write_text(campaigns.BANK + "popup: true\n")
    go(gm := open_prep(venue), "Into play")
    expect(gm.get_by_role("region", name="Into play")).to_contain_text("Nobody is inside.")
    venue.net.player("edger").order("jack-in; goto bank")
    press(gm, "Apply")
    assert "That cuts off Edger." in answer(gm, "Cancel")
    assert venue.net.player("edger").at == "bank"

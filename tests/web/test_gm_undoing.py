"""The GM's screen: undo, redo and the history, and that nothing is done twice by accident."""

import pytest
from playwright.sync_api import expect

from tests.processes import eventually
from tests.web import campaigns
from tests.web.browsing import fill_in, press

pytestmark = pytest.mark.long

# Has the page's socket die just after it has sent its next message, so that the answer is lost.
LOSE_THE_NEXT_ANSWER = """() => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    WebSocket.prototype.send = send;
    send.call(this, message);
    this.onmessage = ({ data }) => JSON.parse(data).id === JSON.parse(message).id && this.close();
  };
}"""


@pytest.fixture
def deeds(net, gm):
    """The GM has cut a link, and then opened a pop-up."""
    net.cut("bank", "night-city")
    net.popup("open", "marker-vault", "90s")
    expect(undo(gm)).to_contain_text("You open MARKER-vault")


def undo(gm):
    return gm.get_by_role("button", name="Undo:")


def click_twice(page, button, *, apart_s):
    """On one spot. The clicks carry their own times, so the second can come after the screen has changed."""
    box, devtools = button.bounding_box(), page.context.new_cdp_session(page)
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left", "clickCount": 1}
    start = page.evaluate("Date.now()") / 1000

    def click(at):
        for kind in ("mousePressed", "mouseReleased"):
            devtools.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": at, **spot})

    words = button.inner_text()
    click(start)
    expect(button).not_to_have_text(words, use_inner_text=True)
    click(start + apart_s)
    devtools.detach()


def test_undo_holds_the_clock_and_redo_restores(gm, deeds):
    undo(gm).click()
    expect(gm.locator(".held")).to_contain_text("until someone gives an order")
    expect(gm.locator(".timeline .open")).to_have_count(0)
    gm.get_by_role("button", name="Redo: You open MARKER-vault").click()
    expect(gm.locator(".timeline .open")).to_have_count(1)


def test_an_undo_takes_its_notices_away_and_resume_ends_the_hold(net, gm, deeds):
    expect(gm.locator(".notice.loud")).to_be_visible()
    net.undo()
    expect(gm.locator(".held")).to_be_visible()
    assert gm.locator(".notice").count() == 0
    press(gm, "Resume")
    expect(gm.locator(".held")).to_have_count(0)


def test_the_history_goes_back_to_just_before_an_entry(gm, deeds):
    press(gm, "History")
    gm.locator(".history li", has_text="You cut the link").get_by_role("button").click()
    expect(gm.locator(".history li", has_text="You open")).to_have_count(0)
    expect(gm.get_by_role("button", name="Redo:")).to_contain_text("You cut the link")


@pytest.mark.parametrize(("apart_s", "undone"), [(0.4, "You open"), (1, "You cut")])
def test_a_slow_double_click_undoes_once_and_two_clicks_undo_twice(net, gm, deeds, apart_s, undone):
    click_twice(gm, undo(gm), apart_s=apart_s)
    press(gm, "Pause")  # by its answer, whatever the second click sent has been done
    expect(gm.locator("header")).to_contain_text("Paused")
    assert net.status().redo.startswith(undone)


def test_a_double_click_on_pause_does_not_resume(net, gm):
    click_twice(gm, gm.locator(".quick button").first, apart_s=0.4)
    press(gm, "Allow 3")
    eventually(lambda: net.status().tempo.HasField("stop_at"))
    assert net.status().tempo.pace == "paused"


def test_a_change_whose_answer_is_lost_is_sent_again_and_made_once(net, gm):
    start = net.turn
    press(gm, "Clock")
    gm.evaluate(LOSE_THE_NEXT_ANSWER)
    fill_in(gm, "Play time out", "10s")
    expect(gm.get_by_label("Play time out", exact=True)).to_have_value("")
    assert net.turn == start + 10


def test_an_advance_shows_its_progress_on_every_tab_and_can_be_stopped(open_venue, tmp_path, monkeypatch):
    monkeypatch.setattr("netd.core.limits.LEASE_BEATS", 1)  # these nodes play in the thread that serves the page
    folder = campaigns.write(tmp_path)
    (folder / "campaign.yaml").write_text(campaigns.MAIN.replace("0 3 * * *", "* * * * *"))
    venue = open_venue(folder)
    gm = venue.gm()
    press(gm, "Clock")
    fill_in(gm, "Play time out", "3d")
    press(gm, "Seats")
    expect(gm.get_by_role("meter", name="Progress")).to_be_visible()
    press(gm, "Stop")
    expect(gm.locator(".advancing")).to_have_count(0)
    assert 0 < venue.net.turn < 3 * 86400

"""axe-core finds nothing serious on any screen."""

import random
import subprocess
from pathlib import Path

import pytest

from tests.hosting.lan import do_without, need
from tests.processes import ROOT
from tests.table import read_campaign, starter
from tests.web import campaigns
from tests.web.browsing import DRAWN, LAPTOP, PHONE, anew, press
from tests.web.test_gm_table import STORY
from tests.web.thumb import NEXT, Thumb

pytestmark = pytest.mark.long

RUN = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`))"""


class Audit:
    def __init__(self, source):
        self._source, self.findings = source, {}

    def __call__(self, page, where):
        if not page.evaluate("'axe' in window"):
            page.evaluate(self._source)
        page.evaluate(DRAWN)
        self.findings |= {finding: where for finding in page.evaluate(RUN) if finding not in self.findings}

    def report(self):
        return "\n".join(f"{where}: {finding}" for finding, where in self.findings.items())


@pytest.fixture
def audit():
    need("node")
    found = subprocess.run(["node", "-p", "require.resolve('axe-core')"], cwd=ROOT, capture_output=True, text=True)
    if found.returncode:
        do_without("This needs axe-core: npm install")
    return Audit(Path(found.stdout.strip()).read_text("utf-8"))


@pytest.fixture
def venue(open_venue, tmp_path):
    folder = campaigns.write(tmp_path, fixers=True)
    (folder / "campaign.yaml").write_text((folder / "campaign.yaml").read_text("utf-8") + STORY, "utf-8")
    venue = open_venue(folder, editable=True)
    venue.net.gm("post as Moth: Orchid denies a break-in.", system="afterlife")
    venue.net.gm("mail from Moth: Call me.", runner="edger")
    return venue


def test_the_audit_finds_a_button_with_no_name(venue, audit):
    tv = venue.tv()
    tv.evaluate("document.body.append(document.createElement('button'))")
    audit(tv, "the TV")
    assert "button-name" in audit.report()


def test_a_players_home(venue, audit):
    thumb = Thumb(venue, "edger", read_campaign(venue.folder, 1).world, random.Random(0))
    page = thumb.page
    for room in page.locator(".dock [data-room]").evaluate_all("(doors) => doors.map((door) => door.dataset.room)"):
        thumb.open_room(room)
        audit(page, room)
    for tab in ("scene", "world", "sheet", "log"):
        thumb.open_tab(tab)
        audit(page, tab)
    thumb.open_room("mail")
    thumb.touch(page.locator(".home-room [data-line='mail rook']"))
    audit(page, "a form")
    assert not audit.findings, audit.report()


@pytest.mark.parametrize("rules", ["cp2020", "portfolio"])  # a grid, and places
def test_a_run_on_a_phone_and_on_the_tv(open_venue, audit, rules):
    campaign = read_campaign(starter(rules), 0)
    venue = open_venue(campaign, 0)
    thumb = Thumb(venue, "edger", campaign.world, random.Random(0))
    for _ in range(30):
        if thumb.view.scene.things[1:] and thumb.view.at == "tutorial":
            break
        thumb.answer()
        thumb.follow_hint()
    assert thumb.page.locator(NEXT[-1]).count() and thumb.view.at == "tutorial"
    audit(thumb.page, "in a fort")
    for name, page in {"a laptop": venue.player(device=LAPTOP), "the TV": venue.tv(), "the GM": venue.gm()}.items():
        page.locator(".map").first.wait_for()
        audit(page, name)
    assert not audit.findings, audit.report()


def test_the_tv_and_the_page_that_asks_for_a_seat(venue, audit):
    tv = venue.tv()
    link = tv.locator(".join-code").get_attribute("data-link")
    audit(tv, "the TV")
    phone = venue.visit(link, PHONE)
    phone.get_by_label("Your own name").fill("Sam")
    for way in ("Pick one", "Import", "Make one"):
        press(phone, way)
        audit(phone, way)
    phone.get_by_label("Your runner's name").fill("Kit")
    press(phone, "Ask the GM")
    phone.get_by_text("Waiting for the GM").wait_for()
    audit(phone, "waiting")
    assert not audit.findings, audit.report()


def test_the_gms_tabs(venue, audit):
    venue.net.do("flag set angry")
    gm = venue.gm()
    drawn = {"net": ".map", "story": "text=Withdraw", "prep": ".entries .choice"}
    gm.locator(drawn["net"]).first.wait_for()
    tabs = gm.locator("button[data-tab]").evaluate_all("(tabs) => tabs.map((tab) => tab.dataset.tab)")
    assert len(tabs) >= 7
    for tab in tabs:
        anew(gm)
        gm.locator(f"button[data-tab={tab}]").click()
        gm.locator(drawn.get(tab, "main")).first.wait_for()
        audit(gm, tab)
    gm.goto(f"{gm.url.partition('?')[0]}?tab=prep&edit=fort/bank")
    gm.locator(".canvas").wait_for()
    audit(gm, "a fort's editor")
    assert not audit.findings, audit.report()

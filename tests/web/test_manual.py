"""The manual as netd serves it, and the screens' links to it."""

import re
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from netd.web import manual
from tests.processes import ROOT
from tests.web import browsing


def get(venue, path):
    with build_opener(ProxyHandler({})).open(venue.url + path) as reply:
        return reply.headers, reply.read()


def test_every_screens_link_leads_to_a_page():
    linked = re.findall(r'"(\S+\.md)"', (ROOT / "clients/web/components/help.js").read_text("utf-8"))
    assert linked
    assert set(linked) - set(manual.files()) == set()


def test_each_screen_and_tab_links_to_its_own_page(shared_venue, gm, phone):
    def page_of(screen):
        address = screen.get_by_role("link", name="Help", exact=True).get_attribute("href")
        assert b"<h1" in get(shared_venue, address)[1]
        return address.removeprefix("manual/")

    assert page_of(phone.page) == "playing/phone.md"
    for tab, page in [("Story", "running/story.md"), ("Clock", "running/table.md")]:
        browsing.anew(gm)
        gm.get_by_role("navigation", name="Screens").get_by_role("button", name=tab, exact=True).click()
        expect(gm.locator("main")).to_have_attribute("data-tab", tab.lower())
        assert page_of(gm) == page


def test_a_phone_can_follow_the_contents_and_need_not_scroll_sideways(shared_venue):
    page = shared_venue.visit(f"{shared_venue.url}manual", browsing.PHONE)
    page.locator('a[href="reference/story.md"]').click()
    expect(page.get_by_role("cell", name="flag set FLAG")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == browsing.PHONE["viewport"]["width"]


def test_pictures_are_served(shared_venue):
    name = next(each for each in manual.files() if each.endswith(".png"))
    headers, content = get(shared_venue, f"manual/{name}")
    assert (headers["Content-Type"], content) == ("image/png", (ROOT / "docs" / name).read_bytes())


@pytest.mark.parametrize("path", ["../README.md", "%2e%2e/README.md", "..%5CREADME.md", "reference", "%00", "no.md"])
def test_nothing_but_the_manual_is_served(shared_venue, path):
    with pytest.raises(HTTPError, match="404"):
        get(shared_venue, f"manual/{path}")


def test_headings_can_be_linked_to_and_a_link_out_of_the_manual_is_plain():
    html = manual.page("running/x.md", "# A <b>\n## The `GM's` lines\n[in](prep.md#a) [out](../../examples/x.py)")
    assert '<h2 id="the-gms-lines">' in html
    assert '<a href="prep.md#a">in</a> <a>out</a>' in html
    assert "<title>A &lt;b&gt;" in html

"""Working the Prep tab as a GM does: by its labels, lists and buttons."""

import re

from playwright.sync_api import expect

from tests.web.browsing import DRAWN, PATIENCE_MS, SHOWN, anew, press


def open_prep(venue, *, device=None):
    page = venue.visit(f"{venue.url}#{venue.net.net.gm_key}", device) if device else venue.gm()
    press(page, "Prep")
    return page


def click(target):
    anew(target.page)
    target.click()


def go(page, place):
    """To a page of the rail."""
    click(page.get_by_role("navigation", name="The prep").get_by_role("button", name=place).first)


def answered(page):
    """Waits until the draft shows every change."""
    page.evaluate("() => new Promise(requestAnimationFrame)")
    page.evaluate(SHOWN, [".editor[aria-busy=false] .toolbar", PATIENCE_MS])
    page.evaluate(DRAWN)


def edit(page, address, mode="Form"):
    go(page, "Everything")
    page.get_by_label("Find anything").fill(address.partition("/")[2])
    click(page.locator(f"[data-choice='{address}']"))
    answered(page)
    press(page, mode)


def new(page, plural, name):
    go(page, plural)
    click(page.get_by_role("button", name=re.compile("^New ")))
    name_it(page, name)
    expect(page.locator(".editor .title")).to_have_text(name)
    answered(page)


def name_it(page, name):
    box = page.get_by_role("dialog").get_by_role("textbox")
    box.fill(name)
    box.press("Enter")


def at(page, path):
    return page.locator(f"[data-path='{path}']")


def write(page, path, text):
    box = at(page, path).locator("input, textarea").first
    box.fill(text)
    box.blur()
    answered(page)


def choose(page, value):
    """From the list that is open."""
    dialog = page.get_by_role("dialog")
    dialog.locator("[aria-busy=false]").wait_for()
    page.evaluate(DRAWN)
    if not (choice := dialog.locator(f'[data-choice="{value}"]')).count():
        dialog.get_by_role("searchbox").fill(value)
    click(choice)


def pick(page, path, value):
    click(at(page, path).locator(".reference").first)
    choose(page, value)
    answered(page)


def add(page, path, value=None):
    click(at(page, path).get_by_role("button", name=re.compile("^Add")).last)
    if value:
        choose(page, value)
    answered(page)


def tick(page, path):
    click(at(page, path).get_by_role("checkbox"))
    answered(page)


def unfold(page, path):
    click(at(page, path).locator(".opener").first)


def save(page):
    press(page, "Save")
    expect(page.locator(".editor .who")).to_contain_text("· saved")
    answered(page)


def apply(page):
    """Gives the list that was applied."""
    go(page, "Into play")
    listed = page.locator(".changes").inner_text()
    press(page, "Apply")
    expect(page.get_by_text("The running Net has all of the prep.")).to_be_visible()
    return listed

"""A tutorial in Firefox or WebKit, by pressing what is lit. It prints what it saw, as JSON.

Firefox calls its maker's servers, so run this only where there is nothing but loopback, as its test does.
"""

import json
import shutil
import sys
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

import jackin
from tests.table import read_campaign, starter
from tests.web.browsing import DRAWN, PATIENCE_MS, SHOWN, open_venue
from tests.web.thumb import IN_REACH, LOOK, NEXT

MOST_TAPS = 120
HEAR_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
}"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class Player:
    def __init__(self, driver, venue):
        self.driver, self.seat, self.faults, self.pages = driver, venue.net.player("edger"), set(), []
        driver.set_script_timeout(PATIENCE_MS / 1000)
        driver.set_window_size(360, 640)  # each browser has a least width of its own
        driver.get(venue.net.invite("edger").link)
        self.call(HEAR_ERRORS)

    def call(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def find(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def look(self):
        self.call(SHOWN, ["main[aria-busy=false]", PATIENCE_MS])
        stamp = self.seat.look(until=jackin.SETTLED).stamp
        self.call(SHOWN, [f"main[data-stamp='{stamp}'][aria-busy=false]", PATIENCE_MS])
        self.faults |= {f"{box} scrolls sideways" for box in self.call(LOOK)["wide"]}
        self.faults |= {*self.call("() => errors"), *(each.text for each in self.find(".notice.refusal"))}
        self.pages += [each.get_property("textContent") for each in self.find(".dialog .reader")]

    def press(self, button):
        webdriver.ActionChains(self.driver, duration=0).send_keys(Keys.SHIFT).perform()  # or it is a double tap
        button.click()
        self.call(f"() => {DRAWN}")
        self.look()

    def look_around(self):
        for room in [each.get_attribute("data-room") for each in self.find(".dock [data-room]")]:
            self.press(*self.find(f".dock [data-room={room}]"))
            self.press(*self.find(".tabs [data-tab=scene]"))
        for tab in ("world", "sheet", "log"):
            self.press(*self.find(f".tabs [data-tab={tab}]"))

    def follow_hints(self):
        for _ in range(MOST_TAPS):
            if not (found := next(filter(None, map(self.find, NEXT)), None)):
                return
            if found == self.find(NEXT[-1]) and not self.call(IN_REACH, found[0]):
                self.faults.add(f"'{found[0].text}' is out of sight")
            self.press(found[0])


def main(browser, rules):
    with (
        open_venue(None, read_campaign(starter(rules), 0), 0) as venue,
        {"firefox": firefox, "webkit": webkit}[browser]() as driver,
    ):
        player = Player(driver, venue)
        player.look()
        player.look_around()
        player.follow_hints()
        view = player.seat.look()
        seen = {
            "version": driver.capabilities["browserVersion"],
            "width": player.call("() => innerWidth"),
        }
        seen |= {"faults": sorted(player.faults), "pages": player.pages, "files": [*view.files], "in": view.jacked_in}
        print(json.dumps(seen))


if __name__ == "__main__":
    main(*sys.argv[1:])

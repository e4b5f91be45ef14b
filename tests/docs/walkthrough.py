"""The guide, followed step by step on real processes, from the starter that `netd up` makes, with seeded dice.

`python -m tests.docs.walkthrough` takes the manual's pictures again.
"""

import re
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.between.webhook import open_webhook
from tests.docs.reading import Reader, Screen
from tests.processes import ROOT, Campaign
from tests.web.browsing import PHONE, TV, fill_in, open_browser
from tests.web.pointing import Hand

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
DIALOG = "[role=dialog]"
MOST_TAPS = 120  # for one run, with bad luck
MOST_TRIES = 5


class Walkthrough:
    """A method for each page of the guide. Each goes on from where the last left the campaign."""

    def __init__(self, reader, campaign):
        self.reader, self.campaign = reader, campaign

    def first_night(self):
        self.campaign.run("init", self.campaign.folder, "--seed", 1)
        self.campaign.up()
        (link,) = (each["link"] for each in self.campaign.json("seats") if each["seat"]["role"] == "gm")
        self.gm = self.reader.open(link, LAPTOP)
        self.seat_a_player()
        self.play_the_practice_run()
        self.work_the_clock()

    def seat_a_player(self):
        gm = self.gm
        gm.see("First steps", "Show the code")
        gm.picture("first-steps")
        with gm.page.expect_popup() as opened:
            gm.press("Open the table's screen")
        opened.value.set_viewport_size(TV["viewport"])
        self.tv = Screen(self.reader, opened.value)
        gm.press("Show the code")
        phone = self.phone = self.reader.open(gm.page.locator(".cards a[target]").first.inner_text(), PHONE)
        phone.type("Your own name", "Sam")
        phone.press("Make one", "Pick one")
        phone.pick("Edger")
        phone.press("Ask the GM")
        gm.see("Agree")
        gm.picture("seats")
        gm.press("Agree")
        phone.see("Jobs", "Mail", "Boards", "Shop", "Loadout", "Files", "Fence")
        phone.picture("phone-home")
        phone.press("World", "Log", "Deck")
        phone.tick("Buzz when it is my move")
        phone.click(phone.button("Home"))

    def deal(self, verb):
        """With the job that asks for the Prize."""
        phone = self.phone
        phone.press("Jobs")
        phone.click(phone.within(".card", "Prize").button(verb))
        phone.click(phone.page.get_by_label("Back", exact=True))

    def play_the_practice_run(self):
        gm, phone = self.gm, self.phone
        self.deal("Accept")
        phone.press("Jack in")
        phone.see("Your move")
        self.hold_up_a_runner()
        phone.press("Enter The Sandbox")
        phone.shows("1 of 5")
        self.follow_hints(until="4 of 5")
        phone.picture("phone")
        self.tv.picture("table")
        gm.press("As they see it", "Nothing hidden")
        gm.shows("Watchdog")
        gm.picture("watching")
        self.follow_hints(until="Jacked out")
        self.deal("Deliver")
        phone.shows("2,750eb")

    def hold_up_a_runner(self):
        gm, phone = self.gm, self.phone
        gm.press("Allow 3")
        gm.shows("3 left")
        fill_in(phone.page, "Type an order", "wait 60")
        gm.shows("The ration is spent")
        phone.press("Stop")
        gm.press("Lift the ration")
        phone.shows("Your move")
        gm.press("Pause")
        phone.shows("Paused by the GM")
        gm.press("Net")
        gm.click(gm.button("Edger"))
        gm.click(gm.button("Mark away"))
        phone.press("I'm back")
        phone.shows("Paused by the GM")
        gm.press("Resume")
        phone.shows("Your move")

    def follow_hints(self, until):
        phone, page = self.phone, self.phone.page
        for _ in range(MOST_TAPS):
            expect(page.locator("main > .status")).to_contain_text(re.compile("Your move|Jacked out"))
            self.shut_any_page()
            if page.get_by_text(until).count():
                return
            before = page.locator("main").get_attribute("data-stamp")
            phone.click(page.locator(".dock button.lit"))
            expect(page.locator("main")).not_to_have_attribute("data-stamp", before)
        raise AssertionError(f"The hints never led to '{until}'.")

    def shut_any_page(self):
        """A file that has been read, or the summary of a run."""
        self.phone.settle()
        while (done := self.phone.page.locator(".dialog .go")).count():
            self.phone.click(done)

    def work_the_clock(self):
        gm = self.gm
        gm.see("Undo")
        gm.press("Clock")
        gm.tick("Ask me before a lethal hit")
        gm.type("Skip to a time, or by a length", "2h")
        gm.press("Jump")
        expect(gm.page.locator("main > header")).to_contain_text("22:0")

    def new(self, kinds, button, name):
        self.gm.press(kinds, button)
        self.gm.page.locator(DIALOG).get_by_role("textbox").fill(name)
        self.gm.press("Make it")
        self.gm.shows("· not saved")

    def save(self):
        self.gm.press("Save")
        self.gm.shows("· saved")

    def apply(self, latest):
        self.gm.click(self.gm.page.locator(".to-apply", has_text="to apply"))
        self.gm.within(".changes").shows(latest)
        self.gm.press("Apply")
        self.gm.shows("The running Net has all of the prep.")

    def forts(self):
        gm, hand = self.gm, Hand(self.gm.page)
        gm.press("Prep")
        self.new("Forts", "New fort", "Rosa's Clinic")
        tools, panel = gm.within("[role=toolbar]"), gm.within("[aria-label=Selection]")
        tools.press("Wall")
        hand.drag("h2", "h4")
        tools.press("Erase")
        hand.drag("h2", "h4")
        tools.press("Select", "ICE")
        panel.pick(self.reader.named("Watchdog"))
        hand.tap("e4")
        tools.press("File")
        hand.tap("f3")
        gm.type("Name", "Implant records")
        gm.type("Text", "Moth: two ribs. Viper: a new face.")
        gm.picture("fort")

        gm.press("Form")
        expect(gm.page.get_by_label(f"{self.reader.named('City')}: Night City")).to_be_visible()
        gm.click(gm.page.get_by_label(f"{self.reader.named('Owner')}: Not set"))
        gm.page.locator(DIALOG).get_by_role("textbox").fill("Mama Rosa")
        gm.press("Use it")
        self.save()
        gm.press("Odds")
        gm.set("Runner", "Edger")
        gm.set("Goal", "Best file")
        gm.press("Test the fort")
        gm.shows("A typical run takes")
        gm.picture("odds")
        self.apply("Rosa's Clinic")
        gm.see("All is in play", "Runners", "Cities")

        gm.press("Generate a fort")
        gm.type("Name", "Pawn Shop")
        gm.set("City", "Tokyo")
        gm.set("Rating", "grey")
        gm.within(".page").press("Generate")
        expect(gm.page.locator(".editor .title").first).to_have_text("Pawn Shop")

    def pop_ups(self):
        gm = self.gm
        gm.press("Prep", "Make a pop-up")
        gm.type("Name", "Night Market")
        gm.set("City", "Night City")
        gm.within(".page").see("Fort")
        gm.set("When", self.reader.named("Every day"))
        gm.type("At", "23:00")
        gm.set_length("For", 10, "minutes")
        gm.set("By", self.reader.named("The game's calendar"))
        gm.set("Who learns its address", self.reader.named("Every player's runner"))
        gm.tick("They also learn when it opens")
        gm.shows("Every night at 23:00, for 10 minutes")
        gm.picture("pop-up")
        gm.press("Make the pop-up")
        gm.shows("Night Market is a pop-up.")
        gm.see("Flows")

        gm.press("Clock")
        market = gm.under("Timeline").within(".moment", "Night Market")
        market.press("Advance to it")
        market.shows("closes in 10 minutes")
        market.part.evaluate("(row) => row.scrollIntoView({block: 'center'})")
        gm.picture("timeline")
        controls = gm.under("Pop-up")
        controls.part.get_by_role("combobox").select_option(label="Night Market")
        for button, outcome in (
            ("Extend", "closes in 11 minutes"),
            ("Close", "opens in"),
            ("Open", "closes in 1 minute"),
        ):
            controls.press(button)
            market.shows(outcome)

    def jobs(self):
        gm = self.gm
        gm.press("Prep")
        self.new("Jobs", "New job", "House call")
        gm.under("Goal").set("Deliver", "Implant records")
        gm.type("Pays", "900")
        gm.type("Patron", "Odile")
        gm.type("Text", "Rosa writes down who has had what put in. I would like to read it.")
        gm.set("Board", self.reader.named("The Switchboard"))
        gm.within(".summary").shows("900")
        self.save()
        gm.picture("job")

        self.new("Triggers", "New trigger", "Rosa finds out")
        gm.set("When", self.reader.named("a runner copies a file"))
        gm.set("Narrow it down", "System")
        gm.set("System", "Rosa's Clinic")
        action = self.add_action('mail "‹text›" to ‹runner›')
        action.type("Text", "I know what you took, {runner}.")
        action.fill_slot(self.reader.named("That runner"))
        self.add_action("make ‹system› one step harder to break into").fill_slot("Rosa's Clinic")
        gm.set_length("After", 2, "days")
        gm.see("Repeat", "Packs and adventures")
        self.save()
        gm.picture("trigger")
        self.apply("Rosa finds out")

        gm.press("Story map")
        gm.part.get_by_label("How many playtests").select_option("4")
        gm.press("Playtest")
        gm.shows("4 playtests. A typical one")
        gm.picture("story-map")
        self.steer_the_story()

    def add_action(self, words):
        gm = self.gm
        gm.press("Add an action")
        gm.within(DIALOG).pick(self.reader.named(words))
        return gm.within(".fresh")

    def steer_the_story(self):
        gm = self.gm
        errand = ("bot", "--job", "house-call", "--runner", "edger")  # in a player's place
        assert any(self.campaign.attempt(*errand).returncode == 0 for _ in range(MOST_TRIES))
        gm.within("header").press("Story")
        pending = gm.under("Pending").within("[role=group]", "Rosa's Clinic one step harder")
        pending.see("Cancel")
        gm.see("Heat", "Make something happen")
        gm.picture("story")
        pending.press("Fire now")
        self.phone.shows("I know what you took, Edger.")

    def between_games(self):
        gm = self.gm
        gm.press("Campaign", "End the game night", "End the night", "Seats")
        gm.under("Recap").press("For the players")
        gm.within(DIALOG).shows("Implant records")
        gm.page.keyboard.press("Escape")

        gm.press("Clock")
        week = gm.under("Between games")
        week.part.get_by_label("City to open").select_option(label=self.reader.named("Night City"))
        week.shows("Only these are open")
        week.set("The calendar runs", self.reader.named("As fast as real time"))
        expect(week.field("Lethal hits land")).not_to_be_checked()
        gm.under("Pace").press("Downtime")
        week.shows("It is downtime")
        gm.picture("downtime")

        gm.press("Campaign")
        with open_webhook() as chat:
            news = gm.under("Notifications")
            news.type("Address", chat.url)
            news.set("It is told", "What the main party knows")
            news.press("Add it", "Send a trial")
            assert chat.next()["message"]
            self.campaign.attempt("bot", "--job", "drawbridge", "--runner", "juno")  # a player, in the week
            digest = gm.under("Digest")
            digest.shows("Juno")
            gm.picture("digest")
        digest.set("Showing", "What the main party knows")
        with gm.page.expect_download() as saved:
            digest.press("Save as Markdown")
        assert "Juno" in saved.value.path().read_text("utf-8")
        gm.press("Clock", "Table")
        week.shows("once you set the pace to Downtime")

    def trouble(self):
        gm, phone, state = self.gm, self.phone, self.gm.within("header .who")
        state.see("Nobody is jacked in")
        gm.click(gm.button("Campaign"))
        gm.press("Back up now")
        gm.shows("made by you")
        with gm.page.expect_download():
            gm.press("Download")

        self.shut_any_page()
        phone.click(phone.button("Jack in"))
        state.see("Waiting for")
        gm.press("Undo")
        state.see("Held")
        gm.press("Redo", "History")
        gm.picture("history")
        gm.press("Go back to just before this")
        phone.shows("At home in")
        gm.press("Resume")
        phone.click(phone.button("Jack in"))
        state.see("Waiting for")
        gm.click(gm.button("Pause"))
        state.see("Paused")
        gm.press("Resume", "Allow 3")
        state.shows("3 left")
        for left in ("2 left", "1 left", self.reader.named("The ration is spent")):
            phone.click(phone.button("Wait a turn"))
            state.shows(left)
        gm.press("Lift the ration", "Mark away")
        phone.press("I'm back")
        gm.press("Seats")
        seat = gm.within(".seat", "Edger")
        seat.press("Link")
        expect(seat.part.get_by_label("QR code of the link")).to_be_visible()
        seat.see("Revoke")

        gm.press("Prep")
        gm.see("All is in play")
        gm.within("header").press("Story")
        gm.press("Why?")
        gm.within(DIALOG).shows("It has not fired.")
        gm.page.keyboard.press("Escape")
        gm.press("Campaign")
        gm.within("[role=group]", "made by you").press("Restore")
        gm.press("Restore it")
        gm.shows("made before a restore")
        phone.shows("Jacked out")


PAGES = {
    Walkthrough.first_night: ["guide/first-night.md", "playing/phone.md"],
    Walkthrough.forts: ["guide/forts.md"],
    Walkthrough.pop_ups: ["guide/pop-ups.md"],
    Walkthrough.jobs: ["guide/jobs.md"],
    Walkthrough.between_games: ["guide/between-games.md"],
    Walkthrough.trouble: ["guide/trouble.md"],
}


def follow_guide(browser, album):
    with (
        tempfile.TemporaryDirectory(prefix="my-net-") as empty,
        closing(Campaign(Path(empty))) as campaign,
        closing(Reader(browser.chromium, album)) as reader,
    ):
        walkthrough = Walkthrough(reader, campaign)
        for follow, pages in PAGES.items():
            with reader.reading(*pages):
                follow(walkthrough)
        campaign.run("down")


if __name__ == "__main__":
    with open_browser() as browser:
        follow_guide(browser, ROOT / "docs" / "images")

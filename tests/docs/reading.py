"""Someone who works netd's screens with only a page of the guide in hand.

The guide puts the screens' own words in bold. A reader may use no label that the page has not named, and must have met
all that it names before turning to the next. So the guide fails its test when either it or a screen changes alone.
"""

import io
import re
from contextlib import contextmanager

from PIL import Image
from playwright.sync_api import expect

from tests.processes import ROOT
from tests.web.browsing import DRAWN, PATIENCE_MS, anew, press_all

BOLD = re.compile(r"\*\*(.+?)\*\*")
PICTURE = re.compile(r"images/([\w-]+)\.png")
SETTLED = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  do await frame().then(frame); while (document.querySelector("[aria-busy=true]"));
}"""
COLOURS = 256  # enough for the screens, and a third of the size


class Reader:
    def __init__(self, chromium, album):
        """Pictures go in the folder `album`."""
        self._chromium, self.album = chromium, album
        self.complaints, self._devices = [], []
        self._text, self._met = "", set()

    @contextmanager
    def reading(self, *pages):
        self._text = " ".join(word for page in pages for word in (ROOT / "docs" / page).read_text("utf-8").split())
        self._met = set()
        yield
        assert not (unmet := set(BOLD.findall(self._text)) - self._met), f"{pages}: never met {unmet}"
        assert not (lacking := [each for each in PICTURE.findall(self._text) if not self.path(each).exists()]), lacking
        assert not self.complaints

    def named(self, label):
        assert f"**{label}**" in self._text, f"The page does not name '{label}'."
        self._met.add(label)
        return label

    def path(self, picture):
        return self.album / f"{picture}.png"

    def open(self, link, device):
        self._devices.append(self._chromium.new_context(**device, locale="en-GB", reduced_motion="reduce"))
        screen = Screen(self, self._devices[-1].new_page())
        screen.page.goto(link)
        return screen

    def close(self):
        for device in self._devices:
            device.close()


class Screen:
    """A page, or a part of one. A label must be in bold in the guide, but a value that is typed or picked need not."""

    def __init__(self, reader, page, part=None):
        self.reader, self.page, self.part = reader, page, part or page
        if not part:
            page.set_default_timeout(PATIENCE_MS)
            page.on("pageerror", lambda error: reader.complaints.append(error.stack))

    def within(self, selector, words=None):
        return Screen(self.reader, self.page, self.part.locator(selector, has_text=words).first)

    def under(self, heading):
        """The innermost part that has this heading."""
        title = self.page.get_by_text(self.reader.named(heading), exact=True)
        return Screen(self.reader, self.page, self.part.locator("section, aside, [role=group]", has=title).last)

    def settle(self):
        self.page.evaluate(SETTLED)
        self.page.evaluate(DRAWN)

    def click(self, target):
        anew(self.page)
        target.click()
        self.settle()

    def button(self, words):
        """The one that says just this, or else the first that begins with it."""
        buttons = self.part.locator("button:visible")
        begins = buttons.filter(has_text=re.compile(rf"^\s*{re.escape(words)}"))
        begins.first.wait_for()
        whole = buttons.filter(has_text=re.compile(rf"^\s*{re.escape(words)}\s*\d*$"))
        return (whole if whole.count() else begins).first

    def press(self, *labels):
        for label in labels:
            self.click(self.button(self.reader.named(label)))

    def pick(self, words):
        """From the list that is open."""
        self.settle()
        if (search := self.part.locator("input[type=search]:visible")).count():
            search.last.fill(words)
        choices = self.part.locator("[data-choice]:visible", has_text=words)
        choices.first.wait_for()
        self.page.evaluate(DRAWN)
        whole = choices.filter(has=self.page.get_by_text(words, exact=True))
        self.click((whole if whole.count() else choices).first)

    def field(self, label):
        return self.part.get_by_label(self.reader.named(label), exact=True).locator("visible=true").first

    def type(self, label, text):
        (field := self.field(label)).fill(text)
        field.blur()
        self.settle()

    def set(self, label, value):
        """A menu, or a field that opens a list."""
        name = re.compile(rf"^{re.escape(self.reader.named(label))}(:|$)")
        field = self.part.get_by_label(name).and_(self.page.locator("select, .reference")).first
        if field.evaluate("(node) => node.tagName") == "SELECT":
            field.select_option(label=value)
            self.settle()
        else:
            self._choose(field, value)

    def fill_slot(self, value):
        """The one in a sentence that opens a list."""
        self._choose(self.part.locator(".reference"), value)

    def _choose(self, field, value):
        self.click(field)
        Screen(self.reader, self.page, self.page.get_by_role("dialog")).pick(value)

    def set_length(self, label, amount, unit):
        self.type(label, str(amount))
        self.part.get_by_label(f"{label}: unit").select_option(label=unit)
        self.settle()

    def tick(self, label):
        if not (box := self.field(label)).is_checked():
            self.click(box)
        expect(box).to_be_checked()

    def see(self, *labels):
        for label in labels:
            self.shows(self.reader.named(label))

    def shows(self, words):
        expect(self.part.get_by_text(words).locator("visible=true").first).to_be_visible()

    def picture(self, name):
        press_all(self.page, "[aria-label=Dismiss]")
        self.page.mouse.move(0, 0)
        self.settle()
        taken = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
        small = taken.quantize(COLOURS, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        small.save(self.reader.path(name), optimize=True)

"""A player who only taps. They find each order by the screen's own controls, and note whatever is amiss on the way."""

import json
import re

from netwire.v1.view_pb2 import Blank, Offer
from tests.rulesets.test_offers import CRON, ENGLISH, JOINED
from tests.web.browsing import DRAWN, SMALL_PHONE, Phone, anew, point_of

# All that can be read, folded or not, and whether anything scrolls sideways that should not.
LOOK = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = new Set();
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement.closest("datalist, noscript")) texts.add(walker.currentNode.data);
  }
  const boxes = document.querySelectorAll("html, .dock, .sheet, .contents, .parts, .feed, .gauges, .tabs, header");
  const wide = [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1);
  return { texts: [...texts], wide: wide.map((box) => box.className || box.tagName) };
}"""
IN_REACH = """(button) => {
  const box = button.getBoundingClientRect();
  return [box.top + 2, box.top + 30].every((y) => button.contains(document.elementFromPoint(box.x + box.width / 2, y)));
}"""
# One who follows the hints taps the first of these that is there.
NEXT = (".confirm .danger", ".dialog .go", ".question button.primary", ".tabs .lit", ".dock button.lit")
OWN_CONTROLS = ("say", "stop", "back")


def kind_of(offer):
    return Blank.Kind.Name(offer.blank.form) if offer.HasField("blank") else ""


def touchable(view):
    """The offers that must have a button. Those to buy whatever is typed are in the shop, ware by ware."""
    return [
        offer
        for offer in view.offers
        if offer.group != Offer.TYPED
        and offer.line not in OWN_CONTROLS
        and not (offer.group == Offer.SHOP and offer.blank.choices and not offer.blank.details)
    ]


class Thumb(Phone):
    def __init__(self, venue, runner, world, rng, device=SMALL_PHONE):
        super().__init__(venue, runner, device=device)
        self.rng, self.faults, self.blanks, self.spent, self.pages = rng, set(), set(), 0, []
        self._ids = {*world.catalogue, *world.ldls, *world.forts, *world.flows}
        self._refused = 0
        self.view = self.caught_up()

    def touch(self, target, **options):
        """Opens the rows that something is folded away in, taps it, and waits for the page to be drawn."""
        while (shut := target.locator("xpath=ancestor::details[not(@open)]/summary")).count():
            anew(self.page)
            shut.first.tap()
        anew(self.page)
        target.tap(**options)
        self.page.evaluate(DRAWN)

    def inspect(self):
        view, seen = self.view, self.page.evaluate(LOOK)
        self._ids |= {each.id for each in (*view.scene.things, *view.scene.places, *view.shop)} | {*view.files}
        self._ids |= {word for offer in view.offers for word in (*offer.line.split(), *offer.blank.choices)}
        self.faults |= {f"{box} scrolls sideways" for box in seen["wide"]}
        for text in seen["texts"]:
            raw = [word for word in JOINED.findall(text) if "_" in word or word in self._ids]
            if CRON.search(text) or not all(map(ENGLISH.fullmatch, raw)):
                self.faults.add(f"a raw id or a cron line in '{text}'")

    def commit(self, button, **options):
        """Taps what gives an order, agrees to any question about it, and reads any page that it opens."""
        before, page = self.view, self.page
        self.inspect()
        shown = button.evaluate("(node) => [node.textContent, node.querySelector('.price')?.textContent]")
        running = page.locator(".gauges .low").count()  # a call that is being paid for
        self.touch(button, **options)
        if (agree := page.locator(".confirm .danger")).count():
            assert self.seat.view.cursor == before.cursor, "it asks first"
            self.touch(agree)
        page.locator("main[aria-busy=false]").wait_for()
        self.view = view = self.caught_up()
        late = [event.text for event in self.seat.events("refused")[self._refused :]]  # when its turn came
        refusals, self._refused = page.locator(".notice.refusal").all_inner_texts() + late, self._refused + len(late)
        self.faults |= {f"'{shown[0]}' was refused: {text}" for text in refusals}
        assert refusals or view.stamp != before.stamp, f"'{shown[0]}' did nothing"
        if (paid := before.money - view.money) > 0 and not running:
            self.spent += paid
            price, *rate = re.sub(r"[^\d. ]", "", shown[1] or "0").split(" ")
            if not rate[1:] and abs(float(price) - paid) > 0.005:
                self.faults.add(f"'{shown[0]}' took {paid:g}")
        if page.locator(".dialog .reader").count():
            self.inspect()
            self.pages.append(page.locator(".dialog").inner_text())
            self.touch(page.locator(".dialog .go"))
        return view

    def answer(self):
        while self.view.HasField("question"):
            self.commit(self.page.locator(".question button.primary"))

    def follow_hint(self):
        """Taps only what is lit, which must be in sight with no scrolling once the right tab is open."""
        if (tab := self.page.locator(".tabs .lit")).count():
            self.touch(tab)
        lit = self.page.locator(".dock button.lit")
        assert lit.count() == 1, f"The hint has no button: {self.view.scene.hint}"
        if not lit.evaluate(IN_REACH):
            self.faults.add(f"the button is out of sight for the hint '{self.view.scene.hint}'")
        return self.commit(lit)

    def open_tab(self, tab):
        if self.page.locator("main").get_attribute("data-tab") != tab:
            self.touch(self.page.locator(f".tabs [data-tab={tab}]"))

    def open_room(self, room):
        if self.page.locator("main").get_attribute("data-tab") == room:
            return True
        self.open_tab("sheet" if self.view.jacked_in else "scene")
        if there := (door := self.page.locator(f"[data-room={room}]:visible")).count():
            self.touch(door)
        return bool(there)

    def _places(self, offer, system):
        """Goes to each place in turn where a player would look for an offer, and names its part of the page."""
        page = self.page
        if system:
            self.open_tab("world")
            page.get_by_label("Destination").select_option(system)
            page.evaluate(DRAWN)
            yield ".planner"
        room = "boards" if offer.thing.startswith("board-") else Offer.Group.Name(offer.group).lower()
        if offer.group not in (Offer.SCENE, Offer.SESSION) and self.open_room(room):
            yield ".home-room"
            for counter in page.locator(".counters button").all():
                self.touch(counter)
                yield ".home-room"
        self.open_tab("scene")
        if page.locator(".picked").count():
            self.touch(page.get_by_label("Back to all orders"))
        yield ".dock"
        for part in (".dock", ".stage"):
            if (thing := page.locator(f"{part} [data-thing={json.dumps(offer.thing)}]:visible")).count():
                self.touch(thing.first)
                yield ".picked"
                break
        self.open_tab("sheet")
        yield ".sheet"

    def give(self, offer):
        kind, line, blank = kind_of(offer), offer.line, offer.blank
        charted = {each.id for each in self.view.chart.systems}
        system = next((each for each in (*offer.route[-1:], offer.goal) if each in charted and not kind), "")
        if kind == "SYSTEM":
            system = self.rng.choice(blank.choices)
            line = f"{line} {system}"
        form = "[data-blank]" if kind not in ("", "SYSTEM") else ":not([data-blank])"
        wanted = f"button[data-line={json.dumps(line)}]{form}:enabled"
        found = (self.page.locator(f"{part} {wanted}").first for part in self._places(offer, system))
        button = next((each for each in found if each.count()), None)
        assert button, f"'{offer.label}' has no button"
        self.blanks.add(kind)
        if kind in ("", "SYSTEM"):
            return self.commit(button)
        self.touch(button)
        if kind == "SQUARE":
            return self.commit(self.page.locator(".map[role=application]"), position=point_of(self.page, blank.example))
        for index, part in enumerate(blank.parts or [blank]):
            self._fill(self.page.locator(".dialog .part-of").nth(index), part)
        go = self.page.locator(".dialog .go")
        assert go.is_enabled(), f"'{offer.label}' cannot be filled in"
        return self.commit(go)

    def _fill(self, control, blank):
        if blank.form == Blank.LIST:
            if blank.choices:
                self.touch(control.locator("[aria-label^=Fewer]:enabled").first)
                self.touch(control.locator("[aria-label^=More]:enabled").last)
        elif blank.choices:
            choices = control.locator(".choice:enabled")
            self.touch(choices.nth(self.rng.randrange(choices.count())))
        elif blank.kind == Blank.NUMBER:
            self.touch(control.locator("[aria-label^=More]"))
        else:
            control.locator("[name=value]").fill(blank.example)
            self.page.evaluate(DRAWN)

    def buy(self, ware, deal):
        assert self.open_room("shop")
        if (counters := self.page.locator(".counters button")).count():
            self.touch(counters.first)
        if (search := self.page.get_by_label("Search the shop")).count():
            search.fill(ware.name)
        self.touch(self.page.locator(f".home-room [data-choice={json.dumps(ware.id)}]"))
        return self.commit(self.page.locator(f".dialog [data-line={json.dumps(deal.line)}]"))

    def caught_up(self):
        super().caught_up()
        self.page.evaluate(DRAWN)
        return self.seat.look(chart=True)

"""Working the map editors with a mouse or a finger."""

from netd.core.squares import xy
from tests.web.browsing import CELL, PATIENCE_MS, SHOWN, anew

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True}


class Hand:
    """It points at a square, at what has a `data-target`, or at a pixel. With `finger`, its touches are real ones."""

    def __init__(self, page, *, finger=False):
        self.page, self.panel = page, page.get_by_role("region", name="Selection")
        self._screen = page.context.new_cdp_session(page) if finger else None

    def rest(self):
        self.page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        self.page.evaluate(SHOWN, [".map-editor[aria-busy=false] .canvas > *", PATIENCE_MS])

    def _press(self, target):
        anew(self.page)
        (target.tap if self._screen else target.click)()
        self.rest()

    def take(self, tool, choice=""):
        self._press(self.page.get_by_role("toolbar", name="Tools").get_by_role("button", name=tool, exact=True))
        if choice:
            self._press(self.panel.locator(f"[data-choice='{choice}']"))

    def press(self, name):
        self._press(self.panel.get_by_role("button", name=name, exact=True))

    def pixel(self, spot):
        if not isinstance(spot, str):
            return spot
        if (ground := self.page.locator(".canvas .ground")).count():
            box = ground.bounding_box()
            side = box["width"] / int(ground.get_attribute("width")) * CELL
            return tuple(box[axis] + (count + 0.5) * side for axis, count in zip("xy", xy(spot), strict=True))
        shape = self.page.locator(f".canvas [data-target='{spot}']")
        box = (grip.first if (grip := shape.locator(".grip")).count() else shape).bounding_box()
        is_room = shape.get_attribute("class") == "room"  # whose things lie below its name
        return box["x"] + box["width"] / 2, box["y"] + (12 if is_room else box["height"] / 2)

    def touch(self, kind, *pixels):
        points = [{"x": x, "y": y} for x, y in pixels]
        self._screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def down(self, spot):
        self.rest()
        if self._screen:
            self.touch("Start", self.pixel(spot))
        else:
            self.page.mouse.move(*self.pixel(spot))
            self.page.mouse.down()

    def to(self, spot):
        """In one leap, as the fastest drag would go."""
        self.touch("Move", self.pixel(spot)) if self._screen else self.page.mouse.move(*self.pixel(spot))

    def up(self):
        self.touch("End") if self._screen else self.page.mouse.up()
        self.rest()

    def drag(self, first, *others):
        self.down(first)
        for spot in others:
            self.to(spot)
        self.up()

    def tap(self, spot):
        self.drag(spot)

"""A Net in memory behind the real web gateway, and Chromium pages at its seats."""

import json
import shutil
import socket
from collections import defaultdict
from contextlib import ExitStack, contextmanager

import trio
from playwright.sync_api import expect, sync_playwright

import jackin
from netd import web
from netd.core.squares import xy
from netd.keeper import generating, prep
from netd.keeper.joining import Joining
from tests import table

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# What is folded away or beyond an edge comes in the frame after the rest.
DRAWN = "new Promise((done) => requestAnimationFrame(() => setTimeout(requestAnimationFrame, 0, done)))"
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 560}}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
TV = {"viewport": {"width": 1280, "height": 720}}
BUILDS = ("chromium-headless-shell", "chromium", "chromium-browser")  # the first is much the lightest
CELL = 40  # the side of a square, in the units of a map
PATIENCE_MS = 60_000  # only so that a hang fails

# Playwright's own waits look only now and then. This one looks at every frame.
SHOWN = """([selector, patience]) => new Promise((resolve, reject) => {
  const look = () => (document.querySelector(selector) ? resolve() : requestAnimationFrame(look));
  setTimeout(reject, patience, `${selector} never came.`);
  look();
})"""

expect.set_options(timeout=PATIENCE_MS)


class Browser:
    """Chromium. A page that is done with is blanked and kept for the next test, since a new one costs a process."""

    def __init__(self, chromium):
        self.chromium = chromium
        self._spare = defaultdict(list)  # by device

    @contextmanager
    def open_page(self, device, **listeners):
        spare = self._spare[str(device)]
        page = spare.pop() if spare else self.chromium.new_page(**device)
        page.set_default_timeout(PATIENCE_MS)
        page.emulate_media(reduced_motion="reduce")
        for event, listener in listeners.items():
            page.on(event, listener)
        try:
            yield page
        finally:
            page.goto("about:blank")
            for event, listener in listeners.items():
                page.remove_listener(event, listener)
            spare.append(page)


def find_chromium():
    return next(filter(None, map(shutil.which, BUILDS)), None)


@contextmanager
def open_browser():
    with sync_playwright() as playwright:
        options = ["--disable-gpu", "--disable-software-rasterizer"]
        yield Browser(playwright.chromium.launch(executable_path=find_chromium(), args=options))


class Venue:
    def __init__(self, net, browser, listener, folder):
        self.net, self.browser, self.folder = net, browser, folder
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        self.complaints = []  # errors and alerts from a page's script, and anything that it fetches from elsewhere
        self.pages = ExitStack()
        self._listener = listener
        self.open_gateway()

    def open_gateway(self):
        def follow(*arguments):
            return net.keeper.followers.follow(*arguments)  # of whichever keeper is running by then

        async def serving(task_status):
            with trio.CancelScope() as self._scope:
                await web.serve([self._listener], net.wire, net.address, follow, task_status=task_status)
            self._closed.set()

        net, self._closed = self.net.net, trio.Event()
        net.keeper.gm.web = self.url
        if self.folder:
            joining = Joining(self.folder, net.keeper, lambda: net.read_prep())
            maker = generating.service(self.folder, net.keeper, lambda: net.read_prep())
            editors = prep.service(self.folder, net.keeper.game)
            net.wire.services[net.address] = net.keeper.service(editors, maker, joining.for_gm())
            net.wire.services[net.address] |= joining.service()
        self.net.run(self.net.nursery.start, serving)

    def close_gateway(self):
        async def closing():
            self._scope.cancel()
            await self._closed.wait()

        self.net.run(closing)

    def visit(self, link, device, heard=None):
        """A page at a link. `heard` collects the WebSocket messages sent to it."""

        def accept(dialog):
            if dialog.type != "beforeunload":
                self.complaints.append(dialog.message)
            dialog.accept()

        listeners = {
            "dialog": accept,
            "pageerror": lambda error: self.complaints.append(error.stack),
            "request": lambda request: request.url.startswith(self.url) or self.complaints.append(request.url),
        }
        if heard is not None:
            listeners["websocket"] = lambda socket: socket.on("framereceived", lambda frame: heard.append(frame))
        page = self.pages.enter_context(self.browser.open_page(device, **listeners))
        page.goto(link)
        return page

    def player(self, runner="edger", device=PHONE, *, program="", real_dice=None, **options):
        return self.visit(self.net.invite(runner, program=program, real_dice=real_dice).link, device, **options)

    def tv(self, party="", **options):
        return self.visit(self.net.invite(party=party).link, TV, **options)

    def gm(self, **options):
        return self.visit(f"{self.url}#{self.net.net.gm_key}", LAPTOP, **options)


@contextmanager
def open_venue(browser, campaign, seed=1, *, editable=False):
    """With `editable`, the campaign is a folder that the GM's editors write to."""
    with table.open_net(campaign, seed) as net, socket.create_server(("127.0.0.1", 0)) as listener:
        if editable:
            net.net.read_prep = lambda: table.read_campaign(campaign, seed)
        venue = Venue(net, browser, listener, campaign if editable else None)
        with venue.pages:
            yield venue
        assert not venue.complaints


class Phone:
    """A player's page, beside the same seat as the SDK sees it."""

    def __init__(self, venue, runner, **options):
        self.page = venue.player(runner, **options)
        self.seat = venue.net.player(runner)

    def caught_up(self):
        """The view, once the clock has done all that it can and the page shows that."""
        view = self.seat.look(until=jackin.SETTLED)
        self.page.evaluate(SHOWN, [f"main[data-stamp='{view.stamp}'][aria-busy=false]", PATIENCE_MS])
        return view

    def offer(self, line):
        return self.page.locator(f".dock button[data-line={json.dumps(line)}]").first

    def tap(self, target, **options):
        """Taps something that gives an order, and returns the view that follows."""
        self.caught_up()
        anew(self.page)
        unfolded(target).tap(**options)
        self.seat.look(until=jackin.CHANGED)
        return self.caught_up()

    def turn_to(self, tab):
        if self.page.locator("main").get_attribute("data-tab") != tab:
            anew(self.page)
            self.page.locator(f"button[data-tab={tab}]").tap()
            self.page.evaluate(SHOWN, [f"main[data-tab={tab}]", PATIENCE_MS])


def anew(page):
    """Makes the next tap one of its own. A test is so fast that it would often pass for half of a double tap."""
    page.keyboard.press("Shift")


def answer(page, verb):
    """Presses a button of the dialog that asks for a confirmation, and gives the dialog's words."""
    dialog = page.get_by_role("dialog")
    words = dialog.inner_text()
    anew(page)
    dialog.get_by_role("button", name=verb, exact=True).click()
    expect(dialog).to_have_count(0)
    return words


def press(page, name):
    anew(page)
    page.get_by_role("button", name=name, exact=True).click()


def press_all(page, *selectors):
    """Presses those buttons that are there, and returns once the page has been drawn again."""
    script = "(buttons) => (buttons.forEach((button) => button.click()), new Promise(requestAnimationFrame))"
    anew(page)
    page.locator(", ".join(selectors)).evaluate_all(script)
    anew(page)


def fill_in(page, label, text):
    field = page.get_by_label(label, exact=True)
    field.fill(text)
    field.press("Enter")


def give(gm, line, value):
    """One of the GM's orders that has a blank."""
    anew(gm)
    unfolded(gm.locator(f"[data-line='{line}']")).click()
    form = gm.locator(".offer.open form")
    form.wait_for()
    if form.locator("[name=value]").count():
        form.locator("[name=value]").fill(value)
    else:
        if form.locator("[name=search]").count():
            form.locator("[name=search]").fill(value.replace("-", " ").split()[0])
        anew(gm)
        form.locator(f"[data-choice='{value}']").click()
    anew(gm)
    form.locator(".go").click()
    expect(form).to_have_count(0)


def unfolded(target):
    """Opens the rows that something is folded away in."""
    target.wait_for(state="attached")
    while (shut := target.locator("xpath=ancestor::details[not(@open)]/summary")).count():
        anew(target.page)
        shut.first.click()
    return target


def point_of(page, square):
    """The middle of a square, in pixels from the corner of the page's grid."""
    grid = page.locator(".map[role=application]")
    frame, ground = grid.bounding_box(), grid.locator(".ground").bounding_box()
    side = ground["width"] / (int(grid.locator(".ground").get_attribute("width")) / CELL)
    return {
        axis: ground[axis] - frame[axis] + (count + 0.5) * side for axis, count in zip("xy", xy(square), strict=True)
    }

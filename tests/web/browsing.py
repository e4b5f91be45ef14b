"""A Net in memory behind the real web gateway, and Chromium pages at its seats."""

import json
import socket
from contextlib import contextmanager

import trio
from playwright.sync_api import expect

import jackin
from netd import web
from netd.core.squares import xy
from netd.keeper import prep
from tests import table

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
TV = {"viewport": {"width": 1280, "height": 720}}
CELL = 40  # the side of a square, in the units of a map
PATIENCE_MS = 60_000  # only so that a hang fails

expect.set_options(timeout=PATIENCE_MS)


class Venue:
    def __init__(self, net, browser, listener, folder):
        self.net, self.browser, self.folder = net, browser, folder
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        self.complaints = []  # errors in a page's script, and anything that it fetches from elsewhere
        self.pages = []
        self._listener = listener
        self.open_gateway()

    def open_gateway(self):
        async def serving(task_status):
            with trio.CancelScope() as self._scope:
                await web.serve([self._listener], net.wire, net.address, task_status=task_status)
            self._closed.set()

        net, self._closed = self.net.net, trio.Event()
        net.keeper.gm.web = self.url
        if self.folder:
            net.wire.services[net.address] = net.keeper.service(prep.service(self.folder))
        self.net.run(self.net.nursery.start, serving)

    def close_gateway(self):
        async def closing():
            self._scope.cancel()
            await self._closed.wait()

        self.net.run(closing)

    def visit(self, link, device, heard=None, **options):
        """A page at a link. `heard` is a list that collects every WebSocket message sent to it."""
        context = self.browser.new_context(**{"reduced_motion": "reduce", **device, **options})
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", lambda error: self.complaints.append(error.stack))
        page.on("request", lambda request: request.url.startswith(self.url) or self.complaints.append(request.url))
        if heard is not None:
            page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))
        page.goto(link)
        self.pages.append(page)
        return page

    def player(self, runner="edger", device=PHONE, *, program="", real_dice=None, **options):
        return self.visit(self.net.invite(runner, program=program, real_dice=real_dice).link, device, **options)

    def tv(self, **options):
        return self.visit(self.net.invite().link, TV, **options)

    def gm(self, **options):
        return self.visit(f"{self.url}#{self.net.net.gm_key}", LAPTOP, **options)


@contextmanager
def open_venue(browser, campaign, seed=1, *, editable=False):
    """With `editable`, the campaign is a folder that the GM's editors write to."""
    with table.open_net(campaign, seed) as net, socket.create_server(("127.0.0.1", 0)) as listener:
        if editable:
            net.net.read_prep = lambda: table.read_campaign(campaign, seed)
        venue = Venue(net, browser, listener, campaign if editable else None)
        try:
            yield venue
        finally:
            for page in venue.pages:
                page.context.close()
        assert not venue.complaints


class Phone:
    """A player's page, beside the same seat as the SDK sees it."""

    def __init__(self, venue, runner, **options):
        self.page = venue.player(runner, **options)
        self.seat = venue.net.player(runner)

    def caught_up(self):
        """The view, once the clock has done all that it can and the page shows that."""
        view = self.seat.look(until=jackin.SETTLED)
        self.page.wait_for_selector(f"main[data-stamp='{view.stamp}'][aria-busy=false]")
        return view

    def offer(self, line):
        return self.page.locator(f".dock button[data-line={json.dumps(line)}]").first

    def tap(self, target, **options):
        """Taps something that gives an order, and returns the view that follows."""
        self.caught_up()
        unfolded(target).tap(**options)
        self.seat.look(until=jackin.CHANGED)
        return self.caught_up()

    def turn_to(self, tab):
        if self.page.locator("main").get_attribute("data-tab") != tab:
            self.page.locator(f"button[data-tab={tab}]").tap()
            self.page.wait_for_selector(f"main[data-tab={tab}]")


def unfolded(target):
    """Opens the rows that something is folded away in."""
    target.wait_for(state="attached")
    while (shut := target.locator("xpath=ancestor::details[not(@open)]/summary")).count():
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

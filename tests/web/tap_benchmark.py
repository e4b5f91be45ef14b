"""How soon a tap on a slow phone shows its result: in every room and tab, and through the whole tutorial."""

import json
from collections import defaultdict

from tests.web.browsing import PATIENCE_MS, SMALL_PHONE, anew
from tests.web.thumb import NEXT

MOST_TAPS = 120

# For each frame that changes the page: what it shows, and when it was done, counted from the lifting of the finger.
_WATCH = """() => {
  const main = () => document.querySelector("main");
  let lifted, since, changed = 0, frames = [], marks = 0;
  const mark = () => performance.mark(`mark ${++marks}`).name;
  window.shown = () => ({
    ...main().dataset, busy: main().ariaBusy === "true", dialogs: document.querySelectorAll(".dialog").length,
  });
  const begin = (event) => ([lifted, since, changed, frames] = [event.timeStamp, mark(), performance.now(), []]);
  addEventListener("pointerup", begin, true);
  new MutationObserver(() => {
    const [frame, { port1, port2 }] = [shown(), new MessageChannel()];
    port1.onmessage = () => frames.push({ ...frame, since, mark: mark(), ms: (changed = performance.now()) - lifted });
    port2.postMessage(0);
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  window.settled = () => new Promise(function look(done) {
    if (frames.length && !shown().busy && performance.now() - changed > 700) done(frames);
    else setTimeout(look, 250, done);
  });
}"""


class Stopwatch:
    """The marks of a trace also have the processor time of the page's thread, which other work does not add to."""

    def __init__(self, chromium, page, slowdown):
        self.page, self._chromium, self._taps = page, chromium, []
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.evaluate(_WATCH)
        chromium.start_tracing(page=page, categories=["blink.user_timing"])

    def tap(self, button):
        """An order shows its result when netd's answer is drawn, with its first turn if it takes any."""
        anew(self.page)
        button.scroll_into_view_if_needed()
        may_order = button.evaluate("(node) => node.matches('[data-line], .question *, .confirm *')")
        box, before = button.bounding_box(), self.page.evaluate("shown()")
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + min(box["height"] / 2, 20))
        frames = self.page.evaluate("settled()")
        last = frames[-1]
        kind, signs = "a tab, a room or a dialog", [key for key in ("tab", "dialogs") if last[key] != before[key]]
        if may_order and last["stamp"] != before["stamp"]:
            kind, signs = "an order", ["turn" if last["turn"] != before["turn"] else "stamp"]
        assert signs, "a tap did nothing"
        results = (each for each in frames if not each["busy"] and all(each[key] != before[key] for key in signs))
        self._taps.append((kind, next(results)))

    def stop(self):
        events = json.loads(self._chromium.stop_tracing())["traceEvents"]
        worked_ms, times = {each["name"]: each["tts"] / 1000 for each in events if "tts" in each}, defaultdict(list)
        for kind, frame in self._taps:
            times[f"{kind} shows"].append(frame["ms"])
            times[f"{kind}, in processor time"].append(worked_ms[frame["mark"]] - worked_ms[frame["since"]])
        return dict(times)


def _look_around(watch):
    page = watch.page
    home = page.locator(".tabs [data-tab=scene]")
    for room in page.locator(".dock [data-room]").evaluate_all("(doors) => doors.map((door) => door.dataset.room)"):
        watch.tap(page.locator(f".dock [data-room={room}]"))
        if room == "shop":
            watch.tap(page.locator(".home-room .choice").first)
            watch.tap(page.locator(".dialog [aria-label=Close]"))
        watch.tap(home)
    for tab in ("world", "sheet", "log", "scene"):
        watch.tap(page.locator(f".tabs [data-tab={tab}]"))


def measure(chromium, game, rules, slowdown):
    game.run("init", game.folder, "--rules", rules)
    game.up()
    with chromium.new_page(**SMALL_PHONE) as page:
        page.set_default_timeout(PATIENCE_MS)
        page.goto(game.json("invite", "edger")["link"])
        page.locator(NEXT[-1]).wait_for()
        _look_around(watch := Stopwatch(chromium, page, slowdown))
        for _ in range(MOST_TAPS):
            if not (button := next((each for each in map(page.locator, NEXT) if each.count()), None)):
                break
            watch.tap(button)
        assert page.locator("[data-kind=run_summary]").count(), "the run did not end"
        return watch.stop()

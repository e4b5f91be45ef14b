"""How soon the Prep tab opens and its map editors answer the hand, in Chromium, on a real Net of 1,000 systems."""

from netd.bench.works import _starter
from tests.web.browsing import LAPTOP
from tests.web.pointing import Hand

# From an event's own time to the end of the first frame in which the paint is different.
_WATCH = """() => {
  window.times = { pointerdown: [], pointermove: [], pointerup: [] };
  const paint = () => document.querySelector(".canvas .fresh .walls")?.getAttribute("d") ?? "";
  let event, shown = "";
  const note = (each) => (each.buttons || each.type === "pointerup") && (event = each);
  for (const type in times) addEventListener(type, note, true);
  new MutationObserver(() => {
    if (paint() === shown) return;
    const { type, timeStamp } = event;
    shown = paint();
    setTimeout(() => times[type].push(performance.now() - timeStamp));
  }).observe(document.querySelector(".canvas"), { subtree: true, childList: true, attributes: true });
}"""

# From a click on the tab to the end of the first frame that has its index.
_OPEN = """() => new Promise((resolve) => {
  const began = performance.now();
  const done = () => resolve(performance.now() - began);
  const look = () => (document.querySelector(".entries .choice") ? setTimeout(done) : requestAnimationFrame(look));
  document.querySelector("button[data-tab=prep]").click();
  look();
})"""


def openings(page, link, count):
    """Each is on a page that has just loaded, and so has nothing of the prep."""
    times = []
    for _ in range(count):
        page.goto("about:blank")
        page.goto(link)
        page.wait_for_timeout(2_000)  # for the Net tab to be drawn
        times.append(page.evaluate(_OPEN))
        page.get_by_text("All is in play").wait_for()
    return {"the Prep tab opens": times}


def strokes(page, count):
    """Each begins on a free square below the sandbox's walls, and is dragged over three more."""
    (hand := Hand(page)).take("Wall")
    page.evaluate(_WATCH)
    for number in range(count):
        row = 9 + number % 2
        hand.down(f"b{row}")
        for column in "cde":
            page.wait_for_timeout(100)
            hand.to(f"{column}{row}")
        page.wait_for_timeout(100)
        hand.up()
    page.wait_for_timeout(100)
    times = page.evaluate("times")
    assert [len(each) for each in times.values()] == [count, 3 * count, count], "a stroke was not drawn"
    return {"a stroke shows": times["pointerdown"] + times["pointermove"], "the draft has it": times["pointerup"]}


def measure(chromium, game, systems, count):
    _starter(systems, game.folder)
    game.up()
    link = next(each["link"] for each in game.json("seats") if each["seat"]["role"] == "gm")
    with chromium.new_page(**LAPTOP) as page:
        opened = openings(page, link, 5)
        page.goto(f"{link}?tab=prep&edit=fort/tutorial")
        return opened | strokes(page, count)

"""What all the screens are built on: routes, drawing, dialogs, and the check of the browser's age."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import DRAWN, LAPTOP, PHONE, answer, fill_in, press
from tests.web.prepping import edit, go

pytestmark = pytest.mark.long

# Draws a small page of its own three times, and reports what happened to its parts.
DRAW = """async () => {
  const { h, memo, mount, redraw } = await import("./core/dom.js");
  const seen = { draws: 0, keys: 0, unmounts: 0 };
  const state = { order: ["a", "b"], value: "old", input: 1, shown: true };
  const next = (changes) => (Object.assign(state, changes), redraw(), new Promise(requestAnimationFrame));
  const root = document.body.appendChild(document.createElement("div"));
  mount(root, () => [
    state.order.map((key) => h("input", { key, id: key, value: state.value })),
    memo("div", {}, [state.input], () => ++seen.draws),
    state.shown && h("div", {}, h("p", { "window:keyup": () => seen.keys++, mounted: () => () => seen.unmounts++ })),
  ]);
  await next();
  const field = root.querySelector("#b");
  field.focus();
  field.value = "half";
  field.dispatchEvent(new Event("input"));
  dispatchEvent(new Event("keyup"));
  await next({ order: ["b", "a"], value: "new", shown: false });
  dispatchEvent(new Event("keyup"));
  await next({ input: 2 });
  const values = [...root.querySelectorAll("input")].map((each) => each.value);
  return { ...seen, focus: document.activeElement.id, values };
}"""


def test_a_redraw_keeps_focus_and_typing_skips_what_is_unchanged_and_removes_listeners(shared_venue):
    seen = shared_venue.visit(shared_venue.url, PHONE).evaluate(DRAW)
    assert seen == {"draws": 2, "keys": 1, "unmounts": 1, "focus": "b", "values": ["half", "new"]}


# What a hidden part says after each change, and then once it has caught up by itself.
UNSEEN = """async () => {
  const { memo, mount, redraw } = await import("./core/dom.js");
  const state = { text: "first", unseen: true }, said = [];
  const root = document.body.appendChild(document.createElement("div"));
  const next = (changes) => (Object.assign(state, changes), redraw(), new Promise(requestAnimationFrame));
  mount(root, () => memo("p", {}, [state.text], () => state.text, state));
  for (const changes of [{}, { text: "shown", unseen: false }, { text: "hidden", unseen: true }]) {
    await next(changes);
    said.push(root.textContent);
  }
  await new Promise((done) => new MutationObserver(done).observe(root, { subtree: true, characterData: true }));
  return [...said, root.textContent];
}"""


def test_what_is_out_of_sight_is_drawn_a_moment_later(shared_venue):
    assert shared_venue.visit(shared_venue.url, PHONE).evaluate(UNSEEN) == ["first", "shown", "shown", "hidden"]


# What a list holds in its first frame, and then once it has been filled in, by itself or for another draw.
LATER = """async (again) => {
  const { h, later, memo, mount, redraw } = await import("./core/dom.js");
  const root = document.body.appendChild(document.createElement("div"));
  let rows = ["a", "b"];
  const last = () => later(memo("li", { key: "last" }, [], () => "z"));
  mount(root, () => later(h("ul", {}, rows.map((key) => h("li", { key }, key)), last()), 1));
  await new Promise(requestAnimationFrame);
  const first = root.textContent;
  if (again) redraw(void (rows = ["b", "c"]));
  await new Promise((done) => new MutationObserver(done).observe(root, { subtree: true, childList: true }));
  return [first, root.textContent];
}"""


@pytest.mark.parametrize(("again", "whole"), [(False, "abz"), (True, "bcz")])
def test_what_starts_out_of_sight_is_added_after_the_first_frame(shared_venue, again, whole):
    assert shared_venue.visit(shared_venue.url, PHONE).evaluate(LATER, again) == ["a", whole]


# Presses a button that then goes, and reports what is left and how often a sealed part was drawn.
SEALED = """async () => {
  const { h, memo, mount } = await import("./core/dom.js");
  const root = document.body.appendChild(document.createElement("div"));
  let [pressed, draws] = [false, 0];
  const press = () => (pressed = true);
  mount(root, () => [
    pressed ? h("p", {}, "new") : h("button", {}, "old"),
    memo("div", {}, [], () => h("a", { onclick: press }, ++draws), { sealed: true }),
  ]);
  await new Promise(requestAnimationFrame);
  root.querySelector("button").focus();
  root.querySelector("a").click();
  await new Promise(requestAnimationFrame);
  return root.innerHTML;
}"""


def test_what_has_the_focus_can_go_and_a_sealed_part_outlasts_its_own_listeners(shared_venue):
    assert shared_venue.visit(shared_venue.url, PHONE).evaluate(SEALED) == "<p>new</p><div><a>1</a></div>"


def test_a_long_room_comes_back_scrolled_to_where_it_was_left(shared_venue):
    page = shared_venue.player()
    page.locator(".dock [data-room=shop]").tap()
    expect(page.locator(".home-room .choice")).to_have_count(15)
    shelves = page.locator(".home-room > .contents")
    shelves.evaluate("(node) => node.scrollTo(0, 600)")
    page.evaluate(DRAWN)
    press(page, "Back")
    page.locator(".dock [data-room=shop]").click()
    assert shelves.evaluate("(node) => node.scrollTop") == 600


def test_beside_a_room_the_dock_shows_which_door_is_open(shared_venue):
    door = shared_venue.player(device=LAPTOP).locator(".dock [data-room=shop]")
    door.click()
    expect(door).to_have_attribute("aria-pressed", "true")


def test_back_and_a_reload_keep_a_players_place(phone):
    page = phone.page
    phone.turn_to("world")
    page.get_by_label("Destination").select_option("havana")
    phone.turn_to("sheet")
    page.go_back()
    expect(page.get_by_label("Destination")).to_have_value("havana")
    page.reload()
    expect(page.get_by_label("Destination")).to_have_value("havana")
    page.goto(page.url.partition("?")[0] + "?tab=nonsense&target=%")
    expect(page.locator("main")).to_have_attribute("data-tab", "scene")


def test_back_and_a_reload_keep_what_the_gm_has_open(gm):
    gm.locator("[data-runner=edger]").click()
    press(gm, "Prep")
    edit(gm, "fort/bank")
    go(gm, "Runners")
    expect(gm.locator(".page > .title")).to_have_text("Runners")
    gm.go_back()
    expect(gm.locator(".editor .title")).to_have_text("The Bank")
    gm.reload()
    expect(gm.locator(".editor .title")).to_have_text("The Bank")
    press(gm, "Net")
    expect(gm.locator(".inspector .title")).to_have_text("Edger")


def test_a_dialog_holds_the_focus_and_gives_it_back(gm):
    press(gm, "Prep")
    edit(gm, "fort/bank")
    fill_in(gm, "Name", "The Other Bank")
    press(gm, "Drop changes")
    expect(gm.get_by_role("dialog")).to_be_focused()
    for _ in range(4):
        gm.keyboard.press("Tab")
    expect(gm.get_by_role("dialog").get_by_label("Close")).to_be_focused()
    gm.keyboard.press("Escape")
    expect(gm.get_by_role("button", name="Drop changes")).to_be_focused()
    press(gm, "Drop changes")
    assert "Drop your changes to The Other Bank?" in answer(gm, "Drop them")
    expect(gm.locator(".editor .title")).to_have_text("The Bank")


@pytest.mark.parametrize(
    "age", ["CSS.supports = () => false", "Object.defineProperty(navigator, 'userAgent', {value: 'Chrome/89.0'})"]
)
def test_an_older_browser_is_told_so(shared_venue, age):
    with shared_venue.browser.open_page(PHONE) as spare:
        page = spare.context.browser.new_page()
    page.add_init_script(age)
    page.goto(shared_venue.net.invite("edger").link)
    expect(page.locator("body")).to_contain_text("This browser is too old for netd.")
    page.close()

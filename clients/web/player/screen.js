// The screen of a player, or of the pilot of one of their programs.

import { clockFace, form, input, panel, perilMeter, tabs } from "../components/controls.js";
import { isTold } from "../components/feed.js";
import { gauges } from "../components/gauges.js";
import { helpLink } from "../components/help.js";
import { sum } from "../components/prices.js";
import { sheet } from "../components/sheet.js";
import { h, memo, windowSize } from "../core/dom.js";
import { keepScroll } from "../core/memory.js";
import { chartMap, systemName } from "../maps/chart.js";
import { hasMap, sceneMap } from "../maps/scene.js";
import { buzzSwitch } from "./attention.js";
import { dock, sceneTouch, typedIn } from "./dock.js";
import { hinted, touchable } from "./foremost.js";
import { nameOf } from "./names.js";
import { pageDialog } from "./pages.js";
import { waysTo } from "./planner.js";
import { queuePanel } from "./queue.js";
import { doors, room, ROOMS } from "./rooms.js";
import { wareDialog } from "./shop.js";
import { statusBar } from "./status.js";
import { TABS } from "./store.js";

const TICKER_LINES = 20;
/** Where the style sheet shows one tab at a time. */
const PHONE = matchMedia("(max-width: 760px), (max-height: 500px)");

/** @typedef {import("./store.js").PlayerStore} PlayerStore */

/** @param {PlayerStore} store @param {KeyboardEvent} event */
function pressKey(store, event) {
  const inField = event.target instanceof Element && event.target.matches("input, select, textarea");
  const tab = TABS[Number(event.key) - 1]?.[0];
  if (event.key === "Escape") store.unpick();
  else if (inField || event.ctrlKey || event.metaKey || event.altKey) return;
  else if (event.key === "/") {
    event.preventDefault();
    document.getElementById("typed")?.focus();
  } else if (tab) store.go({ tab });
}

/** @param {PlayerStore} store @param {Net.View} view */
function worldStage(store, view) {
  const { target } = store.route;
  const aim = view.chart?.systems.find((system) => system.id === target);
  const hops = (aim && waysTo(view, aim)[0]?.route) || [];
  const route = hops.length ? [view.at, ...hops] : [];
  const you = { id: view.runner, name: view.name, at: view.at, line: view.line, you: true };
  return memo("div.stage", {}, ["world", view.chart, view.at, view.line, route, target], () =>
    chartMap(view.chart, { runners: [you], route, within: route, selected: target, tap: (system) => store.aim(system) }));
}

/** @param {PlayerStore} store @param {Net.View} view */
const sceneStage = (store, view) =>
  memo("div.stage", { class: { alarmed: view.scene?.alarm } }, [view.scene, view.in_transit, view.dead, store.picked], () => sceneMap(view, sceneTouch(store)));

/** At home the purse is among them. @param {Net.View} view */
const gaugeStrip = ({ scene, money, currency, jacked_in }) =>
  gauges([...(money === undefined || jacked_in ? [] : [{ label: "Money", value: sum(money, currency) }]), ...(scene?.gauges ?? [])]);

/** A tab is lit if it has the hint and its button, and dotted if it has news. @param {PlayerStore} store @param {Net.View} view */
function tabBar(store, view) {
  const { parentTab, route: { tab } } = store;
  /** @type {Record<string, string>} */
  const marks = {};
  if (store.unread) marks.log = "dotted";
  if (tab !== parentTab && Object.values(ROOMS).some((each) => each.fresh?.(view))) marks[parentTab] = "dotted";
  if (tab !== "scene" && hinted(view)) marks.scene = "lit";
  /** @type {typeof TABS} */
  const shown = view.jacked_in ? TABS : [["scene", "Home", "home"], ...TABS.slice(1)];
  return tabs("Screens", shown, tab in ROOMS ? parentTab : tab, (chosen) => store.go({ tab: chosen }), marks);
}

/** @param {PlayerStore} store @param {Net.View} view */
function deck(store, view) {
  const { buttons, attention, route } = store;
  const inputs = [view.sheet, view.offers, view.unavailable, view.scene?.hint_offer, buttons.open];
  const how = { unseen: PHONE.matches && route.tab !== "sheet" };
  return h("aside.sheet", { "aria-label": "Sheet", ...keepScroll("sheet") },
    view.jacked_in && memo("div.rooms", {}, [...inputs, view.letters, view.boards, view.jobs, route.tab], () => doors(store, view), how),
    memo("div.sections", {}, inputs, () => sheet(view.sheet, touchable(view), buttons), how),
    panel("This phone", buzzSwitch(attention)));
}

/** @param {PlayerStore} store */
export function playerScreen(store) {
  const { view, feed, buttons, program, route: { tab } } = store;
  if (!view) return null;
  const inRoom = tab in ROOMS;
  const idle = tab !== "world" && !hasMap(view.scene) && !view.in_transit;
  const world = tab === "world" || (idle && !view.dead && windowSize.width > 760);
  const read = (/** @type {Net.Event} */ event) => store.read(event);
  return h("main.player", {
    "data-tab": tab, "data-turn": view.turn, "data-stamp": view.stamp, "aria-busy": store.queue.waiting.length > 0,
    class: { idle, "in-room": inRoom, "held-up": store.queue.slow }, "window:keydown": (/** @type {KeyboardEvent} */ event) => pressKey(store, event),
  },
  memo("header", {}, [view], () => [
    h("div.who", {}, h("h1", {}, program ? `${view.name}'s ${nameOf(view, program)}` : view.name), h("small", {}, view.scene?.title || systemName(view.chart, view.at))),
    perilMeter(view.peril), clockFace(view), helpLink("player"),
  ]),
  statusBar(store, view),
  gaugeStrip(view),
  inRoom ? room(store, view, tab) : world ? worldStage(store, view) : sceneStage(store, view),
  h("div.ticker", { class: { silent: !feed.events.some(isTold) } }, feed.list(TICKER_LINES, isTold, { rolls: "none", read })),
  dock(store, view, PHONE.matches && tab !== "scene" && tab !== "world"),
  deck(store, view),
  h("aside.log", { "aria-label": "Log" }, feed.list(undefined, undefined, { read, unseen: PHONE.matches && tab !== "log" }),
    form(".row", () => store.say(), input("words", "Say to the party", { required: true, autocapitalize: "on", ...typedIn(store, "chat") }), h("button", {}, "Say"))),
  tabBar(store, view),
  queuePanel(store.queue),
  pageDialog(store) || buttons.dialog(view.offers) || wareDialog(store, view),
  store.hits > 0 && h("div.hit", { key: store.hits }));
}

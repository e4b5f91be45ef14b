// The screen of a player, or of the pilot of one of their programs.

import { clockFace, form, input, perilMeter, tabs } from "../components/controls.js";
import { isNews } from "../components/feed.js";
import { sheet } from "../components/sheet.js";
import { h, memo } from "../core/dom.js";
import { keepScroll } from "../core/memory.js";
import { chartMap, systemName } from "../maps/chart.js";
import { hasMap, sceneMap } from "../maps/scene.js";
import { dock, sceneTouch, typedIn } from "./dock.js";
import { waysTo } from "./planner.js";
import { queuePanel } from "./queue.js";
import { statusBar } from "./status.js";
import { TABS } from "./store.js";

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

/** @param {PlayerStore} store */
export function playerScreen(store) {
  const { view, feed, buttons, program, route: { tab } } = store;
  if (!view) return null;
  const idle = tab !== "world" && !hasMap(view.scene) && !view.in_transit;
  const world = tab === "world" || (idle && !view.dead && innerWidth > 760);
  return h("main.player", {
    "data-tab": tab, "data-turn": view.turn, "data-stamp": view.stamp, "aria-busy": store.queue.waiting.length > 0,
    class: { unread: store.unread, idle }, "window:keydown": (/** @type {KeyboardEvent} */ event) => pressKey(store, event),
  },
  h("header", {},
    h("div.who", {}, h("h1", {}, program ? `${view.name}'s ${program}` : view.name), h("small", {}, view.scene?.title || systemName(view.chart, view.at))),
    perilMeter(view.peril), clockFace(view)),
  statusBar(store, view),
  world ? worldStage(store, view) : sceneStage(store, view),
  h("div.ticker", { "aria-hidden": true, inert: true, class: { silent: !feed.events.some(isNews) } }, feed.list(2, isNews)),
  dock(store, view, world),
  memo("aside.sheet", { "aria-label": "Sheet", ...keepScroll("sheet") }, [view.sheet, view.offers, buttons.open], () => sheet(view.sheet, view.offers, buttons)),
  h("aside.log", { "aria-label": "Log" }, feed.list(),
    form(".row", () => store.say(), input("words", "Say to the party", { required: true, autocapitalize: "on", ...typedIn(store, "chat") }), h("button", {}, "Say"))),
  tabs("Screens", TABS, tab, (chosen) => store.go({ tab: chosen })),
  queuePanel(store.queue),
  store.hits > 0 && h("div.hit", { key: store.hits }));
}

// One system or one runner under the GM's eye: its scene, the GM's orders for it, and every value in it.

import { button, fold, form, iconButton, input, panel, tags } from "../components/controls.js";
import { h, memo } from "../core/dom.js";
import { icon } from "../components/icons.js";
import { systemKind, systemName } from "../maps/chart.js";
import { sceneMap, thingCard, thingChips } from "../maps/scene.js";
import { list } from "../components/list.js";
import { sheet } from "../components/sheet.js";
import { markAway } from "./absences.js";
import { linkList, windowControls } from "./timeline.js";

/** @typedef {import("./store.js").GmStore} GmStore */

const VALUES = "Values"; // the section of a GM's view that lists what `set` can change
const VALUES_SHOWN = 40;

/** @param {GmStore} store @returns {import("../maps/token.js").Touch} */
const touch = (store) => ({ selected: store.picked, tap: (spot, thing) => tap(store, spot, thing) });

/** @param {GmStore} store @param {string} spot @param {string} [thing] */
function tap(store, spot, thing) {
  const armed = store.buttons.opened(store.view?.offers ?? []);
  if (armed?.blank?.kind === "SQUARE") return store.buttons.send(`${armed.line} ${spot}`);
  return (store.picked = store.picked === (thing ?? spot) ? "" : (thing ?? spot));
}

/** @param {GmStore} store @param {Net.Row[]} rows */
const values = (store, rows) => panel(VALUES, h("div.values", {}, list(store.search("values"), {
  label: "Find a value", items: rows, most: VALUES_SHOWN, key: ({ label }) => label, words: ({ label, value }) => `${label} ${value}`,
  row: ({ label, value }) => form(".value", (fields) => store.order(`set ${label} ${fields.value || '""'}`).then(() => false),
    h("span", {}, label), input("value", label, { value, placeholder: "" }), h("button", { "aria-label": `Set ${label}` }, icon("check"))),
})));

/** @param {GmStore} store @param {Net.View} view */
function orders(store, { offers, verbs, scene, sheet: sections }) {
  const { buttons, picked } = store;
  const things = scene?.things ?? [];
  const chosen = things.find((thing) => thing.id === picked) ?? scene?.places.find((place) => place.id === picked);
  const anchors = new Set([...things.map((thing) => thing.id), ...sections.flatMap((section) => section.rows.map((row) => row.thing))].filter(Boolean));
  return [
    chosen && h("section.picked", { key: picked, "aria-label": "Chosen" },
      iconButton("close", "Let go", () => (store.picked = "")),
      "kind" in chosen ? thingCard(chosen) : h("div.about", {}, h("h3", {}, chosen.name), h("p", {}, chosen.text)),
      buttons.list(offers.filter((offer) => offer.thing === picked))),
    panel("Orders",
      buttons.folded(offers.filter((offer) => !anchors.has(offer.thing)), verbs),
      form(".row", ({ text }) => buttons.send(text), input("text", "Type a GM order", { required: true }), h("button", {}, "Send"))),
    things.length > 0 && panel("In view", thingChips(scene, touch(store))),
    sheet(sections.filter((section) => section.title !== VALUES), offers, buttons),
    sections.length > 0 && values(store, sections.find((section) => section.title === VALUES)?.rows ?? []),
  ];
}

/** @param {GmStore} store @param {Net.NetStatus} status @param {Net.System} system */
function aboutSystem(store, { nodes, timers, chart }, system) {
  const process = nodes.find((node) => node.id === system.id);
  const links = chart?.links.filter((link) => [link.a, link.b].includes(system.id)) ?? [];
  return [
    h("h2.title", {}, icon(systemKind(system)), system.name),
    tags([process?.state ?? "asleep", system.closed ? "closed for the downtime" : "", ...system.facts].filter(Boolean)),
    (system.offline || timers.some((timer) => timer.kind === "popup" && timer.target === system.id)) && windowControls(store, system),
    fold("Links", links.length, linkList(store, links, system.id)),
  ];
}

/** @param {GmStore} store @param {Net.NetStatus} status @param {Net.RunnerStatus} runner */
function aboutRunner(store, { chart }, runner) {
  const { id, name, at } = runner;
  return [
    h("h2.title", {}, icon("RUNNER"), name),
    h("div.choices", {},
      button("Nothing hidden", () => store.inspect({ runner: id }), { "aria-pressed": !store.focus.as_player }),
      button("As they see it", () => store.inspect({ runner: id, as_player: true }), { "aria-pressed": Boolean(store.focus.as_player) }),
      button([icon("next"), systemName(chart, at)], () => store.inspect({ system: at }), { title: "Inspect the system that they are in" }),
      runner.jacked_in && !(runner.npc || runner.away || runner.awaited) && markAway(store, runner)),
  ];
}

/** @param {GmStore} store @param {Net.View} view */
export const insideWindow = (store, view) => memo("section.window", { key: "inside", class: { alarmed: view.scene?.alarm } }, [view, store.picked], () =>
  [h("h2", {}, view.scene?.title), sceneMap(view, touch(store))]);

/** @param {GmStore} store @param {Net.NetStatus} status */
export function inspector(store, status) {
  const { view, focus } = store;
  const system = store.systems.find((each) => each.id === focus.system);
  const runner = status.runners.find((each) => each.id === focus.runner);
  return [
    iconButton("close", "Stop inspecting", () => store.inspect({})),
    system && aboutSystem(store, status, system),
    runner && aboutRunner(store, status, runner),
    view?.in_transit && h("p.dim", {}, "They are between two systems. A whisper reaches them at once, and any other order when they land."),
    store.blind && h("p.dim", {}, store.blind),
    view && (focus.as_player ? sheet(view.sheet, [], store.buttons) : orders(store, view)),
  ];
}

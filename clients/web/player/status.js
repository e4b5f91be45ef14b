// The bar under the runner's name: whose move it is, and what goes on meanwhile.

import { button } from "../components/controls.js";
import { h } from "../core/dom.js";
import { inWords } from "./names.js";

/** @typedef {import("./store.js").PlayerStore} PlayerStore */

/** @param {Net.View} view */
const waitsForCalendar = ({ pace, standing }) => pace === "downtime" && /^wait \d/.test(standing);

/** What the turn is waiting for, in words. @param {Net.View} view @param {boolean} pilot the turn never waits for one */
function waiting(view, pilot) {
  const others = view.waiting_for.filter((name) => name !== view.name).join(", ");
  if (view.dead) return "Flatlined";
  if (view.question) return "Your answer";
  if (view.pace === "paused") return "Paused by the GM";
  if (pilot && view.jacked_in) return view.waiting_for.length ? `Steer now · waiting for ${view.waiting_for.join(", ")}` : "Running";
  if (view.due && view.jacked_in) return others ? `Your move · also waiting for ${others}` : "Your move";
  if (others) return `Waiting for ${others}`;
  if (waitsForCalendar(view)) return "Waiting for the calendar";
  return view.in_transit ? "In transit" : view.jacked_in || view.standing ? "Running" : "Jacked out";
}

/** What a player must know of downtime, when it matters. @param {Net.View} view */
export function downtimeHint(view) {
  if (waitsForCalendar(view)) return "In downtime the calendar follows the real clock, so a long wait takes real time. Tap Stop to do something else.";
  if (view.pace !== "downtime" || view.jacked_in || view.dead) return "";
  return "It is downtime. The calendar runs by itself, and once you jack in you play at your own speed.";
}

/** A pilot is told too, but only the runner's own player can come back. @param {PlayerStore} store @param {Net.View} view */
const awayBanner = (store, { name, missed }) => h("section.away", { "aria-label": "Away" },
  h("p", {}, h("b", {}, store.program ? `${name}'s player is away. ` : "You are away, so the game goes on without you. "), missed),
  !store.program && button("I'm back", () => store.order("back", { label: "I'm back" }), { class: { primary: true } }));

/** @param {PlayerStore} store @param {Net.View} view */
export const statusBar = (store, view) =>
  h("div.status", { role: "status", class: { due: view.due && view.jacked_in && !view.away && view.pace !== "paused" } }, view.away ? awayBanner(store, view) : [
    h("b", {}, waiting(view, Boolean(store.program))), h("span", {}, inWords(view, view.standing)),
    view.pace === "downtime" && !waitsForCalendar(view) && h("small.tag", {}, "downtime"),
    view.offers.some((offer) => offer.line === "stop") && button("Stop", () => store.order("stop", { label: "Stop" })),
  ]);

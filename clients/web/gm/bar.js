// The bar on every tab: what the clock is waiting for or busy with, the dice that are fixed, and Undo.

import { button, meter } from "../components/controls.js";
import { h } from "../core/dom.js";
import { icon } from "../components/icons.js";
import { systemName } from "../maps/chart.js";
import { waits } from "./absences.js";
import { undoButtons } from "./history.js";

/** @typedef {import("./store.js").GmStore} GmStore */

/** @param {GmStore} store @param {Net.Advance} advance @param {string} turn */
function progress(store, { from_turn, to_turn, until }, turn) {
  const done = (Number(turn) - Number(from_turn)) / (Number(to_turn) - Number(from_turn));
  return h("div.state.advancing", {},
    icon("forward"), h("p", {}, "Moving on to ", h("b", {}, until), meter(done, "Progress")),
    button("Stop", () => store.act("Gm.Clock", { stop: true }), { class: { primary: true } }));
}

/** In a pause, the header's own Resume ends the hold too. @param {GmStore} store @param {boolean} paused */
const hold = (store, paused) => h("div.state.held", {},
  icon("pause"), h("p", {}, `The clock is held after an undo, until ${paused ? "" : "someone gives an order or "}you resume.`),
  !paused && button("Resume", () => store.act("Gm.Clock", { resume: true }), { class: { primary: true } }));

/** Not beside Allow, which must stay where it is from one combat round to the next. @param {GmStore} store */
const ration = (store) => h("div.state", {},
  icon("forward"), h("p", {}, "Turns are rationed."), button("Lift the ration", () => store.act("Gm.Clock", { ration: "-1" })));

/** @param {GmStore} store @param {Net.NetStatus} status */
function fixedDice(store, { runners, fixed, chart }) {
  /** @param {string} name @param {string} dice @param {import("./store.js").Focus} whose */
  const entry = (name, dice, whose) => h("div.state.fixed", { key: JSON.stringify(whose) },
    icon("die"), h("p", {}, "Fixed for ", h("b", {}, name), `: ${dice}`),
    button("Cancel", () => store.order("fix clear", whose), { "aria-label": `Cancel the fixed dice of ${name}` }));
  return [
    runners.map((runner) => runner.fixed && entry(runner.name, runner.fixed, { runner: runner.id })),
    Object.entries(fixed).sort().map(([system, dice]) => entry(systemName(chart, system), dice, { system })),
  ];
}

/** @param {GmStore} store @param {Net.NetStatus} status */
export const timeBar = (store, status) => h("section.time-bar", { "aria-label": "State of play" },
  h("div.states", {},
    status.advance && progress(store, status.advance, status.turn),
    status.held && hold(store, status.tempo?.pace === "paused"),
    status.tempo?.stop_at !== undefined && ration(store),
    waits(store, status),
    fixedDice(store, status)),
  undoButtons(store, status));

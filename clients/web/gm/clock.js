// The clock: its pace, the ration of turns, moving it on, and rewinding it.

import { button, checkbox, field, form, input, panel } from "../components/controls.js";
import { h } from "../core/dom.js";
import { icon } from "../components/icons.js";
import { awayTime, isDowntime } from "./absences.js";

/** @typedef {import("./store.js").GmStore} GmStore */

const PACES = [
  ["table", "Table", "A turn passes when every runner has an order."],
  ["live", "Live", "Turns pass by the wall clock."],
  ["downtime", "Downtime", "For the days between games: the calendar runs by itself, and players make runs at their own speed."],
  ["paused", "Paused", "No turn passes."],
];

/** What the clock is doing, in words. @param {Net.NetStatus} status */
export function clockState({ tempo, turn, waiting_for, runners, advance, held }) {
  const left = tempo?.stop_at === undefined ? undefined : Number(tempo.stop_at) - Number(turn);
  if (advance) return waiting_for.length ? `Moving on · waiting for ${waiting_for.join(", ")}` : "Moving on";
  if (tempo?.pace === "paused") return "Paused";
  if (left !== undefined && left <= 0) return "The ration is spent";
  const idle = tempo?.pace === "live" ? "Live" : runners.some((runner) => runner.jacked_in) ? "Running" : "Nobody is jacked in";
  const state = held ? "Held" : waiting_for.length ? `Waiting for ${waiting_for.join(", ")}` : idle;
  return [tempo?.pace === "downtime" && "Downtime", state, left && `${left} left of the ration`].filter(Boolean).join(" · ");
}

/** The controls that stay in reach on every tab. @param {GmStore} store @param {Net.Tempo} tempo */
export function quickClock(store, tempo) {
  return h("div.quick", {},
    tempo.pace === "paused"
      ? button([icon("play"), "Resume"], () => store.act("Gm.Clock", { resume: true }), { key: "resume", class: { primary: true }, title: `Go back to the ${tempo.resumes || "table"} pace` })
      : button([icon("pause"), "Pause"], () => store.act("Gm.Clock", { pace: "paused" }), { key: "pause" }),
    button([icon("forward"), `Allow ${store.round}`], () => store.act("Gm.Clock", { ration: store.round }), { title: `Let ${store.round} more turns pass, then stop` }));
}

/** One labelled value and the button that sends it. @param {string} label @param {string} verb @param {import("../core/dom.js").Props} props @param {(value: string) => unknown} act */
const setting = (label, verb, props, act) =>
  form(".row.setting", ({ value }) => act(value), field(label, input("value", label, { required: true, ...props })), h("button", {}, verb));

/** @param {GmStore} store @param {Net.NetStatus} status @param {Net.Tempo} tempo */
export function clockPanels(store, status, tempo) {
  /** @param {import("../core/gateway.js").Some<Net.ClockRequest>} request */
  const set = (request) => store.act("Gm.Clock", request);
  const seconds = { type: "number", min: 0, step: "any" };
  const shown = (/** @type {number} */ value) => ({ ...seconds, placeholder: Number(value.toFixed(3)) });
  return [
    panel("Pace",
      h("div.choices", {}, PACES.map(([pace, words, title]) => button(words, () => set({ pace }), { title, "aria-pressed": tempo.pace === pace }))),
      h("p.dim", {}, PACES.find(([pace]) => pace === tempo.pace)?.[2]),
      setting("Turn timer, in seconds (0 waits for ever)", "Set", shown(tempo.timer_s), (value) => set({ timer_s: Number(value) })),
      setting("Seconds to a live turn", "Set", shown(tempo.turn_s), (value) => set({ turn_s: Number(value) })),
      setting("Turns in a combat round", "Allow", { type: "number", min: 0, placeholder: store.round }, (value) => set({ ration: (store.round = value) })),
      awayTime(store, "At the table, a player is away after", tempo.away_s, !isDowntime(tempo)),
      checkbox("Ask me before a lethal hit", tempo.ask_lethal, (ask_lethal) => set({ ask_lethal }))),
    panel("Time",
      setting("Play time out", "Advance", { placeholder: "90s, 22:30, or a pop-up's name" }, (advance) => set({ advance })),
      setting("Skip to a time, or by a length", "Jump", { placeholder: "22:30, or 2h" }, (jump) => set({ jump })),
      setting("Turns to take back", "Rewind", { type: "number", min: 1, placeholder: `up to ${status.rewindable}` }, (turns) => store.act("Gm.Rewind", { turns }))),
  ];
}

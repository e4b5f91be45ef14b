// The clock: its pace, the ration of turns, moving it on, and rewinding it.

import { button, field, form, input, panel } from "../controls.js";
import { h } from "../dom.js";
import { freshId } from "../gateway.js";
import { icon } from "../icons.js";
import { notify } from "../notices.js";

/** @typedef {import("./store.js").GmStore} GmStore */

const PACES = [
  ["table", "Table", "A turn passes when every runner has an order."],
  ["live", "Live", "Turns pass by the wall clock."],
  ["paused", "Paused", "No turn passes."],
];

let resumed = "table";
let round = "3";

/** What the clock is doing, in words. @param {Net.NetStatus} status */
export function clockState({ tempo, turn, waiting_for, runners }) {
  const left = tempo?.stop_at === undefined ? undefined : Number(tempo.stop_at) - Number(turn);
  if (tempo?.pace === "paused") return "Paused";
  if (left !== undefined && left <= 0) return "The ration is spent";
  const idle = tempo?.pace === "live" ? "Live" : runners.some((runner) => runner.jacked_in) ? "Running" : "Nobody is jacked in";
  return `${waiting_for.length ? `Waiting for ${waiting_for.join(", ")}` : idle}${left ? ` · ${left} left of the ration` : ""}`;
}

/** The controls that stay in reach on every tab. @param {GmStore} store @param {Net.Tempo} tempo */
export function quickClock(store, tempo) {
  const paused = tempo.pace === "paused";
  if (!paused) resumed = tempo.pace;
  return h("div.quick", {},
    button([icon(paused ? "play" : "pause"), paused ? "Resume" : "Pause"], () => store.act("Gm.Clock", { pace: paused ? resumed : "paused" }), { class: { primary: paused } }),
    button([icon("forward"), `Allow ${round}`], () => store.act("Gm.Clock", { ration: round }), { title: `Let ${round} more turns pass, then stop` }),
    tempo.stop_at !== undefined && button("Lift the ration", () => store.act("Gm.Clock", { ration: "-1" })));
}

/** One labelled value and the button that sends it. @param {string} label @param {string} verb @param {import("../dom.js").Props} props @param {(value: string) => unknown} act */
const setting = (label, verb, props, act) =>
  form(".row.setting", ({ value }) => act(value), field(label, input("value", label, { required: true, ...props })), h("button", {}, verb));

/** @param {GmStore} store @param {Net.NetStatus} status @param {Net.Tempo} tempo */
export function clockPanels(store, status, tempo) {
  /** @param {import("../gateway.js").Some<Net.ClockRequest>} request */
  const set = (request) => store.act("Gm.Clock", request);
  const seconds = { type: "number", min: 0, step: "any" };
  const shown = (/** @type {number} */ value) => ({ ...seconds, placeholder: Number(value.toFixed(3)) });
  const rewind = async (/** @type {string} */ turns) => {
    const taken = await store.act("Gm.Rewind", { turns, id: freshId() });
    if (taken) notify(`Rewound by ${turns}.`, "done");
    return taken;
  };
  return [
    panel("Pace",
      h("div.choices", {}, PACES.map(([pace, words, title]) => button(words, () => set({ pace }), { title, "aria-pressed": tempo.pace === pace }))),
      h("p.dim", {}, PACES.find(([pace]) => pace === tempo.pace)?.[2]),
      setting("Turn timer, in seconds (0 waits for ever)", "Set", shown(tempo.timer_s), (value) => set({ timer_s: Number(value) })),
      setting("Seconds to a live turn", "Set", shown(tempo.turn_s), (value) => set({ turn_s: Number(value) })),
      setting("Turns in a combat round", "Allow", { type: "number", min: 0, placeholder: round }, (value) => set({ ration: (round = value) })),
      h("label.check", {},
        h("input", { type: "checkbox", checked: tempo.ask_lethal, onchange: (/** @type {any} */ event) => set({ ask_lethal: event.target.checked }) }),
        "Ask me before a lethal hit")),
    panel("Time",
      setting("Play time out", "Advance", { placeholder: "90s" }, (advance) => set({ advance })),
      setting("Skip to a time, or by a length", "Jump", { placeholder: "22:30, or 2h" }, (jump) => set({ jump })),
      setting("Turns to take back", "Rewind", { type: "number", min: 1, placeholder: `up to ${status.rewindable}` }, rewind)),
  ];
}

// A schedule that is being picked. The keeper turns its parts into the prep's keys, its words and its next times.

import { Reading } from "../reading.js";

/** @typedef {Partial<Omit<Net.Timing, "repeat">> & {repeat: Net.Timing["repeat"] | "NOW"}} Parts */

export class Planner {
  /** @type {Parts} */
  parts = { repeat: "DAILY", time: "03:00", every: 1, weekdays: [5], day: 1, after: "10m", cron: "", at: "", zone: "", lasts: "" };
  plan = new Reading(() => this.#gateway.insist("Prep.Plan", this.timing));
  #gateway;

  /** @param {import("../../core/gateway.js").Gateway} gateway @param {Partial<Parts>} parts */
  constructor(gateway, parts) {
    this.#gateway = gateway;
    Object.assign(this.parts, parts);
  }

  /** @returns {Partial<Net.Timing>} */
  get timing() {
    const { repeat, cron, at, lasts, ...others } = this.parts;
    if (repeat === "NOW") return { lasts };
    return { ...others, repeat, lasts, cron: repeat === "AS_WRITTEN" ? cron : "", at: repeat === "ONCE" ? at : "" };
  }

  /** @param {Partial<Parts>} parts */
  set(parts) {
    this.parts = { ...this.parts, ...parts };
    this.plan.forget();
    if (this.parts.repeat !== "NOW") this.plan.refresh();
  }
}

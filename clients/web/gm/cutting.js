// Closing a system and cutting a link. Either can end someone's run, and then the GM is asked first.

import { confirmed } from "../components/dialog.js";
import { systemName } from "../maps/chart.js";

/** @typedef {import("./store.js").GmStore} GmStore */

/** @param {Net.RunnerStatus[]} runners */
export const cutsOff = (runners) => runners.length > 0 && `That ends the run of ${runners.map(({ name }) => name).join(" and ")}.`;

/** @param {GmStore} store @param {string} question @param {string} verb @param {(line: string[]) => boolean} breaks */
async function mayBreak({ status }, question, verb, breaks) {
  const cut = status?.runners.filter(({ jacked_in, in_transit, line, at }) => jacked_in && breaks(in_transit ? [...line, at] : line)) ?? [];
  return !cut.length || confirmed(question, verb, cutsOff(cut));
}

/** A city takes its forts with it. @param {GmStore} store @param {Net.System} system */
export async function closeSystem(store, { id, name }) {
  const gone = store.systems.filter((each) => each.id === id || each.city === id).map((each) => each.id);
  const agreed = await mayBreak(store, `Close ${name}?`, "Close it", (line) => line.some((each) => gone.includes(each)));
  return agreed && store.act("Gm.Popup", { system: id, action: "CLOSE" });
}

/** @param {GmStore} store @param {string} a @param {string} b */
export async function cutLink(store, a, b) {
  const ends = [a, b].map((end) => systemName(store.status?.chart, end)).join(" and ");
  const crosses = (/** @type {string[]} */ line) => line.some((each, place) => each === a && [line[place - 1], line[place + 1]].includes(b));
  return (await mayBreak(store, `Cut the link between ${ends}?`, "Cut it", crosses)) && store.act("Gm.SetLink", { a, b, down: true });
}

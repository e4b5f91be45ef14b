// Whom the clock waits for, and how it stops waiting for a player who has walked away.

import { button, duration, field, select } from "../components/controls.js";
import { h } from "../core/dom.js";
import { icon } from "../components/icons.js";

/** @typedef {import("./store.js").GmStore} GmStore */

const AWAY_TIMES_S = [0, 30, 60, 120, 300, 600, 1800, 3600];

/** A pause does not end the downtime that it interrupts. @param {Net.Tempo} tempo */
export const isDowntime = ({ pace, resumes }) => [pace, resumes].includes("downtime");

/**
 * Downtime has an away time of its own, and only the one that is in force can be changed.
 * @param {GmStore} store @param {string} label @param {number} seconds @param {boolean} inForce
 */
export function awayTime(store, label, seconds, inForce) {
  const choices = [...new Set([...AWAY_TIMES_S, seconds])].sort((a, b) => a - b)
    .map((each) => [String(each), each ? `${duration(each)} without an order` : "Off: only when I mark them"]);
  const onchange = (/** @type {any} */ event) => store.act("Gm.Clock", { away_s: Number(event.target.value) });
  return field(label, select("away", label, choices, { value: String(seconds), onchange, disabled: !inForce, title: !inForce && "Change the pace first" }));
}

/** @param {GmStore} store @param {Net.RunnerStatus} runner */
export const markAway = (store, { id, name }) =>
  button("Mark away", () => store.act("Gm.Clock", { away: id }),
    { "aria-label": `Mark away: ${name}`, title: "Go on without them. If they are in danger, the autopilot gets them out." });

/** Each runner who holds up the turn, and then those whose players are away in the middle of a run. @param {GmStore} store @param {Net.NetStatus} status */
export function waits(store, { runners }) {
  const away = runners.filter((runner) => runner.away && runner.jacked_in).map((runner) => runner.name);
  return [
    runners.filter((runner) => runner.awaited).map((runner) => h("div.state.awaited", { key: runner.id },
      icon("clock"), h("p", {}, h("b", {}, runner.name), ` ${runner.awaited}.`), !runner.npc && markAway(store, runner))),
    away.length > 0 && h("div.state.absent", {}, icon("leave"), h("p", {}, "Away: ", h("b", {}, away.join(", ")))),
  ];
}

// A runner's chances against the fort that is open in the editor, whose map then shows where the runs went wrong.

import { button, duration, field, form, meter, panel, percent, select } from "../../components/controls.js";
import { h } from "../../core/dom.js";
import { attempt } from "../../components/notices.js";

/** @typedef {import("../store.js").GmStore} GmStore */

const RUNS = ["200", "1000", "20"];
const GOALS = [["file", "Best file"], ["remote", "Remote"]];
const TEMPERAMENTS = ["steady", "cautious", "reckless"];
const SHOWN = 4;

/** @param {GmStore} store @param {string} fort @param {Record<string, string>} fields */
async function estimate(store, fort, { runner, runs, goal, temperament }) {
  const { prep, prep: { editor } } = store;
  /** @type {NonNullable<typeof prep.trial>} */
  const own = (prep.trial = { fort, runs: Number(runs) });
  editor.heat = {};
  /** @type {import("../../core/gateway.js").Some<Net.OddsRequest>} */
  let request = { target: fort, runner, runs: own.runs, goal, temperament };
  do {
    own.odds = await attempt(store.gateway.call("Prep.Estimate", request));
    request = { ticket: own.odds?.ticket };
  } while (request.ticket && prep.trial === own); // the keeper drops runs that nobody asks after
  if (prep.trial !== own) return;
  if (!own.odds) prep.trial = undefined;
  else if (editor.draft?.subject?.id === fort) editor.heat = relative(own.odds.heat);
}

/** @param {GmStore} store */
export function oddsPanel(store) {
  const { editor, trial } = store.prep;
  const subject = editor.draft?.subject;
  if (subject?.kind !== "fort") return null;
  const shown = trial?.fort === subject.id ? trial : undefined;
  const runners = [...(store.status?.runners ?? [])].sort((a, b) => Number(a.npc) - Number(b.npc));
  const working = shown && !shown.odds?.success;
  return panel("Odds",
    form(".fields", (fields) => estimate(store, subject.id, fields),
      field("Runner", select("runner", "Runner", runners.map(({ id, name }) => [id, name]))),
      field("Goal", select("goal", "Goal", GOALS)),
      field("Temperament", select("temperament", "Temperament", TEMPERAMENTS.map((name) => [name]))),
      field("Runs", select("runs", "Runs", RUNS.map((count) => [count]))),
      h("button.whole", { disabled: working }, "Test the saved fort")),
    working && [meter((shown.odds?.runs ?? 0) / shown.runs, "Runs played"), button("Stop", () => (store.prep.trial = undefined))],
    shown?.odds && !working && results(shown.odds));
}

/** The worst place gets the largest mark. @param {Record<string, number>} heat */
function relative(heat) {
  const worst = Math.max(...Object.values(heat));
  return Object.fromEntries(Object.entries(heat).map(([place, share]) => [place, share / worst]));
}

/** @param {Net.Odds} odds */
function results({ runs, goal, success, traced, dead, turns, endings, killers, heat, scene, faults }) {
  const named = (/** @type {string} */ id) => scene?.places.find((place) => place.id === id)?.name ?? id;
  const spots = Object.entries(heat).sort(([, a], [, b]) => b - a).map(([id, share]) => ({ text: named(id), runs: Math.round(share * runs) }));
  const list = (/** @type {string} */ title, /** @type {Net.OddsCount[]} */ counts) => counts.length > 0 && [
    h("small.dim", {}, title),
    h("ul.findings", { "aria-label": title }, counts.slice(0, SHOWN).map((each) => h("li", {}, h("b", { style: "flex:none" }, percent(each.runs / runs)), each.text))),
  ];
  return [
    h("small.dim", { role: "status" }, `${runs} runs for ${goal}, with 95% intervals`),
    Object.entries({ Success: success, Traced: traced, Dead: dead }).map(([label, share]) => share && h("div", { key: label, "data-share": label },
      h("p", {}, `${label} `, h("b", {}, percent(share.value)), h("small.dim", {}, ` ${percent(share.low)} to ${percent(share.high)}`)),
      meter(share.value, label, label === "Success" ? "plain" : "danger"))),
    turns && h("p", {}, `A typical run takes ${duration(Number(turns.median))}.`),
    list("How they ended", endings), list("What did the killing", killers), list("Where they were wounded, killed or stopped", spots),
    faults.map((fault) => h("p.fault", {}, fault)),
  ];
}

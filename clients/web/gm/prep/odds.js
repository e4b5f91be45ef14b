// A runner's chances against the fort that is open in the editor, whose map then shows where the runs went wrong.

import { button, duration, field, form, meter, panel, percent, select } from "../../components/controls.js";
import { h } from "../../core/dom.js";
import { attempt } from "../../components/notices.js";
import { grid } from "../../maps/grid.js";
import { places } from "../../maps/places.js";

/** @typedef {import("../store.js").GmStore} GmStore */
/** @typedef {import("./editor.js").Editor} Editor */

const RUNS = ["200", "1000", "20"];
const GOALS = [["file", "Best file"], ["remote", "Any remote"]];
const TEMPERAMENTS = ["steady", "cautious", "reckless"];
const SHOWN = 4;

/** Odds are shown only for as long as this stays the same. @param {GmStore} store @param {Editor} editor */
const described = (store, { subject, text }) => JSON.stringify([subject.id, text, store.prep.comparison.value?.token]);

/** Ids and names, with the players' runners first. @param {GmStore} store */
export const runnerChoices = ({ status }) => [...(status?.runners ?? [])].sort((a, b) => Number(a.npc) - Number(b.npc)).map(({ id, name }) => [id, name]);

/**
 * Asks after some runs until they are over. The keeper drops those that nobody asks after.
 * @param {GmStore} store @param {import("../../core/gateway.js").Some<Net.OddsRequest>} request
 * @param {(odds: Net.Odds) => boolean} progress says whether they are still wanted
 */
export async function playOut({ gateway }, request, progress) {
  let odds = await attempt(gateway.call("Prep.Estimate", request));
  while (odds && progress(odds)) {
    if (!odds.ticket) return odds;
    odds = await attempt(gateway.call("Prep.Estimate", { ticket: odds.ticket }));
  }
  return undefined;
}

/** @param {GmStore} store @param {Editor} editor @param {Record<string, string>} fields */
async function estimate(store, editor, { runner, runs, goal, temperament }) {
  const { prep } = store;
  prep.comparison.value = await attempt(store.gateway.insist("Gm.Apply", { dry_run: true }));
  if (!prep.comparison.value) return;
  /** @type {NonNullable<typeof prep.trial>} */
  const own = (prep.trial = { asOf: described(store, editor), runs: Number(runs) });
  /** @type {import("../../core/gateway.js").Some<Net.OddsRequest>} */
  const request = { target: editor.subject.id, runner, runs: own.runs, goal, temperament };
  if (editor.unsaved && editor.draft) request.drafts = { [editor.draft.file]: editor.draft.text };
  own.odds = await playOut(store, request, (odds) => {
    own.odds = odds;
    return prep.trial === own;
  });
  if (prep.trial === own && !own.odds) prep.trial = undefined;
}

/** The map, shaded where the runs went wrong, beside the figures. @param {GmStore} store @param {Editor} editor */
export function oddsPage(store, editor) {
  const { prep, prep: { trial } } = store;
  const shown = trial?.asOf === described(store, editor) ? trial : undefined;
  const working = shown && !shown.odds?.success;
  const [scene, heat] = [editor.draft?.scene, relative(shown?.odds?.heat ?? {})];
  const goals = [...GOALS, ...(editor.draft?.goals ?? []).map(({ value, label }) => [value, label])];
  const forget = () => (prep.trial = undefined);
  return h("div.beside", {},
    h("section.window", {}, scene?.places.length ? places(scene, { heat }) : scene?.rows.length ? grid(scene, { heat }) : null),
    h("div.paper", { onchange: forget }, panel("Odds",
      form(".fields", (fields) => estimate(store, editor, fields),
        field("Runner", select("runner", "Runner", runnerChoices(store))),
        field("Goal", select("goal", "Goal", goals)),
        field("Temperament", select("temperament", "Temperament", TEMPERAMENTS.map((name) => [name]))),
        field("Runs", select("runs", "Runs", RUNS.map((count) => [count]))),
        h("button.whole", { disabled: working }, editor.unsaved ? "Test this draft" : "Test the fort")),
      working && [meter((shown.odds?.runs ?? 0) / shown.runs, "Runs played"), button("Stop", forget)],
      shown?.odds && !working && results(shown.odds, goals))));
}

/** The worst place gets the largest mark. @param {Record<string, number>} heat */
function relative(heat) {
  const worst = Math.max(...Object.values(heat));
  return Object.fromEntries(Object.entries(heat).map(([place, share]) => [place, share / worst]));
}

/** @param {Net.Odds} odds @param {string[][]} goals each with its words */
function results({ runs, goal, success, failed, dead, clean, alarm, traced, turns, endings, heat, scene, remarks, faults }, goals) {
  const named = (/** @type {string} */ id) => scene?.places.find((place) => place.id === id)?.name ?? id;
  const spots = Object.entries(heat).sort(([, a], [, b]) => b - a).map(([id, share]) => ({ text: named(id), runs: Math.round(share * runs) }));
  const list = (/** @type {string} */ title, /** @type {{text: string, runs: number}[]} */ counts) => counts.length > 0 && [
    h("small.dim", {}, title),
    h("ul.findings", { "aria-label": title }, counts.slice(0, SHOWN).map((each) => h("li", {}, h("b", { style: "flex:none" }, percent(each.runs / runs)), each.text))),
  ];
  const ended = (/** @type {string} */ result) => endings.filter((each) => each.result === result);
  return [
    h("small.dim", { role: "status" }, `${goals.find(([id]) => id === goal)?.[1] ?? goal}: ${runs} runs, with 95% intervals`),
    remarks.map((remark) => h("p.hint", {}, remark)),
    Object.entries({ Success: success, "Failed, but lived": failed, Dead: dead, "Clean success": clean, "Raised an alarm": alarm, Traced: traced }).map(([label, share]) => share && h("div", { key: label, "data-share": label },
      h("p", {}, `${label} `, h("b", {}, percent(share.value)), h("small.dim", {}, ` ${percent(share.low)} to ${percent(share.high)}`)),
      meter(share.value, label, share === success || share === clean ? "plain" : "danger"))),
    h("small.dim", {}, "The first three add up to all the runs. A clean success has no alarm, trace or wound."),
    turns && h("p", {}, `A typical run takes ${duration(Number(turns.median))}.`),
    list("Why they failed", ended("failed")), list("How they died", ended("dead")), list("Where they were wounded, killed or stopped", spots),
    faults.map((fault) => h("p.fault", {}, fault)),
  ];
}

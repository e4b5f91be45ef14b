// Playtests of the whole story. Their shares go on the story's picture, and the rest stands beside it.

import { button, form, meter, panel, percent, select } from "../../components/controls.js";
import { attempt } from "../../components/notices.js";
import { h } from "../../core/dom.js";

/** @typedef {import("./store.js").PrepStore} PrepStore */
/** @typedef {{asOf?: string, runs: number, found?: Net.Playtest, told?: Net.Playtest}} Playtesting */

const RUNS = [["20", "20 playtests"], ["100", "100 playtests"], ["4", "4 playtests"]];
const DAYS_SHOWN = 6;

/** Asks until the answer is whole, or nobody wants it. @param {PrepStore} prep @param {Playtesting} own @param {"found" | "told"} part @param {import("../../core/gateway.js").Some<Net.PlaytestRequest>} request */
async function follow(prep, own, part, request) {
  do {
    own[part] = await attempt(prep.gateway.call("Prep.RunPlaytest", request));
    request = { ticket: own[part]?.ticket };
  } while (request.ticket && prep.playtest === own); // the keeper drops runs that nobody asks after
}

/** @param {PrepStore} prep @param {number} runs */
async function start(prep, runs) {
  prep.comparison.value = await attempt(prep.gateway.insist("Gm.Apply", { dry_run: true }));
  if (!prep.comparison.value) return;
  /** @type {Playtesting} */
  const own = (prep.playtest = { asOf: prep.comparison.value.token, runs });
  await follow(prep, own, "found", { runs });
  if (prep.playtest === own && !own.found) prep.playtest = undefined;
}

/** It is shown only for as long as the prep stays the same. @param {PrepStore} prep */
const current = ({ playtest, comparison }) => (playtest?.asOf === comparison.value?.token ? playtest : undefined);

/** The whole answer, once there is one. @param {PrepStore} prep */
export function finished(prep) {
  const found = current(prep)?.found;
  return found?.ticket ? undefined : found;
}

/** What to write on the picture's nodes, by their ids. @param {Net.Playtest} [found] */
export const shares = (found) => Object.fromEntries(!found ? [] : [
  ...found.jobs.map(({ id, offered, tried, done }) => [`job ${id}`, offered ? `tried ${percent(tried)}, done ${percent(done)}` : "never offered"]),
  ...found.triggers.map(({ id, share }) => [`trigger ${id}`, share ? `fired ${percent(share)}` : "never fired"]),
  ...found.endings.map(({ id, share }) => [`ending ${id}`, share ? `reached ${percent(share)}` : "never reached"]),
]);

/** @param {PrepStore} prep */
export function playtestForm(prep) {
  const working = Boolean(current(prep) && !finished(prep));
  return form(".row.playtesting", ({ runs }) => start(prep, Number(runs)), select("runs", "How many playtests", RUNS), h("button", { disabled: working }, "Playtest"));
}

/** @param {PrepStore} prep */
export function playtestPanel(prep) {
  const [own, found] = [current(prep), finished(prep)];
  return own && h("div.paper", {}, panel("Playtest",
    found ? results(prep, own, found) : [h("p.dim", {}, "Bots are playing the whole story."), meter((own.found?.runs ?? 0) / own.runs, "Playtests played")],
    button(found ? "Clear" : "Stop", () => (prep.playtest = undefined))));
}

/** @param {string} title @param {[string, import("../../core/dom.js").Child][]} rows each a figure, and what it is of */
const figures = (title, rows) => rows.length > 0 && [
  h("small.dim", {}, title),
  h("ul.findings", { "aria-label": title }, rows.map(([figure, words]) => h("li", {}, figure && h("b", { style: "flex:none" }, figure), h("span", {}, words)))),
];

/** @param {PrepStore} prep @param {Playtesting} own @param {Net.Playtest} found */
function results(prep, own, { runs, days, jobs, endings, deaths, dead_ends, money, never_fired, dropped, faults }) {
  const name = (/** @type {string} */ kind, /** @type {string} */ id) => prep.outline.value?.nodes.find((node) => node.id === `${kind} ${id}`)?.label ?? id;
  const sum = (/** @type {number} */ amount) => Math.round(amount).toLocaleString("en");
  const every = Math.ceil(money.length / DAYS_SHOWN);
  const tell = (/** @type {number} */ number) => button("What happened?", () => follow(prep, own, "told", { runs: 1, tell: number }));
  return [
    h("small.dim", { role: "status" }, `${runs} playtests. A typical one took ${days} days.`),
    figures("Endings", endings.map(({ id, share }) => [percent(share), name("ending", id)])),
    figures("Dead ends", dead_ends.map(({ text, share, first }) => [percent(share), [text, " ", tell(first)]])),
    figures("One playtest, as it went", (own.told?.told ?? []).map((line) => ["", line])),
    figures("Jobs done, of those tried", jobs.filter(({ tried }) => tried).map(({ id, chance, setbacks }) =>
      [percent(chance), [name("job", id), chance < 1 && setbacks[0] && h("small.dim", {}, ` ${setbacks[0].text}`)]])),
    figures("Deaths", deaths.map(({ id, share }) => [percent(share), prep.nameOf({ kind: "runner", id }) || id])),
    figures("The party's money", money.filter(({ day, p90 }) => p90 && (day % every === 0 || day === money.length - 1))
      .map(({ day, p10, median, p90 }) => [sum(median), `on day ${day}, mostly ${sum(p10)} to ${sum(p90)}`])),
    figures("Never fired", never_fired.map((id) => ["", name("trigger", id)])),
    figures("Lines that were dropped", dropped.map((text) => ["", text])),
    faults.map((fault) => h("p.fault", {}, fault)),
  ];
}

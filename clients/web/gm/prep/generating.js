// Makes a fort that nobody prepared, or fills a city, and has it in play at once.

import { button, percent } from "../../components/controls.js";
import { confirmed } from "../../components/dialog.js";
import { attempt, notify } from "../../components/notices.js";
import { h } from "../../core/dom.js";
import { spendTap } from "../../core/taps.js";
import { labelled, line, menu, reference } from "./inputs.js";
import { playOut, runnerChoices } from "./odds.js";

/** @typedef {import("../store.js").GmStore} GmStore */
/** @typedef {import("../../core/gateway.js").Some<Net.GenerateRequest>} Request */

const FILL = 5;
const CHANCES = [["", "Go by the rating"], ...[90, 80, 70, 60, 50, 40, 30, 20, 10].map((chance) => [String(chance), `About ${chance}%`])];

/** @param {GmStore} store */
const cityOf = ({ prep }) => prep.wish.city || (prep.index.value?.home ?? "");
/** @param {GmStore} store */
const runnerOf = (store) => store.prep.wish.runner || (runnerChoices(store)[0]?.[0] ?? "");

/** The new fort that the GM has asked for, but for its odds. @param {GmStore} store @returns {Request} */
export function wished(store) {
  const { name, rating, owner, chance } = store.prep.wish;
  return { name: name.trim(), fill: name.trim() ? 0 : 1, city: cityOf(store), rating: chance ? "" : rating, owner };
}

/**
 * The request that makes that fort, with the odds that it gives if any were asked for. With none, the GM has given up or been told why not.
 * @param {GmStore} store @returns {Promise<{design: Request, odds: string} | undefined>}
 */
export async function designed(store) {
  const { wish } = store.prep;
  if (!wish.chance) return { design: wished(store), odds: "" };
  spendTap();
  const [own, runner] = [(wish.search = { runs: 0 }), runnerOf(store)];
  const found = await playOut(store, { design: wished(store), wanted: Number(wish.chance) / 100, runner }, (odds) => {
    own.runs = odds.runs;
    return wish.search === own;
  });
  wish.search = undefined;
  if (!found?.design || !found.success || !found.dead) return undefined;
  const { design, runs, success, dead, remarks, faults } = found;
  const name = runnerChoices(store).find(([id]) => id === runner)?.[1] ?? runner;
  const odds = `${name} succeeded in ${percent(success.value)} of ${runs} runs (likely ${percent(success.low)} to ${percent(success.high)}), and died in ${percent(dead.value)}.`;
  const doubts = [...remarks, ...faults];
  return !doubts.length || (await confirmed("Make this fort all the same?", "Make it", [...doubts, odds].join("\n"))) ? { design, odds } : undefined;
}

/** @param {GmStore} store */
export function wishFields(store) {
  const { prep, prep: { wish } } = store;
  /** @param {string} label @param {"name" | "city" | "rating" | "owner" | "chance" | "runner"} key */
  const bind = (label, key) => ({ label, value: wish[key], set: (/** @type {string} */ value) => (wish[key] = value) });
  return h("div.members", { inert: Boolean(wish.search) },
    labelled("Name", line(bind("Name", "name"), { placeholder: "Leave it to netd" })),
    labelled("City", reference(prep, { ...bind("City", "city"), value: cityOf(store) }, { lookup: { lists: ["ldl"] } })),
    labelled("Owner", reference(prep, bind("Owner", "owner"), { lookup: { lists: ["owner name"], open: true }, none: "Anyone" })),
    runnerOf(store) && labelled("Chance of success", menu(bind("Chance of success", "chance"), CHANCES)),
    wish.chance
      ? labelled("For the runner", menu({ ...bind("For the runner", "runner"), value: runnerOf(store) }, runnerChoices(store)))
      : labelled("Rating", reference(prep, bind("Rating", "rating"), { lookup: { lists: ["rating"] }, none: "Any" })));
}

/** How far the search for a fort with the wanted odds has come. @param {GmStore} store */
export const searching = ({ prep: { wish } }) => wish.search && h("div.choices", {},
  h("p.hint", {}, h("span", { role: "status" }, "A bot is trying forts, which can take a few minutes."), ` Runs so far: ${wish.search.runs}.`),
  button("Stop", () => (wish.search = undefined)));

/** @param {GmStore} store @param {Request} [many] */
async function generate(store, many) {
  const { prep, prep: { wish } } = store;
  [wish.busy, wish.made] = [true, undefined];
  const found = await designed(store);
  const made = found && (await attempt(prep.gateway.change("Prep.Generate", { ...found.design, ...many })));
  wish.busy = false;
  if (!found || !made) return;
  for (const warning of made.warnings) notify(warning, "refusal");
  const news = `Now in play: ${made.forts.map((fort) => `${fort.name} (${fort.rating})`).join(", ")}.`;
  notify(news, "done");
  wish.name = "";
  prep.changed();
  // After a search the GM may be at work elsewhere, and has the odds to read.
  if (found.odds) wish.made = { id: made.forts[0].id, text: `${news} ${found.odds}` };
  else prep.open(many ? "fort" : { kind: "fort", id: made.forts[0].id });
}

/** @param {GmStore} store */
export function generatePage(store) {
  const { prep, prep: { wish: { busy, chance, made } } } = store;
  return [
    h("p.dim", {}, "netd makes the fort, and it is in play at once. You can edit it afterwards."),
    wishFields(store),
    h("div.choices", {},
      button("Generate", () => generate(store), { class: { primary: true }, disabled: busy }),
      !chance && button(`Fill the city with ${FILL} forts`, () => generate(store, { name: "", fill: FILL }), { disabled: busy })),
    searching(store),
    made && [h("p.made", {}, made.text), h("div.choices", {}, button("Edit the fort", () => prep.open({ kind: "fort", id: made.id })))],
  ];
}

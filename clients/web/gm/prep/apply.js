// Shows how the prep differs from the running Net, and brings just that into play.

import { button, panel } from "../../components/controls.js";
import { confirmed } from "../../components/dialog.js";
import { attempt, notify } from "../../components/notices.js";
import { h } from "../../core/dom.js";
import { mistakeList } from "./contents.js";

/** @typedef {import("../store.js").GmStore} GmStore */

/** @param {GmStore} store @param {Net.Changes} shown */
async function apply(store, shown) {
  const { prep } = store;
  // Runners may have moved since the comparison, so there may be more to warn of than the page shows.
  const latest = await attempt(store.change("Gm.Apply", { dry_run: true }));
  const unseen = latest?.token === shown.token ? latest.warnings.filter((warning) => !shown.warnings.includes(warning)) : [];
  const wanted = latest && (!unseen.length || (await confirmed("Apply it all the same?", "Apply it", unseen.join("\n"))));
  const applied = wanted ? await attempt(store.change("Gm.Apply", { token: shown.token })) : undefined;
  prep.overtaken = Boolean(applied?.stale);
  if (applied?.stale) prep.comparison.value = applied;
  else {
    if (applied) notify("The prep is in play.", "done");
    await prep.comparison.refresh();
  }
}

/** @param {GmStore} store */
export function applyPage(store) {
  const { prep, prep: { unsaved, comparison: { value: changes, trouble } } } = store;
  const errors = prep.index.value?.mistakes.filter(({ warning }) => !warning) ?? [];
  const doubts = prep.index.value?.mistakes.filter(({ warning }) => warning) ?? [];
  return [
    prep.overtaken && h("p.hint", { role: "alert" }, "The prep has changed since that list was made, so nothing was applied. This is the new list."),
    unsaved.length > 0 && h("p.hint", {}, `These are not saved, so they are left out: ${unsaved.map(({ name }) => name).join(", ")}.`),
    trouble && (errors.length ? [h("p.fault", {}, "Nothing can be applied until these are put right."), mistakeList(prep, errors)] : h("p.fault", {}, trouble)),
    changes?.lines.length === 0 && h("p.dim", {}, "The running Net has all of the prep."),
    changes && changes.lines.length > 0 && [
      changes.warnings.filter((line) => !doubts.some(({ text }) => line.endsWith(text))).map((line) => h("p.hint", {}, line)),
      h("ul.bullets.changes", {}, changes.lines.map((line) => h("li", { class: { warn: changes.removals.includes(line) } }, line))),
    ],
    h("div.choices", {},
      changes && changes.lines.length > 0 && button("Apply", () => apply(store, changes), { class: { primary: true } }),
      button("Compare again", () => prep.changed())),
    doubts.length > 0 && panel("Worth a look", mistakeList(prep, doubts)),
  ];
}

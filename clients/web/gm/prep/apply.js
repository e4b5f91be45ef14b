// Shows how the prep differs from the running Net, and brings it into play.

import { button, panel } from "../../components/controls.js";
import { confirmed } from "../../components/dialog.js";
import { attempt, notify } from "../../components/notices.js";
import { h } from "../../core/dom.js";

/** @typedef {import("../store.js").GmStore} GmStore */

/** @param {GmStore} store */
async function apply(store) {
  // Runners have moved since the last comparison, so there may be more to warn of than the panel shows.
  const shown = store.prep.comparison.changes?.warnings ?? [];
  const latest = await attempt(store.change("Gm.Apply", { dry_run: true }));
  const unseen = latest?.warnings.filter((warning) => !shown.includes(warning)) ?? [];
  const wanted = latest && (!unseen.length || (await confirmed("Apply it all the same?", "Apply it", unseen.join("\n"))));
  if (wanted && (await store.act("Gm.Apply", {}))) notify("The prep is in play.", "done");
  await store.prep.compare();
}

/** @param {GmStore} store */
export function applyPanel(store) {
  const { changes, trouble } = store.prep.comparison;
  return panel("Into play",
    trouble && h("p.fault", {}, trouble),
    changes?.lines.length === 0 && h("p.dim", {}, "The running Net has all of the prep."),
    changes && h("ul.findings", {}, changes.lines.map((line) => h("li", {}, line)), changes.warnings.map((line) => h("li.warning", {}, line))),
    h("div.choices", {}, button("Compare again", () => store.prep.compare()), Boolean(changes?.lines.length) && button("Apply", () => apply(store), { class: { primary: true } })));
}

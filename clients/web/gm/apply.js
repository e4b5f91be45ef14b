// Shows how the prep differs from the running Net, and brings it into play.

import { button, panel } from "../controls.js";
import { h, redraw } from "../dom.js";
import { attempt, notify } from "../notices.js";

/** @type {import("./prep.js").Tool} */
export function applyTool({ store }) {
  /** @type {Net.Changes | undefined} */
  let changes;
  let trouble = "";

  async function refresh() {
    changes = await attempt(store.gateway.call("Gm.Apply", { dry_run: true }), (message) => (trouble = message));
    if (changes) trouble = "";
    redraw();
  }

  async function apply() {
    // Runners have moved since the last comparison, so there may be more to warn of than the panel shows.
    const shown = changes?.warnings ?? [];
    const latest = await attempt(store.change("Gm.Apply", { dry_run: true }));
    const unseen = latest?.warnings.filter((warning) => !shown.includes(warning)) ?? [];
    const wanted = latest && (!unseen.length || confirm(`${unseen.join("\n")}\n\nApply it all the same?`));
    if (wanted && (await store.act("Gm.Apply", {}))) notify("The prep is in play.", "done");
    await refresh();
  }

  const draw = () => panel("Into play",
    trouble && h("p.fault", {}, trouble),
    changes?.lines.length === 0 && h("p.dim", {}, "The running Net has all of the prep."),
    changes && h("ul.findings", {}, changes.lines.map((line) => h("li", {}, line)), changes.warnings.map((line) => h("li.warning", {}, line))),
    h("div.choices", {}, button("Compare again", refresh), Boolean(changes?.lines.length) && button("Apply", apply, { class: { primary: true } })));

  return { draw, refresh };
}

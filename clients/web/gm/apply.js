// Shows how the prep differs from the running Net, and brings it into play.

import { button, panel } from "../controls.js";
import { h, redraw } from "../dom.js";
import { attempt, notify } from "../notices.js";

/** @type {import("./prep.js").Tool} */
export function applyTool({ store: { gateway } }) {
  /** @type {Net.Changes | undefined} */
  let changes;
  let trouble = "";

  async function refresh() {
    changes = await attempt(gateway.call("Gm.Apply", { dry_run: true }), (message) => (trouble = message));
    if (changes) trouble = "";
    redraw();
  }

  async function apply() {
    if (await attempt(gateway.call("Gm.Apply", {}))) notify("The prep is in play.", "done");
    await refresh();
  }

  const draw = () => panel("Into play",
    trouble && h("p.fault", {}, trouble),
    changes?.lines.length === 0 && h("p.dim", {}, "The running Net has all of the prep."),
    changes && h("ul.findings", {}, changes.lines.map((line) => h("li", {}, line)), changes.warnings.map((line) => h("li.warning", {}, line))),
    h("div.choices", {}, button("Compare again", refresh), Boolean(changes?.lines.length) && button("Apply", apply, { class: { primary: true } })));

  return { draw, refresh };
}

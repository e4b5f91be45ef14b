// Shows how the prep differs from the running Net, and brings it into play.

import { button, panel } from "../controls.js";
import { h, redraw } from "../dom.js";
import { Fault } from "../gateway.js";
import { attempt, notify } from "../notices.js";

/** @type {import("./prep.js").Tool} */
export function applyTool({ store: { gateway } }) {
  /** @type {Net.Changes | undefined} */
  let changes;
  let trouble = "";

  async function refresh() {
    try {
      [changes, trouble] = [await gateway.call("Gm.Apply", { dry_run: true }), ""];
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      [changes, trouble] = [undefined, error.message];
    }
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

// The Prep tab: the campaign's forts and runners, the editor, and the tools that work on prep.

import { button, fold, form, input, panel, select } from "../controls.js";
import { h, redraw } from "../dom.js";
import { attempt } from "../notices.js";
import { applyTool } from "./apply.js";
import { Editor } from "./editor.js";
import { importTool } from "./importing.js";
import { generateTool } from "./generating.js";
import { oddsTool } from "./odds.js";

/**
 * @typedef {object} Bench what a tool is given
 * @property {import("./store.js").GmStore} store its `gateway` makes calls
 * @property {Editor} editor its `draft` is the fort or runner that is open
 * @property {() => Promise<void>} refresh to be called when the campaign's files have changed
 */
/** @typedef {(bench: Bench) => {draw: () => import("../dom.js").Child, refresh?: () => unknown}} Tool */

/** Each draws its panels in the side bar, the first above the forts and runners and the others below. @type {Tool[]} */
const TOOLS = [applyTool, generateTool, oddsTool, importTool];

const KINDS = [["fort", "Forts"], ["runner", "Runners"]];

/** @param {import("./store.js").GmStore} store */
export function prepTab(store) {
  /** @type {Net.Subject[]} */
  let subjects = [];
  const editor = new Editor(store, refresh);
  const tools = TOOLS.map((tool) => tool({ store, editor, refresh }));

  async function refresh() {
    subjects = (await attempt(store.gateway.insist("Prep.List", {})))?.subjects ?? subjects;
    for (const tool of tools) tool.refresh?.();
    redraw();
  }

  /** @param {string[]} kind */
  function shelf([kind, title]) {
    const own = subjects.filter((subject) => subject.kind === kind);
    const open = editor.draft?.subject;
    return panel(title,
      h("div.chips.shelf", {}, own.map((subject) =>
        button(subject.id, () => editor.open({ subject }), { key: subject.id, class: { chip: true }, "aria-pressed": open?.kind === kind && open.id === subject.id }))),
      fold(`Add a ${kind}`, "", form(".fields", ({ id, copy_of }) => editor.open({ subject: { kind, id }, create: true, copy_of }),
        h("div.whole", {}, input("id", `Name of a new ${kind}`, { required: true })),
        select("copy_of", `What the new ${kind} starts as`, [["", "Blank"], ...own.map(({ id }) => [id, `Like ${id}`])]),
        h("button", {}, `New ${kind}`))));
  }

  return { refresh, draw: () => [h("aside.rail", {}, tools[0].draw(), KINDS.map(shelf), tools.slice(1).map((tool) => tool.draw())), editor.draw()] };
}

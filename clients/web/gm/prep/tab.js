// The Prep tab: the campaign's forts and runners, the editor, and the tools that work on prep.

import { fold, form, input, panel, select } from "../../components/controls.js";
import { picker } from "../../components/list.js";
import { h } from "../../core/dom.js";
import { applyPanel } from "./apply.js";
import { generatePanel } from "./generating.js";
import { importPanels } from "./importing.js";
import { oddsPanel } from "./odds.js";

/** @typedef {import("../store.js").GmStore} GmStore */

/** @param {GmStore} store @param {string} kind @param {string} title */
function shelf(store, kind, title) {
  const { subjects, editor } = store.prep;
  const own = subjects.filter((subject) => subject.kind === kind);
  const open = editor.draft?.subject;
  return panel(title,
    h("div.shelf", {}, picker(store.search(kind), {
      label: `Find a ${kind}`, choices: own.map(({ id }) => ({ id, name: id })), chosen: open?.kind === kind ? [open.id] : [],
      choose: ({ id }) => editor.open({ subject: { kind, id } }),
    })),
    fold(`Add a ${kind}`, "", form(".fields", ({ id, copy_of }) => editor.open({ subject: { kind, id }, create: true, copy_of }),
      h("div.whole", {}, input("id", `Name of a new ${kind}`, { required: true })),
      select("copy_of", `What the new ${kind} starts as`, [["", "Blank"], ...own.map(({ id }) => [id, `Like ${id}`])]),
      h("button", {}, `New ${kind}`))));
}

/** @param {GmStore} store */
export const prepTab = (store) => [
  h("aside.rail", {}, applyPanel(store), shelf(store, "fort", "Forts"), shelf(store, "runner", "Runners"), generatePanel(store), oddsPanel(store), importPanels(store)),
  store.prep.editor.draw(),
];

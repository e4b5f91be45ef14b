// What the players and the GM have done, and the buttons that take it back.

import { button, panel } from "../components/controls.js";
import { h } from "../core/dom.js";
import { icon } from "../components/icons.js";

/** @typedef {import("./store.js").GmStore} GmStore */

/** Undo and Redo, each with what it would do. @param {GmStore} store @param {Net.NetStatus} status */
export function undoButtons(store, { undo, redo }) {
  /** @param {string} verb @param {string} name of its icon @param {string | undefined} deed @param {() => unknown} act */
  const travel = (verb, name, deed, act) =>
    button([icon(name), h("b", {}, `${verb}:`), " ", h("span", {}, deed || "nothing")], act, { key: verb, disabled: !deed, title: deed && `${verb}: ${deed}` });
  return h("div.undoing", {},
    travel("Undo", "undo", undo?.text, () => store.act("Gm.Undo", { number: undo?.number })),
    travel("Redo", "redo", redo, () => store.act("Gm.Redo", {})));
}

/** @param {GmStore} store */
export function historyTab(store) {
  const deeds = store.history.value?.deeds;
  const row = (/** @type {Net.Deed} */ { number, text, turn, time }) => h("li", { key: number },
    h("div", {}, h("p", {}, text), h("small", {}, `${time} · turn ${turn}`)),
    button([icon("undo"), "Go back to just before this"], () => store.act("Gm.Undo", { number })));

  return h("div.cards.history", {}, panel("History",
    h("p.dim", {}, "The newest is first. Going back takes back that entry and all above it. Redo restores them, until play goes on."),
    deeds?.length === 0 && h("p", {}, "Nobody has done anything yet."),
    h("ol", {}, deeds?.map(row))));
}

// What the players and the GM have done, and the buttons that take it back.

import { button, panel } from "../controls.js";
import { h, redraw } from "../dom.js";
import { icon } from "../icons.js";
import { attempt } from "../notices.js";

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
  /** @type {Net.Deed[] | undefined} */
  let deeds;
  let asOf = "";

  /** Reads the history again if its newest deed has changed. @param {Net.NetStatus} status */
  async function refresh({ era, undo }) {
    const now = JSON.stringify([era, undo]);
    if (now === asOf) return;
    asOf = now;
    const reply = await attempt(store.gateway.insist("Gm.History", {}));
    if (now === asOf) deeds = reply?.deeds;
    redraw();
  }

  const row = (/** @type {Net.Deed} */ { number, text, turn, time }) => h("li", { key: number },
    h("div", {}, h("p", {}, text), h("small", {}, `${time} · turn ${turn}`)),
    button([icon("undo"), "Go back to just before this"], () => store.act("Gm.Undo", { number })));

  return (/** @type {Net.NetStatus} */ status) => {
    refresh(status);
    return h("div.cards.history", {}, panel("History",
      h("p.dim", {}, "The newest is first. Going back takes back that entry and all above it. Redo restores them, until play goes on."),
      deeds?.length === 0 && h("p", {}, "Nobody has done anything yet."),
      h("ol", {}, deeds?.map(row))));
  };
}

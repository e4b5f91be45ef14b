// The log on the Net tab: the news, only what is loud, or everything.

import { button } from "../components/controls.js";
import { isNews } from "../components/feed.js";
import { h } from "../core/dom.js";

/** @typedef {(event: Net.Event) => boolean} Filter */

/** An NPC's steps are news only to a GM who is watching. @type {Filter} */
export const isOnstage = (event) => !event.offstage && isNews(event);

/** @type {Record<string, Filter>} */
const FILTERS = { News: isOnstage, Loud: (event) => event.loud, All: () => true };

/** The feed is drawn again whenever its filter is a new one, so the last is kept. @type {{focus?: object, filter: Filter}} */
let watching = { filter: isOnstage };

/** The news, with the steps of any NPC who is being inspected, or is in the system that is. @param {import("./store.js").Focus} focus */
function newsFor(focus) {
  if (watching.focus !== focus) {
    watching = { focus, filter: (event) => (event.runner === focus.runner || event.node === focus.system ? isNews : isOnstage)(event) };
  }
  return watching.filter;
}

/** @param {import("./store.js").GmStore} store */
export function logPane(store) {
  const { log } = store.route;
  return h("aside.log", { "aria-label": "Log" },
    h("div.choices", {}, Object.keys(FILTERS).map((name) => button(name, () => store.go({ log: name }, { replace: true }), { class: { chip: true }, "aria-pressed": name === log }))),
    store.feed.list(undefined, log === "News" ? newsFor(store.focus) : FILTERS[log]));
}

// The Prep tab: a rail that leads to everything, and the page that is open.

import { button } from "../../components/controls.js";
import { icon } from "../../components/icons.js";
import { h, memo } from "../../core/dom.js";
import { keepScroll } from "../../core/memory.js";
import { applyPage } from "./apply.js";
import { kindIcon, kindPage, overview, placeOf } from "./contents.js";
import { generatePage } from "./generating.js";
import { importPage } from "./importing.js";
import { packsPage } from "./packs.js";
import { storyPage } from "./picture.js";
import { popupPage } from "./popup.js";
import { remove } from "./revising.js";
import { addressOf } from "./store.js";
import { subjectPage } from "./subject.js";

/** @typedef {import("../store.js").GmStore} GmStore */
/** @typedef {import("../../core/dom.js").Child} Child */
/** @typedef {{title: string, icon: string, draw: (store: GmStore, contents: Net.Contents) => Child}} Page */

/** @param {GmStore} store @param {Net.Contents} contents */
const worldPage = ({ prep }, contents) => prep.world.draw({
  contents, route: prep.route, changed: async () => prep.changed(), open: (subject) => prep.open(subject), remove: (subject) => remove(prep, subject),
});

/** @type {Record<string, Page>} */
const VIEWS = {
  "": { title: "Everything", icon: "list", draw: ({ prep }, contents) => overview(prep, contents) },
  world: { title: "World map", icon: "grid", draw: worldPage },
  story: { title: "Story map", icon: "split", draw: storyPage },
};
/** @type {Record<string, Page>} */
const TOOLS = {
  popup: { title: "Make a pop-up", icon: "clock", draw: popupPage },
  generate: { title: "Generate a fort", icon: "die", draw: generatePage },
  import: { title: "Import", icon: "open", draw: importPage },
  packs: { title: "Packs and adventures", icon: "plus", draw: packsPage },
};
const PAGES = new Map(Object.entries({ ...VIEWS, ...TOOLS, apply: { title: "Into play", icon: "play", draw: applyPage } }));

/** @param {GmStore} store */
function rail({ prep, route: { edit } }) {
  const { index: { value: contents }, comparison: { value: changes, trouble }, unsaved } = prep;
  /** @param {string} place @param {string} words @param {string} name of its icon @param {Child} [count] */
  const link = (place, words, name, count) => button([icon(name), h("span.words", {}, words), h("small", { "data-count": count })], () => prep.open(place),
    { key: place, "aria-label": words, "aria-description": count, "aria-pressed": edit === place || edit.startsWith(`${place}/`) });
  const pages = (/** @type {Record<string, Page>} */ some) => Object.entries(some).map(([place, page]) => link(place, page.title, page.icon));
  const waiting = changes?.lines.length ?? 0;
  const state = trouble ? "Has mistakes" : !changes ? "Comparing…" : waiting ? `${waiting} to apply` : "All is in play";
  return h("nav.prep-rail", { ...keepScroll("prep rail"), "aria-label": "The prep" },
    button([icon("play"), state], () => prep.open("apply"), { class: { "to-apply": true, primary: waiting > 0, danger: Boolean(trouble) }, "aria-label": `Into play: ${state}` }),
    unsaved.length > 0 && h("div.drafts", { role: "group", "aria-label": "Not saved" }, h("h2", {}, "Not saved"),
      unsaved.map(({ subject, name }) => link(addressOf(subject), name, "edit"))),
    h("div", {}, pages(VIEWS)),
    memo("div", {}, [contents, edit], () => contents?.kinds.map((kind) =>
      link(placeOf(kind), kind.plural, kindIcon(kind.kind), contents.entries.filter(({ subject, stock }) => subject?.kind === kind.kind && subject.id && !stock).length || ""))),
    h("div", {}, pages(TOOLS)));
}

/** @param {GmStore} store */
function page(store) {
  const { prep, prep: { editor, index: { value: contents, trouble } }, route: { edit } } = store;
  if (editor) return subjectPage(store, editor);
  if (!contents) return h("div.page", {}, trouble ? h("p.fault", {}, trouble) : h("p.dim", {}, "Reading the campaign…"));
  const kind = prep.kind(edit);
  const { title, draw } = kind ? { title: kind.plural, draw: () => kindPage(prep, contents, kind) } : (PAGES.get(edit) ?? VIEWS[""]);
  return h("section.page", { ...keepScroll(`prep ${edit}`), "aria-label": title, class: { wide: ["world", "story"].includes(edit) } },
    h("h2.title", {}, title), draw(store, contents));
}

/** @param {GmStore} store */
export const prepTab = (store) => h("div.prep", { "window:focus": () => store.prep.refocused() }, rail(store), page(store));

// A list that can be searched, and a picker, which is such a list of things to choose from.

import { h, later, screenful } from "../core/dom.js";
import { button, input, tags } from "./controls.js";
import { icon } from "./icons.js";

/** @typedef {import("../core/dom.js").Child} Child */
/** @typedef {import("../core/store.js").Search} Search */
/** @typedef {{id: string, name: string, text?: string, kind?: string, facts?: readonly string[], note?: Child, aside?: Child, disabled?: boolean}} Choice */

const FEW = 8; // so many need no search
const MOST = 100;
const ROW_PX = 100;

/** Letter case and accents do not count. @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * @template T
 * @param {Search} search from the store's `search`
 * @param {object} shape
 * @param {string} shape.label of the search field, such as "Find a program"
 * @param {readonly T[]} shape.items
 * @param {(item: T) => string} shape.key
 * @param {(item: T) => string} shape.words that the search looks in
 * @param {(item: T) => Child} shape.row
 * @param {(item: T) => string | undefined} [shape.kind] if there are several kinds, a chip narrows the list to each
 * @param {string} [shape.empty] what to say if there are no items
 * @param {number} [shape.most] rows to draw until more are asked for
 */
export function list(search, { label, items, key, words, row, kind, empty = "There is nothing here.", most = MOST }) {
  const kinds = [...new Set(items.flatMap((item) => kind?.(item) || []))];
  const only = kinds.includes(search.kind) ? search.kind : "";
  const wanted = folded(search.text).split(/\s+/).filter(Boolean);
  const found = items.filter((item) => (!only || kind?.(item) === only) && wanted.every((word) => folded(words(item)).includes(word)));
  const oninput = (/** @type {any} */ event) => (search.text = event.target.value);
  const shown = most + (search.more ?? 0);
  return h("div.list", { key: label },
    (items.length > FEW || search.text) && input("search", label, { type: "search", value: search.text, oninput }),
    kinds.length > 1 && h("div.chips", { role: "group", "aria-label": "Kinds" }, ["", ...kinds].map((each) =>
      button(each || "All", () => (search.kind = each), { key: each, class: { chip: true }, "aria-pressed": each === only }))),
    later(h("ul", {}, found.slice(0, shown).map((item) => h("li", { key: key(item) }, row(item)))), screenful(ROW_PX)),
    !found.length && h("p.dim", {}, items.length ? "Nothing matches." : empty),
    found.length > shown && button(`Show more (${found.length - shown})`, () => (search.more = shown)));
}

/**
 * `chosen` are the ids that show as pressed. To pick several, have `choose` add or remove one.
 * `terms` gives a choice its `note` and `aside`, and is asked only about those that are shown.
 * @template {Choice} C
 * @param {Search} search
 * @param {{label: string, choices: readonly C[], chosen?: readonly string[], choose: (choice: C) => unknown, terms?: (choice: C) => Pick<Choice, "note" | "aside">, empty?: string, most?: number}} shape
 */
export const picker = (search, { label, choices, chosen = [], choose, terms = (choice) => choice, empty, most }) => list(search, {
  label, empty, most, items: choices, key: ({ id }) => id, kind: ({ kind }) => kind,
  words: ({ name, text, kind, facts = [] }) => [name, text, kind, ...facts].join(" "),
  row(choice) {
    const { note, aside } = terms(choice);
    return button([
      h("span.words", {}, h("b", {}, choice.name), choice.text && h("small", {}, choice.text), tags(choice.facts ?? []), note),
      aside,
      chosen.includes(choice.id) && icon("check"),
    ], () => choose(choice), { class: { choice: true }, "data-choice": choice.id, "aria-pressed": chosen.includes(choice.id), disabled: choice.disabled });
  },
});

// What the campaign has: the overview, the list of one kind, and the search of all of them.

import { button, panel, tags } from "../../components/controls.js";
import { icon } from "../../components/icons.js";
import { list } from "../../components/list.js";
import { h, memo } from "../../core/dom.js";
import { create, midSentence } from "./revising.js";
import { addressOf } from "./store.js";

/** @typedef {import("./store.js").PrepStore} PrepStore */

const MISTAKES = 30;
const ROWS = 90;
const ICONS = /** @type {Record<string, string>} */ ({
  campaign: "edit", settings: "die", ldl: "LDL", link: "plug", private: "plug", fort: "FORT", runner: "RUNNER", flow: "PACKET", program: "PROGRAM", trigger: "bolt", job: "FILE",
  note: "chat", ending: "leave",
});
// Prep that is a part of something else, and that a GM may look for by its own name.
const PARTS = [
  ["Boards", "Any fort can be one: tick Board in its form, and add its posts there.", "fort"],
  ["Errands", "A rival is a runner with NPC ticked. Their errands are in their form.", "runner"],
];

/** @param {string} kind */
export const kindIcon = (kind) => ICONS[kind] ?? "list";

/** Where a kind is edited or listed. @param {Net.ContentsKind} kind */
export const placeOf = ({ kind, single }) => (single ? `${kind}/` : kind);

/** Each leads to what has it. @param {PrepStore} prep @param {readonly Net.Mistake[]} mistakes */
export const mistakeList = (prep, mistakes) => h("ul.mistakes", {},
  mistakes.slice(0, MISTAKES).map(({ subject, label, text, warning, file }) => h("li", {},
    button([icon(warning ? "alarm" : "close"), h("span", {}, h("b", {}, [subject ? prep.nameOf(subject) || subject.id : file, label].filter(Boolean).join(", "), ": "), text)],
      () => prep.open(subject), { class: { warning }, disabled: !subject }))),
  mistakes.length > MISTAKES && h("li.dim", {}, `And ${mistakes.length - MISTAKES} more.`));

/** @param {PrepStore} prep @param {Net.Contents} contents @param {string} only a kind, or none for all @param {string} label */
function entries(prep, contents, only, label) {
  const search = prep.search(only);
  const row = (/** @type {Net.ContentsEntry} */ { subject, name, detail, hidden, popup }) => subject && button([
    icon(kindIcon(subject.kind)),
    h("span.words", {}, h("b", {}, name), detail && h("small", {}, detail), tags([hidden ? "hidden" : "", popup ? "pop-up" : ""].filter(Boolean))),
  ], () => prep.open(subject), { class: { choice: true }, "data-choice": addressOf(subject) });
  return memo("div.entries", { key: only }, [contents, search.text, search.kind], () => list(search, {
    label, row, most: ROWS, empty: "There are none yet.",
    items: contents.entries.filter(({ subject }) => !only || subject?.kind === only).sort((a, b) => Number(a.stock) - Number(b.stock)),
    key: ({ subject }) => `${subject?.kind} ${subject?.id}`,
    words: ({ subject, name, detail }) => `${subject?.id} ${name} ${detail}`,
    kind: ({ subject, stock }) => (only ? (stock ? "From the rules" : "Your own") : prep.kind(subject?.kind ?? "")?.plural),
  }));
}

/** @param {PrepStore} prep @param {Net.Contents} contents @param {Net.ContentsKind} kind */
export const kindPage = (prep, contents, kind) => [
  h("div.row.spread", {}, h("p.dim", {}, kind.help),
    button([icon("plus"), `New ${midSentence(kind.label)}`], () => create(prep, kind), { class: { primary: true } })),
  entries(prep, contents, kind.kind, `Find a ${midSentence(kind.label)}`),
];

/** @param {PrepStore} prep @param {Net.Contents} contents */
export function overview(prep, contents) {
  const errors = contents.mistakes.filter(({ warning }) => !warning);
  const warnings = contents.mistakes.filter(({ warning }) => warning);
  const has = (/** @type {string} */ kind) => contents.entries.some(({ subject }) => subject?.kind === kind);
  const lacking = ["ldl", "runner", "fort"].flatMap((kind) => (has(kind) ? [] : (prep.kind(kind) ?? [])));
  return [
    lacking.length > 0 && h("div.row.spread.hint", {}, h("p", {}, `A game needs a city, a runner and a fort. It has no ${midSentence(lacking[0].label)} yet.`),
      button(`Make a ${midSentence(lacking[0].label)}`, () => create(prep, lacking[0]), { class: { primary: true } })),
    errors.length > 0 && panel("Mistakes", mistakeList(prep, errors)),
    warnings.length > 0 && panel("Worth a look", mistakeList(prep, warnings)),
    entries(prep, contents, "", "Find anything"),
    h("div.choices", {}, PARTS.map(([name, text, kind]) => button(h("span.words", {}, h("b", {}, name), h("small", {}, text)), () => prep.open(kind), { class: { choice: true } }))),
  ];
}

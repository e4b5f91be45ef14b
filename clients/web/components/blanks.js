// The controls that fill in an offer's blank, one for each kind, and what the offer comes to once it is filled.

import { h } from "../core/dom.js";
import { button, field, iconButton, input, tags, textarea } from "./controls.js";
import { list, picker } from "./list.js";
import { caution, figures, sum } from "./prices.js";

/** @typedef {{value: string, set: (value: string) => unknown, search: import("../core/store.js").Search, currency: string, focus: boolean}} Slot */

/** @param {Net.Blank} blank */
export const partsOf = (blank) => (blank.form === "PARTS" ? blank.parts : [blank]);

/** A choice that is not described goes by its id. @param {Net.Blank} blank @returns {(Partial<Net.Choice> & {id: string, name: string})[]} */
const choicesOf = ({ details, choices }) => (details.length ? details : choices.map((id) => ({ id, name: id })));

/** @param {string} value */
const items = (value) => value.split(" ").filter(Boolean);

/** @param {Net.Blank} blank */
const bounds = ({ least, most }) => [Number(least ?? -Infinity), Number(most ?? Infinity)];

/** @param {Net.Blank} blank @param {string} value */
export function isFilled(blank, value) {
  const [least, most] = bounds(blank);
  const within = (/** @type {number} */ count) => least <= count && count <= most;
  if (!value.trim()) return false;
  if (blank.form === "LIST") return within(items(value).length);
  if (blank.kind === "NUMBER") return within(Number(value));
  return !blank.choices.length || blank.choices.includes(value);
}

/**
 * The offer with a value for each part of its blank: its whole line, and the terms of what was chosen.
 * @param {Net.Offer} offer @param {string[]} values @param {string} [label] @returns {Net.Offer}
 */
export function filled(offer, values, label) {
  const { blank } = offer;
  const parts = blank ? partsOf(blank) : [];
  const chosen = parts.map((part, index) => (part.form === "LIST" ? undefined : part.details.find((each) => each.id === values[index])));
  const whole = { ...offer, line: [offer.line, ...values.map((value) => value.trim().replace(/\s*\n\s*/g, " "))].join(" "), blank: undefined };
  parts.forEach((part, index) => {
    const { price, per, pays, odds, warning, confirm, reason, facts = [] } = chosen[index] ?? {};
    if (price !== undefined) whole.price = price + (blank?.form === "PARTS" ? (whole.price ?? 0) : 0);
    if (part.price) whole.price = (whole.price ?? 0) + part.price * Number(values[index]);
    Object.assign(whole, { pays: pays ?? whole.pays, odds: odds ?? whole.odds, facts: facts.length ? facts : whole.facts },
      { per: per || whole.per, warning: warning || whole.warning, confirm: confirm || whole.confirm, reason: reason || whole.reason });
  });
  const names = parts.flatMap((part, index) => chosen[index]?.name ?? (blank?.kind === "NUMBER" && values[index] ? values[index] : []));
  return { ...whole, label: label ?? (names.length ? `${offer.label}: ${names.join(", ")}` : offer.label) };
}

/** @param {string} name of what is counted @param {import("../core/dom.js").Child} count @param {(() => unknown) | false} less @param {(() => unknown) | false} more */
const stepper = (name, count, less, more) => h("span.stepper", {},
  iconButton("minus", `Fewer: ${name}`, () => less && less(), { "data-repeats": true, disabled: !less }),
  count,
  iconButton("plus", `More: ${name}`, () => more && more(), { "data-repeats": true, disabled: !more }));

/** @param {Slot} slot */
const typedInto = ({ value, set, focus }) => ({
  value, oninput: (/** @type {any} */ event) => set(event.target.value), mounted: (/** @type {HTMLElement} */ node) => focus && node.focus(),
});

/** @param {Net.Blank} blank @param {Slot} slot */
function number(blank, slot) {
  const [[least, most], count] = [bounds(blank), Number(slot.value)];
  const step = (/** @type {number} */ by) => () => slot.set(String(Math.max(least, Math.min(most, count + by))));
  const range = Number.isFinite(most - least) && `${sum(least, "")} to ${sum(most, "")}`;
  const box = input("value", blank.name, { type: "number", inputmode: least >= 0 && "numeric", placeholder: "", ...typedInto({ ...slot, focus: slot.focus && !range }) });
  return h("div.counted", {},
    h("span.words", {}, h("b", {}, blank.name), h("small", {}, [range, blank.price && blank.price !== 1 && `${sum(blank.price, slot.currency)} each`].filter(Boolean).join(" · "))),
    stepper(blank.name, box, count > least && step(-1), count < most && step(1)));
}

/** @param {Net.Blank} blank @param {Slot} slot */
const choice = (blank, { value, set, search, currency }) => picker(search, {
  label: `Find: ${blank.name}`, chosen: [value], choose: ({ id }) => set(id),
  choices: choicesOf(blank).map((each) => ({ ...each, note: caution(each), aside: figures(each, currency), disabled: Boolean(each.reason) })),
});

/** @param {Net.Blank} blank @param {Slot} slot */
function several(blank, { value, set, search }) {
  const [ids, [, most]] = [items(value), bounds(blank)];
  const row = (/** @type {ReturnType<choicesOf>[0]} */ each) => {
    const count = ids.filter((id) => id === each.id).length;
    return h("div.counted", { "data-choice": each.id, class: { some: count } },
      h("span.words", {}, h("b", {}, each.name), each.text && h("small", {}, each.text), tags(each.facts ?? []), caution(each)),
      stepper(each.name, h("output", {}, count),
        count > 0 && (() => set(ids.filter((_, place) => place !== ids.lastIndexOf(each.id)).join(" "))),
        ids.length < most && !each.reason && (() => set([...ids, each.id].join(" ")))));
  };
  return [
    h("div.row.tally", {},
      h("b.words", { role: "status" }, Number.isFinite(most) ? `${ids.length} of ${most} chosen` : `${ids.length} chosen`),
      button("Clear", () => set(""), { class: { chip: true }, disabled: !ids.length })),
    list(search, { label: `Find: ${blank.name}`, items: choicesOf(blank), key: ({ id }) => id, kind: ({ kind }) => kind, words: ({ name, text }) => `${name} ${text}`, row }),
  ];
}

const SHORT = 16; // characters; an example that is longer is prose, and gets room

/** @param {Net.Blank} blank @param {Slot} slot */
export function control(blank, slot) {
  const { name, kind, example } = blank;
  if (blank.form === "LIST") return several(blank, slot);
  if (blank.choices.length) return choice(blank, slot);
  if (kind === "NUMBER") return number(blank, slot);
  if (kind === "SQUARE") return input("value", name, { placeholder: `Tap a square, or type one like ${example}`, ...typedInto({ ...slot, focus: false }) });
  const props = { placeholder: `Like: ${example}`, ...typedInto(slot) };
  return field(name, example.length > SHORT || example.endsWith(".") ? textarea("value", name, props) : input("value", name, props));
}

// A draft's form: what is written, each with its control, and a list of what else could be.

import { form, iconButton, input, select } from "../../components/controls.js";
import { h } from "../../core/dom.js";
import { icon } from "../../components/icons.js";

/** @typedef {(change: import("./editor.js").Change) => Promise<boolean>} Changer */
/** @typedef {import("../../core/dom.js").Child} Child */

const LONG = 48;

/** @param {Net.Field} field */
const nested = (field) => ["GROUP", "LIST", "TABLE"].includes(field.kind);

/** A few words that tell a folded field from its neighbours. @param {Net.Field} field @returns {string} */
function gist(field) {
  if (!nested(field)) return field.kind === "NUMBER" ? `${field.key} ${field.value}` : field.value;
  return field.fields.filter((each) => each.written).slice(0, 6).map((each) => (field.kind === "TABLE" ? each.key : gist(each))).join(", ");
}

/** @param {Net.Field} field @param {string[]} path @param {Changer} change */
function control({ kind, value, written, choices }, path, change) {
  const label = path.join(".");
  const onchange = (/** @type {any} */ { target }) => change(target.value === "" && written ? { path } : { path, value: target.value });
  if (kind === "CHOICE") return select("value", label, [...new Set([value, ...choices])].map((choice) => [choice]), { value, onchange });
  if (value.includes("\n") || value.length > LONG) {
    const lines = value.split("\n").length;
    return h("textarea", { value, onchange, "aria-label": label, spellcheck: "false", wrap: lines > 1 ? "off" : "soft", rows: Math.min(16, lines + 1) });
  }
  return input("value", label, { value: written ? value : "", placeholder: value, list: kind === "TEXT" && "names", onchange });
}

/** @param {Net.Field} field @param {string[]} path @param {Changer} change @returns {Child} */
function member(field, path, change) {
  const words = field.key.replaceAll("_", " ");
  const remove = field.written && !field.required && iconButton("close", `Remove ${path.join(".")}`, () => change({ path }));
  if (!nested(field)) return h("div.leaf", { key: field.key }, h("span", {}, words), control(field, path, change), remove);
  const begin = () => change({ path, value: "{}", yaml: true });
  if (field.kind === "GROUP" && !field.written) return h("div.leaf", { key: field.key }, h("span", {}, words), h("i"), iconButton("plus", `Add ${path.join(".")}`, begin));
  // One that has just been added is empty, and opens to be filled in.
  const drawn = (/** @type {HTMLDetailsElement} */ node, /** @type {boolean} */ fresh) => fresh && (node.open = field.written && !gist(field));
  return h("div.branch", { key: field.key },
    h("details", { drawn, "data-path": path.join(".") }, h("summary", {}, icon("next"), h("span", {}, words), h("small", {}, gist(field))), fields(field, path, change)),
    remove);
}

/** The row that adds to a list or a table. @param {Net.Field} field @param {string[]} path @param {Changer} change */
function adder({ kind, blank, choices }, path, change) {
  const label = path.join(".");
  const ask = (/** @type {string} */ name, /** @type {string[]} */ among) => (among.length
    ? select(name, `New ${name} of ${label}`, among.map((choice) => [choice]))
    : input(name, `New ${name} of ${label}`, { required: true, list: "names", placeholder: name }));
  return form(".row", ({ key = "+", value }) => change({ path: [...path, key], value: blank || value, yaml: Boolean(blank) }),
    kind === "TABLE" && ask("key", choices),
    !blank && ask("value", kind === "LIST" ? choices : []),
    h("button", { "aria-label": `Add to ${label}` }, icon("plus"), "Add"));
}

/** @param {Net.Field} field @param {string[]} path @param {Changer} change @returns {Child} */
export function fields(field, path, change) {
  const draw = (/** @type {Net.Field} */ each) => member(each, [...path, each.key], change);
  const others = field.fields.filter((each) => !each.written && !each.required);
  return h("div.members", {},
    field.fields.filter((each) => each.written || each.required).map(draw),
    field.kind !== "GROUP" && adder(field, path, change),
    others.length > 0 && h("details.others", {}, h("summary", {}, icon("next"), h("span", {}, `${others.length} more`), h("small", {}, others.map((each) => each.key).join(", "))),
      h("div.members", {}, others.map(draw))));
}

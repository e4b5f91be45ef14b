// The controls of the prep's forms. Each shows the value that it is given, and nothing else.

import { button, input, select, textarea } from "../../components/controls.js";
import { icon } from "../../components/icons.js";
import { h } from "../../core/dom.js";
import { choose, nameIn } from "./choosing.js";

/** @typedef {import("../../core/dom.js").Child} Child */
/** @typedef {import("./store.js").PrepStore} PrepStore */
/**
 * @typedef {object} Binding
 * @property {string} label
 * @property {string} value
 * @property {(value: string) => unknown} set called when a value is entered
 * @property {(value: string) => unknown} [type] called as it is typed; by default, `set` is
 * @property {boolean} [invalid]
 */

const UNITS = [["s", "seconds"], ["m", "minutes"], ["h", "hours"], ["d", "days"]];
const EXAMPLES = /** @type {Record<string, string>} */ ({ DICE: "Such as 2d6+1", SQUARE: "Such as c4", PERCENT: "Such as 40%", DURATION: "Such as 1h 30m" });

/** @param {Binding} binding @param {(text: string) => string} [read] */
const typedIn = ({ value, set, type = set, invalid }, read = (text) => text) => ({
  value, placeholder: "", "aria-invalid": invalid || undefined,
  oninput: (/** @type {any} */ { target }) => type(read(target.value)),
  onchange: (/** @type {any} */ { target }) => type !== set && set(read(target.value)),
});

/** A control under its label. @param {string} label @param {Child} control @param {Child[]} notes */
export const labelled = (label, control, ...notes) => h("div.field", { key: label }, h("span", {}, label), control, notes);

/** @param {Binding} binding @param {import("../../core/dom.js").Props} [props] */
export const line = (binding, props = {}) => input("value", binding.label, { ...typedIn(binding), ...props });

/** A browser moves a menu's choice when its options change, so it is set after every draw. @param {Binding} binding @param {string[][]} options */
export const menu = ({ label, value, set, invalid }, options) =>
  select("value", label, options.some(([each]) => each === value) ? options : [[value, value || "Not set"], ...options], {
    "aria-invalid": invalid || undefined,
    onchange: (/** @type {any} */ { target }) => set(target.value),
    drawn: (/** @type {HTMLSelectElement} */ node) => node.value !== value && (node.value = value),
  });

/** An amount and its unit. A time that was written in several units stays text. @param {Binding} binding */
export function length(binding) {
  const { label, value, set, type = set, invalid } = binding;
  const parts = value.match(/^([^a-z]*)([smhd]?)$/);
  if (!parts) return line(binding);
  const [, amount, unit] = parts;
  const read = (/** @type {any} */ { currentTarget: { children: [count, of] } }) => (count.value.trim() ? count.value.trim() + of.value : "");
  return h("div.length", { oninput: (/** @type {Event} */ event) => type(read(event)), onchange: (/** @type {Event} */ event) => type !== set && set(read(event)) },
    input("amount", label, { value: amount, type: "number", min: 0, step: "any", placeholder: "", "aria-invalid": invalid || undefined }),
    select("unit", `${label}: unit`, UNITS, { drawn: (/** @type {HTMLSelectElement} */ node, /** @type {boolean} */ fresh) => (amount || fresh) && (node.value = amount ? unit || "s" : "m") }));
}

/** A calendar would open at today, so an empty date starts from the game's. @param {Binding} binding @param {string} now */
export function date(binding, now) {
  const { label, value, set } = binding;
  if (!value) return button("Set a date", () => set(now), { "aria-label": `${label}: set a date` });
  if (!/^\d{4}-\d\d-\d\d \d\d:\d\d(:\d\d)?$/.test(value)) return line(binding);
  const whole = (/** @type {string} */ text) => text.replace("T", " ") || value;
  return input("value", label, { ...typedIn(binding, whole), type: "datetime-local", value: value.replace(" ", "T") });
}

/** Shows the name of what is chosen, and opens a list to choose from. @param {PrepStore} prep @param {Binding} binding @param {import("./choosing.js").Source} source */
export function reference(prep, { label, value, set, invalid }, source) {
  const shown = value ? nameIn(prep, source, value) : (source.none ?? "Choose…");
  const pick = async () => {
    const chosen = await choose(prep, label, source, value);
    return chosen === undefined || chosen === value || set(chosen);
  };
  return button([h("span", {}, shown), icon("next")], pick,
    { class: { reference: true, empty: !value }, "aria-label": `${label}: ${shown}`, "aria-haspopup": "dialog", "aria-invalid": invalid || undefined });
}

/** The control that the schema asks for. @param {PrepStore} prep @param {Net.Field} field @param {Binding} binding @param {string} [system] narrows a list of files */
export function control(prep, field, binding, system = "") {
  const { label, value, set } = binding;
  const lines = value.split("\n").length;
  const isYesOrNo = ["true", "false"].includes(value);
  switch (field.control) {
    case "SWITCH":
    case "PICK":
      if (field.control === "PICK" || !isYesOrNo) return menu(binding, field.options.map((each) => [each.value, each.label]));
      return h("label.check", {}, h("input", { type: "checkbox", "aria-label": label, checked: value === "true", onchange: (/** @type {any} */ { target }) => set(String(target.checked)) }),
        value === "true" ? "Yes" : "No");
    case "REFERENCE": return reference(prep, binding, { options: field.options, lookup: field.lookup && { ...field.lookup, system }, none: field.required || !field.key ? undefined : "Not set" });
    case "DURATION": return length(binding);
    case "DATE": return date(binding, prep.now);
    case "LONG_TEXT": return textarea("value", label, { ...typedIn(binding), class: { prose: true }, rows: Math.min(12, Math.max(2, lines + Math.floor(value.length / 90))) });
    case "DRAWING": return textarea("value", label, { ...typedIn(binding), wrap: "off", spellcheck: "false", rows: Math.min(24, lines + 1) });
    case "WHOLE_NUMBER":
    case "DECIMAL": return line(binding, { inputmode: (field.least ?? -1) >= 0 && "decimal" }); // that keypad has no minus
    default: return lines > 1 ? textarea("value", label, typedIn(binding)) : line(binding, { placeholder: EXAMPLES[field.control] ?? "" });
  }
}

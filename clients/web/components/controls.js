// The buttons, forms and meters that every screen is made of.

import { h, later } from "../core/dom.js";
import "../core/taps.js";
import { icon } from "./icons.js";

/** @typedef {import("../core/dom.js").Child} Child */
/** @typedef {import("../core/dom.js").Props} Props */

/**
 * A double tap presses it once. Give the prop "data-repeats" to one that is meant to be tapped fast, such as a zoom.
 * @param {Child} label @param {() => unknown} act @param {Props} [props]
 */
export const button = (label, act, props = {}) => h("button", { type: "button", onclick: () => act(), ...props }, label);

/** @param {string} name @param {string} label @param {() => unknown} act @param {Props} [props] */
export const iconButton = (name, label, act, props = {}) =>
  h("button.bare", { type: "button", "aria-label": label, title: label, onclick: () => act(), ...props }, icon(name));

/**
 * A form that hands over its fields, with the pressed button's value as `pressed`. It is cleared if `submit` says true.
 * @param {string} selector @param {(fields: Record<string, string>) => unknown} submit @param {Child[]} children
 */
export function form(selector, submit, ...children) {
  // Enter clicks the first button. The submit event names its button only from Safari 15.4.
  const onclick = (/** @type {any} */ event) => (event.currentTarget.dataset.pressed = event.target.closest("button")?.value ?? "");
  const onsubmit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const node = /** @type {HTMLFormElement} */ (event.target);
    const fields = Object.fromEntries([...new FormData(node)].map(([name, value]) => [name, String(value).trim()]));
    if ((await submit({ ...fields, pressed: node.dataset.pressed ?? "" })) === true) node.reset();
  };
  return h(`form${selector}`, { onclick, onsubmit, autocomplete: "off" }, children);
}

/** @param {string} name @param {string} label @param {Props} [props] */
export const input = (name, label, props = {}) =>
  h("input", { name, "aria-label": label, placeholder: label, autocapitalize: "off", ...props });

/** @param {string} name @param {string} label @param {string[][]} options values and their labels @param {Props} [props] */
export const select = (name, label, options, props = {}) =>
  h("select", { name, "aria-label": label, ...props }, options.map(([value, text]) => h("option", { key: value, value }, text ?? value)));

/** @param {string} name @param {string} label @param {Props} [props] */
export const textarea = (name, label, props = {}) => h("textarea", { name, "aria-label": label, rows: 3, ...props });

/** A control under its label, with a line of help and its mistake. @param {string} label @param {import("../core/dom.js").Tree} control @param {{help?: string, error?: string}} [notes] */
export const field = (label, control, { help, error } = {}) => h("label.field", {},
  h("span", {}, label),
  { ...control, props: { ...control.props, "aria-invalid": error ? true : undefined } },
  help && h("small", {}, help),
  error && h("small.mistake", { role: "alert" }, error));

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} set */
export const checkbox = (label, checked, set) =>
  h("label.check", {}, h("input", { type: "checkbox", checked, onchange: (/** @type {any} */ event) => set(event.target.checked) }), label);

/** @param {string} title @param {Child[]} children */
export const panel = (title, ...children) => h("section.panel", { key: title, "aria-label": title }, h("h2", {}, title), children);

/** A row that opens. @param {string} title @param {number | ""} count of what is in it @param {Child[]} children */
export const fold = (title, count, ...children) =>
  later(h("details.entry.fold", { key: title }, h("summary.face", {}, h("span.label", {}, title), h("span.value", {}, count), icon("next")), children), 1);

/** @param {readonly string[]} words */
export const tags = (words) => words.length > 0 && h("span.tags", {}, words.map((word) => h("span.tag", {}, word)));

/** @param {number} fill from 0 to 1 @param {string} label @param {string} [kind] */
export const meter = (fill, label, kind = "plain") =>
  h(`span.meter.${kind}`, { role: "meter", "aria-label": label, "aria-valuenow": Math.round(fill * 100), style: `--fill:${fill}` });

/** @param {number} peril */
export const perilMeter = (peril) =>
  h("span.peril", { class: { grave: peril >= 0.6 } }, h("small", {}, `Peril ${percent(peril)}`), meter(peril, "Peril", "danger"));

/** A chance that is not certain never reads as 0% or 100%. @param {number} share */
export const percent = (share) => `${share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(share * 100))) : share * 100}%`;

/**
 * @template {string} T
 * @param {string} label @param {[T, string, string][]} choices value, words and icon @param {string} current
 * @param {(value: T) => unknown} choose @param {Record<string, string>} [marks] a class for some of them
 */
export const tabs = (label, choices, current, choose, marks = {}) =>
  h("nav.tabs", { "aria-label": label }, choices.map(([value, words, name]) =>
    button([icon(name), h("span", {}, words)], () => choose(value), { key: value, class: marks[value] && { [marks[value]]: true }, "aria-pressed": value === current, "data-tab": value })));

/** @param {{time: string, turn: string}} moment */
export const clockFace = ({ time, turn }) =>
  h("div.clock-face", {}, h("b", {}, time.slice(11)), h("small", {}, h("span.date", {}, `${time.slice(0, 10)} · `), `turn ${turn}`));

/** "1h 5m": the two largest units. @param {number} seconds */
export function duration(seconds) {
  const parts = [[seconds / 86400, "d"], [(seconds % 86400) / 3600, "h"], [(seconds % 3600) / 60, "m"], [seconds % 60, "s"]];
  return parts.filter(([count]) => +count >= 1).slice(0, 2).map(([count, unit]) => `${Math.floor(+count)}${unit}`).join(" ") || "0s";
}

/** Props that make a shape on a map work as a button. Its `title` names it. @param {(() => unknown) | undefined} act */
export function pressable(act) {
  if (!act) return { role: "img" };
  const press = (/** @type {Event} */ event) => {
    event.stopPropagation();
    event.preventDefault();
    return act();
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => ["Enter", " "].includes(event.key) && press(event);
  return { role: "button", tabindex: 0, onclick: press, onkeydown };
}

/** Hands the browser a file to save. @param {string} name @param {string | Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

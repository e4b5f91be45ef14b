// What opens over a screen: a dialog, a reader for a long text, and a question to confirm.

import { h, redraw } from "../core/dom.js";
import { keepScroll } from "../core/memory.js";
import { button, iconButton } from "./controls.js";

/** @typedef {import("../core/dom.js").Child} Child */

const FOCUSABLE = "button:enabled, input:enabled, select:enabled, textarea:enabled, summary, a[href], [tabindex='0']";

/** @param {HTMLElement} box */
function takeFocus(box) {
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  if (!box.contains(opener)) box.focus();
  return () => opener?.focus({ preventScroll: true });
}

/** Tab goes round inside the box. @param {KeyboardEvent} event */
function holdFocus(event) {
  const box = /** @type {HTMLElement} */ (event.currentTarget);
  const stops = /** @type {HTMLElement[]} */ ([...box.querySelectorAll(FOCUSABLE)]).filter((stop) => stop.getClientRects().length);
  if (event.shiftKey) stops.reverse();
  if (event.target !== stops[stops.length - 1] && !(event.shiftKey && event.target === box)) return;
  event.preventDefault();
  stops[0].focus();
}

/** It is open for as long as it is drawn. @param {string} title @param {() => unknown} close @param {Child[]} children */
export function dialog(title, close, ...children) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    event.stopPropagation(); // the keys of the screen behind it are off
    if (event.key === "Tab") holdFocus(event);
    return event.key === "Escape" && close();
  };
  return h("div.backdrop", { key: title, onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && close() },
    h("section.dialog", { role: "dialog", "aria-modal": true, "aria-label": title, tabindex: -1, mounted: takeFocus, onkeydown },
      h("div.row", {}, h("h2.title", {}, title), iconButton("close", "Close", close)),
      h("div.contents", {}, children)));
}

/** A whole text, which keeps the reader's place in it. @param {string} title @param {string} text @param {() => unknown} close @param {Child[]} actions */
export const reader = (title, text, close, ...actions) => dialog(title, close,
  h("div.reader", { ...keepScroll(`reader ${title}`), role: "document", "aria-label": title, tabindex: 0 }, text),
  actions.length > 0 && h("div.choices", {}, actions));

/** @type {{question: string, verb: string, details: Child, answer: (yes: boolean) => void} | undefined} */
let asked;

/**
 * Asks before something that cannot be undone.
 * @param {string} question such as "Erase Ledger?" @param {string} verb on the button that goes ahead @param {Child} [details]
 * @returns {Promise<boolean>}
 */
export function confirmed(question, verb, details) {
  dropConfirmation();
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ yes) => {
      asked = undefined;
      resolve(yes);
      redraw();
    };
    asked = { question, verb, details, answer };
    redraw();
  });
}

export const dropConfirmation = () => asked?.answer(false);

/** The open question, if there is one. The page draws it over every screen. */
export function confirmation() {
  if (!asked) return null;
  const { question, verb, details, answer } = asked;
  return dialog(question, () => answer(false),
    details && h("div.details", {}, details),
    h("div.choices.confirm", {}, button("Cancel", () => answer(false)), button(verb, () => answer(true), { class: { danger: true } })));
}

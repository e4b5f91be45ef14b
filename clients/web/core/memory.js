// What outlasts a reload. It belongs to one seat in one tab of the browser.

import { seatKey } from "./address.js";
import { fillIn } from "./dom.js";

const SEAT = seatKey();

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  try {
    return JSON.parse(sessionStorage.getItem(`${SEAT} ${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Says whether it was stored: a browser may forbid that, or be full. @param {string} name @param {unknown} value any JSON, or null to forget */
export function remember(name, value) {
  try {
    if (value === null) sessionStorage.removeItem(`${SEAT} ${name}`);
    else sessionStorage.setItem(`${SEAT} ${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Like `recall`, for what outlasts the tab too. No seat's key is in its name. @template T @param {string} name @param {T} otherwise @returns {T} */
export function kept(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value any JSON */
export function keep(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // A browser may forbid it. The screen works without.
  }
}

/** Props for a box that comes back scrolled to where it was left, after Back or a reload. @param {string} name of what it shows */
export const keepScroll = (name) => ({
  key: name,
  mounted(/** @type {HTMLElement} */ node) {
    const note = () => node.clientHeight > 0 && remember(`scroll ${name}`, node.scrollTop);
    const top = recall(`scroll ${name}`, 0);
    if (top) {
      fillIn();
      node.scrollTop = top;
    }
    node.addEventListener("scroll", note, { passive: true }); // not as a prop, since scrolling needs no redraw
    return () => node.removeEventListener("scroll", note);
  },
});

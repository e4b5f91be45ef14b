// Messages that float over the screen: refusals, faults, and what the GM must not miss.

import { iconButton } from "./controls.js";
import { h, redraw } from "../core/dom.js";
import { Fault } from "../core/gateway.js";
import { icon } from "./icons.js";

const SHOWN = 3;
const LASTS_MS = { refusal: 8000, done: 4000, loud: 30_000 };

/** @type {{text: string, kind: keyof LASTS_MS, key: number}[]} */
let notices = [];
let serial = 0;

/** @param {number} key */
function dismiss(key) {
  notices = notices.filter((notice) => notice.key !== key);
  redraw();
}

export function dismissAll() {
  notices = [];
  redraw();
}

/** @param {string} text @param {keyof LASTS_MS} kind */
export function notify(text, kind) {
  const key = ++serial;
  notices = [...notices.filter((notice) => notice.text !== text), { text, kind, key }].slice(-SHOWN);
  setTimeout(() => dismiss(key), LASTS_MS[kind]);
  redraw();
}

/** The reply to a call, or nothing once its fault has been shown. @template T @param {Promise<T>} call @param {(message: string) => unknown} [show] */
export async function attempt(call, show = (message) => notify(message, "refusal")) {
  try {
    return await call;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    show(error.message);
    return undefined;
  }
}

export const noticeStack = () =>
  h("div.notices", { role: "alert" }, notices.map(({ text, kind, key }) =>
    h(`div.notice.${kind}`, { key }, icon(kind === "done" ? "check" : "alarm"), h("p", {}, text), iconButton("close", "Dismiss", () => dismiss(key)))));

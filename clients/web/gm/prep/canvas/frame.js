// What every map editor is laid out as: its tools, the map, and a panel beside it.

import { button, fold } from "../../../components/controls.js";
import { icon } from "../../../components/icons.js";
import { h } from "../../../core/dom.js";

/** @typedef {import("../../../core/dom.js").Child} Child */
/** @typedef {{id: string, label: string, icon: string}} Tool */

/** @type {Tool} */
export const SELECT = { id: "", label: "Select", icon: "YOU" };

const gestures = () => fold("Gestures and keys", "", [
  "To move the view, drag the background. While you hold another tool, drag with two fingers or the right mouse button.",
  "To zoom, pinch or turn the mouse wheel.",
  "A number on a square counts its things. Point at it again to select the next.",
  "Escape goes back to Select, and Delete removes what is selected. On a grid, the arrow keys choose a square and Enter acts on it.",
].map((words) => h("p.dim", {}, words)));

/**
 * Escape goes back to Select, and Delete calls `remove`.
 * @param {{tools: Tool[], held: string, hold: (id: string) => unknown, remove: () => unknown, busy: boolean}} state
 * @param {Child} map @param {string} topic of the panel, which starts from its top when this changes @param {Child} panel
 */
export function editorFrame({ tools, held, hold, remove, busy }, map, topic, panel) {
  const onkeydown = (/** @type {KeyboardEvent} */ { key, target }) => {
    if (!(target instanceof Element) || !target.closest(".viewport, .map-tools")) return undefined;
    return key === "Escape" ? hold(SELECT.id) : ["Delete", "Backspace"].includes(key) && remove();
  };
  return h("div.map-editor", { onkeydown, "aria-busy": busy, class: { painting: held !== SELECT.id } },
    h("div.map-tools", { role: "toolbar", "aria-label": "Tools" }, tools.map((tool) =>
      button([icon(tool.icon), tool.label], () => hold(tool.id), { key: tool.id, "aria-pressed": tool.id === held }))),
    map,
    h("section.map-panel", { key: topic, "aria-label": "Selection" }, panel, held === SELECT.id && gestures()));
}

/** @param {string} name of an icon @param {string} title @param {string} [detail] */
export const heading = (name, title, detail) => h("header", {}, h("h3", {}, icon(name), title), detail && h("small", {}, detail));

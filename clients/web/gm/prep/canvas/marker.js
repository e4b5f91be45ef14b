import { glyph } from "../../../components/icons.js";
import { h } from "../../../core/dom.js";

const ROUND = ["ICE", "PROGRAM", "SYSOP", "RUNNER", "LDL"];

/** A thing's icon on its plate, centred on the origin. @param {string} kind @param {number} radius */
export const marker = (kind, radius) => h(`g.marker.${kind}`, {},
  h("rect.plate", { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius, rx: ROUND.includes(kind) ? radius : radius / 4 }),
  glyph(kind, radius * 1.35));

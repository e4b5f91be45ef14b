// A thing on a scene. Hostile things wear a "!", and those that no runner has found have a dashed rim.

import { pressable } from "../components/controls.js";
import { h } from "../core/dom.js";
import { glyph } from "../components/icons.js";
import { at } from "./board.js";

/** @typedef {{selected?: string, tap?: (spot: string, thing?: string) => unknown, whole?: boolean}} Touch */

const MOVERS = ["PACKET", "PROGRAM", "SYSOP", "ICE", "RUNNER", "YOU"];

/** @param {Net.Thing} thing */
export const moves = (thing) => MOVERS.includes(thing.kind);

/** Fixtures first, so that what moves is drawn over them. @param {Net.Thing[]} things */
export const stacked = (things) => [...things].sort((a, b) => MOVERS.indexOf(a.kind) - MOVERS.indexOf(b.kind));

/** @param {Net.Thing} thing */
export const describe = (thing) =>
  [thing.name, thing.kind.toLowerCase(), thing.hostile && "hostile", thing.hidden && "unseen", ...thing.tags].filter(Boolean).join(", ");

/** @param {Net.Thing} thing @param {number[]} point @param {number} scale @param {Touch} touch */
export function token(thing, point, scale, { selected, tap }) {
  const { hostile, hidden } = thing;
  const label = describe(thing);
  const open = ["GATE", "WALL"].includes(thing.kind) && thing.tags.includes("open");
  return h(`g.token.${thing.kind}`, {
    key: thing.id,
    class: { hostile, hidden, mover: moves(thing), open, selected: thing.id === selected },
    style: `${at(point)} scale(${scale})`,
    "data-thing": thing.id,
    ...pressable(tap && (() => tap(thing.at, thing.id))),
  },
  h("title", {}, label),
  thing.kind === "YOU" && h("circle.ping", { r: 18 }),
  h("rect.plate", { x: -17, y: -17, width: 34, height: 34, rx: moves(thing) ? 17 : 5 }),
  glyph(open ? "open" : thing.kind, open ? 30 : 24),
  hostile && h("g.badge", {}, h("circle", { cx: 13, cy: -13, r: 6.5 }), h("text", { x: 13, y: -9.3 }, "!")));
}

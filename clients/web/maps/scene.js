// Draws whichever kind of scene a view carries, and lists the things in it.

import { button, tags } from "../components/controls.js";
import { h } from "../core/dom.js";
import { icon } from "../components/icons.js";
import { grouped } from "./board.js";
import { grid } from "./grid.js";
import { places } from "./places.js";
import { describe, stacked } from "./token.js";

/** @param {Net.View} view @param {import("./token.js").Touch} touch */
export function sceneMap({ scene, in_transit, dead }, touch) {
  if (scene?.rows.length) return grid(scene, touch);
  if (scene?.places.length) return places(scene, touch);
  return h("div.void", { class: { transit: in_transit } },
    h("div.rings", { "aria-hidden": true }, h("i"), h("i"), h("i"), icon(in_transit ? "YOU" : dead ? "ICE" : "plug")),
    h("p", {}, in_transit ? "In transit" : scene?.text));
}

/** @param {Net.Scene | undefined} scene */
export const hasMap = (scene) => Boolean(scene?.rows.length || scene?.places.length);

/**
 * A chip for each thing in view: the map's legend, and a larger target than a square. A grid's walls are too many.
 * @param {Net.Scene | undefined} scene @param {import("./token.js").Touch} touch
 */
export function thingChips(scene, { selected, tap }) {
  const plain = scene?.rows.length ? ["YOU", "WALL"] : ["YOU"];
  const things = stacked(scene?.things ?? []).reverse().filter((thing) => !plain.includes(thing.kind));
  const listed = tap ? things : [...grouped(things, (thing) => thing.name).values()].map(([first]) => first);
  return listed.length > 0 && h("div.chips", { role: "group", "aria-label": "In view" }, listed.map((thing) =>
    button([icon(thing.kind), thing.name, thing.hostile && h("b.warn", {}, "!")], () => tap?.(thing.at, thing.id), {
      key: thing.id, class: { chip: true, hostile: thing.hostile }, "aria-pressed": thing.id === selected, title: describe(thing), "data-thing": thing.id,
    })));
}

/** @param {Net.Thing} thing */
export const thingCard = (thing) =>
  h("div.about", { key: thing.id },
    h("h3", { class: { hostile: thing.hostile } }, icon(thing.kind), thing.name),
    tags([...(thing.hostile ? ["hostile"] : []), ...(thing.hidden ? ["unseen"] : []), ...thing.tags]),
    thing.text && h("p", {}, thing.text));

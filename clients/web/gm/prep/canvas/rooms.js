// The canvas of a fort that is made of places. Deeper places lie further to the right.

import { h } from "../../../core/dom.js";
import { at, clip, grouped } from "../../../maps/board.js";
import { marker } from "./marker.js";
import { pointable } from "./viewport.js";

/** @typedef {import("./fort.js").FortCanvas} FortCanvas */
/** @typedef {import("./viewport.js").Spot} Spot */
/** @typedef {{x: number, y: number, height: number, things: Net.Thing[]}} Room by its top left corner */

const WIDTH = 140;
const HEAD = 48;
const ROW = 36;
const RUN = 36; // between depths
const GAP = 18;

/** Each place lies as nearly as it can in the order of those before it, so that few paths cross. @param {Net.Scene} scene */
function arrange({ places, paths, things }) {
  const contents = grouped(things, (thing) => thing.at);
  const tall = (/** @type {Net.Place} */ { id }) => HEAD + (contents.get(id)?.length ?? 0) * ROW + 6;
  /** @type {Map<string, Room>} */
  const rooms = new Map();
  const level = (/** @type {Net.Place} */ { id }) =>
    Math.min(1e6, ...paths.flatMap(({ a, b }) => rooms.get(a === id ? b : b === id ? a : "")?.y ?? []));
  for (const [depth, layer] of [...grouped(places, (place) => place.depth)].sort(([a], [b]) => a - b)) {
    let y = -layer.reduce((sum, place) => sum + tall(place) + GAP, -GAP) / 2;
    for (const place of layer.sort((a, b) => level(a) - level(b))) {
      rooms.set(place.id, { x: depth * (WIDTH + RUN), y, height: tall(place), things: contents.get(place.id) ?? [] });
      y += tall(place) + GAP;
    }
  }
  return rooms;
}

/** From side to side, or round to the right between two of one depth. @param {Room} one @param {Room} other */
function curve(one, other) {
  const [a, b] = one.x <= other.x ? [one, other] : [other, one];
  const [from, to] = [[a.x + WIDTH, a.y + a.height / 2], [b.x + (a.x === b.x ? WIDTH : 0), b.y + b.height / 2]];
  const bend = from[0] + RUN * (a.x === b.x ? 0.8 : 0.5);
  return `M${from}C${bend},${from[1]} ${bend},${to[1]} ${to}`;
}

/** @param {FortCanvas} canvas @param {Net.Scene} scene @param {Record<string, number>} heat @returns {import("./viewport.js").Surface} */
export function roomsSurface(canvas, scene, heat) {
  const rooms = arrange(scene);
  const placeOf = (/** @type {string} */ target) => (rooms.has(target) ? target : (canvas.thing(target)?.at ?? ""));

  const tap = (/** @type {string} */ target) => {
    const [{ brush }, place] = [canvas, placeOf(target)];
    if (canvas.aim) return canvas.finishAim(place);
    if (brush?.id === "erase") return canvas.piece(target) && canvas.remove(target);
    if (!brush) return canvas.select(target);
    if (!place) return canvas.remind();
    return brush.gesture === "JOIN" ? (canvas.aim = { brush, from: place }) : canvas.paint(brush, [place]);
  };
  const grab = (/** @type {Spot} */ { target }) => {
    const { brush } = canvas;
    if (canvas.aim || (brush && brush.gesture !== "JOIN")) return undefined;
    return canvas.carry(brush ? placeOf(target) : target, (spot) => placeOf(spot.target), brush);
  };

  const drawPath = (/** @type {Net.Path} */ { a, b }) => {
    const [id, one, other] = [`${a} ${b}`, rooms.get(a), rooms.get(b)];
    const piece = canvas.piece(id);
    return one && other && h("g.path", { ...(piece ? pointable(id, piece.name, () => tap(id)) : { key: id }), class: { selected: id === canvas.selected } },
      h("path.grip", { d: curve(one, other) }), h("path.run", { d: curve(one, other) }));
  };
  /** @param {{id: string, kind: string, name: string}} thing @param {number} index @param {string} [role] */
  const drawRow = ({ id, kind, name }, index, role) =>
    h("g.item", { ...(id ? pointable(id, name, () => tap(id)) : {}), class: { selected: Boolean(id) && id === canvas.selected, fresh: !id }, style: at([4, HEAD + index * ROW]) },
      h("rect.slot", { width: WIDTH - 8, height: ROW - 2, rx: 4 }),
      h("g", { style: at([16, ROW / 2 - 1]) }, marker(kind, 12)),
      h("text.words", { x: 33, y: role ? 15 : 21 }, clip(name, 15)),
      role && h("text.role", { x: 33, y: 27 }, role));
  const drawPlace = (/** @type {Net.Place} */ { id, name, text, unexplored }) => {
    const { x, y, height, things } = /** @type {Room} */ (rooms.get(id));
    const wet = canvas.wet.filter(({ squares }) => squares.includes(id));
    const selected = [canvas.selected, canvas.aim?.from, canvas.carried?.to].includes(id);
    return h("g.place", { key: id, style: at([x, y]), class: { unexplored, selected } },
      h("rect.room", { ...pointable(id, name, () => tap(id)), width: WIDTH, height: height + wet.length * ROW, rx: 6 }),
      heat[id] !== undefined && h("circle.heat", { cx: WIDTH - 16, cy: 16, r: 4 + 10 * heat[id] }),
      h("text.name", { x: WIDTH / 2, y: 22 }, clip(name, 18)),
      h("text.role.middle", { x: WIDTH / 2, y: 37 }, unexplored ? "No path leads here" : text !== name && text),
      things.map((thing, index) => drawRow({ ...thing, name: canvas.nameOf(thing) }, index, thing.tags[0])),
      wet.map(({ brush }, index) => drawRow({ id: "", kind: brush.kind, name: brush.label }, things.length + index)));
  };
  const drawCarried = (/** @type {import("./fort.js").Carried} */ { id, point }) => {
    const from = rooms.get(id);
    if (canvas.brush && from) return h("path.plan", { d: `M${from.x + WIDTH / 2},${from.y + from.height / 2}L${point}` });
    return h("g.carried", { style: at(point) }, marker(canvas.thing(id)?.kind ?? "OTHER", 15), h("text.caption", { y: -22 }, canvas.nameOf({ id })));
  };

  const all = [...rooms.values()];
  const top = Math.min(...all.map((room) => room.y));
  return {
    label: "The fort's map", box: [0, top, Math.max(...all.map((room) => room.x)) + WIDTH + RUN / 2, -2 * top], margin: 14, most: 1.25, follows: true,
    shapes: () => h("g", { transform: canvas.view.transform }, h("g", {}, scene.paths.map(drawPath)), scene.places.map(drawPlace), canvas.carried && drawCarried(canvas.carried)),
    grab, tap: ({ target }) => tap(target),
  };
}

// A scene made of places and paths. Deeper places lie further down on a phone, and further right on a wide screen.

import { pressable } from "../components/controls.js";
import { h, windowSize } from "../core/dom.js";
import { at, board, captionLines, clip, grouped } from "./board.js";
import { stacked, token } from "./token.js";

const WIDTH = 156;
const SLOT = 47;
const ACROSS = 3; // things in a row of one place
const GAP = 22;
const RUN = 46; // between depths
const WRAP = 4; // depths in a band of a wide screen

/** @typedef {{x: number, y: number, height: number}} Room its centre, and how tall it is */

/** @param {Net.Scene} scene @param {Map<string, Net.Thing[]>} contents @param {boolean} wide */
function arrange({ places }, contents, wide) {
  const tall = (/** @type {Net.Place} */ place) => 34 + Math.ceil((contents.get(place.id)?.length ?? 0) / ACROSS) * (SLOT + 6);
  const layers = [...grouped(places, (place) => place.depth)].sort(([a], [b]) => a - b).map(([, layer]) => layer);
  /** @type {Map<string, Room>} */
  const rooms = new Map();
  let top = 0;
  if (wide) {
    const span = (/** @type {Net.Place[]} */ layer) => layer.reduce((sum, place) => sum + tall(place) + GAP, -GAP);
    // A long chain of depths winds back and forth, so that it fills the screen.
    for (let first = 0; first < layers.length; first += WRAP) {
      const band = layers.slice(first, first + WRAP);
      const height = Math.max(...band.map(span));
      band.forEach((layer, index) => {
        const x = ((first / WRAP) % 2 ? WRAP - 1 - index : index) * (WIDTH + RUN);
        let y = top + (height - span(layer)) / 2;
        for (const place of layer) {
          rooms.set(place.id, { x, y: y + tall(place) / 2, height: tall(place) });
          y += tall(place) + GAP;
        }
      });
      top += height + RUN;
    }
    return rooms;
  }
  for (const layer of layers) {
    for (let first = 0; first < layer.length; first += 2) {
      const row = layer.slice(first, first + 2);
      const height = Math.max(...row.map(tall));
      row.forEach((place, index) =>
        rooms.set(place.id, { x: (index - (row.length - 1) / 2) * (WIDTH + GAP), y: top + height / 2, height: tall(place) }));
      top += height + GAP / 2;
    }
    top += RUN - GAP;
  }
  return rooms;
}

/** @param {Net.Path} path @param {Map<string, Room>} rooms */
function route(path, rooms) {
  const [a, b] = [rooms.get(path.a), rooms.get(path.b)];
  if (!a || !b) return null;
  const middle = [(a.x + b.x) / 2, a.x === b.x ? (a.y + b.y + Math.sign(b.y - a.y) * (a.height - b.height) / 2) / 2 : (a.y + b.y) / 2];
  return h("g.path", { key: `${path.a} ${path.b}`, class: { blocked: path.blocked } },
    h("title", {}, [path.label, path.blocked && "blocked"].filter(Boolean).join(", ")),
    h("path.run", { d: `M${a.x} ${a.y}L${b.x} ${b.y}` }),
    path.blocked && h("path.bar", { d: "M-6-6l12 12M6-6l-12 12", style: at(middle) }),
    path.label && (a.x === b.x
      ? h("text.caption.small", { style: at([middle[0] + 14 + path.label.length * 3, middle[1] + 3]) }, clip(path.label, 16))
      : h("text.caption.small", { style: at([middle[0], middle[1] - 19]) }, captionLines(path.label, 8))));
}

/** `heat` shades places, from 0 to 1. @param {Net.Scene} scene @param {import("./token.js").Touch & {heat?: Record<string, number>}} touch */
export function places(scene, touch) {
  const contents = grouped(stacked(scene.things).reverse(), (thing) => thing.at);
  const rooms = arrange(scene, contents, windowSize.width > 760);
  const yours = scene.things.find((thing) => thing.kind === "YOU")?.at ?? "";
  const { tap } = touch;

  const drawPlace = (/** @type {Net.Place} */ place) => {
    const { x, y, height } = /** @type {Room} */ (rooms.get(place.id));
    return h("g.place", {
      key: place.id, style: at([x, y - height / 2]), "data-thing": place.id,
      class: { unexplored: place.unexplored, yours: place.id === yours, selected: place.id === touch.selected },
      ...pressable(tap && (() => tap(place.id))),
    },
    h("title", {}, `${place.name}${place.unexplored ? ", unexplored" : ""}`),
    h("path.room", { d: `M${-WIDTH / 2} 0h${WIDTH - 10}l10 10v${height - 10}h${10 - WIDTH}l-10-10z` }),
    touch.heat?.[place.id] !== undefined && h("circle.heat", { cy: height / 2, r: 8 + 18 * touch.heat[place.id] }),
    h("text.name", { y: 21 }, clip(place.name, 20)));
  };
  const drawThing = (/** @type {Net.Thing} */ thing) => {
    const [room, all] = [rooms.get(thing.at), contents.get(thing.at) ?? []];
    if (!room) return [];
    const [index, row] = [all.indexOf(thing), Math.floor(all.indexOf(thing) / ACROSS)];
    const inRow = Math.min(ACROSS, all.length - row * ACROSS);
    const point = [room.x + ((index % ACROSS) - (inRow - 1) / 2) * SLOT, room.y - room.height / 2 + 48 + row * (SLOT + 6)];
    const letters = Math.floor((inRow > 1 ? SLOT : WIDTH) / 5.4);
    return [token(thing, point, 0.95, touch), h("text.caption.small", { key: thing.id, style: at([point[0], point[1] + 28]) }, clip(thing.name, letters))];
  };

  const all = [...rooms.values()];
  const left = Math.min(...all.map((room) => room.x)) - WIDTH / 2 - 10;
  const right = Math.max(...all.map((room) => room.x)) + WIDTH / 2 + 10;
  const bottom = Math.max(...all.map((room) => room.y + room.height / 2));
  const here = rooms.get(yours);
  return board({
    key: scene.title, box: [left, -12, right - left, bottom + 24], least: here ? 0.9 : 0.6, most: 1.5, focus: here && [here.x, here.y],
    props: { role: "group", "aria-label": scene.title },
    shapes: [h("g.paths", {}, scene.paths.map((path) => route(path, rooms))), scene.places.map(drawPlace), h("g.tokens", {}, scene.things.map(drawThing))],
  }, touch.whole);
}

// A scene made of squares: a city grid or a fort, with its fog.

import { h, memo } from "../core/dom.js";
import { at, board, captionLines, grouped } from "./board.js";
import { moves, stacked, token } from "./token.js";

export const CELL = 40;
const MARGIN = 18;
const NAMED = ["FORT", "LDL", "RUNNER"];
const LETTERS = 16; // in a line of a name
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number} x */
const column = (x) => (x >= 26 ? String.fromCharCode(96 + Math.floor(x / 26)) : "") + String.fromCharCode(97 + (x % 26));

/** @param {number} x @param {number} y */
export const square = (x, y) => `${column(x)}${y + 1}`;

/** @param {string} name */
export function xy(name) {
  const [, high, low, row] = /^([a-z]?)([a-z])(\d+)$/.exec(name) ?? ["", "", "a", "1"];
  return [(high ? (high.charCodeAt(0) - 96) * 26 : 0) + low.charCodeAt(0) - 97, Number(row) - 1];
}

/** @param {string} name */
const centre = (name) => xy(name).map((each) => (each + 0.5) * CELL);

/** The shape that stands for the squares with each mark, and its inset. @type {[string, string, number][]} */
const TILES = [["fog", "?", 0], ["remembered", ",", 1.5], ["lit", ".", 1.5], ["walls", "#", 0], ["bricks", "#", 6]];

/** @param {string[]} rows @param {string} mark @param {(x: number, y: number) => string} stroke */
function strokes(rows, mark, stroke) {
  let path = "";
  rows.forEach((row, y) => {
    for (let x = row.indexOf(mark); x >= 0; x = row.indexOf(mark, x + 1)) path += stroke(x, y);
  });
  return path;
}

/** One path for all the squares with a mark, and the edges of the walls that face something other than wall. @param {string[]} rows */
function terrain(rows) {
  const outline = strokes(rows, "#", (x, y) => {
    const [left, top] = [x * CELL, y * CELL];
    return (rows[y - 1]?.[x] === "#" ? "" : `M${left} ${top}h${CELL}`) + (rows[y + 1]?.[x] === "#" ? "" : `M${left} ${top + CELL}h${CELL}`)
      + (rows[y][x - 1] === "#" ? "" : `M${left} ${top}v${CELL}`) + (rows[y][x + 1] === "#" ? "" : `M${left + CELL} ${top}v${CELL}`);
  });
  const tiles = TILES.map(([name, mark, inset]) => {
    const side = CELL - 2 * inset;
    const tile = `h${side}v${side}h${-side}z`;
    return h(`path.${name}`, { d: strokes(rows, mark, (x, y) => `M${x * CELL + inset} ${y * CELL + inset}${tile}`) });
  });
  return [tiles, h("path.wall-glow", { d: outline }), h("path.wall-edge", { d: outline })];
}

/** Each side is one text, which is laid out much sooner than a text for each label. @param {number} width @param {number} height */
const ruler = (width, height) => [
  h("text", { y: -5 }, Array.from({ length: width }, (_, x) => h("tspan", { x: (x + 0.5) * CELL }, column(x)))),
  h("text", {}, Array.from({ length: height }, (_, y) => h("tspan", { x: -9, y: (y + 0.6) * CELL }, y + 1))),
];

/**
 * The offset and the scale of one of the things on a square. The last is drawn large, and the others peep out at its
 * corners; but what moves is never lost under something else that does.
 * @param {Net.Thing[]} pile @param {Net.Thing} thing
 */
function inPile(pile, thing) {
  const under = pile.length - 1 - pile.indexOf(thing);
  const shared = pile.filter(moves).length > 1;
  if (!under) return shared ? [7, -7, 0.72] : [0, 0, pile.length > 1 ? 0.82 : 1];
  return [...[[-10, 10], [12, 12], [-12, -12], [12, -12]][(under - 1) % 4], moves(thing) ? 0.68 : 0.52];
}

/** @param {MouseEvent} event @param {number} width @param {number} height */
function pointed(event, width, height) {
  const map = /** @type {SVGSVGElement} */ (event.currentTarget);
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(map.getScreenCTM()?.inverse());
  const [x, y] = [Math.floor(point.x / CELL), Math.floor(point.y / CELL)];
  return x >= 0 && y >= 0 && x < width && y < height ? square(x, y) : "";
}

/** Where the arrow keys have got to. */
let cursor = { scene: "", square: "" };
let lastTap = { scene: "", square: "", count: 0 };

/**
 * With `paint`, a drag touches each square that it crosses; `wet` ones wait for their paint. `heat` shades squares, from 0 to 1.
 * @param {Net.Scene} scene
 * @param {import("./token.js").Touch & {paint?: (square: string) => unknown, wet?: string[], heat?: Record<string, number>}} touch
 */
export function grid({ title, rows, things }, touch) {
  const [width, height] = [Math.max(...rows.map((row) => row.length)), rows.length];
  const filled = new Set(things.filter((thing) => thing.kind === "FILE").map((thing) => thing.at));
  const placed = stacked(things.filter((thing) => thing.at && !(thing.kind === "MEMORY" && filled.has(thing.at))));
  const piles = grouped(placed, (thing) => thing.at);
  const you = placed.find((thing) => thing.kind === "YOU")?.at;
  const aimed = cursor.scene === title ? cursor.square : "";
  const { paint } = touch;
  const walled = rows.some((row) => row.includes("#"));
  const room = walled ? 1 : 1.3; // an open grid is sparse, so its things can be larger than their squares

  const tap = (/** @type {string} */ name) => {
    lastTap = { scene: title, square: name, count: lastTap.count + 1 };
    return (paint ?? touch.tap)?.(name);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const [x, y] = xy(aimed || you || "a1");
    if (event.key in ARROWS) {
      const [dx, dy] = ARROWS[event.key];
      cursor = { scene: title, square: square(Math.max(0, Math.min(width - 1, x + dx)), Math.max(0, Math.min(height - 1, y + dy))) };
    } else if (["Enter", " "].includes(event.key)) tap(square(x, y));
    else return;
    event.preventDefault();
  };
  const touched = (/** @type {MouseEvent} */ event) => {
    const name = pointed(event, width, height);
    if (paint) event.preventDefault();
    return name && (event.type !== "pointermove" || (event.buttons && name !== lastTap.square)) && tap(name);
  };
  const listeners = paint ? { onpointerdown: touched, onpointermove: touched } : { onclick: touched };
  const props = (touch.tap || paint) && {
    ...listeners, onkeydown, onblur: () => (cursor = { scene: "", square: "" }), tabindex: 0, role: "application",
    class: { canvas: paint }, "aria-label": `${title}. Arrow keys choose a square, and Enter acts on it. ${aimed}`,
  };
  const frame = { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, rx: 4 };

  const shapes = [
    h("defs", {}, h("pattern", { id: "static", width: 8, height: 8, patternUnits: "userSpaceOnUse" }, h("path.static", { d: "M0 8l8-8" }))),
    memo("g.ruler", { "aria-hidden": true }, [width, height], () => ruler(width, height), { sealed: true }),
    h("rect.ground", { width: width * CELL, height: height * CELL }),
    memo("g.terrain", {}, [rows], () => terrain(rows), { sealed: true }),
    Object.entries(touch.heat ?? {}).map(([name, share]) => h("circle.heat", { key: name, r: 8 + 18 * share, style: at(centre(name)) })),
    things.filter((thing) => thing.trail.length).map((thing) =>
      h(`polyline.trail.${thing.kind}`, { key: thing.id, points: thing.trail.map(centre).join(" ") })),
    lastTap.scene === title && h("g.tapped", { key: lastTap.count, style: at(centre(lastTap.square)) }, h("rect", frame)),
    h("g.tokens", {}, placed.map((thing) => {
      const [[x, y], [dx, dy, scale]] = [centre(thing.at), inPile(piles.get(thing.at) ?? [], thing)];
      return token(thing, [x + dx * room, y + dy * room], scale * room, touch);
    })),
    placed.filter((thing) => NAMED.includes(thing.kind)).map((thing) => {
      const [x, y] = centre(thing.at);
      const edge = Math.min(thing.name.length, LETTERS) * 5;
      const cramped = thing.name.length > LETTERS && y > (height - 1) * CELL; // two lines do not fit under the last row
      const style = at([Math.max(edge - MARGIN, Math.min(width * CELL - edge, x)), y + (thing.kind === "RUNNER" ? -22 : cramped ? -44 : 38)]);
      return h("text.caption", { key: thing.id, style, class: { large: thing.kind !== "RUNNER" && !walled } }, captionLines(thing.name, LETTERS));
    }),
    (touch.wet ?? []).map((name) => h("rect.wet", { ...frame, style: at(centre(name)) })),
    aimed && h("rect.cursor", { ...frame, style: at(centre(aimed)) }),
  ];
  const focus = aimed || you;
  const box = [-MARGIN, -MARGIN, width * CELL + MARGIN * 1.5, height * CELL + MARGIN * 2];
  return board({ key: title, box, least: 0.54, snug: you ? 0.75 : 0, most: 1.7, focus: focus ? centre(focus) : undefined, props: props ?? {}, shapes }, touch.whole);
}

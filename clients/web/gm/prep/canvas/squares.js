// The canvas of a fort that is drawn on a grid.

import { h, memo } from "../../../core/dom.js";
import { at, clip, grouped } from "../../../maps/board.js";
import { CELL, square, xy } from "../../../maps/grid.js";
import { marker } from "./marker.js";

/** @typedef {import("./fort.js").FortCanvas} FortCanvas */
/** @typedef {import("./viewport.js").Spot} Spot */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FRAME = { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, rx: 4 };
const NAMED = ["ICE", "FILE", "REMOTE", "LDL", "OTHER"];
const LAST = 98; // the last column or row that has a name

/** @param {string} name */
const centre = (name) => xy(name).map((each) => (each + 0.5) * CELL);

/** @param {Spot} spot */
const cell = ({ point }) => point.map((each) => Math.min(LAST, Math.floor(each / CELL)));

/** Empty above the grid and to its left. @param {number[]} cell */
const named = ([x, y]) => (x < 0 || y < 0 ? "" : square(x, y));

/** The cells from one to another, each sharing a side with the last, so that a wall has no gaps. @param {number[]} from @param {number[]} to */
function between(from, to) {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const cells = [];
  for (let x = 0, y = 0; x < Math.abs(across) || y < Math.abs(down);) {
    if ((x + 0.5) * Math.abs(down) < (y + 0.5) * Math.abs(across)) x++;
    else y++;
    cells.push([from[0] + x * Math.sign(across), from[1] + y * Math.sign(down)]);
  }
  return cells;
}

/** @param {number[][]} cells @param {number} inset */
const tiles = (cells, inset) =>
  cells.map(([x, y]) => `M${x * CELL + inset} ${y * CELL + inset}h${CELL - 2 * inset}v${CELL - 2 * inset}h${2 * inset - CELL}z`).join("");

/** @param {number[][]} cells */
const walls = (cells) => [h("path.walls", { d: tiles(cells, 0) }), h("path.bricks", { d: tiles(cells, 4) })];

/** @param {FortCanvas} canvas @param {Net.Scene} scene @param {Record<string, number>} heat */
function fort(canvas, { rows, things }, heat) {
  const marked = (/** @type {string} */ mark) => rows.flatMap((row, y) => [...row].flatMap((each, x) => (each === mark ? [[x, y]] : [])));
  const piles = [...grouped(things, (thing) => thing.at)];
  return [
    h("path.lit", { d: tiles(marked("."), 1.5) }),
    walls(marked("#")),
    Object.entries(heat).map(([name, share]) => h("circle.heat", { key: name, r: 8 + 18 * share, style: at(centre(name)) })),
    things.filter((thing) => thing.trail.length).map((thing) => h(`polyline.trail.${thing.kind}`, { key: thing.id, points: thing.trail.map(centre).join(" ") })),
    piles.map(([name, pile]) => {
      const top = pile.find((thing) => thing.id === canvas.selected) ?? pile[pile.length - 1];
      return h("g", { key: name, style: at(centre(name)), role: "img", "aria-label": `${pile.map(canvas.nameOf).join(", ")} at ${name}` },
        h("title", {}, pile.map(canvas.nameOf).join(", ")),
        marker(top.kind, 17),
        NAMED.includes(top.kind) && h("text.caption.tiny", { y: 19 }, clip(canvas.nameOf(top), 9)),
        pile.length > 1 && h("g.count", {}, h("circle", { cx: 13, cy: -13, r: 7 }), h("text", { x: 13, y: -9.5 }, pile.length)));
    }),
  ];
}

/** The squares that can be painted and their names, as far as they are in sight. @param {import("./viewport.js").Viewport} view */
function paper(view) {
  const [first, last] = [[0, 0], view.size].map((pixels) => cell({ point: view.point(pixels), target: "" }).map((each) => Math.max(0, each)));
  const [left, top] = view.pixels([0, 0]).map((each) => Math.max(0, each));
  const every = Math.ceil(18 / (CELL * view.scale));
  const counted = (/** @type {number} */ axis) => Array.from({ length: last[axis] - first[axis] + 1 }, (_, index) => first[axis] + index);
  const pixel = (/** @type {number} */ count, /** @type {number} */ axis) => view.pixels([count * CELL, count * CELL])[axis];
  return {
    lines: h("path.paper-lines", { d: [...counted(0).map((x) => `M${pixel(x, 0)} ${top}V${view.size[1]}`), ...counted(1).map((y) => `M${left} ${pixel(y, 1)}H${view.size[0]}`)].join("") }),
    ruler: h("g.ruler", { "aria-hidden": true },
      counted(0).filter((x) => x % every === 0).map((x) => h("text", { key: `x${x}`, x: pixel(x + 0.5, 0), y: Math.max(12, top - 6) }, square(x, 0).slice(0, -1))),
      counted(1).filter((y) => y % every === 0).map((y) => h("text", { key: `y${y}`, x: Math.max(9, left - 11), y: pixel(y + 0.5, 1) + 4 }, y + 1))),
  };
}

/** @param {FortCanvas} canvas @param {Net.Scene} scene @param {Record<string, number>} heat @returns {import("./viewport.js").Surface} */
export function squaresSurface(canvas, scene, heat) {
  const { view } = canvas;
  /** The pieces on a square, from the top. @param {string} name */
  const pile = (name) => [...new Set([...scene.things.filter((thing) => thing.at === name).map((thing) => thing.id).reverse(), name])].filter((id) => canvas.piece(id));
  /** A brush passes over what is there, so that nothing is lost to a slip of the hand. @param {string} name */
  const takes = (name) => name && (canvas.brush?.stacks || !scene.things.some((thing) => thing.at === name));

  const tap = (/** @type {string} */ name) => {
    const { brush } = canvas;
    if (canvas.aim) return name && canvas.finishAim(name);
    if (brush && takes(name)) return canvas.paint(brush, [name]);
    const ids = pile(name);
    return canvas.select(ids[(ids.indexOf(canvas.selected) + 1) % ids.length] ?? "");
  };

  /** @param {Spot} from @param {Net.Brush} brush */
  const stroke = (from, brush) => {
    let last = cell(from);
    const wet = canvas.wetten(brush, [named(last)].filter(takes));
    const move = (/** @type {Spot} */ spot) => {
      wet.squares = [...new Set([...wet.squares, ...between(last, cell(spot)).map(named).filter(takes)])];
      last = cell(spot);
    };
    return { move, cancel: () => canvas.dry(wet), end: (/** @type {Spot} */ spot) => (move(spot), canvas.dry(wet), canvas.paint(brush, wet.squares)) };
  };

  const grab = (/** @type {Spot} */ from) => {
    const [{ brush }, ids] = [canvas, pile(named(cell(from)))];
    if (canvas.aim) return undefined;
    if (brush) return brush.gesture === "STROKE" ? stroke(from, brush) : undefined;
    return canvas.carry(ids.includes(canvas.selected) ? canvas.selected : ids[0], (spot) => named(cell(spot)));
  };

  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const [x, y] = xy(canvas.cursor || "a1");
    if (event.key in ARROWS) {
      canvas.cursor = square(Math.max(0, x + ARROWS[event.key][0]), Math.max(0, y + ARROWS[event.key][1]));
      view.reveal(centre(canvas.cursor));
    } else if (["Enter", " "].includes(event.key)) tap(square(x, y));
    else return;
    event.preventDefault();
  };

  const drawWet = (/** @type {import("./fort.js").Wet} */ { brush, squares }) => {
    if (brush.kind === "WALL") return h("g.fresh", {}, walls(squares.map(xy)));
    if (brush.id === "erase") return h("g.fresh", {}, h("path.erased", { d: tiles(squares.map(xy), 1.5) }));
    return h("g.fresh", {}, squares.map((name) => h("g", { key: name, style: at(centre(name)) }, marker(brush.kind, 17))));
  };

  const shapes = () => {
    const { lines, ruler } = paper(view);
    const { carried, selected, cursor } = canvas;
    const chosen = canvas.piece(selected) && (canvas.thing(selected)?.at ?? selected);
    return [
      lines,
      h("g", { transform: view.transform },
        h("rect.ground", { width: scene.rows[0].length * CELL, height: scene.rows.length * CELL }),
        memo("g", {}, [scene, selected, canvas.programs, Object.entries(heat)], () => fort(canvas, scene, heat)),
        canvas.wet.map(drawWet),
        chosen && h("rect.chosen", { ...FRAME, style: at(centre(chosen)) }),
        carried?.to && h("g.carried", { style: at(centre(carried.to)) }, marker(canvas.thing(carried.id)?.kind ?? "WALL", 17)),
        cursor && h("rect.cursor", { ...FRAME, style: at(centre(cursor)) })),
      ruler,
    ];
  };
  return {
    label: `The fort's map. Arrow keys choose a square, and Enter acts on it. ${canvas.cursor}`,
    box: [0, 0, scene.rows[0].length * CELL, scene.rows.length * CELL], margin: 22, most: 1.3,
    shapes, grab, tap: (spot) => tap(named(cell(spot))), props: { onkeydown, onblur: () => (canvas.cursor = "") },
  };
}

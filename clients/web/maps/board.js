// The frame round a map. It fits the map if that stays legible, and otherwise scrolls to keep one point in sight.

import { iconButton } from "../components/controls.js";
import { h, redraw, windowSize } from "../core/dom.js";

/**
 * @typedef {object} Drawing
 * @property {string} key a new key is a new place, and fades in
 * @property {number[]} box left, top, width and height
 * @property {number} least the fewest pixels to a unit at which it can be read and tapped
 * @property {number} [snug] the pixels to a unit that are worth scrolling sideways for, where the height allows
 * @property {number} most
 * @property {number[]} [focus] the point to keep in sight
 * @property {import("../core/dom.js").Props} props
 * @property {import("../core/dom.js").Child} shapes
 */

const TALLEST = 0.42; // of a phone's window, for a frame
const SHAPE = 40; // how far a shape and its name reach from its point

/** By drawing; 0 shows the whole of it, however small. @type {Map<string, number>} */
const zooms = new Map();
/** @type {WeakMap<Element, string>} */
const centred = new WeakMap();

/** Drags the map with a mouse, as a finger does by itself. @param {PointerEvent} down */
function drag(down) {
  const frame = /** @type {HTMLElement} */ (down.currentTarget);
  if (down.pointerType !== "mouse" || down.defaultPrevented) return;
  frame.onpointermove = (move) => {
    if (!move.buttons) frame.onpointermove = null;
    else if (frame.hasPointerCapture(move.pointerId)) frame.scrollBy(-move.movementX, -move.movementY);
    else if (Math.hypot(move.x - down.x, move.y - down.y) > 8) frame.setPointerCapture(move.pointerId);
  };
}

/** Tells the map's style how large its frame is, for as long as that is shown. @param {HTMLElement} frame */
function measure(frame) {
  const size = () => `--frame-width:${frame.clientWidth}px;--frame-height:${frame.clientHeight}px`;
  let noted = (frame.style.cssText = size());
  const observer = new ResizeObserver(() => {
    if (noted === size()) return;
    frame.style.cssText = noted = size();
    redraw(frame);
  });
  observer.observe(frame);
  return () => observer.disconnect();
}

/** @param {Drawing} drawing @param {boolean} [whole] always show all of it, with no controls */
export function board({ key, box, least, snug = 0, most, focus, props, shapes }, whole = false) {
  const [left, top, width, height] = box;
  const zoom = whole ? 0 : (zooms.get(key) ?? 1);
  const fitted = `min(var(--frame-width), var(--frame-height) * ${width / height}, ${width * most} * ${whole ? "0.085rem" : "1px"})`;
  const tall = `min(var(--frame-height) * ${width / height}, ${width * snug}px)`;
  const style = `width:calc(${zoom ? `max(${width * least}px, ${tall}, ${fitted}) * ${zoom}` : fitted});aspect-ratio:${width / height}`;

  const drawn = (/** @type {HTMLElement} */ frame, /** @type {boolean} */ fresh) => {
    const [x, y] = focus ?? [left + width / 2, top + height / 2];
    const aim = [x, y, zoom, frame.clientWidth, frame.clientHeight].join();
    if (centred.get(frame) === aim) return;
    centred.set(frame, aim);
    frame.scrollTo({
      left: ((x - left) / width) * frame.scrollWidth - frame.clientWidth / 2,
      top: ((y - top) / height) * frame.scrollHeight - frame.clientHeight / 2,
      behavior: fresh || matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth",
    });
  };
  return h("div.board", {},
    h("div.frame", { key, mounted: measure, drawn, onpointerdown: drag }, h("svg.map", { viewBox: box.join(" "), style: `${style};--height:${height}px`, ...props }, shapes)),
    !whole && h("div.zoom", {},
      iconButton("plus", "Zoom in", () => zooms.set(key, zoom ? Math.min(zoom * 1.4, 4) : 1), { "data-repeats": true }),
      iconButton("fit", "Show the whole map", () => zooms.set(key, zoom ? 0 : 1), { "aria-pressed": !zoom })));
}

/** Tells whether a point may be in sight when a board opens. @param {Pick<Drawing, "box" | "least" | "focus">} drawing */
export function sight({ box, least, focus }) {
  const spans = [windowSize.width, windowSize.height * TALLEST].map((side, axis) => {
    const [length, start, end] = [side / least, box[axis], box[axis] + box[axis + 2]];
    const from = Math.max(start, Math.min(end - length, (focus?.[axis] ?? (start + end) / 2) - length / 2));
    return [from - SHAPE, from + length + SHAPE];
  });
  return (/** @type {number[]} */ point) => spans.every(([from, to], axis) => from <= point[axis] && point[axis] <= to);
}

/** A style that puts a shape at a point, and lets it glide to the next. @param {number[]} point */
export const at = ([x, y]) => `transform:translate(${x}px,${y}px)`;

/** Cuts a name to fit a map; the whole of it is in the shape's label. @param {string} text @param {number} length */
export const clip = (text, length) => ([...text].length > length ? `${[...text].slice(0, length - 1).join("")}…` : text);

/** A name under a shape, on two lines if it needs them. @param {string} name @param {number} width in letters */
export function captionLines(name, width) {
  const cut = [...name].length > width ? name.lastIndexOf(" ", width) : -1;
  const lines = cut > 0 ? [name.slice(0, cut), name.slice(cut + 1)] : [name];
  return lines.map((line, index) => h("tspan", { x: 0, dy: index && "1.05em" }, clip(line, width)));
}

/** @template T, K @param {readonly T[]} items @param {(item: T) => K} keyOf */
export function grouped(items, keyOf) {
  /** @type {Map<K, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

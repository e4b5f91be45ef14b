// A window onto a drawing, which turns a mouse or fingers into taps, drags, panning and zooming.
//
// What it shows changes only when the GM asks, so a drawing that grows does not move under the pointer.

import { iconButton } from "../../../components/controls.js";
import { h, redraw } from "../../../core/dom.js";

/** @typedef {{point: number[], target: string}} Spot in the drawing's units, with the `data-target` that is drawn there */
/** @typedef {{move: (spot: Spot) => unknown, end: (spot: Spot) => unknown, cancel: () => unknown}} Drag */
/**
 * @typedef {object} Surface
 * @property {string} label
 * @property {number[]} box left, top, width and height of what there is to see
 * @property {number} margin pixels to leave round the box
 * @property {number} most pixels to a unit when the whole is shown
 * @property {boolean} [follows] it goes on showing the whole of a box that changes, until the GM pans or zooms
 * @property {() => import("../../../core/dom.js").Child} shapes in pixels
 * @property {(spot: Spot) => unknown} tap
 * @property {(from: Spot) => Drag | undefined} grab as the pointer goes down. With no drag, the drawing pans
 * @property {import("../../../core/dom.js").Props} [props]
 */

const SLOP_PX = { mouse: 4, finger: 10 };
const ZOOM = 1.4;

export class Viewport {
  /** Pixels to a unit; 0 until the drawing has been fitted. */
  scale = 0;
  /** The point at the top left corner. */
  corner = [0, 0];
  size = [0, 0];
  #fitted = 1;
  #steered = false;
  /** Where each pointer that is down last was, in pixels. @type {Map<number, number[]>} */
  #pointers = new Map();
  /** @type {{from: number[], spot: Spot, drag?: Drag, moved: boolean} | undefined} */
  #press;

  /** @param {number[]} point */
  pixels = (point) => point.map((each, axis) => (each - this.corner[axis]) * this.scale);

  /** @param {number[]} pixels */
  point = (pixels) => pixels.map((each, axis) => each / this.scale + this.corner[axis]);

  /** For a group that is drawn in the drawing's own units. */
  get transform() {
    return `scale(${this.scale}) translate(${this.corner.map((each) => -each)})`;
  }

  /** Shows the whole drawing from the next draw. */
  reset() {
    [this.scale, this.#steered] = [0, false];
  }

  /** Brings a point to the middle, if it is out of sight. @param {number[]} point */
  reveal(point) {
    if (this.pixels(point).every((each, axis) => each > 0 && each < this.size[axis])) return;
    this.corner = point.map((each, axis) => each - this.size[axis] / 2 / this.scale);
    this.#steered = true;
  }

  /** @param {number[]} point to have in the middle @param {number} scale the least to show it at */
  closeIn(point, scale) {
    this.#steer(this.pixels(point), this.size.map((side) => side / 2), Math.max(1, scale / this.scale));
  }

  /** @param {Surface} surface */
  #fit({ box, margin, most }) {
    const scales = this.size.map((side, axis) => Math.max(1, side - 2 * margin) / box[axis + 2]);
    this.scale = this.#fitted = Math.min(most, ...scales);
    this.corner = this.size.map((side, axis) => box[axis] + box[axis + 2] / 2 - side / 2 / this.scale);
  }

  /** The point that was under one pixel comes under another. @param {number[]} from @param {number[]} to @param {number} [factor] */
  #steer(from, to, factor = 1) {
    const held = this.point(from);
    this.scale = Math.max(this.#fitted / 4, Math.min(this.#fitted * 40, this.scale * factor));
    this.corner = held.map((each, axis) => each - to[axis] / this.scale);
    this.#steered = true;
  }

  /** @param {MouseEvent} event */
  #where(event) {
    const { left, top } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** @param {MouseEvent} event @returns {Spot} */
  #spot(event) {
    const target = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-target]")?.getAttribute("data-target") ?? "";
    const inside = this.#where(event).map((each, axis) => Math.max(0, Math.min(this.size[axis] - 1, each)));
    return { point: this.point(inside), target };
  }

  #cancel() {
    this.#press?.drag?.cancel();
    this.#press = undefined;
  }

  /** @param {PointerEvent} event @param {Surface} surface */
  #down(event, surface) {
    const [node, from] = [/** @type {SVGElement} */ (event.currentTarget), this.#where(event)];
    node.focus({ preventScroll: true }); // so that a field that was being typed in is entered first
    node.setPointerCapture(event.pointerId);
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, from);
    this.#cancel();
    if (this.#pointers.size > 1 || event.button) return;
    const spot = this.#spot(event);
    this.#press = { from, spot, drag: surface.grab(spot), moved: false };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [last, now, press] = [this.#pointers.get(event.pointerId), this.#where(event), this.#press];
    if (!last) return;
    if (press) {
      press.moved ||= apart(press.from, now) > SLOP_PX[event.pointerType === "mouse" ? "mouse" : "finger"];
      if (!press.moved) return;
    }
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (press?.drag) press.drag.move(this.#spot(event));
    else if (other) this.#steer(middle(last, other), middle(now, other), apart(now, other) / (apart(last, other) || 1));
    else this.#steer(last, now);
    this.#pointers.set(event.pointerId, now);
  }

  /** @param {PointerEvent} event @param {Surface} surface */
  #up(event, surface) {
    const press = this.#press;
    this.#pointers.delete(event.pointerId);
    this.#press = undefined;
    if (!press) return undefined;
    if (press.moved) return press.drag?.end(this.#spot(event));
    press.drag?.cancel();
    return surface.tap(press.spot);
  }

  /** A pointer that only hovers must not have the screen drawn again, as a listener in the tree would. @param {SVGElement} node */
  #mounted = (node) => {
    node.onpointermove = (event) => {
      if (!this.#pointers.has(event.pointerId)) return;
      this.#move(event);
      redraw(node);
    };
    const observer = new ResizeObserver(() => {
      const { width, height } = node.getBoundingClientRect();
      this.size = [width, height];
      redraw(node);
    });
    observer.observe(/** @type {Element} */ (node.parentElement));
    return () => observer.disconnect();
  };

  /** @param {Surface} surface */
  draw(surface) {
    const follows = surface.follows && !this.#steered && !this.#pointers.size;
    if (this.size[0] && (!this.scale || follows)) this.#fit(surface);
    const centre = this.size.map((side) => side / 2);
    const onwheel = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      if (!this.#press) this.#steer(this.#where(event), this.#where(event), ZOOM ** Math.max(-1, Math.min(1, -event.deltaY / 200)));
    };
    return h("div.viewport", {},
      h("svg.map.canvas", {
        role: "application", "aria-label": surface.label, tabindex: 0, mounted: this.#mounted, onwheel,
        onpointerdown: (/** @type {PointerEvent} */ event) => this.#down(event, surface),
        onpointerup: (/** @type {PointerEvent} */ event) => this.#up(event, surface),
        onpointercancel: () => (this.#pointers.clear(), this.#cancel()),
        oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
        ...surface.props,
      }, this.scale > 0 && surface.shapes()),
      h("div.zoom", {},
        iconButton("minus", "Zoom out", () => this.#steer(centre, centre, 1 / ZOOM), { "data-repeats": true }),
        iconButton("plus", "Zoom in", () => this.#steer(centre, centre, ZOOM), { "data-repeats": true }),
        iconButton("fit", "Show the whole map", () => this.reset())));
  }
}

/** @param {number[]} a @param {number[]} b */
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {number[]} a @param {number[]} b */
const middle = (a, b) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

/** Props that let a pointer find a shape, and a keyboard press it. @param {string} target @param {string} label @param {() => unknown} press */
export const pointable = (target, label, press) => ({
  key: target, "data-target": target, role: "button", tabindex: 0, "aria-label": label,
  onkeydown: (/** @type {KeyboardEvent} */ event) => ["Enter", " "].includes(event.key) && (event.preventDefault(), press()),
});

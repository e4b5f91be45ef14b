// The story as a picture of what leads to what. Causes stand to the left of their effects, and each thread has its own rows.

import { button, input } from "../../components/controls.js";
import { icon } from "../../components/icons.js";
import { h, memo } from "../../core/dom.js";
import { grouped } from "../../maps/board.js";
import { finished, playtestForm, playtestPanel, shares } from "./playtest.js";
import { create } from "./revising.js";

/** @typedef {Net.StoryOutlineNode} Node */
/** @typedef {Net.StoryOutlineEdge} Edge */

const [WIDTH, HEIGHT, ACROSS, DOWN] = [180, 76, 270, 106]; // of a box, and from one box to the next, in pixels
const [CAPTION_LINE, LINE] = [/\S.{0,13}(?=\s|$)|\S+/g, 12]; // the words that fit on a line, and its height
const MOST = 200;
const ICONS = /** @type {Record<string, string>} */ ({ trigger: "bolt", job: "FILE", flag: "check", schedule: "clock", heat: "alarm", event: "play", ending: "leave" });

/** The nodes in groups that are joined, each in the order of a walk from its first. @param {Node[]} nodes @param {Edge[]} edges */
function threads(nodes, edges) {
  const near = grouped(edges.flatMap(({ source, target }) => [[source, target], [target, source]]), ([from]) => from);
  const left = new Map(nodes.map((node) => [node.id, node]));
  return nodes.flatMap((first) => {
    const thread = left.delete(first.id) ? [first] : [];
    for (const { id } of thread) {
      for (const [, other] of near.get(id) ?? []) {
        const node = left.get(other);
        if (node && left.delete(other)) thread.push(node);
      }
    }
    return thread.length ? [thread] : [];
  });
}

/** Each node's column: one past its furthest cause. An arrow that closes a circle is not counted. @param {Node[]} nodes @param {Edge[]} edges */
function columnsOf(nodes, edges) {
  const effects = grouped(edges, ({ source }) => source);
  const caused = new Set(edges.map(({ target }) => target));
  const seen = new Set();
  /** Causes before their effects. @type {string[]} */
  const order = [];
  const walk = (/** @type {string} */ id) => {
    if (seen.has(id)) return;
    seen.add(id);
    for (const { target } of effects.get(id) ?? []) walk(target);
    order.unshift(id);
  };
  for (const { id } of [...nodes.filter((node) => !caused.has(node.id)), ...nodes]) walk(id);
  const columns = new Map(order.map((id) => [id, 0]));
  for (const id of order) {
    seen.delete(id);
    for (const { target } of effects.get(id) ?? []) if (seen.has(target)) columns.set(target, Math.max(columns.get(target) ?? 0, (columns.get(id) ?? 0) + 1));
  }
  return columns;
}

/** Each node's corner. @param {Node[][]} shown @param {Edge[]} edges */
function arrange(shown, edges) {
  const columns = columnsOf(shown.flat(), edges);
  /** @type {Map<string, number[]>} */
  const corners = new Map();
  shown.reduce((top, thread) => {
    const stacks = [...grouped(thread, ({ id }) => columns.get(id) ?? 0)];
    for (const [at, stack] of stacks) stack.forEach(({ id }, row) => corners.set(id, [at * ACROSS, top + row * DOWN]));
    return top + Math.max(...stacks.map(([, stack]) => stack.length)) * DOWN + 12;
  }, 0);
  return corners;
}

/** In lines that fit between two boxes, the last of them at `y`. @param {string} label @param {number} x @param {number} y */
function caption(label, x, y) {
  const lines = label.match(CAPTION_LINE) ?? [];
  return h("text", {}, lines.map((line, index) => h("tspan", { x, y: y - (lines.length - 1 - index) * LINE }, line)));
}

/** @param {Edge} edge @param {number[]} from @param {number[]} to */
function arrow({ label, hinders }, from, to) {
  const [x1, y1, x2, y2] = [from[0] + WIDTH, from[1] + HEIGHT / 2, to[0], to[1] + HEIGHT / 2];
  const bend = (ACROSS - WIDTH) / 2;
  const head = "m-7 -5l7 5l-7 5";
  if (x2 > x1 && x2 - x1 < ACROSS) {
    return h("g", { class: { hinders } }, h("path", { d: `M${x1} ${y1}C${x1 + bend} ${y1} ${x2 - bend} ${y2} ${x2} ${y2}${head}` }), caption(label, x1 + bend, (y1 + y2) / 2 - 5));
  }
  // One that goes back, or past a column, runs in the gap between two rows. Those that hinder have a lane of their own.
  const lane = (hinders ? 8 : 0) + (x2 < x1 ? 4 : 0);
  const [gap, out, back] = [y1 + HEIGHT / 2 + 8 + lane, x1 + 8 + lane, x2 - 14 - lane];
  return h("g", { class: { hinders } },
    h("path", { d: `M${x1} ${y1 + 20}H${out}V${gap}H${back}V${y2 + 20}H${x2}${head}` }),
    h("text", { x: x2 < x1 ? x1 - WIDTH * (hinders ? 0.7 : 0.3) : x1 + ACROSS - WIDTH / 2, y: gap + 4 }, label));
}

/**
 * @param {Net.StoryOutline} outline @param {(subject: Net.Subject) => unknown} open
 * @param {{wanted?: string, notes?: Record<string, string>}} [how] `wanted` narrows it to the threads with those words, and `notes` go on nodes, by their ids
 */
export function storyPicture({ nodes, edges }, open, { wanted = "", notes = {} } = {}) {
  const fits = (/** @type {Node} */ { label, text }) => `${label} ${text}`.toLowerCase().includes(wanted.trim().toLowerCase());
  const found = threads(nodes, edges).filter((thread) => thread.some(fits));
  const room = { left: MOST };
  const shown = found.map((thread) => thread.slice(0, Math.max(0, (room.left -= thread.length) + thread.length))).filter((thread) => thread.length);
  const ids = new Set(shown.flat().map(({ id }) => id));
  const joins = edges.filter(({ source, target }) => ids.has(source) && ids.has(target));
  const corners = arrange(shown, joins);
  const corner = (/** @type {string} */ id) => corners.get(id) ?? [0, 0];
  const [width, height] = [ACROSS, DOWN].map((step, axis) => Math.max(0, ...[...corners.values()].map((each) => each[axis])) + step);
  const box = (/** @type {Node} */ { id, kind, label, text, subject }) => {
    const leads = joins.filter(({ source }) => source === id).map((edge) => `${edge.label} ${nodes.find((node) => node.id === edge.target)?.label}`);
    const words = [h("b", {}, icon(ICONS[kind] ?? "FORT"), label), notes[id] && h("span.tag", {}, notes[id]), text !== label && h("small", {}, text)];
    const props = {
      key: id, "data-node": id, title: [text, ...leads].filter(Boolean).join("\n"), class: { node: true, [kind]: true },
      style: `left:${corner(id)[0]}px;top:${corner(id)[1]}px;width:${WIDTH}px;height:${HEIGHT}px`,
    };
    return subject ? button(words, () => open(subject), props) : h("div", props, words);
  };
  return [
    room.left < 0 && h("p.dim", {}, `${-room.left} more are left out. Type part of a name to see its thread.`),
    !found.length && h("p.dim", {}, nodes.length ? "Nothing matches." : "There are no triggers or jobs yet, or the prep has mistakes."),
    h("div.picture", { style: `width:${width}px;height:${height}px` },
      h("svg", { width, height, "aria-hidden": true }, joins.map((edge) => arrow(edge, corner(edge.source), corner(edge.target)))),
      shown.flat().map(box)),
  ];
}

/** @param {import("../store.js").GmStore} store */
export function storyPage({ prep }) {
  const [outline, search] = [prep.outline.value, prep.search("story")];
  const kinds = ["trigger", "job", "note", "ending"].flatMap((name) => prep.kind(name) ?? []);
  const [found, beside] = [finished(prep), playtestPanel(prep)];
  const picture = outline && memo("div.scroller", { tabindex: 0, role: "group", "aria-label": "What leads to what" }, [outline, search.text, found],
    () => storyPicture(outline, (subject) => prep.open(subject), { wanted: search.text, notes: shares(found) }));
  return [
    h("div.row", {}, input("search", "Find in the story", { type: "search", value: search.text, oninput: (/** @type {any} */ { target }) => (search.text = target.value) }),
      kinds.map((kind) => button([icon("plus"), `New ${kind.label.toLowerCase()}`], () => create(prep, kind))), playtestForm(prep)),
    beside ? h("div.beside.playtested", {}, picture, beside) : picture,
  ];
}

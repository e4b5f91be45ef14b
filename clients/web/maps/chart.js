// The world map: systems and links, with lines, a planned route, and whatever is travelling.

import { pressable } from "../components/controls.js";
import { h, later, memo } from "../core/dom.js";
import { glyph } from "../components/icons.js";
import { at, board, captionLines, clip, grouped, sight } from "./board.js";
import { layout } from "./layout.js";

/** @typedef {{id: string, kind: string, route: string[]}} Wake a journey that has just been made */

/**
 * @typedef {object} Overlay
 * @property {{id: string, name: string, at: string, line: string[], you?: boolean}[]} runners
 * @property {Net.Traffic[]} [traffic]
 * @property {Wake[]} [wakes]
 * @property {string[]} [route]
 * @property {Map<string, string>} [states] of each node's process
 * @property {string} [selected]
 * @property {(system: string) => unknown} [tap]
 * @property {boolean} [whole]
 * @property {string[]} [within] the systems to frame, if not all
 */

const PHONE_PX = 330; // the side of the smallest frame
/** @type {Record<string, string>} */
const TRAFFIC = { packet: "PACKET", trace: "trace", program: "PROGRAM", hunter: "PROGRAM" };

/** @param {Net.Chart | undefined} chart @param {string} id */
export const systemName = (chart, id) => chart?.systems.find((system) => system.id === id)?.name ?? id;

/** @param {Net.System} system */
export const systemKind = (system) => (system.kind === "fort" ? "FORT" : "LDL");

/** With room for names. @param {number[][]} points */
function boxRound(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs) - 70, Math.min(...ys) - 50];
  return [left, top, Math.max(...xs) + 90 - left, (Math.max(...ys) + 45 - top) * 1.06];
}

/** @param {Net.System} system @param {string} state */
function systemShapes(system, state) {
  const kind = systemKind(system);
  const radius = kind === "FORT" ? 14 : 17;
  return [
    h("title", {}, [system.name, state, ...system.facts].filter(Boolean).join(", ")),
    h("circle.reach", { r: 26 }),
    h("rect.plate", { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius, rx: kind === "FORT" ? 4 : radius }),
    glyph(state === "lost" ? "alarm" : kind, radius * 1.35),
    h("text.caption", { y: radius + (kind === "FORT" ? 12 : 15), class: { small: kind === "FORT" } }, captionLines(system.name, kind === "FORT" ? 16 : 12)),
    state && h("text.caption.small.state", { y: -radius - 4 }, state),
  ];
}

/** @param {Net.Chart | undefined} chart @param {Overlay} overlay */
export function chartMap(chart, { runners, traffic = [], wakes = [], route = [], states, selected, tap, whole, within }) {
  if (!chart?.systems.length) return h("div.void", {}, h("p", {}, "No system is known."));
  const points = layout(chart.systems);
  const through = (/** @type {string[]} */ ids) => ids.flatMap((id) => (points.has(id) ? [points.get(id)] : [])).join(" ");
  const forts = new Set(chart.systems.filter((system) => system.kind === "fort").map((system) => system.id));

  const centre = selected || ((runners.find((runner) => runner.you) ?? runners[0])?.at ?? "");
  const isFramed = (/** @type {string} */ id) => !within?.length || within.includes(id);

  const close = boxRound([...points].filter(([id]) => isFramed(id)).map(([, point]) => point));
  const [left, top, width, height] = close;
  const framing = {
    box: whole ? close : boxRound([...points.values()]),
    least: states ? 0.6 : within?.length ? Math.max(0.5, Math.min(0.8, PHONE_PX / Math.max(width, height))) : 0.8,
    focus: within?.length ? [left + width / 2, top + height / 2] : points.get(centre),
  };
  const isInSight = sight(framing);

  const isNear = (/** @type {Net.Link} */ { a, b }) => a === centre || b === centre;
  const isLocal = (/** @type {Net.Link} */ { a, b }) => forts.has(a) || forts.has(b);
  // There are hundreds of ordinary links, so those that look alike share one path.
  const written = new Map([...points].map(([id, point]) => [id, point.join()]));
  const bundles = grouped(chart.links.filter(({ a, b }) => points.has(a) && points.has(b)),
    (link) => (link.private || link.down ? `${link.a} ${link.b}` : `${isNear(link)},${isLocal(link)}`));
  const drawLinks = (/** @type {[string, Net.Link[]]} */ [key, links]) => {
    const [link] = links;
    const [a, b] = [points.get(link.a) ?? [], points.get(link.b) ?? []];
    const d = links.map((each) => `M${written.get(each.a)}L${written.get(each.b)}`).join("");
    return h("g.link", { key, class: { private: link.private, down: link.down, near: isNear(link), local: isLocal(link) } },
      h("path.run", { d }),
      link.private && h("path.core", { d }),
      link.down && h("path.bar", { d: "M-5-5l10 10M5-5l-10 10", style: at([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]) }));
  };
  const drawSystem = (/** @type {Net.System} */ system) => {
    const state = states?.get(system.id) === "lost" ? "lost" : system.offline ? "offline" : system.closed ? "closed" : "";
    const point = points.get(system.id) ?? [];
    const shape = memo(`g.system.${systemKind(system)}`, {
      key: system.id, style: at(point), "data-system": system.id,
      class: { aside: !isFramed(system.id), offline: system.offline, closed: system.closed, lost: state === "lost", selected: system.id === selected },
      ...pressable(tap && (() => tap(system.id))),
    }, [system, state], () => systemShapes(system, state), { sealed: true });
    return whole || isInSight(point) ? shape : later(shape);
  };
  const drawTraffic = (/** @type {Net.Traffic} */ item, /** @type {number} */ index) => {
    const [a, b] = [points.get(item.source), points.get(item.target)];
    if (!a || !b) return null;
    const point = a === b ? [a[0] - 22 - (index % 4) * 5, a[1] + 4] : [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
    return h(`g.traveller.${TRAFFIC[item.kind]}`, { key: item.id, style: at(point), role: "img", "aria-label": `${item.kind} ${item.name}` },
      h("title", {}, `${item.kind} ${item.name}`), h("circle.plate", { r: 11 }), glyph(TRAFFIC[item.kind], 16));
  };
  const drawWake = (/** @type {Wake} */ { id, kind, route: nodes }) =>
    h(`g.wake.${TRAFFIC[kind]}`, { key: id, style: `--hops:${nodes.length}`, "aria-hidden": true },
      h("polyline.trail", { points: through(nodes) }),
      h("g.ghost", { style: `offset-path:path("M${through(nodes)}")` }, h("circle.plate", { r: 11 }), glyph(TRAFFIC[kind], 16)));
  const runnersAt = grouped(runners, (runner) => runner.at);
  const drawRunner = (/** @type {Overlay["runners"][0]} */ runner) => {
    const point = points.get(runner.at);
    const kind = runner.you ? "YOU" : "RUNNER";
    const place = runnersAt.get(runner.at)?.indexOf(runner) ?? 0;
    return point && h(`g.traveller.${kind}`, { key: runner.id, style: at([point[0] + 19, point[1] - 17 - place * 22]) },
      runner.line.length > 0 && h("circle.ping", { r: 12 }), h("circle.plate", { r: 11 }), glyph(kind, 14),
      !runner.you && h("text.caption.aside", { x: 15, y: 2 }, clip(runner.name, 14)));
  };

  return board({
    key: "world", ...framing, most: 1.5,
    props: { role: "group", "aria-label": "World map" },
    shapes: [
      h("g.links", { class: { dense: chart.links.length > 3 * chart.systems.length } }, [...bundles].map(drawLinks)),
      h("g.lines", {},
        runners.map((runner) => ["line-glow", "line"].map((name) => h(`polyline.${name}`, { key: name + runner.id, points: through(runner.line) }))),
        traffic.filter((item) => item.source !== item.target).map((item) =>
          h(`polyline.trail.${TRAFFIC[item.kind]}`, { key: item.id, points: through([item.source, item.target]) })),
        h("polyline.plan", { points: through(route) })),
      h("g.systems", {}, chart.systems.map(drawSystem)),
      h("g.travellers", {}, wakes.map(drawWake), runners.map(drawRunner), traffic.map(drawTraffic)),
    ],
  }, whole);
}

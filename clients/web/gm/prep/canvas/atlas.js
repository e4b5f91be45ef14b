// The world map as its editor draws it: cities at their true places, with their forts round them where there is room.

import { h, memo } from "../../../core/dom.js";
import { at, clip, grouped } from "../../../maps/board.js";
import { marker } from "./marker.js";
import { apart, pointable } from "./viewport.js";

/** @typedef {import("./world.js").WorldCanvas} WorldCanvas */
/** @typedef {{system: Net.System, pixels: number[], room: number}} Shown with the pixels to its nearest neighbour */

const FORT_PX = 30; // of an orbit, for each fort
const FIRST_ORBIT_PX = 44;
const NAME_PX = 6.4; // for each letter
const TWINS_PX = 70;
const MOST_LINKS = 600;

/** North is up. @param {{x: number, y: number}} system */
export const placeOf = ({ x, y }) => [x, -y];

/** Where the forts of a city lie, from its middle: in rings, with a gap at the bottom for its name. @param {number} count */
function orbits(count) {
  const offsets = [];
  for (let radius = FIRST_ORBIT_PX; offsets.length < count; radius += FORT_PX) {
    const inRing = Math.min(count - offsets.length, Math.floor((radius * Math.PI * 1.4) / FORT_PX));
    for (let index = 0; index < inRing; index++) {
      const angle = Math.PI * (0.8 + (1.4 * (index + 0.5)) / inRing);
      offsets.push([Math.cos(angle) * radius, Math.sin(angle) * radius]);
    }
  }
  return offsets;
}

/** Cities that share a place stand side by side. @param {import("./viewport.js").Viewport} view @param {Net.System[]} cities @returns {Shown[]} */
const sideBySide = (view, cities) => [...grouped(cities, (city) => placeOf(city).join()).values()].flatMap((twins) => twins.map((system, index) => {
  const [x, y] = view.pixels(placeOf(system));
  return { system, pixels: [x + (index - (twins.length - 1) / 2) * Math.min(TWINS_PX, view.scale / twins.length), y], room: Infinity };
}));

/** A city's forts are shown if they would cover nothing, or if the GM has opened it. @param {WorldCanvas} canvas @param {Net.Chart} chart */
function arrange({ view, opened }, { systems }) {
  const forts = grouped(systems.filter((system) => system.kind === "fort"), (system) => system.city);
  const cities = sideBySide(view, systems.filter((system) => system.kind !== "fort"));
  /** A fort that is not shown counts as being at its city. @type {Map<string, number[]>} */
  const points = new Map(cities.flatMap(({ system, pixels }) => [system, ...(forts.get(system.id) ?? [])].map(({ id }) => [id, pixels])));
  const inSight = cities.filter(({ pixels }) => pixels.every((each, axis) => each > -100 && each < view.size[axis] + 100));
  /** @type {Shown[]} */
  const shown = [...inSight];
  const isOpen = (/** @type {Shown} */ { system }) => opened.includes(system.id);
  for (const city of [...inSight.filter(isOpen), ...inSight.filter((each) => !isOpen(each))]) {
    for (const other of inSight) if (other !== city) city.room = Math.min(city.room, apart(city.pixels, other.pixels));
    const members = forts.get(city.system.id) ?? [];
    const round = orbits(members.length).map(([x, y], index) => ({ system: members[index], pixels: [city.pixels[0] + x, city.pixels[1] + y], room: FORT_PX }));
    if (!isOpen(city) && round.some((fort) => shown.some((other) => apart(fort.pixels, other.pixels) < FORT_PX))) continue;
    for (const fort of round) points.set(fort.system.id, fort.pixels);
    shown.push(...round);
  }
  return { points, shown, forts };
}

/** The ids of the systems whose names fit beside those before them. @param {Shown[]} shown */
function legible(shown) {
  /** @type {{id: string, pixels: number[], half: number}[]} */
  const placed = [];
  for (const { system, pixels } of shown) {
    const half = (Math.min(16, system.name.length) * NAME_PX) / 2;
    const clashes = placed.some((other) => Math.abs(other.pixels[1] - pixels[1]) < 13 && Math.abs(other.pixels[0] - pixels[0]) < half + other.half);
    if (!clashes) placed.push({ id: system.id, pixels, half });
  }
  return new Set(placed.map(({ id }) => id));
}

/** A line for each space of the map, or for every few. @param {import("./viewport.js").Viewport} view */
function paper(view) {
  const every = 5 ** Math.max(0, Math.ceil(Math.log(12 / view.scale) / Math.log(5)));
  const lines = (/** @type {number} */ axis) => Array.from({ length: Math.ceil(view.size[axis] / view.scale / every) + 1 }, (_, index) =>
    ((Math.floor(view.corner[axis] / every) + index) * every - view.corner[axis]) * view.scale);
  return h("path.paper-lines", { d: [...lines(0).map((x) => `M${x} 0V${view.size[1]}`), ...lines(1).map((y) => `M0 ${y}H${view.size[0]}`)].join("") });
}

/** @param {WorldCanvas} canvas @param {Net.Chart} chart @param {string[]} route */
function world(canvas, chart, route) {
  const { points, shown, forts } = arrange(canvas, chart);
  const chosen = [canvas.selected, canvas.from];
  const named = legible([...shown.filter(({ system }) => chosen.includes(system.id)), ...shown.filter(({ system }) => !chosen.includes(system.id))]);
  const isShown = new Set(shown.map(({ system }) => system.id));
  const line = (/** @type {{a: string, b: string}} */ { a, b }) => `M${points.get(a)}L${points.get(b)}`;
  const links = grouped(chart.links, (link) =>
    (canvas.entry(`${link.a} ${link.b}`) ? "own" : canvas.system(link.a)?.city || canvas.system(link.b)?.city ? "local" : "near"));
  const near = links.get("near") ?? [];

  const drawLink = (/** @type {Net.Link} */ link) => {
    const { subject, name = "" } = canvas.entry(`${link.a} ${link.b}`) ?? {};
    const id = subject?.id ?? "";
    return h("g.link", { ...pointable(id, name, () => canvas.tap(id)), class: { private: link.private, selected: id === canvas.selected } },
      h("path.grip", { d: line(link) }), h("path.run", { d: line(link) }));
  };
  const drawSystem = (/** @type {Shown} */ { system: { id, name, kind }, pixels, room }) => {
    const [isFort, entry] = [kind === "fort", canvas.entry(id)];
    const radius = isFort ? 11 : Math.max(6, Math.min(15, room / 2));
    const folded = (forts.get(id) ?? []).filter((fort) => !isShown.has(fort.id)).length;
    return h("g.system", { ...pointable(id, name, () => canvas.tap(id)), style: at(pixels), class: { selected: chosen.includes(id), unlisted: entry?.hidden || entry?.popup } },
      h("title", {}, name),
      h("circle.grip", { r: Math.min(22, room / 2) }),
      marker(isFort ? "FORT" : "LDL", radius),
      named.has(id) && h("text.caption", { y: radius + 12, class: { fort: isFort } }, clip(name, 16)),
      folded > 0 && h("g.count", {}, h("circle", { cx: radius / 2, cy: -radius - 4, r: 8 }), h("text", { x: radius / 2, y: -radius - 0.5 }, folded)));
  };
  return [
    paper(canvas.view),
    h("path.near-links", { d: near.filter(({ a, b }) => near.length <= MOST_LINKS || [a, b].includes(canvas.selected)).map(line).join("") }),
    h("path.local-links", { d: (links.get("local") ?? []).filter(({ a, b }) => isShown.has(a) && isShown.has(b)).map(line).join("") }),
    h("g", {}, (links.get("own") ?? []).map(drawLink)),
    h("polyline.plan", { points: route.flatMap((id) => points.get(id) ?? []).join(" ") }),
    h("g", {}, shown.map(drawSystem)),
  ];
}

/** @param {WorldCanvas} canvas @param {Net.Chart} chart @param {string[]} route */
export function atlas(canvas, chart, route) {
  const { view, carried, site } = canvas;
  return [
    memo("g", {}, [chart, route, view.scale, view.corner, view.size, canvas.selected, canvas.from, canvas.opened], () => world(canvas, chart, route)),
    carried && (carried.joins
      ? h("path.plan", { d: `M${view.pixels(carried.from)}L${view.pixels(carried.point)}` })
      : h("g.carried", { style: at(view.pixels(carried.point)) }, marker(carried.system.kind === "fort" ? "FORT" : "LDL", 15), h("text.caption", { y: -22 }, carried.system.name))),
    site && h("g.carried", { style: at(view.pixels(site)) }, marker("LDL", 15)),
  ];
}

// Where each system goes on the world map: LDLs near their true places but clear of each other, forts round their LDL.

import { grouped } from "./board.js";

const SPACING = 215; // the map grows with the square root of its number of LDLs
const ROOM = 45; // the radius that an LDL and its name take up
const ORBIT = 74;
const TALLER = 1.12; // than the world, which is wider than most screens

/** @type {{key: string, points: Map<string, number[]>}} */
let last = { key: "", points: new Map() };

/** @param {number} forts */
const orbit = (forts) => Math.max(ORBIT, forts * 18);

/** @param {Net.System[]} systems @returns {Map<string, number[]>} */
export function layout(systems) {
  const key = systems.map(({ id, x, y, city }) => [id, x, y, city]).join();
  if (key === last.key) return last.points;
  const ids = new Set(systems.map((system) => system.id));
  const hubs = systems.filter((system) => !ids.has(system.city));
  const forts = grouped(systems.filter((system) => ids.has(system.city)), (system) => system.city);
  const extent = (/** @type {"x" | "y"} */ axis) => Math.max(...hubs.map((hub) => hub[axis])) - Math.min(...hubs.map((hub) => hub[axis]));
  const scale = (SPACING * Math.sqrt(hubs.length)) / (Math.max(extent("x"), extent("y")) || 1);
  // The small offsets part LDLs that share a place.
  const spots = hubs.map((hub, index) => [hub.x * scale + Math.cos(index), -hub.y * scale * TALLER + Math.sin(index)]);
  const radii = hubs.map((hub) => (forts.has(hub.id) ? orbit(forts.get(hub.id)?.length ?? 0) + 38 : ROOM));
  let overlapping = true;
  for (let round = 0; overlapping && round < 120; round++) overlapping = spread(spots, radii);

  const points = new Map(hubs.map((hub, index) => [hub.id, spots[index]]));
  for (const [city, members] of forts) {
    const [x, y] = points.get(city) ?? [0, 0];
    members.forEach((fort, index) => {
      // They leave a gap at the bottom, for the LDL's name.
      const angle = Math.PI * (0.62 + (1.76 * (index + 0.5)) / members.length);
      points.set(fort.id, [x + Math.cos(angle) * orbit(members.length), y + Math.sin(angle) * orbit(members.length)]);
    });
  }
  for (const [id, point] of points) points.set(id, point.map(Math.round)); // long fractions are slow to write and to parse
  last = { key, points };
  return points;
}

/** Pushes overlapping circles apart, and says whether any were. @param {number[][]} spots @param {number[]} radii */
function spread(spots, radii) {
  let moved = false;
  spots.forEach((a, i) => {
    for (let j = 0; j < i; j++) {
      const b = spots[j];
      const dx = a[0] - b[0];
      const dy = a[1] - b[1];
      const distance = Math.sqrt(dx * dx + dy * dy); // Math.hypot takes several times as long
      const overlap = radii[i] + radii[j] - distance;
      if (overlap < 1) continue;
      const push = overlap / distance / 2;
      a[0] += dx * push;
      a[1] += dy * push;
      b[0] -= dx * push;
      b[1] -= dy * push;
      moved = true;
    }
  });
  return moved;
}

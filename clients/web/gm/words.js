// Times and names, as the GM's sentences have them.

/** @type {[number, string][]} */
const UNITS = [[86400, "day"], [3600, "hour"], [60, "minute"], [1, "second"]];

/** "3 days and 18 hours": the largest unit, and the next if there is any of it. @param {number} seconds */
export function durationInWords(seconds) {
  const counts = UNITS.map(([size, unit], place) => ({ unit, count: Math.floor((place ? seconds % UNITS[place - 1][0] : seconds) / size) }));
  const first = counts.findIndex(({ count }) => count > 0);
  if (first < 0) return "a moment";
  return counts.slice(first, first + 2).filter(({ count }) => count).map(({ count, unit }) => `${count} ${unit}${count > 1 ? "s" : ""}`).join(" and ");
}

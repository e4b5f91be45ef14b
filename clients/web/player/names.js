// Orders and answers name things by their ids. A screen shows their names.

/** The name of what an id stands for, or else the id as plain words. @param {Net.View} view @param {string} id */
export function nameOf({ chart, scene, loadout, sheet }, id) {
  const named = [...(scene?.things ?? []), ...(scene?.places ?? []), ...(chart?.systems ?? [])].find((each) => each.id === id);
  const held = loadout?.items.find((each) => each.thing === id)?.name ?? sheet.flatMap((section) => section.rows).find((row) => row.thing === id)?.label;
  return named?.name || held || id.replace(/(\w)[-_]/g, "$1 ");
}

/** "goto night-city; wait" as "goto Night City, then wait". @param {Net.View} view @param {string} orders */
export const inWords = (view, orders) => orders.split(";").map((order) =>
  order.trim().split(" ").map((word, place) => (place ? nameOf(view, word) : word.replaceAll("-", " "))).join(" ")).join(", then ");

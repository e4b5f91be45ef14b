// The loadout: what the runner takes on a run, what stays behind, and the room for it.

import { fold, panel, tags } from "../components/controls.js";
import { entry } from "../components/sheet.js";
import { h, later, screenful } from "../core/dom.js";

const ROW_PX = 90;

/** One block for each thing that is loaded, as wide as the room that it takes. @param {Net.Loadout} loadout */
const memoryBar = ({ name, unit, used, capacity, items }) => h("div.memory", {},
  h("p.row", {}, h("b.words", {}, name), h("span.value", {}, `${used} of ${capacity} ${unit}`)),
  h("div.blocks", { role: "meter", "aria-label": name, "aria-valuenow": used, "aria-valuemin": 0, "aria-valuemax": capacity },
    items.filter((item) => item.loaded && item.size).map((item) => h("i", { title: item.name, style: `flex-grow:${item.size}` })),
    h("i.free", { style: `flex-grow:${Math.max(0, capacity - used)}` })));

/** @param {import("./store.js").PlayerStore} store @param {Net.View} view @param {Net.Offer[]} offers of the loadout @param {Net.Offer[]} all */
export function loadout({ buttons }, { loadout: held }, offers, all) {
  const items = held?.items ?? [];
  const shelf = (/** @type {string} */ title, /** @type {Net.LoadoutItem[]} */ those, above = 0) => those.length > 0 && later(panel(title, those.map((item) =>
    entry({ thing: item.thing, label: item.name, value: [item.kind, ...item.facts.slice(0, 2)].filter(Boolean).join(" · "), text: item.text }, all, buttons,
      { more: tags(item.facts.slice(2)) }))), 1 + Math.max(0, screenful(ROW_PX) - above));
  const loaded = items.filter((item) => item.loaded);
  const general = offers.filter((offer) => !items.some((item) => item.thing && item.thing === offer.thing));
  const [whole, rest] = [true, false].map((listed) => general.filter((offer) => (offer.blank?.form === "LIST") === listed));
  return [
    held && memoryBar(held),
    buttons.list(whole),
    rest.length > 0 && fold("Other gear", rest.length, buttons.list(rest)),
    shelf("Loaded", loaded),
    shelf("Not loaded", items.filter((item) => !item.loaded), loaded.length),
  ];
}

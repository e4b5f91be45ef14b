// What holds at the downtime pace: what is open, how fast the calendar runs, and whether lethal hits land.

import { button, checkbox, duration, field, panel, select } from "../components/controls.js";
import { h } from "../core/dom.js";
import { icon } from "../components/icons.js";
import { awayTime, isDowntime } from "./absences.js";

/** @typedef {import("./store.js").GmStore} GmStore */

const RATES = [0.25, 0.5, 1, 2, 4, 7, 24];
const DAY_S = 86400;

/** @param {number} rate */
const rateInWords = (rate) => (rate === 1 ? "As fast as real time" : `${duration(rate * DAY_S)} of game time in a real day`);

/** @param {GmStore} store @param {Net.Chart | undefined} chart @param {string[]} open */
function openPlaces(store, chart, open) {
  const systems = (/** @type {string} */ kind) => store.systems.filter((system) => system.kind === kind).map(({ id, name }) => [id, name]);
  const lists = { City: systems("ldl"), Owner: Object.entries(chart?.owners ?? {}).sort(), Fort: systems("fort") };
  const names = new Map(Object.values(lists).flat().map(([id, name]) => [id, name]));
  const set = (/** @type {string[]} */ ids) => store.act("Gm.Clock", { open: ids.length ? ids : ["all"] });

  function add(/** @type {{target: HTMLSelectElement}} */ { target }) {
    const { value } = target;
    target.value = "";
    return set([...open, value]);
  }

  const chip = (/** @type {string} */ id) => button([names.get(id) ?? id, icon("close")], () => set(open.filter((each) => each !== id)),
    { key: id, class: { chip: true }, "aria-label": `Take ${names.get(id) ?? id} off the list` });
  return [
    h("p", {}, open.length ? "Only these are open, with each runner's home and the cities on the way:" : "Everything is open. To close the rest, choose what stays open:"),
    open.length > 0 && h("div.chips", {}, open.map(chip), button("Open everything", () => set([]))),
    h("div.row", {}, Object.entries(lists).map(([what, choices]) =>
      select("open", `${what} to open`, [["", `${what}…`], ...choices.filter(([id]) => !open.includes(id))], { onchange: add, disabled: !choices.length }))),
  ];
}

/** @param {GmStore} store @param {Net.NetStatus} status @param {Net.Tempo} tempo */
export function downtimePanel(store, { chart }, tempo) {
  if (!tempo.downtime) return null;
  const { rate, open, lethal, away_s } = tempo.downtime;
  const rates = [...new Set([...RATES, rate])].sort((a, b) => a - b).map((each) => [String(each), rateInWords(each)]);
  const setRate = (/** @type {any} */ event) => store.act("Gm.Clock", { rate: Number(event.target.value) });
  return panel("Between games",
    h("p.dim", {}, isDowntime(tempo) ? "It is downtime, so these choices hold now." : "These choices hold once you set the pace to Downtime."),
    openPlaces(store, chart, open),
    field("The calendar runs", select("rate", "The calendar runs", rates, { value: String(rate), onchange: setRate })),
    awayTime(store, "In downtime, a player is away after", away_s, isDowntime(tempo)),
    checkbox("Lethal hits land", lethal, (checked) => store.act("Gm.Clock", { lethal: checked })),
    h("p.dim", {}, lethal ? "A runner can die while you are not there." : "A lethal hit only throws the runner out, and you are asked later whether it lands."));
}

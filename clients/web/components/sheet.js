// A sheet: sections of rows, each with the orders that concern it.

import { meter, panel } from "./controls.js";
import { h } from "../core/dom.js";
import { icon } from "./icons.js";

const LINE = 32; // characters; a longer value goes under its label

/** @param {Net.Section[]} sections @param {Net.Offer[]} offers @param {import("./offers.js").Offers} buttons */
export function sheet(sections, offers, buttons) {
  const drawRow = (/** @type {Net.Row} */ row) => {
    const own = offers.filter((offer) => row.thing && offer.thing === row.thing);
    const face = [
      h("span.label", {}, row.label),
      h("span.value", { class: { long: row.label.length + row.value.length > LINE } }, row.value),
      own.length > 0 && icon("next"),
      row.fill !== undefined && meter(row.fill, row.label),
    ];
    const text = row.text && h("p", {}, row.text);
    const key = row.thing || row.label;
    if (!own.length) return h("div.entry", { key }, h("div.face", {}, face), text);
    return h("details.entry", { key, "data-row": row.thing }, h("summary.face", {}, face), text, buttons.list(own));
  };
  return sections.map((section) => panel(section.title, section.rows.map(drawRow)));
}

// A sheet: sections of rows, each with the orders that concern it.

import { h, later } from "../core/dom.js";
import { meter, panel } from "./controls.js";
import { icon } from "./icons.js";

const LINE = 32; // characters; a longer value goes under its label

/**
 * A row that opens to show its orders, if it has any. It is open already when the hint means one of them.
 * @param {Partial<Net.Row> & {label: string, value: string}} row @param {Net.Offer[]} offers
 * @param {import("./offers.js").Offers} buttons @param {{open?: boolean, more?: import("../core/dom.js").Child}} [how]
 */
export function entry(row, offers, buttons, { open = false, more } = {}) {
  const own = offers.filter((offer) => row.thing && offer.thing === row.thing);
  const face = [
    h("span.label", {}, row.label),
    h("span.value", { class: { long: row.label.length + row.value.length > LINE } }, row.value),
    own.length > 0 && icon("next"),
    row.fill !== undefined && meter(row.fill, row.label),
  ];
  const text = [row.text && h("p", {}, row.text), more];
  const key = row.thing || row.label;
  if (!own.length) return h("div.entry", { key }, h("div.face", {}, face), text);
  const shut = !open && !own.some((offer) => buttons.isLit(offer));
  const orders = buttons.list(own);
  return h("details.entry", { key, "data-row": row.thing, open: !shut }, h("summary.face", {}, face), text, shut ? later(orders) : orders);
}

/** @param {Net.Section[]} sections @param {Net.Offer[]} offers @param {import("./offers.js").Offers} buttons @param {boolean} [open] */
export const sheet = (sections, offers, buttons, open) =>
  sections.map((section) => panel(section.title, section.rows.map((row) => entry(row, offers, buttons, { open }))));

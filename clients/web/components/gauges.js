// The figures that a game turns on, in a strip beside the map.

import { h } from "../core/dom.js";
import { meter } from "./controls.js";

/** @param {(Partial<Net.Gauge> & {label: string})[]} shown */
export const gauges = (shown) => h("ul.gauges", { "aria-label": "Gauges", class: { many: shown.length > 2 } }, shown.map(({ label, value, text, fill, warning }) =>
  h("li", { key: label, title: text, class: { low: warning } },
    h("small", {}, label), h("b", {}, warning && "! ", value), fill !== undefined && meter(fill, label, warning ? "danger" : "plain"))));

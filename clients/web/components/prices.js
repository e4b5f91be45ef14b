// What an offer, a choice or a deal costs, pays and risks, drawn the same way wherever it is shown.

import { h } from "../core/dom.js";
import { percent } from "./controls.js";

/** @typedef {{price?: number, per?: string, pays?: number, odds?: number, warning?: string, reason?: string}} Terms */

// Making a format costs far more than using one.
const [WHOLE, FRACTIONAL] = [0, 2].map((digits) => new Intl.NumberFormat("en", { minimumFractionDigits: digits, maximumFractionDigits: 2 }));

/** "1,200eb", "3.20eb". @param {number | string} amount @param {string} currency */
export const sum = (amount, currency) => (Number.isInteger(Number(amount)) ? WHOLE : FRACTIONAL).format(Number(amount)) + currency;

/** The figures that stand at the end of a row. @param {Terms} terms @param {string} currency */
export const figures = ({ price, per, pays, odds }, currency) => Boolean(price || pays || odds !== undefined) && h("span.figures", {},
  price ? h("span.price", {}, sum(price, currency), per && h("small", {}, ` ${per}`)) : null,
  pays ? h("span.pays", {}, `+${sum(pays, currency)}`) : null,
  odds !== undefined && h("span.odds", { style: `--fill:${odds}`, title: "Chance of success" }, percent(odds)));

/** Why it cannot be done, or else what it risks. @param {Terms} terms */
export const caution = ({ warning, reason }) => (reason ? h("small.reason", {}, reason) : warning && h("small.warning", {}, warning));

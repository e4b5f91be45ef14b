// The shop: every ware with its price, and what else money is spent on or made from.

import { button, tags } from "../components/controls.js";
import { dialog } from "../components/dialog.js";
import { picker } from "../components/list.js";
import { sum } from "../components/prices.js";
import { h } from "../core/dom.js";

/** @typedef {import("./store.js").PlayerStore} PlayerStore */

const FIRST_WARES = 15; // a slow phone is too long in drawing a hundred

/** @param {Net.WareDeal} deal @returns {Net.Offer} */
export const asOffer = (deal) => ({ thing: "", free: false, intent: "NONE", purpose: "NONE", goal: "", route: [], facts: [], group: "SHOP", per: "", ...deal });

/** @param {Net.Offer} offer */
const isSale = ({ pays, blank }) => pays !== undefined || Boolean(blank?.details.some((each) => each.pays !== undefined));

/** Its lowest price among the deals that can be had, or else among all. @param {PlayerStore} store @param {Net.Ware} ware */
function priceTag({ buttons }, { deals }) {
  const open = deals.filter((deal) => !deal.reason);
  const prices = (open.length ? open : deals).map((deal) => deal.price);
  return h("span.figures", { class: { beyond: !open.length } },
    new Set(prices).size > 1 && h("small", {}, "from"), h("span.price", {}, sum(Math.min(...prices), buttons.currency)));
}

/** @param {PlayerStore} store @param {Net.View} view @param {Net.Offer[]} offers */
export function shop(store, view, offers) {
  const counters = Object.entries({ Buy: [], Upgrade: offers.filter((offer) => !isSale(offer)), Sell: offers.filter(isSale) })
    .filter(([name, group]) => (name === "Buy" ? view.shop : group).length);
  const chosen = store.search("counter");
  const [name, group] = counters.find(([each]) => each === chosen.kind) ?? counters[0];
  const terms = (/** @type {Net.Ware} */ ware) =>
    ({ aside: priceTag(store, ware), note: ware.deals.every((deal) => deal.reason) && h("small.reason", {}, ware.deals[0]?.reason) });
  return [
    counters.length > 1 && h("div.row.counters", {}, counters.map(([each]) => button(each, () => (chosen.kind = each), { key: each, "aria-pressed": each === name }))),
    name === "Buy" ? picker(store.search("shop"), { label: "Search the shop", choices: view.shop, terms, most: FIRST_WARES, choose: ({ id }) => store.go({ ware: id }) }) : store.buttons.list(group),
  ];
}

/** One ware, and the ways to buy it. @param {PlayerStore} store @param {Net.View} view */
export function wareDialog(store, { shop: wares, money, currency }) {
  const ware = wares.find(({ id }) => id === store.route.ware);
  const buy = (/** @type {Net.Offer} */ offer) => {
    store.buttons.take(offer).then((taken) => taken && store.shut("ware"));
    return true;
  };
  return ware && dialog(ware.name, () => store.shut("ware"),
    tags([ware.kind, ...ware.facts].filter(Boolean)),
    h("p", {}, ware.text),
    money !== undefined && h("small", {}, `You have ${sum(money, currency)}.`),
    store.buttons.list(ware.deals.map(asOffer), buy));
}

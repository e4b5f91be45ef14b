// The shop: every ware with its price, and what else money is spent on or made from.

import { fold, tags } from "../components/controls.js";
import { dialog } from "../components/dialog.js";
import { picker } from "../components/list.js";
import { sum } from "../components/prices.js";
import { h } from "../core/dom.js";

/** @typedef {import("./store.js").PlayerStore} PlayerStore */

/** @param {Net.WareDeal} deal @returns {Net.Offer} */
const asOffer = (deal) => ({ thing: "", free: false, intent: "NONE", goal: "", route: [], facts: [], group: "SHOP", per: "", ...deal });

/** @param {Net.Offer} offer */
const isSale = ({ pays, blank }) => pays !== undefined || Boolean(blank?.details.some((each) => each.pays !== undefined));

/** Its lowest price among the deals that can be had, or else among all. @param {PlayerStore} store @param {Net.Ware} ware */
function priceTag({ buttons }, { deals }) {
  const open = deals.filter((deal) => !deal.reason);
  const prices = (open.length ? open : deals).map((deal) => deal.price);
  return h("span.figures", { class: { beyond: !open.length, lit: open.some((deal) => buttons.isLit(deal)) } },
    new Set(prices).size > 1 && h("small", {}, "from"), h("span.price", {}, sum(Math.min(...prices), buttons.currency)));
}

/** @param {PlayerStore} store @param {Net.View} view @param {Net.Offer[]} offers */
export function shop(store, view, offers) {
  const groups = { Upgrade: offers.filter((offer) => !isSale(offer)), Sell: offers.filter(isSale) };
  const choices = view.shop.map((ware) => ({
    ...ware, aside: priceTag(store, ware), note: ware.deals.every((deal) => deal.reason) && h("small.reason", {}, ware.deals[0]?.reason),
  }));
  return [
    Object.entries(groups).map(([title, group]) => group.length > 0 &&
      (group.some((offer) => store.buttons.isLit(offer)) ? store.buttons.list(group) : fold(title, group.length, store.buttons.list(group)))),
    picker(store.search("shop"), { label: "Search the shop", choices, choose: ({ id }) => store.go({ ware: id }), empty: "Nothing is for sale here." }),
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

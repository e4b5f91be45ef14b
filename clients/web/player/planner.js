// The route planner: a system on the world map, the ways to it that are on offer, and what each hop holds.

import { select, tags } from "../components/controls.js";
import { h, later } from "../core/dom.js";
import { icon } from "../components/icons.js";
import { systemKind } from "../maps/chart.js";
import { filled } from "../components/blanks.js";
import { touchable } from "./foremost.js";

const ALPHABET = new Intl.Collator(); // made beforehand, as the first comparison is slow

/** The offers that lead to a system, those with a known route first. @param {Net.View} view @param {{id: string, name: string}} system */
export function waysTo(view, { id, name }) {
  const offers = touchable(view).filter((offer) => offer.group === "SCENE");
  const direct = offers.filter((offer) => !offer.blank && (offer.route[offer.route.length - 1] === id || offer.thing === id || (offer.intent === "TRAVEL" && offer.goal === id)));
  const chosen = offers
    .filter((offer) => offer.blank?.kind === "SYSTEM" && (offer.blank.choices.includes(id) || offer.blank.details.some((each) => each.id === id)))
    .map((offer) => filled(offer, [id], `${offer.label}: ${name}`))
    .filter((offer) => !direct.some((each) => each.line === offer.line));
  return [...direct, ...chosen].sort((a, b) => Number(b.route.length > 0) - Number(a.route.length > 0));
}

/** @param {Net.View} view @param {string} target @param {(system: string) => unknown} choose @param {import("../components/offers.js").Offers} buttons */
export function planner(view, target, choose, buttons) {
  const systems = new Map(view.chart?.systems.map((system) => [system.id, system]));
  const system = systems.get(target);
  const offered = view.offers.flatMap(({ blank }) => (blank?.kind === "SYSTEM" ? blank.details : []));
  const known = new Map([...offered, ...systems.values()].map(({ id, name }) => [id, name]));
  const ways = known.has(target) ? waysTo(view, { id: target, name: known.get(target) ?? "" }) : [];
  const names = [...known].sort((a, b) => ALPHABET.compare(a[1], b[1]));
  const hops = (/** @type {string} */ title, /** @type {string[]} */ ids) => ids.length > 0 && [
    h("h2", {}, title),
    h("ol.hops", {}, ids.flatMap((id) => systems.get(id) ?? []).map((hop) => h("li", {}, icon(systemKind(hop)), h("b", {}, hop.name), tags(hop.facts)))),
  ];
  const menu = select("target", "Destination", [["", "Tap a system, or choose one…"], ...names], { value: target, onchange: (/** @type {any} */ event) => choose(event.target.value) });
  return h("div.planner", {},
    target ? menu : later(menu, 1),
    buttons.list(ways),
    system && tags([system.region, ...system.facts, system.offline ? "offline" : "", system.closed ? "closed for the downtime" : ""].filter(Boolean)),
    system && !ways.length && h("p.dim", {}, system.id === view.at ? "You are here." : system.closed ? "The GM has closed it until the next game." : view.jacked_in ? "No way there is on offer now." : "Jack in to travel."),
    hops("Route", ways[0]?.route ?? []),
    hops("Your line", view.line));
}

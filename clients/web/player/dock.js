// The orders under the player's thumb.

import { filled } from "../components/blanks.js";
import { button, fold, form, iconButton, input } from "../components/controls.js";
import { icon } from "../components/icons.js";
import { questionCard } from "../components/offers.js";
import { h, memo } from "../core/dom.js";
import { thingCard, thingChips } from "../maps/scene.js";
import { missedCard } from "./attention.js";
import { foremost, hinted, touchable } from "./foremost.js";
import { nameOf } from "./names.js";
import { planner } from "./planner.js";
import { doors } from "./rooms.js";
import { downtimeHint } from "./status.js";

/** @typedef {import("./store.js").PlayerStore} PlayerStore */

/** Scrolls a node back to its top whenever what it is about has changed. @param {string} about */
const toTop = (about) => (/** @type {HTMLElement} */ node) => {
  if (node.dataset.about === about) return;
  node.dataset.about = about;
  node.scrollTop = 0;
};

/** Props for a field whose text the store keeps. @param {PlayerStore} store @param {keyof PlayerStore["typed"]} field */
export const typedIn = (store, field) => ({ value: store.typed[field], oninput: (/** @type {any} */ event) => store.type(field, event.target.value) });

/** @param {PlayerStore} store @returns {import("../maps/token.js").Touch} */
export const sceneTouch = (store) => ({ selected: store.picked.thing || store.picked.spot, tap: (spot, thing) => store.tap(spot, thing) });

/** What was tapped, with all else on its square, and the orders for them. @param {PlayerStore} store @param {Net.View} view */
function pickedCard(store, view) {
  const [{ scene }, offers] = [view, touchable(view)];
  const { buttons, picked: { spot, thing } } = store;
  const things = (scene?.things ?? []).filter((each) => each.id === thing || (spot && each.at === spot && scene?.rows.length && each.kind !== "YOU"));
  const place = thing ? undefined : scene?.places.find((each) => each.id === spot);
  if (!things.length && !place && !offers.some((offer) => spot && offer.thing === spot)) return null;
  const concerning = (/** @type {string} */ id) => offers.filter((offer) => id && offer.thing === id);
  const walks = scene?.rows.length && spot ? offers.filter((offer) => offer.blank?.kind === "SQUARE" && !offer.reason) : [];
  return h("section.picked", { key: `${spot} ${thing}`, "aria-label": "Chosen" },
    iconButton("close", "Back to all orders", () => store.unpick()),
    place && h("div.about", {}, h("h3", {}, place.name), h("p", {}, place.text)),
    things.sort((a, b) => Number(b.id === thing) - Number(a.id === thing)).map((each) => [thingCard(each), buttons.list(concerning(each.id))]),
    buttons.list([...(spot === thing ? [] : concerning(spot)), ...walks.map((offer) => filled(offer, [spot], `${offer.label.replace(/ to a square$/, "")} to ${spot}`))]));
}

/** @param {PlayerStore} store @param {Net.View} view */
function general(store, view) {
  const { buttons, program } = store;
  const toWorld = (/** @type {Net.Offer} */ offer) => {
    if (offer.blank?.kind === "SYSTEM") store.go({ tab: "world" });
    return offer.blank?.kind === "SYSTEM";
  };
  const { scene, jacked_in } = view;
  const { shown, minor, routes } = foremost(view);
  const idlePilot = program && !shown.length && !minor.length && !view.in_transit;
  const atHome = !jacked_in && !view.in_transit;
  const [first, rest] = [shown.filter((offer) => offer.intent === "JACK_IN"), shown.filter((offer) => offer.intent !== "JACK_IN")];
  return [
    !program && scene?.hint && h("p.hint", { tabindex: 0 }, scene.hint),
    h("div.first", {}, buttons.list([hinted(view) ?? [], first].flat())),
    atHome && [missedCard(store.attention), doors(store, view)],
    idlePilot && h("p.hint", {}, `You can steer ${nameOf(view, program)} while ${view.name} is jacked in and has it loaded and working.`),
    program && shown.length > 0 && h("p.dim", {}, "Tap a square to go there. Your order is carried out when the turn passes."),
    thingChips(scene, sceneTouch(store)),
    buttons.list(rest, toWorld),
    routes && button([icon("LDL"), "Plan a route…"], () => store.go({ tab: "world" })),
    minor.length > 0 && fold("More orders", minor.length, buttons.folded(minor, [], toWorld)),
    downtimeHint(view) && h("p.hint.downtime", {}, downtimeHint(view)),
    scene?.text && h("p.dim", {}, scene.text),
  ];
}

/** @param {PlayerStore} store @param {Net.View} view */
const orderField = (store, view) => form(".row.typed", () => store.sendTyped(),
  input("text", "Type an order", { id: "typed", list: "lines", required: true, ...typedIn(store, "order") }),
  memo("datalist", { id: "lines" }, [view.offers], () => view.offers.map((offer) => h("option", { value: offer.line }, offer.label)), { unseen: true }),
  view.real_dice && input("dice", "Dice", { class: { short: true }, title: "Real dice for your next order, like: 7 3", ...typedIn(store, "dice") }),
  h("button", {}, "Send"));

/** @param {PlayerStore} store @param {Net.View} view @param {boolean} unseen */
export function dock(store, view, unseen) {
  const { picked, buttons, route: { tab, target } } = store;
  const { question } = view;
  const moment = view.pace === "live" || (view.pace === "downtime" && !view.jacked_in) || view.turn;
  const drawn = toTop([tab === "world" && target, view.at, view.jacked_in, picked.spot, picked.thing, question?.id, moment].join());
  const inputs = [view, tab, target, picked, store.typed, store.attention.missed, buttons.open];
  return memo("div.dock", { drawn }, inputs, () => [
    question && questionCard(question, (answer) => store.order(answer, { question: question.id, label: `Answer: ${nameOf(view, answer)}` }), (choice) => nameOf(view, choice)),
    tab === "world" ? planner(view, target, (system) => store.aim(system), buttons) : pickedCard(store, view) ?? general(store, view),
    orderField(store, view),
  ], { unseen, sealed: !buttons.open });
}

// Which offers a player is shown at once. The others are found by their thing, their row of the sheet, their room of
// the runner's home, or the world map.

import { filled } from "../components/blanks.js";
import { isHinted } from "../components/offers.js";
import { asOffer } from "./shop.js";

const BY_URGENCY = ["JACK_IN", "FIGHT", "DELIVER", "JOB", "TAKE", "OPERATE", "BREACH", "EXPLORE", "PREPARE", "ACCEPT", "WATCH", "TRAVEL", "LEAVE", "WAIT", "JACK_OUT", "RETAKE", "RECOVER", "RESTOCK", "OUTFIT", "NONE"];
const ELSEWHERE = ["say", "stop", "back"]; // these have controls of their own
const AIMLESS = ["NONE", "RETAKE", "OUTFIT", "RESTOCK", "RECOVER"]; // these get a run no further
const FEW = 3; // so many minor orders are not worth folding away

/** @param {Net.Offer} offer */
const verb = (offer) => offer.line.split(" ")[0];

/** An offer to buy whatever is typed. The shop has those wares one by one. @param {Net.Offer} offer */
const isCounter = ({ group, blank }) => group === "SHOP" && Boolean(blank?.choices.length) && !blank?.details.length;

/** All that a screen draws as buttons, with what cannot be done now. @param {Net.View} view */
export const touchable = ({ offers, unavailable }) =>
  [...offers, ...unavailable].filter((offer) => offer.group !== "TYPED" && !isCounter(offer) && !ELSEWHERE.includes(offer.line));

/** Whether it is for the scene, and not for a room alone. @param {Net.Offer} offer */
const isAtHand = ({ group, purpose, reason }) => group === "SCENE" || group === "SESSION" || !(reason || [...AIMLESS, "ACCEPT"].includes(purpose));

/** What the hint means, as one button with any blank filled in. @param {Net.View} view @returns {Net.Offer | undefined} */
export function hinted({ scene, offers, shop }) {
  const offer = offers.find((each) => isHinted(scene, each));
  if (!offer?.blank) return offer;
  const [ware, deal] = shop.flatMap((each) => each.deals.map((one) => /** @type {const} */ ([each, one]))).find(([, one]) => isHinted(scene, one)) ?? [];
  return ware && deal ? { ...asOffer(deal), label: `${deal.label}: ${ware.name}` } : filled(offer, [scene?.hint_value ?? ""]);
}

/**
 * All but what the hint means. `minor` are those with no clear purpose. `routes` says that there are ways to
 * travel which no listed offer leads to.
 * @param {Net.View} view
 */
export function foremost(view) {
  const { scene, sheet, chart } = view;
  const [offers, meant] = [touchable(view).filter(isAtHand), hinted(view)];
  const anchors = new Set([
    ...(scene?.things ?? []).filter((thing) => thing.kind !== "YOU").map((thing) => thing.id),
    ...sheet.flatMap((section) => section.rows.map((row) => row.thing)).filter(Boolean),
  ]);
  const systems = new Set(chart?.systems.map((system) => system.id));
  const isRoute = (/** @type {Net.Offer} */ { blank, intent, route, goal }) =>
    !blank && intent !== "JACK_IN" && intent !== "LEAVE" && (route.length > 0 || (intent === "TRAVEL" && systems.has(goal)));
  const sorted = offers.sort((a, b) => BY_URGENCY.indexOf(a.purpose) - BY_URGENCY.indexOf(b.purpose));
  // Any of these opens the world map, which lists them all. One for each verb is enough here.
  const aimed = sorted.filter((offer) => offer.blank?.kind === "SYSTEM");
  const isRepeat = (/** @type {Net.Offer} */ offer) => aimed.includes(offer) && aimed.find((each) => verb(each) === verb(offer)) !== offer;
  const isAnchored = (/** @type {Net.Offer} */ offer) => (offer.reason || AIMLESS.includes(offer.purpose)) && anchors.has(offer.thing);
  const listed = sorted.filter((offer) => !(offer === meant || isRoute(offer) || isRepeat(offer) || isAnchored(offer)));
  const minor = listed.filter((offer) => !offer.reason && (AIMLESS.includes(offer.purpose) || (offer.intent === "WATCH" && !offer.goal)));
  const folded = minor.length > FEW ? minor : [];
  return { shown: listed.filter((offer) => !folded.includes(offer)), minor: folded, routes: offers.some(isRoute) && !aimed.length };
}

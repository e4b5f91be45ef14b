// Which offers a player is shown at once. The others are found by their thing, their row of the sheet, or the world map.

const BY_URGENCY = ["JACK_IN", "FIGHT", "DELIVER", "JOB", "TAKE", "OPERATE", "BREACH", "EXPLORE", "PREPARE", "ACCEPT", "WATCH", "TRAVEL", "LEAVE", "WAIT", "JACK_OUT", "RETAKE", "RECOVER", "OUTFIT", "RESTOCK", "NONE"];
const ELSEWHERE = ["say", "stop", "back"]; // these have controls of their own
const AIMLESS = ["NONE", "RETAKE"]; // these get a run no further
const FEW = 3; // so many minor orders are not worth folding away

/** @param {Net.Offer} offer */
const verb = (offer) => offer.line.split(" ")[0];

/**
 * `minor` are those with no clear purpose. `routes` says that there are ways to travel which no listed offer leads to.
 * @param {Net.View} view
 */
export function foremost({ offers, scene, sheet, chart }) {
  const anchors = new Set([
    ...(scene?.things ?? []).filter((thing) => thing.kind !== "YOU").map((thing) => thing.id),
    ...sheet.flatMap((section) => section.rows.map((row) => row.thing)).filter(Boolean),
  ]);
  const systems = new Set(chart?.systems.map((system) => system.id));
  const isRoute = (/** @type {Net.Offer} */ { blank, intent, route, goal }) =>
    !blank && intent !== "JACK_IN" && intent !== "LEAVE" && (route.length > 0 || (intent === "TRAVEL" && systems.has(goal)));
  const sorted = [...offers].sort((a, b) => BY_URGENCY.indexOf(a.intent) - BY_URGENCY.indexOf(b.intent));
  // Any of these opens the world map, which lists them all. One for each verb is enough here.
  const aimed = sorted.filter((offer) => offer.blank?.kind === "SYSTEM");
  const isRepeat = (/** @type {Net.Offer} */ offer) => aimed.includes(offer) && aimed.find((each) => verb(each) === verb(offer)) !== offer;
  const isAnchored = (/** @type {Net.Offer} */ offer) => AIMLESS.includes(offer.intent) && anchors.has(offer.thing);
  const listed = sorted.filter((offer) => !(ELSEWHERE.includes(offer.line) || isRoute(offer) || isRepeat(offer) || isAnchored(offer)));
  const minor = listed.filter((offer) => AIMLESS.includes(offer.intent) || (offer.intent === "WATCH" && !offer.goal));
  const folded = minor.length > FEW ? minor : [];
  return { shown: listed.filter((offer) => !folded.includes(offer)), minor: folded, routes: offers.some(isRoute) && !aimed.length };
}

// The screen of a player, or of the pilot of one of their programs.

import { button, clockFace, fold, form, iconButton, input, perilMeter, tabs } from "./controls.js";
import { h, redraw } from "./dom.js";
import { Feed, isNews } from "./feed.js";
import { foremost } from "./foremost.js";
import { icon } from "./icons.js";
import { chartMap, systemName } from "./maps/chart.js";
import { hasMap, sceneMap, thingCard, thingChips } from "./maps/scene.js";
import { attempt, notify } from "./notices.js";
import { filled, Offers, questionCard } from "./offers.js";
import { planner, waysTo } from "./planner.js";
import { sheet } from "./sheet.js";

/** @type {[string, string, string][]} */
const TABS = [["scene", "Scene", "grid"], ["world", "World", "LDL"], ["sheet", "Deck", "CPU"], ["log", "Log", "chat"]];

/** @param {Net.View} view */
const waitsForCalendar = ({ pace, standing }) => pace === "downtime" && /^wait \d/.test(standing);

/** What the turn is waiting for, in words. @param {Net.View} view @param {boolean} pilot the turn never waits for one */
function waiting(view, pilot) {
  const others = view.waiting_for.filter((name) => name !== view.name).join(", ");
  if (view.dead) return "Flatlined";
  if (view.question) return "Your answer";
  if (view.pace === "paused") return "Paused by the GM";
  if (pilot && view.jacked_in) return view.waiting_for.length ? `Steer now · waiting for ${view.waiting_for.join(", ")}` : "Running";
  if (view.due && view.jacked_in) return others ? `Your move · also waiting for ${others}` : "Your move";
  if (others) return `Waiting for ${others}`;
  if (waitsForCalendar(view)) return "Waiting for the calendar";
  return view.in_transit ? "In transit" : view.jacked_in || view.standing ? "Running" : "Jacked out";
}

/** What a player must know of downtime, when it matters. @param {Net.View} view */
function downtimeHint(view) {
  if (waitsForCalendar(view)) return "In downtime the calendar follows the real clock, so a long wait takes real time. Tap Stop to do something else.";
  if (view.pace !== "downtime" || view.jacked_in || view.dead) return "";
  return "It is downtime. The calendar runs by itself, and once you jack in you play at your own speed.";
}

/** Scrolls a node back to its top whenever what it is about has changed. @param {string} about */
const toTop = (about) => (/** @type {HTMLElement} */ node) => {
  if (node.dataset.about !== about) node.scrollTop = 0;
  node.dataset.about = about;
};

/** @param {import("./gateway.js").Gateway} gateway */
export function playerScreen(gateway) {
  /** @type {Net.View | undefined} */
  let latest;
  let tab = "scene";
  let picked = { spot: "", thing: "" };
  let target = "";
  let dice = "";
  /** Orders on their way, so that a double tap is one order. @type {Set<string>} */
  const sending = new Set();
  let hits = 0;
  let unread = false;
  const feed = new Feed();
  const buttons = new Offers(order);
  const program = gateway.entrance?.seat?.program;
  const unpick = () => (picked = { spot: "", thing: "" });

  gateway.follow((/** @type {Net.View} */ view, afresh) => {
    // A view in transit has no sheet or chart of its own, and the last ones are still true.
    if (latest && view.in_transit) view = { ...view, sheet: latest.sheet, chart: view.chart ?? latest.chart };
    if (latest && view.at !== latest.at) unpick();
    if (latest && view.peril > latest.peril) hits++;
    if (view.question && view.question.id !== latest?.question?.id && tab !== "world") tab = "scene";
    if (latest && view.era !== latest.era) {
      notify(Number(view.turn) < Number(latest.turn) ? `The GM has rewound to turn ${view.turn}.` : "The GM has undone or restored something.", "done");
    }
    if (tab === "world" && view.at === target && view.at !== latest?.at) [tab, target] = ["scene", ""];
    const plan = afresh || program ? undefined : view.events.filter((event) => event.kind === "plan").at(-1);
    if (plan && plan.data.goal !== view.at) [tab, target] = ["world", plan.data.goal];
    unread ||= !afresh && tab !== "log" && view.events.some((event) => event.kind === "chat");
    feed.add(view.events, afresh);
    document.title = `${view.due && view.jacked_in ? "▶ " : ""}${view.name} · netd`;
    latest = view;
  });

  addEventListener("keydown", (event) => {
    if (event.key === "Escape") unpick();
    else if (event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement || event.ctrlKey || event.metaKey || event.altKey) return;
    else if (event.key === "/") {
      event.preventDefault();
      document.getElementById("typed")?.focus();
    } else tab = TABS[Number(event.key) - 1]?.[0] ?? tab;
    redraw();
  });

  /** @param {string} text @param {string} [question] */
  async function order(text, question = "") {
    if (sending.has(text)) return false;
    const faces = question ? [] : (dice.match(/\d{1,4}/g) ?? []).map(Number);
    sending.add(text);
    redraw();
    const reply = await attempt(gateway.change("Play.Order", { text, question, dice: faces, look: { until: "NOW", after: latest?.cursor } }));
    sending.delete(text);
    if (reply?.refusal) notify(reply.refusal, "refusal");
    if (!reply || reply.refusal) return false;
    if (faces.length) dice = "";
    unpick();
    return true;
  }

  /** @param {Net.View} view @param {string} spot @param {string} [thing] */
  function tap(view, spot, thing = "") {
    const armed = buttons.opened(view.offers);
    if (armed?.blank?.kind === "SQUARE") return buttons.send(`${armed.line} ${spot}`);
    const walk = view.offers.find((offer) => offer.blank?.kind === "SQUARE");
    const bare = !view.scene?.things.some((each) => each.at === spot) && !view.offers.some((offer) => offer.thing === spot);
    if (walk && bare && !thing) return order(`${walk.line} ${spot}`);
    return picked.spot === spot && picked.thing === thing ? unpick() : (picked = { spot, thing });
  }

  /** What was tapped, with all else on its square, and the orders for them. @param {Net.View} view */
  function pickedCard({ scene, offers }) {
    const { spot, thing } = picked;
    const things = (scene?.things ?? []).filter((each) => each.id === thing || (spot && each.at === spot && scene?.rows.length && each.kind !== "YOU"));
    const place = thing ? undefined : scene?.places.find((each) => each.id === spot);
    if (!things.length && !place && !offers.some((offer) => spot && offer.thing === spot)) return null;
    const concerning = (/** @type {string} */ id) => offers.filter((offer) => id && offer.thing === id);
    const walks = scene?.rows.length && spot ? offers.filter((offer) => offer.blank?.kind === "SQUARE") : [];
    return h("section.picked", { key: `${spot} ${thing}`, "aria-label": "Chosen" },
      iconButton("close", "Back to all orders", unpick),
      place && h("div.about", {}, h("h3", {}, place.name), h("p", {}, place.text)),
      things.sort((a, b) => Number(b.id === thing) - Number(a.id === thing)).map((each) => [thingCard(each), buttons.list(concerning(each.id))]),
      buttons.list([...(spot === thing ? [] : concerning(spot)), ...walks.map((offer) => filled(offer, spot, `${offer.label.replace(/ to a square$/, "")} to ${spot}`))]));
  }

  /** @param {Net.View} view */
  function general(view) {
    const toWorld = (/** @type {Net.Offer} */ offer) => offer.blank?.kind === "SYSTEM" && Boolean((tab = "world"));
    const { shown, minor, routes } = foremost(view);
    const idlePilot = program && !shown.length && !minor.length && !view.in_transit;
    return [
      idlePilot && h("p.hint", {}, `You can steer ${program} while ${view.name} is jacked in and has it loaded and working.`),
      program && shown.length > 0 && h("p.dim", {}, "Tap a square to go there. Your order is carried out when the turn passes."),
      buttons.list(shown, toWorld),
      routes && button([icon("LDL"), "Plan a route…"], () => (tab = "world")),
      !view.jacked_in && button([icon("CPU"), "Deck and loadout…"], () => (tab = "sheet"), { class: { "phone-only": true } }),
      minor.length > 0 && fold("More orders", minor.length, buttons.folded(minor, view.verbs, toWorld)),
    ];
  }

  /** A pilot is told too, but only the runner's own player can come back. @param {Net.View} view */
  const awayBanner = ({ name, missed }) => h("section.away", { "aria-label": "Away" },
    h("p", {}, h("b", {}, program ? `${name}'s player is away. ` : "You are away, so the game goes on without you. "), missed),
    !program && button("I'm back", () => order("back"), { class: { primary: true } }));

  /** @param {Net.View} view */
  const typed = (view) => form(".row.typed", ({ text }) => order(text),
    input("text", "Type an order", { id: "typed", list: "lines", required: true }),
    h("datalist", { id: "lines" }, view.offers.map((offer) => h("option", { value: offer.line }, offer.label))),
    view.real_dice && input("dice", "Dice", { value: dice, class: { short: true }, title: "Real dice for your next order, like: 7 3", oninput: (/** @type {any} */ event) => (dice = event.target.value) }),
    h("button", {}, "Send"));

  return () => {
    const view = latest;
    if (!view) return null;
    const { scene, chart, question } = view;
    const touch = { selected: picked.thing || picked.spot, tap: tap.bind(null, view) };
    const choose = (/** @type {string} */ system) => (target = system);
    const aim = chart?.systems.find((system) => system.id === target);
    const hops = (aim && waysTo(view, aim)[0]?.route) || [];
    const route = hops.length ? [view.at, ...hops] : [];
    const you = { id: view.runner, name: view.name, at: view.at, line: view.line, you: true };
    const idle = tab !== "world" && !hasMap(scene) && !view.in_transit;
    const world = tab === "world" || (idle && !view.dead && innerWidth > 760);
    return h("main.player", { "data-tab": tab, "data-turn": view.turn, "data-stamp": view.stamp, "aria-busy": sending.size > 0, class: { unread, idle } },
      h("header", {},
        h("div.who", {}, h("h1", {}, program ? `${view.name}'s ${program}` : view.name), h("small", {}, scene?.title || systemName(chart, view.at))),
        perilMeter(view.peril), clockFace(view)),
      h("div.status", { role: "status", class: { due: view.due && view.jacked_in && !view.away && view.pace !== "paused" } },
        h("b", {}, waiting(view, Boolean(program))), h("span", {}, view.standing),
        view.pace === "downtime" && !waitsForCalendar(view) && h("small.tag", {}, "downtime"),
        view.offers.some((offer) => offer.line === "stop") && button("Stop", () => order("stop")),
        view.away && awayBanner(view)),
      h("div.stage", { class: { alarmed: scene?.alarm && !world } },
        world
          ? chartMap(chart, { runners: [you], route, within: route, selected: target, tap: (system) => ([tab, target] = ["world", system]) })
          : sceneMap(view, touch)),
      h("div.ticker", { "aria-hidden": true, inert: true }, feed.list(2, isNews)),
      h("div.dock", { drawn: toTop([tab, view.at, view.jacked_in, picked.spot, picked.thing, question?.id, view.pace === "live" || (view.pace === "downtime" && !view.jacked_in) || view.turn].join()) },
        question && questionCard(question, (answer) => order(answer, question.id)),
        tab === "world" ? planner(view, target, choose, buttons) : pickedCard(view) ?? [
          downtimeHint(view) && h("p.hint.downtime", {}, downtimeHint(view)),
          !program && scene?.hint && h("p.hint", {}, scene.hint),
          thingChips(scene, touch),
          general(view),
          (hasMap(scene) || world) && scene?.text && h("p.dim", {}, scene.text),
        ],
        typed(view)),
      h("aside.sheet", { "aria-label": "Sheet" }, sheet(view.sheet, view.offers, buttons)),
      h("aside.log", { "aria-label": "Log" }, feed.list(),
        form(".row", ({ words }) => order(`say ${words}`), input("words", "Say to the party", { required: true, autocapitalize: "on" }), h("button", {}, "Say"))),
      tabs("Screens", TABS, tab, (chosen) => ([tab, unread] = [chosen, unread && chosen !== "log"])),
      hits > 0 && h("div.hit", { key: hits }));
  };
}

// The timeline of pop-ups, links and flows, and the controls that open and cut them.

import { button, duration, field, form, input, panel, select } from "../components/controls.js";
import { confirmed } from "../components/dialog.js";
import { h } from "../core/dom.js";
import { icon } from "../components/icons.js";
import { systemName } from "../maps/chart.js";
import { attempt } from "../components/notices.js";

/** @typedef {import("./store.js").GmStore} GmStore */

const HORIZON_S = 7 * 86400;
const BRIEF = 3;
const TICKS = [60, 600, 3600, 6 * 3600, 86400];
/** @type {Record<string, string>} */
const ICONS = { popup: "FORT", flow: "PACKET", link: "LDL" };

/** Where a time from now lies on the axis. It is logarithmic, so that seconds and days both show. @param {number} seconds */
const along = (seconds) => Math.min(1, Math.log1p(seconds / 20) / Math.log1p(HORIZON_S / 20));

/** @param {Net.Timer} timer */
function when({ opens_in_s, closes_in_s, kind }) {
  if (closes_in_s !== undefined) return `open · closes in ${duration(Number(closes_in_s))}`;
  return opens_in_s === undefined ? "closed" : `${kind === "flow" ? "sends" : "opens"} in ${duration(Number(opens_in_s))}`;
}

/** @param {Net.Timer} timer */
const soonest = (timer) => (timer.closes_in_s === undefined ? Number(timer.opens_in_s ?? HORIZON_S) : -1);

/** @param {Net.Timer} timer */
function bar(timer) {
  const from = Math.max(0, soonest(timer));
  const to = timer.closes_in_s === undefined ? from + Number(timer.length_s) : Number(timer.closes_in_s);
  const ever = timer.closes_in_s !== undefined || timer.opens_in_s !== undefined;
  return h("span.track", { "aria-hidden": true }, ever && h("i", { style: `--from:${along(from)};--to:${along(to)}` }));
}

/** @param {GmStore} store @param {Net.NetStatus} status @param {(system: string) => unknown} choose @param {boolean} [brief] */
export function timeline(store, { timers, chart }, choose, brief = false) {
  const rank = (/** @type {Net.Timer} */ timer) => Object.keys(ICONS).indexOf(timer.kind);
  const sorted = [...timers].sort((a, b) => rank(a) - rank(b) || soonest(a) - soonest(b)).slice(0, brief ? BRIEF : undefined);
  const name = (/** @type {Net.Timer} */ timer) => timer.target.split(" ").map((id) => systemName(chart, id)).join(" – ");
  const row = (/** @type {Net.Timer} */ timer) => h("li", { key: timer.id, class: { open: timer.closes_in_s !== undefined } },
    button([
      icon(ICONS[timer.kind]), h("b", {}, name(timer)), h("small", {}, when(timer)),
      !brief && [h("small.schedule", {}, timer.schedule, timer.next && ` · next ${timer.next}`), bar(timer)],
    ], () => choose(timer.target), { disabled: !store.systems.some((system) => system.id === timer.target) }),
    !brief && timer.kind === "popup" && timer.opens_in_s !== undefined && button([icon("forward"), "Advance to it"], () => store.act("Gm.Clock", { advance: timer.target }),
      { class: { advance: true }, "aria-label": `Advance to the next window of ${name(timer)}` }));
  if (!timers.length) return h("p.dim", {}, "Nothing is scheduled.");
  return [
    !brief && h("div.axis", { "aria-hidden": true }, h("small", {}, "now"), TICKS.map((tick) => h("small", { style: `--from:${along(tick)}` }, duration(tick)))),
    h("ul.timeline", {}, sorted.map(row)),
  ];
}

/** Opens, extends or closes one system. @param {GmStore} store @param {Net.System} system */
export const windowControls = (store, { id, offline }) =>
  form(".row.window-controls", ({ length, pressed }) => store.act("Gm.Popup", { system: id, length: length || "90s", action: pressed === "OPEN" ? "OPEN" : "EXTEND" }),
    input("length", "For how long", { placeholder: "for 90s" }),
    offline ? h("button.primary", { key: "open", value: "OPEN" }, "Open") : h("button", { value: "EXTEND" }, "Extend"),
    !offline && button("Close", () => store.act("Gm.Popup", { system: id, action: "CLOSE" })));

/** A schedule closes a system until its next window, so the GM is asked first. @param {GmStore} store @param {string} system @param {Record<string, string>} fields */
async function addSchedule(store, system, { cron, at, length, zone }) {
  const request = { action: /** @type {const} */ ("ADD"), system, cron, at, length, zone };
  const trial = await attempt(store.change("Gm.Popup", { ...request, dry_run: true }));
  if (!trial || (trial.warnings.length > 0 && !(await confirmed("Add the schedule all the same?", "Add it", trial.warnings.join("\n"))))) return false;
  return store.act("Gm.Popup", request);
}

/** @param {GmStore} store @param {string} chosen @param {(system: string) => unknown} choose */
export function popupPanel(store, chosen, choose) {
  const system = store.systems.find((each) => each.id === chosen);
  const names = store.systems.map(({ id, name, offline }) => [id, offline ? `${name} (offline)` : name]);
  return panel("Pop-up",
    select("system", "Pop-up system", [["", "Choose a system…"], ...names], { value: chosen, onchange: (/** @type {any} */ event) => choose(event.target.value) }),
    system && [
      windowControls(store, system),
      form(".fields", (fields) => addSchedule(store, chosen, fields),
        field("Again and again (cron)", input("cron", "Cron line", { placeholder: "0 */6 * * *" })),
        field("Or once, at", input("at", "Date", { placeholder: store.status?.time.slice(0, 16) })),
        field("Lasting", input("length", "Length of a window", { placeholder: "90s", required: true })),
        field("Wall-clock zone, if any", input("zone", "Time zone", { placeholder: "Europe/Berlin" })),
        h("button", {}, "Add a schedule"),
        button("Drop added schedules", () => store.act("Gm.Popup", { action: "REMOVE", system: chosen }))),
    ]);
}

/** Each link with the button that cuts or restores it. @param {GmStore} store @param {Net.Link[]} links @param {string} [from] */
export const linkList = (store, links, from) => h("ul.links", {}, links.map(({ a, b, down, private: own }) => {
  const ends = [a, b].filter((end) => end !== from).map((end) => systemName(store.status?.chart, end)).join(" – ");
  return h("li", { key: `${a} ${b}`, class: { down } },
    h("span", {}, ends, own && h("span.tag", {}, "private"), down && h("span.tag", {}, "down")),
    button(down ? "Restore" : "Cut", () => store.act("Gm.SetLink", { a, b, down: !down }), { key: String(down), "aria-label": `${down ? "Restore" : "Cut"} ${ends}` }));
}));

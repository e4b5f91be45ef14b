// The timeline of pop-ups, links, flows, errands and triggers, and the controls that open and cut them.

import { button, duration, form, input, panel, select } from "../components/controls.js";
import { confirmed } from "../components/dialog.js";
import { h } from "../core/dom.js";
import { icon } from "../components/icons.js";
import { list } from "../components/list.js";
import { grouped } from "../maps/board.js";
import { systemName } from "../maps/chart.js";
import { attempt } from "../components/notices.js";
import { closeSystem, cutLink } from "./cutting.js";
import { askSchedule } from "./prep/schedule.js";
import { durationInWords } from "./words.js";

/** @typedef {import("./store.js").GmStore} GmStore */

const HORIZON_S = 7 * 86400;
const BRIEF = 3;
const ZONED = /[+-]\d\d:\d\d$/; // a date on the wall clock
const TICKS = [60, 600, 3600, 6 * 3600, 86400];
/** @type {Record<string, string>} */
const ICONS = { popup: "FORT", flow: "PACKET", link: "LDL", errand: "RUNNER", trigger: "bolt" };
/** @type {Record<string, string>} */
const VERBS = { popup: "opens", flow: "sends", link: "opens", errand: "sets out", trigger: "fires" };

/**
 * One thing that is to happen, with all its schedules.
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} kind
 * @property {string} name
 * @property {string} about
 * @property {(() => unknown) | false} open shows more of it
 * @property {number} [in_s] until it next happens
 * @property {number} [closes_in_s] while it is open
 * @property {number} [length_s]
 * @property {string} [advance] what the clock can be advanced by, to reach it
 */

/** Where a time from now lies on the axis. It is logarithmic, so that seconds and days both show. @param {number} seconds */
const along = (seconds) => Math.min(1, Math.log1p(seconds / 20) / Math.log1p(HORIZON_S / 20));

/** @param {string | undefined} seconds */
const count = (seconds) => (seconds === undefined ? undefined : Number(seconds));

/** @param {GmStore} store @param {Net.NetStatus} status @param {(system: string) => unknown} choose @returns {Entry[]} */
const scheduled = (store, { timers, chart }, choose) =>
  [...grouped(timers, ({ kind, target, runner, errand }) => `${kind} ${target} ${runner} ${errand}`)].map(([id, own]) => {
    const coming = own.filter((timer) => timer.opens_in_s !== undefined).sort((a, b) => Number(a.opens_in_s) - Number(b.opens_in_s));
    const { kind, target, title, runner, errand, next, opens_in_s, closes_in_s, length_s } = coming[0] ?? own[0];
    const closing = closes_in_s !== undefined && !own.some((timer) => timer.wall_clock) ? `${closes_in_s}s` : undefined;
    return {
      id, kind, in_s: count(opens_in_s), closes_in_s: count(closes_in_s), length_s: Number(length_s),
      name: runner ? `${store.story.nameOf(runner)}, to ${errand}` : title || target.split(" ").map((end) => systemName(chart, end)).join(" – "),
      about: [...own.map((timer) => timer.schedule), next && `next ${next}`].filter(Boolean).join(" · "),
      open: kind === "popup" && (() => choose(target)),
      advance: coming.find((timer) => !timer.wall_clock)?.next ?? closing,
    };
  });

/** Those that are pending, and those that have a schedule. @param {GmStore} store @param {Net.NetStatus} status @returns {Entry[]} */
function triggers(store, { time: now }) {
  const { pending = [], triggers: all = [] } = store.story.state.value ?? {};
  const instant = (/** @type {string} */ date) => Date.parse(`${date.replace(" ", "T")}${ZONED.test(date) ? "" : "Z"}`);
  /** @param {string} id @param {string} why the trigger's id @param {string} name @param {string} time @param {string} about */
  const entry = (id, why, name, time, about) => ({
    id: `trigger ${id}`, kind: "trigger", name, about: `${about} · at ${time}`, open: () => store.go({ why }),
    in_s: Math.max(0, instant(time) - (ZONED.test(time) ? Date.now() : instant(now))) / 1000, advance: ZONED.test(time) || time <= now ? undefined : time,
  });
  return [
    ...pending.filter(({ asking }) => !asking).map(({ id, trigger, title, time, actions }) => entry(id, trigger, title, time, actions.join("; "))),
    ...all.filter(({ next, state }) => next && !["off", "done"].includes(state)).map(({ id, title, next }) => entry(id, id, title, next, "on its schedule")),
  ];
}

/** @param {Entry} entry */
function when({ in_s, closes_in_s, kind }) {
  if (closes_in_s !== undefined) return `open · closes in ${durationInWords(closes_in_s)}`;
  return in_s === undefined ? (VERBS[kind] === "opens" ? "closed" : "not due") : `${VERBS[kind]} in ${durationInWords(in_s)}`;
}

/** @param {Entry} entry */
const soonest = ({ in_s = Number.MAX_SAFE_INTEGER, closes_in_s }) => (closes_in_s === undefined ? in_s : -1);

/** @param {Entry} entry */
function bar(entry) {
  const from = Math.max(0, soonest(entry));
  const to = entry.closes_in_s ?? from + (entry.length_s ?? 0);
  return h("span.track", { "aria-hidden": true }, (entry.closes_in_s ?? entry.in_s) !== undefined && h("i", { style: `--from:${along(from)};--to:${along(to)}` }));
}

/** @param {GmStore} store @param {Entry} entry */
function advanceButton(store, { kind, name, advance, in_s }) {
  if (!advance) return Boolean(in_s) && h("small.advance", {}, "Keeps to real time");
  const closing = in_s === undefined;
  const words = closing ? "Advance to its close" : "Advance to it";
  const label = `${words}: ${!closing && VERBS[kind] === "opens" ? "the next window of " : ""}${name}`;
  return button([icon("forward"), words], () => store.act("Gm.Clock", { advance }), { class: { advance: true }, "aria-label": label });
}

/** A brief one has only the next few, and packets last. @param {GmStore} store @param {Net.NetStatus} status @param {(system: string) => unknown} choose @param {boolean} [brief] */
export function timeline(store, status, choose, brief = false) {
  const minor = (/** @type {Entry} */ { kind }) => Number(brief && kind === "flow");
  const entries = [...scheduled(store, status, choose), ...triggers(store, status)].sort((a, b) => minor(a) - minor(b) || soonest(a) - soonest(b));
  const row = (/** @type {Entry} */ entry) => h("div.moment", { key: entry.id, class: { open: entry.closes_in_s !== undefined } },
    button([icon(ICONS[entry.kind]), h("b", {}, entry.name), h("small", {}, when(entry)), !brief && [h("small.schedule", {}, entry.about), bar(entry)]],
      () => entry.open && entry.open(), { disabled: !entry.open }),
    !brief && advanceButton(store, entry));
  if (!entries.length) return h("p.dim", {}, "Nothing is scheduled.");
  if (brief) return h("div.timeline", {}, entries.slice(0, BRIEF).map(row));
  return h("div.timeline.full", {},
    h("div.axis", { "aria-hidden": true }, h("small", {}, "now"), TICKS.map((tick) => h("small", { style: `--from:${along(tick)}` }, duration(tick)))),
    list(store.search("timeline"), { label: "Find something on the timeline", items: entries, key: ({ id }) => id, words: ({ name, about }) => `${name} ${about}`, row }));
}

/** Opens, extends or closes one system. @param {GmStore} store @param {Net.System} system */
export const windowControls = (store, system) =>
  form(".row.window-controls", ({ length, pressed }) => store.act("Gm.Popup", { system: system.id, length: length || "90s", action: pressed === "OPEN" ? "OPEN" : "EXTEND" }),
    input("length", "For how long", { placeholder: "for 90s" }),
    system.offline ? h("button.primary", { key: "open", value: "OPEN" }, "Open") : h("button", { value: "EXTEND" }, "Extend"),
    !system.offline && button("Close", () => closeSystem(store, system)));

/** A schedule closes a system until its next window, so the GM is asked first. @param {GmStore} store @param {string} system */
async function addSchedule(store, system) {
  const { cron, at, lasts: length, zone } = (await askSchedule(store.prep, { lasts: "" })) ?? {};
  if (!length) return false;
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
      h("div.choices", {},
        button("Add a schedule", () => addSchedule(store, chosen)),
        button("Drop added schedules", () => store.act("Gm.Popup", { action: "REMOVE", system: chosen }))),
    ],
    h("div", {}, button("Make a new pop-up", () => store.prep.open("popup"))));
}

/** Each link with the button that cuts or restores it. @param {GmStore} store @param {Net.Link[]} links @param {string} [from] */
export const linkList = (store, links, from) => h("ul.links", {}, links.map(({ a, b, down, private: own }) => {
  const ends = [a, b].filter((end) => end !== from).map((end) => systemName(store.status?.chart, end)).join(" – ");
  return h("li", { key: `${a} ${b}`, class: { down } },
    h("span", {}, ends, own && h("span.tag", {}, "private"), down && h("span.tag", {}, "down")),
    button(down ? "Restore" : "Cut", () => (down ? store.act("Gm.SetLink", { a, b, down: false }) : cutLink(store, a, b)), { key: String(down), "aria-label": `${down ? "Restore" : "Cut"} ${ends}` }));
}));

// Schedules in words: the picker, and the field of a form that opens it.

import { button } from "../../components/controls.js";
import { dialog } from "../../components/dialog.js";
import { icon } from "../../components/icons.js";
import { attempt } from "../../components/notices.js";
import { h } from "../../core/dom.js";
import { date, labelled, length, line, menu } from "./inputs.js";
import { Planner } from "./planner.js";

/** @typedef {import("./store.js").PrepStore} PrepStore */
/** @typedef {import("./planner.js").Parts} Parts */
/** @typedef {{cron?: string, at?: string, zone?: string, lasts?: string}} Keys */

/** @type {(keyof Keys)[]} */
export const SCHEDULE_KEYS = ["cron", "at", "zone", "lasts"];
const REPEATS = [
  ["AFTER", "Once, in a while"], ["ONCE", "Once, on a date"], ["DAILY", "Every day"], ["WEEKLY", "Every week"], ["MONTHLY", "Every month"],
  ["HOURS", "Every few hours"], ["MINUTES", "Every few minutes"], ["AS_WRITTEN", "By a cron line, for experts"],
];
const STEPS = /** @type {Record<string, number[]>} */ ({ MINUTES: [1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 30], HOURS: [1, 2, 3, 4, 6, 8, 12] });
const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const count = (/** @type {number} */ many, from = 0) => Array.from({ length: many }, (_, index) => index + from);
const twoDigits = (/** @type {number} */ number) => String(number).padStart(2, "0");

/** @param {Net.Timing} plan */
const nextTimes = ({ next }) => h("small.next-times", {}, next.length ? `Next: ${next.join(" · ")}` : "That time has passed.");

/** @param {Planner} planner @param {{now: string, lasts: boolean, atOnce?: boolean}} how `now` is the game's time, and `atOnce` offers "Now" */
export function schedulePicker(planner, { now, lasts, atOnce }) {
  const { parts, plan: { value: plan, trouble } } = planner;
  const { repeat, weekdays = [], time = "", zone = "" } = parts;
  /** @param {string} label @param {keyof Parts} key @param {(text: string) => unknown} [read] */
  const bind = (label, key, read = String) => ({ label, value: String(parts[key] ?? ""), set: (/** @type {string} */ text) => planner.set({ [key]: read(text) }) });
  const setRepeat = (/** @type {any} */ chosen) => planner.set({ repeat: chosen, every: 1, at: parts.at || now, cron: parts.cron || plan?.cron });
  const toggle = (/** @type {number} */ day) => planner.set({ weekdays: weekdays.includes(day) ? weekdays.filter((each) => each !== day) : [...weekdays, day] });
  const zones = [...new Set([zone, Intl.DateTimeFormat().resolvedOptions().timeZone])].filter(Boolean);
  const unit = repeat === "HOURS" ? "hour" : "minute";
  return h("div.schedule-picker", { role: "group", "aria-label": "Schedule" },
    h("div.members", {},
      labelled("When", menu({ label: "When", value: repeat, set: setRepeat }, atOnce ? [["NOW", "Now"], ...REPEATS] : REPEATS)),
      repeat === "AFTER" && labelled("In", length(bind("In", "after"))),
      repeat === "ONCE" && labelled("On", date(bind("On", "at"), now)),
      repeat === "AS_WRITTEN" && labelled("Cron line", line(bind("Cron line", "cron"), { placeholder: "0 3 * * *" })),
      STEPS[repeat] && labelled("Every", menu(bind("Every", "every", Number), STEPS[repeat].map((step) => [String(step), step > 1 ? `${step} ${unit}s` : unit]))),
      repeat === "HOURS" && labelled("At the minute", menu({ ...bind("At the minute", "time", (minute) => `00:${minute}`), value: time.slice(3) }, count(60).map((each) => [twoDigits(each)]))),
      repeat === "MONTHLY" && labelled("On day", menu(bind("On day", "day", Number), count(31, 1).map((day) => [String(day)]))),
      ["DAILY", "WEEKLY", "MONTHLY"].includes(repeat) && labelled("At", line(bind("At", "time"), { type: "time" })),
      repeat === "WEEKLY" && h("div.chips.whole", { role: "group", "aria-label": "Days" }, DAYS.map((day, index) =>
        button(day.slice(0, 3), () => toggle(index + 1), { class: { chip: true }, "aria-label": day, "aria-pressed": weekdays.includes(index + 1) }))),
      lasts && labelled("For", length(bind("For", "lasts"))),
      repeat !== "NOW" && labelled("By", menu(bind("By", "zone"), [["", "The game's calendar"], ...zones.map((each) => [each, `Real time (${each.replaceAll("_", " ")})`])]))),
    repeat !== "NOW" && h("div.planned", { role: "status" }, trouble && h("p.mistake", {}, trouble), plan && [h("b", {}, plan.words), nextTimes(plan)]));
}

/** Asks for a schedule, and gives its keys. @param {PrepStore} prep @param {Keys} keys as it is now; with `lasts`, even if empty, it is a window */
export async function askSchedule(prep, keys) {
  const lasts = "lasts" in keys;
  const planner = new Planner(prep.gateway, { ...keys, lasts: lasts ? keys.lasts || "90s" : "" });
  const known = keys.cron || keys.at ? await attempt(prep.gateway.insist("Prep.Plan", keys), () => {}) : undefined;
  const picked = Object.entries(known ?? {}).filter(([key, value]) => String(value) && value && !["words", "next", "yaml"].includes(key));
  planner.set(known ? Object.fromEntries(picked) : keys.cron ? { repeat: "AS_WRITTEN" } : {});
  /** @type {Keys | undefined} */
  const chosen = await prep.ask((answer) => dialog("When?", () => answer(),
    schedulePicker(planner, { now: prep.now, lasts }),
    h("div.choices.confirm", {}, button("Cancel", () => answer()),
      button("Use this schedule", () => answer(planner.plan.value), { class: { primary: true }, disabled: !planner.plan.value || (lasts && !planner.parts.lasts) }))));
  return chosen;
}

/** The fields of a group that make up its schedule; none if it has none. @param {Net.Field} group */
export const scheduleIn = ({ fields }) => (fields.some((each) => each.control === "CRON") ? fields.filter((each) => SCHEDULE_KEYS.some((key) => key === each.key)) : []);

/** One control for all of those. @param {PrepStore} prep @param {import("./editor.js").Editor} editor @param {Net.Field} group @param {string[]} path */
export function scheduleControl(prep, editor, group, path) {
  const parts = scheduleIn(group);
  /** @type {Keys} */
  const keys = Object.fromEntries(parts.map(({ key, value }) => [key, value]));
  const [name, isSet] = [JSON.stringify(keys), Boolean(keys.cron || keys.at)];
  const plan = prep.plans.get(name);
  const errors = parts.flatMap((part) => part.errors);
  const pick = async () => {
    const chosen = /** @type {Record<string, string> | undefined} */ (await askSchedule(prep, keys));
    if (chosen) await editor.change(...parts.filter(({ key, written }) => written || chosen[key]).map(({ key }) => ({ path: [...path, key], value: chosen[key] || undefined })));
  };
  const mounted = () => isSet && attempt(prep.gateway.insist("Prep.Plan", keys), () => {}).then((found) => found && prep.plans.set(name, found));
  const words = isSet ? (plan?.words ?? (group.words || keys.cron || keys.at)) : "Say when…";
  return h("div.field.schedule-field", { key: "schedule" },
    button([icon("clock"), h("span", {}, words), icon("next")], pick,
      { class: { reference: true, empty: !isSet }, "aria-haspopup": "dialog", "aria-invalid": errors.length > 0 || undefined }),
    h("div", { key: `${name} ${prep.now}`, mounted }, isSet && plan && nextTimes(plan)),
    errors.map((text) => h("small.mistake", {}, text)));
}

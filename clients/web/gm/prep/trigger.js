// A trigger's form, as a sentence that is built from lists: when, only if, unless, and then what.

import { button, iconButton } from "../../components/controls.js";
import { icon } from "../../components/icons.js";
import { h } from "../../core/dom.js";
import { choose } from "./choosing.js";
import { pathKey } from "./editor.js";
import { leaf, member, members, raiser, remarks, remover, systemIn } from "./fields.js";
import { control, menu, reference } from "./inputs.js";
import { SCHEDULE_KEYS, askSchedule } from "./schedule.js";

/** @typedef {import("./fields.js").Desk} Desk */
/** @typedef {import("./editor.js").Action} Action */

// What can set a trigger off besides an event, with the keys of `when` that go with each.
const CAUSES = [
  { value: "=time", label: "a time comes", keys: /** @type {string[]} */ (SCHEDULE_KEYS) },
  { value: "=flag", label: "a flag is set", keys: ["flag"] },
  { value: "=heat", label: "heat rises to a level", keys: ["heat", "owner", "runner", "party", "npc"] },
  { value: "=never", label: "you or another trigger fire it", keys: [] },
];
const CLAUSES = ["when", "if", "unless", "do"];
const FIRST_HEAT = "4";
const SLOT = /\b(?!GM\b)([A-Z]{2,})\b/;

/** @param {Net.Field | undefined} group @param {string} key */
const part = (group, key) => group?.fields.find((each) => each.key.toLowerCase() === key);

/** @param {Net.Field} when */
function causeOf(when) {
  const has = (/** @type {string} */ key) => part(when, key)?.written;
  return part(when, "event")?.value || (has("cron") || has("at") ? "=time" : has("flag") ? "=flag" : has("heat") ? "=heat" : "=never");
}

/** @param {string} word @param {string} key @param {import("../../core/dom.js").Child[]} children */
const clause = (word, key, ...children) => h("section.clause", { key, role: "group", "aria-label": word, "data-path": key }, h("h3", {}, word), h("div.stack", {}, children));

/** What narrowed the old cause is kept, where it fits the new one. @param {Desk} desk @param {Net.Field} when @param {string} cause @param {readonly string[]} fitting */
async function setCause({ prep, editor }, when, cause, fitting) {
  if (cause === "=never") return editor.change({ path: [when.key] });
  /** @type {Record<string, string | undefined>} */
  const keys = cause === "=heat" ? { heat: FIRST_HEAT } : cause.startsWith("=") ? {} : { event: cause };
  if (cause === "=flag") keys.flag = await choose(prep, "Flag", { lookup: { lists: ["flag"], open: true } });
  if (cause === "=time") {
    const { cron, at, zone } = (await askSchedule(prep, {})) ?? {};
    Object.assign(keys, { cron, at, zone });
  }
  const chosen = Object.entries(keys).filter(([, value]) => value);
  const kept = when.fields.filter(({ key, written, value }) => written && value && fitting.includes(key)).map(({ key, value }) => [key, value]);
  return chosen.length > 0 && editor.change({ path: [when.key], value: JSON.stringify(Object.fromEntries([...chosen, ...kept])), yaml: true });
}

/** Shows what is written, and offers the rest in a menu. @param {Desk} desk @param {Net.Field} group @param {string[]} path @param {Net.Field[]} fields @param {string} prompt */
function sparse(desk, group, path, fields, prompt) {
  const { opened } = desk.editor;
  const isShown = (/** @type {Net.Field} */ { key, written, errors }) => written || errors.length > 0 || opened.get(pathKey([...path, key]));
  const others = fields.filter((each) => !isShown(each));
  return h("div.members", {},
    fields.filter(isShown).map((each) => member(desk, each, [...path, each.key], systemIn(group))),
    others.length > 0 && h("div.field.narrow", { key: "+" },
      menu({ label: prompt, value: "", set: (key) => opened.set(pathKey([...path, key]), true) }, [["", `${prompt}…`], ...others.map(({ key, label }) => [key, label])])));
}

/** @param {Desk} desk @param {Net.Field} when @param {Net.StoryOutline} outline */
function whenClause(desk, when, { events }) {
  const cause = causeOf(when);
  const keysOf = (/** @type {string} */ value) => {
    const event = events.find(({ kind }) => kind === value);
    return CAUSES.find((each) => each.value === value)?.keys ?? [...(event?.filters ?? []), ...(event?.data.length ? ["data"] : [])];
  };
  const options = [
    ...CAUSES.map((each) => ({ ...each, kind: "Common" })),
    ...events.map(({ kind, label, common }) => ({ value: kind, label, kind: common ? "Common" : "Rare" })),
  ];
  const dataKeys = events.find(({ kind }) => kind === cause)?.data.map((value) => ({ value, label: value.replaceAll("_", " "), detail: "" })) ?? [];
  const fields = when.fields.filter(({ key, written }) => key !== "event" && (written || keysOf(cause).includes(key)))
    .map((each) => (each.key === "data" ? { ...each, options: dataKeys } : each));
  return clause("When", "when",
    reference(desk.prep, { label: "When", value: cause, set: (chosen) => setCause(desk, when, chosen, keysOf(chosen)) }, { options }),
    remarks(when), when.fields.filter(({ key }) => key === "event").map(remarks),
    cause === "=time" ? members(desk, { ...when, fields }, [when.key]) : sparse(desk, when, [when.key], fields, "Narrow it down"));
}

/** @param {Desk} desk @param {string} word @param {Net.Field} list */
function conditions(desk, word, list) {
  const path = [list.key];
  return clause(word, list.key, remarks(list),
    h("fieldset.items", { disabled: desk.editor.isShrinking(path) },
      list.fields.map((each) => h("div.item-row", { key: each.key, "data-path": `${list.key}.${each.key}` },
        h("div.row.condition", {}, sparse(desk, each, [...path, each.key], each.fields, "Look at"), remover(desk, each, [...path, each.key], `condition ${each.key}`)),
        remarks(each))),
      h("div", {}, button([icon("plus"), "Add a condition"], () => desk.editor.change({ path: [...path, "+"], value: "{}", yaml: true })))));
}

/**
 * An action's words, with a control in the place of each slot.
 * @param {Desk} desk @param {Net.StoryOutlineActionForm} form @param {Action} action @param {readonly string[]} blanks that the cause can fill
 * @param {(action: Action) => unknown} set @param {(action: Action) => unknown} type
 */
function sentence({ prep }, form, { usage, slots }, blanks, set, type) {
  return h("div.sentence", {}, form.words.replace(/"([A-Z]+)"/g, "$1").split(SLOT).map((piece) => {
    const slot = form.slots.find(({ key }) => key === piece);
    if (!slot) return piece.trim() && h("span", {}, piece.trim());
    const filled = (/** @type {string} */ value) => ({ usage, slots: { ...slots, [piece]: value } });
    const field = { ...slot, required: true, options: slot.options.filter(({ value }) => blanks.includes(value) || value === slots[piece]) };
    const binding = { label: slot.label, value: slots[piece] ?? "", set: (/** @type {string} */ value) => set(filled(value)), type: (/** @type {string} */ value) => type(filled(value)) };
    return h("div.slot", { key: piece, class: { long: slot.control === "LONG_TEXT" } },
      control(prep, field, binding, slots.SYSTEM?.startsWith("{") ? "" : slots.SYSTEM), slot.help && h("small", {}, slot.help));
  }));
}

/** @param {Desk} desk @param {Net.Field} list @param {Net.StoryOutline} outline @param {readonly string[]} blanks */
function actions(desk, list, outline, blanks) {
  const { prep, editor, editor: { action: fresh } } = desk;
  const formOf = (/** @type {string | undefined} */ usage) => outline.actions.find((each) => each.usage === usage);
  const row = (/** @type {Net.Field} */ each, /** @type {number} */ index) => {
    const path = [list.key, each.key];
    const action = /** @type {Action | undefined} */ (editor.pendingAt(path)?.action ?? each.action);
    const form = formOf(action?.usage);
    return h("div.item-row", { key: each.key, "data-path": path.join(".") },
      h("div.row", {},
        form && action ? sentence(desk, form, action, blanks, (next) => editor.change({ path, action: next }), (next) => editor.type({ path, action: next }))
          : leaf(desk, { ...each, required: true, errors: [], warnings: [] }, path),
        raiser(desk, list, [list.key], index), remover(desk, each, path, `action ${each.key}`)),
      remarks(each));
  };
  const finish = async (/** @type {Action} */ action) => {
    const whole = formOf(action.usage)?.slots.every(({ key }) => action.slots[key]?.trim());
    editor.compose(whole ? undefined : action);
    if (whole && !(await editor.change({ path: [list.key, "+"], action }))) editor.compose(action);
  };
  const begin = async () => {
    const options = outline.actions.map(({ usage, words }) => ({ value: usage, label: words.replace(new RegExp(SLOT, "g"), (slot) => `‹${slot.toLowerCase()}›`) }));
    const usage = await choose(prep, "What does it do?", { options });
    if (usage) editor.compose({ usage, slots: {} });
  };
  const form = formOf(fresh?.usage);
  return clause("Then", list.key, !fresh && (list.errors.length && !list.fields.length ? h("small.mistake", {}, "It needs at least one action.") : remarks(list)),
    h("fieldset.items", { disabled: editor.isShrinking([list.key]) },
      list.fields.map(row),
      fresh && form
        ? h("div.item-row.fresh", { key: "+" }, h("div.row", {},
          sentence(desk, form, fresh, blanks, finish, (action) => editor.compose(action)), iconButton("close", "Remove the new action", () => editor.compose(undefined))))
        : h("div", {}, button([icon("plus"), "Add an action"], begin))));
}

/** @param {Desk} desk @param {Net.Field} form */
export function triggerForm(desk, form) {
  const outline = desk.prep.outline.value;
  const [when, needed, unless, deeds] = CLAUSES.map((key) => part(form, key));
  if (!outline) return h("p.dim", {}, desk.prep.outline.trouble || "Looking…");
  if (!when || !needed || !unless || deeds?.kind !== "LIST") return members(desk, form, []);
  const cause = causeOf(when);
  const blanks = outline.events.find(({ kind }) => kind === cause)?.blanks ?? (cause === "=time" ? [] : ["{runner}", "{owner}"]);
  return [
    whenClause(desk, when, outline), conditions(desk, "Only if", needed), conditions(desk, "Unless", unless), actions(desk, deeds, outline, blanks),
    members(desk, form, [], ({ key }) => !CLAUSES.includes(key.toLowerCase())),
  ];
}

// A draft's form, drawn from the prep's own schema: every field with its label, its help, its control and its mistakes.

import { button, iconButton } from "../../components/controls.js";
import { icon } from "../../components/icons.js";
import { h } from "../../core/dom.js";
import { askName, choose, nameIn } from "./choosing.js";
import { pathKey } from "./editor.js";
import { control } from "./inputs.js";
import { askSchedule, scheduleControl, scheduleIn } from "./schedule.js";

/** @typedef {import("../../core/dom.js").Child} Child */
/** @typedef {{prep: import("./store.js").PrepStore, editor: import("./editor.js").Editor}} Desk a draft, and the store that it is in */

const GIST = 4;
const TALL = ["LONG_TEXT", "DRAWING"];

/** @param {Net.Field} field */
const isNested = (field) => ["GROUP", "LIST", "TABLE"].includes(field.kind);

/** @param {Net.Field} field @returns {boolean} */
const hasErrors = (field) => field.errors.length > 0 || field.fields.some(hasErrors);

/** @param {Net.Field} field */
export const remarks = ({ errors, warnings }) => [errors.map((text) => h("small.mistake", {}, text)), warnings.map((text) => h("small.caution", {}, text))];

/** A few words that tell a folded field from its neighbours. @param {Desk} desk @param {Net.Field} field @returns {string} */
function gist(desk, field) {
  if (field.words) return field.words;
  if (field.control === "SWITCH") return field.value === "true" ? field.label : "";
  if (!isNested(field)) return field.kind === "NUMBER" ? `${field.label} ${field.value}` : nameIn(desk.prep, field, field.value);
  const own = field.fields.filter((each) => each.written && each.key !== "id");
  return own.map((each) => (field.kind === "TABLE" ? each.key : gist(desk, each))).filter(Boolean).slice(0, GIST).join(", ");
}

/** A single value's control. Emptying it gives the default back. @param {Desk} desk @param {Net.Field} field @param {string[]} path @param {string} [system] */
function bound({ prep, editor }, field, path, system = "") {
  const pending = editor.pendingAt(path);
  const value = pending ? (pending.value ?? "") : field.value;
  const set = (/** @type {string} */ text) => {
    if (text) return editor.change({ path, value: text });
    return field.written ? editor.change({ path }) : editor.type(undefined);
  };
  const type = (/** @type {string} */ text) => editor.type({ path, value: text });
  return control(prep, field, { label: field.label, value, set, type, invalid: field.errors.length > 0 }, system);
}

/** @param {Desk} desk @param {Net.Field} field @param {string[]} path @param {string} [system] */
export function leaf(desk, field, path, system) {
  const { label, help, written, required, default_value: usual } = field;
  const said = field.options.find(({ value }) => value === usual)?.label ?? usual;
  const tellsDefault = said && (written || desk.editor.subject.kind === "settings");
  const wide = TALL.includes(field.control);
  return h("div.field", { key: field.key, "data-path": path.join("."), class: { whole: wide, unwritten: !written && !desk.editor.pendingAt(path) } },
    h("span", {}, label, required && h("i", {}, " (needed)")),
    h("div.row", {}, bound(desk, field, path, system),
      written && !required && iconButton("undo", usual ? `${label}: back to the default` : `${label}: clear`, () => desk.editor.change({ path }))),
    remarks(field),
    (help || tellsDefault) && h("small", {}, help, tellsDefault && ` Default: ${said}.`),
    field.fields.length > 0 && folded(desk, field, path, { title: "More" }));
}

/**
 * A part that opens. It is open by itself while it has a mistake.
 * @param {Desk} desk @param {Net.Field} field @param {string[]} path @param {{title: Child, aside?: Child, open?: boolean}} how
 * @returns {Child}
 */
function folded(desk, field, path, { title, aside, open = false }) {
  const { opened } = desk.editor;
  const isOpen = opened.get(pathKey(path)) ?? (open || hasErrors(field));
  if (isOpen) opened.set(pathKey(path), true); // so that it does not shut as its last mistake is put right
  return h("div.branch", { key: field.key, role: "group", "aria-label": field.label, "data-path": isNested(field) && path.join("."), class: { faulty: hasErrors(field) } },
    h("div.row", {},
      button([icon("next"), h("b", {}, title), isNested(field) && h("small", {}, (!isOpen && gist(desk, field)) || field.help), !isOpen && hasErrors(field) && h("small.mistake", {}, "Has a mistake")],
        () => opened.set(pathKey(path), !isOpen), { class: { opener: true }, "aria-expanded": isOpen }),
      aside),
    isOpen && h("div.inside", {}, isNested(field) && remarks(field), field.kind === "LIST" || field.kind === "TABLE" ? collection(desk, field, path) : members(desk, field, path)));
}

/** @param {Desk} desk @param {Net.Field} field @param {string[]} path @param {string} what */
export const remover = ({ editor }, field, path, what) => !field.required && iconButton("close", `Remove ${what}`, () => {
  for (const key of editor.opened.keys()) if (key.startsWith(`${pathKey(path.slice(0, -1)).slice(0, -1)},`)) editor.opened.delete(key);
  return editor.change({ path });
});

/** Swaps a single value with the one before it. @param {Desk} desk @param {Net.Field} list @param {string[]} path of the list @param {number} index */
export function raiser({ editor }, { fields }, path, index) {
  const pair = fields.slice(Math.max(0, index - 1), index + 1);
  const swap = () => editor.change(...pair.map(({ key }, at) => ({ path: [...path, key], value: pair[1 - at].value })));
  return fields.length > 1 && iconButton("next", `Move ${index + 1} up`, swap, { class: { raise: true }, disabled: editor.busy || pair.length < 2 || pair.some(isNested) });
}

/** Adds to a list or a table, after asking for what it must know. @param {Desk} desk @param {Net.Field} field @param {string[]} path */
async function add({ prep, editor }, field, path) {
  const { label, member, blank, kind } = field;
  const hasChoices = (/** @type {Net.Field} */ { options, lookup }) => options.length > 0 || Boolean(lookup?.lists.length);
  const taken = (/** @type {string} */ name) => (field.fields.some((each) => each.key === name) ? "That one is there already." : "");
  const key = kind === "LIST" ? "+" : await (hasChoices(field) ? choose(prep, label, field) : askName(prep, { title: `Add to ${label}`, verb: "Add" }, taken));
  if (!key || !member || taken(key)) return;
  editor.opened.set(pathKey([...path, key === "+" ? String(field.fields.length + 1) : key]), Boolean(blank));
  if (member.control === "SCHEDULE") {
    const plan = /** @type {Net.Timing | undefined} */ (await askSchedule(prep, { lasts: "" }));
    if (plan) await editor.change({ path: [...path, key], value: plan.yaml, yaml: true });
    return;
  }
  const value = blank || (hasChoices(member) ? await choose(prep, label, member) : member.kind === "NUMBER" ? String(member.least ?? 0) : "");
  if (value !== undefined) await editor.change({ path: [...path, key], value, yaml: Boolean(blank) });
}

/** The members of a list or a table, and the way to add one. @param {Desk} desk @param {Net.Field} field @param {string[]} path @returns {Child} */
function collection(desk, field, path) {
  const isList = field.kind === "LIST";
  const row = (/** @type {Net.Field} */ each, /** @type {number} */ index) => {
    const [own, title] = [[...path, each.key], isList ? `${field.label} ${each.key}` : nameIn(desk.prep, field, each.key)];
    const aside = remover(desk, each, own, title);
    const isSchedule = each.control === "SCHEDULE" && !each.absent;
    if (isNested(each) && !isSchedule) return folded(desk, { ...each, label: title, help: "" }, own, { title: isList ? each.key : title, aside });
    return h("div.item-row", { key: each.key, "data-path": own.join(".") },
      h("div.row", {}, !isList && h("span.key", {}, title),
        isSchedule ? members(desk, each, own) : bound(desk, { ...each, key: "", label: title }, own),
        isList && !isSchedule && !each.required && raiser(desk, field, path, index), aside),
      remarks(each),
      !isSchedule && each.fields.length > 0 && folded(desk, each, own, { title: "More" }));
  };
  return h("fieldset.items", { disabled: desk.editor.isShrinking(path), class: { short: field.fields.every((each) => !isNested(each) && each.control !== "LONG_TEXT") } },
    field.fields.map(row),
    field.member && h("div.whole", {}, button([icon("plus"), "Add"], () => add(desk, field, path), { "aria-label": `Add to ${field.label}` })));
}

/** Any field. @param {Desk} desk @param {Net.Field} field @param {string[]} path @param {string} [system] @returns {Child} */
export function member(desk, field, path, system) {
  const { label, help, kind, written, required } = field;
  if (!isNested(field)) return leaf(desk, field, path, system);
  const plain = (/** @type {Child} */ content) => h("div.field.whole", { key: field.key, role: "group", "aria-label": label, "data-path": path.join(".") },
    h("span", {}, label, required && h("i", {}, " (needed)")), help && h("small", {}, help), remarks(field), content);
  const begin = () => {
    desk.editor.opened.set(pathKey(path), true);
    return desk.editor.change({ path, value: "{}", yaml: true });
  };
  if (field.absent) return plain(h("div", {}, button([icon("plus"), "Add"], begin, { "aria-label": `Add ${label}` })));
  if (kind !== "GROUP") return plain(collection(desk, field, path));
  if (field.control === "SCHEDULE") return plain(h("div.row", {}, members(desk, field, path), written && remover(desk, field, path, label)));
  return folded(desk, field, path, { title: label, open: required, aside: written && remover(desk, field, path, label) });
}

/** The fort that a group's files and remotes are in, if it names one. @param {Net.Field} group */
export const systemIn = ({ fields }) => fields.find(({ written, lookup }) => written && lookup?.lists.includes("fort") && lookup.lists.length <= 2)?.value;

/** What it is called comes first, then what it cannot do without, then single values. @param {Net.Field} field */
function rank(field) {
  if (["name", "title"].includes(field.key)) return 0;
  if (field.required) return isNested(field) ? 2 : 1;
  return isNested(field) ? 5 : TALL.includes(field.control) ? 4 : 3;
}

/** A group's fields. @param {Desk} desk @param {Net.Field} group @param {string[]} path @param {(field: Net.Field) => boolean} [wanted] @returns {Child} */
export function members(desk, group, path, wanted = () => true) {
  const schedule = scheduleIn(group);
  // A value that is short for a group shows that member itself.
  const shown = group.fields.filter((each) => wanted(each) && !schedule.includes(each) && (isNested(group) || !each.required));
  return h("div.members", {},
    schedule.some(wanted) && scheduleControl(desk.prep, desk.editor, group, path),
    shown.sort((a, b) => rank(a) - rank(b)).map((each) => member(desk, each, [...path, each.key], path.length ? systemIn(group) : undefined)));
}

// The page of one thing that is being edited: its toolbar, its verdicts, and its map, form or text.

import { button, panel, tabs, tags } from "../../components/controls.js";
import { confirmed } from "../../components/dialog.js";
import { icon } from "../../components/icons.js";
import { h } from "../../core/dom.js";
import { keepScroll } from "../../core/memory.js";
import { systemName } from "../../maps/chart.js";
import { mistakeList, placeOf } from "./contents.js";
import { pathKey } from "./editor.js";
import { member, members } from "./fields.js";
import { exportPanel } from "./importing.js";
import { line } from "./inputs.js";
import { oddsPage } from "./odds.js";
import { create, remove, rename } from "./revising.js";
import { addressOf } from "./store.js";
import { triggerForm } from "./trigger.js";

/** @typedef {import("./fields.js").Desk} Desk */
/** @typedef {import("../store.js").GmStore} GmStore */

const MANY = 14; // fields, above which a form can be searched

/** @param {Net.Draft} draft @returns {[string, string, string][]} */
function modes({ scene, subject }) {
  const map = scene?.rows.length || scene?.places.length;
  /** @type {[string, string, string][]} */
  const all = [["map", "Map", "grid"], ["form", "Form", "list"], ["odds", "Odds", "die"], ["text", "YAML", "FILE"]];
  return all.filter(([mode]) => (mode !== "map" || map) && (mode !== "odds" || subject?.kind === "fort"));
}

/** @param {Desk} desk @param {Net.Draft} draft */
function deeds(desk, { is_new }) {
  const { prep, editor, editor: { subject, unsaved, name } } = desk;
  const kind = prep.kind(subject.kind);
  const stock = prep.entry(subject)?.stock;
  const saved = { disabled: unsaved, title: unsaved && "Save it first" };
  const discard = async () => (await confirmed(`Drop your changes to ${name}?`, "Drop them")) && prep.drop(editor, is_new && kind ? placeOf(kind) : subject);
  return [
    unsaved && button("Drop changes", discard),
    kind && !kind.single && !is_new && [
      button("Copy", () => create(prep, kind, { id: subject.id, name }), saved),
      !kind.paired && !stock && button("Rename", () => rename(desk), saved),
      !stock && button("Remove", async () => (await remove(prep, subject)) && prep.drop(editor, subject.kind)),
    ],
  ];
}

/** Two maps of one size differ in a few squares, which are marked. @param {string} text @param {Net.Conflict} conflict */
function contrasted(text, { mine = "", theirs = "" }) {
  const shape = (/** @type {string} */ each) => each.replace(/./g, ".");
  if (!text.includes("\n") || shape(mine) !== shape(theirs)) return text;
  return text.split("").map((char, index) => (mine[index] === theirs[index] ? char : h("mark", {}, char)));
}

/** @param {Desk} desk @param {readonly Net.Conflict[]} conflicts */
const conflictPanel = ({ editor }, conflicts) => h("div.conflicts", { role: "alert" }, panel("Changed in two places",
  h("p", {}, "This was also changed and saved somewhere else. Choose which to keep, and then save. All your other changes are kept."),
  conflicts.map((conflict) => {
    /** @param {"MINE" | "THEIRS"} side @param {string} words @param {string | undefined} value */
    const option = (side, words, value) => button(h("span.words", {}, h("small", {}, words), value === undefined ? h("i", {}, "Removed") : h("pre", {}, contrasted(value, conflict))),
      () => editor.settle(conflict, side), { class: { choice: true }, "aria-pressed": editor.sides.get(pathKey(conflict.path)) === side });
    return h("div.fields", { key: pathKey(conflict.path), role: "group", "aria-label": conflict.label },
      h("b.whole", {}, conflict.label), option("MINE", "Keep mine", conflict.mine), option("THEIRS", "Keep theirs", conflict.theirs));
  })));

/**
 * They stand below all else, so that nothing moves as they come and go. The form marks mistakes on their fields, so there
 * they are only counted.
 * @param {Desk} desk @param {Net.Draft} draft @param {string} mode
 */
function verdicts({ prep, editor }, { summary, facts, mistakes, form }, mode) {
  const isOwn = (/** @type {Net.Mistake} */ { subject }) => subject && addressOf(subject) === addressOf(editor.subject);
  const [own, others] = [mistakes.filter(isOwn), mistakes.filter((each) => !isOwn(each))];
  const errors = own.filter(({ warning }) => !warning).length;
  const finding = (/** @type {string} */ text, /** @type {boolean} */ warning) => h("li", { class: { warning, error: !warning } }, icon(warning ? "alarm" : "close"), text);
  const listed = mode === "form" && form
    ? [form.errors.map((text) => finding(text, false)), form.warnings.map((text) => finding(text, true)),
      errors > form.errors.length && finding(`${errors} ${errors > 1 ? "things" : "thing"} to put right before it can be saved, marked in red.`, false)]
    : own.map(({ label, text, warning, line: at }) => finding([mode === "text" && at ? `Line ${at}` : label, text].filter(Boolean).join(": "), warning));
  return h("div.verdicts", { role: "status", class: { steady: mode === "map" } },
    summary && h("p.summary", {}, summary), tags(facts), h("ul.findings", {}, listed), others.length > 0 && mistakeList(prep, others));
}

/** @param {GmStore} store @param {Desk} desk @param {Net.Draft} draft @param {Net.Field} form */
function paper(store, desk, { route, export_formats, is_new }, form) {
  const { prep, editor: { subject } } = desk;
  const search = prep.search(`fields ${addressOf(subject)}`);
  /** @param {Net.Field} field @returns {boolean} */
  const fits = (field) => `${field.label} ${field.help}`.toLowerCase().includes(search.text.trim().toLowerCase()) || field.fields.some(fits);
  const chart = prep.index.value?.chart;
  return h("div.paper", keepScroll(`form ${addressOf(subject)}`),
    route.length > 0 && h("div.row.route", {}, h("p", {}, h("span.dim", {}, "Its packets go: "), route.map((id) => systemName(chart, id)).join(" → ")),
      button("Show on the map", () => prep.showRoute(route))),
    form.fields.length > MANY && line({ label: "Find a field", value: search.text, set: (text) => (search.text = text) }, { type: "search", placeholder: "Find a field" }),
    subject.kind === "trigger" ? triggerForm(desk, form) : members(desk, form, [], fits),
    subject.kind === "fort" && !is_new && exportPanel(store, subject.id, export_formats));
}

/** @param {import("./editor.js").Editor} editor @param {string} file */
const yaml = (editor, file) => h("div.paper.text", {},
  h("small", {}, `For experts: the whole of ${file}, with its comments.`),
  h("textarea", {
    value: editor.text, spellcheck: "false", wrap: "off", "aria-label": "The file's text",
    oninput: (/** @type {any} */ { target }) => editor.retype(target.value), onchange: () => editor.check(),
  }));

/** @param {GmStore} store @param {import("./editor.js").Editor} editor */
export function subjectPage(store, editor) {
  const { prep } = store;
  const { draft, subject, trouble } = editor;
  const [desk, kind] = [{ prep, editor }, prep.kind(subject.kind)];
  const props = { key: addressOf(subject), "aria-busy": editor.busy };
  if (!draft) {
    return h("div.editor", props, trouble && h("div.paper", {}, h("p.fault", {}, trouble),
      editor.unsaved && [h("p", {}, "This is your draft, in case you want to copy from it."), h("textarea", { value: editor.kept.request.text, rows: 16, readonly: true, "aria-label": "Your draft" })],
      h("div", {}, button(editor.unsaved ? "Drop the draft" : "Go back", () => prep.drop(editor, "")))));
  }
  const choices = modes(draft);
  const chosen = choices.find(([mode]) => mode === editor.mode)?.[0] ?? choices[0][0];
  const mode = chosen === "form" && !draft.form ? "text" : chosen;
  const onkeydown = (/** @type {KeyboardEvent} */ event) => (event.ctrlKey || event.metaKey) && event.key === "s" && (event.preventDefault(), editor.save());
  return h("div.editor", { ...props, "window:keydown": onkeydown },
    h("div.toolbar", {},
      h("div.who", {}, h("h2.title", {}, editor.name), h("small", {}, kind?.label, editor.unsaved ? h("span.caution", {}, " · not saved") : " · saved")),
      tabs("Editor", choices, mode, (next) => editor.show(next)),
      h("div.choices", {}, deeds(desk, draft),
        button("Undo", () => editor.undo(), { disabled: !editor.canUndo, "data-repeats": true }),
        button("Save", () => editor.save(), { class: { primary: true } }))),
    draft.conflicts.length > 0 && conflictPanel(desk, draft.conflicts),
    mode === "map" && h("div.easel", {}, prep.canvas.draw({ draft, change: (changes) => editor.paint(changes), drawField: (field, path) => member(desk, field, path) })),
    mode === "form" && draft.form && paper(store, desk, draft, draft.form),
    mode === "odds" && oddsPage(store, editor),
    mode === "text" && yaml(editor, draft.file),
    mode !== "odds" && verdicts(desk, draft, mode));
}

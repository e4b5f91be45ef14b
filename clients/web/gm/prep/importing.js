// Other tools' files: a drop target that turns them into prep, and a fort's maps and exports.

import { button, checkbox, download, fold, panel } from "../../components/controls.js";
import { h, redraw } from "../../core/dom.js";
import { Fault } from "../../core/gateway.js";
import { attempt, notify } from "../../components/notices.js";
import { grouped } from "../../maps/board.js";
import { base64 } from "../files.js";
import { labelled, reference } from "./inputs.js";

/** @typedef {import("../store.js").GmStore} GmStore */

// As the keeper's own limits. Past them, a message would not get through for it to refuse.
const MOST_BYTES = 2_000_000;
const MOST_FILES = 200;
const SHOWN = 12;
/** @type {Record<string, string>} */
const REMARKS = { flagged: "For you to decide", changed: "Changed to fit", guessed: "Guessed", defaulted: "Left at the default", dropped: "Left out", kept: "Kept as it is" };

/** @typedef {{name: string, file: File}} Dropped */

/** Adds a file, or the JSON files that are in a folder. @param {any} entry @param {Dropped[]} found */
async function gather(entry, found) {
  if (entry.isFile) {
    found.push({ name: entry.fullPath, file: await new Promise((resolve, reject) => entry.file(resolve, reject)) });
    return;
  }
  const reader = entry.createReader();
  for (;;) {
    /** @type {any[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const each of batch) {
      const wanted = !each.name.startsWith(".") && (each.isDirectory || /\.(json|db)$/i.test(each.name));
      if (wanted && found.length <= MOST_FILES) await gather(each, found);
    }
  }
}

/** @param {DataTransfer} transfer */
async function dropped(transfer) {
  /** @type {Dropped[]} */
  const found = [];
  // A drop's items can be read only before the first await.
  const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await gather(entry, found);
    else if (file) found.push({ name: `/${file.name}`, file });
  }
  return found;
}

/** @param {Dropped[]} found */
export async function uploads(found) {
  if (found.length > MOST_FILES || found.reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES) {
    throw new Fault("INVALID_ARGUMENT", `One import takes ${MOST_FILES} files and ${MOST_BYTES.toLocaleString("en")} bytes at most.`);
  }
  return Promise.all(found.map(async ({ name, file }) => ({ name, content: await base64(file) })));
}

/** The city that the page shows. @param {GmStore} store */
const destination = ({ prep }) => prep.importing.at || (prep.index.value?.home ?? "");

/** @param {GmStore} store @param {Dropped[]} found */
async function take(store, found) {
  const { importing } = store.prep;
  if (importing.busy || found.length === 0) return;
  Object.assign(importing, { report: undefined, trouble: "", busy: true });
  redraw();
  try {
    const files = await uploads(found);
    if (found.every(({ name }) => /\.ya?ml$/i.test(name))) { // netd's own, whose cities the GM places first
      store.prep.packs.offer({ name: found[0].file.name, files });
      store.prep.open("packs");
      return;
    }
    importing.report = await store.change("Prep.Import", { files, at: destination(store), replace_stock: importing.replace });
    store.prep.changed();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    importing.trouble = error.message;
  } finally {
    importing.busy = false;
  }
}

/** @param {GmStore} store @param {GmStore["prep"]["importing"]} importing */
const zone = (store, importing) => h("label.drop", {
  class: { hovering: importing.hovering },
  "aria-busy": importing.busy,
  ondragover: (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    importing.hovering = true;
  },
  ondragleave: () => (importing.hovering = false),
  ondrop: async (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    importing.hovering = false;
    if (event.dataTransfer) await take(store, await dropped(event.dataTransfer));
  },
}, importing.busy ? "Importing…" : "Drop Cybersmily or Foundry files here, or an atlas's folder",
h("input", {
  type: "file", multiple: true, "aria-label": "Files to import",
  onchange: async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    await take(store, [...(target.files ?? [])].map((file) => ({ name: file.name, file })));
    target.value = "";
  },
}));

/** @param {Net.ImportedRemark[]} remarks */
const remarkList = (remarks) => h("ul.bullets", {}, remarks.map(({ kind, text, about }) =>
  h("li", { class: { warning: kind === "flagged" } }, text, about.length > 0 && `: ${about.join("; ")}`, ".")));

/** @param {{files: Net.ImportedFile[]}} report */
export const remarkFolds = ({ files }) => [...grouped(files.flatMap(({ remarks }) => remarks), ({ kind }) => kind)]
  .map(([kind, remarks]) => fold(REMARKS[kind] ?? kind, remarks.length, remarkList(remarks)));

/** It leads with what was made, where, and what changes in play. @param {GmStore} store @param {Net.Imported} report */
export function account({ prep }, { summary, made, in_play, warnings, files }) {
  return panel("Report",
    h("p.made", { role: "status" }, summary),
    h("div.choices", {}, made.slice(0, SHOWN).map(({ subject, name, city }) => button(city ? `${name}, in ${city}` : name, () => prep.open(subject), { class: { chip: true } }))),
    in_play.map((text) => h("p.hint", {}, text)),
    h("div.row", {}, button("Bring it into play", () => prep.open("apply"), { class: { primary: true } }), h("p.dim", {}, "Nothing is in play until you apply it.")),
    warnings.length > 0 && fold("Worth a look", warnings.length, h("ul.bullets", {}, warnings.map((text) => h("li", {}, text)))),
    remarkFolds({ files }),
    fold("Files read", files.length, h("ul.bullets", {}, files.map(({ name, format, made: own }) => h("li", {}, `${name} is ${format}: ${own.join(", ") || "nothing new"}.`)))));
}

/** @param {GmStore} store @param {string} fort @param {string} format @param {boolean} players */
async function save(store, fort, format, players) {
  const exported = await attempt(store.gateway.call("Prep.Export", { fort, format, players }));
  if (!exported) return;
  download(exported.name, exported.text);
  if (exported.dropped.length > 0) notify(`These were left out, as that format has no place for them: ${exported.dropped.join("; ")}.`, "done");
}

/** @param {GmStore} store */
export function importPage(store) {
  const { prep, prep: { importing, importing: { report, trouble } } } = store;
  const where = { label: "Forts stand and runners live in", value: destination(store), set: (/** @type {string} */ city) => (importing.at = city) };
  return [
    report && account(store, report),
    h("div.members", {}, labelled(where.label, reference(prep, where, { lookup: { lists: ["ldl"] } }))),
    checkbox("A catalogue's figures replace those of netd's own programs and decks", importing.replace, (on) => (importing.replace = on)),
    zone(store, importing),
    trouble && h("p.fault", { role: "alert" }, trouble),
  ];
}

/** @param {GmStore} store @param {string} fort @param {readonly string[]} formats */
export const exportPanel = (store, fort, formats) => panel("Export, as saved", h("div.choices", {},
  button("GM's map", () => save(store, fort, "svg", false)),
  button("Players' map", () => save(store, fort, "svg", true)),
  formats.map((format) => button(`For ${format}`, () => save(store, fort, format, false)))));

// Other tools' files: a drop target that turns them into prep, and the open fort's maps and exports.

import { button, download, panel, select } from "../../components/controls.js";
import { h, redraw } from "../../core/dom.js";
import { Fault } from "../../core/gateway.js";
import { attempt, notify } from "../../components/notices.js";

/** @typedef {import("../store.js").GmStore} GmStore */

// As the keeper's own limits. Past them, a message would not get through for it to refuse.
const MOST_BYTES = 2_000_000;
const MOST_FILES = 200;
const ZONE = "display:grid;gap:0.4rem;padding:0.8rem;border-radius:0.5rem;text-align:center;cursor:pointer;border:2px dashed";

/** @typedef {{name: string, file: File}} Dropped */

/** @param {File} file @returns {Promise<string>} */
const base64 = (file) => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
  reader.onerror = () => reject(new Fault("INVALID_ARGUMENT", `${file.name} cannot be read.`));
  reader.readAsDataURL(file);
});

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

/** @param {GmStore} store @param {Dropped[]} found */
async function take(store, found) {
  const { importing } = store.prep;
  if (importing.busy || found.length === 0) return;
  Object.assign(importing, { report: undefined, trouble: "", busy: true });
  redraw();
  try {
    if (found.length > MOST_FILES || found.reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES) {
      throw new Fault("INVALID_ARGUMENT", `One import takes ${MOST_FILES} files and ${MOST_BYTES.toLocaleString("en")} bytes at most.`);
    }
    const files = await Promise.all(found.map(async ({ name, file }) => ({ name, content: await base64(file) })));
    importing.report = await store.change("Prep.Import", { files, at: importing.at });
    await store.prep.refresh();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    importing.trouble = error.message;
  } finally {
    importing.busy = false;
  }
}

/** @param {GmStore} store @param {GmStore["prep"]["importing"]} importing */
const zone = (store, importing) => h("label.drop", {
  style: `${ZONE} var(--${importing.hovering ? "green" : "dim"})`,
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
  type: "file", multiple: true, "aria-label": "Files to import", style: "width:100%",
  onchange: async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    await take(store, [...(target.files ?? [])].map((file) => ({ name: file.name, file })));
    target.value = "";
  },
}));

/** @param {Net.ImportedFile} file */
const account = ({ name, format, made, remarks }) => [
  h("p", {}, `${name} is ${format}: ${made.join(", ") || "nothing new"}.`),
  h("ul.findings", {}, remarks.map(({ kind, text, about }) =>
    h("li", { class: { warning: kind === "flagged" } }, h("span", {}, h("b", {}, `${kind} `), text, about.length > 0 && `: ${about.join("; ")}`, ".")))),
];

/** @param {GmStore} store @param {string} fort @param {string} format @param {boolean} players */
async function save(store, fort, format, players) {
  const exported = await attempt(store.gateway.call("Prep.Export", { fort, format, players }));
  if (!exported) return;
  download(exported.name, exported.text);
  if (exported.dropped.length > 0) notify(`The format has no place for: ${exported.dropped.join("; ")}.`, "done");
}

/** @param {GmStore} store */
export function importPanels(store) {
  const { editor, importing } = store.prep;
  const { report, trouble } = importing;
  const { subject, revision, export_formats: formats = [] } = editor.draft ?? {};
  const cities = store.systems.filter((system) => system.kind === "ldl").map(({ id, name }) => [id, name]);
  return [
    panel("Import", zone(store, importing),
      select("at", "Where imports go", [["", "In the party's city"], ...cities], { value: importing.at, onchange: (/** @type {any} */ event) => (importing.at = event.target.value) }),
      trouble && h("p.fault", {}, trouble),
      report?.files.map(account)),
    subject?.kind === "fort" && revision && panel(`Export ${subject.id}, as saved`, h("div.choices", {},
      button("GM's map", () => save(store, subject.id, "svg", false)),
      button("Players' map", () => save(store, subject.id, "svg", true)),
      formats.map((format) => button(`For ${format}`, () => save(store, subject.id, format, false))))),
  ];
}

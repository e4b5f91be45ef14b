// Packs: adding an adventure or another GM's pack, after a look at what it would make, and packing one's own prep.

import { button, download, field, fold, panel, select } from "../../components/controls.js";
import { picker } from "../../components/list.js";
import { attempt } from "../../components/notices.js";
import { h, redraw } from "../../core/dom.js";
import { entry } from "../entry.js";
import { Reading } from "../reading.js";
import { account, remarkFolds, uploads } from "./importing.js";

/** @typedef {import("../store.js").GmStore} GmStore */
/** @typedef {{name: string, files?: {name: string, content: string}[], adventure?: string, at: string, places: Record<string, string>}} Offered */

export class Packs {
  /** What is being looked at, and where the GM has placed it. @type {Offered | undefined} */
  offered;
  /** @type {Net.Imported | undefined} */
  added;
  /** The forts that are chosen for a new pack. @type {string[]} */
  forts = [];
  /** @type {Net.Packed | undefined} */
  packed;
  busy = false;
  #store;

  /** @param {GmStore} store */
  constructor(store) {
    this.#store = store;
    this.adventures = new Reading(() => store.gateway.insist("Prep.ListAdventures", {}));
    this.preview = new Reading(async () => this.offered && store.gateway.insist("Prep.Import", { ...this.#request, dry_run: true }));
  }

  get #request() {
    const { files, adventure, at, places } = this.offered ?? {};
    return { files, adventure, at, places };
  }

  /** @param {Pick<Offered, "name" | "files" | "adventure">} what */
  offer(what) {
    [this.offered, this.added] = [{ ...what, at: "", places: {} }, undefined];
    this.preview.forget();
    this.preview.refresh();
  }

  /** @param {string} ldl or nothing, to leave it to netd @param {string} [city] of the pack's; all of them if none is given */
  place(ldl, city) {
    if (!this.offered) return;
    if (city === undefined) Object.assign(this.offered, { at: ldl, places: {} });
    else if (ldl) this.offered.places[city] = ldl;
    else delete this.offered.places[city];
    this.preview.refresh();
  }

  async add() {
    this.added = await this.#busyWith(this.#store.change("Prep.Import", this.#request));
    if (this.added) this.offered = undefined;
    this.#store.prep.changed();
  }

  /** @param {string[]} forts or none, for the whole campaign */
  async make(forts) {
    this.packed = await this.#busyWith(this.#store.gateway.call("Prep.Pack", { forts, whole: forts.length === 0 }));
    if (this.packed) download(this.packed.name, this.packed.text);
  }

  /** @template T @param {Promise<T>} call */
  async #busyWith(call) {
    this.busy = true;
    redraw();
    const reply = await attempt(call);
    this.busy = false;
    return reply;
  }
}

/** @param {Net.Contents} contents @param {string} kind */
const entriesOf = ({ entries }, kind) => entries.flatMap(({ subject, name, detail }) => (subject?.kind === kind ? [{ id: subject.id, name, text: detail }] : []));

/** @param {Packs} packs @param {Offered} offered @param {Net.Contents} contents */
function previewPanel(packs, { name, at, places }, contents) {
  const { value: report, trouble } = packs.preview;
  const ldls = entriesOf(contents, "ldl").map((ldl) => [ldl.id, ldl.name]);
  /** @param {string} label @param {string} otherwise @param {string} value @param {string} [city] */
  const where = (label, otherwise, value, city) => field(label, select("city", label, [["", otherwise], ...ldls],
    { value, onchange: (/** @type {any} */ { target }) => packs.place(target.value, city) }));
  const unplaced = (/** @type {Net.ImportedCity} */ city) =>
    (places[city.id] ? "Leave it to netd" : (ldls.find(([id]) => id === city.at)?.[1] ?? "A new city on your map"));
  return panel(`Add ${name}?`,
    trouble ? h("p.fault", { role: "alert" }, trouble) : h("p.made", { role: "status" }, report?.summary ?? "Reading it…"),
    h("div.fields", {},
      where("Put it all in", "Its own cities", at),
      (report?.cities.length ?? 0) > 1 && report?.cities.map((city) => where(`${city.name} becomes`, unplaced(city), places[city.id] ?? "", city.id))),
    report && remarkFolds(report),
    h("div.choices", {},
      button("Add it to the prep", () => packs.add(), { class: { primary: true }, disabled: packs.busy || !report?.written.length }),
      button("Cancel", () => (packs.offered = undefined))));
}

/** @param {GmStore} store @param {Net.Contents} contents */
function makingPanel({ prep, prep: { packs, packs: { forts, packed, busy } } }, contents) {
  const choices = entriesOf(contents, "fort");
  const chosen = forts.filter((fort) => choices.some(({ id }) => id === fort));
  const choose = (/** @type {{id: string}} */ { id }) => (packs.forts = chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
  return panel("Make a pack",
    h("p.dim", {}, "It is one file for another GM. It holds your notes, but no key, no seed and nothing of your play."),
    fold("Choose forts", chosen.length || "", picker(prep.search("pack"), { label: "Find a fort", choices, chosen, choose })),
    h("div.choices", {},
      button("Pack the chosen forts", () => packs.make(chosen), { disabled: busy || chosen.length === 0 }),
      button("Pack the whole campaign", () => packs.make([]), { disabled: busy })),
    packed && [
      h("p.made", { role: "status" }, `Your browser has saved ${packed.name}. ${packed.summary}`),
      h("h3", {}, "Left out"),
      h("ul.bullets", {}, packed.left_out.map((text) => h("li", {}, text))),
    ]);
}

/** @param {GmStore} store @param {Net.Contents} contents */
export function packsPage(store, contents) {
  const { packs, packs: { offered, added, adventures } } = store.prep;
  if (offered) return previewPanel(packs, offered, contents);
  const onchange = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const found = [...(target.files ?? [])].map((file) => ({ name: file.name, file }));
    const files = found.length > 0 && (await attempt(uploads(found)));
    if (files) packs.offer({ name: files[0].name, files });
    target.value = "";
  };
  const shipped = adventures.value?.adventures ?? [];
  return [
    added && account(store, added),
    shipped.length > 0 && panel("Adventures", shipped.map(({ id, name, about, evenings }) =>
      entry(name, [evenings > 1 ? `${evenings} evenings` : "one evening"], h("p", {}, about), button("See what it adds", () => packs.offer({ name, adventure: id }))))),
    panel("Add a pack", h("label.drop", {}, "Choose a pack that you were given, or the YAML file of a fort or a runner",
      h("input", { type: "file", "aria-label": "A pack to add", onchange }))),
    makingPanel(store, contents),
  ];
}

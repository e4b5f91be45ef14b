// The part of the GM's store that holds the Prep tab.

import { attempt } from "../../components/notices.js";
import { Editor } from "./editor.js";

export class PrepStore {
  /** @type {Net.Subject[]} */
  subjects = [];
  /** How the prep differs from the running Net, or why that is not known. @type {{changes?: Net.Changes, trouble?: string}} */
  comparison = {};
  generating = { ratings: /** @type {string[]} */ ([]), busy: false };
  importing = { report: /** @type {Net.Imported | undefined} */ (undefined), at: "", trouble: "", busy: false, hovering: false };
  /** The runs that test a fort's odds. @type {{fort: string, runs: number, odds?: Net.Odds} | undefined} */
  trial;
  #gateway;

  /** @param {import("../store.js").GmStore} store */
  constructor(store) {
    this.#gateway = store.gateway;
    this.editor = new Editor(store, () => this.refresh());
  }

  /** To be called when the campaign's files have changed. */
  async refresh() {
    this.subjects = (await attempt(this.#gateway.insist("Prep.List", {})))?.subjects ?? this.subjects;
    this.compare();
    this.generating.ratings = (await attempt(this.#gateway.call("Prep.ListRatings", {}), () => {}))?.names ?? this.generating.ratings;
  }

  async compare() {
    const changes = await attempt(this.#gateway.call("Gm.Apply", { dry_run: true }), (trouble) => (this.comparison = { trouble }));
    if (changes) this.comparison = { changes };
  }
}

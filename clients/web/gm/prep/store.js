// The part of the GM's store that holds the Prep tab. The route's `edit` is a page, a kind, or "KIND/ID".

import { redraw } from "../../core/dom.js";
import { recall, remember } from "../../core/memory.js";
import { Reading } from "../reading.js";
import { FortCanvas } from "./canvas/fort.js";
import { WorldCanvas } from "./canvas/world.js";
import { Editor } from "./editor.js";
import { Packs } from "./packs.js";
import { Planner } from "./planner.js";

/** @typedef {{kind: string, id: string}} Subject */
/** @typedef {import("../../core/dom.js").Child} Child */

/** What the route calls it. @param {Subject} subject */
export const addressOf = ({ kind, id }) => `${kind}/${id}`;

export class PrepStore {
  index = new Reading(() => this.gateway.insist("Prep.Index", {}));
  outline = new Reading(() => this.gateway.insist("Prep.Outline", {}));
  /** How the prep differs from the running Net. */
  comparison = new Reading(() => this.gateway.insist("Gm.Apply", { dry_run: true }));
  /** Whether Apply has just found another list than the one that it showed. */
  overtaken = false;
  /** The words and next times of the schedules in forms. @type {Map<string, Net.Timing>} */
  plans = new Map();
  /** A new fort's, for Generate and for a pop-up. */
  wish = {
    name: "", city: "", rating: "", owner: "", chance: "", runner: "", busy: false,
    search: /** @type {{runs: number} | undefined} */ (undefined),
    made: /** @type {{id: string, text: string} | undefined} */ (undefined),
  };
  popup = { fort: "", everyone: true, runners: /** @type {string[]} */ ([]), with_schedule: true, odds: "", made: /** @type {Net.MadePopup | undefined} */ (undefined) };
  importing = { report: /** @type {Net.Imported | undefined} */ (undefined), at: "", replace: false, trouble: "", busy: false, hovering: false };
  /** The runs that test a fort's odds, and what they were asked of. @type {{asOf: string, runs: number, odds?: Net.Odds} | undefined} */
  trial;
  /** @type {import("./playtest.js").Playtesting | undefined} */
  playtest;
  /** The route of a flow, while the world map shows it. @type {string[] | undefined} */
  route;
  /** The dialog that is open. @type {{draw: () => Child, close: () => void} | undefined} */
  asking;
  /** The drafts that are open or unsaved. @type {Editor[]} */
  editors = [];
  /** The one that the route names. @type {Editor | undefined} */
  editor;
  #store;
  #version = 0; // rises whenever the campaign's files may have changed
  /** @type {{of?: Net.Contents, entries: Map<string, Net.ContentsEntry>}} */
  #found = { entries: new Map() };

  /** @param {import("../store.js").GmStore} store */
  constructor(store) {
    this.#store = store;
    this.gateway = store.gateway;
    this.search = (/** @type {string} */ name) => store.search(`prep ${name}`);
    this.canvas = new FortCanvas(store);
    this.world = new WorldCanvas(store);
    this.packs = new Packs(store);
    this.planner = new Planner(store.gateway, { repeat: "NOW", lasts: "90s" });
    this.editors = recall("drafts", /** @type {import("./editor.js").Kept[]} */ ([])).map((kept) => new Editor(this, kept));
  }

  /** The game's date and time, to the minute. */
  get now() {
    return this.#store.status?.time.slice(0, 16) ?? "";
  }

  get unsaved() {
    return this.editors.filter((editor) => editor.unsaved);
  }

  /** Also follows a draft whose id has changed, as a link's does with its ends. */
  keepDrafts() {
    remember("drafts", this.unsaved.map((editor) => editor.kept));
    if (this.editor?.draft) this.#store.go({ edit: addressOf(this.editor.subject) }, { replace: true });
  }

  /** @param {Subject} subject */
  entry(subject) {
    const of = this.index.value;
    if (of !== this.#found.of) this.#found = { of, entries: new Map(of?.entries.map((each) => [addressOf(each.subject ?? subject), each])) };
    return this.#found.entries.get(addressOf(subject));
  }

  /** Empty if it is not known. @param {Subject} subject */
  nameOf(subject) {
    return this.entry(subject)?.name ?? "";
  }

  /** @param {string} name */
  kind(name) {
    return this.index.value?.kinds.find(({ kind }) => kind === name);
  }

  /** Loads what the route names. @param {{tab: string, edit: string}} before */
  arrived(before) {
    const { tab, edit } = this.#store.route;
    if (tab === before.tab && (edit === before.edit || (this.editor && edit === addressOf(this.editor.subject)))) return;
    this.asking?.close();
    [this.editor, this.route, this.overtaken] = [undefined, undefined, false];
    if (tab !== "prep") return;
    if (before.tab !== tab || edit === "apply") this.#version++;
    if (edit === "apply") this.comparison.forget(); // or the list could change just as Apply is pressed
    const [kind, id] = edit.split("/");
    this.editors = this.editors.filter((each) => each.unsaved || each.busy || addressOf(each.subject) === edit);
    if (id !== undefined) {
      this.editor = this.editors.find((each) => addressOf(each.subject) === edit);
      if (!this.editor) this.editors.push((this.editor = new Editor(this, { request: { subject: { kind, id } }, name: id, changes: [] })));
      this.editor.reload();
    }
    this.#keepUp();
  }

  async #keepUp() {
    const [asOf, { edit }] = [String(this.#version), this.#store.route];
    const read = this.index.keepUp(asOf);
    if (edit === "story" || edit.startsWith("trigger/")) this.outline.keepUp(asOf);
    if (edit === "packs") this.packs.adventures.keepUp("");
    await read; // the comparison is slow in a large campaign, and would hold up the index
    this.comparison.keepUp(String(this.#version));
  }

  /** To be called when the campaign's files have changed. */
  changed() {
    this.trial = this.wish.made = undefined;
    this.#version++;
    return this.#keepUp();
  }

  /** On coming back from another window, where they may have. The list that Apply shows is left for it to ask about. */
  refocused() {
    if (this.asking || this.#store.route.edit === "apply") return;
    this.#version++;
    this.#keepUp();
    this.editor?.reload();
  }

  /** @param {string | Subject | undefined} place a page, a kind, or what to edit */
  open(place) {
    if (place !== undefined) this.#store.go({ tab: "prep", edit: typeof place === "string" ? place : addressOf(place) });
  }

  /** Opens a draft of something new, or says why not. @param {string} kind @param {string} name as typed @param {string} [copy_of] */
  async create(kind, name, copy_of) {
    const editor = new Editor(this, { request: { subject: { kind, id: name }, create: true, copy_of }, name, changes: [] });
    if (!(await editor.reload())) return editor.trouble;
    if (this.unsaved.some((each) => addressOf(each.subject) === addressOf(editor.subject))) return "You have an unsaved draft of that name already.";
    this.editors.push(editor);
    this.open(editor.subject);
    return "";
  }

  /** Forgets a draft, and goes on to another place. @param {Editor} editor @param {string | Subject} next */
  drop(editor, next) {
    this.editors = this.editors.filter((each) => each !== editor);
    this.editor = undefined;
    this.keepDrafts();
    this.#store.go({ edit: typeof next === "string" ? next : addressOf(next) }, { replace: true });
    if (!this.editor) this.arrived({ tab: "", edit: "" });
  }

  /** @param {string[]} route */
  showRoute(route) {
    this.open("world");
    this.route = route;
  }

  /**
   * Shows a dialog until it gives its answer. With none, it was closed.
   * @template T @param {(answer: (value?: T) => void) => Child} draw @returns {Promise<T | undefined>}
   */
  ask(draw) {
    this.asking?.close();
    return new Promise((resolve) => {
      const answer = (/** @type {T | undefined} */ value = undefined) => {
        if (this.asking === own) this.asking = undefined;
        resolve(value);
        redraw();
      };
      const own = (this.asking = { draw: () => draw(answer), close: () => answer() });
      redraw();
    });
  }
}

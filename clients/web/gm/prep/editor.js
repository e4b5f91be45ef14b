// The fort editor and the runner form. The keeper holds no draft: its text goes back and forth with each change.

import { button, input, panel, select, tabs, tags } from "../../components/controls.js";
import { confirmed } from "../../components/dialog.js";
import { h, redraw } from "../../core/dom.js";
import { icon } from "../../components/icons.js";
import { grid } from "../../maps/grid.js";
import { places } from "../../maps/places.js";
import { attempt, notify } from "../../components/notices.js";
import { fields } from "./fields.js";

/** @typedef {import("../../core/gateway.js").Some<Net.EditRequest>} Request */
/** @typedef {import("../../core/gateway.js").Some<Net.Change>} Change */

/** @type {[string, string, string][]} */
const MODES = [["form", "Form", "list"], ["text", "YAML", "FILE"]];

export class Editor {
  /** @type {Net.Draft | undefined} */
  draft;
  /** Shades squares or places of the fort, from 0 to 1. @type {Record<string, number>} */
  heat = {};
  #store;
  #onSave;
  /** The text that is on disk, if any. @type {string | undefined} */
  #saved;
  /** @type {string[]} */
  #earlier = [];
  /** Changes made while a call is out go together in the next. @type {Change[]} */
  #waiting = [];
  /** @type {Change[]} */
  #sent = [];
  /** @type {Promise<unknown>} */
  #calls = Promise.resolve();
  #open = 0;
  #mode = "form";
  #brush = "";
  /** What fills each brush's blank. @type {Record<string, string>} */
  #loads = {};

  /** @param {import("../store.js").GmStore} store @param {() => unknown} onSave */
  constructor(store, onSave) {
    this.#store = store;
    this.#onSave = onSave;
  }

  get unsaved() {
    return Boolean(this.draft && this.draft.text !== this.#saved);
  }

  /** Runs after every earlier step, so that each starts from the last one's text. @param {() => Promise<boolean>} step */
  #inTurn(step) {
    this.#open++;
    redraw();
    const result = this.#calls.then(step).finally(() => this.#open--);
    this.#calls = result.catch(() => {});
    return result;
  }

  /** @param {Request} request */
  open(request) {
    return this.#inTurn(async () => {
      const wanted = !this.unsaved || (await confirmed(`Drop your changes to ${this.draft?.subject?.id}?`, "Drop them"));
      const draft = wanted ? await attempt(this.#store.gateway.insist("Prep.Edit", request)) : undefined;
      if (draft) [this.draft, this.#saved, this.#earlier, this.heat] = [draft, request.create ? undefined : draft.text, [], {}];
      this.#store.go({ edit: this.#path }, { replace: !draft });
      return Boolean(draft);
    });
  }

  /** What the route calls the draft. One that has never been saved cannot be opened again. */
  get #path() {
    return this.draft?.revision ? `${this.draft.subject?.kind}/${this.draft.subject?.id}` : "";
  }

  /** Opens what the route names, after Back or a reload. */
  followRoute() {
    const { edit } = this.#store.route;
    const [kind, id] = edit.split("/");
    if (edit && edit !== this.#path && !this.#open) this.open({ subject: { kind, id } });
  }

  /** @param {Request} request @param {boolean} [undoable] */
  async #send(request, undoable = true) {
    if (!this.draft) return false;
    const { subject, text, revision, scene } = this.draft;
    const whole = { subject, text, revision, create: !revision, ...request };
    const draft = await attempt(request.save ? this.#store.change("Prep.Edit", whole) : this.#store.gateway.call("Prep.Edit", whole));
    if (!draft) return false;
    if (undoable && draft.text !== text) this.#earlier.push(text);
    this.draft = { ...draft, scene: draft.scene ?? scene };
    return true;
  }

  /** @param {Change} change */
  #change = (change) => {
    this.#waiting.push(change);
    return this.#inTurn(async () => {
      this.#sent = this.#waiting.splice(0);
      const taken = !this.#sent.length || (await this.#send({ changes: this.#sent }));
      // One bad stroke refuses its whole batch, and must not take the others with it.
      for (const one of taken || this.#sent.length === 1 ? [] : this.#sent) await this.#send({ changes: [one] });
      this.#sent = [];
      return taken;
    });
  };

  #undo = () => this.#inTurn(async () => this.#earlier.length > 0 && this.#send({ text: this.#earlier.pop() }, false));

  #save = () => this.#inTurn(async () => {
    if (!(await this.#send({ save: true }))) return false;
    this.#saved = this.draft?.text;
    notify(`Saved ${this.draft?.file}.`, "done");
    this.#store.go({ edit: this.#path }, { replace: true });
    this.#onSave();
    return true;
  });

  /** @param {Net.Brush[]} brushes @param {Net.Brush} held */
  #palette(brushes, { id, blank }) {
    const load = (/** @type {any} */ event) => (this.#loads[id] = event.target.value);
    const props = { key: id, value: this.#loads[id] ?? blank?.example, oninput: load };
    return h("div.palette", { role: "toolbar", "aria-label": "Brushes" },
      brushes.map((brush) => button([icon(brush.kind === "OTHER" ? "close" : brush.kind), brush.label], () => (this.#brush = brush.id),
        { key: brush.id, class: { chip: true }, "aria-pressed": brush.id === id })),
      blank && (blank.choices.length ? select("load", blank.name, blank.choices.map((choice) => [choice]), props) : input("load", blank.name, props)));
  }

  /** @param {Net.Draft} draft */
  #canvas({ scene, brushes }) {
    if (scene?.places.length) return h("section.window", {}, places(scene, { heat: this.heat }));
    if (!scene?.rows.length) return null;
    const held = brushes.find((brush) => brush.id === this.#brush) ?? brushes[0];
    const paint = held && ((/** @type {string} */ square) => this.#change({ brush: held.id, square, value: this.#loads[held.id] ?? held.blank?.example ?? "" }));
    const wet = [...this.#sent, ...this.#waiting].flatMap((change) => change.square ?? []);
    return [held && this.#palette(brushes, held), h("section.window", {}, grid(scene, { paint, wet, heat: this.heat }))];
  }

  /** @param {Net.Draft} draft */
  #sheet({ form, text, names }) {
    const retyped = (/** @type {any} */ { target }) => this.#inTurn(() => this.#send({ text: target.value }));
    if (this.#mode === "text" || !form) return h("textarea", { value: text, onchange: retyped, spellcheck: "false", wrap: "off", "aria-label": "The file's text" });
    return [h("datalist", { id: "names" }, names.map((value) => h("option", { value }))), fields(form, [], this.#change)];
  }

  draw() {
    const { draft } = this;
    if (!draft?.subject) return h("div.editor", {}, h("p.hint", {}, "Choose a fort or a runner to edit, or make a new one."));
    const { subject, errors, warnings } = draft;
    const canvas = this.#canvas(draft);
    return h("div.editor", { key: `${subject.kind} ${subject.id}`, "aria-busy": this.#open > 0, class: { drawn: Boolean(canvas) } },
      h("div.toolbar", {},
        h("div.who", {}, h("h2.title", {}, subject.id), h("small", {}, draft.file, this.unsaved ? " · not saved" : " · saved")),
        tabs("Editor", MODES, this.#mode, (mode) => (this.#mode = mode)),
        button("Undo", this.#undo, { disabled: !this.#earlier.length }),
        draft.revision && button("Open again", () => this.open({ subject })),
        button("Save", this.#save, { class: { primary: true } })),
      canvas && h("div.easel", {}, canvas),
      h("div.verdicts", {}, panel(errors.length ? "Mistakes" : "Checks",
        tags(draft.facts),
        h("ul.findings", { role: "status" },
          errors.map((text) => h("li.error", {}, icon("close"), text)),
          warnings.map((text) => h("li.warning", {}, icon("alarm"), text)),
          !errors.length && !warnings.length && h("li", {}, icon("check"), "The campaign checks.")))),
      h("div.paper", {}, this.#sheet(draft)));
  }
}

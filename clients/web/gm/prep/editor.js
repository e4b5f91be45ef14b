// One draft, from opening it to saving it.
//
// The keeper holds no draft: its text goes back and forth with each change, and comes back merged with whatever others
// have saved. All that is not yet on disk, down to a half-typed field, is also kept in the browser, to outlast a reload.

import { attempt, notify } from "../../components/notices.js";
import { redraw } from "../../core/dom.js";
import { spendTap } from "../../core/taps.js";

/** @typedef {import("../../core/gateway.js").Some<Net.EditRequest>} Request */
/** @typedef {import("../../core/gateway.js").Some<Net.Change>} Change */
/** @typedef {{usage: string, slots: Record<string, string>}} Action */
/** @typedef {{text: string, base: string, revision: string}} Version */
/** @typedef {{request: Request, name: string, changes: Change[], action?: Action, mode?: string}} Kept */

const PAUSE_MS = 600; // in typing YAML or in painting, after which the draft is checked

/** @param {readonly unknown[] | undefined} path */
export const pathKey = (path) => JSON.stringify(path);

/** @param {Change} change */
const isRemoval = ({ value, action, brush }) => value === undefined && !action && !brush;

export class Editor {
  /** @type {Net.Draft | undefined} */
  draft;
  /** Why there is no draft, if netd has refused. */
  trouble = "";
  /** Which of its tabs is shown; with none, the first. */
  mode = "";
  /** The parts of the form that the GM has opened or shut, by their paths. @type {Map<string, boolean>} */
  opened = new Map();
  /** A trigger's new action, until all its slots are filled. @type {Action | undefined} */
  action;
  /** Which side the GM has chosen of each conflict, by its path. @type {Map<string, "MINE" | "THEIRS">} */
  sides = new Map();
  #prep;
  /** What the next call goes on from, until there is a draft. @type {Kept} */
  #start;
  /** @type {Version[]} */
  #earlier = [];
  /** Typed in a field, and not yet entered. @type {Change | undefined} */
  #typed;
  /** Typed in the YAML tab, and not yet checked. @type {string | undefined} */
  #retyped;
  #pause = 0;
  /** Whether the draft has strokes that its mistakes and facts do not yet reflect. */
  #unchecked = false;
  /** Changes made while a call is out go together in the next. @type {Change[][]} */
  #waiting = [];
  /** @type {Change[][]} */
  #sent = [];
  /** @type {Promise<unknown>} */
  #calls = Promise.resolve();
  #open = 0;

  /** @param {import("./store.js").PrepStore} prep @param {Kept} start */
  constructor(prep, start) {
    this.#prep = prep;
    this.#start = start;
    [this.action, this.mode] = [start.action, start.mode ?? ""];
    if (start.changes.length) this.#waiting.push(start.changes);
  }

  get subject() {
    const { kind = "", id = "" } = this.draft?.subject ?? this.#start.request.subject ?? {};
    return { kind, id };
  }

  get name() {
    const own = this.draft?.form?.fields.find(({ key, written }) => written && ["name", "title"].includes(key));
    return (this.subject.id && own?.value) || this.#prep.nameOf(this.subject) || this.#start.name;
  }

  get busy() {
    return this.#open > 0;
  }

  get text() {
    return this.#retyped ?? this.draft?.text ?? "";
  }

  get unsaved() {
    const { create, text, base } = this.#request;
    return Boolean(create || text !== base || this.pending.length || this.action);
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** The changes that the draft does not show yet, oldest first. */
  get pending() {
    return [...this.#sent.flat(), ...this.#waiting.flat(), ...(this.#typed ? [this.#typed] : [])];
  }

  /** The last of them at this path. @param {string[]} path */
  pendingAt(path) {
    return this.pending.filter((change) => pathKey(change.path) === pathKey(path)).pop();
  }

  /** Whether a member of this list is on its way out, so that the others are about to be numbered anew. @param {string[]} path */
  isShrinking(path) {
    return this.pending.some((change) => change !== this.#typed && isRemoval(change) && pathKey(change.path?.slice(0, -1)) === pathKey(path));
  }

  /** @returns {Request} */
  get #request() {
    if (!this.draft) return this.#start.request;
    const { subject, revision, base, is_new } = this.draft;
    return { subject, text: this.text, revision, base, create: is_new };
  }

  /** All that a reload would otherwise lose. @returns {Kept} */
  get kept() {
    return { request: this.#request, name: this.name, changes: this.pending, action: this.action, mode: this.mode };
  }

  /** Runs after every earlier step, so that each starts from the last one's text. @param {() => Promise<boolean>} step */
  #inTurn(step) {
    this.#open++;
    this.#prep.keepDrafts();
    const result = this.#calls.then(step).finally(() => {
      this.#open--;
      this.#prep.keepDrafts();
      redraw();
    });
    this.#calls = result.catch(() => {});
    redraw();
    return result;
  }

  /** @param {Request} request @param {boolean} [undoable] */
  async #send(request, undoable = true) {
    const [before, retyped, { gateway }] = [this.draft, this.#retyped, this.#prep];
    const whole = { ...this.#request, ...request };
    const call = request.save ? gateway.change("Prep.Edit", whole) : gateway.insist("Prep.Edit", whole);
    const draft = await attempt(call, before ? undefined : (why) => (this.trouble = why));
    if (!draft) return false;
    if (this.#retyped === retyped) this.#retyped = undefined;
    else if (before && draft.merged) Object.assign(draft, { base: before.base, revision: before.revision }); // the text on the screen lacks what was merged
    if (undoable && before && draft.text !== before.text && (retyped !== undefined || request.changes)) {
      this.#earlier.push({ text: before.text, base: before.base, revision: before.revision });
    }
    if (draft.merged) notify(`${this.name} now also has what was saved elsewhere. Your own changes are kept.`, "done");
    const verdicts = request.quick && before ? { mistakes: before.mistakes, facts: before.facts, summary: before.summary, brushes: before.brushes } : {};
    [this.draft, this.trouble, this.#unchecked] = [{ ...draft, ...verdicts, scene: draft.scene ?? before?.scene }, "", Boolean(request.quick)];
    return true;
  }

  /** Reads the file again. What is not saved is kept, and merged with it. */
  reload() {
    return this.#inTurn(async () => {
      const afresh = { text: undefined, base: undefined, revision: undefined };
      const before = this.draft;
      const taken = await this.#send(this.unsaved ? {} : afresh, false);
      if (!taken && !this.unsaved) [this.draft, this.trouble] = [undefined, this.trouble || "It is no longer in the campaign."];
      if (!this.unsaved && this.draft?.revision !== before?.revision) this.#earlier = [];
      return taken && this.#sendWaiting();
    });
  }

  /** @param {boolean} [quick] */
  async #sendWaiting(quick = false) {
    const batch = (this.#sent = this.#waiting.splice(0));
    const taken = !batch.length || (await this.#send({ changes: batch.flat(), quick }));
    // One bad change refuses its whole batch, and must not take the others with it.
    while (!taken && batch.length > 1 && this.#sent.length) {
      await this.#send({ changes: this.#sent[0], quick });
      this.#sent = this.#sent.slice(1);
    }
    this.#sent = [];
    return taken;
  }

  /** Makes all of these changes or none, and says which. @param {Change[]} changes */
  change(...changes) {
    if (changes.some(isRemoval)) spendTap();
    return this.#enter(changes, false);
  }

  /** The same for a map, where no stroke waits for the check. @param {Change[]} changes */
  async paint(changes) {
    clearTimeout(this.#pause);
    const taken = await this.#enter(changes, true);
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#checkAside(), PAUSE_MS);
    return taken;
  }

  async #checkAside() {
    const before = this.draft;
    const draft = this.#unchecked && !this.busy ? await attempt(this.#prep.gateway.call("Prep.Edit", this.#request), () => {}) : undefined;
    if (!draft || this.draft !== before || this.busy || this.#retyped !== undefined) return;
    [this.draft, this.#unchecked] = [{ ...draft, scene: draft.scene ?? before?.scene }, false];
  }

  /** @param {Change[]} changes @param {boolean} quick */
  #enter(changes, quick) {
    const typed = this.#typed && changes.every(({ path }) => pathKey(path) !== pathKey(this.#typed?.path)) ? [this.#typed] : [];
    this.#typed = undefined;
    this.#waiting.push(...[typed, changes].filter((each) => each.length));
    return this.#inTurn(() => this.#sendWaiting(quick));
  }

  /** Notes what a field holds while it is being typed in. @param {Change | undefined} change none if it is as it was */
  type(change) {
    this.#typed = change;
    this.#prep.keepDrafts();
  }

  /** @param {string} text the whole file's */
  retype(text) {
    this.#retyped = text;
    this.#prep.keepDrafts();
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.check(), PAUSE_MS);
  }

  /** Has the YAML that was typed checked now. */
  check() {
    return this.#inTurn(async () => this.#retyped === undefined || this.#send({}));
  }

  /** @param {string} mode */
  show(mode) {
    this.mode = mode;
    this.#prep.keepDrafts();
  }

  /** @param {Action | undefined} action */
  compose(action) {
    this.action = action;
    this.#prep.keepDrafts();
  }

  undo() {
    return this.#inTurn(async () => this.#earlier.length > 0 && this.#send({ ...this.#earlier.pop() }, false));
  }

  /** Once every conflict has its side, the two are merged. @param {Net.Conflict} conflict @param {"MINE" | "THEIRS"} side */
  async settle(conflict, side) {
    this.sides.set(pathKey(conflict.path), side);
    const settled = this.draft?.conflicts.map((each) => ({ ...each, keep: this.sides.get(pathKey(each.path)) })) ?? [];
    if (settled.some(({ keep }) => !keep)) return;
    await this.#inTurn(() => this.#send({ settled }, false));
    this.sides.clear();
  }

  save() {
    this.change();
    return this.#inTurn(async () => {
      if (this.#retyped !== undefined || this.#unchecked) await this.#send({});
      const own = this.draft?.mistakes.some(({ warning, subject }) => !warning && subject?.kind === this.subject.kind && subject.id === this.subject.id);
      if (this.action) notify("Nothing was saved. Fill in the new action, or remove it.", "refusal");
      else if (own) notify("Nothing was saved. Put right what is marked in red. Your draft is kept.", "refusal");
      const revision = this.draft?.revision;
      if (this.action || own || !(await this.#send({ save: true })) || !this.draft?.saved) return false;
      // Undo can go back past a save, but must never take back what someone else has saved.
      const { base, revision: now, merged } = this.draft;
      this.#earlier = this.#earlier.filter((each) => !merged && each.revision === revision).map(({ text }) => ({ text, base, revision: now }));
      notify(`Saved ${this.name}.`, "done");
      this.#prep.changed();
      return true;
    });
  }
}
